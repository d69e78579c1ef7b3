"""The fields that others are combined from: seeded noise, and distance inside an outline."""

import math
from random import Random

from art.drawing.geometry import Outline, Point, Shape, flattened, outline
from art.kit.field import Field, Grid, combined, ramp

# Distance changes slowly, so it is measured on a grid this many times coarser.
COARSENESS = 3


def _octave(grid: Grid, across: float, down: float, random: Random) -> Field:
    def spans(count: int, wavelength: float) -> list[tuple[int, float]]:
        start = random.random()
        places = (divmod(start + index * grid.step / wavelength, 1) for index in range(count))
        return [(int(cell), ramp(share, 0, 1)) for cell, share in places]

    columns, rows = spans(grid.columns, across), spans(grid.rows, down)
    lattice = [[random.uniform(-1, 1) for _ in range(columns[-1][0] + 2)] for _ in range(rows[-1][0] + 2)]
    wide = [[row[i] + (row[i + 1] - row[i]) * share for i, share in columns] for row in lattice]
    return Field(grid, [[a + (b - a) * share for a, b in zip(wide[j], wide[j + 1])] for j, share in rows])


def noise(grid: Grid, seed: int, wavelength: float, octaves: int = 3, stretch: float = 1) -> Field:
    """Mostly between -1 and 1. Its features are about `wavelength` tall, and `stretch` times as wide."""
    random = Random(seed)
    sizes = [wavelength / 2.1**index for index in range(octaves)]
    layers = [_octave(grid, size * stretch, size, random) for size in sizes]
    total = layers.pop()
    for layer in reversed(layers):
        total = combined(lambda coarse, fine: coarse + fine * 0.52, layer, total)
    return total


def _depth_in(polygon: Outline, point: Point) -> float:
    nearest, is_inside = math.inf, False
    x, y, _ = point
    for (ax, ay, _), (bx, by, _) in zip(polygon, polygon[1:] + polygon[:1]):
        dx, dy = bx - ax, by - ay
        share = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)))
        nearest = min(nearest, (x - ax - share * dx) ** 2 + (y - ay - share * dy) ** 2)
        if (ay > y) != (by > y) and x < ax + (y - ay) * dx / dy:
            is_inside = not is_inside
    return math.sqrt(nearest) * (1 if is_inside else -1)


def inland(grid: Grid, *shapes: Shape) -> Field:
    """How far each point is inside the nearest of `shapes`, or minus how far it is outside."""
    polygons = [flattened(outline(shape)) for shape in shapes]
    coarse = Grid(
        grid.left, grid.top, grid.columns // COARSENESS + 2, grid.rows // COARSENESS + 2, grid.step * COARSENESS
    )
    return grid.sample(coarse.sample(lambda point: max(_depth_in(polygon, point) for polygon in polygons)).at)


def roughened(field: Field, seed: int, amount: float, wavelength: float = 34) -> Field:
    """Gives the contours of a distance field bays and headlands about `amount` deep."""
    return combined(lambda value, bump: value + amount * bump, field, noise(field.grid, seed, wavelength, 4))
