"""The rims of the gorge, with the railway on them: the whole map in five sheets, and a sixth that repeats above it."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Bounds, Point, box, moved, outline
from art.drawing.palette import mix
from art.drawing.paths import lines, polygons
from art.kit.buildings import Building, build
from art.kit.field import Field, Grid, combined
from art.kit.light import glow
from art.kit.sources import inland
from art.scenery.gorge import railway, yard
from art.scenery.gorge.colours import IRON, KNOLL_BEDS, LAMP, SLEEPER, STONE, STORMLIGHT, UPPER_BEDS, sprite
from art.scenery.gorge.lines import LINES, MAIN_LINES, PORTALS
from art.scenery.gorge.rock import Grain, beds, grain, light, repeating_grain, tableland, weathered

TOP, SHEET, SHEETS = 1440, 1088, 5
VIADUCT = 640
STEP = 4

# The foot of the wall: up the west side, across the cave under the yard, down the east side, and round the north.
WALL = (
    "-150,7000 160,7000 176,6700 168,6420 192,6150 172,5920 150,5740 92,5560 84,5350 124,5170 100,4990 150,4850 "
    "124,4720 84,4560 76,4350 96,4190 160,4060 196,3900 186,3600 172,3380 188,3150 200,2900 226,2770 270,2780 "
    "292,2900 286,3150 308,3380 296,3650 300,3900 326,4060 388,4190 404,4350 398,4560 364,4720 322,4850 298,5050 "
    "294,5300 322,5480 384,5620 396,5850 356,6050 388,6300 366,6550 398,6750 380,7000 630,7000 630,1480 390,1490 "
    "320,1560 160,1560 90,1490 -150,1480"
)
STACKS = ("270,6640 306,6660 300,6712 262,6700", "214,5590 262,5580 270,5650 218,5664", "186,5150 222,5160 204,5210")
KNOLLS = (
    "342,5000 352,4930 420,4904 520,4920 520,5070 446,5050 400,5018",
    "-40,3850 50,3872 90,3896 140,3896 130,3970 60,4030 -40,4040",
    "350,3800 400,3796 446,3764 520,3750 520,4000 410,3980 356,3900",
    "-40,6600 30,6620 40,6760 -40,6840",
    "-40,5820 36,5850 42,6000 -40,6060",
    "-40,3420 40,3450 52,3640 -40,3720",
    "520,3380 440,3400 432,3560 520,3620",
    "-40,2620 40,2640 56,2800 -40,2900",
    "520,2560 440,2620 430,2780 520,2900",
)

# Its two ends, its y, and the tracks that it spans.
GANTRIES = (
    (52, 108, 6260, (82,)),
    (368, 424, 5150, (396,)),
    (62, 116, 3520, (90,)),
    (368, 422, 3000, (395,)),
    (98, 382, 2380, (120, 160, 200, 280, 320, 360)),
    (98, 382, 1880, (160, 200, 280, 320)),
)


def _rows(field: Field, area: Bounds) -> Field:
    """The part that a sheet needs, with enough above it to throw shadows in."""
    grid = field.grid
    first = max(0, int((area.top - 60 - grid.top) / grid.step))
    rows = field.rows[first : int((area.bottom + 12 - grid.top) / grid.step)]
    return Field(grid._replace(top=grid.top + first * grid.step, rows=len(rows)), rows)


def _sheet(index: int, whole: Grain) -> Canvas:
    # Each overlaps the next, so that no seam opens between them.
    canvas = sprite(f"rims-{index + 1}", 480, SHEET + 1, Point(0, TOP + index * SHEET))
    rock = Grain(*(_rows(field, canvas.area) for field in whole))
    grid = rock.wander.grid
    edge = weathered(inland(grid, WALL, *STACKS), rock, 17)
    knolls = [knoll for knoll in KNOLLS if any(railway.in_view(canvas, p.y, 200) for p in outline(knoll))]

    heights = beds(canvas, edge, rock, UPPER_BEDS)
    if knolls:
        tops = beds(canvas, weathered(inland(grid, *knolls), rock, 6), rock, KNOLL_BEDS)
        heights = combined(lambda wall, knoll: wall + knoll, heights, tops)
    tableland(canvas, edge, rock, index)
    light(canvas, heights)

    routes = list(LINES.values())
    yard.ground(canvas)
    railway.trestles(canvas, routes, edge)
    railway.ballast(canvas, routes, edge)
    railway.track(canvas, routes)
    yard.buildings(canvas)
    for x, y, heading in (mouth for mouth in PORTALS if railway.in_view(canvas, mouth[1])):
        railway.portal(canvas, x, y, heading)
    for left, right, y, tracks in (bridge for bridge in GANTRIES if railway.in_view(canvas, bridge[2])):
        railway.gantry(canvas, left, right, y, tracks)
    return canvas


def _viaduct() -> Canvas:
    """The gorge above the yard, with the main line down its middle on stone piers and open girders."""
    canvas = sprite("viaduct", 480, VIADUCT, ORIGIN)
    grid = Grid.over(Bounds(0, -60, 480, VIADUCT + 10), 3.2)
    rock = repeating_grain(grid, 31, VIADUCT)
    edge = weathered(grid.sample(lambda p: abs(p.x - 240) - 158), rock, 24)
    light(canvas, beds(canvas, edge, rock, UPPER_BEDS))

    canvas.label("piers and girders")
    piers = range(120, VIADUCT, 320)
    canvas.fill(polygons([box(196, -9, 140, VIADUCT + 18)]), STORMLIGHT.shade, 0.3)
    pier = mix(STONE, STORMLIGHT.shade, 0.35)
    build(canvas, [Building(box(146, y - 16, 188, 32, 12), 56, pier, IRON) for y in piers], STORMLIGHT)
    bays = range(-40, VIADUCT + 40, 40)
    canvas.stroke(lines(*(moved("176,0 304,0 240,40 176,0", 0, y) for y in bays)), IRON, 3)
    sides = [[Point(x, -9), Point(x, VIADUCT + 9)] for x in (175, 305)]
    canvas.stroke(lines(*sides), SLEEPER, 9)
    canvas.stroke(lines(*sides), mix(IRON, STONE, 0.4), 5)
    routes = [[Point(x, -80), Point(x, VIADUCT + 80)] for x in MAIN_LINES]
    canvas.stroke(lines(*routes), SLEEPER, 28, 0.85)
    railway.track(canvas, routes, spacing=16)
    for y in piers:
        for x in (158, 322):
            glow(canvas, Point(x, y), 44, LAMP, 0.24)
    return canvas


def sprites() -> Iterator[Canvas]:
    rock = grain(Grid.over(Bounds(0, TOP, 480, TOP + SHEETS * SHEET), STEP), 7)
    yield from (_sheet(index, rock) for index in range(SHEETS))
    yield _viaduct()
