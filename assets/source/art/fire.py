"""Fire, smoke and wreckage."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import ORIGIN, Point, moved, polar, radial
from art.drawing.palette import OXBLOOD, WHITE
from art.drawing.paths import billow, circle, closed
from art.drawing.plating import Plating, Weight

# From the outside of a blaze to its heart.
FLASH = ("#fba336", "#ffdd7c", "#fffbe8", WHITE)
FIRE = ("#6b2e1c", "#dd6a22", "#fba336", "#ffdd7c", "#fffbe8")
COOLING = ("#3a2830", "#8c3c1e", "#dd6a22", "#fba336", "#ffdd7c")
EMBERS = ("#292632", "#433c48", "#6b3a2c", "#c25a20")
SMOKE = ("#292632", "#433c48", "#6a5a5e")

FRAME_SIZE = 64
FRAME_COLUMNS = 4
PUFFS = 9


class Puff(NamedTuple):
    centre: Point
    radius: float


class Frame(NamedTuple):
    """A moment of an explosion: a central puff, and a ring of smaller ones `spread` away from it."""

    colours: Sequence[str]
    core: float
    spread: float
    puff: float
    sparks: float = 0
    opacity: float = 1


FRAMES_AFTER_FLASH = (
    Frame(FLASH, core=15, spread=11, puff=7, sparks=25),
    Frame(FIRE, core=20, spread=15, puff=10, sparks=28),
    Frame(FIRE, core=16, spread=17, puff=11.5, sparks=30),
    Frame(COOLING, core=11, spread=18, puff=11.5),
    Frame(EMBERS, core=8, spread=19, puff=11, opacity=0.85),
    Frame(SMOKE, core=0, spread=20, puff=10, opacity=0.5),
    Frame(SMOKE, core=0, spread=21.5, puff=8.5, opacity=0.2),
)


def _blaze(canvas: Canvas, puffs: Sequence[Puff], colours: Sequence[str], opacity: float = 1) -> None:
    """Each colour is one path across all the puffs, so they merge: apart, they would look like a ring of bullets."""
    for index, colour in enumerate(colours):
        depth = (index / len(colours)) ** 1.4
        random = Random(index)
        path = ""
        for centre, radius in puffs:
            towards_light = radius * depth * 0.25
            middle = Point(centre.x * (1 - depth * 0.3) - towards_light, centre.y * (1 - depth * 0.3) - towards_light)
            path += billow(radius * (1 - depth), 9 - index, random, middle)
        canvas.fill(path, colour, opacity)


def _flash(canvas: Canvas) -> None:
    canvas.fill(circle(26), canvas.radial(0, 0, 26, fade(FLASH[1], (0, 0.9), (0.5, 0.4), (1, 0))))
    canvas.fill(closed(radial([28, 7, 16, 7] * 4)), FLASH[1])
    canvas.fill(closed(radial([21, 5.5, 11, 5.5] * 4)), WHITE)
    canvas.fill(circle(8), WHITE)


def _blast(canvas: Canvas, frame: Frame) -> None:
    # Every frame draws the same random numbers, so each puff keeps its shape and heading as it flies out.
    random = Random(11)
    puffs = []
    for index in range(PUFFS):
        angle = (index + random.uniform(-0.3, 0.3)) * 360 / PUFFS
        puffs.append(Puff(polar(frame.spread * random.uniform(0.7, 1), angle), frame.puff * random.uniform(0.6, 1.05)))
        if frame.sparks:
            with canvas.placed(angle=angle + 180 / PUFFS):
                canvas.fill(closed(moved("0,0 1,3 0,12 -1,3", 0, -frame.sparks)), FLASH[1])
    if frame.core:
        puffs.append(Puff(ORIGIN, frame.core))
    _blaze(canvas, puffs, frame.colours, frame.opacity)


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
    _blaze(fireball, [Puff(ORIGIN, 25)], FIRE)
    smoke = Canvas("fx/smoke", 48, 48)
    for index in range(7):
        centre = polar(9 if index else 0, index * 60 + 11 * (index % 2))
        haze = fade(SMOKE[index % 2], (0, 0.75), (0.55, 0.5), (1, 0))
        smoke.fill(circle(14, centre), smoke.radial(centre.x, centre.y, 14, haze))
    shard = Plating(Canvas("fx/shard", 12, 12), Weight(outline=1, seam=0.45, shadow=0), mirrored=False)
    shard.plate("-4,-3 2,-4.6 4.4,1 0,1.6 -2,4.4", OXBLOOD, 0.8)
    yield from (fireball, smoke, shard.canvas, _explosion())
