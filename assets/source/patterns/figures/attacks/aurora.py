"""Aurora Shelf: the icebreaker and the Recruiter, in the lilac of ice at night."""

from collections.abc import Iterator

from figures import shapes as draw
from figures.script import NORMAL, Figure, Pattern, Step, Thread, lancing, pressing, sniping

ORB, PELLET = "ice-orb", "ice-pellet"


def _pack_ice() -> Pattern:
    cell = draw.polygon(ORB, 6, 38)
    floe = Figure(
        "floe",
        draw.moved(cell, -37, -22)
        + draw.moved(cell, 37, -22)
        + draw.moved(cell, 0, 42)
        + draw.dots("burr", "-37,-22 37,-22 0,42"),
        drift=(0, 1),
    )
    chip = Figure("chip", draw.polygon("pellet", 6, 28), drift=(0, 1))
    steps: list[Step] = [floe.at(-130, 180), chip.at(135, 170), 140, floe.at(130, 180), chip.at(-135, 170), 140]
    about = "Six-sided floes drift down in threes. Follow the leads between them."
    return Pattern("icebreaker/pack-ice", about, [Thread(steps), sniping("needle", 130), *pressing("needle")], easy=2.8)


def _whiteout() -> Pattern:
    arm = draw.ray(ORB, 16, 112) + draw.both_sides(draw.lines(PELLET, "10,-74 26,-94", "9,-44 18,-56"))
    flake = Figure("flake", draw.scaled(draw.around(6, arm), 0.7) + draw.dots("orb"), drift=(0.1, 1))
    small = Figure("small flake", draw.around(6, draw.ray("pellet", 11, 42)), drift=(-0.1, 1.15), spin=-1)
    steps: list[Step] = [
        flake.at(-125, 175),
        small.at(165, 140),
        175,
        flake.at(125, 175, True),
        small.at(-165, 140, True),
        175,
    ]
    about = "Snowflakes, great and small, wheel down on the wind."
    return Pattern("icebreaker/whiteout", about, [Thread(steps), sniping("needle", 130), *pressing("needle")], easy=4.6)


def _calving() -> Pattern:
    spike = draw.symmetric(ORB, "24,-70 0,76") + draw.lines("pellet", "0,-54 0,-8")
    early, late = Figure("early", spike, drift=(0, 1.55), hang=35), Figure(
        "late", draw.scaled(spike, 0.8), drift=(0, 1.55), hang=125
    )
    steps: list[Step] = [early.at(0, 120), *early.pair(190, 120), *late.pair(115, 105), 290]
    about = (
        "A row of icicles forms. Every other one falls, and then the rest. Wait under one that hangs, and then move."
    )
    return Pattern("icebreaker/calving", about, [Thread(steps), sniping("needle", 150), *pressing("needle")], easy=2.4)


def _kings_shilling() -> Pattern:
    crown = draw.symmetric("pellet", "0,-34 16,0 40,-26 30,28")
    coin = Figure("coin", draw.scaled(draw.circle(ORB, 78) + draw.circle(PELLET, 62) + crown, 0.88), drift=(0, 1.05))
    about = "Shillings, each struck with a crown, to left and right by turns. Take none."
    return Pattern(
        "recruiter/kings-shilling",
        about,
        [Thread(coin.weaving(-120, 185, 165)), sniping("needle", 140), *pressing("needle")],
        easy=2.1,
    )


def _press_gang() -> Pattern:
    link = draw.curve(ORB, "-17,-14 17,-14 17,14 -17,14 -17,-14", 180, 0, 180, 0)
    links = draw.moved(link, 0, -84) + draw.moved(link, 0, 0) + draw.lines("pellet", "0,-64 0,-20", "0,20 0,62")
    chain = Figure(
        "chain",
        links + draw.curve("orb", "0,66 4,84 -36,110", -60, 250) + draw.dots("needle", "-36,92"),
        drift=(-0.15, 1.2),
    )
    steps: list[Step] = [
        *chain.pair(165, 150),
        125,
        chain.at(35, 165),
        125,
        *chain.pair(165, 150),
        125,
        chain.at(-35, 165, True),
        125,
    ]
    about = "Hooks come down on chains, two and then one. Stay between the two, and leave before they close."
    return Pattern(
        "recruiter/press-gang", about, [Thread(steps), sniping("needle", 130), *pressing("needle")], easy=2.4
    )


def _northern_lights() -> Pattern:
    def band(bullet: str, height: int) -> draw.Shape:
        return draw.moved(draw.curve(bullet, "-108,30 -36,16 36,2 108,-12", -130, 130, -130), 0, -height)

    ribbon = band("copper-orb", -20) + band("copper-pellet", -4) + band(PELLET, 14) + band("pellet", 32)
    lights = Figure("lights", draw.scaled(ribbon, 0.76), drift=(0, 1.05))
    about = "Ribbons of green and lilac wind across each side by turns, with lances between."
    return Pattern(
        "recruiter/northern-lights",
        about,
        [
            Thread(lights.weaving(-140, 190, 145)),
            lancing(2, 24, 160),
            sniping("needle", 210, NORMAL),
            *pressing("needle"),
        ],
        easy=2.5,
    )


def _roll_call() -> Pattern:
    body = draw.lines(PELLET, "0,-16 0,16", "-18,54 0,20 18,54", "-24,10 0,-12 22,-22 12,-36")
    man = Figure(
        "man",
        draw.circle("orb", 12, (0, -36)) + body + draw.outline(PELLET, "-11,-52 -11,-74 11,-74 11,-52"),
        drift=(0, 1.1),
        hang=25,
    )
    steps: list[Step] = [
        man.at(-190, 165),
        10,
        man.at(-80, 165),
        10,
        man.at(80, 165),
        10,
        man.at(190, 165),
        150,
        man.at(140, 165),
        10,
        man.at(0, 165),
        10,
        man.at(-140, 165),
        150,
    ]
    about = "Soldiers fall in, salute, and march. Slip between two files, and change lanes for the next rank."
    return Pattern("recruiter/roll-call", about, [Thread(steps), sniping("needle", 150), *pressing("needle")], easy=4.4)


def _conscription() -> Pattern:
    strands = draw.around(8, draw.curve(PELLET, "0,-96 68,-68", -40) + draw.curve(PELLET, "0,-62 44,-44", -40))
    web = Figure(
        "web",
        draw.scaled(draw.around(8, draw.ray("pellet", 20, 112)) + strands, 0.82) + draw.dots("heavy"),
        drift=(0, 1.05),
    )
    about = "Webs are cast over each side by turns, under lances and the widest beam."
    return Pattern(
        "recruiter/conscription",
        about,
        [Thread(web.weaving(-135, 180, 220)), lancing(1, 0, 140), sniping("needle", 190, NORMAL), *pressing("needle")],
        easy=3.8,
    )


def patterns() -> Iterator[Pattern]:
    for attack in (
        _pack_ice,
        _whiteout,
        _calving,
        _kings_shilling,
        _press_gang,
        _northern_lights,
        _roll_call,
        _conscription,
    ):
        yield attack()
