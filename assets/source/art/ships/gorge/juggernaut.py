"""The gorge's boss: the locomotive of an armoured train. It runs up the screen, with its firebox at the origin."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, polar, radial, symmetric
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, OXBLOOD, STEEL
from art.drawing.plating import Plating, Weight
from art.ships.fittings import furnace, vent
from art.ships.hull import BOSS_WEIGHT

DRIVERS = (-84, -50, -16)
TURRET = Point(84, 50)
PART_WEIGHT = Weight(outline=2, seam=0.6, shadow=1)


def _frame(engine: Plating) -> None:
    engine.label("plough")
    engine.keel("0,-176 64,-136 66,-118 0,-118", OXBLOOD, 2.2)
    engine.stripe([[Point(x, -168 + x * 0.62), Point(x, -122)] for x in range(7, 62, 10)], BRASS.light, 2.4)
    engine.label("driving wheels and cylinders")
    for y in DRIVERS:
        engine.tube(60, y - 15.5, y + 15.5, 7, STEEL)
        engine.tube(63, y - 11, y + 11, 2.4, OXBLOOD)
    engine.plate("50,-140 86,-122 92,-92 84,-86 50,-100", STEEL, 1.6)
    engine.tube(72, -130, -96, 12, GUNMETAL)
    for y in (-126, -102):
        engine.tube(72, y - 2.5, y + 2.5, 13, BRASS)
    engine.label("sponsons and running board")
    engine.plate("48,6 88,18 108,38 108,66 92,84 48,78", GUNMETAL, 2.2)
    engine.plate("84,13 94,14 114,35 114,70 97,92 88,84 104,64 104,40", OXBLOOD, 1.5)
    engine.seams("62,12 62,78")
    engine.disc(TURRET.x, TURRET.y, 16, BRASS)
    engine.disc(TURRET.x, TURRET.y, 13.4, STEEL, sunken=True)
    engine.plate(box(-54, -126, 108, 222, 9), STEEL, 2)
    engine.stripe(["50,-116 50,20"], BRASS.mid, 1.4)


def _boilers(engine: Plating) -> None:
    engine.label("side boilers")
    engine.pod(moved(symmetric("0,-128 ~13,-126 13,-108 13,20 0,20"), 35, 0), OXBLOOD)
    for y in (-100, -66, -32):
        engine.tube(35, y - 2, y + 2, 13.8, BRASS)
    engine.label("main boiler, funnels and dome")
    engine.pod(symmetric("0,-152 ~27,-150 27,-120 27,10 0,10"), GUNMETAL)
    engine.pod(symmetric("0,-153 ~25,-151 27,-126 0,-126"), STEEL)
    for y in (-124, -72, -40):
        engine.tube(0, y - 2, y + 2, 28, BRASS)
    engine.dots([Point(21, y) for y in range(-116, -76, 8)], 0.9, GUNMETAL.light)
    for y in (-110, -86):
        engine.disc(0, y, 12, BRASS)
        engine.disc(0, y, 9.4, STEEL, sunken=True)
        engine.dots([Point(0, y)], 6.6, INK)
    engine.dome(0, -56, 10, BRASS)
    engine.plate(symmetric("0,-158 7,-156 9,-144 0,-142"), AMBER, 0.8)


def _cab(engine: Plating) -> None:
    engine.label("firebox")
    engine.plate(symmetric("0,-32 30,-32 50,-14 50,34 0,34"), GUNMETAL, 2.4)
    vent(engine, 34, -8, 11, 32, 8, AMBER.mid)
    engine.disc(0, 0, 30, STEEL, sunken=True)
    furnace(engine, 22)
    engine.label("cab")
    engine.plate(symmetric("0,32 46,32 57,42 57,88 46,100 0,100"), OXBLOOD, 3)
    engine.dots([Point(51, y) for y in range(46, 90, 10)], 1, BRASS.light)
    engine.keel("0,40 38,40 44,46 44,70 0,82", GUNMETAL, 2)
    engine.plate("5,86 42,76 40,86 7,94", AMBER, 0.6)
    engine.seams("17,83 18,91", "30,79.4 30,88")
    vent(engine, 16, 47, 20, 16, 4, BRASS.mid)
    engine.keel("0,44 8,48 8,64 0,76", BRASS, 1.1)


def _rod() -> Canvas:
    rod = Plating(Canvas("ships/juggernaut-rod", 18, 112), PART_WEIGHT)
    rod.tube(0, -54, -30, 2.4, GUNMETAL)
    rod.tube(0, -34, 44, 3.6, GUNMETAL)
    for y in (-28, 6, 40):
        rod.tube(0, y - 5, y + 5, 6, BRASS)
    return rod.canvas


def _grate() -> Canvas:
    """It turns over the furnace, like the spokes of a wheel."""
    grate = Plating(Canvas("ships/juggernaut-grate", 66, 66), PART_WEIGHT._replace(outline=0), mirrored=False)
    for angle in range(0, 360, 60):
        grate.plate([polar(24, angle - 11), polar(24, angle + 11), polar(9, angle + 28)], STEEL, 0.7)
    grate.plate(radial([27, 31, 31, 27] * 14), BRASS, 0.8, holes=[radial([22] * 24)])
    return grate.canvas


def sprites() -> Iterator[Canvas]:
    engine = Plating(Canvas("ships/juggernaut", 236, 360), BOSS_WEIGHT)
    _frame(engine)
    _boilers(engine)
    _cab(engine)
    yield from (engine.canvas, _rod(), _grate())
