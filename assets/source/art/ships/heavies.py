"""The heavy hulls, and the turret that bosses carry."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box, moved, symmetric
from art.drawing.palette import GOLD
from art.drawing.plating import Plating
from art.ships.fittings import canopy, fan
from art.ships.hull import Hull, Livery, in_both_liveries


def bulwark(ship: Plating, livery: Livery) -> None:
    ship.label("guns and engines")
    ship.tube(3.6, -27, -12, 1.7, livery.machinery)
    ship.tube(3.6, -30, -25, 2.4, livery.trim)
    ship.tube(5.4, 12, 26, 3.8, livery.machinery)
    ship.stripe(["1.8,22 9,22"], livery.trim.light, 1.3)
    ship.label("shoulders")
    ship.plate("5,-13 22,-14 28,-7 28,13 23,18 5,18", livery.body, 1.1)
    ship.plate("8,-21 21,-20 30,-10 31,8 27.4,4 26.6,-7 20,-12.4 8,-11", livery.armour, 1)
    ship.dots("13,-16 19.6,-16 26.4,-10.2", 0.85, livery.trim.light)
    ship.label("rocket racks")
    ship.plate(box(12, -5, 14.4, 17, 1.6), livery.machinery, 0.7)
    for x in (15, 19.2, 23.4):
        ship.tube(x, -7.5, 5, 1.9, livery.body)
        ship.pod(moved("0,-11 1.9,-7 1.9,-4 -1.9,-4 -1.9,-7", x, 0), livery.trim)
    ship.plate(box(12, 3, 14.4, 11, 1.4), livery.armour, 0.8)
    ship.stripe(["14.4,6.6 24,6.6", "14.4,10.4 24,10.4"], livery.trim.light, 1.1)
    ship.label("armoured hull")
    ship.keel("0,-21 6,-20 10,-10 10,11 6.5,19 0,20", livery.body, 1.2)
    ship.keel("0,-23 6.6,-20.6 9.2,-13.5 0,-15.6", livery.nose, 0.8)
    canopy(ship, -13.5, 0, 3.9, livery.glass)
    fan(ship, 0, 9.6, 7, livery.trim, livery.trim)


def tender(ship: Plating, livery: Livery) -> None:
    ship.label("outriggers and lift fans")
    ship.plate("8,-9 18,-16 22,-10 11,-2", livery.machinery, 0.7)
    ship.plate("8,9 18,16 22,10 11,2", livery.machinery, 0.7)
    for y in (-12, 12):
        fan(ship, 19.4, y, 8.2, livery.armour, livery.trim)
    ship.label("engine and belly")
    ship.tube(0, 16, 26, 3.8, livery.machinery)
    ship.plate(symmetric("0,-26 ~14.6,-25 14.6,-4 14.6,6 ~14,22 0,22.5"), livery.body, 1.3)
    ship.keel("0,-26.5 ~10.4,-25.6 12.8,-14 0,-11.5", livery.armour)
    ship.plate(symmetric("0,-22 ~5.6,-21.8 7.2,-16.6 0,-15.6"), livery.glass, 0.5)
    ship.seams("2.6,-21.6 3,-16")
    ship.label("crate")
    ship.plate(box(-11.6, -9.6, 23.2, 25.2, 2), livery.machinery, 0)
    ship.plate(box(-9.6, -7, 19.2, 20, 1), GOLD, 1.4)
    ship.stripe(["-7,-4.4 7,10.4", "7,-4.4 -7,10.4", "-7,-4.4 7,-4.4 7,10.4 -7,10.4 -7,-4.4"], GOLD.dark, 1.2)
    ship.plate(box(8.6, 0, 5, 6, 1), livery.armour, 0.6)


def turret(ship: Plating, livery: Livery) -> None:
    if livery.is_turned:
        ship.label("engine")
        ship.tube(0, 8, 18, 3, livery.machinery)
        ship.stripe(["-2.8,15 2.8,15"], livery.trim.light, 1)
    ship.label("barrels")
    ship.tube(4, -25, -4, 2.1, livery.body)
    ship.tube(4, -27.6, -22, 2.9, livery.trim)
    ship.tube(4, -14, -8, 3, livery.machinery)
    ship.label("house")
    ship.plate(symmetric("0,12 7,11 12,4 11.5,-5 8,-10 0,-10"), livery.trim, 1.2)
    ship.keel("0,9 5.4,8.4 8.6,3.4 8,-4 6,-7 0,-7", livery.armour, 1)
    ship.dome(0, 1, 3.4, livery.glass)


HULLS = (
    Hull("bulwark", 52, 58, 0.77, bulwark),
    Hull("tender", 46, 46, 0.76, tender),
    Hull("turret", 32, 60, 1, turret),
)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries(HULLS)
