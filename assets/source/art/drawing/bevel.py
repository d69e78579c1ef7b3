"""The lit and shaded edges that make a flat outline look like a raised plate."""

from typing import NamedTuple

from art.drawing.geometry import Outline, Point, distance, flattened
from art.drawing.paths import closed

TOWARDS_LIGHT = Point(-0.62, -0.78)

# At a sharp tip, a true mitre would run out through the other side of the plate.
MITRE_FLOOR = 0.42


class Bevel(NamedTuple):
    lit: str
    shaded: str


def _dot(a: Point, b: Point) -> float:
    return a.x * b.x + a.y * b.y


def _outward_normals(polygon: Outline) -> list[Point]:
    """One for each side, where side `i` starts at corner `i`."""
    sides = list(zip(polygon, polygon[1:] + polygon[:1]))
    winding = 1 if sum(a.x * b.y - b.x * a.y for a, b in sides) > 0 else -1
    return [Point(winding * (b.y - a.y) / distance(a, b), winding * (a.x - b.x) / distance(a, b)) for a, b in sides]


def bevel(points: Outline, width: float, *, is_hole: bool = False) -> Bevel:
    """Paths for the strips along the edge that face the light, and for those that face away."""
    polygon = flattened(points)
    normals = [Point(-n.x, -n.y) if is_hole else n for n in _outward_normals(polygon)]
    inset = []
    for index, corner in enumerate(polygon):
        before, after = normals[index - 1], normals[index]
        reach = width / max(MITRE_FLOOR, 1 + _dot(before, after))
        inset.append(Point(corner.x - (before.x + after.x) * reach, corner.y - (before.y + after.y) * reach))

    # Neighbouring sides of one tone share a strip, since anti-aliasing would show a seam between separate ones.
    is_lit = [_dot(normal, TOWARDS_LIGHT) > 0 for normal in normals]
    strips = {True: "", False: ""}
    for start, tone in enumerate(is_lit):
        if tone == is_lit[start - 1]:
            continue
        run = [start]
        while is_lit[run[-1]] == tone:
            run.append((run[-1] + 1) % len(polygon))
        strips[tone] += closed([polygon[i] for i in run] + [inset[i] for i in reversed(run)])
    return Bevel(lit=strips[True], shaded=strips[False])
