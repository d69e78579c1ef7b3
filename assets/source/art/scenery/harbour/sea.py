"""Open water: its colour along the voyage, the swell that tiles over it, and the sun on it."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, Stop, blend, fade
from art.drawing.geometry import ORIGIN, Outline, Point, moved, outline, polar, scaled
from art.drawing.paths import circle, polygons, rectangle
from art.kit.scatter import scatter, wrapped
from art.scenery.harbour.colours import DEEP, sprite

SUN_ON_WATER = (
    Stop(0, "#f5be62", 0.8),
    Stop(0.22, "#c2b068", 0.56),
    Stop(0.55, "#3fa08e", 0.28),
    Stop(1, "#1d7a96", 0),
)
SHAFTS = ((106, 4), (120, 7), (134, 3.5), (147, 8), (164, 4.5))
RIPPLE = outline("-1,0.3 -0.5,-0.25 -0.15,-0.85 0.15,-0.85 0.5,-0.25 1,0.3 0,0.05")


def ripple(centre: Point, length: float, height: float) -> Outline:
    return moved(scaled(RIPPLE, length / 2, height), centre.x, centre.y)


def _sea() -> Canvas:
    """The whole sea in one picture, for screens that do not scroll."""
    canvas = sprite("sea", 480, 640, ORIGIN)
    field = rectangle(-1, -1, 482, 642)
    canvas.fill(field, canvas.linear(60, 0, 330, 640, blend("#17607a", "#0f4266", "#0a2648")))
    canvas.fill(field, canvas.radial(10, 40, 460, SUN_ON_WATER))
    return canvas


def _depths() -> Canvas:
    """A strip to stretch over the whole map, with the end of the voyage at its top."""
    canvas = sprite("sea-depths", 16, 240, ORIGIN)
    tones = {
        0: "#0f3d58",
        0.2: "#104662",
        0.4: "#0e4a68",
        0.55: "#0c3f62",
        0.68: "#0b4262",
        0.8: "#0b305a",
        1: "#091d42",
    }
    canvas.fill(rectangle(-1, -1, 18, 242), canvas.linear(0, 0, 0, 240, [Stop(*tone) for tone in tones.items()]))
    return canvas


def _sunrise() -> Canvas:
    canvas = sprite("sunrise", 240, 240)
    canvas.fill(circle(120), canvas.radial(0, 0, 120, SUN_ON_WATER))
    return canvas


def _sunbeams() -> Canvas:
    """Shafts that fan out from the upper left corner, to be added to the light below."""
    canvas = sprite("sunbeams", 240, 240, ORIGIN)
    paint = canvas.radial(-30, -30, 272, fade("#ff9c38", (0, 0.3), (0.5, 0.1), (1, 0)))
    sun = Point(-30, -30)
    for share in (1, 0.8, 0.6, 0.4, 0.2):
        shafts = ([sun, *(polar(300, angle + side * half * share, sun) for side in (-1, 1))] for angle, half in SHAFTS)
        canvas.fill(polygons(shafts), paint)
    return canvas


def _waves(name: str, side: int, swells: bool) -> Canvas:
    canvas = sprite(name, side, side, ORIGIN)
    random = Random(1)
    if swells:
        places = [(centre, random.uniform(60, 130)) for centre in scatter(canvas.area, 53, random)]
        for share in (1, 0.75, 0.5):
            for colour, opacity, drop in ((DEEP, 0.06, 9), ("#4fa6c8", 0.03, 0)):
                backs = [ripple(Point(p.x, p.y + drop), length * share, 17 * share) for p, length in places]
                canvas.fill(polygons(wrapped(canvas, backs)), colour, opacity)
    for spacing, length, opacity in ((26, 13, 0.11), (45, 24, 0.16)):
        crests = [ripple(p, length * random.uniform(0.5, 1.2), 1.9) for p in scatter(canvas.area, spacing, random)]
        canvas.fill(polygons(wrapped(canvas, [moved(crest, 1, 1.4) for crest in crests])), DEEP, opacity * 1.8)
        canvas.fill(polygons(wrapped(canvas, crests)), "#7cc4de", opacity)
    return canvas


def _glitter() -> Canvas:
    canvas = sprite("sea-glitter", 240, 240)
    random = Random(9)
    for count, spread, opacity in ((130, 112, 0.26), (110, 84, 0.46), (60, 52, 0.7)):
        places = [Point(random.triangular(-spread, spread), random.triangular(-116, 116)) for _ in range(count)]
        canvas.fill(polygons(ripple(p, random.uniform(5, 19), 1.4) for p in places), "#ffc46e", opacity)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_sea(), _depths(), _sunrise(), _sunbeams(), _glitter())
    yield from (_waves("sea-waves", 160, swells=False), _waves("sea-swell", 320, swells=True))
