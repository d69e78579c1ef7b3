"""Machinery built up from shaded plates, tubes and discs.

Geometry is mirrored and flipped before it is shaded, so the light stays in the upper left whichever way a part faces.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from art.drawing.bevel import bevel
from art.drawing.canvas import Canvas, Stop, blend
from art.drawing.geometry import Outline, Point, Shape, bounds, box, flattened, outline, scaled, symmetric
from art.drawing.palette import INK, WHITE, Material, mix
from art.drawing.paths import circle, closed, line

SHADOW_OPACITY = 0.34


class Weight(NamedTuple):
    """How heavily a sprite is drawn: the widths of its outline and seams, and how far its parts cast shadows."""

    outline: float
    seam: float
    shadow: float


class Plating:
    """Draws parts from the bottom up. While `mirrored`, a part off the axis also appears on the other side."""

    def __init__(
        self, canvas: Canvas, weight: Weight, *, mirrored: bool = True, flip_x: bool = False, flip_y: bool = False
    ) -> None:
        self.canvas = canvas
        self._weight = weight
        self._mirrored = mirrored
        self._across = -1 if flip_x else 1
        self._down = -1 if flip_y else 1

    def label(self, text: str) -> None:
        self.canvas.label(text)

    def plate(self, shape: Shape, material: Material, edge: float = 0.9, holes: Sequence[Shape] = ()) -> None:
        """A flat plate with a bevel `edge` wide."""
        for side in self._sides(shape):
            self._plate(self._place(shape, side), material, edge, [self._place(hole, side) for hole in holes])

    def keel(self, right_half: Shape, material: Material, edge: float = 0.9) -> None:
        """A plate on the axis, folded along it so that its right half is in shade."""
        points = self._place(symmetric(right_half))
        self._plate(points, material, edge, [])
        self.canvas.fill(closed([p for p in flattened(points) if p.x >= 0]), material.dark, 0.36)

    def pod(self, shape: Shape, material: Material) -> None:
        """Any outline, shaded as a cylinder that lies fore and aft."""
        light, mid, dark = material
        tones = {0: mid, 0.2: light, 0.34: light, 0.42: mid, 0.64: mid, 0.72: mix(mid, dark, 0.7), 1: dark}
        stops = [Stop(offset, colour) for offset, colour in tones.items()]
        for side in self._sides(shape):
            points = self._place(shape, side)
            extent = bounds(points)
            self._seat(closed(points))
            self._face(
                closed(points), self.canvas.linear(math.floor(extent.left), 0, math.ceil(extent.right), 0, stops)
            )

    def tube(self, x: float, top: float, bottom: float, radius: float, material: Material) -> None:
        chamfer = min(radius * 0.4, (bottom - top) * 0.25)
        self.pod(box(x - radius, top, 2 * radius, bottom - top, chamfer), material)

    def disc(self, x: float, y: float, radius: float, material: Material, *, sunken: bool = False) -> None:
        light, mid, dark = material
        tones = [light, light, mid, mid, dark, dark]
        stops = blend(*(reversed(tones) if sunken else tones))
        for centre in self.centres(x, y):
            if not sunken:
                self._seat(circle(radius, centre))
            lit = Point(centre.x - radius * 0.8, centre.y - radius)
            shaded = Point(centre.x + radius * 0.8, centre.y + radius)
            self._face(circle(radius, centre), self.canvas.linear(lit.x, lit.y, shaded.x, shaded.y, stops))

    def dome(self, x: float, y: float, radius: float, material: Material) -> None:
        for centre in self.centres(x, y):
            glint = Point(centre.x - radius * 0.33, centre.y - radius * 0.38)
            self._seat(circle(radius, centre))
            self._face(circle(radius, centre), self.canvas.radial(glint.x, glint.y, radius * 1.4, blend(*material)))
            self.canvas.fill(circle(radius * 0.2, glint), WHITE, 0.85)

    def paint(self, shape: Shape, colour: str, opacity: float = 1) -> None:
        """A flat marking."""
        self.canvas.fill("".join(closed(self._place(shape, side)) for side in self._sides(shape)), colour, opacity)

    def stripe(self, shapes: Sequence[Shape], colour: str, width: float, opacity: float = 1) -> None:
        path = "".join(line(self._place(shape, side)) for shape in shapes for side in self._sides(shape))
        self.canvas.stroke(path, colour, width, opacity)

    def seams(self, *shapes: Shape) -> None:
        self.stripe(shapes, INK, self._weight.seam, 0.6)

    def dots(self, shape: Shape, radius: float, colour: str) -> None:
        centres = [centre for point in outline(shape) for centre in self.centres(point.x, point.y)]
        self.canvas.fill("".join(circle(radius, centre) for centre in centres), colour)

    def centres(self, x: float, y: float) -> list[Point]:
        """Where on the canvas a round part at (x, y) appears."""
        return [self._place([Point(x, y)], side)[0] for side in self._sides([Point(x, y)])]

    def _sides(self, shape: Shape) -> tuple[int, ...]:
        xs = [point.x for point in outline(shape)]
        is_centred = abs(min(xs) + max(xs)) < 0.01
        return (-1, 1) if self._mirrored and not is_centred else (1,)

    def _place(self, shape: Shape, side: int = 1) -> Outline:
        return scaled(shape, self._across * side, self._down)

    def _plate(self, points: Outline, material: Material, edge: float, holes: list[Outline]) -> None:
        light, mid, dark = material
        path = "".join(closed(ring) for ring in [points, *holes])
        left, top, right, bottom = bounds(points)
        sheen = self.canvas.linear(
            left, top, right + 1, bottom + 1, blend(mix(mid, light, 0.3), mid, mix(mid, dark, 0.4))
        )
        self._seat(path)
        self.canvas.fill(path, sheen, has_holes=bool(holes))
        if edge:
            for strips in [bevel(points, edge)] + [bevel(hole, edge, is_hole=True) for hole in holes]:
                self.canvas.fill(strips.lit, light)
                self.canvas.fill(strips.shaded, dark)
        self.canvas.stroke(path, INK, self._weight.seam)

    def _seat(self, path: str) -> None:
        """Add a part to the silhouette, and cast its shadow on the parts below."""
        if self._weight.outline:
            self.canvas.back(path, INK, self._weight.outline)
        if self._weight.shadow:
            with self.canvas.placed(self._weight.shadow * 0.7, self._weight.shadow):
                self.canvas.fill(path, INK, SHADOW_OPACITY)

    def _face(self, path: str, paint: str) -> None:
        self.canvas.fill(path, paint)
        self.canvas.stroke(path, INK, self._weight.seam)
