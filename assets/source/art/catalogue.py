"""Finds everything that the tool draws: each module under `art` that has a `sprites()` or a `backdrop()` function."""

import importlib
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from art.kit.backdrop import Backdrop

PACKAGE = Path(__file__).resolve().parent


def modules(prefixes: Sequence[str] = ()) -> list[str]:
    """Names such as `ships/corvette`: all of them, or those that start with one of `prefixes`."""
    files = (path for path in PACKAGE.rglob("*.py") if path.stem not in ("__init__", "render"))
    names = sorted(path.relative_to(PACKAGE).with_suffix("").as_posix() for path in files)
    for prefix in prefixes:
        if not any(name.startswith(prefix) for name in names):
            raise ValueError(f"no module under assets/source/art/ starts with {prefix}")
    return [name for name in names if not prefixes or name.startswith(tuple(prefixes))]


def _having(function: str, names: Sequence[str]) -> list[ModuleType]:
    imported = (importlib.import_module("art." + name.replace("/", ".")) for name in names)
    return [module for module in imported if hasattr(module, function)]


def render(names: Sequence[str]) -> dict[str, str]:
    """The SVG text of every sprite that the named modules draw, by the sprite's name."""
    documents: dict[str, str] = {}
    for module in _having("sprites", names):
        for canvas in module.sprites():
            if canvas.name in documents:
                raise ValueError(f"{module.__file__}: another sprite is already named {canvas.name}")
            documents[canvas.name] = canvas.svg()
    return documents


def backdrops(names: Sequence[str]) -> list[Backdrop]:
    return [module.backdrop() for module in _having("backdrop", names)]
