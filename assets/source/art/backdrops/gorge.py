"""The Thunderhead's cyclone, and the Juggernaut's driving wheel."""

import math
from collections.abc import Iterator
from random import Random

from art.backdrops.engraving import BOTTOM, FIELD, LEFT, RIGHT, SHADOW, TOP, Engraving, Facets
from art.backdrops.ornaments import around, border, dial, hatching, rings, swelling, traces
from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Outline, flattened, moved, outline, polar, radial, scaled, turned
from art.drawing.paths import closed, polygons
from art.kit.scatter import along

BOLT_RIDGE = "0,0 -9,-62 9,-56 -3,-118 11,-113 0,-196"
BOLT_SIDES = ("-22,-72 -2,-67 -13,-126 4,-122", "5,-51 22,-44 7,-109 20,-102")


def _isobar(radius: float) -> Outline:
    def reach(angle: float) -> float:
        lobes = 0.11 * math.sin(2 * angle + radius / 50) + 0.04 * math.sin(3 * angle - radius / 90)
        return radius * (1 + lobes * min(1, radius / 130))

    return [polar(reach(math.radians(angle)), angle) for angle in range(0, 360, 5)]


def _spiral(start: float, inner: float, outer: float) -> Outline:
    radii = (inner * (outer / inner) ** (step / 28) for step in range(29))
    return [polar(radius, start + 125 * math.log(radius / 40)) for radius in radii]


def _thunderhead() -> Canvas:
    sheet = Engraving("thunderhead", "#0b1118")
    random = Random(3)
    sheet.canvas.label("cloud bands")
    sheet.steel.wash(polygons(swelling(_spiral(start, 36, 420), 52) for start in range(0, 360, 90)), 0.3)
    wisps = (_spiral(start, random.uniform(36, 60), random.uniform(130, 300)) for start in range(0, 360, 15))
    sheet.steel.wash(polygons(swelling(wisp, random.uniform(2, 6)) for wisp in wisps), 0.5)
    sheet.canvas.label("isobars and fronts")
    radii = [70 + step * (11 + step * 0.55) for step in range(18)]
    sheet.steel.line(polygons(map(_isobar, radii)), 0.9, 0.75)
    sheet.steel.line(polygons(map(_isobar, radii[3::4])), 2)
    fronts = [_spiral(start, 150, 420) for start in (20, 200)]
    sheet.steel.line(traces(fronts), 2.4)
    barbs = (moved(turned("0,-8 -12,0 0,8", way), at.x, at.y) for front in fronts for at, way in along(front, 34))
    sheet.steel.wash(polygons(barbs), 0.9)
    sheet.canvas.label("bolts and eye")
    halves = [outline(BOLT_RIDGE) + outline(side)[::-1] for side in BOLT_SIDES]
    lit, shaded = (around(moved(scaled(half, 1.1, 1.04), 0, -46), 6, 30) for half in halves)
    sheet.canvas.stroke(polygons(lit + shaded), SHADOW, 7, 0.5)
    sheet.brass.solid(polygons(shaded), 0.45, 0.9)
    sheet.brass.solid(polygons(lit), 0.9, 0.9)
    sheet.steel.solid(rings(40), 0.04)
    dial(sheet.brass, 38, 52, 40)
    arms = around("-15,2 ~-19,-31 15,-31 ~-1,-24 2,-15 ~-9,-12 -9,2", 2)
    sheet.brass.wash("".join(map(closed, arms)), 0.9)
    sheet.brass.line(rings(12), 6)
    border(sheet.steel)
    return sheet.vignetted()


def _speed_lines(sheet: Engraving) -> None:
    random = Random(4)
    streaks = []
    for x in (side * offset for side in (-1, 1) for offset in range(72, RIGHT, 6)):
        for middle in (random.uniform(TOP, -200), random.uniform(170, BOTTOM)):
            streak = scaled(radial([1] * 4), random.uniform(0.6, x * x / 20000 + 0.8), random.uniform(50, 130))
            gap = math.sqrt(max(0, 226**2 - x * x))
            streaks.append(moved(streak, x, math.copysign(max(abs(middle), gap + streak[2].y), middle)))
    sheet.steel.wash(polygons(streaks), 0.9)
    trails = []
    for radius in range(222, 262, 7):
        for start in (random.uniform(0, 50) + quarter for quarter in range(0, 360, 90)):
            trails.append(swelling([polar(radius, start + step * 5) for step in range(13)], 3))
    sheet.brass.wash(polygons(trails), 0.8)


def _juggernaut() -> Canvas:
    """The wheel is washed in and the vignette spares the middle, since the rails must show through."""
    sheet = Engraving("juggernaut", "#0b0d10", 0.55)
    sides = fade(SHADOW, (0, 0.72), (0.2, 0.42), (0.37, 0), (0.63, 0), (0.8, 0.42), (1, 0.72))
    sheet.canvas.fill(FIELD, sheet.canvas.linear(LEFT, 0, RIGHT, 0, sides))
    _speed_lines(sheet)
    sheet.canvas.label("spokes")
    half = flattened(outline("0,-50 0,-178 -13,-178 ~-4,-176 -4,-160 -6,-70 ~-6,-56 -8,-50"))
    spokes = Facets(around(half, 18), around(scaled(half, -1, 1), 18))
    sheet.steel.wash(polygons(spokes.lit), 0.85)
    sheet.canvas.fill(polygons(spokes.shaded), SHADOW, 0.4)
    sheet.steel.line(polygons(spokes.shaded), 1)
    sheet.canvas.label("tyre and hub")
    sheet.steel.wash(rings(178, 194), 0.55, has_holes=True)
    sheet.brass.wash(rings(198, 214) + rings(30, 50), 0.7, has_holes=True)
    sheet.canvas.stroke(rings(196, 176, 52, 216), SHADOW, 2.6, 0.6)
    sheet.brass.line(rings(214, 199, 179, 50, 30) + polygons([radial([20] * 6)]), 1.8)
    sheet.steel.cut(polygons(around("-3,-183 3,-183 3,-189 -3,-189", 36)), 1)
    sheet.canvas.label("counterweight, crank and rod")
    weight = [polar(178, angle) for angle in range(218, 303, 6)] + [polar(104, 260)._replace(is_control=True)]
    sheet.steel.solid(closed(weight), 0.55)
    sheet.steel.cut(hatching(weight, 5, 35), 0.9)
    pin = polar(112, 80)
    sheet.brass.raised(closed(moved(turned("-13,0 -9,-380 9,-380 13,0", 16), pin.x, pin.y)), 0.65)
    sheet.brass.cut(closed(moved(turned("-5,-44 -3,-380 3,-380 5,-44", 16), pin.x, pin.y)))
    sheet.brass.raised(rings(32, centre=pin), 0.65)
    sheet.brass.cut(rings(24, centre=pin) + polygons([radial([14] * 6, pin)]), 2)
    return sheet.canvas


def sprites() -> Iterator[Canvas]:
    yield from (_thunderhead(), _juggernaut())
