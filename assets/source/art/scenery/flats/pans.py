"""The salt works: ponds of turquoise and ochre brine between dykes, with a tramway, heaps and sheds."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import Outline, Point, between, bounds, box, moved, outline, polar, radial, turned
from art.drawing.palette import mix
from art.drawing.paths import circle, closed, line, lines, polygons, ticks
from art.kit.buildings import Building, Roof, build, plot
from art.kit.field import Grid, combined
from art.kit.scatter import along
from art.kit.sources import inland, noise, roughened
from art.kit.terrain import bands
from art.scenery.flats.colours import BRINE, CONCRETE, EARTH, IRON, NOON, OCHRE, RUST, SALT, TIMBER, sprite

SLANT = -9
DYKE = 4.5
# From fresh to nearly dry. The middle of the field has the darkest.
DEEP_PONDS = ("#12485a", "#135660", "#175e5a")
RIPE_PONDS = (BRINE, "#1c6e78", "#4c6c3c", "#73702e", OCHRE, "#80542a", OCHRE, BRINE)
# The left, top, width and height of each block, and how many ponds it is across and down.
BLOCKS = (
    (-330, 190, 240, 250, 3, 3),
    (-90, 250, 200, 190, 1, 1),
    (110, 230, 220, 210, 2, 2),
    (-90, 60, 200, 190, 2, 1),
    (110, 110, 220, 120, 5, 3),
    (-330, -60, 240, 130, 4, 2),
    (-90, -190, 200, 220, 1, 1),
    (110, -90, 220, 120, 2, 1),
    (-330, -250, 240, 190, 2, 2),
    (-330, -430, 240, 180, 6, 4),
    (-90, -430, 200, 240, 1, 2),
    (110, -430, 220, 230, 3, 3),
)


def _ponds(canvas: Canvas, random: Random) -> None:
    ponds = [
        box(left + i * width / across + DYKE, top + j * height / down + DYKE, *size, 3)
        for left, top, width, height, across, down in BLOCKS
        for size in [(width / across - 2 * DYKE, height / down - 2 * DYKE)]
        for i in range(across)
        for j in range(down)
    ]
    shapes = [turned(pond, SLANT) for pond in ponds]
    canvas.label("ponds")
    for pond, shape in zip(ponds, shapes):
        colour = random.choice(DEEP_PONDS if abs(between(pond[0], pond[4]).x) < 100 else RIPE_PONDS)
        tones = blend(mix(colour, NOON.shade, 0.3), colour, mix(colour, SALT, 0.1))
        canvas.fill(polygons([shape]), canvas.linear(*bounds(shape), tones))
    canvas.label("salt that has grown out from the banks")
    grid = Grid.over(canvas.area, 3)
    extents = [bounds(pond) for pond in ponds]

    def from_bank(point: Point) -> float:
        x, y, _ = turned([point], -SLANT)[0]
        return max(min(x - left, right - x, y - top, bottom - y) for left, top, right, bottom in extents)

    def rime(depth: float, growth: float) -> float:
        return min(depth * 3, 5 + growth * 11 - depth)

    bands(canvas, combined(rime, grid.sample(from_bank), noise(grid, 4, 60, 4)), (0, 4), SALT, 0.11)
    canvas.stroke(lines(*(moved(shape[6:] + shape[:2], 1.4, 1.4) for shape in shapes)), NOON.shade, 2.6, 0.45)
    canvas.stroke(polygons(shapes), SALT, 1, 0.36)


def _heaps(canvas: Canvas, places: Outline, radius: float) -> None:
    cones = [Building(radial([radius] * 9, p), 0.1, mix(SALT, EARTH, 0.52), EARTH, Roof.POINTED) for p in places]
    canvas.fill(polygons(radial([radius] * 9, p) for p in moved(places, 5, 5)), NOON.shade, 0.4)
    build(canvas, cones, NOON)
    canvas.stroke("".join(ticks(radius * 0.25, radius * 0.9, 13, place) for place in places), NOON.shade, 0.7, 0.14)


def _works(canvas: Canvas) -> None:
    canvas.label("tramway")
    track = outline("-330,120 -150,110 -100,45 340,45")
    sleepers = lines(*([polar(5.5, a - 90, p), polar(5.5, a + 90, p)] for p, a in along(track, 5)))
    canvas.stroke(sleepers, TIMBER, 1.6, 0.7)
    canvas.stroke(line(moved(track, 0, -3)) + line(moved(track, 0, 3)), IRON, 1.2)
    build(canvas, [Building(plot(Point(x, 43), 9, 17, 90), 4, RUST, IRON) for x in range(130, 250, 20)], NOON)
    canvas.fill(polygons(plot(Point(x, 43), 5.6, 13, 90) for x in range(150, 250, 20)), SALT, 0.6)
    canvas.label("heaps and sheds")
    _heaps(canvas, outline("140,82 172,84 204,82 236,84"), 19)
    _heaps(canvas, outline("150,-160 196,-128"), 29)
    sheds = ((-190, 152, 38, 84, 90), (-118, 146, 26, 44, 0), (-214, 88, 20, 50, 86), (236, -168, 30, 52, 0))
    build(canvas, [Building(plot(Point(x, y), *plan), 12, RUST, CONCRETE, Roof.RIDGED) for x, y, *plan in sheds], NOON)
    build(canvas, [Building(plot(Point(200, -166), 5, 70, 95), 9, TIMBER, IRON)], NOON)


def _pans() -> Canvas:
    canvas = sprite("pans", 480, 1080)
    edge = roughened(inland(Grid.over(canvas.area, 4), "-300,-520 300,-520 300,465 -300,505"), 6, 16, 60)
    bands(canvas, edge, (-12, -6), EARTH, 0.4)
    canvas.fill(edge.contour(), EARTH)
    _ponds(canvas, Random(12))
    with canvas.placed(angle=SLANT):
        _works(canvas)
    return canvas


def _windpump() -> Canvas:
    canvas = sprite("windpump", 48, 48)
    blades = ([polar(6, a), polar(22, a - 3), polar(22, a + 15), polar(6, a + 12)] for a in range(0, 360, 30))
    canvas.fill("".join(map(closed, blades)), CONCRETE)
    canvas.stroke(circle(17) + circle(7), IRON, 0.9)
    canvas.fill(circle(4), IRON)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_pans(), _windpump())
