"""Write every sprite under assets/sprites/ and the scenery of the stages' maps, or check that they are up to date."""

import argparse
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
SPRITES = SOURCE.parent / "sprites"

# Run as a script, Python puts this folder on the path, but the package is imported from the one above.
sys.path.insert(0, str(SOURCE))
sys.dont_write_bytecode = True

from art import catalogue  # noqa: E402
from art.kit.backdrop import written_into  # noqa: E402


def is_current(path: Path, text: str) -> bool:
    # Reading as text accepts a checkout whose line endings git has converted.
    return path.is_file() and path.read_text(encoding="utf-8", errors="replace") == text


def update(files: dict[Path, str], check: bool) -> bool:
    """Whether any of them was out of date."""
    stale = [path for path, text in files.items() if not is_current(path, text)]
    for path in stale:
        if not check:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(files[path].encode("utf-8"))
        print("out of date:" if check else "wrote", path.relative_to(SOURCE.parent).as_posix())
    return bool(stale)


def maps(modules: list[str]) -> dict[Path, str]:
    files = {}
    for stage, layers in catalogue.backdrops(modules):
        path = SOURCE.parent / "stages" / f"{stage}.tmx"
        if not path.is_file():
            raise ValueError(f"{path}: a backdrop is for this map, but there is none")
        files[path] = written_into(path.read_text(encoding="utf-8"), layers, SPRITES / "scenery")
    return files


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if a file is out of date")
    parser.add_argument("prefixes", nargs="*", metavar="PREFIX", help="only modules that start so, such as ships/corv")
    arguments = parser.parse_args()
    try:
        modules = catalogue.modules(arguments.prefixes)
        sprites = {SPRITES / f"{name}.svg": text for name, text in catalogue.render(modules).items()}
        # Sprites come first, since a map takes their sizes from their files.
        stale = [update(sprites, arguments.check), update(maps(modules), arguments.check)]
    except ValueError as error:
        parser.error(str(error))
    return 1 if arguments.check and any(stale) else 0


if __name__ == "__main__":
    sys.exit(main())
