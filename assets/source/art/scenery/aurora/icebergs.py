"""Icebergs: a faceted peak above the water, and the glow of the much larger part below."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, between, distance, moved, polar, radial, scaled
from art.drawing.palette import mix
from art.drawing.paths import polygons
from art.kit.field import Grid
from art.kit.light import glow
from art.kit.sources import inland, roughened
from art.kit.terrain import bands
from art.scenery.aurora.colours import MOON, RIME, SUBMERGED, sprite

CORNERS = 13
TONES = ("#12305a", "#1a4270", "#275686", "#3d6f9e", "#5a8bb6", "#7aa6cb")


def _tone(face: Outline, heights: tuple[float, float, float]) -> str:
    """By how steeply a triangle rises away from the moon."""
    (a, b, c), (low, mid, high) = face, heights
    twice_area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)
    across = ((mid - low) * (c.y - a.y) - (high - low) * (b.y - a.y)) / twice_area
    down = ((high - low) * (b.x - a.x) - (mid - low) * (c.x - a.x)) / twice_area
    return TONES[min(len(TONES) - 1, max(0, round(2.6 + (across + down) * 1.7)))]


def _facets(canvas: Canvas, waterline: Outline, peak: Point, random: Random) -> None:
    height = distance(waterline[0], peak) * 0.9
    shoulders = [
        between(between(waterline[i - 1], corner), peak, random.uniform(0.3, 0.62))
        for i, corner in enumerate(waterline)
    ]
    rises = [height * random.uniform(0.35, 0.7) for _ in shoulders]
    faces: defaultdict[str, list[Outline]] = defaultdict(list)
    for i, (shoulder, rise) in enumerate(zip(shoulders, rises)):
        for face, heights in (
            ([waterline[i - 1], waterline[i], shoulder], (0, 0, rise)),
            ([shoulders[i - 1], waterline[i - 1], shoulder], (rises[i - 1], 0, rise)),
            ([shoulders[i - 1], shoulder, peak], (rises[i - 1], rise, height)),
        ):
            faces[_tone(face, heights)].append(face)
    canvas.fill(polygons([waterline]), TONES[2])
    for tone, shapes in faces.items():
        canvas.fill(polygons(shapes), tone)


def _iceberg(name: str, radius: int, seed: int) -> Canvas:
    canvas, random = sprite(name, radius * 4, radius * 4), Random(seed)
    waterline = moved(radial([radius * random.uniform(0.62, 1.05) for _ in range(CORNERS)]), 0, -radius * 0.15)
    keel = roughened(inland(Grid.over(canvas.area, 3), moved(waterline, 0, radius * 0.25)), seed, radius * 0.17)
    glow(canvas, Point(0, 0), radius * 2, SUBMERGED, 0.4)
    bands(canvas, keel, [-radius * share for share in (0.62, 0.5, 0.4, 0.3)], SUBMERGED, 0.13)
    bands(canvas, keel, [-radius * share for share in (0.2, 0.1, 0)], mix(SUBMERGED, "#40d8e0", 0.5), 0.14)
    canvas.fill(polygons([moved(waterline, radius * 0.2, radius * 0.22)]), MOON.shade, 0.3)
    canvas.stroke(polygons([waterline]), RIME, 2.6, 0.4)
    _facets(canvas, waterline, Point(-radius * 0.1, -radius * 0.4), random)
    for angle in random.sample(range(0, 360, 40), 3):
        place = polar(radius * random.uniform(1.25, 1.5), angle)
        _facets(canvas, moved(scaled(waterline[::2], 0.17, 0.15), place.x, place.y), place, random)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_iceberg("berg-great", 76, 4), _iceberg("berg", 50, 11), _iceberg("berg-small", 30, 7))
