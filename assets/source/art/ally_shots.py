"""Each hull's shot as an ally, pointing up, in a shape that repeats something on the hull.

All are cool in colour, translucent and without a rim, so that a full fleet's fire hides no hostile bullet.
"""

from collections.abc import Callable, Iterator

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Point, Shape, moved, polar, radial, scaled, symmetric
from art.drawing.palette import CYAN, MINT, SEAFOAM, Material
from art.drawing.paths import arc, circle, closed, line, lines, rectangle

SURF = Material("#c4fff2", "#48ecd4", SEAFOAM.dark)
ICE = Material("#dcf6ff", "#74d0ff", "#38a8f4")
# Any greener, and to a red- or green-blind player it nears the yellow that hostile bullets are dyed.
LEAF = Material("#defff4", "#86f7d8", "#2fae94")
BONE = Material("#e4fff0", "#8cf5dc", MINT.dark)

HEAD_OPACITY = 0.9
GLOW_REACH = 1.2
GLOW_STRENGTH = 0.17
MARGIN = 1


class Shot:
    """A canvas whose paint thins towards the tail, where it has `tail` of the head's opacity.

    Every shape glows a little, or it would pass for an object to pick up.
    """

    def __init__(self, hull: str, width: int, height: int, tail: float) -> None:
        self.canvas = Canvas(f"bullets/{hull}-shot", width + 2 * MARGIN, height + 2 * MARGIN)
        self._tail = tail

    def fill(self, path: str, colour: str, strength: float = 1) -> None:
        self.canvas.stroke(path, self._paint(colour, strength * GLOW_STRENGTH), 2 * GLOW_REACH)
        self.canvas.fill(path, self._paint(colour, strength))

    def stroke(self, path: str, colour: str, width: float, strength: float = 1) -> None:
        for reach, share in ((GLOW_REACH * 0.7, GLOW_STRENGTH), (0, 1)):
            self.canvas.stroke(path, self._paint(colour, strength * share), width + 2 * reach, round_ends=True)

    def wake(self, path: str, colour: str, start: float, strength: float = 0.6) -> None:
        """Fill `path` so that it fades from `start` to nothing at the tail."""
        stops = fade(colour, (0, strength), (1, 0))
        self.canvas.fill(path, self.canvas.linear(0, start, 0, self.canvas.area.bottom - MARGIN, stops))

    def _paint(self, colour: str, strength: float) -> str:
        head, area = HEAD_OPACITY * strength, self.canvas.area
        stops = fade(colour, (0, head), (0.4, head * 0.9), (1, head * self._tail))
        return self.canvas.linear(0, area.top, 0, area.bottom, stops)


def _whole(right_half: Shape) -> str:
    return closed(symmetric(right_half))


def _pair(right: Shape) -> str:
    return closed(right) + closed(scaled(right, -1, 1))


def _wasp(shot: Shot) -> None:
    """A sting on a banded abdomen."""
    shot.fill(_whole("0,-11.6 ~1.2,-5 3.6,-0.6 0,-2"), SURF.mid)
    for top, size in ((-0.4, 1), (3.6, 0.8), (7.4, 0.55)):
        shot.fill(_whole(moved(scaled("0,0 3.6,1.2 3.1,3.6 0,2.6", size, 1), 0, top)), SURF.mid)
    shot.fill(_whole("0,-11.6 1.7,-2.4 0,-3"), SURF.light)


def _skiff(shot: Shot) -> None:
    shot.wake(_whole("0,-5 6,-2 6.4,6 3.4,1 2.2,8 0,2"), ICE.mid, -4)
    shot.fill(_whole("0,-7.6 ~2.6,-2.6 6,-3.6 ~9.6,-4 9.4,1.6 ~8,-1 6,0 ~2.6,1.4 0,-2"), CYAN.mid)
    shot.stroke(line("-8,-2.4 ~-7,-3.2 -5.6,-2.8 ~-2.4,-2.2 0,-6 ~2.4,-2.2 5.6,-2.8 ~7,-3.2 8,-2.4"), CYAN.light, 1.1)


def _tender(shot: Shot) -> None:
    """A canister, braced like the crate that the hull carries."""
    shot.wake(_whole("0,4 3.6,4 2,10 0,10"), LEAF.mid, 4)
    shot.fill(_whole("0,-9.4 ~3.4,-8.6 4.4,-5.4 0,-5.4"), LEAF.mid)
    shot.fill(rectangle(-5, -4.6, 10, 9), LEAF.mid, 0.5)
    shot.stroke(rectangle(-4.4, -4, 8.8, 7.8), LEAF.mid, 1.2)
    shot.stroke(lines("-3.8,-3.4 3.8,3.2", "3.8,-3.4 -3.8,3.2"), LEAF.light, 1.2)


def _lancer(shot: Shot) -> None:
    """A jousting lance, smooth where the hostile one is barbed."""
    shot.fill(_whole("0,-27.6 2,2 ~2.4,7 5.4,10 5.4,11.4 1.3,11.4 1.3,22 0,28"), SURF.mid)
    shot.fill(_whole("0,-27 0.9,8 0,20"), BONE.light)
    shot.stroke(lines("-1.8,-9 1.8,-9", "-2.2,-5 2.2,-5", "-2.6,-1 2.6,-1"), SURF.light, 1.1)


def _mimic(shot: Shot) -> None:
    for side in (1, -1):
        blade = scaled("5.4,-11.4 ~6.6,-3 -2.2,6 -3.2,5 ~1.6,-2 5.4,-11.4", side, 1)
        shot.fill(closed(blade), ICE.mid)
        shot.stroke(line(scaled("5.2,-10.4 ~2.6,-3 -0.6,1.8", side, 1)), ICE.light, 0.9)
        shot.stroke(circle(2.1, Point(-3.7 * side, 7.8)), ICE.mid, 1.3)


def _bulwark(shot: Shot) -> None:
    shot.wake(_whole("0,5 5,5 4.4,10 0,10"), SURF.mid, 5)
    shot.fill(_whole("0,-9 3,-9 5.6,-5 5.6,1 0,1") + rectangle(-5.6, 2.2, 11.2, 2.8), SURF.mid)
    shot.fill(_whole("0,-9 3,-9 5.2,-5.4 0,-5.4"), BONE.light)
    shot.fill(rectangle(-4.2, -4.4, 1.6, 4.6), SURF.light, 0.8)


def _turret(shot: Shot) -> None:
    shot.wake(_pair("1.5,-3 3.7,-3 3,13 2.2,13"), LEAF.mid, -3, 0.75)
    shot.fill(_pair("2.6,-12.4 ~4.2,-11 4.1,-8 4.1,-4 1.1,-4 1.1,-8 ~1,-11"), LEAF.mid)
    shot.stroke(lines("2.6,-10.6 2.6,-6", "-2.6,-10.6 -2.6,-6"), LEAF.light, 1.3)


def _glint(shot: Shot) -> None:
    """A triangle that splits its light, since the hostile prism is a diamond."""
    for ray, colour in (("-3.6,1 -1.8,1 -3.6,11 -6.6,11", ICE.mid), ("3.6,1 1.8,1 3.6,11 6.6,11", LEAF.mid)):
        shot.wake(closed(ray), colour, 1, 0.85)
    shot.wake(_whole("0,1 0.9,1 1.4,11 0,11"), CYAN.mid, 1, 0.85)
    shot.fill(closed("0,-10.4 6,0.4 -6,0.4"), CYAN.mid, 0.75)
    shot.fill(closed("0,-10.4 0,-3.2 -6,0.4"), CYAN.light, 0.9)
    shot.fill(closed("0,-3.2 6,0.4 -6,0.4"), ICE.mid, 0.8)


def _echo(shot: Shot) -> None:
    for radius, colour, width in ((12.4, ICE.light, 1.7), (8.4, ICE.mid, 1.9), (4.4, ICE.mid, 1.9)):
        shot.stroke(arc(radius, -44, 44, Point(0, 6.6)), colour, width)


def _gleaner(shot: Shot) -> None:
    """The blade lies across its flight, since an upright sickle reads as a question mark."""
    shot.wake(closed("-7,-1 ~0,-8 6,-2 3,8 1,1 -2,7 -4,0 -6.6,5"), LEAF.mid, -5, 0.4)
    shot.stroke(line("7,-1 8.2,5.6"), LEAF.mid, 1.8)
    shot.fill(closed("-9.4,2.4 ~-8,-7.4 0.4,-7.4 ~7,-7 8.2,-1 5.8,-0.6 ~4.4,-3.4 0,-3.4 ~-6,-3.4"), LEAF.mid)
    shot.fill(closed("-9.4,2.4 ~-8,-7.4 0.4,-7.4 ~5,-7.2 7,-4 ~4,-6 0.2,-5.8 ~-6.6,-5.6"), LEAF.light)


def _gnat(shot: Shot) -> None:
    shot.wake(_whole("0,1 1.2,1 0,9"), LEAF.mid, 1, 0.9)
    shot.fill(_whole("0,-8.6 1.6,-3.6 1.2,-1.8 3.8,1.2 3.6,4 0,1.6"), LEAF.mid)
    shot.fill(_whole("0,-8.6 1.1,-3.6 0,1.6"), LEAF.light)


def _aegis(shot: Shot) -> None:
    shot.wake(_pair("3,4 6,-1 5.4,10"), CYAN.mid, 0)
    shield = "0,-8 ~3,-6 6,-6.2 ~6.6,3.6 0,8.2"
    shot.fill(_whole(shield), CYAN.mid, 0.45)
    shot.stroke(_whole(scaled(shield, 0.92, 0.92)), CYAN.mid, 1.3)
    quarters = closed("0,-7.2 0,-1 -5.4,-1 -5.4,-5.6 ~-2.6,-5.6") + closed("0,-1 5.3,-1 ~4.6,4.6 0,7.2")
    shot.fill(quarters, CYAN.light, 0.8)


def _howitzer(shot: Shot) -> None:
    shot.fill(_whole("0,-15.4 ~7.8,-13.6 7.6,-4 ~7.2,2 2.8,6.4 7,9.6 7,15 2.6,12.4 0,12.4"), SURF.mid, 0.85)
    shot.fill(_whole("0,-15.4 ~4.6,-14.4 6.4,-10 0,-10"), BONE.light, 0.9)
    shot.fill(rectangle(-7.4, -5, 14.8, 1.8) + rectangle(-6.8, -1.8, 13.6, 1.1), SURF.light, 0.9)
    shot.stroke(line("0,5.6 0,14.6"), SURF.light, 1.3)


def _caboose(shot: Shot) -> None:
    """A railway spike."""
    shot.fill(_whole("0,-9.6 2.1,-5 2.1,4.6 5.4,4.6 ~5.2,8.8 0,9"), BONE.mid)
    shot.fill(closed("0,-9.6 0,4.6 -2.1,4.6 -2.1,-5") + rectangle(-5, 4.6, 10, 1.2), BONE.light, 0.9)


def _drone(shot: Shot) -> None:
    shot.wake(_whole("0,0 1.3,0 ~3.6,7 2,16 0,16"), CYAN.mid, 0, 0.7)
    shot.fill(_whole("0,-15.6 ~2.2,-13.6 2,-11 4,-9.4 2,-9 2,-5.6 5.4,-2 5.4,1.4 1.8,-1.2 0,-1.2"), SURF.mid)
    shot.fill(_whole("0,-15.6 ~1.6,-14 1.4,-11.6 0.7,-3 0,-3"), BONE.light)
    shot.fill(_whole("0,-0.4 1.1,0.4 0,7"), CYAN.light)


def _hive(shot: Shot) -> None:
    for angle, strength in ((0, 0.8), (120, 0.3), (240, 0.3)):
        cell = closed(radial([3.5] * 6, polar(4.3, angle, Point(0, 0.8))))
        shot.fill(cell, CYAN.mid, strength)
        shot.stroke(cell, CYAN.mid if angle else CYAN.light, 1.1)


def _stoker(shot: Shot) -> None:
    flames = "0,-13 ~8.6,-12.6 8.4,-4 ~8.4,2 5.6,9 ~5.4,5 3.6,3.4 ~3.6,10 -0.6,14.6 ~0.4,9 -2.4,5.4 ~-4.4,7.6 -4.6,11"
    fire = f"{flames} ~-8.6,3 -8.4,-4 ~-8.6,-12.6"
    shot.fill(closed(fire), ICE.dark)
    shot.fill(closed(moved(scaled(fire, 0.74, 0.68), 0, -3.6)), CYAN.mid, 0.9)
    shot.fill(closed("-5.6,-6 ~-5,-12 0,-12 ~5,-12 5.6,-6 3,-8 1.6,-3.6 0,-7.4 -2.2,-4.6 -3.2,-8"), CYAN.light, 0.9)


def _sapper(shot: Shot) -> None:
    """Hollow, with blunt horns, since the hostile burr is solid and spiked."""
    shot.fill(circle(6.6), SURF.mid, 0.25)
    shot.stroke(circle(5.8), SURF.mid, 2.2)
    shot.stroke(arc(5.8, 270, 380), SURF.light, 1.1)
    for angle in range(0, 360, 60):
        shot.stroke(line([polar(7.4, angle), polar(9, angle)]), SURF.mid, 1.6)
        shot.stroke(line([polar(9.8, angle - 8), polar(9.8, angle + 8)]), BONE.light, 1.7)


def _crimp(shot: Shot) -> None:
    shot.stroke(line("3,2 3,-5 ~3,-9.6 -0.6,-9.6 ~-4,-9.6 -4,-5.6"), BONE.mid, 2.4)
    shot.stroke(line("3,-3 3,-5 ~3,-9.6 -0.6,-9.6 ~-4,-9.6 -4,-5.6"), BONE.light, 1.1)
    shot.fill(closed("-5.3,-5.8 -4,0.2 -0.8,-5 -2.8,-4.4 -2.8,-5.8"), BONE.light)
    shot.stroke(rectangle(1.2, 3, 3.6, 4.4, 1.1) + line("3,7.6 3,11"), BONE.mid, 1.2)


def _anchor(shot: Shot) -> None:
    """Crown first, as the hull flies."""
    arms = "0,-12.6 2.2,-10.6 ~6.8,-9.6 8.8,-5.2 10.6,-6 9.6,1 4.8,-3.2 6.6,-4.2 ~5,-7.2 1.5,-7.6"
    shot.fill(_whole(f"{arms} 1.5,3 5.4,3 5.4,5.4 1.5,5.4 1.2,7 0,7"), ICE.mid)
    shot.stroke(circle(2.2, Point(0, 9.4)), ICE.mid, 1.5)
    shot.stroke(lines("-7.4,-5.4 ~-5.4,-9 0,-9.6 ~5.4,-9 7.4,-5.4", "0,-11 0,3"), ICE.light, 1)


def _surgeon(shot: Shot) -> None:
    shot.stroke(line("0,-12.4 0,-6"), BONE.light, 0.9)
    shot.fill(_whole("0,-7 2.5,-4.6 2.5,4 0,4"), CYAN.mid, 0.85)
    shot.stroke(lines("-2,-3 0.6,-3", "-2,-0.6 0.6,-0.6", "-2,1.8 0.6,1.8"), CYAN.light, 0.8)
    shot.stroke(lines("-4,4.6 4,4.6", "0,5 0,10", "-2.4,10.4 2.4,10.4"), BONE.light, 1.3)


def _wraith(shot: Shot) -> None:
    for side, colour, drop in ((1, LEAF.mid, 0), (-1, SURF.mid, 5)):
        wisp = "0,-42 ~9,-26 1.2,-12 ~-5.6,2 1,16 ~6,28 -1,42 ~3,28 -1.4,17 ~-8.6,2 -1.4,-13 ~4.6,-26"
        shot.fill(closed(moved(scaled(wisp, side, 1), 0, drop)), colour, 0.7)
    shot.fill(_whole("0,-47.4 ~4.6,-42 5.4,-31 ~3,-37 1.4,-37 0.6,-10 0,24"), SURF.mid, 0.8)
    shot.fill(_whole("0,-47 ~2.4,-43 1,-37 0,10"), SURF.light, 0.9)


def _dynamo(shot: Shot) -> None:
    bolt = "2.6,-13.6 0.8,-6 5,-6.6 0.8,2 3.8,1.6 -2.8,13.6 -1,4.8 -4.2,5.2 -1,-2.8 -5,-2.2"
    shot.fill(closed(bolt), CYAN.mid)
    shot.stroke(line("1.4,-11 -1.8,-4.2 1.8,-4.6 -1.6,3.4 1,3.2 -1.6,10"), CYAN.light, 1)


def _sentry(shot: Shot) -> None:
    for top, reach in ((-6, 6.4), (-1, 5), (4, 3.6)):
        shot.fill(rectangle(-reach, top, 2 * reach, 2.6, 0.5), SURF.mid)
    shot.fill(_whole("0,-10.6 1.3,-7.6 1,8 0,10.6"), SURF.light)


def _herald(shot: Shot) -> None:
    """The banner that hangs from the hull's wings."""
    shot.fill(closed("-3.8,-6.4 3.8,-6.4 ~2.6,-2 4,2 ~5,6 3.8,10.6 0.6,5.6 -3.4,10.6 ~-2.4,6 -3.6,2 ~-5,-2"), SURF.mid)
    shot.fill(closed(radial([2.9, 1.1] * 4, Point(-0.2, -1.4))), BONE.light)
    shot.fill(_whole("0,-10.8 1.3,-8 5.4,-8 5.4,-6.6 0,-6.6"), BONE.light)


def _marksman(shot: Shot) -> None:
    shot.fill(_whole("0,-64.6 2,-52 1.2,20 0,65"), ICE.mid, 0.85)
    shot.fill(_whole("0,-64.6 0.7,-52 0.45,30 0,60"), CYAN.light)
    for top, reach in ((-48, 4), (-41, 3.3), (-34, 2.6)):
        shot.fill(rectangle(-reach, top, 2 * reach, 1.2), ICE.light)


# The drawing, its width and height inside the margin, and how much of its opacity is left at the tail.
SHOTS: dict[str, tuple[Callable[[Shot], None], int, int, float]] = {
    "wasp": (_wasp, 8, 24, 0.3),
    "skiff": (_skiff, 20, 16, 0.6),
    "tender": (_tender, 12, 20, 0.5),
    "lancer": (_lancer, 12, 56, 0.4),
    "mimic": (_mimic, 14, 24, 0.5),
    "bulwark": (_bulwark, 12, 20, 0.35),
    "turret": (_turret, 10, 26, 0.5),
    "glint": (_glint, 14, 22, 0.6),
    "echo": (_echo, 20, 14, 0.55),
    "gleaner": (_gleaner, 20, 16, 0.5),
    "gnat": (_gnat, 8, 18, 0.55),
    "aegis": (_aegis, 14, 20, 0.5),
    "howitzer": (_howitzer, 18, 32, 0.5),
    "caboose": (_caboose, 12, 20, 0.6),
    "drone": (_drone, 12, 32, 0.5),
    "hive": (_hive, 16, 16, 0.7),
    "stoker": (_stoker, 18, 30, 0.35),
    "sapper": (_sapper, 22, 22, 0.85),
    "crimp": (_crimp, 12, 24, 0.45),
    "anchor": (_anchor, 22, 26, 0.6),
    "surgeon": (_surgeon, 10, 26, 0.45),
    "wraith": (_wraith, 12, 96, 0.1),
    "dynamo": (_dynamo, 12, 28, 0.45),
    "sentry": (_sentry, 14, 22, 0.35),
    "herald": (_herald, 12, 22, 0.45),
    "marksman": (_marksman, 8, 130, 0.1),
}


def sprites() -> Iterator[Canvas]:
    for hull, (draw, width, height, tail) in SHOTS.items():
        shot = Shot(hull, width, height, tail)
        draw(shot)
        yield shot.canvas
