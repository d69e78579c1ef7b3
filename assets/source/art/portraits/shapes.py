"""Rounded outlines, brush strokes, and the clipping that SDL2_image cannot do for itself."""

import math
from collections import defaultdict
from itertools import pairwise

from art.drawing.geometry import Outline, Point, Shape, between, distance, flattened, moved, outline, polar, scaled

# Keeps a window's corners and sides from falling exactly on those of the shape behind it.
NUDGE = Point(0.00137, 0.00291)


def curve(shape: Shape) -> Outline:
    """Lets control points follow one another: the curve passes midway between them."""
    points = outline(shape)
    whole = []
    for previous, point in zip(points[-1:] + points, points):
        if previous.is_control and point.is_control:
            whole.append(between(previous, point))
        whole.append(point)
    return whole[-1:] + whole[:-1] if whole[0].is_control else whole


def polygon(shape: Shape) -> Outline:
    return flattened(curve(shape))


def oval(x: float, y: float, across: float, down: float | None = None) -> Outline:
    """An ellipse with those two radii, or a circle."""
    corners = [polar(1 / math.cos(math.pi / 8), angle)._replace(is_control=True) for angle in range(0, 360, 45)]
    return moved(scaled(corners, across, across if down is None else down), x, y)


def tapered(shape: Shape, width: float, start: float, end: float) -> Outline:
    """The edge of a brush stroke along `shape`, whose ends are those shares of its `width`."""
    spine = polygon(shape)
    if len(spine) == 2:
        spine.insert(1, between(spine[0], spine[1]))
    left, right = [], []
    length, travelled = sum(distance(a, b) for a, b in pairwise(spine)), 0.0
    for before, point, after in zip(spine[:1] + spine, spine, spine[1:] + spine[-1:]):
        travelled += distance(before, point)
        share = travelled / length
        least = start + (end - start) * share
        reach = width / 2 * (least + (1 - least) * math.sin(math.pi * share)) / distance(before, after)
        dx, dy = (after.y - before.y) * reach, (before.x - after.x) * reach
        left.append(Point(point.x + dx, point.y + dy))
        right.append(Point(point.x - dx, point.y - dy))
    return left + right[::-1]


def _sides(corners: Outline) -> list[tuple[Point, Point]]:
    return list(pairwise(corners + corners[:1]))


def _contains(corners: Outline, point: Point) -> bool:
    level = (side for side in _sides(corners) if (side[0].y > point.y) != (side[1].y > point.y))
    return sum(point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y) for a, b in level) % 2 == 1


def _crossing(a: Point, b: Point, c: Point, d: Point) -> Point | None:
    cross = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x)
    if abs(cross) < 1e-12:
        return None
    first = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / cross
    second = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / cross
    return between(a, b, first) if 0 < first < 1 and 0 < second < 1 else None


def _loops(links: dict[Point, list[Point]]) -> list[Outline]:
    loops = []
    for point in links:
        loop = []
        while links[point]:
            loop.append(point)
            following = links[point].pop()
            links[following].remove(point)
            point = following
        if len(loop) > 2:
            loops.append(loop)
    return loops


def overlap(shape: Shape, window: Shape) -> list[Outline]:
    """The polygons that lie inside both."""
    first, second = polygon(shape), moved(polygon(window), NUDGE.x, NUDGE.y)
    first_sides, second_sides = _sides(first), _sides(second)
    cuts: dict[tuple[Point, Point], list[Point]] = defaultdict(list)
    for side in first_sides:
        for other_side in second_sides:
            if crossing := _crossing(*side, *other_side):
                cuts[side].append(crossing)
                cuts[other_side].append(crossing)
    links: dict[Point, list[Point]] = defaultdict(list)
    for sides, other in ((first_sides, second), (second_sides, first)):
        is_inside = _contains(other, sides[0][0])
        for start, end in sides:
            stops = sorted(cuts[start, end], key=lambda cut: distance(start, cut))
            for index, (a, b) in enumerate(pairwise([start, *stops, end])):
                is_inside ^= index > 0
                if is_inside:
                    links[a].append(b)
                    links[b].append(a)
    return _loops(links)
