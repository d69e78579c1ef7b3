"""Armada fighters under a white rag at dusk."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, fade
from art.drawing.geometry import box
from art.drawing.palette import BRASS
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("deserters")
    scene.sky(170, "#241c48", "#6c3868", "#dc6c58", "#ffc078")
    scene.stars(40, 16)
    scene.sun(92, 146, 20, "#fff0c0", "#ffb060")
    scene.wisps(70, 140, "#ffb088", 0.35)
    scene.shape("#7c4068", box(0, 182, 480, 18))
    scene.cloud(380, 186, 340, 42, "#94506c", "#f4a078", 12)
    scene.cloud(70, 196, 320, 36, "#7c4068", "#ffc088", 12)
    scene.cloud(240, 216, 720, 36, "#3c2850", "#a85870", 20)
    for x, y, scale in ((420, 64, 0.46), (104, 74, 0.4), (392, 146, 0.72), (232, 116, 1.5)):
        with scene.placed(x, y, angle=5, scale=scale):
            scene.shape(scene.linear(44, 0, 130, 0, fade("#ffd8b0", (0, 0.7), (1, 0))), "44,-3 130,-6 130,4 44,3")
            scene.shape("#ffe8a0", "44,-3 64,0 44,3")
            scene.shape("#4a1522", "-8,-5 14,-20 26,-20 16,-4", "24,-4 40,-25 48,-25 43,-2")
            scene.inked(
                scene.downward(-10, 10, "#dc6c50", "#8e2e32", "#4a1522"),
                "#26101e",
                "-50,2 ~-36,-10 -8,-9 44,-4 44,4 0,10 ~-34,11",
            )
            scene.inked("#ffc468", "#26101e", "-27,-8 ~-18,-22 -2,-14 4,-8")
            scene.shape("#3c1c24", "-16,-8 -15,-11 ~-17,-16 -12,-16 ~-8,-15 -10,-11 -8,-8")
            scene.shape(BRASS.mid, "-51,2 ~-47,-2 -40,-4.6 -40,7 ~-47,5", box(38, -4.6, 7, 9))
            scene.inked("#a83838", "#26101e", "-20,3 10,2 28,25 13,26")
            scene.pen("#ffc088", 1, "-38,-5 -28,-8", "6,-7 30,-5", "-19,4 13,25", opacity=0.8)
            scene.pen(BRASS.light, 2, "10,20 22,19")
    scene.label("white rag")
    scene.pen("#26101e", 2, "238,104 246,20")
    rag = "246,22 ~268,12 290,24 ~310,34 336,24 322,36 334,43 314,47 324,59 ~300,66 282,54 ~264,46 243,56"
    scene.shape(scene.rightward(243, 336, "#fff4e0", "#ffffff", "#d4b8cc", "#fff0e4"), rag)
    scene.shape("#9c7ca4", "246,24 ~272,28 290,57 282,54 ~266,34", "296,38 304,40 299,45", opacity=0.45)
    scene.vignette()
    yield scene
