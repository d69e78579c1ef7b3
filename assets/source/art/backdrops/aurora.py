"""The Icebreaker's snow crystal, and the Recruiter's poster."""

from collections.abc import Iterator
from random import Random

from art.backdrops.engraving import SHADOW, Engraving, Facets
from art.backdrops.lettering import curved
from art.backdrops.ornaments import around, border, both_sides, crown, guilloche, rings, star, sunburst, traces
from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Outline, Point, moved, outline, polar, radial, scaled, symmetric, turned
from art.drawing.paths import arc, closed, lines, polygons, ticks

# Each pair of side branches: how far along the arm it grows, and its length.
BRANCHES = ((84, 48), (112, 76), (146, 62), (174, 40), (196, 22))
DRUMSTICK = "0,-262 ~11,-254 10,-240 ~9,-230 4,-226 ~10,-150 11,-60 11,232 ~11,243 0,243"


def _crack(start: Point, heading: float, steps: int, random: Random) -> Iterator[Outline]:
    """The branches of a crack, and last of all its trunk."""
    route = [start]
    for step in range(steps):
        route.append(polar(random.uniform(14, 36), heading + random.uniform(-32, 32), route[-1]))
        if step > 2 and random.random() < 0.3:
            yield from _crack(route[-1], heading + random.choice((-50, 50)), (steps - step) // 2 + 1, random)
    yield route


def _ice(sheet: Engraving) -> None:
    random = Random(5)
    cracks = [list(_crack(polar(90, angle), angle, 15, random)) for angle in range(15, 360, 30)]
    trunks = [crack[-1] for crack in cracks]
    floes = (
        trunks[index][near:far] + trunks[index - 1][near:far][::-1]
        for index in range(len(trunks))
        for near, far in [(4, 9) if index % 2 else (8, 16)]
    )
    sheet.steel.wash(polygons(floes), 0.2)
    with sheet.canvas.placed(1.5, 1.5):
        sheet.canvas.stroke(traces(trunks), SHADOW, 3.4, 0.7)
    sheet.steel.line(traces(route for crack in cracks for route in crack), 0.9, 0.8)
    sheet.steel.line(traces(trunks), 1.6, 0.7)


def _blades(places: list[tuple[Point, float, float]], width: float) -> Facets:
    """Six copies of each blade of ice, which is given as its root, heading and length."""
    lit: list[Outline] = []
    shaded: list[Outline] = []
    for root, heading, length in places:
        half = [ORIGIN, Point(-width * 0.3, 0), Point(-width / 2, width - length), Point(0, -length)]
        for side, halves in ((1, lit), (-1, shaded)):
            halves += around(moved(turned(scaled(half, side, 1), heading), root.x, root.y), 6)
    return Facets(lit, shaded)


def _icebreaker() -> Canvas:
    sheet = Engraving("icebreaker", "#07131b")
    _ice(sheet)
    sheet.canvas.label("crystal")
    sheet.canvas.fill(polygons([radial([226] * 6)]), SHADOW, 0.35)
    sheet.steel.line(polygons(radial([radius] * 6) for radius in (226, 232)), 1, 0.6)
    branches = [(Point(0, -at), heading, float(length)) for at, length in BRANCHES for heading in (-60.0, 60.0)]
    twigs = [
        (polar(at, heading, root), way, 17.0)
        for root, heading, length in branches
        for at in range(26, int(length) - 12, 17)
        for way in (0, heading * 2)
    ]
    sheet.steel.faceted(_blades(twigs, 6), 0.65)
    sheet.steel.faceted(_blades(branches, 12), 0.85)
    sheet.steel.faceted(_blades([(ORIGIN, 0, 228)], 15), 0.95)
    sheet.steel.faceted(star(6, 96, 62, 20, 30), 0.6)
    sheet.steel.raised(polygons([radial([66] * 6)]), 0.3)
    sheet.steel.line(polygons(radial([radius] * 6) for radius in (58, 50, 42)))
    sheet.steel.faceted(star(6, 62, 20, 23), 0.95)
    border(sheet.steel)
    return sheet.vignetted()


def _ribbon(sheet: Engraving) -> None:
    def band(inner: float, outer: float, start: int, end: int) -> Outline:
        angles = range(start, end + 1, 2)
        return [polar(inner, angle) for angle in angles] + [polar(outer, angle) for angle in reversed(angles)]

    sheet.brass.solid(polygons(both_sides([polar(187, 126), *band(166, 208, 118, 144)])), 0.3)
    sheet.brass.raised(polygons([band(152, 198, 136, 224)]), 0.2)
    sheet.brass.line(arc(157, 137, 223) + arc(193, 137, 223), 0.8)
    sheet.brass.line(curved("ENLIST", 24, -175, -12), 4)


def _recruiter() -> Canvas:
    sheet = Engraving("recruiter", "#0a1511")
    sheet.brass.wash(sunburst(20, 0.5), 0.36)
    sheet.brass.line(ticks(130, 440, 20), 0.8, 0.5)
    for angle in (-48, 48):
        with sheet.canvas.placed(angle=angle):
            sheet.steel.raised(closed(symmetric(DRUMSTICK)), 0.7)
            grip = (moved(outline("-11,0 11,5"), 0, y) for y in range(204, 234, 7))
            sheet.steel.cut(lines("2,-214 ~6,-150 6,-60 6,196", *grip), 1.2)
    sheet.canvas.label("the shilling")
    sheet.brass.raised(rings(136), 0.62)
    sheet.brass.cut(ticks(127, 135, 120), 1.6)
    sheet.brass.solid(rings(123), 0.2)
    sheet.brass.line(guilloche(103, 121, 24, 4) + rings(101), 0.8, 0.9)
    with sheet.canvas.placed(0, 10, scale=0.78):
        crown(sheet.brass)
    stars = (moved(radial([8, 3.2] * 5), x, 82 - x * x / 150) for x in (-26, 0, 26))
    sheet.brass.wash(polygons(stars), 0.8)
    _ribbon(sheet)
    border(sheet.brass)
    return sheet.vignetted()


def sprites() -> Iterator[Canvas]:
    yield from (_icebreaker(), _recruiter())
