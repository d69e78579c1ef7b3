"""Each captain's shot, pointing up, in the style of the other allies' shots."""

from collections.abc import Callable, Iterator

from art.ally_shots import BONE, ICE, LEAF, SURF, Shot
from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, Shape, moved, polar, radial, scaled, symmetric, turned
from art.drawing.palette import CYAN
from art.drawing.paths import arc, circle, closed, line, lines, rectangle


def _whole(right_half: Shape) -> str:
    return closed(symmetric(right_half))


def _depth_charge(shot: Shot) -> None:
    """A hooped barrel on its side, trailing bubbles."""
    shot.fill(_whole("0,-9.4 ~4,-9.4 7.4,-7.4 7.4,0 ~4,2 0,2"), SURF.mid, 0.8)
    shot.stroke(lines("-3.8,-8.8 -3.8,1.4", "3.8,-8.8 3.8,1.4"), SURF.light, 1.6)
    shot.fill(circle(1.5, Point(0, -3.7)), BONE.light)
    for x, y, radius in ((-3.4, 5.4, 1.5), (2.8, 6.2, 1.9), (-0.8, 9, 0.8)):
        shot.stroke(circle(radius, Point(x, y)), CYAN.mid, 0.9)


def _thorn(shot: Shot) -> None:
    """A length of briar that ends in a spike."""
    for y, side in ((-1, 1), (3.4, -1), (7.8, 1)):
        shot.fill(closed(moved(scaled("1,-2 ~3.6,-2 5.6,-5 ~5,0.6 1,2", side, 1), 0, y)), SURF.mid)
    shot.fill(_whole("0,-10.6 1.6,-3 1.2,10.6 0,10.6"), SURF.mid)
    shot.fill(_whole("0,-10.6 0.8,-3 0,8"), SURF.light)


def _glass(shot: Shot) -> None:
    """Three slivers."""
    for x, y, size in ((0, 0, 1), (-4.2, 4, 0.56), (4.2, 1, 0.5)):
        shot.fill(closed(moved(scaled("0.6,-10.6 2.4,-2 -0.6,10.6 -2.4,-4", size, size), x, y)), ICE.mid, 0.9)
        shot.fill(closed(moved(scaled("0.6,-10.6 -0.2,3 -2.4,-4", size, size), x, y)), CYAN.light)


def _swords(shot: Shot) -> None:
    for angle, steel in ((-34, ICE), (34, SURF)):
        shot.fill(closed(turned(symmetric("0,-12.4 1.6,-9.4 1.3,5.6 0,5.6"), angle)), steel.mid)
        shot.stroke(line(turned("0,-10.6 0,4", angle)), steel.light, 0.9)
        shot.stroke(lines(turned("-2.8,6.2 2.8,6.2", angle), turned("0,6.2 0,10.6", angle)), steel.light, 1.4)


def _fork(shot: Shot) -> None:
    forks = lines("0,10 2,5 -1.4,2.4 0.6,-1 -4.4,-3.4 -3,-6 -6.4,-10", "0.6,-1 4.4,-4 2.8,-6.4 6,-10")
    shot.stroke(forks, ICE.mid, 2.2)
    shot.stroke(forks, CYAN.light, 0.9)


def _comet(shot: Shot) -> None:
    head = Point(0, -5)
    shot.wake(_whole("0,-7 4.4,-5 5.4,7 2.2,2.6 0,11"), CYAN.mid, -3, 0.9)
    shot.fill(closed(radial([5.8, 2.8] * 5, head)), SURF.light)
    shot.fill(circle(1.8, head), CYAN.light)


def _arrowhead(shot: Shot) -> None:
    shot.wake(_whole("0,1 1,1 0,7"), SURF.mid, 1, 0.9)
    shot.fill(_whole("0,-6.6 ~3.2,-3 4.6,3.4 0,0.2"), SURF.mid)
    shot.fill(closed("0,-6.6 0,0.2 -4.6,3.4 ~-3.2,-3"), SURF.light)


def _hammer(shot: Shot) -> None:
    shot.fill(_whole("0,-1.4 1.4,-1.4 1.9,10.4 0,10.4"), ICE.light)
    shot.fill(rectangle(-8.6, -10.4, 17.2, 9.4, 1.6), ICE.mid)
    shot.fill(rectangle(-7.4, -10.4, 14.8, 2.4), CYAN.light, 0.9)
    shot.stroke(lines("-5,-7.4 -5,-2", "5,-7.4 5,-2"), ICE.light, 1.1)


def _snowflake(shot: Shot) -> None:
    arm = ("0,-2.6 0,-7.8", "-2,-6.8 0,-5 2,-6.8")
    shot.fill(closed(radial([5.6] * 6)), ICE.mid, 0.6)
    shot.stroke(lines(*(turned(part, angle) for part in arm for angle in range(0, 360, 60))), ICE.mid, 1.3)
    shot.stroke(closed(radial([2.8] * 6)), ICE.light, 1.2)


def _coin(shot: Shot) -> None:
    """Holed and half turned, so that it passes for neither a medal nor a round bullet."""
    rim = scaled(radial([6.6] * 20), 0.62, 1)
    shot.fill(closed(moved(rim, 0.9, 0)), SURF.mid, 0.55)
    shot.stroke(closed(moved(rim, -0.7, 0)), SURF.light, 1.2)
    shot.stroke(rectangle(-1.9, -1.8, 2.4, 3.6), SURF.light, 1)
    shot.stroke(arc(7.2, 64, 126) + arc(7.2, 244, 306), CYAN.mid, 0.9, 0.8)


def _planet(shot: Shot) -> None:
    ring = [polar(8.8, angle) for angle in range(-50, 231, 14)]
    shot.fill(circle(4.8), ICE.mid, 0.9)
    shot.stroke(arc(3.2, -80, -10), ICE.light, 1.2)
    shot.stroke(line(turned(scaled(turned(ring, 90), 1, 0.32), -22)), SURF.light, 1.3)


def _petal(shot: Shot) -> None:
    shot.fill(closed("2,-8.6 ~2.4,-5 4.4,-1.6 ~7,5 -0.6,8.6 ~-6.4,4 -4.6,-1.4 ~-3,-6"), LEAF.mid, 0.85)
    shot.fill(closed("2,-8.6 ~-2,-1 -0.6,8.6 ~-6.4,4 -4.6,-1.4 ~-3,-6"), LEAF.light, 0.75)


# The drawing, its width and height, and the opacity of its tail.
SHOTS: dict[str, tuple[Callable[[Shot], None], int, int, float]] = {
    "corvette": (_depth_charge, 16, 20, 0.6),
    "dreadnought": (_thorn, 12, 22, 0.5),
    "mirage": (_glass, 12, 22, 0.55),
    "gemini": (_swords, 18, 22, 0.7),
    "thunderhead": (_fork, 16, 22, 0.55),
    "juggernaut": (_comet, 12, 22, 0.6),
    "crucible": (_arrowhead, 10, 14, 0.7),
    "forgemother": (_hammer, 18, 22, 0.45),
    "icebreaker": (_snowflake, 18, 18, 0.9),
    "recruiter": (_coin, 16, 16, 0.85),
    "gatekeeper": (_planet, 20, 12, 0.85),
    "admiral": (_petal, 12, 18, 0.55),
}


def sprites() -> Iterator[Canvas]:
    for boss, (draw, width, height, tail) in SHOTS.items():
        shot = Shot(f"{boss}-captain", width, height, tail)
        draw(shot)
        yield shot.canvas
