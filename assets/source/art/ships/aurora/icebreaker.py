"""The midboss, drawn nose down: a plough with a ship behind it, and two ice saws on outriggers."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, between, box, polar, radial, symmetric
from art.drawing.palette import AMBER, BRASS, DECK, GUNMETAL, INK, OXBLOOD, SILVER, STEEL
from art.drawing.plating import Plating, Weight
from art.ships.fittings import furnace, vent
from art.ships.hull import BOSS_WEIGHT

SAW = Point(96, 14)
SOCKET = Point(58, -42)


def _outriggers(ship: Plating) -> None:
    ship.label("engines")
    for x, top in ((14, -92), (32, -84)):
        ship.tube(x, top, -60, 6.4, STEEL)
        ship.tube(x, top + 3, top + 7, 7.2, BRASS)
    ship.label("saw arms")
    ship.plate("36,8 94,8 94,20 36,24", STEEL, 1.4)
    ship.plate("60,-40 74,-44 104,8 90,18", GUNMETAL, 1.6)
    ship.stripe(["74,-30 92,2"], OXBLOOD.mid, 5)
    ship.stripe(["44,16 88,14"], BRASS.mid, 2.4)
    ship.disc(SAW.x, SAW.y, 11, STEEL)
    ship.label("sponsons and turret sockets")
    ship.plate("34,-68 66,-64 80,-48 76,-26 60,-16 34,-12", OXBLOOD, 1.8)
    ship.paint("40,-66 65,-62.4 75,-51 68,-55 62,-58 52,-58 47,-62", SILVER.mid, 0.9)
    ship.disc(SOCKET.x, SOCKET.y, 15, BRASS)
    ship.disc(SOCKET.x, SOCKET.y, 12.4, STEEL, sunken=True)


def _hull(ship: Plating) -> None:
    ship.label("hull and deck")
    ship.plate(symmetric("0,-80 26,-78 ~44,-70 45,-30 46,24 0,66"), GUNMETAL, 2.2)
    ship.plate(symmetric("0,-73 22,-71 ~35,-64 36,-30 36,22 0,52"), DECK, 1)
    ship.stripe([[Point(x, -64), Point(x, 46 - x * 0.8)] for x in range(3, 36, 5)], INK, 0.4, 0.45)
    ship.paint("24,-68 ~34,-62 35,-30 35,16 30,8 31,-8 27,-20 30,-40", SILVER.mid, 0.8)
    ship.label("funnels")
    ship.keel("0,-72 17,-70 21,-60 21,-30 0,-30", STEEL, 1.4)
    for y in (-70, -56):
        ship.plate(box(-9, y, 18, 12, 4), OXBLOOD, 1)
        vent(ship, -5.6, y + 3, 11.2, 6, 2, STEEL.light)
    ship.tube(15, -66, -40, 2.4, BRASS)
    ship.label("bridge")
    ship.keel("0,-38 31,-38 34,-27 22,-18 0,-15", GUNMETAL, 1.6)
    ship.plate(symmetric("0,-25 19,-26.4 19,-21.6 0,-19"), AMBER, 0)
    ship.seams("4,-25.4 4,-19.4", "12,-26 12,-20.6")
    ship.label("boiler")
    ship.tube(24, -14, 22, 3, BRASS)
    ship.plate(radial([19, 19, 16.4, 16.4] * 10), BRASS, 0.8)
    ship.disc(0, 0, 14, STEEL, sunken=True)
    furnace(ship, 11.4)


def _plough(ship: Plating) -> None:
    ship.label("icicles")
    for index, length in enumerate((9, 15, 8, 13, 17, 9, 14, 8)):
        root = between(Point(8, 80), Point(66, 34), index / 7)
        ship.plate([Point(root.x - 3.4, root.y), Point(root.x + 3.4, root.y - 5), polar(length, 176, root)], SILVER, 0)
    ship.label("plough")
    ship.keel("0,34 ~30,30 62,6 72,30 ~36,56 0,90", GUNMETAL, 2.4)
    ship.keel("0,34 ~30,30 62,6 66,17 ~34,42 0,56", OXBLOOD, 1.6)
    ship.seams("14,51 16,75", "30,42 34,60", "47,31 53,44")
    ship.dots("9,42 20,38 31,33 42,27 53,20 60,15", 1, BRASS.light)
    ship.paint("4,84 ~36,54 70,29.6 68,25 58,34 52,35 44,45 36,48 28,58 19,63 12,74 5,76", SILVER.light, 0.85)
    ship.keel("0,24 6,32 6,70 0,99", BRASS, 1.4)


def _saw() -> Canvas:
    saw = Plating(Canvas("ships/icebreaker-saw", 66, 66), Weight(outline=2.2, seam=0.6, shadow=0), mirrored=False)
    teeth = [polar(radius, angle + lead) for angle in range(0, 360, 24) for radius, lead in ((24, 0), (31, 20))]
    saw.plate(teeth, GUNMETAL, 1)
    saw.disc(0, 0, 19, STEEL, sunken=True)
    for angle in range(0, 360, 72):
        saw.plate([polar(6, angle), polar(18, angle + 10), polar(18, angle + 44), polar(6, angle + 40)], OXBLOOD, 0.7)
    saw.disc(0, 0, 7, BRASS)
    saw.plate(radial([3.4] * 6), STEEL, 0)
    return saw.canvas


def _radar() -> Canvas:
    radar = Plating(Canvas("ships/icebreaker-radar", 36, 14), Weight(outline=1.6, seam=0.5, shadow=0))
    radar.plate(symmetric("0,-3.4 ~9,-3 16,2.6 15,4 ~8,0.6 0,1"), SILVER, 0.5)
    radar.disc(0, 0, 3, BRASS)
    return radar.canvas


def sprites() -> Iterator[Canvas]:
    ship = Plating(Canvas("ships/icebreaker", 222, 206), BOSS_WEIGHT)
    _outriggers(ship)
    _hull(ship)
    _plough(ship)
    yield from (ship.canvas, _saw(), _radar())
