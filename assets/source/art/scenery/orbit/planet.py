"""The planet, drawn where it lies on the field for the last fight, with dawn just behind its limb."""

import math
from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, Stop, fade
from art.drawing.geometry import Bounds, Outline, Point, between, distance, moved, polar
from art.drawing.paths import circle, closed, line, polygons
from art.kit.field import Field, Grid, combined, ramp
from art.kit.light import glow, soft_line
from art.kit.scatter import scatter
from art.kit.sources import noise
from art.kit.terrain import bands
from art.scenery.orbit.works import sprite

CENTRE = Point(470, 820)
RADIUS = 640
SUN_BEARING = -35
DAWN = polar(RADIUS, SUN_BEARING, CENTRE)
AREA = Bounds(0, 130, 480, 980)
GRID = Grid.over(AREA, 3)


def _canvas(name: str) -> Canvas:
    return sprite(name, 480, round(AREA.bottom - AREA.top), Point(AREA.left, AREA.top))


def _on_the_globe(seed: int, wavelength: float, octaves: int, swirl: float = 0) -> Field:
    """Noise that is foreshortened towards the limb, and falls away beyond it."""
    flat = noise(Grid.over(Bounds(-900, -1060, 80, 320), 4), seed, wavelength, octaves)

    def value(point: Point) -> float:
        share = max(distance(point, CENTRE) / RADIUS, 1e-3)
        stretch = math.asin(min(share, 1)) / share
        x, y = (point.x - CENTRE.x) * stretch, (point.y - CENTRE.y) * stretch
        wound = Point(x + swirl * math.sin(y / 67), y + swirl * math.sin(x / 83))
        return flat.at(wound) - 4 * ramp(share, 0.99, 1.005)

    return GRID.sample(value)


def _land() -> Field:
    return _on_the_globe(14, 230, 5)


def _globe() -> Canvas:
    canvas = _canvas("planet")

    def lit(*colours: str) -> str:
        return canvas.radial(DAWN.x, DAWN.y, 560, [Stop(*stop) for stop in zip((0, 0.14, 0.42, 1), colours)])

    canvas.label("sea, shelves and land")
    canvas.fill(circle(RADIUS, CENTRE), lit("#3f6f96", "#173f70", "#0a1f46", "#050f28"))
    land = _land()
    bands(canvas, land, (-0.1, 0), lit("#58a0a8", "#236a8c", "#103660", "#0a1c3c"), 0.4)
    canvas.fill(land.contour(0.08), lit("#86703e", "#3a4a40", "#16282e", "#0e1822"))
    bands(canvas, land, (0.42, 0.66), lit("#b08a4a", "#5c583e", "#263434", "#17222a"), 0.5)
    canvas.label("weather")
    weather = _on_the_globe(5, 84, 4, swirl=46)
    with canvas.placed(2, 3):
        canvas.fill(weather.contour(0.42), "#030818", 0.35)
    bands(canvas, weather, (0.26, 0.44, 0.62), lit("#ffd08a", "#a09a98", "#3c5680", "#1c2c50"), 0.3)
    _atmosphere(canvas)
    return canvas


def _atmosphere(canvas: Canvas) -> None:
    canvas.label("atmosphere")
    haze = fade("#3a86e0", (0, 0), (0.8, 0), (0.89, 0.12), (0.93, 0.36), (0.94, 0.55), (0.96, 0.2), (1, 0))
    canvas.fill(circle(RADIUS + 40, CENTRE), canvas.radial(CENTRE.x, CENTRE.y, RADIUS + 40, haze))
    canvas.stroke(circle(RADIUS + 15, CENTRE), "#4fc49a", 1.4, 0.16)
    sunlit = [Stop(0, "#fff0c0"), Stop(0.16, "#ffb548", 0.9), Stop(0.42, "#9cc8e8", 0.6), Stop(1, "#4a90e8", 0.25)]
    rim = canvas.radial(DAWN.x, DAWN.y, 420, sunlit)
    for width, opacity in ((16, 0.1), (10, 0.16), (5.5, 0.3), (2, 0.8)):
        canvas.stroke(circle(RADIUS, CENTRE), rim, width, opacity)
    glow(canvas, DAWN, 84, "#ffc060", 0.55)
    glow(canvas, DAWN, 40, "#fff4d0", 0.9)


def _cities(canvas: Canvas, random: Random) -> None:
    land = _land()
    coasts = combined(lambda height, wealth: min(height - 0.1, 0.4 - height, wealth + 0.2), land, noise(GRID, 3, 120))

    def is_night(point: Point) -> bool:
        return distance(point, DAWN) > 170 and distance(point, CENTRE) < RADIUS - 14

    cities = scatter(AREA, 21, random, lambda point: is_night(point) and coasts.at(point) > 0)
    roads, streets = "", []
    for city in cities:
        size = random.uniform(0.25, 1) ** 2
        glow(canvas, city, round(9 + size * 20), "#e88a28", round(0.1 + size * 0.16, 2))
        streets += [
            polar(random.uniform(0, 3.7) ** 2 * (0.4 + size), random.uniform(0, 360), city)
            for _ in range(round(7 + size * 44))
        ]
        for other in sorted(cities, key=lambda other: distance(other, city))[1:3]:
            bend = polar(3, random.uniform(0, 360), between(city, other))
            if distance(city, other) < 52 and land.at(bend) > 0.08:
                roads += line([city, bend, other])
    streets += scatter(AREA, 9, random, is_night)
    canvas.stroke(roads, "#d88c38", 0.5, 0.3)
    specks = [moved("0,0 0.9,0 0.9,0.9 0,0.9", p.x, p.y) for p in streets if land.at(p) > 0.08]
    canvas.fill(polygons(specks[::2]), "#ffc878", 0.6)
    canvas.fill(polygons(specks[1::2]), "#f0a040", 0.4)


def _oval(size: float, phase: float) -> Outline:
    """The aurora's path round the pole."""
    points = []
    for angle in range(360):
        fold = math.radians(angle)
        ripple = 7 * math.sin(5 * fold + phase) + 4 * math.sin(13 * fold + 2 * phase) + 2 * math.sin(23 * fold)
        x, y, _ = polar(size + ripple, angle)
        points.append(Point(385 + x, 392 + y * 0.5 - x * 0.2))
    return points


def _aurora(random: Random) -> Canvas:
    canvas = sprite("aurora", 290, 290, Point(190, 220))
    for size, phase, strength in ((150, 0, 1), (124, 2, 0.6)):
        foot = _oval(size, phase)
        soft_line(canvas, closed(foot[::3]), "#1fb874", 26, 0.2 * strength)
        heights = [24 + 11 * math.sin(index / 9 + phase) + random.uniform(-6, 6) for index in range(360)]
        for share, colour in ((1.25, "#2a78c0"), (0.85, "#22b088"), (0.5, "#38d488"), (0.22, "#7cf0a8")):
            tops = [Point(p.x - height * share * 0.25, p.y - height * share) for p, height in zip(foot, heights)]
            canvas.stroke("".join(line(ray) for ray in zip(foot, tops)), colour, 2.2, 0.13 * strength)
    return canvas


def sprites() -> Iterator[Canvas]:
    random = Random(6)
    lights = _canvas("cities")
    _cities(lights, random)
    yield from (_globe(), lights, _aurora(random))
