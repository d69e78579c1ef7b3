"""Everything tall and round. Each stands on the origin, and is drawn as a stack of circles that climbs the screen."""

import math
from collections.abc import Callable, Iterator

from art.drawing.canvas import Canvas, Stop, blend, fade
from art.drawing.geometry import Point, box, polar, radial
from art.drawing.palette import mix
from art.drawing.paths import arc, circle, lines, ticks
from art.kit.buildings import Building, build
from art.kit.light import glow
from art.scenery.foundry.colours import (
    BRICK,
    CONCRETE,
    COPPER,
    CRUST,
    HOT,
    IRON,
    MELT,
    MOON,
    RUST,
    SODIUM,
    ZINC,
    sprite,
)
from art.scenery.foundry.works import pipes, truss

Profile = Callable[[float], float]


def _tower(canvas: Canvas, foot: Point, height: int, radius: Profile, colour: str) -> None:
    """`radius` is given the share of the way up. The moon lights one side, and the works light the foot."""
    levels = [(rise, radius(rise / height)) for rise in range(0, height + 1, 2)]
    shadow = "".join(circle(r, Point(foot.x + rise * 0.45, foot.y + rise * 0.3)) for rise, r in levels[::2])
    canvas.fill(shadow, MOON.shade, MOON.depth)
    body, widest = "".join(circle(r, Point(foot.x, foot.y - rise)) for rise, r in levels), max(r for _, r in levels)
    tones = blend(colour, MOON.on(colour, 0.7), colour, MOON.on(colour, -0.7), MOON.on(colour, -1))
    canvas.fill(body, canvas.linear(foot.x - widest, 0, foot.x + widest, 0, tones))
    canvas.fill(body, canvas.linear(0, foot.y + widest, 0, foot.y - height * 0.4, fade(HOT, (0, 0.42), (1, 0))))
    ribs = ([polar(r, a, Point(foot.x, foot.y - rise)) for rise, r in levels[::4]] for a in range(108, 260, 18))
    hoops = "".join(arc(r, 95, 265, Point(foot.x, foot.y - rise)) for rise, r in levels[4::8])
    canvas.stroke(lines(*ribs) + hoops, MOON.shade, 0.7, 0.3)


def _mouth(canvas: Canvas, centre: Point, radius: float, rim: str, depths: str) -> None:
    inside = [Stop(0, depths), Stop(0.6, mix(depths, MOON.shade, 0.7)), Stop(1, MOON.shade)]
    canvas.fill(circle(radius, centre), canvas.radial(centre.x, centre.y + radius * 0.7, radius * 1.6, inside))
    canvas.stroke(circle(radius, centre), MOON.on(rim, 0.7), 1 + radius / 18)


def _cooling_tower() -> Canvas:
    canvas = sprite("cooling-tower", 190, 270)
    glow(canvas, Point(0, 44), 90, SODIUM, 0.34)
    _tower(canvas, Point(0, 30), 104, lambda up: 31 * math.hypot(1, (up - 0.74) * 1.9), CONCRETE)
    legs = [polar(54, angle, Point(0, 30 - step % 2 * 8)) for step, angle in enumerate(range(102, 260, 6))]
    canvas.stroke(arc(54, 100, 260, Point(0, 26)), MELT, 7, 0.7)
    canvas.stroke(lines(legs), IRON, 1.8)
    _mouth(canvas, Point(0, -74), 34, CONCRETE, "#4d4a55")
    return canvas


def _gasometer() -> Canvas:
    canvas, lid, crown = sprite("gasometer", 160, 170), Point(0, -12), Point(0, -28)
    glow(canvas, Point(0, 20), 66, SODIUM, 0.3)
    posts = [[polar(52, angle, Point(0, 14)), polar(52, angle, crown)] for angle in range(15, 360, 30)]
    canvas.stroke(lines(*posts), RUST, 2)
    _tower(canvas, Point(0, 14), 26, lambda _: 48, COPPER)
    dome = blend(MOON.on(COPPER, 1), COPPER, MOON.on(COPPER, -1))
    canvas.fill(circle(48, lid), canvas.radial(-16, -30, 76, dome))
    canvas.stroke(ticks(8, 48, 24, lid) + "".join(circle(r, lid) for r in (8, 22, 36, 48)), MOON.shade, 0.7, 0.45)
    front = posts[2:10]
    braces = [[a[end], b[1 - end]] for a, b in zip(front, front[1:]) for end in (0, 1)]
    canvas.stroke(lines(*braces), RUST, 0.8)
    canvas.stroke(lines(*front) + circle(52, crown), RUST, 2.2)
    return canvas


def _chimney() -> Canvas:
    canvas = sprite("chimney", 110, 170)
    _tower(canvas, Point(0, 36), 96, lambda up: 10 - 3.4 * up, BRICK)
    canvas.stroke(arc(7, 115, 245, Point(0, -46)) + arc(7.4, 115, 245, Point(0, -38)), CONCRETE, 2.4, 0.8)
    _mouth(canvas, Point(0, -60), 7, BRICK, CRUST)
    return canvas


def _blast_furnace() -> Canvas:
    canvas, throat = sprite("blast-furnace", 230, 280), Point(22, -22)
    glow(canvas, Point(22, 50), 92, SODIUM, 0.42)
    canvas.label("stoves")
    for y in (-52, -6, 40):
        _tower(canvas, Point(-60, y), 48, lambda _: 18, ZINC)
        cap = canvas.radial(-66, y - 55, 28, blend(MOON.on(ZINC, 1), ZINC, MOON.on(ZINC, -1)))
        canvas.fill(circle(18, Point(-60, y - 48)), cap)
    canvas.label("casting house, stack and hot blast main")
    build(canvas, [Building(box(-22, 40, 88, 54, 12), 18, ZINC, BRICK, lit_windows=0.8)], MOON, SODIUM)
    pipes(canvas, 8, RUST, "-60,50 -16,50", "-44,-4 -30,-4 -30,50")
    canvas.stroke(circle(39, Point(22, 42)), MOON.on(RUST, -0.7), 9)
    canvas.stroke(circle(39, Point(21, 41)), RUST, 4.4)
    _tower(canvas, Point(22, 44), 66, lambda up: 33 - 30 * (up - 0.3) ** 2, mix(ZINC, BRICK, 0.5))
    canvas.stroke(
        lines(*([polar(29, a, Point(22, 44)), polar(29, a, Point(22, 36))] for a in range(120, 250, 15))), HOT, 3
    )
    glow(canvas, throat, 52, SODIUM, 0.4)
    _mouth(canvas, throat, 17, RUST, HOT)
    canvas.stroke(lines(radial([25] * 8, throat) + [polar(25, 0, throat)]) + ticks(17, 25, 8, throat), RUST, 1.8)
    canvas.label("downcomer and skip hoist")
    _tower(canvas, Point(74, -62), 24, lambda _: 14, ZINC)
    canvas.fill(circle(14, Point(74, -86)), MOON.on(ZINC, 0.4))
    pipes(canvas, 6, CONCRETE, "4,-34 4,-62 22,-74 40,-62 40,-34", "22,-74 40,-100 74,-86")
    canvas.stroke(truss(Point(44, -12), Point(104, 60), 9), RUST, 1.4)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_cooling_tower(), _gasometer(), _chimney(), _blast_furnace())
