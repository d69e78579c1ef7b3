"""A floating smithy."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, blend
from art.drawing.geometry import Point, box, polar
from art.drawing.paths import dots
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("forge")
    scene.sky(156, "#120f1e", "#2c1c2c", "#6c3430")
    scene.cloud(400, 62, 220, 40, "#302230")
    scene.cloud(352, 40, 100, 24, "#46303a")
    scene.sea(152, "#a04c34", "#3c2028", "#0c0a14")
    scene.light(236, 112, 210, "#ff6420", 0.6)
    iron = "#1a1218"
    scene.light(324, 22, 34, "#ff8030")
    scene.shape("#34202a", "308,90 314,24 336,24 342,90", box(310, 20, 30, 6))
    scene.shape("#3a2226", box(140, 78, 208, 74))
    scene.shape(
        scene.radial(236, 122, 90, blend("#fff0b0", "#ff9830", "#d05c20", "#a02c18")),
        "160,152 160,104 ~162,84 190,84 282,84 ~310,84 312,104 312,152",
    )
    scene.shape(iron, "118,84 166,46 306,46 366,84")
    scene.pen("#8c4428", 1, "119,84 365,84", "136,71 344,71", "152,58 324,58", opacity=0.8)
    scene.pen(iron, 3.5, "108,152 108,70 62,52", "108,98 80,60", "384,150 384,122")
    scene.pen(iron, 1.2, "64,54 64,96", "62,52 108,58 140,68", "286,84 286,100", "296,84 296,106", "108,58 108,72")
    scene.pen(iron, 3, "64,96 64,128", "56,102 72,102", "50,118 ~64,140 78,118", "282,101 290,101")
    scene.label("smith and anvil")
    scene.shape(iron, "226,124 272,124 ~266,132 254,133 ~250,142 262,151 230,151 ~240,142 236,133 226,131")
    scene.shape(iron, "186,152 192,132 190,116 ~192,108 202,108 210,114 208,132 214,152 206,152 200,138 194,152")
    scene.disc(iron, 204, 103, 5.6)
    scene.pen(iron, 5, "196,113 186,102 194,93", "205,115 216,124 224,121")
    scene.pen(iron, 2, "191,95 208,89", "222,121 236,122")
    scene.shape(iron, "204,85 211,83 214,93 207,95", box(356, 130, 20, 22, 4))
    scene.pen("#ffffff", 3, "236,122 252,122")
    scene.shape(iron, "84,148 402,148 392,168 96,168")
    scene.pen("#e07830", 1.4, "150,152 330,152")
    scene.stroke(dots([Point(x, 161) for x in range(122, 380, 40)], 5), "#54302a", 2.4)
    scene.label("sparks")
    for colour, reach, count in (("#ff9838", 130, 34), ("#fff4c0", 60, 26)):
        flights = [(scene.random.uniform(8, reach), scene.random.uniform(-35, 95)) for _ in range(count)]
        trails = (
            [polar(far, angle, Point(244, 120)), polar(far + 7, angle + 1.5, Point(244, 120))] for far, angle in flights
        )
        scene.pen(colour, 1.1, *trails)
    scene.scattered(350, 14, 34, 14, 14, "#ffb050", 0.9)
    scene.glitter(238, 170, 120, "#ff9030", 0.8, 26)
    scene.vignette()
    yield scene
