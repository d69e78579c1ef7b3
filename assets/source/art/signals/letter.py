"""A sealed letter on a chart table."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import Point, box, polar
from art.drawing.paths import circle, lines, ticks
from art.drawing.sketch import oval
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("letter")
    scene.sky(200, "#24160f", "#422818")
    scene.pen("#140c0a", 1.2, "0,22 480,22", "0,70 480,70", "0,128 480,128", "0,188 480,188")
    scene.label("chart")
    scene.shape("#0c0808", "88,34 440,24 484,200 44,204", opacity=0.4)
    scene.shape(scene.rightward(60, 480, "#d8b878", "#a08858", "#4c4838"), "84,28 436,18 476,192 40,198")
    scene.pen("#4c3820", 0.9, "90,34 431,25 467,186 50,191 90,34", opacity=0.7)
    coasts = (
        "300,29 ~296,48 326,50 ~340,72 372,62 ~396,86 420,78 ~432,92 446,96 431,25",
        "58,160 ~90,146 104,164 ~136,160 140,178 ~166,178 170,189 50,191",
    )
    scene.stroke(lines(*coasts), "#38605c", 7, 0.18)
    scene.shape("#5c6840", *coasts, opacity=0.6)
    scene.pen("#40341c", 0.9, *coasts)
    rose = Point(404, 146)
    scene.stroke(circle(24, rose) + circle(20, rose) + ticks(24, 40, 16, rose), "#38280f", 0.7, 0.7)
    scene.shape("#38280f", [polar(r, i * 22.5, rose) for i, r in enumerate((32, 6, 17, 6) * 4)], opacity=0.75)
    scene.pen("#4c3820", 0.6, "404,146 86,60", "404,146 62,146", "404,146 240,30", "404,146 404,28", opacity=0.4)
    scene.label("letter")
    with scene.placed(254, 112, angle=-8):
        scene.shape("#1c1008", "-78,-42 96,-40 100,58 -76,54", opacity=0.45)
        scene.shape(scene.rightward(-84, 84, "#fff6d8", "#dcc498"), box(-84, -48, 168, 96))
        scene.pen("#a8885c", 0.9, "-84,48 -16,0", "84,48 16,0")
        scene.shape("#8c6c44", "-84,-48 84,-48 2,19", opacity=0.45)
        scene.shape(scene.rightward(-84, 84, "#fffce8", "#ecd8ac"), "-84,-48 84,-48 0,13")
        scene.shape("#18747c", "-8,12 -24,56 -15,52 -10,60 2,14", "0,14 16,58 20,49 30,52 9,10")
        scene.shape("#701820", [polar(r, i * 22.5, Point(1, 9)) for i, r in enumerate((19, 18, 16.5, 18) * 4)])
        scene.disc("#b8342e", 0, 8, 15)
        scene.stroke(circle(11.5, Point(0, 8)) + circle(1.6, Point(0, 1)), "#6c141c", 1.2)
        scene.pen("#6c141c", 1.6, "0,3 0,16", "-4,6 4,6", "-7,11 ~0,21 7,11")
        scene.pen("#ffa080", 1.3, "-14,5 ~-11,-5 -2,-6")
    scene.label("dividers and lamp")
    scene.pen("#1c1008", 3, "375,108 405,48 421,112", opacity=0.35)
    scene.pen("#d8ac58", 2.6, "372,104 400,44 416,108")
    scene.disc("#f2d799", 400, 44, 4.5)
    scene.fill(oval(92, 142, 44, 13), "#1c1008", 0.4)
    brass = scene.rightward(52, 116, "#6d4a28", "#fbe0a0", "#b98c4a", "#50341c")
    scene.shape(
        brass,
        "52,138 ~56,128 76,124 76,116 ~54,112 58,98 ~62,90 72,88 72,82 96,82"
        " 96,88 ~106,90 110,98 ~114,112 92,116 92,124 ~112,128 116,138 ~84,152",
    )
    scene.light(84, 60, 190, "#ffb850", 0.55)
    glass = "72,82 ~54,62 72,38 75,8 93,8 96,38 ~114,62 96,82"
    scene.shape("#fff0c0", glass, opacity=0.35)
    scene.pen("#fff4d0", 1, glass, opacity=0.7)
    scene.light(84, 62, 44, "#fff0b0")
    scene.shape("#ffffff", "84,80 ~70,70 84,44 ~98,70")
    scene.vignette()
    yield scene
