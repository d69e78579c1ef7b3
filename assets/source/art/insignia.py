"""What a ship wears to show its standing. Each is angular and has a dark rim, so that it shows on any background."""

import math
from collections.abc import Iterator

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import ORIGIN, Outline, Point, moved, radial, symmetric
from art.drawing.palette import AMBER, BRASS, GOLD, INK, IVORY, SILVER, WHITE, Material, mix
from art.drawing.paths import closed, line, rectangle

RANK_WIDTH, RANK_HEIGHT = 20, 18
PENNANT_FRAMES = 4
PENNANT_WIDTH, PENNANT_HEIGHT = 26, 22
PENNANT_STEPS = 12


def _next_out() -> Canvas:
    """An eject sign. The plate narrows downwards, since ranks point up and pickups are square or starred."""
    canvas = Canvas("fx/next-out", 22, 16)
    plate = closed(symmetric("0,-6.8 9.8,-6.8 9.8,-3.6 6.6,6.8 0,6.8"))
    canvas.back(plate, INK, 2.2)
    canvas.fill(plate, IVORY.mid)
    face = closed(symmetric("0,-5.9 8.9,-5.9 8.9,-3.7 5.9,5.9 0,5.9"))
    canvas.fill(face, canvas.linear(0, -6, 0, 6, blend("#ffb347", "#f5821f")))
    canvas.fill(closed("0,-5 5,1 -5,1") + rectangle(-4.6, 2.4, 9.2, 2.2), INK)
    return canvas


def _chevron(top: float, reach: float, drop: float, thickness: float) -> Outline:
    half = [Point(0, 0), Point(reach, drop), Point(reach, drop + thickness), Point(0, thickness)]
    return moved(symmetric(half), 0, top)


def _veteran(canvas: Canvas) -> None:
    chevron = _chevron(-5.6, 8, 5.6, 5.4)
    canvas.stroke(closed(chevron), INK, 3)
    canvas.fill(closed(chevron), SILVER.light)
    canvas.fill(closed(chevron[:4]), mix(SILVER.mid, SILVER.dark, 0.2))


def _ace(canvas: Canvas) -> None:
    # The chevrons outweigh the star, which alone would be a medal.
    chevrons = [_chevron(top, 8.6, 3, 2.5) for top in (-1.6, 2.3)]
    star = closed(radial([4.3, 1.9] * 5, Point(0, -3.8)))
    canvas.stroke("".join(closed(chevron) for chevron in chevrons), INK, 2.4)
    for chevron in chevrons:
        canvas.fill(closed(chevron), mix(GOLD.mid, GOLD.light, 0.4))
        canvas.fill(closed(chevron[:4]), GOLD.mid)
    canvas.stroke(star, INK, 1.8)
    canvas.fill(star, mix(GOLD.mid, GOLD.light, 0.6))


def _rank() -> Canvas:
    canvas = Canvas("fx/rank", 2 * RANK_WIDTH, RANK_HEIGHT, corner=ORIGIN)
    for column, draw in enumerate((_veteran, _ace)):
        with canvas.placed((column + 0.5) * RANK_WIDTH, RANK_HEIGHT / 2):
            draw(canvas)
    return canvas


def _dock() -> Canvas:
    canvas = Canvas("fx/dock", 4, 7)
    canvas.fill(rectangle(-2, -3.5, 4, 7), INK, 0.9)
    canvas.fill(rectangle(-1.1, -2.6, 2.2, 5.2), WHITE)
    return canvas


def _pennant_frame(canvas: Canvas, phase: float) -> None:
    def cloth(along: float, across: float) -> Point:
        """`along` runs from 0 at the staff to 1 at the tails, and `across` from -1 at the top to 1."""
        wave = 1.7 * along**0.7 * math.sin(math.tau * (along * 0.9 - phase))
        return Point(4.4 + 20.2 * along, 8.6 + wave + across * (5.4 - 1.2 * along))

    def run(start: tuple[float, float], end: tuple[float, float]) -> Outline:
        shares = (step / PENNANT_STEPS for step in range(PENNANT_STEPS + 1))
        return [cloth(start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s) for s in shares]

    fork = (0.58, 0)
    lower = run(fork, (1, 1)) + run((1, 1), (0, 1))
    whole = closed(run((0, -1), (1, -1)) + run((1, -1), fork) + lower)
    staff, finial = line("3.6,3 3.6,20"), closed(radial([1.9] * 4, Point(3.6, 2.9)))
    dye = Material("#ffc24f", AMBER.mid, "#5a2410")
    canvas.stroke(whole + finial, INK, 2)
    canvas.stroke(staff, INK, 3.4, round_ends=True)
    canvas.fill(whole, dye.light)
    canvas.fill(closed(run((0, 0), fork) + lower), dye.mid)
    # The dark wedge tells it from the white flag where there is no colour.
    canvas.fill(closed(run((0, -0.8), (0.42, 0)) + run((0.42, 0), (0, 0.8))), dye.dark)
    canvas.stroke(staff, BRASS.light, 1.4, round_ends=True)
    canvas.fill(finial, BRASS.light)


def _leader() -> Canvas:
    canvas = Canvas("fx/leader", PENNANT_FRAMES * PENNANT_WIDTH, PENNANT_HEIGHT, corner=ORIGIN)
    for frame in range(PENNANT_FRAMES):
        with canvas.placed(frame * PENNANT_WIDTH, 0):
            _pennant_frame(canvas, frame / PENNANT_FRAMES)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_next_out(), _rank(), _dock(), _leader())
