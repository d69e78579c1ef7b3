"""A stage's light, and the shadows and glows that SVG without filters can still have."""

from typing import NamedTuple

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Outline, Point, Shape, flattened, moved, outline
from art.drawing.palette import mix
from art.drawing.paths import circle, dots, polygons

# Round gradients are drawn at this radius and scaled, so that they share one definition with whole coordinates.
UNIT = 100


class Light(NamedTuple):
    """It always comes from the upper left. A shadow falls `reach` times a thing's height both right and down."""

    sun: str
    shade: str
    reach: float = 1.2
    depth: float = 0.45

    def on(self, colour: str, facing: float) -> str:
        """A surface's colour, from `facing` 1, full in the light, to -1, turned away from it."""
        facing = round(facing * 3) / 3  # Few tones, so that faces can share paths.
        return mix(colour, self.sun, facing * 0.36) if facing > 0 else mix(colour, self.shade, -facing * 0.62)


def swept(shape: Shape, dx: float, dy: float) -> list[Outline]:
    """Polygons that together cover all that `shape` passes over as it slides by (dx, dy)."""
    start = flattened(outline(shape))
    end = moved(start, dx, dy)
    sides = [[start[i - 1], start[i], end[i], end[i - 1]] for i in range(len(start))]
    leading = [side for side in sides if _area(side) * _area(start) < 0]
    return [clockwise(polygon) for polygon in (start, *leading)]


def _area(polygon: Outline) -> float:
    return sum(a.x * b.y - b.x * a.y for a, b in zip(polygon, polygon[1:] + polygon[:1])) / 2


def clockwise(polygon: Outline) -> Outline:
    """Polygons that overlap in one path must wind the same way, or they cut holes in each other."""
    return polygon if _area(polygon) > 0 else polygon[::-1]


def cast_shadow(canvas: Canvas, shape: Shape, height: float, light: Light) -> None:
    """The long shadow of something solid that stands on `shape`."""
    length = height * light.reach
    canvas.fill(polygons(swept(shape, length, length)), light.shade, light.depth)


def soft_line(canvas: Canvas, path: str, colour: str, width: float, opacity: float) -> None:
    """A blurred stroke: a soft shadow round a shape, or the glow of a lit road."""
    for share in (1, 0.75, 0.5, 0.25):
        canvas.stroke(path, colour, width * share, opacity / 4, round_ends=True)


def glow(canvas: Canvas, centre: Point, radius: float, colour: str, opacity: float) -> None:
    """A pool of light, or in a dark colour a soft shadow. It has no hard core, which would pass for a bullet."""
    paint = canvas.radial(0, 0, UNIT, fade(colour, (0, 1), (0.3, 0.56), (0.62, 0.17), (1, 0)))
    with canvas.placed(centre.x, centre.y, scale=radius / UNIT):
        canvas.fill(circle(UNIT), paint, opacity)


def lamps(canvas: Canvas, centres: Outline, radius: float, colour: str, opacity: float) -> None:
    """Any number of small glows in six paths, where `glow` takes a path for each."""
    for share in (0.85, 0.68, 0.54, 0.41, 0.29, 0.18):
        canvas.fill(dots(centres, radius * share), colour, opacity / 6)
