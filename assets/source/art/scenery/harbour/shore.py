"""How the harbour's land meets its water. `shore` is always a field of distance inland."""

from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, Shape
from art.drawing.paths import line
from art.kit.field import Field, Grid, combined
from art.kit.scatter import boulders, scatter, woods
from art.kit.sources import inland, noise, roughened
from art.kit.terrain import bands, plateau, relief, steepness
from art.scenery.harbour.colours import DAWN, FOAM, LEAVES, MEADOW, ROCK, SAND, SHALLOWS, TURF


def coastline(canvas: Canvas, seed: int, roughness: float, *shapes: Shape) -> Field:
    step = 1.6 if canvas.width < 250 else 2.4
    return roughened(inland(Grid.over(canvas.area, step), *shapes), seed, roughness)


def surf(canvas: Canvas, shore: Field, seed: int) -> None:
    canvas.label("surf")
    random = Random(seed)
    for offshore, width, opacity in ((8.5, 0.8, 0.2), (4.5, 1.1, 0.34)):
        runs = [ring[start : start + 5] for ring in shore.rings(-offshore) for start in range(0, len(ring) - 1, 5)]
        canvas.stroke(
            "".join(line(run) for run in runs if random.random() < 0.62), FOAM, width, opacity, round_ends=True
        )
    froth = combined(lambda inside, lace: inside + lace * 1.6, shore, noise(shore.grid, seed, 7, 1))
    canvas.fill(froth.contour(-1.8), FOAM, 0.5)


def shallows(canvas: Canvas, shore: Field, seed: int, reach: float) -> None:
    canvas.label("shallows")
    bed = combined(lambda inside, bank: inside * (1 + bank * 0.3), shore, noise(shore.grid, seed, 30, 2))
    bands(canvas, bed, [-reach * share for share in (0.8, 0.64, 0.5, 0.37, 0.25, 0.14)], SHALLOWS, 0.11)


def land(canvas: Canvas, shore: Field, seed: int, cliff: float, hills: float, cleared: Field | None = None) -> None:
    """Beaches, cliffs, pasture and woods. Where `cleared` is above 0 it is left low and bare, to be built on."""
    random, grid = Random(seed), shore.grid
    surf(canvas, shore, seed)
    edge = combined(lambda inside, cove: inside - max(0.5, 3 + cove * 9), shore, noise(grid, seed + 1, 50, 1))
    if cleared:
        edge = combined(lambda inside, town: min(inside, -town), edge, cleared)
    heights = plateau(edge, seed + 2, cliff, hills)
    soil = combined(lambda inside, slope: min(inside - 3, (1.05 - slope) * 5), edge, steepness(heights))
    growth = noise(grid, seed + 4, 30, 3)

    canvas.label("beach, rock and pasture")
    canvas.fill(shore.contour(), SAND)
    canvas.fill(edge.contour(), ROCK)
    canvas.fill(soil.contour(), TURF)
    bands(canvas, combined(lambda a, b: min(a * 0.4, -b), soil, growth), (0, 0.35), MEADOW, 0.5)
    trees = scatter(canvas.area, 4.6, random, lambda p: soil.at(p) > 1 and growth.at(p) > 0.28)
    woods(canvas, trees, 2.7, LEAVES, DAWN)
    relief(canvas, heights, DAWN)

    def is_under_a_cliff(point: Point) -> bool:
        return -8 < shore.at(point) < 0 and shore.at(point) - edge.at(point) < 2

    boulders(canvas, scatter(canvas.area, 11, random, is_under_a_cliff), 3.6, ROCK, DAWN, random)
