"""The wings: three ranks of type-bars to a side, which strike by sliding, so that none has to be drawn turned."""

from collections.abc import Iterator
from typing import NamedTuple

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, Shape, box, moved, polar, turned
from art.drawing.palette import Material
from art.drawing.plating import Plating
from art.ships.last_post.finery import FINE, LACQUER, PORCELAIN, TARNISH, WAX, letter, sprite

PIVOT = Point(14, 33)
ROOT = 60
BARS, PITCH = 8, 6.2


class Rank(NamedTuple):
    """`centre` is where the right one is mounted, and `reach` its share of the wing's length."""

    name: str
    centre: Point
    width: int
    height: int
    first_angle: float
    reach: float
    bar: Material
    slug: Material
    type_colour: str


RANKS = (
    Rank("long", Point(138, -14), 168, 148, 51, 1, PORCELAIN, PORCELAIN, LACQUER.dark),
    Rank("middle", Point(124, -14), 144, 124, 47.9, 0.87, LACQUER, TARNISH, LACQUER.dark),
    Rank("short", Point(112, -4), 116, 112, 51, 0.72, PORCELAIN, LACQUER, TARNISH.light),
)


def _length(angle: float) -> float:
    """Longest near the top, so that the fan has a wing's tip."""
    return 226 - abs(angle - 63.4) * (3.5 if angle < 63.4 else 1.5)


def _fanned(shape: Shape, angle: float) -> Outline:
    return moved(turned(shape, angle), PIVOT.x, PIVOT.y)


def _rank(rank: Rank, side: int) -> Canvas:
    corner = Point(side * rank.centre.x - rank.width / 2, rank.centre.y - rank.height / 2)
    canvas = sprite(f"{rank.name}-bars-{'left' if side < 0 else 'right'}", rank.width, rank.height, corner)
    bars = Plating(canvas, FINE, mirrored=False, flip_x=side < 0)
    for index in range(BARS):
        angle = rank.first_angle + index * PITCH
        tip, size = _length(angle) * rank.reach, rank.reach
        neck, wide = tip - 21 * size, 5.4 * size
        shank = f"-1.6,{-ROOT} {-wide},{14 - neck} -2,{5 - neck} -2,{-neck} 2,{-neck} 2,{5 - neck} {wide},{14 - neck}"
        bars.plate(_fanned(f"{shank} 1.6,{-ROOT}", angle), rank.bar, 1)
        bars.stripe([_fanned(f"0,{-ROOT - 20} 0,{16 - neck}", angle)], TARNISH.mid, 1)
        half = 6.6 * size
        slug = f"{-half},{-neck - 2} {-half},{6 - tip} 0,{-tip - 2} {half},{6 - tip} {half},{-neck - 2} 0,{-neck}"
        bars.plate(_fanned(slug, angle), rank.slug, 1)
        bars.plate(_fanned(box(-half * 0.7, -neck - 1.4, half * 1.4, 3), angle), WAX, 0)
        x, y, _ = polar(neck + 10 * size, angle, PIVOT)
        canvas.stroke(letter("OBEY"[index % 4], Point(side * x, y), 8 * size, side * angle), rank.type_colour, 1.3)
    return canvas


def sprites() -> Iterator[Canvas]:
    return (_rank(rank, side) for rank in RANKS for side in (-1, 1))
