"""Lays sprites out in layers, and writes those into a stage's map as the group and the tileset named `scenery`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from art.drawing.geometry import ORIGIN, Bounds, Point
from art.drawing.paths import number

MIDDLE = Point(240, 320)
MIRRORED = 0x80000000

# Clear of the ids that Tiled has given the spawns, and of those it will give from NEXT_ID on.
FIRST_ID = 5001
NEXT_ID = 10000

Property = str | float


class Piece(NamedTuple):
    sprite: str
    centre: Point | None
    scale: Point
    angle: float
    properties: dict[str, Property]


@dataclass
class Layer:
    """With a `texture`, that sprite repeated over the whole field. Otherwise, the pieces that are put in it."""

    name: str
    parallax: float = 1
    drift: Point = ORIGIN
    opacity: float = 1
    tint: str = ""
    texture: str = ""
    pieces: list[Piece] = field(default_factory=list)

    def put(
        self, sprite: str, x: float, y: float, scale: float | Point = 1, angle: float = 0, **properties: Property
    ) -> None:
        """At any parallax, it passes the middle of the field when the ground at `y` does. A scale.x below 0 mirrors."""
        centre = Point(x, MIDDLE.y + (y - MIDDLE.y) * self.parallax)
        both = scale if isinstance(scale, Point) else Point(scale, scale)
        self.pieces.append(Piece(sprite, centre, both, angle, properties))

    def lay(self, sprite: str) -> None:
        """For a sprite that was drawn in the map's own coordinates."""
        self.pieces.append(Piece(sprite, None, Point(1, 1), 0, {}))


class Backdrop(NamedTuple):
    """A stage's layers, from the lowest up. Sprites are named from `sprites/scenery/`."""

    stage: str
    layers: Sequence[Layer]


def _area_of(svg: Path) -> Bounds:
    view = re.search(r'viewBox="([^"]+)"', svg.read_text(encoding="utf-8")) if svg.is_file() else None
    if view is None:
        raise ValueError(f"{svg}: a backdrop uses this sprite, but it has not been rendered")
    left, top, width, height = map(float, view[1].split())
    return Bounds(left, top, left + width, top + height)


def _image(sprite: str, area: Bounds) -> str:
    size = f'width="{number(area.right - area.left)}" height="{number(area.bottom - area.top)}"'
    return f'<image {size} source="../sprites/scenery/{sprite}.svg"/>'


def _element(tag: str, attributes: str, children: Sequence[str]) -> list[str]:
    if not children:
        return [f"<{tag}{attributes}/>"]
    return [f"<{tag}{attributes}>", *(f" {child}" for child in children), f"</{tag}>"]


def _properties(values: dict[str, Property]) -> list[str]:
    def kind(value: Property) -> str:
        return ("color" if value.startswith("#") else "string") if isinstance(value, str) else type(value).__name__

    entries = [f'<property name="{name}" type="{kind(value)}" value="{value}"/>' for name, value in values.items()]
    return _element("properties", "", entries) if entries else []


def _object(piece: Piece, identity: int, gid: int, area: Bounds) -> list[str]:
    x, y, _ = piece.centre or Point((area.left + area.right) / 2, (area.top + area.bottom) / 2)
    width, height = (area.right - area.left) * abs(piece.scale.x), (area.bottom - area.top) * piece.scale.y
    attributes = f' id="{identity}" gid="{gid | (MIRRORED if piece.scale.x < 0 else 0)}"'
    attributes += f' x="{number(x)}" y="{number(y)}" width="{number(width)}" height="{number(height)}"'
    attributes += f' rotation="{number(piece.angle)}"' if piece.angle else ""
    return _element("object", attributes, _properties(piece.properties))


def _layer(layer: Layer, ids: Iterator[int], areas: dict[str, Bounds]) -> list[str]:
    attributes = f' id="{next(ids)}" name="{layer.name}"'
    attributes += f' opacity="{layer.opacity}"' if layer.opacity != 1 else ""
    attributes += f' tintcolor="{layer.tint}"' if layer.tint else ""
    attributes += f' parallaxy="{layer.parallax}"' if layer.parallax != 1 else ""
    children = _properties({"drift_x": layer.drift.x, "drift_y": layer.drift.y} if layer.drift != ORIGIN else {})
    if layer.texture:
        image = _image(layer.texture, areas[layer.texture])
        return _element("imagelayer", attributes + ' repeatx="1" repeaty="1"', [image, *children])
    for piece in layer.pieces:
        children += _object(piece, next(ids), FIRST_ID + list(areas).index(piece.sprite), areas[piece.sprite])
    return _element("objectgroup", ' draworder="index"' + attributes, children)


def _tileset(areas: dict[str, Bounds]) -> list[str]:
    tiles = [_element("tile", f' id="{index}"', [_image(*entry)]) for index, entry in enumerate(areas.items())]
    attributes = f' firstgid="{FIRST_ID}" name="scenery" tilewidth="16" tileheight="16" tilecount="{len(areas)}"'
    return _element("tileset", attributes + ' columns="0" objectalignment="center"', sum(tiles, []))


def written_into(tmx: str, layers: Sequence[Layer], folder: Path) -> str:
    """The text of a map with its scenery replaced, under all its other layers. `folder` holds the rendered sprites."""
    used = {piece.sprite for layer in layers for piece in layer.pieces} | {layer.texture for layer in layers}
    areas = {sprite: _area_of(folder / f"{sprite}.svg") for sprite in sorted(used - {""})}
    ids = count(FIRST_ID)
    heading = f' id="{next(ids)}" name="scenery" locked="1"'
    group = _element("group", heading, [text for layer in layers for text in _layer(layer, ids, areas)])
    scenery = "".join(f" {text}\n" for text in _tileset(areas) + group)

    tmx = re.sub(r' *<(tileset|group) [^>]*name="scenery".*?</\1>\n', "", tmx, flags=re.DOTALL)
    tmx = re.sub(r'(next(?:layer|object)id=")(\d+)', lambda found: found[1] + str(max(NEXT_ID, int(found[2]))), tmx)
    return re.sub(r" *<(objectgroup|imagelayer|layer|group|/map)\b", lambda found: scenery + found[0], tmx, count=1)
