"""The captains' ships that are built like heavy plant."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, polar, radial, symmetric, turned
from art.drawing.palette import INK, SILVER
from art.drawing.plating import Plating
from art.ships.captains.finery import GILT, captain, cog, core, enamel, engines, gilded, one_sided
from art.ships.hull import Livery, in_both_liveries

SAW_TEETH = 10


def shunter(ship: Plating, livery: Livery) -> None:
    ship.label("cowcatcher")
    gilded(ship, symmetric("0,-29.4 16,-18.6 16,-14 0,-14"), enamel(livery))
    ship.stripe(["0,-27 0,-16", "3.8,-25 3,-16", "7.6,-22.6 6.4,-16", "11.4,-20 10,-16"], livery.trim.light, 1.5)
    ship.label("wheels, rods and cylinders")
    ship.plate(box(-11, -15, 22, 26), livery.body, 0.7)
    for y in (-3.4, 5):
        ship.disc(14.6, y, 4.9, livery.trim)
        ship.disc(14.6, y, 3.3, enamel(livery), sunken=True)
    ship.tube(16.2, -10, 6, 1.1, GILT)
    ship.tube(16.4, -17, -8, 3.7, livery.body)
    ship.stripe(["12.8,-14.8 20,-14.8", "12.8,-10.2 20,-10.2"], GILT.mid, 1.3)
    ship.label("boiler")
    ship.pod(symmetric("0,-16 8.4,-16 8.4,9 0,9"), livery.armour)
    ship.pod(symmetric("0,-18.4 ~8,-18.4 8.6,-13 8.6,-6 0,-6"), livery.machinery)
    for y in (-6, 5):
        ship.tube(0, y - 0.9, y + 0.9, 8.6, GILT)
    ship.dome(0, -18.6, 2.4, livery.glass)
    ship.disc(0, -11.4, 4.8, GILT)
    ship.dots("0,-11.4", 3, INK)
    ship.dome(0, 0, 3.4, GILT)
    ship.label("cab")
    engines(ship, 10.4, 27, livery)
    gilded(ship, "12,12 20,10 26,15 26,21 22,24 12,22", livery.armour, 1.2)
    ship.dome(20.4, 17, 2.6, livery.glass)
    gilded(ship, box(-14.4, 7.6, 28.8, 15, 2.2), livery.body)
    ship.plate("1,10.4 11,10.4 10,14.6 1,14.6", enamel(livery), 0)
    ship.paint("2,11.4 9.8,11.4 9.2,13.6 2,13.6", livery.glass.mid)


def ladle(ship: Plating, livery: Livery) -> None:
    ship.label("flight decks")
    ship.plate(box(-20, -4, 40, 12), livery.machinery, 0.6)
    engines(ship, 22, 27, livery)
    gilded(ship, "18,-25 26,-25 29,-19 29,21 15,21 15,-19", livery.body, 1.2)
    ship.paint(box(18.4, -22, 7.2, 33), enamel(livery).dark)
    ship.stripe([moved("-2.8,2.6 0,0 2.8,2.6", 22, y) for y in (-19, -12.6, -6.2, 0.2)], GILT.light, 1.6)
    ship.plate(box(16.6, 11, 10.8, 8.4, 1), livery.armour, 0.7)
    ship.label("hull")
    ship.plate("4,-10 7,-22 12.6,-13 12,-4", livery.armour, 0.7)
    ship.plate("5,12 13,11 13,23 5,18", livery.armour, 0.7)
    ship.plate(symmetric("0,-11 10,-11 13.4,-6 13.4,11 8,17 0,17"), livery.body)
    ship.label("ladle and its pour")
    ship.tube(11.6, -1.4, 3.4, 2.6, GILT)
    ship.keel("0,-17 4,-15 7,-6 0,-6", GILT, 0.5)
    ship.disc(0, 1, 11, GILT)
    ship.disc(0, 1, 8.8, enamel(livery), sunken=True)
    ship.pod(symmetric("0,-27 ~3.4,-21 2,-17 ~1.2,-10 4,-3 0,0"), livery.glass)
    ship.dome(0, 1, 7, livery.glass)
    ship.paint(symmetric("0,-22 1,-17 1.4,-5 0,-2"), livery.glass.light)


def anvil(ship: Plating, livery: Livery) -> None:
    ship.label("gears")
    engines(ship, 9, 26, livery)
    cog(ship, 18, 14, 11.2, 10)
    ship.dots("18,14", 6.4, INK)
    hub = Point(18, 14)
    ship.stripe([[polar(7, angle, hub), polar(-7, angle, hub)] for angle in (0, 60, 120)], GILT.mid, 1.5)
    ship.disc(18, 14, 2.4, livery.armour)
    ship.label("hammers")
    ship.tube(23, -9, 2, 1.7, livery.machinery)
    gilded(ship, "8,-2 27,-1 29,2 27,8 8,11", livery.body, 1.1)
    ship.plate(box(17, -14.4, 12, 9, 1.2), livery.armour, 0.8)
    ship.plate(box(17.6, -16.4, 10.8, 3), GILT, 0)
    ship.label("anvil")
    top = "-20.6,-27 -8,-27 -8,-28.6 17,-28.6 17,-23.6"
    waist = "~6,-22.6 6,-17.4 ~6,-14 12,-12 -12,-12 ~-6,-14 -6,-17.4 ~-6,-20 -9,-20.6 ~-17,-22"
    gilded(one_sided(ship, livery), f"{top} {waist}", livery.armour, 1.1)
    ship.label("face")
    gilded(ship, symmetric("0,-12.6 11,-12.6 14,-7 13,8 8,17 0,17"), livery.body, 1.1)
    ship.paint("1.6,-2.6 11.4,-7 10.6,0 4,1.4", INK)
    ship.paint("3.6,-1.8 10,-4.8 9.4,-0.8 4.8,0.2", livery.glass.light)
    ship.plate("0,-6.6 15,-13.4 13,-6.6 1,-2.4", livery.armour, 0.6)
    ship.keel("0,-12 2,-5 0,2.6", GILT, 0)
    ship.paint(symmetric("0,4 6,4.4 9,7.6 6.6,14 0,14.4"), INK)
    ship.paint(symmetric("0,10.4 1.7,5.4 3.4,10.4 5,5.6 6.6,10 7.6,7 5.6,4.8 0,4.6"), livery.trim.light)
    ship.stripe(["-5.6,12.8 5.6,12.8"], livery.glass.mid, 1.4)


def floe(ship: Plating, livery: Livery) -> None:
    ship.label("saws")
    engines(ship, 9, 26, livery)
    ship.plate("8,13 19,3 22,7 15,20 8,20", livery.armour, 0.7)
    hub = Point(19, 3)
    pitch = 360 / SAW_TEETH
    tooth = ((7.6, 0), (10.6, 0.1), (9.4, 0.6))
    ship.plate([polar(r, (i + share) * pitch, hub) for i in range(SAW_TEETH) for r, share in tooth], SILVER, 0)
    ship.disc(hub.x, hub.y, 5.8, GILT)
    ship.disc(hub.x, hub.y, 4.2, enamel(livery), sunken=True)
    ship.dots([hub], 1.6, GILT.light)
    ship.label("icicles")
    for x, y, length in ((18.6, -10, 8), (14.4, -13, 9.6), (10, -16, 9), (5.6, -19, 8.6)):
        ship.plate(moved([Point(-2.4, 0), Point(0.6, -length), Point(2.2, 2.4)], x, y), SILVER, 0)
    ship.label("hull and plough")
    gilded(ship, symmetric("0,-16 10.6,-10 10.6,13 7,19 0,19"), livery.body)
    gilded(ship, symmetric("0,-24 21.6,-10 19,-5 0,-12"), livery.armour, 1.2)
    ship.keel("0,-29.4 2.8,-21 1.8,-9 0,-7", GILT, 0.5)
    core(ship, 0.6, 7, livery)
    ship.plate(symmetric("0,8.6 7,10.4 7,14 0,13"), livery.trim, 0.5)


def latchkey(ship: Plating, livery: Livery) -> None:
    ship.label("vanes")
    for angle in (44, 136, 90):
        vane = turned(symmetric("0,-13.4 3.2,-12.4 4,-8 1,0 0,0"), angle)
        gilded(ship, moved(vane, 16, 1), livery.glass, 0.9)
    ship.label("wheel")
    engines(ship, 9, 24.6, livery)
    hub = Point(0, 1)
    ship.plate(radial([19.4] * 36, hub), livery.armour, 0.7)
    ship.disc(0, hub.y, 15.2, GILT)
    ship.disc(0, hub.y, 13.4, enamel(livery), sunken=True)
    ship.stripe([[hub, polar(13.6, angle, hub)] for angle in (45, 90, 135)], GILT.mid, 1.8)
    ship.dots([polar(17.2, angle, hub) for angle in (25, 45, 65, 90, 150)], 1, livery.trim.light)
    planet = polar(16.6, 124, hub)
    ship.dome(planet.x, planet.y, 3.8, livery.body)
    ship.label("key")
    key = one_sided(ship, livery)
    key.plate("0,-28 9.6,-28 9.6,-25.4 6.6,-25.4 6.6,-23.4 9.6,-23.4 9.6,-20.6 0,-20.6", GILT, 0.5)
    ship.tube(0, -29.4, 17, 2.3, GILT)
    ship.tube(0, -12.6, -9.8, 3.8, GILT)
    ship.disc(0, hub.y, 9.2, GILT)
    ship.disc(0, hub.y, 7.4, livery.body)
    ship.dots("0,-1.2", 2.9, INK)
    ship.paint(symmetric("0,-1 1.1,-1 2.7,6.2 0,6.2"), INK)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries(
        [
            captain("juggernaut", shunter),
            captain("crucible", ladle),
            captain("forgemother", anvil),
            captain("icebreaker", floe),
            captain("gatekeeper", latchkey),
        ]
    )
