"""Salt polygons. Where the crust is missing, a film of water shows the sky, which is a deeper layer of the map."""

from collections.abc import Iterator
from itertools import product
from random import Random

from art.drawing.canvas import Canvas, Stop
from art.drawing.geometry import ORIGIN, Bounds, Outline, Point, between, moved
from art.drawing.palette import mix
from art.drawing.paths import polygons, rectangle
from art.kit.field import Grid, combined, ramp
from art.kit.scatter import scatter
from art.kit.sources import inland, noise, roughened
from art.kit.terrain import bands
from art.scenery.flats.cells import Cell, cells
from art.scenery.flats.colours import CRUST, DAMP, NOON, OCHRE, SALT, SKY, sprite

# The polygons repeat after this, so crust that is put at a multiple of it lines up with the drowned seams.
PERIOD = 480
SPACING = 40
CRUST_LENGTH = 2 * PERIOD
POOLS = (
    "-60,130 90,100 200,170 215,270 130,350 20,330 -60,370",
    "540,450 400,420 290,500 250,610 170,670 220,770 370,800 460,740 540,760",
)


def _crooked(edge: Outline) -> Outline:
    """With a kink in each side. It depends only on where the side is in the period, so neighbours agree on it."""
    points = []
    for index, corner in enumerate(edge):
        middle = between(edge[index - 1], corner)
        random = Random(round(middle.x) % PERIOD * PERIOD + round(middle.y) % PERIOD)
        points += [Point(middle.x + random.uniform(-1.8, 1.8), middle.y + random.uniform(-1.8, 1.8)), corner]
    return points


def _plates(area: Bounds) -> list[Cell]:
    """Those whose sites are in `area`."""
    sites = scatter(Bounds(0, 0, PERIOD, PERIOD), SPACING, Random(7))
    shifts = list(product((-PERIOD, 0, PERIOD), (-PERIOD, 0, PERIOD)))
    tile = cells(sites, [p for shift in shifts for p in moved(sites, *shift)], SPACING * 1.5)
    copies = (Cell(moved([c.site], *shift)[0], moved(_crooked(c.edge), *shift)) for shift in shifts for c in tile)
    return [c for c in copies if area.left <= c.site.x < area.right and area.top <= c.site.y < area.bottom]


def _seams() -> Canvas:
    canvas = sprite("seams", PERIOD, PERIOD, ORIGIN)
    plates = _plates(Bounds(-SPACING, -SPACING, PERIOD + SPACING, PERIOD + SPACING))
    canvas.fill(polygons(plate.edge for plate in plates[::3]), NOON.shade, 0.07)
    canvas.stroke(polygons(plate.edge for plate in plates), SALT, 1.3, 0.16)
    return canvas


def _crust() -> Canvas:
    """Copies that are put `CRUST_LENGTH` apart interlock."""
    canvas = sprite("crust", 480, CRUST_LENGTH + 2 * SPACING, Point(0, -SPACING))
    grid, random = Grid.over(canvas.area, 6), Random(3)
    water, stain = roughened(inland(grid, *POOLS), 2, 22, 90), noise(grid, 5, 190, 2)
    plates = _plates(Bounds(-SPACING, 0, PERIOD + SPACING, CRUST_LENGTH))
    dry = [plate for plate in plates if water.at(plate.site) < 0]
    canvas.label("plates just under water")
    for depth in (14, 30):
        canvas.fill(polygons(p.edge for p in plates if 0 <= water.at(p.site) < depth), "#2a8a84", 0.2)
    canvas.label("dry plates, darker where they are damp")
    canvas.stroke(polygons(moved(plate.edge, 1.5, 2.5) for plate in dry), NOON.shade, 4, 0.4)
    tones: dict[str, list[Outline]] = {}
    for plate in dry:
        dryness = round(ramp(-water.at(plate.site) + random.uniform(-9, 9), 0, 90) * 4) / 4
        warmth = round(ramp(stain.at(plate.site) + random.uniform(-0.15, 0.15), -0.3, 0.9) * 3) / 3
        tones.setdefault(mix(DAMP, mix(CRUST, OCHRE, warmth * 0.22), dryness), []).append(plate.edge)
    for colour, edges in tones.items():
        canvas.fill(polygons(edges), colour)
    canvas.fill(polygons(moved(plate.shrunk(0.72), -1, -1) for plate in dry), NOON.shade, 0.09)
    canvas.label("ridges")
    ridges = polygons(plate.edge for plate in dry)
    canvas.stroke(polygons(moved(plate.edge, 1, 1.3) for plate in dry), NOON.shade, 2, 0.32)
    canvas.stroke(ridges, mix(CRUST, SALT, 0.4), 1.6)
    canvas.label("drifts of loose salt")
    drifts = combined(lambda depth, wisp: wisp - ramp(depth, -80, -20) * 2, water, noise(grid, 9, 26, 3, stretch=4))
    within = grid.sample(lambda p: ramp(abs(p.y - PERIOD), PERIOD - 70, PERIOD) * 2)
    bands(canvas, combined(lambda drift, end: drift - end, drifts, within), (0.25, 0.5, 0.75), SALT, 0.05)
    return canvas


def _sky() -> Canvas:
    """A strip to stretch over the whole map."""
    canvas = sprite("sky", 16, 200, ORIGIN)
    tones = {0: "#123e56", 0.3: "#0f3c48", 0.38: "#0f3a58", 0.46: "#165468", 0.6: SKY, 1: SKY}
    canvas.fill(rectangle(-1, -1, 18, 202), canvas.linear(0, 0, 0, 200, [Stop(*tone) for tone in tones.items()]))
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_sky(), _seams(), _crust())
