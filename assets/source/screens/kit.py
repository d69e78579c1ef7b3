"""Pages and buttons. A page is one column on an upright phone, and the same cut into two on its side."""

from dataclasses import replace

from screens.pieces import (
    CREAM,
    GOLD,
    GREY,
    NIGHT,
    ORANGE,
    PLATE,
    RIM,
    TEAL,
    UNITS,
    UPRIGHT_SCALE,
    Box,
    Piece,
    Point,
    area,
    layer,
    line,
    picture,
    prose,
    solid,
    text,
)
from screens.tmx import borrow

WIDTH = 336
HALF = 166
THUMB = 45  # The least that is ever tapped, with a pixel to spare.
MARGIN = 8  # Beside a page that has had to shrink.
CENTRE = (640 / UNITS, 360 / UNITS)


def placed(piece: Piece, upright: Point, sideways: Point) -> Piece:
    """Both are from the middle of the window."""
    shift = {"tall_x": (upright[0] - sideways[0]) * UNITS, "tall_y": (upright[1] - sideways[1]) * UNITS}
    return piece.moved(CENTRE[0] + sideways[0], CENTRE[1] + sideways[1]).having(**shift)


def put(piece: Piece, y: float, column: float, side_y: float) -> Piece:
    """That far down the upright page, and that far down column 0 or 1 of the page on its side."""
    return placed(piece, (-WIDTH / 2, y - 553 / 2), (column * (WIDTH + 8) - WIDTH - 4, side_y - 170))


def block(y: float, column: float, side_y: float, *pieces: Piece) -> Piece:
    return put(layer("", *pieces), y, column, side_y)


def pivoted(at: Point, *pieces: Piece) -> Piece:
    """It scales about that point, and leaves its pieces where they are."""
    return layer("", layer("", *pieces, at=(-at[0], -at[1])), at=at)


def page(*pieces: Piece) -> Piece:
    width = (2 * WIDTH + 8 + 2 * MARGIN) * UNITS
    return pivoted(CENTRE, *pieces).having(needs_width=width, narrow_needs_width=width, tall_scale=UPRIGHT_SCALE)


def wash(alpha: float = 0.94) -> Piece:
    return layer("wash", solid((0, 0, 1280 / UNITS, 720 / UNITS), "#070c16", alpha).having(cover=True))


def at_sea() -> Piece:
    return layer("backdrop", borrow("replays", "sea"), wash(0.74))


def plate(box: Box, colour: str = PLATE, rim: str = RIM) -> list[Piece]:
    x, y, width, height = box
    inside = (x + 1, y + 1, width - 2, height - 2)
    return [solid(box, rim), solid(inside, colour), solid((x + 1, y + 1, width - 2, height / 2), "#ffffff", 0.04)]


def lit(box: Box, alpha: float = 1) -> Piece:
    x, y, width, height = box
    return solid((x + 1, y + 1, width - 2, height - 2), TEAL, alpha, "lit")


def label(box: Box, string: str, size: float = 15, name: str = "") -> Piece:
    x, y, width, height = box
    return line(name, (x + 4, y + 2, width - 8, height - 4), size, string)


def button(name: str, box: Box, string: str, main: bool = False, size: float = 15) -> Piece:
    return layer(name, *(plate(box, TEAL, GOLD) if main else plate(box)), label(box, string, size))


def item(name: str, box: Box, string: str, size: float = 16) -> Piece:
    """Of a menu."""
    x, y, width, height = box
    own = (0, 0, width, height)
    return layer(name, *plate(own), lit(own), solid((1, 1, 3, height - 2), GOLD), label(own, string, size), at=(x, y))


def chevron(centre: Point, way: int, colour: str = CREAM) -> list[Piece]:
    """`way` is 0 for right, and goes clockwise in quarter turns."""
    along = ((1, 0), (0, 1), (-1, 0), (0, -1))[way]
    arms = [(centre[0] + side * 3.4 * along[1], centre[1] - side * 3.4 * along[0], side) for side in (1, -1)]
    return [replace(solid((x - 6, y - 1.3, 12, 2.6), colour), rotation=90 * way + 45 * side) for x, y, side in arms]


def arrow(name: str, x: float, y: float, way: int, height: float = THUMB) -> Piece:
    return layer(name, *plate((x, y, THUMB, height), "#1d2e49"), *chevron((x + THUMB / 2, y + height / 2), way))


def arrows(height: float) -> Piece:
    return layer("arrows", arrow("left-button", 0, 0, 2, height), arrow("right-button", WIDTH - THUMB, 0, 0, height))


def chooser(name: str, y: float, string: str, *more: Piece, height: float = 46) -> Piece:
    """An item with arrows at its ends. Its value goes in `value_at` the same y."""
    box = (0, 0, WIDTH, height)
    caption = line("", (THUMB + 4, 3, WIDTH - 2 * THUMB - 8, 16), 13, string, GOLD)
    return layer(name, *plate(box), lit(box, 0.5), caption, *more, arrows(height), at=(0, y))


def value_at(name: str, y: float, string: str = "format.value") -> Piece:
    return line(name, (THUMB + 4, y + 19, WIDTH - 2 * THUMB - 8, 22), 17, string)


def header(string: str, *more: Piece, room: float = 0, name: str = "") -> Piece:
    """With the way back. `room` is left at its right for `more`."""
    title = text(name, (THUMB + 10, 0, WIDTH - THUMB - 12 - room, THUMB), 21, string, CREAM, bold=True)
    rule = solid((THUMB + 6, THUMB - 1, WIDTH - THUMB - 6 - room, 1), GOLD, 0.6)
    return block(3, 0, 3, arrow("back-button", 0, 0, 2), title, rule, *more)


def paging(up: str, down: str) -> list[Piece]:
    return [arrow(up, WIDTH - 2 * THUMB - 2, 0, 3), arrow(down, WIDTH - THUMB, 0, 1)]


def list_header(string: str, up: str = "left-button", down: str = "right-button", name: str = "") -> Piece:
    return header(string, *paging(up, down), room=2 * THUMB + 6, name=name)


def rows(count: int, height: float, *cells: Piece) -> Piece:
    box = (0, 0, WIDTH, height)
    return layer("rows", *plate(box), lit(box, 0.6), *cells, at=(0, 0)).copies(count, y=height + 2)


def row_of_buttons(*buttons: tuple[str, str], main: str = "confirm-button") -> list[Piece]:
    width = (WIDTH + 3) / len(buttons)
    return [
        button(name, (index * width, 0, width - 3, THUMB), string, name == main, 14)
        for index, (name, string) in enumerate(buttons)
    ]


def tab_boxes(count: int) -> list[Box]:
    """Three in a row, and the rest in a second."""
    boxes: list[Box] = []
    for row, across in enumerate((min(count, 3), count - 3)):
        boxes += [(i * (WIDTH + 2) / across, row * 47, (WIDTH + 2) / across - 2, THUMB) for i in range(across)]
    return boxes


def trouble(table: str) -> Piece:
    def one(name: str) -> Piece:
        words = prose("", (6, 3, WIDTH - 12, 46), f"{table}.{name}", ORANGE)
        return layer(name, solid((0, 0, WIDTH, 50), NIGHT), words).hidden()

    return layer("trouble", *(one(name) for name in ("restored", "damaged", "newer", "not-saved")))


def no_cursor() -> Piece:
    return layer("highlight", area("cursor", (0, 0, 0, 0)))


def heading(string: str, y: float = 0, name: str = "", colour: str = CREAM) -> Piece:
    return line(name, (0, y, WIDTH, 26.5), 24, string, colour)


def caption(string: str, box: Box, align: str = "left") -> Piece:
    return text("", box, 13, string, GREY, align)


def ornament(y: float) -> list[Piece]:
    return [
        picture("", "hud/band", (20, y, WIDTH - 40, 1.5), GOLD),
        picture("", "hud/diamond", (163, y - 4, 10, 10), GOLD),
    ]


def centred(height: float, *pieces: Piece) -> Piece:
    """One short column, in the middle whichever way the phone is held."""
    return block((553 - height) / 2, 0.5, (340 - height) / 2, *pieces)


def stacked(name: str, top: float, *items: tuple[str, str], step: float = 50) -> Piece:
    return layer(
        name, *(item(key, (0, top + i * step, WIDTH, step - 2), words) for i, (key, words) in enumerate(items))
    )


def dialog(title: str, words: Piece, *items: tuple[str, str], room: float = 70) -> list[Piece]:
    menu = stacked("menu", 46 + room, *items, step=48)
    return [wash(), no_cursor(), page(centred(46 + room + 48 * len(items), heading(title), *ornament(34), words, menu))]
