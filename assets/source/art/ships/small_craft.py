"""The hulls that come in numbers on every stage, and their shots as allies."""

from collections.abc import Iterator

from art.ally_shots import BONE, ICE, LEAF, SURF, Shot
from art.drawing.canvas import Canvas
from art.drawing.geometry import box, moved, polar, scaled, symmetric, turned
from art.drawing.palette import CYAN, INK, WHITE, Material, mix
from art.drawing.paths import circle, closed, line, rectangle, ticks
from art.drawing.plating import Plating
from art.ships.hull import SHIP_WEIGHT, Hull, Livery, in_both_liveries

THIRDS = (0, 120, 240)


def _polished(material: Material) -> Material:
    """Paler, for thin parts that would otherwise be lost against dark ground."""
    return Material(mix(material.light, WHITE, 0.4), mix(material.mid, material.light, 0.65), material.mid)


def mayfly(ship: Plating, livery: Livery) -> None:
    ship.label("forked tail")
    ship.plate("0.2,6 1.6,6 4.4,14.6 0.2,11", livery.trim, 0)
    ship.label("blades")
    ship.plate("1,-8.4 ~14,-7.4 15.4,11 ~10,2.4 1,1.6", _polished(livery.body), 0.9)
    ship.plate("12.6,0 ~14.8,4 15.4,11 ~12.8,7 9.8,4.9", livery.armour, 0.6)
    ship.label("body")
    ship.keel("0,-15.2 ~3.6,-10.6 3.2,-4 1.5,9 0,11.4", livery.armour, 0.7)
    ship.pod(symmetric("0,-11 ~2.4,-8.6 2,-4.6 0,-2"), livery.glass)


def whirligig(ship: Plating, livery: Livery) -> None:
    """A mirror would double the blades, so this has a plating of its own."""
    ship = Plating(ship.canvas, SHIP_WEIGHT, mirrored=False)
    ship.label("rotor ring")
    for colour, width in ((INK, 3.2), (livery.trim.mid, 1.6)):
        ship.canvas.stroke(circle(10.6), colour, width)
    ship.label("blades")
    for angle in THIRDS:
        ship.plate(turned("-3,-3 ~-7,-12 -2,-17.8 ~3.6,-18.4 9.6,-15 ~2,-12 3,-3", angle), _polished(livery.body), 0.9)
        ship.plate(turned("-4,-14.4 -2,-17.8 ~3.6,-18.4 9.6,-15 5.4,-12.6 ~1,-14.8", angle), livery.armour, 0.7)
    ship.label("cab")
    ship.plate([polar(7, angle + 60 + side) for angle in THIRDS for side in (-18, 18)], livery.armour, 0.8)
    ship.dome(0, 0, 3, livery.glass)


def pompom(ship: Plating, livery: Livery) -> None:
    ship.label("pontoon")
    ship.disc(0, 0, 17.6, livery.armour)
    ship.canvas.stroke(ticks(14, 17.6, 12), INK, 0.6, 0.7)
    ship.dots([polar(15.8, angle) for angle in range(45, 180, 30)], 0.8, livery.trim.light)
    ship.disc(0, 0, 14, livery.machinery, sunken=True)
    ship.label("barrels, with flash cones")
    for x, muzzle in ((7.8, -21.4), (2.6, -23.6)):
        ship.stripe([moved("0,2 0,18", x, muzzle)], INK, 5.4)
        ship.tube(x, muzzle + 2, -2, 1.6, _polished(livery.body))
        ship.pod(moved(symmetric("0,0 2.1,0 1.6,4.4 0,4.4"), x, muzzle), livery.trim)
    ship.label("ammunition trays")
    ship.plate(box(6, 0, 6.8, 7, 0.8), livery.trim, 0.6)
    ship.seams("8,2.4 12.6,2.4", "8,4.7 12.6,4.7")
    ship.label("house and hatch")
    ship.keel("0,-6 9.6,-5.4 11,-1.4 8,0.6 7.4,8 4.4,11.4 0,11.4", livery.body, 1.1)
    ship.disc(0, 3, 5, livery.armour)
    ship.dome(0, 3, 2.9, livery.glass)


def _mayfly_shot() -> Canvas:
    """The hull's two blades, trailing its forked tail."""
    shot = Shot("mayfly", 14, 18, 0.5)
    for side in (1, -1):
        shot.wake(closed(scaled("0,-4 1.2,-4 3,9 1.8,9", side, 1)), SURF.mid, -3, 0.85)
    shot.fill(closed(symmetric("0,-8.6 ~6,-6.6 6.6,2.4 ~4,-3.4 0,-3.6")), SURF.mid)
    shot.fill(closed(symmetric("0,-8.6 ~3.4,-7.4 5,-3.8 ~3,-5.8 0,-6")), SURF.light)
    return shot.canvas


def _whirligig_shot() -> Canvas:
    shot = Shot("whirligig", 16, 16, 0.8)
    for angle in THIRDS:
        shot.fill(closed(turned("-1,0 ~-3.4,-6.4 3.4,-7.2 ~0.6,-4.4 1.4,0", angle)), ICE.mid)
        shot.stroke(line(turned("-0.6,-1.6 ~-1.6,-5.4 1.2,-6.5", angle)), ICE.light, 0.8)
    shot.fill(circle(1.1), CYAN.light)
    return shot.canvas


def _pompom_shot() -> Canvas:
    """Four shells abreast, staggered as the barrels are."""
    shot = Shot("pompom", 16, 20, 0.6)
    for x, top in ((-6, -5), (-2, -9.4), (2, -9.4), (6, -5)):
        shot.wake(rectangle(x - 0.6, top + 6.4, 1.2, 8), LEAF.mid, top + 6, 0.6)
        shot.fill(closed(moved(symmetric("0,0 1.2,1.8 1.2,5.8 0,5.8"), x, top)), LEAF.mid)
        shot.fill(closed(moved(symmetric("0,0 1.1,1.8 0,3.4"), x, top)), BONE.light)
    return shot.canvas


HULLS = (
    Hull("mayfly", 26, 26, 0.76, mayfly),
    Hull("whirligig", 30, 30, 0.76, whirligig),
    Hull("pompom", 38, 38, 0.76, pompom),
)


def sprites() -> Iterator[Canvas]:
    yield from in_both_liveries(HULLS)
    yield from (_mayfly_shot(), _whirligig_shot(), _pompom_shot())
