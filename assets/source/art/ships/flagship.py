"""The player's ship: the only one in ivory and gold."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.drawing.palette import CYAN, GOLD, IVORY, SLATE, TEAL
from art.drawing.plating import Plating
from art.ships.fittings import canopy, pennant, vent
from art.ships.hull import SHIP_WEIGHT


def sprites() -> Iterator[Canvas]:
    ship = Plating(Canvas("ships/flagship", 50, 72, scale=0.69), SHIP_WEIGHT)
    pennant(ship, Point(15.5, 7), Point(23, 47), 13, GOLD)
    ship.label("cannon and canards")
    ship.tube(14.5, -19, 0, 1.4, SLATE)
    ship.tube(14.5, -21.5, -16.5, 2, GOLD)
    ship.plate("3,-27 11,-19 11,-15 3,-17", GOLD, 0.7)
    ship.label("swallow wings")
    ship.plate("8,2 20,4 19,17 14,13 8,15", SLATE)
    ship.plate("15,0 27,4 26,20 20,12", IVORY)
    ship.plate("4,-13 ~23,-11 30,2 ~34,11 33.5,24 ~26,8.5 16,7.5 4,11", IVORY, 1.1)
    ship.plate("21,-6.4 ~27,-3 30,2 ~34,11 33.5,24 ~30,16.6 25.4,12.6 ~26,2", GOLD, 0.7)
    ship.paint("17,-7.6 19,-6.6 21.6,2 21.4,8.6 19,7.4 19.2,2", TEAL.mid)
    ship.label("engines and intakes")
    ship.tube(9, 15, 24, 2.8, SLATE)
    ship.pod("9,-11 12.4,-9 13,6 12,19 6,19 5,-9", IVORY)
    vent(ship, 7.2, -8, 4.2, 4.4, 2, CYAN.mid)
    ship.stripe(["5.9,14 12.3,14"], GOLD.mid, 2.6)
    ship.label("fuselage")
    ship.keel("0,-41 ~5.6,-30 6,-13 7.2,0 5,14 2,25 0,27", IVORY, 1)
    ship.keel("0,-42 ~3,-36.4 4,-29.5 0,-32", GOLD, 0.5)
    canopy(ship, -26, -9.5, 3.4, CYAN)
    ship.keel("0,7 3.2,9 1.8,24 0,34", GOLD, 0.6)
    ship.label("heart, which is dark so that the hitbox shows on it")
    ship.disc(0, 0, 7, GOLD)
    ship.disc(0, 0, 5.2, SLATE, sunken=True)
    ship.dome(0, 0, 3.4, CYAN)
    yield ship.canvas
