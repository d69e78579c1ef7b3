"""The flats' light and materials. It is noon as seen through smoked glass: short shadows, and only seams are pale."""

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.kit.light import Light

NOON = Light(sun="#f0e2b4", shade="#0a1a26", reach=0.6, depth=0.5)

SALT = "#b4c2b8"
CRUST = "#425860"
DAMP = "#233f4a"
SKY = "#125068"
BRINE = "#18706e"
OCHRE = "#7e642c"
SAND = "#54503c"
EARTH = "#4a483c"
ROCK = "#57524a"
RUST = "#70492c"
TIMBER = "#7a6848"
IRON = "#283238"
CONCRETE = "#7c8078"
BOTTLE = "#0f2e30"
CRYSTAL = "#2f7c7c"


def sprite(name: str, width: int, height: int, corner: Point | None = None) -> Canvas:
    return Canvas(f"scenery/flats/{name}", width, height, corner=corner)
