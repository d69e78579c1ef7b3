"""The sky, sea, weather and people that the story pictures share."""

import math
from random import Random

from art.drawing.canvas import fade
from art.drawing.geometry import ORIGIN, Point, moved, scaled
from art.drawing.paths import rectangle
from art.drawing.sketch import Sketch, specks
from art.kit.light import glow

WIDTH, HEIGHT = 480, 200


def _streak(x: float, y: float, length: float, depth: float) -> str:
    half = round(length / 2)
    return f"M{x - half:.0f} {y:.0f}q{half}-{depth:.1f} {2 * half} 0q-{half} {depth:.1f}-{2 * half} 0z"


class Scene(Sketch):
    """Drawn from the back to the front, with the origin at the upper left."""

    def __init__(self, name: str) -> None:
        super().__init__(f"signals/{name}", WIDTH, HEIGHT, corner=ORIGIN)
        self.random = Random(name)

    def sky(self, horizon: float, *colours: str) -> None:
        self.fill(rectangle(0, 0, WIDTH, HEIGHT), self.downward(0, horizon, *colours))

    def sea(self, horizon: float, ripple: str, *colours: str) -> None:
        self.fill(rectangle(0, horizon, WIDTH, HEIGHT - horizon), self.downward(horizon, HEIGHT, *colours))
        self.glitter(240, horizon + 2, 460, ripple, 0.3, 36)

    def glitter(self, x: float, top: float, width: float, colour: str, opacity: float = 0.7, count: int = 22) -> None:
        """Light on the water, in ripples that grow as they come nearer."""
        streaks = ""
        for index in range(count):
            near = (index / count) ** 1.4
            across = self.random.uniform(-0.5, 0.5) * width * (0.8 + near * 0.6)
            length = self.random.uniform(0.5, 1.3) * min(width, 50) * (0.5 + near * 0.7)
            streaks += _streak(x + across, top + near * (HEIGHT - top), length, 1.1 + near * 1.7)
        self.fill(streaks, colour, opacity)

    def light(self, x: float, y: float, radius: float, colour: str, opacity: float = 1) -> None:
        glow(self, Point(x, y), radius, colour, opacity)

    def sun(self, x: float, y: float, radius: float, colour: str, halo: str) -> None:
        self.light(x, y, radius * 9, halo, 0.8)
        self.disc(colour, x, y, radius)

    def stars(self, bottom: float, count: int = 44) -> None:
        self.scattered(240, bottom / 2, 240, bottom / 2, count, "#dfeaff", 0.7)

    def scattered(
        self, x: float, y: float, across: float, down: float, count: int, colour: str, opacity: float
    ) -> None:
        spread = self.random.uniform
        self.fill(
            specks([Point(x + spread(-across, across), y + spread(-down, down)) for _ in range(count)], 0.9),
            colour,
            opacity,
        )

    def wisps(self, top: float, bottom: float, colour: str, opacity: float, count: int = 7) -> None:
        spread = self.random.uniform
        heights = (top + (bottom - top) * index / count for index in range(count))
        self.fill(
            "".join(_streak(spread(0, WIDTH), y, spread(110, 260), spread(4, 9)) for y in heights), colour, opacity
        )

    def cloud(
        self, x: float, base: float, width: float, height: float, paint: str, rim: str = "", lobes: int = 9
    ) -> None:
        """A heap with a flat base, whose top catches the light if it has a `rim`."""
        last = Point(x - width / 2, base)
        path = f"M{last.x:.0f} {base}"
        for index in range(1, lobes + 1):
            share = (index + self.random.uniform(-0.3, 0.3)) / lobes if index < lobes else 1
            rise = math.sin(share * math.pi) * height * self.random.uniform(0.75, 1)
            point = Point(x + (share - 0.5) * width, base - rise)
            radius = math.hypot(point.x - last.x, point.y - last.y) * 0.6
            path += f"A{radius:.0f} {radius:.0f} 0 0 1 {point.x:.0f} {point.y:.0f}"
            last = point
        if rim:
            with self.placed(-1, -2.5):
                self.fill(path + "z", rim)
        self.fill(path + "z", paint)

    def fog(self, top: float, bottom: float, colour: str, opacity: float) -> None:
        paint = self.linear(0, top, 0, bottom, fade(colour, (0, 0), (0.55, 1), (1, 0)))
        self.fill(rectangle(0, top, WIDTH, bottom - top), paint, opacity)

    def reflection(self, left: float, right: float, top: float, colour: str, opacity: float = 0.7) -> None:
        """A hull's, broken into bands by the swell."""
        width, spread = right - left, self.random.uniform
        bands = (
            _streak((left + right) / 2 + spread(-12, 12), top + i * 4, width * (1.08 - i * 0.08), 6 - i * 0.6)
            for i in range(8)
        )
        self.fill("".join(bands), colour, opacity)

    def gulls(self, colour: str, *places: tuple[float, float]) -> None:
        self.shape(colour, *(moved("-7,-2 ~-3,-5 0,0 ~3,-6 8,-4 ~3,-3 0,2 ~-3,-2", x, y) for x, y in places))

    def people(self, colour: str, height: float, *feet: tuple[float, float]) -> None:
        body = "-2,0 -1.6,-4 -2.2,-4 -1.8,-7.4 -0.6,-7.8 ~-2,-10 0,-10 ~2,-10 0.6,-7.8 1.8,-7.4 2.2,-4 1.6,-4 2,0 0,-3"
        self.shape(colour, *(moved(scaled(body, height / 10, height / 10), x, y) for x, y in feet))

    def vignette(self) -> None:
        shade = self.radial(240, 100, 290, fade("#060912", (0, 0), (0.6, 0), (1, 0.5)))
        self.fill(rectangle(0, 0, WIDTH, HEIGHT), shade)
