"""High Anchorage: the station and the Admiral, in the magenta of plasma, with colours from every stage before."""

from collections.abc import Iterator

from figures import shapes as draw
from figures.script import NORMAL, Figure, Pattern, Step, Thread, lancing, pressing, sniping

ORB, PELLET = "plasma-orb", "plasma-pellet"


def _solar_wind() -> Pattern:
    tail = draw.lines("flare-pellet", "0,-44 0,-150", "-20,-38 -34,-124", "20,-38 34,-124")
    comet = Figure(
        "comet",
        draw.turned(draw.moved(draw.circle(ORB, 30) + draw.star("pellet", 4, 18, 8) + tail, 0, 56), -13),
        drift=(0.25, 1.15),
        rush=2.2,
    )
    steps: list[Step] = [
        comet.at(-170, 130),
        40,
        comet.at(-45, 150),
        150,
        comet.at(170, 130, True),
        40,
        comet.at(45, 150, True),
        150,
    ]
    about = "Comets are blown left and right in pairs. Sit between two, and drift with the wind."
    return Pattern("gatekeeper/solar-wind", about, [Thread(steps), sniping("needle", 150), *pressing("needle")])


def _orrery() -> Pattern:
    ring = draw.curve("flare-orb", "-54,-18 -112,0 112,0 54,-18", -16, -52, -16)
    globe = draw.arc(ORB, 54, -98, 104) + draw.arc(ORB, 54, 138, 232)
    planet = Figure(
        "planet",
        draw.turned(
            globe
            + ring
            + draw.curve("flare-pellet", "-100,16 100,16", -48)
            + draw.curve(PELLET, "-36,-22 42,-22", -36),
            -18,
        ),
        drift=(0, 1.05),
    )
    moons = Figure(
        "moons",
        draw.dots("heavy") + draw.circle("glass-pellet", 40) + draw.around(3, draw.dots("orb", "0,-54")),
        drift=(0, 1.05),
        spin=1,
    )
    steps: list[Step] = [
        planet.at(-120, 180),
        moons.at(165, 160),
        140,
        planet.at(120, 180, True),
        moons.at(-165, 160, True),
        140,
    ]
    about = "A ringed planet, and a small world with its moons. Pass between them."
    return Pattern(
        "gatekeeper/orrery",
        about,
        [Thread(steps), sniping("needle", 110), lancing(1, 0, 230, NORMAL), *pressing("needle")],
        easy=2.9,
    )


def _event_horizon() -> Pattern:
    lashes = [
        stroke for angle in (-52, -26, 0, 26, 52) for stroke in draw.moved(draw.ray("pellet", 108, 138, angle), 0, 42)
    ]
    eye = Figure(
        "eye",
        draw.curve(ORB, "-104,0 104,0 -104,0", 112, 112)
        + draw.circle("glass-orb", 40)
        + draw.circle("glass-pellet", 28)
        + draw.circle(PELLET, 17)
        + draw.curve(PELLET, "-92,-22 92,-22", 112)
        + draw.dots("heavy")
        + lashes,
        drift=(0, 1.1),
        hang=20,
    )
    about = "A great eye opens over each side by turns, and looks down a lance at you."
    return Pattern(
        "gatekeeper/event-horizon",
        about,
        [Thread(eye.weaving(-98, 185, 165)), lancing(1, 0, 120), sniping("needle", 150, NORMAL), *pressing("needle")],
        easy=2.7,
    )


def _fleet_review() -> Pattern:
    stripes = [stroke for y in (-30, -4, 22) for stroke in draw.lines(ORB, f"-50,{y} 0,{y + 34} 50,{y}")]
    rank = Figure("stripes", stripes + draw.moved(draw.star("flare-pellet", 5, 26, 11), 0, -44), drift=(0, 1.1))
    steps: list[Step] = [*rank.pair(170, 200), 140, rank.at(0, 290), 140]
    about = "Chevrons of rank march past your own fleet's copy. Change lanes for each."
    return Pattern("admiral/fleet-review", about, [Thread(steps), *pressing("needle", 200)], easy=3.1)


def _line_of_battle() -> Pattern:
    hull = draw.outline(ORB, "-104,22 112,14 84,56 -92,56")
    works = draw.lines("glass-pellet", "-44,10 -44,-34 -24,-34 -24,-8 0,-8 0,-46 26,-46 26,8", "13,-58 13,-86")
    guns = draw.both_sides(draw.curve("flare-pellet", "50,8 78,8", 180) + draw.lines("flare-pellet", "78,-8 108,-26"))
    warship = Figure(
        "warship", draw.scaled(hull + works + guns + draw.lines("flare-pellet", "-78,39 76,36"), 0.78), drift=(0.1, 1.1)
    )
    steps = warship.weaving(-125, 185, 135)
    about = "Battleships steam down in line, with their guns trained on either beam."
    return Pattern(
        "admiral/line-of-battle",
        about,
        [Thread(steps), sniping("needle", 110), lancing(2, 22, 210, NORMAL), *pressing("needle")],
        easy=2.6,
    )


def _court_martial() -> Pattern:
    pan = (
        draw.lines("glass-pellet", "54,22 78,-46 102,22")
        + draw.curve("orb", "50,30 106,30", -130)
        + draw.dots("orb", "106,30")
    )
    stand = draw.lines(ORB, "-78,-58 78,-58", "0,-46 0,62", "-34,74 34,74") + draw.dots("heavy", "0,-78")
    scales = Figure(
        "scales",
        draw.scaled(draw.both_sides(pan + draw.lines(PELLET, "66,42 90,42", "12,-44 12,60")) + stand, 0.85),
        drift=(0, 1.05),
    )
    about = "The scales of justice come down on each side by turns, and the bench fires lances."
    return Pattern(
        "admiral/court-martial",
        about,
        [
            Thread(scales.weaving(-135, 185, 140)),
            lancing(3, 26, 150),
            sniping("needle", 160, NORMAL),
            *pressing("needle"),
        ],
        easy=2.3,
    )


def _mutiny() -> Pattern:
    head = draw.curve(ORB, "-26,10 26,10 24,36 -24,36 -26,10", 290, 0, 0, 0)
    face = draw.dots("heavy", "-17,-24 17,-24") + draw.dots("pellet", "0,-2 -11,24 0,24 11,24")
    bones = draw.both_sides(draw.lines("ice-orb", "-66,34 66,92") + draw.dots("ice-orb", "-64,22 -74,42 74,84 64,104"))
    flag = Figure("skull", draw.scaled(head + face + bones, 0.8), drift=(0, 1.05))
    about = "The skull and crossbones, to left and right by turns, while the copies return under a theft beam."
    return Pattern("admiral/mutiny", about, [Thread(flag.by_turns(-180, 230, 170)), *pressing("needle", 200)], easy=2.2)


def _scuttle_the_sky() -> Pattern:
    great = Figure(
        "great star",
        draw.scaled(draw.star(ORB, 5, 84, 34) + draw.star("flare-pellet", 5, 40, 16), 0.92),
        drift=(0.15, 1.25),
        hang=15,
    )
    small = Figure("small star", draw.star("glass-pellet", 5, 44, 18), drift=(-0.15, 1.45), hang=15)
    steps: list[Step] = [
        great.at(-140, 170),
        small.at(165, 140),
        70,
        small.at(75, 170),
        75,
        great.at(140, 170, True),
        small.at(-165, 140, True),
        70,
        small.at(-75, 170, True),
        75,
    ]
    about = "The stars come down, great and small, under slanting lances."
    return Pattern(
        "admiral/scuttle-the-sky",
        about,
        [Thread(steps), lancing(2, 30, 160), sniping("needle", 170, NORMAL), *pressing("needle")],
        easy=4.6,
    )


def _last_colours() -> Pattern:
    wing = draw.curve(ORB, "14,-12 118,-66 98,-14 72,18 42,38 14,34", 50, 50, 70, 70, 70)
    quills = (
        draw.lines("flare-pellet", "36,-8 92,-44")
        + draw.lines("glass-pellet", "34,6 76,-8")
        + draw.lines("copper-pellet", "30,20 52,18")
    )
    body = draw.moved(draw.star("orb", 5, 32, 14), 0, -46) + draw.lines("pellet", "0,-10 0,44", "-22,76 0,52 22,76")
    eagle = Figure("wings", draw.both_sides(wing + quills) + body, drift=(0, 1))
    petal = Figure(
        "petal", draw.curve("copper-pellet", "0,-44 0,44 0,-44", 100, 100) + draw.dots("heavy"), drift=(0, 1)
    )
    steps: list[Step] = [eagle.at(-84, 190), petal.at(175, 170), 170, eagle.at(84, 190), petal.at(-175, 170), 170]
    about = "His winged star, in every colour that the Armada has, with a petal beside it. Pass between them."
    return Pattern(
        "admiral/last-colours",
        about,
        [Thread(steps), lancing(1, 0, 130), sniping("needle", 140, NORMAL), *pressing("needle")],
        easy=4.1,
    )


def patterns() -> Iterator[Pattern]:
    for attack in (
        _solar_wind,
        _orrery,
        _event_horizon,
        _fleet_review,
        _line_of_battle,
        _court_martial,
        _mutiny,
        _scuttle_the_sky,
        _last_colours,
    ):
        yield attack()
