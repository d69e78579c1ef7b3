"""A gilded barge piled with strongboxes."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, moved
from art.drawing.palette import BRASS, GOLD
from art.drawing.paths import dots
from art.drawing.sketch import row
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("paymaster")
    scene.sky(140, "#1f6078", "#6fb0ac", "#f8dfa4")
    scene.sun(58, 40, 13, "#fffbe0", "#ffe9a8")
    scene.cloud(410, 138, 260, 62, scene.downward(70, 138, "#f4e6c4", "#a8bfae"), "#fff8e0")
    scene.cloud(50, 138, 180, 26, "#e8dab0", "#fff8e0")
    scene.sea(136, "#d8f0d8", "#4c9c9c", "#0d3648")
    scene.reflection(100, 390, 174, "#0a2838")
    scene.pen("#4a2c1c", 2, "336,52 336,16", "120,108 120,58")
    scene.shape("#a83434", "337,17 ~356,12 384,23 ~358,22 337,30", "121,59 150,65 121,70")
    scene.shape("#6c2028", box(298, 68, 76, 48))
    scene.fill(row(306, 78, 3, 23, 14, 22), "#ffe2a0")
    scene.fill(row(296, 68, 4, 25, 4, 46), GOLD.dark)
    scene.shape(
        scene.rightward(290, 382, GOLD.light, GOLD.mid, BRASS.dark),
        "288,70 ~304,66 310,54 ~320,44 336,38 ~352,44 362,54 ~368,66 384,70",
    )
    scene.light(220, 84, 84, "#ffe070", 0.6)
    scene.shape("#7a3c24", "198,64 194,42 ~218,32 242,42 238,64")
    scene.pen(GOLD.dark, 2, "198,64 194,42 ~218,32 242,42 238,64")
    scene.cloud(218, 68, 42, 13, GOLD.mid, GOLD.light, 6)
    boxes = ((140, 96), (180, 97), (220, 97), (258, 96), (160, 72), (200, 70), (240, 73))
    scene.inked(
        scene.rightward(130, 300, "#66747c", "#28303e"), "#161a24", *(box(x, y, 37, 26, 2) for x, y in boxes), width=1.2
    )
    scene.fill(
        "".join(
            row(x + 4, y, 2, 26, 3, 26) + row(x, y + 7, 1, 0, 37, 1.4) + row(x + 15, y + 6, 1, 0, 7, 9)
            for x, y in boxes
        ),
        "#e8b444",
    )
    scene.fill("".join(row(x + 17.5, y + 9, 1, 0, 2, 4) for x, y in boxes), "#161a24")
    hull = "88,98 ~110,122 160,121 300,121 ~370,120 396,98 ~414,160 356,174 136,174 ~76,160"
    scene.inked(scene.downward(104, 176, "#fff0a8", "#eab038", "#a86818", "#503018"), "#5a3414", hull)
    scene.shape(
        "#84242c", "89,120 ~112,134 160,133 300,133 ~370,133 399,120 398,136 ~370,150 300,150 160,150 ~116,150 93,136"
    )
    scene.fill(dots([Point(x, 141) for x in range(140, 350, 26)], 5), GOLD.mid)
    scene.fill(dots([Point(x, 141) for x in range(140, 350, 26)], 2.6), "#3c1418")
    scene.pen(GOLD.light, 1.2, *(moved("0,0 ~13,14 26,0", x, 154) for x in range(127, 350, 26)), opacity=0.7)
    scene.pen("#e8b040", 5, "92,106 ~72,84 86,76 ~100,74 98,86 ~94,91 90,86", "393,104 ~412,84 398,78 ~388,78 392,87")
    scene.shape(
        "#ffffff",
        *(moved("0,-8 ~1,-1 8,0 ~1,1 0,8 ~-1,1 -8,0 ~-1,-1", x, y) for x, y in ((208, 55), (316, 50), (106, 114)))
    )
    scene.glitter(244, 175, 200, GOLD.mid, 0.55, 18)
    scene.vignette()
    yield scene
