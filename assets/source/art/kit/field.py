"""A number at every point of a sprite, such as height, depth or density, and the contours that make it drawable."""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple, overload

from art.drawing.geometry import Bounds, Outline, Point, between, simplified
from art.drawing.paths import polygons

Corner = tuple[int, int]
Crossing = tuple[Corner, Corner]

FAR_BELOW = -1e6


class Grid(NamedTuple):
    """Where a field is sampled: every `step` units from (left, top)."""

    left: float
    top: float
    columns: int
    rows: int
    step: float

    @staticmethod
    def over(area: Bounds, step: float = 2.5) -> "Grid":
        """It overhangs `area`, so that a contour which runs off the image closes out of sight."""
        columns, rows = (math.ceil(side / step) + 5 for side in (area.right - area.left, area.bottom - area.top))
        return Grid(area.left - 2 * step, area.top - 2 * step, columns, rows, step)

    def point(self, column: int, row: int) -> Point:
        return Point(self.left + column * self.step, self.top + row * self.step)

    def sample(self, value: Callable[[Point], float]) -> "Field":
        return Field(self, [[value(self.point(i, j)) for i in range(self.columns)] for j in range(self.rows)])


class Field(NamedTuple):
    grid: Grid
    rows: list[list[float]]

    def at(self, point: Point) -> float:
        left, top, columns, rows, step = self.grid
        i, across = divmod(min(max((point.x - left) / step, 0), columns - 1.001), 1)
        j, down = divmod(min(max((point.y - top) / step, 0), rows - 1.001), 1)
        upper, lower, column = self.rows[int(j)], self.rows[int(j) + 1], int(i)
        before = upper[column] + (lower[column] - upper[column]) * down
        after = upper[column + 1] + (lower[column + 1] - upper[column + 1]) * down
        return before + (after - before) * across

    def contour(self, level: float = 0) -> str:
        """A path round everything above `level`. Holes wind the other way, so it fills as it is."""
        return polygons(self.rings(level))

    def rings(self, level: float = 0) -> list[Outline]:
        """The same as polygons, found by marching squares."""
        border = [FAR_BELOW] * (self.grid.columns + 2)
        values = [border, *([FAR_BELOW, *row, FAR_BELOW] for row in self.rows), border]
        following = dict(_segments([[value > level for value in row] for row in values]))
        rings = []
        while following:
            ring, crossing = [], next(reversed(following))
            while crossing in following:
                (i, j), (k, m) = crossing
                share = (values[j][i] - level) / (values[j][i] - values[m][k])
                ring.append(between(self.grid.point(i - 1, j - 1), self.grid.point(k - 1, m - 1), share))
                crossing = following.pop(crossing)
            rings.append(simplified(ring, self.grid.step * 0.13))
        return [ring for ring in rings if len(ring) > 3]


@overload
def combined(rule: Callable[[float], float], a: Field, /) -> Field:
    ...


@overload
def combined(rule: Callable[[float, float], float], a: Field, b: Field, /) -> Field:
    ...


@overload
def combined(rule: Callable[[float, float, float], float], a: Field, b: Field, c: Field, /) -> Field:
    ...


@overload
def combined(rule: Callable[[float, float, float, float], float], a: Field, b: Field, c: Field, d: Field, /) -> Field:
    ...


def combined(rule: Callable[..., float], *fields: Field) -> Field:
    """`rule` applied at each point to the values of `fields`, which share a grid."""
    return Field(fields[0].grid, [list(map(rule, *rows)) for rows in zip(*(field.rows for field in fields))])


def ramp(value: float, start: float, end: float) -> float:
    """Eases from 0 at `start` to 1 at `end`."""
    share = min(1, max(0, (value - start) / (end - start)))
    return share * share * (3 - 2 * share)


def _segments(inside: list[list[bool]]) -> Iterator[tuple[Crossing, Crossing]]:
    """Where the contour enters and leaves each cell. A crossing is a side of a cell, with its inside corner first."""
    for j, (upper, lower) in enumerate(pairwise(inside)):
        for i, states in enumerate(zip(upper, upper[1:], lower[1:], lower)):
            if 0 < sum(states) < 4:
                corners = ((i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1))
                for first in (k for k in range(4) if states[k] and not states[k - 1]):
                    after = next(k % 4 for k in range(first, first + 4) if not states[k % 4])
                    yield (corners[first], corners[first - 1]), (corners[after - 1], corners[after])
