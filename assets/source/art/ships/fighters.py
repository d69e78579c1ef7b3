"""The light hulls."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import symmetric
from art.drawing.palette import SILVER, WHITE
from art.drawing.plating import Plating
from art.ships.fittings import canopy, vent
from art.ships.hull import Hull, Livery, in_both_liveries


def wasp(ship: Plating, livery: Livery) -> None:
    ship.label("guns, tailplane and engine")
    ship.tube(9, -14, 0, 1.3, livery.trim)
    ship.plate("2,9 9.5,14 10,19 2,16.5", livery.armour, 0.7)
    ship.tube(0, 10, 20, 3, livery.machinery)
    ship.label("forward-swept wings")
    ship.plate("3,-5 12,-6 17,-13 ~21,-6 20,3 12,9 3,10", livery.body)
    ship.plate("14,-8.4 17,-15.5 ~22.4,-6 20.4,3.4 15,7.2", livery.armour, 0.8)
    ship.stripe(["17.4,-7.5 17.8,2.6"], livery.trim.light, 1.2)
    ship.label("intakes")
    ship.tube(6.8, -6, 8, 2.6, livery.machinery)
    vent(ship, 5.2, -4.6, 3.2, 4, 2, livery.trim.mid)
    ship.label("fuselage")
    ship.keel("0,-21 ~4.8,-15 5.2,-3 4.6,9 2,16 0,17", livery.body)
    ship.keel("0,-21.4 ~3,-17.5 4,-11.5 0,-13", livery.nose, 0.5)
    canopy(ship, -10.5, 2.5, 3.1, livery.glass)
    ship.keel("0,4 2.4,6 1.3,15 0,17", livery.nose, 0.5)


def lancer(ship: Plating, livery: Livery) -> None:
    ship.label("lance cannon")
    ship.tube(0, -27, -6, 1.7, livery.machinery)
    ship.keel("0,-30.5 2.9,-24.5 0,-23", livery.trim, 0.5)
    ship.tube(0, -21.5, -19.2, 2.8, livery.trim)
    ship.tube(0, -17.8, -15.5, 2.8, livery.trim)
    ship.label("tail bar and swept wings")
    ship.plate(symmetric("0,17 11,16 11,20.5 0,21.5"), livery.armour, 0.7)
    ship.plate("3,-6 12,-3 23,8 23,15 12,10 3,10", livery.body)
    ship.plate("16.5,1.4 23.4,7.6 23.4,16 16.5,12.4", livery.armour, 0.8)
    ship.stripe(["19.8,6.4 19.8,12.6"], livery.trim.light, 1.2)
    ship.label("twin booms")
    ship.tube(10.5, 18, 25, 2.2, livery.machinery)
    ship.pod("10.5,-18 ~14.2,-12 14.2,-3 13,20 10.5,22 8,20 6.8,-3 ~6.8,-12", livery.body)
    ship.pod("10.5,-18.5 ~13.4,-14 14,-7 7,-7 ~7.6,-14", livery.nose)
    vent(ship, 8.7, -3, 3.6, 7, 3, livery.machinery.light)
    ship.stripe(["7.6,9 13.4,9"], livery.trim.light, 1.4)
    ship.seams("10.5,12 10.5,21")
    ship.label("crew pod")
    ship.keel("0,-14 3.4,-12.5 5.4,-4 4.6,8 0,14", livery.armour)
    canopy(ship, -8, 5, 3.1, livery.glass)


def mimic(ship: Plating, livery: Livery) -> None:
    ship.label("engine and emitter")
    ship.tube(0, 10, 21, 3.2, livery.machinery)
    ship.keel("0,-16 1.8,-10 1.4,-4 0,-4", livery.trim, 0.5)
    ship.label("crescent")
    ship.plate(symmetric("0,-4 ~15,-3 14,-22.5 ~29.5,-11 23,4 ~16,16.5 0,16.5"), livery.armour, 1)
    ship.label("mirrors, with one reflection running across them all")
    reflection = ship.canvas.linear(-20, -16, 20, 16, blend(*[WHITE, WHITE, SILVER.dark, SILVER.mid] * 4))
    for facet in (
        "16.2,-18 21.2,-11.4 22.6,-3.6 13.6,-8.2",
        "12.9,-6.8 22.4,-2 20.6,3.4 17.2,7.6 9.6,-3.2",
        "8.2,-2.4 15.9,8.8 11,12.2 5,13.8 4,-1.2",
    ):
        ship.plate(facet, SILVER, 0)
        ship.paint(facet, reflection, 0.85)
    ship.label("eye")
    ship.keel("0,-9 6.2,3.5 0,18", livery.body)
    ship.dome(0, 3.5, 3.4, livery.glass)


def skiff(ship: Plating, livery: Livery) -> None:
    if livery.is_turned:
        ship.label("foils, unfolded into wings")
        ship.plate("4,-17 13,-11 13,-7.5 4,-9", livery.armour, 0.7)
        ship.plate("5,-4 17,5.5 17,13 5,10", livery.body)
        ship.stripe(["14.6,5.6 14.6,11"], livery.trim.light, 1.3)
    else:
        ship.label("foils and floats")
        ship.plate("4,-13 12,-10.5 12,-7.5 4,-8", livery.trim, 0.6)
        ship.plate("5,7 14,9 14,13.5 5,13.5", livery.body, 0.7)
        ship.pod("14,0 ~16.8,5 16.6,11 15.6,21 12.4,21 11.4,11 ~11.2,5", livery.body)
        ship.pod("14,-0.5 ~16.4,4 16.6,9 11.4,9 ~11.6,4", livery.armour)
    ship.label("water jets")
    ship.tube(3.4, 18, 26, 2.3, livery.machinery)
    ship.label("hull and deck")
    ship.plate(symmetric("0,-27.5 ~9,-17 9,0 8,19 6.4,22.5 0,22.5"), livery.armour, 1)
    ship.plate(symmetric("0,-22 ~6,-14 6,0 5.2,19.5 0,19.5"), livery.trim, 0)
    ship.label("bow gun")
    ship.tube(0, -21, -8, 1.3, livery.machinery)
    ship.tube(0, -22.5, -19, 1.9, livery.trim)
    ship.dome(0, -8.5, 4.2, livery.body)
    ship.label("wheelhouse and funnel")
    ship.keel("0,-2.5 3.6,-1.5 5.4,2.5 4.8,16 0,16", livery.body)
    ship.plate(symmetric("0,-0.6 2.8,0.2 4.2,4.6 0,3.6"), livery.glass, 0)
    ship.disc(0, 10.4, 3, livery.trim)
    ship.dots("0,10.4", 1.7, livery.machinery.dark)


HULLS = (
    Hull("wasp", 36, 38, 0.76, wasp),
    Hull("lancer", 38, 48, 0.73, lancer),
    Hull("mimic", 42, 38, 0.76, mimic),
    Hull("skiff", 30, 46, 0.76, skiff),
)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries(HULLS)
