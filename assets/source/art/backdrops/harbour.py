"""The Corvette's sea chart, and the Dreadnought's crown and laurel."""

import math
from collections.abc import Iterator
from random import Random

from art.backdrops.engraving import BOTTOM, HEIGHT, LEFT, RIGHT, TOP, WIDTH, Engraving, Facets
from art.backdrops.lettering import written
from art.backdrops.ornaments import border, both_sides, crown, dial, guilloche, hatching, rings, star, sunburst, traces
from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Outline, Point, box, distance, flattened, moved, outline, polar, scaled, turned
from art.drawing.paths import arc, closed, polygons, rectangle, ticks

ISLANDS = ((Point(-240, -270), 84), (Point(255, -190), 58), (Point(-235, 255), 62), (Point(225, 290), 70))
LEAF = flattened(outline("0,0 ~-16,-22 0,-48"))


def _shore(centre: Point, radius: float, offshore: float) -> Outline:
    def reach(angle: float) -> float:
        bays = sum(math.sin(math.radians(angle) * count + radius * count) / count for count in (3, 5, 8))
        coves = sum(math.sin(math.radians(angle) * count + radius) / count for count in (13, 23))
        return radius + offshore + 30 * bays + coves * 30 / (1 + offshore / 8)

    return [polar(reach(angle), angle, centre) for angle in range(0, 360, 4)]


def _chart(sheet: Engraving) -> None:
    random = Random(1)
    sheet.steel.line(ticks(190, 440, 32), 0.8, 0.6)
    sheet.steel.line(polygons(_shore(*island, depth) for island in ISLANDS for depth in (6, 15, 29, 50)), 0.9, 0.8)
    shores = [_shore(*island, 0) for island in ISLANDS]
    sheet.brass.solid(polygons(shores), 0.24)
    sheet.brass.line("".join(hatching(shore, 5, -45) for shore in shores), 0.8, 0.5)

    def is_open_sea(point: Point) -> bool:
        return distance(point, ORIGIN) > 228 and all(distance(point, at) > size + 22 for at, size in ISLANDS)

    grid = (Point(x, y) for y in range(TOP + 34, BOTTOM - 20, 41) for x in range(-207, 208, 46))
    places = filter(is_open_sea, (polar(10, random.uniform(0, 360), point) for point in grid))
    sheet.steel.line("".join(written(str(random.randint(7, 48)), 9, place) for place in places), 1)
    sheet.brass.solid(rectangle(LEFT, TOP, WIDTH, HEIGHT) + rectangle(-230, TOP + 10, 460, 620), 0.1, has_holes=True)
    bars = [box(x, y, 4, 32) for x in (LEFT + 6, RIGHT - 10) for y in range(TOP + 16, BOTTOM, 64)]
    bars += [box(x, y, 32, 4) for y in (TOP + 6, BOTTOM - 10) for x in range(LEFT + 32, RIGHT, 64)]
    sheet.brass.wash(polygons(bars), 0.9)


def _corvette() -> Canvas:
    sheet = Engraving("corvette", "#081619")
    _chart(sheet)
    sheet.canvas.label("compass rose")
    dial(sheet.brass, 146, 164, 120)
    sheet.steel.line(guilloche(166, 186, 32, 3) + rings(188, 140, 84, 80), 0.8, 0.85)
    sheet.steel.faceted(star(16, 122, 78, 15, 11.25), 0.55)
    sheet.steel.faceted(star(8, 138, 58, 24, 22.5), 0.75)
    sheet.brass.faceted(star(4, 150, 40, 38, 45), 0.7)
    sheet.brass.faceted(star(4, 196, 27, 54), 0.85)
    sheet.brass.line("".join(written(name, 19, polar(211, 90 * index)) for index, name in enumerate("NESW")), 2.2)
    return sheet.vignetted()


def _waves(sheet: Engraving) -> None:
    """Rows of pointed crests, each of which hides the foot of the row behind."""
    for row, top in enumerate(range(56, BOTTOM, 38)):
        span = 72 + row * 8
        crests = [span * (index + row % 2 / 2) for index in range(-4, 4)]
        crest = [p for x in crests for p in (Point(x, top), Point(x + span / 2, top + 40, True))]
        crest.append(Point(crests[-1] + span, top))
        sheet.steel.solid(closed([*crest, Point(crest[-1].x, top + 62), Point(crest[0].x, top + 62)]), 0.16, 1.8)
        swell = flattened(crest)
        sheet.steel.line(traces(moved(swell, 0, depth) for depth in (6, 12, 19, 27)), 0.9, 0.7)


def _laurel(sheet: Engraving) -> None:
    sheet.brass.line(arc(158, 34, 326), 3)
    halves = [
        [
            turned(moved(turned(scaled(LEAF, side * size, size), splay - 90), 0, -158), angle)
            for angle in range(40, 180, 12)
            for size in [0.76 + angle / 600]
            for splay in (-36, 28)
        ]
        for side in (1, -1)
    ]
    sheet.brass.faceted(Facets(both_sides(*halves[0]), both_sides(*halves[1])), 0.8)
    tail = "3,160 ~24,178 58,184 48,194 54,208 ~16,196 -3,166"
    sheet.brass.raised("".join(map(closed, both_sides(tail))) + rectangle(-9, 148, 18, 22, 4), 0.6)


def _dreadnought() -> Canvas:
    sheet = Engraving("dreadnought", "#0a111d")
    sheet.steel.wash(sunburst(48, 0.4), 0.3)
    _waves(sheet)
    sheet.steel.solid(rings(130), 0.14)
    sheet.steel.line(guilloche(104, 128, 24, 4) + ticks(30, 102, 96), 0.7, 0.6)
    _laurel(sheet)
    with sheet.canvas.placed(0, 22):
        crown(sheet.brass)
    border(sheet.brass)
    return sheet.vignetted()


def sprites() -> Iterator[Canvas]:
    yield from (_corvette(), _dreadnought())
