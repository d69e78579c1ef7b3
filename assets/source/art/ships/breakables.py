"""Scenery that can be shot: two things for each stage, of which the first explodes and wears the hazard band.

They have a ship's ink outline, but duller paint and no lit glass, nose or gun.
"""

from collections.abc import Callable, Iterator

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import Outline, Point, Shape, box, moved, polar, scaled, symmetric, turned
from art.drawing.palette import INK, Material, mix
from art.drawing.paths import closed, lines, rectangle
from art.drawing.plating import Plating, Weight
from art.kit.light import soft_line

WEIGHT = Weight(outline=1.7, seam=0.5, shadow=0.9)

IRON = Material("#7c8496", "#4d5568", "#2b3040")
ZINC = Material("#a0a7b2", "#6e7686", "#3f4656")
RED_LEAD = Material("#9a5648", "#6f3031", "#421c24")
COPPER = Material("#b08462", "#80543c", "#4a2e28")
PINE = Material("#a68e6a", "#7e6649", "#4e3d30")
BARK = Material("#8a6f52", "#5f4934", "#372a24")
PEELED = Material("#bfac88", "#998260", "#625038")
SALT = Material("#a9aa9e", "#85877f", "#555a5a")
MIRROR = Material("#a9c0cf", "#66849f", "#3b526e")
PHOTOCELL = Material("#5b7cb0", "#33508a", "#1f3058")
FLOE = Material("#7f9fbe", "#527498", "#2c486c")
SNOW = Material("#b0c4d8", "#8ba5c0", "#5a7698")

HAZARD = "#d8b42e"
STENCIL = "#cdbb94"
FOAM = "#9cc4d8"
BAND_HEIGHT = 5
BAND_PITCH = 5
AERIAL_RODS = ((2, 4.6), (-1.8, 3.8), (-5.4, 3))


def _hazard_band(thing: Plating, left: float, top: float, width: float) -> None:
    right, bottom = left + width, top + BAND_HEIGHT

    def slant(x: float) -> Outline:
        """The line that rises to the right from `x` on the bottom edge, squeezed into the band."""
        xs = (x, min(max(left, x), x + BAND_HEIGHT), max(min(right, x + BAND_HEIGHT), x), x + BAND_HEIGHT)
        return [Point(min(max(at, left), right), bottom - (at - x)) for at in xs]

    starts = [left + (index - 0.7) * BAND_PITCH for index in range(int(width / BAND_PITCH) + 2)]
    band = rectangle(left, top, width, BAND_HEIGHT)
    thing.label("hazard band")
    thing.canvas.fill(band, HAZARD)
    thing.canvas.fill("".join(closed(slant(x) + slant(x + BAND_PITCH / 2)[::-1]) for x in starts if x < right), INK)
    thing.canvas.stroke(band, INK, 0.6)


def _chevron(thing: Plating, x: float, y: float, size: float = 1) -> None:
    """The Armada's stencil. It is thin and double, since one thick chevron reads as a heart at this size."""
    stripes = [moved(scaled("-3.3,-0.8 0,0.8 3.3,-0.8", size, size), x, y + drop * size) for drop in (-1.3, 1.1)]
    thing.stripe(stripes, STENCIL, size)


def _shadow(thing: Plating, shape: Shape) -> None:
    path = closed(moved(shape, 0.9, 1.1))
    soft_line(thing.canvas, path, INK, 4, 0.5)
    thing.canvas.fill(path, INK, 0.4)


def _waterline(thing: Plating, left: float, top: float, width: float, height: float) -> None:
    """Faint enough to pass for scuffed ground where a thing has run ashore."""
    _shadow(thing, box(left, top, width, height, 2))
    soft_line(thing.canvas, rectangle(left - 1.7, top - 1.7, width + 3.4, height + 3.4, 3.4), FOAM, 1.8, 0.3)


def _roller(thing: Plating, shape: Shape, top: float, bottom: float, material: Material) -> None:
    """Any outline, shaded as a cylinder that lies across the field."""
    light, mid, dark = material
    thing.plate(shape, material, 0)
    thing.paint(shape, thing.canvas.linear(0, top, 0, bottom, blend(mid, light, mid, mid, dark)))
    thing.canvas.stroke(closed(shape), INK, WEIGHT.seam)


def _barge(thing: Plating) -> None:
    _waterline(thing, -10, -14, 20, 28)
    thing.label("hull and deck")
    thing.plate(box(-10, -14, 20, 28, 2.6), RED_LEAD, 1)
    thing.paint(box(-8.2, -12.2, 16.4, 24.4, 1.6), IRON.dark)
    thing.label("tanks")
    for x in (-4, 4):
        thing.pod(moved(symmetric("0,-11.6 ~3.8,-11.6 3.8,-8 3.8,8 ~3.8,11.6 0,11.6"), x, 0), ZINC)
    thing.plate(box(-5.4, -8, 10.8, 1.8), COPPER, 0)
    thing.plate(box(-0.9, -8, 1.8, 14), COPPER, 0)
    thing.plate(box(-4.4, 5, 8.8, 6, 0.6), RED_LEAD, 0)
    _chevron(thing, 0, 8, 0.9)
    _hazard_band(thing, -10, -2.5, 20)


def _crate(thing: Plating, left: float, top: float, size: float, *, is_sealed: bool = False) -> None:
    material = RED_LEAD if is_sealed else PINE
    thing.plate(box(left, top, size, size), material, 0.7)
    inside = box(left + 1.7, top + 1.7, size - 3.4, size - 3.4)
    thing.paint(inside, material.dark, 0.65)
    if is_sealed:
        _chevron(thing, left + size / 2, top + size / 2)
    else:
        thing.stripe([inside[::2], inside[1::2]], mix(material.mid, material.light, 0.6), 1.3)


def _crates(thing: Plating) -> None:
    _waterline(thing, -12.5, -12, 25, 24)
    thing.label("raft")
    for index, slip in enumerate((0.5, -0.4, 0.3, -0.5, 0.2)):
        thing.plate(box(-12.5 + index * 5, -12 + slip, 5, 24), BARK, 0.5)
    thing.label("crates")
    _crate(thing, -10.8, -10.2, 10.6)
    _crate(thing, 1.2, -8.6, 9.4)
    _crate(thing, -10, 1.6, 8.4)
    _crate(thing, -0.6, -0.6, 11.2, is_sealed=True)


def _still(thing: Plating) -> None:
    pan = box(-13, -12, 26, 24, 3)
    _shadow(thing, pan)
    thing.label("pan, crusted with salt")
    thing.plate(pan, SALT, 0.9)
    thing.paint(box(-11, -10, 22, 20, 2), "#31505a")
    thing.label("worm pipe")
    worm = ["3,-7.6 9,-7.6 ~11,-6.1 9,-4.6 7,-4.6 ~5,-3.1 7,-1.6 9,-1.6 ~11,-0.1 9,1.4 7.6,1.4 7.6,5"]
    thing.stripe(worm, INK, 2.5)
    thing.stripe(worm, COPPER.light, 1.4)
    thing.plate(box(4.6, 3.6, 7, 7, 0.8), RED_LEAD, 0.5)
    _chevron(thing, 8.1, 7.1, 0.8)
    thing.label("boiler and flue")
    thing.pod(moved(symmetric("0,-13.4 ~8,-13.4 8,-7 8,7 ~8,13.4 0,13.4"), -3.6, 0), COPPER)
    thing.seams("-11.4,8.6 4.2,8.6")
    thing.disc(-3.6, -6.8, 3.7, IRON)
    thing.dots("-3.6,-6.8", 2.2, INK)
    _hazard_band(thing, -11.6, 0, 16)


def _mirror(thing: Plating) -> None:
    def slewed(shape: Shape) -> Outline:
        return moved(turned(shape, -16), -0.6, -3)

    frame, footing = slewed(box(-12.4, -7.6, 24.8, 15.2, 1.4)), box(-6.4, -3, 16, 16, 4.4)
    _shadow(thing, footing)
    _shadow(thing, moved(frame, 0.6, 1.6))
    thing.label("footing")
    thing.plate(footing, RED_LEAD, 0.8)
    _chevron(thing, 1.6, 8.4)
    thing.label("glass, slewed to the sun")
    thing.plate(frame, IRON, 0.6)
    sky = thing.canvas.linear(-6, -12, 4, 8, blend(*MIRROR))
    thing.paint(slewed(box(-11.4, -6.6, 22.8, 13.2, 1)), sky)
    for streak in ("-1,-6.6 3.6,-6.6 -5,6.6 -9.6,6.6", "5.4,-6.6 6.8,-6.6 -1.8,6.6 -3.2,6.6"):
        thing.paint(slewed(streak), MIRROR.light, 0.55)
    thing.stripe([slewed(bar) for bar in ("-3.8,-7 -3.8,7", "3.8,-7 3.8,7", "-12,0 12,0")], IRON.dark, 0.7)


def _powder(thing: Plating) -> None:
    _waterline(thing, -13, -13, 26, 26)
    thing.label("raft")
    for index, slip in enumerate((0.4, -0.4, 0.2, -0.3, 0.4)):
        thing.plate(box(-13 + slip, -13 + index * 5.2, 26, 5.2), BARK, 0.5)
    thing.label("kegs, on their sides")
    for y in (-7.4, 7.4):
        for x in (-8.2, 0, 8.2):
            thing.pod(moved(symmetric("0,-5.2 2.8,-5.2 ~5.2,0 2.8,5.2 0,5.2"), x, y), COPPER if x else RED_LEAD)
            rises = (-2.6, 2.6) if x else (-3.4, 3.4)
            thing.stripe([moved("-3.5,0 3.5,0", x, y + rise) for rise in rises], IRON.dark, 0.9)
        _chevron(thing, 0, y, 0.85)
    _hazard_band(thing, -13.2, -2.5, 26.4)


def _timber(thing: Plating) -> None:
    _waterline(thing, -11.5, -13, 23, 26)
    thing.label("logs")
    for index, (top, bottom) in enumerate(((-11.6, 12), (-14, 10.6), (-12.4, 13.6), (-14.4, 11.4), (-11, 13))):
        x = (index - 2) * 4.7
        thing.tube(x, top, bottom, 2.35, PEELED if index % 2 else PINE)
        thing.seams(moved("0.6,-3 0.2,1 0.7,4", x, index % 3 - 1))
        end = moved("-2.2,0 ~-2.2,-1.8 0,-1.8 ~2.2,-1.8 2.2,0 ~2.2,1.8 0,1.8 ~-2.2,1.8", x, bottom - 1.4)
        thing.plate(end, Material(STENCIL, PINE.light, PINE.light), 0)
        thing.dots([Point(x, bottom - 1.4)], 0.6, PINE.dark)
    thing.label("lashings and the owner's board")
    for rope in ("-12,-7 12,-7.8", "-12,6 12,6.6"):
        thing.stripe([rope], INK, 2.2)
        thing.stripe([rope], RED_LEAD.light, 1.1)
    thing.plate(box(-4.4, -4, 8.8, 6.6, 0.6), RED_LEAD, 0.5)
    _chevron(thing, 0, -0.7, 0.9)


def _tank(thing: Plating) -> None:
    _shadow(thing, box(-14, -9, 28, 20, 4))
    thing.label("saddles and main")
    for x in (-9.6, 5.6):
        thing.plate(box(x, -11.4, 4, 23.4, 0.6), RED_LEAD, 0.6)
    thing.plate(box(-5.6, 9.4, 11.2, 2), COPPER, 0.5)
    thing.label("vessel")
    vessel = symmetric("0,-9 7,-9 ~14.4,-9 14.4,0 ~14.4,9 7,9 0,9")
    _roller(thing, vessel, -9, 9, ZINC)
    thing.seams("-8,-8.8 ~-10.6,0 -8,8.8", "8,-8.8 ~10.6,0 8,8.8")
    thing.plate(box(-4.4, -7.6, 8.8, 5.8, 0.6), RED_LEAD, 0)
    _chevron(thing, 0, -4.7, 0.9)
    _hazard_band(thing, -13.6, -0.6, 27.2)


def _ingots(thing: Plating) -> None:
    pallet = box(-13, -12, 26, 24, 0.8)
    _shadow(thing, pallet)
    thing.label("pallet")
    thing.plate(pallet, BARK, 0.6)
    thing.label("a course of four bars, and two across it")
    for index in range(4):
        thing.plate(box(-11.8, -11.2 + index * 5.6, 23.6, 5.4), COPPER, 1.3)
    for x, angle in ((-5, -5), (4.6, 9)):
        thing.plate(moved(turned(box(-3.8, -10, 7.6, 20), angle), x, 0), ZINC, 1.6)
    thing.paint(moved(turned(box(-3.6, -3.4, 7.2, 6.8), 9), 4.6, 0), RED_LEAD.mid)
    _chevron(thing, 4.6, 0, 0.85)


def _floe(thing: Plating, shape: Shape) -> None:
    thing.label("floe")
    soft_line(thing.canvas, closed(scaled(shape, 1.08, 1.08)), "#1682b4", 3, 0.4)
    thing.plate(shape, FLOE, 1.2)


def _drums(thing: Plating) -> None:
    _floe(thing, "-14,-7 -8,-13.6 3,-12.6 10,-14 14.4,-5 13,4 14,9.6 5,14.4 -4,13 -11,13.4 -14.6,4")
    thing.label("drums, one lying behind a rack of three")
    _roller(thing, box(-7.6, -10.6, 14, 6.8, 1.2), -11, -4, RED_LEAD)
    thing.stripe(["-5,-10.4 -5,-4", "3.8,-10.4 3.8,-4"], RED_LEAD.dark, 0.8)
    _chevron(thing, -0.6, -7.2, 0.85)
    for x in (-7.2, 0, 7.2):
        thing.tube(x, -3.4, 11, 3.5, RED_LEAD)
        thing.stripe([moved("-3.4,0 3.4,0", x, y) for y in (-1.2, 8.8)], RED_LEAD.dark, 0.8)
    _hazard_band(thing, -10.8, 1.3, 21.6)


def _hut(thing: Plating) -> None:
    _floe(thing, "-14.4,-4 -11,-12 -2,-14.4 6,-12.6 13,-12 14.4,-1 12,10 3,14.4 -5,12.6 -13,11.6")
    thing.label("hut, with snow on its ridge")
    _shadow(thing, box(-9, -2, 16, 11))
    thing.plate(box(-10.4, -4, 18, 13.6), RED_LEAD, 0.7)
    thing.paint(box(-10.4, -4, 18, 5.6), RED_LEAD.light, 0.7)
    thing.paint("-10.4,-0.6 -7,-1.8 -3,-0.4 2,-2 7.6,-0.8 7.6,2 -10.4,2", SNOW.light)
    thing.canvas.stroke(rectangle(-10.4, -4, 18, 13.6), INK, 1)
    _chevron(thing, -1.4, 5.8, 0.9)
    thing.plate(box(-8.4, -5.6, 3.2, 4), IRON, 0.5)
    thing.label("aerial")
    mast = Point(6.6, -7.4)
    rods = [moved(turned([Point(-reach, y), Point(reach, y)], 45), mast.x, mast.y) for y, reach in AERIAL_RODS]
    aerial = lines([polar(-6, 45, mast), polar(7, 45, mast)], *rods)
    thing.canvas.stroke(aerial, INK, 2.2, round_ends=True)
    thing.canvas.stroke(aerial, SNOW.mid, 0.9, round_ends=True)


def _cell(thing: Plating) -> None:
    _shadow(thing, box(-10, -12, 20, 24, 5))
    thing.label("docking collars and cage")
    thing.tube(0, -14.4, 14.4, 3.4, IRON)
    thing.plate(box(-12, -8, 24, 16, 2), IRON, 0.8)
    for x in (-9.6, 9.6):
        thing.tube(x, -9.6, 9.6, 2.4, RED_LEAD)
    thing.label("flask")
    thing.pod(symmetric("0,-12.4 ~7.6,-12.4 7.6,-6 7.6,6 ~7.6,12.4 0,12.4"), ZINC)
    thing.seams("-7.4,-7 7.4,-7")
    thing.plate(box(-4.2, 4, 8.4, 5.6, 0.6), RED_LEAD, 0)
    _chevron(thing, 0, 6.8, 0.9)
    _hazard_band(thing, -12, -2.8, 24)


def _panel(thing: Plating) -> None:
    thing.label("boom and panels")
    for left in (-15, 6):
        _shadow(thing, box(left + 0.6, -10, 7.8, 20))
    thing.plate(box(-8, -1, 16, 2), ZINC, 0)
    for left in (-15, 6):
        thing.plate(box(left, -11, 9, 22), ZINC, 0)
        sheen = thing.canvas.linear(left, -11, left + 9, 11, blend(*PHOTOCELL))
        thing.paint(box(left + 0.8, -10.2, 7.4, 20.4), sheen)
        rows = [moved("0.8,0 8.2,0", left, y) for y in (-5.1, 0, 5.1)]
        thing.stripe([*rows, moved("4.5,-10.2 4.5,10.2", left, 0)], MIRROR.light, 0.45, 0.6)
    thing.label("bus and dish")
    thing.plate(box(-4, -4.6, 8, 11, 1), RED_LEAD, 0.7)
    _chevron(thing, 0, 2.4, 0.9)
    thing.disc(0, -5, 3.6, ZINC)
    thing.disc(0, -5, 2.6, IRON, sunken=True)


# The drawing, and its width and height with its shadow.
BREAKABLES: dict[str, tuple[Callable[[Plating], None], int, int]] = {
    "harbour-barge": (_barge, 28, 36),
    "harbour-crates": (_crates, 32, 32),
    "flats-still": (_still, 34, 32),
    "flats-mirror": (_mirror, 34, 34),
    "gorge-powder": (_powder, 34, 34),
    "gorge-timber": (_timber, 32, 34),
    "foundry-tank": (_tank, 36, 30),
    "foundry-ingots": (_ingots, 34, 32),
    "aurora-drums": (_drums, 36, 36),
    "aurora-hut": (_hut, 36, 36),
    "orbit-cell": (_cell, 28, 32),
    "orbit-panel": (_panel, 36, 28),
}


def sprites() -> Iterator[Canvas]:
    for name, (draw, width, height) in BREAKABLES.items():
        canvas = Canvas(f"ships/{name}", width, height)
        draw(Plating(canvas, WEIGHT, mirrored=False))
        yield canvas
