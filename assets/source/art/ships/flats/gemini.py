"""The Twins, drawn nose down: Pollux on the right in the Armada's colours, and Castor, his image, in silver.

Each holds a disc at his origin, so when both are at the field's middle they close into one ship, with Castor's moon
over Pollux's sun. A twin's fuselage and sword are at x = ±66, and the root of his wing at (±82, -6).
"""

from collections.abc import Iterator
from typing import NamedTuple

from art.drawing.canvas import Canvas, Stop, fade
from art.drawing.geometry import ORIGIN, Outline, Point, between, moved, polar, radial, symmetric
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, NAVY, OXBLOOD, SILVER, STEEL, Material
from art.drawing.paths import arc, circle
from art.drawing.plating import Plating, Weight
from art.ships.fittings import furnace, vent
from art.ships.flats.glass import SMOKED, mirrors
from art.ships.hull import BOSS_WEIGHT

KEEL = 66
FINE = Weight(outline=2, seam=0.7, shadow=1.2)
PEWTER = Material("#eef3fa", "#a7b3c8", "#566178")
MIDNIGHT = Material("#6a80b4", "#33426e", "#181f3c")
BURNISHED = Material("#fff0c8", "#d9ab62", "#8a5a2c")
FEATHERS = ((24, 84), (42, 94), (60, 96), (79, 88), (98, 76), (118, 62), (140, 50))


class Twin(NamedTuple):
    name: str
    is_left: bool
    armour: Material
    trim: Material
    glass: Material

    def part(self, name: str, width: int, height: int, corner: Point | None = None) -> Plating:
        canvas = Canvas(f"ships/gemini-{self.name}{name}", width, height, corner=corner)
        return Plating(canvas, BOSS_WEIGHT, mirrored=False, flip_x=self.is_left)


TWINS = (Twin("pollux", False, OXBLOOD, BRASS, BURNISHED), Twin("castor", True, MIDNIGHT, PEWTER, SMOKED))


def _on_keel(right_half: str) -> Outline:
    return moved(symmetric(right_half), KEEL, 0)


def _yoke(ship: Plating, twin: Twin) -> None:
    ship.label("arms, and the half ring that holds the disc")
    ship.plate("20,-36 56,-58 58,-36 30,-18", STEEL, 1.5)
    ship.plate("22,34 56,44 58,22 30,16", STEEL, 1.5)
    ship.stripe(["30,-34 52,-47", "32,30 52,35"], twin.trim.mid, 1.6)
    ship.plate("1,-42 1,-72 7,-54 15,-40", twin.trim, 1.2)
    ship.plate("1,42 1,62 6,50 13,40", twin.trim, 1.2)
    angles = range(1, 180, 11)
    ship.plate([polar(47, a + 1) for a in angles] + [polar(33, a + 1) for a in reversed(angles)], twin.armour, 1.7)
    ship.stripe([[polar(37, a), polar(43.4, a)] for a in range(15, 180, 15)], twin.trim.light, 1.2)


def _fuselage(ship: Plating, twin: Twin) -> None:
    ship.label("stacks and fuselage")
    for x in (KEEL - 9, KEEL + 9):
        ship.tube(x, -98, -70, 5.6, STEEL)
        ship.tube(x, -94, -90, 6.4, twin.trim)
    ship.plate(_on_keel("0,-82 15,-80 21,-52 24,-14 22,26 ~19,56 0,78"), GUNMETAL, 2.2)
    for top, half in ((-42, 23), (-58, 21), (-74, 18)):
        ship.plate(_on_keel(f"0,{top + 5} {half},{top - 3} {half + 1},{top + 13} 0,{top + 23}"), twin.armour, 1.4)
    ship.dots([Point(KEEL + x, y) for x in (-14, 14) for y in (-66, -50, -34)], 0.9, twin.trim.light)
    ship.plate(_on_keel("0,-104 3.4,-86 4.6,-44 0,-24"), twin.trim, 1.2)
    for x in (KEEL - 21, KEEL + 15):
        vent(ship, x, -16, 6, 20, 6, twin.trim.mid)
    ship.label("Pollux's turret socket, where Castor has only glass")
    ship.disc(KEEL, -4, 14, STEEL, sunken=True)
    if twin.is_left:
        ship.dome(KEEL, -4, 11, twin.glass)
    ship.label("a helmet for a prow")
    ship.plate(_on_keel("0,15 15,17 24,27 22,52 9,84 5,58 0,56"), twin.trim, 1.8)
    ship.plate(_on_keel("0,44 4,41 19,33 17,44 5,51 4,64 0,64"), STEEL, 0)
    for side in (-1, 1):
        eye = [Point(KEEL + side * x, y) for x, y in ((5.6, 42.6), (17, 36.4), (15.6, 42.6), (5.6, 48.4))]
        ship.plate(eye, AMBER, 0.7)
    ship.plate(_on_keel("0,10 4.4,16 3.6,38 2.4,54 0,60"), twin.armour, 1.1)


def _body(twin: Twin) -> Canvas:
    ship = twin.part("", 188, 216)
    _yoke(ship, twin)
    _fuselage(ship, twin)
    return ship.canvas


def _wing(twin: Twin) -> Canvas:
    wing = twin.part("-wing", 184, 164)
    for angle, length in FEATHERS:
        edges = [polar(length * 0.7, angle - 11), polar(length * 0.94, angle), polar(length * 0.7, angle + 11)]
        wing.plate([ORIGIN, *edges], twin.armour, 1.3)
        middle = polar(length * 0.68, angle)
        mirrors(wing, [[polar(22, angle), *(between(p, middle, 0.36) for p in edges)]], 90, twin.glass)
    wing.plate("0,-34 ~30,-30 32,0 ~28,24 0,30", GUNMETAL, 2)
    wing.stripe(["6,-28 ~26,-24 26.6,0 ~24,19 6,24"], twin.trim.mid, 1.6)
    wing.dome(16, 0, 4.6, AMBER)
    return wing.canvas


def _sword(twin: Twin) -> Canvas:
    """It turns about the top of its image, which lies behind the twin's tail."""
    sword = twin.part("-sword", 56, 270, Point(-28, -30))
    sword.plate(symmetric("0,150 10,152 25,168 25,178 9,168 0,168"), twin.armour, 1.3)
    sword.keel("0,90 7,90 7,178 10,206 0,236", SILVER, 1.6)
    sword.stripe(["0,170 0,216"], twin.trim.dark, 1.6)
    return sword.canvas


def _mask(twin: Twin) -> Canvas:
    mask = Plating(Canvas(f"ships/gemini-{twin.name}-mask", 80, 80), FINE, mirrored=False)
    mask.plate(radial([37, 33, 34, 33] * 8), twin.trim, 1.2)
    facets = [[polar(15, a), polar(30, a), polar(30, a + 45), polar(15, a + 45)] for a in range(0, 360, 45)]
    mirrors(mask, [*facets, radial([15] * 8)], 44, twin.glass)
    return mask.canvas


def _sun() -> Canvas:
    sun = Plating(Canvas("ships/gemini-sun", 76, 76), FINE, mirrored=False)
    sun.plate(radial([36, 25, 31, 25] * 8), BURNISHED, 1)
    sun.disc(0, 0, 23, STEEL, sunken=True)
    furnace(sun, 20)
    return sun.canvas


def _corona() -> Canvas:
    canvas = Canvas("ships/gemini-corona", 170, 170)
    canvas.fill(circle(84), canvas.radial(0, 0, 84, fade(AMBER.mid, (0, 0.8), (0.4, 0.5), (0.65, 0.14), (1, 0))))
    return canvas


def _moon() -> Canvas:
    moon = Plating(Canvas("ships/gemini-moon", 56, 56), FINE, mirrored=False)
    moon.disc(0, 0, 23, PEWTER)
    night = [Stop(0, MIDNIGHT.mid), Stop(0.6, NAVY.mid), Stop(1, INK)]
    moon.canvas.fill(circle(20.6), moon.canvas.radial(-8, -9, 32, night))
    moon.plate("8,-18 ~-18,-21 -19,2 ~-16,17 -3,19 ~-14,8 -11,-3 ~-7,-16", PEWTER, 0.8)
    moon.canvas.stroke(arc(4, 0, 300, Point(7, 4)) + arc(2.4, 0, 300, Point(3, -7)), MIDNIGHT.light, 0.8, 0.6)
    return moon.canvas


def sprites() -> Iterator[Canvas]:
    for twin in TWINS:
        yield from (_body(twin), _wing(twin), _sword(twin), _mask(twin))
    yield from (_sun(), _corona(), _moon())
