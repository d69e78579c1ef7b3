"""Sand banks and coral under clear water, and the liner that ran on to them."""

from collections.abc import Iterator
from random import Random

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, scaled, symmetric
from art.drawing.palette import mix
from art.drawing.paths import circle, closed, lines, polygons, rectangle
from art.kit.buildings import Building, build
from art.kit.field import Field, combined
from art.kit.light import cast_shadow, soft_line
from art.kit.scatter import boulders, scatter
from art.kit.sources import noise
from art.kit.terrain import bands
from art.scenery.harbour.colours import CLAY, DAWN, FOAM, IRON, ROCK, SAND, SHALLOWS, STONE, TIMBER, sprite
from art.scenery.harbour.shore import coastline, surf

CORAL = "#0b4456"
BANKS = (
    "-300,-330 -110,-350 -50,-270 -120,-190 -100,-90 -20,-30 -60,60 -170,90 -300,170",
    "300,-190 170,-170 100,-80 150,10 120,110 10,190 -20,290 70,350 190,300 300,330",
)


def _reef(canvas: Canvas, bank: Field, seed: int, crest: float) -> None:
    """`bank` is 0 where the bed starts to rise, and the sand dries out at `crest`."""
    canvas.label("sand under water")
    bands(canvas, bank, [crest * share for share in (-0.4, -0.27, -0.15, -0.05, 0.04, 0.2)], SHALLOWS, 0.07)
    bands(canvas, bank, [crest * share for share in (0.42, 0.62, 0.8)], "#5fb098", 0.11)
    canvas.label("coral")
    heads = noise(bank.grid, seed, 19, 3)
    coral = combined(lambda depth, head: head - abs(depth / crest - 0.2) * 1.5, bank, heads)
    rings = coral.rings(0.1)
    canvas.fill(polygons(moved(ring, 1.6, 1.6) for ring in rings), DAWN.shade, 0.22)
    canvas.fill(polygons(rings), CORAL, 0.5)
    bands(canvas, coral, (0.34, 0.6), "#5f8f68", 0.3)
    canvas.label("light through the waves")
    net = combined(lambda depth, wave: min(wave, depth / crest - 0.3), bank, noise(bank.grid, seed + 1, 9, 1, 1.6))
    canvas.stroke(net.contour(), "#b8f0dc", 0.8, 0.1)
    canvas.label("cays")
    cay = combined(lambda depth: depth - crest, bank)
    surf(canvas, cay, seed)
    canvas.fill(cay.contour(), mix(SAND, SHALLOWS, 0.25))
    canvas.fill(cay.contour(2.5), SAND)
    bands(canvas, cay, (6, 11), DAWN.sun, 0.12)
    random = Random(seed)
    boulders(
        canvas, scatter(canvas.area, 13, random, lambda p: cay.at(p) > -4 and heads.at(p) > 0.4), 6, ROCK, DAWN, random
    )


def _banks() -> Canvas:
    canvas = sprite("banks", 480, 820)
    bank = coastline(canvas, 3, 13, *BANKS)
    hollows = noise(bank.grid, 11, 60, 2)
    _reef(canvas, combined(lambda a, b: min(a, 46 + b * 26 + a * 0.06), bank, hollows), 21, crest=62)
    return canvas


def _patch_reef() -> Canvas:
    canvas = sprite("reef", 180, 140)
    _reef(canvas, coastline(canvas, 6, 8, "-62,-14 -20,-44 44,-34 64,6 24,42 -40,34"), 4, crest=29)
    return canvas


def _wreck() -> Canvas:
    canvas = sprite("wreck", 170, 260)
    rust = mix(CLAY, IRON, 0.35)
    canvas.label("the stern, under water")
    with canvas.placed(-22, 22, angle=24):
        stern = closed("-20,4 -8,-3 2,6 12,-2 20,3 20,62 ~18,92 0,94 ~-18,92 -20,62")
        soft_line(canvas, stern, DAWN.shade, 14, 0.3)
        canvas.fill(stern, "#0d3a48", 0.85)
        canvas.stroke(stern + lines(*([Point(-19, y), Point(19, y)] for y in range(12, 44, 6))), "#3c8884", 1.3, 0.6)
        canvas.fill(rectangle(-11, 48, 22, 28, 3), "#256468", 0.8)
    canvas.label("the bow, aground")
    with canvas.placed(4, 6, angle=8):
        bow = symmetric("0,-122 ~20,-96 20,-60 20,2 13,-6 7,5 0,-3")
        soft_line(canvas, closed(bow), FOAM, 13, 0.5)
        build(canvas, [Building(bow, 13, rust, IRON)], DAWN)
        canvas.fill(closed(moved(scaled(bow, 0.8, 0.9), 0, -6)), TIMBER)
        canvas.stroke(lines(*([Point(x, -84), Point(x, -12)] for x in range(-12, 13, 4))), IRON, 0.4, 0.5)
        canvas.fill(closed("-16,-8 -15,-26 -6,-21 3,-30 16,-22 16,-6") + rectangle(-6, -99, 12, 11), DAWN.shade, 0.85)
        canvas.stroke(lines(*([Point(-17, y), Point(17, y)] for y in range(-22, -4, 5))), rust, 1.6)
        build(canvas, [Building(box(-12, -82, 24, 44, 4), 9, STONE, rust)], DAWN)
        for y in (-70, -52):
            cast_shadow(canvas, box(-5, y - 3, 10, 10, 3), 16, DAWN)
            build(canvas, [Building(box(-5, y - 7, 10, 11, 3), 8, rust, rust)], DAWN)
            canvas.fill(circle(3.2, Point(0, y - 1.5)), IRON)
        canvas.stroke(lines("0,-104 46,-80", "30,-96 24,-82"), TIMBER, 1.7)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_banks(), _patch_reef(), _wreck())
