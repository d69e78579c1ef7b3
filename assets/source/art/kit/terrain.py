"""Ground with relief: cliffs and hills from a distance field, lit from the upper left and casting their own shadows."""

import math
from collections.abc import Iterable

from art.drawing.canvas import Canvas
from art.kit.field import FAR_BELOW, Field, combined, ramp
from art.kit.light import Light
from art.kit.sources import noise


def bands(canvas: Canvas, field: Field, levels: Iterable[float], colour: str, opacity: float) -> None:
    """A translucent fill above each level. Together they make a soft edge: shallows, mist, drifts or an aurora."""
    for level in levels:
        canvas.fill(field.contour(level), colour, opacity)


def plateau(edge: Field, seed: int, cliff: float, hills: float) -> Field:
    """Heights: nothing outside `edge`, a gullied cliff just inside it, and ridges that grow towards the middle."""

    def height(inside: float, ridge: float, gully: float) -> float:
        face = cliff * ramp(inside + gully * 2.5, 0, 4 + cliff * 0.45)
        return face + hills * ramp(inside, 6, 70) * (1.15 - abs(ridge))

    return combined(height, edge, noise(edge.grid, seed, 62, 3), noise(edge.grid, seed + 1, 8, 2))


def _slopes(heights: Field) -> tuple[Field, Field]:
    rows, run = heights.rows, 2 * heights.grid.step
    across = [[(b - a) / run for a, b in zip(row[:1] + row, row[1:] + row[-1:])] for row in rows]
    down = [[(b - a) / run for a, b in zip(*pair)] for pair in zip(rows[:1] + rows, rows[1:] + rows[-1:])]
    return Field(heights.grid, across), Field(heights.grid, down)


def steepness(heights: Field) -> Field:
    """Rise over run. Above about 0.8, ground reads as cliff."""
    return combined(lambda dx, dy: math.sqrt(dx * dx + dy * dy), *_slopes(heights))


def _depth_in_shadow(heights: Field, light: Light) -> Field:
    """How far each point lies below the lowest ray that clears the ground to its upper left."""
    fall = heights.grid.step / light.reach
    ceiling = [FAR_BELOW] * heights.grid.columns
    depths = []
    for row in heights.rows:
        rays = [height - fall for height in [FAR_BELOW, *ceiling[:-1]]]
        depths.append([ray - height for ray, height in zip(rays, row)])
        ceiling = [max(pair) for pair in zip(rays, row)]
    return Field(heights.grid, depths)


def relief(canvas: Canvas, heights: Field, light: Light) -> None:
    """Lights ground that is already painted in flat colours, and throws its shadow on whatever lies beside it."""
    canvas.label("relief")
    facing = combined(lambda dx, dy: dx + dy, *_slopes(heights))
    bands(canvas, facing, (0.16, 0.55, 1.5), light.sun, 0.17)
    bands(canvas, combined(lambda slope: -slope, facing), (0.2, 1.7), light.shade, 0.22)
    bands(canvas, _depth_in_shadow(heights, light), (0.2, 2.6), light.shade, light.depth * 0.55)
