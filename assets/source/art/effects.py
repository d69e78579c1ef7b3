"""Light, trails and rings. They are white, so that the game can tint them."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Point, radial, symmetric
from art.drawing.palette import WHITE
from art.drawing.paths import arc, circle, closed, line, lines, rectangle, ticks


def _glow() -> Canvas:
    canvas = Canvas("fx/glow", 64, 64)
    falloff = fade(WHITE, (0, 1), (0.2, 0.62), (0.45, 0.24), (0.72, 0.06), (1, 0))
    canvas.fill(circle(32), canvas.radial(0, 0, 32, falloff))
    return canvas


def _ring() -> Canvas:
    canvas = Canvas("fx/ring", 96, 96)
    falloff = fade(WHITE, (0, 0), (0.72, 0), (0.92, 0.2), (0.96, 0.85), (1, 0))
    canvas.fill(circle(47), canvas.radial(0, 0, 47, falloff))
    return canvas


def _star() -> Canvas:
    canvas = Canvas("fx/star", 48, 48)
    canvas.fill(closed(symmetric("0,-23 ~1.5,-1.5 23,0 ~1.5,1.5 0,23")), WHITE)
    return canvas


def _spark() -> Canvas:
    canvas = Canvas("fx/spark", 6, 32)
    canvas.fill(closed(symmetric("0,-15 1.6,-9 0,15")), canvas.linear(0, -15, 0, 15, fade(WHITE, (0, 1), (1, 0.2))))
    return canvas


def _burst() -> Canvas:
    canvas = Canvas("fx/burst", 96, 96)
    random = Random(3)
    rays = radial([random.uniform(28, 47) if index % 2 else 11 for index in range(26)])
    canvas.fill(closed(rays), canvas.radial(0, 0, 47, fade(WHITE, (0, 1), (0.5, 0.8), (1, 0.2))))
    return canvas


def _flame() -> Canvas:
    canvas = Canvas("fx/flame", 12, 36, corner=Point(-6, -2))
    canvas.fill(closed(symmetric("0,0 3.4,0 ~6,9 0,33")), canvas.linear(0, 0, 0, 33, fade(WHITE, (0, 0.85), (1, 0))))
    canvas.fill(closed(symmetric("0,0 2,0 ~2.6,6 0,16")), WHITE)
    return canvas


def _tether() -> Canvas:
    canvas = Canvas("fx/tether", 6, 16)
    profile = fade(WHITE, (0, 0), (0.32, 0.25), (0.44, 1), (0.56, 1), (0.68, 0.25), (1, 0))
    canvas.fill(rectangle(-3, -8, 6, 16), canvas.linear(-3, 0, 3, 0, profile))
    return canvas


def _halo() -> Canvas:
    canvas = Canvas("fx/halo", 88, 88)
    canvas.stroke("".join(arc(41, start + 17, start + 73) for start in range(0, 360, 90)), WHITE, 1.1)
    return canvas


def _turn_ring() -> Canvas:
    canvas = Canvas("fx/turn-ring", 100, 100)
    canvas.stroke(circle(36), WHITE, 0.7, 0.55)
    canvas.stroke(ticks(33, 36, 36), WHITE, 0.7, 0.7)
    canvas.stroke(arc(40, 0, 250), WHITE, 2.8)
    canvas.stroke(arc(40, 250, 360), WHITE, 2.8, 0.25)
    for angle in range(45, 360, 90):
        with canvas.placed(angle=angle):
            canvas.fill(closed("-3.4,-49 3.4,-49 0,-43.4"), WHITE)
    return canvas


def _beam() -> Canvas:
    canvas = Canvas("fx/beam", 72, 160, corner=Point(-36, -160))
    body = canvas.linear(0, 0, 0, -160, fade(WHITE, (0, 0.6), (0.5, 0.26), (0.82, 0.24), (1, 0)))
    for spread in (34, 22, 10):
        canvas.fill(closed([Point(-1, 0), Point(1, 0), Point(spread, -160), Point(-spread, -160)]), body, 0.55)
    edges = canvas.linear(0, 0, 0, -160, fade(WHITE, (0, 0.9), (0.8, 0.7), (1, 0)))
    canvas.stroke(lines("-1,0 -34,-160", "1,0 34,-160"), edges, 0.8)
    for y in (-38, -62, -86, -110):
        canvas.stroke(line([Point(y * 0.2, y), Point(0, y * 1.14, True), Point(-y * 0.2, y)]), WHITE, 1.3, 0.75)
    return canvas


def _trail() -> Canvas:
    canvas = Canvas("fx/trail", 8, 96, corner=Point(-4, 0))
    canvas.fill(closed("-0.8,0 0.8,0 3,96 -3,96"), canvas.linear(0, 0, 0, 96, fade(WHITE, (0, 0.8), (1, 0))))
    return canvas


def _ray() -> Canvas:
    canvas = Canvas("fx/ray", 32, 128, corner=Point(-16, -128))
    light = canvas.linear(0, 0, 0, -128, fade(WHITE, (0, 1), (0.4, 0.5), (1, 0)))
    for spread in (15, 9, 4):
        canvas.fill(closed([Point(-0.5, 0), Point(0.5, 0), Point(spread, -128), Point(-spread, -128)]), light, 0.45)
    return canvas


def _muzzle() -> Canvas:
    canvas = Canvas("fx/muzzle", 32, 40)
    canvas.fill(circle(15), canvas.radial(0, 0, 15, fade(WHITE, (0, 0.7), (0.4, 0.25), (1, 0))))
    canvas.fill(closed(symmetric("0,-19 2.4,-5 10,-10 4.4,-1 12,2 3,2.6 0,5")), WHITE)
    return canvas


def _wake() -> Canvas:
    canvas = Canvas("fx/wake", 30, 60, corner=Point(-15, -60))
    foam = canvas.linear(0, 0, 0, -59, fade(WHITE, (0, 0.9), (0.45, 0.5), (1, 0)))
    canvas.fill(closed(symmetric("0,-1 3,-2 ~10,-22 14,-59 0,-59")), foam, 0.2)
    canvas.fill(closed(symmetric("0,-1 3,-2 ~10,-22 14,-59 11,-54 ~7,-22 0,-6")), foam, 0.85)
    canvas.fill(closed(symmetric("0,-3 2.6,-8 ~3.4,-22 0,-50")), foam, 0.6)
    random = Random(5)
    bubbles = ""
    for y in range(-52, -8, 2):
        bubbles += circle(random.uniform(0.5, 1.2), Point(random.uniform(-1, 1) * (2 - y * 0.14), y))
    canvas.fill(bubbles, foam)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_glow(), _ring(), _star(), _spark(), _burst(), _flame())
    yield from (_tether(), _halo(), _turn_ring(), _beam(), _trail(), _ray(), _muzzle(), _wake())
