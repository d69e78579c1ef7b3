"""The juggernaut's wagons, which straddle two tracks. Each carries a hull at its origin, and stays when that is gone.

They pass under the flagship once they are beaten, so their decks are darker than anything that can still fight.
"""

from collections.abc import Callable, Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Point, box, moved, radial, symmetric
from art.drawing.palette import AMBER, BRASS, DECK, GUNMETAL, INK, OXBLOOD, STEEL, Material
from art.drawing.plating import Plating, Weight
from art.ships.fittings import furnace, vent
from art.ships.hull import BOSS_WEIGHT

FRONT, BACK = -158, 72
IRON = Material("#6c7488", "#41485a", "#252a39")
RUST = Material("#83463a", "#552627", "#30131a")
TARNISH = Material("#a08a5c", "#6e5836", "#403020")


def _chassis(wagon: Plating) -> None:
    wagon.label("coupling, buffers and wheels")
    wagon.tube(0, FRONT - 24, FRONT + 4, 5, STEEL)
    wagon.tube(0, FRONT - 14, FRONT - 6, 7.5, BRASS)
    for y in (FRONT - 8, BACK - 2):
        wagon.tube(28, y, y + 10, 3.4, GUNMETAL)
    for y in (FRONT + 16, FRONT + 34, FRONT + 52, BACK - 34, BACK - 16):
        wagon.tube(49, y - 7.5, y + 7.5, 5, STEEL)
        wagon.dots([Point(51.5, y)], 1.4, BRASS.mid)
    wagon.label("frame and deck")
    wagon.plate(box(-48, FRONT, 96, BACK - FRONT, 7), IRON, 2)
    wagon.plate(box(-40, FRONT + 8, 80, BACK - FRONT - 16, 4), STEEL, 0)
    wagon.stripe([[Point(-40, y), Point(40, y)] for y in range(FRONT + 16, BACK - 10, 8)], INK, 0.6, 0.5)
    wagon.dots([Point(44, y) for y in range(FRONT + 14, BACK - 8, 14)], 0.9, GUNMETAL.light)


def _socket(wagon: Plating, radius: float) -> None:
    wagon.label("turntable")
    wagon.disc(0, 0, radius, TARNISH)
    wagon.disc(0, 0, radius - 2.4, STEEL, sunken=True)
    wagon.dots(radial([radius - 7] * 16), 0.9, IRON.light)
    wagon.dots([ORIGIN], radius * 0.3, INK)


def _casemate(wagon: Plating, top: float, bottom: float) -> None:
    wagon.label("casemate")
    wagon.plate(box(-43, top, 86, bottom - top, 12), RUST, 4)
    wagon.keel(f"0,{top + 9} 22,{top + 9} 29,{top + 17} 29,{bottom - 17} 22,{bottom - 9} 0,{bottom - 9}", IRON, 2)
    wagon.dots([Point(35, y) for y in range(int(top) + 18, int(bottom) - 14, 10)], 1, TARNISH.light)


def _guard(wagon: Plating) -> None:
    wagon.label("sponsons and tail plough")
    wagon.plate("40,-44 66,-30 74,-8 74,16 62,36 40,46", IRON, 2)
    wagon.plate("60,-33 68,-31 78,-9 78,18 65,40 58,38 69,14 69,-6", RUST, 1.3)
    wagon.keel("0,54 50,46 52,62 0,88", RUST, 2)
    wagon.stripe([[Point(x, 60 - x * 0.14), Point(x, 82 - x * 0.48)] for x in range(6, 48, 9)], BRASS.mid, 2.2)
    _casemate(wagon, -148, -52)
    vent(wagon, -19, -132, 38, 26, 6, TARNISH.mid)
    wagon.disc(0, -92, 8, RUST)
    wagon.plate(symmetric("0,-78 20,-78 16,-68 0,-66"), TARNISH, 0)
    wagon.seams("0,-78 0,-66", "9,-78 8,-67")
    _socket(wagon, 36)


def _siege(wagon: Plating) -> None:
    wagon.label("outriggers")
    for y, reach in ((-34, -24), (30, 22)):
        wagon.plate(moved(f"40,-9 80,{reach - 5} 80,{reach + 5} 40,9", 0, y), RUST, 1.5)
        wagon.stripe([moved(f"48,{reach * 0.2} 76,{reach * 0.9}", 0, y)], BRASS.mid, 1.6)
        wagon.plate(box(72, y + reach - 9, 18, 18, 5), IRON, 1.6)
        wagon.disc(81, y + reach, 4, BRASS)
    wagon.plate(box(-68, -20, 136, 40, 10), IRON, 2)
    wagon.label("shell racks")
    for y in (-146, -112, -78):
        wagon.plate(box(12, y + 8, 30, 12), DECK, 0.8)
        for x in (18, 27, 36):
            wagon.pod(moved(symmetric("0,0 3.8,0 3.8,17 ~3.4,25 0,29"), x, y), TARNISH)
            wagon.stripe([moved("-3.8,16 3.8,16", x, y)], RUST.mid, 2.4)
    wagon.stripe(["6,-148 6,-44"], GUNMETAL.mid, 1.6)
    _socket(wagon, 44)


def _shield(wagon: Plating) -> None:
    wagon.label("screens")
    for y in (-92, 40, -62, 12, -30):
        out = 84 - abs(y + 22) * 0.26
        wagon.plate(f"40,{y - 17} {out - 6},{y - 13} {out},{y} {out - 6},{y + 19} 40,{y + 21}", IRON, 2)
        wagon.plate(moved("-12,-14 -6,-13 0,0 -6,19 -12,19 -7,1", out, y), RUST, 1)
    wagon.label("condensers and cables")
    for colour, width in ((INK, 4.6), (TARNISH.mid, 2.8)):
        wagon.stripe(["28,-70 28,-44 18,-28", "10,-70 10,-30", "18,28 28,44 28,62"], colour, width)
    for x in (10, 28):
        wagon.tube(x, -146, -62, 8, IRON)
        for y in (-134, -106, -78):
            wagon.tube(x, y - 3, y + 3, 8.8, RUST)
    _socket(wagon, 38)


def _tender(wagon: Plating) -> None:
    wagon.label("water tanks")
    wagon.tube(55, -104, 34, 11, IRON)
    for y in (-88, -36, 16):
        wagon.tube(55, y - 3, y + 3, 12, RUST)
    _casemate(wagon, -150, -66)
    wagon.disc(0, -108, 13, TARNISH)
    wagon.disc(0, -108, 9.6, RUST)
    wagon.label("the bunker's bed")
    wagon.plate(box(-36, -52, 72, 104, 8), IRON, 1.4, holes=[box(-29, -45, 58, 90, 5)])
    wagon.stripe(["0,-45 29,-15 0,15 29,45", "0,-45 0,45"], IRON.mid, 2)


def _bunker() -> Canvas:
    bunker = Plating(Canvas("ships/juggernaut-bunker", 112, 128), BOSS_WEIGHT)
    bunker.label("chutes and hopper")
    for y in (-34, 0, 34):
        bunker.plate(moved("36,-9 52,-12 52,12 36,9", 0, y), BRASS, 1.2)
        bunker.paint(box(46, y - 8, 4, 16), INK)
    bunker.plate(box(-43, -58, 86, 116, 12), OXBLOOD, 3)
    bunker.dots([Point(37, y) for y in range(-42, 43, 12)], 1, BRASS.light)
    bunker.plate(box(-32, -48, 64, 96, 8), AMBER, 0)
    bunker.label("burning coal")
    coal = Plating(bunker.canvas, Weight(outline=0, seam=0.6, shadow=0), mirrored=False)
    for index in range(40):
        row, column = divmod(index, 5)
        centre = Point(column * 12 - 24 + index * 7 % 5 - 2, row * 11.4 - 40 + index * 3 % 4 - 1.5)
        coal.plate(radial([5.6 + (index * corner * 5 + corner) % 7 * 0.5 for corner in range(5)], centre), STEEL, 1.2)
    bunker.plate(box(-43, -6, 86, 12, 2), GUNMETAL, 1.4)
    bunker.plate(radial([19, 19, 16, 16] * 8), BRASS, 0.9)
    furnace(bunker, 12)
    return bunker.canvas


def _crate() -> Canvas:
    crate = Plating(Canvas("ships/juggernaut-crate", 26, 34), Weight(outline=2, seam=0.6, shadow=0.8))
    crate.plate(box(-10, -14, 20, 28, 2), OXBLOOD, 1.3)
    for x in (0, 5.4):
        crate.pod(moved(symmetric("0,-10 2.4,-10 2.4,5 0,11"), x, 0), BRASS)
    crate.plate(box(-10, -4, 20, 5), GUNMETAL, 0.7)
    return crate.canvas


def _crane() -> Canvas:
    crane = Plating(Canvas("ships/juggernaut-crane", 28, 112), Weight(outline=2, seam=0.6, shadow=1.2))
    crane.plate(symmetric("0,0 7,0 3,52 0,52"), OXBLOOD, 1)
    crane.stripe(["-5,12 4,20 -4,28 3,36 -3,44"], BRASS.light, 1)
    crane.plate(box(-10, -18, 20, 26, 4), GUNMETAL, 1.5)
    crane.disc(0, -3, 5, BRASS)
    return crane.canvas


WAGONS: dict[str, Callable[[Plating], None]] = {"guard": _guard, "siege": _siege, "shield": _shield, "tender": _tender}


def sprites() -> Iterator[Canvas]:
    for name, draw in WAGONS.items():
        wagon = Plating(Canvas(f"ships/juggernaut-{name}", 188, 280, corner=Point(-94, -186)), BOSS_WEIGHT)
        _chassis(wagon)
        draw(wagon)
        yield wagon.canvas
    yield from (_bunker(), _crate(), _crane())
