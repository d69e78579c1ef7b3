"""The Gatekeeper's astrolabe, the Admiral's star, and the Standing Order's ledger."""

import math
from collections.abc import Iterator
from random import Random

from art.backdrops.engraving import BOTTOM, LEFT, RIGHT, SHADOW, TOP, Engraving, Facets
from art.backdrops.lettering import curved, written
from art.backdrops.ornaments import around, border, both_sides, dial, guilloche, hatching, rings, sunburst, traces
from art.drawing.canvas import Canvas
from art.drawing.geometry import (
    ORIGIN,
    Outline,
    Point,
    box,
    distance,
    moved,
    polar,
    radial,
    scaled,
    smoothed,
    symmetric,
    turned,
)
from art.drawing.paths import arc, circle, closed, lines, polygons, ticks
from art.ships.foundry.ironwork import cog

KEYHOLE = "0,-46 ~25,-45 26,-20 ~26,-5 12,2 24,54 0,54"
WARSHIP = symmetric("0,11 2.4,3 10,-1 10,-6 3,-4 2,-8 0,-7")
ANCHOR = "0,-34 4,-34 4,-25 22,-25 22,-18 4,-18 5,27 ~22,25 28,10 21,9 36,-5 39,15 34,12 ~27,35 0,43"


def _sky_grid(sheet: Engraving) -> None:
    """Circles of altitude and azimuth, as an astrolabe projects them."""
    equator, latitude = 150, math.radians(50)
    altitudes = ""
    for altitude in map(math.radians, range(0, 90, 7)):
        scale = equator / (math.sin(latitude) + math.sin(altitude))
        altitudes += circle(scale * math.cos(altitude), Point(0, -scale * math.cos(latitude) + 60))
    azimuths = "".join(circle(math.hypot(x, 230), Point(x, 236)) for x in (-520, -260, -120, 0, 120, 260, 520))
    sheet.steel.line(altitudes + azimuths, 0.9, 0.7)


def _gatekeeper() -> Canvas:
    sheet = Engraving("gatekeeper", "#090e1a")
    _sky_grid(sheet)
    sheet.canvas.label("throne and limb")
    sheet.brass.solid(rings(20, 28, centre=Point(0, -292)), 0.6, has_holes=True)
    sheet.brass.solid(closed(symmetric("0,-276 ~22,-274 24,-252 ~56,-262 60,-232 ~92,-232 96,-192 0,-205")), 0.45)
    dial(sheet.brass, 202, 218, 180)
    sheet.brass.solid(rings(178, 202), 0.12, has_holes=True)
    hours = "".join(curved(str(hour), 12, 190, 3.2, hour * 15) for hour in range(1, 25))
    sheet.brass.line(hours + traces(around("0,-178 0,-202", 24, 7.5)), 1.3)
    sheet.canvas.label("rete")
    with sheet.canvas.placed(angle=28):
        pointer = "-13,-172 ~-12,-152 -2,-149 ~5,-142 -3,-122 ~15,-140 8,-154 ~7,-164 13,-172"
        sheet.brass.solid("".join(map(closed, around(pointer, 12, 15))), 0.6, 1)
        scrolls = "".join(arc(44, 0, 359, polar(124, angle)) for angle in (144, 216))
        sheet.brass.line(scrolls + rings(173) + ticks(70, 173, 4), 4.6, 0.85)
        with sheet.canvas.placed(0, -42):
            sheet.brass.raised(rings(112, 130), 0.62, has_holes=True)
            sheet.brass.cut(ticks(113, 129, 12) + ticks(124, 129, 72), 1.1)
    rule = "0,-216 9,-190 9,-90 ~20,-84 18,-60 0,-60"
    sheet.steel.raised("".join(map(closed, around(rule, 2, -58))), 0.8)
    sheet.canvas.label("lock")
    sheet.brass.raised(closed(smoothed(radial([96, 68] * 8))), 0.62)
    sheet.brass.cut(rings(69, 65) + ticks(69, 74, 48), 1.2)
    sheet.canvas.fill(closed(symmetric(KEYHOLE)), SHADOW)
    sheet.brass.line(closed(symmetric(KEYHOLE)), 3.4)
    border(sheet.steel)
    return sheet.vignetted()


def _fluted_rays(start: float, length: float) -> Facets:
    """Four points of a breast star, each a bundle of rays that shorten towards its sides."""
    lit: list[Outline] = []
    shaded: list[Outline] = []
    for flute in range(-4, 5):
        reach = length - abs(flute) * (length - 122) / 4
        for side, halves in ((-1, lit), (1, shaded)):
            halves += around([ORIGIN, polar(reach - 12, side * 2.5), polar(reach, 0)], 4, start + flute * 5)
    return Facets(lit, shaded)


def _admiral() -> Canvas:
    sheet = Engraving("admiral", "#0c0f17")
    sheet.brass.wash(sunburst(32, 0.5), 0.17)
    sheet.canvas.label("the fleet in review")
    ranks = (Point(x, y - abs(x) * 0.3) for y in range(TOP + 20, BOTTOM + 70, 36) for x in range(-210, 211, 30))
    places = [place for place in ranks if distance(place, ORIGIN) > 216 and TOP + 28 < place.y < BOTTOM - 28]
    sheet.steel.wash(polygons(moved(WARSHIP, place.x, place.y) for place in places), 0.7)
    sheet.canvas.label("star")
    sheet.steel.line(guilloche(164, 196, 24, 5) + rings(162, 198, 201), 0.7, 0.7)
    sheet.steel.faceted(_fluted_rays(45, 196), 0.85)
    sheet.brass.faceted(_fluted_rays(0, 224), 0.85)
    arm = "0,0 -40,-128 0,-104 40,-128"
    sheet.steel.raised(polygons(around(arm, 4)), 0.14)
    sheet.brass.line(polygons(around(arm, 4)), 3)
    sheet.steel.line("".join(hatching(shape, 4, 45) for shape in around(arm, 4)), 0.7, 0.6)
    sheet.canvas.label("medallion")
    sheet.brass.raised(rings(74), 0.6)
    sheet.brass.cut(guilloche(60, 71, 18, 2), 1.1)
    sheet.steel.solid(rings(57), 0.1)
    with sheet.canvas.placed(0, 4):
        sheet.brass.solid(closed(symmetric(ANCHOR)), 0.9)
        sheet.brass.line(circle(7, Point(0, -41)), 3.4)
    border(sheet.brass)
    return sheet.vignetted()


def _ledger(sheet: Engraving) -> None:
    random = Random(6)
    rows = range(TOP + 62, BOTTOM, 22)
    sheet.steel.wash(polygons(box(LEFT, y, 480, 22) for y in rows[::2]), 0.14)
    sheet.steel.line(traces([Point(LEFT, y), Point(RIGHT, y)] for y in rows), 0.8, 0.7)
    columns = [[Point(x, TOP), Point(x, BOTTOM)] for x in (-218, -172, -168, 128, 168, 172, 218)]
    sheet.brass.line(traces(columns + [[Point(LEFT, y), Point(RIGHT, y)] for y in (TOP + 58, TOP + 62)]), 1.1, 0.9)
    sheet.canvas.label("the same order, entered on every line")
    sheet.steel.line("".join(written(str(4471 + row), 9, Point(-195, y + 12)) for row, y in enumerate(rows)))
    words = [(x, random.randint(24, 44)) for x in range(-158, 100, 48)]
    holes = [box(x + at, y + 8, 3, 8) for y in rows for x, length in words for at in range(0, length, 7)]
    sheet.steel.wash(polygons(hole for hole in holes if distance(hole[0], ORIGIN) > 190), 0.6)
    sheet.steel.line(traces(moved("186,12 192,17 204,6", 0, y) for y in rows), 1.3)
    sheet.canvas.fill(polygons(both_sides(*(box(226, y + 7, 7, 9) for y in rows))), SHADOW, 0.8)


def _standing_order() -> Canvas:
    sheet = Engraving("standing-order", "#0e1312")
    _ledger(sheet)
    sheet.canvas.label("seal")
    sheet.steel.raised(polygons(both_sides("16,150 76,130 124,262 86,248 64,282")), 0.36)
    sheet.steel.line(lines(*both_sides("25,150 66,264", "68,136 110,250")))
    sheet.brass.raised(polygons([radial([200, 188] * 60)]), 0.55)
    sheet.brass.solid(rings(180), 0.14, 2)
    legend = curved("STANDING ORDER", 23, -157, -9.4) + curved("* NO END DATE *", 23, 157, 9.4)
    sheet.brass.line(legend, 3, 0.95)
    sheet.brass.line(rings(175, 139, 135), 1.1)
    sheet.steel.line(guilloche(92, 133, 18, 7), 0.8, 0.9)
    sheet.canvas.label("an eye in a cog")
    sheet.brass.raised(polygons([turned(cog(94, 13, 20), -5.6)]), 0.6)
    sheet.brass.solid(rings(71), 0.1)
    sheet.brass.line(ticks(30, 67, 60), 0.9, 0.7)
    eye = "-64,0 ~0,-62 64,0 ~0,62 -64,0"
    sheet.brass.raised(closed(eye), 0.75)
    sheet.steel.solid(closed(scaled(eye, 0.82, 0.8)), 0.06)
    sheet.steel.solid(polygons([radial([24] * 6)]), 0.75)
    sheet.canvas.fill(polygons([box(-4.5, -14, 9, 28)]), SHADOW)
    return sheet.vignetted()


def sprites() -> Iterator[Canvas]:
    yield from (_gatekeeper(), _admiral(), _standing_order())
