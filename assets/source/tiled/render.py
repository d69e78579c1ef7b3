"""Write a Tiled template for each hull and pickup, and a class for each in the Tiled project."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

ASSETS = Path(__file__).resolve().parents[2]
TEMPLATES = ASSETS / "templates"
PROJECT = ASSETS / "turncoat.tiled-project"
XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
SPAWN_USES = ["object", "tile"]

Table = dict[str, Any]


class Kind(NamedTuple):
    name: str
    image: str
    hull: Table | None

    def size(self) -> str:
        svg = ElementTree.parse(ASSETS / self.image).getroot()
        return f'width="{svg.get("width")}" height="{svg.get("height")}"'

    def stands_still(self) -> bool:
        return self.hull is not None and "controller" not in self.hull["hostile"]


def read(path: Path) -> Table:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def image_of(sprite: str | Table) -> str:
    return sprite if isinstance(sprite, str) else str(sprite["image"])


def kinds() -> list[Kind]:
    hulls = {path.stem: read(path) for path in (ASSETS / "ships").rglob("*.toml")}
    unplaced = {"version", read(ASSETS / "rules.toml")["cash"]["coin"]}
    pickups = {name: table for name, table in read(ASSETS / "pickups.toml").items() if name not in unplaced}
    found = [Kind(name, image_of(hull["hostile"]["sprite"]), hull) for name, hull in hulls.items() if "hostile" in hull]
    found += [Kind(name, image_of(table["sprite"]), None) for name, table in pickups.items()]
    return sorted(found, key=lambda kind: kind.name)


def tileset(all_kinds: list[Kind]) -> str:
    text = f'{XML}<tileset version="1.10" name="kinds" tilewidth="64" tileheight="64" tilecount="{len(all_kinds)}"'
    text += ' columns="0" objectalignment="center">\n <grid orientation="orthogonal" width="1" height="1"/>\n'
    for index, kind in enumerate(all_kinds):
        text += f' <tile id="{index}">\n  <image {kind.size()} source="../{kind.image}"/>\n </tile>\n'
    return text + "</tileset>\n"


def template(kind: Kind, gid: int) -> str:
    text = f'{XML}<template>\n <tileset firstgid="1" source="kinds.tsx"/>\n'
    text += f' <object type="{kind.name}" gid="{gid}" {kind.size()}'
    if not kind.stands_still():
        return text + "/>\n</template>\n"
    entry = '<property name="enter_at" type="float" value="100"/>'
    return text + f">\n  <properties>\n   {entry}\n  </properties>\n </object>\n</template>\n"


def spawn_class(kind: Kind, number: int) -> Table:
    members: dict[str, tuple[str, object]] = {
        "count": ("int", 1),
        "enter_at": ("float", -40),
        "from": ("string", "easy"),
        "interval": ("int", 20),
        "lesson": ("string", ""),
        "spacing": ("float", 0),
        "until": ("string", "insane"),
    }
    if kind.hull is not None:
        members |= {name: ("bool", kind.hull.get(name, False)) for name in ("harmless", "mirrored", "prompt")}
        members |= {name: ("float", kind.hull.get(name, 0)) for name in ("speed", "station")}
        members |= {"drop": ("string", kind.hull.get("drop", "")), "health": ("int", kind.hull.get("health", 0))}
        members |= {"path": ("object", 0), "pause": ("int", 0), "pause_at": ("int", 1)}
        members |= {"pattern": ("string", ""), "squadron": ("int", 1)}
    choices = {"drop": "pickup", "from": "difficulty", "until": "difficulty"}
    listed = [
        {"name": name, "type": type_, "value": value} | ({"propertyType": choices[name]} if name in choices else {})
        for name, (type_, value) in sorted(members.items())
    ]
    return {
        "color": "#ffffd24d" if kind.hull is None else "#ffff6a4d",
        "drawFill": True,
        "id": number,
        "members": listed,
        "name": kind.name,
        "type": "class",
        "useAs": SPAWN_USES,
    }


def project(all_kinds: list[Kind]) -> str:
    """The project as it is, but for the classes of spawns."""
    settings = json.loads(PROJECT.read_text(encoding="utf-8"))
    kept = [each for each in settings["propertyTypes"] if each.get("useAs") != SPAWN_USES]
    first = max(each["id"] for each in kept) + 1
    settings["propertyTypes"] = kept + [spawn_class(kind, first + index) for index, kind in enumerate(all_kinds)]
    # What holds nothing but plain values goes on one line.
    innermost = re.compile(r"[\[{][^\[\]{}]*[\]}]")
    return innermost.sub(lambda match: json.dumps(json.loads(match[0])), json.dumps(settings, indent=2)) + "\n"


def main() -> None:
    all_kinds = kinds()
    for stale in TEMPLATES.glob("*.tx"):
        stale.unlink()
    files = {TEMPLATES / f"{kind.name}.tx": template(kind, gid) for gid, kind in enumerate(all_kinds, start=1)}
    files |= {TEMPLATES / "kinds.tsx": tileset(all_kinds), PROJECT: project(all_kinds)}
    for path, text in files.items():
        path.write_bytes(text.encode("utf-8"))


if __name__ == "__main__":
    main()
