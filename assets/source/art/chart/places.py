"""The vignette under each stop on the chart. A token hides the middle, so landmarks stand to the sides."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Bounds, Point, Shape, moved, scaled
from art.drawing.palette import NAVY, mix
from art.drawing.paths import lines
from art.drawing.sketch import Sketch, oval, row, specks
from art.kit.field import Grid
from art.kit.light import glow
from art.kit.scatter import scatter
from art.kit.sources import inland, roughened

DARK = NAVY.dark
POOL = "-66,4 -52,-26 -14,-40 36,-36 64,-14 66,18 38,42 -10,46 -52,34"


def _washed(name: str, colour: str, seed: int) -> Sketch:
    sketch = Sketch(f"chart/place-{name}", 150, 110)
    pool = roughened(inland(Grid.over(sketch.area, 5), POOL), seed, 4, 26)
    for level in (-3, 2, 8):
        sketch.fill(pool.contour(level), colour, 0.09)
    return sketch


def _land(sketch: Sketch, colour: str, ink: str, *shapes: Shape) -> None:
    shore = roughened(inland(Grid.over(sketch.area, 3), *shapes), 5, 3.5, 14)
    sketch.stroke(shore.contour(-3.5), ink, 0.6, 0.3)
    coast = shore.contour()
    sketch.fill(coast, colour)
    sketch.stroke(coast, ink, 0.9, 0.85)


def _peaks(sketch: Sketch, colour: str, ink: str, *peaks: tuple[float, float, float]) -> None:
    for x, y, size in peaks:
        sketch.inked(colour, ink, moved(scaled("-1,0 -0.4,-0.7 0,-1.2 0.5,-0.5 1,0", size, size), x, y), width=0.7)
        sketch.shape(DARK, moved(scaled("0,-1.2 0.5,-0.5 1,0 0.1,0 -0.1,-0.5", size, size), x, y), opacity=0.4)


def _harbour() -> Sketch:
    sketch, ink = _washed("harbour", "#3fae9a", 1), "#a3cfa0"
    isles = ("-64,6 -52,-18 -22,-28 8,-20 4,16 -26,28 -52,24", "30,4 56,-2 66,12 52,24 32,20", "6,33 28,32 22,43 4,41")
    _land(sketch, "#375f48", ink, *isles)
    _peaks(sketch, "#558458", ink, (-38, -10, 13), (-50, 0, 10), (-35, 6, 8))
    sketch.fill(row(-52, 14, 3, 8, 6, 5), "#c9c4a4")
    sketch.shape("#a3654c", *(moved("-1,0 3,-4 7,0", x, 14) for x in (-52, -44, -36)))
    sketch.shape("#e8d592", "48,-25 72,-34 72,-19", "48,-25 22,-36 22,-20", opacity=0.22)
    sketch.inked("#cfcdb4", DARK, "42,12 45,-20 51,-20 54,12")
    sketch.shape("#a3554a", "44.4,-13 51.6,-13 52.2,-7 43.8,-7", "43.2,0 52.8,0 53.4,6 42.6,6", "43,-28 48,-34 53,-28")
    sketch.fill(row(45, -28, 1, 0, 6, 7), "#f2d799")
    sketch.pen(ink, 0.7, "42,-20 54,-20", "36,33 ~39,36 42,33 ~45,36 48,33", "-34,37 ~-31,40 -28,37 ~-25,40 -22,37")
    return sketch


def _flats() -> Sketch:
    sketch, ink = _washed("flats", "#d6c08e", 2), "#dccca0"
    _land(sketch, "#6f6750", ink, "-64,8 -48,-20 -6,-32 44,-22 64,4 50,30 0,38 -46,32")
    for colour, places in (
        ("#c2bda8", ((-49, -12), (-39, 0), (-57, 12))),
        ("#ad8c88", ((-53, 0), (-35, -12), (-43, 12))),
    ):
        sketch.inked(colour, "#4a4638", *(moved("3,0 15,0 12,10 0,10", x, y) for x, y in places))
    _peaks(sketch, "#d5d2c0", ink, (-27, 32, 7), (-15, 36, 5), (-32, -20, 7))
    glow(sketch, Point(44, -33), 17, "#ffe9b0", 0.5)
    sketch.inked("#a89a74", ink, "41,-4 43,-30 45,-30 47,-4", "44,-38 48,-33 44,-28 40,-33")
    mirrors = ((35, 3), (54, 0), (46, 13), (33, 21))
    sketch.pen(ink, 0.5, *([Point(x, y), Point(44, -33)] for x, y in mirrors), opacity=0.35)
    sketch.pen(DARK, 1.2, *(moved("0,0 0,8", x, y) for x, y in mirrors))
    sketch.inked("#9fc2c8", DARK, *(moved("-4,-5 6,-3 4,4 -6,2", x, y) for x, y in mirrors), width=0.6)
    return sketch


def _gorge() -> Sketch:
    sketch, ink = _washed("gorge", "#c07c48", 3), "#d9a878"
    sketch.pen("#4f8794", 6, "4,-38 ~-12,-16 0,6 ~14,30 -8,43", opacity=0.7)
    west, east = "-62,-12 -52,-27 -34,-32 -16,-26 -20,-8 -30,2 -48,0", "22,-22 40,-30 58,-22 64,-6 50,4 28,2"
    cliffs = ("-62,-12 -20,-8 -16,-26 -12,10 -22,32 -42,36 -58,26 -67,18", "22,-22 64,-6 68,22 54,34 34,36 20,26")
    sketch.inked(sketch.downward(-10, 38, "#7d4a32", "#3c2f34"), "#a87450", *cliffs)
    sketch.pen(
        ink, 0.6, "-64,4 -48,13 -28,15 -15,2", "-62,16 -45,25 -24,25", "21,12 50,17 65,7", "24,24 52,27", opacity=0.5
    )
    sketch.pen(
        DARK, 1, "-48,2 -50,26", "-31,4 -33,31", "-57,-3 -60,16", "50,6 52,30", "36,5 34,30", "59,2 62,22", opacity=0.4
    )
    sketch.inked("#96643e", ink, west, east)
    sketch.stroke(row(-58, -15, 29, 4, 0.1, 7), "#38282a", 1)
    sketch.pen("#e0c8a4", 0.8, "-61,-13 61,-13", "-61,-10 62,-10", "-22,6 ~0,-20 22,6")
    sketch.inked("#252836", ink, "33,-14 33,-27 40,-27 40,-22 48,-22 48,-28 52,-28 52,-22 54,-20 57,-14", width=0.7)
    sketch.fill(oval(48, -33, 4, 3) + oval(39, -38, 6, 3.5) + oval(27, -41, 7, 3), "#c9c0b4", 0.45)
    return sketch


def _foundry() -> Sketch:
    sketch, ink = _washed("foundry", "#cc4c3a", 4), "#c47a62"
    _land(sketch, "#3e2c32", ink, "-64,12 -50,-12 -8,-28 42,-16 64,10 48,32 0,39 -46,33")
    glow(sketch, Point(46, -22), 24, "#ff7030", 0.5)
    sketch.inked("#573438", ink, "26,10 ~38,-4 41,-21 51,-21 ~54,-4 64,10")
    lava = lines("46,-20 ~43,-8 48,2 ~54,16 40,22 ~26,36 4,33 ~-12,30 -28,33", "48,2 ~38,6 34,14")
    sketch.stroke(lava, "#b5422a", 4, round_ends=True)
    sketch.stroke(lava + oval(46, -21, 4, 1), "#f0a04c", 1.3, round_ends=True)
    smoke = oval(-50, -31, 6, 4) + oval(-35, -41, 8, 5) + oval(-19, -45, 11, 4) + oval(49, -32, 7, 4)
    sketch.fill(smoke, "#a88c8c", 0.35)
    sketch.inked("#6e4440", ink, "-56,10 -55,-26 -50,-26 -49,10", "-44,10 -43,-35 -38,-35 -37,10")
    sketch.inked("#2a2430", ink, "-59,21 -59,6 -49,0 -49,6 -39,0 -39,6 -28,0 -28,21")
    sketch.fill(row(-55, 11, 4, 6.5, 3.5, 5), "#f0a04c")
    sketch.pen(ink, 1.6, "-55,-21 -50,-21", "-43,-29 -38,-29")
    return sketch


def _aurora() -> Sketch:
    sketch, ink = _washed("aurora", "#6cb8e6", 5), "#c6e4f0"
    lights = "-64,-12 ~-50,-34 -26,-24 ~0,-16 22,-28 ~44,-36 64,-18"
    curtain = sketch.linear(0, -48, 0, -18, fade("#48b896", (0, 0), (1, 0.6)))
    sketch.shape(curtain, lights + " ~60,-56 22,-50 -24,-50 ~-60,-54")
    sketch.pen("#86e8c0", 1.2, lights, opacity=0.8)
    rays = ((-57, -21), (-48, -26), (-39, -27), (-29, -25), (24, -29), (34, -31), (44, -30), (54, -26))
    sketch.pen("#86e8c0", 1.5, *(moved("0,0 1,-14", x, y) for x, y in rays), opacity=0.3)
    floes = (
        "-64,10 -48,2 -28,8 -32,20 -54,22",
        "-44,28 -22,25 -10,35 -28,40",
        "-2,34 20,28 30,36 10,43",
        "36,26 56,22 52,32 40,35",
    )
    sketch.shape("#3c6a8c", *(moved(floe, 0, 3) for floe in floes))
    sketch.inked("#86a9bf", ink, *floes, "24,8 44,2 66,8 60,17 32,19")
    _peaks(sketch, "#a9c8da", ink, (44, 10, 19), (56, 13, 9), (-46, 13, 12))
    return sketch


def _orbit() -> Sketch:
    sketch, ink = _washed("orbit", "#8a68d8", 6), "#c3b4ec"
    stars = scatter(Bounds(-66, -44, 66, 44), 12, Random(2), lambda p: (p.x / 68) ** 2 + (p.y / 46) ** 2 < 1)
    sketch.fill(specks(stars, 0.9), ink, 0.7)
    twinkle = "0,-6 ~1,-1 6,0 ~1,1 0,6 ~-1,1 -6,0 ~-1,-1"
    sketch.shape("#e4dcf6", *(moved(twinkle, x, y) for x, y in ((-46, -25), (44, 28), (-22, -37))), opacity=0.85)
    sketch.pen(ink, 0.5, "-58,-12 -46,-25 -22,-37 4,-38", opacity=0.5)
    sketch.shape("#b4a8d8", "22,-46 ~10,-42 14,-33 ~20,-26 29,-33 ~17,-32")
    with sketch.placed(0, 2, angle=-16):
        sketch.pen("#7f74b0", 2, "-54,0 54,0", "-34,-16 34,16", "-34,16 34,-16")
        sketch.stroke(oval(0, 3, 56, 22), "#352e62", 8)
        sketch.stroke(oval(0, 0, 56, 22), "#6a5ea4", 7)
        sketch.stroke(oval(0, 0, 59.5, 25.5) + oval(0, 0, 52.5, 18.5), ink, 0.7)
        pods = ((-56, 0), (56, 0), (-38, 16), (38, 16), (-38, -16), (38, -16))
        sketch.inked("#483f80", ink, *(moved("-5,-5 5,-5 5,5 -5,5", x, y) for x, y in pods))
        sketch.fill(specks([Point(x - 2, y) for x, y in pods], 2), mix(ink, "#ffd070", 0.8))
    return sketch


def sprites() -> Iterator[Canvas]:
    return (draw() for draw in (_harbour, _flats, _gorge, _foundry, _aurora, _orbit))
