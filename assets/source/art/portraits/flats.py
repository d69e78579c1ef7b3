"""Captain Sable, and the twins Castor and Pollux."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.palette import INK, WHITE
from art.portraits.features import Look, brows, eye, eyes, nose, open_mouth, star
from art.portraits.pen import Pen
from art.portraits.tones import BRASS, BROWN, IVORY, OXBLOOD, SAND, SILVER, Tone


def sable() -> Canvas:
    pen = Pen("mirage", "#5c4c48")
    pen.form("66,26 ~80,18 ~88,32 100,24 100,44 ~88,50 ~80,38 70,46", OXBLOOD)
    pen.form("2,102 ~6,82 30,78 66,78 ~90,82 95,102", OXBLOOD, 7)
    with pen.posed(-9, -1, 0, 1.06):
        face = "24,30 72,30 72,62 24,62"
        upper = "19,46 ~12,12 46,7 ~80,8 76,48 ~66,35 42,31 ~28,34"
        pen.form("20,40 76,40 ~78,62 70,76 26,76 ~18,62", IVORY, 6)
        pen.form(face, BROWN, 4)
        pen.cast(upper, face, BROWN, 3)
        look = Look("#e0a030", (1.6, -1.6), 5.6, 0.15, 1.12, 5, 3.4, 3.3)
        eyes(pen, "34,49 57,49", (6.2, 7.2), BROWN, look)
        brows(pen, INK, 2.3, "40,41 ~34,38 27,41.5", "49,39.5 ~56,33.5 66,40.5")
        pen.strokes(BROWN.shade, 1.3, "29,52.5 ~33,51 38,52.5", "53,52.5 ~58,51 64,52.5", "45,45 43.5,53")
        pen.form(upper, IVORY, 4)
        pen.form("18,35 ~30,16 62,10 ~70,13 73,21 ~42,22 19,44", OXBLOOD, 2, 1.1)
        pen.strokes(IVORY.shade, 1.7, "22,23 ~30,12 46,11", "50,28 ~64,29 73,37")
        pen.form("24,74 ~46,84 72,70 ~80,78 74,86 ~48,100 22,86 ~18,80", IVORY, 4)
        veil = "20,51 ~32,58 43,52.5 ~58,59 76,50 ~75,72 ~56,84 42,92 ~32,80 ~21,70"
        pen.form(veil, Tone("#4c4668", "#2e2a46"), 5)
        pen.strokes(
            "#756e98", 1.7, "42,57 ~38,63 39,68", "26,62 ~30,73 39,80", "47,63 ~57,67 68,60", "45,74 ~55,76 64,69"
        )
        pen.rod("20,51 ~32,58 43,52.5 ~58,59 76,50", 1.3, BRASS)
        for x, y in ((26, 30.5), (36, 23.5), (47, 19), (59, 16)):
            pen.form(star(x, y, 4, 2.6, 2), SILVER, 1.6, 0.7)
        for x, y in ((75, 56), (76, 63)):
            pen.ball(x, y, 2.5, SILVER, 0.9)
    pen.flat(star(8, 60, 4, 0.9, 4), WHITE, 0.85)
    return pen.canvas


def _castor(pen: Pen) -> None:
    blue = Tone("#4670c0", "#2a4088")
    face = "30,34 66,34 ~68,56 ~62,72 50,80 ~36,74 ~29,58"
    pen.form("12,120 ~12,88 40,84 58,84 ~78,88 80,120", blue, 6)
    pen.form("41,70 57,70 57,88 41,88", SAND, 11)
    pen.form("38,79 49,86 60,79 65,88 49,97 32,88", SILVER)
    pen.form("26,70 ~18,20 48,19 ~74,19 70,68", blue, 5)
    pen.form(face, SAND)
    pen.form("48,24 ~66,22 69,48 ~56,42", blue, 2, 1)
    moon = "64,14 ~42,5 ~20,22 ~18,54 ~28,70 40,72 ~33,65 36,59 ~44,58 50,56 ~47,44 47,34 ~47,18"
    pen.form(moon, SILVER, 3)
    pen.spots("28,34 34,24 26,52", 2.1, SILVER.shade)
    look = Look("#4a80d8", (1.3, 0), 4, 0.6, 0.25, 3, 1.5)
    eye(pen, 39.5, 50, 5.4, -1, blue, look)
    eye(pen, 58.5, 50, 4.8, 1, SAND, look)
    nose(pen, "51,53 ~52,58 54,61 ~52,63 49.5,62.5", SAND)
    pen.brush("44,69.5 ~50,67.4 56.5,69.3", 1.8)
    pen.brush("47,72 ~50,73 54,72", 1.6, SAND.shade)


def _pollux(pen: Pen) -> None:
    red = Tone("#c4463a", "#84262a")
    face = "30,34 66,34 ~67,58 ~60,74 46,80 ~34,72 ~28,56"
    pen.form("16,120 ~18,88 38,84 56,84 ~82,88 84,120", red, 6)
    pen.form("39,70 55,70 55,88 39,88", SAND, 11)
    pen.form("36,79 47,86 58,79 64,88 47,97 31,88", BRASS)
    pen.form("47,30 48,6 56,21 68,11 68,27 83,25 75,38 88,46 75,52 82,65 68,64 66,72 50,60", BRASS, 2)
    pen.form("26,64 ~20,20 48,21 ~70,22 68,64", red, 5)
    pen.form(face, SAND)
    pen.form("48,24 ~30,22 27,46 ~40,40", red, 2, 1)
    pen.form("47,26 ~70,24 ~74,50 ~66,64 60,59 ~52,58 46,56 ~49,44", Tone("#fbd678", "#d8933a"), 3)
    look = Look("#c0502c", (-1.3, 0), 4.4, 0.05, 0.45, 6, 1.5)
    eye(pen, 37.5, 50, 4.8, -1, SAND, look)
    eye(pen, 57, 50, 5.4, 1, red, look)
    pen.brush("51,41 ~57,35 65,41", 1.8, red.shade)
    nose(pen, "45,53 ~44,58 42,61 ~44,63 46.5,62.5", SAND)
    open_mouth(pen, "38,66 ~47,68 57,64 ~54,74 46,74 ~41,73", "34,60 60,60 60,68 ~47,72 34,69")


def twins() -> Canvas:
    pen = Pen("gemini", "#3a2c5c")
    with pen.posed(-5, -19, -6, 0.95):
        _castor(pen)
    with pen.posed(5, 17, 3, 0.95):
        _pollux(pen)
    return pen.canvas


def sprites() -> Iterator[Canvas]:
    yield from (sable(), twins())
