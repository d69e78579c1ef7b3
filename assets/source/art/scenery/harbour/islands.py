"""Islands, each grown from a rough outline and a seed."""

from collections.abc import Iterator
from typing import NamedTuple

from art.drawing.canvas import Canvas
from art.scenery.harbour.colours import sprite
from art.scenery.harbour.shore import coastline, land, shallows


class Island(NamedTuple):
    name: str
    image: tuple[int, int]
    shape: str
    seed: int
    cliff: float


ISLANDS = (
    Island(
        "island-large",
        (344, 424),
        "-30,-160 50,-140 70,-80 116,-30 104,70 50,96 20,150 -60,130 -116,40 -84,-40 -100,-110",
        5,
        13,
    ),
    Island("island-medium", (222, 196), "-66,-26 -24,-58 20,-34 58,-40 68,8 30,52 -14,28 -50,36", 17, 11),
    Island("islet", (134, 122), "-34,-12 -8,-30 26,-20 32,8 4,28 -22,16", 8, 9),
)


def sprites() -> Iterator[Canvas]:
    for name, image, shape, seed, cliff in ISLANDS:
        canvas = sprite(name, *image)
        shore = coastline(canvas, seed, cliff * 0.75, shape)
        shallows(canvas, shore, seed, cliff * 2.8)
        land(canvas, shore, seed, cliff, hills=cliff * 2)
        yield canvas
