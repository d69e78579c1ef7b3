"""A lighthouse and its beam at night."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import box
from art.drawing.sketch import row
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("lighthouse")
    scene.sky(156, "#070d22", "#132648", "#2c4c70")
    scene.stars(120, 70)
    scene.cloud(90, 154, 280, 34, "#1c3458", "#48688c")
    scene.sea(152, "#6c94b8", "#1c3a5c", "#060e1e")
    beam = scene.linear(350, 0, -40, 0, fade("#fff0b8", (0, 0.6), (1, 0.03)))
    scene.shape(beam, "350,41 0,14 0,122 350,47", opacity=0.5)
    scene.shape(beam, "350,42 0,34 0,100 350,46", opacity=0.6)
    scene.shape(beam, "350,43 0,54 0,80 350,45", opacity=0.6)
    scene.shape("#fff0b8", "350,42 480,24 480,52 350,46", opacity=0.1)
    scene.glitter(130, 155, 130, "#f0e4b0", 0.4)
    scene.shape("#0a1428", "72,154 108,154 103,160 78,160", "90,152 90,124 106,152", "88,130 88,152 75,152")
    scene.shape(scene.rightward(332, 368, "#e8e4d0", "#98a8bc", "#3c4c6c"), "331,140 340,58 360,58 369,140")
    scene.shape(
        scene.rightward(332, 368, "#c05848", "#7c343c", "#38203c"),
        "338.4,72 361.6,72 363.4,88 336.6,88",
        "334.8,104 365.2,104 367,121 333,121",
    )
    scene.shape("#46567a", box(368, 120, 40, 22))
    scene.shape(
        "#101830",
        "364,122 372,108 404,108 413,122",
        box(396, 101, 5, 10),
        "333,54 367,54 362,61 338,61",
        "337,35 ~340,26 349,23 350,15 351,23 ~360,26 363,35",
    )
    scene.fill(row(341, 35, 1, 0, 18, 19) + row(376, 126, 2, 16, 6, 7) + row(347, 92, 1, 0, 4, 7), "#ffe49c")
    scene.stroke(row(334, 48, 4, 8, 8, 6) + row(341, 35, 3, 6, 6, 19), "#101830", 0.9)
    scene.light(350, 43, 62, "#fff0b8")
    scene.shape("#0c1426", "252,184 280,160 298,156 316,138 352,134 414,138 440,154 480,162 480,200 264,200")
    scene.shape(
        "#2c4060",
        "280,160 298,156 316,138 342,136 322,148 312,166 296,164 270,178",
        "350,148 372,144 360,164 338,176",
        "410,142 428,150 414,166",
    )
    scene.shape(
        "#a8c8dc",
        "226,188 ~254,184 264,170 ~264,186 292,186 ~330,184 356,194 ~290,196",
        "380,196 ~430,180 480,190 ~430,190",
        opacity=0.7,
    )
    scene.scattered(264, 170, 14, 10, 14, "#d0e4f0", 0.8)
    scene.vignette()
    yield scene
