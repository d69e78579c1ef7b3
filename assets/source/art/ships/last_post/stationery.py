"""The seal that it wears as a halo, its stamps, and its reels of ticker tape."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, polar, radial, symmetric, turned
from art.drawing.palette import INK, mix
from art.drawing.paths import circle, closed, dots, ticks
from art.drawing.plating import Plating
from art.ships.last_post.finery import LACQUER, PAPER, PORCELAIN, TARNISH, UNSHADOWED, WAX, letter, part, sprite

LEGEND = "BY ORDER+" * 4
TAPE_STEPS = 36


def _seal() -> Canvas:
    canvas = sprite("seal", 184, 184)
    seal = Plating(canvas, UNSHADOWED, mirrored=False)
    seal.plate(radial([89, 81] * 48), TARNISH, 0)
    canvas.stroke(ticks(79, 87, 48), TARNISH.light, 1)
    for radius, colour in ((80, TARNISH.light), (78, LACQUER.mid), (61, TARNISH.light), (59, WAX.mid)):
        canvas.fill(circle(radius), colour)
        canvas.stroke(circle(radius), INK, 0.6)
    angles = (360 * index / len(LEGEND) for index in range(len(LEGEND)))
    legend = "".join(letter(character, polar(69.5, angle), 10, angle) for character, angle in zip(LEGEND, angles))
    canvas.stroke(legend, TARNISH.light, 1.7)
    canvas.label("rose window")
    canvas.fill(circle(54), LACQUER.dark)
    for angle in range(0, 360, 20):
        petal = closed(turned(symmetric("0,-54 ~7.4,-49 6.6,-41 2,-14 0,-14"), angle))
        canvas.fill(petal, WAX.dark)
        canvas.stroke(petal, TARNISH.mid, 1.3)
    return canvas


def _stamp() -> Canvas:
    stamp = part("stamp", 60, 96)
    stamp.tube(0, -44, 4, 5.4, TARNISH)
    stamp.pod(symmetric("0,-8 ~14,-8 13,1 ~12,6 7,9 ~6,15 16,17 0,17"), PORCELAIN)
    stamp.plate(box(-23, 32, 46, 6, 1.5), WAX, 1)
    stamp.plate(symmetric("0,15 21,15 26,20 26,33 0,33"), TARNISH, 1.2)
    stamp.plate(box(-21, 19, 42, 11), LACQUER, 0)
    word = "".join(letter(character, Point(index * 9 - 13.5, 24.5), 6.4, 0) for index, character in enumerate("OBEY"))
    stamp.canvas.stroke(word, PORCELAIN.mid, 1.3)
    for x, length in ((-15, 2.4), (-9, 5), (13, 3.4)):
        stamp.canvas.stroke(f"M{x},37v{length}", WAX.mid, 2.6, round_ends=True)
    return stamp.canvas


def _reel() -> Canvas:
    canvas = sprite("reel", 56, 56)
    reel = Plating(canvas, UNSHADOWED, mirrored=False)
    reel.disc(0, 0, 25, TARNISH)
    canvas.fill(circle(22), LACQUER.mid)
    windows = dots(radial([14] * 6), 5.5)
    canvas.fill(windows, PAPER.mid)
    canvas.stroke("".join(circle(radius) for radius in (11, 13.5, 16)), LACQUER.mid, 0.6, 0.6)
    canvas.stroke(windows + circle(22), TARNISH.light, 0.9)
    reel.disc(0, 0, 6, TARNISH)
    reel.plate(radial([3.4] * 4), LACQUER, 0)
    return canvas


def _ribbon(tape: Canvas, side: int, length: float, lean: float, phase: float) -> None:
    """A strip that twists as it falls from the origin."""
    spine, widths = [], []
    for step in range(TAPE_STEPS + 1):
        share = step / TAPE_STEPS
        spine.append(Point(side * share * (lean + 9 * math.sin(share * 8 + phase)), share * length))
        widths.append(4.4 * math.cos(share * 6.4 + phase))
    edges = [
        (Point(p.x - w, p.y - side * w * 0.3), Point(p.x + w, p.y + side * w * 0.3)) for p, w in zip(spine, widths)
    ]
    tones: dict[str, str] = defaultdict(str)
    for ((a, b), (d, c)), width in zip(pairwise(edges), widths):
        facing = round(abs(width) / 1.1) / 4
        tones[mix(PAPER.dark, PAPER.light if width > 0 else PAPER.mid, facing)] += closed([a, b, c, d])
    tape.back("".join(tones.values()), INK, 2.4)
    for tone, path in tones.items():
        tape.fill(path, tone)
        tape.stroke(path, tone, 0.6)
    random = Random(round(length))
    holes = [Point(p.x + w * at, p.y) for p, w in zip(spine, widths) for at in (-0.5, 0, 0.5) if abs(w) > 2.6]
    tape.fill(dots([hole for hole in holes if random.random() < 0.45], 0.6), INK)


def _tape(side: int) -> Canvas:
    """It hangs from the origin, which is under the reel."""
    canvas = sprite(f"tape-{'left' if side < 0 else 'right'}", 132, 156)
    for length, lean, phase in ((48, 50, 2.6), (58, -20, 3.4), (72, 16, 0)):
        _ribbon(canvas, side, length, lean, phase)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_seal(), _stamp(), _reel(), _tape(-1), _tape(1))
