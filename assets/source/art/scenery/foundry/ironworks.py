"""The heart of the city, in the map's coordinates: the power station, the pig beds and the row of furnaces."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, box, moved, scaled
from art.drawing.palette import mix
from art.drawing.paths import dots, lines, polygons, rectangle, ticks
from art.scenery.foundry.colours import BRICK, CONCRETE, COPPER, CRUST, IRON, MELT, MOON, RUST, SLATE, STREET, ZINC
from art.scenery.foundry.melt import canal, district, runnels
from art.scenery.foundry.works import bridges, lamplight, mills, pipes, railways, road, tanks, trains

TURNTABLE = Point(240, 3370)


def opposite(shape: Outline) -> Outline:
    return moved(scaled(shape, -1, 1), 480, 0)


def _power_station() -> Canvas:
    race = canal(
        "520,4340 420,4340 ~350,4340 350,4270 350,4150 ~350,4080 280,4060 200,4036 ~140,4016 140,3950 140,3860"
        " ~140,3790 70,3790 -40,3790",
        30,
    )
    canvas = district("power-station", 3720, 4400, [race])
    road(canvas, "240,4412 240,3716", 22)
    bridges(canvas, 6, "224,4010 224,4080", "256,4020 256,4090")
    bridges(canvas, 12, "326,4210 374,4210", "116,3900 164,3900")
    mills(canvas, (390, 4130, 100, 156, SLATE), (-8, 3850, 106, 128, SLATE), (280, 3740, 210, 44, ZINC))
    pipes(canvas, 8, CONCRETE, "90,4320 190,4320 190,4130 90,4130", "400,4010 290,4010 290,3810")
    pipes(canvas, 4, COPPER, "196,4414 196,4360 206,4350 206,4100 -20,4066", "308,4298 278,4298 278,4150 308,4150")
    tanks(canvas, 13, "308,4150 308,4186 308,4262 308,4298 192,3960 192,3924 192,3850 192,3814")
    return canvas


def _pigs(canvas: Canvas) -> None:
    """Bars cast in sand on both sides of a runner. The furthest from the furnace were poured first, and are dark."""
    rows = range(3100, 3660, 14)
    canvas.fill("".join(rectangle(x, 3088, 96, 580, 6) for x in (4, 380)), BRICK, 0.4)
    for heat in range(6):
        bars = [
            box(x, y, 27, 7, 2)
            for index, y in enumerate(rows)
            for x in (10, 67, 386, 443)
            if min(5, (index + x % 5) // 7) == heat
        ]
        colour = mix(MELT, CRUST, (heat + 0.6) / 3.6) if heat < 4 else mix(CRUST, ZINC, (heat - 3) / 2)
        canvas.stroke(polygons(bars), MOON.shade, 2, 0.7)
        canvas.fill(polygons(bars), colour)


def _pig_beds() -> Canvas:
    sow = canal("52,3060 52,3680", 17)
    canvas = district("pig-beds", 3000, 3720, [sow, opposite(sow)])
    _pigs(canvas)
    canvas.label("the casting floor and its turntable")
    plates = [box(x, y, 30, 30) for x in range(113, 360, 32) for y in range(3040, 3690, 32)]
    for index, opacity in enumerate((1, 0.7, 0.45)):
        canvas.fill(polygons(plates[index::3]), STREET, opacity)
    railways(canvas, "240,3060 240,3690", "130,3370 350,3370", "130,3040 130,3690", "350,3040 350,3690")
    railways(canvas, *(f"240,3062 {x},3020 {x},2996" for x in (228, 252)))
    for radius, colour in ((92, MOON.shade), (88, ZINC), (82, IRON)):
        canvas.fill(dots([TURNTABLE], radius), colour)
    canvas.stroke(ticks(14, 80, 16, TURNTABLE) + dots([TURNTABLE], 50) + dots([TURNTABLE], 14), SLATE, 2)
    canvas.stroke(ticks(83, 88, 48, TURNTABLE), RUST, 3)
    bridges(canvas, 20, "184,3426 296,3314")
    trains(canvas, "130,3680 130,3510", "350,3240 350,3070")
    mills(canvas, (-8, 3010, 116, 46, ZINC), (372, 3010, 116, 46, ZINC), (112, 3686, 256, 30, SLATE))
    bridges(canvas, 14, "30,3680 74,3680", "406,3680 450,3680")
    lamplight(canvas, [Point(x, y) for x in (120, 360) for y in range(3120, 3700, 125)], 44, 0.18)
    return canvas


def _furnace_row() -> Canvas:
    west = canal("-40,2930 90,2930 ~160,2930 160,2860 160,2560 ~160,2500 100,2480 -40,2440", 26)
    east = canal("520,2660 390,2660 ~320,2660 320,2590 320,2200 ~320,2130 390,2130 520,2130", 26)
    canvas = district("furnace-row", 2050, 3000, [west, east])
    runnels(canvas, lines("82,2850 ~90,2890 146,2880", "82,2660 ~90,2690 146,2690"), 5)
    runnels(canvas, lines("436,2590 ~430,2624 336,2604", "436,2350 ~430,2394 334,2380"), 5)
    railways(canvas, "228,3012 228,2070", "252,3012 252,2070", "228,2440 ~228,2380 170,2360 -20,2330")
    trains(canvas, "252,2900 252,2730", "228,2300 228,2150", "150,2357 10,2335")
    mills(canvas, (340, 2850, 150, 114, SLATE), (300, 2720, 110, 72, COPPER), (-8, 2190, 180, 86, SLATE))
    mills(canvas, (-8, 2080, 124, 58, ZINC), (208, 2054, 64, 44, COPPER))
    tanks(canvas, 17, "444,2734 444,2778 160,2100 160,2144")
    bridges(canvas, 12, "138,2770 182,2770", "298,2470 342,2470", "298,2250 342,2250")
    pipes(canvas, 5, RUST, "-20,2984 196,2984 196,2480 150,2420 -20,2390", "340,2940 284,2940 284,2090 500,2076")
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_power_station(), _pig_beds(), _furnace_row())
