"""The enamel plates with brass rims that pictograms are drawn on."""

from collections.abc import Callable, Iterator, Mapping

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import Shape, box, scaled, symmetric
from art.drawing.palette import BRASS, INK, Material, mix
from art.drawing.paths import circle, closed
from art.icons.pen import Pen

Pictogram = Callable[[Pen], None]

ROUNDED_SQUARE = symmetric("20,-31 ~31,-31 31,-20 31,20 ~31,31 20,31")
CUT_SQUARE = box(-31, -31, 62, 62, 7)
PLAIN_ENAMEL = "#2c405e"


def enamel_of(accent: Material) -> str:
    return mix(accent.dark, INK, 0.42)


def _enamelled(pen: Pen, edge: str, face: str, enamel: str, rim: Material) -> None:
    pen.canvas.inked(edge, pen.sheen(rim))
    pen.canvas.inked(face, pen.canvas.linear(-14, -26, 14, 26, blend(enamel, mix(enamel, INK, 0.65))), width=1)


def plate(pen: Pen, shape: Shape, enamel: str, rim: Material = BRASS, face: float = 0.89) -> None:
    """`face` is the enamel's share of the width."""
    _enamelled(pen, closed(shape), closed(scaled(shape, face, face)), enamel, rim)


def token(pen: Pen, enamel: str, radius: float = 30) -> None:
    _enamelled(pen, circle(radius), circle(radius - 3.5), enamel, BRASS)


def on_plates(folder: str, shape: Shape, enamel: str, pictograms: Mapping[str, Pictogram]) -> Iterator[Canvas]:
    for name, draw in pictograms.items():
        pen = Pen(f"{folder}/{name}")
        plate(pen, shape, enamel)
        draw(pen)
        yield pen.canvas


def upgrades(pictograms: Mapping[str, Pictogram], accent: Material | None = None) -> Iterator[Canvas]:
    """`accent` is the colour of the class that they belong to, if there is one."""
    return on_plates("upgrades", ROUNDED_SQUARE, enamel_of(accent) if accent else PLAIN_ENAMEL, pictograms)
