"""A fishing town that sits on an island's eastern shore, and a boat under way."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Point
from art.drawing.paths import circle, closed, line, lines
from art.scenery import props
from art.scenery.props import FOAM, PALE_STONE, PAVING, SHADOW, SHALLOWS, STONE, Tree

PIERS = ((-40, 44), (-12, 52), (16, 40), (42, 34))
MOORED_BOATS = ((24, -46, 26), (30, -30, 16), (14, -17, 14), (40, -17, 16), (30, 0, 36), (22, 26, 20), (18, 52, 16))


def _basin(canvas: Canvas) -> None:
    canvas.label("sheltered water and moles")
    canvas.fill(closed("-10,-68 40,-72 ~84,-60 86,-6 ~84,60 40,70 -10,66"), SHALLOWS, 0.16)
    moles = lines("-16,-64 38,-68 ~76,-58 80,-14", "-16,64 40,66 ~66,60 74,32")
    canvas.stroke(moles, FOAM, 10, 0.2, round_ends=True)
    with canvas.placed(2, 2.4):
        canvas.stroke(moles, SHADOW, 6, 0.4)
    canvas.stroke(moles, STONE, 6)
    canvas.stroke(moles, PALE_STONE, 2.6)
    canvas.fill(circle(4.4, Point(74, 32)), PALE_STONE)
    props.beacon(canvas, Point(80, -13), 6.4)
    canvas.label("piers and boats")
    for top, length in PIERS:
        props.pier(canvas, 0, top, length, 5)
    for x, y, length in MOORED_BOATS:
        props.boat(canvas, x, y, length, 90)
    props.boat(canvas, 60, 34, 15, 40)


def _town(canvas: Canvas) -> None:
    random = Random(3)
    canvas.label("quay and streets")
    quay = closed("-48,-72 -8,-76 4,-62 4,62 -8,74 -44,70 ~-70,50 -72,4 ~-72,-50")
    props.cast_shadow(canvas, quay, 2.4)
    canvas.fill(quay, PAVING)
    canvas.stroke(line("-8,-75 3,-62 3,62 -8,73"), PALE_STONE, 2)
    canvas.stroke(lines("-22,-72 -22,70", "-68,-22 0,-24", "-68,24 0,22", "-46,-68 ~-50,0 -44,66"), "#9a9686", 2.6)
    canvas.label("warehouses and houses")
    for y in (-56, -37, -11, 9, 35, 55):
        props.house(canvas, -11, y, 11, 16, random.choice((props.OLD_TILE, props.THATCH, props.TIN)))
    for x, street_end in ((-29, 70), (-39, 70), (-54, 56), (-63, 40)):
        for y in range(-63, 66, 10):
            is_on_cross_street = abs(abs(y) - 23) <= 4
            if abs(y) < street_end and not is_on_cross_street:
                roof = random.choice((props.TILE, props.OLD_TILE, props.THATCH))
                with canvas.placed(x + random.uniform(-1, 1), y, angle=random.uniform(-8, 8)):
                    props.house(canvas, 0, 0, random.uniform(6, 8.4), random.uniform(6, 8.4), roof)
    hedge = [Point(-74 + y * y / 230 + random.uniform(-3, 2), y) for y in range(-72, 72, 5)]
    props.woods(canvas, [Tree(centre, random.uniform(2, 3.2)) for centre in hedge])


def _boat_under_way() -> Canvas:
    canvas = props.ground("boat", 72, 24, Point(-58, -12))
    wake = closed("10,0 ~-10,-6 -58,-11 -58,-8 -8,-2 -52,0 -8,2 -58,8 -58,11 ~-10,6")
    canvas.fill(wake, canvas.linear(8, 0, -58, 0, fade(FOAM, (0, 0.6), (1, 0))))
    props.boat(canvas, 0, 0, 20, 90)
    return canvas


def sprites() -> Iterator[Canvas]:
    harbour = props.ground("harbour", 200, 200)
    _basin(harbour)
    _town(harbour)
    yield from (harbour, _boat_under_way())
