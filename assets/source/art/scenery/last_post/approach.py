"""Where everything lies on the map. The ground at y 1408 is mid-field at the start, and y falls by 1.5 a tick."""

from art.drawing.geometry import Bounds, Point
from art.kit.backdrop import MIDDLE, Backdrop, Layer
from art.scenery.last_post.archive import AREA
from art.scenery.last_post.sky import PLANET

# The ground that is mid-field when the boss has arrived, and the scrolling stops.
ARENA = 470


def _framed(name: str, parallax: float, area: Bounds) -> Layer:
    """A layer of one sprite, which covers `area` of the field during the fight."""
    layer = Layer(name, parallax=parallax)
    below_middle = (area.top + area.bottom) / 2 - MIDDLE.y
    layer.put(f"last-post/{name}", (area.left + area.right) / 2, ARENA + below_middle / parallax)
    return layer


def _anchorage() -> Layer:
    below = Layer("the anchorage, left behind", parallax=0.6, tint="#a4b8e4")
    below.put("orbit/pier", 380, 1740, 0.45)
    below.put("orbit/battleship", 346, 1754, 0.45)
    below.put("orbit/carrier", 414, 1754, 0.45)
    return below


def _strays() -> Layer:
    strays = Layer("cabinets adrift", parallax=1.3)
    for x, y, angle in ((420, 1290, 34), (64, 1130, -28), (410, 980, -50), (60, 850, 62)):
        strays.put("last-post/cabinet", x, y, 0.6, angle)
    return strays


def backdrop() -> Backdrop:
    sky = Layer("sky", parallax=0)
    sky.lay("last-post/sky")
    far = Layer("far post", parallax=0.4, drift=Point(0, 0.22), opacity=0.7, texture="last-post/far-post")
    near = Layer("near post", parallax=1, drift=Point(0, 0.6), opacity=0.9, texture="last-post/near-post")
    planet, archive = _framed("planet", 0.1, PLANET), _framed("archive", 0.2, AREA)
    return Backdrop("last-post", [sky, planet, _anchorage(), archive, far, _strays(), near])
