"""The first boss, drawn nose down, in parts that can be shot off.

From the hull's centre, the core sits at (0, 4) and a turret at (0, 54). A wing's origin is its root, at (±40, 0), which
puts the centre of its image at (±122, -4), its rotor at (±94, -8) and its turret at (±146, 2).
"""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, polar, radial, symmetric
from art.drawing.palette import AMBER, BRASS, DECK, GUNMETAL, INK, OXBLOOD, STEEL
from art.drawing.paths import circle, closed
from art.drawing.plating import Plating, Weight
from art.ships.fittings import furnace, vent
from art.ships.hull import BOSS_WEIGHT

FEATHER_LENGTHS = (36, 41, 45, 48, 49, 48, 44)


def _hull() -> Canvas:
    ship = Plating(Canvas("ships/dreadnought-hull", 128, 236), BOSS_WEIGHT)
    ship.label("tailplane and stacks")
    ship.plate("14,-72 44,-84 56,-106 36,-101 14,-94", OXBLOOD, 1.6)
    ship.stripe(["24,-81 42,-88 49,-100"], BRASS.light, 1.2)
    for x, top in ((19, -104), (7, -110)):
        ship.tube(x, top, -80, 5.6, STEEL)
        ship.tube(x, top + 4, top + 8, 6.4, BRASS)
    ship.label("mandibles")
    ship.tube(17, 70, 100, 3, STEEL)
    ship.tube(17, 96, 104, 4.2, BRASS)
    ship.plate("24,30 43,30 41,58 29,94 24,78", STEEL, 1.6)
    ship.stripe(["39,40 37,58 29,82"], BRASS.mid, 1.4)
    ship.label("hull and planked deck")
    ship.plate(symmetric("0,-94 20,-92 32,-76 37,-42 45,-24 45,22 ~36,68 0,106"), GUNMETAL, 2.4)
    ship.plate(symmetric("0,-84 15,-83 22,-72 25,-30 25,30 ~20,64 0,88"), DECK, 1)
    ship.stripe([[Point(x, -80), Point(x, 84 - x * 1.9)] for x in range(2, 20, 4)], INK, 0.4, 0.45)
    ship.label("armour and ram")
    ship.plate("23,50 33,52 ~24,76 9,92 8,82 ~18,68", OXBLOOD, 1.5)
    ship.plate("27,24 44,22 ~42,40 34,57 22,53", OXBLOOD, 1.5)
    ship.plate("23,-76 32,-78 36,-54 24,-50", OXBLOOD, 1.5)
    ship.plate("24,-55 37,-58 39,-38 46,-25 27,-22", OXBLOOD, 1.5)
    ship.dots("30,30 39,28 27,48 33,50 26,60 21,72 15,81 27,-72 31,-58 28,-49 35,-51 31,-27 40,-29", 0.85, BRASS.light)
    ship.plate("30,-20 46,-21 49,-12 49,12 45,20 30,21", STEEL, 1.4)
    vent(ship, 35, -14, 10, 28, 8, BRASS.mid)
    ship.keel("0,76 5,82 11,80 8,94 0,113", BRASS, 1.3)
    _superstructure(ship)
    ship.label("core and turret sockets")
    ship.disc(0, 4, 29, STEEL)
    ship.disc(0, 54, 13, STEEL, sunken=True)
    return ship.canvas


def _superstructure(ship: Plating) -> None:
    ship.label("boiler pipes, funnels and bridge")
    ship.tube(16, -76, -20, 2.6, BRASS)
    ship.stripe(["13,-66 19,-66", "13,-52 19,-52", "13,-38 19,-38"], INK, 1.2, 0.9)
    ship.keel("0,-90 7,-89 11,-82 11,-56 14,-48 13,-34 0,-19", GUNMETAL, 1.8)
    for y in (-80, -66):
        ship.disc(0, y, 6.2, BRASS)
        ship.dots([Point(0, y)], 4.3, INK)
        ship.stripe([[Point(-3.6, bar), Point(3.6, bar)] for bar in (y - 1.3, y + 1.3)], STEEL.light, 0.8)
    ship.keel("0,-57 7,-56 10,-48 9,-37 0,-25", OXBLOOD, 1.2)
    ship.pod(symmetric("0,-52 4.4,-50 5,-40 0,-31"), AMBER)
    ship.seams("0,-52 0,-31", "0,-43 4.8,-46")


def _feathers(wing: Plating) -> None:
    wing.label("trailing feathers")
    for index, length in reversed(list(enumerate(FEATHER_LENGTHS))):
        x, root = 8 + index * 19, -30 + index * index / 2
        top, lean = root - length, 4 + index * 3.6
        tip = [Point(x + lean * 0.8, top + 9), Point(x + lean + 14, top), Point(x + lean * 0.7 + 19, top + 18)]
        wing.plate([Point(x, root + 10), *tip, Point(x + 21, root + 18)], STEEL, 1.5)
        wing.plate([Point(x + lean * 0.56, top + 20), *tip, Point(x + lean * 0.72 + 11, top + 13)], OXBLOOD, 1.2)
        wing.stripe([[Point(x + 10, root), Point(x + lean * 0.62 + 10, top + 19)]], BRASS.mid, 1, 0.9)


def _main_plane(wing: Plating) -> None:
    wing.label("gun battery")
    for x, muzzle in ((26, 46), (34, 46), (96, 52), (103, 53)):
        wing.tube(x, 20, muzzle, 2.2, STEEL)
        wing.tube(x, muzzle - 3, muzzle + 3, 3, BRASS)
    wing.label("main plane")
    wing.plate("0,-34 50,-38 ~112,-34 146,-6 152,30 140,44 ~100,28 50,30 0,38", GUNMETAL, 2.4)
    wing.seams("22,-35 22,22", "84,-32 84,18", "126,-17 126,28", "0,-14 30,-15", "84,-14 126,-2")
    wing.stripe(["23,-34 23,22", "85,-31 85,18", "127,-16 127,28"], GUNMETAL.light, 0.5, 0.5)
    wing.dots("18,-29 18,-21 18,-8 18,0 18,8 88,-26 96,-24 104,-21.5 112,-18.5 120,-14.5", 0.75, GUNMETAL.light)
    wing.label("leading-edge armour")
    wing.plate("108,20 ~126,23 142,30 141,47 ~124,39 106,36", OXBLOOD, 1.6)
    wing.plate("74,16 ~92,16 110,19 108,38 ~90,33 74,33", OXBLOOD, 1.6)
    wing.plate("38,18 76,15 76,35 38,36", OXBLOOD, 1.6)
    wing.plate("0,20 40,16 40,38 0,43", OXBLOOD, 1.6)
    wing.stripe(["2,34 38,30.5", "42,30 74,28.6", "78,28 ~92,28 106,31.4", "111,32.6 ~126,35 139,40"], BRASS.mid, 1.5)
    wing.dots("14,24 34,22 46,22 70,20.6 82,21 104,23.4 115,26 134,32", 0.85, BRASS.light)
    wing.label("steam line, rotor well and turret socket")
    for colour, width in ((INK, 4.2), (BRASS.mid, 2.8), (BRASS.light, 0.9)):
        wing.stripe(["0,-24 26,-24 34,-18", "74,-20 92,-18"], colour, width)
    well = Point(54, -8)
    wing.disc(well.x, well.y, 27, BRASS)
    wing.disc(well.x, well.y, 23.5, STEEL, sunken=True)
    wing.dots([well], 20.5, INK)
    wing.dots(radial([25.3] * 12, well), 0.7, BRASS.dark)
    wing.disc(106, 2, 14, STEEL, sunken=True)


def _tip_pod(wing: Plating) -> None:
    wing.label("tip pod")
    wing.tube(147, 40, 70, 2.6, STEEL)
    wing.tube(147, 64, 72, 3.6, BRASS)
    wing.tube(147, -30, -14, 5.5, STEEL)
    wing.pod("147,-22 155,-18 158,10 156,38 ~154,50 147,56 ~140,50 138,38 136,10 139,-18", GUNMETAL)
    wing.pod("138,32 156,32 ~155,50 147,57 ~139,50", OXBLOOD)
    wing.tube(147, 28, 32.5, 10.2, BRASS)
    vent(wing, 142, -12, 10, 16, 5, GUNMETAL.mid)
    wing.dome(147, 16, 4.2, AMBER)


def _wing(side: str) -> Canvas:
    is_left = side == "left"
    canvas = Canvas(f"ships/dreadnought-wing-{side}", 176, 160, corner=Point(-170 if is_left else -6, -84))
    wing = Plating(canvas, BOSS_WEIGHT, mirrored=False, flip_x=is_left)
    _feathers(wing)
    _main_plane(wing)
    _tip_pod(wing)
    return canvas


def _rotor() -> Canvas:
    canvas = Canvas("ships/dreadnought-rotor", 44, 44)
    canvas.fill(circle(20), GUNMETAL.mid, 0.14)
    for angle in range(0, 360, 40):
        leading_edge = [polar(4, angle - 23), polar(19.5, angle)]
        canvas.fill(closed([*leading_edge, polar(19.5, angle + 24), polar(4, angle + 29)]), "#4e566b")
        canvas.fill(closed([*leading_edge, polar(19.5, angle + 7), polar(4, angle - 6)]), "#98a0b4")
    hub = Plating(canvas, Weight(outline=0, seam=0.45, shadow=0))
    hub.disc(0, 0, 6.4, OXBLOOD)
    hub.dome(0, 0, 3.2, BRASS)
    return canvas


def _core() -> Canvas:
    core = Plating(Canvas("ships/dreadnought-core", 60, 60), Weight(outline=2, seam=0.7, shadow=1.2), mirrored=False)
    core.label("gear")
    core.plate(radial([22.4, 26, 26, 22.4] * 16), BRASS)
    core.disc(0, 0, 19, STEEL, sunken=True)
    core.label("furnace and claws")
    furnace(core, 15)
    claw = ((20.5, -10), (20.5, 10), (14, 9), (10.5, 0), (14, -9))
    for angle in range(30, 360, 60):
        core.plate([polar(radius, angle + offset) for radius, offset in claw], GUNMETAL, 0.7)
    return core.canvas


def sprites() -> Iterator[Canvas]:
    yield from (_hull(), _wing("left"), _wing("right"), _rotor(), _core())
