"""What the yards and the berth are furnished with."""

from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, Shape, box, flattened, moved, outline, polar, radial
from art.drawing.palette import mix
from art.drawing.paths import closed, line, polygons, rectangle
from art.kit.buildings import Building, Roof, build, plot
from art.kit.field import Grid
from art.kit.light import glow, soft_line
from art.kit.scatter import along
from art.kit.sources import inland
from art.scenery.harbour.boats import CARGO
from art.scenery.harbour.colours import CONCRETE, DAWN, FOAM, IRON, LAMP, OCHRE, SHALLOWS, SLATE, STONE, WHITEWASH


def quay(canvas: Canvas, shape: Shape) -> None:
    edge = flattened(outline(shape))
    soft_line(canvas, closed(edge), SHALLOWS, 40, 0.24)
    soft_line(canvas, closed(moved(edge, 0, 2)), FOAM, 11, 0.3)
    build(canvas, [Building(edge, 9, CONCRETE, CONCRETE)], DAWN)
    left, top, right, bottom = canvas.area
    inside = inland(Grid.over(canvas.area, 4), edge)
    slabs = [box(x, y, 15.2, 15.2) for x in range(int(left), int(right), 16) for y in range(int(top), int(bottom), 16)]
    slabs = [slab for slab in slabs if all(inside.at(corner) > 0 for corner in slab)]
    Random(1).shuffle(slabs)
    for index, (colour, opacity) in enumerate(((DAWN.sun, 0.09), (DAWN.sun, 0.04), (DAWN.shade, 0.1))):
        canvas.fill(polygons(slabs[index::3]), colour, opacity)
    canvas.stroke(closed(edge), DAWN.on(STONE, 0.4), 2.4)
    canvas.fill(polygons(plot(p, 2.4, 3, heading) for p, heading in along(edge + edge[:1], 9)), IRON, 0.6)


def rails(canvas: Canvas, route: Outline) -> None:
    canvas.fill(polygons(plot(p, 8, 1.2, heading) for p, heading in along(route, 3.6)), IRON, 0.6)
    for side in (-90, 90):
        canvas.stroke(line([polar(2.4, heading + side, p) for p, heading in along(route, 8)]), STONE, 0.7)


def sheds(canvas: Canvas, *plans: tuple[float, float, float, float, str]) -> None:
    """Each is the x and y of its middle, its width and depth, and the colour of its roof."""
    tops = [(plot(Point(x, y), depth, width, 90), colour) for x, y, width, depth, colour in plans]
    build(canvas, [Building(top, 12, colour, STONE, Roof.RIDGED, 0.55) for top, colour in tops], DAWN)
    ribs = (box(x - w / 2 + rib, y - d / 2, 0.6, d) for x, y, w, d, _ in plans for rib in range(4, int(w), 4))
    canvas.fill(polygons(ribs), DAWN.shade, 0.2)


def tanks(canvas: Canvas, radius: float, centres: Shape) -> None:
    colour = mix(WHITEWASH, CONCRETE, 0.5)
    drums = [Building(radial([radius] * 16, centre), 13, colour, colour, Roof.POINTED) for centre in outline(centres)]
    build(canvas, drums, DAWN)


def cargo(canvas: Canvas, random: Random, *stacks: tuple[float, float, int, int]) -> None:
    """Each is the x and y of its corner, and its columns and rows."""
    places = [(x + i * 6.4, y + j * 14) for x, y, columns, rows in stacks for j in range(rows) for i in range(columns)]
    boxes = [box(x, y, 5.4, 11) for x, y in places if random.random() < 0.8]
    build(canvas, [Building(top, 4, random.choice(CARGO), SLATE) for top in boxes], DAWN)


def crane(canvas: Canvas, x: float, y: float, heading: float, scale: float = 1) -> None:
    lattice = [Point((2.8 - step * 0.14) * (-1) ** step, -4 - step * 4) for step in range(13)]
    jib = line("-3,0 -1,-53 1,-53 3,0") + line(lattice)
    glow(canvas, Point(x, y), 34 * scale, LAMP, 0.3)
    build(canvas, [Building(plot(Point(x, y), 11 * scale, 11 * scale), 14, IRON, OCHRE)], DAWN)
    for shift, colour, opacity in ((20, DAWN.shade, 0.4), (0, OCHRE, 1)):
        with canvas.placed(x + shift, y + shift, angle=heading, scale=scale):
            canvas.stroke(jib, colour, 1.1, opacity)
            canvas.fill(rectangle(-4, -5, 8, 17, 1), colour, opacity)
            canvas.fill(rectangle(-3, 6, 6, 5), DAWN.shade, 0.4)


def gantry(canvas: Canvas, left: float, right: float, y: float) -> None:
    web = [Point(left + step * 7, y + 4 * (-1) ** step) for step in range(int((right - left) / 7) + 1)]
    truss = rectangle(left, y - 4, right - left, 8) + line(web)
    build(canvas, [Building(box(x - 4, y - 8, 8, 16), 22, OCHRE, OCHRE) for x in (left, right)], DAWN)
    for shift, colour, opacity in ((30, DAWN.shade, 0.4), (0, OCHRE, 1)):
        with canvas.placed(shift, shift):
            canvas.stroke(truss, colour, 1.6, opacity)
