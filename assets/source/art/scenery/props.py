"""Small things that many pieces of scenery share, and the haze that they all lie under."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from art.drawing.canvas import Canvas, Haze
from art.drawing.geometry import Point, moved, radial, scaled, smoothed, symmetric
from art.drawing.paths import circle, closed, rectangle

# Scenery has little contrast, so that ships and bullets have it all.
SEA_HAZE = Haze("#456178", 0.28)

SHADOW = "#1d3045"
SHALLOWS = "#6fb5aa"
FOAM = "#e6ece4"
SAND = "#b0a78c"
STONE = "#77797a"
PALE_STONE = "#a7a190"
PAVING = "#7d7f76"
TIMBER = "#958877"
WHITEWASH = "#d8d1be"
RUST = "#94665c"


class Roof(NamedTuple):
    lit: str
    shaded: str


TILE = Roof("#b08a76", "#7f6260")
OLD_TILE = Roof("#a27c6e", "#73595a")
THATCH = Roof("#b3a794", "#817b79")
TIN = Roof("#8f9ba4", "#5d6a79")


class Tree(NamedTuple):
    centre: Point
    radius: float


def ground(name: str, width: int, height: int, corner: Point | None = None) -> Canvas:
    """A canvas for anything at sea level."""
    return Canvas(f"scenery/{name}", width, height, corner=corner, haze=SEA_HAZE)


def cast_shadow(canvas: Canvas, path: str, height: float) -> None:
    with canvas.placed(height * 0.8, height):
        canvas.fill(path, SHADOW, 0.42)


def woods(canvas: Canvas, trees: Sequence[Tree]) -> None:
    shadow, crown, highlight = (0.7, 1, "#25394a", 0.45), (0, 1, "#3f5d55", 1), (-0.28, 0.6, "#688260", 1)
    for shift, size, colour, opacity in (shadow, crown, highlight):
        discs = (circle(r * size, Point(centre.x + shift * r, centre.y + shift * r)) for centre, r in trees)
        canvas.fill("".join(discs), colour, opacity)


def house(canvas: Canvas, x: float, y: float, width: float, depth: float, roof: Roof) -> None:
    """A gabled roof centred on (x, y), with its ridge along the longer side."""
    left, top = x - width / 2, y - depth / 2
    cast_shadow(canvas, rectangle(left, top, width, depth), 1 + min(width, depth) / 9)
    canvas.fill(rectangle(left, top, width, depth), roof.shaded)
    slope = rectangle(left, top, width, depth / 2) if width > depth else rectangle(left, top, width / 2, depth)
    canvas.fill(slope, roof.lit)


def rock(canvas: Canvas, centre: Point, radius: float, random: Random, *, awash: bool = True) -> None:
    crag = radial([radius * random.uniform(0.75, 1.1) for _ in range(7)])
    with canvas.placed(centre.x, centre.y):
        if awash:
            canvas.fill(closed(smoothed(scaled(crag, 1.25 + 1.6 / radius, 1.25 + 1.6 / radius))), FOAM, 0.26)
        canvas.fill(closed(crag), "#4d5559")
        canvas.fill(closed(moved(scaled(crag, 0.76, 0.76), -radius * 0.14, -radius * 0.16)), STONE)
        canvas.fill(closed(moved(scaled(crag, 0.4, 0.36), -radius * 0.28, -radius * 0.32)), "#94938a")


def boat(canvas: Canvas, x: float, y: float, length: float, heading: float) -> None:
    hull = closed(symmetric("0,-10 ~3.2,-6 3,2 2.4,9 0,9"))
    with canvas.placed(x + length * 0.05, y + length * 0.07, angle=heading, scale=length / 20):
        canvas.fill(hull, SHADOW, 0.45)
    with canvas.placed(x, y, angle=heading, scale=length / 20):
        canvas.fill(hull, "#8d7f72")
        canvas.stroke(hull, "#b9b5a6", 0.8)
        canvas.fill(rectangle(-1.5, 1, 3, 5), WHITEWASH)
        canvas.fill(rectangle(-1.2, -5, 2.4, 4), "#5d6068")


def pier(canvas: Canvas, left: int, top: float, length: int, width: float) -> None:
    deck = rectangle(left, top, length, width)
    cast_shadow(canvas, deck, 2)
    canvas.fill(deck, TIMBER)
    canvas.fill("".join(rectangle(x, top, 0.6, width) for x in range(left + 3, left + length, 3)), "#5d5654", 0.4)


def beacon(canvas: Canvas, centre: Point, radius: float) -> None:
    """A lighthouse from above: only its long shadow shows that it is a tower."""
    with canvas.placed(centre.x, centre.y, scale=radius / 10):
        canvas.fill(circle(10), "#8f8d84")
        canvas.fill(closed("-5,4.6 14.4,23 ~22,25 20.6,17.6 5,-4.6"), SHADOW, 0.4)
        for size, colour in ((7.2, WHITEWASH), (5.4, "#5d6068"), (4.4, RUST)):
            canvas.fill(circle(size), colour)
        canvas.fill(circle(1.7, Point(-1.1, -1.3)), TILE.lit)
