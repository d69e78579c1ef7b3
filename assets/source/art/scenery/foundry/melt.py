"""Molten metal. One texture flows under the whole city, and shows through the canals that are cut in its ground."""

from collections.abc import Iterator, Sequence
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, Shape, flattened, moved, outline, polar, radial, scaled, simplified
from art.drawing.paths import polygons, rectangle
from art.kit.scatter import along, scatter, wrapped
from art.scenery.foundry.colours import BRICK, CINDERS, CRUST, HOT, MELT, MOON, RUST, SODIUM, sprite

# A district overhangs the field and its neighbours, so that no melt shows at a seam.
OVERHANG = 12


def course(route: Shape) -> Outline:
    """A route with its curves made into straight steps."""
    return flattened(outline(route))


def canal(route: Shape, width: float) -> Outline:
    steps = list(along(course(route), 5))
    left, right = ([polar(width / 2, heading + side, place) for place, heading in steps] for side in (-90, 90))
    return simplified(left, 0.3) + simplified(right, 0.3)[::-1]


def shine(canvas: Canvas, path: str, reach: float, strength: float = 1) -> None:
    """The light that a melt throws on the ground beside it."""
    for step in range(1, 11):
        canvas.stroke(path, HOT, 2 * reach * (step / 10) ** 1.7, 0.026 * strength, round_ends=True)


def district(name: str, top: int, bottom: int, canals: Sequence[Outline] = ()) -> Canvas:
    """Bare ground in the map's coordinates, with `canals`, which must not overlap, cut through it."""
    width, height = 480 + 2 * OVERHANG, bottom - top + OVERHANG
    canvas = sprite(name, width, height, Point(-OVERHANG, top))
    cuts = polygons(canals)
    canvas.fill(rectangle(-200, top - 9, 880, height + 18) + cuts, CINDERS, has_holes=True)
    random = Random(top)
    for colour, opacity in ((MOON.sun, 0.04), (MOON.shade, 0.22)):
        spots = scatter(canvas.area, 46, random, lambda p: top + 30 < p.y < bottom - 20)
        stains = (moved(scaled(radial([random.uniform(8, 20) for _ in range(7)]), 1.4, 0.8), p.x, p.y) for p in spots)
        canvas.fill(polygons(stains), colour, opacity * 0.6)
    shine(canvas, cuts, 54)
    for colour, stroke in ((MOON.shade, 9), (BRICK, 7), (RUST, 3.4), (CRUST, 1.2)):
        canvas.stroke(cuts, colour, stroke)
    return canvas


def runnels(canvas: Canvas, path: str, width: float) -> None:
    """Channels too narrow to be seen flowing."""
    shine(canvas, path, 9 + width * 3, 0.7)
    for colour, share in ((CRUST, 1.7), (MELT, 1), (HOT, 0.3)):
        canvas.stroke(path, colour, width * share, round_ends=True)


def sprites() -> Iterator[Canvas]:
    canvas, random = sprite("melt", 160, 160), Random(4)
    canvas.fill(rectangle(-82, -82, 164, 164), MELT)
    for colour, opacity, spacing, size, stretch in (
        (CRUST, 0.2, 40, 15, 2.6),
        (HOT, 0.24, 26, 12, 2.6),
        (HOT, 0.34, 20, 5, 5),
        (SODIUM, 0.3, 16, 1.3, 14),
        (CRUST, 0.34, 26, 2.6, 5),
    ):
        floes = [
            moved(scaled(radial([size * random.uniform(0.5, 1.1) for _ in range(7)]), 1, stretch), p.x, p.y)
            for p in scatter(canvas.area, spacing, random)
        ]
        canvas.fill(polygons(wrapped(canvas, floes)), colour, opacity)
    yield canvas
