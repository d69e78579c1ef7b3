"""What the Standing Order is made of, and the only words that it knows."""

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, moved, scaled, symmetric, turned
from art.drawing.palette import Material
from art.drawing.paths import lines
from art.drawing.plating import Plating, Weight
from art.ships.hull import BOSS_WEIGHT

PORCELAIN = Material("#fffdf4", "#dcd6c6", "#8b8896")
LACQUER = Material("#5a5868", "#1e1c27", "#0b0a10")
TARNISH = Material("#e0c886", "#97803f", "#4a4226")
WAX = Material("#e2583c", "#a8221c", "#58100f")
PAPER = Material("#f4ead0", "#d6c8a4", "#8c7c60")
VERDIGRIS = "#5f8f7c"
LAMPLIGHT = "#ffd98a"

FINE = Weight(outline=2.2, seam=0.55, shadow=1.2)
UNSHADOWED = Weight(outline=2.4, seam=0.6, shadow=0)

# Strokes in a box from -1,-1 to 1,1.
_LETTERS = {
    "B": ("-1,0 0.1,0 ~0.9,0 0.9,-0.5 ~0.9,-1 0.1,-1 -1,-1 -1,1 0.2,1 ~1,1 1,0.5 ~1,0 0.1,0",),
    "D": ("-1,0 -1,-1 -0.2,-1 ~1,-1 1,0 ~1,1 -0.2,1 -1,1 -1,0",),
    "E": ("1,-1 -1,-1 -1,1 1,1", "-1,0 0.6,0"),
    "O": ("0,-1 ~1.1,-1 1.1,0 ~1.1,1 0,1 ~-1.1,1 -1.1,0 ~-1.1,-1 0,-1",),
    "R": ("-1,1.1 -1,-1 0.1,-1 ~1,-1 1,-0.45 ~1,0.1 0.1,0.1 -1,0.1", "0,0.1 1.1,1.1"),
    "Y": ("-1.1,-1.1 0,0.1 1.1,-1.1", "0,0.1 0,1.1"),
    "+": ("0,-0.3 0.4,0 0,0.3 -0.4,0 0,-0.3",),
    " ": (),
}


def sprite(name: str, width: int, height: int, corner: Point | None = None) -> Canvas:
    return Canvas(f"ships/standing-order-{name}", width, height, corner=corner)


def part(name: str, width: int, height: int, weight: Weight = BOSS_WEIGHT) -> Plating:
    return Plating(sprite(name, width, height), weight)


def letter(character: str, centre: Point, height: float, angle: float) -> str:
    """A path to be stroked."""
    strokes = (turned(scaled(stroke, height * 0.34, height / 2), angle) for stroke in _LETTERS[character])
    return lines(*(moved(stroke, centre.x, centre.y) for stroke in strokes))


def lancet(x: float, top: float, bottom: float, radius: float) -> Outline:
    """A pointed arch."""
    rise = radius * 1.7
    half = [Point(0, top), Point(radius, top + rise * 0.4, True), Point(radius, top + rise), Point(radius, bottom)]
    return moved(symmetric([*half, Point(0, bottom)]), x, 0)
