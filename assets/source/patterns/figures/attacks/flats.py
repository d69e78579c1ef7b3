"""The Glass Flats: Mirage and the Twins, in sapphire glass."""

from collections.abc import Iterator

from figures import shapes as draw
from figures.script import HARD, NORMAL, Fan, Figure, Pattern, Step, Thread, lancing, pressing, sniping

ORB, PELLET = "glass-orb", "glass-pellet"


def _heat_haze() -> Pattern:
    rays = draw.around(10, draw.spiral("pellet", 0, 14, 50, 92))
    sun = Figure("sun", draw.circle(ORB, 36) + draw.dots("heavy") + rays, spin=1)
    waver = draw.curve(PELLET, "0,-66 0,-22 0,22 0,66", 120, -120, 120)
    haze = Figure("haze", draw.moved(waver, -24, 0) + waver + draw.moved(waver, 24, 0))
    steps: list[Step] = [
        sun.at(-105, 175),
        haze.at(155, 170),
        200,
        sun.at(105, 175, True),
        haze.at(-155, 170, True),
        200,
    ]
    about = "A wheeling sun on one side, and wavering air on the other. The way is between them."
    return Pattern("mirage/heat-haze", about, [Thread(steps), sniping("needle", 170), *pressing("needle")])


def _glass_rain() -> Pattern:
    facets = draw.lines("pellet", "-40,-16 40,-16", "-16,-4 -4,36", "16,-4 4,36")
    gem = Figure("gem", draw.symmetric(ORB, "28,-44 54,-16 0,56") + facets, drift=(0, 1.3), hang=35)
    steps: list[Step] = [gem.at(-155, 150), 65, gem.at(60, 190), 65, gem.at(-60, 165), 110, gem.at(155, 150), 110]
    about = "Cut gems hang, and then fall straight. Leave the column under each while it hangs."
    return Pattern("mirage/glass-rain", about, [Thread(steps), sniping("needle", 190), *pressing("needle")])


def _mirror(name: str, rim: str, glint: str, x: int) -> Pattern:
    frame = draw.curve(rim, "0,-76 0,24 0,-76", 150, 150) + draw.both_sides(draw.lines(rim, "7,38 7,92"))
    glass = Figure("glass", frame + draw.lines(glint, "-16,-24 10,-52", "-10,-4 16,-32"))
    about = "Each twin holds up hand mirrors. They come down wherever he stood, so lead him aside."
    return Pattern(
        name, about, [Thread([glass.at(x, 150), 260]), sniping("needle", 400, HARD), *pressing("needle", 260)]
    )


def _looking_glass() -> Pattern:
    return _mirror("gemini/looking-glass", "orb", PELLET, 130)


def _looking_glass_image() -> Pattern:
    return _mirror("gemini/looking-glass-image", ORB, "pellet", -130)


def _crossed_swords() -> Pattern:
    blade = draw.symmetric(ORB, "9,-52 9,78 0,100")
    sword = blade + draw.lines("orb", "-34,-62 34,-62", "0,-76 0,-96") + draw.dots("heavy", "0,-114")
    swords = Figure("swords", draw.both_sides(draw.turned(sword, 38)))
    steps: list[Step] = [swords.at(-165, 140), 175, swords.at(25, 140), 175]
    about = "Pairs of crossed swords, to left and right by turns. Go round their points, and watch for the lances."
    return Pattern("gemini/crossed-swords", about, [Thread(steps), lancing(2, 30, 200), *pressing("needle")])


def _hall_of_mirrors() -> Pattern:
    def arch(bullet: str, half: int, top: int) -> draw.Shape:
        return draw.curve(bullet, f"{-half},64 {-half},{top} {half},{top} {half},64", 0, 180, 0)

    hall = Figure(
        "hall",
        draw.scaled(
            arch(ORB, 66, -10) + arch("orb", 42, -4) + arch(PELLET, 19, 6) + draw.lines(ORB, "-66,64 66,64"), 0.68
        ),
    )
    walls = Thread([Fan("prism", 2, 120, 1.7, 180, bursts=5), 260], 130, NORMAL)
    about = "Arches within arches, while strings of prisms fold back off the walls. Watch the sides."
    return Pattern(
        "gemini/hall-of-mirrors",
        about,
        [Thread(hall.weaving(-105, 185, 160)), walls, sniping("needle", 240), *pressing("needle")],
    )


def _kaleidoscope() -> Pattern:
    petal = draw.spiral(ORB, 0, 9, 106, 94) + draw.spiral(ORB, 9, 18, 94, 66) + draw.spiral(ORB, 18, 20, 66, 36)
    flower = Figure(
        "rose", draw.around(6, draw.both_sides(petal)) + draw.circle("orb", 24) + draw.dots("heavy"), spin=1
    )
    chip = Figure("chip", draw.polygon("pellet", 4, 30) + draw.dots(ORB))
    steps: list[Step] = [
        flower.at(-110, 165),
        chip.at(165, 150),
        200,
        flower.at(110, 165, True),
        chip.at(-165, 150),
        200,
    ]
    about = "A six-leaved rose turns as it comes, with a chip of glass beside it. Keep to the chip's side."
    return Pattern("gemini/kaleidoscope", about, [Thread(steps), sniping("needle", 170), *pressing("needle")], easy=3.3)


def _eclipse() -> Pattern:
    moon = draw.curve(ORB, "30,-52 30,52 30,-52", -240, 130)
    corona = [stroke for angle in range(20, 170, 28) for stroke in draw.ray("pellet", 72, 108, angle)]
    eclipse = Figure("eclipse", moon + draw.arc("orb", 60, 42, 148) + corona)
    about = "A crescent moon slides over a rayed sun. Pass on the moon's side, and step aside for the lance."
    return Pattern(
        "gemini/eclipse",
        about,
        [
            Thread(eclipse.weaving(100, 180, 150)),
            lancing(1, 0, 170),
            sniping("needle", 250, NORMAL),
            *pressing("needle"),
        ],
    )


def patterns() -> Iterator[Pattern]:
    for attack in (
        _heat_haze,
        _glass_rain,
        _looking_glass,
        _looking_glass_image,
        _crossed_swords,
        _hall_of_mirrors,
        _kaleidoscope,
        _eclipse,
    ):
        yield attack()
