"""The midboss, drawn nose down. Its turrets are sprites of their own, so it carries empty sockets."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, moved, polar, radial, symmetric
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, OXBLOOD, STEEL
from art.drawing.plating import Plating, Weight
from art.ships.fittings import fan, furnace, vent

SOCKET = Point(48, 18)


def _wings(ship: Plating) -> None:
    ship.label("tailplane")
    ship.plate(symmetric("0,-52 44,-49 44,-38 0,-37"), GUNMETAL, 1.4)
    ship.plate("6,-56 36,-53 36,-47 6,-48", OXBLOOD, 1)
    ship.plate("52,-36 65,-44 68,-57 52,-51", OXBLOOD, 1.2)
    ship.label("wing guns")
    ship.tube(25, 10, 33, 1.8, STEEL)
    ship.tube(25, 30, 36, 2.6, BRASS)
    ship.label("main plane")
    ship.plate("0,-26 46,-21 69,-12 71,8 46,14 0,20", GUNMETAL, 1.8)
    ship.plate("10,13 42,7 42,18 10,25", OXBLOOD, 1.3)
    ship.stripe(["18,19.4 36,16"], BRASS.light, 1.1)
    ship.plate("62,-17 70,-24 72,-6 71,14 66,25 62,8", OXBLOOD, 1.3)
    ship.dots("67.4,-10 67,0 66.6,10", 0.8, BRASS.light)
    fan(ship, 28.5, -8, 9.6, BRASS, OXBLOOD)


def _booms(ship: Plating) -> None:
    ship.label("booms")
    ship.tube(SOCKET.x, -61, -48, 4.6, STEEL)
    ship.tube(SOCKET.x, -58, -54.5, 5.4, BRASS)
    ship.pod(moved(symmetric("0,-52 6,-51 8,-24 11,0 11,30 0,36"), SOCKET.x, 0), GUNMETAL)
    ship.pod(moved(symmetric("0,28 11,28 ~10,43 0,53"), SOCKET.x, 0), OXBLOOD)
    ship.plate(moved(symmetric("0,-48 2,-46 2.4,-30 0,-25"), SOCKET.x, 0), OXBLOOD, 0.7)
    vent(ship, SOCKET.x - 4.5, -19, 9, 16, 5, BRASS.mid)
    ship.label("turret sockets")
    ship.disc(SOCKET.x, SOCKET.y, 15, BRASS)
    ship.disc(SOCKET.x, SOCKET.y, 12.4, STEEL, sunken=True)
    ship.dots([polar(9.4, angle, SOCKET) for angle in range(0, 360, 45)], 0.8, GUNMETAL.mid)
    ship.dots([SOCKET], 5, INK)


def _fuselage(ship: Plating) -> None:
    ship.label("chin guns and stacks")
    ship.tube(9.5, 30, 54, 2, STEEL)
    ship.tube(9.5, 51, 57, 2.8, BRASS)
    ship.tube(5, -44, -28, 3.8, STEEL)
    ship.tube(5, -42, -39, 4.4, BRASS)
    ship.label("fuselage")
    ship.keel("0,-36 10,-34 16,-18 18,8 ~16,36 0,57", GUNMETAL, 1.8)
    ship.keel("0,-33 6,-32 9,-19 0,-15", OXBLOOD, 1.1)
    ship.keel("0,20 16.6,14 ~14.6,38 0,57", OXBLOOD, 1.4)
    ship.dots("12.4,21 10.6,29 8,37", 0.8, BRASS.light)
    ship.pod(symmetric("0,24 5.4,23 4.6,35 0,42"), AMBER)
    ship.seams("0,24 0,42", "0,33 5,30")
    ship.keel("0,46 5.6,47 0,62", BRASS, 0.9)
    ship.label("core")
    ship.plate(radial([17, 17, 14.6, 14.6, 14.6, 17] * 12), BRASS, 0.8)
    ship.disc(0, 0, 12.6, STEEL, sunken=True)
    furnace(ship, 10.4)


def sprites() -> Iterator[Canvas]:
    ship = Plating(Canvas("ships/corvette", 150, 130), Weight(outline=2.6, seam=0.65, shadow=1.5))
    _wings(ship)
    _booms(ship)
    _fuselage(ship)
    yield ship.canvas
