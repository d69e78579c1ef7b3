"""Signs drawn over ships. Each has a dark rim, so that it shows on ivory and on cloud."""

import math
from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Point, moved, radial
from art.drawing.palette import BRASS, CYAN, INK, WHITE
from art.drawing.paths import circle, closed, line

FLAG_FRAMES = 4
FLAG_SIZE = 24
FLAG_STRIPS = 12


def _mark() -> Canvas:
    canvas = Canvas("fx/mark", 48, 48)
    bracket = line("-21,-10 -21,-17.5 -17.5,-21 -10,-21")
    for angle in range(0, 360, 90):
        with canvas.placed(angle=angle):
            canvas.stroke(bracket, INK, 4.2, 0.7, round_ends=True)
            canvas.stroke(bracket, WHITE, 2.2, round_ends=True)
    return canvas


def _doomed() -> Canvas:
    canvas = Canvas("fx/doomed", 16, 16)
    # A blast, since a cross would be taken for the key that turns a ship.
    badge = closed(radial([6.6, 3.4] * 7))
    canvas.back(badge, INK, 1.8)
    canvas.fill(badge, WHITE)
    canvas.fill(closed(radial([1.7] * 8)), INK)
    return canvas


def _hitbox() -> Canvas:
    canvas = Canvas("fx/hitbox", 12, 12)
    for radius, colour in ((4.6, INK), (3, CYAN.mid), (2.4, WHITE)):
        canvas.fill(circle(radius), colour)
    return canvas


def _flag_frame(canvas: Canvas, phase: float) -> None:
    shares = [index / FLAG_STRIPS for index in range(FLAG_STRIPS + 1)]
    waves = [math.tau * (share * 1.1 - phase) for share in shares]
    # The cloth is held at the pole, so the wave grows towards the free end.
    top = [Point(5 + 16.6 * share, 4.6 + 2 * share**0.6 * math.sin(wave)) for share, wave in zip(shares, waves)]
    bottom = moved(top, 0, 10)
    cloth = closed(top + bottom[::-1])
    pole = line("4,3.4 4,21.4")
    canvas.stroke(cloth, INK, 2.2)
    canvas.stroke(pole, INK, 3.4, round_ends=True)
    canvas.fill(cloth, WHITE)
    folds = [index for index in range(FLAG_STRIPS) if math.cos(waves[index]) > 0.45]
    canvas.fill("".join(closed([top[i], top[i + 1], bottom[i + 1], bottom[i]]) for i in folds), "#c9d2dc")
    canvas.stroke(pole, BRASS.light, 1.4, round_ends=True)


def _flag() -> Canvas:
    canvas = Canvas("fx/flag", FLAG_FRAMES * FLAG_SIZE, FLAG_SIZE, corner=ORIGIN)
    for frame in range(FLAG_FRAMES):
        with canvas.placed(frame * FLAG_SIZE, 0):
            _flag_frame(canvas, frame / FLAG_FRAMES)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_mark(), _doomed(), _hitbox(), _flag())
