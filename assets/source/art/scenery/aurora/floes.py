"""Pack ice: one sheet cracked into cells, which drift further apart the nearer they are to open water."""

import math
from collections.abc import Callable, Iterator
from random import Random

from art.drawing.bevel import bevel
from art.drawing.canvas import Canvas
from art.drawing.geometry import Bounds, Outline, Point, between, distance, moved, outline, scaled
from art.drawing.paths import polygons
from art.kit.field import ramp
from art.kit.light import clockwise
from art.kit.scatter import scatter
from art.scenery.aurora.colours import ICE_WALL, ICES, MOON, RIME, SNOW, SUBMERGED, stretch

# How much of the water is frozen over at a point, from 0 to 1.
Cover = Callable[[Point], float]

DRIFT = outline("-1,-0.3 -0.3,-0.24 0.4,0.02 1,0.4 0.2,0.2 -0.5,-0.02")
MIDBOSS_POOL = Point(240, 2600)
OVERHANG = 80


def _nearer_side(cell: Outline, own: Point, other: Point) -> Outline:
    """The part of a convex cell that is nearer to `own` than to `other`."""
    middle = between(own, other)
    leads = [(p.x - middle.x) * (own.x - other.x) + (p.y - middle.y) * (own.y - other.y) for p in cell]
    kept = []
    for index, (corner, lead) in enumerate(zip(cell, leads)):
        before = leads[index - 1]
        if (before > 0) != (lead > 0):
            kept.append(between(cell[index - 1], corner, before / (before - lead)))
        if lead > 0:
            kept.append(corner)
    return kept


def _cracked(sheet: Outline, seeds: Outline) -> Iterator[Outline]:
    for seed in seeds:
        cell = sheet
        for other in sorted(seeds, key=lambda point: distance(point, seed))[1:14]:  # noqa: B023
            cell = _nearer_side(cell, seed, other)
        if len(cell) > 2:
            yield cell


def _middle(shape: Outline) -> Point:
    return Point(sum(p.x for p in shape) / len(shape), sum(p.y for p in shape) / len(shape))


def _size(shape: Outline) -> float:
    return sum(distance(corner, _middle(shape)) for corner in shape) / len(shape)


def _worn(cell: Outline, gap: float, random: Random) -> Outline:
    """Drawn back from its neighbours by `gap`, with its corners knocked off and its sides chipped."""
    middle, share = _middle(cell), min(0.6, gap / _size(cell))
    corners = [between(corner, middle, share) for corner in cell]
    edge = []
    for a, b in zip(corners, corners[1:] + corners[:1]):
        steps = int(distance(a, b) / 9) + 1
        places = (between(a, b, (step + random.uniform(0.25, 0.75)) / steps) for step in range(steps))
        edge += [between(place, middle, random.uniform(0, 0.11)) for place in places]
    return clockwise(edge)


def floes(area: Bounds, cover: Cover, random: Random) -> list[Outline]:
    """Where cover is thin a cell breaks up again, and some of the pieces melt."""
    left, top, right, bottom = area
    sheet = [Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)]
    pieces = []
    for cell in _cracked(sheet, scatter(area, 50, random, lambda _: random.random() < 0.8)):
        frozen = cover(_middle(cell))
        if frozen > random.uniform(0.4, 0.85):
            pieces.append(_worn(cell, 0.6 + 7 * (1 - frozen), random))
            continue
        seeds = [between(corner, _middle(cell), random.uniform(0.1, 0.9)) for corner in cell]
        for shard in _cracked(cell, seeds):
            if _size(shard) > 7 and random.random() < cover(_middle(shard)) * 1.5:
                pieces.append(_worn(shard, random.uniform(1.5, 5), random))
    return [piece for piece in pieces if len(piece) > 3 and any(0 < corner.x < 480 for corner in piece)]


def draw_floes(canvas: Canvas, pieces: list[Outline], random: Random) -> None:
    large = [piece for piece in pieces if _size(piece) > 15]
    canvas.label("the ice under the water, and its edge")
    canvas.stroke(polygons(moved(piece, 0.5, 3) for piece in large), SUBMERGED, 6, 0.13)
    canvas.fill(polygons(moved(piece, 0.6, 2.6) for piece in pieces), ICE_WALL)
    for index, colour in enumerate(ICES):
        canvas.fill(polygons(pieces[index :: len(ICES)]), colour)
    canvas.label("snow, drifted by the wind")
    caps = ([between(p, piece[0], 0.16 + random.random() * 0.14) for p in piece] for piece in large)
    canvas.fill(polygons(caps), SNOW, 0.22)
    drifts = [
        moved(scaled(DRIFT, *[_size(piece) * random.uniform(0.25, 0.5)] * 2), *between(p, _middle(piece), 0.6)[:2])
        for piece in large
        for p in random.sample(piece, 2)
    ]
    canvas.fill(polygons(moved(drift, 0.4, 1.3) for drift in drifts), MOON.shade, 0.2)
    canvas.fill(polygons(drifts), SNOW, 0.7)
    canvas.fill("".join(bevel(piece, 1).lit for piece in large), RIME, 0.42)


def _cover(point: Point) -> float:
    """The pack closes in from both sides on a winding lead, which ends in the pool that the icebreaker has made."""
    x, y, _ = point
    lead = abs(x - 240 - 46 * math.sin(y / 150))
    half_width = 26 + 210 * ramp(y, 3500, 4900)
    pack = ramp(lead, half_width - 50, half_width + 90)
    return 0.025 + 0.975 * min(pack, ramp(distance(point, MIDBOSS_POOL), 110, 230))


def sprites() -> Iterator[Canvas]:
    random = Random(3)
    pieces = floes(Bounds(-60, 2330, 540, 5400), _cover, random)
    for name, top, bottom in (("pack-north", 2330, 3350), ("pack-middle", 3350, 4370), ("pack-south", 4370, 5400)):
        canvas = stretch(name, top - OVERHANG, bottom + OVERHANG)
        draw_floes(canvas, [piece for piece in pieces if top <= _middle(piece).y < bottom], random)
        yield canvas
