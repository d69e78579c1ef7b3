"""Rain, and the glow of lightning inside a cloud."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Point, moved, scaled
from art.drawing.paths import lines, polygons
from art.kit.light import glow, soft_line
from art.kit.scatter import scatter, wrapped
from art.scenery.gorge.colours import sprite

# How far the rain moves in a tick. Its streaks lie the same way.
RAINFALL = Point(-2.6, 9)


def _rain() -> Canvas:
    canvas = sprite("rain", 320, 320, ORIGIN)
    random = Random(8)
    drop = [ORIGIN, Point(RAINFALL.x + 0.2, RAINFALL.y), Point(RAINFALL.x - 0.2, RAINFALL.y)]
    for spacing, size, opacity in ((25, 2.4, 0.24), (58, 4.4, 0.27)):
        drops = [moved(scaled(drop, size, size), p.x, p.y) for p in scatter(canvas.area, spacing, random)]
        canvas.fill(polygons(wrapped(canvas, drops)), "#b4ccd8", opacity)
    return canvas


def _lightning() -> Canvas:
    canvas = sprite("lightning", 160, 160)
    glow(canvas, ORIGIN, 80, "#7fa8d8", 0.6)
    bolt = lines("-44,-14 -28,-4 -20,-10 -4,4 6,-2 22,12 40,10", "-4,4 -8,16 2,24 -2,36", "6,-2 14,-16 28,-20")
    soft_line(canvas, bolt, "#b8d8f8", 7, 0.3)
    canvas.stroke(bolt, "#d8ecff", 0.6, 0.4)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_rain(), _lightning())
