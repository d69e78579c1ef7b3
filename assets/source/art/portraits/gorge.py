"""Captain Bluster and Driver Okoro."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.drawing.palette import INK, WHITE
from art.portraits.features import Look, blush, brows, ear, eye, eyes, fingers, lock, nose, open_mouth
from art.portraits.pen import Pen
from art.portraits.shapes import oval
from art.portraits.tones import BRASS, GUNMETAL, IVORY, OXBLOOD, ROSY, STEEL, UMBER, WHITE_HAIR, Tone


def bluster() -> Canvas:
    pen = Pen("thunderhead", "#2c4058")
    oilskin = Tone("#f0bc3c", "#b87a22")
    pen.strokes("#6888a8", 1.2, "0,8 14,13", "78,4 94,10", "0,52 10,56", "84,72 97,77", "2,72 12,76")
    pen.form("0,102 ~4,80 28,75 68,75 ~92,80 96,102", OXBLOOD, 7)
    pen.form("20,66 46,84 74,64 78,84 48,100 17,85", GUNMETAL, 4)
    with pen.posed(7, -2, 0):
        face = "26,28 70,28 ~74,50 ~73,74 ~60,90 ~36,90 ~22,74 ~22,48"
        brim = "10,31 ~18,18 ~46,16 ~70,23 ~88,34 94,48 ~78,48 70,37 ~50,24 26,32 ~17,36"
        pen.form("22,32 70,30 86,50 72,58 22,48", Tone(oilskin.shade, "#7c4e1c"), 4)
        pen.form(face, ROSY, 4)
        pen.cast(brim, face, ROSY)
        blush(pen, "29,53 64,53", face, 7, 0.45)
        eye(pen, 57, 43.5, 5.6, 1, ROSY, Look("#3c6c98", (-1, 0), 5.4, squint=0.1, radius=2.2))
        pen.brush("29,41.5 ~35,42 40,45.5", 2.4, ends=(0.3, 1))
        pen.brush("29,47.5 ~35,45 40,45.5", 1.6, ends=(0.3, 1))
        open_mouth(pen, "34,62 59,62 ~61,84 46,84 ~32,84", "30,58 62,58 62,68 30,68")
        pen.form("26,24 ~26,2 48,3 ~70,4 72,28", oilskin, 5)
        pen.strokes(oilskin.shade, 1.2, "46,4 ~39,10 38,19", "52,4 ~59,11 59,21")
        pen.form(brim, oilskin, 2.5)
        pen.brush("17,28 ~26,20 42,21", 1.7, "#fff0a8")
        lock(pen, "42,41 ~34,34 23,36", 5.4, WHITE_HAIR)
        lock(pen, "49,38 ~58,29 73,33", 5.6, WHITE_HAIR)
        pen.form("46,54 ~32,50 ~22,60 ~11,56 12,44 ~2,52 ~6,68 14,70 12,73 ~28,75 ~42,66 46,61", WHITE_HAIR, 2.5)
        pen.form(
            "45,54 ~58,49 ~72,58 ~88,52 96,40 ~97,50 92,56 100,54 ~96,63 86,65 92,68 ~74,75 ~52,68 45,61",
            WHITE_HAIR,
            2.5,
        )
        pen.strokes(WHITE_HAIR.shade, 1.3, "39,59 ~26,67 13,63", "53,59 ~70,67 88,58", "55,56 ~63,57 70,61")
        pen.form(oval(45, 52, 6.8, 5.8), Tone("#ee7c66", "#bc4a48"), 2, 1.1)
        pen.flat(oval(42.6, 50, 2, 1.3), WHITE, 0.7)
    return pen.canvas


def okoro() -> Canvas:
    pen = Pen("juggernaut", "#384424")
    red, soot = Tone("#cc4638", "#882428"), "#1c1620"
    with pen.canvas.placed(15, 30, angle=-9):
        pen.rod("0,8 0,76", 4.6, Tone("#c09058", "#80562e"))
        blade = "-12,8 -13,-14 ~-10,-24 0,-27 ~10,-24 13,-14 12,8"
        pen.form(blade, Tone("#aab2c4", GUNMETAL.shade), 5)
        pen.patch("-16,-12 ~-8,-17 ~-2,-10 ~6,-18 16,-12 16,-30 -16,-30", blade, soot, 0.65)
        pen.form("-3,17 -3,2 0,-8 3,2 3,17", GUNMETAL, 2, 1)
    pen.form("10,102 ~14,82 38,77 72,76 ~96,80 102,102", GUNMETAL, 7)
    pen.rod("81,82 79,100", 6, OXBLOOD)
    pen.form("41,62 72,60 73,84 40,84", UMBER, 18)
    pen.form("38,75 ~56,84 74,72 77,80 ~70,90 56,92 ~42,90 36,82", red)
    pen.form("52,88 ~42,90 40,100 50,98 54,92 60,100 68,96 ~63,89 56,87", red, 2, 1.1)
    pen.ball(54, 88, 3.4, red)
    pen.spots("41,82 46,85.5 63,85 68,82 72,79", 1, IVORY.lit)
    with pen.posed(4, 6, -1):
        face = "28,28 70,28 72,56 ~71,70 ~60,79 ~42,81 ~29,74 ~26,60 27,48"
        peak = "20,33 ~30,24 64,28 66,33 ~44,31 ~26,39"
        skin = Tone("#ac7046", UMBER.shade)
        pen.form(face, skin, 4)
        ear(pen, 73, 52, 1, skin, 1.1)
        pen.cast(peak, face, skin, 3)
        pen.patch("66,30 74,30 74,46 68,48", face, "#b8b4b8")
        for smudge in (
            "55,57 ~62,51 74,50 74,57 ~64,57 58,60",
            "60,61 74,59 74,63",
            "24,66 ~34,70 40,84 24,84",
            "52,33 70,31 70,39 ~60,37",
        ):
            pen.patch(smudge, face, soot, 0.42)
        pen.spots("54,55 69,61 31,59 33,62", 0.8, soot, 0.6)
        eyes(pen, "36,47 56,47", (4.8, 5.6), skin, Look("#3c2416", (1.2, -0.4), 4.4, 0.25, 0.6, -3))
        brows(pen, INK, 3, "41,41.5 ~36,39 30,42", "50,40 ~57,35.5 63.5,40.5")
        nose(pen, "43,49 ~41,54 ~36,57 ~39,61 44,60.5 ~52,62 51,56.5", skin)
        pen.brush("38,70 ~49,72 59,65.5", 1.9)
        pen.form("43,62 ~35,61 32,68 ~39,68 44,66 ~51,67 57,64 ~51,60", Tone("#d0ccd0", "#8c8894"), 1.2, 0.9)
        pen.strokes(INK, 1.1, "58.5,63 ~61,64 61,67.5", "42,74.5 ~46,76 51,74")
        cap = "27,29 ~20,14 ~36,7 ~62,6 ~80,16 74,35 ~52,26"
        pen.form(cap, Tone("#66769a", "#3e4868"), 5)
        for x in range(28, 76, 7):
            pen.patch([Point(x, 0), Point(x + 1.6, 0), Point(x + 0.6, 40), Point(x - 1, 40)], cap, WHITE, 0.3)
        pen.form(peak, STEEL, 2)
        pen.form(oval(43, 18.5, 6.4, 4), BRASS, 1.4, 1)
    pen.form("6,100 ~6,80 16,75 26,94 22,100", UMBER, 2)
    fingers(pen, "16,76 ~22,73 27,75", Point(0.8, 5), 4, UMBER, 4)
    return pen.canvas


def sprites() -> Iterator[Canvas]:
    yield from (bluster(), okoro())
