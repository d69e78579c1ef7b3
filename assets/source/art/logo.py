"""The title and the application icon. The letters are outlines, because SDL2_image draws no text."""

from collections.abc import Iterator
from typing import NamedTuple

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, moved, symmetric
from art.drawing.palette import BRASS, GUNMETAL, IVORY, OXBLOOD, TEAL
from art.drawing.plating import Plating, Weight


class Letter(NamedTuple):
    advance: float
    shape: str
    holes: tuple[str, ...] = ()


LETTER_HEIGHT = 64
SLANT = 0.19
LETTERS = {
    "T": Letter(56, "0,0 50,0 50,15 33,15 33,64 17,64 17,15 0,15"),
    "U": Letter(56, "0,0 16,0 16,46 19,49 31,49 34,46 34,0 50,0 50,53 39,64 11,64 0,53"),
    "R": Letter(
        58,
        "0,0 39,0 50,11 50,31 41,39 52,64 34,64 25,42 16,42 16,64 0,64",
        ("16,14 31,14 34,17 34,25 31,28 16,28",),
    ),
    "N": Letter(58, "0,0 16,0 36,34 36,0 52,0 52,64 36,64 16,30 16,64 0,64"),
    "C": Letter(53, "11,0 47,0 47,15 19,15 16,18 16,46 19,49 47,49 47,64 11,64 0,53 0,11"),
    "O": Letter(
        58,
        "11,0 41,0 52,11 52,53 41,64 11,64 0,53 0,11",
        ("19,15 33,15 36,18 36,46 33,49 19,49 16,46 16,18",),
    ),
    "A": Letter(50, "15,0 37,0 54,64 37,64 34,52 18,52 15,64 -2,64", ("26,17 31,39 21,39",)),
}

LOGO_WEIGHT = Weight(outline=7, seam=1, shadow=2.4)


def _slanted(shape: str, left: float) -> Outline:
    return [Point(left + p.x - p.y * SLANT, p.y) for p in moved(shape, 0, -LETTER_HEIGHT / 2)]


def _shield(plating: Plating, y: float) -> None:
    plating.label("shield, half of each side")
    plating.plate(moved(symmetric("0,-29 21,-19 21,9 0,29"), 0, y), BRASS, 2.2)
    plating.plate(moved("0,-23 0,22 -16,7 -16,-16", 0, y), OXBLOOD, 1)
    plating.plate(moved("0,-23 16,-16 16,7 0,22", 0, y), TEAL, 1)
    plating.plate(moved(symmetric("0,-17 11,6 0,0"), 0, y), IVORY, 1)


def _logo() -> Canvas:
    canvas = Canvas("hud/logo", 520, 172, corner=Point(-260, -104))
    logo = Plating(canvas, LOGO_WEIGHT, mirrored=False)
    logo.label("crest, with a wing of each side")
    for is_left, outer, inner in ((True, OXBLOOD, GUNMETAL), (False, TEAL, IVORY)):
        wing = Plating(canvas, LOGO_WEIGHT, mirrored=False, flip_x=is_left)
        wing.plate("8,-52 70,-56 58,-45 8,-43", outer, 1.6)
        wing.plate("8,-62 106,-70 90,-57 8,-52", inner, 1.6)
        wing.plate("8,-72 146,-86 126,-71 8,-61", outer, 1.6)
    _shield(logo, -69)
    logo.label("pennant")
    logo.plate("-238,42 -12,42 -14.5,55 -240.5,55", OXBLOOD, 1.6)
    logo.plate("-7,42 246,42 228,48.5 240,56 -9.5,55", TEAL, 1.6)
    left = -220.0
    for word, material in (("TURN", BRASS), ("COAT", IVORY)):
        logo.label(word)
        for letter in (LETTERS[character] for character in word):
            logo.plate(_slanted(letter.shape, left), material, 2.8, [_slanted(hole, left) for hole in letter.holes])
            left += letter.advance
    return canvas


def _icon() -> Canvas:
    icon = Plating(Canvas("hud/icon", 128, 128, scale=2.05), Weight(outline=3, seam=0.7, shadow=1), mirrored=False)
    _shield(icon, 0)
    return icon.canvas


def sprites() -> Iterator[Canvas]:
    yield from (_logo(), _icon())
