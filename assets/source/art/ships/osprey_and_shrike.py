"""The broadest flagship and the slimmest, in the same ivory and gold as the others."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved
from art.drawing.palette import CYAN, GOLD, INK, IVORY, SLATE, TEAL
from art.drawing.plating import Plating
from art.ships.fittings import canopy, pennant, vent
from art.ships.flagship import _heart
from art.ships.hull import SHIP_WEIGHT


def _osprey(ship: Plating) -> None:
    pennant(ship, Point(24, 12), Point(28, 44), 12, GOLD)
    ship.label("engines and tailplane")
    ship.tube(11.6, 14, 29, 4, SLATE)
    ship.plate("0,24 5,25 8,33 7,37 0,35 -7,37 -8,33 -5,25", IVORY, 0.8)
    ship.label("slab wings")
    ship.plate("6,10 35,8 33,19 6,21", SLATE)
    ship.plate("5,-18 20,-15 36,-8 39,0 38,13 20,15 5,17", IVORY, 1.1)
    ship.plate("34,-10 ~40,-7 40,1 39.4,19 34,14", GOLD, 0.7)
    ship.pod("11.6,-4 16,0 16.4,12 15.6,24 7.6,24 7,0", IVORY)
    ship.stripe(["7.6,19 15.8,19"], GOLD.mid, 2.6)
    ship.paint("11,-15.8 14,-15.2 14,-6 11,-6", TEAL.mid)
    ship.label("mortar pods")
    ship.pod("25,-27 ~34,-27 34,-16 34,8 ~33,19 25,20 ~17,19 16,8 16,-16 ~16,-27", IVORY)
    ship.stripe(["16.4,8 33.6,8"], TEAL.mid, 3)
    vent(ship, 21.5, 11.4, 7, 4.6, 2, CYAN.mid)
    ship.tube(25, -18, 3, 6, SLATE)
    ship.plate(box(18.2, -5, 13.6, 3.6, 1), GOLD, 0.6)
    ship.disc(25, -19, 9.4, GOLD)
    ship.disc(25, -19, 6.6, SLATE, sunken=True)
    ship.dots("25,-19", 4.4, INK)
    ship.label("fuselage")
    ship.keel("0,-35 ~9.6,-34 10,-19 10.4,2 6,20 3,29 0,30", IVORY, 1)
    ship.keel("0,-36 ~6.4,-35.6 8.4,-27.6 0,-30", GOLD, 0.5)
    canopy(ship, -26, -10, 5.2, CYAN)
    ship.keel("0,8 3.8,10 2.4,29 0,39", GOLD, 0.6)


def _shrike(ship: Plating) -> None:
    pennant(ship, Point(4.6, 18), Point(9, 49), 8, GOLD)
    ship.label("missile racks")
    for x, nose in ((10.4, -13), (15, -17), (19.6, -21)):
        ship.tube(x, nose + 3, nose + 23, 1.6, SLATE)
        ship.pod(moved("0,-3.6 1.9,2 1.9,4.4 -1.9,4.4 -1.9,2", x, nose), CYAN)
    ship.plate("5,1 24,-12 24,-9 5,4", TEAL, 0.5)
    ship.label("hooked wings, swept forward")
    ship.plate("17,9 27,0 29,13 22,11 20,19", SLATE, 0.7)
    ship.plate("3,7 ~18,4 25,-12 32,-7 ~25,14 3,21", IVORY, 1.1)
    ship.plate("23.4,-8 ~30,-24 19,-37 ~39,-29 31.6,-5 29.4,-0.4", GOLD, 0.7)
    ship.paint("18,0.4 20.2,-2.4 25.6,4 23.4,6.8", TEAL.mid)
    ship.label("engines")
    ship.tube(4.4, 16, 29, 2.5, SLATE)
    ship.pod("4.6,5 7.8,9 7.2,24 1.6,24 1.6,9", IVORY)
    ship.stripe(["1.8,20 7.2,20"], GOLD.mid, 2.4)
    ship.label("fuselage")
    ship.keel("0,-46 ~4.4,-32 4.4,-14 5.6,0 3,14 0,22", IVORY, 1)
    ship.keel("0,-48 ~2.4,-41 3.2,-32 0,-35", GOLD, 0.5)
    canopy(ship, -28, -10, 2.7, CYAN)
    ship.keel("0,7 2.2,9 1.2,22 0,31", GOLD, 0.6)


def sprites() -> Iterator[Canvas]:
    for name, width, height, draw in (("osprey", 58, 80, _osprey), ("shrike", 50, 72, _shrike)):
        ship = Plating(Canvas(f"ships/{name}", width, height, scale=0.69), SHIP_WEIGHT)
        draw(ship)
        _heart(ship)
        yield ship.canvas
