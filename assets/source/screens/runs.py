"""The pages that open over a run: the pause, the story, an Expedition's choices, and the results."""

from screens.hud import fleet_cards
from screens.kit import (
    HALF,
    THUMB,
    WIDTH,
    arrow,
    block,
    button,
    centred,
    chooser,
    heading,
    item,
    label,
    list_header,
    no_cursor,
    ornament,
    page,
    paging,
    placed,
    plate,
    put,
    rows,
    stacked,
    tab_boxes,
    trouble,
    wash,
)
from screens.lists import aids, small
from screens.pieces import (
    CREAM,
    CYAN,
    GOLD,
    GREY,
    NIGHT,
    ORANGE,
    SILVER,
    YELLOW,
    Piece,
    area,
    icon,
    layer,
    line,
    picture,
    prose,
    solid,
    text,
)


def pause() -> list[Piece]:
    def plain(name: str, menu: str, *keys: str) -> Piece:
        items = [(key, "menu.suspend" if (name, key) == ("expedition", "leave") else f"menu.{key}") for key in keys]
        column = centred(52 + 54 * len(keys), heading("pause.title"), *ornament(36), stacked(menu, 52, *items, step=54))
        return layer(name, column, layer("seats"))

    def left(name: str, index: int, string: str) -> Piece:
        return put(item(name, (0, 0, WIDTH, 48), string), 90 + 52 * index, 0, 66 + 52 * index)

    menu = layer(
        "practice-menu",
        left("resume", 0, "menu.resume"),
        left("restart", 1, "practice.retry"),
        *(
            put(chooser(key, 50 * i, f"practice.{key}"), 360, 1, 66)
            for i, key in enumerate(("speed", "hitboxes", "threats"))
        ),
        left("choose", 2, "practice.choose"),
        left("options", 3, "menu.options"),
        left("leave", 4, "menu.leave"),
    )
    top = block(38, 0.5, 14, heading("pause.title"), *ornament(36))
    dialogs = layer(
        "dialogs",
        plain("run", "menu", "resume", "restart", "options", "leave"),
        plain("lesson", "lesson-menu", "resume", "skip", "restart", "options", "leave"),
        layer("practice", top, menu, put(aids(0, 50), 360, 1, 66), layer("seats")),
        plain("expedition", "expedition-menu", "resume", "fleet", "options", "leave"),
    )
    return [wash(0.86), no_cursor(), layer("backs"), page(dialogs)]


def results() -> list[Piece]:
    def tally(name: str, column: int, row: int, table: str = "results") -> Piece:
        # Counts are short, and points are long.
        width = 76 if column else 40
        words = text("", (0, 0, HALF - width - 4, 28), 13, f"{table}.{name}", SILVER)
        value = text("value", (HALF - width - 4, 5, width, 18), 14, align="right", bold=True)
        return layer(name, words, value, at=(column * (HALF + 8), 54 + row * 28)).having(enter=12, enter_x=-24.0)

    lines = layer(
        "lines",
        *(tally(name, 0, row) for row, name in enumerate(("time", "turned", "kills", "grazes", "deaths", "survivors"))),
        tally("promotions", 0, 5),
        *(tally(name, 1, row, "breakdown") for row, name in enumerate(("combat", "recruiting", "cash", "bosses"))),
        tally("best-cash", 1, 4),
        tally("best-chain", 1, 5),
        layer("score", line("heading", (68, 226, 200, 16), 13, colour=GOLD), line("value", (68, 242, 200, 26), 28)),
    )
    standing = layer(
        "standing",
        *(
            line(key, (0, 288, WIDTH, 18), 15, f"results.{key}", YELLOW)
            for key in ("record", "place", "record-by", "place-by")
        ),
    )
    grade = layer(
        "grade",
        picture("", "hud/dial", (-23, -23, 46, 46)),
        line("letter", (-20, -13, 40, 26), 26, colour=YELLOW),
        small("next", -150, 23, 180, align="right"),
        at=(306, 248),
    )
    top = block(
        4,
        0,
        14,
        layer("outcome", heading("results.cleared", 0, "cleared", CYAN), heading("results.lost", 0, "lost", ORANGE)),
        small("run", 0, 29, WIDTH, align="center"),
        picture("", "hud/band", (0, 224, WIDTH, 48), "#16233a"),
        lines,
        standing,
        small("assisted", 0, 226, 100, "hud.assisted").hidden(),
        small("continued", 0, 271, 150, "results.continued").hidden(),
        layer("together"),
        grade.having(enter=10, enter_width=2.4, enter_height=2.4).hidden(),
    )
    causes = layer("causes", small("when", 0, 0, 104), small("what", 106, 0, 230), at=(0, 17)).copies(3, y=16)
    replay = layer(
        "replay",
        prose("replay-lost", (0, 68, WIDTH, 32), "results.replay-lost", ORANGE, "center"),
        text("replay-saved", (0, 76, WIDTH, 18), 14, "results.replay-saved", CYAN, "center"),
    )
    menu = layer(
        "menu",
        item("again", (0, 102, HALF, 60), "menu.again", 18),
        item("save", (0, 166, HALF, 60), "menu.save"),
        item("leave", (HALF + 4, 102, HALF, 60), "menu.leave"),
        item("share", (HALF + 4, 166, HALF, 60), "menu.share"),
    )
    log = layer("death-log", text("title", (0, 0, WIDTH, 16), 13, colour=GOLD), causes)
    return [wash(), no_cursor(), page(top, block(320, 1, 60, log, replay, trouble("trouble").moved(0, 50), menu))]


def story() -> list[Piece]:
    spots = [(side * x, y) for x, y in ((31, 11), (60, 22), (90, 32), (33, 43), (66, 55)) for side in (-1, 1)]
    marks = [area("field", (0, 0, 255, 340)), area("flagship", (127.5, 226, 0, 0))]
    berths = layer("berths", *(area("", (127.5 + x, 226 + y, 0, 0)) for x, y in spots))
    # Upright, the field fills the page behind the words.
    scenery = layer("", layer("", *marks, berths, at=(0, 0)).having(tall_scale=1.63), at=(0, 0))
    words = layer(
        "rows",
        text("narration", (0, 0, WIDTH, 17), 14, align="center"),
        text("speech", (0, 0, WIDTH, 17), 14, colour=YELLOW, align="center").having(reflow=True),
        at=(0, 58),
    ).copies(16, y=17)
    top = [heading("format.value", 0, "title"), line("place", (0, 28, WIDTH, 17), 14, colour=GOLD), *ornament(50)]
    return [
        layer(
            "under-ships",
            page(block(0, 1, 0, solid((-200, -200, WIDTH + 400, 545), NIGHT, 0.78).having(wide=False, narrow=False))),
        ),
        layer(
            "over-ships",
            layer("route"),
            fleet_cards(1, 0).unused(),
            page(
                placed(scenery, (-208, -277), (-300, -170)),
                block(8, 1, 6, *top, words.having(enter=30, enter_y=8.0, stagger=10)),
                placed(button("confirm-button", (0, 0, 150, THUMB), "page.go-on", True), (-75, 228), (-248, 122)),
            ),
        ),
    ]


def classes(x: float, y: float, size: float = 22) -> Piece:
    count = text("count", (size + 2, size / 2 - 8, 30, 16), 13, "expedition.class-count")
    return layer("classes", icon("icon", 0, 0, size), count, at=(x, y)).copies(6, 56.5)


def standing(*more: Piece) -> Piece:
    allies = layer("allies", icon("icon", 0, 0, 30), icon("rank", 9, 21, 12), at=(0, 0)).copies(11, x=30.5)
    return layer("standing", allies, classes(0, 35), *more)


def cards(height: float) -> Piece:
    return rows(
        4,
        height,
        solid((1, 1, 3, height - 2), CYAN, name="edge"),
        icon("icon", 6, 1, 30),
        text("title", (40, 5, 200, 20), 15, bold=True),
        text("tag", (216, 1, 116, 28), 13, colour=GOLD, align="right"),
        icon("emblem", 26, 17, 14),
        icon("second-emblem", 3, 17, 14),
        text("note", (8, 30, WIDTH - 12, height - 31), 14, colour=SILVER, top=True).having(reflow=True),
    )


def logbook() -> list[Piece]:
    def tab(x: float, y: float, width: float, height: float) -> Piece:
        box = (x, y, width, height)
        return layer(
            "",
            *plate(box),
            solid((x + 1, y + height - 4, width - 2, 3), CYAN, name="lit"),
            label(box, "format.value", 14, "label"),
        )

    tabs = layer("tabs", *(tab(*box) for box in tab_boxes(5)))
    found = text("found", (WIDTH - 90, 0, 90, 16), 13, "logbook.found", GREY, "right")
    top = block(52, 0, 80, standing(), picture("picture", "hud/diamond", (98, 0, 140, 58)), found)
    table = block(212, 1, 3, cards(82), line("empty", (0, 60, WIDTH, 40), 16, "logbook.empty"))
    return [
        wash(1),
        page(list_header("format.value", "more-above", "more-below", "title"), top, put(tabs, 115, 0, 170), table),
    ]


def chart() -> Piece:
    def stop(x: float, y: float) -> Piece:
        return layer(
            "stop",
            picture("place", "hud/diamond", (-52, -34, 104, 76), alpha=0.22),
            picture("glow", "hud/diamond", (-39, -39, 78, 78), CYAN).having(bob_ticks=50, throb=0.08),
            icon("token", -22.5, -22.5, THUMB),
            area("berth", (-42, -6, 8, 8)),
            *(icon(f"hull-{i + 1}", 22 * i - 34, 15, 24) for i in range(3)),
            at=(x, y),
        )

    stops = layer("stops", *(stop(56 + 112 * (i % 3), 272 - 62 * (i // 3)) for i in range(12)), stop(168, 25))
    legs = solid((0, 0, 100, 1.6), "", name="legs").having(copies=30)
    flagship = picture("flagship", "hud/diamond", (158, 308, 20, 26))
    sheet = block(
        46, 1, 3, *plate((0, 0, WIDTH, 334), "#101c30"), legs, stops, flagship, classes(4, 3, 18).copies(6, 282, 19, 2)
    )
    act = [
        arrow("down-button", 0, 0, 2),
        line("act", (THUMB, 0, WIDTH - 2 * THUMB, THUMB), 18, "expedition.act"),
        arrow("up-button", WIDTH - THUMB, 0, 0),
    ]
    detail = layer(
        "detail",
        text("title", (0, 0, WIDTH, 19), 16, colour=YELLOW, bold=True),
        prose("note", (0, 20, WIDTH, 32), colour=CREAM),
        prose("hulls", (0, 52, WIDTH, 32), colour=CYAN),
        prose("twist", (0, 84, WIDTH, 32), colour=ORANGE),
    )
    hint = prose("hint", (0, 0, WIDTH, 86), "question-notes.route", GREY)
    return layer(
        "chart",
        wash(1),
        page(sheet, block(0, 0, 3, *act), put(detail, 385, 0, 58), put(hint, 0, 0, 190).having(tall=False)),
    )


def choice() -> list[Piece]:
    boons = layer("boons", icon("icon", 0, 0, 22), at=(0, 60)).copies(14, x=24)
    top = [
        layer("heading", text("title", (0, 0, WIDTH - 2 * THUMB - 6, THUMB), 19, bold=True)),
        *paging("more-above", "more-below"),
        layer("", picture("picture", "hud/diamond", (68, 0, 200, 83)), standing(boons)).moved(0, 46),
        prose("story", (0, 131, WIDTH, 62), align="center"),
    ]
    offer = layer("cards", wash(1), page(block(0, 0, 30, *top), put(cards(75), 194, 1, 17)))
    footer = layer(
        "footer",
        button("pause-button", (0, 0, 94, THUMB), "expedition.pause"),
        button("extra-button", (97, 0, 94, THUMB), "expedition.fleet"),
        button("confirm-button", (194, 0, 142, THUMB), "menu.select", True, 17),
    )
    return [chart().hidden(), offer.hidden(), page(put(footer, 505, 0, 290).hidden())]


SCREENS = [pause, results, story, logbook, choice]
