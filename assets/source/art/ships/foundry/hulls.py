"""The hulls that are first met in the foundry."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, outline, radial, symmetric
from art.drawing.palette import INK
from art.drawing.plating import Plating
from art.ships.fittings import canopy, vent
from art.ships.foundry.ironwork import firebox, hexagon
from art.ships.hull import Hull, Livery, in_both_liveries


def drone(ship: Plating, livery: Livery) -> None:
    ship.label("sting and two pairs of blades")
    ship.keel("0,6 4,8 2.4,15 0,20", livery.trim, 0.6)
    ship.plate("4,3 13,7 16,16 8,12.5 3,8", livery.nose, 0.7)
    ship.plate("5,-5 14,-11 20.5,-9 17,-1 6,4", livery.body)
    ship.plate("14,-11 20.5,-9 17,-1 13.4,0.6", livery.armour, 0.6)
    ship.label("mandibles, cell and eye")
    ship.plate("2.4,-7 3,-18 8,-11 7,-4", livery.trim, 0.6)
    ship.plate(hexagon(0, 0, 10.4), livery.body, 1.3)
    ship.plate(hexagon(0, 0, 6.8), livery.armour, 0)
    ship.dome(0, 0, 4.4, livery.glass)


def hive(ship: Plating, livery: Livery) -> None:
    ship.label("engines and lance rails")
    for x in (9, 22):
        ship.tube(x, 18, 42 - x * 0.3, 4.4, livery.machinery)
        ship.tube(x, 35 - x * 0.3, 38 - x * 0.3, 5, livery.trim)
    ship.tube(33, -32, -8, 1.8, livery.machinery)
    ship.plate("33,-38 36,-30 30,-30", livery.trim, 0.5)
    ship.label("hull and launch mouth")
    ship.plate(symmetric("0,31 22,29 42,14 44,-10 24,-26 0,-22"), livery.body, 1.6)
    ship.plate("38,-17 46,-11 44,16 26,31 24,26 39,12", livery.armour, 1)
    ship.plate(box(-11, -33, 22, 24), livery.machinery, 0)
    ship.stripe(["-6,-25 0,-30 6,-25", "-6,-19 0,-24 6,-19"], livery.glass.mid, 1.8)
    ship.plate("10,-41 17,-37 25,-22 18,-14 10,-14", livery.nose, 1.1)
    ship.dots("14,-33 17,-26 19,-20", 0.9, livery.trim.light)
    ship.label("comb, with a drone asleep in each lit cell")
    for cells, inside in (("19,-5 25.5,6.4 19,17.8", livery.glass), ("32,-5 12.5,6.4", livery.machinery)):
        for cell in outline(cells):
            ship.plate(hexagon(cell.x, cell.y, 7.4), livery.trim, 0.6)
            ship.plate(hexagon(cell.x, cell.y, 5.1), inside, 0)
    ship.label("island")
    ship.keel("0,-16 7,-13 8.4,12 5,28 0,31", livery.body, 1.1)
    canopy(ship, -12, 5, 4.4, livery.glass)
    ship.keel("0,9 4.6,11 3,26 0,29", livery.nose, 0.7)


def stoker(ship: Plating, livery: Livery) -> None:
    ship.label("flues and powder kegs")
    ship.tube(4.6, 16, 28, 3, livery.machinery)
    ship.tube(4.6, 24.5, 28.5, 3.8, livery.trim)
    ship.plate("6,2 19,8 19,22 6,17", livery.armour, 0.7)
    ship.pod("13.5,-5 ~18.6,-4 18.6,5 ~18.6,14 13.5,15 ~8.4,14 8.4,5 ~8.4,-4", livery.body)
    ship.stripe(["9,0 18,0", "9,10 18,10"], livery.trim.light, 1.5)
    ship.label("plough")
    ship.keel("0,-29 16,-13 14,-8.5 0,-12", livery.nose, 1)
    ship.stripe(["3,-23 3,-14", "7,-19.4 7,-13", "11,-15.4 11,-11.6"], INK, 1.1, 0.7)
    ship.label("boiler, with its fire door open")
    ship.tube(0, -15, 20, 9, livery.body)
    ship.tube(0, -11, -8.4, 9.6, livery.trim)
    ship.tube(0, 14, 16.6, 9.6, livery.trim)
    firebox(ship, -6.2, -5.4, 12.4, 16.4, 3, livery.glass)


def sapper(ship: Plating, livery: Livery) -> None:
    ship.label("chutes and yoke")
    ship.tube(0, 10, 21, 3.6, livery.machinery)
    ship.plate("14,6 25,6 27,20 19.5,16 12,20", livery.nose, 0.8)
    ship.plate("4,-9 20,-5 20,5 4,8", livery.machinery, 0.7)
    ship.label("spiked drums of mines")
    ship.plate(moved(radial([12.4, 8] * 8), 19, -1), livery.trim, 0.5)
    ship.disc(19, -1, 8.4, livery.body)
    ship.disc(19, -1, 5.2, livery.armour, sunken=True)
    ship.dots([Point(19, -1)], 2, livery.trim.light)
    ship.label("spade and cab")
    ship.keel("0,-22 ~9,-19 10,-10 0,-9", livery.nose, 0.9)
    ship.keel("0,-13 6,-12 8,0 6,14 0,16", livery.body)
    canopy(ship, -10, 2, 3.6, livery.glass)
    vent(ship, -3.4, 5, 6.8, 7.4, 3, livery.trim.mid)


HULLS = (
    Hull("drone", 36, 34, 0.76, drone),
    Hull("hive", 64, 58, 0.66, hive),
    Hull("stoker", 34, 48, 0.76, stoker),
    Hull("sapper", 52, 38, 0.76, sapper),
)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries(HULLS)
