"""A dead warship adrift in fog."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, moved
from art.drawing.paths import dots
from art.drawing.sketch import row
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("derelict")
    scene.sky(150, "#243840", "#587474", "#93a89e")
    scene.sun(150, 52, 17, "#dde5d2", "#b8cbb8")
    scene.wisps(30, 100, "#7e9892", 0.5)
    scene.shape("#6c8783", "24,146 20,136 44,134 48,122 54,122 55,104 57,122 66,124 68,134 96,140 94,146")
    scene.sea(145, "#b4c6b8", "#7c948e", "#15262e")
    iron = "#1b2a31"
    with scene.placed(268, 156, angle=7):
        scene.pen(iron, 3, "-18,-70 -18,-132", "-38,-114 4,-120", "84,-30 84,-78 104,-62")
        scene.pen(
            iron,
            0.7,
            "-18,-130 ~-70,-60 -158,-44",
            "4,-120 ~14,-96 8,-80",
            "-38,-114 ~-44,-96 -38,-84",
            "84,-78 ~110,-36 150,-24",
        )
        scene.shape("#5c3a3c", "-17,-133 14,-131 4,-127 18,-120 0,-123 4,-117 -17,-123")
        works = "-58,-26 -58,-52 -44,-52 -44,-68 -48,-80 -28,-80 -28,-94 -8,-94 -8,-56"
        works += " 6,-52 10,-86 17,-79 22,-88 29,-82 28,-48"
        scene.shape(
            scene.rightward(-60, 70, "#3a4e52", iron), works + " 42,-48 48,-70 54,-62 63,-68 60,-44 74,-42 74,-20"
        )
        scene.shape("#2a3c42", "-112,-30 -107,-49 -78,-49 -70,-28", "94,-20 97,-37 120,-37 126,-20")
        scene.pen("#2a3c42", 3.4, "-106,-44 -144,-59", "-106,-39 -134,-44", "120,-31 148,-24")
        scene.shape(
            scene.downward(-40, 10, "#34474b", "#121d24"),
            "-164,-44 ~-80,-26 10,-27 20,-14 30,-22 38,-10 48,-25 156,-20 146,-6 -142,28 ~-146,-14",
        )
        scene.pen(
            "#93aca4",
            1,
            "-164,-44 ~-80,-26 10,-27",
            "-48,-80 -28,-80 -28,-94 -8,-94",
            "-112,-34 -107,-49 -78,-49",
            opacity=0.7,
        )
        scene.fill(
            row(-42, -75, 4, 8, 5, 4)
            + row(-52, -45, 9, 13, 4, 5)
            + dots([Point(x, -16) for x in range(-110, 0, 14)], 2),
            "#0a1218",
        )
        scene.shape("#0a1218", "-72,10 -66,-6 -58,-2 -50,-12 -44,-2 -34,-4 -30,8")
        scene.shape(
            "#7a4c38",
            *(moved("-2,0 2,0 0,18", x, -14) for x in (-110, -82, -26)),
            "-140,-30 -134,-29 -136,0",
            opacity=0.6
        )
        scene.pen("#0a1218", 1.6, "-138,-30 ~-158,-4 -160,30")
    scene.reflection(120, 420, 166, "#101c22")
    scene.fog(128, 192, "#a4b8ae", 0.72)
    scene.wisps(120, 184, "#bccbc0", 0.25, 9)
    scene.gulls(iron, (318, 36), (342, 50))
    scene.vignette()
    yield scene
