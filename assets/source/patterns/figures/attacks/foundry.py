"""Cinder City: the carrier and the Forgemother, in the green of burning copper."""

from collections.abc import Iterator

from figures import shapes as draw
from figures.script import NORMAL, Fan, Figure, Pattern, Step, Thread, lancing, pressing, sniping

ORB, PELLET = "copper-orb", "copper-pellet"


def _scramble() -> Pattern:
    jet = draw.symmetric(PELLET, "0,-62 28,-72 9,-44 9,-12 62,-34 62,-18 9,34 0,76") + draw.dots("orb", "0,30")
    leader, wingman = Figure("leader", jet, drift=(0, 1.2)), Figure("wingman", draw.scaled(jet, 0.85), drift=(0, 1.2))
    steps: list[Step] = [leader.at(0, 200), 40, *wingman.pair(175, 150), 170]
    about = "Aeroplanes take off in a vee, and lances mark the runway. Fly between two wingtips."
    return Pattern(
        "crucible/scramble",
        about,
        [Thread(steps), lancing(2, 26, 240), sniping("needle", 220, NORMAL), *pressing("needle")],
        easy=2.8,
    )


def _slag_pour() -> Pattern:
    drop = draw.curve(ORB, "0,-66 34,4 -34,4 0,-66", 0, 235, 0) + draw.arc("pellet", 20, 110, 200, (0, 22))
    great, small = Figure("drop", drop, drift=(0, 1.3), hang=20), Figure(
        "droplet", draw.scaled(drop[:3], 0.55), drift=(0, 1.6), hang=20
    )
    steps: list[Step] = [
        *great.pair(165, 150),
        60,
        small.at(0, 170),
        70,
        great.at(-55, 175),
        small.at(120, 150),
        90,
        great.at(55, 175),
        small.at(-120, 150),
        100,
    ]
    about = "Great drops and small ones gather, and fall at two speeds. Stand between two."
    return Pattern("crucible/slag-pour", about, [Thread(steps), sniping("needle", 150), *pressing("needle")])


def _gear(bullet: str, teeth: int, radius: float) -> draw.Shape:
    tooth = draw.dots(bullet, f"-7,{-radius - 12} 7,{-radius - 12} 0,{-radius - 23}")
    return draw.circle(bullet, radius) + draw.around(teeth, tooth)


def _assembly_line() -> Pattern:
    great = Figure("great gear", _gear(PELLET, 8, 60) + draw.circle("orb", 24), spin=1)
    small = Figure("small gear", _gear("pellet", 6, 26) + draw.dots("heavy"), spin=-1)
    steps: list[Step] = [
        great.at(-130, 190),
        small.at(155, 170),
        165,
        great.at(130, 190, True),
        small.at(-155, 170, True),
        165,
    ]
    about = "Gears turn down the field, a great one and a small. Pass between them, close to the small."
    return Pattern(
        "forgemother/assembly-line", about, [Thread(steps), sniping("needle", 160), *pressing("needle")], easy=3.4
    )


def _rivet_guns() -> Pattern:
    jaw = draw.curve(
        ORB, "-14,-104 -14,-70 14,-70 14,-104 12,-36 12,84 -12,84 -12,-36 -14,-104", 0, 0, 0, 140, 0, 180, 0, 140
    )
    spanner = Figure("spanner", draw.turned(jaw, 28), drift=(0, 1.1))
    nut = Figure("nut", draw.polygon("orb", 6, 42) + draw.circle("pellet", 17), drift=(0, 1.1))
    steps: list[Step] = [
        spanner.at(-120, 175),
        nut.at(135, 160),
        150,
        spanner.at(120, 175, True),
        nut.at(-135, 160),
        150,
    ]
    seams = Thread([Fan("prism", 2, 110, 1.8, 180, bursts=5), 300], 150, NORMAL)
    about = "Spanners and nuts, while seams of rivets bounce off the sides."
    return Pattern("forgemother/rivet-guns", about, [Thread(steps), seams, sniping("needle", 190), *pressing("needle")])


def _drop_hammer() -> Pattern:
    head = draw.curve(ORB, "-20,20 -58,20 -58,62 -20,62 30,62 84,14 30,24 -20,20", 0, 0, 0, 0, -50, 20, 0)
    face = draw.lines(PELLET, "-42,34 34,36", "-42,49 26,49")
    handle = draw.curve("orb", "-10,8 -10,-96 10,-96 10,8", 0, 180, 0)
    hammer = Figure("hammer", draw.turned(head + face + handle, 14), drift=(0, 1.8), hang=70)
    sparks = Figure("sparks", draw.around(8, draw.ray("pellet", 12, 44)), drift=(0.2, 1.1))
    about = "She follows you, and a hammer hangs and then drops. Step out from under it, short of the sparks."
    return Pattern(
        "forgemother/drop-hammer",
        about,
        [
            Thread([hammer.at(0, 130), 60, *sparks.pair(170, 110), 115]),
            lancing(3, 32, 200, NORMAL),
            *pressing("needle"),
        ],
    )


def _blast_furnace() -> Pattern:
    def flame(bullet: str) -> draw.Shape:
        return draw.curve(
            bullet, "6,-92 28,-14 46,-40 54,30 -54,30 -34,-48 -18,-20 6,-92", -50, -40, 30, 150, 50, -40, 50
        )

    fire = Figure("fire", flame(ORB) + draw.moved(draw.scaled(flame("pellet"), 0.46), 0, 26), drift=(0, 1.15))
    steps: list[Step] = [*fire.pair(155, 150), 135, fire.at(0, 185), 135]
    about = "Flames roll out of the furnace, two and then one. Go in between the two, and out round the one."
    return Pattern(
        "forgemother/blast-furnace",
        about,
        [Thread(steps), lancing(1, 0, 170), sniping("needle", 220, NORMAL), *pressing("needle")],
        easy=2.4,
    )


def _meltdown() -> Pattern:
    blade = draw.ray(ORB, 30, 92) + draw.arc(ORB, 92, 0, 60) + draw.ray(ORB, 92, 30, 60) + draw.arc(ORB, 30, 60, 0)
    hatching = draw.arc("pellet", 52, 14, 54) + draw.arc("pellet", 72, 10, 56)
    sign = draw.scaled(draw.around(3, blade + hatching), 0.9) + draw.dots("heavy")
    trefoil = Figure("trefoil", sign, drift=(0, 1.05), spin=1)
    about = "Hazard trefoils wheel down each side by turns, under a fan of lances."
    return Pattern(
        "forgemother/meltdown",
        about,
        [
            Thread(trefoil.by_turns(-130, 175, 160)),
            lancing(3, 28, 190),
            sniping("needle", 210, NORMAL),
            *pressing("needle"),
        ],
        easy=2.5,
    )


def patterns() -> Iterator[Pattern]:
    for attack in (
        _scramble,
        _slag_pour,
        _assembly_line,
        _rivet_guns,
        _drop_hammer,
        _blast_furnace,
        _meltdown,
    ):
        yield attack()
