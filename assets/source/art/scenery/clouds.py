"""Clouds in low sun, shaded by the contours of a heap of spheres, and a wisp of mist. A layer's tint recolours them."""

import math
from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, polar
from art.drawing.palette import mix
from art.kit.field import Grid, combined
from art.kit.sources import noise, roughened
from art.kit.terrain import bands

UNDERSIDE = "#4a72a0"
BODY = "#86a4c6"
SUNLIT = "#ffe6bc"
TONES = 14


def _puffs(width: int, height: int, random: Random) -> list[tuple[float, float, float]]:
    """The x, y and radius of a row of large ones, and of small ones round each."""
    puffs = []
    for along in (-0.95, -0.55, -0.1, 0.35, 0.7, 1):
        radius = height * (0.24 - 0.14 * abs(along)) * random.uniform(0.85, 1.1)
        centre = Point(along * width * 0.33, random.uniform(-0.08, 0.08) * height)
        puffs.append((centre.x, centre.y, radius))
        for angle in range(0, 360, 72):
            x, y, _ = polar(radius * 0.85, angle + random.uniform(0, 50), centre)
            puffs.append((x, y, radius * random.uniform(0.35, 0.6)))
    return puffs


def _cloud(name: str, width: int, height: int, seed: int) -> Canvas:
    canvas = Canvas(f"scenery/{name}", width, height)
    grid, puffs = Grid.over(canvas.area, height / 80), _puffs(width, height, Random(seed))

    def thickness(point: Point) -> float:
        """About 1 at the top of the largest puff, and below 0 outside them all."""
        domes = ((r * r - (point.x - x) ** 2 - (point.y - y) ** 2) / r for x, y, r in puffs)
        return math.asinh(max(domes) / height * 5)

    density = roughened(grid.sample(thickness), seed, 0.07, height / 7)
    bands(canvas, density, (-0.42, -0.28, -0.16, -0.06, 0.04, 0.14), UNDERSIDE, 0.17)
    # A place is bright if the cloud between it and the sun is thinner than it is itself.
    sunward = grid.sample(lambda p: density.at(Point(p.x - height / 26, p.y - height / 22)))
    bright = combined(lambda own, other: min(own * 3 + 0.4, own * 0.5 + (own - other) * 1.1 + 0.2), density, sunward)
    for tone in range(TONES):
        canvas.fill(bright.contour(tone / TONES * 1.15), mix(BODY, SUNLIT, min(1, tone / TONES * 1.45)), 0.24)
    return canvas


def _mist() -> Canvas:
    canvas = Canvas("scenery/mist", 300, 110)
    oval = Grid.over(canvas.area).sample(lambda p: 1 - (p.x / 118) ** 2 - (p.y / 40) ** 2)
    density = combined(lambda o, wisp: o * 0.8 + wisp * 0.6 - 0.2, oval, noise(oval.grid, 4, 13, 3, stretch=5))
    bands(canvas, density, [step * 0.11 for step in range(11)], "#9fd0ee", 0.045)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_cloud("cloud-bank", 280, 150, seed=2), _cloud("cloud-small", 150, 84, seed=16), _mist())
