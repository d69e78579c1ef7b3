"""Ordinary pilots who have just come over."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.drawing.palette import INK, WHITE
from art.portraits.features import Look, blush, brows, ear, eyes, fingers, lock, nose, open_mouth
from art.portraits.pen import Pen
from art.portraits.shapes import oval
from art.portraits.tones import (
    BLACK_HAIR,
    BRASS,
    BROWN,
    CYAN,
    GINGER,
    GREY_HAIR,
    IVORY,
    LIP,
    MINT,
    PALE,
    SAND,
    SEAFOAM,
    STEEL,
    TEAL,
    Tone,
)


def youth() -> Canvas:
    pen = Pen("crew-1", "#24486e")
    pen.form("12,102 ~14,87 36,83 58,83 ~78,86 82,102", SEAFOAM, 6)
    pen.form("41,66 54,66 55,86 47,94 39,86", PALE, 9)
    pen.form("38,80 47,93 35,96 29,85", IVORY, 2)
    pen.form("56,80 47,93 60,95 68,79", IVORY, 2)
    with pen.posed(9, 0, -1):
        face = "26,32 70,32 ~72,52 ~68,69 ~52,79 ~39,78 ~26,66 25,50"
        hair = (
            "25,50 ~18,42 20,32 13,30 ~19,27 21,22 15,15 ~24,17 29,14 ~30,6 38,3 ~37,9 42,10 ~52,2 63,6 57,10 "
            "~70,9 80,19 73,20 ~79,28 80,37 76,35 ~76,44 70,51 ~69,40 64,33 ~60,37 54,37 57,30 ~48,37 39,36 "
            "43,29 ~36,34 30,35 ~26,42"
        )
        ear(pen, 22, 54, -1, PALE, 1.25)
        ear(pen, 73, 54, 1, PALE, 1.35)
        pen.form(face, PALE)
        pen.cast(hair, face, PALE, 2.5)
        blush(pen, "32,59 61,59", face, 5.5)
        eyes(pen, "36,50 57,50", (5, 5.5), PALE, Look("#4c9a52", (-0.6, -0.6), 5.4, squint=0.45, radius=3.6))
        brows(pen, GINGER.shade, 2.2, "41,40.5 ~35,38 30,42.5", "52,40.5 ~58,38 64,42.5")
        nose(pen, "45,53 ~41,57 ~43,60 47.5,59", PALE)
        pen.spots("30,57.5 34,59 31,61.5 37.5,57.5 55,57.5 58.5,60 62,57.5 63.5,61.5 51,56.5", 0.85, "#b85c2c")
        open_mouth(pen, "35,64 ~46,66.5 58,63 ~55,74 46,74 ~38,73", "30,60 62,60 62,66 ~46,70.5 30,67")
        pen.line("45.5,65.6 45.5,68.4", 1.3)
        pen.form(hair, GINGER, 3.5)
        pen.strokes("#ffc070", 2, "26,25 ~30,19 38,17", "42,18 ~48,12 55,13")
        pen.strokes(GINGER.shade, 1.6, "43,29 ~48,24 50,19", "57,30 ~60,25 59,19")
    return pen.canvas


def veteran() -> Canvas:
    pen = Pen("crew-2", "#4a3c5c")
    pen.form("-2,102 ~0,78 28,74 56,76 ~80,80 84,102", TEAL, 7)
    pen.form("28,70 56,72 ~61,80 57,87 ~42,93 25,84 ~23,76", MINT, 4)
    pen.strokes(MINT.shade, 1.3, "30,77 29,85", "36,80 35,88", "42,81 42,89")
    with pen.posed(6, -5, 0):
        face = "27,28 68,26 ~72,40 70,50 ~73,62 ~68,75 ~56,80 ~40,78 ~28,68 27,52"
        hair = "25,54 ~16,36 ~25,14 ~52,9 ~73,18 73,40 ~68,30 57,24 ~49,35 35,37 ~33,46 30,53"
        pen.rod("12,9 39,17", 2, BRASS)
        pen.ball(26, 16, 10.5, GREY_HAIR, 1.5)
        pen.strokes(GREY_HAIR.shade, 1.3, "19,20 ~18,11 27,9", "23,20 ~23,14 30,13")
        pen.form(face, BROWN)
        pen.cast(hair, face, BROWN, 2.5)
        pen.flat("38,50 ~44,61 51,50", BROWN.shade)
        pen.flat("58,50 ~64,60 69,50", BROWN.shade)
        eyes(pen, "44.5,48.5 63.5,48.5", (5.8, 4.6), BROWN, Look("#4a2c20", (-0.4, 0.3), 4, 0.85, 0.15, -6))
        brows(pen, GREY_HAIR.lit, 2.3, "51,40 ~45,40 38,43.5", "59,39.5 ~65,39.5 69.5,43")
        nose(pen, "56,49 ~57,55 ~62,59 ~58,62.5 52.5,61", BROWN)
        pen.strokes(INK, 0.9, "40,55 ~44,57.5 49,55", "61,55 ~64,56.5 67,54.5", "48,61 ~44,65 44,70")
        pen.brush("47,69.5 ~54,67 62,68.5", 1.7)
        pen.brush("51,72 ~55,73.5 59,71.5", 1.7, BROWN.shade)
        pen.form(hair, GREY_HAIR)
        pen.strokes(GREY_HAIR.shade, 1.4, "52,20 ~42,29 27,31", "48,16 ~35,18 27,25", "60,19 ~67,22 70,29")
        lock(pen, "68,24 ~77,30 ~72,38 78,43", 3, GREY_HAIR)
        ear(pen, 28, 55, -1, BROWN)
        pen.ball(27, 62, 1.7, BRASS, 0.7)
    pen.strokes("#b9aecb", 2.6, "76,65 ~71,58 ~81,52 76,43", "83,64 ~88,58 ~81,53 86,47")
    mug = "63,70 87,70 86,92 ~75,98 64,92"
    pen.rod("86,75 ~96,75 ~95,88 85,88", 2.6, IVORY)
    pen.form(mug, IVORY, 5)
    pen.patch("60,75 ~75,80 90,75 90,79 ~75,84 60,79", mug, SEAFOAM.lit)
    pen.form(oval(75, 70, 12, 3.2), IVORY, 0, 1)
    pen.flat(oval(75, 70.3, 10, 2.1), "#48281a")
    pen.form("48,100 ~49,85 60,82 64,100", BROWN, 1)
    fingers(pen, "58,84 ~65,83 71,85", Point(-0.3, 4.6), 3, BROWN)
    return pen.canvas


def big_man() -> Canvas:
    pen = Pen("crew-3", "#5a4a20")
    skin, hair = Tone("#f0b48a", "#cc7f5e"), Tone("#7c4226", "#4c2419")
    pen.form("-6,102 -6,80 ~6,66 30,66 68,66 ~92,68 102,82 102,102", IVORY, 7)
    pen.rod("13,72 ~17,84 17,100", 6, SEAFOAM)
    pen.rod("84,73 ~81,86 82,100", 6, SEAFOAM)
    with pen.posed(-8, 1, -1):
        face = "26,22 70,22 ~77,40 76,60 48,74 20,60 ~19,40"
        cap = "25,24 ~24,4 48,4 ~72,4 71,24"
        ear(pen, 18, 45, -1, skin)
        ear(pen, 78, 45, 1, skin)
        pen.form(face, skin, 4)
        pen.cast("20,20 76,20 76,28 ~48,20 20,28", face, skin)
        blush(pen, "30,48 65,48", face, 7, 0.42)
        pen.form(
            "20,42 ~23,55 33,55 62,55 ~73,55 76,42 ~84,56 80,66 83,69 ~79,79 71,83 71,87 ~63,92 56,91 48,97 "
            "41,91 ~33,92 25,86 26,82 ~17,78 13,68 17,66 ~12,55",
            hair,
            5,
        )
        pen.strokes("#a8643a", 1.7, "21,60 ~20,68 25,75", "29,74 ~31,81 36,85", "43,84 ~44,88 47,91")
        open_mouth(pen, "32,59 63,59 ~61,79 47,79 ~34,78", "30,55 66,55 66,64 ~47,70 30,64")
        pen.form("47,52 ~36,49 ~30,57 24,56 ~28,65 ~41,63 47,58 ~54,63 ~67,65 71,56 ~65,57 ~58,49", hair, 2, 1.1)
        pen.form("43,43 ~37,52 ~47,57 ~57,52 51,43 ~47,41", Tone("#f0987a", "#cc6a56"), 2, 1)
        pen.flat(oval(47, 42, 5.4, 3), skin.lit)
        pen.flat(oval(44.5, 48, 2, 1.3), WHITE, 0.6)
        pen.strokes(INK, 2.7, "29,42.5 ~35,35 41,42", "53,42 ~59,35 66,42.5")
        pen.strokes(INK, 1, "28,41 24,39.5", "67,41 71,39.5")
        brows(pen, hair.shade, 4, "42,33 ~34,28 26,35", "52,33 ~60,28 69,35")
        pen.form(cap, SEAFOAM, 5)
        pen.form("23,19 ~48,10 73,19 74,27 ~48,19 22,27", MINT, 2)
        for x, y in ((29, 18), (36, 16.5), (44, 15.6), (52, 15.6), (60, 16.5), (67, 18)):
            pen.line([Point(x, y + 1), Point(x, y + 6)], 1.1, MINT.shade)
    return pen.canvas


def signaller() -> Canvas:
    pen = Pen("crew-4", "#2c5a48")
    pen.form("12,102 ~16,86 40,81 66,79 ~90,82 96,102", MINT, 7)
    pen.form("45,62 62,58 65,84 44,86", SAND, 13)
    pen.form("41,79 51,85 66,74 70,85 51,96 39,89", SEAFOAM)
    pen.line("51,85 51,100", 1.2)
    pen.rod("78,83 ~75,91 75,100", 4.5, TEAL)
    pen.rod("28,86 ~27,93 28,100", 4, TEAL)
    with pen.posed(-3, 0, 0, 1.04):
        face = "26,28 68,28 69,54 ~65,66 ~50,75 40,78 ~33,73 ~24,58 26,49 ~24,40"
        hair = "20,46 ~14,11 47,9 ~79,8 80,46 ~80,62 83,72 60,74 ~63,56 59,40 57,32 55,38 ~38,38 24,33 24,48"
        pen.form("20,40 ~19,58 17,69 36,71 40,40", BLACK_HAIR, 9)
        pen.form(face, SAND)
        pen.cast(hair, face, SAND, 2.4)
        eyes(pen, "31.5,50 50,50", (4.4, 6), SAND, Look("#5a3820", (1.7, -0.4), 3.8, 0.3, 0.4, 11, 2.8, 2.7))
        brows(pen, INK, 2.2, "36,45 ~31,42 26,41.5", "43,45 ~50,41 57,42")
        nose(pen, "38.5,51 ~37,57 34.5,60 ~36,62 39.5,61.6", SAND)
        pen.flat("35,67 ~38,64.7 40,66 ~42,64.6 47.5,66 ~44,71 40,70.7 ~36.5,70.5", LIP)
        pen.brush("34.5,67 ~42,68.6 49,65.3", 1.3)
        pen.spots("54,58", 0.8, INK)
        pen.form(hair, BLACK_HAIR, 4)
        pen.strokes("#6c6c98", 2.3, "24,26 ~26,18 33,15", "32,27 ~33,20 39,16", "41,27 ~41,21 45,17")
        pen.rod("69,44 ~72,12 50,8", 4, IVORY)
        pen.rod("74,46 84,17", 1, STEEL)
        pen.ball(84, 16, 2, CYAN)
        pen.rod("68,57 ~66,71 55,71", 1.7, IVORY)
        pen.form(oval(53.5, 71, 3.8, 2.8), TEAL, 1.2, 1)
        pen.form(oval(69, 50, 8.5, 11), IVORY, 2)
        pen.form(oval(70.5, 50, 4.6, 6.6), SEAFOAM, 2, 0.9)
    return pen.canvas


def sprites() -> Iterator[Canvas]:
    yield from (youth(), veteran(), big_man(), signaller())
