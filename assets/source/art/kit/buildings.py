"""Buildings seen from almost overhead: a lit roof, the wall that faces down the screen, windows and a long shadow."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from art.drawing.bevel import TOWARDS_LIGHT
from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, Shape, between, box, distance, flattened, moved, outline, turned
from art.drawing.paths import polygons
from art.kit.light import Light, clockwise, swept
from art.kit.scatter import along

# How much of a wall shows below its roof, for each unit of height.
LEAN = 0.55
STOREY = 3.4

Faces = defaultdict[str, list[Outline]]


class Roof(Enum):
    FLAT = auto()
    RIDGED = auto()  # For a `plot`.
    POINTED = auto()


class Building(NamedTuple):
    """`top` is the outline of the roof, and the walls hang below it."""

    top: Shape
    height: float
    colour: str
    wall: str
    roof: Roof = Roof.FLAT
    lit_windows: float = 0


def plot(centre: Point, width: float, length: float, heading: float = 0) -> Outline:
    """A rectangle whose length lies along `heading`."""
    return moved(turned(box(-width / 2, -length / 2, width, length), heading), centre.x, centre.y)


def _facing(a: Point, b: Point) -> float:
    """How squarely a side of a clockwise polygon faces the light."""
    return ((b.y - a.y) * TOWARDS_LIGHT.x + (a.x - b.x) * TOWARDS_LIGHT.y) / distance(a, b)


def _sides(top: Outline) -> Iterator[tuple[Point, Point]]:
    return zip(top, top[1:] + top[:1])


def _windows(a: Point, b: Point, drop: float) -> Iterator[Outline]:
    for storey in range(max(1, int(drop / STOREY))):
        for place, _ in along([a, b], 3.2):
            yield box(place.x - 0.6, place.y + 1 + storey * STOREY, 1.2, 1.6)


def _roof(faces: Faces, top: Outline, building: Building, light: Light) -> None:
    faces[building.colour].append(top)
    middle = Point(sum(p.x for p in top) / len(top), sum(p.y for p in top) / len(top))
    for a, b in _sides(top):
        if building.roof is Roof.POINTED:
            peak = [middle]
        elif building.roof is Roof.RIDGED:
            ridge = [between(between(top[i], top[i + 1]), middle, 0.3) for i in (0, 2)]
            peak = [min(ridge, key=lambda end: distance(end, corner)) for corner in (b, a)]
        else:
            dx, dy = (a.y - b.y) / distance(a, b), (b.x - a.x) / distance(a, b)
            peak = moved([b, a], dx * 1.3, dy * 1.3)
        faces[light.on(building.colour, _facing(a, b))].append([a, b, *peak])


def build(canvas: Canvas, buildings: Sequence[Building], light: Light, window: str = "#f0c070", seed: int = 0) -> None:
    """Buildings that stand side by side, in one path for each colour. Call it again for what stands on top of them."""
    random = Random(seed)
    shadows: list[Outline] = []
    walls: Faces = defaultdict(list)
    windows: Faces = defaultdict(list)
    roofs: Faces = defaultdict(list, {building.colour: [] for building in buildings})
    for building in buildings:
        top = clockwise(flattened(outline(building.top)))
        drop, length = building.height * LEAN, building.height * light.reach
        shadows += swept(moved(top, 0, drop), length, length)
        for a, b in (side for side in _sides(top) if side[0].x > side[1].x + 0.1):
            walls[light.on(building.wall, _facing(a, b))].append([a, b, *moved([b, a], 0, drop)])
            if a.x - b.x > distance(a, b) / 2:
                windows[window] += [pane for pane in _windows(a, b, drop) if random.random() < building.lit_windows]
        _roof(roofs, top, building, light)
    canvas.fill(polygons(shadows), light.shade, light.depth)
    for colour, faces in (*walls.items(), *windows.items(), *roofs.items()):
        canvas.fill(polygons(faces), colour)
