"""The bottom of the gorge: the flood, the lower walls that it runs between, and the falls that feed it."""

import math
from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Bounds, Outline, Point, moved, outline, polar, scaled
from art.drawing.paths import line, lines, polygons, rectangle
from art.kit.field import Grid, combined
from art.kit.light import glow, soft_line
from art.kit.scatter import scatter, wrapped
from art.kit.terrain import bands
from art.scenery.gorge.colours import FOAM, LOWER_BEDS, RIVER, SILT, STORMLIGHT, sprite
from art.scenery.gorge.rock import beds, repeating_grain, weathered

BEND = 720
STREAK = outline("0,-1 0.7,-0.5 0.3,0 1,0.5 0.1,1 -0.2,0.45 -0.9,0 -0.2,-0.5")


def _flood() -> Canvas:
    canvas = sprite("flood", 240, 320, ORIGIN)
    random = Random(2)
    canvas.fill(rectangle(-2, -2, 244, 324), RIVER)
    for spacing, width, length, colour, opacity in (
        (52, 20, 70, SILT, 0.16),
        (44, 13, 56, STORMLIGHT.shade, 0.16),
        (34, 7, 40, SILT, 0.2),
        (26, 2.4, 24, FOAM, 0.1),
        (40, 1.3, 13, FOAM, 0.2),
    ):
        streaks = [
            moved(scaled(STREAK, width * random.uniform(0.5, 1), length * random.uniform(0.5, 1)), p.x, p.y)
            for p in scatter(canvas.area, spacing, random)
        ]
        canvas.fill(polygons(wrapped(canvas, streaks)), colour, opacity)
    return canvas


def _lower_walls() -> Canvas:
    canvas = sprite("lower-walls", 480, BEND, ORIGIN)
    grid = Grid.over(Bounds(0, -20, 480, BEND + 10), 3.6)
    rock = repeating_grain(grid, 12, BEND)
    banks = grid.sample(lambda p: abs(p.x - 240 - 30 * math.sin(p.y * math.tau / BEND)) - 84)
    edge = weathered(banks, rock, 22)
    canvas.label("white water")
    bands(canvas, combined(lambda inside, lace: inside + lace * 11, edge, rock.wander), (-15, -8, -3), FOAM, 0.1)
    beds(canvas, combined(lambda inside: inside * 0.7, edge), rock, LOWER_BEDS)
    return canvas


def _fall(name: str, seed: int, has_stream: bool) -> Canvas:
    """It runs in from the left, and leaves the rim at the origin."""
    canvas = sprite(name, 240, 200, Point(-100, -60))
    random = Random(seed)

    def thread(across: float, start: float, end: float) -> Outline:
        shares = (start + (end - start) * step / 5 for step in range(6))
        return [Point(t * (84 - across * 14), across * (10 + t * 13) + t * t * 62) for t in shares]

    if has_stream:
        stream = line("-100,-26 ~-66,-30 -48,-10 ~-30,4 2,0")
        canvas.stroke(stream, STORMLIGHT.shade, 27, 0.5)
        canvas.stroke(stream, "#2f5256", 21)
        soft_line(canvas, stream, FOAM, 13, 0.3)
        canvas.fill(polygons([thread(-1, 0, 1) + thread(1, 0, 1)[::-1]]), "#3f6468", 0.8)
        glow(canvas, Point(84, 66), 54, FOAM, 0.5)
    for width, opacity in ((3, 0.2), (1.1, 0.45)):
        starts = [random.uniform(-0.1, 0.66) for _ in range(16)]
        canvas.stroke(lines(*(thread(random.uniform(-1, 1), t, t + 0.36) for t in starts)), FOAM, width, opacity)
    return canvas


def _whirlpool() -> Canvas:
    canvas = sprite("whirlpool", 220, 220)
    random = Random(6)
    glow(canvas, ORIGIN, 108, RIVER, 1)
    for width, opacity in ((9, 0.06), (3.4, 0.1), (1.2, 0.2)):
        starts = [(random.uniform(0, 360), random.uniform(10, 58)) for _ in range(18)]
        arms = ([polar(radius * 1.045**step, angle - step * 11) for step in range(14)] for angle, radius in starts)
        canvas.stroke(lines(*arms), FOAM, width, opacity, round_ends=True)
    glow(canvas, ORIGIN, 52, STORMLIGHT.shade, 0.95)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_flood(), _lower_walls(), _whirlpool(), _fall("fall", 1, True), _fall("fall-threads", 2, False))
