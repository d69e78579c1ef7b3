"""Bullets, all pointing up.

Hostile ones are opaque, with a dark rim and a white core, so that one or the other shows on any background. Friendly
ones have no rim and fade towards the tail, so the eye can ignore them.
"""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Outline, radial, scaled, symmetric
from art.drawing.palette import CYAN, IVORY, SEAFOAM, TEAL, WHITE, Material
from art.drawing.paths import circle, closed, lines

PINK = Material("#ff9ccb", "#ff2f92", "#24030f")
RED = Material("#ffa79b", "#ff3347", "#1c0207")
VIOLET = Material("#dcabff", "#b24bff", "#17052f")

# Each stage's own, in a hue that its ground lacks.
STAGE_COLOURS = {
    "flare": Material("#ffb08a", "#ff5414", "#220801"),
    "glass": Material("#9db4ff", "#2f55ff", "#03082b"),
    "bolt": Material("#b59eff", "#6430ff", "#0c0430"),
    "copper": Material("#a6ffa6", "#14e02c", "#021a05"),
    "ice": Material("#d9a3ff", "#b840ff", "#190430"),
    "plasma": Material("#ffa3f7", "#ff1fe9", "#260222"),
    "wax": Material("#ff8fa3", "#f00a3c", "#200108"),
}


def _orb(name: str, colours: Material) -> Canvas:
    canvas = Canvas(f"bullets/{name}", 14, 14)
    for radius, colour in ((6.2, colours.dark), (4.9, colours.mid), (3.4, colours.light), (2.6, WHITE)):
        canvas.fill(circle(radius), colour)
    return canvas


def _heavy() -> Canvas:
    canvas = Canvas("bullets/heavy", 28, 28)
    rings = ((12.6, PINK.dark), (11, PINK.mid), (9.2, "#ffd0e6"), (7.8, "#d81677"), (6, PINK.light), (5, WHITE))
    for radius, colour in rings:
        canvas.fill(circle(radius), colour)
    return canvas


def _dart(name: str, width: int, height: int, shape: Outline, colours: Material) -> Canvas:
    canvas = Canvas(f"bullets/{name}", width, height)
    canvas.back(closed(shape), colours.dark, 2.8)
    for size, colour in ((1, colours.mid), (0.72, colours.light), (0.56, WHITE)):
        canvas.fill(closed(scaled(shape, size, size)), colour)
    return canvas


def _lance() -> Canvas:
    """A barbed harpoon, like no other bullet, because it is the one that allies do not stop."""
    canvas = Canvas("bullets/lance", 12, 48)
    barbs = "0,-22.2 4.3,-8 2.1,-9.6 2.1,-4 4.3,3 2.1,1.6 2.1,7 4.3,14 1.9,12.6 0,22.2"
    canvas.back(closed(symmetric(barbs)), VIOLET.dark, 2.4)
    canvas.fill(closed(symmetric(barbs)), PINK.mid)
    canvas.fill(closed(symmetric("0,-19 2.3,-10.8 1.1,-11.4 1.1,11 0,18")), WHITE)
    canvas.stroke(lines("-2.8,0.8 0,-3.6 2.8,0.8", "-2.8,11.8 0,7.4 2.8,11.8"), WHITE, 1)
    return canvas


def _streak(name: str, width: int, height: int, colours: Material, opacity: float) -> Canvas:
    canvas = Canvas(f"bullets/{name}", width, height)
    half_width, half_height = width / 2 - 1, height / 2 - 1
    for half, colour, head in (
        ("0,-1 ~1.15,-0.8 0.85,-0.35 0,1", colours.mid, opacity * 0.9),
        ("0,-0.94 0.4,-0.6 0,0.7", colours.light, opacity),
    ):
        tail = canvas.linear(0, -half_height, 0, half_height, fade(colour, (0, head), (0.35, head * 0.85), (1, 0.05)))
        canvas.fill(closed(scaled(symmetric(half), half_width, half_height)), tail)
    return canvas


def _ally_lance() -> Canvas:
    canvas = Canvas("bullets/ally-lance", 8, 52)
    shaft = canvas.linear(0, -25, 0, 25, fade(SEAFOAM.mid, (0, 0.95), (0.6, 0.7), (1, 0.05)))
    canvas.fill(closed(symmetric("0,-25 3.2,-13 1.7,-14.4 1.7,14 0,25")), shaft)
    core = canvas.linear(0, -25, 0, 25, fade(CYAN.light, (0, 0.95), (0.5, 0.7), (1, 0)))
    canvas.fill(closed(symmetric("0,-23 1.3,-15.6 0.6,-15 0.6,12 0,20")), core)
    return canvas


def _ally_shell() -> Canvas:
    canvas = Canvas("bullets/ally-shell", 14, 20)
    for half, colour in (
        ("0,-9 ~6,-6.6 5.8,1 4.6,8 2.4,4.4 0,9", SEAFOAM.mid),
        ("0,-7.6 ~3.6,-5.6 3.4,0 0,3", SEAFOAM.light),
    ):
        tail = canvas.linear(0, -9, 0, 9, fade(colour, (0, 0.95), (0.5, 0.8), (1, 0.1)))
        canvas.fill(closed(symmetric(half)), tail)
    return canvas


def _ally_broadside() -> Canvas:
    """A shell behind its own bow wave, so that a row of them joins into one front."""
    canvas = Canvas("bullets/ally-broadside", 40, 64)
    for half, colour, strength in (
        ("0,-30 ~14,-27 19,-8 ~12,-21 0,-24", CYAN.light, 0.9),
        ("0,-24 ~6,-20 5.6,-8 3,12 0,31", CYAN.mid, 0.95),
        ("0,-22 ~3.4,-19 3,-9 0,10", WHITE, 0.95),
    ):
        stops = fade(colour, (0, strength), (0.4, strength * 0.8), (1, 0))
        canvas.fill(closed(symmetric(half)), canvas.linear(0, -30, 0, 31, stops))
    return canvas


def _ally_mortar() -> Canvas:
    """A finned bomb on a long flame."""
    canvas = Canvas("bullets/ally-mortar", 24, 60)
    for half, colour, strength in (
        ("0,-4 ~9,2 5,14 0,29", CYAN.mid, 0.9),
        ("0,-18 ~7.4,-16 6.6,-6 3,0 10,7 2.4,5 0,5", CYAN.mid, 0.95),
        ("0,-15.6 ~4,-14 3.4,-7 0,0", SEAFOAM.light, 0.95),
    ):
        stops = fade(colour, (0, strength), (0.5, strength * 0.85), (1, 0))
        canvas.fill(closed(symmetric(half)), canvas.linear(0, -18, 0, 29, stops))
    return canvas


def _pellet(name: str, colours: Material) -> Canvas:
    canvas = Canvas(f"bullets/{name}", 10, 10)
    for radius, colour in ((4.7, colours.dark), (3.5, colours.mid), (1.9, WHITE)):
        canvas.fill(circle(radius), colour)
    return canvas


def _ally_missile() -> Canvas:
    canvas = Canvas("bullets/ally-missile", 10, 34)
    smoke = canvas.linear(0, -4, 0, 17, fade(CYAN.light, (0, 0.8), (1, 0)))
    canvas.fill(closed(symmetric("0,-4 1.2,-4 2.6,17 0,17")), smoke)
    canvas.fill(closed(symmetric("0,-16 ~2.2,-14 2,-8 4.4,-3 0,-4.4")), SEAFOAM.mid, 0.95)
    canvas.fill(closed(symmetric("0,-15 1,-12 0.8,-6 0,-6")), CYAN.light)
    return canvas


def _ally_star(name: str, size: int, points: int) -> Canvas:
    canvas = Canvas(f"bullets/{name}", size, size)
    radius = size / 2 - 1
    canvas.fill(circle(radius), canvas.radial(0, 0, radius, fade(SEAFOAM.mid, (0, 0.7), (1, 0))))
    canvas.fill(closed(radial([radius, radius * 0.4] * points)), SEAFOAM.mid, 0.8)
    canvas.fill(closed(radial([radius * 0.5, radius * 0.2] * points)), SEAFOAM.light, 0.9)
    return canvas


def _turn_shot() -> Canvas:
    """The arrowhead from the logo's shield, trailing a pennant."""
    canvas = Canvas("bullets/turn-shot", 22, 30)
    canvas.fill(circle(10), canvas.radial(0, 0, 10, fade(CYAN.mid, (0, 0.9), (0.6, 0.45), (1, 0))))
    tail = canvas.linear(0, 0, 0, 14, fade(CYAN.mid, (0, 1), (0.6, 0.85), (1, 0.3)))
    canvas.fill(closed(symmetric("0,-2 4,0 5.4,14 0,9")), tail)
    head = symmetric("0,-12.4 7.8,5 0,0.8")
    canvas.stroke(closed(head), TEAL.dark, 3.4, 0.8)
    canvas.stroke(closed(head), CYAN.mid, 2)
    canvas.fill(closed(head), WHITE)
    canvas.fill(closed("0,-12.4 7.8,5 0,0.8"), IVORY.mid)
    return canvas


def _shot_trail() -> Canvas:
    """White, to be tinted. It is forked, so that it shows on both sides of a narrow shot."""
    canvas = Canvas("fx/shot-trail", 12, 34)
    for half, opacity in (
        ("0,-16.5 ~6,-14 5.4,-4 3.6,16 1.8,2 0,17", 0.55),
        ("0,-15.5 ~3,-13 2.4,-6 0,15", 0.9),
    ):
        tail = canvas.linear(0, -17, 0, 17, fade(WHITE, (0, opacity * 0.5), (0.2, opacity), (1, 0)))
        canvas.fill(closed(symmetric(half)), tail)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_orb("orb", PINK), _heavy(), _lance())
    for name, colours in STAGE_COLOURS.items():
        yield from (_orb(f"{name}-orb", colours), _pellet(f"{name}-pellet", colours))
    yield _dart("needle", 12, 24, symmetric("0,-9.6 ~7.6,0 0,9.6"), RED)
    yield _dart("kite", 16, 20, symmetric("0,-7.8 5.6,2 0,7.2"), VIOLET)
    yield _dart("prism", 16, 16, radial([6.2] * 4), PINK)
    yield _dart("burr", 20, 20, radial([8.2, 5] * 9), VIOLET)
    yield _dart("comet", 14, 32, symmetric("0,-6 ~4.8,-6 4.6,-0.6 0,14"), PINK)
    yield from (_pellet("pellet", RED), _ally_missile(), _ally_star("ally-mine", 24, 4), _ally_star("ally-bomb", 22, 3))
    yield _streak("rail", 8, 84, CYAN, 0.95)
    yield _streak("seeker", 8, 26, CYAN, 0.95)
    yield _streak("ally-beam", 10, 110, CYAN, 0.85)
    yield _streak("ally-ricochet", 10, 16, CYAN, 0.9)
    yield _streak("shot", 10, 44, CYAN, 0.95)
    yield _streak("ally-shot", 8, 22, SEAFOAM, 0.95)
    yield from (_ally_lance(), _ally_shell(), _ally_broadside(), _ally_mortar(), _turn_shot(), _shot_trail())
