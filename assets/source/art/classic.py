"""Classic mode: a plotting table, and pieces bold enough to read in one of its cells."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import ORIGIN, Point, symmetric
from art.drawing.palette import AMBER, CYAN, GUNMETAL, IVORY, OXBLOOD, SEAFOAM, TEAL, WHITE
from art.drawing.paths import circle, line, rectangle
from art.drawing.plating import Plating, Weight

CELL = 24
CELLS = 20
PIECE_WEIGHT = Weight(outline=1.4, seam=0.45, shadow=0.5)


def _rules(every: int) -> str:
    size = CELL * CELLS
    offsets = range(CELL * every, size, CELL * every)
    return "".join(line([Point(at, 0), Point(at, size)]) + line([Point(0, at), Point(size, at)]) for at in offsets)


def _grid() -> Canvas:
    size = CELL * CELLS
    centre = Point(size / 2, size / 2)
    canvas = Canvas("classic/grid", size, size, corner=ORIGIN)
    glass = canvas.radial(centre.x, centre.y, size * 0.72, blend("#12323a", "#0d242e", "#07121b"))
    canvas.fill(rectangle(0, 0, size, size), glass)
    canvas.stroke("".join(circle(CELL * cells, centre) for cells in (3, 6, 9)), TEAL.light, 1, 0.06)
    canvas.stroke(_rules(1), TEAL.light, 1, 0.11)
    canvas.stroke(_rules(5), TEAL.light, 1, 0.14)
    canvas.stroke(rectangle(1, 1, size - 2, size - 2), TEAL.light, 2, 0.5)
    return canvas


def _player() -> Canvas:
    ship = Plating(Canvas("classic/player", CELL, CELL), PIECE_WEIGHT)
    ship.plate("1,-4 10,4.6 10,10 1,6", SEAFOAM, 0.8)
    ship.keel("0,-10.2 4.2,-1 3.8,7 0,9.4", IVORY, 0.7)
    ship.plate(symmetric("0,-4 1.9,0.6 0,3.4"), TEAL, 0)
    return ship.canvas


def _enemy() -> Canvas:
    ship = Plating(Canvas("classic/enemy", CELL, CELL), PIECE_WEIGHT)
    ship.plate("1,-6 7,-9.6 10,-5 9.4,6 6,0.4 1,1.6", OXBLOOD, 1)
    ship.keel("0,-8.6 3.6,-7.6 4.2,1 0,10.2", GUNMETAL, 0.7)
    ship.plate(symmetric("0,-3.6 2.1,-0.6 0,4.4"), AMBER, 0)
    return ship.canvas


def _shot() -> Canvas:
    canvas = Canvas("classic/shot", 8, 20)
    for width, colour, opacity in ((6.6, CYAN.mid, 0.3), (4, CYAN.mid, 1), (1.8, WHITE, 1)):
        canvas.stroke(line("0,-5.8 0,5.8"), colour, width, opacity, round_ends=True)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_grid(), _player(), _enemy(), _shot())
