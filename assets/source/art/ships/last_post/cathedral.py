"""The hull: a nave round an empty throne, on a keyboard that narrows to a pen's nib."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, Stop, fade
from art.drawing.geometry import Point, box, moved, polar, radial, scaled, symmetric
from art.drawing.palette import INK
from art.drawing.paths import circle, closed, lines
from art.drawing.plating import Plating
from art.kit.light import glow
from art.ships.last_post.finery import FINE, LACQUER, LAMPLIGHT, PORCELAIN, TARNISH, VERDIGRIS, WAX, lancet, part

REEL = Point(150, 58)
STAMP_X = 88
NICHE = lancet(0, -62, 38, 27)


def _spire(ship: Plating, x: float, tip: float, foot: float, radius: float) -> None:
    ship.pod([Point(x, tip), Point(x + radius, foot), Point(x - radius, foot)], PORCELAIN)
    ship.plate(moved("0,-5 2.2,0 0,3.4 -2.2,0", x, tip + 2), TARNISH, 0)
    ship.plate(box(x - radius - 1.2, foot - 1, 2 * radius + 2.4, 3.4), TARNISH, 0.7)


def _transepts(ship: Plating) -> None:
    ship.label("flying buttresses")
    ship.plate("44,-22 ~62,4 82,8 82,15 ~58,14 44,-6", PORCELAIN, 1.2)
    ship.label("transepts of pigeonholes")
    ship.plate("30,18 104,20 ~132,22 154,38 154,60 ~120,52 100,62 30,68", LACQUER, 1.4)
    ship.plate("30,14 104,16 ~134,18 156,36 152,42 ~130,27 104,25 30,23", PORCELAIN, 1.5)
    ship.plate("30,58 100,55 ~122,46 154,54 154,62 ~122,55 102,64 30,68", TARNISH, 1.1)
    for x, top, bottom in ((57, 28, 54), (68, 28, 54), (108, 29, 50), (118, 31, 48)):
        ship.plate(lancet(x, top, bottom, 4.4), PORCELAIN, 0)
        ship.paint(lancet(x, top + 3.4, bottom - 1.4, 2.4), INK)
    ship.label("reel sockets")
    ship.disc(REEL.x, REEL.y, 15, TARNISH)
    ship.disc(REEL.x, REEL.y, 11, LACQUER, sunken=True)
    ship.label("the stamps' cylinders")
    _spire(ship, STAMP_X, -22, 14, 9)
    ship.tube(STAMP_X, 16, 68, 12.5, PORCELAIN)
    ship.plate(lancet(STAMP_X, 25, 57, 6), TARNISH, 0)
    ship.paint(lancet(STAMP_X, 28, 55.4, 4), INK)
    ship.stripe([[Point(STAMP_X - 3, y), Point(STAMP_X + 3, y)] for y in range(38, 55, 4)], TARNISH.mid, 1)
    ship.tube(STAMP_X, 14, 20, 14, TARNISH)
    ship.tube(STAMP_X, 62, 71, 14.5, TARNISH)


def _keyboard(ship: Plating) -> None:
    ship.label("nib")
    ship.keel("0,84 14,84 ~13,96 20,104 ~6,116 0,134", TARNISH, 1.5)
    ship.stripe(["8,94 ~9,100 13,104 ~6,111 3,118"], TARNISH.dark, 0.8)
    ship.stripe(["0,107 0,132"], INK, 1.1)
    ship.dots("0,106", 2.6, INK)
    ship.label("keyboard")
    ship.plate(symmetric("0,40 62,40 68,56 ~52,92 0,98"), PORCELAIN, 2)
    ship.plate(symmetric("0,46 56,46 60,56 ~46,85 0,91"), LACQUER, 0)
    for radius, count, pitch in ((118, 11, 4.75), (129, 9, 4.4), (140, 5, 4.1)):
        keys = [polar(radius, 180 - index * pitch, Point(0, -56)) for index in range(count // 2 + 1)]
        ship.dots(keys, 4.3, TARNISH.mid)
        ship.dots(keys, 3.3, LACQUER.dark)
        ship.stripe([moved("-1.3,0 1.3,0", key.x, key.y) for key in keys], PORCELAIN.mid, 1.3)


def _nave(ship: Plating) -> None:
    ship.label("towers")
    _spire(ship, 42, -70, -30, 7.5)
    ship.plate(box(34.5, -28, 15, 74), PORCELAIN, 1.5)
    for top in (-23, 10):
        ship.paint(lancet(43, top, top + 25, 3), INK)
    ship.plate(box(33, 4, 18, 3.4), TARNISH, 0.7)
    ship.label("gable")
    ship.keel("0,-100 ~8,-76 33,-54 36,-26 0,-26", PORCELAIN, 1.2)
    ship.plate(moved(radial([7, 2.2] * 4), 0, -99), TARNISH, 0)
    ship.label("portal")
    ship.plate(lancet(0, -80, 44, 37), PORCELAIN, 2)
    ship.plate(lancet(0, -68, 42, 30.5), TARNISH, 1)
    ship.canvas.stroke(closed(lancet(0, -74, 44, 33.8)), PORCELAIN.dark, 0.7, 0.8)
    warmth = [Stop(0, "#6b4a22"), Stop(0.5, "#241a18"), Stop(1, "#08070c")]
    ship.canvas.fill(closed(NICHE), ship.canvas.radial(0, -8, 46, warmth))
    ship.canvas.stroke(closed(NICHE), INK, 1.2)


def _throne(ship: Plating) -> None:
    ship.label("the empty throne")
    ship.plate(lancet(0, -30, 14, 11.5), TARNISH, 0.9)
    ship.plate(lancet(0, -24.5, 12, 8), WAX, 0)
    ship.dots("0,-13 3.6,-7 0,-1 3.6,5", 0.8, WAX.dark)
    ship.pod("13,-25 15,-17 15,12 11,12 11,-17", PORCELAIN)
    ship.plate(symmetric("0,10 10,10 14,18 0,18"), WAX._replace(mid=WAX.light), 0)
    ship.plate(symmetric("0,18 14,18 14,22 0,22"), WAX, 0)
    ship.plate(symmetric("0,22 14,22 14,27 ~6,24 0,26"), TARNISH, 0)
    ship.plate("11,1 15,1 19.5,9 14,9", PORCELAIN, 0)
    ship.tube(16.6, 9, 34, 2.4, PORCELAIN)
    ship.disc(16.6, 10, 3.2, TARNISH)
    ship.label("steps")
    for y, reach in ((34, 25), (39, 39), (44, 52)):
        ship.plate(box(-reach, y, 2 * reach, 5), PORCELAIN, 0.9)
    ship.paint(symmetric("0,34 7,34 10,49 0,49"), WAX.mid)
    ship.stripe(["0,39 8,39", "0,44 9,44"], WAX.dark, 1)


def _age(canvas: Canvas) -> None:
    canvas.label("three centuries of cracks and verdigris")
    cracks = (
        "-36,-14 -33,-10 -34,-4 -31,-1",
        "22,-55 19,-52 20,-48",
        "37,22 41,25 40,30 45,34 46,40",
        "-60,68 -55,67 -53,72",
        "-97,30 -94,35 -96,41 -94,45",
        "66,16 69,20 74,21",
    )
    canvas.stroke(lines(*cracks), LACQUER.mid, 0.6, 0.8)
    for x, y in ((-80, 67), (95, 67), (-96, 17), (10, 103), (116, 55)):
        canvas.fill(closed(moved(scaled(radial([1, 0.6, 0.9, 0.5, 1, 0.7, 0.8]), 4.4, 2.4), x, y)), VERDIGRIS, 0.7)


def _hull() -> Canvas:
    ship = part("hull", 340, 276)
    _transepts(ship)
    _keyboard(ship)
    _nave(ship)
    _throne(Plating(ship.canvas, FINE))
    _age(ship.canvas)
    return ship.canvas


def _lamp() -> Canvas:
    """It hangs from the origin, and its light swings with it."""
    lamp = part("lamp", 64, 196, FINE._replace(shadow=0))
    canvas = lamp.canvas
    beam = canvas.linear(0, 20, 0, 96, fade(LAMPLIGHT, (0, 0.4), (0.4, 0.14), (1, 0.02)))
    for reach in (25, 20, 14):
        canvas.fill(closed(symmetric(f"0,20 {reach * 0.3},20 {reach},96 0,96")), beam, 0.7)
    glow(canvas, Point(0, 22), 26, LAMPLIGHT, 0.8)
    lamp.tube(0, 0, 13, 0.9, TARNISH)
    canvas.fill(circle(4.2, Point(0, 21)), "#fffbe6")
    lamp.pod(symmetric("0,11 ~7,12 10,21 0,20"), TARNISH)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_hull(), _lamp())
