"""For each stated limit, a way to write a mod or a file that is of a given size in just that respect."""

import base64
import struct
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

MIB = 1 << 20
ASSETS = Path(__file__).resolve().parents[2] / "assets"
KEPT = ASSETS.parent / "tests/kept/classic.replay"
HULL = 'version = 1\nhealth = 5\nhitbox = { radius = 9 }\n[hostile]\nsprite = "sprites/bullets/orb.svg"\n'
SHOT = "<fire><bullet/></fire>"
LOAD = ["sim", "--ticks", "1", "--mod", "."]

# Writes into the working folder, and returns the game's arguments.
Make = Callable[[int], list[str]]


@dataclass
class Case:
    name: str
    limit: int
    make: Make
    refusal: str  # A part of what the game must say when the limit is passed.


def write(path: str, data: str | bytes) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(data.encode() if isinstance(data, str) else data)


def mod(files: dict[str, str] | dict[str, bytes]) -> list[str]:
    write("mod.toml", "version = 1\n")
    for path, data in files.items():
        write(path, data)
    return LOAD


def zipped(files: dict[str, bytes]) -> list[str]:
    with zipfile.ZipFile("mod.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path, data in {"mod.toml": b"version = 1\n", **files}.items():
            archive.writestr(path, data)
    return LOAD[:-1] + ["mod.zip"]


def png(width: int, height: int) -> bytes:
    def chunk(data: bytes) -> bytes:
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    rows = b"IDAT" + zlib.compress(bytes((width + 1) * height), 1)
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(rows) + chunk(b"IEND")


def image(width: int, height: int) -> list[str]:
    mod({"art/big.png": png(width, height)})
    return ["check", "."]


def kinds(file: str, count: int, keys: str) -> list[str]:
    in_game = sum(line.startswith("[") and "." not in line.split("]")[0] for line in (ASSETS / file).open())
    entry = f'sprite = "sprites/bullets/orb.svg"\nradius = 3\n{keys}\n'
    return mod({file: "version = 1\n" + "".join(f"[kind{i}]\n{entry}" for i in range(count - in_game))})


def shipped(folder: str, pattern: str) -> int:
    return len(list((ASSETS / folder).rglob(pattern)))


def tiled(body: str = "", width: int = 30, height: int = 60, tile: int = 16) -> str:
    size = f'width="{width}" height="{height}" tilewidth="{tile}" tileheight="{tile}"'
    return f'<map version="1.10" orientation="orthogonal" {size}>{body}</map>'


def stages(count: int, spawns: int) -> list[str]:
    names = [f"s{i}" for i in range(count)]
    text = tiled('<properties><property name="scroll" type="float" value="1"/></properties>' + objects(spawns, "wasp"))
    modes = f'version = 1\n[long]\nstages = {names}\nflagships = ["kestrel"]\nstart = [240, 550]\n'
    return mod({"modes.toml": modes, **{f"stages/{name}.tmx": text for name in names}})


def objects(count: int, kind: str) -> str:
    each = (f'<object id="{i + 1}" type="{kind}" x="{i % 400}" y="{i % 200}"/>' for i in range(count))
    return f'<objectgroup id="1">{"".join(each)}</objectgroup>'


def picture(text: str) -> list[str]:
    write("map.tmx", text)
    return ["preview", "map.tmx", "--png", "map.png"]


def tile_layer(gids: list[int], width: int) -> str:
    data = base64.b64encode(zlib.compress(struct.pack(f"<{len(gids)}I", *gids), 1)).decode()
    size = f'width="{width}" height="{len(gids) // width}"'
    return f'<layer id="1" {size}><data encoding="base64" compression="zlib">{data}</data></layer>'


def tileset(width: int, height: int, tile: int, first: int = 1) -> str:
    write("tiles.png", png(width, height))
    grid = f'tilewidth="{tile}" tileheight="{tile}" columns="{width // tile}"'
    sheet = f'<image source="tiles.png" width="{width}" height="{height}"/>'
    return f'<tileset firstgid="{first}" name="t" {grid}>{sheet}</tileset>'


def tiles(gids: list[int], width: int, sheet: str) -> list[str]:
    return picture(tiled(sheet + tile_layer(gids, width), width, len(gids) // width, 1))


def pattern(top: str, rest: str = "") -> list[str]:
    write("a.xml", f'<bulletml><action label="top">{top}</action>{rest}</bulletml>')
    return ["trace", "a.xml", "--ticks", "3", "--every", "100"]


def repeat(times: int, body: str) -> str:
    return f"<repeat><times>{times}</times><action>{body}</action></repeat>"


def chain(depth: int) -> list[str]:
    links = "".join(f'<action label="a{i}"><actionRef label="a{i + 1}"/>{SHOT}</action>' for i in range(1, depth))
    return pattern(f'<actionRef label="a1"/>{SHOT}', f'{links}<action label="a{depth}">{SHOT}</action>')


def padded(text: str, size: int) -> str:
    return text + " " * (size - len(text))


def command(words: str) -> Make:
    return lambda size: words.format(size).split()


def quarters(size: int) -> dict[str, bytes]:
    return {f"art/{i}.bin": bytes((size + i) // 4) for i in range(4)}


def replay_with(padding: int, method: int) -> list[str]:
    write("a.replay", KEPT.read_bytes())
    with zipfile.ZipFile("a.replay", "a", method) as archive:
        archive.writestr("padding", bytes(padding))
    return ["verify", "a.replay"]


def replay_of_size(size: int) -> list[str]:
    replay_with(0, zipfile.ZIP_STORED)
    return replay_with(size - Path("a.replay").stat().st_size, zipfile.ZIP_STORED)


def replay_holding(size: int) -> list[str]:
    with zipfile.ZipFile(KEPT) as archive:
        return replay_with(size - sum(entry.file_size for entry in archive.infolist()), zipfile.ZIP_DEFLATED)


CASES = [
    Case("bytes of a file", 64 * MIB, lambda n: mod({"screens/a.tmx": padded(tiled(), n)}), "64 MiB"),
    Case("bytes of TOML", MIB, lambda n: mod({"rules.toml": padded("version = 1\n", n)}), "1 MiB"),
    Case("nesting of TOML", 32, lambda n: mod({"strings/en.toml": f"version = 1\n{'a.' * n}a = ''"}), "32"),
    Case("bytes in a zip", 256 * MIB, lambda n: zipped(quarters(n - 12)), "256 MiB"),
    Case("files in a zip", 10_000, lambda n: zipped({f"art/{i}.txt": b"" for i in range(n - 1)}), "files"),
    Case("files in a folder", 10_000, lambda n: mod({f"art/{i}.txt": b"" for i in range(n - 1)}), "files"),
    Case("side of an image", 16_384, lambda n: image(n, 4), "pixels"),
    Case("rows of an image 8192 wide", 8192, lambda n: image(8192, n), "pixels"),
    Case(
        "kinds of hull",
        2000,
        lambda n: mod({f"ships/h{i}.toml": HULL for i in range(n - shipped("ships", "*.toml"))}),
        "2000",
    ),
    Case("kinds of bullet", 2000, lambda n: kinds("bullets.toml", n, ""), "2000"),
    Case("kinds of pickup", 2000, lambda n: kinds("pickups.toml", n, "fall_speed = 1"), "2000"),
    Case(
        "parts",
        200,
        lambda n: mod(
            {
                "ships/a.toml": HULL
                + "".join(f'[[part]]\nhull = "turret"\nname = "p{i}"\noffset = [0, 0]\n' for i in range(n))
            }
        ),
        "200",
    ),
    Case("stages", 200, lambda n: stages(n - shipped("stages", "*.tmx"), 1), "200"),
    Case("spawns", 20_000, lambda n: stages(1, n), "20000"),
    Case("width of a map", 10_000_000, lambda n: mod({"screens/a.tmx": tiled("", n, 1, 1)}), "10000000"),
    Case("width of a picture", 1_000_000, lambda n: picture(tiled("", n, 1, 1)), "a side"),
    Case("layers", 2000, lambda n: picture(tiled("<objectgroup/>" * n)), "layers"),
    Case("tilesets", 1000, lambda n: picture(tiled("".join(tileset(1, 1, 1, i + 1) for i in range(n)))), "tilesets"),
    Case("rows of 4000 cells", 4000, lambda n: tiles([1] * (4000 * n), 4000, tileset(1, 1, 1)), "cells"),
    Case("different tiles", 250_000, lambda n: tiles(list(range(1, n + 1)), n, tileset(512, 512, 1)), "tiles"),
    Case("tiles of a million pixels", 4000, lambda n: tiles([1] * n, n, tileset(1000, 1000, 1000)), "pixels"),
    Case("objects", 500_000, lambda n: picture(tiled(objects(n, ""))), "objects"),
    Case("rows of a sheet 8000 wide", 4000, lambda n: tiles([1], 1, tileset(8000, n, 16)), "pixels"),
    Case("rows of a picture 16000 wide", 8000, lambda n: picture(tiled("", 16_000, n, 1)), "pixels"),
    Case(
        "params",
        16,
        lambda n: pattern(f'<actionRef label="a">{"<param>1</param>" * n}</actionRef>', '<action label="a"/>'),
        "16",
    ),
    Case("operands", 256, lambda n: pattern(f"<wait>{'+'.join('1' * n)}</wait>"), "expression"),
    Case("top actions", 256, lambda n: pattern("", "".join(f'<action label="top{i}"/>' for i in range(n - 1))), "256"),
    Case("depth of XML", 128, lambda n: pattern("<action>" * (n - 2) + "</action>" * (n - 2)), "128"),
    Case("depth of references", 1000, chain, "1000"),
    Case("bullets in a trace", 50_000, lambda n: pattern(repeat(n, SHOT)), "50000"),
    Case("bytes of a replay", 32 * MIB, replay_of_size, "32 MiB"),
    Case("bytes in a replay", 48 * MIB, replay_holding, "48 MiB"),
    Case("ticks of a replay", 24 * 60 * 60 * 60, command("sim --mode classic --record a.replay --ticks {}"), "at most"),
    Case("--bullets", 2_000_000, command("sim --mode stress --ticks 5 --bullets {}"), "2000000"),
    Case("--size", 8192, command("sim --ticks 1 --screenshot a.png --size {}x8192"), "8192"),
    Case("--seed", 2**64 - 1, command("sim --ticks 1 --seed {}"), "seed"),
]
