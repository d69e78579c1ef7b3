"""The round basin where the dreadnought lies, and the slip that it was built on."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Outline, Point, moved, outline, polar, scaled
from art.drawing.paths import circle, lines, polygons, rectangle, ticks
from art.kit.light import glow, lamps
from art.scenery.harbour.colours import CLAY, DEEP, LAMP, SHALLOWS, SLATE, VERDIGRIS, sprite
from art.scenery.harbour.quays import cargo, crane, gantry, quay, rails, sheds, tanks

# In the map's coordinates. The canal through its middle is kept clear for skiffs.
BASIN = Point(240, 975)
BASIN_RADIUS = 214
FLOODLIGHTS = (30, 42, 60, 126, 148, 212, 234, 300, 318, 330)
INLAY = "#86b890"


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


def _stores(canvas: Canvas) -> None:
    canvas.label("sheds, cargo and fuel")
    random = Random(4)
    for x in (152, 328):
        rails(canvas, [Point(x, 290), Point(x, 760)])
    roofs = (SLATE, SLATE, VERDIGRIS, CLAY)
    north = [(x, y, 112, 30, random.choice(roofs)) for x in (62, 418) for y in range(306, 680, 46)]
    south = [(x, y, 84, 26, roof) for x in (54, 426) for y, roof in ((1206, SLATE), (1244, CLAY))]
    sheds(canvas, *north, *south)
    cargo(canvas, random, (30, 706, 13, 3), (370, 706, 13, 3), (26, 1274, 10, 2), (394, 1274, 10, 2))
    tanks(canvas, 13, "54,772 20,772 20,812 22,1112 22,1150 426,772 460,772 460,812 458,1112 458,1150")


def _berth() -> Canvas:
    canvas = sprite("berth", 480, 1090, Point(0, 260))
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
        quay(canvas, shape)
    for start, end in ((24, 62), (298, 336), (122, 152), (208, 238)):
        rails(canvas, _rim(start, end, 13))
    _stores(canvas)
    lamps(canvas, [polar(BASIN_RADIUS + 2, angle, BASIN) for angle in FLOODLIGHTS], 26, LAMP, 0.3)
    for y in (420, 560, 690):
        gantry(canvas, 152, 328, y)
    for angle in (52, 138, 222, 308):
        place = polar(BASIN_RADIUS + 14, angle, BASIN)
        crane(canvas, place.x, place.y, angle + 195, 1.3)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield _berth()
