"""The fin that an ally unfolds. The game hangs one on each side of whatever hull it is."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.drawing.palette import CYAN, SILVER
from art.drawing.plating import Plating
from art.ships.fittings import pennant
from art.ships.hull import SHIP_WEIGHT


def sprites() -> Iterator[Canvas]:
    # The second player's is pale, to be tinted.
    for name, cloth in (("fx/fin", CYAN), ("fx/fin-2", SILVER)):
        fin = Plating(Canvas(name, 16, 27, corner=Point(-8, -3), scale=0.76), SHIP_WEIGHT, mirrored=False)
        pennant(fin, Point(0, 0), Point(3, 28), 13, cloth)
        yield fin.canvas
