"""The stars, the sun, and the night that lifts as the stage goes on."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, Stop, fade
from art.drawing.geometry import ORIGIN, Point, moved, polar, scaled
from art.drawing.paths import circle, closed, polygons, rectangle
from art.kit.light import glow
from art.kit.scatter import scatter
from art.scenery.orbit.works import sprite


def _stars(random: Random) -> Canvas:
    canvas = sprite("stars", 480, 640, ORIGIN)
    canvas.fill(rectangle(0, 0, 480, 640), "#03060f")
    for x, y in ((40, 40), (170, 110), (310, 70), (440, 150)):
        glow(canvas, Point(x, y), 150, "#1c3468", 0.3)
    for spacing, size, opacity in ((12, 0.7, 0.3), (30, 0.9, 0.45), (80, 1.2, 0.55)):
        star = scaled("0,0 1,0 1,1 0,1", size, size)
        canvas.fill(polygons(moved(star, p.x, p.y) for p in scatter(canvas.area, spacing, random)), "#b8ccf0", opacity)
    return canvas


def _sun() -> Canvas:
    canvas = sprite("sun", 300, 300)
    corona = [
        Stop(0, "#ffffff"),
        Stop(0.085, "#fffbe8"),
        Stop(0.11, "#ffe08c", 0.95),
        Stop(0.2, "#f8a840", 0.72),
        Stop(0.38, "#b8804c", 0.42),
        Stop(0.62, "#3868b0", 0.26),
        Stop(1, "#204890", 0),
    ]
    canvas.fill(circle(150), canvas.radial(0, 0, 150, corona))
    return canvas


def _rays(random: Random) -> Canvas:
    canvas = sprite("rays", 300, 300)
    light = canvas.radial(0, 0, 150, fade("#ffc466", (0, 0.9), (0.3, 0.42), (1, 0)))
    angles = [(angle + random.uniform(-5, 5), random.uniform(1, 3.6)) for angle in range(0, 360, 15)]
    for share in (1, 0.5):
        rays = (closed([ORIGIN, polar(150, at - half * share), polar(150, at + half * share)]) for at, half in angles)
        canvas.fill("".join(rays), light, 0.26)
    return canvas


def _night() -> Canvas:
    canvas = sprite("night", 16, 200)
    dark = fade("#020614", (0, 0), (0.12, 0), (0.4, 0.24), (1, 0.3))
    canvas.fill(rectangle(-8, -100, 16, 200), canvas.linear(0, -100, 0, 100, dark))
    return canvas


def sprites() -> Iterator[Canvas]:
    random = Random(4)
    yield from (_stars(random), _sun(), _rays(random), _night())
