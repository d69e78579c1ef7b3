"""A chapel ship with a lit window and a bell."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved
from art.drawing.paths import circle
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("chaplain")
    scene.sky(150, "#141838", "#37386c", "#93709a")
    scene.stars(90)
    scene.shape("#f4ecd4", "84,26 ~62,32 68,50 ~76,64 94,55 ~72,52")
    scene.cloud(60, 150, 220, 30, "#595088", "#8a76a8")
    scene.cloud(440, 150, 200, 42, "#595088", "#8a76a8")
    scene.sea(148, "#a98cba", "#4a4278", "#0e1128")
    scene.light(256, 106, 120, "#ffb458", 0.5)
    stone, roof = "#2e2a4a", "#181830"
    scene.pen(roof, 2, "150,140 150,72", "124,134 92,120")
    scene.pen(roof, 0.7, "94,121 150,74 206,98", "338,12 384,128")
    scene.shape("#6e6694", "148,78 ~140,106 106,124 148,128")
    scene.shape(roof, "180,106 194,82 318,82 318,106", "314,50 334,4 354,50")
    scene.shape(stone, "186,146 186,104 222,104 222,82 256,44 290,82 290,104 318,104 318,50 350,50 350,146")
    scene.pen("#8c7cb0", 1.5, "217,87 256,43 295,87", "314,50 334,4", "314,51 354,51", "316,90 352,90")
    scene.shape("#ffcf7a", "323,86 323,68 ~324,58 334,54 ~344,58 345,68 345,86")
    with scene.placed(334, 60, angle=-14):
        scene.shape("#5a361c", "-1,-4 1,-4 1,2 ~6,3 6,12 9,18 2,18 0,22 -2,18 -9,18 -6,12 ~-6,3 -1,2")
    scene.shape(scene.downward(64, 132, "#fff3c0", "#ffa840"), "238,132 238,92 ~239,74 256,64 ~273,74 274,92 274,132")
    scene.shape("#e0603c", box(238, 108, 12, 12), box(262, 108, 12, 12), "256,76 263,84 256,92 249,84")
    scene.shape("#48b0b0", box(250, 96, 12, 12), box(250, 120, 12, 12))
    scene.pen(roof, 1.3, "250,94 250,132", "262,94 262,132", "238,96 274,96", "238,108 274,108", "238,120 274,120")
    scene.stroke(circle(10, Point(256, 84)), roof, 1.3)
    scene.shape("#ffc468", *(moved("0,16 0,4 3,0 6,4 6,16", x, 112) for x in (194, 208, 300, 331)))
    scene.people(roof, 15, (166, 138), (364, 132))
    scene.shape(
        scene.downward(126, 166, "#3a2c44", "#121226"),
        "112,124 ~170,142 250,140 ~330,140 388,124 ~384,152 366,164 150,164 ~124,150",
    )
    scene.pen("#c8985c", 1.3, "113,126 ~170,144 250,142 ~330,142 387,126", "128,144 ~250,162 380,144", opacity=0.7)
    scene.reflection(140, 376, 165, "#0c0e22")
    scene.glitter(256, 167, 38, "#ffc468", 0.85, 16)
    scene.vignette()
    yield scene
