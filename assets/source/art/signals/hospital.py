"""A white hospital ship with green lamps."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, moved
from art.drawing.paths import dots
from art.drawing.sketch import row
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("hospital")
    green = "#58f0a0"
    scene.sky(150, "#0b1e30", "#1c4858", "#5c9490")
    scene.stars(80, 30)
    scene.wisps(50, 136, "#86b4ac", 0.22)
    scene.shape("#224c58", "0,148 0,124 30,116 62,132 100,148", "390,148 440,130 480,122 480,148")
    scene.sea(146, "#70b0a8", "#28606a", "#081822")
    scene.wisps(26, 46, "#9cbcbc", 0.18, 3)
    scene.pen("#b4ccc8", 1.8, "140,122 142,44", "132,62 152,62", "362,124 364,56")
    scene.pen("#b4ccc8", 0.6, "78,112 142,48 364,58 408,122", opacity=0.6)
    scene.shape(
        scene.downward(56, 92, "#f4f8ec", "#a4c0bc"), "222,92 227,56 247,56 245,92", "274,92 279,58 299,58 297,92"
    )
    scene.shape("#2a9c6c", "226,63 246.6,63 246,72 224.8,72", "278,65 298.6,65 298,74 276.8,74")
    scene.shape("#d4e4dc", "156,126 160,104 170,104 172,76 204,76 204,88 326,88 326,104 348,104 348,126")
    scene.fill(row(158, 104, 1, 0, 190, 4) + row(172, 89, 1, 0, 154, 3), "#7ca4a4")
    scene.pen("#ffffff", 2, "154,103 352,103", "168,88 330,88", "168,75 208,75")
    scene.fill(row(176, 79, 4, 7, 5, 5) + row(178, 94, 14, 10.5, 5, 5) + row(166, 112, 7, 9, 5, 7), "#1e6a5c")
    scene.shape("#a87c50", *(moved("0,0 26,0 ~24,8 19,8 7,8 ~2,8", x, 112) for x in (240, 274, 308)))
    scene.shape(
        scene.downward(114, 166, "#ffffff", "#dcebe2", "#7caaa6"),
        "72,112 ~130,126 220,126 412,123 ~414,150 394,164 104,164 ~94,134",
    )
    scene.shape("#2a9c6c", "88,131 ~140,139 220,139 410,136 408,142 220,145 ~140,145 92,137")
    scene.fill(dots([Point(x, 152) for x in range(126, 390, 16)], 1.7), "#2a5c60")
    scene.glitter(250, 165, 250, "#c4e4dc", 0.4, 26)
    lamps = [
        Point(142, 42),
        Point(364, 54),
        Point(76, 106),
        Point(408, 117),
        Point(196, 50),
        Point(252, 53),
        Point(310, 56),
    ]
    for lamp in lamps:
        scene.light(lamp.x, lamp.y, 27, green, 0.8)
    scene.fill(dots(lamps, 3), "#c8ffdc")
    for x in (80, 142, 364, 410):
        scene.glitter(x, 167, 16, green, 0.7, 8)
    scene.vignette()
    yield scene
