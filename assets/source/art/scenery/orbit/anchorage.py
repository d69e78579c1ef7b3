"""The Armada's capital ships, the piers that they are moored to, and the Admiral's empty slip."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved, radial, symmetric
from art.drawing.paths import lines
from art.kit.light import glow
from art.scenery.orbit.works import FOIL, FRAME, LAMP, PLATE, SHADE, both_sides, slabs, sprite, trusses, windows

PIER_LENGTH = 360


def _barbettes(canvas: Canvas, places: list[Point]) -> None:
    slabs(
        canvas, (moved(barrel, p.x, p.y) for p in places for barrel in both_sides(box(1.4, -21, 2.2, 18))), PLATE, 0.7
    )
    slabs(canvas, (moved(symmetric("0,-7 5,-7 8,0 6,7 0,7"), p.x, p.y) for p in places), PLATE, 1, 2.5)


def _battleship() -> Canvas:
    canvas = sprite("battleship", 110, 310)
    slabs(canvas, both_sides(box(3, 116, 11, 32, 3), box(17, 106, 10, 32, 3)), FRAME)
    slabs(canvas, both_sides("24,56 48,96 50,128 24,108", "20,-44 41,-18 41,34 22,48"), FRAME, 1.3)
    slabs(canvas, [symmetric("0,-150 ~22,-104 27,-30 30,80 24,122 0,126")], PLATE, 1.8, 3)
    slabs(canvas, [symmetric("0,-122 ~13,-92 16,-30 17,104 0,110")], FRAME, 1, 0)
    canvas.stroke(lines(*both_sides(*([Point(17, y), Point(26, y + 3)] for y in range(-40, 110, 16)))), SHADE, 0.7, 0.6)
    slabs(canvas, [symmetric("0,-151 7,-130 0,-135"), *both_sides("31,-20 37,-14 37,30 31,35")], FOIL, 0.8, 1)
    _barbettes(canvas, [Point(0, y) for y in (-76, -48, -20, 94)])
    slabs(canvas, [symmetric("0,-4 9,0 13,14 12,62 0,68")], PLATE, 1.3, 4)
    slabs(canvas, [box(-18, 14, 36, 7, 2), box(-6, 6, 12, 24, 3)], PLATE, 1, 4)
    slabs(canvas, [radial([5.5] * 8, Point(0, y)) for y in (41, 55)], FOIL, 1, 3)
    windows(canvas, (Point(x, y) for x in (-22, 22) for y in range(-34, 104, 6) if y % 42 > 8))
    windows(canvas, (Point(x, 17.5) for x in range(-14, 16, 4)))
    return canvas


def _carrier() -> Canvas:
    canvas = sprite("carrier", 130, 310)
    slabs(canvas, both_sides(box(24, 112, 11, 34, 3), box(38, 112, 11, 34, 3)), FRAME)
    slabs(canvas, [box(-40, y, 80, 12) for y in (-84, 80)], FRAME)
    slabs(canvas, both_sides("36,-148 ~53,-118 55,-60 57,104 50,126 22,126 20,-90"), PLATE, 1.8, 3)
    slabs(canvas, both_sides(*(box(43, y, 9, 18, 2) for y in range(-70, 90, 27))), FRAME, 0.8, 0)
    slabs(canvas, both_sides("36,-149 44,-130 30,-126"), FOIL, 0.8, 1)
    slabs(canvas, [symmetric("0,-108 18,-108 33,-60 33,96 24,108 0,108")], FRAME, 1.4, 4)
    canvas.stroke(
        lines(*both_sides("10,-104 10,102"), *([Point(0, y), Point(0, y + 9)] for y in range(-100, 100, 18))),
        FOIL.light,
        1,
        0.6,
    )
    slabs(canvas, (moved("0,-6 5,5 0,3 -5,5", x, y) for x in (-21, 21) for y in range(-44, 96, 17)), PLATE, 0.6, 1)
    slabs(canvas, [box(32, -10, 15, 52, 4)], PLATE, 1.2, 5)
    windows(canvas, (Point(x, y) for x in (36, 43) for y in range(-2, 38, 5)))
    return canvas


def _pier() -> Canvas:
    """One berth's length of it, which repeats."""
    canvas = sprite("pier", 250, PIER_LENGTH)
    trusses(canvas, ["-112,-162 112,-162"], 14)
    trusses(canvas, ["-56,-50 56,-50", "-56,70 56,70"], 7)
    trusses(canvas, ["0,-180 0,180"], 30)
    slabs(canvas, [box(-6, -184, 12, 368)], FRAME, 1.2)
    slabs(canvas, [box(-24, -178, 48, 34, 8), *both_sides(box(104, -174, 16, 24, 4))], PLATE, 1.5, 3)
    slabs(canvas, both_sides(*(box(8, y, 13, 26, 5) for y in (-20, 10, 104))), FOIL, 1.2)
    windows(canvas, (Point(x, y) for x in range(-15, 16, 5) for y in (-166, -157)))
    for x in (-112, 112):
        glow(canvas, Point(x, -162), 13, LAMP, 0.3)
    return canvas


def _slip(side: int) -> Canvas:
    """One of the two claws that held the Admiral."""
    canvas = sprite("slip-left" if side < 0 else "slip-right", 170, 520)

    def sided(*shapes: str) -> list[list[Point]]:
        return both_sides(*shapes)[side > 0 :: 2]

    trusses(canvas, sided("66,-150 66,260", "66,40 -6,-20", "66,200 -10,150"), 20)
    slabs(
        canvas,
        sided("-60,-250 ~50,-200 56,-40 52,120 ~40,210 -30,250 -14,200 ~16,160 18,100 20,-40 ~14,-170 -50,-222"),
        PLATE,
        2,
        4,
    )
    slabs(canvas, sided("8,-196 ~44,-140 44,-40 41,116 32,160 30,-40 ~30,-130"), FRAME, 1, 0)
    for y in (-110, -40, 30, 100):
        slabs(canvas, sided(f"24,{y} -22,{y + 4} -32,{y + 14} -20,{y + 12} 24,{y + 16}"), FRAME, 1.2)
        slabs(canvas, sided(f"12,{y - 5} 60,{y - 5} 60,{y + 21} 12,{y + 21} 6,{y + 8}"), FOIL, 1.4, 3)
    windows(canvas, (Point(side * 36, y) for y in range(-80, 96, 6) if (y + 116) % 70 > 28))
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_battleship(), _carrier(), _pier(), _slip(-1), _slip(1))
