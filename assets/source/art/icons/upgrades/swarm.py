"""Upgrades of the swarm class."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import symmetric
from art.drawing.palette import INK, IVORY, WHITE
from art.icons.colours import SWARM, WOOD
from art.icons.motifs import PLUS, arrowhead, chevron, pair, put
from art.icons.pen import Pen
from art.icons.plates import upgrades


def _extra_berth(pen: Pen) -> None:
    pen.rod(WOOD, 3.5, *pair("21,-8 21,21"))
    pen.solid(SWARM, "-21,-4 ~0,13 21,-4 ~14,18 0,18 ~-14,18")
    pen.solid(IVORY, put(PLUS, 0, -11, scale=1.2))


def _hatchery(pen: Pen) -> None:
    pen.solid(SWARM, symmetric("0,-23 ~13,-22 17,3 ~18,22 0,22"))
    pen.shade("-17,3 -9,-3 -3,5 4,-4 10,4 17,0 ~19,22 0,22 ~-18,22")
    pen.line(INK, 2.4, "-17,3 -9,-3 -3,5 4,-4 10,4 17,0")
    pen.line(WHITE, 2.5, "-9,-10 ~-7,-16 -3,-17")


def _seekers(pen: Pen) -> None:
    pen.hoop(IVORY, 2.5, 8, "13,-12")
    pen.spots(IVORY.mid, 3, "13,-12")
    pen.rod(SWARM, 5, "8,19 ~-19,22 -18,4 ~-17,-6 -8,-8")
    pen.solid(SWARM, arrowhead(-5, -8, 78, 1.15))


def _strength_in_numbers(pen: Pen) -> None:
    places = ((0, -21), (-8, -7), (8, -7), (-16, 8), (0, 8), (16, 8))
    pen.solid(SWARM, *(chevron(x, y, 7.5, 8) for x, y in places))


def _stingers(pen: Pen) -> None:
    with pen.posed(angle=-40, scale=0.92):
        pen.solid(IVORY, "-4,8 4,8 0,30", *pair("3,-17 ~21,-23 20,-9 ~12,-7"))
        pen.keel(SWARM, "0,-22 ~12,-20 12,-5 ~11,8 0,15")
        pen.line(INK, 3.6, "-10,-11 ~0,-7 10,-11", "-9,0 ~0,4 9,0")


PICTOGRAMS = {
    "extra-berth": _extra_berth,
    "hatchery": _hatchery,
    "seekers": _seekers,
    "strength-in-numbers": _strength_in_numbers,
    "stingers": _stingers,
}


def sprites() -> Iterator[Canvas]:
    return upgrades(PICTOGRAMS, SWARM)
