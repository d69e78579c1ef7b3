"""Shields, auras and the thief's beam, which the game stretches to fit, and what a fleet's ships wear and carry."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, blend, fade
from art.drawing.geometry import Point, polar, radial
from art.drawing.palette import AMBER, BRASS, CYAN, GOLD, INK, WHITE
from art.drawing.paths import arc, circle, closed, line, rectangle

SIZE = 128
RADIUS = SIZE / 2 - 0.5
IRON = "#66788c"  # Dull, so that a fleet's tackle outshines neither its ships nor the bullets.
SAILCLOTH = "#9aa8b6"


def _bubble() -> Canvas:
    canvas = Canvas("fx/bubble", SIZE, SIZE)
    glass = fade(WHITE, (0, 0), (0.7, 0.03), (0.93, 0.2), (0.975, 0.5), (1, 0))
    canvas.fill(circle(RADIUS), canvas.radial(0, 0, RADIUS, glass))
    canvas.stroke(closed(radial([RADIUS - 2] * 12)), WHITE, 0.6, 0.4)
    canvas.stroke(arc(RADIUS - 8, 290, 340), WHITE, 1.4, 0.45, round_ends=True)
    return canvas


def _pavise() -> Canvas:
    """An ally's shield, of radius 30 and thickest ahead."""
    canvas = Canvas("fx/pavise", 72, 72)
    plate = closed(radial([33] * 6))
    canvas.fill(plate, canvas.radial(0, 0, 33, fade(WHITE, (0, 0), (0.55, 0.06), (1, 0.5))))
    canvas.stroke(plate, WHITE, 1.6, 0.8)
    canvas.stroke(line([polar(33, -60), polar(33, 0), polar(33, 60)]), WHITE, 4.4, round_ends=True)
    return canvas


def _chain() -> Canvas:
    """Two links, which repeat from top to bottom."""
    canvas = Canvas("fx/chain", 14, 24)
    ring = closed("-2.6,-8 ~0,-12 2.6,-8 2.6,-1 ~0,3 -2.6,-1")
    edge_on = line("0,0 0,12") + line("0,-12 0,-9")
    for link, width in ((ring, 1.4), (edge_on, 1.8)):
        canvas.stroke(link, INK, width + 1.2, 0.6)
        canvas.stroke(link, IRON, width)
    return canvas


def _grapnel() -> Canvas:
    """Its crown is up, and its chain joins at the bottom."""
    canvas = Canvas("fx/grapnel", 40, 36)
    iron = line("0,-12 0,15") + line("-15,4 ~-15,-12 0,-12 ~15,-12 15,4")
    barbs = closed("-15,11 -18.5,1 -10,3") + closed("15,11 18.5,1 10,3") + closed("0,-17 4,-11 -4,-11")
    canvas.stroke(iron, INK, 4.6, round_ends=True)
    canvas.stroke(barbs, INK, 2.2)
    canvas.stroke(iron, IRON, 2.8, round_ends=True)
    canvas.fill(barbs, IRON)
    return canvas


def _hornet() -> Canvas:
    """One of the cloud about a swarm, head up."""
    canvas = Canvas("fx/hornet", 24, 20)
    wings = closed("0,-3 10.5,-7 9,1 0,3 -9,1 -10.5,-7")
    body = closed("0,-8.5 3,-4 3,3 0,8.5 -3,3 -3,-4")
    for part, colour in ((wings, "#9fd422"), (body, "#e4f76a")):
        canvas.stroke(part, INK, 2.4)
        canvas.fill(part, colour)
    canvas.stroke(line("-3,0 3,0") + line("-2.5,3.5 2.5,3.5"), INK, 1.4)
    return canvas


def _pennant() -> Canvas:
    """A prize's white flag, whose staff stands in the lower left corner."""
    canvas = Canvas("fx/pennant", 22, 28)
    cloth = closed("-9.4,-12.6 ~-3,-15 1,-11.6 ~5,-9 10,-11 6,-6.4 10,-1.6 ~5,0 1,-2.6 ~-3,-5.6 -9.4,-3")
    canvas.stroke(cloth + line("-9.6,-13 -9.6,14"), INK, 2.4, 0.7)
    canvas.fill(cloth, SAILCLOTH)
    canvas.stroke(line("-9.6,-13 -9.6,14"), IRON, 1.1)
    return canvas


def _cannon() -> Canvas:
    """Two brass barrels, with their muzzles up."""
    canvas = Canvas("fx/cannon", 34, 56)
    for x in (-8, 8):
        barrel = closed([Point(x - 4.5, -22), Point(x + 4.5, -22), Point(x + 7, 26), Point(x - 7, 26)])
        bands = rectangle(x - 6.5, -26, 13, 5) + rectangle(x - 6.5, -6, 13, 3)
        for part in (barrel, bands):
            canvas.stroke(part, INK, 2.2)
            canvas.fill(part, canvas.linear(x - 7, 0, x + 7, 0, blend(BRASS.dark, GOLD.light, GOLD.mid, BRASS.dark)))
    return canvas


def _keg() -> Canvas:
    """A powder keg, with its fuse below."""
    canvas = Canvas("fx/keg", 30, 36)
    staves = closed("-9,-16 9,-16 ~16,-3 9,10 -9,10 ~-16,-3")
    canvas.stroke(staves + line("0,10 ~4,13 0,16"), INK, 2.6, round_ends=True)
    canvas.fill(staves, canvas.linear(-12, 0, 12, 0, blend(AMBER.dark, AMBER.mid, AMBER.dark)))
    canvas.stroke(line("-11,-10 11,-10") + line("-11,4 11,4"), INK, 2.2)
    canvas.stroke(line("-3,-6 3,0") + line("3,-6 -3,0") + line("0,10 ~4,13 0,16"), WHITE, 1.3, round_ends=True)
    return canvas


def _gunsmoke() -> Canvas:
    canvas = Canvas("fx/gunsmoke", 64, 56)
    for x, y, radius in ((-14, 6, 16), (14, 7, 16), (-7, -9, 17), (10, -7, 15), (0, 9, 18)):
        cloud = fade(WHITE, (0, 0.95), (0.7, 0.7), (1, 0))
        canvas.fill(circle(radius, Point(x, y)), canvas.radial(x, y, radius, cloud))
    return canvas


def _aura() -> Canvas:
    canvas = Canvas("fx/aura", SIZE, SIZE)
    dashes = "".join(line([polar(RADIUS - 1, start), polar(RADIUS - 1, start + 6)]) for start in range(0, 360, 12))
    canvas.stroke(dashes, WHITE, 1, 0.45)
    return canvas


def _theft() -> Canvas:
    canvas = Canvas("fx/theft", SIZE, SIZE)
    edged = fade(AMBER.mid, (0, 0.9), (0.07, 0.9), (0.12, 0.35), (0.5, 0.16), (0.88, 0.35), (0.93, 0.9), (1, 0.9))
    canvas.fill(rectangle(-SIZE / 2, -SIZE / 2, SIZE, SIZE), canvas.linear(-SIZE / 2, 0, SIZE / 2, 0, edged))
    return canvas


def _stolen() -> Canvas:
    canvas = Canvas("fx/stolen", 22, 20)
    for y in (-4, 3):
        chevron = line([Point(-7, y - 3), Point(0, y + 3), Point(7, y - 3)])
        canvas.stroke(chevron, INK, 5.4, round_ends=True)
        canvas.stroke(chevron, CYAN.mid, 2.6, round_ends=True)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_bubble(), _pavise(), _chain(), _pennant(), _aura(), _theft(), _stolen())
    yield from (_cannon(), _keg(), _grapnel(), _hornet(), _gunsmoke())
