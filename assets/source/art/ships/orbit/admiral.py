"""The last boss: the flagship grown monstrous, and like it described nose up, with its heart at the origin."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, between, box, moved, polar, radial, scaled, turned
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, OXBLOOD, STEEL
from art.drawing.paths import circle, ticks
from art.drawing.plating import Plating
from art.ships.fittings import canopy, furnace, vent
from art.ships.hull import BOSS_WEIGHT
from art.ships.orbit.gatekeeper import TURNING

TURRET = Point(116, -16)
SIDES = ("left", "right")


def _part(name: str, width: int, height: int, side: str) -> Plating:
    canvas = Canvas(f"ships/admiral-{name}-{side}", width, height)
    return Plating(canvas, BOSS_WEIGHT, mirrored=False, flip_x=side == "left", flip_y=True)


def _leading_edge(share: float) -> Point:
    root, bend, wrist = Point(24, -54), Point(142, -56), Point(190, 20)
    return between(between(root, bend, share), between(bend, wrist, share), share)


def _wings() -> Canvas:
    ship = Plating(Canvas("ships/admiral-wings", 440, 264), BOSS_WEIGHT, flip_y=True)
    ship.label("broadside")
    for share in (0.34, 0.42, 0.5, 0.58, 0.66, 0.74):
        x, y, _ = _leading_edge(share)
        ship.tube(x, y - 13, y + 8, 2.3, STEEL)
        ship.tube(x, y - 16, y - 10, 3.1, BRASS)
    ship.label("swallow wings")
    ship.plate("24,-54 ~142,-56 190,20 ~216,64 211,126 ~168,46 102,38 24,54", GUNMETAL, 2.6)
    ship.label("coverts")
    for index in reversed(range(7)):
        x, y = 68 + index * 15.5, 12 + max(0, index - 1) ** 2 * 0.95
        covert = moved(turned("-8,0 8,0 ~9,20 0,32 ~-9,20", -6 - index * 5), x, y)
        ship.plate(covert, STEEL, 1.2)
        ship.stripe([moved(turned("0,4 0,24", -6 - index * 5), x, y)], BRASS.mid, 1.1)
    ship.plate("52,2 ~124,-6 172,30 170,40 ~122,8 52,17", BRASS, 1.3)
    ship.seams("78,-34 78,0", "96,-30 96,0", "142,-8 134,8")
    ship.label("gun deck")
    ship.plate("24,-57 ~104,-58 152,-23 146,-9 ~100,-41 24,-38", OXBLOOD, 1.8)
    ship.stripe(["44,-52.6 ~104,-52 148,-20"], BRASS.light, 1.2)
    for step in range(9):
        edge = _leading_edge(0.2 + step * 0.046)
        ship.plate(
            moved(turned(box(-2.6, -1.8, 5.2, 3.6), 4 + step * 3.2), edge.x - step * 0.5, edge.y + 9.6), AMBER, 0
        )
    ship.label("wing tips")
    ship.plate("150,-27 ~176,-8 192,19 ~219,64 212,129 ~194,92 172,70 ~174,16", BRASS, 2)
    ship.plate("163,-7 ~178,6 187,22 ~209,60 208,108 ~194,84 178,67 ~178,26", OXBLOOD, 1.5)
    ship.label("an admiral's lace")
    for y in (36, 46, 56):
        ship.stripe([moved("181,6 189,0 198,7", (y - 36) * 0.17, y)], BRASS.light, 2.4)
    ship.plate(moved(radial([6.4, 2.6] * 5), 181, 23), BRASS, 0)
    ship.label("turret sockets and cannon slides")
    ship.disc(TURRET.x, TURRET.y, 18, BRASS)
    ship.disc(TURRET.x, TURRET.y, 14.6, STEEL, sunken=True)
    ship.dots(radial([11] * 8, TURRET), 0.8, GUNMETAL.mid)
    ship.plate(box(66, -58, 16, 44, 3), STEEL, 1.2)
    vent(ship, 70, -54, 8, 36, 9, BRASS.dark)
    return ship.canvas


def _engines(ship: Plating) -> None:
    ship.label("engines")
    for x, end in ((52, 92), (36, 102)):
        ship.tube(x, 60, end, 7, STEEL)
        ship.tube(x, end - 8, end - 3, 8, BRASS)
    ship.pod("44,-52 58,-44 62,20 60,78 28,86 26,-42", GUNMETAL)
    ship.pod("44,-54 59,-45 60,-30 44,-36 26,-30 26,-43", OXBLOOD)
    vent(ship, 36, -27, 18, 18, 5, AMBER.mid)
    ship.tube(44.5, 58, 67, 17.6, BRASS)
    ship.plate("36,18 56,12 56,46 46,55 36,48", OXBLOOD, 1.4)
    ship.plate(moved(radial([7, 2.9] * 5), 46, 33), BRASS, 0)
    ship.dots("33,73 40,73 47,72 54,71", 0.9, GUNMETAL.light)


def _hull() -> Canvas:
    ship = Plating(Canvas("ships/admiral-hull", 132, 272), BOSS_WEIGHT, flip_y=True)
    ship.label("canards")
    ship.plate("10,-94 48,-72 52,-54 38,-63 10,-64", BRASS, 1.6)
    ship.plate("16,-85 42,-70 16,-69", OXBLOOD, 1)
    _engines(ship)
    ship.label("fuselage")
    ship.keel("0,-126 ~20,-96 23,-50 33,0 24,52 11,96 0,104", GUNMETAL, 2.2)
    ship.seams("13,-62 22,-60", "13,-48 23,-46", "12,62 21,60", "9,78 16,76")
    ship.keel("0,-124 ~13,-108 17.6,-86 0,-96", OXBLOOD, 1.4)
    ship.keel("0,-133 ~5,-122 9,-108 0,-113", BRASS, 1)
    ship.label("bridge")
    ship.keel("0,-94 ~15,-82 15,-52 ~14,-38 0,-36", BRASS, 1.2)
    canopy(ship, -89, -41, 11, AMBER)
    ship.seams("0,-89 0,-41", "0,-76 9,-71")
    ship.label("sterncastle and sting")
    ship.keel("0,32 17,38 14,74 0,92", OXBLOOD, 1.5)
    for y in (46, 54, 62):
        ship.plate(box(7.4, y, 4.4, 4.6), AMBER, 0)
    ship.keel("0,36 5.4,42 4.4,96 0,132", BRASS, 1.2)
    ship.label("heart")
    ship.disc(0, 0, 37, BRASS)
    ship.disc(0, 0, 33, STEEL, sunken=True)
    ship.dots([polar(35, angle) for angle in range(10, 180, 20)], 0.8, BRASS.dark)
    furnace(ship, 21)
    return ship.canvas


def _star() -> Canvas:
    """The order that it wears over its heart."""
    star = Plating(Canvas("ships/admiral-star", 72, 72), TURNING._replace(outline=1.4), mirrored=False)
    for angle in range(0, 360, 45):
        star.plate(turned("0,-31 4,-23 0,-19 -4,-23", angle + 22.5), OXBLOOD, 0.7)
        star.plate(turned("0,-34 5.4,-22 0,-13 -5.4,-22", angle), BRASS, 0.9)
    return star.canvas


def _halo() -> Canvas:
    halo = Plating(Canvas("ships/admiral-halo", 264, 264), TURNING._replace(outline=2), mirrored=False)
    for angle in range(0, 360, 15):
        ray = "0,-129 4,-108 0,-96 -4,-108" if angle % 30 else "0,-119 3,-107 0,-99 -3,-107"
        halo.plate(turned(ray, angle), BRASS, 0.8)
    for colour, width in ((INK, 7), (BRASS.mid, 4.8), (BRASS.light, 1)):
        halo.canvas.stroke(circle(101), colour, width)
    for colour, width in ((INK, 3.2), (BRASS.dark, 1.6)):
        halo.canvas.stroke(circle(88) + ticks(88, 98, 48), colour, width)
    return halo.canvas


def _pinion(name: str, length: int, lean: float, side: str) -> Canvas:
    """A flight feather, with its quill at the origin so that it can flex."""
    part = _part(name, 2 * length - 30, 2 * length + 8, side)
    for shape, material in (
        ("-9,0 9,0 ~17,58 3,100 ~-13,62", GUNMETAL),
        ("-7.4,54 2.6,66 11.6,52 ~11,76 3,100 ~-4.6,80", OXBLOOD),
    ):
        part.plate(turned(scaled(shape, 1.15, length / 100), -lean), material, 1.4)
    part.stripe([turned(scaled("0,4 ~3,46 3,88", 1.15, length / 100), -lean)], BRASS.light, 1.3)
    return part.canvas


def _banner(side: str) -> Canvas:
    """The flagship's pennant fin, become a battle ensign. Its hoist is at the origin."""
    flag = _part("banner", 104, 212, side)
    flag.plate("-14,0 16,0 ~20,50 46,98 20,78 10,102 ~-12,56", OXBLOOD, 1.5)
    flag.paint("-4,0 0,0 ~3,44 19,79 15,89 ~-1,46", OXBLOOD.dark, 0.5)
    for chevron in ("-9.6,36 4,46 20.6,33 23,42 6,55 -7.8,45", "-6,52 7.6,61 25,48 26.4,52 8.8,65.6 -4.8,56"):
        flag.paint(chevron, BRASS.light)
    return flag.canvas


def _cannon() -> Canvas:
    gun = Plating(Canvas("ships/admiral-cannon", 36, 96), BOSS_WEIGHT, flip_y=True)
    gun.tube(0, -40, 10, 4.6, STEEL)
    gun.tube(0, -44, -32, 7, BRASS)
    for y in (-25, -17):
        gun.tube(0, y, y + 4, 6.2, BRASS)
    gun.tube(9.6, -8, 30, 3, BRASS)
    gun.keel("0,-12 7,-9 11,6 10,36 0,43", GUNMETAL, 1.5)
    gun.keel("0,-3 6.4,4 6,28 0,35", OXBLOOD, 1.1)
    gun.dome(0, 14, 3.8, AMBER)
    return gun.canvas


def sprites() -> Iterator[Canvas]:
    yield from (_wings(), _hull(), _star(), _halo(), _cannon())
    for side in SIDES:
        yield from (_banner(side), _pinion("secondary", 86, 20, side), _pinion("primary", 96, 30, side))
