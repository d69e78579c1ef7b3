"""Open water at dawn: a fixed wash of colour, with waves and glitter to scroll over it."""

from collections.abc import Iterator
from itertools import product
from random import Random

from art.drawing.canvas import Canvas, Stop
from art.drawing.geometry import ORIGIN, Point
from art.drawing.paths import closed, rectangle

TILE = 160
WAVES_OF_EACH_TONE = 22


def _ripple(x: float, y: float, width: float, height: float) -> str:
    middle = x + width / 2
    return closed([Point(x, y), Point(middle, y - height, True), Point(x + width, y), Point(middle, y - 0.2, True)])


def _sea() -> Canvas:
    canvas = Canvas("scenery/sea", 480, 640, corner=ORIGIN)
    field = rectangle(-1, -1, 482, 642)
    depth = [Stop(0, "#8f8288"), Stop(0.2, "#647085"), Stop(0.46, "#3c5b73"), Stop(1, "#23425a")]
    canvas.fill(field, canvas.linear(60, 0, 330, 640, depth))
    sunrise = [Stop(0, "#f7bd8c", 0.56), Stop(0.5, "#e3a688", 0.16), Stop(1, "#d9a08a", 0)]
    canvas.fill(field, canvas.radial(10, 90, 420, sunrise))
    return canvas


def _waves() -> Canvas:
    canvas = Canvas("scenery/sea-waves", TILE, TILE, corner=ORIGIN)
    random = Random(1)
    height = 2.8
    for name, colour, opacity in (
        ("troughs", "#16293f", 0.22),
        ("crests", "#b9d0d6", 0.16),
        ("glints", "#f6d3b8", 0.15),
    ):
        ripples = ""
        for row in range(WAVES_OF_EACH_TONE):
            x, y = random.uniform(0, TILE), (row + random.random()) * TILE / WAVES_OF_EACH_TONE
            width = random.uniform(7, 22)
            # A ripple that leaves the tile comes back in on the other side.
            for left, base in product((x, x - TILE), (y, y + TILE)):
                if left + width > 0 and base - height < TILE:
                    ripples += _ripple(left, base, width, height)
        canvas.label(name)
        canvas.fill(ripples, colour, opacity)
    return canvas


def _glitter() -> Canvas:
    canvas = Canvas("scenery/sea-glitter", 240, 240)
    random = Random(9)
    for opacity in (0.6, 0.36, 0.2):
        ripples = ""
        for _ in range(56):
            x, y = random.triangular(-105, 100), random.triangular(-115, 115)
            ripples += _ripple(x, y, random.uniform(3, 13), 2.6)
        canvas.fill(ripples, "#ffdcb4", opacity)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_sea(), _waves(), _glitter())
