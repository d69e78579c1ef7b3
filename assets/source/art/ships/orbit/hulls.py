"""The hulls that the Armada keeps in orbit."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, polar, radial, symmetric, turned
from art.drawing.palette import INK
from art.drawing.plating import Plating
from art.ships.fittings import canopy, vent
from art.ships.hull import Hull, Livery, in_both_liveries


def dynamo(ship: Plating, livery: Livery) -> None:
    ship.label("engine and electrodes, with a spark between them")
    ship.tube(0, 14, 25, 3.4, livery.machinery)
    ship.stripe(["-8,-22 -4,-25.5 -1.5,-20 2,-25.5 4.5,-20.5 8,-22"], livery.glass.light, 1.5)
    ship.tube(10, -21, -6, 1.8, livery.machinery)
    for y in (-17.5, -13.5):
        ship.tube(10, y, y + 2.4, 3.6, livery.trim)
    ship.dome(10, -22, 3.3, livery.body)
    ship.label("magnet")
    ship.plate("10,-8 19,-9 ~27,3 19,16 9,17", livery.armour, 1)
    ship.stripe(["19.6,-3 ~22.4,3.4 19.2,10.6"], livery.trim.light, 1.2)
    ship.label("coil")
    centre = Point(0, 3)
    ship.disc(0, 3, 15.4, livery.body)
    ship.disc(0, 3, 12.2, livery.trim)
    windings = [[polar(7, angle, centre), polar(12.2, angle, centre)] for angle in range(10, 180, 20)]
    ship.stripe(windings, livery.machinery.dark, 1)
    ship.disc(0, 3, 7.4, livery.machinery, sunken=True)
    ship.plate("2.4,-3.6 -3.8,4.2 -0.6,4.2 -2.4,9.6 3.8,1.8 0.6,1.8", livery.glass, 0)


def sentry(ship: Plating, livery: Livery) -> None:
    ship.label("engines")
    ship.tube(7, 18, 32, 3.6, livery.machinery)
    ship.stripe(["3.6,28.6 10.4,28.6"], livery.trim.light, 1.3)
    ship.label("four horns on their booms")
    for angle in (45, 135):
        ship.plate(turned(box(-3, -26, 6, 14), angle), livery.machinery, 0.6)
        ship.plate(turned("-5,-21 5,-21 15,-28 13.5,-35 ~0,-28 -13.5,-35 -15,-28", angle), livery.armour, 1)
        ship.stripe([turned("-11,-30.6 ~0,-24.6 11,-30.6", angle)], livery.trim.light, 1.3)
        ship.plate(turned("0,-39 2.4,-31 0,-28 -2.4,-31", angle), livery.glass, 0)
    ship.label("keep")
    ship.keel("0,-29 4.4,-19 0,-14", livery.nose, 0.7)
    ship.plate(turned(radial([21] * 8), 22.5), livery.body, 1.5)
    ship.seams(*([polar(12, angle), polar(20.5, angle)] for angle in (22.5, 67.5, 112.5, 157.5)))
    ship.dots([polar(16.4, angle) for angle in (45, 90, 135)], 1, livery.trim.light)
    ship.label("eye")
    ship.disc(0, 0, 12.6, livery.trim)
    ship.disc(0, 0, 10, livery.machinery, sunken=True)
    ship.pod(symmetric("0,-6 ~5.6,-5.6 9.4,0 ~5.6,5.6 0,6"), livery.glass)
    ship.paint(symmetric("0,-5 ~3.4,0 0,5"), INK)


def herald(ship: Plating, livery: Livery) -> None:
    ship.label("two swallow-tailed standards")
    ship.plate("8,-9 23,-9 ~21,6 25,24 17.4,16 11.6,25 ~7,8", livery.armour, 0.8)
    ship.paint("13.6,-9 17.4,-9 ~16.4,4 19,17.6 17.4,16 15.6,18.8 ~12.8,5", livery.trim.light)
    ship.plate(moved(radial([5.4, 3.2] * 4), 15.4, 2), livery.trim, 0)
    ship.label("yard")
    ship.plate(symmetric("0,-12.4 24,-11.4 28,-9.8 24,-8.2 0,-7.6"), livery.trim, 0.6)
    ship.label("trumpet and engine")
    ship.tube(0, 12, 21, 2.6, livery.machinery)
    ship.pod(symmetric("0,-28 5.6,-28 ~1.6,-24 1.6,-14 0,-14"), livery.trim)
    ship.label("fuselage")
    ship.keel("0,-20 ~4.8,-15 4.8,-4 3.6,10 0,18", livery.body)
    canopy(ship, -12, 1, 2.9, livery.glass)
    ship.keel("0,4 2.2,6 0,16", livery.nose, 0.5)


def marksman(ship: Plating, livery: Livery) -> None:
    ship.label("rails")
    ship.stripe(["0,-33 0,-4"], livery.glass.mid, 2)
    ship.plate("1.2,-38 3.6,-33 4.2,-2 1.2,-2", livery.body, 0.6)
    for y in (-27, -19.5, -12):
        ship.plate(box(-5.4, y, 10.8, 2.8, 0.8), livery.trim, 0.5)
    ship.label("engine and crossbow wings")
    ship.tube(0, 22, 33, 3, livery.machinery)
    ship.stripe(["21,1 2,26"], livery.trim.light, 0.9)
    ship.plate("4,3 ~14,6 22.5,-8 ~24,12 5,17", livery.armour, 0.9)
    ship.stripe(["8,11.4 ~16,10 19.8,2.6"], livery.trim.light, 1.1)
    ship.plate("2,21 10,28 9,32 2,28", livery.armour, 0.6)
    ship.label("breech and sight")
    ship.keel("0,-6 5,-4 7,7 4.6,22 0,28", livery.body)
    vent(ship, -2.4, 15, 4.8, 7, 3, livery.trim.mid)
    ship.disc(0, 6, 5.8, livery.trim)
    ship.dome(0, 6, 4, livery.glass)
    ship.seams("0,1.6 0,10.4", "-4.4,6 4.4,6")


HULLS = (
    Hull("dynamo", 40, 44, 0.76, dynamo),
    Hull("sentry", 58, 58, 0.78, sentry),
    Hull("herald", 46, 46, 0.76, herald),
    Hull("marksman", 38, 60, 0.74, marksman),
)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries(HULLS)
