"""The naval yards: a cargo quay, and a dry dock."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Point, box, flattened, moved, outline, symmetric
from art.drawing.paths import closed, line, lines, rectangle
from art.kit.buildings import Building, build
from art.kit.light import cast_shadow, glow
from art.scenery.harbour.boats import boats, freighter
from art.scenery.harbour.colours import CLAY, DAWN, IRON, LAMP, SLATE, STONE, VERDIGRIS, sprite
from art.scenery.harbour.quays import cargo, crane, gantry, quay, rails, sheds, tanks


def _docks() -> Canvas:
    """A cargo quay that runs off the left of its image."""
    canvas = sprite("docks", 240, 360, ORIGIN)
    random = Random(12)
    quay(canvas, "-30,28 76,28 104,56 104,112 196,112 202,118 202,136 196,142 104,142 104,304 76,332 -30,332")
    rails(canvas, outline("92,52 92,310"))
    canvas.stroke(lines("58,30 58,330", "0,127 198,127"), IRON, 9, 0.5)
    sheds(
        canvas, (24, 50, 54, 20, SLATE), (24, 78, 54, 20, SLATE), (24, 104, 54, 18, CLAY), (24, 226, 54, 24, VERDIGRIS)
    )
    tanks(canvas, 11, "12,268 38,268 12,302 38,302")
    cargo(canvas, random, (2, 142, 8, 4), (66, 58, 3, 4), (66, 146, 3, 10))
    for mooring in ((123, 232, 130, 0), (162, 92, 100, 90)):
        freighter(canvas, mooring, random)
    boats(canvas, (176, 160, 26, 95), (168, 268, 24, 25))
    for x, y, heading in ((92, 192, 74), (92, 256, 112), (150, 128, 22)):
        crane(canvas, x, y, heading)
    return canvas


def _dry_dock() -> Canvas:
    """A hull on the stocks, plated as far as its waist. It runs off the right of its image."""
    canvas = sprite("dry-dock", 200, 440, ORIGIN)
    quay(canvas, "230,24 60,24 34,50 34,390 56,412 230,412")
    for inset in range(4):
        canvas.fill(rectangle(56 + inset * 4, 52 + inset * 4, 96 - inset * 8, 340 - inset * 8, 14), DAWN.shade, 0.24)
    hull = moved(flattened(symmetric("0,-148 ~28,-110 28,-50 28,110 ~26,146 0,148")), 104, 222)
    cast_shadow(canvas, hull, 9, DAWN)
    frames = [(y, 28 * min(1, ((y - 72) / 92) ** 0.55)) for y in range(80, 220, 7)]
    ribs = lines(*([Point(104 - half, y), Point(104, y + 9, True), Point(104 + half, y)] for y, half in frames))
    canvas.stroke(ribs + closed(hull) + line("104,74 104,230"), CLAY, 1.8)
    plated = [Point(132, 214), *(p for p in hull if p.y > 220), Point(76, 226), Point(104, 226), Point(104, 214)]
    build(canvas, [Building(plated, 8, SLATE, IRON)], DAWN)
    canvas.stroke(
        lines(*([Point(77, y), Point(131, y)] for y in range(238, 340, 13)), "104,226 104,368"), IRON, 0.5, 0.6
    )
    build(canvas, [Building(box(91, 262, 26, 50, 6), 13, STONE, STONE, lit_windows=0.3)], DAWN)
    for x, y in ((82, 218), (126, 170), (96, 120)):
        glow(canvas, Point(x, y), 36, LAMP, 0.4)
    for x in (45, 162):
        rails(canvas, [Point(x, 50), Point(x, 394)])
    sheds(canvas, *((196, y, 46, 26, (SLATE, SLATE, CLAY)[y % 3]) for y in range(56, 390, 40)))
    for y in (140, 330):
        gantry(canvas, 45, 162, y)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_docks(), _dry_dock())
