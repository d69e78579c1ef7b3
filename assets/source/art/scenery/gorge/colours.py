"""The gorge's light and materials: low sun under the cloud on ochre rims, over a cold and shadowed river."""

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.kit.light import Light

STORMLIGHT = Light(sun="#e8a84e", shade="#0a141f", reach=0.8, depth=0.5)

# Beds of rock, from the foot of a cliff to its top.
UPPER_BEDS = ("#27272b", "#3a302c", "#33292a", "#503929", "#412e25", "#684526", "#523622", "#574229")
LOWER_BEDS = ("#16242a", "#1d282d", "#1b2329", "#282b2e", "#22252a", "#302e2d")
KNOLL_BEDS = ("#4a3324", "#6b4826", "#553a26", "#604a2c")

RIVER = "#1b3a40"
SILT = "#4a5540"
FOAM = "#9dbfbe"
PUDDLE = "#3c4d55"
SCRUB = "#33412c"
BALLAST = "#332f2d"
SLEEPER = "#1e1b1c"
RAIL = "#7d8186"
TIMBER = "#735a3c"
IRON = "#2b343c"
STONE = "#6a6152"
SLATE = "#364654"
VERDIGRIS = "#33554e"
COAL = "#1e2026"
LAMP = "#ffb75a"
CLEAR_SIGNAL = "#58d890"


def sprite(name: str, width: int, height: int, corner: Point | None = None) -> Canvas:
    return Canvas(f"scenery/gorge/{name}", width, height, corner=corner)
