"""Upgrades of the lance class."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box, moved, symmetric
from art.drawing.palette import WHITE
from art.icons.colours import BRIGHT_BRASS, IRON, LANCE
from art.icons.motifs import pair, star
from art.icons.pen import Pen
from art.icons.plates import upgrades


def _long_rods(pen: Pen) -> None:
    pen.solid(IRON, *(moved("-4,-15 4,-21 4,15 -4,21", x, 0) for x in (-12, 2)))
    pen.solid(LANCE, "-24,-3 10,-3 9,-9 25,0 9,9 10,3 -24,3")


def _burning_glass(pen: Pen) -> None:
    pen.rod(BRIGHT_BRASS, 6, "8,8 19,19")
    with pen.posed(-5, -5):
        pen.balls(LANCE, 15)
        pen.hoop(BRIGHT_BRASS, 3, 15)
        pen.flat(WHITE, star(0, 0, 12, 4, 0.3))


def _spinal_gun(pen: Pen) -> None:
    pen.solid(LANCE, symmetric("0,-26 4,-18 3,14"))
    pen.solid(IRON, *pair("6,-16 11,-10 11,5 20,13 20,22 6,22"))
    pen.solid(LANCE, box(-14, -4, 28, 5), box(-9, 12, 18, 11, 2))
    pen.line(WHITE, 2, "0,-20 0,9")


def _tuning_fork(pen: Pen) -> None:
    pen.rod(LANCE, 4.5, "-6,-20 -6,0 ~-6,7 0,7 ~6,7 6,0 6,-20", "0,8 0,21")
    with pen.posed(0, -8):
        for radius in (15, 22):
            pen.arcs(LANCE.mid, 2.6, radius, (60, 120), (240, 300))


PICTOGRAMS = {
    "long-rods": _long_rods,
    "burning-glass": _burning_glass,
    "spinal-gun": _spinal_gun,
    "tuning-fork": _tuning_fork,
}


def sprites() -> Iterator[Canvas]:
    return upgrades(PICTOGRAMS, LANCE)
