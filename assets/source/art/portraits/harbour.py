"""Lieutenant Pell and Commodore Hale."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.drawing.palette import INK, WHITE
from art.portraits.features import Look, blush, brows, ear, epaulette, eyes, fingers, fluff, lock, nose, star
from art.portraits.pen import Pen
from art.portraits.shapes import oval
from art.portraits.tones import BRASS, CYAN, GUNMETAL, IVORY, OXBLOOD, PALE, STEEL, TEAL, UMBER, WHITE_HAIR, Tone


def _rule_book(pen: Pen) -> None:
    with pen.canvas.placed(43, 88, angle=-8, scale=1.08):
        pen.form("-18,-13 20,-13 20,14 -18,14", IVORY, 0)
        pen.flat("-8,-16 -4,-16 -4,-10 -8,-10", BRASS.lit)
        pen.flat("4,-17 8,-17 8,-10 4,-10", OXBLOOD.lit)
        pen.flat("12,-15.5 16,-15.5 16,-10 12,-10", BRASS.lit)
        pen.form("-21,-10 19,-10 19,16 -21,16", Tone("#2c3454", "#1c2038"))
        pen.ring("-15,-6 13,-6 13,16 -15,16", 1.1, BRASS.lit)
        pen.line("-8,-1.5 6,-1.5", 2.2, BRASS.lit)
        pen.line("-5,3 3,3", 1.5, BRASS.lit)
        pen.flat("-21,-10 -17.5,-10 -17.5,16 -21,16", STEEL.shade)
        fingers(pen, "-23,-5 ~-19,-7 -14,-5", Point(0, 4.4), 3, PALE, 3.3)
        fingers(pen, "22,-6 ~18,-8 13,-6", Point(0, 4.4), 3, PALE, 3.3)


def pell() -> Canvas:
    pen = Pen("corvette", "#4a4a66")
    pen.form("8,102 ~8,72 36,69 60,69 ~86,72 88,102", OXBLOOD, 6)
    epaulette(pen, 17, 75, -28)
    epaulette(pen, 78, 76, 28)
    with pen.posed(-3, 0, -5):
        face = "28,34 69,34 ~71,54 ~67,70 ~54,77 ~42,77 ~29,69 27,52"
        peak = "24,35 72,33 ~74,43 ~52,48 ~28,45"
        ear(pen, 24, 55, -1, PALE, 1.2)
        ear(pen, 72, 56, 1, PALE, 1.2)
        pen.form(face, PALE)
        pen.patch("20,30 76,30 76,53 ~50,50 20,42", face, PALE.shade)
        blush(pen, "33,62 63,63", face, 5, 0.38)
        eyes(pen, "39,53 58,53.5", (5.6, 5.6), PALE, Look("#4a7cb8", (1, -0.4), 6.4, squint=0.1, radius=2.5))
        nose(pen, "49,57 ~53,61 ~51,63.5 47.5,63", PALE)
        pen.brush("42,70 ~44,66.6 ~47,70 ~50,67 ~53,70 55.5,69", 1.6, ends=(0.6, 0.6))
        lock(pen, "31,38 ~28,45 22,46", 5, Tone("#f0cc70", "#c08c3c"))
        with pen.posed(12, 0, 0.5):
            pen.form("22,30 ~6,26 ~8,14 ~46,4 ~86,13 ~88,25 74,30", OXBLOOD, 5)
            pen.brush("14,18 ~24,11 38,9", 1.8, "#d0705c")
            pen.form("21,26 ~48,21 75,26 74,37 22,37", GUNMETAL)
            pen.form(peak, STEEL, 2)
            pen.brush("29,40 ~36,42.6 46,42.6", 1.5, GUNMETAL.lit)
            pen.rod("23,34 ~48,37 73,33", 1.8, BRASS)
            pen.form("48,17 35,14 39,21 48,25 57,21 61,14", BRASS, 1.5, 1)
            pen.ball(48, 20, 4, BRASS)
    pen.form("82,50 ~77,58 ~82,62 ~87,58", CYAN, 1.5, 1)
    _rule_book(pen)
    return pen.canvas


def hale() -> Canvas:
    pen = Pen("dreadnought", "#42686c")
    pen.form("0,102 ~2,82 30,77 66,77 ~94,82 96,102", OXBLOOD, 7)
    epaulette(pen, 11, 83, -16)
    epaulette(pen, 87, 83, 16)
    pen.form("34,68 64,68 66,83 48,88 32,83", STEEL)
    pen.form("42,78 55,78 58,88 54,88 56,98 41,98 43,88 39,88", IVORY, 2.5, 1)
    for x, y, ribbon in ((29, 81.5, IVORY), (64, 82, TEAL), (74, 82.5, IVORY)):
        with pen.canvas.placed(x, y, scale=1.2):
            pen.form("-2.6,-2 2.6,-2 2.6,3 0,5 -2.6,3", ribbon, 2, 0.8)
            pen.form(star(0, 6.5, 4.8, 2.9, 6), BRASS, 1, 0.8)
    with pen.posed(6, 0, -1):
        face = "28,30 68,30 69,54 ~68,68 ~58,76 ~46,81 ~34,77 ~27,66 ~25,56 27,48"
        hat = "0,42 ~12,32 ~22,8 ~48,-1 ~73,8 ~84,32 97,42 ~80,44 68,37 ~46,28 28,37 ~16,44"
        for x, y in ((25, 54), (24, 44), (74, 58), (75, 46)):
            pen.ball(x, y, 6.6, WHITE_HAIR, 1.3)
            pen.brush([Point(x - 3, y + 1), Point(x - 2, y - 5, True), Point(x + 3, y - 1)], 1.2, WHITE_HAIR.shade)
        skin = Tone("#b27850", UMBER.shade)
        pen.form(face, skin, 4.4)
        pen.cast(hat, face, skin, 3)
        eyes(pen, "35,48.5 54,48.5", (4.6, 5.6), skin, Look("#3c2618", (0.8, 0.4), 4.2, 0.62, 0.25, 2, 1.6))
        brows(pen, WHITE_HAIR.lit, 2.1, "39.5,42 ~34,37 29,42", "48,42 ~55,36 62,42.5")
        nose(pen, "43,47 ~42,53 ~36,59 ~40,62 46.5,60.5", skin)
        pen.strokes(
            INK, 0.95, "50,60 ~55,64 55,71", "34,62 ~32,66 33.5,71", "51,54.5 ~56,56 60,53", "40,75 ~44,76.6 49,75"
        )
        pen.flat("37,67.5 ~40,64.5 43,65.6 ~46,64.5 51,67 ~44,72.5", "#7c2432")
        pen.brush("35.5,68 ~43,67.4 52.5,66.6", 1.3)
        pen.strokes(skin.shade, 1.2, "31,54 ~34,55.5 38,54", "61,50.5 65,52.5", "60,60 ~62,67 58,73")
        pen.ball(68, 66, 2.5, IVORY, 0.9)
        pen.form(hat, STEEL, 4)
        pen.rod("3,40.5 ~13,32 ~23,9 ~48,0.5 ~72,9 ~83,32 94,40.5", 2.6, BRASS)
        pen.rod("56,30 61,10", 3, BRASS)
        pen.form(fluff(59, 19, 8.4, 9), OXBLOOD, 2, 1)
        pen.ball(59, 19, 4, IVORY, 0.8)
        pen.flat(oval(59, 19, 1.7), BRASS.shade)
        pen.spots("67.3,65.2", 0.8, WHITE)
    return pen.canvas


def sprites() -> Iterator[Canvas]:
    yield from (pell(), hale())
