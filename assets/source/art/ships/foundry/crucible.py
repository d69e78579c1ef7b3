"""The foundry's midboss, drawn nose down: a ladle slung between two flight decks.

From the hull's centre, the ladle hangs at (0, 8), a deck lies at (±96, 0) and a turret sits at (±46, 44).
"""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, radial, symmetric
from art.drawing.palette import AMBER, BRASS, GUNMETAL, INK, OXBLOOD, STEEL
from art.drawing.plating import Plating
from art.ships.fittings import fan, furnace, vent
from art.ships.foundry.ironwork import firebox, hexagon, pipes, warning_band
from art.ships.hull import BOSS_WEIGHT


def _hull() -> Canvas:
    ship = Plating(Canvas("ships/crucible-hull", 200, 180), BOSS_WEIGHT)
    ship.label("girders, left bare when a deck is gone")
    for y in (-36, 14):
        ship.plate(box(50, y, 44, 13, 2), STEEL, 1.2)
        ship.stripe([[Point(58 + step * 6.6, y + 2 + step % 2 * 9) for step in range(6)]], BRASS.mid, 1.3)
    ship.label("stacks and tail")
    ship.plate("26,-52 58,-60 66,-82 40,-74", OXBLOOD, 1.5)
    for x, top in ((26, -80), (11, -86)):
        ship.tube(x, top, -50, 6.4, STEEL)
        ship.tube(x, top + 4, top + 8, 7.2, BRASS)
    ship.label("hull and horns")
    ship.plate(symmetric("0,-66 36,-63 62,-44 66,20 62,56 44,72 28,58 24,34 0,30"), GUNMETAL, 2.4)
    ship.plate("28,54 46,62 63,50 58,70 36,86", OXBLOOD, 1.6)
    ship.plate("56,-48 67,-42 69,26 58,30", OXBLOOD, 1.5)
    ship.dots("62,-36 62.4,-22 62.8,-8 63.2,6 63.6,20 38,68 44,72 53,66", 0.9, BRASS.light)
    fan(ship, 41, -38, 13, BRASS, OXBLOOD)
    firebox(ship, 42, -16, 11, 16, 2, AMBER)
    pipes(ship, 3, "14,-48 22,-40 22,-20")
    ship.label("bridge")
    ship.keel("0,-70 10,-68 16,-52 13,-36 0,-28", OXBLOOD, 1.5)
    ship.plate(symmetric("0,-50 10.6,-52 8.6,-41 0,-35"), AMBER, 0)
    ship.seams("3.6,-50.6 3,-37")
    vent(ship, -6, -65, 12, 10, 3, BRASS.mid)
    ship.label("the ladle's well and trunnions, and turret sockets")
    ship.disc(0, 8, 38, STEEL, sunken=True)
    ship.plate(box(28, 2, 24, 12, 2), BRASS, 1.2)
    ship.disc(46, 44, 15, BRASS)
    ship.disc(46, 44, 12.4, STEEL, sunken=True)
    return ship.canvas


def _deck(side: str) -> Canvas:
    deck = Plating(Canvas(f"ships/crucible-deck-{side}", 80, 190), BOSS_WEIGHT, mirrored=False, flip_x=side == "left")
    deck.label("engines and sponsons")
    for x in (-10, 10):
        deck.tube(x, -91, -70, 6, STEEL)
        deck.tube(x, -87, -83, 6.8, BRASS)
    deck.plate("20,-66 36,-78 36,-30 20,-14", OXBLOOD, 1.5)
    deck.plate("20,6 33,14 33,44 20,58", OXBLOOD, 1.5)
    deck.dots("31,-66 31,-54 31,-42 28.6,20 28.6,30 28.6,40", 0.9, BRASS.light)
    deck.label("runway")
    deck.plate(symmetric("0,-78 20,-78 26,-68 26,50 18,88 0,88"), GUNMETAL, 2)
    deck.plate(symmetric("0,-40 19,-40 19,48 13,80 0,80"), STEEL, 0)
    deck.stripe(["-15.6,-36 -15.6,48 -11,72", "15.6,-36 15.6,48 11,72"], GUNMETAL.light, 0.8, 0.6)
    deck.stripe([moved("-8,0 0,7 8,0", 0, y) for y in (16, 30, 44, 58)], AMBER.mid, 2.4)
    warning_band(deck, -15, 77, 30, 6)
    deck.label("lift and hangar")
    deck.plate(hexagon(0, -10, 15), BRASS, 1)
    deck.plate(hexagon(0, -10, 11.4), STEEL, 0)
    deck.stripe(["0,-21 0,1"], AMBER.mid, 1.2)
    firebox(deck, -16, -44, 32, 12, 5, AMBER)
    deck.pod(box(-21, -74, 42, 32, 4), OXBLOOD)
    deck.stripe([[Point(-21, y), Point(21, y)] for y in (-66, -58, -50)], INK, 0.8, 0.6)
    return deck.canvas


def _ladle() -> Canvas:
    ladle = Plating(Canvas("ships/crucible-ladle", 84, 116), BOSS_WEIGHT)
    ladle.label("spout and pot")
    ladle.keel("0,20 17,24 7,52 0,54", OXBLOOD, 1.5)
    ladle.plate(box(26, -8, 12, 16, 3), STEEL, 1.2)
    ladle.disc(0, 0, 32, OXBLOOD)
    ladle.dots(radial([29] * 20), 0.9, BRASS.light)
    ladle.disc(0, 0, 26, BRASS)
    ladle.label("the melt, and its crust")
    furnace(ladle, 22)
    ladle.plate(symmetric("0,19 8,20 2.6,51 0,52"), AMBER, 0)
    ladle.paint(symmetric("0,10 4,19 0,46"), AMBER.light, 0.8)
    for crust in ("12,-16 17,-12 15,-7 10,-10", "15,3 20,2 18,10 14,9", "2,-20 8,-19 5,-15"):
        ladle.paint(crust, AMBER.dark, 0.8)
    return ladle.canvas


def sprites() -> Iterator[Canvas]:
    yield from (_hull(), _deck("left"), _deck("right"), _ladle())
