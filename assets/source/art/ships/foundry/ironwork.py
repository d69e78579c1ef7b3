"""Parts that the foundry's ships share: fire behind bars, cogs, pipes and warning stripes."""

from art.drawing.canvas import blend
from art.drawing.geometry import Outline, Point, Shape, box, polar
from art.drawing.palette import BRASS, INK, Material
from art.drawing.plating import Plating


def firebox(ship: Plating, left: float, top: float, width: float, height: float, bars: int, fire: Material) -> None:
    opening = box(left, top, width, height, min(width, height) * 0.16)
    ship.plate(opening, fire, 0)
    ship.paint(opening, ship.canvas.radial(0, 0, 200, blend(fire.light, fire.mid)), 0.35)
    xs = [left + width * (index + 1) / (bars + 1) for index in range(bars)]
    ship.stripe([[Point(x, top), Point(x, top + height)] for x in xs], INK, width / (bars + 1) * 0.36)


def cog(radius: float, depth: float, teeth: int) -> Outline:
    flanks = ((0, depth), (0.16, 0), (0.46, 0), (0.62, depth))
    return [polar(radius - cut, (tooth + at) * 360 / teeth) for tooth in range(teeth) for at, cut in flanks]


def hexagon(x: float, y: float, radius: float) -> Outline:
    return [polar(radius, angle, Point(x, y)) for angle in range(0, 360, 60)]


def pipes(ship: Plating, width: float, *routes: Shape) -> None:
    for colour, stroke in ((INK, width + 1.4), (BRASS.mid, width), (BRASS.light, width * 0.3)):
        ship.stripe(routes, colour, stroke)


def warning_band(ship: Plating, left: float, top: float, width: float, height: float) -> None:
    ship.plate(box(left, top, width, height), BRASS, 0)
    for index in range(int(width / height / 1.6)):
        x = left + (index * 1.6 + 0.1) * height
        slash = ((0, 1), (0.7, 0), (1.45, 0), (0.75, 1))
        ship.paint([Point(x + across * height, top + down * height) for across, down in slash], INK, 0.85)
