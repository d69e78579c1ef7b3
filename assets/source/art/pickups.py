"""Things to collect. None is round, so that none is taken for a bullet, even without colour."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, radial, symmetric
from art.drawing.palette import BRASS, GOLD, INK, IVORY, NAVY, TEAL, mix
from art.drawing.paths import closed
from art.drawing.plating import Plating, Weight

PICKUP_WEIGHT = Weight(outline=1.6, seam=0.3, shadow=0)


def _medal() -> Canvas:
    medal = Plating(Canvas("pickups/medal", 16, 20), PICKUP_WEIGHT, mirrored=False)
    medal.label("ribbon")
    medal.plate(symmetric("0,-8.4 3.8,-8.4 3.8,-5 0,-1.6"), TEAL, 0.5)
    medal.paint(box(-1.1, -8.3, 2.2, 5.6), IVORY.mid)
    medal.label("star")
    centre = Point(0, 2.8)
    star = radial([6.8, 3.3] * 5, centre)
    medal.plate(star, GOLD, 0)
    for index in range(0, len(star), 2):
        medal.canvas.fill(closed([centre, star[index - 1], star[index]]), GOLD.light, 0.75)
    return medal.canvas


def _power() -> Canvas:
    badge = Plating(Canvas("pickups/power", 26, 26), PICKUP_WEIGHT)
    badge.plate(box(-11, -11, 22, 22, 3), GOLD, 1)
    badge.plate(box(-8.6, -8.6, 17.2, 17.2, 1.8), NAVY, 0)
    chevron = symmetric("0,-7.2 6.4,-2 6.4,1.6 0,-3.2")
    badge.paint(chevron, GOLD.light)
    badge.paint(moved(chevron, 0, 5.8), GOLD.mid)
    return badge.canvas


def _coin() -> Canvas:
    """Eight-sided and slotted, since a bullet is round with a bright core."""
    canvas = Canvas("pickups/coin", 11, 11)
    canvas.fill(closed(box(-5, -5.5, 10, 11, 2.8)), INK)
    canvas.fill(closed(box(-3.9, -4.4, 7.8, 8.8, 2.2)), mix(GOLD.mid, GOLD.dark, 0.15))
    canvas.fill(closed("-3.9,2.2 -3.9,-2.2 -1.7,-4.4 1.7,-4.4 1.9,-3.6 -1.3,-3.6 -3.1,-1.8 -3.1,2.4"), GOLD.light)
    canvas.fill(closed(box(-0.9, -2.5, 1.8, 5)), BRASS.dark)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_medal(), _power(), _coin())
