"""The player's ships: the only ones in ivory and gold."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved
from art.drawing.palette import CYAN, GOLD, IVORY, SLATE, TEAL
from art.drawing.plating import Plating
from art.ships.fittings import canopy, pennant, vent
from art.ships.hull import SHIP_WEIGHT


def _kestrel(ship: Plating) -> None:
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


def _heron(ship: Plating) -> None:
    pennant(ship, Point(9, 16), Point(12, 52), 11, GOLD)
    ship.label("twin rails")
    ship.tube(4.2, -50, -14, 1.7, SLATE)
    ship.pod("4.2,-53 6.8,-46 6.4,-38 2,-38 1.6,-46", GOLD)
    for y in (-33, -27):
        ship.plate(box(-7, y, 14, 3, 0.8), TEAL, 0.5)
    ship.label("long wings, with flight feathers")
    for root, tip in ((14, 21), (20, 19), (26, 15)):
        ship.plate(f"{root},0 {root + 7},-2 {root + 7},{tip - 3} {root + 3},{tip}", GOLD if root == 26 else IVORY, 0.7)
    ship.plate("5,-12 18,-10 33,-19 ~38,-8 35,4 20,8 5,12", IVORY, 1.1)
    ship.plate("27,-15.4 33.4,-22 ~39,-8 35.4,4.4 28.6,6", GOLD, 0.7)
    ship.paint("20,-9.6 23,-11.4 24.6,6 21.6,6.8", TEAL.mid)
    ship.label("engines")
    ship.tube(11.5, 14, 23, 3.2, SLATE)
    ship.pod("11.5,-15 15.4,-10 15.6,8 14.6,18 8.4,18 7.4,8 7.6,-10", IVORY)
    vent(ship, 9.3, -9, 4.4, 5, 2, CYAN.mid)
    ship.stripe(["8.2,13 14.8,13"], GOLD.mid, 2.6)
    ship.label("fuselage")
    ship.keel("0,-30 ~6,-26 6.4,-12 7.6,2 4,20 0,30", IVORY, 1)
    canopy(ship, -24, -9.5, 3.2, CYAN)
    ship.keel("0,8 3,10 1.6,28 0,40", GOLD, 0.6)


def _swift(ship: Plating) -> None:
    pennant(ship, Point(5, 14), Point(15, 42), 8, GOLD)
    ship.label("missile racks")
    for x, nose in ((13, -23), (19, -18)):
        ship.tube(x, nose + 3, 0, 1.6, SLATE)
        ship.pod(moved("0,-3 1.9,2 1.9,4.4 -1.9,4.4 -1.9,2", x, nose), CYAN)
    ship.label("scythe wings")
    ship.plate("3,-17 ~27,-17 33,22 ~22,1 4,6", IVORY, 1.1)
    ship.plate("22,-8 ~30.6,2 33.4,25 ~28,9 20,4.4", GOLD, 0.7)
    ship.paint("14,-13.2 17,-12 16,2.8 13,2.6", TEAL.mid)
    ship.label("engine and forked tail")
    ship.tube(0, 14, 25, 4, SLATE)
    ship.plate("3,8 8.6,12 12,29 4,19", IVORY, 0.8)
    ship.label("fuselage")
    ship.keel("0,-32 ~7.6,-24 7.8,-8 7.8,2 4.6,18 0,19", IVORY, 1)
    ship.keel("0,-33 ~3.6,-29.6 5,-23.6 0,-26", GOLD, 0.5)
    canopy(ship, -22, -9, 3.8, CYAN)
    ship.stripe(["-4.6,13 4.6,13"], GOLD.mid, 2.6)


def _heart(ship: Plating) -> None:
    ship.label("heart, which is dark so that the hitbox shows on it")
    ship.disc(0, 0, 7, GOLD)
    ship.disc(0, 0, 5.2, SLATE, sunken=True)
    ship.dome(0, 0, 3.4, CYAN)


def sprites() -> Iterator[Canvas]:
    for name, width, height, draw in (
        ("flagship", 50, 72, _kestrel),
        ("heron", 58, 80, _heron),
        ("swift", 50, 64, _swift),
    ):
        ship = Plating(Canvas(f"ships/{name}", width, height, scale=0.69), SHIP_WEIGHT)
        draw(ship)
        _heart(ship)
        yield ship.canvas
