"""The silvered glass that this stage's ships are plated with."""

from collections.abc import Sequence

from art.drawing.canvas import blend
from art.drawing.geometry import Shape
from art.drawing.palette import SILVER, WHITE, Material
from art.drawing.plating import Plating

SMOKED = Material("#d5e2f2", "#7f96b8", "#3a4a6c")


def mirrors(ship: Plating, facets: Sequence[Shape], span: float, glass: Material = SILVER) -> None:
    """Panes with one reflection running across them all, `span` to each side of the origin."""
    streaks = blend(*[glass.mid, glass.light, glass.dark, glass.dark, glass.mid] * 4)
    reflection = ship.canvas.linear(-span, -span * 0.8, span, span * 0.8, streaks)
    for facet in facets:
        ship.plate(facet, glass, 0)
        ship.paint(facet, reflection, 0.85)
    ship.stripe(facets, WHITE, 0.3, 0.3)
