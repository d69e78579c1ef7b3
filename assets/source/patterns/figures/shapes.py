"""Outlines to be drawn in bullets. Lengths are in field units, y runs down, and angles run clockwise from up."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

Point = tuple[float, float]
ORIGIN: Point = (0, 0)


def polar(angle: float, radius: float, centre: Point = ORIGIN) -> Point:
    return (centre[0] + radius * math.sin(math.radians(angle)), centre[1] - radius * math.cos(math.radians(angle)))


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


@dataclass(frozen=True)
class Stroke:
    """A piece of a spiral round `centre`, which is what one `repeat` of `sequence` shots can draw.

    With no `sweep` it is a line, with no `growth` an arc, and with neither a dot. Its last point is left out.
    """

    bullet: str
    centre: Point
    angle: float = 0
    sweep: float = 0
    radius: float = 0
    growth: float = 0

    def at(self, share: float) -> Point:
        return polar(self.angle + self.sweep * share, self.radius + self.growth * share, self.centre)

    def length(self) -> float:
        return math.hypot(self.growth, math.radians(self.sweep) * (self.radius + self.growth / 2))


Shape = list[Stroke]


def points(text: str) -> list[Point]:
    """Reads `0,-20 5,-3`."""
    pairs = (word.split(",") for word in text.split())
    return [(float(x), float(y)) for x, y in pairs]


def dots(bullet: str, text: str = "0,0") -> Shape:
    return [Stroke(bullet, ORIGIN, bearing(ORIGIN, point), 0, math.hypot(*point)) for point in points(text)]


def _edges(bullet: str, corners: Sequence[Point]) -> Shape:
    return [Stroke(bullet, a, bearing(a, b), 0, 0, math.dist(a, b)) for a, b in zip(corners, corners[1:])]


def lines(bullet: str, *texts: str) -> Shape:
    """Open lines, each through its points."""
    shape: Shape = []
    for text in texts:
        shape += _edges(bullet, points(text)) + dots(bullet, text.split()[-1])
    return shape


def outline(bullet: str, text: str) -> Shape:
    return _edges(bullet, points(text) + points(text)[:1])


def symmetric(bullet: str, right_half: str) -> Shape:
    """A closed outline, from its points down the right side."""
    right = points(right_half)
    corners = right + [(-x, y) for x, y in reversed(right) if x != 0]
    return _edges(bullet, corners + corners[:1])


def star(bullet: str, tips: int, outer: float, inner: float) -> Shape:
    corners = [polar(180 * i / tips, inner if i % 2 else outer) for i in range(2 * tips + 1)]
    return _edges(bullet, corners)


def polygon(bullet: str, sides: int, radius: float) -> Shape:
    return _edges(bullet, [polar(360 * i / sides, radius) for i in range(sides + 1)])


def arc(bullet: str, radius: float, start: float = 0, end: float = 360, centre: Point = ORIGIN) -> Shape:
    return [Stroke(bullet, centre, start, end - start, radius)]


def circle(bullet: str, radius: float, centre: Point = ORIGIN) -> Shape:
    return arc(bullet, radius, centre=centre)


def spiral(bullet: str, start: float, end: float, inner: float, outer: float, centre: Point = ORIGIN) -> Shape:
    return [Stroke(bullet, centre, start, end - start, inner, outer - inner)]


def ray(bullet: str, inner: float, outer: float, angle: float = 0) -> Shape:
    return spiral(bullet, angle, angle, inner, outer)


def curve(bullet: str, text: str, *bends: float) -> Shape:
    """Arcs from point to point, each turning clockwise by that many degrees, or straight for 0."""
    shape: Shape = []
    corners = points(text)
    for a, b, bend in zip(corners, corners[1:], bends):
        if bend == 0:
            shape += _edges(bullet, [a, b])
            continue
        radius = math.dist(a, b) / 2 / abs(math.sin(math.radians(bend / 2)))
        centre = polar(bearing(a, b) - bend / 2 + math.copysign(90, bend), radius, a)
        shape.append(Stroke(bullet, centre, bearing(centre, a), bend, radius))
    return shape


def moved(shape: Shape, x: float, y: float) -> Shape:
    return [replace(stroke, centre=(stroke.centre[0] + x, stroke.centre[1] + y)) for stroke in shape]


def scaled(shape: Shape, size: float) -> Shape:
    return [
        replace(s, centre=(s.centre[0] * size, s.centre[1] * size), radius=s.radius * size, growth=s.growth * size)
        for s in shape
    ]


def turned(shape: Shape, angle: float) -> Shape:
    return [
        replace(s, centre=polar(bearing(ORIGIN, s.centre) + angle, math.hypot(*s.centre)), angle=s.angle + angle)
        for s in shape
    ]


def both_sides(shape: Shape) -> Shape:
    return shape + [replace(s, centre=(-s.centre[0], s.centre[1]), angle=-s.angle, sweep=-s.sweep) for s in shape]


def around(count: int, shape: Shape) -> Shape:
    return [stroke for i in range(count) for stroke in turned(shape, 360 * i / count)]
