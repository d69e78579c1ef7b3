"""One description of a ship gives both its hostile and its turned sprite."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from art.drawing import palette
from art.drawing.canvas import Canvas
from art.drawing.palette import Material
from art.drawing.plating import Plating, Weight

SHIP_WEIGHT = Weight(outline=2.2, seam=0.5, shadow=0.9)
BOSS_WEIGHT = Weight(outline=3, seam=0.7, shadow=2)


class Livery(NamedTuple):
    name: str
    is_turned: bool
    body: Material
    armour: Material
    trim: Material
    glass: Material
    machinery: Material

    @property
    def nose(self) -> Material:
        """For nose cones, which must contrast with the body to show which way a ship points."""
        return self.trim if self.is_turned else self.armour


ARMADA = Livery("armada", False, palette.GUNMETAL, palette.OXBLOOD, palette.BRASS, palette.AMBER, palette.STEEL)

# Allies are pale, to differ from the Armada in greyscale, and green, which leaves ivory and gold to the flagship.
TURNED = Livery("turned", True, palette.MINT, palette.SEAFOAM, palette.IVORY, palette.CYAN, palette.SLATE)


class Hull(NamedTuple):
    """`draw` describes the right half, nose up, in units that `scale` shrinks to the field's."""

    name: str
    width: int
    height: int
    scale: float
    draw: Callable[[Plating, Livery], None]


def in_both_liveries(hulls: Iterable[Hull]) -> Iterator[Canvas]:
    for hull in hulls:
        for livery in (ARMADA, TURNED):
            canvas = Canvas(f"ships/{hull.name}-{livery.name}", hull.width, hull.height, scale=hull.scale)
            hull.draw(Plating(canvas, SHIP_WEIGHT, flip_y=not livery.is_turned), livery)
            yield canvas
