"""Prints the time and memory that work takes at its usual size and at ten times that. Usage: ten_times.py GAME"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from cases import ASSETS, KEPT, LOAD, mod, write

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
        sys.exit(f"{words} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def stages(times: int) -> list[list[str]]:
    names = STAGES + [name for copy in range(1, times) for name in copy_campaign(f"copy{copy}")]
    mod({"modes.toml": f"version = 1\n[campaign]\nstages = {names}\n"})
    return [LOAD]


def waves(times: int) -> list[list[str]]:
    """The game's own waves and upgrades again under other names, and a minute of an Expedition."""
    for file in ("waves.toml", "upgrades.toml"):
        text = (ASSETS / file).read_text().replace("version = 1", "")
        copies = (re.sub(r"^(\[+[\w-]+)", rf"\1-copy{copy}", text, flags=re.M) for copy in range(1, times))
        mod({file: "version = 1\n" + "".join(copies)})
    return [["sim", "--mod", ".", "--mode", "expedition", "--pilot", "expert", "--ticks", "3600"]]


def runs(times: int) -> list[list[str]]:
    """A player who has flown fifty Expeditions and kept each one's replay."""
    kept = KEPT.parent / "player-2"
    progress = (kept / "progress.toml").read_text()
    run = next(line for line in progress.splitlines() if "seed =" in line)
    log = (re.sub(r'seed = "\d+"', f'seed = "{seed}"', run) for seed in range(50 * times))
    write("player/progress.toml", progress.replace(run, ",\n".join(log)))
    for number in range(50 * times):
        write(f"player/replays/{number}.replay", (kept / "replays/records/long-way.replay").read_bytes())
    return [
        ["check", "player/progress.toml"],
        ["export", "player.zip", "--data-dir", "player"],
        ["import", "player.zip", "--data-dir", "other"],
    ]


def main() -> None:
    game = str(Path(sys.argv[1]).resolve())
    makers: list[Callable[[int], list[list[str]]]] = [stages, waves, runs]
    for make in makers:
        for times in (1, 10):
            with tempfile.TemporaryDirectory() as folder:
                os.chdir(folder)
                for words in make(times):
                    seconds, memory = cost([game] + words)
                    print(f"{make.__name__} x{times}, {words[0]}: {seconds:.2f} s, {memory:.0f} MiB")
                os.chdir("/")


if __name__ == "__main__":
    main()
