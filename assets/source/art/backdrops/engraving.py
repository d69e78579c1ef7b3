"""The dark sheet that every backdrop is drawn on, and the two inks that it is drawn in.

The origin is the emblem's centre, a little below the middle of the field so that the boss does not hide it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from art.drawing.canvas import Canvas, blend, fade
from art.drawing.geometry import Outline, Point
from art.drawing.palette import mix
from art.drawing.paths import polygons, rectangle

LEFT, TOP, RIGHT, BOTTOM = -240, -350, 240, 290
WIDTH, HEIGHT = RIGHT - LEFT, BOTTOM - TOP
FIELD = rectangle(LEFT, TOP, WIDTH, HEIGHT)

# Both have a luma of 27%. Nothing is drawn in a lighter colour, so no overlap can exceed it.
DIM_BRASS = "#4f452e"
DIM_STEEL = "#384753"
SHADOW = "#040609"


class Facets(NamedTuple):
    """Ridged shapes, each cut along its ridge into a lit half and a shaded one."""

    lit: Sequence[Outline]
    shaded: Sequence[Outline]


class Ink(NamedTuple):
    """A `tone` runs from 0, the bare ground, to 1, the full colour."""

    canvas: Canvas
    ground: str
    colour: str

    def line(self, path: str, width: float = 1, tone: float = 1) -> None:
        self.canvas.stroke(path, self.colour, width, tone)

    def wash(self, path: str, tone: float, *, has_holes: bool = False) -> None:
        self.canvas.fill(path, self.colour, tone, has_holes=has_holes)

    def solid(self, path: str, tone: float, edge: float = 1.3, *, has_holes: bool = False) -> None:
        """An outlined shape that hides what is under it."""
        lit, shaded = (mix(self.ground, self.colour, min(1, tone * share)) for share in (1.3, 0.7))
        paint = self.canvas.linear(-130, -150, 130, 150, blend(lit, shaded))
        self.canvas.fill(path, paint, 0.94, has_holes=has_holes)
        self.line(path, edge)

    def raised(self, path: str, tone: float, *, has_holes: bool = False) -> None:
        """A solid with a shadow, which parts it from other work in the same ink."""
        with self.canvas.placed(1.5, 2):
            self.canvas.stroke(path, SHADOW, 6, 0.55)
        self.solid(path, tone, has_holes=has_holes)

    def cut(self, path: str, width: float = 1.4) -> None:
        """A dark line, for detail on a solid."""
        self.canvas.stroke(path, self.ground, width, 0.9, round_ends=True)

    def faceted(self, facets: Facets, tone: float = 0.8) -> None:
        self.solid(polygons(facets.shaded), tone * 0.2, 0.9)
        self.solid(polygons(facets.lit), tone, 0.9)


class Engraving:
    def __init__(self, boss: str, ground: str, opacity: float = 0.85) -> None:
        self.canvas = Canvas(f"backdrops/{boss}", WIDTH, HEIGHT, corner=Point(LEFT, TOP))
        self.brass = Ink(self.canvas, ground, DIM_BRASS)
        self.steel = Ink(self.canvas, ground, DIM_STEEL)
        self.canvas.fill(FIELD, ground, opacity)

    def vignetted(self) -> Canvas:
        """The finished sprite. The vignette is centred high, so it is darkest at the bottom, where the player flies."""
        stops = fade(SHADOW, (0, 0), (0.38, 0.02), (0.68, 0.3), (1, 0.68))
        self.canvas.fill(FIELD, self.canvas.radial(0, -100, 450, stops))
        return self.canvas
