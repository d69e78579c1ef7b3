"""The glacier: a river of ice between black mountains, with a cliff at each end. It is drawn in map coordinates."""

import math
from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, moved
from art.drawing.paths import polygons
from art.kit.field import Field, Grid, combined, ramp
from art.kit.scatter import scatter
from art.kit.sources import noise, roughened
from art.kit.terrain import bands, relief, steepness
from art.scenery.aurora.colours import ICE_WALL, ICES, MOON, RIME, ROCK, SNOW, SUBMERGED, stretch

NORTH, SOUTH = 1290, 2400
STATION = Point(388, 1620)


def _off_centre(point: Point) -> float:
    return point.x - 236 - 34 * math.sin(point.y / 170)


def _cliff(canvas: Canvas, ends: Field) -> None:
    canvas.label("the cliffs, and their glow under the water")
    rings = ends.rings()
    for drop in (52, 44, 37, 31):
        canvas.fill(polygons(moved(ring, 0, drop) for ring in rings), SUBMERGED, 0.14)
    bands(canvas, ends, (-16, -8), SUBMERGED, 0.16)
    random = Random(2)
    columns: list[list[Outline]] = [[], [], []]
    for ring in rings:
        for a, b in zip(ring, ring[1:] + ring[:1]):
            if SOUTH - 80 < a.y and SOUTH - 80 < b.y:
                lit = (b.y - a.y) * (b.x - a.x) / ((b.x - a.x) ** 2 + 1) + random.uniform(-0.3, 0.3)
                columns[(lit > -0.25) + (lit > 0.25)].append([a, b, *moved([b, a], 0, 24)])
    canvas.fill(polygons(moved(ring, 0, 25) for ring in rings), RIME, 0.6)
    for colour, faces in zip((ICE_WALL, "#1f5686", "#3a7cac"), columns):
        canvas.fill(polygons(faces), colour)
    canvas.fill(polygons(rings), ICES[1])
    canvas.stroke(polygons(rings), RIME, 1, 0.5)


def _crevasse(centre: Point, length: float, random: Random) -> tuple[Outline, Outline]:
    """Its two lips. It bows downstream, since the middle of the ice flows fastest."""
    upper, lower = [], []
    for step in range(9):
        x = centre.x + length * (step / 8 - 0.5)
        bow = (_off_centre(centre) ** 2 - _off_centre(Point(x, centre.y)) ** 2) / 420
        y, gape = centre.y + bow + random.uniform(-1.3, 1.3), length * math.sin(step / 8 * math.pi) / 19
        upper.append(Point(x, y - gape * random.uniform(0.6, 1.2)))
        lower.append(Point(x, y + gape * random.uniform(0.6, 1.2)))
    return upper, lower


def _crevasses(canvas: Canvas, ends: Field) -> None:
    canvas.label("crevasses")
    random, strain = Random(5), noise(ends.grid, 9, 130, 1, stretch=2)

    def is_strained(point: Point) -> bool:
        inside = ends.at(point)
        return inside > 22 and abs(_off_centre(point)) < 135 and strain.at(point) + 40 / inside > random.uniform(0, 1.3)

    lips = [_crevasse(p, random.uniform(34, 104), random) for p in scatter(canvas.area, 27, random, is_strained)]
    mouths = polygons(upper + lower[::-1] for upper, lower in lips)
    canvas.stroke(mouths, SUBMERGED, 6, 0.14)
    canvas.fill(polygons(moved(upper + lower[::-1], 0.3, 1.2) for upper, lower in lips), RIME, 0.5)
    canvas.fill(mouths, "#1a6c9e")
    for depth, colour in ((0.3, "#0f4578"), (0.58, "#071c40")):
        deep = ([Point(a.x, a.y + (b.y - a.y) * depth) for a, b in zip(*pair)] + pair[1][::-1] for pair in lips)
        canvas.fill(polygons(deep), colour)


def _mountains(canvas: Canvas, ends: Field) -> None:
    def flank(point: Point) -> float:
        levelled = ramp(math.hypot(point.x - STATION.x, (point.y - STATION.y) * 0.7), 80, 150)
        return (abs(_off_centre(point)) - 140) * levelled - 30 * (1 - levelled)

    def height(inside: float, ridge: float, crag: float) -> float:
        return ramp(inside, -6, 90) * (86 - 50 * abs(ridge) - 11 * abs(crag))

    sides = roughened(ends.grid.sample(flank), 3, 26, 110)
    foot = combined(lambda side, end: min(side, end * 0.8 - 14), sides, ends)
    heights = combined(height, foot, noise(ends.grid, 6, 90, 2), noise(ends.grid, 7, 24, 2))
    canvas.label("mountains")
    bands(canvas, heights, (2, 22), SNOW, 0.3)
    bands(canvas, steepness(heights), (1.05, 1.2), ROCK, 0.8)
    relief(canvas, heights, MOON)


def sprites() -> Iterator[Canvas]:
    canvas = stretch("glacier", NORTH - 60, SOUTH + 110)
    grid = Grid.over(canvas.area, 3.2)
    ends = roughened(grid.sample(lambda p: min(p.y - NORTH, SOUTH + 26 - (p.x - 240) ** 2 / 1500 - p.y)), 1, 15, 44)
    _cliff(canvas, ends)
    canvas.label("the lines of its flow")
    streaks = noise(grid, 4, 420, 3, stretch=0.07)
    flow = grid.sample(lambda p: min(ends.at(p) / 12 - 1, streaks.at(Point(240 + _off_centre(p), p.y))))
    bands(canvas, flow, (-0.2, 0.15, 0.5), SNOW, 0.17)
    _crevasses(canvas, ends)
    _mountains(canvas, ends)
    yield canvas
