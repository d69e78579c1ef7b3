"""Upgrades of the powder class."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import turned
from art.drawing.palette import GOLD, GUNMETAL, WHITE
from art.icons.colours import IRON, POWDER
from art.icons.motifs import shell, star
from art.icons.pen import Pen
from art.icons.plates import upgrades


def _shell_shot(pen: Pen) -> None:
    pen.solid(POWDER, star(6, -6, 19, 7, 0.55))
    with pen.posed(-7, 7, 45, 1.25):
        shell(pen, IRON)


def _big_bang(pen: Pen) -> None:
    pen.solid(POWDER, star(0, 0, 26, 10, 0.62))
    pen.flat(GOLD.mid, star(0, 0, 16, 10, 0.55))
    pen.flat(GOLD.light, star(0, 0, 9, 5))


def _minelayer(pen: Pen) -> None:
    pen.rod(POWDER, 4.5, *(turned("0,-20 0,20", angle) for angle in (0, 60, 120)))
    pen.balls(GUNMETAL, 15)
    pen.line(POWDER.mid, 3.5, "-13,1 ~0,7 13,1")
    pen.arcs(WHITE, 2.4, 10, (295, 350))


def _flak(pen: Pen) -> None:
    pen.line(POWDER.mid, 2.5, "-18,21 -14,10", "-4,22 0,15")
    for x, y, scale in ((-8, -9, 1), (11, 8, 0.8)):
        with pen.posed(x, y, scale=scale):
            pen.solid(IRON, "-8,8 ~-19,7 -14,-3 ~-15,-12 -6,-10 ~0,-18 7,-9 ~17,-9 14,0 ~17,10 6,9 ~0,14")
            pen.solid(POWDER, star(0, -1, 10, 6, 0.5))


PICTOGRAMS = {
    "shell-shot": _shell_shot,
    "big-bang": _big_bang,
    "minelayer": _minelayer,
    "flak": _flak,
}


def sprites() -> Iterator[Canvas]:
    return upgrades(PICTOGRAMS, POWDER)
