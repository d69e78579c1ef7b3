"""Where turncoats are reclaimed: a lane of prison hulks, and then a ring of them chained round the Recruiter's pool."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Bounds, Outline, Point, distance, polar
from art.drawing.paths import lines, polygons
from art.kit.buildings import Building, Roof, build, plot
from art.kit.field import ramp
from art.kit.light import lamps
from art.kit.scatter import along
from art.scenery.aurora.colours import CONCRETE, IRON, LAMP, MOON, SNOW, TAR, stretch
from art.scenery.aurora.floes import draw_floes, floes
from art.scenery.aurora.wrecks import prison_hulk

POOL = Point(240, 290)
QUAY = 262
GATE_TOWERS = (polar(QUAY, 158, POOL), polar(QUAY, 202, POOL))
LANE = ((70, 760, 62), (412, 830, -70), (58, 930, 76), (420, 1020, -58), (72, 1110, 66))
BERTHS = (40, 80, 120, 240, 280, 320)


def _cover(point: Point) -> float:
    lane = ramp(abs(point.x - 240), 110, 290) if point.y > POOL.y else 1
    return 0.03 + 0.97 * min(lane, ramp(distance(point, POOL), QUAY - 40, QUAY + 10))


def _chains(canvas: Canvas, routes: list[Outline]) -> None:
    links = [plot(place, 2.6, 5.4, heading) for route in routes for place, heading in along(route, 8)]
    canvas.stroke(lines(*routes), CONCRETE, 1, 0.7)
    canvas.stroke(polygons(links), CONCRETE, 0.9, 0.8)


def _quay(canvas: Canvas) -> None:
    canvas.label("the quay, its cells and its gate")
    angles = range(202, 519, 4)
    ring = [polar(QUAY + 15, a, POOL) for a in angles] + [polar(QUAY - 13, a, POOL) for a in reversed(angles)]
    build(canvas, [Building(ring, 12, "#2c3d58", IRON, lit_windows=0.25)], MOON, LAMP)
    lamps(canvas, [polar(QUAY - 14, angle, POOL) for angle in range(220, 510, 20)], 40, LAMP, 0.17)
    cells = [
        Building(plot(polar(QUAY + 3, angle, POOL), 15, 34, angle + 90), 8, SNOW, TAR, Roof.RIDGED, 0.6)
        for angle in range(214, 510, 12)
    ]
    towers = [Building(plot(tower, 30, 30, 20), 26, SNOW, TAR, Roof.POINTED, 0.5) for tower in GATE_TOWERS]
    build(canvas, cells + towers, MOON, LAMP)


def sprites() -> Iterator[Canvas]:
    canvas, random = stretch("anchorage", -16, 1264), Random(8)
    draw_floes(canvas, floes(Bounds(-60, -50, 540, 1250), _cover, random), random)
    hulks = [(polar(QUAY - 44, angle, POOL), angle + 90) for angle in BERTHS]
    hulks += [(Point(x, y), heading) for x, y, heading in LANE]
    canvas.label("moorings")
    capstan = [polar(54, angle, POOL) for angle in range(0, 361, 20)]
    spokes = [[polar(54, angle, POOL), polar(QUAY, angle, POOL)] for angle in (0, *BERTHS)]
    _chains(canvas, [capstan, *spokes])
    _quay(canvas)
    for centre, heading in hulks:
        prison_hulk(canvas, centre, heading)
    yield canvas
