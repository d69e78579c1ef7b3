"""What guards and marks the way into port."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Point, moved
from art.drawing.paths import arc, circle, closed, line, rectangle
from art.scenery import props
from art.scenery.coast import Coast, shallows
from art.scenery.props import FOAM, PALE_STONE, PAVING, RUST, SHADOW, SHALLOWS, STONE, WHITEWASH

LAMP = "#ffe9b8"


def _lighthouse() -> Canvas:
    canvas = props.ground("lighthouse", 110, 110)
    random = Random(14)
    coast = Coast(28, 26, random)
    shallows(canvas, coast, 17)
    canvas.label("rock")
    canvas.stroke(coast.contour(offshore=1), FOAM, 3, 0.4)
    for size, lift, colour in ((1, 0, "#4d5559"), (0.92, 1.2, STONE), (0.76, 0, "#565d60"), (0.72, 1.6, "#8c8c82")):
        canvas.fill(closed(moved(coast.ring(size), -lift, -lift)), colour)
    canvas.fill(coast.contour(0.58, detail=7), "#6c8064")
    for turn, radius in ((0.06, 4), (0.3, 3), (0.44, 5), (0.7, 2.6), (0.86, 4.2)):
        props.rock(canvas, coast.at(turn, offshore=5), radius, random)
    canvas.label("path, cottage and tower")
    canvas.stroke(line("-3,-3 ~-2,12 -9,22"), PALE_STONE, 2)
    props.house(canvas, -12, 9, 11, 7, props.TILE)
    tower = Point(0, -4)
    props.beacon(canvas, tower, 12)
    canvas.label("lamp")
    with canvas.placed(tower.x, tower.y, angle=58):
        canvas.fill(closed("-1.5,-5 -13,-48 13,-48 1.5,-5"), canvas.radial(0, 0, 48, fade(LAMP, (0, 0.7), (1, 0))))
    return canvas


def _breakwater() -> Canvas:
    canvas = props.ground("breakwater", 260, 70)
    random = Random(6)

    def spine(x: float) -> Point:
        return Point(x, -9 + x * x / 800)

    wall = line([spine(x) for x in range(-104, 105, 8)])
    for width, opacity in ((44, 0.1), (34, 0.15)):
        canvas.stroke(wall, SHALLOWS, width, opacity, round_ends=True)
    canvas.stroke(wall, FOAM, 25, 0.22, round_ends=True)
    canvas.label("rubble")
    canvas.stroke(wall, "#454e55", 17, round_ends=True)
    for side in (-7, 7):
        for x in range(-108, 109, 6):
            centre = Point(x + random.uniform(-1.5, 1.5), spine(x).y + side + random.uniform(-1.6, 1.6))
            props.rock(canvas, centre, random.uniform(3, 4.8), random, awash=False)
    canvas.label("walkway and lights")
    with canvas.placed(1.4, 1.8):
        canvas.stroke(wall, SHADOW, 8, 0.45)
    canvas.stroke(wall, PALE_STONE, 8)
    canvas.stroke(wall, PAVING, 5)
    canvas.fill("".join(rectangle(x, spine(x).y - 4, 0.7, 8) for x in range(-90, 91, 12)), SHADOW, 0.3)
    props.beacon(canvas, spine(-104), 7)
    props.beacon(canvas, spine(104), 9)
    return canvas


def _buoy() -> Canvas:
    """Dull and angular, since a bright round thing of this size would pass for a bullet."""
    canvas = props.ground("buoy", 16, 16)
    canvas.stroke(arc(6.6, 20, 150) + arc(6.6, 195, 335), FOAM, 0.8, 0.35)
    body = rectangle(-3.6, -3.6, 7.2, 7.2, 1.6)
    props.cast_shadow(canvas, body, 1.6)
    canvas.fill(body, RUST)
    canvas.fill(rectangle(-3.6, -1.1, 7.2, 2.2), WHITEWASH, 0.8)
    canvas.fill(circle(1.2), "#454e55")
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_lighthouse(), _breakwater(), _buoy())
