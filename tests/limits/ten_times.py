"""Prints the time and memory that loading takes, with the campaign once and ten times. Usage: ten_times.py GAME"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cases import ASSETS, LOAD, mod, write

STAGES = ["harbour", "flats", "gorge", "foundry", "aurora", "orbit"]
HULLS = {path.stem: path for path in (ASSETS / "ships").rglob("*.toml")}


def copy_campaign(tag: str) -> list[str]:
    """Writes every hull, pattern and stage again under another name, and returns the stages' names."""
    shutil.copytree(ASSETS / "patterns", f"patterns/{tag}")
    for name, path in HULLS.items():
        text = path.read_text().replace('"patterns/', f'"patterns/{tag}/')
        write(f"ships/{name}-{tag}.toml", re.sub(r'(\[\[attack\]\]\s+name = "[^"]+)', rf"\1-{tag}", text))
    for name in STAGES:
        text = (ASSETS / f"stages/{name}.tmx").read_text()
        write(f"stages/{name}-{tag}.tmx", re.sub(rf'\b((?:type|class)="(?:{"|".join(HULLS)}))"', rf'\1-{tag}"', text))
    return [f"{name}-{tag}" for name in STAGES]


def cost(words: list[str]) -> tuple[float, float]:
    """Seconds of processor time, and the peak in MiB."""
    _, status, usage = os.wait4(subprocess.Popen(words, stdout=subprocess.DEVNULL).pid, 0)
    if status != 0:
        sys.exit("it did not load")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    game = str(Path(sys.argv[1]).resolve())
    for times in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            names = STAGES + [name for copy in range(1, times) for name in copy_campaign(f"copy{copy}")]
            mod({"modes.toml": f"version = 1\n[campaign]\nstages = {names}\n"})
            seconds, memory = min(cost([game] + LOAD) for _ in range(3))
            os.chdir("/")
        print(f"{len(names)} stages: {seconds:.2f} s, {memory:.0f} MiB")


if __name__ == "__main__":
    main()
