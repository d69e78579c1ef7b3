"""The icon of an upgrade that the player has not found yet."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.palette import GUNMETAL, NAVY, STEEL
from art.icons.pen import Pen
from art.icons.plates import ROUNDED_SQUARE, plate


def sprites() -> Iterator[Canvas]:
    pen = Pen("upgrades/unknown")
    plate(pen, ROUNDED_SQUARE, NAVY.mid, STEEL)
    pen.rod(GUNMETAL, 6, "-10,-9 ~-9,-18 0,-18 ~10,-18 10,-9 ~10,-4 5,-1 ~0,2 0,6")
    pen.balls(GUNMETAL, 4.5, "0,17")
    yield pen.canvas
