"""A thunderhead, and lightning over a mast."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import box
from art.drawing.paths import lines
from art.kit.light import soft_line
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("storm")
    scene.sky(170, "#0c1020", "#1c2840", "#486478")
    scene.light(300, 104, 170, "#a8c4ff", 0.6)
    scene.label("thunderhead")
    scene.shape(
        scene.downward(0, 60, "#687498", "#303858"), "110,8 ~300,-16 480,4 480,16 ~400,22 390,70 220,70 ~210,20"
    )
    scene.cloud(310, 74, 250, 62, scene.downward(10, 76, "#59638c", "#2c3454"), "#a4b0d8", 11)
    scene.cloud(70, 70, 260, 44, scene.downward(24, 74, "#2c3452", "#161c32"), "#48547c")
    scene.cloud(430, 84, 190, 40, scene.downward(40, 84, "#3c466c", "#1c223c"), "#8490bc")
    scene.cloud(250, 82, 220, 30, scene.downward(48, 84, "#3c466c", "#1c223c"), "#8490bc")
    with scene.placed(0, 70, angle=180):
        scene.cloud(-330, 0, 340, 16, "#1c223c", "#7484b8", 14)
        scene.cloud(-60, 4, 240, 12, "#161c32", lobes=10)
    scene.light(306, 78, 60, "#d8e4ff", 0.8)
    bolt = "308,70 294,96 308,100 286,128 298,132 280,172"
    soft_line(scene, lines(bolt), "#a8c0ff", 15, 0.6)
    scene.pen("#ffffff", 2.8, bolt)
    scene.pen(
        "#e0eaff",
        1.1,
        "294,96 268,102 260,94 236,108 226,104",
        "308,100 334,114 330,124 352,142",
        "286,128 268,138 266,150",
    )
    scene.shape("#28445c", "0,166 ~50,150 100,164 ~170,174 230,162 ~290,178 350,160 ~420,146 480,164 480,200 0,200")
    scene.glitter(284, 170, 50, "#dce8ff", 0.7, 12)
    with scene.placed(140, 182, angle=13):
        dark = "#080c18"
        scene.pen(dark, 4, "0,0 0,-132")
        scene.pen(dark, 2.6, "-30,-108 30,-108", "-46,-68 46,-68", "60,-18 98,-34")
        scene.pen(dark, 0.8, "-66,-16 0,-128 96,-33", "-26,-10 0,-92 26,-10", "-14,-10 0,-92 14,-10")
        scene.shape("#8494b0", "-44,-66 44,-66 ~54,-48 44,-34 34,-44 26,-32 14,-48 2,-38 -10,-50 -34,-40 ~-34,-54")
        scene.shape(
            dark,
            box(-8, -96, 16, 9),
            "-74,-22 -40,-20 -38,-12 40,-12 72,-22 54,12 -66,12",
            "0,-132 28,-132 16,-128 24,-123 0,-124",
        )
        scene.pen("#c8d8ff", 0.9, "2,-130 2,-98", "4,-109 30,-109", "4,-69 46,-69", "40,-13 72,-23")
    crest = "0,176 ~40,160 74,178 ~130,198 200,180 ~230,172 250,186 ~320,204 390,176 ~430,160 480,184"
    scene.shape("#0c1a2c", crest + " 480,200 0,200")
    scene.pen("#a4c0d8", 1.5, crest, opacity=0.7)
    drops = "".join(f"M{scene.random.randint(0, 490)} {scene.random.randint(70, 190)}l-7 17" for _ in range(90))
    scene.stroke(drops, "#b0c8e8", 0.6, 0.3)
    scene.vignette()
    yield scene
