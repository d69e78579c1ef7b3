"""The round tokens that mark each kind of place on the chart."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box, symmetric
from art.drawing.palette import GOLD, IVORY, OXBLOOD, WHITE
from art.icons.colours import BRIGHT_BRASS
from art.icons.motifs import anchor, boat, pair, skull, star
from art.icons.pen import Pen
from art.icons.plates import token


def _patrol(pen: Pen) -> None:
    for blade, guard, grip in zip(pair("-10,7 ~8,-6 16,-19 ~17,-2 -6,12"), pair("-13,4 -3,15"), pair("-9,11 -15,16")):
        pen.solid(IVORY, blade)
        pen.rod(GOLD, 3.2, guard, grip)


def _convoy(pen: Pen) -> None:
    for x, y, scale in ((9, -9, 0.56), (-4, 5, 0.78)):
        with pen.posed(x, y, scale=scale):
            boat(pen, GOLD)


def _elite(pen: Pen) -> None:
    pen.solid(GOLD, *pair("6,-8 ~14,-11 12,-22 ~26,-9 11,2"))
    with pen.posed(0, 5, scale=0.92):
        skull(pen)


def _dock(pen: Pen) -> None:
    with pen.posed(-5, -2, scale=0.76):
        anchor(pen, IVORY)
    with pen.posed(13, 9):
        pen.keel(GOLD, "0,-9 ~7,-9 7,-4 3.5,-3 3.5,5 7,8 0,8")


def _signal(pen: Pen) -> None:
    pen.flat(GOLD.light, *pair("7,-3 23,-11 ~27,0 23,11 7,4"), opacity=0.6)
    pen.hoop(BRIGHT_BRASS, 2, 3.5, "0,-19")
    pen.solid(GOLD, box(-9, -8, 18, 20))
    pen.solid(BRIGHT_BRASS, symmetric("4,-17 12,-8"), symmetric("9,12 12,18"))
    pen.flat(WHITE, symmetric("0,-6 ~9,8 0,10"))


def _crown(pen: Pen) -> None:
    pen.keel(GOLD, "0,-16 6,-2 17,-10 13,9 0,9")
    pen.solid(GOLD, box(-14, 9, 28, 6))
    pen.balls(IVORY, 3, "0,-16 -17,-10 17,-10")
    pen.flat(OXBLOOD.mid, star(0, 3, 4.5, 2, 0.75))


TOKENS = {
    "patrol": (_patrol, "#3f74c8"),
    "convoy": (_convoy, "#1fa0a0"),
    "elite": (_elite, "#7a48b0"),
    "dock": (_dock, "#3c9a48"),
    "signal": (_signal, "#b8681c"),
}


def _boss() -> Canvas:
    pen = Pen("chart/boss")
    pen.solid(GOLD, star(0, 0, 31.2, 16, 0.85))
    token(pen, "#b82c2c", 26.5)
    _crown(pen)
    return pen.canvas


def sprites() -> Iterator[Canvas]:
    for name, (draw, enamel) in TOKENS.items():
        pen = Pen(f"chart/{name}")
        token(pen, enamel)
        draw(pen)
        yield pen.canvas
    yield _boss()
