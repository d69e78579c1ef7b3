"""Thunder Gorge: the airship and the train, in the indigo of lightning."""

from collections.abc import Iterator

from figures import shapes as draw
from figures.script import NORMAL, Figure, Pattern, Step, Thread, lancing, pressing, sniping

ORB, PELLET = "bolt-orb", "bolt-pellet"


def _squall_line() -> Pattern:
    cloud = draw.curve("orb", "-58,0 -48,-44 22,-52 62,-36 60,0 -58,0", 170, 130, 110, 150, 0)
    rain = [stroke for x in (-46, -14, 18, 50) for stroke in draw.lines(PELLET, f"{x},20 {x - 18},74")]
    squall = Figure("squall", cloud + rain, drift=(-0.2, 1))
    about = "Rain clouds blow in from each side by turns. Keep to windward."
    return Pattern(
        "thunderhead/squall-line",
        about,
        [Thread(squall.weaving(135, 180, 140)), sniping("needle", 150), *pressing("needle")],
    )


def _forked_lightning() -> Pattern:
    bolt = Figure(
        "bolt", draw.outline(ORB, "-6,-88 42,-88 12,-22 46,-22 -32,96 -10,10 -42,10"), drift=(-0.15, 1.6), hang=30
    )
    steps: list[Step] = [
        bolt.at(145, 165),
        70,
        bolt.at(-75, 175, True),
        100,
        bolt.at(-155, 165, True),
        70,
        bolt.at(75, 175),
        100,
    ]
    about = "Bolts hang in the sky, and then strike. Leave the column under each, and mind the lance."
    return Pattern("thunderhead/forked-lightning", about, [Thread(steps), lancing(1, 0, 170), *pressing("needle")])


def _eye_of_the_storm() -> Pattern:
    storm = Figure(
        "storm",
        draw.around(4, draw.spiral(ORB, 0, -190, 30, 100)) + draw.circle("pellet", 18) + draw.dots("orb"),
        spin=1,
    )
    about = "Cyclones drift down, turning as a whole. Go round the rim."
    return Pattern(
        "thunderhead/eye-of-the-storm",
        about,
        [Thread(storm.weaving(-115, 175, 165)), sniping("needle", 140), *pressing("needle")],
    )


def _rearguard() -> Pattern:
    sleepers = [stroke for y in range(-64, 65, 32) for stroke in draw.lines("pellet", f"-40,{y} 40,{y}")]
    track = Figure(
        "track", draw.turned(draw.both_sides(draw.lines(ORB, "24,-88 24,88")) + sleepers, 14), drift=(-0.1, 1.15)
    )
    about = "Lengths of track are torn up and thrown back, slanting each way by turns. Cross behind each."
    return Pattern(
        "juggernaut/rearguard",
        about,
        [Thread(track.by_turns(150, 115, 130)), sniping("needle", 160), *pressing("needle")],
    )


def _siege_gun() -> Pattern:
    fuse = draw.curve("pellet", "30,-52 66,-78", 90) + draw.moved(draw.around(5, draw.ray("pellet", 10, 30)), 76, -80)
    bomb = Figure(
        "bomb", draw.circle(ORB, 52) + draw.arc(PELLET, 34, 270, 350) + draw.dots("heavy", "28,-44") + fuse, hang=20
    )
    burst = Figure("burst", draw.star("orb", 7, 62, 30) + draw.dots("heavy"))
    steps: list[Step] = [
        bomb.at(-135, 110),
        burst.at(145, 120),
        190,
        bomb.at(135, 110, True),
        burst.at(-145, 120),
        110,
        burst.at(0, 135),
        130,
    ]
    about = "A lit bomb to one side and its burst to the other, and then a burst down the middle."
    return Pattern("juggernaut/siege-gun", about, [Thread(steps), sniping("needle", 170), *pressing("needle")])


def _iron_curtain() -> Pattern:
    bars = [
        stroke
        for x in (-64, -28, 28, 64)
        for stroke in draw.lines(ORB, f"{x},-56 {x},46") + draw.dots("needle", f"{x},64")
    ]
    braces = draw.both_sides(draw.lines("pellet", "28,-34 74,-34", "28,-8 74,-8", "28,18 74,18"))
    gate = Figure("portcullis", bars + braces, drift=(0, 1.2), hang=30)
    about = "A portcullis hangs over one half of the field, and drops. Be in the other half, or in its gap."
    return Pattern(
        "juggernaut/iron-curtain",
        about,
        [Thread(gate.by_turns(-115, 125, 175)), sniping("needle", 170), *pressing("needle")],
    )


def _runaway() -> Pattern:
    wheel = Figure(
        "wheel",
        draw.circle(ORB, 62) + draw.around(6, draw.ray("pellet", 18, 56)) + draw.dots("heavy"),
        drift=(-0.4, 1.35),
        spin=-1,
        rush=2.3,
    )
    about = "Spoked wheels come off, and bowl across the field from each side by turns."
    return Pattern(
        "juggernaut/runaway",
        about,
        [Thread(wheel.weaving(160, 130, 100)), sniping("needle", 180), *pressing("needle")],
    )


def _full_steam() -> Pattern:
    body = draw.outline(ORB, "-88,-52 -36,-52 -36,-18 38,-18 32,-56 64,-56 58,-18 82,-18 82,26 -88,26")
    wheels = draw.circle("orb", 24, (-56, 50)) + draw.circle("orb", 17, (4, 56)) + draw.circle("orb", 17, (52, 56))
    smoke = draw.circle("pellet", 12, (36, -82)) + draw.circle("pellet", 18, (-4, -98))
    engine = Figure("engine", body + wheels + smoke + draw.lines("pellet", "92,32 110,66"), drift=(0.2, 1.1))
    about = "Locomotives steam across from each side by turns. Let each go by, and step aside for the lances."
    return Pattern(
        "juggernaut/full-steam",
        about,
        [
            Thread(engine.by_turns(-135, 170, 165)),
            lancing(1, 0, 150),
            sniping("needle", 230, NORMAL),
            *pressing("needle"),
        ],
    )


def patterns() -> Iterator[Pattern]:
    for attack in (
        _squall_line,
        _forked_lightning,
        _eye_of_the_storm,
        _rearguard,
        _siege_gun,
        _iron_curtain,
        _runaway,
        _full_steam,
    ):
        yield attack()
