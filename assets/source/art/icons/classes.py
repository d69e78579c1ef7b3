"""The emblem of each class. Each has a plate of its own shape, so that they differ without colour."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box, radial, smoothed, symmetric
from art.drawing.palette import INK, mix
from art.icons.colours import GUARD, GUNNER, LANCE, POWDER, PRESS, SWARM
from art.icons.motifs import DART, SHIELD, cannon, pair, put
from art.icons.pen import Pen
from art.icons.plates import enamel_of, plate


def _gunner(pen: Pen) -> None:
    for angle in (-45, 45):
        with pen.posed(angle=angle, scale=1.1):
            cannon(pen, GUNNER)


def _lance(pen: Pen) -> None:
    pen.keel(LANCE, "0,-25 15,3 4,8 7,13 3.5,14 3.5,21 0,24")


def _powder(pen: Pen) -> None:
    """A keg, since a ball on a round plate would pass for a bullet."""
    pen.keel(POWDER, "0,-20 12,-20 ~21,0 12,20 0,20")
    pen.line(INK, 3, "-14,-11 14,-11", "-14,11 14,11")
    pen.line(POWDER.dark, 1.6, *pair("4,-19 ~7,0 4,19"))


def _guard(pen: Pen) -> None:
    with pen.posed(0, -1, scale=0.95):
        pen.keel(GUARD, SHIELD)
    pen.line(GUARD.light, 3, "0,-13 0,12", "-10,-4 10,-4")


def _swarm(pen: Pen) -> None:
    pen.solid(SWARM, *(put(DART, x, y, scale=1.1) for x, y in ((0, -7), (-11, 12), (11, 12))))


def _press(pen: Pen) -> None:
    pen.rod(PRESS, 6.5, "3,-9 3,-3 ~13,2 12,10 ~10,19 0,19 ~-11,19 -12,7")
    pen.solid(PRESS, "-14,-5 -3,8 -17,10")
    pen.hoop(PRESS, 4, 5, "3,-16")


EMBLEMS = {
    "gunner": (_gunner, GUNNER, box(-28, -28, 56, 56, 2)),
    "lance": (_lance, LANCE, symmetric("0,-31 31,0 0,31")),
    "powder": (_powder, POWDER, smoothed(radial([32] * 12))),
    "guard": (_guard, GUARD, symmetric("0,-30 28,-30 28,-4 ~27,20 0,31")),
    "swarm": (_swarm, SWARM, symmetric("6,-30 31,22 28,28")),
    "press": (_press, PRESS, symmetric("16,-29 31,0 16,29")),
}


def sprites() -> Iterator[Canvas]:
    for name, (draw, colour, shape) in EMBLEMS.items():
        pen = Pen(f"classes/{name}")
        plate(pen, shape, mix(enamel_of(colour), colour.dark, 0.2), face=0.87)
        draw(pen)
        yield pen.canvas
