"""The shelf's light and materials: everything is blue under the moon, but for the Armada's lamps."""

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point
from art.kit.light import Light

MOON = Light(sun="#8fbbe0", shade="#050c20", reach=1.3, depth=0.5)

WATER = "#050e20"
SUBMERGED = "#1682b4"
ICE_WALL = "#0f2e54"
ICES = ("#182f52", "#1c375b", "#213d62")
SNOW = "#365a82"
RIME = "#7ba4c8"
ROCK = "#141e32"
IRON = "#131b2b"
TIMBER = "#2d3140"
TAR = "#1f2534"
CONCRETE = "#3b495e"
LAMP = "#ffa838"


def sprite(name: str, width: int, height: int, corner: Point | None = None) -> Canvas:
    return Canvas(f"scenery/aurora/{name}", width, height, corner=corner)


def stretch(name: str, top: int, bottom: int) -> Canvas:
    """The whole width of the map between two heights, in the map's coordinates."""
    return sprite(name, 512, bottom - top, Point(-16, top))
