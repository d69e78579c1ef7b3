"""The hulls that first appear over the ice."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, radial, symmetric
from art.drawing.palette import INK, IVORY, SILVER, Material
from art.drawing.plating import Plating
from art.ships.fittings import canopy, vent
from art.ships.hull import Hull, Livery, in_both_liveries

# Darker than the Armada's usual grey, but never so dark that a wraith is lost over black water.
SMOKE = Material("#98a0b4", "#4e566b", "#272b3b")


def crimp(ship: Plating, livery: Livery) -> None:
    ship.label("engines and winch")
    ship.tube(5, 16, 27, 2.8, livery.machinery)
    ship.plate(box(-15, 10, 30, 8, 1.5), livery.machinery, 0.6)
    ship.stripe([[Point(x, 10.6), Point(x, 17.4)] for x in (7, 9.4, 11.8)], livery.trim.mid, 1.3)
    ship.plate(box(13.4, 7.6, 4, 12.8, 1.2), livery.armour, 0.7)
    ship.label("arms and hooks")
    ship.plate("5,0 20,-6 25,-1 20,5 6,9", livery.body)
    ship.plate("18,-10 ~21,-24 13,-23.5 14,-19 6.5,-24 ~11,-33 21,-28 ~29,-22 24.5,-8", livery.trim, 0.8)
    ship.plate("16.5,-13 26.5,-12 27.4,-1 22,5 17,0", livery.armour)
    ship.disc(21.8, -4, 2.3, livery.trim)
    ship.label("body")
    ship.keel("0,-12 8,-8 9,6 6,20 0,24", livery.body)
    ship.keel("0,7 4.4,9 3,19 0,22", livery.armour, 0.6)
    ship.label("the lantern that throws the beam")
    ship.keel("0,-21 3.4,-14 0,-12", livery.trim, 0.5)
    ship.plate(radial([10.2] * 6, Point(0, -5)), livery.armour, 0.8)
    ship.dome(0, -5, 6.6, livery.glass)
    ship.stripe(["2.4,-11.2 ~4,-5 2.4,1.2"], INK, 0.8, 0.8)


def anchor(ship: Plating, livery: Livery) -> None:
    ship.label("ring and stock")
    ship.plate(radial([7.4] * 12, Point(0, 28)), livery.trim, 0.8, holes=[radial([3.6] * 12, Point(0, 28))])
    ship.tube(14, 16, 28, 3.4, livery.machinery)
    ship.plate(symmetric("0,13.5 19,15 19,21 0,22.5"), livery.body)
    ship.plate(box(17.5, 13, 5.4, 10, 1.6), livery.trim, 0.7)
    ship.label("guns")
    ship.tube(12, -33, -18, 1.8, livery.machinery)
    ship.tube(12, -35, -31, 2.6, livery.trim)
    ship.label("arms and flukes")
    ship.plate(symmetric("0,-36 6,-30 ~28,-26 32,-3 25,-2 ~21,-18 0,-16"), livery.armour, 1.3)
    ship.stripe(["7,-24.6 ~22,-22 26.6,-10"], livery.trim.light, 1.3)
    ship.plate("18,-6 27,-5 35,-11 ~36,3 30,12 ~22,4", livery.body, 1.1)
    ship.seams("27,-5 30,11")
    ship.label("shank")
    ship.keel("0,-28 7,-22 9.6,-8 7,8 5.6,23 0,24", livery.body, 1.2)
    ship.keel("0,-37 6.4,-29 5,-20 0,-17", livery.trim, 0.8)
    canopy(ship, -15, 1, 4.4, livery.glass)
    vent(ship, -3.4, 5, 6.8, 9, 3, livery.trim.mid)
    ship.disc(0, 18.4, 2.8, livery.armour)


def surgeon(ship: Plating, livery: Livery) -> None:
    ship.label("syringes")
    ship.tube(18, -21, -8, 0.9, IVORY)
    ship.tube(18, 8, 18, 1.2, livery.machinery)
    ship.plate(box(14.4, 16.6, 7.2, 2.8), livery.trim, 0.5)
    ship.plate(box(8, -1, 10, 7), livery.armour, 0.7)
    ship.tube(18, -9, 11, 3.7, livery.glass if livery.is_turned else livery.armour)
    ship.seams("18,-3 21.6,-3", "18,1 21.6,1", "18,5 21.6,5")
    ship.tube(18, -11.5, -7.5, 4, livery.trim)
    ship.tube(18, 8.5, 12, 4.4, livery.trim)
    ship.label("engine, beak and goggles")
    ship.tube(0, 14, 24, 3.6, livery.machinery)
    ship.keel("0,-29 ~5,-20 7,-7 0,-5", livery.trim, 0.7)
    ship.dome(5, -10.5, 3.1, livery.glass)
    ship.label("ward, with its cross")
    ship.disc(0, 5, 13, livery.body)
    ship.disc(0, 5, 10.2, livery.armour, sunken=True)
    ship.plate(symmetric("0,-2.6 2.6,-2.6 2.6,2.4 7.6,2.4 7.6,7.6 2.6,7.6 2.6,12.6 0,12.6"), IVORY, 0.5)


def wraith(ship: Plating, livery: Livery) -> None:
    skin = livery.body if livery.is_turned else SMOKE
    ship.label("gun and torn tails")
    ship.tube(0, -25, -12, 1.1, livery.trim)
    ship.plate("3,6 9,6 7,23", livery.armour, 0.6)
    ship.label("faceted wing")
    ship.plate(symmetric("0,-18 28,5 29,17 21,8 16,15 10,7 0,15"), skin, 1.1)
    ship.paint("4,-8 21,8 16,14 10,6.4", skin.light, 0.55)
    ship.plate("0,-19 28.6,4.4 29.6,18 25,6.6 0,-12.4", livery.trim if livery.is_turned else SILVER, 0.6)
    ship.plate("15,-3.6 23,3 21,7.6 14,1", livery.armour, 0.5)
    ship.label("hood and eyes")
    ship.keel("0,-17 7.4,-2 4,10 0,17", skin, 0.9)
    ship.plate("1,-8 5.4,-1.4 4.6,2.4 1,-2.6", livery.glass, 0)
    ship.stripe(["0,4 0,13"], livery.armour.light, 1.2)


HULLS = (
    Hull("crimp", 46, 52, 0.77, crimp),
    Hull("anchor", 58, 60, 0.77, anchor),
    Hull("surgeon", 38, 48, 0.76, surgeon),
    Hull("wraith", 48, 42, 0.76, wraith),
)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries(HULLS)
