"""The two colours of each cel-shaded surface."""

from typing import NamedTuple

from art.drawing import palette
from art.drawing.palette import Material, mix


class Tone(NamedTuple):
    lit: str
    shade: str


def _of(material: Material, lift: float) -> Tone:
    return Tone(mix(material.mid, material.light, lift), mix(material.mid, material.dark, 0.65))


OXBLOOD = _of(palette.OXBLOOD, 0.25)
GUNMETAL = _of(palette.GUNMETAL, 0.15)
STEEL = _of(palette.STEEL, 0.3)
BRASS = Tone("#ecc066", "#ac7636")
SILVER = _of(palette.SILVER, 0.2)
AMBER = _of(palette.AMBER, 0.3)
IVORY = _of(palette.IVORY, 0)
MINT = _of(palette.MINT, 0)
SEAFOAM = _of(palette.SEAFOAM, 0)
TEAL = _of(palette.TEAL, 0)
CYAN = _of(palette.CYAN, 0)

PALE = Tone("#fbdcc0", "#e0a48c")
ROSY = Tone("#f6b898", "#d47c6a")
SAND = Tone("#efc596", "#c68d66")
TAN = Tone("#dfa070", "#b06a4a")
BROWN = Tone("#b87850", "#874c38")
UMBER = Tone("#8f5a3c", "#62382c")
ASHEN = Tone("#e4d0be", "#a08c94")

BLACK_HAIR = Tone("#353048", "#1e1b2c")
GREY_HAIR = Tone("#c4c6d0", "#868aa0")
WHITE_HAIR = Tone("#f8f6f2", "#b2b6cc")
GINGER = Tone("#f08a34", "#b8501f")
LEATHER = Tone("#8a5632", "#56321f")

BLUSH = "#e0523f"
LIP = "#a23c3c"
