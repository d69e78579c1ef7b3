"""What is around the field and over it. Upright it has a band above and below, and on its side a panel at each hand."""

from screens.kit import CENTRE, pivoted, placed
from screens.pieces import (
    CREAM,
    CYAN,
    GOLD,
    GREY,
    NIGHT,
    ORANGE,
    SILVER,
    UNITS,
    UPRIGHT_SCALE,
    YELLOW,
    Box,
    Piece,
    Point,
    area,
    bar,
    layer,
    line,
    outlined,
    picture,
    solid,
    text,
    unused,
)

FIELD = 255
LEFT = -298  # Of the left panel, and the next of the right.
RIGHT = 138
TOP = -276  # Of the upper band, and the next of the lower.
BOTTOM = 199


def on_field(*pieces: Piece) -> Piece:
    """They are measured from the field's corner, as it is on a phone that lies on its side."""
    corner = (CENTRE[0] - FIELD / 2, 0.0)
    # Upright it hangs from the upper band, and shrinks to leave room for the lower.
    hung = pivoted((CENTRE[0], 0), *(piece.moved(*corner) for piece in pieces))
    return pivoted(CENTRE, hung.having(tall_y=11.0, tall_stick_y=-1.0, tall_needs_height=936.0)).having(
        narrow_needs_width=1280.0
    )


def band(edge: float, *pieces: Piece, side: float = 0) -> Piece:
    """Upright it sticks to the top for -1 or the bottom for 1, and on its side to the left or the right by `side`."""
    fitted = pivoted(CENTRE, *pieces).having(narrow_needs_width=1280.0, tall_scale=UPRIGHT_SCALE)
    return fitted.having(tall_stick_y=float(edge), stick_x=float(side))


def above(piece: Piece, x: float, y: float, sideways: Point) -> Piece:
    return band(-1, placed(piece, (x, TOP + y), sideways))


def below(piece: Piece, x: float, y: float, sideways: Point) -> Piece:
    return band(1, placed(piece, (x, BOTTOM + y), sideways))


def beside(piece: Piece, sideways: Point) -> Piece:
    """Only a phone on its side has room for it."""
    return above(piece, 0, 0, sideways).having(tall=False)


def within_panel(piece: Piece) -> Piece:
    """The left panel narrows faster than the window, so what fills it shrinks twice over, towards its own origin."""
    once = layer("", piece, at=(0, 0)).having(needs_width=700 * UNITS)
    return layer("", once, at=(0, 0)).having(needs_width=748 * UNITS, narrow_scale=0.7)


def across(name: str, y: float, height: float, size: float, string: str = "format.value", colour: str = CREAM) -> Piece:
    return outlined(line(name, (4, y, FIELD - 8, height), size, string, colour))


def shade(y: float, height: float, alpha: float = 0.75) -> Piece:
    return picture("", "hud/band", (0, y, FIELD, height), NIGHT, alpha)


def banner(name: str, stay: int, *pieces: Piece, leave: int = 16) -> Piece:
    return layer(name, *pieces).having(enter=10, enter_y=10.0, stay=stay, leave=leave).hidden()


def fleet_cards(count: int, step: float, grid: int = 0) -> Piece:
    box = (0, 0, 26, 26)
    ally = layer(
        "ally",
        picture("", "hud/berth", box),
        picture("icon", "ships/wasp-turned", (5, 2.5, 16, 17)),
        unused("name"),
        picture("pips", "hud/pip", (2.5, 21, 3.4, 3), "#58d8c8").copies(6, x=3.6),
        picture("rank", "fx/doomed", (0, 0, 9, 9)),
        picture("next-out", "fx/doomed", (17, 0, 9, 9)),
        solid(box, CYAN, 0.8, "joined").having(leave=22),
    )
    cards = layer(
        "fleet", picture("empty", "hud/berth-empty", box), ally.having(enter=20, enter_alpha=1.0, shake=6.0), at=(0, 0)
    )
    if not grid:
        return cards.copies(count, step)
    return cards.copies(count, step, step, grid).having(tall_across=count, tall_step_y=0.0)


def dial(size: float) -> Piece:
    box = (0, 0, size, size)
    glow = picture("charge-glow", "fx/glow", (-size / 3, -size / 3, size * 5 / 3, size * 5 / 3), CYAN, 0.8)
    segments = picture("charge-dial", "hud/dial-segment", box, CYAN).having(copies=24, step_rotation=15.0)
    number = line("charge", (0, size / 2 - 9, size, 18), max(13, size / 3))
    return layer("", glow.having(blend="add"), picture("", "hud/dial", box), segments, number)


def lives(x: float, y: float) -> list[Piece]:
    ships = picture("lives", "ships/flagship", (x, y, 15, 22)).copies(4, x=16)
    return [ships, text("more-lives", (x + 64, y + 3, 24, 16), 13, "hud.more-lives")]


def statuses() -> list[Piece]:
    turn = layer(
        "turn-status",
        *(text(key, (0, 0, 108, 30), 14, f"hud.{key}", CYAN, bold=True) for key in ("ready", "marked", "charging")),
    )
    return [turn, layer("sacrifice-status")]


def heat() -> list[Piece]:
    names = layer(
        "heat-names",
        *(text(key, (0, 0, 100, 16), 13, f"hud.{key}", ORANGE) for key in ("calm", "noticed", "hunted", "inferno")),
    )
    pips = picture("heat-pips", "hud/pip", (0, 18, 10, 7), ORANGE).copies(15, x=10.5)
    return [beside(layer("", names, pips), (LEFT, 0))]


def solo() -> Piece:
    gun = picture("gun-pips", "hud/pip", (0, 28, 14, 8), CYAN).copies(4, x=16)
    return layer(
        "solo",
        unused("turnings", "slots"),
        above(layer("", *lives(0, 0), gun), 42, 3, (LEFT, -52)),
        below(dial(48), -176, 28, (RIGHT, -164)),
        beside(layer("", *statuses()), (RIGHT, -112)),
        below(fleet_cards(8, 27, 4), -108, -1, (RIGHT, -78)),
        *heat(),
    )


def pair() -> Piece:
    badge = layer(
        "badge",
        picture("first", "fx/badge-1", (0, 4, 18, 18)),
        picture("second", "fx/badge-2", (0, 4, 18, 18), "#b8f25a"),
    )
    seat = layer(
        "seats",
        badge,
        dial(26).moved(19, 0),
        picture("lives", "ships/flagship", (47, 5, 10, 15)).copies(3, x=10),
        fleet_cards(4, 26).moved(78, 0).having(tall_scale=0.9, narrow_scale=1.0),
        layer(
            "", *statuses(), layer("gun-pips"), layer("keys", unused(*KEYS)), unused("player", "slots", "more-lives")
        ).unused(),
        text("benched", (78, 0, 96, 28), 13, "hud.benched", ORANGE),
        at=(0, 0),
    )
    both = seat.copies(2, y=32).having(tall_step_x=177 * UNITS, tall_step_y=0.0)
    return layer("pair", below(both, -177, -1, (RIGHT - 6, -110)), *heat()).hidden()


KEYS = [f"{name}-key" for name in ("move", "fire", "turn", "sacrifice", "focus", "pause")]


def panels() -> Piece:
    walls: list[Box] = [(-900, -600, 900, 1600), (FIELD, -600, 900, 1600), (0, -600, FIELD, 600), (0, 340, FIELD, 660)]
    rims: list[Box] = [(-1, -1, FIELD + 2, 1), (-1, 340, FIELD + 2, 1), (-1, 0, 1, 340), (FIELD, 0, 1, 340)]
    return on_field(
        *(solid(box, "#0e1522") for box in walls),
        *(solid(box, "#b98c4a") for box in rims),
        area("field", (0, 0, FIELD, 340)),
    )


def score() -> list[Piece]:
    best = layer(
        "",
        text("", (0, 0, 70, 16), 13, "hud.best", GREY),
        text("best", (70, 0, 90, 16), 13, colour=SILVER, align="right"),
    )
    return [above(text("score", (0, 0, 132, 26), 22, bold=True), -174, 1, (LEFT, -164)), beside(best, (LEFT, -136))]


def left() -> Piece:
    chain = layer(
        "",
        text("multiplier", (0, 0, 70, 26), 24, "hud.times", YELLOW, bold=True).having(
            enter=14, enter_alpha=1.0, enter_height=1.3
        ),
        picture("multiplier-pips", "hud/pip", (0, 29, 7, 6), "#ffc933").copies(9, x=7.6),
        bar("chain-time", (0, 37, 68, 2), YELLOW),
    )
    track = (0, 0, 160, 2)
    stage = layer(
        "",
        text("stage-title", (0, 18, 160, 36), 15, bold=True, top=True),
        solid(track, "#26344a").moved(0, 56),
        bar("stage-progress", track, "#2fb5b0").moved(0, 56),
    )
    return layer(
        "left",
        *score(),
        above(chain, -36, 2, (LEFT, -106)),
        above(text("stage-number", (0, 0, 132, 16), 13, colour=GOLD), -174, 27, (LEFT, 36)),
        beside(stage, (LEFT, 36)),
        unused("stage-count", "stage-place", "stage-marker"),
    )


def radio() -> Piece:
    def portrait(x: float, size: float) -> Piece:
        return picture("portrait", "hud/solid", (x, 3, size * 8 / 96, size * 8 / 96)).moved(
            size / 2 - size * 4 / 96, size / 2 - size * 4 / 96
        )

    def form(width: float, height: float, alpha: float) -> list[Piece]:
        words = text("words", (42, 18, width - 44, height - 19), 14, top=True)
        return [
            solid((0, 0, width, height), NIGHT, alpha),
            portrait(3, 35),
            text("speaker", (42, 2, width - 44, 16), 13, colour=GOLD),
            words,
        ]

    upright = band(-1, placed(layer("", *form(300, 52, 0.6)), (-150, TOP + 92), (0, 0))).having(
        wide=False, narrow=False
    )
    fitted = within_panel(layer("", *form(232, 68, 1), at=(0, -68)))
    sideways = band(0, placed(fitted, (0, 0), (LEFT - 2, 168)), side=-1).having(tall=False)
    return layer("radio", upright, sideways).having(enter=10, leave=14, stay=190).hidden()


def tally(name: str, y: float, string: str, width: float, size: float = 14) -> Piece:
    words = text("", (14, y, width - 80, 18), 14, string, SILVER)
    return layer(name, words, text("value", (width - 68, y, 82, 18), size, align="right", bold=True)).hidden()


def stage_tallies() -> list[Piece]:
    def head() -> list[Piece]:
        return [shade(50, 190, 0.88), across("heading", 54, 44, 20), across("stage-title", 98, 18, 14, colour=GOLD)]

    plain = [
        tally(key, 130 + 30 * i, f"banners.{key}", 236) for i, key in enumerate(("turned", "slots-filled", "survivors"))
    ]
    parts = [
        tally(key, 122 + 21 * i, f"breakdown.{key}", 168)
        for i, key in enumerate(("combat", "recruiting", "cash", "bosses", "total"))
    ]
    stamp = [
        picture("", "hud/dial", (-26, -26, 52, 52)),
        line("letter", (-22, -13, 44, 26), 28, colour=YELLOW),
        line("next", (-38, 28, 72, 44)),
    ]
    grade = layer("grade", *stamp, at=(221, 152)).having(enter=10, enter_width=2.4, enter_height=2.4).hidden()
    return [banner("cleared", 215, *head(), *plain, leave=20), banner("graded", 260, *head(), *parts, grade, leave=20)]


def boss_bar() -> Piece:
    health = (6, 21, FIELD - 12, 5)
    return layer(
        "boss",
        solid((0, 0, FIELD, 46), NIGHT, 0.55),
        unused("boss-name"),
        outlined(text("attack-name", (6, 2, 220, 17), 14, colour=YELLOW, bold=True)),
        outlined(text("attack-time", (226, 2, 24, 17), 14, align="right")),
        solid(health, "#26344a"),
        bar("boss-trail", health, "#fff0d0"),
        bar("boss-health", health, "#e8803c"),
        picture("attacks-left", "hud/diamond", (6, 31, 8, 8), GOLD).copies(8, x=10),
        *(
            outlined(text(key, (90, 28, 160, 16), 13, f"banners.{key}", SILVER, "right"))
            for key in ("bonus", "no-bonus")
        ),
    ).hidden()


def over_field() -> Piece:
    prompt = layer("turn-prompts", outlined(line("", (-80, -9, 160, 18), 13, "banners.turn", CYAN)), unused("turn-key"))
    offer = layer(
        "offer",
        solid((0, 0, FIELD, 340), "#05080f", 0.7),
        across("", 14, 26, 24, "banners.continue"),
        across("seconds", 44, 26, 30, colour=YELLOW),
        bar("time-left", (20, 80, FIELD - 40, 3), YELLOW),
        unused("fire-key", "sacrifice-key"),
    )
    rejoin = layer("rejoin", across("", 180, 34, 14, "banners.rejoin", CYAN)).hidden()
    # The game puts a prompt where it belongs, from the map's corner.
    prompts = layer("prompts", layer("", prompt.having(copies=2), at=(FIELD / 2 - CENTRE[0], 0)), rejoin)
    return layer("over-field", prompts, boss_bar(), *stage_tallies(), offer.hidden())


def under_ships() -> Piece:
    def term(x: float, title: str, name: str, string: str) -> list[Piece]:
        return [
            line("", (x, 272, 124, 30), 13, title, YELLOW),
            text(name, (x, 302, 124, 32), 13, string, align="center", top=True),
        ]

    stripes = [picture("", "hud/hazard", (0, y, FIELD, 8)) for y in (100, 186)]
    return on_field(
        banner(
            "stage-card",
            155,
            shade(86, 92),
            across("stage-number", 90, 16, 13, colour=GOLD),
            across("stage-title", 107, 36, 22),
            across("stage-place", 144, 30, 13, colour=SILVER),
            leave=20,
        ),
        banner(
            "boss-warning",
            125,
            solid((0, 108, FIELD, 78), "#241204", 0.74),
            *stripes,
            across("heading", 110, 28, 13, colour=ORANGE),
            across("", 138, 26, 28, "banners.warning", ORANGE),
            across("boss-name", 166, 18, 15),
        ),
        layer(
            "terms",
            shade(270, 66),
            *term(2, "banners.to-turn", "prize", "banners.prize"),
            *term(129, "banners.to-destroy", "bounty", "banners.bounty"),
        ).hidden(),
        banner("extra-life", 60, across("", 282, 20, 16, "banners.extra-life", CYAN)),
        banner("recruit", 200, shade(304, 36), across("talent", 305, 34, 13), leave=30),
        layer("heat-glow", solid((0, 0, 5, 340), "#ff7a1c"), solid((FIELD - 5, 0, 5, 340), "#ff7a1c")).hidden(),
    )


def hud() -> list[Piece]:
    quote = [
        outlined(line(name, (-70, y, 140, 16), 13, f"hud.cash-{key}", YELLOW))
        for name, key, y in (("pressed", "tapped", -10), ("held", "held", -25))
    ]
    tags = layer("", layer("cash-tags", *quote).having(copies=2), at=(FIELD / 2 - CENTRE[0], 0))
    cleared = banner(
        "attack-cleared", 28, shade(128, 28, 0.5), across("points", 130, 24, 17, "banners.bonus", YELLOW), leave=12
    )
    declared = banner(
        "declaration",
        46,
        shade(152, 52),
        across("number", 155, 16, 13, "banners.attack", GOLD),
        across("attack-name", 173, 26, 20),
        leave=12,
    )
    keys = layer("for-player", layer("solo-keys", unused(*KEYS)), layer("pair-keys", unused("pause-key")))
    return [
        layer("under-ships", under_ships(), on_field(tags), panels(), radio()),
        layer("over-ships", on_field(cleared, declared, over_field()), left(), keys, solo(), pair()),
    ]


def hud_classic() -> list[Piece]:
    def figure(name: str) -> Piece:
        return layer(
            "", text("", (0, 0, 164, 16), 13, f"hud.{name}", GOLD), text(name, (0, 17, 120, 24), 21, bold=True)
        )

    goal = layer(
        "goal", across("destroy", 292, 46, 14, "hud.classic-goal"), across("turn", 292, 46, 14, "hud.convert-goal")
    )
    figures = [
        above(figure("time"), -36, 2, (LEFT, -100)),
        below(figure("enemies"), -174, 14, (RIGHT, -100)),
        below(figure("ships"), 4, 14, (RIGHT, -44)),
    ]
    keys = layer("for-player", unused(*KEYS))
    return [
        layer("under-ships"),
        layer("over-ships", panels(), *score(), *figures, keys, on_field(across("mode", 4, 22, 17), goal)),
    ]


def expedition_hud() -> list[Piece]:
    boons = layer(
        "boons",
        picture("icon", "hud/diamond", (0, 0, 13, 13)).having(
            enter=14, enter_alpha=1.0, enter_width=1.45, enter_height=1.45
        ),
        at=(2, 50),
    )
    count = outlined(text("count", (-27, 0, 26, 15), 13, "expedition.class-count", align="right"))
    classes = layer("classes", picture("icon", "hud/diamond", (0, 0, 14, 14)), count, at=(FIELD - 16, 50))
    rose = banner(
        "class-rose",
        200,
        shade(250, 52),
        picture("icon", "hud/diamond", (4, 265, 22, 22)),
        text("words", (30, 251, FIELD - 32, 50), 14),
    )
    twist = banner("twist", 260, across("words", 22, 48, 14, colour=ORANGE))
    return [on_field(boons.copies(18, y=14), classes.copies(8, y=16), rose, twist)]


SCREENS = [hud, hud_classic, expedition_hud]
