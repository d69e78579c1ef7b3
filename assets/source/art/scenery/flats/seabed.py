"""What the sea left behind: dunes, the ships that were stranded on them, and a whale's bones."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, radial, scaled, symmetric, turned
from art.drawing.palette import mix
from art.drawing.paths import circle, closed, lines, polygons
from art.kit.buildings import Building, Roof, build
from art.kit.field import Grid, combined, ramp
from art.kit.light import soft_line
from art.kit.scatter import boulders, scatter
from art.kit.sources import inland, noise, roughened
from art.kit.terrain import bands
from art.scenery.flats.colours import BRINE, CONCRETE, DAMP, IRON, NOON, ROCK, RUST, SALT, SAND, SKY, TIMBER, sprite

DUNE_SPACING = 105
DUNE_SHADE = "#0e2c3e"
# How far each layer of shade reaches down a dune from its crest.
SHADES = (0.9, 0.68, 0.48, 0.3)
SHORE = "-300,-560 -130,-540 -40,-440 60,-450 150,-560 300,-530 300,560 100,580 -100,545 -300,590"


def _dunes() -> Canvas:
    canvas = sprite("dunes", 480, 1240)
    grid = Grid.over(canvas.area, 3)
    edge = roughened(inland(grid, SHORE), 3, 20, 90)
    canvas.label("shallows, and a tidemark of salt")
    bands(canvas, edge, (-34, -22, -10), BRINE, 0.2)
    canvas.fill(edge.contour(-3), SALT, 0.36)
    canvas.fill(edge.contour(), mix(SAND, NOON.shade, 0.3))
    bands(canvas, edge, (7, 16, 28), SAND, 0.4)

    downwind = grid.sample(lambda p: p.y * 0.86 + p.x * 0.5)
    phase = combined(lambda run, bend: (run + bend * 62) / DUNE_SPACING, downwind, noise(grid, 8, 150, 2))
    size = combined(lambda inside, n: ramp(inside, 10, 90) * ramp(n, -0.75, 0.3), edge, noise(grid, 2, 170, 1))

    canvas.label("salt and brine in the hollows")
    bands(canvas, combined(lambda inside, h: min(inside / 60 - 0.3, 0.5 - h), edge, size), (0, 0.15, 0.3), DAMP, 0.3)
    pools = combined(lambda inside, h, n: min(inside / 60 - 0.8, 0.1 - h + n * 0.06), edge, size, noise(grid, 7, 20, 2))
    canvas.stroke(pools.contour(), SALT, 4, 0.3)
    canvas.fill(pools.contour(), mix(BRINE, DAMP, 0.6))
    bands(canvas, pools, (0.03, 0.06, 0.09), mix(SKY, NOON.shade, 0.3), 0.36)
    canvas.label("dunes")

    def face(turns: float, height: float, side: int) -> float:
        """Above 0 from the crest to as far as the face reaches, on the lee side or the windward."""
        from_crest = side * (turns % 1 - 0.5)
        return min(from_crest * 4, height * 0.46 - from_crest - 0.02)

    for side, colour, opacity, shares in ((-1, "#e0b060", 0.055, (1, 0.7, 0.4, 0.15)), (1, DUNE_SHADE, 0.19, SHADES)):
        for share in shares:
            canvas.fill(combined(lambda t, h: face(t, h * share, side), phase, size).contour(), colour, opacity)
    canvas.label("ripples")
    ripples = combined(lambda n, inside: min(n - 0.42, inside / 30 - 1), noise(grid, 5, 6, 1, stretch=4), edge)
    canvas.fill(ripples.contour(0.2), NOON.shade, 0.1)
    random = Random(4)
    rocks = scatter(canvas.area, 52, random, lambda p: abs(p.x) > 130 and edge.at(p) > 4 and size.at(p) < 0.3)
    boulders(canvas, rocks, 13, ROCK, NOON, random)
    return canvas


def _steamer() -> Canvas:
    canvas = sprite("steamer", 180, 270)
    heading = 22
    hull = symmetric("0,-124 ~25,-96 25,-50 25,80 ~23,112 0,114")
    soft_line(canvas, closed(turned(hull, heading)), SALT, 22, 0.24)
    build(canvas, [Building(turned(hull, heading), 24, RUST, mix(RUST, IRON, 0.6))], NOON)
    with canvas.placed(angle=heading):
        canvas.label("deck, rotted through to the frames")
        canvas.fill(closed(scaled(hull, 0.84, 0.95)), mix(TIMBER, IRON, 0.25))
        canvas.stroke(lines(*([Point(x, -84), Point(x, 92)] for x in range(-16, 17, 4))), IRON, 0.4, 0.5)
        holds = "-19,-78 -4,-86 6,-76 19,-80 20,-38 8,-30 -3,-40 -20,-34", "-20,52 -6,46 20,56 18,90 2,82 -17,92"
        canvas.fill("".join(map(closed, holds)), NOON.shade, 0.9)
        frames = (
            [Point(-21, y), Point(0, y + 5, True), Point(21, y)] for y in (*range(-76, -34, 7), *range(54, 90, 7))
        )
        canvas.stroke(lines(*frames, "0,-84 0,-34", "0,48 0,86"), RUST, 1.7)
        canvas.stroke(lines("0,-98 -44,-66", "-30,-86 -20,-72", "2,98 46,84"), TIMBER, 2)
    build(canvas, [Building(turned(box(-16, -30, 32, 62, 5), heading), 11, CONCRETE, RUST)], NOON)
    build(canvas, [Building(turned(box(-20, -34, 36, 13, 2), heading), 7, mix(BRINE, IRON, 0.5), CONCRETE)], NOON)
    for centre in turned("-3,-10 -3,12", heading):
        build(canvas, [Building(radial([7.4] * 10, centre), 15, RUST, RUST)], NOON)
        canvas.fill(circle(5, centre), NOON.shade)
    return canvas


def _smack() -> Canvas:
    canvas = sprite("smack", 100, 120)
    heading = -32
    hull = symmetric("0,-50 ~17,-30 15,8 ~14,34 9,42 0,43")
    soft_line(canvas, closed(turned(hull, heading)), SALT, 14, 0.22)
    build(canvas, [Building(turned(hull, heading), 13, mix(BRINE, IRON, 0.45), RUST)], NOON)
    with canvas.placed(angle=heading):
        canvas.fill(closed(scaled(hull, 0.78, 0.9)), NOON.shade, 0.85)
        canvas.stroke(lines(*(moved("-12,0 ~0,5 12,0", 0, y) for y in range(-18, 14, 5)), "0,-30 0,20"), TIMBER, 1.3)
        canvas.fill(closed("0,-45 ~9,-34 11,-20 2,-25 -11,-19 ~-9,-34") + closed("-12,14 12,17 7,38 -7,38"), TIMBER)
        canvas.stroke(lines("0,-22 42,-8", "30,-22 24,-2"), TIMBER, 1.6)
    build(canvas, [Building(turned(box(-7, 16, 13, 14), heading), 7, RUST, CONCRETE, Roof.RIDGED)], NOON)
    return canvas


def _bones() -> Canvas:
    canvas = sprite("bones", 110, 220)
    ribs = [scaled("0,0 ~24,-8 29,13", side * (1 - (i - 3) ** 2 / 50), 1) for i in range(9) for side in (-1, 1)]
    cage = lines(*(moved(rib, 0, index // 2 * 8.5 - 42) for index, rib in enumerate(ribs)))
    jaws = lines("-15,-58 ~-26,-84 -4,-104", "15,-58 ~30,-80 12,-102", "-26,-44 -46,-22", "26,-44 42,-18")
    spine = polygons(box(max(0, y) ** 2 / 420 - 4 + y / 60, y, 8 - y / 30, 4, 1) for y in range(-50, 100, 6))
    skull = closed(symmetric("0,-100 ~7,-84 9,-70 17,-62 13,-52 0,-54"))
    for shift, colour, opacity in ((3, NOON.shade, 0.5), (0, mix(SALT, SAND, 0.4), 1)):
        with canvas.placed(shift, shift):
            canvas.stroke(cage + jaws, colour, 2.6, opacity, round_ends=True)
            canvas.fill(spine + skull, colour, opacity)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_dunes(), _steamer(), _smack(), _bones())
