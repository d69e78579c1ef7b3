"""The foundry's boss, drawn nose down: a flying factory with a furnace for a face.

From the body's centre, the core burns at (0, 26) under the grate, and the great hammer hangs before them both. A turret
sits at (±66, 66), a rivet gun at (±112, 52), a trip hammer at (±152, 44), a shoulder at (±178, -22) and a gear at
(±112, -62).
"""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, polar, radial, symmetric
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, OXBLOOD, STEEL
from art.drawing.plating import Plating, Weight
from art.ships.fittings import furnace, vent
from art.ships.foundry.ironwork import cog, firebox, hexagon, pipes, warning_band
from art.ships.hull import BOSS_WEIGHT

# What spins casts no shadow on itself, since the shadow would go round with it.
SPINNING = Weight(outline=2.6, seam=0.7, shadow=0)


def _crown(ship: Plating) -> None:
    ship.label("a crown of chimneys")
    for x, top in ((62, -100), (42, -114), (21, -124), (0, -131)):
        ship.tube(x, top, -56, 8.6, STEEL)
        ship.tube(x, top + 20, top + 27, 9.2, OXBLOOD)
        ship.tube(x, top, top + 8, 10.4, BRASS)
        ship.paint(box(x - 6.6, top + 1.4, 13.2, 3.2, 1), AMBER.light)


def _shops(ship: Plating) -> None:
    ship.label("workshops, under sawtooth roofs")
    ship.plate("40,-62 128,-50 176,-40 184,6 170,34 132,40 124,66 88,70 80,84 40,82", GUNMETAL, 2.4)
    for index, x in enumerate(range(74, 160, 22)):
        top = -50 + index * 3.4
        ship.plate(box(x, top, 21, -8 - top), OXBLOOD, 1.3)
        ship.plate(box(x + 13, top + 3, 6, -14 - top), AMBER, 0)
        ship.stripe([[Point(x + 13, y), Point(x + 19, y)] for y in range(-16, int(top) + 4, -6)], INK, 1)
    ship.label("the line, with drones on it that are more whole the further they have gone")
    ship.plate(box(50, -3, 122, 25, 3), STEEL, 1)
    ship.stripe([[Point(x, 0), Point(x, 19)] for x in range(56, 170, 5)], INK, 1.2, 0.7)
    for step, x in enumerate(range(78, 170, 26)):
        if step > 1:
            ship.plate(moved(symmetric("0,-3 8,-6 11,3 4,4 0,9"), x, 9), OXBLOOD, 0.6)
        ship.plate(hexagon(x, 9, 6.2), GUNMETAL if step else AMBER, 0.8)
        if step == 3:
            ship.dome(x, 9, 2.8, AMBER)
    warning_band(ship, 52, 23, 118, 5.6)
    pipes(ship, 3.4, "60,-58 126,-55 150,-49", "88,34 88,60", "52,36 78,36 84,42")
    ship.label("sockets")
    ship.plate(box(138, 26, 28, 20, 3), STEEL, 1.4)
    ship.plate("46,78 86,74 82,90 54,98", OXBLOOD, 1.5)
    ship.dots("56,88 64,88 74,85", 0.9, BRASS.light)
    for x, y in ((66, 66), (112, 52)):
        ship.disc(x, y, 16, BRASS)
        ship.disc(x, y, 13.2, STEEL, sunken=True)
        ship.dots(radial([9] * 6, Point(x, y)), 1.3, AMBER.mid)


def _face(ship: Plating) -> None:
    ship.label("the furnace, with its brow and eyes")
    ship.keel("0,-84 34,-80 62,-62 68,-26 54,10 50,56 30,84 0,90", STEEL, 2.4)
    ship.keel("0,-76 30,-73 55,-58 60,-28 46,4 0,-6", GUNMETAL, 2)
    ship.plate("9,-30 50,-47 48,-28 34,-18 14,-20", STEEL, 0)
    ship.plate("13,-29 46,-42 44,-30 33,-22 16,-23", AMBER, 0)
    ship.paint("22,-31 36,-36.6 35,-27 24,-25.6", AMBER.light)
    ship.plate("3,-46 30,-62 62,-68 56,-48 6,-28", OXBLOOD, 1.6)
    ship.dots("14,-42 24,-48 35,-53 46,-57", 1, BRASS.light)
    ship.keel("0,-90 9,-72 6,-26 0,-12", BRASS, 1.3)
    vent(ship, 14, -73, 12, 9, 3, BRASS.mid)
    ship.plate("38,-10 58,-22 56,14 50,52 42,40", OXBLOOD, 1.6)
    ship.dots("50,-8 49.6,6 48.6,20 47.4,34", 0.9, BRASS.light)
    ship.label("hearth and chin")
    ship.keel("0,66 36,54 42,66 27,88 0,96", OXBLOOD, 1.6)
    firebox(ship, -17, 73, 34, 11, 5, AMBER)
    ship.disc(0, 26, 39, BRASS)
    ship.dots(radial([36.6] * 24, Point(0, 26)), 0.9, BRASS.dark)
    ship.disc(0, 26, 34, STEEL, sunken=True)


def _body() -> Canvas:
    ship = Plating(Canvas("ships/forgemother-body", 380, 272), BOSS_WEIGHT)
    _crown(ship)
    _shops(ship)
    _face(ship)
    return ship.canvas


def _core() -> Canvas:
    core = Plating(Canvas("ships/forgemother-core", 68, 68), SPINNING, mirrored=False)
    furnace(core, 31)
    for angle in range(0, 360, 45):
        vane = ((31, 0), (31, 20), (17, 42), (24, 18))
        core.plate([polar(radius, angle + turn) for radius, turn in vane], STEEL, 0.6)
    return core.canvas


def _grate() -> Canvas:
    grate = Plating(Canvas("ships/forgemother-grate", 84, 84), BOSS_WEIGHT)
    grate.label("teeth, and the jaws that hold them")
    for x, reach in ((7, 30), (20, 24)):
        grate.plate(moved(f"-5,{-reach} 5,{-reach} 4,-8 0,3 -4,-8", x, 0), GUNMETAL, 1)
    for x, reach in ((0, 30), (13, 28), (26, 20)):
        grate.plate(moved(f"-5,{reach} 5,{reach} 4,12 0,2 -4,12", x, 0), GUNMETAL, 1)
    grate.plate(symmetric("0,-37 ~30,-36 37,-6 29,-8 ~24,-25 0,-25"), OXBLOOD, 1.4)
    grate.plate(symmetric("0,37 ~30,36 37,6 30,9 ~24,26 0,26"), OXBLOOD, 1.4)
    grate.disc(34, 0, 5, BRASS)
    return grate.canvas


def _great_hammer() -> Canvas:
    hammer = Plating(Canvas("ships/forgemother-ram", 96, 120), BOSS_WEIGHT)
    hammer.label("piston rods and head")
    hammer.tube(30, -56, -4, 4, GUNMETAL)
    hammer.tube(30, -57, -48, 6.4, BRASS)
    hammer.plate(symmetric("0,22 34,22 30,38 0,38"), AMBER, 1)
    hammer.keel("0,-14 38,-14 43,-7 43,21 37,28 0,28", GUNMETAL, 2.4)
    hammer.plate(box(29, -16, 15, 42, 4), OXBLOOD, 1.5)
    hammer.dots("36.6,-8 36.6,5 36.6,18", 1.1, BRASS.light)
    warning_band(hammer, 0.4, 17, 27, 7.6)
    hammer.plate(hexagon(0, 1, 11), BRASS, 1.2)
    hammer.dome(0, 1, 5.6, AMBER)
    return hammer.canvas


def _trip_hammer() -> Canvas:
    hammer = Plating(Canvas("ships/forgemother-hammer", 48, 116), BOSS_WEIGHT)
    hammer.tube(0, -54, 20, 5.4, GUNMETAL)
    hammer.stripe([[Point(-7, y), Point(7, y + 3)] for y in range(-22, 10, 6)], BRASS.mid, 2.4)
    hammer.plate(symmetric("0,40 15,40 12,52 0,52"), AMBER, 1)
    hammer.keel("0,12 14,12 20,19 20,40 16,45 0,45", OXBLOOD, 1.8)
    warning_band(hammer, 0.4, 32, 18, 5.4)
    hammer.dots("11,22", 1.4, BRASS.light)
    return hammer.canvas


def _arm(side: str) -> Canvas:
    arm = Plating(Canvas(f"ships/forgemother-arm-{side}", 100, 300), BOSS_WEIGHT, mirrored=False, flip_x=side == "left")
    arm.label("tongs, with a hot billet in them")
    arm.plate(box(0, 122, 12, 22, 2), AMBER, 1.2)
    arm.plate("2,102 -13,116 -10,134 1,143 -3,122 7,112", BRASS, 1.2)
    arm.plate("14,102 27,118 22,135 11,143 16,122 7,112", BRASS, 1.2)
    arm.label("forearm and upper arm")
    arm.plate("20,52 37,58 15,108 3,104", GUNMETAL, 1.6)
    arm.stripe(["25,68 12,98"], STEEL.mid, 3)
    pipes(arm, 2.4, "-6,14 12,70 16,74")
    arm.plate("-8,6 13,-8 39,50 20,60", OXBLOOD, 1.8)
    arm.dots("12,18 17,28 22,38", 1.1, BRASS.light)
    for x, y, radius in ((8, 106, 8), (29, 56, 12), (0, 0, 18)):
        arm.disc(x, y, radius, GUNMETAL)
        arm.disc(x, y, radius * 0.64, STEEL, sunken=True)
        arm.plate(hexagon(x, y, radius * 0.42), BRASS, 0.7)
    return arm.canvas


def _gear() -> Canvas:
    gear = Plating(Canvas("ships/forgemother-gear", 104, 104), SPINNING, mirrored=False)
    window = ((15, 12), (33, 6), (35, 30), (33, 54), (15, 48))
    windows = [[polar(radius, angle + turn) for radius, turn in window] for angle in range(0, 360, 60)]
    gear.plate(cog(49, 8, 18), BRASS, 1.2, windows)
    gear.disc(0, 0, 10, OXBLOOD)
    return gear.canvas


def _rivet_gun() -> Canvas:
    gun = Plating(Canvas("ships/forgemother-gun", 44, 80), BOSS_WEIGHT)
    gun.tube(0, 4, 34, 5.4, STEEL)
    vent(gun, -3, 16, 6, 12, 4, AMBER.mid)
    gun.keel("0,29 7,29 3,38 0,38", BRASS, 0.8)
    gun.tube(13, -10, 8, 5.4, BRASS)
    gun.stripe([[Point(8, y), Point(18, y)] for y in (-5, -1, 3)], INK, 0.8, 0.7)
    gun.keel("0,-16 8,-15 11,-4 9,12 0,15", GUNMETAL, 1.4)
    gun.dome(0, -1, 4.6, AMBER)
    return gun.canvas


def sprites() -> Iterator[Canvas]:
    yield from (_body(), _core(), _grate(), _great_hammer(), _trip_hammer(), _gear(), _rivet_gun())
    yield from (_arm("left"), _arm("right"))
