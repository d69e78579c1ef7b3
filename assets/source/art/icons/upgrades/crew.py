"""Upgrades of no class that concern the fleet's crews and their ranks."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box, moved, symmetric
from art.drawing.palette import GOLD, INK, IVORY, SEAFOAM, SLATE, TEAL
from art.icons.colours import BRIGHT_BRASS, BUNTING, GUARD, IRON, WOOD
from art.icons.motifs import DART, chevron, dart, pair, put, skull, star
from art.icons.pen import Pen
from art.icons.plates import upgrades


def _brevet(pen: Pen) -> None:
    pen.solid(BRIGHT_BRASS, chevron(0, -4, 18, 8), chevron(0, 7, 18, 7))
    pen.keel(SEAFOAM, "0,-25 11,-13 4,-13 4,-5 0,-7")


def _officer_school(pen: Pen) -> None:
    pen.keel(BRIGHT_BRASS, "0,-18 ~13,-18 17,-3 ~19,4 25,8 ~22,19 12,15 ~6,12 0,12")
    pen.flat(SLATE.dark, symmetric("0,-13 ~9,-13 12,-1 ~14,6 18,9 ~15,11 10,9 ~5,7 0,7"))
    pen.solid(GOLD, box(-3, -2, 6, 15))
    pen.balls(IVORY, 6, "0,-4")
    pen.spots(TEAL.mid, 2.6, "0,-4")


def _old_hands(pen: Pen) -> None:
    pen.keel(TEAL, "0,-23 11,-23 11,-11 0,-2")
    pen.line(IVORY.mid, 4, "0,-20 0,-7")
    pen.solid(GOLD, star(0, 8, 17, 5, 0.5))
    pen.shade("0,-9 5,1 16,3 8,11 10,22 0,16.5")


def _green_zeal(pen: Pen) -> None:
    pen.rod(GUARD, 3.5, "0,17 ~-2,4 3,-6")
    pen.solid(GUARD, "2,-3 ~0,-23 22,-21 ~22,-1", "-1,5 ~-21,7 -22,-12 ~-2,-14")
    pen.line(GUARD.dark, 1.6, "4,-5 15,-15", "-3,3 -15,-6")
    pen.solid(WOOD, "-16,23 ~0,7 16,23")


def _lone_wolf(pen: Pen) -> None:
    pen.keel(IRON, "0,-12 7,-13 18,-24 18,-7 23,4 16,6 17,11 8,14 5,23 0,24")
    pen.flat(INK, *pair("3,3 6,-3 15,-5 11,3"), *pair("11,-12 15,-17 15,-9"), "-5,15 5,15 0,21")
    pen.flat(GOLD.mid, *pair("6,1.5 7.5,-1.5 12,-2.5 10,1.5"))


def _motley(pen: Pen) -> None:
    diamond = symmetric("0,-12 10,0 0,12")
    for material, x, y in ((GOLD, 0, -12), (SEAFOAM, -11, 0), (BUNTING, 11, 0), (IVORY, 0, 12)):
        pen.solid(material, moved(diamond, x, y))


def _skeleton_crew(pen: Pen) -> None:
    pen.rod(IVORY, 4, *pair("-18,-15 18,18"))
    pen.balls(IVORY, 3.6, "-21,-14 -17,-19 21,-14 17,-19 -21,16 -17,21 21,16 17,21")
    with pen.posed(0, -1):
        skull(pen)


def _last_stand(pen: Pen) -> None:
    with pen.posed(0, 0, 12):
        pen.solid(SEAFOAM, "-12,-20 ~0,-24 19,-20 9,-15 17,-11 6,-7 14,1 2,-1 -1,4 -5,-1 -12,3")
        pen.spots(INK, 2.6, "-3,-11")
        pen.rod(BRIGHT_BRASS, 3.2, "-13,-20 -13,20")
    pen.solid(IRON, "-23,23 -20,14 -12,12 -6,17 2,16 9,23")


def _outriders(pen: Pen) -> None:
    pen.line(SEAFOAM.mid, 2.4, *pair("15,2 15,20"))
    pen.solid(IVORY, put(DART, 0, 12, scale=0.85))
    for x in (-14, 14):
        with pen.posed(x, -9, scale=1.15):
            dart(pen, BRIGHT_BRASS)


PICTOGRAMS = {
    "brevet": _brevet,
    "officer-school": _officer_school,
    "old-hands": _old_hands,
    "green-zeal": _green_zeal,
    "lone-wolf": _lone_wolf,
    "motley": _motley,
    "skeleton-crew": _skeleton_crew,
    "last-stand": _last_stand,
    "outriders": _outriders,
}


def sprites() -> Iterator[Canvas]:
    return upgrades(PICTOGRAMS)
