"""What the districts are furnished with: railways, mills, pipes, bridges and lamps."""

from collections.abc import Sequence
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, Shape, box, moved, outline, polar, radial, simplified
from art.drawing.paths import dots, line, lines, polygons
from art.kit.buildings import Building, Roof, build, plot
from art.kit.light import glow
from art.kit.scatter import along
from art.scenery.foundry.colours import BRICK, CONCRETE, IRON, MOON, RUST, SLATE, SODIUM, STREET, WINDOW, ZINC
from art.scenery.foundry.melt import course

Mill = tuple[float, float, float, float, str]


def lamplight(canvas: Canvas, places: Shape, radius: float = 26, strength: float = 0.3) -> None:
    for place in outline(places):
        glow(canvas, place, radius, SODIUM, strength)


def road(canvas: Canvas, route: Shape, width: float) -> None:
    points = course(route)
    canvas.stroke(line(points), ZINC, width + 4, 0.7)
    canvas.stroke(line(points), STREET, width)
    canvas.fill(polygons(plot(p, 0.9, 7, heading) for p, heading in along(points, 18)), CONCRETE, 0.7)
    posts = enumerate(along(points, 46))
    lamplight(canvas, [polar(width / 2, heading + 90 * (-1) ** index, p) for index, (p, heading) in posts], 28, 0.26)


def railways(canvas: Canvas, *routes: Shape) -> None:
    tracks = [course(route) for route in routes]
    canvas.stroke(lines(*tracks), MOON.shade, 13, 0.4)
    canvas.fill(polygons(plot(p, 10, 1.8, heading) for track in tracks for p, heading in along(track, 7)), SLATE)
    rails = (
        simplified([polar(2.8, heading + side, p) for p, heading in along(track, 6)], 0.2)
        for track in tracks
        for side in (-90, 90)
    )
    canvas.stroke(lines(*rails), MOON.on(CONCRETE, 0.6), 0.8, 0.8)


def trains(canvas: Canvas, *routes: Shape) -> None:
    """Wagons from end to end of each route. Every third carries an ingot that is still hot."""
    wagons = [wagon for route in routes for wagon in along(course(route), 21)]
    lamplight(canvas, [place for place, _ in wagons[::3]], 22, 0.2)
    build(canvas, [Building(plot(p, 10, 18, heading), 5, ZINC, IRON) for p, heading in wagons], MOON)
    canvas.fill(polygons(plot(p, 6.4, 14, heading) for p, heading in wagons), IRON)
    canvas.fill(polygons(plot(p, 4, 12, heading) for p, heading in wagons[::3]), SODIUM, 0.5)


def mills(canvas: Canvas, *plans: Mill) -> None:
    """Sheds under sawtooth roofs. Each is its left, top, width and depth, and the colour of its roof."""
    random = Random(len(plans))
    lamplight(canvas, [Point(x + w * at, y + d + 14) for x, y, w, d, _ in plans for at in (0.25, 0.75)], 30, 0.24)
    sheds = [Building(box(x, y, w, d), 20, colour, BRICK, lit_windows=0.34) for x, y, w, d, colour in plans]
    build(canvas, sheds, MOON, WINDOW)
    teeth = [(x + 2, y + step, w - 4) for x, y, w, d, _ in plans for step in range(2, int(d) - 12, 14)]
    canvas.fill(polygons(box(x, y, w, 4) for x, y, w in teeth), MOON.sun, 0.16)
    canvas.fill(polygons(box(x, y + 8.4, w, 5) for x, y, w in teeth), MOON.shade, 0.6)
    panes = [box(x + step, y + 9, 5.6, 3) for x, y, w in teeth for step in range(2, int(w) - 5, 7)]
    random.shuffle(panes)
    for index, opacity in enumerate((0.5, 0.26)):
        canvas.fill(polygons(panes[index::3]), SODIUM, opacity)


def tanks(canvas: Canvas, radius: float, centres: Shape) -> None:
    drums = [Building(radial([radius] * 18, centre), 15, ZINC, SLATE, Roof.POINTED) for centre in outline(centres)]
    build(canvas, drums, MOON)
    canvas.stroke(dots(outline(centres), radius) + dots(outline(centres), radius * 0.2), CONCRETE, 0.9)


def pipes(canvas: Canvas, width: float, colour: str, *routes: Shape) -> None:
    runs = [course(route) for route in routes]
    canvas.stroke(lines(*(moved(run, width, width * 1.4) for run in runs)), MOON.shade, width, MOON.depth)
    for facing, share, shift in ((-0.7, 1, 0), (0, 0.66, -0.1), (0.7, 0.22, -0.22)):
        path = lines(*(moved(run, width * shift, width * shift) for run in runs))
        canvas.stroke(path, MOON.on(colour, facing), width * share)
    flanges = (plot(p, width + 2.4, 2, heading) for run in runs for p, heading in along(run, 16 + width * 3))
    canvas.fill(polygons(flanges), MOON.on(colour, 0.3))


def truss(start: Point, end: Point, width: float) -> str:
    steps = enumerate(along([start, end], width * 0.8))
    web = [polar(width / 2, heading + 90 * (-1) ** index, p) for index, (p, heading) in steps]
    _, heading = next(along([start, end], 1))
    return lines(web, *([polar(width / 2, heading + side, p) for p in (start, end)] for side in (-90, 90)))


def bridges(canvas: Canvas, width: float, *spans: Shape) -> None:
    ends: Sequence[Outline] = [outline(span) for span in spans]
    canvas.stroke(lines(*ends), IRON, width)
    canvas.stroke("".join(truss(start, end, width) for start, end in ends), RUST, 1.3)
