"""Upgrades of the gunner class."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box, moved, symmetric
from art.drawing.palette import INK, IVORY, WHITE
from art.icons.colours import GUNNER, IRON, POWDER
from art.icons.motifs import cannon, oval, pair
from art.icons.pen import Pen
from art.icons.plates import upgrades


def _grapeshot(pen: Pen) -> None:
    pen.flat(GUNNER.mid, "0,18 -20,-8 ~0,-28 20,-8", opacity=0.22)
    pen.balls(GUNNER, 5, "-17,-9 -6.5,-17 6.5,-17 17,-9 -8,0 0,-7 8,0")
    pen.keel(IRON, "0,9 8,9 8,13 6,14 7,24 0,24")


def _enfilade(pen: Pen) -> None:
    for x, y in ((-12, -8), (0, 0), (12, 8)):
        with pen.posed(x, y, 36):
            pen.solid(GUNNER, symmetric("0,-20 8,-6 3.6,-7 3,17"))


def _hot_barrels(pen: Pen) -> None:
    pen.line(POWDER.mid, 3, *(moved("0,-4 ~-4,-8 0,-12 ~4,-16 0,-20", x, 0) for x in (-4, 6, 16)))
    with pen.posed(0, 10, 90):
        cannon(pen, GUNNER)
        pen.flat(POWDER.mid, symmetric("3.8,-16 5,-3"))
        pen.flat(WHITE, box(-5, -21, 10, 3))


def _drumfire(pen: Pen) -> None:
    pen.solid(GUNNER, "-18,-3 18,-3 18,16 ~0,27 -18,16")
    pen.line(INK, 1.8, "-17,3 -10,18 -4,5 4,19 10,4 17,15")
    pen.solid(IVORY, oval(0, -3, 18, 7))
    pen.rod(GUNNER, 3, *pair("19,-21 5,-7"))


PICTOGRAMS = {
    "grapeshot": _grapeshot,
    "enfilade": _enfilade,
    "hot-barrels": _hot_barrels,
    "drumfire": _drumfire,
}


def sprites() -> Iterator[Canvas]:
    return upgrades(PICTOGRAMS, GUNNER)
