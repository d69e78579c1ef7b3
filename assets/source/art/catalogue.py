"""The list of everything that the tool draws."""

from collections.abc import Callable, Iterator

from art import bullets, classic, effects, fire, hud, logo, markers, pickups
from art.drawing.canvas import Canvas
from art.scenery import clouds, docks, harbour, islands, sea, seamarks
from art.ships import corvette, dreadnought, fighters, flagship, heavies

SOURCES: tuple[Callable[[], Iterator[Canvas]], ...] = (
    flagship.sprites,
    fighters.sprites,
    heavies.sprites,
    corvette.sprites,
    dreadnought.sprites,
    bullets.sprites,
    pickups.sprites,
    effects.sprites,
    fire.sprites,
    markers.sprites,
    sea.sprites,
    islands.sprites,
    harbour.sprites,
    docks.sprites,
    seamarks.sprites,
    clouds.sprites,
    hud.sprites,
    logo.sprites,
    classic.sprites,
)


def render_all() -> dict[str, str]:
    """The SVG text of every sprite, by name."""
    documents: dict[str, str] = {}
    for source in SOURCES:
        for canvas in source():
            if canvas.name in documents:
                raise ValueError(f"two sprites are named {canvas.name}")
            documents[canvas.name] = canvas.svg()
    return documents
