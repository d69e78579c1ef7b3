"""Where the fleet is built: the slipways, their dreadnoughts, and the pit over which the Forgemother hangs."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, flattened, moved, polar, radial, symmetric
from art.drawing.paths import arc, circle, closed, lines, polygons, rectangle, ticks
from art.kit.buildings import Building, build
from art.kit.light import cast_shadow, glow, lamps
from art.scenery.foundry.colours import CONCRETE, COPPER, IRON, MOON, RUST, SLATE, SODIUM, STREET, WATER, WINDOW, ZINC
from art.scenery.foundry.melt import district, runnels
from art.scenery.foundry.works import bridges, lamplight, mills, pipes, railways, tanks, trains, truss

PIT = Point(240, 372)
WELDING = "#7fb8ff"

# The middle of each slip, and how far down from the stern its ship is plated.
SLIPS = ((Point(84, 1830), 70), (Point(396, 1560), 150), (Point(84, 1280), 220), (Point(396, 1030), 300))


def _dreadnought(canvas: Canvas, plated: float) -> None:
    """The harbour's boss on the stocks, nose down: ribs first, then plates, and last of all its wings."""
    canvas.fill(rectangle(-72, -178, 144, 356, 10), MOON.shade, 0.6)
    canvas.stroke(lines(*([Point(-62, y), Point(62, y)] for y in range(-164, 170, 16))), SLATE, 4, 0.7)
    edge = plated - 150
    lamplight(canvas, "-40,-70 34,60", 70, 0.3)
    hull = flattened(symmetric("0,-150 24,-146 38,-120 44,-60 50,-40 50,30 ~42,100 0,156"))
    frames = [(y, 50 if y < 30 else 50 * (1 - ((y - 30) / 128) ** 2.1)) for y in range(-40, 150, 9)]
    frames += [(y, 42) for y in range(-94, -40, 9)]
    ribs = lines(*([Point(-half, y), Point(0, y + 12, True), Point(half, y)] for y, half in frames))
    canvas.stroke(ribs + closed(hull) + lines("0,-150 0,156", "-22,-140 -22,124", "22,-140 22,124"), RUST, 1.8)
    spars = truss(Point(-82, -34), Point(82, -34), 12) + truss(Point(-82, 4), Point(82, 4), 12)
    canvas.stroke(spars, CONCRETE, 1.4)
    if plated > 200:
        wing = symmetric("0,-46 60,-44 82,-34 82,14 60,12 0,20")
        build(canvas, [Building(wing, 10, SLATE, IRON)], MOON)
        canvas.fill(circle(13, Point(-64, -14)) + circle(13, Point(64, -14)), MOON.shade, 0.7)
    skin = [Point(p.x, min(p.y, edge)) for p in hull if p.y < edge + 12]
    cast_shadow(canvas, skin, 10, MOON)
    build(canvas, [Building(skin, 10, ZINC, IRON)], MOON)
    seams = ([Point(-36, y), Point(36, y)] for y in range(-118, int(min(edge, 90)), 14))
    canvas.stroke(lines(*seams, [Point(0, -146), Point(0, edge)]), MOON.shade, 0.7, 0.5)
    if plated > 100:
        build(canvas, [Building(box(-15, -130, 30, 76, 8), 18, CONCRETE, SLATE, lit_windows=0.4)], MOON, WINDOW)
        canvas.fill(circle(7, Point(0, -112)) + circle(7, Point(0, -92)), IRON)
    for y, radius in ((-4, 26), (76, 13)):
        if y + radius < edge:
            canvas.fill(circle(radius, Point(0, y)), MOON.shade, 0.8)
            canvas.stroke(circle(radius, Point(0, y)), RUST, 3)
    glow(canvas, Point(18, min(edge, 110)), 34, WELDING, 0.3)


def _slipways() -> Canvas:
    canvas = district("slipways", 800, 2050)
    canvas.label("the dock, which is kept clear for skiffs")
    canvas.fill(rectangle(184, 830, 112, 1200, 18), WATER)
    canvas.stroke(rectangle(184, 830, 112, 1200, 18), ZINC, 4)
    quay_lamps = [Point(x, y) for x in (184, 296) for y in range(760 + x * 2 // 3, 2000, 150)]
    lamps(canvas, quay_lamps, 34, SODIUM, 0.22)
    ripples = (
        box(p.x + (4 if p.x < 240 else -4 - length), p.y + step * 4, length, 1.1)
        for p in quay_lamps
        for step, length in zip(range(-3, 4), (8, 19, 15, 30, 21, 12, 7))
    )
    canvas.fill(polygons(ripples), SODIUM, 0.22)
    railways(canvas, "172,2040 172,796", "308,2040 308,796")
    for middle, plated in SLIPS:
        with canvas.placed(middle.x, middle.y):
            _dreadnought(canvas, plated)
    mills(
        canvas,
        (330, 1900, 160, 100, SLATE),
        (330, 1776, 96, 72, COPPER),
        (-8, 1500, 156, 100, SLATE),
        (330, 1244, 160, 86, ZINC),
        (-8, 950, 156, 100, COPPER),
        (-8, 830, 110, 72, SLATE),
    )
    tanks(canvas, 16, "456,1788 456,1830 132,850 132,892")
    trains(canvas, "172,1640 172,1490", "308,1360 308,1230")
    return canvas


def _casting_pit() -> Canvas:
    """The mould for a cog as wide as the field, poured a moment ago."""
    flanks = ((0, 200), (0.14, 226), (0.46, 226), (0.6, 200))
    teeth = [polar(radius, (tooth + at - 0.3) * 18, PIT) for tooth in range(20) for at, radius in flanks]
    canvas = district("casting-pit", -60, 800, [teeth, radial([184] * 60, PIT)])
    canvas.label("the floor of the pit")
    canvas.fill(circle(160, PIT), MOON.shade, 0.35)
    canvas.stroke(circle(164, PIT) + circle(52, PIT), SLATE, 7)
    canvas.stroke(ticks(150, 160, 60, PIT) + circle(146, PIT) + circle(26, PIT), SLATE, 1.4)
    for angle in range(0, 360, 60):
        window = [polar(66, angle + turn, PIT) for turn in (14, 30, 46)]
        window += [polar(136, angle + turn, PIT) for turn in range(54, 5, -8)]
        canvas.fill(closed(window), STREET)
        canvas.stroke(closed(window), RUST, 1.2, 0.45)
    feeds = [[polar(228, angle, PIT), polar(330, angle, PIT)] for angle in (36, 144, 216, 324)]
    runnels(canvas, lines(*feeds), 8)
    canvas.stroke(arc(246, 152, 208, PIT) + arc(246, -28, 28, PIT), ZINC, 5)
    railways(canvas, "172,812 ~172,760 200,730 ~228,700 228,626", "308,812 ~308,760 280,730 ~252,700 252,626")
    mills(canvas, (-8, 650, 150, 100, SLATE), (338, 650, 150, 100, SLATE), (-8, -20, 496, 100, SLATE))
    pipes(canvas, 7, COPPER, "142,700 170,700 170,660 130,620", "338,700 310,700 310,660 350,620")
    bridges(canvas, 14, *(moved([polar(174, a), polar(240, a)], PIT.x, PIT.y) for a in (63, 117, 180, 243, 297)))
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_slipways(), _casting_pit())
