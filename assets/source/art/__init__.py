"""Turncoat's art tool. It generates every file under assets/sprites/, so none of those is edited directly.

    python3 assets/source/art/render.py            # write the sprites
    python3 assets/source/art/render.py --check    # exit 1 if any is out of date

Each module that draws has a `sprites()` that yields finished canvases, and `catalogue` lists those modules. To add a
ship, write one function in `ships.fighters` or `ships.heavies` and add it to that module's `HULLS`: both liveries
follow from it.

The game draws a sprite at its `width` and `height`, in field units, about the centre of the image. Light comes from the
upper left. Hot pink, red and violet belong to hostile bullets alone.
"""
