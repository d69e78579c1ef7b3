"""Where everything lies on the map. The view starts at y 4736 to 5376, and climbs."""

from art.drawing.geometry import Point
from art.kit.backdrop import Backdrop, Layer
from art.scenery.aurora.anchorage import GATE_TOWERS
from art.scenery.aurora.glacier import STATION

# Each is a sprite, x and y.
BERGS = (
    ("berg", 60, 5130),
    ("berg-small", 420, 5270),
    ("berg-great", 430, 4850),
    ("berg-small", 110, 4720),
    ("berg-great", 40, 4440),
    ("berg", 420, 4290),
    ("berg-small", 350, 4060),
    ("berg", 30, 3990),
    ("berg-small", 96, 2530),
    ("berg-small", 392, 2500),
)
WRECKS = (
    ("wreck-north", 420, 3790),
    ("wreck-west", 84, 3640),
    ("wreck-east", 412, 3470),
    ("wreck-north", 60, 3330),
    ("wreck-west", 420, 3170),
    ("wreck-east", 70, 3040),
    ("wreck-north", 440, 2840),
)

# Each is a sprite, x, y and strength. They come closer together and brighter as the night goes on.
CURTAINS = (
    ("curtain", 330, 5700, 0.34),
    ("curtain-folded", 150, 4500, 0.42),
    ("curtain", 300, 3400, 0.5),
    ("curtain-folded", 200, 2300, 0.54),
    ("curtain", 150, 1350, 0.56),
    ("curtain-folded", 310, 620, 0.6),
    ("curtain", 190, -160, 0.7),
)


def _ice() -> Layer:
    ice = Layer("ice")
    for name in ("pack-south", "pack-middle", "pack-north", "anchorage", "glacier"):
        ice.lay(f"aurora/{name}")
    for name, x, y in BERGS + WRECKS:
        ice.put(f"aurora/{name}", x, y)
    ice.put("aurora/station", STATION.x, STATION.y)
    ice.put("aurora/aerial", STATION.x, STATION.y, spin=1.1)
    for index, lamp in enumerate((Point(STATION.x - 74, STATION.y + 74), *GATE_TOWERS)):
        spin = 0.4 if index % 2 else -0.33
        ice.put(
            "aurora/searchlight", round(lamp.x), round(lamp.y), angle=index * 130, spin=spin, blend="add", alpha=0.6
        )
    return ice


def _aurora() -> Layer:
    aurora = Layer("aurora", parallax=0.28)
    for index, (name, x, y, strength) in enumerate(CURTAINS):
        scale, period = Point(2 if index % 3 else -2, 2), 190 + index % 3 * 47
        aurora.put(f"aurora/{name}", x, y, scale, blend="add", alpha=strength, pulse="#c080e8ff", pulse_ticks=period)
    return aurora


def backdrop() -> Backdrop:
    water = Layer("water", drift=Point(0.08, 0.04), texture="aurora/water")
    snow = Layer("snow", parallax=1.3, drift=Point(3, 0.9), texture="aurora/snow")
    return Backdrop("aurora", [water, _ice(), _aurora(), snow])
