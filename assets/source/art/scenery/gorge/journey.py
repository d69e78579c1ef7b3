"""Where everything lies on the map. The view starts at y 6240 to 6880 and climbs, and the chase runs on past y 0."""

from art.drawing.geometry import Point
from art.kit.backdrop import Backdrop, Layer
from art.scenery.gorge.canyon import SHEETS, TOP, VIADUCT
from art.scenery.gorge.storm import RAINFALL

# The lip of each waterfall. Those east of the middle are mirrored.
FALLS = ((428, 6480), (440, 5900), (34, 5380), (46, 5030), (26, 4300), (452, 4270), (30, 4490), (450, 4460))

# The x and y of each cloud, and whether lightning glows in it. They keep to the sides, out of the way of the fight.
CLOUDS = (
    (480, 6740, True),
    (-10, 6200, False),
    (490, 5720, True),
    (-10, 5230, True),
    (500, 4760, False),
    (-10, 4150, True),
    (490, 4110, True),
    (500, 3520, False),
    (-20, 3060, True),
    (500, 2620, True),
    (-30, 1720, False),
)

# The viaduct and its weather are repeated this often, which outlasts the slowest fight with the juggernaut.
REPEATS = 100
CLOUD_PARALLAX = 1.5


def _ground() -> list[Layer]:
    pool = Layer("whirlpool", parallax=0.62)
    pool.put("gorge/whirlpool", 240, 4400, spin=0.7)
    rims = Layer("rims")
    rims.put("gorge/viaduct", 240, TOP - 100, copies=REPEATS, step_y=-VIADUCT)
    for index in range(SHEETS):
        rims.lay(f"gorge/rims-{index + 1}")
    for index, (x, y) in enumerate(FALLS):
        side = 1 if x < 240 else -1
        # A fall's lip is 20 to one side of the middle of its sprite, and 40 above.
        centre, facing = (x + 20 * side, y + 40), Point(side, 1)
        rims.put("gorge/fall", *centre, facing)
        rims.put("gorge/fall-threads", *centre, facing, pulse="#20ffffff", pulse_ticks=44 + index % 3 * 7)
        rims.put("cloud-small", x + 84 * side, y + 70, 0.6, alpha=0.3, tint="#a0d0e0", spin=0.4 * side)
    return [
        Layer("flood", parallax=0.62, drift=Point(0, 0.9), texture="gorge/flood"),
        pool,
        Layer("lower walls", parallax=0.62, texture="gorge/lower-walls"),
        rims,
    ]


def _weather() -> list[Layer]:
    clouds = Layer("storm clouds", parallax=CLOUD_PARALLAX, opacity=0.8, tint="#56666e")
    lightning = Layer("lightning", parallax=CLOUD_PARALLAX)

    def cloud(x: float, y: float, period: int, **repeats: float) -> None:
        clouds.put("cloud-bank", x, y, 1.3, 0, **repeats)
        if period:
            inward = x + (40 if x < 240 else -40)
            lightning.put(
                "gorge/lightning", inward, y, 1.5, 0, blend="add", pulse="#00000000", pulse_ticks=period, **repeats
            )

    for index, (x, y, is_lit) in enumerate(CLOUDS):
        cloud(x, y, 170 + index % 4 * 37 if is_lit else 0)
    for x, y, period in ((500, 1100, 190), (-20, 400, 230)):
        cloud(x, y, period, copies=REPEATS // 2, step_y=-2 * VIADUCT * CLOUD_PARALLAX)
    return [clouds, lightning, Layer("rain", drift=RAINFALL, texture="gorge/rain")]


def backdrop() -> Backdrop:
    return Backdrop("gorge", [*_ground(), *_weather()])
