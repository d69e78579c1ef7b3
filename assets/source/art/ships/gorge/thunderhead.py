"""The gorge's midboss, an airship drawn nose down, with sockets for its shield generator, coils and propellers."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, moved, polar, radial, scaled, symmetric
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, OXBLOOD, STEEL
from art.drawing.paths import circle, closed
from art.drawing.plating import Plating, Weight
from art.ships.fittings import furnace, vent
from art.ships.hull import BOSS_WEIGHT

ENVELOPE = "0,-112 ~30,-96 42,-40 ~50,10 42,44 ~32,88 0,94"
OUTRIDER = "0,-62 ~17,-48 20,-8 ~22,40 0,50"
OUTRIDER_AT = Point(100, -4)
PROPELLER = Point(63, -38)
GENERATOR = Point(0, 68)


def _outriders(ship: Plating) -> None:
    x, y, _ = OUTRIDER_AT
    ship.label("girders")
    ship.plate("30,-2 92,-10 92,14 30,30", STEEL, 1.2)
    ship.stripe(["42,24 52,-3 60,20 69,-5 76,16 84,-7"], BRASS.mid, 1.5)
    ship.plate("30,24 92,9 92,17 30,37", OXBLOOD, 1.3)
    ship.plate("28,-48 94,-34 94,-26 28,-34", GUNMETAL, 1.2)
    ship.label("propeller ducts")
    ship.disc(PROPELLER.x, PROPELLER.y, 21, BRASS)
    ship.disc(PROPELLER.x, PROPELLER.y, 18.4, STEEL, sunken=True)
    ship.label("outriders")
    ship.plate(moved(symmetric("0,-40 10,-42 24,-62 23,-72 0,-60"), x, y), OXBLOOD, 1.3)
    ship.tube(x, y + 44, y + 66, 1.8, BRASS)
    ship.pod(moved(symmetric(OUTRIDER), x, y), GUNMETAL)
    ship.pod(moved(symmetric("0,28 17.4,24 ~14,46 0,51"), x, y), OXBLOOD)
    ship.seams(*(moved(rib, x, y) for rib in ("-15,-36 ~0,-31 15,-36", "-19,-18 ~0,-12 19,-18", "0,-60 0,-14")))
    ship.disc(x, y + 6, 13, STEEL, sunken=True)


def _envelope(ship: Plating) -> None:
    ship.label("tail fins")
    ship.plate("18,-66 50,-92 54,-120 38,-114 8,-100", OXBLOOD, 1.6)
    ship.stripe(["30,-80 45,-94 48,-112"], BRASS.light, 1.3)
    ship.label("envelope, gores and frames")
    ship.keel("0,88 5,90 0,112", BRASS, 0.8)
    ship.pod(symmetric(ENVELOPE), GUNMETAL)
    ship.stripe([scaled(ENVELOPE, share, 1) for share in (0.42, 0.76)], INK, 0.7, 0.45)
    for y, half in ((-78, 29), (-54, 38.5), (-28, 43.5), (22, 45)):
        ship.seams([Point(-half, y), Point(0, y + 12, True), Point(half, y)])
    ship.label("armoured nose and thunderbolts")
    ship.pod(symmetric("0,48 ~24,48 43,38 ~34,88 0,95"), OXBLOOD)
    ship.stripe(["0,52 ~24,52 41,43"], BRASS.light, 1.6)
    ship.dots("34,54 30,65 24,75", 1, BRASS.light)
    ship.plate("27,-50 36,-22 30,-21 39,12 39,26 22,-12 28,-14 20,-44", BRASS, 0.8)
    ship.label("catwalk, bridge and rudder")
    ship.plate(symmetric("0,-84 7,-82 10,-24 10,52 0,52"), STEEL, 1.1)
    vent(ship, -5.5, -62, 11, 26, 7, BRASS.mid)
    ship.keel("0,-122 3,-116 4,-76 0,-66", OXBLOOD, 0.9)
    ship.keel("0,18 12,20 14,34 8,46 0,48", GUNMETAL, 1.3)
    ship.plate(symmetric("0,36 11,32 7,42.5 0,44.5"), AMBER, 0)
    ship.seams("4,34.6 3,43.6")
    ship.label("dynamo and generator socket")
    ship.plate(radial([21, 21, 17, 17] * 10), BRASS, 0.9)
    ship.disc(0, 0, 15.4, STEEL, sunken=True)
    furnace(ship, 12.6)
    ship.disc(GENERATOR.x, GENERATOR.y, 15, BRASS)
    ship.disc(GENERATOR.x, GENERATOR.y, 12, STEEL, sunken=True)
    ship.dots([GENERATOR], 5, INK)


def _propeller() -> Canvas:
    canvas = Canvas("ships/thunderhead-propeller", 38, 38)
    canvas.fill(circle(17), GUNMETAL.mid, 0.2)
    blades = ([polar(2, angle - 50), polar(17, angle - 13), polar(17, angle + 13)] for angle in range(0, 360, 90))
    canvas.fill("".join(map(closed, blades)), "#98a0b4")
    Plating(canvas, Weight(outline=0, seam=0.45, shadow=0)).disc(0, 0, 4.6, OXBLOOD)
    return canvas


def _coil() -> Canvas:
    coil = Plating(Canvas("ships/thunderhead-coil", 50, 50), Weight(outline=2, seam=0.6, shadow=1), mirrored=False)
    prong = ((10, -22), (19, -9), (23, 0), (19, 9), (10, 22))
    for angle in range(0, 360, 120):
        coil.plate([polar(radius, angle + offset) for radius, offset in prong], OXBLOOD, 0.9)
    coil.plate(radial([14.6, 12.6] * 14), BRASS, 0.6)
    coil.disc(0, 0, 9.6, STEEL, sunken=True)
    furnace(coil, 7)
    return coil.canvas


def sprites() -> Iterator[Canvas]:
    ship = Plating(Canvas("ships/thunderhead", 256, 252), BOSS_WEIGHT)
    _outriders(ship)
    _envelope(ship)
    yield from (ship.canvas, _propeller(), _coil())
