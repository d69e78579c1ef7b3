"""The boss, drawn nose down, so that it stands over you like a sergeant: cocked hat, frogged coat and a shilling.

What moves on it is in `regalia.py`.
"""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, between, polar, radial, symmetric
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, IVORY, OXBLOOD, STEEL, Material
from art.drawing.plating import Plating
from art.ships.fittings import vent
from art.ships.hull import BOSS_WEIGHT

FELT = Material("#4a5068", "#23273a", "#14161f")
SOCKET = Point(62, -12)


def _coat(ship: Plating) -> None:
    ship.label("the yoke that carries the drums")
    ship.plate("40,-6 112,4 116,20 40,18", STEEL, 1.6)
    ship.stripe(["60,9 108,12"], BRASS.mid, 2.2)
    ship.label("coat tails and guns")
    ship.tube(13, 70, 104, 2.8, STEEL)
    ship.tube(13, 99, 107, 4, BRASS)
    ship.plate("14,30 46,24 ~58,62 44,106 ~34,80 16,72", OXBLOOD, 1.8)
    ship.plate("24,56 ~40,66 44,100 ~34,80 20,72", IVORY, 0.8)
    ship.stripe(["45,36 ~52,62 45.6,88"], BRASS.light, 1.3)
    ship.label("coat")
    ship.keel("0,-40 36,-38 58,-24 50,14 ~40,54 0,88", OXBLOOD, 2.4)
    ship.keel("0,-30 30,-26 ~32,30 12,70 0,82", FELT, 1.2)
    ship.label("frogging")
    for row in range(6):
        y, reach = 24 + row * 8.4, 24 - row * 3.1
        for colour, width in ((INK, 4), (BRASS.mid, 2.6), (BRASS.light, 0.9)):
            ship.stripe([[Point(0, y + 3), Point(reach * 0.6, y + 3, True), Point(reach, y - 1)]], colour, width)
        ship.dome(reach, y - 1, 2.5, BRASS)
    ship.keel("0,72 7,76 5,92 0,114", BRASS, 1.2)
    vent(ship, 36, 8, 9, 18, 5, BRASS.mid)
    ship.disc(0, 0, 24, STEEL, sunken=True)


def _epaulettes(ship: Plating) -> None:
    ship.label("epaulettes, which are turret sockets")
    for angle in range(40, 221, 15):
        fringe = ((14, -9), (27, -6), (29, 0), (27, 6), (14, 9))
        ship.plate([polar(radius, angle + side, SOCKET) for radius, side in fringe], BRASS, 0.6)
    ship.plate("28,-36 58,-28 52,-8 28,-22", BRASS, 1.2)
    ship.disc(SOCKET.x, SOCKET.y, 18, BRASS)
    ship.disc(SOCKET.x, SOCKET.y, 13, STEEL, sunken=True)


def _face(ship: Plating) -> None:
    ship.label("collar and mask")
    ship.plate("8,-26 24,-58 36,-60 31,-30 18,-20", OXBLOOD, 1.3)
    ship.stripe(["33,-56 28.6,-32 18,-24"], BRASS.light, 1.2)
    ship.keel("0,-72 23,-70 24,-46 15,-30 0,-22", GUNMETAL, 1.6)
    ship.paint("2,-49 22,-59 21,-47 7,-43", INK)
    ship.plate("5,-48 20,-55.4 18.6,-48.6 8,-45.4", AMBER, 0.7)
    ship.paint(symmetric("0,-35 15,-40 10,-30 0,-26.6"), INK)
    ship.stripe(["2,-34.6 2,-28", "6,-36 5.6,-29.6", "10,-37.6 9,-32"], BRASS.light, 2.2)
    ship.keel("0,-58 3.2,-42 0,-38", GUNMETAL, 0.6)


def _hat(ship: Plating) -> None:
    ship.label("stacks")
    for x, top in ((58, -112), (76, -100)):
        ship.tube(x, top, -80, 5.6, STEEL)
        ship.tube(x, top + 3, top + 7, 6.4, BRASS)
    ship.label("the hat, which is its wing")
    ship.plate(symmetric("0,-122 ~38,-122 62,-96 ~92,-68 164,-52 160,-38 ~80,-42 40,-60 ~20,-68 0,-56"), BRASS, 1.8)
    ship.keel("0,-116 ~35,-116 57,-92 ~88,-62 152,-48 151,-44 ~82,-48 42,-65.6 ~20,-73 0,-63", FELT, 1.2)
    ship.plate("44,-86 ~80,-60 128,-50.6 ~80,-54 40,-72", OXBLOOD, 0.9)
    ship.seams("30,-109 26,-70", "66,-84 60,-59", "96,-64 93,-50")
    ship.dots([between(Point(14, -108), Point(46, -93), step / 4) for step in range(5)], 0.9, BRASS.light)
    ship.disc(160, -45, 7.4, BRASS)
    ship.dome(160, -45, 3.8, OXBLOOD)
    ship.label("cockade")
    ship.plate("2,-88 11,-86 15,-66 9,-70 5,-65", IVORY, 0.6)
    ship.plate(radial([18, 15] * 14, Point(0, -92)), OXBLOOD, 0.9)
    ship.plate(radial([12, 10] * 12, Point(0, -92)), IVORY, 0.6)
    ship.dome(0, -92, 5.6, BRASS)


def sprites() -> Iterator[Canvas]:
    ship = Plating(Canvas("ships/recruiter", 342, 252), BOSS_WEIGHT)
    _coat(ship)
    _epaulettes(ship)
    _face(ship)
    _hat(ship)
    yield ship.canvas
