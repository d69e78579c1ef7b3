"""Signs drawn over ships. Each has a dark rim, so that it shows on ivory and on cloud."""

import math
from collections.abc import Iterator

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import ORIGIN, Point, moved, radial, symmetric
from art.drawing.palette import BRASS, CYAN, GOLD, INK, WHITE
from art.drawing.paths import circle, closed, line, rectangle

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


def _mark_set() -> Canvas:
    """The brackets of `_mark`, in the same place, crowned with the chevrons of the promotion that they promise."""
    canvas = Canvas("fx/mark-set", 48, 64)
    bracket = line("-21,-11 -21,-17.5 -17.5,-21 -12,-21")
    for angle in range(0, 360, 90):
        with canvas.placed(angle=angle):
            canvas.stroke(bracket, INK, 5.2, 0.85, round_ends=True)
            canvas.stroke(bracket, GOLD.mid, 3, round_ends=True)
            canvas.stroke(bracket, GOLD.light, 1, round_ends=True)
    for top, colour in ((-30.6, GOLD.light), (-25, GOLD.mid)):
        chevron = closed(moved(symmetric("0,0 7.6,4.8 7.6,8.4 0,3.6"), 0, top))
        canvas.back(chevron, INK, 2.4)
        canvas.fill(chevron, colour)
    return canvas


def _blast_dash() -> Canvas:
    canvas = Canvas("fx/blast-dash", 12, 3)
    ends = canvas.linear(-6, 0, 6, 0, fade(WHITE, (0, 0), (0.22, 1), (0.78, 1), (1, 0)))
    canvas.fill(rectangle(-6, -1.2, 12, 2.4, 0.8), ends)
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


def _core() -> Canvas:
    """What of a bullet can hit, to be scaled from a radius of 4."""
    canvas = Canvas("fx/core", 10, 10)
    for radius, colour in ((4, WHITE), (2.7, INK)):
        canvas.fill(circle(radius), colour)
    return canvas


def _threat() -> Canvas:
    canvas = Canvas("fx/threat", 30, 30)
    canvas.stroke(circle(12), INK, 4.6, 0.8)
    canvas.stroke(circle(12), WHITE, 2.2)
    return canvas


def _badges() -> Iterator[Canvas]:
    """They differ in shape and in lightness, and neither is round like a bullet."""
    first = Canvas("fx/badge-1", 18, 18)
    first.back(rectangle(-6.4, -6.4, 12.8, 12.8, 1), INK, 2.4)
    first.fill(rectangle(-6.4, -6.4, 12.8, 12.8, 1), CYAN.light)
    first.stroke(line("-2.4,-2 0.6,-4 0.6,4"), INK, 2.3, round_ends=True)
    yield first

    second = Canvas("fx/badge-2", 24, 24)
    second.back(closed(radial([10.2] * 4)), INK, 2)
    second.fill(closed(radial([10.2] * 4)), WHITE)
    second.fill(closed(radial([8.5] * 4)), INK)
    second.stroke(line("-2.2,-1.9 ~-1.8,-3.7 0,-3.7 ~3.6,-3.2 1.2,0 -2.1,3.1 2.2,3.1"), WHITE, 1.7, round_ends=True)
    yield second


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
    yield from (_mark(), _doomed(), _hitbox(), _flag(), _core(), _threat(), _mark_set(), _blast_dash())
    yield from _badges()
