"""The black water, the snow that blows over it, and the curtains of the aurora."""

import math
from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, Stop
from art.drawing.geometry import ORIGIN, Point, moved, outline, scaled, turned
from art.drawing.paths import polygons, rectangle
from art.kit.field import ramp
from art.kit.scatter import scatter, wrapped
from art.scenery.aurora.colours import RIME, WATER, sprite

SLIVER = outline("-1,0 0,-1 1,0 0,1")
RAY = outline("0,8 1,0 0.8,-50 0,-100 -0.8,-50 -1,0")
RAYS = 198
GLOW = (
    Stop(0, "#68ff80", 0),
    Stop(0.08, "#68ff80", 1),
    Stop(0.24, "#20e060", 0.7),
    Stop(0.55, "#10a888", 0.4),
    Stop(1, "#0c70b0", 0),
)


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
    """Faint rays that overlap along a winding hem, and so are brightest where it doubles back."""
    canvas, random = sprite(name, 300, 170), Random(seed)
    paint = canvas.linear(0, 8, 0, -100, GLOW)
    for index in range(RAYS):
        share = index / RAYS
        wave = share * folds * math.tau + seed
        x, y = share * 260 - 132 + 16 / folds * math.sin(2 * wave), 56 - 34 * share + 19 * math.sin(wave + 0.6)
        is_fine = index % 3 == 0
        width = random.uniform(0.7, 1.8) if is_fine else random.uniform(5, 11)
        height = 0.66 + 0.14 * math.sin(share * 23) + random.uniform(0, 0.34 if is_fine else 0.1)
        strength = ramp(0.5 - abs(share - 0.5), -0.02, 0.2) * (random.uniform(0.1, 0.4) if is_fine else 0.17)
        with canvas.placed(x, y, scale=height):
            canvas.fill(polygons([scaled(RAY, width, 1)]), paint, strength)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_water(), _snow(), _curtain("curtain", 1.4, 1), _curtain("curtain-folded", 2.1, 3))
