"""The black sky, and the planet in daylight. Both are drawn where they lie on the field for the fight."""

import math
from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, Stop, fade
from art.drawing.geometry import ORIGIN, Bounds, Point, distance, moved, polar, scaled
from art.drawing.paths import circle, closed, polygons, rectangle
from art.kit.field import Field, Grid, ramp
from art.kit.light import glow
from art.kit.scatter import scatter
from art.kit.sources import noise
from art.kit.terrain import bands

# The boss's station, on which everything converges.
ZENITH = Point(240, 130)

CENTRE = Point(590, 940)
RADIUS = 480
PLANET = Bounds(90, 400, 480, 740)


def sprite(name: str, width: int, height: int, corner: Point | None = None) -> Canvas:
    return Canvas(f"scenery/last-post/{name}", width, height, corner=corner)


def covering(name: str, area: Bounds) -> Canvas:
    return sprite(name, round(area.right - area.left), round(area.bottom - area.top), Point(area.left, area.top))


def _sky() -> Canvas:
    canvas = sprite("sky", 480, 640, ORIGIN)
    canvas.fill(rectangle(0, 0, 480, 640), "#03050d")
    glow(canvas, Point(470, 640), 420, "#123a78", 0.55)
    glow(canvas, ZENITH, 320, "#243c84", 0.42)
    sun = Point(-30, -20)
    glow(canvas, sun, 270, "#f09c30", 0.8)
    light = canvas.radial(sun.x, sun.y, 620, fade("#e8a850", (0, 1), (0.4, 0.3), (1, 0)))
    shafts = ((104, 2), (117, 3.4), (131, 1.6), (143, 4), (157, 2.2), (168, 3))
    for share in (1, 0.6):
        rays = ([sun, polar(640, at - half * share, sun), polar(640, at + half * share, sun)] for at, half in shafts)
        canvas.fill("".join(map(closed, rays)), light, 0.1)
    random = Random(7)
    for spacing, size, opacity in ((18, 0.7, 0.25), (52, 1, 0.4)):
        star = scaled("0,0 1,0 1,1 0,1", size, size)
        canvas.fill(polygons(moved(star, p.x, p.y) for p in scatter(canvas.area, spacing, random)), "#b8ccf0", opacity)
    return canvas


def _on_the_globe(seed: int, wavelength: float, swirl: float = 0) -> Field:
    """Noise that is foreshortened towards the limb, and falls away beyond it."""
    flat = noise(Grid.over(Bounds(-780, -800, -20, -100), 4), seed, wavelength, 4)

    def value(point: Point) -> float:
        share = distance(point, CENTRE) / RADIUS
        stretch = math.asin(min(share, 1)) / share
        x, y = (point.x - CENTRE.x) * stretch, (point.y - CENTRE.y) * stretch
        wound = Point(x + swirl * math.sin(y / 41), y + swirl * math.sin(x / 53))
        return flat.at(wound) - 4 * ramp(share, 0.985, 1.005)

    return Grid.over(PLANET, 2).sample(value)


def _planet() -> Canvas:
    canvas = covering("planet", PLANET)

    def lit(*colours: str) -> str:
        return canvas.radial(CENTRE.x, CENTRE.y, RADIUS, [Stop(*stop) for stop in zip((0.6, 0.86, 1), colours)])

    canvas.label("sea, land and weather")
    canvas.fill(circle(RADIUS, CENTRE), lit("#050f2c", "#0c2858", "#205c9c"))
    land = _on_the_globe(11, 76)
    bands(canvas, land, (0.4, 0.5), lit("#0c2848", "#144868", "#30789c"), 0.4)
    canvas.fill(land.contour(0.58), lit("#142024", "#30382c", "#686848"))
    bands(canvas, _on_the_globe(3, 34, 26), (0.15, 0.4, 0.65), lit("#243860", "#64789c", "#f0d0a0"), 0.22)
    canvas.label("atmosphere")
    haze = fade("#4a9cf0", (0, 0), (0.82, 0), (0.89, 0.2), (0.92, 0.6), (0.945, 0.2), (1, 0))
    canvas.fill(circle(RADIUS + 42, CENTRE), canvas.radial(CENTRE.x, CENTRE.y, RADIUS + 42, haze))
    x, y, _ = polar(RADIUS, -26, CENTRE)
    rim = canvas.radial(x, y, 330, [Stop(0, "#fff0c8"), Stop(0.3, "#ffc870", 0.9), Stop(1, "#5aa4f0", 0.35)])
    for width, opacity in ((14, 0.1), (9, 0.16), (5, 0.3), (1.8, 0.85)):
        canvas.stroke(circle(RADIUS, CENTRE), rim, width, opacity)
    glow(canvas, Point(x, y), 70, "#ffc060", 0.3)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_sky(), _planet())
