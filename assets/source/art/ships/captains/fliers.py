"""The captains' ships that have wings, sails or an envelope."""

from collections.abc import Iterator
from itertools import pairwise

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, between, moved, polar, radial, symmetric, turned
from art.drawing.palette import INK, SILVER, WHITE
from art.drawing.plating import Plating
from art.ships.captains.finery import GILT, captain, core, enamel, engines, gilded
from art.ships.fittings import canopy, fan
from art.ships.hull import Livery, in_both_liveries


def lookout(ship: Plating, livery: Livery) -> None:
    ship.label("tailplane and main plane")
    ship.plate("19,15 26,19 27.6,26.6 19,23", livery.armour, 0.7)
    gilded(ship, symmetric("0,17.4 18,17 18,23 0,23.6"), livery.armour, 1)
    ship.plate("24,-8 28,-14 29,6 27.6,11 24,7", livery.armour, 0.7)
    gilded(ship, "2,-9 26,-6 26,5.6 2,10", livery.body)
    ship.label("booms and turrets")
    engines(ship, 18, 28, livery)
    ship.pod(moved(symmetric("0,-21 ~5,-17 5,-9 4.4,4 2.8,22 0,22"), 18, 0), livery.body)
    ship.plate(moved(symmetric("0,5 1.6,10 1.2,20 0,21"), 18, 0), livery.armour, 0)
    for x in (16, 20):
        ship.tube(x, -24, -10, 1.4, GILT)
    ship.disc(18, -7, 7, GILT)
    ship.dome(18, -7, 4.8, livery.armour)
    ship.label("spyglass and fuselage")
    gilded(ship, symmetric("0,-17 ~8,-13 8.6,0 5.6,13 0,16"), enamel(livery), 1.1)
    ship.tube(0, -14, -5, 2.6, GILT)
    ship.tube(0, -20, -12, 3.6, GILT)
    ship.pod(symmetric("0,-29.2 ~3.4,-29.2 4.4,-26 0,-25"), livery.glass)
    ship.tube(0, -26, -18, 4.6, livery.armour)
    ship.tube(0, -26.8, -24, 5.4, GILT)
    core(ship, 1, 7.6, livery)


def regent(ship: Plating, livery: Livery) -> None:
    ship.label("feathers")
    for x, y in ((25.4, 4), (20.4, 5.6), (15.4, 6.6), (10.4, 7)):
        ship.plate(moved("-2.6,-5 2.6,-5 3,7 2,13 -2.6,8", x, y), enamel(livery), 0)
        ship.plate(moved("-2.6,6 3,4.6 2,13.6 -2.6,9", x, y), livery.trim, 0)
    engines(ship, 8.6, 24, livery)
    ship.label("wing")
    ship.plate("4,-9 ~16,-7 27,-11 27,4 ~16,9 4,8", livery.body)
    gilded(ship, "4,-12 ~16,-9 27,-14 27,-8 ~16,-3 4,-6", livery.armour, 1)
    fan(ship, 16, 1.4, 6, GILT, livery.armour)
    ship.tube(26.4, -21, -12, 1.2, GILT)
    ship.pod(moved(symmetric("0,-16 2.8,-12 2.8,3 0,8"), 26.4, 0), livery.body)
    ship.label("hull")
    gilded(ship, symmetric("0,-19 6,-19 9,-8 9,7 6,18 0,18"), livery.armour)
    ship.keel("0,-17 3.4,-17 4.4,16 0,17", livery.body, 0.5)
    core(ship, 1, 8, livery)
    ship.label("crown")
    ship.keel("0,-29.4 3.2,-21.6 6,-27 7,-20.6 12,-25 8.4,-13.6 0,-14.6", GILT, 0.6)
    ship.dome(0, -18, 2, livery.glass)
    ship.dots("5.4,-17", 1.1, enamel(livery).mid)


def shimmer(ship: Plating, livery: Livery) -> None:
    ship.label("outriggers")
    ship.plate("3,-11 19,-12 19,-8 3,-6", livery.machinery, 0.5)
    ship.pod(moved(symmetric("0,-26 ~3.2,-19 3.2,-12 2,-2 0,0"), 18, 0), livery.armour)
    ship.pod(moved(symmetric("0,-27 2.3,-19.6 0,-18.6"), 18, 0), GILT)
    engines(ship, 8.4, 22, livery)
    ship.label("sails")
    mast = Point(4, -2)
    tips = [polar(reach, angle, mast) for reach, angle in ((25, 72), (25.4, 98), (28.4, 122), (29.4, 144), (21, 166))]
    for index, (first, second) in enumerate(pairwise(tips)):
        hollow = between(between(first, second), mast, 0.2)._replace(is_control=True)
        ship.plate([mast, first, hollow, second], livery.armour, 0)
        pane = [between(mast, p, 0.76)._replace(is_control=p.is_control) for p in (first, hollow, second)]
        ship.paint([mast, *pane], (SILVER.light, "#a9c4ea")[index % 2])
    ribs = [[mast, tip] for tip in tips]
    ship.stripe(ribs, INK, 1.9, 0.7)
    ship.stripe(ribs, GILT.mid, 1.2)
    ship.label("hull")
    ship.keel("0,-29.4 1.8,-21 0,-19", GILT, 0)
    gilded(ship, symmetric("0,-25 ~7,-13 6.4,0 4,17 0,18"), livery.armour, 1.2)
    canopy(ship, -15, -2, 2.9, livery.glass)
    ship.plate(symmetric("0,1 2.4,7 0,14"), SILVER, 0)


def squall(ship: Plating, livery: Livery) -> None:
    ship.label("fins and struts")
    gilded(ship, "4,9 14,17 16,27.6 4,21", livery.armour, 1.1)
    ship.plate(moved(symmetric("0,6 5.4,13 5.4,18 0,15"), 23.4, 0), livery.armour, 0.6)
    ship.plate("8,-7 22,-5 22,-1.6 8,-3", GILT, 0)
    ship.plate("8,4 22,2 22,5.4 8,8", GILT, 0)
    ship.label("coil cars")
    ship.tube(23.4, -21, -12, 0.9, GILT)
    ship.pod(moved(symmetric("0,-15 ~5.4,-14 5.4,-3 ~5.2,7 0,14"), 23.4, 0), livery.body)
    ship.pod(moved(symmetric("0,-15.4 ~4.6,-14.6 5.2,-7 0,-7"), 23.4, 0), livery.armour)
    ship.disc(23.4, -0.6, 3.9, GILT)
    ship.dome(23.4, -0.6, 2.4, livery.glass)
    ship.label("envelope")
    ship.keel("0,-29.4 2,-25 0,-24", GILT, 0)
    ship.pod(symmetric("0,-26.4 ~13.6,-24 13.6,-4 ~13,12 0,24"), livery.body)
    ship.seams("2,-26 ~11,-6 2,21")
    ship.pod(symmetric("0,-26.6 ~9.4,-25 12.2,-15 ~6,-17 0,-17"), livery.armour)
    ship.stripe(["0,-16.6 ~6,-16.6 12.2,-14.4"], GILT.mid, 1.7)
    ship.label("thunderbolt")
    ship.pod(symmetric("0,-14 ~8,-13 8,-1 ~7.6,9 0,16"), enamel(livery))
    ship.plate("0.4,-12.4 5.4,-12.4 1.8,-3.4 6.2,-3.4 -3,14 -0.8,1.8 -6.2,1.8", GILT, 0.6)


def ensign(ship: Plating, livery: Livery) -> None:
    ship.label("halo")
    halo = Point(0, -6)
    ship.plate(radial([22, 16.6, 16.6, 16.6] * 12, halo), GILT, 0)
    ship.disc(0, halo.y, 14.2, livery.body, sunken=True)
    ship.stripe([[halo, polar(14, angle, halo)] for angle in (30, 60)], GILT.dark, 0.9)
    ship.label("engines")
    engines(ship, 9, 24, livery)
    ship.label("wings")
    for angle, length in ((146, 19), (124, 23), (102, 22.6), (80, 22.6)):
        feather = [Point(0, 0), Point(3.6, -length * 0.66), Point(0, -length), Point(-3.6, -length * 0.66)]
        ship.plate(moved(turned(feather, angle), 6.6, 7), livery.trim, 0)
        ship.paint(moved(turned(moved("0,0 2.6,6 0,4.6 -2.6,6", 0, -length), angle), 6.6, 7), livery.armour.mid)
    gilded(ship, "4,-1 ~21,-3 26.6,-27 ~32,-8 23,3 ~16,11 4,12", livery.armour, 1.3)
    ship.stripe(["21.6,-6.6 24.6,-8 25.6,-5", "17.4,-0.8 20.8,-1.6 21,1.6"], WHITE, 1.1)
    ship.label("hull")
    gilded(ship, symmetric("0,-29.4 5.6,-20 6.4,-6 6,17 0,18"), enamel(livery), 1.1)
    canopy(ship, -20, -9, 2.8, livery.glass)
    ship.label("star")
    star = Point(0, 3.4)
    ship.disc(0, star.y, 10, enamel(livery))
    ship.plate(radial([12, 4.8] * 8, star), GILT, 0.6)
    ship.dome(0, star.y, 3.3, livery.glass)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries(
        [
            captain("corvette", lookout),
            captain("dreadnought", regent),
            captain("mirage", shimmer),
            captain("thunderhead", squall),
            captain("admiral", ensign),
        ]
    )
