"""The Last Post: the Standing Order, in sealing wax and ink."""

from collections.abc import Iterator

from figures import shapes as draw
from figures.script import NORMAL, Figure, Pattern, Step, Thread, lancing, pressing, sniping

ORB, PELLET = "wax-orb", "wax-pellet"
INK, FINE_INK = "glass-orb", "glass-pellet"


def _red_tape() -> Pattern:
    loop = draw.curve(ORB, "12,-8 84,-56 92,14 12,0", 40, 150, 30)
    tails = (
        draw.curve(PELLET, "8,14 46,92", -40)
        + draw.curve(PELLET, "24,16 70,80", -30)
        + draw.lines(PELLET, "46,92 54,76 70,80")
    )
    bow = Figure("bow", draw.both_sides(loop + tails) + draw.dots("heavy"), drift=(0, 1.1))
    about = "Bows of red tape, to left and right by turns."
    return Pattern(
        "standing-order/red-tape",
        about,
        [Thread(bow.weaving(-135, 185, 135)), sniping("needle", 110), lancing(1, 0, 200, NORMAL), *pressing("needle")],
        easy=2.4,
    )


def _rubber_stamp() -> Pattern:
    word = draw.lines(INK, "-62,32 -62,-32 -14,32 -14,-32") + draw.curve(INK, "38,-34 38,34 38,-34", 150, 150)
    stamp = Figure(
        "stamp",
        draw.turned(draw.outline(PELLET, "-88,-54 88,-54 88,54 -88,54") + word, -10),
        drift=(0, 1.35),
        hang=35,
        rush=2.4,
    )
    steps: list[Step] = [stamp.at(-140, 175), 115, stamp.at(140, 175), 115, stamp.at(-70, 175), 135]
    about = "A refusal is stamped on the sky, and then comes down. Be elsewhere."
    return Pattern(
        "standing-order/rubber-stamp", about, [Thread(steps), sniping("needle", 130), *pressing("needle")], easy=2.2
    )


def _in_triplicate() -> Pattern:
    def page(name: str, bullet: str) -> Figure:
        writing = draw.lines(FINE_INK, "-24,-2 24,-2", "-24,18 24,18", "-24,38 2,38")
        return Figure(
            name,
            draw.outline(bullet, "-42,-60 8,-60 42,-26 42,60 -42,60")
            + draw.lines(bullet, "8,-48 8,-26 30,-26")
            + writing,
            drift=(0, 1.2),
        )

    first, second, third = (
        page("top copy", PELLET),
        page("second copy", "copper-pellet"),
        page("third copy", "plasma-pellet"),
    )
    steps: list[Step] = [
        first.at(-185, 165),
        22,
        second.at(-10, 185),
        22,
        third.at(180, 165),
        150,
        first.at(-110, 165),
        22,
        second.at(50, 185),
        22,
        third.at(190, 165),
        150,
    ]
    about = "Forms come in threes. Go between two copies, and find the gap in the next three."
    return Pattern(
        "standing-order/in-triplicate", about, [Thread(steps), lancing(3, 24, 170), *pressing("needle")], easy=3.2
    )


def _dead_letter() -> Pattern:
    letter = (
        draw.outline(INK, "-82,-52 82,-52 82,52 -82,52")
        + draw.lines(FINE_INK, "-70,-42 -18,0", "70,-42 18,0")
        + draw.moved(draw.circle(PELLET, 15) + draw.dots(ORB), 0, 10)
    )
    post = Figure("letter", draw.turned(letter, 12), drift=(0.25, 1.25), rush=2.2)
    about = "Sealed letters slide in from each side by turns."
    return Pattern(
        "standing-order/dead-letter",
        about,
        [
            Thread(post.weaving(-150, 175, 115)),
            sniping("needle", 110),
            lancing(2, 26, 190, NORMAL),
            *pressing("needle"),
        ],
        easy=2.2,
    )


def _hours_of_business() -> Pattern:
    glass = draw.curve(INK, "-50,-76 -9,0 -50,76", -50, -50)
    sand = draw.lines(PELLET, "-26,-38 26,-38", "-14,-24 14,-24", "0,-10 0,36", "-32,62 0,42 32,62")
    hourglass = Figure(
        "hourglass", draw.both_sides(glass) + draw.lines(ORB, "-62,-84 62,-84", "-62,84 62,84") + sand, drift=(0, 1.15)
    )
    steps: list[Step] = [*hourglass.pair(165, 170), 150, hourglass.at(0, 195), 150]
    about = "Hourglasses, two and then one. Go in between the two, and out round the one."
    return Pattern(
        "standing-order/hours-of-business",
        about,
        [Thread(steps), sniping("needle", 110), lancing(1, 0, 160, NORMAL), *pressing("needle")],
        easy=2.7,
    )


def _final_demand() -> Pattern:
    rosette = draw.circle(ORB, 76) + draw.circle(PELLET, 62) + draw.star(INK, 5, 50, 20)
    ribbons = draw.both_sides(draw.lines("plasma-pellet", "14,86 32,138 48,116 74,124 52,70"))
    seal = Figure("seal", draw.moved(rosette + ribbons, 0, -24), drift=(0, 1.1))
    blot = Figure("blot", draw.around(8, draw.ray("flare-pellet", 12, 44)), drift=(0, 1.3), spin=-1)
    steps: list[Step] = [seal.at(-120, 175), blot.at(165, 150), 200, seal.at(120, 175), blot.at(-165, 150, True), 200]
    about = "The great seal itself, with its ribbons, under a fan of lances."
    return Pattern(
        "standing-order/final-demand",
        about,
        [Thread(steps), lancing(3, 26, 140), sniping("needle", 130, NORMAL), *pressing("needle")],
        easy=4.1,
    )


def patterns() -> Iterator[Pattern]:
    for attack in (
        _red_tape,
        _rubber_stamp,
        _in_triplicate,
        _dead_letter,
        _hours_of_business,
        _final_demand,
    ):
        yield attack()
