"""Upgrades of the press class."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box
from art.drawing.palette import GOLD, INK, IVORY
from art.icons.colours import PRESS
from art.icons.motifs import cannon, pair, star
from art.icons.pen import Pen
from art.icons.plates import upgrades


def _long_arm(pen: Pen) -> None:
    pen.rod(IVORY, 2.2, "-4,4 ~-22,4 -20,15 ~-17,24 -6,18 ~6,12 18,21")
    with pen.posed(7, -7, 45):
        pen.rod(PRESS, 4, "0,14 0,-16", *pair("0,-12 ~14,-13 13,1"))
        pen.solid(PRESS, *pair("8,-1 17,-1 11,9"))


def _bounty(pen: Pen) -> None:
    pen.keel(PRESS, "0,-18 4,-22 12,-20 6,-10 ~20,0 19,12 ~18,22 0,22")
    pen.rod(GOLD, 3, "-7,-10 7,-10")
    pen.solid(GOLD, box(-7, 0, 14, 15, 4))
    pen.line(GOLD.dark, 2.4, "0,4 0,11")


def _mutineers(pen: Pen) -> None:
    with pen.posed(0, 5, 72, 1.08):
        cannon(pen, PRESS)
    pen.hoop(PRESS, 3.5, 6, "-5,16")
    with pen.posed(-6, 0, -20):
        pen.keel(GOLD, "0,-22 9,-22 9,-16 4,-15 3.5,-2 0,8")
    pen.line(IVORY.mid, 2.4, "2,-7 6,-15", "-13,-2 -21,-5")


def _fifth_column(pen: Pen) -> None:
    pen.keel(PRESS, "0,-7 ~12,-15 25,-15 ~25,12 11,13 ~5,13 0,6")
    pen.flat(INK, *pair("5,2 ~9,-7 19,-5 ~16,7"))
    pen.line(PRESS.light, 2.4, "-19,10 -21,22")


def _signing_bonus(pen: Pen) -> None:
    pen.solid(IVORY, box(-20, -18, 29, 40))
    pen.line(PRESS.dark, 2.2, "-15,-11 0,-11", "-15,-4 -4,-4", "-15,15 ~-12,7 -10,14 ~-8,18 -4,14")
    pen.solid(PRESS, "-3,14 ~0,-17 23,-23 ~23,-10 16,-5 11,-5 13,-1 ~8,5 2,6")
    pen.line(INK, 1.3, "0,8 ~6,-7 16,-16")


def _recruiting_drum(pen: Pen) -> None:
    with pen.posed(-1, 4, -15):
        pen.rod(PRESS, 3.2, "-6,1 ~-14,1 -14,7 ~-14,13 -6,13 0,13 ~7,13 7,7 ~7,1 0,1")
        pen.solid(PRESS, "-22,-5 -18,-2 2,-2 ~14,-3 20,-12 20,12 ~14,3 2,3 -18,3 -22,5")
    pen.flat(GOLD.mid, star(4, -15, 8, 4, 0.35), star(-12, -13, 6, 4, 0.35))


def _press_warrant(pen: Pen) -> None:
    pen.solid(IVORY, box(-15, -17, 30, 32))
    pen.rod(IVORY, 6, "-18,-18 18,-18", "-18,14 18,14")
    pen.line(PRESS.dark, 2.2, "-9,-9 9,-9", "-9,-3 2,-3")
    pen.solid(PRESS, "1,10 11,10 15,25 6,20 -3,25")
    pen.balls(PRESS, 9, "6,8")
    pen.flat(PRESS.dark, star(6, 8, 6))


PICTOGRAMS = {
    "long-arm": _long_arm,
    "bounty": _bounty,
    "mutineers": _mutineers,
    "fifth-column": _fifth_column,
    "signing-bonus": _signing_bonus,
    "recruiting-drum": _recruiting_drum,
    "press-warrant": _press_warrant,
}


def sprites() -> Iterator[Canvas]:
    return upgrades(PICTOGRAMS, PRESS)
