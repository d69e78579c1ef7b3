"""The midboss: a ring station. Its wheel turns at the rate at which its guns orbit, so they stay in their sockets."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Outline, Point, box, polar, radial, symmetric, turned
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, OXBLOOD, STEEL, Material
from art.drawing.paths import circle, ticks
from art.drawing.plating import Plating, Weight
from art.ships.fittings import furnace, vent
from art.ships.hull import BOSS_WEIGHT

RIM = 84
CELLS = Material("#6f9bd0", "#2c4a80", "#18264a")

# What turns all the way round casts no shadow, which would turn with it.
TURNING = Weight(outline=2.6, seam=0.65, shadow=0)


def sector(inner: float, outer: float, start: float, end: float) -> Outline:
    angles = [start + (end - start) * step / 6 for step in range(7)]
    return [polar(outer, angle) for angle in angles] + [polar(inner, angle) for angle in reversed(angles)]


def _wheel() -> Canvas:
    wheel = Plating(Canvas("ships/gatekeeper-wheel", 216, 216), TURNING, mirrored=False)
    wheel.label("spokes")
    for angle in (60, 180, 300):
        wheel.plate(turned(box(-6, -RIM, 12, 56), angle), STEEL, 1.2)
        wheel.stripe([turned("-4,-74 4,-66 -4,-58 4,-50 -4,-42 4,-34", angle)], BRASS.mid, 1.2)
    wheel.label("rim, with a row of lit cabins")
    for angle in range(0, 360, 30):
        wheel.plate(sector(RIM - 10, RIM + 9, angle - 15, angle + 15), GUNMETAL, 1.5)
    wheel.canvas.stroke(circle(RIM - 2), INK, 5)
    wheel.canvas.stroke(ticks(RIM - 3.4, RIM - 0.6, 96), AMBER.mid, 2.6)
    for angle in (60, 180, 300):
        wheel.label("armour and gun socket")
        wheel.plate(turned("-7,-92 0,-105 7,-92", angle), BRASS, 1)
        wheel.plate(sector(RIM + 3, RIM + 13, angle - 36, angle + 36), OXBLOOD, 1.4)
        wheel.plate(sector(RIM - 13, RIM + 14, angle - 6, angle + 6), BRASS, 1.2)
        wheel.dots([polar(RIM + 8, angle + step) for step in (-30, -21, -12, 12, 21, 30)], 0.9, BRASS.light)
        socket = polar(RIM, angle - 60)
        wheel.disc(socket.x, socket.y, 18, BRASS)
        wheel.disc(socket.x, socket.y, 14.6, STEEL, sunken=True)
        wheel.dots(radial([11] * 8, socket), 0.8, GUNMETAL.mid)
        wheel.dots([socket], 5.5, INK)
    return wheel.canvas


def _hub() -> Canvas:
    hub = Plating(Canvas("ships/gatekeeper-hub", 100, 124), BOSS_WEIGHT)
    hub.label("masts and the portcullis")
    hub.tube(9, -52, -28, 1.5, STEEL)
    hub.keel("0,-59 4,-46 6,-28 0,-28", BRASS, 1)
    for x, tip in ((20, 46), (10.5, 53)):
        hub.plate(
            [Point(x - 3, 20), Point(x + 3, 20), Point(x + 3, tip - 7), Point(x, tip), Point(x - 3, tip - 7)], BRASS
        )
    hub.keel("0,24 3.6,24 3.6,50 0,59", BRASS, 0.9)
    hub.label("keep")
    hub.plate(box(30, -13, 16, 26, 4), STEEL, 1.3)
    vent(hub, 38, -8, 5, 16, 5, BRASS.mid)
    hub.plate(turned(radial([40] * 8), 22.5), GUNMETAL, 2.2)
    for angle in (45, 135):
        hub.plate(turned("-15,-40 15,-40 10,-25 -10,-25", angle), OXBLOOD, 1.4)
        hub.dots(turned("-8,-35 0,-35 8,-35", angle), 0.9, BRASS.light)
    hub.plate(symmetric("0,-35 9,-35 7,-29 0,-29"), AMBER, 0.6)
    hub.seams("3,-35 2.4,-29")
    vent(hub, -8, 28, 16, 7, 3, BRASS.mid)
    hub.label("eye")
    hub.disc(0, 0, 25, BRASS)
    hub.disc(0, 0, 22, STEEL, sunken=True)
    furnace(hub, 17)
    return hub.canvas


def _iris() -> Canvas:
    iris = Plating(Canvas("ships/gatekeeper-iris", 50, 50), Weight(outline=0, seam=0.6, shadow=0), mirrored=False)
    for angle in range(0, 360, 45):
        iris.plate(
            [polar(22, angle), polar(22, angle + 40), polar(11, angle + 62), polar(15.5, angle + 26)], GUNMETAL, 0.7
        )
    return iris.canvas


def _orrery() -> Canvas:
    works = Plating(
        Canvas("ships/gatekeeper-orrery", 140, 140), Weight(outline=1.6, seam=0.5, shadow=0), mirrored=False
    )
    for colour, width in ((INK, 4.4), (BRASS.mid, 2.6), (BRASS.light, 0.7)):
        works.canvas.stroke(circle(60) + ticks(30, 60, 4), colour, width)
    works.canvas.stroke(ticks(61, 65, 48), BRASS.mid, 1.6)
    for angle in range(45, 360, 90):
        works.plate(turned("0,-69 4.4,-60 0,-48 -4.4,-60", angle), BRASS, 0.8)
    return works.canvas


def _vane(side: str) -> Canvas:
    canvas = Canvas(f"ships/gatekeeper-vane-{side}", 92, 140)
    vane = Plating(canvas, BOSS_WEIGHT, mirrored=False, flip_x=side == "left")
    vane.label("three sails on a boom")
    root = Point(-36, 0)
    for angle in (-44, 44, 0):
        blade = ("12,-3 48,-16 74,-10 76,0 74,10 48,16 12,3", "24,-4 48,-12.4 70,-7.6 70,7.6 48,12.4 24,4")
        frame, cells = ([Point(p.x + root.x, p.y) for p in turned(shape, angle)] for shape in blade)
        vane.plate(frame, BRASS, 1)
        vane.plate(cells, CELLS, 0.7)
        ribs = ["24,0 70,0", "32,-6.6 32,6.6", "40,-9.4 40,9.4", "48,-12 48,12", "56,-10.4 56,10.4", "63,-9 63,9"]
        vane.stripe([[Point(p.x + root.x, p.y) for p in turned(rib, angle)] for rib in ribs], CELLS.light, 0.6, 0.7)
    vane.plate("-43,-12 -26,-16 -14,0 -26,16 -43,12", OXBLOOD, 1.4)
    vane.disc(-30, 0, 7, BRASS)
    vane.disc(-30, 0, 3.6, STEEL, sunken=True)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_wheel(), _hub(), _iris(), _orrery(), _vane("left"), _vane("right"))
