"""The colour of each class, and the few materials that only icons use."""

from art.drawing.palette import Material

GUNNER = Material("#fff0b0", "#ffbe3a", "#b8700f")
LANCE = Material("#f2fcff", "#8fd8ff", "#3a86cc")
POWDER = Material("#ffcf96", "#ff8430", "#b04e12")
GUARD = Material("#c4ffd2", "#45d07c", "#178048")
SWARM = Material("#faffc0", "#cfe83c", "#7c9a14")
PRESS = Material("#ffffff", "#e6e2d4", "#8c8672")

BRIGHT_BRASS = Material("#fff2c8", "#e6bc6c", "#9a6a30")
IRON = Material("#f0f4fa", "#aab5c8", "#5a657e")
WOOD = Material("#e8bc84", "#b47c48", "#6a4226")
# Duller and warmer than any hostile bullet.
BUNTING = Material("#f58a68", "#cf4234", "#7e1f22")
