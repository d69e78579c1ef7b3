"""Write the bosses' attacks, and the stages' blooms, as BulletML. docs/patterns.md says how to draw a figure."""

import argparse
import sys
from pathlib import Path

from figures.attacks import aurora, blooms, flats, foundry, gorge, harbour, last_post, orbit
from figures.bulletml import document

PATTERNS = Path(__file__).resolve().parents[2] / "patterns"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if a file is out of date")
    check = parser.parse_args().check

    stale = 0
    for module in (harbour, flats, gorge, foundry, aurora, orbit, last_post, blooms):
        for pattern in module.patterns():
            path, text = PATTERNS / f"{pattern.name}.xml", document(pattern)
            if path.exists() and path.read_text(encoding="utf-8") == text:
                continue
            stale += 1
            print(path.relative_to(PATTERNS.parent))
            if not check:
                path.parent.mkdir(exist_ok=True)
                path.write_text(text, encoding="utf-8")
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
