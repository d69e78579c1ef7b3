"""Old ships of the line: some frozen into the pack, and some roofed over and moored as prisons."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, Shape, box, flattened, moved, polar, scaled, symmetric, turned
from art.drawing.paths import lines, polygons
from art.kit.buildings import Building, Roof, build
from art.kit.light import glow, soft_line
from art.kit.scatter import along, boulders
from art.scenery.aurora.colours import ICES, IRON, LAMP, MOON, RIME, SNOW, TAR, TIMBER, sprite

HULL = flattened(symmetric("0,-66 ~17,-54 17,-18 17,26 ~16,50 11,60 0,61"))
MASTS = ((-34, 26), (-2, 32), (32, 22))


def _at(shape: Shape, centre: Point, heading: float) -> Outline:
    return moved(turned(shape, heading), centre.x, centre.y)


def _hull(canvas: Canvas, centre: Point, heading: float, lit_ports: float) -> None:
    build(canvas, [Building(_at(HULL, centre, heading), 13, TAR, IRON, lit_windows=lit_ports)], MOON, LAMP)
    canvas.stroke(polygons([_at(HULL, centre, heading)]), RIME, 1, 0.55)
    canvas.fill(polygons([_at(scaled(HULL, 0.78, 0.92), centre, heading)]), TIMBER)
    canvas.stroke(lines(*(_at(f"{x},-46 {x},52", centre, heading) for x in (-8, -4, 0, 4, 8))), IRON, 0.5, 0.6)


def _rigging(canvas: Canvas, centre: Point, heading: float) -> None:
    spars, shadows, stays = [_at("0,-60 0,-88", centre, heading)], [], []
    for y, span in MASTS:
        foot, port, starboard = _at([Point(0, y), Point(-17, y + 8), Point(17, y + 8)], centre, heading)
        top = Point(foot.x - span * 0.2, foot.y - span * 0.8)
        spars.append([foot, top])
        stays.append([port, top, starboard])
        shadows.append([foot, Point(foot.x + span * 1.7, foot.y + span * 1.7)])
        for rise, share in ((0.3, 0.9), (0.7, 0.6)):
            yard = _at([Point(-span * share, 0), Point(span * share, 0)], foot, heading + 12)
            spars.append(moved(yard, -span * 0.2 * rise, -span * 0.8 * rise))
            shadows.append(moved(yard, span * 1.7 * rise, span * 1.7 * rise))
    canvas.stroke(lines(*shadows), MOON.shade, 2, 0.4)
    canvas.stroke(lines(*stays), RIME, 0.5, 0.4)
    canvas.stroke(lines(*spars), IRON, 2.4)
    canvas.stroke(lines(*(moved(spar, -0.5, -0.6) for spar in spars)), RIME, 1, 0.75)


def _frozen_in(name: str, heading: float, seed: int) -> Canvas:
    canvas, random, centre = sprite(name, 200, 220), Random(seed), Point(-8, -4)
    ridge = _at(scaled(HULL, 1.4, 1.1), Point(centre.x, centre.y + 4), heading)
    soft_line(canvas, polygons([ridge]), ICES[2], 34, 1)
    canvas.fill(polygons([ridge]), ICES[2])
    rubble = [polar(random.uniform(0, 9), random.uniform(0, 360), place) for place, _ in along(ridge + ridge[:1], 15)]
    boulders(canvas, rubble, 11, SNOW, MOON, random)
    _hull(canvas, centre, heading, 0)
    build(canvas, [Building(_at(box(-11, 40, 22, 17), centre, heading), 5, SNOW, IRON)], MOON)
    canvas.fill(polygons(_at(box(-5, y, 10, 11), centre, heading) for y in (-24, 10)), IRON)
    drift = "0,-62 -12,-46 -15,-18 -15,36 -6,38 -9,24 -4,4 -10,-12 -5,-32 5,-44 8,-52"
    canvas.fill(polygons([_at(drift, centre, heading)]), RIME, 0.55)
    _rigging(canvas, centre, heading)
    return canvas


def prison_hulk(canvas: Canvas, centre: Point, heading: float) -> None:
    """Dismasted, with sheds on its deck and a lamp over its yard."""
    glow(canvas, Point(centre.x, centre.y + 8), 70, LAMP, 0.3)
    _hull(canvas, centre, heading, 0.6)
    sheds = [
        Building(_at(box(-half, y, 2 * half, length), centre, heading), 7, SNOW, TAR, Roof.RIDGED, 0.7)
        for half, y, length in ((8, -46, 22), (11, -8, 34), (10, 31, 24))
    ]
    build(canvas, sheds, MOON, LAMP)
    (yard,) = _at("0,-16", centre, heading)
    glow(canvas, yard, 34, LAMP, 0.6)
    canvas.stroke(lines(*(_at(f"{x},-22 {x},-10", centre, heading) for x in range(-9, 10, 3))), IRON, 1)


def sprites() -> Iterator[Canvas]:
    yield from (_frozen_in("wreck-north", 14, 1), _frozen_in("wreck-west", -38, 2), _frozen_in("wreck-east", 62, 3))
