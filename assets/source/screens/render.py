"""Write the maps under assets/screens/thumb/, or check that they are up to date."""

import argparse
import sys
from pathlib import Path

# Run as a script, Python puts this folder on the path, but the package is imported from the one above.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
sys.dont_write_bytecode = True

from screens import buttons, hud, lists, menus, online, runs, tmx  # noqa: E402


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if a map is out of date")
    check = parser.parse_args().check
    stale = False
    for screen in (*menus.SCREENS, *lists.SCREENS, *runs.SCREENS, *hud.SCREENS, *buttons.SCREENS, *online.SCREENS):
        name = screen.__name__.replace("_", "-")
        path = tmx.ASSETS / "screens" / "thumb" / f"{name}.tmx"
        text = tmx.written(name, screen())
        if path.is_file() and path.read_text(encoding="utf-8") == text:
            continue
        stale = True
        print("out of date:" if check else "wrote", path.name)
        if not check:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(text.encode("utf-8"))
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
