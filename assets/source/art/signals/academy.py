"""A training hulk and its rows of dinghies."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas
from art.drawing.geometry import moved
from art.drawing.sketch import row
from art.signals.scene import Scene


def sprites() -> Iterator[Canvas]:
    scene = Scene("academy")
    scene.sky(124, "#3c74a8", "#8cbcd4", "#eef0dc")
    scene.light(40, 10, 200, "#fff8d8", 0.7)
    scene.cloud(90, 122, 240, 40, scene.downward(76, 122, "#f4f4e8", "#b4ccd4"), "#ffffff")
    scene.cloud(440, 122, 170, 54, scene.downward(66, 122, "#f4f4e8", "#b4ccd4"), "#ffffff")
    scene.sea(120, "#d8f0f0", "#5ca0b4", "#14425e")
    scene.reflection(150, 400, 139, "#143248", 0.55)
    tar = "#262838"
    scene.pen(tar, 2.6, "206,80 206,24", "276,80 276,10", "344,70 344,28", "160,84 112,62")
    scene.pen(tar, 1.4, "190,42 222,42", "256,30 296,30", "330,44 358,44")
    scene.pen(tar, 0.6, "114,62 206,25 276,11 344,29 396,64", "192,80 206,42 220,80", "260,80 276,30 292,80")
    flags = [(130 + 15 * i, 55.5 - 6 * i) for i in range(5)] + [(216 + 15 * i, 23 - 3 * i) for i in range(4)]
    flags += [(286 + 15 * i, 14 + 4 * i) for i in range(4)]
    for start, colour in enumerate(("#d0503c", "#ffd050", "#1c6c8c")):
        scene.shape(colour, *(moved("-4,0 4,-1 1,10", x, y) for x, y in flags[start::3]))
    scene.shape("#7c8894", "180,84 192,70 330,70 338,84")
    scene.shape(
        scene.downward(64, 140, "#4a4448", "#1c2030"),
        "146,78 190,84 336,84 338,66 398,62 394,100 382,138 176,138 ~152,118",
    )
    scene.shape("#ecd8a0", "150,90 395,90 394,100 154,100", "159,110 391,110 388,120 165,120")
    scene.fill(row(168, 92, 14, 16, 6, 6) + row(176, 112, 13, 16, 6, 6), tar)
    scene.fill(row(346, 72, 5, 9.4, 6, 9), "#a8d4e0")
    scene.people(tar, 10, (158, 80), (168, 81), (354, 66), (376, 64))
    for y, scale, start, pitch in ((156, 0.6, 24, 48), (190, 0.9, 48, 96)):
        for x in range(start, 470, pitch):
            with scene.placed(x, y, scale=scale):
                scene.shape("#0e3048", "-20,1 26,1 8,7 -8,6", opacity=0.5)
                scene.shape("#fffaf0", "-1,-36 ~12,-22 17,-8 -1,-8", "-3,-31 -3,-8 -17,-8")
                scene.shape("#18a0a0", "-20,-6 18,-6 15,2 -13,2", "-1,-41 8,-38 -1,-35")
    scene.gulls("#ffffff", (60, 44), (84, 32), (428, 34))
    scene.vignette()
    yield scene
