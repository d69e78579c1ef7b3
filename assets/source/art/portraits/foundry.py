"""Air Boss Vesna and the Forgemother."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Point
from art.drawing.palette import INK, WHITE
from art.portraits.features import Look, blush, braid, brows, eye, eyes, lock, nose, star
from art.portraits.pen import Pen
from art.portraits.shapes import oval
from art.portraits.tones import AMBER, BRASS, GREY_HAIR, GUNMETAL, LEATHER, LIP, OXBLOOD, PALE, SILVER, STEEL, TAN, Tone


def vesna() -> Canvas:
    pen = Pen("crucible", "#2a4440")
    hair, orange = Tone("#f2d478", "#c0903c"), Tone("#f58a2c", "#b8501c")
    pen.form("2,102 ~6,84 30,79 58,79 ~80,83 86,102", OXBLOOD, 7)
    pen.form("35,64 54,64 55,84 45,91 33,84", PALE, 12)
    pen.form("16,83 30,77 42,100 20,100", orange, 2)
    pen.form("70,83 58,78 49,100 69,100", orange, 4)
    pen.line("21,91 35,89", 2.6, SILVER.lit)
    pen.line("55,90 67,91", 2.6, SILVER.lit)
    with pen.posed(-6, -1, 0, 1.05):
        face = "28,26 68,24 ~72,38 70,47 ~72,58 ~66,71 57,78 ~50,79 ~34,70 28,56"
        crop = "25,46 ~18,18 ~42,10 ~64,8 ~76,20 72,34 ~68,30 66,25 ~54,34 37,34 ~36,42 32,48"
        pen.form(oval(71, 47, 6.5, 11), orange, 3)
        lock(pen, "30,20 ~15,5 ~15,30 7,37", 12, hair)
        pen.ball(25, 17, 3.4, OXBLOOD)
        pen.form(face, PALE, 3.4)
        pen.cast(crop, face, PALE, 2.6)
        blush(pen, "44,58 69,57", face, 5, 0.25)
        eyes(pen, "45,48 63,47.5", (5.8, 4.5), PALE, Look("#4c7c98", (-0.4, -0.2), 4, 0.35, 0.35, 8, 2.4))
        brows(pen, "#7a5020", 2.7, "52,43.5 ~46,39.5 38,40", "58.5,43 ~63,38 69.5,38.5")
        nose(pen, "56,48 ~57,53 60.5,56.5 ~59,59.4 55,59", PALE)
        pen.flat("49,66 ~54,62 57,63.5 ~60,62.5 62,65.5 ~60,71 55.5,70.5 ~51,70", LIP)
        pen.brush("46,67.5 ~52,65.6 61,66.4", 1.6)
        pen.form(crop, hair)
        pen.strokes(hair.shade, 1.5, "40,29 ~54,27 63,19", "44,21 ~53,19 58,14")
        pen.rod("26,42 ~25,14 48,10.5", 4.4, STEEL)
        pen.form(oval(29, 50, 9, 13), STEEL, 2)
        pen.form(oval(25, 50, 9, 12), orange, 3)
        pen.brush("20,50 ~19.5,43 25,41", 1.8, "#ffd08c")
        pen.rod("26,38 25,51", 1.8, GUNMETAL)
        pen.rod("75,77 ~68,94 46,92", 1, SILVER)
        with pen.canvas.placed(58, 66.4, angle=10):
            pen.form("0,-1.6 16,-3 ~24,-2 ~24,9 ~15,11.5 ~9,8 9,2.4 0,1.6", SILVER, 2.4, 1.2)
            pen.flat("10,-2.8 14,-3.2 14,0 10,0.3", INK)
            pen.spots("16.5,4.2", 2.2, SILVER.shade)
        pen.strokes(WHITE, 2, "79,62 84,55", "84,66 92,62", "85,72 93,73")
    return pen.canvas


def forgemother() -> Canvas:
    pen = Pen("forgemother", "#522220")
    glow = "#ffb040"
    pen.flat(oval(84, 92, 80), pen.canvas.radial(84, 92, 80, fade("#ff7a1c", (0, 1), (0.45, 0.55), (1, 0))))
    pen.form("-6,102 -6,78 ~8,67 30,67 66,67 ~90,67 102,80 102,102", OXBLOOD, 6)
    pen.brush("76,69 ~90,71 98,79", 2.4, glow)
    pen.form("28,64 69,64 68,82 ~48,96 29,82", TAN, 30)
    pen.form("23,70 29,70 34,89 62,89 67,70 73,70 71,102 25,102", LEATHER, 2)
    pen.spots("32,92 64,92", 2, BRASS.lit)
    with pen.posed(-3, 0, 1):
        face = "25,28 71,28 ~74,46 ~76,64 ~66,78 ~48,82 ~30,78 ~20,64 ~22,46"
        hair = "18,56 ~13,20 48,18 ~83,20 78,56 ~72,50 69,39 ~56,37 48,30 ~40,37 27,39 ~24,50"
        pen.form(face, TAN, 5)
        pen.patch("72,42 ~74,68 ~60,78 46,80 46,86 80,86 80,42", face, glow)
        pen.cast(hair, face, TAN, 2.4)
        blush(pen, "31,59 64,59", face, 6)
        look = Look("#9a5a1c", (0, -0.3), 3.8, 0.35, 0.45, 2, 1.2)
        eye(pen, 37, 50, 5.4, -1, TAN, look._replace(lid=0.55))
        eye(pen, 59, 50, 5.4, 1, TAN, look)
        brows(pen, "#5c5868", 3.4, "44,45.5 ~37,42.5 29,44.5", "52,44.5 ~59,40 67,43.5")
        nose(pen, "46,51 ~44,56 ~41,60 ~46,63 ~54,63 53.5,58", TAN)
        pen.strokes(INK, 1, "39,61 ~35,64 34.5,69", "57,60 ~62,62 63,67", "30,52 26.5,54", "66,52 69.5,54")
        pen.flat("41,69.5 57,68.5 ~50,76", "#a8503e")
        pen.brush("37,68.5 ~49,72 60.5,66.5", 1.9)
        braid(pen, Point(21, 55), Point(17, 96), 8, 6.8, GREY_HAIR)
        braid(pen, Point(77, 55), Point(79, 96), 8, 6.8, Tone(GREY_HAIR.lit, "#e8944c"))
        pen.form(hair, GREY_HAIR)
        pen.strokes(GREY_HAIR.shade, 1.3, "43,29 ~34,35 24,35", "53,29 ~62,35 71,35", "23,39 ~20,45 20,51")
        visor = "16,35 14,17 24,1 ~48,-3 72,1 82,17 80,35 71,27 ~48,21 25,27"
        pen.form(visor, Tone("#4e566c", "#2a2e40"), 6)
        pen.brush("17.5,26 17,17 25,4", 1.8, GUNMETAL.lit)
        pen.form("30,9 ~48,5 66,9 67,20 ~48,16 29,20", BRASS, 1, 1)
        pen.form("33,11.4 ~48,8 63,11.4 63.5,16.8 ~48,13.6 32.5,16.8", Tone("#ffb040", "#f06420"), 4, 0.7)
        pen.strokes(WHITE, 1.6, "37,15 41,10.5", "42,14 45,10.4")
        pen.spots("24,14 23,22 72,14 73,22", 1.3, BRASS.lit)
        pen.ball(17, 34, 4, BRASS)
        pen.ball(79, 34, 4, BRASS)
    for x, y, size in ((90, 52, 3.4), (88, 18, 2.4), (6, 56, 2.6)):
        pen.flat(star(x, y, size, size * 0.3, 4), AMBER.lit)
    return pen.canvas


def sprites() -> Iterator[Canvas]:
    yield from (vesna(), forgemother())
