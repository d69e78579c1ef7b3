"""The sea and the clouds behind the title, which are seen larger and brighter than any in play."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from art.drawing.canvas import Canvas, Stop, blend, fade
from art.drawing.geometry import ORIGIN, Point
from art.drawing.paths import billow, circle, rectangle

# Billows are drawn at this radius and scaled down, so that they can share one gradient with whole coordinates.
UNIT = 100


class Layer(NamedTuple):
    """The share of a cloud's billows, width and height that one layer has, and its colours from lit to shaded."""

    billows: float
    width: float
    height: float
    colours: tuple[str, str, str]


LAYERS = (
    Layer(1, 1, 1, ("#d3bcbc", "#9d9fba", "#7488ac")),
    Layer(0.67, 0.74, 0.6, ("#f5d6bc", "#c9b4b8", "#a5a2ba")),
    Layer(0.34, 0.5, 0.3, ("#fff0d2", "#efd0ba", "#d0b6b8")),
)


def _cloud(name: str, width: int, height: int, seed: int, billows: int) -> Canvas:
    """With no blur to use, each billow has a crisp lit edge and a shaded side that fades away."""
    canvas = Canvas(f"title/{name}", width, height)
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


def _sea() -> Canvas:
    """Opaque, and with the menu's shade painted in, so that the software renderer only has to copy it."""
    canvas = Canvas("title/sea", 1280, 720, corner=ORIGIN)
    whole = rectangle(-1, -1, 1282, 722)
    canvas.fill(whole, canvas.linear(700, 0, 860, 720, blend("#4f7f98", "#24628a", "#154a74", "#0f3760")))
    canvas.label("sunrise")
    sunrise = [Stop(0, "#ffd9a0", 0.95), Stop(0.3, "#f2a984", 0.6), Stop(0.65, "#b88890", 0.2), Stop(1, "#8080a0", 0)]
    canvas.fill(whole, canvas.radial(760, -70, 520, sunrise))
    canvas.label("shade")
    canvas.fill(whole, canvas.linear(0, 0, 780, 0, fade("#0c1832", (0, 0.95), (0.35, 0.85), (0.7, 0.35), (1, 0))))
    return canvas


def sprites() -> Iterator[Canvas]:
    yield _sea()
    yield _cloud("cloud-bank", 280, 150, seed=2, billows=21)
    yield _cloud("cloud-small", 150, 84, seed=6, billows=12)
