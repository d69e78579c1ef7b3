"""Upgrades of no class that change how the fleet fights."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box, radial, symmetric, turned
from art.drawing.palette import CYAN, GOLD, INK, IVORY, SEAFOAM, SLATE
from art.icons.colours import BRIGHT_BRASS, BUNTING, IRON, POWDER
from art.icons.motifs import cannon, pair, put, star
from art.icons.pen import Pen
from art.icons.plates import upgrades


def _hair_trigger(pen: Pen) -> None:
    pen.bow(BRIGHT_BRASS, 3.5, 19, (62, 298))
    pen.solid(IVORY, "-9,-12 3,-12 ~-3,4 11,11 ~-13,13")
    pen.solid(IRON, "-23,-21 23,-21 23,-11 -23,-11")
    pen.solid(GOLD, star(11, -2, 8, 4))


def _chase_guns(pen: Pen) -> None:
    for x, y in ((-9, -5), (11, 3)):
        with pen.posed(x, y, 20):
            pen.flat(POWDER.mid, "-4,11 ~-7,16 0,22 ~7,16 4,11")
            pen.solid(BUNTING, symmetric("0,-19 ~6,-15 6,-7 5,1 10,7 10,14 4,10"))
            pen.keel(IVORY, "0,-9 6,-9 ~7,2 4,10 0,10")


def _lightning_rod(pen: Pen) -> None:
    pen.keel(BRIGHT_BRASS, "0,-12 2.5,-4 2.5,15 9,19 9,23 0,23")
    pen.balls(BRIGHT_BRASS, 5, "0,3")
    with pen.posed(angle=20):
        pen.solid(CYAN, "-13,-19 -1,-25 -5,-12 3,-13 -12,18 -10,-2 -20,0")


def _glass_cannon(pen: Pen) -> None:
    with pen.posed(0, -3, 62, 1.12):
        cannon(pen, CYAN)
        pen.line(INK, 1.8, "-5,-11 1,-8 -2,-4 5,-1")
    pen.hoop(BRIGHT_BRASS, 3.5, 7, "-6,13")
    pen.solid(CYAN, "10,5 17,8 11,15", "18,13 22,19 15,21")


def _scuttling_charges(pen: Pen) -> None:
    pen.solid(POWDER, star(7, -6, 19, 7, 0.5))
    with pen.posed(-5, 4, 38):
        pen.solid(IRON, "-23,-4 -9,-3 -9,-10 -5,-10 -5,-17 1,-17 1,-10 5,-10 5,-3 16,-3 13,8 -14,8")
    pen.solid(SEAFOAM, "-23,13 ~-17,19 -11,12 ~-5,19 0,12 ~6,19 12,12 ~17,19 23,13 21,23 -21,23")


def _short_fuse(pen: Pen) -> None:
    pen.rod(IVORY, 2.5, "3,-2 ~5,-9 11,-11")
    with pen.posed(-7, 9, 42):
        pen.keel(BUNTING, "0,-13 8,-13 8,14 0,14")
        pen.line(IVORY.mid, 2.5, "-6,-6 6,-6", "-6,7 6,7")
    pen.solid(GOLD, star(12, -12, 13, 6, 0.4))


def _heavy_metal(pen: Pen) -> None:
    pen.solid(IRON, "-24,-12 -9,-12 -9,-15 23,-15 23,-7 ~9,-5 9,3 ~9,9 18,12 18,18 -14,18 -14,12 ~-4,8 -5,0 ~-19,-1")
    pen.shade("-9,-9 23,-9 23,-7 ~9,-5 9,3 -5,3")
    pen.solid(BRIGHT_BRASS, box(-16, 14, 36, 6))


def _giant_killer(pen: Pen) -> None:
    with pen.posed(-2, 2, -13):
        pen.solid(GOLD, "-17,14 -20,-13 -10,-2 -1,-19 1,-6 -4,1 1,7 -2,14")
    with pen.posed(3, 3, 15):
        pen.solid(GOLD, "17,14 20,-13 10,-2 3,-12 2,-6 -3,1 2,7 -1,14")
        pen.shade("17,14 17.5,8 2,8 -1,14")


def _overcharge(pen: Pen) -> None:
    pen.balls(BRIGHT_BRASS, 23)
    pen.balls(IVORY, 19)
    pen.arcs(SLATE.mid, 5, 14, (235, 270), (276, 311), (317, 352))
    pen.arcs(BUNTING.mid, 9, 13.5, (5, 125))
    pen.flat(INK, put("0,-19 4,2 0,6 -4,2", 0, 0, 72))


def _cold_blood(pen: Pen) -> None:
    pen.line(CYAN.mid, 3, *(turned("-6,-19 0,-12 6,-19", angle) for angle in range(0, 360, 60)))
    pen.rod(CYAN, 3.5, *(turned("0,-22 0,22", angle) for angle in (0, 60, 120)))
    pen.solid(IVORY, radial([6.5] * 6))


def _red_flag(pen: Pen) -> None:
    pen.solid(BUNTING, "-15,-18 ~-6,-24 3,-18 ~12,-12 22,-17 22,6 ~12,11 3,5 ~-6,-1 -15,5")
    pen.shade("3,-18 ~7,-15 12,-15 12,8 ~7,8 3,5")
    pen.rod(BRIGHT_BRASS, 3.5, "-17,-21 -17,22")


def _twenty_one_guns(pen: Pen) -> None:
    pen.line(BRIGHT_BRASS.mid, 2.2, "0,23 0,2", *pair("3,23 ~6,13 13,9"))
    pen.solid(GOLD, star(0, -10, 16, 8, 0.36))
    pen.solid(SEAFOAM, *pair(star(15, 7, 10, 6, 0.4)))


PICTOGRAMS = {
    "hair-trigger": _hair_trigger,
    "chase-guns": _chase_guns,
    "lightning-rod": _lightning_rod,
    "glass-cannon": _glass_cannon,
    "scuttling-charges": _scuttling_charges,
    "short-fuse": _short_fuse,
    "heavy-metal": _heavy_metal,
    "giant-killer": _giant_killer,
    "overcharge": _overcharge,
    "cold-blood": _cold_blood,
    "red-flag": _red_flag,
    "twenty-one-guns": _twenty_one_guns,
}


def sprites() -> Iterator[Canvas]:
    return upgrades(PICTOGRAMS)
