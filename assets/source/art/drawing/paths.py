"""SVG path data. Paths are strings, so adding two together makes one path of both."""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from art.drawing.geometry import ORIGIN, Outline, Point, Shape, box, distance, outline, polar


def number(value: float) -> str:
    # The first rounding hides last-bit differences between maths libraries, which could otherwise tip a tie.
    text = f"{round(value, 6):.2f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def pair(point: Point) -> str:
    return f"{number(point.x)},{number(point.y)}"


def line(shape: Shape) -> str:
    points = outline(shape)
    data = "M" + pair(points[0])
    for previous, point in zip(points, points[1:]):
        command = "Q" if point.is_control else " " if previous.is_control else "L"
        data += command + pair(point)
    return data


def lines(*shapes: Shape) -> str:
    return "".join(line(shape) for shape in shapes)


def closed(shape: Shape) -> str:
    points = outline(shape)
    return line(points + points[:1] if points[-1].is_control else points) + "Z"


def polygons(shapes: Iterable[Outline]) -> str:
    """Closed and straight-sided, in relative steps of a tenth of a unit: less than half as long as `closed`."""
    data = []
    for shape in shapes:
        tenths = [(round(round(p.x * 10, 5)), round(round(p.y * 10, 5))) for p in shape]
        steps = " ".join(f"{(x - a) / 10:g} {(y - b) / 10:g}" for (a, b), (x, y) in pairwise(tenths))
        data.append(f"M{tenths[0][0] / 10:g} {tenths[0][1] / 10:g}l{steps.replace(' -', '-')}z")
    return "".join(data)


def dots(centres: Outline, radius: float) -> str:
    return "".join(circle(round(radius, 1), Point(round(p.x, 1), round(p.y, 1))) for p in centres)


def rectangle(left: float, top: float, width: float, height: float, chamfer: float = 0) -> str:
    return closed(box(left, top, width, height, chamfer))


def circle(radius: float, centre: Point = ORIGIN) -> str:
    # The diameter must be exactly twice the radius as written, or the two arcs make a lens.
    radius = float(number(radius))
    half = f"a{number(radius)},{number(radius)} 0 1 1 "
    return f"M{pair(Point(centre.x - radius, centre.y))}{half}{number(2 * radius)},0{half}{number(-2 * radius)},0Z"


def arc(radius: float, start: float, end: float, centre: Point = ORIGIN) -> str:
    size = pair(Point(radius, radius))
    is_large = int(end - start > 180)
    return f"M{pair(polar(radius, start, centre))}A{size} 0 {is_large} 1 {pair(polar(radius, end, centre))}"


def ticks(inner: float, outer: float, count: int, centre: Point = ORIGIN) -> str:
    angles = (360 * index / count for index in range(count))
    return "".join(line([polar(inner, angle, centre), polar(outer, angle, centre)]) for angle in angles)


def billow(radius: float, lobes: int, random: Random, centre: Point = ORIGIN) -> str:
    """A cauliflower shape for fire, smoke and cloud. Its lobes reach about a fifth beyond `radius`."""
    angles = [(index + random.uniform(-0.25, 0.25)) * 360 / lobes for index in range(lobes)]
    creases = [polar(radius * random.uniform(0.78, 1), angle, centre) for angle in angles]
    data = "M" + pair(creases[-1])
    for index, crease in enumerate(creases):
        lobe = distance(crease, creases[index - 1]) * 0.56
        data += f"A{pair(Point(lobe, lobe))} 0 0 1 {pair(crease)}"
    return data + "Z"
