"""Warden Ito, the Admiral, and the order that outlasts him."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Point
from art.drawing.palette import INK, WHITE
from art.portraits.features import Look, brows, ear, epaulette, eyes, fingers, lock, nose, star
from art.portraits.pen import Pen
from art.portraits.shapes import oval
from art.portraits.tones import (
    AMBER,
    ASHEN,
    BLACK_HAIR,
    BRASS,
    GUNMETAL,
    IVORY,
    LEATHER,
    OXBLOOD,
    SAND,
    SILVER,
    STEEL,
    WHITE_HAIR,
    Tone,
)


def _keys(pen: Pen) -> None:
    for angle, tone in ((32, SILVER), (-26, SILVER), (3, BRASS)):
        with pen.canvas.placed(79, 68, angle=angle):
            pen.rod("0,9 0,24 4,24", 2, tone)
            pen.rod("1,19.5 3.6,19.5", 1.6, tone)
            pen.ball(0, 7, 3.4, tone)
            pen.spots("0,7", 1.3, INK)
    pen.ring(oval(80, 64, 9), 4.4)
    pen.ring(oval(80, 64, 9), 2.2, BRASS.lit)
    pen.form("100,48 ~90,46 86,54 90,65 100,68", IVORY, 2)
    fingers(pen, "92,52 ~86,51 82,55", Point(2, 4.2), 3, IVORY, 3.2)


def ito() -> Canvas:
    pen = Pen("gatekeeper", "#262e60")
    bowl = oval(43, 44, 37, 41)
    pen.flat(bowl, "#62b0e8", 0.22)
    pen.form("8,102 ~10,86 32,83 56,83 ~76,86 80,102", OXBLOOD, 6)
    pen.form(oval(43, 80, 25, 6), STEEL, 0)
    pen.form("38,66 49,66 50,84 37,84", SAND, 7)
    with pen.posed(-4, -4, -3, 1.08):
        face = "31,26 65,26 ~67,46 ~64,62 ~56,77 ~49,81 ~42,77 ~32,62 ~29,46"
        hair = "29,48 ~22,14 48,13 ~72,13 67,48 ~65,34 60,27 ~50,29 41,23 ~34,30"
        ear(pen, 28, 52, -1, SAND)
        ear(pen, 67, 52, 1, SAND, 0.85)
        pen.form(face, SAND)
        pen.cast(hair, face, SAND, 2)
        pen.strokes(SAND.shade, 1.8, "35,59 ~39,63 40,69", "62,59 ~59,63 58.5,69")
        pen.spots("40,49 59,49", 7, WHITE, 0.35)
        eyes(pen, "40.5,47 58.5,47", (4.6, 4.2), SAND, Look("#3a2a22", (1.4, -0.2), 3.4, 0.45, 0.35, 4, radius=2.3))
        brows(pen, INK, 1.9, "46,38 ~40,32 34,37", "53.5,40 ~59,38 65,38.5")
        nose(pen, "50.5,49 ~51,57 54,61.5 ~52,64 48,63", SAND)
        for x, radius in ((40, 7.4), (59, 7)):
            pen.ring(oval(x, 49, radius), 1.6)
        pen.line("47.4,48 ~49.7,46 52,48", 1.4)
        pen.brush("45,70.5 ~50,68.4 55,70.3", 1.7)
        pen.form(hair, BLACK_HAIR)
        pen.strokes("#8488b0", 1.6, "44,19 ~53,23 62,22", "30,34 ~31,24 37,20")
    pen.ring(bowl, 1.3, "#a8dcf8")
    pen.brush("11,42 ~12,20 28,11", 3.4, "#e8f8ff")
    pen.brush("11,48 ~11.4,52 13,56", 2.6, "#e8f8ff")
    pen.form("17,77 ~43,89 69,77 70,86 ~43,99 16,86", BRASS, 3)
    pen.spots("22,84 32,87 43,88.3 54,87 64,84", 1.3, LEATHER.shade)
    _keys(pen)
    return pen.canvas


def admiral() -> Canvas:
    pen = Pen("admiral", "#2c3440")
    hollow = "#6c6078"
    pen.form("-4,102 ~0,84 28,80 68,80 ~96,84 100,102", OXBLOOD, 7)
    pen.form("23,57 ~48,50 74,56 72,84 26,84", Tone("#40121e", "#40121e"), 0)
    with pen.posed(-3, 0, -3, 1.04):
        face = "30,24 ~46,8 66,22 ~69,36 67,46 68,54 ~63,62 ~60,74 52,82 42,82 ~36,74 ~33,62 28,54 29,46 ~27,34"
        pen.form("27,50 22,40 25,38 ~19,22 ~34,8 ~56,6 ~74,14 75,28 78,32 73,38 76,45 69,52", WHITE_HAIR, 5)
        ear(pen, 69, 51, 1, ASHEN)
        pen.form(face, ASHEN, 2)
        pen.patch("58,10 ~63,28 57,40 58,52 63,55 ~55,60 55,70 50,84 80,84 80,10", face, ASHEN.shade)
        pen.patch("28,55 ~37,58 38,70 30,70", face, ASHEN.shade)
        pen.flat("30,43 43,44 ~43,54 36,55 ~31,53", ASHEN.shade)
        pen.flat("49,44 65,42 ~65,54 57,56 ~50,53", hollow)
        look = Look("#78b4d4", (0.2, -0.2), 3.4, 0.78, 0.15, -6, radius=2.3)
        eyes(pen, "37,47 56.5,47", (4.6, 5.2), Tone(ASHEN.lit, hollow), look)
        pen.strokes(
            INK, 0.9, "33,52 ~37,54.5 41,51.5", "52,52 ~57,55 62,51.5", "41,63 ~38,67 38.5,73", "52,63 ~55,67 55,73"
        )
        pen.strokes(
            ASHEN.shade, 1.1, "35,31 ~45,29 57,31", "37,35 ~45,33.5 55,35", "44.5,38 45,43", "43,76 ~46,75 51,76"
        )
        nose(pen, "45,45 ~43,52 ~41,58 41.5,62 45,64 49.5,61.5", ASHEN)
        pen.brush("39.5,71.5 ~46,68.4 54,71.8", 1.7)
        lock(pen, "43,43 ~36,40 28,42", 3, WHITE_HAIR)
        lock(pen, "49,43 ~58,39 67,41.5", 3.2, WHITE_HAIR)
        pen.form("28,40 ~21,20 ~34,8 ~60,6 ~74,20 68,44 ~66,28 60,19 ~48,25 35,22 ~29,28", WHITE_HAIR, 3, 1)
        pen.strokes(WHITE_HAIR.shade, 1.2, "58,17 ~46,13 33,17", "56,12 ~48,9 40,11", "60,18 ~61,13 60,9")
        lock(pen, "44,19 ~33,22 34,35", 3, WHITE_HAIR)
    epaulette(pen, 7, 88, -14)
    epaulette(pen, 90, 88, 14)
    collar = "22,57 ~28,72 45,79 47,83 49,79 ~68,72 75,56 73,86 ~48,99 24,86"
    pen.form(collar, STEEL, 7)
    pen.rod("22,57 ~28,72 45,79 47,83 49,79 ~68,72 75,56", 1.6, BRASS)
    pen.rod("24,86 ~48,99 73,86", 1.6, BRASS)
    pen.line("47,84 47,92", 1.2)
    for x, y in ((29, 78), (38, 84.5), (57, 84.5), (67, 78)):
        pen.flat(star(x, y, 3.8, 1.6, 5), BRASS.lit)
    return pen.canvas


def standing_order() -> Canvas:
    pen = Pen("standing-order", "#2a2226")
    grille = oval(52, 36, 24)
    pen.ball(52, 36, 31, BRASS, 1.6)
    pen.form(grille, Tone(INK, INK), 0, 1)
    for x in range(31, 76, 6):
        pen.patch([Point(x, 0), Point(x + 3, 0), Point(x + 3, 70), Point(x, 70)], grille, BRASS.shade)
        pen.patch([Point(x, 0), Point(x + 1.4, 0), Point(x + 1.4, 70), Point(x, 70)], grille, BRASS.lit)
    pen.spots("52,8.5 32.5,16.5 71.5,16.5 24.5,36 79.5,36 71.5,55.5", 1.4, LEATHER.shade)
    pen.flat(oval(52, 26, 24), pen.canvas.radial(52, 26, 24, fade("#ff9a30", (0, 0.95), (1, 0))))
    pen.ball(52, 26, 9, STEEL)
    pen.ball(52, 26, 6.6, AMBER, 0.6)
    pen.flat(oval(51, 25, 3.4), "#fffbe0")
    pen.form("68,58 90,58 90,66 68,66", GUNMETAL, 2)
    tape = "79,62 ~78,74 ~92,80 ~88,92 ~76,88 70,100"
    pen.line(tape, 8)
    pen.line(tape, 5.8, IVORY.lit)
    for mark in (
        "79,65 79.3,67.5",
        "80.6,71 80.8,71.3",
        "83.5,75.5 86,78",
        "89,82.5 89.2,83",
        "88,88 85,89.6",
        "80,90.3 79.6,90.4",
    ):
        pen.line(mark, 1.4)
    pen.line("73,60 85,60", 3)
    with pen.canvas.placed(34, 72):
        pen.rod("-17,18 -19,30", 4, LEATHER)
        pen.rod("19,18 21,30", 4, LEATHER)
        pen.form("-17,12 -20,-22 ~-18,-32 0,-33 ~18,-32 20,-22 17,12", LEATHER, 2)
        pen.form("-13,10 -16,-21 ~-14,-28 0,-29 ~14,-28 16,-21 13,10", OXBLOOD, 4, 0.9)
        pen.strokes(OXBLOOD.shade, 1.2, "-13,-18 11,6", "13,-18 -11,6", "-5,-26 13,-8", "5,-26 -13,-8")
        pen.spots("0,-21 -8,-13 8,-13 0,-5", 1.3, BRASS.lit)
        pen.form("-16,7 16,7 22,15 22,20 -22,20 -22,15", OXBLOOD, 3)
        pen.brush("-19,15 19,15", 1.3, "#d0705c")
        for side in (-1, 1):
            pen.rod([Point(18 * side, -4), Point(25 * side, 3), Point(24 * side, 19)], 3.6, LEATHER)
            pen.ball(25 * side, 3, 3.6, BRASS)
    return pen.canvas


def sprites() -> Iterator[Canvas]:
    yield from (ito(), admiral(), standing_order())
