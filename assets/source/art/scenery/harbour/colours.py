"""The harbour's light and materials: cool water and shade, against land that the first sun has warmed."""

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.kit.light import Light

DAWN = Light(sun="#f0b257", shade="#0a1c38", reach=1.25, depth=0.5)

DEEP = "#071a36"
SHALLOWS = "#23a39c"
FOAM = "#cfe8e2"
SAND = "#8d8560"
ROCK = "#675c52"
TURF = "#2d513e"
MEADOW = "#4b663e"
LEAVES = "#2a5540"
STONE = "#7d7463"
PAVING = "#363f4e"
CONCRETE = "#41464a"
TIMBER = "#6e5838"
IRON = "#29333f"
WHITEWASH = "#a59f8e"
CLAY = "#7c5836"
SLATE = "#3a536e"
VERDIGRIS = "#33685f"
OCHRE = "#8f7338"
LAMP = "#ffbe5c"


def sprite(name: str, width: int, height: int, corner: Point | None = None) -> Canvas:
    return Canvas(f"scenery/{name}", width, height, corner=corner)
