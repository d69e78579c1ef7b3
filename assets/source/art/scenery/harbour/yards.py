"""The naval yards, and the round basin where the dreadnought lies."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import (
    ORIGIN,
    Outline,
    Point,
    Shape,
    box,
    flattened,
    moved,
    outline,
    polar,
    radial,
    scaled,
    symmetric,
)
from art.drawing.palette import mix
from art.drawing.paths import circle, closed, line, lines, polygons, rectangle, ticks
from art.kit.buildings import Building, Roof, build, plot
from art.kit.field import Grid
from art.kit.light import cast_shadow, glow, soft_line
from art.kit.scatter import along
from art.kit.sources import inland
from art.scenery.harbour.boats import CARGO, boats, freighter
from art.scenery.harbour.colours import (
    CLAY,
    CONCRETE,
    DAWN,
    DEEP,
    FOAM,
    IRON,
    LAMP,
    OCHRE,
    SHALLOWS,
    SLATE,
    STONE,
    VERDIGRIS,
    WHITEWASH,
    sprite,
)

# In the map's coordinates. The canal through its middle is kept clear for skiffs.
BASIN = Point(240, 975)
BASIN_RADIUS = 214
INLAY = "#86b890"


def _quay(canvas: Canvas, shape: Shape) -> None:
    edge = flattened(outline(shape))
    soft_line(canvas, closed(edge), SHALLOWS, 40, 0.24)
    soft_line(canvas, closed(moved(edge, 0, 2)), FOAM, 11, 0.3)
    build(canvas, [Building(edge, 9, CONCRETE, CONCRETE)], DAWN)
    left, top, right, bottom = canvas.area
    inside = inland(Grid.over(canvas.area, 4), edge)
    slabs = [box(x, y, 15.2, 15.2) for x in range(int(left), int(right), 16) for y in range(int(top), int(bottom), 16)]
    slabs = [slab for slab in slabs if all(inside.at(corner) > 0 for corner in slab)]
    Random(1).shuffle(slabs)
    for index, (colour, opacity) in enumerate(((DAWN.sun, 0.09), (DAWN.sun, 0.04), (DAWN.shade, 0.1))):
        canvas.fill(polygons(slabs[index::3]), colour, opacity)
    canvas.stroke(closed(edge), DAWN.on(STONE, 0.4), 2.4)
    canvas.fill(polygons(plot(p, 2.4, 3, heading) for p, heading in along(edge + edge[:1], 9)), IRON, 0.6)


def _rails(canvas: Canvas, route: Outline) -> None:
    canvas.fill(polygons(plot(p, 8, 1.2, heading) for p, heading in along(route, 3.6)), IRON, 0.6)
    for side in (-90, 90):
        canvas.stroke(line([polar(2.4, heading + side, p) for p, heading in along(route, 8)]), STONE, 0.7)


def _sheds(canvas: Canvas, *sheds: tuple[float, float, float, float, str]) -> None:
    """Each is the x and y of its middle, its width and depth, and the colour of its roof."""
    tops = [(plot(Point(x, y), depth, width, 90), colour) for x, y, width, depth, colour in sheds]
    build(canvas, [Building(top, 12, colour, STONE, Roof.RIDGED, 0.55) for top, colour in tops], DAWN)
    ribs = (box(x - w / 2 + rib, y - d / 2, 0.6, d) for x, y, w, d, _ in sheds for rib in range(4, int(w), 4))
    canvas.fill(polygons(ribs), DAWN.shade, 0.2)


def _tanks(canvas: Canvas, radius: float, centres: Shape) -> None:
    colour = mix(WHITEWASH, CONCRETE, 0.5)
    tanks = [Building(radial([radius] * 16, centre), 13, colour, colour, Roof.POINTED) for centre in outline(centres)]
    build(canvas, tanks, DAWN)


def _cargo(canvas: Canvas, corner: Point, columns: int, rows: int, random: Random) -> None:
    boxes = [box(corner.x + i * 6.4, corner.y + j * 14, 5.4, 11) for j in range(rows) for i in range(columns)]
    build(canvas, [Building(top, 4, random.choice(CARGO), SLATE) for top in boxes if random.random() < 0.8], DAWN)


def _crane(canvas: Canvas, x: float, y: float, heading: float, scale: float = 1) -> None:
    lattice = [Point((2.8 - step * 0.14) * (-1) ** step, -4 - step * 4) for step in range(13)]
    jib = line("-3,0 -1,-53 1,-53 3,0") + line(lattice)
    glow(canvas, Point(x, y), 34 * scale, LAMP, 0.3)
    build(canvas, [Building(plot(Point(x, y), 11 * scale, 11 * scale), 14, IRON, OCHRE)], DAWN)
    for shift, colour, opacity in ((20, DAWN.shade, 0.4), (0, OCHRE, 1)):
        with canvas.placed(x + shift, y + shift, angle=heading, scale=scale):
            canvas.stroke(jib, colour, 1.1, opacity)
            canvas.fill(rectangle(-4, -5, 8, 17, 1), colour, opacity)
            canvas.fill(rectangle(-3, 6, 6, 5), DAWN.shade, 0.4)


def _gantry(canvas: Canvas, left: float, right: float, y: float) -> None:
    web = [Point(left + step * 7, y + 4 * (-1) ** step) for step in range(int((right - left) / 7) + 1)]
    truss = rectangle(left, y - 4, right - left, 8) + line(web)
    build(canvas, [Building(box(x - 4, y - 8, 8, 16), 22, OCHRE, OCHRE) for x in (left, right)], DAWN)
    for shift, colour, opacity in ((30, DAWN.shade, 0.4), (0, OCHRE, 1)):
        with canvas.placed(shift, shift):
            canvas.stroke(truss, colour, 1.6, opacity)


def _docks() -> Canvas:
    """A cargo quay that runs off the left of its image."""
    canvas = sprite("docks", 240, 360, ORIGIN)
    random = Random(12)
    _quay(canvas, "-30,28 76,28 104,56 104,112 196,112 202,118 202,136 196,142 104,142 104,304 76,332 -30,332")
    _rails(canvas, outline("92,52 92,310"))
    canvas.stroke(lines("58,30 58,330", "0,127 198,127"), IRON, 9, 0.5)
    _sheds(
        canvas, (24, 50, 54, 20, SLATE), (24, 78, 54, 20, SLATE), (24, 104, 54, 18, CLAY), (24, 226, 54, 24, VERDIGRIS)
    )
    _tanks(canvas, 11, "12,268 38,268 12,302 38,302")
    for left, top, columns, rows in ((2, 142, 8, 4), (66, 58, 3, 4), (66, 146, 3, 10)):
        _cargo(canvas, Point(left, top), columns, rows, random)
    for mooring in ((123, 232, 130, 0), (162, 92, 100, 90)):
        freighter(canvas, mooring, random)
    boats(canvas, (176, 160, 26, 95), (168, 268, 24, 25))
    for x, y, heading in ((92, 192, 74), (92, 256, 112), (150, 128, 22)):
        _crane(canvas, x, y, heading)
    return canvas


def _dry_dock() -> Canvas:
    """A hull on the stocks, plated as far as its waist. It runs off the right of its image."""
    canvas = sprite("dry-dock", 200, 440, ORIGIN)
    _quay(canvas, "230,24 60,24 34,50 34,390 56,412 230,412")
    for inset in range(4):
        canvas.fill(rectangle(56 + inset * 4, 52 + inset * 4, 96 - inset * 8, 340 - inset * 8, 14), DAWN.shade, 0.24)
    hull = moved(flattened(symmetric("0,-148 ~28,-110 28,-50 28,110 ~26,146 0,148")), 104, 222)
    cast_shadow(canvas, hull, 9, DAWN)
    frames = [(y, 28 * min(1, ((y - 72) / 92) ** 0.55)) for y in range(80, 220, 7)]
    ribs = lines(*([Point(104 - half, y), Point(104, y + 9, True), Point(104 + half, y)] for y, half in frames))
    canvas.stroke(ribs + closed(hull) + line("104,74 104,230"), CLAY, 1.8)
    plated = [Point(132, 214), *(p for p in hull if p.y > 220), Point(76, 226), Point(104, 226), Point(104, 214)]
    build(canvas, [Building(plated, 8, SLATE, IRON)], DAWN)
    canvas.stroke(
        lines(*([Point(77, y), Point(131, y)] for y in range(238, 340, 13)), "104,226 104,368"), IRON, 0.5, 0.6
    )
    build(canvas, [Building(box(91, 262, 26, 50, 6), 13, STONE, STONE, lit_windows=0.3)], DAWN)
    for x, y in ((82, 218), (126, 170), (96, 120)):
        glow(canvas, Point(x, y), 36, LAMP, 0.4)
    for x in (45, 162):
        _rails(canvas, [Point(x, 50), Point(x, 394)])
    _sheds(canvas, *((196, y, 46, 26, (SLATE, SLATE, CLAY)[y % 3]) for y in range(56, 390, 40)))
    for y in (140, 330):
        _gantry(canvas, 45, 162, y)
    return canvas


def _rim(start: int, end: int, outside: float = 0) -> Outline:
    return [polar(BASIN_RADIUS + outside, angle, BASIN) for angle in range(start, end + 1, 3)]


def _basin_floor(canvas: Canvas) -> None:
    canvas.label("a compass rose, laid in the floor of the basin")
    glow(canvas, BASIN, 290, SHALLOWS, 0.24)
    canvas.stroke(circle(176, BASIN), DEEP, 22, 0.2)
    canvas.stroke(
        circle(187, BASIN) + circle(165, BASIN) + circle(84, BASIN) + ticks(168, 184, 72, BASIN), INLAY, 1.3, 0.26
    )
    for reach, first in ((112, 45), (162, 0)):
        for side, colour, opacity in ((-45, INLAY, 0.22), (45, DEEP, 0.34)):
            points = (
                [BASIN, polar(reach, a, BASIN), polar(reach / 4.4, a + side, BASIN)] for a in range(first, 360, 90)
            )
            canvas.fill(polygons(points), colour, opacity)


def _slip(canvas: Canvas) -> None:
    canvas.label("the empty cradle")
    canvas.fill(rectangle(166, 300, 148, 480), canvas.linear(0, 300, 0, 780, fade(DEEP, (0, 0.7), (0.8, 0.5), (1, 0))))
    cradle = lines(*([Point(184, y), Point(240, y + 22, True), Point(296, y)] for y in range(340, 740, 26)))
    canvas.stroke(cradle + lines("222,310 222,760", "258,310 258,760"), SLATE, 4, 0.45)


def _berth() -> Canvas:
    canvas = sprite("berth", 480, 1130, Point(0, 220))
    random = Random(4)
    _basin_floor(canvas)
    _slip(canvas)
    north = [
        *outline("-30,190 510,190 510,878"),
        *_rim(21, 63)[::-1],
        *outline("316,300 164,300"),
        *_rim(297, 339)[::-1],
        Point(-30, 878),
    ]
    south = [*_rim(120, 153), *outline("337,1290 360,1314 510,1314 510,1082")]
    for shape in (north, south, moved(scaled(south, -1, 1), 480, 0)):
        _quay(canvas, shape)
    for start, end in ((24, 62), (298, 336), (122, 152), (208, 238)):
        _rails(canvas, _rim(start, end, 13))
    for middle, side in ((70, -1), (410, 1)):
        _rails(canvas, [Point(240 + side * 88, 290), Point(240 + side * 88, 760)])
        _sheds(
            canvas,
            *(
                (middle + side * 8, y, 112, 30, random.choice((SLATE, SLATE, VERDIGRIS, CLAY)))
                for y in range(260, 680, 46)
            )
        )
        _cargo(canvas, Point(middle - 40, 706), 13, 3, random)
        _tanks(canvas, 14, [Point(middle + side * x, y) for x, y in ((16, 772), (50, 772), (50, 812))])
        _sheds(canvas, (middle + side * 16, 1206, 84, 26, SLATE), (middle + side * 16, 1244, 84, 26, CLAY))
        _cargo(canvas, Point(middle - 30 + side * 14, 1274), 10, 2, random)
        _tanks(canvas, 12, [Point(middle + side * 48, y) for y in (1112, 1150)])
    for angle in (30, 42, 60, 126, 148, 212, 234, 300, 318, 330):
        glow(canvas, polar(BASIN_RADIUS + 2, angle, BASIN), 26, LAMP, 0.34)
    for y in (420, 560, 690):
        _gantry(canvas, 152, 328, y)
    for angle in (52, 138, 222, 308):
        place = polar(BASIN_RADIUS + 14, angle, BASIN)
        _crane(canvas, place.x, place.y, angle + 195, 1.3)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_docks(), _dry_dock(), _berth())
