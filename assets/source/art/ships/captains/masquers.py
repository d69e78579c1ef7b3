"""The captains' ships that wear a mask or a costume. Faces are upright with the nose up."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, polar, radial, scaled, symmetric, turned
from art.drawing.palette import INK, SILVER, Material
from art.drawing.plating import Plating
from art.ships.captains.finery import GILT, captain, enamel, engines, gilded, one_sided
from art.ships.hull import Livery, in_both_liveries

TWIN = 17


def _twin(ship: Plating, x: float, mask: Material, cloak: Material, livery: Livery) -> None:
    gilded(ship, moved(symmetric("0,-10 6,-10 7,8 5,22 0,23"), x, 0), livery.body, 1)
    for top in (12, 6, 0):
        ship.plate(moved(symmetric("0,0 6.4,-2.6 5.8,5 0,8.6"), x, top), cloak, 0.6)
    ship.plate(moved(symmetric("0,-23 1.6,-24 3,-29.4 ~9.6,-24 9,-14 ~8.4,-4 0,0.6"), x, 0), mask, 0.8)
    for side in (-1, 1):
        ship.paint(moved(scaled("1,-13.4 7.4,-17.6 6.6,-12 2.6,-11", side, 1), x, 0), INK)
        ship.dots([Point(x + 4.4 * side, -13.4)], 1.1, livery.glass.light)
    ship.stripe([moved("-3,-6.4 ~0,-4 3,-6.4", x, 0)], INK, 1.1)
    ship.seams(moved("0,-23 0,-9", x, 0))


def likeness(ship: Plating, livery: Livery) -> None:
    single = one_sided(ship, livery)
    ship.label("the sun's rays and the moon's horns")
    for angle in (54, 126, 90):
        single.plate(moved(turned(symmetric("0,-12.4 2.8,-7 0,0"), angle), TWIN, 7), GILT, 0)
    single.plate("-22,-3 ~-36,7 -22,19 ~-29,7", SILVER, 0)
    engines(ship, TWIN, 28, livery)
    ship.label("sun and moon")
    ship.plate(box(-14, 2, 28, 9), livery.machinery, 0.6)
    ship.keel("0,-14 2.4,-3 2.4,17 0,17", GILT, 0)
    ship.disc(0, 6, 10, enamel(livery))
    single.plate([polar(8.4, angle, Point(0, 6)) for angle in range(180, 361, 15)], SILVER, 0.6)
    single.plate(radial([8.6, 6] * 12, Point(0, 6))[:13], GILT, 0)
    ship.dome(0, 6, 3.4, livery.glass)
    ship.label("twins")
    _twin(single, -TWIN, livery.body, livery.armour, livery)
    _twin(single, TWIN, GILT, livery.armour, livery)


def shilling(ship: Plating, livery: Livery) -> None:
    ship.label("lanterns")
    ship.stripe(["25.4,-12 25.4,-6"], GILT.mid, 1)
    ship.plate(moved(symmetric("0,-5 3.6,-5 2.6,3 0,5"), 25.4, 0), GILT, 0)
    ship.paint(moved(symmetric("0,-4 2.4,-4 1.7,2.2 0,2.2"), 25.4, 0), livery.glass.light)
    ship.plate(moved(symmetric("0,-8.6 4,-4.6 0,-4.6"), 25.4, 0), livery.armour, 0)
    ship.label("coat")
    engines(ship, 9, 27, livery)
    gilded(ship, symmetric("0,-4 11,-3 9,18 0,18"), livery.armour, 1.1)
    ship.label("drums")
    drum = 16.6
    ship.pod(moved(symmetric("0,9 7.4,9 7.4,19 ~6,23 0,23"), drum, 0), livery.armour)
    ship.stripe([moved("-7,12 -4.6,20.6 -2.3,14 0,21.6 2.3,14 4.6,20.6 7,12", drum, 0)], livery.trim.light, 1)
    ship.stripe([moved("-7.2,19 ~-6,22.6 0,22.6 ~6,22.6 7.2,19", drum, 0)], GILT.mid, 1.4)
    gilded(ship, moved(scaled(radial([7.8] * 20), 1, 0.66), drum, 9.4), livery.trim, 1.1)
    ship.stripe(["10,-1 16.6,8.4"], INK, 2.2)
    ship.stripe(["10,-1 16.6,8.4"], GILT.mid, 1.2)
    ship.dome(10.6, -1.4, 3.4, GILT)
    ship.label("shilling")
    ship.disc(0, 9, 5.8, GILT)
    ship.dome(0, 9, 3.5, livery.glass)
    ship.label("face")
    ship.plate(symmetric("0,-15 7.6,-15 7.4,-5 3.6,2 0,3"), livery.body, 0.6)
    ship.paint("0.8,-7.4 6.4,-10.4 5.6,-6 2,-5.4", INK)
    ship.dots("3.8,-7.2", 0.9, livery.glass.light)
    ship.paint(symmetric("0,-2.4 4.8,-3.8 2.6,0.4 0,1"), INK)
    ship.stripe(["-3,-1.6 ~0,-0.2 3,-1.6"], livery.trim.light, 1)
    ship.label("bicorne")
    hat = symmetric("0,-29 ~8,-29 13,-22.6 ~19,-16 29.2,-15 27,-10.4 ~14,-10.4 9,-12.4 ~4,-13.6 0,-13.6")
    gilded(ship, hat, enamel(livery), 1.4)
    ship.plate(radial([5, 3.9] * 10, Point(0, -21.2)), livery.trim, 0)
    ship.dome(0, -21.2, 2.2, livery.armour)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries([captain("gemini", likeness), captain("recruiter", shilling)])
