"""A cargo quay that runs off the left of its image, to sit against that edge of the field."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import ORIGIN, Point, symmetric
from art.drawing.palette import mix
from art.drawing.paths import circle, closed, line, lines, rectangle
from art.scenery import props
from art.scenery.props import FOAM, PALE_STONE, PAVING, RUST, SHADOW, SHALLOWS, WHITEWASH, Roof

SHORE = "-30,28 76,28 104,56 104,112 196,112 202,118 202,136 196,142 104,142 104,304 76,332 -30,332"
CARGO = ("#94665c", "#5f7d80", "#a89468", "#66748c", "#8a8f86")
CRANE = "#b9a06a"
IRON = "#4d5559"


def _quay(canvas: Canvas, random: Random) -> None:
    canvas.label("shallows")
    for width, opacity in ((50, 0.09), (30, 0.13)):
        canvas.stroke(line(SHORE), SHALLOWS, width, opacity)
    canvas.stroke(line(SHORE), FOAM, 7, 0.22)
    canvas.label("rubble at each end")
    for y in (25, 336):
        for x in range(0, 78, 6):
            props.rock(canvas, Point(x, y + random.uniform(-2, 2)), random.uniform(3.4, 5.4), random, awash=False)
    canvas.label("quay, road and railway")
    props.cast_shadow(canvas, closed(SHORE), 3.4)
    canvas.fill(closed(SHORE), PAVING)
    canvas.stroke(lines(*([Point(0, y), Point(102, y)] for y in range(60, 304, 20))), SHADOW, 0.5, 0.14)
    canvas.stroke(line(SHORE), PALE_STONE, 2.6)
    canvas.stroke(lines("58,30 58,330", "0,127 198,127", "0,250 58,250"), "#686d6c", 9)
    canvas.fill("".join(rectangle(88, y, 8, 1) for y in range(60, 302, 4)), IRON, 0.4)
    canvas.stroke(lines("89.6,58 89.6,302", "94.4,58 94.4,302"), IRON, 0.8)
    canvas.fill("".join(circle(1.1, Point(101, y)) for y in range(152, 302, 16)), IRON)


def _warehouse(canvas: Canvas, y: float, depth: float, roof: Roof) -> None:
    props.house(canvas, 22, y, 54, depth, roof)
    canvas.fill("".join(rectangle(x, y - depth / 2, 0.6, depth) for x in range(1, 48, 4)), SHADOW, 0.16)
    canvas.fill("".join(rectangle(x, y - depth * 0.34, 6, depth * 0.2) for x in (6, 20, 34)), "#b7c4c4", 0.7)


def _tank(canvas: Canvas, centre: Point, radius: float) -> None:
    props.cast_shadow(canvas, circle(radius, centre), 4)
    shading = canvas.linear(
        centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius, blend(WHITEWASH, IRON)
    )
    canvas.fill(circle(radius, centre), shading)
    canvas.stroke(circle(radius - 2, centre) + circle(1.6, centre), IRON, 0.7, 0.6)


def _crates(canvas: Canvas, left: float, top: float, columns: int, rows: int, random: Random) -> None:
    for row in range(rows):
        for column in range(columns):
            if random.random() < 0.16:
                continue
            x, y, colour = left + column * 5.6, top + row * 11, random.choice(CARGO)
            props.cast_shadow(canvas, rectangle(x, y, 4.8, 10), 1.4)
            canvas.fill(rectangle(x, y, 4.8, 10), colour)
            canvas.fill(rectangle(x, y, 1.2, 10), mix(colour, WHITEWASH, 0.4))


def _freighter(canvas: Canvas, x: float, y: float, heading: float, scale: float, random: Random) -> None:
    hull = closed(symmetric("0,-62 ~13,-50 13,-30 13,48 ~12,60 0,60"))
    with canvas.placed(x + 3, y + 3.6, angle=heading, scale=scale):
        canvas.fill(hull, SHADOW, 0.45)
    with canvas.placed(x, y, angle=heading, scale=scale):
        canvas.fill(hull, "#6f6a66")
        canvas.stroke(hull, PALE_STONE, 1.4)
        canvas.fill(rectangle(-9.6, -39, 19.2, 68), IRON)
        _crates(canvas, -8, -37.5, 3, 6, random)
        canvas.fill(circle(2.2, Point(0, -48)), PALE_STONE)
        canvas.fill(rectangle(-11, 33, 22, 7, 1) + rectangle(-7.5, 39, 15, 14, 1), WHITEWASH)
        canvas.fill(rectangle(-9, 34.4, 18, 1.6), IRON)
        canvas.fill(circle(3.8, Point(0, 46)), RUST)
        canvas.fill(circle(2.2, Point(0, 46)), IRON)


def _crane(canvas: Canvas, x: float, y: float, heading: float) -> None:
    lattice = [Point((2.6 - step * 0.14) * (-1) ** step, -4 - step * 4) for step in range(12)]
    jib = line("-2.8,0 -1,-49 1,-49 2.8,0") + line(lattice)
    canvas.fill(rectangle(x - 7, y - 7, 14, 14, 2), IRON)
    with canvas.placed(x + 6, y + 8, angle=heading):
        canvas.stroke(jib, SHADOW, 1.4, 0.35)
        canvas.fill(rectangle(-4.5, -4, 9, 16), SHADOW, 0.35)
    with canvas.placed(x, y, angle=heading):
        canvas.stroke(jib, CRANE, 1.1)
        canvas.fill(rectangle(-4.5, -5, 9, 12, 1), CRANE)
        canvas.fill(rectangle(0, -5, 4.5, 12), IRON, 0.25)
        canvas.fill(rectangle(-3.5, 7, 7, 5), "#5d6068")


def sprites() -> Iterator[Canvas]:
    canvas = props.ground("docks", 240, 360, ORIGIN)
    random = Random(12)
    _quay(canvas, random)
    canvas.label("warehouses, tanks and cargo")
    for y, roof in ((52, props.TIN), (79, props.TIN), (106, props.OLD_TILE), (152, props.TILE), (226, props.TIN)):
        _warehouse(canvas, y, 22, roof)
    for x, y, radius in ((12, 274, 12), (38, 272, 10), (14, 306, 13), (40, 302, 9)):
        _tank(canvas, Point(x, y), radius)
    for left, top, columns, rows in ((3, 174, 8, 3), (67, 60, 3, 5), (67, 146, 3, 4), (67, 236, 3, 6)):
        _crates(canvas, left, top, columns, rows, random)
    props.house(canvas, 74, 212, 14, 20, props.THATCH)
    canvas.label("shipping")
    _freighter(canvas, 121, 228, 0, 1, random)
    _freighter(canvas, 162, 97, 90, 0.8, random)
    props.pier(canvas, 184, 143, 6, 52)
    for x, y, length, heading in ((176, 170, 28, 180), (198, 164, 22, 180), (198, 188, 16, 0), (168, 268, 24, 25)):
        props.boat(canvas, x, y, length, heading)
    canvas.label("cranes")
    for x, y, heading in ((92, 192, 74), (92, 256, 112), (150, 130, 22)):
        _crane(canvas, x, y, heading)
    yield canvas
