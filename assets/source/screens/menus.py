"""The title, and the screens that lead to a run or ask a question."""

from screens.kit import (
    CENTRE,
    HALF,
    THUMB,
    WIDTH,
    arrows,
    at_sea,
    block,
    button,
    caption,
    centred,
    chooser,
    dialog,
    header,
    heading,
    item,
    label,
    list_header,
    lit,
    no_cursor,
    page,
    pivoted,
    plate,
    put,
    row_of_buttons,
    rows,
    stacked,
    tab_boxes,
    trouble,
    value_at,
    wash,
)
from screens.pieces import (
    CYAN,
    GOLD,
    GREY,
    NIGHT,
    ORANGE,
    SILVER,
    TEAL,
    UNITS,
    YELLOW,
    Piece,
    area,
    bar,
    icon,
    layer,
    line,
    outlined,
    picture,
    prose,
    solid,
    text,
    unused,
)
from screens.tmx import borrow


def title_page(name: str, *keys: str) -> Piece:
    items = [(key, "options.back" if key == "back" else f"menu.{key}") for key in keys]
    height = 47 * len(keys)
    return put(stacked(name, 0, *items, step=47), 548 - height, 1, (340 - height) / 2).hidden()


def title() -> list[Piece]:
    ways_to_play = [
        item("continue", (0, 0, WIDTH, THUMB), "menu.continue", 18),
        item("campaign", (0, 46, WIDTH, THUMB), "menu.campaign", 18),
        item("expedition", (0, 92, WIDTH, THUMB), "menu.expedition", 18),
        item("online", (0, 138, HALF, THUMB), "menu.online"),
        item("modes", (HALF + 4, 138, HALF, THUMB), "menu.modes"),
    ]
    others = [
        item("training", (0, 200, HALF, THUMB), "menu.training", 14),
        item("extras", (HALF + 4, 200, HALF, THUMB), "menu.extras", 14),
        item("options", (0, 246, WIDTH, THUMB), "menu.options", 14),
        item("quit", (0, 292, WIDTH, THUMB), "menu.quit", 14),
    ]
    main = put(layer("menu", *ways_to_play, *others), 213, 1, 1)
    suspended = line("suspended", (WIDTH - 100, 107, 96, 15), 13, "expedition.resume", YELLOW)
    offer = put(stacked("offer-menu", 0, ("accept", "menu.accept"), ("decline", "menu.decline"), step=56), 436, 1, 172)
    welcome = layer(
        "welcome",
        solid((0, 0, WIDTH, 92), NIGHT, 0.9),
        heading("menu.welcome", 8),
        prose("", (8, 42, WIDTH - 16, 48), "menu.offer", align="center"),
    )
    battle = pivoted(CENTRE, borrow("title", "armada"), borrow("title", "fleet"))
    # The desktop's battle is the right half of its map.
    scene = layer("", battle.having(tall_scale=0.64), at=(-620 / UNITS, 120 / UNITS)).having(
        narrow_x=150.0, tall_x=425.0, tall_y=-215.0
    )
    logo = layer(
        "heading",
        picture("", "hud/band", (-30, -6, WIDTH + 60, 128), NIGHT, 0.72),
        picture("", "hud/logo", (24, 0, 288, 95)),
        outlined(line("", (0, 96, WIDTH, 18), 14, "game.motto", GOLD)),
    )
    return [
        borrow("title", "sea"),
        scene,
        no_cursor(),
        layer("blurbs", text("continue", (0, 0, 999, 0))).unused(),
        unused("best"),
        page(
            put(logo, 8, 0, 8),
            put(outlined(line("mod", (0, 0, WIDTH, 18), 14, "menu.mod", YELLOW)), 128, 0, 128),
            put(welcome, 336, 1, 70).hidden(),
            layer(
                "menus",
                main,
                title_page(
                    "modes-menu", "endless", "daily", "boss-rush", "classic", "classic-convert", "mod-modes", "back"
                ),
                title_page("training-menu", "tutorial", "practice", "back"),
                title_page("extras-menu", "hangar", "records", "replays", "mods", "music", "back"),
                offer.hidden(),
            ),
            put(suspended, 213, 1, 1).hidden(),
        ),
    ]


def rating(name: str, x: float, y: float) -> list[Piece]:
    track = (x + 96, y + 6, 64, 5)
    return [caption(f"launch.{name}", (x, y, 94, 17)), solid(track, "#26344a"), bar(name, track, "#58d8c8")]


def launch() -> list[Piece]:
    stands = block(
        50,
        0,
        66,
        picture("", "fx/glow", (58, -44, 220, 220), CYAN, 0.34),
        picture("", "fx/turn-ring", (106, 4, 124, 124), CYAN, 0.3),
        area("stand", (102, 0, 132, 132)),
        area("next-stand", (250, 40, 76, 76)),
        area("last-stand", (10, 40, 76, 76)),
    )
    facts = block(
        184,
        0,
        222,
        prose("flagship-blurb", (0, 0, WIDTH, 50), align="center"),
        *(
            piece
            for i, name in enumerate(("speed", "gun", "reach", "charge"))
            for piece in rating(name, i % 2 * 172, 52 + i // 2 * 19)
        ),
    )
    choices = block(
        282,
        1,
        30,
        layer(
            "menu",
            chooser("flagship", 0, "launch.flagship"),
            chooser("difficulty", 50, "launch.difficulty"),
            chooser("players", 134, "launch.players"),
        ),
        value_at("flagship-name", 0),
        value_at("difficulty-name", 50),
        value_at("players-name", 134),
        prose("difficulty-blurb", (0, 99, WIDTH, 33), align="center"),
        caption("menu.best", (0, 186, 160, 18), "right"),
        text("best", (168, 186, 160, 18), 15, bold=True),
        button("confirm-button", (0, 210, WIDTH, 56), "launch.go", True, 22),
    )
    day = text("day", (WIDTH - 120, 48, 120, 17), 13, "launch.day", GOLD, "right")
    return [
        layer("under-ships", at_sea(), page(stands)),
        layer(
            "over-ships",
            no_cursor(),
            unused("alone"),
            layer("seats"),
            page(header("format.value", day, name="mode"), facts, choices),
        ),
    ]


def expedition() -> list[Piece]:
    menu = layer(
        "menu",
        item("resume", (0, 0, HALF, 48), "expedition.resume"),
        item("launch", (0, 260, WIDTH, 56), "expedition.launch", 22),
        chooser("tier", 56, "expedition.tier"),
        chooser("start", 106, "expedition.start"),
        chooser("seed", 156, "expedition.seed"),
        item("logbook", (0, 208, WIDTH, 46), "expedition.logbook"),
        item("abandon", (HALF + 4, 0, HALF, 48), "expedition.abandon"),
    )
    values = [value_at(f"{name}-value", y) for name, y in (("tier", 56), ("start", 106), ("seed", 156))]
    allies = layer("allies", icon("icon", 0, 0, 56), at=(108, 0)).copies(4, x=62)
    about = block(66, 0, 90, allies, text("note", (0, 68, WIDTH, 92), 15, colour=SILVER, align="center", top=True))
    return [at_sea(), no_cursor(), page(header("expedition.title"), about, block(232, 1, 12, menu, *values))]


def name() -> list[Piece]:
    def purpose(key: str) -> Piece:
        words = [heading(f"name.{key}"), prose("", (0, 32, WIDTH, 50), f"name.{key}-blurb", align="center")]
        refusal = "name.code-refused" if key == "code" else "name.replay-refused"
        refused = prose("refused", (0, 188, WIDTH, 34), refusal, ORANGE, "center").hidden()
        return layer(key, *words, refused)

    def command(key: str, x: float) -> Piece:
        box = (0, 0, 108, 48)
        return layer(key, *plate(box), lit(box), label(box, f"name.{key}"), at=(x, 0))

    field = (0, 84, WIDTH, 48)
    top = block(
        12,
        0,
        56,
        layer("purposes", *(purpose(key) for key in ("replay", "score", "seed", "player", "code"))),
        *plate(field, NIGHT, GOLD),
        solid((2, 86, WIDTH - 4, 44), TEAL, 0.5, "offered"),
        text("name", field, 22, "name.entry", align="center"),
        button("back-button", (0, 138, WIDTH, THUMB), "name.cancel"),
    )
    key = (0, 0, 46, THUMB)
    letters = layer("letters", *plate(key), lit(key), label(key, "format.value", 20, "letter"), at=(0, 0))
    commands = layer("commands", command("space", 0), command("erase", 114), command("done", 228))
    keys = block(216, 1, 4, letters.copies(39, 48.3, 47, 7), commands.moved(0, 284))
    return [wash(), layer("hints"), page(top, keys)]


def tabs(count: int) -> Piece:
    def tab(x: float, y: float, width: float, height: float) -> Piece:
        box = (x, y, width, height)
        mark = solid((x + 1, y + height - 4, width - 2, 3), CYAN, name="open")
        return layer("", *plate(box), lit(box, 0.6), mark, label(box, "format.value", 14, "title"))

    return layer("tabs", *(tab(*box) for box in tab_boxes(count)))


def options() -> list[Piece]:
    track = (THUMB + 20, 41, WIDTH - 2 * THUMB - 40, 2.5)
    table = rows(
        6,
        46,
        layer("titles", line("title", (THUMB + 4, 3, WIDTH - 2 * THUMB - 8, 17), 14, colour=GOLD)),
        value_at("value", 0),
        line("link", (0, 17, WIDTH, 22), 20, "practice.more"),
        layer("slider", solid(track, NIGHT), bar("level", track, CYAN)),
        layer("", area("track", track), area("knob", track)).unused(),
        arrows(46),
    )
    advice = block(
        444,
        0,
        160,
        prose("blurb", (0, 0, WIDTH, 52)),
        prose("note", (0, 54, WIDTH, 34), colour=ORANGE),
        layer("blurb-lines"),
        trouble("options").moved(0, 54),
    )
    return [wash(), page(header("options.title"), put(tabs(5), 52, 0, 54), put(table, 150, 1, 26), advice)]


def controls() -> list[Piece]:
    def cells(key: str, count: int, x: float) -> Piece:
        inside = (1, 1, 62, 43)
        cell = [
            solid((0, 0, 64, THUMB), CYAN, name="in-hand"),
            solid(inside, NIGHT),
            solid(inside, "#2c3e56", name="cap"),
        ]
        clash = solid(inside, "#b9791a", 0.8, "clash")
        return layer(key, *cell, clash, line("label", (2, 2, 60, 41), 14), at=(x, 16)).copies(count, x=65)

    binding = layer(
        "binding",
        layer("titles", text("title", (6, 1, WIDTH - 12, 15), 13, bold=True)),
        cells("keys", 3, 2),
        cells("buttons", 2, 205),
    )
    table = rows(5, 62, binding, layer("reset", label((0, 0, WIDTH, 62), "controls.reset")))
    heads = [
        caption("controls.keyboard", (2, -17, 194, 16), "center"),
        caption("controls.pad", (205, -17, 129, 16), "center"),
    ]
    advice = block(
        102,
        0,
        110,
        prose("blurb", (0, 0, WIDTH, 50)),
        prose("warning", (0, 0, WIDTH, 50), colour=ORANGE),
        layer("prompts", button("extra-button", (0, 54, WIDTH, THUMB), "controls.remove")),
        trouble("options"),
    )
    listening = centred(
        210,
        line("request", (0, 0, WIDTH, 44), 17),
        heading("format.value", 50, "action"),
        solid((0, 96, WIDTH, 5), "#26344a"),
        bar("patience", (0, 96, WIDTH, 5), CYAN),
        line("way-out", (0, 112, WIDTH, 20), 15, colour=GREY),
        layer("choices", *row_of_buttons(("remove", "controls.remove"), ("cancel", "controls.cancel"))).moved(0, 150),
    )
    top = list_header("controls.title", "up-button", "down-button")
    return [
        wash(1),
        page(top, put(tabs(3), 52, 0, 54), advice, block(226, 1, 19, *heads, table)),
        layer("listening", wash(1), page(listening)).hidden(),
    ]


def loss(string: str = "format.value") -> Piece:
    return layer("loss", prose("", (0, 48, WIDTH, 62), string, align="center"))


def reset() -> list[Piece]:
    return dialog("options.reset-title", loss(), ("keep", "options.reset-no"), ("reset", "options.reset-yes"))


def end_run() -> list[Piece]:
    return dialog("end-run.title", loss("end-run.loss"), ("keep", "end-run.keep"), ("leave", "end-run.leave"))


def delete() -> list[Piece]:
    return dialog("files.delete-title", loss(), ("keep", "files.keep"), ("delete", "files.delete"))


def files() -> list[Piece]:
    items = [(key, f"files.{key}") for key in ("open", "download", "delete", "export", "import")]
    about = prose("about", (0, 48, WIDTH, 86), align="center")
    # No more than four show at once.
    menu = stacked("menu", 138, *items, ("back", "options.back"), step=48)
    return [wash(1), no_cursor(), page(centred(330, heading("files.title"), about, menu))]


def graduation() -> list[Piece]:
    advice = text("", (0, 44, WIDTH, 142), 14, "graduation.advice", SILVER, "center")
    items = [(key, f"menu.{key}") for key in ("campaign", "again", "leave")]
    return dialog("graduation.title", advice, *items, room=144)


def verifying() -> list[Piece]:
    track = (0, 44, WIDTH, 6)
    cancel = button("back-button", (0, 70, WIDTH, THUMB), "replays.cancel")
    return [
        wash(),
        page(centred(115, heading("replays.verifying"), solid(track, "#26344a"), bar("progress", track, CYAN), cancel)),
    ]


def toast() -> list[Piece]:
    tones = layer("tones", solid((0, 0, 4, 92), "#58d8c8", name="good"), solid((0, 0, 4, 92), ORANGE, name="bad"))
    words = [
        text("headline", (10, 3, WIDTH - 14, 32), 15, bold=True),
        layer("body", prose("", (10, 37, WIDTH - 14, 53))),
    ]
    card = put(layer("toast", *plate((0, 0, WIDTH, 92), NIGHT), tones, *words), 4, 0.5, 4)
    return [page(card.having(enter=10, enter_y=-16.0))]


def notice() -> list[Piece]:
    message = layer("", *plate((0, 0, WIDTH, 174), "#1c0f08", ORANGE), line("", (300, 4, 30, 26), 22, "notice.close"))
    kinds = layer(
        "kinds",
        *(text(key, (8, 3, 290, 34), 13, f"notice.{key}", ORANGE, bold=True) for key in ("mistake", "warning")),
        outlined(line("reloaded", (0, 40, WIDTH, 24), 17, "notice.reloaded")),
    )
    rows_of_text = text("lines", (8, 40, WIDTH - 16, 16), 13).copies(8, y=16)
    return [page(block(4, 0.5, 4, layer("box", layer("", message, rows_of_text)), kinds))]


SCREENS = [
    title,
    launch,
    expedition,
    name,
    options,
    controls,
    reset,
    end_run,
    delete,
    files,
    graduation,
    verifying,
    toast,
    notice,
]
