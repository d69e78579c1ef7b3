"""Where the railway runs, in the map's coordinates. The stage's ground units follow these lines."""

from art.drawing.geometry import Outline, between, outline


def _eased(corners: str) -> Outline:
    """Rounded as the game rounds a path."""
    route = outline(corners)
    for _ in range(3):
        cuts = (between(route[i], route[i + side], 0.25) for i in range(1, len(route) - 1) for side in (-1, 1))
        route = [route[0], *cuts, route[-1]]
    return route


# The two tracks that the juggernaut straddles.
MAIN_LINES = (200, 280)

# Each is listed from the top of the map down.
LINES = {
    "approach": _eased("396,5010 396,5300 396,5480 76,5760 76,5960 84,6300 72,6600 72,6940"),
    "low crossing": _eased("-90,4800 240,4840 570,4880"),
    "horseshoe": _eased("-90,4330 60,4140 240,4060 420,4140 570,4330"),
    "west": _eased("120,1700 120,2300 120,2620 92,2900 84,3300 92,3600 92,3900"),
    "east": _eased("360,1700 360,2300 360,2620 396,2900 392,3300 398,3600 398,3800"),
    "high crossing": _eased("-90,3330 240,3290 570,3250"),
    "west main": _eased("200,1400 200,2560"),
    "east main": _eased("280,1400 280,2560"),
    "west loop": _eased("200,1640 200,1700 160,1800 160,2000 160,2460 160,2560 120,2660 116,2700"),
    "east loop": _eased("280,1640 280,1700 320,1800 320,2000 320,2460 320,2560 360,2660 365,2700"),
    "shed road": _eased("120,1860 120,1920 96,1990 70,2040"),
    "coal road": _eased("400,1760 400,2000 400,2440 400,2520 362,2620"),
    "goods road": _eased("440,1760 440,2000 440,2340 440,2400 400,2490"),
    "cripple road": _eased("80,2220 80,2440 80,2520 118,2620"),
}

# The mouth of each tunnel, and the heading on which a train goes in.
PORTALS = ((396, 5010, 0), (92, 3900, 180), (398, 3800, 180))
