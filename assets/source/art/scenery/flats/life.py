"""What moves over the flats: dust devils, which are drawn to be spun, and skeins of cranes."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, flattened, moved, polar, scaled, symmetric
from art.drawing.paths import polygons
from art.kit.light import glow
from art.scenery.flats.colours import NOON, SALT, sprite

DUST = "#c8b484"
CRANE = flattened(symmetric("0,-7 0.6,-1.4 4.4,-2.4 9,0.6 4.4,0.2 1.2,1.4 0,7"))


def _dust_devil() -> Canvas:
    canvas, random = sprite("dust-devil", 120, 120), Random(2)
    glow(canvas, ORIGIN, 56, DUST, 0.22)
    for _ in range(26):
        start, reach = random.uniform(0, 360), random.uniform(20, 56)
        sweep = [(reach * (0.2 + step * 0.08), start + step * 17, step * (10 - step) / 9) for step in range(11)]
        wisp = [polar(r, a) for r, a, _ in sweep] + [polar(r - width, a) for r, a, width in reversed(sweep)]
        canvas.fill(polygons([wisp]), DUST, 0.11)
    return canvas


def _cranes() -> Canvas:
    canvas, random = sprite("cranes", 180, 140), Random(6)
    skein = [
        moved(scaled(CRANE, random.uniform(0.7, 1), 1), rank * 14, abs(rank) * 13 - 56 + random.uniform(-3, 3))
        for rank in range(-5, 4)
    ]
    canvas.fill(polygons(moved(crane, 18, 40) for crane in skein), NOON.shade, 0.3)
    canvas.fill(polygons(skein), SALT, 0.7)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_dust_devil(), _cranes())
