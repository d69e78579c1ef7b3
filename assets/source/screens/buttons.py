"""What a thumb presses during a run or a replay, and the signs that go with it."""

from screens.hud import BOTTOM, FIELD, LEFT, RIGHT, TOP, across, band, on_field, shade, within_panel
from screens.kit import (
    THUMB,
    WIDTH,
    arrow,
    button,
    centred,
    chevron,
    heading,
    label,
    lit,
    no_cursor,
    page,
    placed,
    plate,
    stacked,
    wash,
)
from screens.pieces import (
    CREAM,
    CYAN,
    GOLD,
    GREY,
    NIGHT,
    ORANGE,
    SILVER,
    YELLOW,
    Box,
    Piece,
    Point,
    area,
    bar,
    layer,
    line,
    picture,
    prose,
    solid,
    text,
    unused,
)

CORNER = (RIGHT + 115, -166)  # Of the button that pauses or leaves, on a phone's side.


def at_hand(piece: Piece, x: float, y: float, sideways: Point) -> Piece:
    """In the lower band, or by the right edge."""
    return band(1, placed(piece, (x, BOTTOM + y), sideways), side=0.9)


def in_corner(piece: Piece) -> Piece:
    return band(-1, placed(piece, (131, TOP), CORNER), side=0.9)


def key(name: str, width: float, height: float, *face: Piece) -> Piece:
    box = (0, 0, width, height)
    hint = solid(box, YELLOW, 0.45, "hint").having(pulse="#403000", pulse_ticks=36).hidden()
    return layer(name, *plate(box), lit(box), hint, layer("face", *face))


def verb(name: str, sprite: str, colour: str) -> Piece:
    return key(name, 84, 50, picture("", sprite, (28, 3, 28, 28), colour), line("", (1, 31, 82, 16), 13, f"hud.{name}"))


def backwards(x: float, y: float) -> list[Piece]:
    return [*chevron((x - 5, y), 2), *chevron((x + 5, y), 2)]


def touch() -> list[Piece]:
    bars = [solid((x, 13, 6, 19), CREAM) for x in (14, 25)]
    flying = layer(
        "flying",
        at_hand(verb("turn", "fx/mark", CYAN), 93, 27, (RIGHT + 76, 112)),
        at_hand(verb("sacrifice", "fx/burst", ORANGE), 7, 27, (RIGHT + 76, 56)),
        at_hand(verb("focus", "fx/ring", SILVER), -79, 27, (RIGHT + 76, 0)),
        in_corner(key("pause", THUMB, THUMB, *bars)),
    )
    classic = layer(
        "classic", in_corner(key("leave", THUMB, THUMB, line("", (0, 9, THUMB, 26), 26, "touch.leave-mark")))
    )

    def answer(name: str, y: float) -> Piece:
        words = [
            line("", (4, 4, 227, 22), 17, f"touch.{name}"),
            text("", (4, 26, 227, 30), 13, f"touch.{name}-price", SILVER, "center"),
        ]
        return key(name, 235, 58, *words).moved(10, y)

    return [
        on_field(
            area("field", (0, 0, FIELD, 340)), layer("offer", answer("go-on", 94), answer("give-up", 162)).hidden()
        ),
        layer("for-mouse"),
        layer("modes", flying, classic),
        at_hand(key("rewind", THUMB, 50, *backwards(22.5, 25)), -126, 27, (RIGHT + 27, 112)),
    ]


def rewind_hold(box: Box) -> Piece:
    return layer("", button("rewind-hold", box, "play.reprieve", True), unused("rewind-key"))


def play() -> list[Piece]:
    retry = button("restart-button", (6, 52, 100, THUMB), "debrief.retry")
    signs = layer(
        "signs",
        layer(
            "rewinding",
            solid((0, 0, FIELD, 340), "#3fb8e0", 0.14),
            shade(50, 46),
            across("", 52, 22, 17, "play.rewinding"),
            across("rewind-time", 74, 20, 17),
        ),
        layer("rewind-off", shade(50, 50), across("", 51, 48, 14, "play.rewind-off")),
        layer(
            "countdown",
            shade(50, 56),
            across("", 53, 20, 15, "play.get-ready"),
            across("count", 76, 26, 28, colour=YELLOW),
        ),
        layer("reprieve", rewind_hold((20, 130, FIELD - 40, 56)), bar("reprieve-left", (20, 188, FIELD - 40, 3), CYAN)),
        layer("second-chance", retry, rewind_hold((109, 52, 140, THUMB)), unused("restart-key")),
    )
    outcomes = [heading(f"debrief.{key}", 0, key) for key in ("cleared", "beaten", "outlasted", "lost")]
    remarks = [
        prose(key, (0, 96, WIDTH, 33), f"debrief-remarks.{key}", YELLOW, "center")
        for key in ("new-best", "no-record", "beaten", "outlasted")
    ]
    debrief = centred(
        332,
        layer("outcome", *outcomes),
        line("exercise", (0, 29, WIDTH, 18), 14, colour=GOLD),
        heading("format.value", 49, "figure"),
        text("record", (0, 77, WIDTH, 17), 13, colour=SILVER, align="center"),
        layer("remarks", *remarks),
        stacked("menu", 134, ("retry", "practice.retry"), ("choose", "practice.choose"), ("leave", "menu.leave")),
        rewind_hold((0, 284, WIDTH, 48)),
        unused("retry-shortcut"),
    )
    return [
        on_field(text("assisted", (4, 322, 140, 16), 13, "hud.assisted", GREY), signs),
        layer("rewind-control", unused("rewind-key")),
        no_cursor(),
        layer("debrief", wash(), page(debrief)).hidden(),
    ]


def lesson() -> list[Piece]:
    width = 240
    passed = layer("passed", text("", (142, 3, 90, 22), 16, "lesson.passed", CYAN, "right", True))
    card = layer(
        "card",
        solid((0, 0, width, 100), NIGHT, 0.72),
        solid((0, -32, width, 132), NIGHT).having(tall=False),
        text("number", (8, -16, width - 16, 16), 13, "lesson.number", GOLD).having(tall=False),
        bar("done", (0, 97, width, 3), CYAN),
        text("title", (8, 3, 150, 22), 18, colour=YELLOW, bold=True),
        prose("task", (8, 26, width - 14, 70), colour=CREAM),
        layer("status", layer("keys", unused("key")), passed),
    )
    entering = card.having(enter=14, enter_y=-16.0).hidden()
    return [band(-1, placed(entering, (-width / 2, TOP + 47), (LEFT - 2, 66)), side=-1)]


def demo() -> list[Piece]:
    way_out = layer("way-out", *(across(name, 36, 34, 15, f"demo.{name}") for name in ("any-key", "click", "tap")))
    return [on_field(across("", 10, 26, 24, "demo.title"), way_out), unused("run")]


def watch() -> list[Piece]:
    def timeline(length: float) -> Piece:
        rail = (6, 29, length - 12, 4)
        clocks = [
            text(name, (60, 3, length - 66, 16), 13, f"watch.{key}", align="right")
            for name, key in (("rough", "clock"), ("exact", "exact-clock"))
        ]
        return layer(
            "",
            *plate((0, 0, length, THUMB), NIGHT),
            area("track", (6, 0, length - 12, THUMB)),
            solid(rail, "#26344a"),
            bar("watched", rail, "#2fb5b0"),
            picture("bosses", "hud/diamond", (1, 26, 10, 10), ORANGE).having(copies=32),
            solid((5, 25, 2, 12), "#ff6a5c", name="deaths").having(copies=64),
            solid((4.5, 21, 3, 20), "#ffffff", name="playhead"),
            text("speed", (6, 3, 52, 16), 13, "watch.speed", GOLD),
            layer("clock", *clocks),
        )

    play_box = (0, 0, 76, THUMB)
    does = layer(
        "confirm-does",
        *(
            label(play_box, f"watch.{key}", 14, state)
            for state, key in (("playing", "pause"), ("paused", "play"), ("ended", "again"))
        ),
    )
    mark = layer(
        "next-mark", *plate((0, 0, THUMB, THUMB), "#1d2e49"), *chevron((19, 22.5), 0), solid((28, 15, 2.6, 15), CREAM)
    )
    transport = [
        arrow("left-button", 0, 0, 2),
        layer("", layer("confirm-button", *plate(play_box)), does).moved(47, 0),
        arrow("right-button", 125, 0, 0),
    ]
    lamps = layer(
        "buttons", *(layer(name, area("lit", (0, 0, 0, 0))) for name in ("fire", "turn", "sacrifice", "focus"))
    )
    unseen = unused(
        "name", "run", "pilot", "assisted", "stick", "stick-travel", "confirm-key", "focus-key", "extra-key", "back-key"
    )
    # On its side the timeline takes the radio's room, and no part of the radio may show around it.
    over_radio = within_panel(solid((0, -68, 232, 68), "#0e1522"))
    speeds = layer("", arrow("down-button", 0, 0, 1), arrow("up-button", 47, 0, 3))
    leave = layer("back-button", *plate((0, 0, THUMB, THUMB)), line("", (0, 9, THUMB, 26), 26, "touch.leave-mark"))
    return [
        layer("", lamps, unseen, layer("state"), layer("sideways-does")),
        on_field(layer("foreign", shade(200, 36), across("", 201, 34, 13, "watch.foreign", ORANGE))),
        in_corner(leave),
        band(1, placed(solid((0, 0, 400, 80), "#0e1522"), (-200, BOTTOM + 2), (0, 0))).having(wide=False, narrow=False),
        band(0, placed(over_radio, (0, 0), (LEFT - 2, 168)), side=-1).having(tall=False),
        band(1, placed(within_panel(timeline(240)), (-177, BOTTOM - 16), (LEFT - 2, 120)), side=-1),
        at_hand(speeds, 83, -16, (RIGHT + 68, 20)),
        at_hand(layer("", *transport), -177, 32, (RIGHT - 8, 120)),
        at_hand(mark, -5, 32, (RIGHT + 115, 70)),
        at_hand(
            layer("take-over", button("extra-button", (0, 0, 118, THUMB), "watch.take-over", size=14)),
            57,
            32,
            (RIGHT - 8, 70),
        ),
    ]


SCREENS = [touch, play, lesson, demo, watch]
