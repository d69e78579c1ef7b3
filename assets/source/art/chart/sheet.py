"""The chart itself. Its middle is faint, since the route is drawn there."""

from collections.abc import Iterator
from itertools import groupby
from random import Random

from art.drawing.canvas import Canvas, blend, fade
from art.drawing.geometry import ORIGIN, Bounds, Point, moved, polar, turned
from art.drawing.palette import BRASS, mix
from art.drawing.paths import circle, rectangle, ticks
from art.drawing.sketch import Sketch, specks
from art.kit.field import Field, Grid
from art.kit.scatter import scatter
from art.kit.sources import inland, noise, roughened

WIDTH, HEIGHT, BORDER = 540, 720, 15
VELLUM, DEEP, LAND, TEAL_INK = "#15263c", "#0b1524", "#2c3437", "#8fd0cc"
ROSE, SERPENT = Point(72, 657), Point(425, 661)
COASTS = (
    "-30,40 40,62 96,78 128,104 92,122 84,150 42,166 22,215 26,270 34,286 18,330 30,392 16,450 28,505 10,570 -30,590",
    "570,44 490,70 440,84 456,110 424,136 478,158 516,178 522,230 506,286 524,340 508,396 524,460 512,510 524,580"
    " 508,610 530,660 570,680",
    "170,740 190,700 226,694 250,740",
    "146,140 160,134 166,148 150,154",
    "388,92 402,86 408,100 394,104",
)


def _hatching(shore: Field) -> str:
    """Level strokes that run out from the coast, as an engraver shades it."""
    strokes = ""
    for y in range(BORDER, HEIGHT - BORDER, 3):
        reach = 9 if y % 2 else 6
        for is_near, run in groupby(range(WIDTH), lambda x: -reach < shore.at(Point(x, y)) < 0):
            if is_near:
                xs = list(run)
                strokes += f"M{xs[0]} {y}h{len(xs)}"
    return strokes


def _waters(sheet: Sketch, shore: Field, random: Random) -> None:
    sheet.label("mottled vellum")
    sheet.fill(rectangle(0, 0, WIDTH, HEIGHT), sheet.radial(270, 340, 460, blend("#1a2e47", VELLUM, DEEP)))
    stains = noise(Grid.over(sheet.area, 12), 4, 130)
    for level in (0, 0.45):
        sheet.fill(stains.contour(level), DEEP, 0.11)
    sheet.label("depth contours and soundings")
    depths = Grid.over(sheet.area, 5).sample(shore.at)
    for depth, opacity in ((16, 0.28), (32, 0.18), (58, 0.11)):
        sheet.stroke(depths.contour(-depth), TEAL_INK, 0.7, opacity)
    sheet.fill(depths.contour(-32), "#3f9aa4", 0.1)
    waters = Bounds(20, 64, 520, 700)
    sheet.fill(specks(scatter(waters, 11, random, lambda p: -30 < shore.at(p) < -11), 0.9), TEAL_INK, 0.4)
    sheet.fill(specks(scatter(waters, 36, random, lambda p: shore.at(p) < -34), 1), TEAL_INK, 0.2)
    sheet.label("rhumb lines and graticule")
    sheet.stroke(ticks(38, 800, 32, ROSE), BRASS.mid, 0.6, 0.19)
    sheet.stroke(ticks(0, 700, 16, Point(270, 115)), TEAL_INK, 0.6, 0.08)
    graticule = [f"M{x} 0v{HEIGHT}" for x in range(100, WIDTH, 170)] + [f"M0 {y}h{WIDTH}" for y in range(190, 700, 170)]
    sheet.stroke("".join(graticule), TEAL_INK, 0.6, 0.07)


def _coasts(sheet: Sketch, shore: Field, random: Random) -> None:
    sheet.label("coasts and hills")
    sheet.stroke(_hatching(shore), TEAL_INK, 0.7, 0.36)
    coast = shore.contour()
    sheet.fill(coast, LAND)
    sheet.stroke(coast, BRASS.mid, 1.1, 0.85)
    hills = scatter(Bounds(16, 60, 524, 200), 18, random, lambda p: shore.at(p) > 12)
    for hill in hills:
        sheet.shape(LAND, moved("-8,4 0,-7 8,4", hill.x, hill.y))
        sheet.pen(BRASS.mid, 0.8, moved("-8,4 -3,-2 0,-7 8,4 3,2 0,-7", hill.x, hill.y), opacity=0.6)


def _rose(sheet: Sketch) -> None:
    sheet.label("compass rose")
    with sheet.placed(ROSE.x, ROSE.y, scale=0.8):
        sheet.fill(circle(45), DEEP, 0.6)
        sheet.stroke(circle(45) + circle(39) + circle(22) + ticks(39, 45, 64), BRASS.mid, 0.7, 0.8)
        sheet.stroke(circle(35), TEAL_INK, 0.6, 0.4)
        for start, step, length, half, colour in ((22.5, 45, 30, 3, "#4b8489"), (45, 90, 38, 5, "#70aeae")):
            _points(sheet, [start + step * i for i in range(360 // step)], length, half, colour)
        _points(sheet, [0, 90, 180, 270], 54, 7, "#c9a560")
        sheet.inked(DEEP, BRASS.light, [polar(4.5, angle) for angle in range(0, 360, 45)])
        sheet.disc(BRASS.light, 0, 0, 1.6)


def _points(sheet: Sketch, angles: list[float], length: float, half: float, colour: str) -> None:
    for side, paint in ((-1, colour), (1, mix(colour, DEEP, 0.75))):
        blade = [ORIGIN, Point(side * half, -half * 1.2), Point(0, -length)]
        sheet.inked(paint, colour, *(turned(blade, angle) for angle in angles), width=0.6)


def _serpent(sheet: Sketch) -> None:
    sheet.label("sea serpent")
    hide, ink = "#1e4652", "#6fb0b0"
    with sheet.placed(SERPENT.x, SERPENT.y + 12):
        crest = "-17,-6 -21,-17 -14,-16 -14,-27 -7,-22 -2,-31 2,-23 10,-28 10,-18 18,-18 14,-6"
        mane = "-47,-48 -37,-57 -38,-48 -27,-49 -33,-41 -24,-37 -33,-32 -27,-24 -36,-21 -30,-12 -40,-8"
        fins = ("25,-4 23,-14 29,-14 32,-23 37,-17 44,-20 44,-12 50,-9 46,-3", "65,-19 56,-32 66,-28 76,-35 71,-20")
        sheet.inked("#4d4632", BRASS.mid, crest, mane, *fins, width=0.7)
        neck = "-35,0 ~-33,-12 -38,-24 ~-30,-48 -49,-50 -57,-46 -68,-44 -69,-40 -55,-39 -65,-33 -62,-31 -48,-35"
        coils = (
            "-18,0 ~-16,-23 -1,-23 ~14,-23 16,0 7,0 ~6,-14 -1,-14 ~-8,-14 -9,0",
            "24,0 ~36,-34 49,0 42,0 ~36,-19 31,0",
        )
        sheet.inked(hide, ink, neck + " ~-44,-33 -48,-24 ~-53,-12 -47,0", *coils, "56,0 ~66,-6 67,-22 ~73,-6 63,0")
        scales = ("-49,-6 -43,-7", "-50,-12 -44,-12", "-49,-18 -44,-17", "-47,-24 -43,-23", "-14,-12 -11,-10")
        sheet.pen(ink, 0.6, *scales, "-7,-20 -5,-17", "4,-20 3,-17", "12,-11 9,-10", "36,-16 36,-13")
        sheet.pen(BRASS.mid, 0.8, "-60,-37 ~-70,-39 -76,-34", "-72,-36 -77,-38")
        sheet.disc(BRASS.light, -52, -44, 1.4)
        wave = "0,0 ~4,3 8,-1 ~12,3 16,-1 ~20,3 24,0"
        places = ((-62, 1), (-36, 2), (-10, 2), (16, 2), (44, 2), (-48, 9), (-12, 11), (26, 9))
        sheet.pen(ink, 0.8, *(moved(wave, x, y) for x, y in places), opacity=0.6)


def _border(sheet: Sketch) -> None:
    def frame(inset: float) -> str:
        return rectangle(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset)

    sheet.label("shade behind the title")
    sheet.fill(rectangle(0, 0, WIDTH, 84), sheet.linear(0, 0, 0, 84, fade(DEEP, (0, 0.9), (0.62, 0.8), (1, 0))))
    sheet.label("graduated border")
    sheet.fill(frame(0) + frame(BORDER), DEEP, has_holes=True)
    bars = [f"M{x} {y}h30" for x in range(BORDER, WIDTH - 30, 60) for y in (12.5, HEIGHT - 12.5)]
    bars += [f"M{x} {y}v30" for y in range(BORDER, HEIGHT - 30, 60) for x in (12.5, WIDTH - 12.5)]
    sheet.stroke("".join(bars), BRASS.mid, 3, 0.7)
    marks = [f"M{x} {y}v3" for x in range(BORDER, WIDTH - BORDER, 10) for y in (BORDER, HEIGHT - BORDER - 3)]
    marks += [f"M{x} {y}h3" for y in range(BORDER, HEIGHT - BORDER, 10) for x in (BORDER, WIDTH - BORDER - 3)]
    sheet.stroke("".join(marks) + frame(10) + frame(BORDER), BRASS.mid, 0.7, 0.8)
    sheet.stroke(frame(5), BRASS.mid, 1.6)
    corners = [(x, y) for x in (12, WIDTH - 12) for y in (12, HEIGHT - 12)]
    sheet.inked(DEEP, BRASS.mid, *(moved("-7,-7 7,-7 7,7 -7,7", x, y) for x, y in corners), width=1.2)
    sheet.shape(BRASS.light, *(moved("0,-5 ~1,-1 5,0 ~1,1 0,5 ~-1,1 -5,0 ~-1,-1", x, y) for x, y in corners))


def sprites() -> Iterator[Canvas]:
    sheet, random = Sketch("chart/sheet", WIDTH, HEIGHT, corner=ORIGIN), Random(7)
    shore = roughened(inland(Grid.over(sheet.area, 3), *COASTS), seed=3, amount=9, wavelength=30)
    _waters(sheet, shore, random)
    _coasts(sheet, shore, random)
    _rose(sheet)
    _serpent(sheet)
    _border(sheet)
    yield sheet
