"""Upgrades of the guard class."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box
from art.drawing.palette import INK, IVORY
from art.icons.colours import GUARD
from art.icons.motifs import DART, pair, put
from art.icons.pen import Pen
from art.icons.plates import upgrades


def _plating(pen: Pen) -> None:
    pen.solid(GUARD, box(-21, -20, 25, 20), box(4, -20, 17, 20), box(-21, 0, 15, 20), box(-6, 0, 27, 20))
    pen.shade(box(4, -20, 17, 20), box(-21, 0, 15, 20))
    pen.spots(INK, 1.8, "-16,-15 -1,-15 -16,-5 -1,-5 16,-15 16,-5 -1,5 16,5 -1,15 16,15 -16,5 -16,15")


def _wide_shields(pen: Pen) -> None:
    pen.keel(GUARD, "0,-17 ~12,-11 24,-12 ~24,11 0,19")
    pen.line(INK, 3, "-14,0 14,0", *pair("10,-5 15,0 10,5"))


def _point_defence(pen: Pen) -> None:
    pen.bow(GUARD, 4, 21, (15, 75), (105, 165), (195, 255), (285, 345))
    pen.hoop(GUARD, 3, 12.5)
    pen.solid(IVORY, put(DART, 0, -0.5, scale=0.7))


def _thorns(pen: Pen) -> None:
    with pen.posed(angle=40):
        pen.solid(IVORY, "0,-20 15,-21 1,-9", "0,-2 18,0 0,9", "0,-13 -18,-13 0,-2", "0,7 -16,9 -1,18")
        pen.rod(GUARD, 7, "-1,-24 ~3,-12 0,0 ~-3,12 1,24")


PICTOGRAMS = {
    "plating": _plating,
    "wide-shields": _wide_shields,
    "point-defence": _point_defence,
    "thorns": _thorns,
}


def sprites() -> Iterator[Canvas]:
    return upgrades(PICTOGRAMS, GUARD)
