"""What everything in orbit is built from: dim metal, lit along one edge, with many pieces to a path."""

from collections.abc import Iterable, Sequence

from art.drawing.bevel import bevel
from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, Shape, between, distance, flattened, moved, outline, scaled
from art.drawing.palette import Material
from art.drawing.paths import line, polygons
from art.kit.light import clockwise

SHADE = "#04070f"
LAMP = "#e0a654"

PLATE = Material("#6b7c98", "#2f3a50", "#161d2e")
FRAME = Material("#46546e", "#1f283b", "#0e1320")
FOIL = Material("#94794a", "#54452f", "#2a2420")
CELLS = Material("#3d66a4", "#172c58", "#0d1838")


def sprite(name: str, width: int, height: int, corner: Point | None = None) -> Canvas:
    return Canvas(f"scenery/orbit/{name}", width, height, corner=corner)


def both_sides(*shapes: Shape) -> list[Outline]:
    return [scaled(shape, side, 1) for shape in shapes for side in (-1, 1)]


def slabs(canvas: Canvas, shapes: Iterable[Shape], material: Material, edge: float = 1, height: float = 2) -> None:
    """Plates that stand `height` above whatever is drawn already."""
    plates = [clockwise(flattened(outline(shape))) for shape in shapes]
    if height:
        canvas.fill(polygons(moved(plate, height, height) for plate in plates), SHADE, 0.5)
    canvas.fill(polygons(plates), material.mid)
    bevels = [bevel(plate, edge) for plate in plates]
    canvas.fill("".join(strips.lit for strips in bevels), material.light)
    canvas.fill("".join(strips.shaded for strips in bevels), material.dark)


def trusses(canvas: Canvas, spans: Sequence[Shape], width: float) -> None:
    """Open girders, each between two points."""
    chords, braces = "", ""
    for start, end in map(outline, spans):
        length = distance(start, end)
        dx, dy = (start.y - end.y) * width / length / 2, (end.x - start.x) * width / length / 2
        bays = max(1, round(length / width))
        stations = [between(start, end, bay / bays) for bay in range(bays + 1)]
        chords += line(moved([start, end], dx, dy)) + line(moved([start, end], -dx, -dy))
        braces += line([Point(p.x + dx * (-1) ** i, p.y + dy * (-1) ** i) for i, p in enumerate(stations)])
    canvas.stroke(braces, PLATE.mid, width * 0.1)
    canvas.stroke(chords, PLATE.mid, width * 0.2)
    with canvas.placed(-width * 0.06, -width * 0.06):
        canvas.stroke(chords, PLATE.light, width * 0.06, 0.8)


def windows(canvas: Canvas, places: Iterable[Point]) -> None:
    """Square and dull, so that nobody dodges them."""
    canvas.fill(polygons(moved("-0.7,-1 0.7,-1 0.7,1 -0.7,1", p.x, p.y) for p in places), LAMP, 0.6)
