"""A quay with cranes at sunrise."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, polar
from art.drawing.paths import polygons
from art.drawing.sketch import row
from art.signals.scene import Scene


def _crane(scene: Scene, x: float, scale: float, colour: str) -> None:
    with scene.placed(x, 146, scale=scale):
        scene.pen(colour, 3, "-17,0 -8,-62 8,-62 17,0", "-8,-70 -84,-116 -6,-80", "6,-76 10,-108")
        braces = "-17,0 14,-22 -14,-22 11,-42 -11,-42 8,-62"
        scene.pen(
            colour,
            1.2,
            braces,
            "17,0 -14,-22",
            "14,-22 -11,-42",
            "-84,-116 10,-108 30,-72",
            "-82,-114 -82,-72",
            "-94,-58 -82,-72 -70,-58",
        )
        scene.shape(colour, "-16,-60 -16,-76 -10,-84 16,-84 16,-74 34,-74 34,-60", box(-96, -58, 28, 17))
        scene.fill(row(-11, -78, 2, 8, 6, 7), "#ffd488")
        scene.pen("#ffc078", 0.9, "-19,0 -10,-58", "-12,-70 -85,-114", "-96,-41 -96,-58", opacity=0.8)


def sprites() -> Iterator[Canvas]:
    scene = Scene("dock")
    scene.sky(140, "#2c4874", "#a07c90", "#f8a868", "#ffe0a0")
    scene.sun(104, 126, 21, "#fffae0", "#ffd080")
    rays = (
        [Point(104, 126), polar(420, angle, Point(104, 126)), polar(420, angle + 8, Point(104, 126))]
        for angle in range(-70, 80, 23)
    )
    scene.fill(polygons(rays), "#fff0c0", 0.07)
    scene.wisps(22, 104, "#ffd0a0", 0.4)
    scene.shape(
        "#b07c78",
        "150,140 190,128 224,130 250,116 256,100 262,116 300,120 340,106 400,112 480,96 480,140",
        "0,140 0,128 30,132 52,140",
    )
    scene.sea(138, "#ffd8a8", "#e0a078", "#54607c", "#182c48")
    scene.glitter(104, 140, 46, "#fff0c0", 0.85, 26)
    dark = "#201e34"
    _crane(scene, 274, 0.66, "#6c5068")
    scene.shape("#463850", "384,146 384,108 412,92 440,108 440,102 468,86 480,94 480,146")
    scene.fill(row(394, 114, 6, 15, 6, 9), "#ffc878")
    _crane(scene, 356, 1.12, dark)
    scene.reflection(200, 520, 168, "#141a30", 0.6)
    scene.shape(dark, box(196, 145, 284, 12))
    scene.fill(row(202, 156, 14, 21, 5, 18) + row(204, 139, 3, 22, 5, 7), dark)
    scene.inked(
        "#7c4c44", dark, box(290, 131, 18, 14), box(309, 131, 18, 14), box(299, 117, 18, 14), box(400, 132, 26, 13)
    )
    scene.pen("#ffc078", 1.2, "196,156 196,145 286,145", "299,130 299,117 316,117")
    scene.people(dark, 15, (238, 146), (270, 146))
    scene.reflection(126, 192, 171, "#141a30", 0.4)
    scene.shape(dark, "122,154 142,159 144,144 160,144 160,158 165,158 166,138 173,138 173,158 192,158 188,170 132,170")
    scene.fill(row(147, 147, 2, 6, 4, 5), "#ffd488")
    scene.pen(dark, 0.8, "190,159 ~200,156 206,141", "150,144 150,124")
    scene.gulls(dark, (60, 62), (86, 48), (160, 72))
    scene.vignette()
    yield scene
