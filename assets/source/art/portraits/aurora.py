"""Captain Sunniva and the Recruiter."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, moved, polar, scaled, symmetric
from art.drawing.palette import INK, WHITE
from art.portraits.features import Look, blush, brows, ear, epaulette, eyes, fingers, lock, nose, open_mouth, star
from art.portraits.pen import Pen
from art.portraits.shapes import oval
from art.portraits.tones import (
    BLACK_HAIR,
    BRASS,
    CYAN,
    GUNMETAL,
    IVORY,
    LEATHER,
    OXBLOOD,
    PALE,
    STEEL,
    WHITE_HAIR,
    Tone,
)


def _fur(x: float, y: float, across: float, down: float, tufts: int) -> Outline:
    """A ruff whose tufts hang away from the crown."""
    half = [polar(0.97, 0)]
    step = 180 / tufts
    for index in range(tufts):
        angle, tip = index * step, (1.03, 1.08, 1.01)[index % 3]
        bulge = polar(tip + 0.06, angle + step * 0.45)._replace(is_control=True)
        half += [bulge, polar(tip, angle + step * 1.05), polar(0.96, angle + step)]
    return moved(scaled(symmetric([*half[:-2], Point(0, 1.06)]), across, down), x, y)


def sunniva() -> Canvas:
    pen = Pen("icebreaker", "#16486a")
    skin, fur = Tone("#dca478", "#a86c58"), Tone("#d8cbb4", "#8c7c78")
    pen.form("0,102 ~4,80 30,76 70,76 ~94,80 99,102", GUNMETAL, 7)
    pen.form("34,80 66,80 65,102 35,102", OXBLOOD)
    pen.rod("44,93.5 56,93.5", 2.4, BRASS)
    epaulette(pen, 88, 87, 24)
    with pen.posed(3, 3, -1):
        face = "26,30 ~46,18 68,30 ~73,48 ~72,66 ~56,78 ~38,78 ~24,68 ~22,48"
        hair = "22,52 ~18,22 44,22 ~74,20 72,54 ~66,38 54,34 46,27 ~40,36 29,37"
        pen.form("16,40 ~26,4 56,3 ~88,12 86,56", GUNMETAL, 5)
        pen.form(_fur(48, 51, 36, 37, 8), fur, 5)
        pen.flat(_fur(48, 52, 28, 29, 7), fur.shade)
        pen.strokes(
            fur.shade, 1.3, "28,22 ~21,26 18,33", "16,47 ~14,53 16,60", "62,19 ~69,21 73,27", "33,80 ~36,84 42,85"
        )
        pen.form(face, skin, 4)
        pen.cast(hair, face, skin, 2.6)
        blush(pen, "29,58 60,58", face, 6.5, 0.42)
        eyes(pen, "34,48 55,48", (5.2, 6), skin, Look("#58a8d0", (2.2, 0.2), 3.8, 0.9, 0.15, 2, 1.6))
        pen.form(hair, BLACK_HAIR, 3, 1)
        pen.brush("50,27 ~62,30 68,42", 2.2, WHITE_HAIR.lit)
        brows(pen, WHITE, 2.8, "40,43.5 ~34,42.4 27.5,43", "48.5,43.5 ~55,42 62.5,42.6")
        nose(pen, "43,50 ~41,55 ~37,59 ~42,62 47.5,60", Tone("#e08c70", skin.shade))
        pen.brush("35,68 ~45,66 55,69.5", 1.9)
        pen.brush("42,72 ~46,73 50,72.4", 1.6, skin.shade)
        for x, y, length in ((28, 27, 9), (32.5, 23.5, 8), (37, 21, 6), (65, 25, 8), (69.5, 29, 9)):
            pen.form([Point(x - 2, y), Point(x + 2, y), Point(x, y + length)], Tone("#eaffff", CYAN.lit), 1, 0.7)
        pen.rod("38,68 ~31,69 ~27,81 17,80", 2.4, STEEL)
        pen.form("7,67 20,67 ~22,84 14,84 ~6,83", LEATHER, 3)
        pen.form(oval(13.5, 67, 6.6, 2.3), BRASS, 0, 1)
        pen.flat(oval(13.5, 67, 4.4, 1.3), "#f06020")
    pen.strokes("#9cc4dc", 3, "14,60 ~4,54 ~12,44 ~2,36 6,26")
    for x, y, size in ((88, 10, 5), (10, 11, 3.6)):
        pen.flat(star(x, y, size, size * 0.3, 6), "#d8f4ff")
    return pen.canvas


def recruiter() -> Canvas:
    pen = Pen("recruiter", "#58284c")
    pen.form("14,102 ~18,85 42,81 68,81 ~92,84 98,102", OXBLOOD, 7)
    epaulette(pen, 87, 87, 18)
    pen.form("43,72 66,72 68,87 54,91 41,87", STEEL)
    pen.rod("42,87 54,91 68,87", 1.6, BRASS)
    with pen.posed(-11, 8, 3, 0.98):
        face = "28,32 68,32 ~71,50 ~70,64 ~56,78 46,82 ~37,78 ~26,64 ~25,50"
        peak = "24,33 70,33 ~66,38 ~40,39 ~26,38"
        ear(pen, 71, 53, 1, PALE)
        pen.form(face, PALE, 3.6)
        pen.patch("66,30 74,30 74,50 67,56 ~68,46", face, BLACK_HAIR.lit)
        pen.cast(peak, face, PALE, 1.5)
        blush(pen, "31,58 62,58", face, 5.5, 0.45)
        eyes(pen, "36,52.5 56,52.5", (5, 5.6), PALE, Look("#58a070", (0, -1), 5.2, 0.28, 0.95, -8, radius=3.4))
        brows(pen, INK, 1.8, "41.5,42.6 ~35,43 29.5,47.5", "50.5,42.6 ~57,43 63.5,47.5")
        open_mouth(pen, "32,63.5 ~46,71 62,62.5 ~56,73.6 46,74 ~38,73.6", "28,58 66,58 66,78 28,78")
        pen.strokes(INK, 1.1, "29,64.5 ~30,62 33,61.5", "61,60.5 ~64,61 65,64")
        nose(pen, "45,52 ~44,57 40.5,60.5 ~43,63 47,61.8", PALE)
        pen.form("27,35 23,11 ~48,5 73,11 69,35 ~48,31", OXBLOOD, 7)
        pen.form("23,11 ~48,5 73,11 72.4,15.5 ~48,10 23.6,15.5", BRASS, 2, 1)
        pen.form(peak, STEEL, 2)
        pen.rod("26,22 ~46,40 70,22", 1.5, IVORY)
        for spine in ("48,13 ~68,2 88,26", "47,12 ~64,-4 90,12", "46,12 ~52,-3 76,0"):
            lock(pen, spine, 8, WHITE_HAIR)
        pen.form(star(45, 20, 8, 4.6, 8), BRASS, 1.4, 0.9)
        pen.spots("45,20", 2.2, OXBLOOD.shade)
    pen.form("4,102 7,90 24,92 24,102", OXBLOOD)
    pen.form("7,91 ~2,80 9,74 22,76 ~28,86 22,93", IVORY)
    pen.rod("22,84 ~26,76 20,70", 4.2, IVORY)
    pen.ball(15, 59, 10, Tone("#ffd84c", "#d0901c"), 1.4)
    pen.ring(oval(15, 59, 7.2), 1, "#a86c14")
    pen.flat(star(15, 59.3, 5.2, 2.2, 5), "#a86c14")
    pen.rod("7,79 ~4,71 10,67", 4.2, IVORY)
    fingers(pen, "7,80 ~12,77 16,79", Point(0.4, 4.4), 3, IVORY, 3.4)
    pen.flat(star(8, 50, 7, 1.3, 4), WHITE)
    return pen.canvas


def sprites() -> Iterator[Canvas]:
    yield from (sunniva(), recruiter())
