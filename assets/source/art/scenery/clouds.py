"""Clouds at dawn. With no blur to use, each billow has a crisp lit edge and a shaded side that fades away."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from art.drawing.canvas import Canvas, Stop, fade
from art.drawing.geometry import Point
from art.drawing.paths import billow, circle

# Billows are drawn at this radius and scaled down, so that they can share one gradient with whole coordinates.
UNIT = 100


class Layer(NamedTuple):
    """The share of a cloud's billows, width and height that one layer has, and its colours from lit to shaded."""

    billows: float
    width: float
    height: float
    colours: tuple[str, str, str]


LAYERS = (
    Layer(1, 1, 1, ("#c4b6ba", "#a3a2b5", "#8a92aa")),
    Layer(0.67, 0.74, 0.6, ("#e2ccbf", "#bfb2b8", "#a5a2b6")),
    Layer(0.34, 0.5, 0.3, ("#f3dfca", "#dac6bf", "#c5b4b8")),
)


def _cloud(name: str, width: int, height: int, seed: int, billows: int) -> Canvas:
    canvas = Canvas(f"scenery/{name}", width, height)
    random = Random(seed)
    canvas.label("mist")
    mist = canvas.radial(0, 0, UNIT, fade("#a5a3b8", (0, 0.7), (0.5, 0.4), (1, 0)))
    for along in (-0.55, -0.2, 0.2, 0.55):
        with canvas.placed(along * width / 2, height * 0.04, scale=height * 0.44 * (1 - 0.3 * abs(along)) / UNIT):
            canvas.fill(circle(UNIT), mist)
    for level, layer in enumerate(LAYERS):
        canvas.label(f"layer {level + 1}")
        lit, mid, shaded = layer.colours
        paint = canvas.linear(-60, -80, 45, 70, [Stop(0, lit), Stop(0.42, mid, 0.95), Stop(1, shaded, 0)])
        count = round(billows * layer.billows)
        placed = []
        for index in range(count):
            along = 2 * (index + random.random()) / count - 1
            radius = height * (0.09 + 0.16 * (1 - abs(along)) * random.uniform(0.45, 1.1)) * (1 - level * 0.1)
            room = (height * 0.44 - radius * 1.2) * (1 - 0.7 * along * along) * layer.height
            x = along * (width / 2 - height * 0.14) * layer.width - level * 3
            placed.append((Point(x, (-1) ** index * random.uniform(0.3, 1) * room - level * 2), radius))
        # Those further from the light go on top, so that each lit edge shows against its neighbour's shade.
        for centre, radius in sorted(placed, key=lambda entry: entry[0].x / 2 + entry[0].y):
            with canvas.placed(centre.x, centre.y, scale=radius / UNIT):
                canvas.fill(billow(UNIT, 8 + int(random.random() * 4), random), paint)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield _cloud("cloud-bank", 280, 150, seed=2, billows=21)
    yield _cloud("cloud-small", 150, 84, seed=6, billows=12)
