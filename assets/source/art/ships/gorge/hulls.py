"""The gorge's turnable hulls: one that comes in numbers, and three that are heavy."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, polar, symmetric
from art.drawing.palette import INK
from art.drawing.plating import Plating
from art.ships.fittings import vent
from art.ships.hull import Hull, Livery, in_both_liveries


def gnat(ship: Plating, livery: Livery) -> None:
    ship.label("two pairs of wings")
    ship.plate("2,1 ~12,2 14,11 ~5,11 2,5", livery.body, 0.7)
    ship.plate("2,-3 ~7,-13 16,-10.5 ~15,0 2,1.5", livery.body, 0.8)
    ship.stripe(["6,-3 13,-7.6"], livery.nose.mid, 1.6)
    ship.label("sting, abdomen and eye")
    ship.tube(0, -14.5, -6, 1.3, livery.trim)
    ship.pod(symmetric("0,0 ~5.4,2 3,10 0,14"), livery.trim)
    ship.seams("-3.6,6 3.6,6", "-3,9 3,9")
    ship.disc(0, -2.5, 5.8, livery.armour)
    ship.dome(0, -3, 3.5, livery.glass)


def aegis(ship: Plating, livery: Livery) -> None:
    ship.label("engines and the arms that carry the shield")
    ship.tube(7, 10, 27, 3.8, livery.machinery)
    ship.stripe(["3.4,23 10.6,23"], livery.trim.light, 1.3)
    ship.plate("6,-2 27,-6 28,0 9,9", livery.machinery, 0.7)
    ship.tube(7, -20, -6, 2, livery.trim)
    ship.label("shield, in five plates")
    heart = Point(0, 5)
    for start, end, material in ((58, 100, livery.body), (20, 59, livery.armour), (-21, 21, livery.body)):
        middle = (start + end) / 2
        outer = [polar(radius, angle, heart) for radius, angle in ((31, start), (34, middle), (31, end))]
        ship.plate([*outer, *(polar(22, angle, heart) for angle in (end, middle, start))], material, 1.1)
        ship.stripe([[polar(24.6, angle, heart) for angle in (start + 4, middle, end - 4)]], livery.glass.mid, 1.5)
        ship.dots([polar(29.4, middle, heart)], 1.2, livery.trim.light)
    ship.label("generator")
    ship.keel("0,-12 9,-9 14.5,3 12,15 4,22 0,23", livery.body, 1.2)
    ship.keel("0,15 8,14 4,22 0,25", livery.nose, 0.7)
    ship.disc(0, 3, 10.6, livery.trim)
    ship.disc(0, 3, 8.2, livery.machinery, sunken=True)
    ship.dome(0, 3, 6.4, livery.glass)


def _bogies(ship: Plating, livery: Livery, x: float, axles: tuple[float, ...]) -> None:
    ship.label("wheels")
    for y in axles:
        ship.tube(x, y - 3.6, y + 3.6, 2.4, livery.machinery)
        ship.dots([Point(x + 1, y)], 0.9, livery.trim.light)


def howitzer(ship: Plating, livery: Livery) -> None:
    _bogies(ship, livery, 13, (-19, -11, 25, 33))
    ship.label("outriggers and carriage")
    ship.plate("10,4 22,-9 25,-5 13,11", livery.machinery, 0.7)
    ship.plate("10,11 23,17 22,22 10,18", livery.machinery, 0.7)
    ship.disc(22.5, -7, 3.8, livery.trim)
    ship.disc(22.5, 19.5, 3.8, livery.trim)
    ship.plate(box(-12.5, -25, 25, 64, 3), livery.body, 1.1)
    ship.label("shells")
    for x in (2.6, 7.6):
        ship.pod(f"{x},25 {x + 2},29 {x + 2},36.5 {x - 2},36.5 {x - 2},29", livery.trim)
    ship.label("gun house, recoil cylinders and barrel")
    ship.keel("0,-9 11,-9 17,-1 17,15 11,24 0,24", livery.armour, 1.3)
    ship.dots("13.8,1 13.8,7 13.8,13", 0.9, livery.trim.light)
    ship.tube(7.2, -20, 6, 2.3, livery.trim)
    ship.pod(symmetric("0,-40 3.4,-40 4.2,-18 5.4,-16 5.4,12 0,12"), livery.body)
    ship.tube(0, -19, -15, 6, livery.nose)
    ship.tube(0, -44, -35, 5.6, livery.nose)
    ship.stripe(["2,-41 5.4,-41", "2,-38 5.4,-38"], INK, 1)
    ship.plate(box(-7, 8, 14, 12, 2), livery.machinery, 0.8)
    ship.dome(0, 14, 3.6, livery.glass)


def caboose(ship: Plating, livery: Livery) -> None:
    _bogies(ship, livery, 14, (-18, 18))
    ship.label("end guns and verandahs")
    for near, far in ((-22, -34), (22, 34)):
        ship.tube(0, min(near, far), max(near, far), 1.9, livery.body)
        ship.tube(0, far - 2, far + 2, 2.8, livery.trim)
    ship.plate(box(-12, -28, 24, 56, 3), livery.machinery, 0.6)
    ship.stripe(["11,-21 11,-26 4,-27", "11,21 11,26 4,27"], livery.trim.light, 1.1)
    ship.label("side guns")
    for y in (-3.4, 3.4):
        ship.plate(box(16, y - 1.6, 12, 3.2), livery.body, 0.6)
        ship.plate(box(26, y - 2.3, 4, 4.6, 0.8), livery.trim, 0.6)
    ship.disc(13.5, 0, 9, livery.body)
    ship.label("roof and cupola")
    ship.pod(box(-14, -22, 28, 44, 2.5), livery.armour)
    ship.stripe(["-14,-16 14,-16", "-14,16 14,16"], livery.trim.light, 1.4)
    vent(ship, -4, -21, 8, 8, 3, livery.body.light)
    vent(ship, -4, 13, 8, 8, 3, livery.body.light)
    ship.plate(box(-11, -11, 22, 22, 3), livery.glass, 0)
    ship.seams("4,-11 4,11", "-11,-4 11,-4", "-11,4 11,4")
    ship.keel("0,-7.6 6,-7.6 7.6,-6 7.6,6 6,7.6 0,7.6", livery.body, 1)


HULLS = (
    Hull("gnat", 32, 30, 0.88, gnat),
    Hull("aegis", 56, 52, 0.8, aegis),
    Hull("howitzer", 48, 78, 0.84, howitzer),
    Hull("caboose", 52, 62, 0.8, caboose),
)


def sprites() -> Iterator[Canvas]:
    return in_both_liveries(HULLS)
