"""What passes between the city and the ships: gantries, gas mains, smoke and searchlights."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import Point, box
from art.drawing.paths import closed, line, rectangle
from art.kit.buildings import Building, build
from art.kit.field import Grid, combined
from art.kit.sources import noise
from art.kit.terrain import bands
from art.scenery.foundry.colours import BRICK, COPPER, HOT, IRON, MOON, RUST, SLATE, WINDOW, ZINC, sprite
from art.scenery.foundry.works import pipes, truss


def _gantry() -> Canvas:
    canvas = sprite("gantry", 500, 64)
    girder = truss(Point(-256, 0), Point(256, 0), 26)
    with canvas.placed(1, 2):
        canvas.stroke(girder, RUST, 3.4)
    canvas.stroke(girder, SLATE, 3.2)
    canvas.stroke(line("-256,-14 256,-14"), MOON.on(ZINC, 0.6), 1)
    build(
        canvas, [Building(box(130, -22, 54, 38, 4), 14, ZINC, BRICK, lit_windows=0.5)], MOON._replace(depth=0), WINDOW
    )
    canvas.fill(rectangle(140, -14, 34, 20, 2), IRON)
    canvas.stroke("".join(line([Point(x, -12), Point(x, 4)]) for x in range(144, 172, 3)), RUST, 1.4)
    return canvas


def _mains() -> Canvas:
    canvas = sprite("mains", 500, 110)
    pipes(
        canvas,
        12,
        SLATE,
        "-260,14 -190,14 ~-176,14 -176,0 -176,-20 ~-176,-34 -162,-34 -132,-34"
        " ~-118,-34 -118,-20 -118,0 ~-118,14 -104,14 260,14",
    )
    pipes(canvas, 7, COPPER, "-260,30 260,30")
    return canvas


def _smoke() -> Canvas:
    """A plume that rises to the right from the middle of its image's lower left quarter, lit from beneath."""
    canvas = sprite("smoke", 220, 240)
    grid = Grid.over(canvas.area, 3)

    def plume(point: Point) -> float:
        puffs = ((-55, 70, 16), (-46, 44, 26), (-26, 12, 38), (2, -22, 50), (30, -50, 52))
        return max(1 - ((point.x - x) ** 2 + (point.y - y) ** 2) / radius**2 for x, y, radius in puffs)

    density = combined(lambda body, curl: body * 0.8 + curl * 0.42, grid.sample(plume), noise(grid, 5, 24, 3))
    bands(canvas, density, [step * 0.14 - 0.2 for step in range(8)], "#46536f", 0.075)
    beneath = grid.sample(lambda p: min(density.at(p), density.at(p) - density.at(Point(p.x + 3, p.y + 9))))
    bands(canvas, beneath, (0.05, 0.16, 0.28, 0.4), HOT, 0.04)
    return canvas


def _searchlight() -> Canvas:
    """Opposite beams, so that the lamp is the middle of the image and it spins about that."""
    canvas = sprite("searchlight", 380, 44)
    paint = canvas.radial(0, 0, 190, fade("#a8c8ff", (0, 0.16), (0.4, 0.07), (1, 0)))
    for spread in (20, 17, 13, 8):
        canvas.fill(closed(f"-190,{-spread} 0,-1 190,{-spread} 190,{spread} 0,1 -190,{spread}"), paint)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_gantry(), _mains(), _smoke(), _searchlight())
