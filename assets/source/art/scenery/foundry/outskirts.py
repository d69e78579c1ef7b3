"""The way into the city, in the map's coordinates: slag heaps and sidings, and then the workers' terraces."""

import math
from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, distance, outline, polar, radial
from art.drawing.paths import circle, line, lines, polygons, rectangle
from art.kit.buildings import Building, Roof, build, plot
from art.kit.field import Grid, combined
from art.kit.light import lamps
from art.kit.scatter import along, boulders, scatter
from art.kit.sources import noise
from art.kit.terrain import bands, relief
from art.scenery.foundry.colours import (
    BRICK,
    CONCRETE,
    COPPER,
    CRUST,
    HOT,
    MELT,
    MOON,
    SLAG,
    SLATE,
    SODIUM,
    STREET,
    WINDOW,
    ZINC,
)
from art.scenery.foundry.melt import canal, district, shine
from art.scenery.foundry.works import bridges, lamplight, mills, pipes, railways, road, tanks, trains

# The summit and the radius of each.
HEAPS = ((Point(40, 6240), 125), (Point(440, 6060), 135), (Point(20, 5930), 110), (Point(470, 6330), 85))
CIRCUS = Point(240, 5010)


def _heaps(canvas: Canvas) -> None:
    grid, random = Grid.over(canvas.area, 4), Random(2)
    cones = grid.sample(lambda p: max(radius - distance(p, summit) for summit, radius in HEAPS))
    heights = combined(lambda cone, bump: max(0, cone + bump * 9) * 0.62, cones, noise(grid, 3, 26, 3))
    bands(canvas, heights, (0.5, 3, 20), SLAG, 0.6)
    relief(canvas, heights, MOON)
    boulders(canvas, scatter(canvas.area, 22, random, lambda p: -22 < cones.at(p) < 6), 4.4, SLAG, MOON, random)
    canvas.label("fresh slag, running down from each summit")
    flows = []
    for (summit, radius), heading in zip(HEAPS, (125, 235, 100, 280)):
        for spread in (-38, -20, -4, 12, 31):
            reach, phase = int(radius * random.uniform(0.5, 0.95)), random.uniform(0, 6)
            bed = [(out, heading + spread + 6 * math.sin(out / 11 + phase)) for out in range(4, reach, 5)]
            flows.append([polar(out, angle, summit) for out, angle in bed])
    shine(canvas, lines(*flows), 26, 0.8)
    # Each is widest and hottest near the top.
    for colour, width, share in (
        (CRUST, 7, 1),
        (MELT, 1.6, 0.95),
        (MELT, 3.6, 0.7),
        (MELT, 5.4, 0.4),
        (HOT, 1.8, 0.45),
    ):
        canvas.stroke(lines(*(flow[: int(len(flow) * share)] for flow in flows)), colour, width, round_ends=True)
    lamplight(canvas, [summit for summit, _ in HEAPS], 50, 0.4)
    bridges(canvas, 9, "40,6240 -20,6130", "440,6060 500,5960", "20,5930 -20,5860", "470,6330 500,6270")


def _tips() -> Canvas:
    river = canal("-40,5750 60,5750 ~150,5750 210,5690 ~270,5630 360,5630 520,5630", 36)
    canvas = district("tips", 5400, 6400, [river])
    _heaps(canvas)
    railways(canvas, "238,6400 ~238,6330 190,6290 ~150,6250 160,6170 ~170,6080 -20,6050")
    trains(canvas, "110,6084 10,6055")
    mills(canvas, (300, 6250, 64, 58, SLATE), (150, 5850, 60, 72, ZINC))
    sidings = [f"262,5590 ~262,5550 {x - 14},5520 ~{x},5500 {x},5470 {x},5420" for x in (330, 366, 402)]
    canvas.stroke(line("250,5605 250,5740"), SLATE, 50)
    bridges(canvas, 7, "222,5605 222,5740", "278,5605 278,5740")
    railways(canvas, "238,6420 238,5425", "262,6420 262,5425", "262,5980 ~262,5900 340,5860 500,5790", *sidings)
    trains(canvas, "262,6330 262,6140", "360,5851 490,5794", "238,5560 238,5440", "366,5480 366,5420")
    mills(canvas, (-8, 5560, 130, 86, SLATE), (20, 5440, 160, 72, ZINC), (380, 5690, 110, 44, SLATE))
    mills(canvas, (208, 5404, 212, 30, COPPER))
    tanks(canvas, 17, "452,5450 452,5496 452,5542 410,5560")
    pipes(canvas, 5, COPPER, "126,5600 190,5600 190,5470 170,5470")
    lamplight(canvas, [Point(218 + step % 2 * 64, 6360 - step * 96) for step in range(10)], 34, 0.26)
    return canvas


def _terrace(route: list[Point], random: Random) -> Iterator[Building]:
    for place, heading in along(route, 25):
        if random.random() < 0.94:
            colour = random.choice((SLATE, SLATE, SLATE, ZINC))
            yield Building(plot(place, 14, 24.6, heading), random.choice((12, 12, 16)), colour, BRICK, Roof.RIDGED, 0.3)


def _streets(canvas: Canvas) -> None:
    """Crescents that spread from the circus like ripples."""
    random, houses, posts = Random(7), list[Building](), list[Point]()

    def is_built(place: Point) -> bool:
        return -20 < place.x < 500 and 4700 < place.y < 5366 and abs(place.x - CIRCUS.x) > 30

    for radius in range(86, 440, 42):
        ring = radial([radius] * 90, CIRCUS)
        street = [place for place, _ in along(radial([radius + 24] * 90, CIRCUS), 58) if is_built(place)]
        houses += [house for house in _terrace(ring, random) if is_built(outline(house.top)[0])]
        posts += street
    canvas.fill(rectangle(-20, 4690, 520, 696), STREET)
    lamps(canvas, posts, 24, SODIUM, 0.3)
    road(canvas, "240,5400 240,4620", 22)
    build(canvas, houses, MOON, WINDOW)
    canvas.fill(polygons(box(*outline(house.top)[0][:2], 2.4, 3.6) for house in houses), CONCRETE)


def _clock_tower(canvas: Canvas) -> None:
    x, y, _ = CIRCUS
    canvas.fill(circle(62, CIRCUS), STREET)
    canvas.stroke(circle(62, CIRCUS) + circle(36, CIRCUS), ZINC, 2)
    lamplight(canvas, radial([52] * 8, CIRCUS), 26, 0.22)
    build(canvas, [Building(box(x - 21, y - 12, 42, 30, 4), 12, ZINC, BRICK, lit_windows=0.5)], MOON, WINDOW)
    build(canvas, [Building(box(x - 11, y - 42, 22, 22), 54, COPPER, BRICK, Roof.POINTED)], MOON)
    canvas.fill(rectangle(x - 7, y - 17, 14, 14, 3), WINDOW, 0.5)
    canvas.stroke(line([Point(x - 0.8, y - 14), Point(x, y - 10), Point(x - 5.4, y - 11.8)]), MOON.shade, 1.1)


def _terraces() -> Canvas:
    canvas = district("terraces", 4400, 5400, [canal("-40,4652 520,4652", 26)])
    _streets(canvas)
    _clock_tower(canvas)
    road(canvas, "240,4620 240,4396", 22)
    bridges(canvas, 12, "70,4630 70,4676", "410,4630 410,4676")
    pipes(canvas, 6, COPPER, "60,4560 196,4560 196,4396", "420,4480 284,4480 284,4604 500,4604")
    tanks(canvas, 13, "164,4598 130,4598 316,4572 350,4572")
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_tips(), _terraces())
