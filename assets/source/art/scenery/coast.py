"""Irregular shorelines, and the water around them."""

import math
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, smoothed
from art.drawing.paths import closed, line
from art.scenery.props import FOAM, SHALLOWS

# How far a shore wanders, by the number of bays and headlands around it.
ROUGHNESS = {2: 0.07, 3: 0.11, 5: 0.08, 7: 0.045, 11: 0.035, 17: 0.02}


class Coast:
    """An ellipse whose radius wanders."""

    def __init__(self, half_width: float, half_height: float, random: Random) -> None:
        self._half_width = half_width
        self._half_height = half_height
        self._phases = {bays: random.uniform(0, math.tau) for bays in ROUGHNESS}

    def at(self, turn: float, size: float = 1, offshore: float = 0, detail: int = max(ROUGHNESS)) -> Point:
        """The point `turn` (0 to 1) of the way round a copy scaled by `size`, then moved `offshore` units out."""
        angle = turn * math.tau
        waves = (
            ROUGHNESS[bays] * math.sin(bays * angle + phase) for bays, phase in self._phases.items() if bays <= detail
        )
        reach = size * (1 + sum(waves))
        across, down = self._half_width * reach + offshore, self._half_height * reach + offshore
        return Point(across * math.cos(angle), down * math.sin(angle))

    def ring(self, size: float = 1, offshore: float = 0, detail: int = max(ROUGHNESS)) -> list[Point]:
        count = 56 if self._half_width > 45 else 30
        return [self.at(index / count, size, offshore, detail) for index in range(count)]

    def contour(self, size: float = 1, offshore: float = 0, detail: int = max(ROUGHNESS)) -> str:
        return closed(smoothed(self.ring(size, offshore, detail)))


def shallows(canvas: Canvas, coast: Coast, reach: float) -> None:
    """Paler water out to `reach` from the shore, and a broken line of surf."""
    canvas.label("shallows and surf")
    for share, opacity, detail in ((1, 0.1, 5), (0.65, 0.15, 7), (0.32, 0.24, 11)):
        canvas.fill(coast.contour(offshore=reach * share, detail=detail), SHALLOWS, opacity)
    # Separate strokes, because SDL2_image leaves stray lines across a dashed closed curve.
    ring = coast.ring(offshore=reach * 0.2)
    breakers = zip(ring[0::3], ring[1::3], ring[2::3])
    canvas.stroke("".join(line([a, Point(b.x, b.y, True), c]) for a, b, c in breakers), FOAM, 0.8, 0.28)
