"""The space elevator: its ribbon, the climbers on it, and the terminal at its head."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Point, box, polar, radial, symmetric, turned
from art.drawing.paths import circle, closed, lines, rectangle, ticks
from art.scenery.orbit.works import CELLS, FOIL, FRAME, LAMP, PLATE, SHADE, both_sides, slabs, sprite, trusses, windows

RIBBON_LENGTH = 400


def _ribbon() -> Canvas:
    canvas = sprite("ribbon", 44, RIBBON_LENGTH)
    canvas.stroke(lines(*both_sides("14,-200 14,200")), PLATE.light, 0.8, 0.6)
    canvas.fill(rectangle(-6, -200, 12, 400), FRAME.mid)
    canvas.stroke(lines("-5.4,-200 -5.4,200"), PLATE.light, 1.2)
    canvas.stroke(lines("0,-200 0,200"), "#4c8cb8", 1.4, 0.6)
    slabs(canvas, [box(-17, y, 34, 5, 1.5) for y in (-150, -50, 50, 150)], PLATE)
    slabs(canvas, [box(-9, -56, 18, 17, 3)], FOIL)
    return canvas


def _climber() -> Canvas:
    canvas = sprite("climber", 92, 150)
    beam = canvas.linear(0, -34, 0, -75, fade(LAMP, (0, 0.3), (1, 0)))
    canvas.fill(closed("-6,-34 -17,-75 17,-75 6,-34"), beam)
    slabs(canvas, [box(-40, -14, 80, 5), box(-40, 22, 80, 5)], FRAME)
    slabs(canvas, both_sides(*(box(24, y, 17, 19, 2) for y in (-22, 18))), FOIL)
    slabs(canvas, both_sides(box(24, -2, 17, 19, 2)), CELLS)
    slabs(canvas, [symmetric("0,-40 12,-38 21,-24 21,40 13,54 0,54")], PLATE, 1.6, 3)
    slabs(canvas, [box(-8, -44, 16, 104, 4)], FRAME, 1.2)
    slabs(canvas, [box(-11, y, 22, 7, 2) for y in (-30, 4, 38)], PLATE)
    windows(canvas, (Point(x, y) for x in (-16, 16) for y in range(-20, 38, 5)))
    return canvas


def ring(canvas: Canvas, radius: float, width: float, segments: int) -> None:
    """An inhabited hoop round the origin."""
    canvas.stroke(circle(radius, Point(3, 3)), SHADE, width, 0.5)
    canvas.stroke(circle(radius), FRAME.mid, width * 0.7)
    half = 180 / segments * 0.94
    inner, outer = radius - width / 2, radius + width / 2
    block = [polar(inner, -half), polar(outer, -half), polar(outer, 0), polar(outer, half), polar(inner, half)]
    slabs(canvas, (turned(block, 360 * index / segments) for index in range(segments)), PLATE, 1.3, 0)
    canvas.stroke(circle(radius), FRAME.dark, width * 0.24)
    canvas.stroke(ticks(radius - 0.9, radius + 0.9, segments * 6), LAMP, 1.5, 0.5)


def _terminal() -> Canvas:
    canvas = sprite("terminal", 340, 340)
    trusses(canvas, [[polar(40, angle), polar(140, angle)] for angle in range(30, 360, 60)], 12)
    ring(canvas, 136, 24, 24)
    ring(canvas, 82, 13, 18)
    slabs(canvas, (turned(box(-11, -162, 22, 48, 5), angle) for angle in range(30, 360, 60)), FOIL, 1.4, 3)
    slabs(canvas, (turned(box(-5, -154, 10, 32, 2), angle) for angle in range(30, 360, 60)), FRAME)
    slabs(canvas, [radial([52] * 12)], FRAME, 2, 4)
    slabs(canvas, (turned("-9,-47 9,-47 6,-30 -6,-30", angle) for angle in range(0, 360, 30)), PLATE)
    slabs(canvas, [radial([25] * 12)], PLATE, 2, 4)
    slabs(canvas, [radial([13] * 6)], FOIL, 1.4, 3)
    windows(canvas, radial([19] * 18))
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_ribbon(), _climber(), _terminal())
