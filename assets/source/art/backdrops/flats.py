"""The Mirage's sun in a heat haze, and Gemini's face of sun and moon."""

import math
from collections.abc import Iterator
from random import Random

from art.backdrops.engraving import BOTTOM, HEIGHT, LEFT, RIGHT, TOP, Engraving, Facets, Ink
from art.backdrops.ornaments import around, border, both_sides, guilloche, hatching, rings, star, swelling, traces
from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, moved, outline, polar, radial, scaled
from art.drawing.paths import arc, closed, lines, polygons, rectangle, ticks

HORIZON = 92
SUN_RADIUS = 118
FACE_RADIUS = 112
# The constellation, above and below the face. It is mirrored for the other twin.
CONSTELLATION = (
    "190,-255 182,-210 200,-145 220,-100",
    "182,-210 140,-226 112,-266",
    "182,-210 220,-196",
    "200,-145 166,-150",
    "200,112 176,160 150,214 118,252",
    "176,160 96,206 0,232",
    "176,160 212,180",
    "150,214 184,258",
)


def _flames(count: int, inner: float, outer: float, width: float, start: float) -> Facets:
    """Wavy rays."""
    shares = [step / 16 for step in range(17)]

    def edge(side: int) -> Outline:
        return [
            Point(width * (0.3 * math.sin(share * 11) + side * (1 - share) / 2), -inner - (outer - inner) * share)
            for share in shares
        ]

    return Facets(around(edge(0) + edge(-1)[::-1], count, start), around(edge(0) + edge(1)[::-1], count, start))


def _only(facets: Facets, start: int, end: int) -> Facets:
    return Facets(facets.lit[start:end], facets.shaded[start:end])


def _shimmer(left: float, right: float, y: float, steps: int) -> Outline:
    xs = (left + (right - left) * step / steps for step in range(steps + 1))
    return [Point(x, y + 2.6 * math.sin(x / 15 + y / 11)) for x in xs]


def _mirage() -> Canvas:
    sheet = Engraving("mirage", "#17120b")
    random = Random(2)
    sheet.canvas.label("rising heat")
    threads = ([Point(x + 5 * math.sin(y / 19 + x / 40), y) for y in range(TOP, 110, 12)] for x in range(-234, 240, 13))
    sheet.brass.line(traces(threads), 0.9, 0.45)
    sheet.canvas.label("sun")
    sheet.brass.faceted(_only(_flames(18, 122, 262, 27, -120), 0, 13), 0.7)
    sheet.brass.faceted(_only(star(18, 204, 126, 15, -110), 0, 12), 0.5)
    sheet.brass.solid(rings(SUN_RADIUS + 12), 0.3, 2)
    bars = []
    for y in range(-SUN_RADIUS + 6, HORIZON, 9):
        half, slip = math.sqrt(SUN_RADIUS**2 - y * y), 4 * math.sin(y / 8)
        edge = _shimmer(slip - half, slip + half, y, 26)
        bars.append(swelling(edge, 7.4 - y / 36))
    sheet.brass.wash(polygons(bars), 0.75)
    sheet.canvas.label("false water")
    sheet.steel.solid(rectangle(LEFT - 2, HORIZON, 484, BOTTOM - HORIZON + 2), 0.1)
    rows = [HORIZON + 7 + row * (7 + row * 0.22) for row in range(18)]
    sheet.steel.line(traces(_shimmer(LEFT, RIGHT, y + 4, 64) for y in rows), 0.9, 0.6)
    glints = []
    for level in rows:
        half, slip = (330 - level) * random.uniform(0.42, 0.7), random.uniform(-16, 16)
        glints.append(swelling(_shimmer(slip - half, slip + half, level, 26), 4.6))
    sheet.brass.wash(polygons(glints), 0.8)
    border(sheet.brass)
    return sheet.vignetted()


def _half_face(ink: Ink, side: int) -> None:
    ink.solid(closed([polar(FACE_RADIUS, side * angle) for angle in range(0, 181, 5)]), 0.5, 2)
    brow_and_nose = "0,36 ~8,36 11,31 ~23,30 15,16 ~9,0 11,-20 ~14,-46 44,-46 ~66,-46 80,-30"
    lips = ("0,55 ~7,48 14,53 ~22,58 31,57 ~16,63 0,61", "27,60 ~16,73 0,73", "0,87 ~7,87 12,84")
    ink.cut(lines(*(scaled(stroke, side, 1) for stroke in (brow_and_nose, *lips))), 2.4)


def _twins(sheet: Engraving) -> None:
    figures = both_sides(*CONSTELLATION)
    sheet.steel.line(traces(figures), 1.1)
    joints = sorted({joint for figure in figures for joint in figure})
    sheet.steel.wash(polygons(radial([9, 2.4] * 4, joint) for joint in joints), 0.95)


def _gemini() -> Canvas:
    sheet = Engraving("gemini", "#0b1018")
    sheet.brass.wash(rectangle(0, TOP, RIGHT, HEIGHT), 0.12)
    for ink, start in ((sheet.brass, 0), (sheet.steel, 180)):
        ink.line("".join(arc(radius, start, start + 180) for radius in (204, 210, 262, 320, 326)), 1, 0.7)
    sheet.steel.line(ticks(204, 210, 120) + ticks(210, 420, 12), 0.8, 0.6)
    _twins(sheet)
    sheet.canvas.label("the sun's rays, and the moon's halo and phases")
    sheet.brass.faceted(_only(star(14, 200, 124, 24, 180 / 14), 0, 7))
    sheet.brass.faceted(_only(_flames(14, 120, 184, 20, 360 / 14), 0, 6), 0.6)
    sheet.steel.line("".join(arc(radius, 180, 360) for radius in range(130, 200, 6)), 0.8, 0.45)
    phases = []
    for index, bulge in enumerate((0.6, 0.25, -0.3, -1, -0.3, 0.25, 0.6)):
        limb = [polar(21, -angle) for angle in range(0, 181, 15)]
        place = polar(164, -(index + 0.5) * 180 / 7)
        phases.append(moved(scaled(limb + scaled(limb, bulge, 1)[::-1], -1 if index < 3 else 1, 1), place.x, place.y))
    sheet.steel.solid(polygons(phases), 0.55)
    sheet.canvas.label("face")
    sheet.steel.solid(rings(FACE_RADIUS + 14), 0.1)
    sheet.brass.line(guilloche(FACE_RADIUS + 2, FACE_RADIUS + 12, 36, 2), 0.8)
    _half_face(sheet.brass, 1)
    _half_face(sheet.steel, -1)
    rim = [polar(FACE_RADIUS, -angle) for angle in range(0, 181, 6)]
    sheet.steel.solid(polygons([rim + scaled(rim, 0.74, 1)[::-1]]), 0.85)
    sheet.brass.cut(hatching(scaled(rim, -1, 1) + scaled(rim, -0.78, 1)[::-1], 4, -30), 1)
    sheet.brass.solid(closed("24,-14 ~46,-36 70,-14 ~46,0 24,-14"), 0.05)
    sheet.brass.cut(lines("22,-20 ~46,-42 72,-19"), 1.6)
    sheet.brass.line(arc(9, 60, 300, Point(46, -19)), 2.4)
    lashes = (moved(outline("0,0 -2,7"), x, -8 - (x + 46) ** 2 / 60) for x in range(-62, -28, 8))
    sheet.steel.cut(lines("-23,-17 ~-46,1 -70,-17", *lashes), 2.2)
    border(sheet.steel)
    return sheet.vignetted()


def sprites() -> Iterator[Canvas]:
    yield from (_mirage(), _gemini())
