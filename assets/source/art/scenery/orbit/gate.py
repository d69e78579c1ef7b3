"""The gate that the Gatekeeper keeps, and the solar wings that feed it."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, Stop, fade
from art.drawing.geometry import Point, box, polar, turned
from art.drawing.paths import circle, lines, polygons, ticks
from art.scenery.orbit.elevator import ring
from art.scenery.orbit.works import CELLS, FOIL, FRAME, PLATE, slabs, sprite, trusses, windows

WING_LENGTH = 300


def _gate() -> Canvas:
    canvas = sprite("gate", 600, 600)
    canvas.fill(circle(226), canvas.radial(0, 0, 226, fade("#2a6cb8", (0, 0), (0.62, 0.03), (0.9, 0.16), (1, 0.36))))
    canvas.stroke(circle(270) + ticks(240, 270, 72), FRAME.light, 2)
    ring(canvas, 236, 28, 36)
    angles = range(15, 360, 30)
    slabs(canvas, (turned("-13,-282 0,-296 13,-282 13,-222 0,-196 -13,-222", angle) for angle in angles), FRAME, 1.5, 4)
    slabs(canvas, (turned("-6,-272 6,-272 6,-226 0,-211 -6,-226", angle) for angle in angles), FOIL, 1.1)
    canvas.stroke(lines(*([polar(230, angle), polar(266, angle)] for angle in angles)), "#5aa8d8", 1.6, 0.6)
    return canvas


def _wing() -> Canvas:
    """Three blades on each side of a mast, which repeats."""
    canvas = sprite("solar-wing", 330, WING_LENGTH)
    rows, starts = (-138, -42, 54), (-160, 24)
    trusses(canvas, [f"-162,{y + 41} 162,{y + 41}" for y in rows], 6)
    blankets = [box(x, y + dy, 136, 36) for y in rows for dy in (0, 46) for x in starts]
    slabs(canvas, blankets, FOIL, 0.8, 0)
    sheen = [Stop(index / 7, colour) for index, colour in enumerate([CELLS.dark, CELLS.mid, "#27498a", CELLS.mid] * 2)]
    cells = (
        box(x + 1.5 + i * 13.4, y + dy + 1.5, 12.6, 33)
        for y in rows
        for dy in (0, 46)
        for x in starts
        for i in range(10)
    )
    canvas.fill(polygons(cells), canvas.linear(-160, -150, 160, 150, sheen))
    wires = (f"{x + 2},{y + dy} {x + 134},{y + dy}" for y in rows for dy in (12, 24, 58, 70) for x in starts)
    canvas.stroke(lines(*wires), CELLS.light, 0.5, 0.5)
    trusses(canvas, ["0,-150 0,150"], 20)
    slabs(canvas, [box(-19, y + 28, 38, 26, 7) for y in rows], PLATE, 1.4, 3)
    slabs(canvas, [box(-7, y + 34, 14, 14, 4) for y in rows], FOIL)
    windows(canvas, (Point(x, y + 41) for y in rows for x in (-13, 13)))
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_gate(), _wing())
