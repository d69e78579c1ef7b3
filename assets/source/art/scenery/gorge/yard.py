"""The marshalling yard, on the rock bridge that the river runs under, and the huts along the line to it."""

from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, polar, radial
from art.drawing.paths import circle, closed, lines, polygons, ticks
from art.kit.buildings import Building, Roof, build, plot
from art.kit.light import glow, soft_line
from art.kit.scatter import boulders
from art.scenery.gorge.colours import (
    BALLAST,
    COAL,
    IRON,
    LAMP,
    RAIL,
    SLATE,
    SLEEPER,
    STONE,
    STORMLIGHT,
    TIMBER,
    VERDIGRIS,
)
from art.scenery.gorge.railway import in_view

CINDERS = "10,1740 110,1670 370,1670 470,1720 470,2440 390,2650 90,2650 10,2480"
TURNTABLE = Point(62, 2070)

# x, y, width, length and roof.
SHEDS = (
    (198, 2570, 42, 84, SLATE),
    (240, 2574, 42, 76, VERDIGRIS),
    (282, 2570, 42, 84, SLATE),
    (26, 2330, 44, 120, VERDIGRIS),
    (30, 2460, 40, 70, SLATE),
    (240, 2130, 24, 46, VERDIGRIS),
    (120, 1690, 38, 44, SLATE),
    (360, 1690, 38, 44, SLATE),
    (402, 1748, 36, 56, VERDIGRIS),
    (440, 1748, 36, 56, VERDIGRIS),
    (30, 6420, 26, 58, SLATE),
    (28, 6490, 20, 26, VERDIGRIS),
    (446, 5230, 24, 44, VERDIGRIS),
    (40, 3210, 24, 40, SLATE),
    (444, 3120, 26, 52, SLATE),
)
TANKS = ((34, 6120), (448, 5330), (40, 3020), (44, 1830), (72, 1790))

# The x of a siding, the y of its first wagon, and how many stand there.
RAKES = ((400, 1830, 6), (440, 1900, 9), (80, 2240, 5), (400, 2200, 4))
WAGON = 42


def ground(canvas: Canvas) -> None:
    if in_view(canvas, 2150, 560):
        canvas.label("cinders")
        soft_line(canvas, closed(CINDERS), BALLAST, 44, 1)
        canvas.fill(closed(CINDERS), "#3a342e", 0.88)


def _wagons(canvas: Canvas) -> None:
    random = Random(3)
    places = [Point(x, y + index * WAGON) for x, y, count in RAKES for index in range(count)]
    loads = [(place, random.choice((SLATE, TIMBER, IRON, IRON, VERDIGRIS))) for place in places]
    vans = [
        Building(plot(place, 21, 37), 6, colour, IRON, Roof.FLAT if colour == IRON else Roof.RIDGED)
        for place, colour in loads
    ]
    build(canvas, vans, STORMLIGHT)
    hoppers = [place for place, colour in loads if colour == IRON]
    canvas.fill(polygons(plot(place, 16, 32) for place in hoppers), SLEEPER)
    lumps = [Point(p.x + random.uniform(-4, 4), p.y + dy) for p in hoppers for dy in range(-12, 13, 4)]
    boulders(canvas, lumps, 4.4, COAL, STORMLIGHT, random)


def _roundhouse(canvas: Canvas) -> None:
    canvas.label("turntable and roundhouse")
    canvas.fill(circle(38, TURNTABLE), STONE)
    canvas.fill(circle(34, TURNTABLE), SLEEPER)
    canvas.stroke(ticks(10, 33, 16, TURNTABLE) + circle(29, TURNTABLE), IRON, 1.2)
    build(canvas, [Building(plot(TURNTABLE, 25, 66, 27), 3, TIMBER, IRON)], STORMLIGHT)
    ends = ([polar(34, 27 + turn + side * (1 - turn / 90), TURNTABLE) for turn in (0, 180)] for side in (-15, 15))
    canvas.stroke(lines(*ends), RAIL, 1.1)
    stalls = [plot(polar(74, angle, TURNTABLE), 30, 54, angle) for angle in range(182, 360, 24)]
    build(canvas, [Building(stall, 12, SLATE, STONE, Roof.RIDGED, 0.5) for stall in stalls], STORMLIGHT)


def buildings(canvas: Canvas) -> None:
    if in_view(canvas, TURNTABLE.y):
        _wagons(canvas)
        _roundhouse(canvas)
    sheds = [shed for shed in SHEDS if in_view(canvas, shed[1])]
    for x, y, width, length, _ in sheds:
        glow(canvas, Point(x, y + length / 2 + 10), 24 + width / 2, LAMP, 0.3)
    halls = [Building(plot(Point(x, y), w, n), 14, roof, STONE, Roof.RIDGED, 0.6) for x, y, w, n, roof in sheds]
    tanks = [radial([13] * 10, Point(x, y)) for x, y in TANKS if in_view(canvas, y)]
    build(canvas, halls + [Building(tank, 24, VERDIGRIS, TIMBER, Roof.POINTED) for tank in tanks], STORMLIGHT)
    canvas.fill(polygons(box(x - 2, y - n / 4, 4, n / 2) for x, y, _, n, _ in sheds), IRON)
    for y in range(1780, 2520, 140):
        if in_view(canvas, y):
            glow(canvas, Point(140 if y % 280 == 100 else 340, y), 78, LAMP, 0.2)
