"""Capitals and figures as strokes, since SDL2_image drops SVG text. It has only the letters that the backdrops use."""

from art.drawing.geometry import Outline, Point, moved, scaled, turned
from art.drawing.paths import lines

OVAL = "0,-5 ~3.4,-5 3.4,0 ~3.4,5 0,5 ~-3.4,5 -3.4,0 ~-3.4,-5 0,-5"
SIX = "2,-5 ~-3,-4 -3,2 ~-3,5 0,5 ~3,5 3,2 ~3,-1 0,-1 ~-2,-1 -3,1"

# Each is 10 tall and centred on the origin. A bar parts its strokes.
GLYPHS = {
    " ": "",
    "*": "0,-2 2,0 0,2 -2,0 0,-2 2,0",
    "0": OVAL,
    "1": "-2,-3 0,-5 0,5|-2,5 2,5",
    "2": "-3,-3 ~-2,-5 0,-5 ~5,-4 1,1 -3,5 3,5",
    "3": "-3,-5 3,-5 -1,-1 ~3,-1 3,2 ~2,7 -3,4",
    "4": "1.5,5 1.5,-5 -3.4,2 3.4,2",
    "5": "3,-5 -2,-5 -2.6,-1 ~3,-2 3,2 ~2,7 -3,4",
    "6": SIX,
    "7": "-3,-5 3,-5 -1,5",
    "8": "0,-0.5 ~-5,-4.6 0,-5 ~5,-4.6 0,-0.5 ~-6,4.6 0,5 ~6,4.6 0,-0.5",
    "9": "-2,5 ~3,4 3,-2 ~3,-5 0,-5 ~-3,-5 -3,-2 ~-3,1 0,1 ~2,1 3,-1",
    "A": "-3.6,5 0,-5 3.6,5|-2.4,2 2.4,2",
    "D": "-3,0 -3,-5 -1,-5 ~3.4,-5 3.4,0 ~3.4,5 -1,5 -3,5 -3,0",
    "E": "3,-5 -2.6,-5 -2.6,5 3,5|-2.6,0 2,0",
    "G": "3,-4 ~2,-5 0.4,-5 ~-3.4,-5 -3.4,0 ~-3.4,5 0.4,5 ~2,5 3.2,4 3.2,0.5 0.4,0.5",
    "I": "0,-5 0,5|-2,-5 2,-5|-2,5 2,5",
    "L": "-2.6,-5 -2.6,5 3,5",
    "N": "-3,5 -3,-5 3,5 3,-5",
    "O": OVAL,
    "R": "-3,5 -3,-5 0,-5 ~3,-5 3,-2.3 ~3,0.4 0,0.4 -3,0.4|0,0.4 3.2,5",
    "S": "2.8,-4 ~1.6,-5 0,-5 ~-3,-5 -3,-2.6 ~-3,-0.8 0,0 ~3,0.8 3,2.6 ~3,5 0,5 ~-2,5 -3,3.8",
    "T": "0,-5 0,5|-3.4,-5 3.4,-5",
    "W": "-5,-5 -2.6,5 0,-3 2.6,5 5,-5",
}


def _strokes(character: str, height: float) -> list[Outline]:
    return [scaled(stroke, height / 10, height / 10) for stroke in GLYPHS[character].split("|") if stroke]


def written(text: str, height: float, centre: Point) -> str:
    return "".join(
        lines(moved(stroke, centre.x + (index - (len(text) - 1) / 2) * height * 0.85, centre.y))
        for index, character in enumerate(text)
        for stroke in _strokes(character, height)
    )


def curved(text: str, height: float, radius: float, step: float, middle: float = 0) -> str:
    """Letters `step` degrees apart over the top of a circle, or with a negative `radius` and `step`, under it."""
    return "".join(
        lines(turned(moved(stroke, 0, -radius), middle + (index - (len(text) - 1) / 2) * step))
        for index, character in enumerate(text)
        for stroke in _strokes(character, height)
    )
