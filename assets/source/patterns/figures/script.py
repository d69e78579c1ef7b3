"""What a pattern is made of: figures, and the threads that say when each is thrown."""

from dataclasses import dataclass

from figures.shapes import Point, Shape

NORMAL, HARD, INSANE = 0.29, 0.58, 0.88  # The least $rank of each.


@dataclass(frozen=True, eq=False)
class Figure:
    """A shape that opens out from the muzzle to its place, and then moves as one piece."""

    name: str
    shape: Shape
    drift: Point = (0, 1.0)
    hang: int = 0  # Ticks for which it first stands still.
    spin: int = 0  # 1 or -1. All of its strokes must then be about its middle.
    expands: bool = False  # It never stops opening. The same goes for its strokes.
    rush: float = 2.0  # The speed of its farthest bullet while it opens.

    def at(self, x: float, y: float, mirrored: bool = False) -> "Throw":
        return Throw(self, x, y, mirrored)

    def pair(self, x: float, y: float) -> list["Step"]:
        return [self.at(x, y), self.at(-x, y, mirrored=True)]

    def by_turns(self, x: float, y: float, wait: int) -> list["Step"]:
        return [self.at(x, y), wait, self.at(-x, y, mirrored=True), wait]

    def weaving(self, x: float, y: float, wait: int) -> list["Step"]:
        """By turns too, but every third comes near the middle, so that no lane stays open."""
        steps: list[Step] = []
        for i, share in enumerate((1, -1, 0.3, -1, 1, -0.3)):
            steps += [self.at(x * share, y, mirrored=i % 2 == 1), wait]
        return steps


@dataclass(frozen=True)
class Throw:
    figure: Figure
    x: float
    y: float
    mirrored: bool


@dataclass(frozen=True)
class Fan:
    """Plain shots, `apart` degrees from each other, at the flagship or else about `towards`."""

    bullet: str
    count: int = 1
    apart: float = 0
    speed: float = 2.4
    towards: float | None = None
    bursts: int = 1  # One after another, down the same lines.


# A number is a wait, which each difficulty stretches or shortens.
Step = Throw | Fan | int


@dataclass(frozen=True)
class Thread:
    steps: list[Step]
    delay: int = 0
    least_rank: float = 0


@dataclass(frozen=True)
class Pattern:
    name: str  # Its path under patterns/.
    about: str
    threads: list[Thread]
    easy: float = 2.0  # How much longer its waits are on easy.
    loops: bool = True  # Otherwise it is one volley, of one thread.


def sniping(bullet: str, every: int, least_rank: float = 0) -> Thread:
    """A string of three aimed shots, so that nobody can sit out a figure in one place."""
    return Thread([Fan(bullet, speed=2.0, bursts=3), every], every // 2, least_rank)


def lancing(count: int, apart: float, every: int, least_rank: float = 0) -> Thread:
    return Thread([Fan("lance", count, apart, 3.2), every], every // 2, least_rank)


def pressing(bullet: str, every: int = 150) -> list[Thread]:
    """What hard and insane add to a figure: aimed fans, and then a wheel of spokes."""
    return [
        Thread([Fan(bullet, 3, 30, 1.7, bursts=2), 2 * every], every * 3 // 4, HARD),
        Thread([Fan(bullet, 4, 20, 1.7, bursts=3), every], every // 4, INSANE),
        Thread([Fan("pellet", 18, 20, 0.8, 180, bursts=8), every * 2 // 3], every // 2, INSANE),
    ]
