"""Eyes, mouths, hands and trimmings that several portraits share."""

from typing import NamedTuple

from art.drawing.geometry import Point, Shape, between, bounds, moved, outline, polar, radial, scaled, smoothed
from art.drawing.palette import INK, WHITE
from art.portraits.pen import Pen
from art.portraits.shapes import curve, oval, tapered
from art.portraits.tones import BLUSH, BRASS, Tone

UPPER_LID = "-1,0 ~-0.75,-1 ~0.6,-1 1,0"
LOWER_LID = "~0.7,1 ~-0.7,1"


class Look(NamedTuple):
    """`lid` and `squint` are how far the upper and lower lids have closed. `slant` lifts the outer corners."""

    iris: str
    gaze: tuple[float, float] = (0, 0)
    height: float = 4
    lid: float = 0
    squint: float = 0.2
    slant: float = 0
    lash: float = 0
    radius: float = 2.9


def eye(pen: Pen, x: float, y: float, width: float, side: int, skin: Tone, look: Look) -> None:
    """`width` is half the eye's, and `side` is -1 for the one on the viewer's left."""
    upper = scaled(UPPER_LID, width * side, look.height * (1 - look.lid))
    white = upper + scaled(LOWER_LID, width * side, look.height * (1 - look.squint))
    gx, gy = look.gaze
    with pen.canvas.placed(x, y, angle=-look.slant * side):
        pen.flat(scaled(UPPER_LID, width * side * 1.12, look.height + 1.3), skin.shade)
        pen.ring(white, 1)
        pen.flat(white, "#fffaf0")
        pen.patch(oval(gx, gy, look.radius), white, look.iris)
        pen.patch(oval(gx, gy - 0.2, look.radius * 0.62), white, INK)
        pen.patch(oval(gx - look.radius * 0.4, gy - look.radius * 0.28, look.radius * 0.28), white, WHITE)
        pen.brush(moved(upper, 0, -0.4), 2 if look.lash else 1.7, ends=(0.4, 0.9))
        if look.lash:
            flick = [Point(width * 0.7, -look.height * 0.4 * (1 - look.lid)), Point(width, -0.2, True)]
            pen.brush(scaled([*flick, Point(width + look.lash, -1.8)], side, 1), 1.8, ends=(1, 0.1))


def eyes(pen: Pen, centres: str, widths: tuple[float, float], skin: Tone, look: Look) -> None:
    for centre, width, side in zip(outline(centres), widths, (-1, 1)):
        eye(pen, centre.x, centre.y, width, side, skin, look)


def brows(pen: Pen, paint: str, width: float, *shapes: Shape) -> None:
    """Each runs from the nose outwards."""
    for shape in shapes:
        pen.brush(shape, width, paint, (0.9, 0.2))


def nose(pen: Pen, edge: Shape, skin: Tone) -> None:
    """`edge` runs down the bridge, round the tip and back under it."""
    pen.flat(moved(edge, 1.2, 1.8), skin.shade)
    pen.flat(edge, skin.lit)
    pen.brush(edge, 1.4, ends=(0.1, 0.6))


def open_mouth(pen: Pen, shape: Shape, teeth: Shape) -> None:
    """`teeth` is clipped to the mouth."""
    left, top, right, bottom = bounds(curve(shape))
    pen.flat(shape, "#4a1420")
    pen.patch(oval((left + right) / 2 + 1, bottom, (right - left) * 0.34, (bottom - top) * 0.38), shape, "#d8645c")
    pen.patch(teeth, shape, "#fffaf0")
    pen.ring(shape, 1.3)


def ear(pen: Pen, x: float, y: float, side: int, skin: Tone, size: float = 1) -> None:
    shape = "-3,-2 ~0,-8 ~6,-5 ~4,4 ~-1,7 -3,4"
    pen.form(moved(scaled(shape, side * size, size), x, y), skin, 1.5 if side < 0 else 4)
    pen.brush(moved(scaled("3,-2 ~1,-4 ~-0.5,0 1,2.5", side * size, size), x, y), 1)


def blush(pen: Pen, centres: str, face: Shape, radius: float = 4.5, opacity: float = 0.3) -> None:
    for centre in outline(centres):
        pen.patch(oval(centre.x, centre.y, radius, radius * 0.65), face, BLUSH, opacity)


def fingers(pen: Pen, first: str, step: Point, count: int, skin: Tone, width: float = 3.6) -> None:
    for index in reversed(range(count)):
        pen.rod(moved(first, step.x * index, step.y * index), width, skin)


def lens(pen: Pen, x: float, y: float, across: float, down: float, rim: Tone, glass: Tone) -> None:
    pane = oval(x, y, across - 2.6, down - 2.6)
    pen.form(oval(x, y, across, down), rim, 1.4)
    pen.form(pane, glass, 2.6, 0.7)
    pen.patch(moved("-9,5 5,-9 7.5,-8 -8,7.5", x - 1, y - 1), pane, WHITE, 0.85)


def star(x: float, y: float, outer: float, inner: float, points: int) -> Shape:
    return radial([outer, inner] * points, Point(x, y))


def fluff(x: float, y: float, radius: float, lobes: int) -> Shape:
    return smoothed([polar(radius * (0.8 if i % 2 else 1.15), i * 180 / lobes, Point(x, y)) for i in range(lobes * 2)])


def lock(pen: Pen, spine: Shape, width: float, tone: Tone) -> None:
    """Hair or a feather, pointed at its far end."""
    pen.form(tapered(spine, width, 0.6, 0.03), tone, width * 0.3, 1.1)


def braid(pen: Pen, start: Point, end: Point, plaits: int, width: float, tone: Tone) -> None:
    for index in reversed(range(plaits)):
        centre, side = between(start, end, index / (plaits - 1)), index % 2 * 2 - 1
        with pen.canvas.placed(centre.x + side * width * 0.26, centre.y, angle=side * 32):
            pen.form(oval(0, 0, width * 0.66, width), tone, 2, 0.9)


def epaulette(pen: Pen, x: float, y: float, angle: float) -> None:
    with pen.canvas.placed(x, y, angle=angle):
        fingers(pen, "-8,1 -8,9", Point(4, 0), 5, BRASS, 2.6)
        pen.form(oval(0, 0, 11, 3.8), BRASS, 2, 1.2)
