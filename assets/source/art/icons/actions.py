"""The square plates of the chart's choices and records."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box, symmetric, turned
from art.drawing.palette import GOLD, INK, IVORY, SEAFOAM, STEEL
from art.icons.colours import BRIGHT_BRASS, IRON, WOOD
from art.icons.motifs import PLUS, pair, put, star
from art.icons.pen import Pen
from art.icons.plates import CUT_SQUARE, PLAIN_ENAMEL, on_plates


def _reroll(pen: Pen) -> None:
    with pen.posed(angle=14):
        pen.solid(IVORY, box(-18, -18, 36, 36, 4))
        pen.shade("18,-14 18,14 14,18 -14,18 -17,15 12,15 15,12 15,-17")
        pen.spots(INK, 3.6, "-10,-10 8,-10 -1,-1 -10,8 8,8")


def _repair(pen: Pen) -> None:
    pen.keel(SEAFOAM, "0,-11 ~5,-21 14,-19 ~24,-16 22,-4 ~19,8 0,22")
    pen.solid(IVORY, put(PLUS, 0, 1, scale=1.1))


def _dismiss(pen: Pen) -> None:
    pen.solid(STEEL, box(-20, -20, 26, 40))
    pen.solid(WOOD, "-21,-21 -7,-16 -7,24 -21,20")
    pen.spots(GOLD.mid, 1.8, "-11,3")
    pen.solid(IVORY, "-2,-4 11,-4 11,-11 25,0 11,11 11,4 -2,4")


def _trade(pen: Pen) -> None:
    arrow = "-19,-14 7,-14 7,-22 22,-10 7,2 7,-6 -19,-6"
    pen.solid(GOLD, arrow)
    pen.solid(SEAFOAM, turned(arrow, 180))


def _pass(pen: Pen) -> None:
    with pen.posed(angle=90):
        pen.keel(IVORY, "0,-23 18,-3 7,-3 7,10 0,10")
    pen.solid(BRIGHT_BRASS, box(-21, -7, 7, 14))


def _feat(pen: Pen) -> None:
    pen.rod(GOLD, 3, *pair("12,-15 21,-15 ~21,-1 8,1"))
    pen.keel(GOLD, "0,-21 14,-21 ~15,3 3,6 3,12 9,16 0,16")
    pen.solid(WOOD, box(-13, 16, 26, 7))
    pen.flat(GOLD.dark, star(0, -9, 7))


def _padlock(pen: Pen) -> None:
    pen.rod(IRON, 5, "-10,0 -10,-9 ~-10,-20 0,-20 ~10,-20 10,-9 10,0")
    pen.keel(BRIGHT_BRASS, "0,-4 15,-4 18,-1 18,19 15,22 0,22")
    pen.flat(INK, symmetric("0,2 ~7,4 2,10 3.5,17"))


def _tier(pen: Pen) -> None:
    pen.solid(BRIGHT_BRASS, box(-22, 10, 13, 12), box(-7, 1, 14, 21), box(9, -8, 13, 30))
    pen.solid(IVORY, *(star(x, y, 7, 4, 0.7) for x, y in ((-15.5, 1), (0, -8), (15.5, -17))))


PICTOGRAMS = {
    "reroll": _reroll,
    "repair": _repair,
    "dismiss": _dismiss,
    "trade": _trade,
    "pass": _pass,
    "feat": _feat,
    "padlock": _padlock,
    "tier": _tier,
}


def sprites() -> Iterator[Canvas]:
    return on_plates("chart", CUT_SQUARE, PLAIN_ENAMEL, PICTOGRAMS)
