"""Finds everything that the tool draws: each module under `art` that has a `sprites()` function."""

import importlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from art.drawing.canvas import Canvas

PACKAGE = Path(__file__).resolve().parent


def modules(prefixes: Sequence[str] = ()) -> list[str]:
    """Names such as `ships/corvette`: all of them, or those that start with one of `prefixes`."""
    files = (path for path in PACKAGE.rglob("*.py") if path.stem not in ("__init__", "render"))
    names = sorted(path.relative_to(PACKAGE).with_suffix("").as_posix() for path in files)
    for prefix in prefixes:
        if not any(name.startswith(prefix) for name in names):
            raise ValueError(f"no module under assets/source/art/ starts with {prefix}")
    return [name for name in names if not prefixes or name.startswith(tuple(prefixes))]


def _sprites_of(name: str) -> Iterator[Canvas]:
    module = importlib.import_module("art." + name.replace("/", "."))
    if hasattr(module, "sprites"):
        yield from module.sprites()


def render(names: Sequence[str]) -> dict[str, str]:
    """The SVG text of every sprite that the named modules draw, by the sprite's name."""
    documents: dict[str, str] = {}
    for name in names:
        for canvas in _sprites_of(name):
            if canvas.name in documents:
                raise ValueError(f"{name}.py: another sprite is already named {canvas.name}")
            documents[canvas.name] = canvas.svg()
    return documents
