"""Runs clang-tidy in parallel on the sources that have changed since they last passed.

usage: tidy.py CLANG_TIDY BUILD_FOLDER FILE...

Run it from the project's root. A header is checked through the sources that include it.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

PLUGIN_SOURCE = Path(__file__).with_name("skip_system_headers.cpp")

# The analyzer follows paths through a function until it has seen this many states. The default is three times as
# many, which a function that calls fmt or toml++ spends in their headers.
ANALYZER_BUDGET = [f"--extra-arg={word}" for word in ("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=75000")]


@dataclass
class Unit:
    """One entry of the compile database."""

    source: Path
    folder: Path
    command: list[str]

    def inputs(self) -> list[Path]:
        """The source and every header that it includes, or nothing if the preprocessor fails."""
        output = self.command.index("-o")
        result = run([*self.command[:output], *self.command[output + 2 :], "-M"], self.folder)
        words = re.findall(r"(?:\\.|[^\s\\])+", result.stdout)[1:] if result.returncode == 0 else []
        return [(self.folder / re.sub(r"\\([ #])", r"\1", word).replace("$$", "$")).resolve() for word in words]


def run(command: list[str], folder: Path = Path()) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def read_units(build: Path) -> list[Unit]:
    entries = json.loads((build / "compile_commands.json").read_text())
    return [
        Unit(Path(each["file"]).resolve(), Path(each["directory"]), shlex.split(each["command"])) for each in entries
    ]


class Tidy:
    def __init__(self, program: str, cache: Path, compiler: str) -> None:
        self.program = program
        self.build = cache.parent
        self.cache = cache
        self.binary = Path(shutil.which(program) or program).resolve()
        self.version = digest(run([program, "--version"]).stdout, self.binary.stat().st_mtime)
        self.plugin = self.build_plugin(compiler)

    def build_plugin(self, compiler: str) -> list[str]:
        """The options that load the plugin, or none where it cannot be built."""
        plugin = self.cache / f"{digest(self.version, PLUGIN_SOURCE.read_text())}.so"
        if not plugin.exists():
            headers = self.binary.parent.parent / "include"
            flags = ["-std=c++17", "-shared", "-fPIC", "-fno-rtti", "-isystem", str(headers)]
            if run([compiler, *flags, str(PLUGIN_SOURCE), "-o", str(plugin)]).returncode != 0:
                print(f"clang-tidy will be slow: its plugin does not build against {headers}", flush=True)
                return []
        return [f"--load={plugin}"]

    def command(self, source: Path) -> list[str]:
        # A test is a straight line that the sanitizers watch as it runs, so the analyzer has little to add.
        checks = ["--checks=-clang-analyzer-*"] if source.is_relative_to(Path.cwd() / "tests") else []
        options = ["--quiet", f"-p={self.build}", *checks, *self.plugin, *ANALYZER_BUDGET]
        return [self.program, *options, str(source)]

    def check(self, unit: Unit, wanted: set[Path]) -> str:
        """Returns "passed", "unchanged", "failed", or "ignored" for a unit that reads none of the wanted files."""
        inputs = unit.inputs()
        if wanted.isdisjoint([unit.source, *inputs]):
            return "ignored"

        # The inputs are read before the check, so an edit made while it runs is never recorded as having passed.
        settings = [path for folder in unit.source.parents if (path := folder / ".clang-tidy").exists()]
        contents = [(path, hashlib.sha256(path.read_bytes()).digest()) for path in [*inputs, *settings]]
        command = self.command(unit.source)
        state = digest(self.version, command, unit.command, contents)
        record = self.cache / digest(unit.source)
        if inputs and record.exists() and record.read_text() == state:
            return "unchanged"

        result = run(command)
        if result.returncode != 0:
            print(result.stdout + re.sub(r"(?m)^\d+ warnings?.* generated\.\n", "", result.stderr), end="", flush=True)
            return "failed"
        record.write_text(state)
        return "passed"


def main(program: str, build_folder: str, *files: str) -> int:
    build = Path(build_folder).resolve()
    wanted = {Path(file).resolve() for file in files}
    any_header = any(path.suffix == ".hpp" for path in wanted)
    units = [unit for unit in read_units(build) if any_header or unit.source in wanted]
    if not units:
        return 0

    cache = build / "tidy"
    cache.mkdir(exist_ok=True)
    tidy = Tidy(program, cache, compiler=units[0].command[0])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(lambda unit: tidy.check(unit, wanted), units))
    print("clang-tidy:", ", ".join(f"{outcomes.count(word)} {word}" for word in ("passed", "unchanged", "failed")))
    return 1 if "failed" in outcomes else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
