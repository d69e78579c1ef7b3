"""The screens under Extras, and Practice."""

from screens.kit import (
    HALF,
    THUMB,
    WIDTH,
    arrows,
    at_sea,
    block,
    button,
    caption,
    chooser,
    header,
    item,
    label,
    list_header,
    lit,
    no_cursor,
    page,
    plate,
    put,
    row_of_buttons,
    rows,
    trouble,
    value_at,
)
from screens.pieces import (
    CYAN,
    GOLD,
    GREY,
    ORANGE,
    SILVER,
    TEAL,
    YELLOW,
    Box,
    Piece,
    area,
    bar,
    icon,
    layer,
    line,
    picture,
    prose,
    solid,
    text,
    unused,
)


def small(name: str, x: float, y: float, width: float, string: str = "format.value", align: str = "left") -> Piece:
    return text(name, (x, y, width, 16), 13, string, SILVER, align)


def list_page(title: str, table: Piece, about: list[Piece], buttons: list[Piece]) -> list[Piece]:
    top = list_header(title)
    return [at_sea(), page(top, put(table, 52, 1, 14), block(372, 0, 70, *about), block(503, 0, 279, *buttons))]


def records() -> list[Piece]:
    def one_filter(index: int, name: str, string: str) -> Piece:
        box = (0, 0, WIDTH if index == 4 else HALF, THUMB)
        words = [line("", (3, 3, box[2] - 6, 16), 13, string, GOLD), line("value", (3, 19, box[2] - 6, 22), 16)]
        return layer(name, *plate(box), lit(box, 0.5), *words, at=(index % 2 * (HALF + 4), index // 2 * 47))

    names = [("mode", "records.mode"), *((key, f"launch.{key}") for key in ("difficulty", "flagship", "players"))]
    filters = layer("filters", *(one_filter(i, *pair) for i, pair in enumerate([*names, ("rules", "records.rules")])))
    table = rows(
        6,
        47,
        text("place", (2, 4, 24, 20), 16, colour=GOLD, align="right", bold=True),
        text("name", (34, 4, 190, 20), 16),
        text("score", (224, 4, 106, 20), 17, align="right", bold=True),
        small("cleared", 34, 26, 104, "records.cleared"),
        small("lost", 34, 26, 104),
        small("assisted", 140, 26, 108, "records.assisted"),
        small("date", 250, 26, 80, align="right"),
        unused("turned", "time"),
    )
    empty = [
        line("none", (0, 60, WIDTH, 40), 17, "records.none"),
        prose("elsewhere", (0, 60, WIDTH, 70), "records.elsewhere"),
    ]
    notes = [layer("problem", prose("", (0, 0, WIDTH, 50), colour=ORANGE)).hidden(), trouble("trouble")]
    top = list_header("records.title", "up-button", "down-button")
    return [
        at_sea(),
        layer("hints"),
        page(top, put(filters, 52, 0, 60), block(198, 1, 22, table, *empty), block(496, 0, 220, *notes)),
    ]


def replays() -> list[Piece]:
    result = layer(
        "result",
        small("cleared", 122, 27, 112, "replays.cleared"),
        small("lost", 122, 27, 112),
        small("running", 122, 27, 112, "replays.running"),
    )
    readable = layer(
        "readable",
        text("run", (8, 4, 224, 20), 15),
        text("score", (232, 4, 98, 20), 16, align="right", bold=True),
        small("date", 8, 27, 114),
        result,
        small("name", 236, 27, 94, align="right"),
        unused("time", "pilot", "assisted"),
        layer("shelf"),
    )
    unreadable = layer("unreadable", text("file-name", (8, 4, 320, 20), 15), small("reason", 8, 27, 320))
    table = layer(
        "", rows(6, 50, layer("state", readable, unreadable)), line("none", (0, 60, WIDTH, 70), 16, "replays.none")
    )
    about = [
        prose("kept", (0, 0, WIDTH, 52), "replays.kept", GREY),
        layer("tall-refusal", prose("", (0, 56, WIDTH, 68), colour=ORANGE)),
        unused("file", "refusal", "position"),
    ]
    more, save, watch = row_of_buttons(
        ("restart-button", "files.more"), ("extra-button", "replays.save"), ("confirm-button", "replays.watch")
    )
    return list_page("replays.title", table, about, [more, layer("some", save, watch)])


def mods() -> list[Piece]:
    state = (240, 14, 90, 20)
    table = rows(
        5,
        50,
        text("title", (8, 4, 230, 20), 16),
        small("file", 8, 27, 230),
        text("in-use", state, 15, "mods.in-use", CYAN, "right", True),
        text("order", state, 15, "mods.order", CYAN, "right", True),
    )
    ways_in = layer("ways-in", button("open", (0, 264, WIDTH, THUMB), "files.open"))
    about = layer(
        "about",
        small("author", 0, 0, WIDTH, "mods.author"),
        layer("description", small("", 0, 18, WIDTH), small("", 0, 34, WIDTH), small("", 0, 50, WIDTH)),
        layer("clashes", *(text("", (0, y, WIDTH, 16), colour=ORANGE) for y in (72, 88, 104))),
    )
    more, lift, switch = row_of_buttons(
        ("restart-button", "files.more"), ("extra-button", "mods.raise"), ("confirm-button", "mods.switch")
    )
    rest = [about, layer("folder"), layer("tall-folder")]
    return list_page("mods.title", layer("", table, ways_in), rest, [more, layer("raise", lift), switch])


def modes() -> list[Piece]:
    about = [layer("blurb", prose("", (0, 0, WIDTH, 110))), layer("tall-blurb")]
    table = rows(6, 50, text("title", (8, 14, 320, 22), 17))
    return list_page("mods.modes", table, about, row_of_buttons(("confirm-button", "menu.select")))


def music() -> list[Piece]:
    table = rows(
        6,
        50,
        text("number", (2, 15, 24, 20), 15, colour=GOLD, align="right"),
        text("title", (34, 14, 272, 22), 16),
        text("locked", (34, 14, 272, 22), 14, "practice.locked", GREY),
        picture("playing", "hud/diamond", (312, 17, 16, 16), CYAN).having(throb=0.2, bob_ticks=40),
    )
    about = [prose("note", (0, 0, WIDTH, 110))]
    return list_page("music.title", table, about, row_of_buttons(("confirm-button", "music.play")))


def hull(x: float, y: float, scale: float, name: str = "icon") -> Piece:
    return picture(name, "ships/wasp-turned", (x - 18 * scale, y - 19 * scale, 36 * scale, 38 * scale))


CELL: Box = (0, 0, 46, 46)


def hangar() -> list[Piece]:
    berths = layer(
        "berths",
        picture("", "hud/berth-empty", CELL),
        picture("filled", "hud/berth", CELL),
        picture("lit", "fx/glow", CELL, CYAN, 0.6),
        hull(23, 23, 0.75),
        picture("mark", "fx/mark", CELL, YELLOW),
        at=(0, 0),
    ).copies(21, 48.3, 48, 7)
    count = [
        small("found", 0, 146, WIDTH, "hangar.found", "right"),
        small("complete", 0, 146, WIDTH, "hangar.complete", "right"),
    ]
    facts = [
        hull(28, 28, 1.1, "picture"),
        text("name", (64, 0, 272, 26), 21, bold=True),
        caption("hangar.slots", (64, 28, 100, 16)),
        picture("slots", "hud/pip", (64, 46, 16, 10), "#58d8c8").copies(4, x=19),
        caption("hangar.times", (166, 28, 170, 16)),
        text("times", (166, 43, 170, 17), 15, bold=True),
        layer("talent", prose("", (0, 64, WIDTH, 49))),
        layer("clue", small("sighted", 0, 64, WIDTH, "hangar.sighted"), prose("how", (0, 81, WIDTH, 32))),
    ]

    def tab(index: int, rank: str) -> Piece:
        box = (0, 0, 110, 48)
        words = [line("title", (3, 4, 104, 20), 15), small("made-of", 2, 27, 106, f"hangar.{rank}", "center")]
        return layer(rank, *plate(box), lit(box), *words, icon("sign", 0, 0, 8).unused(), at=(index * 113, 36))

    ranks = layer(
        "ranks",
        prose("ability", (0, 0, WIDTH, 34), "hangar.ability", YELLOW),
        layer("tabs", *(tab(i, rank) for i, rank in enumerate(("recruit", "veteran", "ace")))),
    )
    floors = {"wide": (0, 0, WIDTH, 240), "narrow": (0, 0, WIDTH, 240), "tall": (0, 0, WIDTH, 130)}
    ranges = block(334, 1, 4, layer("ranges", *(area(form, box) for form, box in floors.items())))
    no_ally = layer("range-notes", layer("", line("no-ally", (0, 10, WIDTH, 40), 15, "hangar.no-ally")))
    turn_page = [*plate((WIDTH - 130, 0, 130, THUMB)), line("page", (WIDTH - 130, 0, 130, THUMB), 14, "hangar.page")]
    return [
        layer("under-ships", at_sea(), page(ranges)),
        layer(
            "over-ships",
            layer("", bar("progress", (0, 0, 1, 1), CYAN)).unused(),
            page(
                header("hangar.title", *turn_page, room=134),
                block(52, 0, 52, berths, *count),
                layer("card", block(218, 0, 220, *facts)),
                block(334, 1, 40, no_ally),
                put(ranks, 466, 1, 250),
            ),
        ),
    ]


def aids(y: float, step: float) -> Piece:
    speed = value_at("speed-value", y, "option-choices.percent")
    return layer("aids", speed, value_at("hitboxes-value", y + step), value_at("threats-value", y + 2 * step))


def berth(*more: Piece) -> list[Piece]:
    taken = layer("taken", picture("", "hud/berth", CELL), hull(23, 23, 0.7), icon("rank", 30, 30, 14))
    return [layer("frame", picture("", "hud/berth-empty", CELL)), taken, *more]


def exercises() -> Piece:
    def figure(name: str, x: float, width: float) -> Piece:
        return text(name, (x, 14, width, 20), 14, colour=SILVER, align="right")

    table = rows(
        6,
        48,
        text("name", (18, 3, 150, 42), 15),
        text("locked", (18, 3, 150, 42), 14, "practice.locked", GREY),
        layer(
            "record",
            picture("mastered", "hud/diamond", (5, 19, 10, 10), YELLOW),
            figure("tries", 170, 36),
            figure("clears", 210, 50),
            figure("best", 264, 66),
        ),
    )
    columns = (("tries", 106, 100), ("clears", 208, 66), ("best", 276, 58))
    heads = [caption(f"practice.{name}", (x, -18, width, 16), "right") for name, x, width in columns]
    stage = [
        *plate((0, 0, WIDTH, 50)),
        line("stage-number", (THUMB + 2, 4, WIDTH - 2 * THUMB - 4, 16), 13, "practice.stage", GOLD),
        value_at("stage-name", 2),
        arrows(50),
    ]
    buttons = row_of_buttons(("extra-button", "practice.difficulty"), ("confirm-button", "menu.select"))
    more = [line(f"more-{way}", (0, y, 30, 16), 16, "practice.more") for way, y in (("above", -20), ("below", 296))]
    return layer(
        "exercises",
        header("practice.title"),
        block(52, 0, 60, *stage),
        block(124, 1, 24, *heads, table, *more),
        block(442, 0, 130, prose("exercise-blurb", (0, 0, WIDTH, 54))),
        block(503, 0, 277, *buttons),
    )


def setup() -> Piece:
    fleet = (0, 0, WIDTH, THUMB)
    menu = layer(
        "menu",
        item("start", (0, 282, WIDTH, 48), "practice.start", 20),
        chooser("difficulty", 0, "launch.difficulty", height=THUMB),
        chooser("flagship", 47, "launch.flagship", height=THUMB),
        layer(
            "fleet", *plate(fleet), lit(fleet, 0.5), line("", (0, 3, WIDTH, 16), 13, "practice.fleet", GOLD), at=(0, 94)
        ),
        *(
            chooser(key, 141 + 47 * i, f"practice.{key}", height=THUMB)
            for i, key in enumerate(("speed", "hitboxes", "threats"))
        ),
    )
    values = [
        value_at("difficulty-value", 0),
        value_at("flagship-value", 47),
        value_at("fleet-kind", 94),
        aids(141, 47),
    ]
    ships = layer("berths", *berth(), at=(0, 42)).copies(8, x=41.4)
    about = [line("exercise", (0, 0, WIDTH, 22), 18), small("record", 0, 23, WIDTH, align="center"), ships]
    return layer(
        "setup",
        header("practice.title", text("slots", (WIDTH - 60, 12, 60, 20), 15, "hud.slots", align="right"), room=60),
        block(52, 0, 70, *about, prose("row-blurb", (0, 92, WIDTH, 76))),
        block(221, 1, 5, menu, *values),
    )


def muster() -> Piece:
    def preset(name: str, x: float) -> Piece:
        box = (x, 0, HALF, THUMB)
        chosen = solid((x + 1, 1, HALF - 2, THUMB - 2), TEAL, name="chosen")
        return layer(name, *plate(box), solid(box, CYAN, 0.5, "lit"), chosen, label(box, f"practice-fleets.{name}"))

    mark = picture("lit", "fx/mark", CELL, "#b8f8ff")
    ships = layer("berths", *berth(mark, area("drop", CELL).unused()), at=(0, 49)).copies(8, 48, 48, 4)
    known = layer(
        "known", picture("", "hud/berth", CELL), hull(23, 23, 0.75), small("weight", 24, 29, 18, align="right")
    )
    cell = [picture("", "hud/berth-empty", CELL), line("unknown", CELL, 18, "practice.unknown", GREY), known, mark]
    hulls = layer("hulls", *cell, at=(0, 20)).copies(35, 48.3, 48, 7)
    merges = layer(
        "merges", *(text(rank, (0, 0, WIDTH, 16), 13, f"practice.makes-{rank}", YELLOW) for rank in ("veteran", "ace"))
    )
    in_hand = [
        text("hull-name", (0, 0, WIDTH, 22), 18, bold=True),
        prose("hull-talent", (0, 24, WIDTH, 34)),
        layer("", merges, text("no-room", (0, 0, WIDTH, 16), 13, "practice.no-room", ORANGE)).moved(0, 60),
    ]
    fleet = [
        layer("presets", preset("usual", 0), preset("none", HALF + 4)),
        ships,
        line("slots", (196, 60, 140, 22), 17, "hud.slots"),
        button("extra-button", (196, 97, 140, 46), "practice.remove"),
    ]
    return layer(
        "muster",
        header("practice.your-fleet"),
        unused("confirm-does"),
        block(52, 0, 60, *fleet),
        block(204, 1, 40, caption("practice.turned", (0, 0, WIDTH, 16)), hulls),
        block(470, 0, 220, *in_hand),
    )


def practice() -> list[Piece]:
    stand = layer("", area("view", (0, 0, 255, 340)), layer("curtain"), bar("loaded", (0, 0, 1, 1), CYAN)).unused()
    pages = layer("pages", exercises(), setup(), muster())
    return [layer("under-view", at_sea(), stand), layer("over-view", no_cursor(), page(pages))]


SCREENS = [records, replays, mods, modes, music, hangar, practice]
