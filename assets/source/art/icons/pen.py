"""Inks and shades the shapes of an icon, from the back to the front."""

from collections.abc import Iterator
from contextlib import contextmanager

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import Outline, Point, Shape, moved, outline, scaled, symmetric, turned
from art.drawing.palette import INK, Material
from art.drawing.paths import arc, circle, closed, dots, line, number

SIZE = 64
INK_WIDTH = 1.5


class IconCanvas(Canvas):
    def inked(self, path: str, paint: str, ink: str = INK, width: float = INK_WIDTH) -> None:
        """A fill and its outline as one element, which halves the size of an icon's file."""
        self._add(path, f'fill="{paint}" stroke="{ink}" stroke-width="{number(width)}"', 1)


class Pen:
    """A pictogram should stay within about 23 units of the origin."""

    def __init__(self, name: str) -> None:
        self.canvas = IconCanvas(name, SIZE, SIZE)
        self._poses: list[tuple[float, float, float, float]] = []

    @contextmanager
    def posed(self, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1) -> Iterator[None]:
        """Move, turn and scale what the block draws. The light and the weight of the ink stay as they are."""
        self._poses.append((x, y, angle, scale))
        yield
        self._poses.pop()

    def sheen(self, material: Material) -> str:
        """One gradient lights every part that is made of `material`."""
        return self.canvas.linear(-18, -24, 20, 28, blend(*material))

    def solid(self, material: Material, *shapes: Shape) -> None:
        self.canvas.inked(self._closed(shapes), self.sheen(material))

    def keel(self, material: Material, right_half: Shape) -> None:
        """A symmetric solid, folded so that its right half is in shade."""
        self.solid(material, symmetric(right_half))
        self.shade(right_half)

    def balls(self, material: Material, radius: float, centres: Shape = "0,0") -> None:
        self.canvas.inked(dots(self._place(centres), self._size(radius)), self.sheen(material))

    def rod(self, material: Material, width: float, *shapes: Shape) -> None:
        self._wire("".join(line(self._place(shape)) for shape in shapes), material, width)

    def hoop(self, material: Material, width: float, radius: float, centre: str = "0,0") -> None:
        self._wire(circle(self._size(radius), self._place(centre)[0]), material, width)

    def bow(self, material: Material, width: float, radius: float, *spans: tuple[float, float]) -> None:
        """Parts of a hoop about the origin, each from one angle to another."""
        self._wire(self._arcs(radius, spans), material, width)

    def flat(self, colour: str, *shapes: Shape, opacity: float = 1) -> None:
        self.canvas.fill(self._closed(shapes), colour, opacity)

    def shade(self, *shapes: Shape) -> None:
        self.flat(INK, *shapes, opacity=0.24)

    def line(self, colour: str, width: float, *shapes: Shape) -> None:
        path = "".join(line(self._place(shape)) for shape in shapes)
        self.canvas.stroke(path, colour, self._size(width), round_ends=True)

    def arcs(self, colour: str, width: float, radius: float, *spans: tuple[float, float]) -> None:
        self.canvas.stroke(self._arcs(radius, spans), colour, self._size(width))

    def spots(self, colour: str, radius: float, centres: Shape = "0,0") -> None:
        self.canvas.fill(dots(self._place(centres), self._size(radius)), colour)

    def _wire(self, path: str, material: Material, width: float) -> None:
        self.canvas.stroke(path, INK, self._size(width) + INK_WIDTH * 1.6, round_ends=True)
        self.canvas.stroke(path, self.sheen(material), self._size(width), round_ends=True)

    def _arcs(self, radius: float, spans: tuple[tuple[float, float], ...]) -> str:
        turn, centre = sum(angle for _, _, angle, _ in self._poses), self._place("0,0")[0]
        return "".join(arc(self._size(radius), start + turn, end + turn, centre) for start, end in spans)

    def _closed(self, shapes: tuple[Shape, ...]) -> str:
        return "".join(closed(self._place(shape)) for shape in shapes)

    def _size(self, length: float) -> float:
        for _, _, _, scale in self._poses:
            length *= scale
        return _tenths(length)

    def _place(self, shape: Shape) -> Outline:
        points = outline(shape)
        for x, y, angle, scale in reversed(self._poses):
            points = moved(turned(scaled(points, scale, scale), angle), x, y)
        return [Point(_tenths(p.x), _tenths(p.y), p.is_control) for p in points]


def _tenths(value: float) -> float:
    # The first rounding hides last-bit differences between maths libraries.
    return round(round(value, 6), 1)
