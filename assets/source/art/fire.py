"""Fire, smoke and wreckage."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import ORIGIN, Point, polar, radial
from art.drawing.palette import OXBLOOD, WHITE
from art.drawing.paths import billow, circle, closed
from art.drawing.plating import Plating, Weight

# From the outside of a puff to its heart.
FLASH = ("#fba336", "#ffdd7c", "#fffbe8", WHITE)
FIRE = ("#6b2e1c", "#dd6a22", "#fba336", "#ffdd7c", "#fffbe8")
COOLING = ("#3a2830", "#a8481e", "#ee8429", "#ffc95c")
EMBERS = ("#292632", "#4a3a3e", "#c25a20")
SMOKE = ("#292632", "#433c48", "#6a5a5e")

FRAME_SIZE = 64
FRAME_COLUMNS = 4
PUFFS = 7


class Frame(NamedTuple):
    """A moment of an explosion: a central puff, and a ring of smaller ones `spread` away from it."""

    core: float
    core_colours: Sequence[str]
    spread: float
    puff: float
    puff_colours: Sequence[str]
    sparks: float = 0
    opacity: float = 1


FRAMES_AFTER_FLASH = (
    Frame(16, FLASH, 11, 7, FLASH, sparks=25),
    Frame(19, FIRE, 15, 9.5, FIRE, sparks=28),
    Frame(16, FIRE, 17.5, 10, COOLING, sparks=30),
    Frame(9.5, COOLING, 19.5, 9, COOLING),
    Frame(5, EMBERS, 21, 8, EMBERS),
    Frame(0, SMOKE, 22.5, 6.2, SMOKE, opacity=0.7),
    Frame(0, SMOKE, 24, 4, SMOKE, opacity=0.35),
)


def _puff(canvas: Canvas, centre: Point, radius: float, colours: Sequence[str], seed: int, opacity: float = 1) -> None:
    random = Random(seed)
    for index, colour in enumerate(colours):
        depth = (index / len(colours)) ** 1.4
        towards_light = radius * depth * 0.2
        middle = Point(centre.x - towards_light, centre.y - towards_light)
        canvas.fill(billow(radius * (1 - depth), 9 - index, random, middle), colour, opacity)


def _flash(canvas: Canvas) -> None:
    canvas.fill(circle(26), canvas.radial(0, 0, 26, fade(FLASH[1], (0, 0.9), (0.5, 0.4), (1, 0))))
    canvas.fill(closed(radial([28, 7, 16, 7] * 4)), FLASH[1])
    canvas.fill(closed(radial([21, 5.5, 11, 5.5] * 4)), WHITE)
    canvas.fill(circle(8), WHITE)


def _blast(canvas: Canvas, frame: Frame) -> None:
    # Every frame draws the same random numbers, so each puff keeps its shape and heading as it flies out.
    random = Random(11)
    for index in range(PUFFS):
        angle = (index + random.uniform(-0.25, 0.25)) * 360 / PUFFS
        centre = polar(frame.spread * random.uniform(0.72, 1), angle)
        _puff(canvas, centre, frame.puff * random.uniform(0.7, 1.1), frame.puff_colours, index, frame.opacity)
        if frame.sparks:
            with canvas.placed(angle=angle + 180 / PUFFS):
                tip = -frame.sparks
                canvas.fill(
                    closed([Point(0, tip), Point(1, tip + 3), Point(0, tip + 10), Point(-1, tip + 3)]), FLASH[1]
                )
    if frame.core:
        _puff(canvas, ORIGIN, frame.core, frame.core_colours, 4)


def _explosion() -> Canvas:
    canvas = Canvas("fx/explosion", 256, 128, corner=Point(-FRAME_SIZE / 2, -FRAME_SIZE / 2))
    canvas.label("frame 0")
    _flash(canvas)
    for index, frame in enumerate(FRAMES_AFTER_FLASH, start=1):
        row, column = divmod(index, FRAME_COLUMNS)
        canvas.label(f"frame {index}")
        with canvas.placed(column * FRAME_SIZE, row * FRAME_SIZE):
            _blast(canvas, frame)
    return canvas


def sprites() -> Iterator[Canvas]:
    fireball = Canvas("fx/fireball", 64, 64)
    _puff(fireball, ORIGIN, 25, FIRE, 4)
    smoke = Canvas("fx/smoke", 48, 48)
    _puff(smoke, ORIGIN, 18, SMOKE, 2)
    shard = Plating(Canvas("fx/shard", 12, 12), Weight(outline=1, seam=0.45, shadow=0), mirrored=False)
    shard.plate("-4,-3 2,-4.6 4.4,1 0,1.6 -2,4.4", OXBLOOD, 0.8)
    yield from (fireball, smoke, shard.canvas, _explosion())
