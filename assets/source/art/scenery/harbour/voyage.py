"""Where everything lies on the map. The view starts at y 6560 to 7200, and climbs."""

from art.drawing.geometry import Point
from art.kit.backdrop import Backdrop, Layer
from art.scenery.harbour.colours import DAWN
from art.scenery.harbour.seamarks import LANTERN

BEFORE_SUNRISE = "#8fa8d8"

# Each is a sprite, x, y and scale. They keep to the sides, out of the way of the fight.
CLOUDS = (
    ("cloud-small", 450, 6950, 1.3),
    ("cloud-bank", -10, 6300, 1.3),
    ("cloud-bank", 490, 5800, 1.3),
    ("cloud-small", 20, 5480, 1.3),
    ("cloud-small", 470, 4480, 1.3),
    ("cloud-bank", 500, 3740, 1.3),
    ("cloud-bank", -20, 3260, 1.3),
    ("cloud-small", 460, 2230, 1.3),
    ("cloud-bank", -30, 1830, 1.3),
)


def _water() -> list[Layer]:
    sea = Layer("sea")
    sea.put("sea-depths", 240, 3600, Point(34, 30.4))
    # It moves so slowly that the sun climbs into the corner of the field over the whole stage.
    sunrise = Layer("sunrise", parallax=0.08)
    sunrise.put("sunrise", 70, -1900, 3.6)

    whales = Layer("whales", drift=Point(0.015, -0.16))
    for x, y, scale, heading in ((170, 6790, 1, 14), (100, 6880, 0.5, 20), (370, 6200, 1.2, -12), (110, 5900, 1, 24)):
        whales.put("whale", x, y, scale, heading)
    bed = Layer("sea bed")
    bed.put("banks", 240, 4960)
    for x, y in ((400, 5500), (60, 4500), (440, 4420), (440, 3880)):
        bed.put("reef", x, y)
    for x, y in ((380, 7040), (90, 6400), (270, 5640), (250, 4900), (300, 4560)):
        bed.put("shoal", x, y, spin=0.3)

    glitter = Layer("glitter")
    for index, y in enumerate(range(5600, 700, -190)):
        strength = round(min(0.75, 0.2 + index * 0.04), 2)
        x = (130 if y > 3100 else 215) + 26 * (index % 3 - 1)
        flip = Point((-1) ** index, 1)
        glitter.put("sea-glitter", x, y, flip, alpha=strength, pulse="#50ffffff", pulse_ticks=70 + index % 4 * 17)
    return [sea, sunrise, whales, bed, Layer("swell", drift=Point(0.06, 0.15), texture="sea-swell"), glitter]


def _land() -> list[Layer]:
    offing = Layer("before sunrise", tint=BEFORE_SUNRISE)
    for sprite, x, y in (
        ("islet", 30, 7060),
        ("islet", 455, 6620),
        ("island-medium", 10, 5630),
        ("lighthouse", 440, 5640),
    ):
        offing.put(sprite, x, y)
    fleet = Layer("fishing fleet")
    for x, y, heading in (
        (370, 6700, 0),
        (430, 6850, -24),
        (64, 6570, 16),
        (330, 6350, -10),
        (90, 6180, 30),
        (190, 6040, -6),
    ):
        fleet.put("trawler", x, y, angle=heading)

    land = Layer("land")
    land.put("wreck", 112, 4950)
    land.put("islet", 450, 4140)
    land.lay("cape")
    land.put("island-large", -10, 3440)
    land.put("harbour", 96, 3450)
    land.put("fort", 372, 3270)
    land.put("island-medium", 470, 3610)
    land.lay("town")
    land.put("bridge", 240, 2870)
    for x in (60, 440):
        land.put("breakwater", x, 1810)
    land.put("docks", 120, 1560)
    land.put("dry-dock", 380, 1560)
    land.lay("berth")
    for x, y in ((190, 4380), (330, 4380), (170, 3120), (200, 1880), (300, 1880)):
        land.put("buoy", x, y)
    for x, y, heading in ((300, 5330, -70), (200, 3180, -100), (250, 2700, 80), (220, 2380, -80), (260, 1700, -95)):
        land.put("boat", x, y, angle=heading)
    land.put("beam", LANTERN.x, LANTERN.y, 2, spin=0.45, blend="add", alpha=0.6)
    return [offing, fleet, land]


def _air() -> list[Layer]:
    mist = Layer("mist", parallax=1.15, opacity=0.5)
    for x, y in ((120, 6960), (380, 6500), (100, 6080), (360, 5560), (90, 4300), (400, 3050), (420, 2190)):
        mist.put("mist", x, y, 1.5)
    gulls = Layer("gulls", parallax=1.25)
    for index, (x, y) in enumerate(
        ((400, 6720), (110, 6180), (130, 4900), (60, 4080), (390, 3180), (130, 2400), (400, 1750))
    ):
        gulls.put("gulls", x, y, spin=0.5 + index % 3 * 0.1)

    shadows = Layer("cloud shadows", parallax=1.1, opacity=0.3, tint=DAWN.shade)
    early = Layer("clouds before sunrise", parallax=1.6, opacity=0.6, tint="#7fb0d8")
    late = Layer("clouds", parallax=1.6, opacity=0.62)
    for sprite, x, y, scale in CLOUDS:
        shadows.put(sprite, x + 40, y + 60, scale)
        (early if y > 5600 else late).put(sprite, x, y, scale)
    beams = Layer("sunbeams", parallax=0.08)
    beams.put("sunbeams", 232, -100, 2.4, blend="add", alpha=0.6, pulse="#a0ffffff", pulse_ticks=260)
    return [shadows, mist, gulls, early, late, beams]


def backdrop() -> Backdrop:
    return Backdrop("harbour", [*_water(), *_land(), *_air()])
