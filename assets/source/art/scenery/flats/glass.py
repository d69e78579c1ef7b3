"""Ground that the tower's beam once fused: a sheet of cracked glass with its craters, and the crystals on it."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas, Stop, blend
from art.drawing.geometry import Outline, Point, distance, moved, polar, scaled, turned
from art.drawing.palette import mix
from art.drawing.paths import circle, lines, polygons
from art.kit.light import clockwise, glow
from art.kit.scatter import scatter
from art.scenery.flats.cells import Cell, cells
from art.scenery.flats.colours import BOTTLE, CRYSTAL, NOON, SALT, sprite

CRATERS = (Point(-130, 170), Point(140, -170))
CRATER_RINGS = (16, 40, 72, 112)
GLEAM = "#7fd8c4"


def _shards(canvas: Canvas, random: Random) -> list[Cell]:
    """Sites in rings make cracks like a struck pane's."""
    sites = scatter(canvas.area, 62, random, lambda p: all(distance(p, crater) > 140 for crater in CRATERS))
    for crater in CRATERS:
        spokes = [angle + random.uniform(-7, 7) for angle in range(0, 360, 24)]
        sites += [polar(radius * random.uniform(0.97, 1.03), a, crater) for radius in CRATER_RINGS for a in spokes]
    return [cell for cell in cells(sites, sites, 90) if abs(cell.site.y) < 420]


def _sheet() -> Canvas:
    canvas, random = sprite("glass", 480, 980), Random(5)
    shards = _shards(canvas, random)
    whole = polygons(shard.edge for shard in shards)
    canvas.stroke(whole, CRYSTAL, 16, 0.2)
    canvas.stroke(polygons(moved(shard.edge, 2, 4) for shard in shards), NOON.shade, 4, 0.6)
    canvas.fill(whole, BOTTLE)
    canvas.label("each shard has tilted, and takes the light in its own way")
    random.shuffle(shards)
    tints = ("#1c5a58", "#14404e", "#1d4a3a", "#0a2028", "#22666a")
    for index, tint in enumerate(tints):
        turn = index * 24 - 40
        stops = blend(*[BOTTLE, tint, mix(tint, BOTTLE, 0.3)] * 5)
        paint = canvas.linear(*polar(520, turn)[:2], *polar(-520, turn)[:2], stops)
        canvas.fill(polygons(shard.edge for shard in shards[index :: len(tints)]), paint)
    canvas.fill(polygons([shard.site, *shard.edge[:2]] for shard in shards), GLEAM, 0.05)
    canvas.fill(polygons([shard.site, *shard.edge[2:4]] for shard in shards), NOON.shade, 0.2)
    for crater in CRATERS:
        heat = [Stop(0, "#06141c", 0.9), Stop(0.2, "#0c3038", 0.6), Stop(0.42, "#2a9484", 0.36), Stop(1, CRYSTAL, 0)]
        canvas.fill(circle(150, crater), canvas.radial(crater.x, crater.y, 150, heat))
    canvas.label("cracks")
    canvas.stroke(whole, "#05141a", 2, 0.8)
    edges = [(a, b) for shard in shards for s in [clockwise(shard.shrunk(0.95))] for a, b in zip(s, s[1:] + s[:1])]
    canvas.stroke(lines(*([a, b] for a, b in edges if b.x - a.x > b.y - a.y)), GLEAM, 0.8, 0.3)
    return canvas


def _crystal(canvas: Canvas, foot: Point, length: float, lean: float) -> None:
    def placed(shape: str) -> Outline:
        return moved(turned(scaled(shape, 4 + length * 0.1, length), lean), foot.x, foot.y)

    tip = placed("0,-1")[0]
    facets = (
        ("-0.8,0 -1,-0.8 -0.35,-0.76 -0.3,0.05", 0.34),
        ("-0.3,0.05 -0.35,-0.76 0.45,-0.77 0.4,0.04", 0),
        ("0.4,0.04 0.45,-0.77 1,-0.81 0.8,0", -0.7),
        ("-1,-0.8 0,-1 -0.35,-0.76", 1),
        ("-0.35,-0.76 0,-1 0.45,-0.77", 0.67),
        ("0.45,-0.77 0,-1 1,-0.81", -0.34),
    )
    for shape, facing in facets:
        colour = NOON.on(CRYSTAL, facing)
        paint = canvas.linear(foot.x, foot.y, tip.x, tip.y, blend(mix(colour, BOTTLE, 0.75), colour))
        canvas.fill(polygons([placed(shape)]), paint)
    canvas.stroke(lines(placed("-0.33,-0.3 -0.35,-0.76 0,-1")), SALT, 0.7, 0.45)


def _spires(name: str, tallest: int, count: int, seed: int) -> Canvas:
    canvas, random = sprite(name, tallest * 3 // 2, tallest * 3 // 2), Random(seed)
    ground = tallest * 0.3
    glow(canvas, Point(tallest * 0.12, ground), tallest * 0.45, "#020c12", 0.9)
    for index in range(count):
        # The tallest stands at the back, and the rest splay out to each side in turn.
        share, side = index / count, (-1) ** index
        lean = side * (6 + share * random.uniform(45, 85))
        foot = Point(side * random.uniform(0.3, 1) * share * tallest * 0.2, ground + share * tallest * 0.16)
        _crystal(canvas, foot, tallest * (1 - share * 0.75) * random.uniform(0.75, 1), lean)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_sheet(), _spires("spires", 140, 11, seed=3), _spires("spires-small", 64, 6, seed=8))
