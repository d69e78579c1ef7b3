"""What a fight does to a boss: holes in its armour, and at last the white flag."""

import math
from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, Stop, blend, fade
from art.drawing.geometry import ORIGIN, Outline, Point, between, moved, radial, scaled, turned
from art.drawing.palette import BRASS, GUNMETAL, INK, STEEL, WHITE, mix
from art.drawing.paths import circle, closed, line, lines, polygons

SCAR_SIZE = 40
# Each hole's half-width, half-length and slant. None is round, which would pass for a bullet.
SCARS = ((10.5, 8, 20), (5.6, 13, 50), (8, 11, -25), (13, 6, 28))
SOOT = "#0d0a0c"
EMBER = (Stop(0, "#d9772a"), Stop(0.25, "#8c3c1e"), Stop(0.6, "#26120d"), Stop(1, SOOT))

GREAT_FLAG_FRAMES = 6
GREAT_FLAG_SIZE = 96
CLOTH_STRIPS = 24
CLOTH_WIDTH = 60
CLOTH_HEIGHT = 39
CLOTH_SHADE = "#aab7cb"
# The pole leans, so that the cloth can be wider than the half of the frame beside its foot.
POLE_FOOT = Point(0, 93)
POLE_TIP = Point(-23, 9)


def _torn_plate(canvas: Canvas, hole: Outline, random: Random) -> None:
    """Petals of plate curled back from the hole's edge. Those that face the upper left catch the light."""
    lit: list[Outline] = []
    shaded: list[Outline] = []
    for index in range(0, len(hole), 2):
        before, middle, after = hole[index - 1], hole[index], hole[(index + 1) % len(hole)]
        tip = between(ORIGIN, turned([between(before, after)], random.uniform(-10, 10))[0], random.uniform(1.05, 1.35))
        (lit if middle.x + middle.y > -2 else shaded).append([before, middle, after, tip])
    canvas.stroke(polygons(lit + shaded), INK, 1.3)
    canvas.fill(polygons(shaded), GUNMETAL.dark)
    canvas.fill(polygons(lit), mix(GUNMETAL.mid, GUNMETAL.light, 0.2))
    canvas.fill(polygons(petal[1:] for petal in lit + shaded), STEEL.mid, 0.6)
    canvas.stroke(lines(*(petal[:3] for petal in lit)), "#c25a20", 0.7, 0.8)


def _scar_frame(canvas: Canvas, frame: int) -> None:
    random = Random(frame + 11)
    across, down, slant = SCARS[frame]
    reaches = [random.uniform(*span) for span in ((0.55, 0.8), (0.85, 1.15)) * 8]
    hole = turned(scaled(radial(reaches), across, down), slant)
    soot = canvas.radial(0, 0, 19, fade(SOOT, (0, 1), (0.55, 0.85), (0.8, 0.36), (1, 0)))
    canvas.fill(circle(19), soot, 0.8)
    canvas.fill(closed(radial([random.uniform(*span) for span in ((8, 12), (15, 19.5)) * 13])), soot)
    cracks = ([p, turned([between(ORIGIN, p, 1.15)], 7)[0], between(ORIGIN, p, 1.3)] for p in hole[1::4])
    canvas.stroke(lines(*cracks), INK, 0.8)
    canvas.fill(closed(hole), canvas.radial(2, 2, 11, EMBER))
    ribs = ([Point(-across * 0.7, y * down), Point(across * 0.7, y * down + 1)] for y in (-0.25, 0.3))
    canvas.stroke(lines(*(turned(rib, slant) for rib in ribs)), SOOT, 1.3, 0.85)
    _torn_plate(canvas, hole, random)


def _scar() -> Canvas:
    canvas = Canvas("fx/scar", len(SCARS) * SCAR_SIZE, SCAR_SIZE, corner=ORIGIN)
    for frame in range(len(SCARS)):
        with canvas.placed((frame + 0.5) * SCAR_SIZE, SCAR_SIZE / 2):
            _scar_frame(canvas, frame)
    return canvas


def _wave(along: float, down: float, phase: float) -> float:
    return math.tau * (along * 1.35 - down * 0.22 - phase)


def _cloth(along: float, down: float, phase: float) -> Point:
    """A point of the cloth, from shares of its width and height. It is held at the pole and free at the far end."""
    hoist = between(POLE_TIP, POLE_FOOT, (4 + down * CLOTH_HEIGHT) / (POLE_FOOT.y - POLE_TIP.y))
    wave = _wave(along, down, phase)
    return Point(
        hoist.x + along * (CLOTH_WIDTH - down * 7 + 2 * math.cos(wave)),
        hoist.y + 4.8 * along**0.7 * math.sin(wave) + along * along * 2,
    )


def _great_flag_frame(canvas: Canvas, phase: float) -> None:
    shares = [index / CLOTH_STRIPS for index in range(CLOTH_STRIPS + 1)]

    def panel(start: int, end: int) -> Outline:
        top = [_cloth(share, 0, phase) for share in shares[start : end + 1]]
        bottom = [_cloth(share, 1, phase) for share in shares[start : end + 1]]
        return top + [_cloth(shares[end], share, phase) for share in shares[4:-1:4]] + bottom[::-1]

    cloth = closed(panel(0, CLOTH_STRIPS))
    canvas.stroke(cloth, INK, 3.6)
    canvas.fill(cloth, WHITE)
    # Each tone covers the lighter ones too, so no seam shows between strips.
    for threshold in (-0.1, 0.3, 0.6, 0.85):
        folds = [i for i in range(CLOTH_STRIPS) if math.cos(_wave(shares[i], 0.5, phase)) > threshold]
        canvas.fill(polygons(panel(index, index + 1) for index in folds), CLOTH_SHADE, 0.25)
    for down in (0.07, 0.93):
        canvas.stroke(line([_cloth(share, down, phase) for share in shares]), CLOTH_SHADE, 0.7, 0.8)
    pole = [POLE_TIP, POLE_FOOT]
    canvas.stroke(line(pole), INK, 5.8, round_ends=True)
    canvas.stroke(line(pole), BRASS.mid, 3, round_ends=True)
    canvas.stroke(line(moved(pole, -0.7, 0)), BRASS.light, 1, round_ends=True)
    finial = closed(moved(turned("0,-6 3.4,0 0,3.4 -3.4,0", -15), POLE_TIP.x, POLE_TIP.y))
    canvas.stroke(finial, INK, 2.8)
    canvas.fill(finial, canvas.linear(-26, 5, -19, 11, blend(BRASS.light, BRASS.mid)))


def _great_flag() -> Canvas:
    canvas = Canvas("fx/great-flag", GREAT_FLAG_FRAMES * GREAT_FLAG_SIZE, GREAT_FLAG_SIZE, corner=ORIGIN)
    for frame in range(GREAT_FLAG_FRAMES):
        with canvas.placed((frame + 0.5) * GREAT_FLAG_SIZE, 0):
            _great_flag_frame(canvas, frame / GREAT_FLAG_FRAMES)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_scar(), _great_flag())
