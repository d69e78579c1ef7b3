"""The solar tower, and the rings of mirrors that face it."""

from collections import defaultdict
from collections.abc import Iterator

from art.drawing.canvas import Canvas, blend, fade
from art.drawing.geometry import ORIGIN, Outline, Point, box, moved, polar, radial, scaled
from art.drawing.palette import mix
from art.drawing.paths import circle, closed, lines, polygons, ticks
from art.kit.buildings import Building, Roof, build, plot
from art.kit.field import ramp
from art.kit.light import glow
from art.scenery.flats.colours import CONCRETE, IRON, NOON, SALT, sprite

RADIUS = 330
APRON = "#222f3a"
SUNLIGHT = "#f0c878"
# Mirrors to the lower right face the sun, and those opposite hold only deep sky.
MIRROR_DARK, MIRROR_BRIGHT = "#1b3850", "#2e6072"
AVENUES = 6


def _mirrors(canvas: Canvas) -> None:
    faces: defaultdict[str, list[Outline]] = defaultdict(list)
    for radius in range(92, RADIUS - 10, 22):
        across = (radius - 14) // 21
        span = 360 / AVENUES - 800 / radius
        for angle in (
            k * 360 / AVENUES + ((i + 0.5) / across - 0.5) * span for k in range(AVENUES) for i in range(across)
        ):
            place = polar(radius, angle)
            shine = round(ramp(abs((angle - 135 + 180) % 360 - 180) + radius / 6, 190, 10) * 8) / 8
            faces[mix(MIRROR_DARK, MIRROR_BRIGHT, shine)].append(plot(place, 18, 13, angle))

    panels = [panel for group in faces.values() for panel in group]
    canvas.fill(polygons(moved(panel, 3, 4) for panel in panels), NOON.shade, 0.36)
    for colour, group in faces.items():
        canvas.fill(polygons(group), colour)
    canvas.fill(polygons(panel[:3] for panel in panels), SALT, 0.05)
    canvas.stroke(polygons(panels), SALT, 0.6, 0.1)


def _array() -> Canvas:
    canvas = sprite("heliostats", 2 * RADIUS + 20, 2 * RADIUS + 20)
    canvas.fill(circle(RADIUS, Point(2, 3)), NOON.shade, 0.5)
    canvas.fill(circle(RADIUS), APRON)
    canvas.label("roads")
    with canvas.placed(angle=180 / AVENUES):
        canvas.stroke(ticks(60, RADIUS, AVENUES) + circle(RADIUS - 3) + circle(72), mix(APRON, CONCRETE, 0.3), 7)
    canvas.stroke(circle(RADIUS), SALT, 1, 0.3)
    canvas.label("mirrors")
    _mirrors(canvas)
    canvas.label("a dial round the tower's foot")
    canvas.stroke(ticks(56, 64, 48) + circle(56) + circle(64), SUNLIGHT, 1, 0.24)
    canvas.fill(closed(radial([54, 30] * 12)), SUNLIGHT, 0.1)
    return canvas


def _tower() -> Canvas:
    """A lattice that rises from the turbine hall at the origin."""
    canvas = sprite("tower", 240, 240)
    canvas.fill(closed("-10,22 58,72 56,84 76,96 92,72 72,62 24,-4"), NOON.shade, 0.4)
    roof = mix(CONCRETE, IRON, 0.6)
    build(canvas, [Building(box(-40, -18, 80, 40, 6), 10, roof, IRON)], NOON)
    canvas.stroke(lines(*([Point(x, -12), Point(x, 16)] for x in (-34, -30, -26, 26, 30, 34))), IRON, 1.4, 0.6)
    glow(canvas, Point(0, -70), 70, SUNLIGHT, 0.34)
    canvas.label("legs and braces")
    right = [Point(20 - step * 2.6, 12 - step * 14) for step in range(6)]
    left = scaled(right, -1, 1)
    braces = ([a, b] for one, other in ((left, right), (right, left)) for a, b in zip(one, other[1:]))
    canvas.fill(closed(left + right[::-1]), NOON.shade, 0.45)
    canvas.stroke(lines(*braces, *zip(left, right)), CONCRETE, 1.1, 0.8)
    canvas.stroke(lines(left), NOON.on(CONCRETE, 0.4), 2.6)
    canvas.stroke(lines(right), NOON.on(CONCRETE, -0.4), 2.6)
    canvas.label("receiver")
    canvas.fill(closed(box(-19, -78, 38, 22)), canvas.linear(-19, 0, 19, 0, blend("#a08040", "#d0b478", "#80602c")))
    canvas.stroke(lines(*([Point(x, -78), Point(x, -56)] for x in range(-15, 16, 5))), IRON, 0.7, 0.5)
    build(canvas, [Building(box(-23, -102, 46, 24), 3, roof, IRON, Roof.POINTED)], NOON)
    return canvas


def _rays() -> Canvas:
    """Light on its way to the tower, to be added to the ground below."""
    canvas = sprite("rays", 220, 220)
    paint = canvas.radial(0, 0, 110, fade(SUNLIGHT, (0, 0), (0.08, 0.1), (0.4, 0.045), (1, 0)))
    for half in (6, 3):
        canvas.fill(polygons([ORIGIN, polar(110, a - half), polar(110, a + half)] for a in range(0, 360, 24)), paint)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_array(), _tower(), _rays())
