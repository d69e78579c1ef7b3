"""Writes pieces as a Tiled map, and borrows layers from the desktop's maps."""

import copy
import itertools
import math
import tomllib
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from screens.pieces import UNITS, Lettering, Piece, Value

ASSETS = Path(__file__).resolve().parents[2]
FORMS = ("wide", "narrow", "tall")
STRINGS = tomllib.loads((ASSETS / "strings" / "en.toml").read_text(encoding="utf-8"))
GIDS = {
    tile[0].attrib["source"].removeprefix("sprites/").removesuffix(".svg"): int(tile.attrib["id"]) + 1
    for tile in ElementTree.parse(ASSETS / "sprites.tsx").iter("tile")
}


def desktop(screen: str) -> Element:
    return ElementTree.parse(ASSETS / "screens" / f"{screen}.tmx").getroot()


def borrow(screen: str, name: str) -> Piece:
    """A layer of the desktop's map, as it is in the wide form and in that map's own units."""
    found = copy.deepcopy(next(element for element in desktop(screen).iter() if element.get("name") == name))
    for properties in found.iter("properties"):
        properties[:] = [one for one in properties if not one.attrib["name"].startswith(FORMS)]
    return Piece(borrowed=found, children=[])


def number(value: float) -> str:
    return f"{round(value, 3):g}"


def add_properties(element: Element, properties: dict[str, Value]) -> None:
    listed = SubElement(element, "properties") if properties else Element("")
    for name, value in sorted(properties.items()):
        if isinstance(value, bool):
            SubElement(listed, "property", name=name, type="bool", value=str(value).lower())
        elif not isinstance(value, str):
            SubElement(listed, "property", name=name, type=type(value).__name__, value=number(value))
        elif value.startswith("#"):
            SubElement(listed, "property", name=name, type="color", value="#ff" + value[1:])
        else:
            SubElement(listed, "property", name=name, value=value)


def add_text(element: Element, lettering: Lettering, string: str) -> None:
    words = SubElement(element, "text", fontfamily="Play", pixelsize=str(math.ceil(lettering.size * UNITS)))
    words.attrib |= {"color": lettering.colour, "halign": lettering.align}
    words.attrib |= {"valign": "top" if lettering.top else "center"}
    words.attrib |= {key: "1" for key, on in (("bold", lettering.bold), ("wrap", lettering.wraps)) if on}
    sample = STRINGS
    for key in string.split("."):
        sample = sample[key]
    words.text = str(sample)


def add_object(parent: Element, piece: Piece) -> None:
    element = SubElement(parent, "object", id="")
    element.attrib |= {"name": piece.name} if piece.name else {}
    element.attrib |= {"gid": str(GIDS[piece.sprite])} if piece.sprite else {}
    for key, value in zip(("x", "y", "width", "height"), (piece.at or (0, 0)) + piece.size):
        element.set(key, number(value * UNITS))
    element.attrib |= {"rotation": number(piece.rotation)} if piece.rotation else {}
    element.attrib |= {} if piece.visible else {"visible": "0"}
    add_properties(element, piece.properties)
    if piece.lettering:
        add_text(element, piece.lettering, str(piece.properties["string"]))


def add_layer(parent: Element, piece: Piece) -> None:
    if piece.borrowed is not None:
        parent.append(copy.deepcopy(piece.borrowed))
        return
    children = piece.children or []
    only_objects = all(child.children is None for child in children)
    element = SubElement(parent, "objectgroup" if only_objects else "group", id="", name=piece.name)
    element.attrib |= {"draworder": "index"} if only_objects else {}
    if piece.at is not None:
        element.attrib |= {"offsetx": number(piece.at[0] * UNITS), "offsety": number(piece.at[1] * UNITS)}
    element.attrib |= {} if piece.visible else {"visible": "0"}
    add_properties(element, piece.properties)
    # Tiled keeps objects only in layers that hold nothing else.
    for are_objects, run in itertools.groupby(children, lambda child: child.children is None):
        if are_objects and not only_objects:
            add_layer(element, Piece(children=list(run)))
            continue
        for child in run:
            (add_object if are_objects else add_layer)(element, child)


def written(screen: str, layers: list[Piece]) -> str:
    """It has the tilesets and the sounds of the desktop's map of that name."""
    model = desktop(screen)
    root = Element("map", model.attrib)
    root.extend(model.findall("tileset"))
    for piece in layers:
        add_layer(root, piece)
    root.extend(element for element in model if element.get("name") == "sounds")
    for element in root.iter():
        if "source" in element.attrib:
            element.set("source", "../" + element.attrib["source"])
    for tags, counter in ((("group", "objectgroup", "imagelayer"), "nextlayerid"), (("object",), "nextobjectid")):
        numbered = [element for element in root.iter() if element.tag in tags]
        for index, element in enumerate(numbered, 1):
            element.set("id", str(index))
        root.set(counter, str(len(numbered) + 1))
    ElementTree.indent(root, " ")
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, encoding="unicode") + "\n"
