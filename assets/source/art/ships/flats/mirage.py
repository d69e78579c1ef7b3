"""The midboss, a sand cutter on three runners, drawn nose down. Each sail turns about its mast, at (±14, -14)."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, between, moved, polar, radial, symmetric
from art.drawing.palette import AMBER, BRASS, DECK, GUNMETAL, INK, OXBLOOD, STEEL
from art.drawing.plating import Plating, Weight
from art.ships.fittings import furnace, vent
from art.ships.flats.glass import SMOKED, mirrors

WEIGHT = Weight(outline=2.6, seam=0.65, shadow=1.5)
OUTRIGGER = 66
BATTENS = ((98, 76), (76, 86), (55, 84), (35, 74), (16, 60))


def _outriggers(ship: Plating) -> None:
    ship.label("beams, netting and runners")
    ship.stripe([[Point(x, 4), Point(x + 12, 36)] for x in range(12, 56, 6)], INK, 0.8, 0.8)
    ship.stripe([[Point(x + 12, 4), Point(x, 36)] for x in range(12, 56, 6)], DECK.light, 0.6, 0.8)
    ship.plate("8,-4 66,4 66,11 8,6", STEEL, 1.2)
    ship.plate("8,28 66,35 66,42 8,38", STEEL, 1.2)
    ship.stripe(["14,1.6 58,6.6", "14,33.6 58,37.6"], BRASS.mid, 1.3)
    ship.plate(moved(symmetric("0,-34 2.6,-26 3,62 0,82"), OUTRIGGER, 0), BRASS, 0.9)
    ship.pod(moved(symmetric("0,-22 6,-18 10,8 10,40 0,46"), OUTRIGGER, 0), GUNMETAL)
    ship.pod(moved(symmetric("0,40 10,40 ~8,58 0,70"), OUTRIGGER, 0), OXBLOOD)
    vent(ship, OUTRIGGER - 4, -10, 8, 14, 4, BRASS.mid)
    ship.label("turret sockets")
    ship.disc(OUTRIGGER, 24, 14, BRASS)
    ship.disc(OUTRIGGER, 24, 11.4, STEEL, sunken=True)


def _hull() -> Canvas:
    ship = Plating(Canvas("ships/mirage", 168, 196), WEIGHT)
    _outriggers(ship)
    ship.label("rudder, stacks and bowsprit")
    ship.plate("4,-56 20,-68 24,-86 4,-72", OXBLOOD, 1.2)
    ship.tube(7, -76, -56, 4, STEEL)
    ship.tube(7, -73, -69.6, 4.7, BRASS)
    ship.keel("0,60 3,60 2,84 0,95", BRASS, 0.8)
    ship.label("hull and deck")
    ship.plate(symmetric("0,-66 13,-63 ~23,-30 22,4 ~19,46 0,78"), OXBLOOD, 2)
    ship.plate(symmetric("0,-59 9,-57 ~17,-30 16,4 ~13,40 0,64"), DECK, 0.8)
    ship.stripe([[Point(x, -55), Point(x, 58 - x * 2.6)] for x in (2, 6, 10)], INK, 0.4, 0.45)
    ship.dots("16,-46 19,-28 18.4,14 15.6,30 11,46", 0.8, BRASS.light)
    ship.keel("0,-55 7,-53 9,-34 0,-26", GUNMETAL, 1.4)
    ship.pod(symmetric("0,-47 4,-46 4.6,-37 0,-31"), AMBER)
    ship.keel("0,32 7,36 0,60", SMOKED, 1.2)
    ship.label("burning glass")
    ship.plate(radial([19, 14.6] * 12), BRASS, 0.8)
    ship.disc(0, 0, 12.6, STEEL, sunken=True)
    furnace(ship, 10.4)
    return ship.canvas


def _sail(side: str) -> Canvas:
    sail = Plating(Canvas(f"ships/mirage-sail-{side}", 184, 152), WEIGHT, mirrored=False, flip_x=side == "left")
    tips = [polar(length, angle) for angle, length in BATTENS]
    mast = Point(0, 0)
    for a, b in zip(tips, tips[1:]):
        hollow = between(between(a, b), mast, 0.17)
        sail.plate([mast, a, Point(hollow.x, hollow.y, True), b], OXBLOOD, 1.2)
        pane = [between(mast, corner, share) for corner, share in ((a, 0.26), (a, 0.78), (b, 0.78), (b, 0.26))]
        mirrors(sail, [pane], 80, SMOKED)
    for colour, width in ((INK, 3.2), (BRASS.mid, 1.9), (BRASS.light, 0.6)):
        sail.stripe([[mast, tip] for tip in tips], colour, width)
    sail.dome(0, 0, 4.6, BRASS)
    return sail.canvas


def sprites() -> Iterator[Canvas]:
    yield from (_hull(), _sail("left"), _sail("right"))
