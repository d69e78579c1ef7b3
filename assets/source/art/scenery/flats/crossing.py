"""Where everything lies on the map. The view starts at y 5760 to 6400, and climbs."""

from art.drawing.geometry import Point
from art.kit.backdrop import Backdrop, Layer
from art.scenery.flats.salt import CRUST_LENGTH

# The second is the boss's arena.
TOWERS = ((20, 1290), (240, 640))

# Each is a sprite, x and y. They lie where there is water to hold them.
CLOUDS = (
    ("cloud-bank", 70, 5990),
    ("cloud-bank", 400, 6420),
    ("cloud-bank", 380, 5420),
    ("cloud-small", 100, 5030),
    ("cloud-small", 230, 3130),
    ("cloud-bank", 420, 2900),
    ("cloud-bank", 60, 2620),
    ("cloud-small", 250, 2760),
    ("cloud-bank", 380, 2500),
    ("cloud-small", 130, 2330),
    ("cloud-bank", 430, 2130),
    ("cloud-small", 90, 2090),
    ("cloud-small", 110, 1060),
    ("cloud-small", 60, 230),
)
LARGE_SPIRES = ((30, 2170), (455, 2060), (440, 1880), (20, 1720), (70, 1600), (470, 1500))
SMALL_SPIRES = ((420, 2420), (70, 2330), (390, 2240), (110, 2150), (400, 1960), (30, 1870), (130, 1560), (395, 1500))


def _mirror() -> list[Layer]:
    sky = Layer("sky")
    sky.put("flats/sky", 240, 3200, Point(34, 32.4))
    # A reflection is as far below the water as the cloud is above it, so it moves more slowly than the ground.
    clouds = Layer("reflected clouds", parallax=0.55, opacity=0.56, tint="#d8f4f8")
    for sprite, x, y in CLOUDS:
        clouds.put(sprite, x, y, 1.3)
    return [sky, clouds, Layer("drowned seams", texture="flats/seams")]


def _ground() -> Layer:
    ground = Layer("ground")
    for row in (0, 1, 5, 6):
        ground.put("flats/crust", 240, (row + 0.5) * CRUST_LENGTH)
    ground.put("flats/pans", 240, 4620)
    ground.put("flats/dunes", 240, 3600)
    ground.put("flats/glass", 240, 1850)
    return ground


def _landmarks() -> Layer:
    marks = Layer("landmarks")
    for x, y in ((410, 5900), (70, 5400), (420, 3900), (50, 3640), (425, 3200), (90, 3170), (400, 2680)):
        marks.put("flats/smack", x, y)
    for x, y in ((60, 5640), (70, 3880), (420, 3480)):
        marks.put("flats/steamer", x, y)
    marks.put("flats/bones", 70, 3400, angle=-18)
    for x, y in ((188, 4880), (340, 4515), (112, 4385), (385, 4832)):
        marks.put("flats/windpump", x, y, spin=1.2)
    for sprite, places in (("spires", LARGE_SPIRES), ("spires-small", SMALL_SPIRES)):
        for x, y in places:
            marks.put(f"flats/{sprite}", x, y)
    for x, y in TOWERS:
        marks.put("flats/heliostats", x, y)
        marks.put("flats/rays", x, y - 70, 2.4, blend="add", pulse="#90ffffff", pulse_ticks=200)
        marks.put("flats/tower", x, y)
    return marks


def _air() -> list[Layer]:
    dust = Layer("dust devils", parallax=1.1)
    for x, y in ((420, 5700), (50, 5200), (400, 4100), (130, 3720), (440, 3700)):
        dust.put("flats/dust-devil", x, y, spin=3.5)
    cranes = Layer("cranes", parallax=0.7)
    for x, y in ((380, 5250), (130, 2750), (370, 2500)):
        cranes.put("flats/cranes", x, y)
    return [dust, cranes]


def backdrop() -> Backdrop:
    return Backdrop("flats", [*_mirror(), _ground(), _landmarks(), *_air()])
