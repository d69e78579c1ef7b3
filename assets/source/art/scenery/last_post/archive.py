"""The landmark: towers of filing cabinets and pneumatic tubes, seen from below as they converge on the boss."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from art.drawing.canvas import Canvas, Stop
from art.drawing.geometry import Bounds, Outline, Point, between, distance, moved, outline, polar
from art.drawing.palette import mix
from art.drawing.paths import polygons
from art.kit.light import clockwise
from art.scenery.last_post.sky import ZENITH, covering, sprite

AREA = Bounds(0, -48, 480, 840)
HAZE = "#121830"
SHADE = "#04060d"
SUNLIT = "#b08848"
FOOT = 800


class Tower(NamedTuple):
    """Its bearing from the zenith, its width in degrees, how near the zenith it ends, and how hazy it is."""

    bearing: float
    spread: float
    top: float
    haze: float


TOWERS = (
    *(Tower(side * at, 9, 150, 0.62) for side in (-1, 1) for at in (30, 56, 84, 110)),
    Tower(-146, 6, 170, 0.6),
    Tower(146, 5, 170, 0.6),
    Tower(-156, 7, 300, 0.3),
    Tower(-137, 15, 215, 0),
    Tower(135, 15, 215, 0),
)
TUBES = ((-118, 3), (-148.5, 2.2), (-151.5, 1.2), (115, 3), (149.5, 2.2), (152.5, 1.2), (-70, 2), (70, 2))


def _paint(canvas: Canvas, colour: str, haze: float) -> str:
    """Everything fades as it recedes."""
    near = mix(colour, HAZE, haze)
    stops = [Stop(0, HAZE, 0), Stop(0.18, mix(near, HAZE, 0.8)), Stop(0.6, near), Stop(1, mix(near, SHADE, 0.3))]
    return canvas.radial(ZENITH.x, ZENITH.y, 600, stops)


def _patch(start: Point, end: Point, left: float, right: float, near: float, far: float) -> Outline:
    """Part of the face whose foot runs from `start` to `end`. The depth is 1 at the foot."""
    corners = ((left, near), (right, near), (right, far), (left, far))
    return [between(ZENITH, between(start, end, across), 1 / depth) for across, depth in corners]


def _tower(canvas: Canvas, tower: Tower, random: Random) -> None:
    side = 1 if tower.bearing > 0 else -1
    outer = polar(FOOT * 1.03, tower.bearing - side * tower.spread / 2, ZENITH)
    corner = polar(FOOT * 0.97, tower.bearing + side * tower.spread * 0.28, ZENITH)
    back = polar(FOOT * 1.12, tower.bearing + side * tower.spread / 2, ZENITH)
    summit, pitch = FOOT / tower.top, tower.spread * 0.0125

    def fill(shapes: list[Outline], colour: str) -> None:
        canvas.fill(polygons(map(clockwise, shapes)), _paint(canvas, colour, tower.haze))

    def face(left: float, right: float, near: float, far: float) -> Outline:
        return _patch(outer, corner, left, right, near, far)

    fill([_patch(corner, back, 0, 1, 1, summit)], "#80602c" if side > 0 else "#142850")
    fill([face(0, 1, 1, summit)], "#0a0e1a")
    cells = [(x, 1 + row * pitch) for row in range(int((summit - 1) / pitch)) for x in (0.05, 0.52)]

    def on_drawers(left: float, right: float, near: float, far: float) -> list[Outline]:
        return [face(x + left, x + right, z + near * pitch, z + far * pitch) for x, z in cells]

    fill(on_drawers(0, 0.43, 0.05, 0.95), "#6c6864")
    fill(on_drawers(0.012, 0.43, 0.05, 0.89), "#283248")
    fill(on_drawers(0.12, 0.31, 0.54, 0.74), "#6c6858")
    fill(on_drawers(0.1, 0.33, 0.2, 0.33), "#0a0e1a")
    fill(on_drawers(0.1, 0.33, 0.29, 0.37), "#80683a")
    missing = [(x, z) for x, z in cells if random.random() < 0.14]
    fill([face(x, x + 0.43, z + pitch * 0.05, z + pitch * 0.95) for x, z in missing], SHADE)
    files = [(x + 0.04 + 0.06 * leaf, z) for x, z in missing for leaf in range(6) if random.random() < 0.8]
    fill([face(x, x + 0.03, z + pitch * 0.1, z + pitch * random.uniform(0.5, 0.85)) for x, z in files], "#6c6450")
    fill([face(0.975, 1.01, 1, summit), face(0, 1, summit - 0.03, summit)], SUNLIT)


def _tube(canvas: Canvas, bearing: float, spread: float) -> None:
    edges = [polar(FOOT, bearing + turn * spread / 2, ZENITH) for turn in (-1, 1)]
    lit, shaded = sorted(edges, key=lambda edge: distance(edge, Point(-900, -900)))
    collars = [1 + step * 0.26 for step in range(20)]
    for left, right, colour in ((0, 1, "#0c1620"), (0.08, 0.6, "#1c3440"), (0.18, 0.32, "#4c7078")):
        canvas.fill(polygons([_patch(lit, shaded, left, right, 1, 200)]), _paint(canvas, colour, 0.1))
    for left, right, colour in ((-0.14, 1.14, "#2c2618"), (-0.06, 0.6, "#584828"), (0.12, 0.34, "#947840")):
        rings = (_patch(lit, shaded, left, right, depth, depth + spread * 0.018) for depth in collars)
        canvas.fill(polygons(rings), _paint(canvas, colour, 0.1))


def _archive() -> Canvas:
    canvas = covering("archive", AREA)
    random = Random(3)
    for tower in TOWERS:
        _tower(canvas, tower, random)
    for bearing, spread in TUBES:
        _tube(canvas, bearing, spread)
    return canvas


def _cabinet() -> Canvas:
    """One that has come adrift."""
    canvas = sprite("cabinet", 96, 220)
    canvas.fill(polygons([outline("-44,-106 -28,-98 -28,106 -44,94")]), "#5c482c")
    canvas.fill(polygons([outline("-44,-106 26,-106 44,-98 -28,-98")]), "#766038")
    canvas.fill(polygons([outline("-28,-98 44,-98 44,106 -28,106")]), "#0c111e")
    for shape, colour in (
        ("0,0 32,0 32,26 0,26", "#465068"),
        ("1,1.4 32,1.4 32,26 1,26", "#252e44"),
        ("10,6 22,6 22,11 10,11", "#646050"),
        ("8,17 24,17 24,21 8,21", "#0c111e"),
        ("8,16 24,16 24,18 8,18", "#786238"),
    ):
        canvas.fill(polygons(moved(shape, x, y) for x in (-25, 9) for y in range(-95, 90, 29)), colour)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_archive(), _cabinet())
