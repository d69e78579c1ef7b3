"""Moored mines at dawn."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import Point, polar
from art.drawing.paths import dots
from art.drawing.sketch import oval
from art.signals.scene import Scene


def _mine(scene: Scene, x: float, y: float, scale: float) -> None:
    with scene.placed(x, y, scale=scale):
        horns = [[polar(36, angle), polar(52, angle)] for angle in (-78, -38, 2, 42, 82)]
        scene.pen("#221c30", 6, *horns)
        scene.fill(dots([horn[1] for horn in horns], 3.4), "#d88c58")
        iron = scene.radial(-24, -26, 74, blend("#c08478", "#483a50", "#2a2438", "#141426"))
        scene.fill("M-36,18A40,40 0 1 1 36,18Q0,27-36,18Z", iron)
        scene.pen("#100e1c", 2.4, "-39,-4 ~0,10 39,-4")
        if scale > 0.5:
            scene.fill(dots([Point(i * 11, -2 - i * i * 0.7) for i in range(-3, 4)], 1.3), "#a8807c")
        scene.pen("#ffd8b0", 1.4, "-38,-12 ~-31,-34 -10,-39", "-52,19 ~0,33 52,19", opacity=0.8)


def sprites() -> Iterator[Canvas]:
    scene = Scene("minefield")
    scene.sky(92, "#4c5488", "#c88c9c", "#ffd8a8")
    scene.sun(116, 86, 15, "#fff8dc", "#ffd898")
    scene.wisps(14, 74, "#ffd0bc", 0.4)
    scene.shape("#9c7c98", "300,92 350,82 384,85 424,74 480,80 480,92")
    scene.sea(90, "#ffd8c4", "#d09ca0", "#4c547c", "#142440")
    scene.glitter(116, 92, 44, "#fff0c8", 0.8, 26)
    scene.fog(74, 106, "#ffe0c8", 0.45)
    scene.label("mooring chains, seen through the water")
    for x, y, size in ((322, 160, 4), (70, 154, 2.5), (204, 134, 1.5)):
        links = "".join(oval(x + i * size * 0.4, y + i * size * 2.4, size * 0.75, size * 1.5) for i in range(7))
        scene.stroke(links, "#0e1428", size * 0.55, 0.6)
    for x, y, scale in (
        (34, 98, 0.13),
        (244, 100, 0.16),
        (446, 104, 0.2),
        (204, 122, 0.36),
        (432, 138, 0.4),
        (70, 138, 0.56),
        (322, 130, 1.3),
    ):
        scene.fill(oval(x + 4 * scale, y + 26 * scale, round(42 * scale), round(11 * scale)), "#141830", 0.45)
        _mine(scene, x, y, scale)
    scene.gulls("#3c3454", (196, 40), (218, 30))
    scene.vignette()
    yield scene
