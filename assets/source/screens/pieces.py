"""The pieces of a screen, measured in CSS pixels of the smallest phone."""

from dataclasses import dataclass, field, replace
from typing import Union
from xml.etree.ElementTree import Element

Value = Union[bool, int, float, str]
Point = tuple[float, float]
Box = tuple[float, float, float, float]

# The smallest windows are 750 x 340 and 375 x 553, and their forms keep 720 and 840 layout units of height in sight.
UNITS = 720 / 340
UPRIGHT_SCALE = 840 / 553 / UNITS
NOWHERE: dict[str, Value] = {"wide": False, "narrow": False, "tall": False}

CREAM = "#efe8d2"
SILVER = "#c5cfd6"
GREY = "#9fb3c6"
GOLD = "#d9b570"
YELLOW = "#ffd45c"
CYAN = "#62e6f7"
TEAL = "#17827f"
ORANGE = "#f5a84a"
NIGHT = "#0b111c"
PLATE = "#16233a"
RIM = "#3d5272"


@dataclass
class Lettering:
    size: float
    colour: str
    align: str
    top: bool
    bold: bool
    wraps: bool


@dataclass
class Piece:
    """A layer, or else a text, a picture or an area. A layer with no `at` hands any move down to its children."""

    name: str = ""
    at: Point | None = None
    size: Point = (0, 0)
    properties: dict[str, Value] = field(default_factory=dict)
    children: list["Piece"] | None = None
    lettering: Lettering | None = None
    sprite: str = ""
    rotation: float = 0
    visible: bool = True
    borrowed: Element | None = None

    def moved(self, x: float, y: float) -> "Piece":
        if self.at is not None:
            return replace(self, at=(self.at[0] + x, self.at[1] + y))
        return replace(self, children=[child.moved(x, y) for child in self.children or []])

    def having(self, **properties: Value) -> "Piece":
        return replace(self, properties=self.properties | properties)

    def hidden(self) -> "Piece":
        """Until the game shows it."""
        return replace(self, visible=False)

    def unused(self) -> "Piece":
        """The game looks for it, and a phone has no room for it."""
        return self.having(**NOWHERE)

    def copies(self, count: int, x: float = 0, y: float = 0, across: int = 0) -> "Piece":
        grid = self.having(copies=count, step_x=x * UNITS, step_y=y * UNITS)
        return grid.having(across=across) if across else grid


def layer(name: str, *children: Piece, at: Point | None = None) -> Piece:
    return Piece(name, at, children=list(children))


def area(name: str, box: Box) -> Piece:
    return Piece(name, box[:2], box[2:])


def picture(name: str, sprite: str, box: Box, tint: str = "", alpha: float = 1) -> Piece:
    x, y, width, height = box
    piece = Piece(name, (x + width / 2, y + height / 2), (width, height), sprite=sprite)
    piece = piece.having(tint=tint) if tint else piece
    return piece.having(alpha=alpha) if alpha < 1 else piece


def solid(box: Box, colour: str, alpha: float = 1, name: str = "") -> Piece:
    return picture(name, "hud/solid", box, colour, alpha)


def bar(name: str, box: Box, colour: str) -> Piece:
    return solid(box, colour, name=name).having(anchor="left")


def icon(name: str, x: float, y: float, size: float) -> Piece:
    """A place for a picture that the game chooses."""
    return picture(name, "hud/diamond", (x, y, size, size))


def text(
    name: str,
    box: Box,
    size: float = 13,
    string: str = "format.value",
    colour: str = CREAM,
    align: str = "left",
    bold: bool = False,
    top: bool = False,
) -> Piece:
    """It wraps if its box has room for two lines."""
    lettering = Lettering(size, colour, align, top, bold, box[3] >= 2.2 * 12.3)
    return Piece(name, box[:2], box[2:], {"string": string}, lettering=lettering)


def line(name: str, box: Box, size: float = 13, string: str = "format.value", colour: str = CREAM) -> Piece:
    """In bold, and in the middle of its box."""
    return text(name, box, size, string, colour, "center", True)


def prose(name: str, box: Box, string: str = "format.value", colour: str = SILVER, align: str = "left") -> Piece:
    return text(name, box, 14, string, colour, align, top=True).having(reflow=True)


def unused(*names: str) -> Piece:
    return layer("", *(text(name, (0, 0, 999, 0)) for name in names)).unused()


def outlined(piece: Piece) -> Piece:
    return piece.having(outlined=True)
