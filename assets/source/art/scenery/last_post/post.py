"""Undelivered paper and ticker tape, as textures that drift down the sides of the field and leave its middle clear."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Outline, Point, Shape, box, moved, outline, scaled, turned
from art.drawing.palette import mix
from art.drawing.paths import polygons
from art.kit.light import clockwise
from art.scenery.last_post.sky import sprite

HEIGHT = 640
TONES = ("#2c3650", "#4c4e58", "#7c7058")
PRINT = "#141824"


def _fill(canvas: Canvas, shapes: list[Outline], colour: str, opacity: float = 1) -> None:
    """Whatever leaves the top or the bottom comes back at the other."""
    copies = (moved(clockwise(shape), 0, dy) for shape in shapes for dy in (-HEIGHT, 0, HEIGHT))
    canvas.fill(polygons(copy for copy in copies if any(-30 < p.y < HEIGHT + 30 for p in copy)), colour, opacity)


def _in_a_drift(random: Random, middle: float, scatter: float) -> Point:
    y, is_left = random.uniform(0, HEIGHT), random.random() < 0.5
    inset = middle + 26 * math.sin(math.tau * y / HEIGHT * 2 + is_left * 2) + random.gauss(0, scatter)
    return Point(inset if is_left else 480 - inset, y)


def _sheets(canvas: Canvas, places: Outline, size: float, random: Random, *, printed: bool) -> None:
    poses = [(place, random.uniform(0.35, 1), random.uniform(0, 360), random.uniform(0, 360)) for place in places]

    def posed(shape: Shape, index: int) -> Outline:
        place, tilt, roll, spin = poses[index]
        return moved(turned(scaled(turned(shape, roll), size, size * tilt), spin), place.x, place.y)

    for first, tone in enumerate(TONES):
        indices = range(first, len(places), len(TONES))
        _fill(canvas, [posed(box(-0.7, -1, 1.4, 2), index) for index in indices], tone)
        if printed:
            rows = [box(-0.48, row * 0.27 - 0.7, 0.96 if row % 5 else 0.5, 0.09) for row in range(6)]
            flap = [outline("-0.7,-1 0.2,0 -0.7,1 0.06,0")]
            marks = [posed(mark, index) for index in indices for mark in (rows if index % 2 else flap)]
            _fill(canvas, marks, PRINT, 0.6)


def _tape(canvas: Canvas, inset: float, width: float, phase: float) -> None:
    """An endless strip, which shows its back as it loops."""
    turns = [math.tau * step / 240 for step in range(241)]
    spine = [
        Point(
            inset + 20 * math.sin(turn + phase) + 24 * math.sin(3 * turn + 2 * phase),
            HEIGHT * turn / math.tau + 52 * math.cos(3 * turn + 2 * phase),
        )
        for turn in turns
    ]
    edges = [(Point(p.x - width, p.y - width * 0.7), Point(p.x + width, p.y + width * 0.7)) for p in spine]
    strips = [[a, b, c, d] for (a, b), (d, c) in pairwise(edges)]
    _fill(canvas, [strip for strip in strips if clockwise(strip) != strip], TONES[0])
    _fill(canvas, [strip for strip in strips if clockwise(strip) == strip], mix(TONES[1], TONES[2], 0.6))
    _fill(canvas, [box(p.x - 0.5, p.y - 0.5, 1, 1) for p in spine], PRINT, 0.7)


def _far(random: Random) -> Canvas:
    canvas = sprite("far-post", 480, HEIGHT, ORIGIN)
    _sheets(canvas, [_in_a_drift(random, 62, 17) for _ in range(420)], 1.8, random, printed=False)
    _sheets(canvas, [_in_a_drift(random, 58, 15) for _ in range(110)], 3.8, random, printed=False)
    return canvas


def _near(random: Random) -> Canvas:
    canvas = sprite("near-post", 480, HEIGHT, ORIGIN)
    for inset, phase in ((16, 0), (464, 2.2)):
        _tape(canvas, inset, 2.8, phase)
    _sheets(canvas, [_in_a_drift(random, 30, 24) for _ in range(33)], 9.5, random, printed=True)
    return canvas


def sprites() -> Iterator[Canvas]:
    random = Random(9)
    yield from (_far(random), _near(random))
