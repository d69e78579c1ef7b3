"""The screens for playing online."""

from screens.hud import FIELD, across, on_field, shade
from screens.kit import (
    HALF,
    WIDTH,
    at_sea,
    block,
    chooser,
    dialog,
    header,
    item,
    label,
    lit,
    no_cursor,
    page,
    plate,
    value_at,
)
from screens.pieces import (
    CYAN,
    GOLD,
    GREY,
    SILVER,
    YELLOW,
    Box,
    Piece,
    icon,
    layer,
    line,
    outlined,
    prose,
    solid,
    text,
)


def blank_item(name: str, box: Box) -> Piece:
    """Its words are a piece of their own, which the game fills."""
    own = (0, 0, *box[2:])
    return layer(name, *plate(own), lit(own), solid((1, 1, 3, box[3] - 2), GOLD), at=box[:2])


def online() -> list[Piece]:
    games = {f"game-{i + 1}": (0, 196 + 48 * i, WIDTH, 46) for i in range(3)}
    name = blank_item("name", (0, 0, WIDTH, 46))
    menu = layer(
        "menu",
        name,
        item("host", (0, 48, WIDTH, 46), "online.host"),
        chooser("router", 96, "online.router"),
        item("paste", (0, 144, WIDTH, 46), "online.paste"),
        item("code", (0, 96, WIDTH, 46), "online.code"),
        *(blank_item(key, box) for key, box in games.items()),
    )
    values = [line("", (49, 3, WIDTH - 98, 16), 13, "online.name", GOLD), value_at("name-value", 0)]
    names = [label(box, "online.game", 16, f"{key}-name") for key, box in games.items()]
    found = layer("games", prose("searching", (0, 220, WIDTH, 40), "online.searching", GREY, "center"), *names)
    note = prose("note", (0, 0, WIDTH, 90), align="center")
    rows = block(160, 1, 1, menu, *values, value_at("router-value", 96), found)
    return [at_sea(), no_cursor(), page(header("online.title"), block(66, 0, 120, note), rows)]


def seat(name: str, x: float, colour: str) -> Piece:
    taken = layer(
        "taken",
        icon("icon", x + 4, 10, 44),
        text("player", (x + 52, 4, HALF - 55, 20), 15, bold=True),
        text("hull", (x + 52, 24, HALF - 55, 17), 13, colour=SILVER),
        text("is-ready", (x + 52, 41, HALF - 55, 17), 13, "lobby.is-ready", "#7be0a0", bold=True),
        line("said", (x + 3, 59, HALF - 6, 19), 14, colour=YELLOW),
    )
    vacant = text("vacant", (x + 3, 30, HALF - 6, 20), 14, "lobby.vacant", GREY, "center")
    return layer(name, *plate((x, 0, HALF, 80)), solid((x, 0, HALF, 2), colour), vacant, taken)


def lobby() -> list[Piece]:
    captions = {
        "flagship": "launch.flagship",
        "mode": "lobby.mode",
        "difficulty": "launch.difficulty",
        "tier": "expedition.tier",
        "signal": "lobby.signal",
    }
    ready = (HALF + 4, 244, HALF, 52)
    menu = layer(
        "menu",
        *(chooser(key, 48 * i, words) for i, (key, words) in enumerate(captions.items())),
        item("invite", (0, 244, HALF, 52), "lobby.invite"),
        blank_item("ready", ready),
    )
    values = [value_at(f"{key}-value", 48 * i) for i, key in enumerate(captions)]
    players = block(
        56,
        0,
        70,
        seat("first-seat", 0, CYAN),
        seat("second-seat", HALF + 4, "#b8f25a"),
        line("code", (0, 86, WIDTH, 22), 16, "lobby.code", GOLD),
        text("ping", (0, 86, WIDTH, 22), 14, "lobby.ping", GREY, "center"),
        prose("note", (0, 114, WIDTH, 72), align="center"),
    )
    rows = block(250, 1, 22, menu, *values, label(ready, "format.value", 18, "ready-value"))
    return [at_sea(), no_cursor(), page(header("lobby.title"), players, rows)]


def parted() -> list[Piece]:
    code = line("code", (0, 122, WIDTH, 22), 16, "lobby.code", GOLD)
    why = layer("", prose("why", (0, 48, WIDTH, 72), align="center"), code)
    return dialog("parted.title", why, ("fly-on", "parted.fly-on"), ("leave", "end-run.leave"), room=106)


def partner() -> list[Piece]:
    link = layer(
        "link",
        outlined(text("player", (4, 305, 125, 16), 13, colour=SILVER)),
        outlined(text("ping", (FIELD - 120, 305, 116, 16), 13, "lobby.ping", SILVER, "right")),
    )
    return [on_field(link, layer("sign", shade(196, 48, 0.9), across("words", 198, 44, 16)).hidden())]


SCREENS = [online, lobby, parted, partner]
