"""The Armada's most obedient pilot, some time after."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.palette import INK
from art.portraits.features import Look, blush, brows, eye, lens, lock, nose
from art.portraits.pen import Pen
from art.portraits.tones import BLACK_HAIR, BRASS, CYAN, IVORY, LEATHER, LIP, MINT, SEAFOAM, TAN, TEAL


def _jacket(pen: Pen) -> None:
    pen.form("34,76 ~24,62 ~10,72 -3,58 1,68 -3,74 ~10,85 ~22,76 32,85", IVORY)
    pen.form("6,102 ~9,85 30,80 64,80 ~86,84 91,102", TEAL, 7)
    pen.form("40,62 59,62 60,84 38,84", TAN, 16)
    pen.form("20,84 31,78 44,100 30,100 31,92", MINT, 2)
    pen.form("76,84 65,78 58,100 69,100 68,92", MINT, 4)
    pen.form("34,73 ~48,83 64,76 ~70,82 65,88 ~50,97 33,87 ~28,80", IVORY)
    pen.strokes(IVORY.shade, 1.7, "34,79 ~46,89 62,83", "38,87 ~45,91 52,90")


def _face(pen: Pen) -> None:
    face = "30,30 70,28 ~73,42 71,49 ~73,58 ~65,73 ~56,79 ~45,76 ~32,66 30,54"
    fringe = "32,30 57,27 ~52,36 42,37.5 ~37,44 38,58 ~33,52 31,44"
    pen.form(face, TAN, 3.2)
    pen.cast("20,20 80,20 80,34 ~54,23 30,36", face, TAN)
    pen.cast(fringe, face, TAN, 2)
    blush(pen, "44,59 67,58", face, opacity=0.2)
    look = Look("#3a7a66", (-0.5, -0.3), 4.2, 0.48, 0.32, 5, 2.6, 3.1)
    eye(pen, 46.5, 50.5, 5.8, -1, TAN, look)
    eye(pen, 64.5, 50, 4.5, 1, TAN, look._replace(lid=0.15, lash=2))
    brows(pen, INK, 2.5, "53,44.8 ~47,42.6 40,44", "60,42.5 ~64,35.5 70.5,40.5")
    nose(pen, "57.5,52 ~58.5,56 60.5,58.5 ~59.5,61 55.5,60.5", TAN)
    pen.flat("49,66.5 ~53,64.6 56,65.3 ~59,63.8 62.5,64.4 ~60,70.5 55.5,70.2 ~52,70", LIP)
    pen.brush("47.5,66.3 ~56,68.5 63.5,63.8", 1.5)
    pen.brush("62.5,62.3 ~64.3,63 64.5,65", 1)
    pen.form(fringe, BLACK_HAIR, 2, 0.9)


def heroine() -> Canvas:
    pen = Pen("heroine", "#173a4c")
    _jacket(pen)
    with pen.posed(-6, 0, 2, 1.1):
        pen.form("64,30 76,34 ~79,54 75,66 ~70,71 62,66", TEAL, 4)
        lock(pen, "28,58 ~24,70 14,66", 8, BLACK_HAIR)
        _face(pen)
        pen.rod("28,68 ~27,76 30,82", 2.6, LEATHER)
        pen.form("20,54 ~14,10 48,7 ~77,7 76,37 71,32 ~52,24 36,35 ~31,46 35,61 ~35,72 28,71 ~21,68", SEAFOAM, 3.5)
        pen.brush("23,27 ~26,14 38,11", 2.2, MINT.lit)
        pen.rod("73,32 ~53,23 36,34 ~30,46 34.5,62", 2.6, IVORY)
        pen.ball(25, 53, 6, IVORY)
        pen.ball(25, 53, 2.3, BRASS, 0.8)
        pen.rod("20.5,35 ~26,25 38,21 68,19", 4.4, LEATHER)
        lens(pen, 65, 18.5, 8.2, 8.6, BRASS, CYAN)
        lens(pen, 45, 18.5, 10, 9, BRASS, CYAN)
    return pen.canvas


def sprites() -> Iterator[Canvas]:
    yield heroine()
