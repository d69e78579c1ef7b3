"""The Recruiter's moving parts. What hangs has its pivot at the top of its image, and what stands at the bottom."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import ORIGIN, Point, box, radial, symmetric
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, IVORY, OXBLOOD, STEEL, Material
from art.drawing.plating import Plating, Weight
from art.kit.light import glow
from art.ships.fittings import furnace

WEIGHT = Weight(outline=2.2, seam=0.6, shadow=1.2)
VELLUM = Material("#e6d9b8", "#bfae88", "#85745a")
CROWN = symmetric("0,-9 3,-2 9,-6.6 7,5.6 0,5.6")


def _shilling() -> Canvas:
    coin = Plating(Canvas("ships/recruiter-shilling", 48, 48), WEIGHT)
    coin.plate(radial([21.6, 21.6, 20, 20] * 20), BRASS, 0.7)
    furnace(coin, 16)
    coin.dots(radial([18.2] * 20), 0.7, BRASS.dark)
    coin.paint(CROWN, AMBER.dark)
    return coin.canvas


def _drum() -> Canvas:
    drum = Plating(Canvas("ships/recruiter-drum", 62, 76), WEIGHT)
    drum.label("shell and cords")
    drum.pod(symmetric("0,-8 27,-8 27,14 ~25,34 0,34"), BRASS)
    drum.pod(symmetric("0,-8 27,-8 27,10 ~25,29 0,29"), OXBLOOD)
    drum.stripe(["0,28 6,14 12,26.6 17,9 22,21 26,2"], IVORY.mid, 1.4)
    drum.label("hoop and head")
    drum.plate(symmetric("0,-31 ~27,-30 28,-8 ~27,14 0,15"), BRASS, 1.2)
    drum.plate(symmetric("0,-27 ~23,-26 24,-8 ~23,10 0,11"), VELLUM, 0)
    with drum.canvas.placed(0, -6, scale=1.2):
        drum.paint(CROWN, OXBLOOD.mid)
    return drum.canvas


def _stick(side: str) -> Canvas:
    """It leans in from a hinge at the middle of its image."""
    stick = Plating(Canvas(f"ships/recruiter-stick-{side}", 48, 60), WEIGHT, mirrored=False, flip_x=side == "left")
    stick.plate("2,1.6 -14,23 -17,21 -2,-1.6", GUNMETAL, 0.6)
    stick.dome(-16, 22.6, 4.4, IVORY)
    stick.disc(0, 0, 4.4, BRASS)
    return stick.canvas


def _chain(part: Plating, length: int) -> None:
    for top in range(2, length, 11):
        part.plate(box(-3.6, top, 7.2, 9, 2.4), GUNMETAL, 0.5, holes=[box(-1.3, top + 2.4, 2.6, 4.2)])
        part.tube(0, top + 6.4, top + 13.6, 1.4, GUNMETAL)


def _hook(side: str) -> Canvas:
    canvas = Canvas(f"ships/recruiter-hook-{side}", 52, 104, corner=Point(-26, 0))
    hook = Plating(canvas, WEIGHT, mirrored=False, flip_x=side == "left")
    _chain(hook, 44)
    hook.plate("-4,54 4,54 ~4,62 12,68 ~24,78 18,91 ~11,102 -2,101 0,92 ~9,92 10,84 ~11,78 3,73 ~-4,67", GUNMETAL, 1.1)
    hook.plate("0,92 0,101 ~-24,99 -20,68 -8,83 -13,83 ~-10,92", BRASS)
    hook.plate(box(-6.6, 46, 13.2, 11, 2.4), OXBLOOD)
    return canvas


def _lantern() -> Canvas:
    """It hangs by a chain from the top of its image, and its flame is at the middle."""
    lantern = Plating(Canvas("ships/recruiter-lantern", 88, 96), WEIGHT)
    glow(lantern.canvas, ORIGIN, 44, AMBER.mid, 0.5)
    with lantern.canvas.placed(0, -48):
        _chain(Plating(lantern.canvas, Weight(outline=0, seam=0.8, shadow=0)), 22)
    lantern.keel("0,14 10,14 7,20 2.6,22 0,30", BRASS)
    lantern.pod(symmetric("0,-13 15,-13 10.6,15 0,15"), AMBER)
    lantern.paint(symmetric("0,-9 ~7,5 0,10"), "#fffbe6")
    lantern.stripe(["6,-13 4.4,15", "14.4,-13 10.2,15"], STEEL.dark, 1.6)
    lantern.keel("0,-27 5,-24 ~8,-17 19,-14 18,-10.6 0,-10.6", OXBLOOD, 1)
    return lantern.canvas


def _banner(side: str) -> Canvas:
    canvas = Canvas(f"ships/recruiter-banner-{side}", 176, 84, corner=Point(-88, -84))
    banner = Plating(canvas, WEIGHT, mirrored=False, flip_x=side == "left")
    banner.plate("13,-64 ~30,-76 48,-65 ~66,-56 85,-62 66,-44 82,-26 ~60,-18 42,-28 ~24,-36 6,-28", BRASS, 0)
    banner.plate("13,-61 ~30,-72 47,-62 ~62,-54 77,-57.6 62,-44 76,-27.6 ~59,-22 43,-31 ~24,-39 7,-31.6", OXBLOOD, 0)
    banner.paint("40,-66 48,-62 54,-59 48,-28.6 42,-31.6 35,-34", INK, 0.26)
    banner.paint("19,-57 25,-52 29,-61 32,-52 39,-56 35,-42 20,-43", BRASS.light)
    banner.plate("-1.6,-2 12,-68 15.4,-67.4 1.8,-1.4", GUNMETAL, 0.5)
    banner.plate("13,-65 10.6,-72 16.4,-82 17.8,-70.6", BRASS, 0.6)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_shilling(), _drum(), _lantern())
    for side in ("left", "right"):
        yield from (_stick(side), _hook(side), _banner(side))
