"""Figures that appear in more than one icon. Each is upright about the origin, to be posed by its caller."""

from art.drawing.geometry import Outline, Point, Shape, moved, radial, scaled, symmetric, turned
from art.drawing.palette import INK, IVORY, Material
from art.icons.pen import Pen

SHIELD = "0,-22 ~9,-16 18,-17 ~20,12 0,23"
PLUS = symmetric("3,-9 3,-3 9,-3 9,3 3,3 3,9")
DART = symmetric("0,-11 9,9 0,4")


def put(shape: Shape, x: float, y: float, angle: float = 0, scale: float = 1) -> Outline:
    return moved(turned(scaled(shape, scale, scale), angle), x, y)


def pair(shape: Shape) -> tuple[Shape, Shape]:
    """A shape and its mirror image."""
    return shape, scaled(shape, -1, 1)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.45) -> Outline:
    return radial([radius, radius * waist] * points, Point(x, y))


def oval(x: float, y: float, across: float, down: float) -> Outline:
    return moved(scaled("0,-1 ~.94,-.94 1,0 ~.94,.94 0,1 ~-.94,.94 -1,0 ~-.94,-.94", across, down), x, y)


def chevron(x: float, y: float, reach: float, depth: float) -> Outline:
    rise = reach * 0.65
    return moved(symmetric([Point(0, 0), Point(reach, rise), Point(reach, rise + depth), Point(0, depth)]), x, y)


def arrowhead(x: float, y: float, angle: float, scale: float = 1) -> Outline:
    return put("0,-8 8,4 -8,4", x, y, angle, scale)


def cannon(pen: Pen, material: Material) -> None:
    pen.keel(material, "0,-22 6,-22 6,-18 4.5,-17 7,10 ~7,16 2,17 ~5,23 0,23")
    pen.line(INK, 1.3, "-4,-17 4,-17", "-6,7 6,7")


def dart(pen: Pen, material: Material) -> None:
    pen.keel(material, "0,-11 9,9 0,4")


def boat(pen: Pen, hull: Material) -> None:
    pen.solid(IVORY, "1,-21 ~14,-10 16,4 1,4", "-2,-16 -2,4 -16,4")
    pen.solid(hull, "-21,7 22,7 ~18,15 13,17 -15,17")


def shell(pen: Pen, material: Material) -> None:
    pen.keel(material, "0,-13 ~6,-8 6,0 6,11 0,11")
    pen.line(INK, 1.4, "-5,5 5,5")


def skull(pen: Pen) -> None:
    pen.keel(IVORY, "0,-16 ~15,-16 15,-2 ~15,6 8,8 8,15 0,15")
    pen.spots(INK, 4.2, "-6.5,-1 6.5,-1")
    pen.flat(INK, "0,3 2.5,8 -2.5,8")
    pen.line(INK, 1.4, *pair("3,11 3,15"))


def anchor(pen: Pen, material: Material) -> None:
    pen.rod(material, 4.5, "0,-12 0,19", "-9,-7 9,-7", "-16,8 ~-13,19 0,19 ~13,19 16,8")
    pen.solid(material, *pair("19,0 22,13 10,9"))
    pen.hoop(material, 3, 4.2, "0,-17")


def spanner(pen: Pen, material: Material) -> None:
    pen.keel(material, "0,-13 4.5,-15 4.5,-25 ~12,-22 12,-14 ~12,-7 4.5,-4 4.5,21 ~4.5,26 0,26")
    pen.spots(INK, 2, "0,20")
