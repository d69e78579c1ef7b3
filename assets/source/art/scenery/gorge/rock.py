"""Canyon walls, as a stair of rock beds. `edge` is always a field of distance in from the foot of the wall."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from art.drawing.canvas import Canvas
from art.drawing.geometry import Bounds, Point, moved, simplified
from art.drawing.palette import mix
from art.drawing.paths import polygons
from art.kit.field import Field, Grid, combined, ramp
from art.kit.scatter import boulders, scatter, woods
from art.kit.sources import noise
from art.kit.terrain import bands, relief
from art.scenery.gorge.colours import PUDDLE, SCRUB, STORMLIGHT, UPPER_BEDS

LEDGE = 8
RISER = 7
RIM = LEDGE * (len(UPPER_BEDS) - 1)


class Grain(NamedTuple):
    """Noise that shapes the rock: buttresses and the gullies between them, and how each bed wanders from the next."""

    buttresses: Field
    wander: Field


def grain(grid: Grid, seed: int) -> Grain:
    ribs = combined(lambda value: 0.4 - 1.7 * abs(value), noise(grid, seed, 58, 3, stretch=1.7))
    return Grain(ribs, noise(grid, seed + 1, 44, 3))


def repeating_grain(grid: Grid, seed: int, period: int) -> Grain:
    """The same again every `period` units down, for walls that tile."""

    def looped(source: Field) -> Field:
        def value(point: Point) -> float:
            y = point.y % period
            share = ramp(y, 0, period / 4)
            return source.at(Point(point.x, y)) * share + source.at(Point(point.x, y + period)) * (1 - share)

        return grid.sample(value)

    return Grain(*map(looped, grain(Grid.over(Bounds(0, 0, 480, period * 1.25), grid.step), seed)))


def weathered(edge: Field, rock: Grain, depth: float) -> Field:
    return combined(lambda inside, rib: inside + rib * depth, edge, rock.buttresses)


def beds(canvas: Canvas, edge: Field, rock: Grain, colours: Sequence[str]) -> Field:
    """Paints each bed on the one below, with the face that looks down the screen, and returns their heights."""
    canvas.label("beds")
    heights = combined(lambda _: 0.0, edge)
    for index, colour in enumerate(colours):
        level, stray = index * LEDGE, (4.5, -3.0, 1.0)[index % 3]
        bed = combined(lambda inside, wander: inside + wander * stray - level, edge, rock.wander)
        rings = [simplified(ring, 0.8) for ring in bed.rings()]
        canvas.fill(polygons(moved(ring, 0.6, 3.6) for ring in rings), mix(colour, STORMLIGHT.shade, 0.5))
        canvas.fill(polygons(rings), colour)
        if index % 2:
            canvas.stroke(polygons(rings), mix(colour, STORMLIGHT.sun, 0.05 + index * 0.03), 0.8)
        heights = combined(lambda below, inside: below + RISER * ramp(inside, -4, 3), heights, bed)
    return heights


def tableland(canvas: Canvas, edge: Field, rock: Grain, seed: int) -> None:
    """What lies on top of the wall: bare slabs, standing water, scrub and fallen rock."""
    random = Random(seed)
    canvas.label("slabs and puddles")
    bands(canvas, combined(lambda e, w: min((e - RIM - 3) / 9, w), edge, rock.wander), (-0.2, 0.35), "#2c2622", 0.24)
    canvas.fill(combined(lambda e, w: min((e - RIM - 9) / 9, w - 0.78), edge, rock.wander).contour(), PUDDLE, 0.8)
    inner = canvas.area._replace(top=canvas.area.top + 6, bottom=canvas.area.bottom - 12)
    bushes = scatter(inner, 11, random, lambda p: edge.at(p) > RIM - 12 and rock.wander.at(p) < -0.5)
    woods(canvas, bushes, 3.6, SCRUB, STORMLIGHT)
    rocks = scatter(inner, 48, random, lambda p: edge.at(p) > RIM - 20)
    boulders(canvas, rocks, 4.6, UPPER_BEDS[-1], STORMLIGHT, random)


def light(canvas: Canvas, heights: Field) -> None:
    """Sun and shadow fall on whole buttresses, so they are found on a coarser grid, with gentler slopes."""
    grid = heights.grid
    coarse = grid._replace(columns=grid.columns * 2 // 3 + 1, rows=grid.rows * 2 // 3 + 1, step=grid.step * 1.5)
    relief(canvas, coarse.sample(lambda p: heights.at(p) / 2), STORMLIGHT._replace(reach=2 * STORMLIGHT.reach))
