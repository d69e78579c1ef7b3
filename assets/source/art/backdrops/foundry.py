"""The Crucible's flight deck, and the Forgemother's gears and anvil."""

from collections.abc import Iterator
from typing import NamedTuple

from art.backdrops.engraving import BOTTOM, LEFT, RIGHT, TOP, Engraving, Facets, Ink
from art.backdrops.lettering import written
from art.backdrops.ornaments import around, border, both_sides, dial, hatching, rings, star, traces
from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Outline, Point, box, moved, polar, radial, scaled, turned
from art.drawing.paths import arc, closed, lines, polygons, rectangle, ticks
from art.ships.foundry.ironwork import cog

# A gear's pitch radius for each of its teeth. Gears mesh only if they share it.
MODULE = 5
TOOTH_DEPTH = 15
# How far through its period `cog` puts the middle of a tooth.
TOOTH_MIDDLE = 0.31


class Gear(NamedTuple):
    centre: Point
    teeth: int
    tooth_angle: float = 0

    @property
    def radius(self) -> float:
        return self.teeth * MODULE

    def profile(self) -> Outline:
        teeth = cog(self.radius + TOOTH_DEPTH / 2, TOOTH_DEPTH, self.teeth)
        return turned(teeth, self.tooth_angle - TOOTH_MIDDLE * 360 / self.teeth)

    def driving(self, teeth: int, bearing: float) -> "Gear":
        """A gear that meshes with this one."""
        centre = polar(self.radius + teeth * MODULE + 2, bearing, self.centre)
        rolled = (bearing - self.tooth_angle) * self.teeth / teeth
        return Gear(centre, teeth, bearing + 180 + 180 / teeth + rolled)


def _deck(sheet: Engraving) -> None:
    rows = list(enumerate(range(TOP, BOTTOM, 40)))
    seams = [[Point(LEFT, y), Point(RIGHT, y)] for _, y in rows]
    seams += [[Point(x, y), Point(x, y + 40)] for row, y in rows for x in range(LEFT + row % 2 * 40, RIGHT, 80)]
    sheet.steel.line(traces(seams), 0.8, 0.45)
    slashes = (moved("216,0 240,-24 240,-6 216,18", 0, y) for y in range(TOP, BOTTOM + 30, 36))
    sheet.brass.wash(polygons(both_sides(*slashes)), 0.75)
    sheet.brass.line(traces(both_sides([Point(213, TOP), Point(213, BOTTOM)])), 2)
    sheet.canvas.label("runway, which widens towards the player")
    sheet.steel.solid(closed("-84,-352 84,-352 150,292 -150,292"), 0.14, 4)
    sheet.steel.line(traces(both_sides("93,-352 162,292")))
    sheet.steel.wash(polygons(both_sides(*(box(x, 232, 13, 46) for x in range(8, 130, 23)))), 0.45)
    sheet.steel.wash(polygons(box(-2.5, y, 5, 24) for y in range(TOP, -170, 40)), 0.9)
    arrows = (moved("150,0 174,18 198,0 198,11 174,29 150,11", 0, y) for y in range(-290, -130, 26))
    sheet.steel.wash(polygons(both_sides(*arrows)), 0.9)
    sheet.steel.line("".join(written("04", 32, Point(x, 160)) for x in (-178, 178)), 4.6, 0.8)


def _crucible() -> Canvas:
    sheet = Engraving("crucible", "#111214")
    _deck(sheet)
    sheet.canvas.label("landing circle")
    sheet.steel.solid(rings(176), 0.12)
    sheet.brass.line("".join(arc(163, start + 5, start + 40) for start in range(0, 360, 45)), 12, 0.8)
    sheet.brass.wash(polygons(around("-8,-188 8,-188 0,-156", 8)), 0.9)
    sheet.steel.line(rings(148) + ticks(140, 148, 72))
    sheet.steel.solid(polygons([radial([136] * 6)]), 0.2, 3)
    sheet.steel.line(hatching(radial([128] * 6), 5) + polygons([radial([128] * 6)]), 0.8, 0.6)
    halves = [moved("0,0 92,-53 92,-20 0,33", 0, y) for y in (-26, 26, 78)]
    sheet.brass.raised(polygons(halves), 0.55)
    sheet.brass.solid(polygons(scaled(half, -1, 1) for half in halves), 0.85)
    sheet.brass.wash(polygons(both_sides("0,208 50,182 50,194 0,220")), 0.8)
    return sheet.vignetted()


def _gears(ink: Ink, gears: list[Gear], tone: float) -> None:
    bodies = grooves = ""
    for gear in gears:
        x, y, _ = gear.centre
        rim, hub = gear.radius - 24, gear.radius * 0.32
        window = [polar(rim, angle) for angle in range(8, 53, 11)] + [polar(hub, 44), polar(hub, 16)]
        shapes = [gear.profile(), radial([hub * 0.45] * 6)]
        bodies += polygons(moved(shape, x, y) for shape in shapes + around(window, 6, gear.tooth_angle))
        grooves += rings(gear.radius - 16, hub * 0.75, centre=gear.centre)
    ink.solid(bodies, tone, has_holes=True)
    ink.cut(grooves)


def _anvil(sheet: Engraving) -> None:
    with sheet.canvas.placed(0, -16):
        sparks = star(18, 100, 46, 9, -80)
        sheet.brass.faceted(Facets(sparks.lit[:9], sparks.shaded[:9]), 0.75)
    face = "-52,-22 98,-22 98,-8 -52,-8"
    body = (
        "-52,-14 98,-14 98,-4 ~38,4 34,30 ~34,52 66,60 66,78 30,78 ~6,62 -18,78 -54,78 -54,60 ~-22,52 -22,32"
        " ~-24,18 -48,16 ~-92,12 -116,-14"
    )
    sheet.steel.raised(closed(body), 0.72)
    sheet.steel.cut(hatching("98,-6 ~38,4 34,30 ~34,52 66,60 66,78 30,78 ~8,40 24,-6", 4, -40), 1)
    sheet.steel.cut(lines("-52,-8 -50,14", "-52,61 64,61"))
    sheet.steel.solid(closed(face), 1)
    sheet.brass.solid(rectangle(-62, 82, 136, 9, 2), 0.6)


def _forgemother() -> Canvas:
    sheet = Engraving("forgemother", "#14100c")
    great = Gear(ORIGIN, 32)
    driven = [great.driving(*mesh) for mesh in ((18, 42), (14, 130), (19, 222), (13, 305))]
    idlers = [driven[0].driving(15, 300), driven[1].driving(12, 205), driven[1].driving(11, 28)]
    idlers += [driven[3].driving(16, 355), driven[2].driving(12, 328)]
    _gears(sheet.brass, idlers, 0.28)
    _gears(sheet.steel, driven, 0.42)
    sheet.brass.solid(polygons([great.profile()]), 0.6)
    sheet.brass.solid(rings(142), 0.08)
    dial(sheet.brass, 128, 142, 80)
    sheet.brass.line(ticks(40, 124, 72), 0.8, 0.35)
    _anvil(sheet)
    border(sheet.brass)
    return sheet.vignetted()


def sprites() -> Iterator[Canvas]:
    yield from (_crucible(), _forgemother())
