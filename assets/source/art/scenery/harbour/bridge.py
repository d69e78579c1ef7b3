"""The suspension bridge over the narrows. From above, it is mostly its shadow that shows its shape."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box
from art.drawing.paths import closed, line, lines, polygons, rectangle
from art.kit.buildings import Building, build
from art.kit.light import glow, soft_line
from art.scenery.harbour.boats import CARGO
from art.scenery.harbour.colours import DAWN, FOAM, IRON, LAMP, OCHRE, PAVING, STONE, WHITEWASH, sprite

TOWERS = (-104, 104)
TOWER_HEIGHT = 50
HALF_WIDTH = 15
DECK_HEIGHT = 22


def _cable_height(x: float) -> float:
    span = TOWERS[1]
    return 5 + (TOWER_HEIGHT - 5) * ((x / span) ** 2 if abs(x) < span else ((250 - abs(x)) / (250 - span)) ** 2)


def _rigging(canvas: Canvas, base: Point, rise: Point, colour: str, opacity: float) -> None:
    """Cables, hangers and towers, with each unit of height drawn as `rise`: up the screen, or along a shadow."""

    def place(x: float, side: float, height: float) -> Point:
        return Point(base.x + x + rise.x * height, base.y + side * HALF_WIDTH + rise.y * height)

    stations = range(-272, 249, 8)
    for side in (-1, 1):
        hangers = ([place(x, side, 0), place(x, side, _cable_height(x))] for x in stations)
        canvas.stroke(lines(*hangers), colour, 0.6, opacity * 0.6)
        canvas.stroke(line([place(x, side, _cable_height(x)) for x in stations]), colour, 1.8, opacity)
    for x in TOWERS:
        corners = ((-1, 0), (-1, TOWER_HEIGHT), (1, TOWER_HEIGHT), (1, 0))
        canvas.stroke(line([place(x, side, height) for side, height in corners]), colour, 8, opacity)


def sprites() -> Iterator[Canvas]:
    canvas = sprite("bridge", 480, 240)
    random = Random(5)
    canvas.label("shadow and piers")
    fall = DECK_HEIGHT * DAWN.reach + 12
    _rigging(canvas, Point(fall * 0.7, fall), Point(0.9, 0.9), DAWN.shade, 0.36)
    canvas.fill(rectangle(-242, fall - HALF_WIDTH, 484, 2 * HALF_WIDTH), DAWN.shade, DAWN.depth)
    for x in TOWERS:
        soft_line(canvas, rectangle(x - 14, -16, 28, 56, 9), FOAM, 10, 0.5)
    build(canvas, [Building(box(x - 13, -24, 26, 54, 8), 16, STONE, STONE) for x in TOWERS], DAWN)

    canvas.label("deck, traffic and lamps")
    canvas.fill(rectangle(-242, HALF_WIDTH, 484, 5), IRON)
    canvas.stroke(line([Point(x * 5, HALF_WIDTH + 5 * (x % 2)) for x in range(-49, 50)]), OCHRE, 0.7, 0.6)
    canvas.fill(rectangle(-242, -HALF_WIDTH, 484, 2 * HALF_WIDTH), STONE)
    canvas.fill(rectangle(-242, -11, 484, 22), DAWN.on(PAVING, -0.4))
    canvas.fill(polygons(box(x, -0.4, 6, 0.8) for x in range(-240, 240, 12)), WHITEWASH, 0.5)
    cars = [
        box(x + random.uniform(0, 30), y, random.choice((7, 7, 14)), 4.4) for x in range(-240, 240, 52) for y in (-8, 3)
    ]
    build(canvas, [Building(car, 2, random.choice(CARGO), IRON) for car in cars], DAWN)
    for index, x in enumerate(range(-228, 240, 24)):
        glow(canvas, Point(x, 10 * (-1) ** index), 15, LAMP, 0.36)

    canvas.label("towers and cables")
    _rigging(canvas, Point(0, 0), Point(0, -1), OCHRE, 1)
    for x in TOWERS:
        canvas.fill(closed(box(x - 5, HALF_WIDTH - TOWER_HEIGHT, 10, TOWER_HEIGHT + 4)), DAWN.on(OCHRE, -0.7))
        canvas.stroke(line([Point(x + 3 * (-1) ** step, HALF_WIDTH - step * 6) for step in range(9)]), OCHRE, 0.9)
        build(
            canvas,
            [Building(box(x - 6, -TOWER_HEIGHT - HALF_WIDTH - 4, 12, 2 * HALF_WIDTH + 8, 2), 2, OCHRE, OCHRE)],
            DAWN,
        )
    yield canvas
