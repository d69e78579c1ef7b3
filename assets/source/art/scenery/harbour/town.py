"""The narrows and the town above them, drawn in the map's coordinates, and a fishing port to stand on any island."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, distance, outline, polar, radial
from art.drawing.paths import circle
from art.kit.buildings import Building, Roof, build, plot
from art.kit.field import Field, Grid, combined
from art.kit.light import glow, lamps
from art.kit.scatter import along, woods
from art.kit.sources import inland, roughened
from art.scenery.harbour.boats import boats
from art.scenery.harbour.colours import (
    CLAY,
    DAWN,
    IRON,
    LAMP,
    LEAVES,
    OCHRE,
    PAVING,
    SLATE,
    STONE,
    TIMBER,
    VERDIGRIS,
    WHITEWASH,
    sprite,
)
from art.scenery.harbour.seamarks import mole
from art.scenery.harbour.shore import land, shallows

SHORES = (
    "-90,3090 30,3040 96,2960 108,2860 92,2760 ~150,2720 166,2620 ~176,2540 126,2480"
    " ~70,2400 112,2310 ~166,2240 150,2140 ~140,2040 100,1980 50,1910 -90,1860",
    "570,3070 450,3020 384,2950 372,2850 396,2750 ~340,2690 334,2590 ~326,2490 372,2410 ~410,2320 570,2290",
    "570,2090 420,2080 366,2030 376,1960 440,1905 570,1870",
)
DISTRICTS = ("-90,2640 60,2720 220,2750 220,1990 70,2020 -90,2200", "300,2740 430,2700 570,2600 570,2250 300,2250")
WEST_JETTIES = ((103, 2430, 100), (99, 2396, 90), (103, 2360, 80), (119, 2468, 120), (152, 2180, 88), (146, 2120, 80))
EAST_JETTIES = ((336, 2600, 268), (336, 2552, 275), (346, 2480, 290), (352, 2670, 245))
CATHEDRAL = Point(84, 2590)
ROOFS = (CLAY, CLAY, CLAY, "#64503c", SLATE, SLATE)


def _streets(canvas: Canvas, shore: Field, built: Field, random: Random) -> None:
    """Rows of houses that follow the waterfront wherever `built` is above 0, with lamplight between them."""
    left, _, right, _ = canvas.area

    def row(depth: float, spacing: float) -> list[tuple[Point, float]]:
        places = (place for ring in shore.rings(depth) for place in along(ring, spacing))
        return [(p, turn) for p, turn in places if built.at(p) > 5 and left - 3 < p.x < right + 3]

    canvas.label("quay and streets")
    ground = combined(min, shore, built)
    canvas.fill(ground.contour(-1.5), DAWN.on(STONE, 0.4))
    canvas.fill(ground.contour(1), PAVING)
    lamps(canvas, [place for depth in (5, 47, 89) for place, _ in row(depth, 34)], 15, LAMP, 0.5)
    houses, trees = [], []
    for depth in (19, 35, 60, 77, 102, 119, 136, 153):
        for place, heading in row(depth, 18):
            if distance(place, CATHEDRAL) < 50:
                continue
            if random.random() < 0.1 + depth / 330:
                trees += [polar(random.uniform(2, 8), angle, place) for angle in range(0, 360, 60)]
                continue
            turn = heading + random.choice((0, 0, 90))
            top = plot(Point(place.x, place.y - 2), random.uniform(9.5, 13), random.uniform(12, 17), turn)
            houses.append(Building(top, random.choice((7, 7, 13)), random.choice(ROOFS), STONE, Roof.RIDGED, 0.6))
    woods(canvas, trees, 3.4, LEAVES, DAWN)
    build(canvas, houses, DAWN)


def _jetties(canvas: Canvas, random: Random, *roots: tuple[float, float, float]) -> None:
    """Each starts at x, y and runs out along a heading."""
    moorings, decks = [], []
    for x, y, heading in roots:
        decks.append(Building(plot(polar(20, heading, Point(x, y)), 4.5, 44, heading), 2.4, TIMBER, IRON))
        for out, side in ((13, 90), (33, 90), (15, -90), (34, -90)):
            place = polar(6.5, heading + side, polar(out, heading, Point(x, y)))
            if random.random() < 0.75:
                moorings.append((place.x, place.y, random.uniform(13, 18), heading))
    build(canvas, decks, DAWN)
    boats(canvas, *moorings)


def _cathedral(canvas: Canvas) -> None:
    canvas.label("cathedral")
    x, y, _ = CATHEDRAL
    canvas.fill(circle(43, CATHEDRAL), STONE, 0.5)
    glow(canvas, Point(x, y + 14), 56, LAMP, 0.4)
    for top in (plot(Point(x, y - 10), 17, 52), plot(Point(x + 2, y - 10), 21, 76, 90)):
        build(canvas, [Building(top, 15, VERDIGRIS, WHITEWASH, Roof.RIDGED, 0.7)], DAWN)
    spires = [Building(box(x + 30, y + dy, 10, 10), 22, VERDIGRIS, WHITEWASH, Roof.POINTED, 0.3) for dy in (-34, -10)]
    dome = Building(radial([18] * 12, Point(x, y - 20)), 13, OCHRE, WHITEWASH, Roof.POINTED, 1)
    build(canvas, [*spires, dome], DAWN)
    build(canvas, [Building(radial([3.6] * 6, Point(x, y - 23)), 4, OCHRE, STONE, Roof.POINTED)], DAWN)


def _town() -> Canvas:
    canvas = sprite("town", 480, 1310, Point(0, 1820))
    grid, random = Grid.over(canvas.area, 2.8), Random(3)
    smooth, built = inland(grid, *SHORES), roughened(inland(grid, *DISTRICTS), 2, 6)
    wildness = combined(lambda town: min(1, max(0, -town / 20)), built)
    shore = combined(lambda a, b, share: a + (b - a) * share, smooth, roughened(smooth, 41, 10), wildness)
    shallows(canvas, shore, 41, 42)
    land(canvas, shore, 41, cliff=17, hills=26, cleared=built)
    _jetties(canvas, random, *WEST_JETTIES, *EAST_JETTIES)
    _streets(canvas, smooth, built, random)
    _cathedral(canvas)
    return canvas


def _port() -> Canvas:
    canvas = sprite("harbour", 200, 200)
    random = Random(8)
    for wall in ("-16,-64 38,-68 58,-60 72,-42 76,-14", "-16,64 40,66 60,56 72,32"):
        mole(canvas, outline(wall), random)
    _jetties(canvas, random, (2, -34, 90), (4, 0, 90), (2, 34, 90))
    quay = inland(Grid.over(canvas.area, 2), "-48,-72 -8,-76 4,-62 4,62 -8,74 -44,70 ~-76,50 -76,4 ~-76,-50")
    _streets(canvas, quay, quay, random)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_town(), _port())
