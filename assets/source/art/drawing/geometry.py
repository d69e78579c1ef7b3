"""Outlines, and the short notation that they are written in.

"0,-20 ~4,-15 5,-3" is three points. The tilde marks the control point of a quadratic curve between its neighbours.
Angles are in degrees, clockwise from straight up.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

CURVE_STEPS = 6


class Point(NamedTuple):
    x: float
    y: float
    is_control: bool = False


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


Outline = list[Point]
Shape = str | Sequence[Point]

ORIGIN = Point(0, 0)


def outline(shape: Shape) -> Outline:
    if not isinstance(shape, str):
        return list(shape)
    points = []
    for word in shape.split():
        x, y = word.removeprefix("~").split(",")
        points.append(Point(float(x), float(y), word.startswith("~")))
    return points


def polar(radius: float, angle: float, centre: Point = ORIGIN) -> Point:
    radians = math.radians(angle)
    return Point(centre.x + radius * math.sin(radians), centre.y - radius * math.cos(radians))


def distance(a: Point, b: Point) -> float:
    return math.hypot(a.x - b.x, a.y - b.y)


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return Point(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share)


def moved(shape: Shape, dx: float, dy: float) -> Outline:
    return [Point(p.x + dx, p.y + dy, p.is_control) for p in outline(shape)]


def scaled(shape: Shape, across: float, down: float) -> Outline:
    return [Point(p.x * across, p.y * down, p.is_control) for p in outline(shape)]


def turned(shape: Shape, angle: float) -> Outline:
    sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    return [Point(p.x * cosine - p.y * sine, p.x * sine + p.y * cosine, p.is_control) for p in outline(shape)]


def symmetric(right_half: Shape) -> Outline:
    """The whole outline, given the half that runs from the axis to the axis."""
    half = outline(right_half)
    return half + [p for p in reversed(scaled(half, -1, 1)) if p.x != 0 or p.is_control]


def flattened(points: Outline) -> Outline:
    """A closed outline as a polygon, with no point repeated."""
    polygon = []
    for index, point in enumerate(points):
        if not point.is_control:
            polygon.append(point)
            continue
        start, end = points[index - 1], points[(index + 1) % len(points)]
        for step in range(1, CURVE_STEPS):
            share = step / CURVE_STEPS
            polygon.append(between(between(start, point, share), between(point, end, share), share))
    return [point for index, point in enumerate(polygon) if distance(point, polygon[index - 1]) > 0.01]


def simplified(polygon: Outline, tolerance: float) -> Outline:
    """Without the corners that stray less than `tolerance` from a straight line."""
    kept, start = polygon[:1], 0
    for end in range(2, len(polygon)):
        (x, y, _), dx, dy = polygon[start], polygon[end].x - polygon[start].x, polygon[end].y - polygon[start].y
        limit = tolerance * math.sqrt(dx * dx + dy * dy)
        if any(abs((p.x - x) * dy - (p.y - y) * dx) > limit for p in polygon[start + 1 : end]):
            start = end - 1
            kept.append(polygon[start])
    return kept + polygon[-1:]


def bounds(points: Outline) -> Bounds:
    polygon = flattened(points)
    xs, ys = [p.x for p in polygon], [p.y for p in polygon]
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def box(left: float, top: float, width: float, height: float, chamfer: float = 0) -> Outline:
    right, bottom = left + width, top + height
    if not chamfer:
        return [Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)]
    return [
        Point(left + chamfer, top),
        Point(right - chamfer, top),
        Point(right, top + chamfer),
        Point(right, bottom - chamfer),
        Point(right - chamfer, bottom),
        Point(left + chamfer, bottom),
        Point(left, bottom - chamfer),
        Point(left, top + chamfer),
    ]


def radial(radii: Sequence[float], centre: Point = ORIGIN) -> Outline:
    """A polygon with one corner at each of `radii`, at even angles. Alternating radii make a star."""
    return [polar(radius, 360 * index / len(radii), centre) for index, radius in enumerate(radii)]


def smoothed(polygon: Outline) -> Outline:
    """A closed curve through the middle of each side of `polygon`."""
    curve = []
    for index, corner in enumerate(polygon):
        curve += [between(polygon[index - 1], corner), Point(corner.x, corner.y, True)]
    return curve
