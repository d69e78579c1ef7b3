"""What is left of those who came this way before."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, radial, scaled, turned
from art.drawing.paths import closed, lines
from art.kit.light import glow
from art.kit.scatter import scatter
from art.scenery.orbit.works import CELLS, FOIL, FRAME, PLATE, SHADE, slabs, sprite, trusses

EMBER = "#d8781e"


def _ribs(canvas: Canvas, rows: range) -> None:
    ribs = lines(*(f"{-38 + y % 7},{y + 9} ~0,{y - 9} {37 - y % 11},{y + 9}" for y in rows))
    canvas.stroke(ribs, FRAME.mid, 4)
    with canvas.placed(-0.8, -1.2):
        canvas.stroke(ribs, PLATE.light, 1, 0.7)


def _bow() -> Canvas:
    canvas = sprite("wreck-bow", 130, 300)
    trusses(canvas, ["0,0 3,138"], 12)
    _ribs(canvas, range(24, 116, 15))
    hull = "0,-144 ~36,-90 43,-10 44,62 33,40 27,54 16,18 4,32 -9,8 -20,38 -29,28 -43,84 -43,-10 ~-36,-90"
    slabs(canvas, [hull], PLATE, 2, 4)
    slabs(canvas, ["0,-112 ~20,-76 24,-14 14,2 2,-8 -12,-12 -24,6 ~-22,-76"], FRAME, 1, 0)
    canvas.stroke(
        lines(*(f"{side * 26},{y} {side * 41},{y + 4}" for side in (-1, 1) for y in range(-30, 30, 14))),
        SHADE,
        0.8,
        0.7,
    )
    slabs(canvas, [turned(box(x, -34, 3.4, 30), 38) for x in (-39, -32)], PLATE, 0.8, 3)
    slabs(canvas, [radial([13] * 7, Point(0, -46)), "0,-145 10,-118 0,-124 -10,-118"], FOIL, 1.3, 3)
    canvas.fill(closed(radial([13, 6, 10, 5, 15, 7, 9, 4, 12, 6], Point(-24, -22))), SHADE, 0.9)
    canvas.stroke(lines("27,54 16,18 4,32 -9,8 -20,38"), EMBER, 1.2, 0.6)
    glow(canvas, Point(0, 28), 50, EMBER, 0.3)
    return canvas


def _stern() -> Canvas:
    canvas = sprite("wreck-stern", 170, 270)
    trusses(canvas, ["-4,-126 0,0"], 12)
    _ribs(canvas, range(-108, -10, 15))
    slabs(canvas, [box(x, 70, 19, 50, 5) for x in (-36, -10)] + [turned(box(34, 62, 19, 50, 5), 11)], FRAME, 1.4)
    slabs(canvas, ["-38,0 -76,56 -78,102 -38,72", "38,0 62,34 52,40 58,56 38,60"], FRAME, 1.4)
    slabs(canvas, ["-44,-70 -32,-34 -22,-48 -8,-16 6,-38 18,-20 30,-56 44,-40 45,60 36,88 -36,88 -45,60"], PLATE, 2, 4)
    slabs(canvas, [box(-24, -2, 48, 78, 6)], FRAME, 1, 0)
    slabs(canvas, [box(-13, 6, 26, 40, 5), box(-28, 18, 44, 9, 2)], PLATE, 1.3, 4)
    slabs(canvas, [radial([8] * 8, Point(0, 61))], FOIL, 1.2, 3)
    canvas.stroke(lines("-32,-34 -22,-48 -8,-16 6,-38 18,-20"), EMBER, 1.2, 0.6)
    glow(canvas, Point(-4, -34), 50, EMBER, 0.3)
    return canvas


def _flotsam(random: Random) -> Canvas:
    canvas = sprite("flotsam", 260, 260)
    for material, spacing in ((FRAME, 34), (PLATE, 52), (CELLS, 80)):
        shards = []
        for place in scatter(canvas.area, spacing, random, lambda p: p.x**2 + p.y**2 < 112**2):
            shard = scaled(
                radial([random.uniform(0.5, 1) for _ in range(5)]), random.uniform(3, 6), random.uniform(6, 16)
            )
            shards.append(moved(turned(shard, random.uniform(0, 180)), place.x, place.y))
        slabs(canvas, shards, material, 0.6, 0)
    trusses(canvas, ["-70,-30 -28,-58", "40,30 58,76"], 7)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_bow(), _stern(), _flotsam(Random(9)))
