"""Civilian shipping. It is duller and plainer than any hull that fights, and has no dark outline."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Outline, Point, Shape, box, flattened, moved, polar, scaled, symmetric, turned
from art.drawing.paths import arc, circle, closed, line, lines, polygons, rectangle
from art.kit.buildings import Building, build
from art.kit.light import glow
from art.scenery.harbour.colours import (
    CLAY,
    DAWN,
    FOAM,
    IRON,
    LAMP,
    OCHRE,
    SLATE,
    STONE,
    TIMBER,
    VERDIGRIS,
    WHITEWASH,
    sprite,
)

HULL = flattened(symmetric("0,-10 ~3.2,-6 3,2 2.4,9 0,9.4"))
CARGO = (CLAY, VERDIGRIS, OCHRE, SLATE, SLATE, STONE)

Mooring = tuple[float, float, float, float]


def _at(shape: Shape, mooring: Mooring) -> Outline:
    x, y, length, heading = mooring
    return moved(turned(scaled(shape, length / 20, length / 20), heading), x, y)


def boats(canvas: Canvas, *moorings: Mooring) -> None:
    """Each is x, y, length and heading."""
    build(canvas, [Building(_at(HULL, each), each[2] / 12, TIMBER, IRON) for each in moorings], DAWN)
    canvas.fill(polygons(_at(box(-1.1, -5, 2.2, 4), each) for each in moorings), IRON, 0.7)
    cabins = [Building(_at(box(-1.5, 1, 3, 4.6), each), each[2] / 11, WHITEWASH, SLATE) for each in moorings]
    build(canvas, cabins, DAWN)


def freighter(canvas: Canvas, mooring: Mooring, random: Random) -> None:
    hull = flattened(symmetric("0,-10 ~2.1,-8 2.1,-5 2.1,8 ~2,10 0,10"))
    build(canvas, [Building(_at(hull, mooring), 7, SLATE, IRON)], DAWN)
    stacks = [box(-1.5 + column, -6.4 + row * 1.9, 0.9, 1.7) for column in range(3) for row in range(6)]
    cargo = [Building(_at(stack, mooring), 2, random.choice(CARGO), IRON) for stack in stacks]
    build(
        canvas, [*cargo, Building(_at(box(-1.7, 5.4, 3.4, 2.4), mooring), 7, WHITEWASH, STONE, lit_windows=0.8)], DAWN
    )


def _wake(canvas: Canvas, length: float) -> None:
    """Behind a boat at the origin that heads right."""
    wake = scaled(
        "0.18,0 ~-0.2,-0.1 -1,-0.19 -1,-0.14 -0.14,-0.03 -0.9,0 -0.14,0.03 -1,0.14 -1,0.19 ~-0.2,0.1", length, length
    )
    canvas.fill(closed(wake), canvas.linear(8, 0, -length, 0, fade(FOAM, (0, 0.5), (1, 0))))


def _under_way() -> Canvas:
    canvas = sprite("boat", 72, 24, Point(-58, -12))
    _wake(canvas, 58)
    boats(canvas, (0, 0, 20, 90))
    return canvas


def _trawler() -> Canvas:
    """Lying to its net, with a lamp over the side to draw the fish."""
    canvas = sprite("trawler", 150, 130)
    net = Point(-22, 6)
    glow(canvas, Point(-8, 0), 64, "#1fa0a8", 0.5)
    glow(canvas, Point(4, 0), 30, LAMP, 0.3)
    canvas.stroke(arc(34, 120, 400, net), WHITEWASH, 0.6, 0.25)
    canvas.stroke(
        lines(*([polar(34, angle, net), polar(14, angle + 24, net)] for angle in range(120, 400, 10))), FOAM, 0.4, 0.13
    )
    canvas.fill(
        polygons(moved(box(-0.7, -0.7, 1.4, 1.4), *polar(34, a, net)[:2]) for a in range(120, 401, 14)), STONE, 0.6
    )
    mooring = (18, 0, 50, 8)
    boats(canvas, mooring)
    canvas.stroke(line("4,-20 19,-7 -2,2") + line("19,-7 21,-24"), WHITEWASH, 0.8, 0.8)
    canvas.fill(polygons([_at(HULL, mooring)]), DAWN.shade, 0.5)
    glow(canvas, Point(13, -2), 13, LAMP, 0.3)
    return canvas


def _buoy() -> Canvas:
    """Dull and angular, since a bright round thing of this size would pass for a bullet."""
    canvas = sprite("buoy", 16, 16)
    canvas.stroke(arc(6.6, 20, 150) + arc(6.6, 195, 335), FOAM, 0.8, 0.3)
    build(canvas, [Building(box(-3.4, -4, 6, 6, 1.4), 2.4, VERDIGRIS, IRON)], DAWN)
    canvas.fill(rectangle(-3.4, -1.8, 6, 1.6) + circle(1, Point(-0.4, -1)), STONE)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_under_way(), _trawler(), _buoy())
