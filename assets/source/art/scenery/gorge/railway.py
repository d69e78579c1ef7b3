"""Track, the trestles that carry it wherever the ground falls away, and what stands beside it."""

from collections.abc import Sequence
from itertools import pairwise

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Outline, Point, box, moved, polar
from art.drawing.palette import mix
from art.drawing.paths import line, lines, polygons, rectangle
from art.kit.buildings import Building, build
from art.kit.field import Field
from art.kit.light import glow
from art.kit.scatter import along
from art.scenery.gorge.colours import BALLAST, CLEAR_SIGNAL, IRON, LAMP, RAIL, SLEEPER, STONE, STORMLIGHT, TIMBER
from art.scenery.gorge.rock import RIM

HALF_GAUGE = 9
MARGIN = 90

Station = tuple[Point, float]


def in_view(canvas: Canvas, y: float, margin: float = MARGIN) -> bool:
    return canvas.area.top - margin < y < canvas.area.bottom + margin


def _beside(station: Station, distance: float) -> Point:
    return polar(distance, station[1] + 90, station[0])


def _stations(canvas: Canvas, route: Outline, spacing: float) -> list[Station]:
    return [station for station in along(route, spacing) if in_view(canvas, station[0].y)]


def trestles(canvas: Canvas, routes: Sequence[Outline], edge: Field) -> None:
    """Splayed timber bents, braced in storeys that darken as they go down."""

    def drop(station: Station) -> float:
        return min(max(RIM + 4 - edge.at(station[0]), 0), 76)

    def joint(station: Station, side: int, share: float) -> Point:
        x, y, _ = _beside(station, side * (13 + drop(station) * share * 0.26))
        return Point(x, y + drop(station) * share * 0.72)

    bays = [bay for route in routes for bay in pairwise(_stations(canvas, route, 22)) if drop(bay[0]) + drop(bay[1])]
    canvas.label("trestles")
    for low, high, shade in ((1, 0.66, 0.5), (0.66, 0.33, 0.26), (0.33, 0, 0)):
        frames = [
            [joint(end, side, share) for end, share in ((a, high), (a, low), (b, high), (b, low), (a, high))]
            for a, b in bays
            for side in (-1, 1)
        ]
        canvas.stroke(polygons(frames), mix(TIMBER, STORMLIGHT.shade, shade), 1.7)
    girders = [[_beside(a, side), _beside(b, side)] for a, b in bays for side in (-13.5, 13.5)]
    canvas.stroke(lines(*([a[0], b[0]] for a, b in bays)), SLEEPER, 26, 0.6)
    canvas.stroke(lines(*girders, *([_beside(a, -18), _beside(a, 18)] for a, _ in bays)), TIMBER, 2.6)


def ballast(canvas: Canvas, routes: Sequence[Outline], edge: Field) -> None:
    stretches = (pair for route in routes for pair in pairwise(_stations(canvas, route, 16)))
    bed = lines(*([a, b] for (a, _), (b, _) in stretches if min(edge.at(a), edge.at(b)) > RIM))
    canvas.label("ballast")
    canvas.stroke(bed, mix(BALLAST, TIMBER, 0.3), 35, round_ends=True)
    canvas.stroke(bed, BALLAST, 29, round_ends=True)


def track(canvas: Canvas, routes: Sequence[Outline], spacing: float = 8) -> None:
    canvas.label("sleepers and rails")
    ties = (station for route in routes for station in _stations(canvas, route, spacing))
    canvas.stroke(polygons([_beside(tie, -12), _beside(tie, 12)] for tie in ties), mix(TIMBER, SLEEPER, 0.5), 2.6)
    runs = [run for route in routes if (run := _stations(canvas, route, 10))]
    rails = [[_beside(station, side) for station in run] for run in runs for side in (-HALF_GAUGE, HALF_GAUGE)]
    path = "".join(polygons([rail]).removesuffix("z") for rail in rails)
    with canvas.placed(0.9, 0.6):
        canvas.stroke(path, SLEEPER, 2)
    canvas.stroke(path, RAIL, 1.1, 0.85)


def portal(canvas: Canvas, x: float, y: float, heading: float) -> None:
    canvas.label("tunnel mouth")
    with canvas.placed(x, y, angle=heading):
        canvas.fill(rectangle(-18, -6, 36, 44), canvas.linear(0, 6, 0, 38, fade("#05080c", (0, 1), (1, 0))))
        wall = "-34,24 -24,2 ~0,-14 24,2 34,24"
        canvas.stroke(line(wall), STORMLIGHT.shade, 15, 0.6)
        canvas.stroke(line(wall), STONE, 10)
        joints = ([polar(radius, angle, Point(0, 30)) for radius in (31, 41)] for angle in range(-70, 71, 14))
        canvas.stroke(lines(*joints), STORMLIGHT.shade, 0.8, 0.6)
        glow(canvas, Point(0, 16), 34, LAMP, 0.22)


def gantry(canvas: Canvas, left: float, right: float, y: float, tracks: Sequence[float]) -> None:
    """A signal bridge, with an arm over each of `tracks` that throws its colour on the wet rails."""
    canvas.label("signal gantry")
    for index, x in enumerate(tracks):
        glow(canvas, Point(x, y + 18), 30, (CLEAR_SIGNAL, LAMP)[index % 2], 0.26)
    truss = [Point(left + step * 5, y - 3 + 6 * (step % 2)) for step in range(int((right - left) / 5) + 1)]
    frame = line(truss) + rectangle(left, y - 3, right - left, 6)
    with canvas.placed(9, 14):
        canvas.stroke(frame, STORMLIGHT.shade, 1.6, STORMLIGHT.depth)
    canvas.stroke(frame, STONE, 1.2)
    build(canvas, [Building(box(x - 3, y - 5, 6, 10), 12, STONE, IRON) for x in (left, right)], STORMLIGHT)
    canvas.fill(polygons(moved(box(-6, 0, 12, 3), x, y + 3) for x in tracks), "#a08a58")
