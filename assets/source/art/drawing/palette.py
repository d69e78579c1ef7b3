"""The game's colours, as six-digit hex: SDL2_image misreads most colour names and `rgba()`."""

from typing import NamedTuple


class Material(NamedTuple):
    """A surface's colour facing the light, lying flat, and facing away."""

    light: str
    mid: str
    dark: str


INK = "#11121d"
WHITE = "#ffffff"

GUNMETAL = Material("#c3c9d6", "#747d92", "#3c4356")
STEEL = Material("#5d6578", "#323748", "#1b1e2b")
OXBLOOD = Material("#cb6652", "#8e2e32", "#4a1522")
BRASS = Material("#f2d799", "#b98c4a", "#6d4a28")
AMBER = Material("#fff0bd", "#f29a34", "#8f3f14")
DECK = Material("#a08466", "#725a45", "#40322c")
SILVER = Material("#ffffff", "#dfe9f4", "#7f9fc8")

IVORY = Material("#ffffff", "#f6efda", "#b4b5a6")
TEAL = Material("#58d8c8", "#16949a", "#0b5364")
SEAFOAM = Material("#9cf5e2", "#2dbdb6", "#10707e")
MINT = Material("#f2fffb", "#aeeee2", "#4fa9ad")
CYAN = Material("#eaffff", "#62e6f7", "#1a8fb8")
SLATE = Material("#6d93a3", "#34566a", "#1c3143")
GOLD = Material("#fff6c2", "#ffc933", "#b9770e")
NAVY = Material("#2c3d55", "#1a2638", "#0e1522")


def mix(start: str, end: str, share: float) -> str:
    """The colour `share` of the way from `start` to `end`."""
    pairs = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
