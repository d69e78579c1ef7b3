"""The black water, the snow that blows over it, and the curtains of the aurora."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from random import Random

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import ORIGIN, Point, moved, outline, scaled, turned
from art.drawing.palette import mix
from art.drawing.paths import polygons, rectangle
from art.kit.scatter import scatter, wrapped
from art.scenery.aurora.colours import RIME, WATER, sprite

SLIVER = outline("-1,0 0,-1 1,0 0,1")
HEM, CROWN = "#46f08a", "#0e8fb0"
RAYS = 170
VEILS = 14


def _slivers(canvas: Canvas, spacing: float, size: Point, angle: float, random: Random) -> str:
    shapes = [
        moved(turned(scaled(SLIVER, size.x * random.uniform(0.4, 1), size.y), angle), place.x, place.y)
        for place in scatter(canvas.area, spacing, random)
    ]
    return polygons(wrapped(canvas, shapes))


def _water() -> Canvas:
    canvas, random = sprite("water", 256, 256, ORIGIN), Random(1)
    canvas.fill(rectangle(-1, -1, 258, 258), WATER)
    for spacing, size, opacity in ((42, Point(70, 9), 0.07), (32, Point(34, 3), 0.1), (21, Point(11, 0.8), 0.34)):
        canvas.fill(_slivers(canvas, spacing, size, 0, random), "#1c4a7c", opacity)
    return canvas


def _snow() -> Canvas:
    canvas, random = sprite("snow", 320, 320, ORIGIN), Random(2)
    for spacing, size, opacity in ((40, Point(7, 0.5), 0.3), (80, Point(17, 0.6), 0.34)):
        canvas.fill(_slivers(canvas, spacing, size, 31, random), RIME, opacity)
    return canvas


def _curtain(name: str, folds: float, seed: int) -> Canvas:
    """Rays stand on a hem that doubles back on itself. Each fold is filled alone, so overlaps come out brighter."""
    canvas, random = sprite(name, 320, 170), Random(seed)
    rays = []
    for index in range(RAYS + 1):
        share = index / RAYS
        wave = share * folds * math.tau + seed
        foot = Point(share * 270 - 140 + 21 * math.sin(2 * wave), 56 - 28 * share + 19 * math.sin(wave + 0.6))
        swell = 0.72 + 0.16 * math.sin(share * 23) + random.uniform(-0.13, 0.13)
        rays.append((foot, 92 * swell))
    runs = [list(run) for _, run in groupby(pairwise(rays), lambda pair: pair[0][0].x < pair[1][0].x)]
    for veil in range(VEILS):
        reach = (1 - veil / VEILS) ** 1.7
        paint = canvas.linear(-120, 0, 112, 0, fade(mix(HEM, CROWN, reach), (0, 0), (0.2, 1), (0.8, 1), (1, 0)))
        for run in runs:
            fold = [run[0][0], *(ray for _, ray in run)]
            hem = [Point(foot.x, foot.y + reach * 5) for foot, _ in fold]
            tops = [Point(foot.x + height * reach * 0.1, foot.y - height * reach) for foot, height in fold]
            canvas.fill(polygons([hem + tops[::-1]]), paint, 0.06)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_water(), _snow(), _curtain("curtain", 1.4, 1), _curtain("curtain-folded", 2.1, 3))
