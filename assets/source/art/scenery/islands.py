"""Terraced islands and a reef, each grown from a seed."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, between, moved, smoothed
from art.drawing.palette import mix
from art.drawing.paths import closed
from art.scenery.coast import Coast, shallows
from art.scenery.props import FOAM, SAND, SHADOW, SHALLOWS, Tree, ground, rock, woods


class Island(NamedTuple):
    name: str
    image: tuple[int, int]
    radii: tuple[float, float]
    seed: int
    terraces: int
    copses: int

    @property
    def bulk(self) -> float:
        """Shrinks the shallows, cliffs and woods of a small island."""
        return min(1, self.radii[0] / 60)


ISLANDS = (
    Island("island-large", (344, 424), (105, 135), seed=5, terraces=5, copses=26),
    Island("island-medium", (222, 196), (58, 48), seed=17, terraces=4, copses=8),
    Island("islet", (134, 122), (31, 25), seed=8, terraces=2, copses=3),
)


def _terraces(canvas: Canvas, island: Island, coast: Coast, random: Random) -> None:
    for level in range(island.terraces):
        # Higher ground follows the shore less and less.
        size = 0.91 - level * 0.76 / island.terraces
        own = Coast(*island.radii, random).ring(size)
        ring = [between(a, b, min(0.6, level * 0.2)) for a, b in zip(coast.ring(size), own)]
        edge = smoothed(moved(ring, -2 * level, -2 * level))
        turf = mix("#587259", "#939a6c", level / max(3, island.terraces - 1))
        drop = 3.4 * island.bulk + level * 0.6
        canvas.label(f"terrace {level + 1}")
        canvas.fill(closed(moved(edge, drop * 0.85, drop)), SHADOW, 0.3)
        canvas.fill(closed(moved(edge, 1.2, 1.6)), "#4d5559")
        canvas.fill(closed(moved(edge, -0.8, -0.9)), mix(turf, "#e2c39c", 0.5))
        canvas.fill(closed(edge), turf)


def _island(island: Island) -> Canvas:
    canvas = ground(island.name, *island.image)
    random = Random(island.seed)
    coast = Coast(*island.radii, random)
    shallows(canvas, coast, 34 * island.bulk)
    canvas.label("beach")
    canvas.fill(coast.contour(), SAND)
    canvas.stroke(coast.contour(offshore=1), FOAM, 1.5, 0.42)
    _terraces(canvas, island, coast, random)
    canvas.label("woods and rocks")
    trees = []
    scatter = 12 * island.bulk
    for _ in range(island.copses):
        middle = coast.at(random.random(), random.uniform(0.45, 0.74))
        for _ in range(9):
            dx, dy = random.triangular(-scatter, scatter), random.triangular(-scatter, scatter)
            trees.append(Tree(Point(middle.x + dx, middle.y + dy), random.uniform(1.8, 3.2)))
    woods(canvas, trees)
    for _ in range(7):
        centre = coast.at(random.random(), offshore=random.uniform(10, 20) * island.bulk)
        rock(canvas, centre, random.uniform(1.8, 3.6), random)
    return canvas


def _reef() -> Canvas:
    canvas = ground("reef", 180, 140)
    random = Random(21)
    coast = Coast(54, 37, random)
    shallows(canvas, coast, 20)
    canvas.label("lagoon and coral heads")
    canvas.fill(coast.contour(0.92), SHALLOWS, 0.25)
    canvas.fill(coast.contour(0.58, detail=7), "#2f6278", 0.5)
    canvas.fill(coast.contour(0.34, detail=5), "#27506a", 0.4)
    for index in range(26):
        centre = coast.at(index / 26, random.uniform(0.62, 0.98))
        head = Coast(random.uniform(2.5, 6), random.uniform(2, 4), random).ring()[::3]
        canvas.fill(closed(smoothed(moved(head, centre.x, centre.y))), "#39605f" if index % 3 else "#9aa583", 0.5)
    canvas.label("sand bars and rocks")
    for start, length in ((0.03, 0.2), (0.5, 0.27)):
        shares = [step / 10 for step in range(11)]
        outer = [coast.at(start + length * t, 0.84, 14 * t * (1 - t)) for t in shares]
        inner = [coast.at(start + length * t, 0.84, -14 * t * (1 - t)) for t in shares]
        bar = closed(smoothed(outer + inner[::-1]))
        canvas.stroke(bar, FOAM, 3, 0.3)
        canvas.fill(bar, SAND)
    for turn, radius in ((0.3, 6), (0.335, 3.4), (0.4, 4.4), (0.62, 3), (0.84, 3.4), (0.88, 7), (0.93, 3.8)):
        rock(canvas, coast.at(turn, 0.88), radius, random)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_island(island) for island in ISLANDS)
    yield _reef()
