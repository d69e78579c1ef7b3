"""The patterns and devices that several backdrops share."""

import math
from collections.abc import Iterable
from itertools import pairwise

from art.backdrops.engraving import HEIGHT, LEFT, TOP, WIDTH, Facets, Ink
from art.drawing.geometry import (
    ORIGIN,
    Outline,
    Point,
    Shape,
    between,
    box,
    flattened,
    moved,
    outline,
    polar,
    radial,
    scaled,
    smoothed,
    symmetric,
    turned,
)
from art.drawing.paths import circle, closed, lines, polygons, rectangle, ticks


def traces(routes: Iterable[Outline]) -> str:
    """Open polylines, written as briefly as `polygons`."""
    return polygons(routes).replace("z", "")


def rings(*radii: float, centre: Point = ORIGIN) -> str:
    return "".join(circle(radius, centre) for radius in radii)


def around(shape: Shape, count: int, start: float = 0) -> list[Outline]:
    return [turned(shape, start + 360 * index / count) for index in range(count)]


def both_sides(*shapes: Shape) -> list[Outline]:
    return [scaled(shape, side, 1) for shape in shapes for side in (1, -1)]


def guilloche(inner: float, outer: float, lobes: int, strands: int) -> str:
    """A banknote's braid: waves that run round between two radii, each a little behind the last."""
    # A curve reaches only halfway to its control point.
    middle, swing = (inner + outer) / 2 / math.cos(math.pi / lobes / 2) ** 2, outer - inner
    wave = smoothed(radial([middle + swing, middle - swing] * lobes))
    return "".join(closed(turned(wave, 360 / lobes * strand / strands)) for strand in range(strands))


def sunburst(count: int, share: float, centre: Point = ORIGIN) -> str:
    """Wedges out to the edge of the field, which cover `share` of it."""
    half = 180 / count * share
    return polygons(
        moved(ray, centre.x, centre.y) for ray in around([ORIGIN, polar(600, -half), polar(600, half)], count)
    )


def star(count: int, length: float, shoulder: float, width: float, start: float = 0) -> Facets:
    """Ridged points, which are widest at `shoulder` from the centre."""
    half = [ORIGIN, Point(-width / 2, -shoulder), Point(0, -length)]
    return Facets(around(half, count, start), around(scaled(half, -1, 1), count, start))


def swelling(route: Outline, width: float) -> Outline:
    """An engraver's stroke along a polyline: pointed at both ends, and `width` across the middle."""
    left, right = [], []
    for index in range(1, len(route) - 1):
        before, after = route[index - 1], route[index + 1]
        heading = math.degrees(math.atan2(after.x - before.x, before.y - after.y))
        half = width / 2 * math.sin(math.pi * index / (len(route) - 1))
        left.append(polar(half, heading - 90, route[index]))
        right.append(polar(half, heading + 90, route[index]))
    return [route[0], *left, route[-1], *reversed(right)]


def hatching(shape: Shape, spacing: float, angle: float = 0) -> str:
    """Parallel lines inside `shape`, turned `angle` from level."""
    polygon = turned(flattened(outline(shape)), -angle)
    sides = list(pairwise(polygon + polygon[:1]))
    strokes = []
    for row in range(math.ceil(min(p.y for p in polygon) / spacing), math.ceil(max(p.y for p in polygon) / spacing)):
        y = row * spacing + 0.01
        crossings = sorted(between(a, b, (y - a.y) / (b.y - a.y)) for a, b in sides if (a.y < y) != (b.y < y))
        strokes += [turned(crossings[index : index + 2], angle) for index in range(0, len(crossings), 2)]
    return traces(strokes)


def dial(ink: Ink, inner: float, outer: float, divisions: int) -> None:
    """A graduated ring."""
    ink.solid(rings(inner, outer), 0.24, 1.5, has_holes=True)
    middle = (inner + outer) / 2
    ink.line(rings(middle) + ticks(inner, middle, divisions) + ticks(middle, outer, divisions // 5), 0.9, 0.9)


def border(ink: Ink) -> None:
    """A double rule round the field, with a lozenge in each corner."""
    ink.line(rectangle(LEFT + 9, TOP + 9, WIDTH - 18, HEIGHT - 18, 26), 2)
    ink.line(rectangle(LEFT + 15, TOP + 15, WIDTH - 30, HEIGHT - 30, 24), 0.8)
    corners = box(LEFT + 13, TOP + 13, WIDTH - 26, HEIGHT - 26)
    ink.wash(polygons(radial([9, 6.4] * 4, corner) for corner in corners), 0.9)


def crown(ink: Ink) -> None:
    """The Armada's crown, about 210 wide and 190 tall."""
    ink.solid(closed(symmetric("0,-46 ~80,-62 76,36 0,36")), 0.16)
    ink.line(hatching(symmetric("0,-46 ~80,-62 76,36 0,36"), 4, 50), 0.8, 0.6)
    arch = "5,-68 ~50,-92 86,-70 ~122,-42 80,34 70,30 ~106,-38 78,-58 ~48,-76 5,-54"
    rib = "4,-60 ~62,-62 45,26 35,26 ~50,-48 4,-50"
    ink.raised("".join(map(closed, both_sides(rib, arch))), 0.66)
    ink.solid(closed(symmetric("0,-68 7,-68 7,24 0,24")), 0.75)
    cross = [moved(arm, 0, -92) for arm in around("-2,0 -9,-19 0,-16 9,-19 2,0", 4)]
    ink.solid(polygons(cross) + closed(moved(radial([11] * 4), 0, -66)), 0.9)
    points = "0,-30 13,-9 6,4 ~18,28 36,10 31,-2 45,-20 55,2 48,13 ~60,32 75,15 74,2 95,-12 82,46 ~40,36 0,36"
    ink.raised(closed(symmetric(points)), 0.85)
    ink.raised(closed(symmetric("0,32 ~46,32 85,42 ~90,56 81,70 ~44,60 0,60")), 0.6)
    ink.cut(lines("-83,47 ~0,27 83,47", "-81,65 ~0,45 81,65", "0,-20 0,20", *both_sides("44,-10 42,22")), 1.2)
    gems = (moved(scaled(radial([1] * 4), 10, 5.5), x, 46 + x * x / 690) for x in range(-66, 67, 22))
    ink.solid(polygons(gems), 0.1, 0.8)
