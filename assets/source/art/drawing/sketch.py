"""A canvas for pictures made of flat shapes and pen lines."""

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import Point, Shape
from art.drawing.paths import circle, closed, lines, number


class Sketch(Canvas):
    def shape(self, paint: str, *shapes: Shape, opacity: float = 1) -> None:
        self.fill("".join(map(closed, shapes)), paint, opacity)

    def pen(self, paint: str, width: float, *shapes: Shape, opacity: float = 1) -> None:
        self.stroke(lines(*shapes), paint, width, opacity, round_ends=True)

    def inked(self, paint: str, ink: str, *shapes: Shape, width: float = 0.8) -> None:
        self.shape(paint, *shapes)
        self.stroke("".join(map(closed, shapes)), ink, width)

    def disc(self, paint: str, x: float, y: float, radius: float, opacity: float = 1) -> None:
        self.fill(circle(radius, Point(x, y)), paint, opacity)

    def downward(self, top: float, bottom: float, *colours: str) -> str:
        return self.linear(0, top, 0, bottom, blend(*colours))

    def rightward(self, left: float, right: float, *colours: str) -> str:
        return self.linear(left, 0, right, 0, blend(*colours))


def oval(x: float, y: float, across: float, down: float) -> str:
    half = f"a{number(across)},{number(down)} 0 1 1 "
    return f"M{number(x - across)},{number(y)}{half}{number(2 * across)},0{half}{number(-2 * across)},0Z"


def specks(places: list[Point], size: float) -> str:
    """Diamonds that pass for dots at a pixel or two, in half as many bytes."""
    return "".join(f"M{p.x:.0f} {p.y:.0f}l{size} {size} {size}-{size}-{size}-{size}z" for p in places)


def row(x: float, y: float, count: int, pitch: float, width: float, height: float) -> str:
    """Rectangles side by side, such as windows."""
    return "".join(f"M{number(x + i * pitch)} {number(y)}h{width}v{height}h-{width}z" for i in range(count))
