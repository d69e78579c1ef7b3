"""The radar station on the glacier, with the aerial and the searchlight that turn over it."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, blend, fade
from art.drawing.geometry import ORIGIN, Point, polar, radial, symmetric
from art.drawing.paths import arc, circle, closed, line, lines, polygons, ticks
from art.kit.buildings import Building, Roof, build, plot
from art.kit.light import glow, lamps
from art.kit.scatter import along
from art.scenery.aurora.colours import CONCRETE, IRON, LAMP, MOON, RIME, SNOW, TAR, sprite

FENCE = radial([92, 108, 84, 104, 112, 106, 82, 104])
RADOMES = ((Point(-34, 56), 20), (Point(44, -66), 14))


def _radome(canvas: Canvas, centre: Point, radius: float) -> None:
    build(canvas, [Building(radial([radius] * 12, centre), radius * 0.7, CONCRETE, TAR)], MOON)
    lit = polar(radius * 0.5, -40, centre)
    canvas.fill(circle(radius, centre), canvas.radial(lit.x, lit.y, radius * 1.5, blend(RIME, SNOW, "#14284a")))
    panels = polygons([radial([radius * 0.5] * 6, centre), radial([radius * 0.5, radius * 0.95] * 6, centre)])
    canvas.stroke(panels + ticks(0, radius, 6, centre), MOON.shade, 0.5, 0.35)


def _station() -> Canvas:
    canvas = sprite("station", 220, 250)
    canvas.fill(polygons([FENCE]), MOON.shade, 0.3)
    canvas.label("tracks and fence")
    canvas.stroke(lines("-80,8 ~-30,20 0,0", "0,-86 0,0 ~10,40 6,96", "0,0 66,10"), IRON, 7, 0.4)
    canvas.stroke(polygons([FENCE]), IRON, 1.2)
    posts = [place for place, _ in along(FENCE + FENCE[:1], 9)]
    canvas.stroke(lines(*([post, Point(post.x + 5, post.y + 5)] for post in posts)), MOON.shade, 1, 0.5)
    glow(canvas, Point(10, 16), 96, LAMP, 0.22)
    lamps(canvas, [Point(-52, 8), Point(10, 72), Point(-8, -62), Point(52, 14)], 26, LAMP, 0.22)
    huts = [
        Building(plot(Point(x, y), 16, length, heading), 9, SNOW, TAR, Roof.RIDGED, 0.7)
        for x, y, length, heading in ((42, 40, 42, 90), (42, 66, 36, 90), (-38, -56, 44, 80), (-52, -28, 30, 80))
    ]
    towers = [Building(plot(corner, 9, 9), 16, SNOW, IRON, Roof.POINTED, 0.5) for corner in FENCE[1::2]]
    build(canvas, [*huts, *towers, Building(radial([19] * 8), 20, CONCRETE, TAR, lit_windows=0.5)], MOON, LAMP)
    for centre, radius in RADOMES:
        _radome(canvas, centre, radius)
    return canvas


def _aerial() -> Canvas:
    canvas = sprite("aerial", 92, 56)
    dish = closed(symmetric("0,9 ~26,8 43,-12 ~24,-5 0,-5"))
    canvas.fill(dish, IRON, 0.8)
    canvas.stroke(
        dish + lines(*(f"{x},{-5 - x * x / 300} {x},{9 - x * x / 100}" for x in range(-36, 37, 6))), RIME, 0.8
    )
    canvas.stroke(line("-18,-5 0,-25 18,-5") + arc(5, 90, 270), RIME, 1.2)
    return canvas


def _searchlight() -> Canvas:
    """Its lamp is at the middle of the image, so that it can be spun."""
    canvas = sprite("searchlight", 40, 400)
    paint = canvas.radial(0, 0, 200, fade("#e8b878", (0, 0.2), (0.5, 0.09), (1, 0)))
    for half_angle in (5.6, 4.4, 3.2, 2):
        canvas.fill(polygons([[ORIGIN, polar(200, -half_angle), polar(200, half_angle)]]), paint)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_station(), _aerial(), _searchlight())
