"""Parts that many ships share."""

from art.drawing.canvas import Stop
from art.drawing.geometry import Outline, Point, box, polar, symmetric
from art.drawing.palette import AMBER, GUNMETAL, INK, WHITE, Material
from art.drawing.paths import circle, closed
from art.drawing.plating import Plating

FAN_BLADES = 6


def vent(ship: Plating, left: float, top: float, width: float, height: float, slats: int, colour: str) -> None:
    pitch = height / slats
    rows = [top + pitch * (index + 0.5) for index in range(slats)]
    ship.paint(box(left, top, width, height), INK)
    ship.stripe([[Point(left + 0.3, y), Point(left + width - 0.3, y)] for y in rows], colour, pitch * 0.42)


def canopy(ship: Plating, front: float, back: float, radius: float, glass: Material) -> None:
    """A teardrop of glass on the axis."""
    length = back - front
    widest = Point(radius, front + length * 0.68)
    nose = [Point(0, front), Point(radius, front + length * 0.15, True)]
    ship.pod(symmetric([*nose, widest, Point(radius, back, True), Point(0, back)]), glass)
    ship.seams([Point(-radius, widest.y), Point(0, front + length * 0.52, True), widest])


def fan(ship: Plating, x: float, y: float, radius: float, ring: Material, hub: Material) -> None:
    ship.disc(x, y, radius, ring)
    tip = radius * 0.66
    pitch = 360 / FAN_BLADES
    for centre in ship.centres(x, y):
        ship.canvas.fill(circle(radius * 0.72, centre), INK)
        blades = [
            [centre, polar(tip, i * pitch, centre), polar(tip, (i + 0.5) * pitch, centre)] for i in range(FAN_BLADES)
        ]
        ship.canvas.fill("".join(closed(blade) for blade in blades), GUNMETAL.mid)
    ship.disc(x, y, radius * 0.27, hub)


def furnace(ship: Plating, radius: float) -> None:
    """The glowing eye at the origin that marks a boss's weak point."""
    heat = [Stop(0, "#fffbe6"), Stop(0.3, "#ffdf8a"), Stop(0.65, AMBER.mid), Stop(1, AMBER.dark)]
    ship.canvas.fill(circle(radius), ship.canvas.radial(0, 0, radius, heat))
    ship.canvas.stroke(circle(radius), INK, 1)
    ship.canvas.stroke(circle(radius * 0.57), AMBER.dark, 0.7, 0.5)


def pennant(ship: Plating, root: Point, tip: Point, width: float, cloth: Material) -> None:
    """The swallow-tail fin that only your side flies, so that allegiance shows in the silhouette too."""

    def at(along: float, across: float) -> Point:
        sweep = along * (0.55 + 0.45 * along)
        x = root.x + (tip.x - root.x) * sweep + across * width * (1 - along)
        return Point(x, root.y + (tip.y - root.y) * along - 2 * across * (1 - along))

    def chevron(start: float, end: float) -> Outline:
        point = 0.08
        return [at(start, -0.5), at(start + point, 0), at(start, 0.5), at(end, 0.5), at(end + point, 0), at(end, -0.5)]

    steps = [step / 6 for step in range(6)]
    ship.label("pennant fins")
    ship.plate([at(t, 0.5) for t in steps] + [tip] + [at(t, -0.5) for t in reversed(steps)], cloth, edge=0)
    ship.paint(chevron(0.38, 0.52), WHITE)
    ship.paint(chevron(0.52, 0.6), cloth.dark)
