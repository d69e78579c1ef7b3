"""Where everything lies on the map. The ground at y 5760 is mid-field at the start, and y falls by one a tick."""

from art.drawing.geometry import Point, polar
from art.kit.backdrop import Backdrop, Layer
from art.scenery.orbit.anchorage import PIER_LENGTH
from art.scenery.orbit.elevator import RIBBON_LENGTH
from art.scenery.orbit.gate import WING_LENGTH
from art.scenery.orbit.planet import CENTRE, RADIUS, SUN_BEARING

DISTANT = "#a4b8e4"
FAR = 0.45
RIBBON_X = 64


def _heavens() -> list[Layer]:
    stars = Layer("stars", parallax=0)
    stars.lay("orbit/stars")
    # The sun keeps still while the planet sinks, so the map's `chase` makes it rise all through the last fight.
    sun = Layer("sun", parallax=0.002)
    x, y, _ = polar(RADIUS - 8, SUN_BEARING, CENTRE)
    ground = 320 + (y - 320) / sun.parallax
    sun.put("orbit/sun", x, ground, 2)
    sun.put("orbit/rays", x, ground, 2, blend="add")
    planet, lights = Layer("planet", parallax=0.045), Layer("night lights", parallax=0.045)
    planet.lay("orbit/planet")
    night = Layer("night")
    night.put("orbit/night", 240, 3040, Point(34, 30.4))
    lights.lay("orbit/cities")
    lights.lay("orbit/aurora")
    return [stars, sun, planet, night, lights]


def _distance() -> Layer:
    far = Layer("in the distance", parallax=FAR, tint=DISTANT)
    far.put("orbit/terminal", 420, 5640, 0.45)
    for sprite, x, y, angle in (
        ("wreck-stern", 330, 4700, 60),
        ("wreck-bow", 160, 4300, -70),
        ("wreck-bow", 400, 3960, 150),
        ("wreck-stern", 90, 3900, -20),
    ):
        far.put(f"orbit/{sprite}", x, y, 0.45, angle)
    for x, first in ((160, 1820), (320, 1660)):
        for y in (first, first - PIER_LENGTH):
            far.put("orbit/pier", x, y, 0.45)
            far.put("orbit/battleship", x - 34, y + 14, 0.45)
            far.put("orbit/carrier", x + 34, y + 14, 0.45)
    return far


def _elevator() -> list[Layer]:
    ribbon, head = Layer("ribbon"), Layer("terminal")
    for index in range(4):
        ribbon.put("orbit/ribbon", RIBBON_X, 4950 + index * RIBBON_LENGTH)
    head.put("orbit/terminal", RIBBON_X, 4750)
    # They sink more slowly than the ribbon, so they climb it, until the terminal takes them in.
    climbers = Layer("climbers", parallax=0.7)
    for y in (5850, 5460):
        climbers.put("orbit/climber", RIBBON_X, y)
    return [ribbon, climbers, head]


def _wreck_field() -> list[Layer]:
    flotsam = Layer("flotsam", parallax=0.7, tint=DISTANT)
    for index, (x, y) in enumerate(((400, 4720), (120, 4380), (370, 4150), (60, 3950), (420, 3760))):
        # Mirrored and not turned: a sprite this large is slow to draw at an angle without a GPU.
        flotsam.put("orbit/flotsam", x, y, Point((-1, 1)[index % 2], 1))
    hulks = Layer("hulks")
    for sprite, x, y, angle, spin in (
        ("wreck-bow", 420, 4420, 24, 0.004),
        ("wreck-stern", 60, 4200, -30, -0.005),
        ("wreck-stern", 430, 3960, 20, 0.006),
        ("wreck-bow", 50, 3740, -10, -0.003),
    ):
        hulks.put(f"orbit/{sprite}", x, y, angle=angle, spin=spin)
    return [flotsam, hulks]


def _anchorage() -> Layer:
    works = Layer("gate, wings and anchorage")
    for x, y in ((-24, 2700), (504, 2560)):
        for index in range(3):
            works.put("orbit/solar-wing", x, y - index * WING_LENGTH)
    works.put("orbit/gate", 240, 3010)
    for x, berth, first in ((0, 74, 1760), (480, 406, 1620)):
        for index in range(3):
            y = first - index * PIER_LENGTH
            works.put("orbit/pier", x, y)
            works.put("orbit/carrier" if (index + x // 480) % 2 else "orbit/battleship", berth, y + 14)
    works.put("orbit/slip-right", 424, 650)
    works.put("orbit/slip-left", 56, 650)
    return works


def backdrop() -> Backdrop:
    return Backdrop("orbit", [*_heavens(), _distance(), *_elevator(), *_wreck_field(), _anchorage()])
