"""The foundry's light and materials: blue-black under the moon, and amber wherever there is a lamp or a melt."""

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.kit.light import Light

MOON = Light(sun="#5f7fb4", shade="#04060f", reach=0.9, depth=0.5)

CINDERS = "#0f1524"
STREET = "#171d2e"
SLAG = "#1d2436"
SLATE = "#222d47"
ZINC = "#2b3850"
COPPER = "#1f3d46"
BRICK = "#3a3034"
CONCRETE = "#39435a"
IRON = "#141a2a"
RUST = "#5c4226"
WATER = "#081426"
CRUST = "#3a1e0c"
MELT = "#96500f"
HOT = "#cf8420"
SODIUM = "#f09a30"
WINDOW = "#d99a45"


def sprite(name: str, width: int, height: int, corner: Point | None = None) -> Canvas:
    return Canvas(f"scenery/foundry/{name}", width, height, corner=corner)
