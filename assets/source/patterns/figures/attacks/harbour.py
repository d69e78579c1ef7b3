"""Daybreak Harbour: the corvette and the dreadnought, in signal orange."""

from collections.abc import Iterator

from figures import shapes as draw
from figures.script import HARD, NORMAL, Fan, Figure, Pattern, Step, Thread, lancing, pressing, sniping

ORB, PELLET = "flare-orb", "flare-pellet"


def _warning_shots() -> Pattern:
    sign = Figure(
        "sign", draw.symmetric(ORB, "0,-70 72,52") + draw.lines("pellet", "0,-24 0,12") + draw.dots("orb", "0,32")
    )
    about = "Warning triangles, to left and right by turns. Go round each, and step aside for the needles."
    return Pattern(
        "corvette/warning-shots",
        about,
        [Thread(sign.by_turns(-115, 165, 160)), sniping("needle", 380), *pressing("needle")],
    )


def _depth_charges() -> Pattern:
    charge = Figure("charge", draw.dots("heavy") + draw.circle("pellet", 27) + draw.circle(ORB, 52), hang=30)
    steps: list[Step] = [*charge.pair(140, 150), 150, charge.at(0, 190), 150]
    about = "Charges ripple out into rings, hang, and sink. Take the channel between two, and then leave it."
    return Pattern(
        "corvette/depth-charges", about, [Thread(steps), sniping("needle", 220, NORMAL), *pressing("needle")]
    )


def _broadside() -> Pattern:
    hull = draw.outline(ORB, "-78,28 78,28 52,62 -56,62")
    sails = draw.outline("orb", "8,-78 8,10 66,10") + draw.outline("orb", "-12,-56 -12,10 -62,10")
    ship = Figure("ship", hull + sails, drift=(0, 1))
    guns = Thread([Fan("heavy", 2, 24, 1.1, 180), 350], 200, NORMAL)
    about = "Sailing ships tack across the field, with round shot between them. Pass astern of each."
    return Pattern(
        "dreadnought/broadside",
        about,
        [Thread(ship.by_turns(-145, 170, 185)), guns, sniping("needle", 300, NORMAL), *pressing("needle")],
    )


def _crown_of_thorns() -> Pattern:
    petal = (
        draw.curve("orb", "0,-56 0,56 0,-56", 112, 112) + draw.dots("heavy") + draw.dots("kite", "-13,68 0,80 13,68")
    )
    middle = Figure("petal", petal, drift=(0, 1), hang=55)
    inner = Figure("inner petal", draw.turned(petal, -26), drift=(0.35, 0.9), hang=55)
    outer = Figure("outer petal", draw.turned(petal, -54), drift=(0.5, 0.7), hang=55)
    crown = Figure("crown", draw.symmetric(ORB, "0,-44 26,0 62,-34 48,36") + draw.dots("kite", "0,-58 68,-46 -68,-46"))
    steps: list[Step] = [middle.at(0, 190), *inner.pair(88, 170), *outer.pair(165, 120), 250, crown.at(0, 150), 230]
    about = "Five petals open and part, and a crown follows. Slip between the petals as they spread."
    return Pattern(
        "dreadnought/crown-of-thorns", about, [Thread(steps), sniping("needle", 260, NORMAL), *pressing("needle")]
    )


def _harpoon_line() -> Pattern:
    prongs = draw.curve(ORB, "-42,44 -42,8 42,8 42,44", 0, 120, 0) + draw.lines(ORB, "0,-84 0,48")
    trident = Figure("trident", prongs + draw.dots("needle", "-42,52 0,66 42,52"), drift=(0, 1.25), hang=20)
    steps: list[Step] = [*trident.pair(150, 160), 150, trident.at(0, 190), 150]
    about = "Tridents hang and are thrust down, two and then one. Stand between them, and off the lance's line."
    return Pattern("dreadnought/harpoon-line", about, [Thread(steps), lancing(1, 0, 190), *pressing("needle")])


def _last_tide() -> Pattern:
    flukes = draw.arc(ORB, 72, 100, 266, (0, 8)) + draw.both_sides(draw.lines(ORB, "50,34 72,4 88,40"))
    anchor = Figure(
        "anchor", flukes + draw.lines("orb", "0,-54 0,66", "-42,-32 42,-32") + draw.circle("orb", 17, (0, -78)), hang=30
    )
    wave = Figure("wave", draw.spiral("orb", -430, 90, 6, 46) + draw.curve("orb", "46,0 -50,62", 70), drift=(-0.15, 1))
    steps: list[Step] = [anchor.at(0, 185), 190, *wave.pair(165, 160), 145]
    spray = Thread([Fan("pellet", 12, 30, 0.8, 180, bursts=6), 170], 60, HARD)
    about = "An anchor comes down the middle, and a breaker down each side. Go out for one, and in for the others."
    return Pattern("dreadnought/last-tide", about, [Thread(steps), sniping("needle", 360), spray, *pressing("needle")])


def patterns() -> Iterator[Pattern]:
    for attack in (
        _warning_shots,
        _depth_charges,
        _broadside,
        _crown_of_thorns,
        _harpoon_line,
        _last_tide,
    ):
        yield attack()
