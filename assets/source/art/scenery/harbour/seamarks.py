"""What marks and guards the way in: the lighthouse on its cape, the sea fort and the breakwater."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, blend, fade
from art.drawing.geometry import Outline, Point, box, moved, polar, radial, scaled, turned
from art.drawing.palette import mix
from art.drawing.paths import circle, closed, line, polygons, ticks
from art.kit.buildings import Building, Roof, build, plot
from art.kit.light import soft_line
from art.kit.scatter import along, boulders
from art.scenery.harbour.colours import (
    CLAY,
    DAWN,
    FOAM,
    IRON,
    LAMP,
    MEADOW,
    PAVING,
    ROCK,
    SAND,
    SHALLOWS,
    SLATE,
    STONE,
    VERDIGRIS,
    WHITEWASH,
    sprite,
)
from art.scenery.harbour.shore import coastline, land, shallows, surf

# In the map's coordinates, so that the backdrop can put the beam on it.
LANTERN = Point(66, 3902)
CAPE = "-60,3660 10,3720 30,3810 84,3868 104,3930 84,3990 40,4020 52,4090 20,4170 -60,4240"


def tower(canvas: Canvas, lantern: Point, radius: float) -> None:
    """A banded tower that leans up the screen to its lantern."""
    with canvas.placed(lantern.x, lantern.y, scale=radius / 10):
        canvas.fill(
            closed("-8,42 52,94 ~66,98 62,84 9,27"), canvas.linear(0, 34, 66, 98, fade(DAWN.shade, (0, 0.6), (1, 0.25)))
        )
        canvas.fill(circle(15, Point(0, 35)), STONE)
        for step, colour in enumerate((WHITEWASH, SLATE, WHITEWASH, SLATE, WHITEWASH)):
            y, half = 33 - step * 6.4, 11.5 - step * 0.8
            paint = canvas.linear(-11, 0, 11, 0, blend(DAWN.on(colour, 1), colour, DAWN.on(colour, -1)))
            canvas.fill(circle(half, Point(0, y)) + closed(box(-half, y - 6.4, 2 * half, 6.4)), paint)
        canvas.fill(circle(10, Point(0, 2)), IRON)
        canvas.fill(circle(6.4, Point(0, 1.6)), mix(LAMP, STONE, 0.3))
        build(canvas, [Building(radial([6.4] * 8, Point(0, -1)), 0, VERDIGRIS, IRON, Roof.POINTED)], DAWN)


def _cape() -> Canvas:
    canvas = sprite("cape", 200, 660, Point(0, 3630))
    shore = coastline(canvas, 31, 9, CAPE)
    shallows(canvas, shore, 31, 46)
    land(canvas, shore, 31, cliff=19, hills=14)
    canvas.label("the light")
    canvas.stroke(line("-4,4030 ~30,4000 26,3974 ~30,3950 60,3944"), SAND, 2.4, 0.7)
    homes = (plot(Point(36, 3930), 13, 24, 70), plot(Point(52, 3968), 10, 15, 10))
    build(canvas, [Building(top, 8, SLATE, WHITEWASH, Roof.RIDGED, 0.8) for top in homes], DAWN)
    tower(canvas, LANTERN, 11.5)
    return canvas


def _beam() -> Canvas:
    """Opposite beams, so that the lantern is the middle of the image and it spins about that."""
    canvas = sprite("beam", 400, 64)
    paint = canvas.radial(0, 0, 200, fade("#ffe2a0", (0, 0.2), (0.35, 0.09), (1, 0)))
    for spread in (30, 25, 20, 14, 8):
        canvas.fill(closed(f"-200,{-spread} 0,-1.5 200,{-spread} 200,{spread} 0,1.5 -200,{spread}"), paint)
    return canvas


def _skerry() -> Canvas:
    canvas = sprite("lighthouse", 110, 110)
    shore = coastline(canvas, 14, 5, "-26,-10 -6,-24 22,-16 26,12 0,26 -20,16")
    shallows(canvas, shore, 14, 22)
    land(canvas, shore, 14, cliff=6, hills=0)
    tower(canvas, Point(-2, -18), 5)
    return canvas


def _bastions(radius: float, lift: float) -> Outline:
    corner = scaled("-0.27,-0.5 -0.21,-0.58 -0.29,-0.7 0,-1 0.29,-0.7 0.21,-0.58 0.27,-0.5", radius, radius)
    return [point for angle in range(12, 372, 72) for point in moved(turned(corner, angle), 0, -lift)]


def _fort() -> Canvas:
    canvas = sprite("fort", 330, 330)
    random = Random(2)
    shore = coastline(canvas, 9, 6, radial([124, 88] * 5), _bastions(126, -3))
    shallows(canvas, shore, 9, 36)
    surf(canvas, shore, 9)
    canvas.fill(shore.contour(), DAWN.on(ROCK, -0.4))
    boulders(canvas, [p for ring in shore.rings(1) for p, _ in along(ring, 7)], 6, ROCK, DAWN, random)
    canvas.label("ramparts")
    for radius, lift, height in ((116, 4, 16), (74, 11, 12)):
        build(canvas, [Building(_bastions(radius, lift), height, STONE, STONE, lit_windows=0.1)], DAWN)
        canvas.fill(closed(_bastions(radius - 9, lift)), DAWN.on(MEADOW, -0.7))
        canvas.fill(closed(moved(_bastions(radius - 12, lift), 1.2, 1.2)), mix(MEADOW, PAVING, 0.25))
        wall = _bastions(radius - 4, lift)
        canvas.fill(polygons(plot(p, 3, 1.3, heading) for p, heading in along(wall + wall[:1], 6)), DAWN.shade, 0.4)
    canvas.label("parade ground and keep")
    yard = Point(0, -11)
    canvas.fill(closed(moved(turned(radial([44] * 5), 12), yard.x, yard.y)), PAVING)
    canvas.stroke(ticks(14, 60, 5, yard), SAND, 2, 0.4)
    barracks = [plot(polar(31, angle, yard), 9, 28, angle + 90) for angle in range(48, 408, 72)]
    build(canvas, [Building(top, 6, CLAY, WHITEWASH, Roof.RIDGED, 0.7) for top in barracks], DAWN)
    turrets = [radial([6] * 8, polar(92, angle, Point(0, -8))) for angle in range(12, 372, 72)]
    keep = Building(radial([14] * 8, Point(0, -19)), 22, SLATE, STONE, Roof.POINTED, 0.4)
    build(canvas, [keep, *(Building(top, 9, SLATE, STONE, Roof.POINTED) for top in turrets)], DAWN)
    return canvas


def mole(canvas: Canvas, route: Outline, random: Random) -> None:
    """A stone wall on a bank of rubble."""
    soft_line(canvas, line(route), SHALLOWS, 44, 0.36)
    soft_line(canvas, line(route), FOAM, 27, 0.4)
    rubble = [polar(6, heading + side, point) for point, heading in along(route, 4) for side in (-90, 90)]
    boulders(canvas, rubble, 5, ROCK, DAWN, random)
    canvas.stroke(line(moved(route, 2, 2.6)), DAWN.shade, 8, DAWN.depth, round_ends=True)
    canvas.stroke(line(route), DAWN.on(STONE, 0.4), 7, round_ends=True)
    canvas.stroke(line(route), PAVING, 4, round_ends=True)


def _breakwater() -> Canvas:
    canvas = sprite("breakwater", 260, 70)
    mole(canvas, [Point(x, -6 + x * x / 800) for x in range(-104, 105, 13)], Random(6))
    for x in (-102, 102):
        tower(canvas, Point(x, -8), 4)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_cape(), _beam(), _skerry(), _fort(), _breakwater())
