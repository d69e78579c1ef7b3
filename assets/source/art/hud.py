"""Panels, gauges and menu furniture. The white pieces are for the game to tint."""

from collections.abc import Iterator

from art.drawing.canvas import Canvas, Stop, blend, fade
from art.drawing.geometry import ORIGIN, Point, moved, radial, scaled, symmetric
from art.drawing.palette import AMBER, BRASS, INK, IVORY, NAVY, TEAL, WHITE
from art.drawing.paths import arc, circle, closed, line, rectangle, ticks
from art.drawing.plating import Plating, Weight

CHART = "#7fa5bd"
CHART_PITCH = 60
WELL = "#0b111c"
WELL_EDGE = "#2b3b52"

# The half unit puts a one-unit line on a whole pixel.
INLAY_MARGIN = 14.5


def _chart(canvas: Canvas, edge: str, compass: Point) -> None:
    """A dark sea chart that fills `edge`."""
    width, height = canvas.width, canvas.height
    canvas.fill(edge, canvas.linear(0, 0, height / 6, height, blend(NAVY.mid, NAVY.dark)))
    canvas.label("chart")
    columns = range(width // 2 % CHART_PITCH or CHART_PITCH, width, CHART_PITCH)
    grid = "".join(line([Point(x, 0), Point(x, height)]) for x in columns)
    grid += "".join(line([Point(0, y), Point(width, y)]) for y in range(CHART_PITCH, height, CHART_PITCH))
    rose = "".join(circle(radius, compass) for radius in (120, 128, 164)) + ticks(120, 128, 72, compass)
    canvas.stroke(grid + rose, CHART, 1, 0.06)


def _chart_table(canvas: Canvas, edge: str, compass: Point) -> None:
    """A chart with a brass inlay."""
    _chart(canvas, edge, compass)
    width, height = canvas.width, canvas.height
    canvas.label("inlay")
    inlay = rectangle(INLAY_MARGIN, INLAY_MARGIN, width - 2 * INLAY_MARGIN, height - 2 * INLAY_MARGIN, 12)
    canvas.stroke(inlay, BRASS.mid, 1, 0.38)
    for across, x in ((1, INLAY_MARGIN), (-1, width - INLAY_MARGIN)):
        for down, y in ((1, INLAY_MARGIN), (-1, height - INLAY_MARGIN)):
            canvas.stroke(line(moved(scaled("0,38 0,12 12,0 38,0", across, down), x, y)), BRASS.mid, 2, 0.9)


def _panel() -> Canvas:
    canvas = Canvas("hud/panel", 370, 720, corner=ORIGIN)
    _chart_table(canvas, rectangle(0, 0, 370, 720), Point(185, 400))
    return canvas


def _plain_panel() -> Canvas:
    canvas = Canvas("hud/chart", 370, 720, corner=ORIGIN)
    _chart(canvas, rectangle(-1, -1, 372, 722), Point(185, 400))
    return canvas


def _hazard_band() -> Canvas:
    pitch = 36
    canvas = Canvas("hud/hazard", 15 * pitch, 18, corner=ORIGIN)
    canvas.fill(rectangle(-1, -1, canvas.width + 2, 20), INK, 0.85)
    stripes = "".join(closed(moved("14,2 32,2 18,16 0,16", x, 0)) for x in range(2, canvas.width, pitch))
    canvas.fill(stripes, canvas.linear(0, 2, 0, 16, blend("#ffc35c", AMBER.mid)))
    canvas.stroke(line("0,0.5 540,0.5") + line("0,17.5 540,17.5"), AMBER.mid, 1)
    return canvas


def _dialog() -> Canvas:
    canvas = Canvas("hud/dialog", 480, 420, corner=ORIGIN)
    edge = rectangle(3, 3, 474, 414, 18)
    _chart_table(canvas, edge, Point(240, 210))
    canvas.label("frame")
    canvas.stroke(edge, INK, 5.6)
    canvas.stroke(edge, canvas.linear(0, 0, 300, 420, blend(BRASS.light, BRASS.mid, BRASS.mid, BRASS.dark)), 2.6)
    return canvas


def _edge() -> Canvas:
    canvas = Canvas("hud/edge", 8, 720, corner=ORIGIN)
    for left, width, colour in ((0, 8, INK), (2, 4, "#8d6b3b"), (2, 1, "#e0c283")):
        canvas.fill(rectangle(left, 0, width, 720), colour)
    return canvas


def _card(name: str, width: int, height: int, chamfer: float, *, top: str, bottom: str, edge: str) -> Canvas:
    canvas = Canvas(f"hud/{name}", width, height, corner=ORIGIN)
    shape = rectangle(0.5, 0.5, width - 1, height - 1, chamfer)
    canvas.fill(shape, canvas.linear(0, 0, 0, height, blend(top, bottom)))
    canvas.stroke(shape, edge, 1)
    return canvas


def _tintable_pieces() -> Iterator[Canvas]:
    solid = Canvas("hud/solid", 8, 8, corner=ORIGIN)
    # It overhangs the image, so that no rounding of the raster's size leaves a soft edge.
    solid.fill(rectangle(-1, -1, 10, 10), WHITE)

    bar = Canvas("hud/bar", 16, 16, corner=ORIGIN)
    gloss = [Stop(0, WHITE), Stop(0.45, WHITE), Stop(0.55, "#d2d2d2"), Stop(1, "#c0c0c0")]
    bar.fill(rectangle(-1, -1, 18, 18), bar.linear(0, 0, 0, 16, gloss))

    pip = Canvas("hud/pip", 20, 12, corner=ORIGIN)
    pip.fill(closed("4,0 20,0 16,12 0,12"), pip.linear(0, 0, 0, 12, blend(WHITE, "#c4c4c4")))

    diamond = Canvas("hud/diamond", 16, 16)
    diamond.fill(closed(radial([7] * 4)), WHITE)

    shade = Canvas("hud/fade", 64, 64, corner=ORIGIN)
    falloff = fade(WHITE, (0, 1), (0.3, 0.88), (0.6, 0.42), (0.82, 0.1), (1, 0))
    shade.fill(rectangle(-1, -1, 66, 66), shade.linear(0, 0, 64, 0, falloff))

    band = Canvas("hud/band", 128, 16, corner=ORIGIN)
    ends = fade(WHITE, (0, 0), (0.12, 0.6), (0.3, 1), (0.7, 1), (0.88, 0.6), (1, 0))
    band.fill(rectangle(-1, -1, 130, 18), band.linear(0, 0, 128, 0, ends))

    # One of 24, which the game turns about the dial's centre.
    segment = Canvas("hud/dial-segment", 112, 112)
    segment.stroke(arc(42, 1.6, 13.4), WHITE, 9)
    yield from (solid, bar, pip, diamond, shade, band, segment)


def _dial() -> Canvas:
    canvas = Canvas("hud/dial", 112, 112)
    Plating(canvas, Weight(outline=1.9, seam=0.45, shadow=0)).disc(0, 0, 53, BRASS)
    canvas.fill(circle(50), WELL)
    canvas.fill(circle(33), canvas.radial(-8, -10, 48, blend("#24445a", "#101b2a")))
    canvas.stroke(circle(33), WELL_EDGE, 1)
    return canvas


def _boss_frame() -> Canvas:
    frame = Plating(Canvas("hud/boss-frame", 440, 16), Weight(outline=1.9, seam=0.45, shadow=0))
    frame.plate(symmetric("0,-5.6 208,-5.6 217,0 208,5.6 0,5.6"), BRASS)
    frame.canvas.fill(rectangle(-206, -3.4, 412, 6.8), "#1a1018")
    return frame.canvas


def _pennant() -> Canvas:
    canvas = Canvas("hud/pennant", 330, 50, corner=ORIGIN)
    pennant = Plating(canvas, Weight(outline=3, seam=0.45, shadow=0), mirrored=False)
    pennant.plate("10,3 326,3 304,25 320,47 3,47", TEAL, 2)
    pennant.plate("10,3 22,3 15,47 3,47", IVORY, 1.4)
    return canvas


def sprites() -> Iterator[Canvas]:
    yield from (_panel(), _plain_panel(), _hazard_band(), _dialog(), _edge(), _dial(), _boss_frame(), _pennant())
    yield _card("card", 294, 104, 9, top=WELL, bottom="#121c2b", edge=WELL_EDGE)
    yield _card("slot", 142, 66, 7, top="#1f3d4f", bottom="#172a3b", edge="#2f6673")
    yield _card("slot-empty", 142, 66, 7, top="#0d1420", bottom="#101927", edge="#212e42")
    yield _card("berth", 72, 72, 7, top="#1f3d4f", bottom="#172a3b", edge="#2f6673")
    yield _card("berth-empty", 72, 72, 7, top="#0d1420", bottom="#101927", edge="#26364d")
    for name, width in (("key", 28), ("key-wide", 68)):
        yield _card(name, width, 24, 3, top="#34465e", bottom="#1d2a3d", edge="#66809b")
    yield from _tintable_pieces()
