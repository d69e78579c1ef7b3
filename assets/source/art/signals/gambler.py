"""A riverboat with lanterns, and a hand of cards."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved
from art.drawing.palette import GOLD
from art.drawing.paths import circle, dots, ticks
from art.drawing.sketch import row
from art.signals.scene import Scene


def _card(scene: Scene, angle: float, colour: str, pip: str) -> None:
    with scene.placed(408, 246, angle=angle):
        scene.shape("#10081c", box(-27, -112, 50, 76, 3), opacity=0.4)
        scene.inked(scene.downward(-112, -36, "#fff6dc", "#d8a888"), "#6c4048", box(-24, -112, 50, 76, 3))
        scene.shape(colour, moved(pip, 1, -76))
        with scene.placed(-17, -102, scale=0.34):
            scene.shape(colour, pip)


def sprites() -> Iterator[Canvas]:
    scene = Scene("gambler")
    scene.sky(150, "#1c1032", "#54204e", "#b0485a")
    scene.stars(70, 24)
    scene.cloud(40, 146, 200, 34, "#34183c")
    scene.cloud(400, 146, 260, 44, "#34183c")
    scene.sea(144, "#c05c70", "#54204a", "#120a22")
    scene.light(190, 116, 170, "#ff9840", 0.55)
    scene.cloud(162, 24, 100, 13, "#6a3c66")
    scene.shape("#1c1024", *(moved("0,90 0,34 -4,22 2,26 5,20 8,26 14,22 10,34 10,90", x, 0) for x in (108, 132)))
    scene.shape("#b87864", "70,152 70,118 88,118 88,92 160,92 160,72 196,72 196,92 262,92 262,118 278,118 278,152")
    scene.fill(row(77, 126, 14, 14.2, 9, 18) + row(95, 99, 12, 13.6, 8, 14) + row(165, 77, 3, 10, 7, 9), "#ffdc88")
    scene.people("#3c1c2c", 16, (110, 147), (153, 147), (167, 147), (238, 147))
    scene.shape("#f4dcb8", box(62, 116, 222, 4), box(82, 89, 186, 4), "154,73 178,62 202,73")
    scene.stroke(row(64, 143, 22, 10, 10, 8) + row(84, 110, 18, 10, 10, 6), "#4c2030", 0.9)
    scene.shape("#24122a", "34,144 70,151 310,151 304,165 60,165")
    scene.pen(GOLD.dark, 1.5, "36,145 70,153 300,153")
    hub = Point(300, 138)
    scene.fill(circle(28, hub), "#24122a", 0.8)
    scene.stroke(circle(27, hub) + circle(17, hub) + ticks(0, 31, 14, hub), "#dc5040", 2.2)
    scene.pen(
        "#1c1024", 0.9, "38,146 38,96 ~80,88 110,44", "140,44 ~200,72 270,58 270,90", "270,58 ~300,88 336,84 322,150"
    )
    reds = [Point(x, y) for x, y in ((56, 93), (92, 70), (164, 57), (222, 67), (288, 76))]
    golds = [Point(x, y) for x, y in ((75, 84), (103, 57), (193, 64), (250, 65), (314, 87))]
    for lanterns, colour in ((reds, "#ff7858"), (golds, "#ffd060")):
        for lantern in lanterns:
            scene.light(lantern.x, lantern.y, 16, colour, 0.7)
        scene.fill(dots(lanterns, 3.6), colour)
    scene.glitter(176, 166, 170, "#ffb858", 0.7, 28)
    _card(scene, -19, "#b82c3c", "0,-16 12,0 0,16 -12,0")
    _card(scene, 0, "#b82c3c", "0,15 ~-20,-2 -12,-11 ~-4,-16 0,-6 ~4,-16 12,-11 ~20,-2")
    _card(scene, 19, "#20142c", "0,-16 ~20,2 11,9 ~5,12 1,6 5,16 -5,16 -1,6 ~-5,12 -11,9 ~-20,2")
    scene.vignette()
    yield scene
