"""What each stage's sturdy ships throw: thick, slow fire with wide lanes, to be stood in and cashed."""

from collections.abc import Iterator

from figures import shapes as draw
from figures.script import Figure, Pattern, Thread


def _bloom(stage: str, about: str, arms: int, arm: draw.Shape) -> Pattern:
    figure = Figure("bloom", draw.around(arms, arm), expands=True, rush=1.35)
    return Pattern(f"{stage}/bloom", about, [Thread([figure.at(0, 0), 90])], easy=2.4, loops=False)


def patterns() -> Iterator[Pattern]:
    yield _bloom(
        "flats", "Splinters of glass.", 6, draw.ray("glass-orb", 75, 160) + draw.dots("pellet", "-9,-150 9,-150")
    )
    yield _bloom(
        "gorge", "Crooked bolts.", 6, draw.spiral("bolt-orb", 0, 7, 80, 122) + draw.spiral("bolt-orb", 1, 8, 128, 182)
    )
    yield _bloom(
        "foundry", "A pinwheel of flames.", 6, draw.spiral("copper-orb", 0, 14, 80, 190) + draw.dots("orb", "50,-190")
    )
    yield _bloom(
        "aurora",
        "A snow crystal.",
        6,
        draw.ray("ice-orb", 85, 200) + draw.both_sides(draw.dots("ice-pellet", "11,-170 18,-184")),
    )
    yield _bloom(
        "orbit",
        "A star of two colours.",
        7,
        draw.ray("plasma-orb", 90, 210) + draw.both_sides(draw.dots("flare-pellet", "11,-190 11,-170")),
    )
