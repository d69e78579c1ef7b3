"""Upgrades of no class that keep the fleet afloat and supplied."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box, moved, outline, symmetric
from art.drawing.palette import CYAN, GOLD, INK, IVORY, MINT, SEAFOAM, SLATE, TEAL, WHITE
from art.icons.colours import BRIGHT_BRASS, BUNTING, IRON, POWDER, WOOD
from art.icons.motifs import PLUS, anchor, arrowhead, oval, put, spanner, star
from art.icons.pen import Pen
from art.icons.plates import upgrades


def _field_repairs(pen: Pen) -> None:
    with pen.posed(angle=45):
        spanner(pen, BRIGHT_BRASS)


def _lifeboat(pen: Pen) -> None:
    pen.hoop(IVORY, 11, 16)
    pen.arcs(POWDER.mid, 11, 16, (25, 65), (115, 155), (205, 245), (295, 335))


def _spare_flagship(pen: Pen) -> None:
    with pen.posed(-4, 3):
        pen.solid(SEAFOAM, symmetric("0,-8 15,7 16,-2 19,4 19,18 0,12"))
        pen.keel(IVORY, "0,-23 ~7,-10 6,12 0,19")
        pen.flat(CYAN.dark, oval(0, -3, 2.6, 6))
    pen.solid(GOLD, put(PLUS, 14, -14))


def _slipstream(pen: Pen) -> None:
    gusts = ("-21,-7 3,-7 ~11,-7 11,-14 ~10,-21 3,-20 ~-1,-19 -1,-15", "-15,10 0,10 ~7,10 7,16 ~6,22 -1,20")
    pen.rod(MINT, 3.6, *gusts, "-22,2 15,2 ~22,2 22,-4 ~22,-8 18,-8")


def _prize_money(pen: Pen) -> None:
    for x, top, seams in ((-8, -15, 4), (9, 5, 1)):
        with pen.posed(x, top):
            foot = 7 * seams + (2 if seams > 1 else 6)
            pen.solid(GOLD, [*outline("-13,0 13,0"), *moved("13,0 ~0,9 -13,0", 0, foot)])
            pen.line(GOLD.dark, 1.8, *(moved("-12,7 ~0,15 12,7", 0, 6 * row) for row in range(seams)))
            pen.solid(GOLD, oval(0, 0, 13, 5.5))


def _encore(pen: Pen) -> None:
    pen.bow(BRIGHT_BRASS, 4.5, 19, (50, 345))
    pen.solid(BRIGHT_BRASS, arrowhead(0, -18, 92))
    pen.hoop(IVORY, 2.8, 5, "-4,4")
    pen.hoop(IVORY, 2.8, 5, "4,-1")


def _magpie(pen: Pen) -> None:
    pen.line(BRIGHT_BRASS.mid, 2, "2,10 1,21 6,21")
    pen.solid(IVORY, "-24,19 -9,3 ~-5,-5 1,-9 ~1,-20 9,-20 ~14,-20 16,-15 24,-12 15,-9 ~18,13 -5,11 -19,23")
    pen.solid(SLATE, "1,-9 ~1,-20 9,-20 ~14,-20 16,-15 24,-12 15,-9 15,-3 ~6,-2")
    pen.solid(TEAL, "-24,19 -9,3 ~-2,-9 5,-3 ~6,6 -7,9 -19,23")
    pen.spots(WHITE, 1.7, "10,-14")
    pen.flat(GOLD.mid, star(21, -4, 6, 4))


def _smoke_screen(pen: Pen) -> None:
    pen.solid(IRON, "-14,10 ~-24,9 -23,0 ~-22,-7 -14,-7 ~-13,-20 -1,-19 ~8,-19 10,-10 ~23,-11 23,0 ~23,10 13,10")
    pen.shade("-22,3 ~-12,8 -6,1 ~4,8 11,0 ~17,4 23,1 ~22,10 13,10 -14,10 ~-21,9")
    pen.line(IRON.mid, 3, "-17,16 4,16", "10,16 17,16", "-7,22 10,22")


def _quartermaster(pen: Pen) -> None:
    pen.solid(WOOD, box(-20, -20, 40, 40))
    pen.shade(box(-14, -14, 28, 28))
    pen.line(INK, 1.2, "-5,-14 -5,14", "5,-14 5,14")
    pen.rod(BRIGHT_BRASS, 5, "-16,16 16,-16")
    pen.rod(BRIGHT_BRASS, 5, "-17,-17 17,-17 17,17 -17,17 -17,-17")


def _blood_price(pen: Pen) -> None:
    pen.rod(BRIGHT_BRASS, 3, "0,-19 0,20", "-8,21 8,21", "-16,-10 16,-18", "15,-18 15,-3")
    pen.solid(BRIGHT_BRASS, "-24,10 -4,10 ~-14,22", "6,-3 24,-3 ~15,9")
    with pen.posed(-14, 0, scale=0.9):
        pen.keel(BUNTING, "0,-12 7,1 ~10,11 0,11")


def _sea_anchor(pen: Pen) -> None:
    anchor(pen, BRIGHT_BRASS)


PICTOGRAMS = {
    "field-repairs": _field_repairs,
    "lifeboat": _lifeboat,
    "spare-flagship": _spare_flagship,
    "slipstream": _slipstream,
    "prize-money": _prize_money,
    "encore": _encore,
    "magpie": _magpie,
    "smoke-screen": _smoke_screen,
    "quartermaster": _quartermaster,
    "blood-price": _blood_price,
    "sea-anchor": _sea_anchor,
}


def sprites() -> Iterator[Canvas]:
    return upgrades(PICTOGRAMS)
