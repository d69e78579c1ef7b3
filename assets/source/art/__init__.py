"""Turncoat's art tool. It generates every file under assets/sprites/, so none of those is edited directly.

docs/art.md is its manual. The game draws a sprite at its `width` and `height`, in field units, about the centre of the
image. Light comes from the upper left. Hot pink, red and violet belong to hostile bullets alone.
"""
