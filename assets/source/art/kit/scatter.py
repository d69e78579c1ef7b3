"""Seeded places for many small things, and two things to put there."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Bounds, Outline, Point, between, distance, moved, radial, scaled
from art.drawing.paths import dots, polygons
from art.kit.light import Light, swept


def scatter(area: Bounds, spacing: float, random: Random, where: Callable[[Point], bool] = lambda _: True) -> Outline:
    """Points about `spacing` apart, top to bottom, with neither clumps nor visible rows."""
    rows, columns = round((area.bottom - area.top) / spacing), round((area.right - area.left) / spacing)
    points = (
        Point(area.left + (i + random.random()) * spacing, area.top + (j + random.random()) * spacing)
        for j, i in product(range(rows), range(columns))
    )
    return [point for point in points if where(point)]


def along(route: Outline, spacing: float) -> Iterator[tuple[Point, float]]:
    """Points `spacing` apart on a polyline, each with the heading there: for sleepers, lamps or a street of houses."""
    ahead = spacing / 2
    for start, end in pairwise(route):
        length = distance(start, end)
        while ahead < length:
            yield between(start, end, ahead / length), math.degrees(math.atan2(end.x - start.x, start.y - end.y))
            ahead += spacing
        ahead -= length


def wrapped(canvas: Canvas, shapes: Sequence[Outline]) -> list[Outline]:
    """Adds copies of whatever leaves the canvas, coming back in on the other side, so that it tiles."""
    left, top, right, bottom = canvas.area
    shifts = list(product((-canvas.width, 0, canvas.width), (-canvas.height, 0, canvas.height)))
    copies = (moved(shape, dx, dy) for shape in shapes for dx, dy in shifts)
    return [copy for copy in copies if any(left - 4 < p.x < right + 4 and top - 4 < p.y < bottom + 4 for p in copy)]


def woods(canvas: Canvas, trees: Outline, radius: float, colour: str, light: Light) -> None:
    """Round crowns, all in a few paths."""
    canvas.label("woods")
    fall = radius * light.reach * 0.8
    canvas.fill(dots(moved(trees, fall, fall), radius * 1.1), light.shade, light.depth)
    canvas.fill(dots(trees, radius), light.on(colour, -0.4))
    canvas.fill(dots(moved(trees, -radius * 0.22, -radius * 0.22), radius * 0.72), colour)
    canvas.fill(dots(moved(trees, -radius * 0.42, -radius * 0.42), radius * 0.4), light.on(colour, 0.7))


def boulders(canvas: Canvas, places: Outline, radius: float, colour: str, light: Light, random: Random) -> None:
    """Faceted rocks, of up to `radius`."""
    canvas.label("boulders")
    sizes = [radius * random.uniform(0.45, 1) for _ in places]
    rocks = [(radial([size * random.uniform(0.7, 1.1) for _ in range(6)]), size) for size in sizes]
    shadows = (swept(moved(rock, p.x, p.y), *[size * light.reach * 0.7] * 2) for (rock, size), p in zip(rocks, places))
    canvas.fill("".join(map(polygons, shadows)), light.shade, light.depth)
    for share, shift, facing in ((1, 0, -0.7), (0.74, 0.2, 0), (0.42, 0.38, 1)):
        faces = [
            moved(scaled(rock, share, share), p.x - size * shift, p.y - size * shift)
            for (rock, size), p in zip(rocks, places)
        ]
        canvas.fill(polygons(faces), light.on(colour, facing))
