"""What marks a ship as a captain's: gilding, and a crowned pennant at the stern."""

from collections.abc import Callable

from art.drawing.geometry import Outline, Point, Shape, distance, flattened, moved, outline, radial, symmetric
from art.drawing.palette import OXBLOOD, TEAL, Material
from art.drawing.plating import Plating
from art.ships.hull import SHIP_WEIGHT, Hull, Livery

# Paler and browner than GOLD, which belongs to the flagships and to pickups.
GILT = Material("#fff3c8", "#e9bf62", "#9c6c28")

SIZE = 46
SCALE = 0.75
RIM = 1.4
CROWN = "0,-3.4 1.5,0 3.8,-2.4 3,2.6 0,2.6"


def enamel(livery: Livery) -> Material:
    """A deeper shade of the livery's armour, for gilding to stand out on."""
    if livery.is_turned:
        return Material(TEAL.mid, "#0f6c7c", "#0a4052")
    return Material(OXBLOOD.mid, "#641e2a", "#38101c")


def _inset(shape: Shape, depth: float) -> Outline:
    polygon = flattened(outline(shape))
    edges = list(zip(polygon[-1:] + polygon, polygon))
    inward = 1 if sum(a.x * b.y - b.x * a.y for a, b in edges) > 0 else -1
    normals = [Point(inward * (a.y - b.y) / distance(a, b), inward * (b.x - a.x) / distance(a, b)) for a, b in edges]
    corners = []
    for corner, before, after in zip(polygon, normals, normals[1:] + normals[:1]):
        # The floor keeps a sharp corner's mitre from crossing the far side.
        reach = depth / max(1 + before.x * after.x + before.y * after.y, 0.25)
        corners.append(Point(corner.x + (before.x + after.x) * reach, corner.y + (before.y + after.y) * reach))
    return corners


def gilded(ship: Plating, shape: Shape, material: Material, rim: float = RIM) -> None:
    """A plate with a gilt rim."""
    ship.plate(shape, GILT, 0.5)
    ship.plate(_inset(shape, rim), material, 0)


def cog(ship: Plating, x: float, y: float, radius: float, teeth: int) -> None:
    root = radius * 0.76
    ship.plate(radial([radius, radius, root, root, root, radius] * teeth, Point(x, y)), GILT, 0)


def core(ship: Plating, y: float, radius: float, livery: Livery) -> None:
    """The boss's furnace in its toothed collar, here the cockpit."""
    cog(ship, 0, y, radius, 10)
    ship.dome(0, y, radius * 0.58, livery.glass)


def engines(ship: Plating, x: float, end: float, livery: Livery) -> None:
    ship.tube(x, end - 10, end, 2.7, livery.machinery)
    ship.tube(x, end - 3.8, end - 1.6, 3.2, GILT)


def one_sided(ship: Plating, livery: Livery) -> Plating:
    """Draws on the same sprite without mirroring."""
    return Plating(ship.canvas, SHIP_WEIGHT, mirrored=False, flip_y=not livery.is_turned)


def captain(boss: str, draw: Callable[[Plating, Livery], None]) -> Hull:
    """`draw` may reach 29 from the origin. The pennant covers the axis from 16 aft."""

    def with_pennant(ship: Plating, livery: Livery) -> None:
        draw(ship, livery)
        ship.label("captain's pennant")
        gilded(ship, symmetric("0,16.4 6,16.4 6,29.4 0,26.4"), enamel(livery), 1)
        ship.paint(moved(symmetric(CROWN), 0, 21.4), GILT.light)

    return Hull(f"{boss}-captain", SIZE, SIZE, SCALE, with_pennant)
