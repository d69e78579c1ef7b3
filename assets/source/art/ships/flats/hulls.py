"""The three hulls that the flats add."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, box, polar, symmetric
from art.drawing.palette import INK, IVORY, SILVER, WHITE, Material
from art.drawing.plating import Plating
from art.ships.fittings import canopy
from art.ships.flats.glass import SMOKED, mirrors
from art.ships.hull import Hull, Livery, in_both_liveries

# Where the echo's ripples spread from.
SOURCE = Point(0, 17)


def _glass(livery: Livery) -> Material:
    return SILVER if livery.is_turned else SMOKED


def glint(ship: Plating, livery: Livery) -> None:
    ship.label("engine and tail blades")
    ship.tube(0, 10, 21, 2.8, livery.machinery)
    ship.plate("2,3 9,5 18,21 3,12", livery.armour, 0.8)
    ship.label("fore blades, set at the angle of its shots")
    ship.plate("2,-5 20,-18 14,2 3,8", livery.armour, 0.9)
    mirrors(ship, ["6,-4.6 16.6,-12.6 12.4,0 6,3.4"], 18, _glass(livery))
    ship.label("body and prism")
    ship.keel("0,-13 5.6,-5 4.6,8 0,17", livery.body)
    ship.keel("0,-24 5,-12 0,-6", livery.glass, 0.7)
    ship.stripe(["0,-22 0,-7"], WHITE, 0.6, 0.8)
    ship.keel("0,-2 2.8,3 0,11", livery.trim, 0.5)


def _ripple(inner: float, outer: float, spread: float) -> Outline:
    angles = [spread * step / 6 for step in range(7)]
    return [polar(outer, angle, SOURCE) for angle in angles] + [polar(inner, angle, SOURCE) for angle in angles[::-1]]


def echo(ship: Plating, livery: Livery) -> None:
    ship.label("engine and spars")
    ship.tube(0, 14, 25, 3.2, livery.machinery)
    ship.plate("1,15 21,-11 23.6,-9 3,19", livery.machinery, 0)
    ship.label("three ripples")
    ship.plate(_ripple(31, 38, 50), livery.armour, 0.9)
    mirrors(ship, [_ripple(21, 28, 52)], 22, _glass(livery))
    ship.plate(_ripple(11.6, 17.6, 56), livery.armour, 0.7)
    ship.dots([polar(34.5, angle, SOURCE) for angle in (18, 31, 44)], 0.85, livery.trim.light)
    ship.label("tuning fork")
    ship.tube(3.2, -25.6, -9, 1.5, livery.trim)
    ship.keel("0,-14 5,-13 4.6,-2 3.6,14 0,21", livery.body)
    canopy(ship, -10, 4, 2.7, livery.glass)
    ship.dome(0, 15, 4.4, livery.trim)


def gleaner(ship: Plating, livery: Livery) -> None:
    ship.label("axle and wheels")
    ship.plate(symmetric("0,10 19,14 19,17.4 0,16"), livery.trim, 0.6)
    ship.tube(20, 7, 25, 3.2, livery.machinery)
    ship.stripe([[Point(17.4, y), Point(22.6, y)] for y in (11, 14.4, 17.8, 21.2)], INK, 0.7, 0.7)
    ship.label("rake")
    for x in (2.4, 7, 11.6):
        ship.tube(x, -28 + x * 0.3, -19, 1, livery.trim)
    ship.plate(symmetric("0,-22.6 13.6,-21 13.6,-17.4 0,-18"), livery.armour, 0.7)
    ship.label("hull and hopper")
    ship.keel("0,-22 ~5,-14 5.4,4 5,22 0,25", livery.body)
    ship.plate(box(-3.4, 12, 6.8, 9, 1), livery.glass, 0.6)
    ship.label("sails, goose-winged")
    ship.plate("1,-10 ~15,-16 23,3 ~11,-1 1,7", IVORY if livery.is_turned else livery.armour, 0.9)
    ship.stripe(["7,-11 6.4,3", "13,-9.6 12,1.4", "18,-5 17,1.6"], livery.trim.dark, 0.7, 0.8)
    ship.stripe(["0,7 ~11,-1 23,3"], livery.trim.mid, 1.3)
    ship.dome(0, -3, 2.8, livery.trim)


HULLS = (
    Hull("glint", 34, 40, 0.76, glint),
    Hull("echo", 48, 42, 0.76, echo),
    Hull("gleaner", 42, 48, 0.8, gleaner),
)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries(HULLS)
