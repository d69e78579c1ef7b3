"""Whales and fish under the surface, and gulls over it. Shoals and flocks are drawn in a ring, to be spun."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import Outline, Point, Shape, flattened, moved, outline, polar, scaled, symmetric, turned
from art.drawing.paths import arc, closed, line, polygons
from art.kit.light import glow, soft_line
from art.scenery.harbour.colours import FOAM, sprite

WHALE = symmetric("0,-88 ~15,-86 19,-52 ~23,-14 11,30 ~5,52 4,62 ~24,66 32,86 ~14,78 0,80")
FLIPPER = "17,-46 ~46,-34 62,4 ~40,-16 18,-26"
GULL = symmetric("0,-2.6 0.8,-0.8 3.4,-2 7.5,0.8 3.4,-0.4 0.8,0.9 0,3.2")


def _swimming(shape: Shape) -> Outline:
    return [Point(p.x + p.y * abs(p.y) / 600, p.y, p.is_control) for p in outline(shape)]


def _whale() -> Canvas:
    canvas = sprite("whale", 160, 220)
    body = closed(_swimming(WHALE))
    glow(canvas, Point(0, -24), 78, "#2a96c8", 0.55)
    flippers = closed(_swimming(FLIPPER)) + closed(_swimming(scaled(FLIPPER, -1, 1)))
    soft_line(canvas, body + flippers, "#38b0dc", 12, 0.36)
    canvas.fill(flippers, canvas.linear(0, -46, 0, 4, blend("#0b2444", "#4f93b0")), 0.9)
    canvas.fill(body, canvas.linear(0, -88, 0, 90, blend("#0a2040", "#061630", "#0a2446")))
    canvas.label("the back, where it breaks the surface")
    for share in (0.78, 0.56, 0.32):
        back = scaled(symmetric("0,-60 ~17,-56 18,-16 ~17,20 0,78"), share, 0.55 + share / 2)
        canvas.fill(closed(_swimming(moved(back, -3 * (1 - share), -24))), "#4a7ea6", 0.16)
    canvas.stroke(line(_swimming("0,-44 0,-10 0,20 0,56")), "#6fa4c4", 0.9, 0.3)
    for radius, opacity in ((24, 0.3), (33, 0.18), (44, 0.09)):
        canvas.stroke(arc(radius, -75, -10, Point(-7, -62)) + arc(radius, 8, 80, Point(-7, -62)), FOAM, 1, opacity)
    glow(canvas, Point(-3, -58), 15, FOAM, 0.3)
    return canvas


def _wheeling(shape: Outline, count: int, radii: tuple[float, float], seed: int) -> list[Outline]:
    random = Random(seed)
    places = [(random.triangular(*radii), random.triangular(0, 360), random.uniform(0.75, 1.1)) for _ in range(count)]
    return [
        moved(turned(scaled(shape, size, size), angle + 90), *polar(radius, angle)[:2])
        for radius, angle, size in places
    ]


def sprites() -> Iterator[Canvas]:
    shoal = sprite("shoal", 130, 130)
    fish = flattened(symmetric("0,-3.4 1,-1 0,3.6"))
    shoal.fill(polygons(_wheeling(fish, 130, (14, 60), 1)), "#04142c", 0.5)
    shoal.fill(polygons(_wheeling(fish, 60, (18, 54), 2)), "#6cb8d0", 0.3)
    gulls = sprite("gulls", 130, 130)
    gulls.fill(polygons(_wheeling(GULL, 7, (20, 58), 5)), "#c5d4d8", 0.55)
    yield from (_whale(), shoal, gulls)
