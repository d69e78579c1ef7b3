"""Where everything lies on the map. The view starts at y 5760 to 6400, and climbs."""

from art.drawing.geometry import Point, outline
from art.kit.backdrop import Backdrop, Layer

DISTRICTS = ("casting-pit", "slipways", "furnace-row", "pig-beds", "power-station", "terraces", "tips")
CHIMNEYS = outline("60,640 420,640 30,1500 450,1900 40,2190 460,2850 410,2850 30,3850 440,4140 50,5560 110,5440")
COOLING_TOWERS = outline("420,3880 400,4000 60,4150 76,4300")


def _city() -> Layer:
    city = Layer("city")
    for district in DISTRICTS:
        city.lay(f"foundry/{district}")
    for sprite, places in (
        ("gasometer", outline("100,4478 420,4480 24,4566")),
        ("cooling-tower", COOLING_TOWERS),
        ("chimney", CHIMNEYS),
    ):
        for x, y, _ in places:
            city.put(f"foundry/{sprite}", x, y)
    for y in (2560, 2760):
        city.put("foundry/blast-furnace", 60, y)
    for y in (2260, 2500):
        city.put("foundry/blast-furnace", 414, y)
    return city


def _air() -> list[Layer]:
    smoke = Layer("smoke")
    for index, (x, y, _) in enumerate(CHIMNEYS):
        smoke.put("foundry/smoke", x + 55, y - 134, pulse="#a0ffffff", pulse_ticks=200 + index % 4 * 30)
    for x, y, _ in COOLING_TOWERS:
        smoke.put("foundry/smoke", x + 48, y - 140, pulse="#b0ffffff", pulse_ticks=260)
    lights = Layer("searchlights")
    for index, (x, y, _) in enumerate(outline("470,5730 10,4690 10,3990 10,1620 470,1360 10,1080")):
        lights.put("foundry/searchlight", x, y, 2, index * 50, spin=0.3 * (-1) ** index, blend="add")

    # Nothing here may hang over an arena, where the view stands still.
    spans = Layer("gantries and mains", parallax=1.45)
    for index, y in enumerate((5560, 2800, 1900, 1560, 1220, 900)):
        spans.put("foundry/gantry", 240, y, Point((-1) ** index, 1))
    for index, y in enumerate((4480, 4180, 3850, 2520, 2200)):
        spans.put("foundry/mains", 240, y, Point((-1) ** index, 1))
    pall = Layer("pall", parallax=1.9, opacity=0.8)
    for index, y in enumerate((6000, 5600, 5150, 4700, 4000, 2650, 2300, 1700, 1150)):
        pall.put("foundry/smoke", 10 + index % 2 * 460, y, 2)
    return [smoke, lights, spans, pall]


def backdrop() -> Backdrop:
    return Backdrop("foundry", [Layer("melt", texture="foundry/melt", drift=Point(0.05, 0.22)), _city(), *_air()])
