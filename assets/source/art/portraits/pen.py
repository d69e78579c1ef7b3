"""Inks and cel-shades the shapes of a portrait, from the back to the front."""

from collections.abc import Iterator
from contextlib import contextmanager

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import ORIGIN, Shape, moved, outline
from art.drawing.palette import INK, mix
from art.drawing.paths import closed, dots, line, polygons, rectangle
from art.portraits.shapes import curve, oval, overlap, tapered
from art.portraits.tones import Tone

SIZE = 96
INK_WIDTH = 1.5


class Pen:
    def __init__(self, name: str, backing: str) -> None:
        self.canvas = Canvas(f"portraits/{name}", SIZE, SIZE, corner=ORIGIN)
        paint = self.canvas.radial(36, 34, 90, blend(backing, backing, mix(backing, INK, 0.5)))
        self.canvas.fill(rectangle(-2, -2, SIZE + 4, SIZE + 4), paint)

    @contextmanager
    def posed(self, angle: float, dx: float = 0, dy: float = 0, scale: float = 1) -> Iterator[None]:
        """Tilt, move and enlarge a head about the middle of its face."""
        with self.canvas.placed(48 + dx, 56 + dy, angle=angle, scale=scale), self.canvas.placed(-48, -56):
            yield

    def form(self, shape: Shape, tone: Tone, depth: float = 3, ink: float = INK_WIDTH) -> None:
        """A solid, with shade `depth` wide and heavier ink on the side away from the light."""
        points = curve(shape)
        self.canvas.stroke(closed(moved(points, ink * 0.15, ink * 0.2)), INK, ink * 1.7)
        self.flat(points, tone.shade if depth else tone.lit)
        if depth:
            self.patch(moved(points, -depth, -depth * 0.6), points, tone.lit)

    def ball(self, x: float, y: float, radius: float, tone: Tone, ink: float = 1.1) -> None:
        self.form(oval(x, y, radius), tone, radius * 0.35, ink)

    def flat(self, shape: Shape, paint: str, opacity: float = 1) -> None:
        self.canvas.fill(closed(curve(shape)), paint, opacity)

    def patch(self, shape: Shape, within: Shape, paint: str, opacity: float = 1) -> None:
        self.canvas.fill(polygons(overlap(shape, within)), paint, opacity, has_holes=True)

    def cast(self, shape: Shape, onto: Shape, tone: Tone, drop: float = 3.5) -> None:
        """The shadow of something that is about to be drawn over `onto`."""
        self.patch(moved(shape, drop * 0.4, drop), onto, tone.shade)

    def brush(self, shape: Shape, width: float = 1.3, paint: str = INK, ends: tuple[float, float] = (0.3, 0.3)) -> None:
        self.canvas.fill(polygons([tapered(shape, width, *ends)]), paint)

    def strokes(self, paint: str, width: float, *shapes: Shape) -> None:
        for shape in shapes:
            self.brush(shape, width, paint, (0.1, 0.1))

    def line(self, shape: Shape, width: float, paint: str = INK, opacity: float = 1) -> None:
        self.canvas.stroke(line(curve(shape)), paint, width, opacity, round_ends=True)

    def ring(self, shape: Shape, width: float, paint: str = INK) -> None:
        self.canvas.stroke(closed(curve(shape)), paint, width)

    def rod(self, shape: Shape, width: float, tone: Tone) -> None:
        """A strap, a finger or a wire."""
        self.line(shape, width + 2.2)
        self.line(shape, width, tone.shade)
        self.line(moved(shape, -width * 0.12, -width * 0.14), width * 0.64, tone.lit)

    def spots(self, centres: Shape, radius: float, paint: str, opacity: float = 1) -> None:
        self.canvas.fill(dots(outline(centres), radius), paint, opacity)
