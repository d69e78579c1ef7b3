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
from itertools import groupby
from pathlib import Path

PLUGIN_SOURCE = Path(__file__).with_name("skip_system_headers.cpp")

# Sources of one target are checked together, as in a unity build, so that their headers are read once.
BATCH_SIZE = 12

# The analyzer follows paths through a function until it has seen this many states. The default is three times as
# many, which a function that calls fmt or toml++ spends in their headers.
ANALYZER_BUDGET = [f"--extra-arg={word}" for word in ("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=75000")]


@dataclass
class Unit:
    """One entry of the compile database."""

    source: Path
    folder: Path
    command: list[str]
    state: str = ""  # A digest of all that its check depends on.

    def flags(self) -> list[str]:
        """The compiler and its options. CMake puts the output and the source last."""
        return self.command[: self.command.index("-o")]

    def target(self) -> tuple[str, list[str]]:
        return self.command[self.command.index("-o") + 1].partition(".dir/")[0], self.flags()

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

    def options(self, unit: Unit) -> list[str]:
        # A test is a straight line that the sanitizers watch as it runs, so the analyzer has little to add.
        checks = ["--checks=-clang-analyzer-*"] if unit.source.is_relative_to(Path.cwd() / "tests") else []
        return ["--quiet", *checks, *self.plugin, *ANALYZER_BUDGET]

    def record_of(self, unit: Unit) -> Path:
        return self.cache / digest(unit.source)

    def survey(self, unit: Unit, wanted: set[Path]) -> str:
        """Returns "unchanged", "stale", or "ignored" for a unit that reads none of the wanted files."""
        inputs = unit.inputs()
        if wanted.isdisjoint([unit.source, *inputs]):
            return "ignored"

        # The inputs are read before the check, so an edit made while it runs is never recorded as having passed.
        settings = [path for folder in unit.source.parents if (path := folder / ".clang-tidy").exists()]
        contents = [(path, hashlib.sha256(path.read_bytes()).digest()) for path in [*inputs, *settings]]
        unit.state = digest(self.version, self.options(unit), unit.command, contents)
        record = self.record_of(unit)
        return "unchanged" if inputs and record.exists() and record.read_text() == unit.state else "stale"

    def passes_alone(self, unit: Unit) -> bool:
        result = run([self.program, f"-p={self.build}", *self.options(unit), str(unit.source)])
        if result.returncode != 0:
            print(result.stdout + re.sub(r"(?m)^\d+ warnings?.* generated\.\n", "", result.stderr), end="", flush=True)
        return result.returncode == 0

    def passes_together(self, batch: list[Unit]) -> bool:
        first = batch[0]
        joined = self.cache / f"{first.source.stem}-{digest(first.source)[:8]}.cpp"
        joined.write_bytes(concatenate([unit.source for unit in batch]))
        command = [self.program, *self.options(first), str(joined), "--", *first.flags()[1:]]
        return run(command, first.folder).returncode == 0

    def check(self, batch: list[Unit]) -> list[str]:
        """A batch that fails is checked again one by one, which names the real lines and forgives a clash of names."""
        together = len(batch) > 1 and self.passes_together(batch)
        passed = [unit for unit in batch if together or self.passes_alone(unit)]
        if not together and len(passed) == len(batch) > 1:
            print(f"clang-tidy was slow: the batch from {batch[0].source} passes only one by one", flush=True)
        for unit in passed:
            self.record_of(unit).write_text(unit.state)
        return ["passed" if unit in passed else "failed" for unit in batch]


def concatenate(sources: list[Path]) -> bytes:
    """Their own text, since some checks look only at the main file, without repeating one another's includes."""
    lines: list[bytes] = []
    for source in sources:
        included = {line for line in lines if line.startswith(b"#include")}
        lines += [line for line in source.read_bytes().splitlines() if line not in included]
    return b"\n".join(lines) + b"\n"


def in_batches(units: list[Unit]) -> list[list[Unit]]:
    groups = [list(group) for _, group in groupby(units, Unit.target)]
    return [group[i : i + BATCH_SIZE] for group in groups for i in range(0, len(group), BATCH_SIZE)]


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
        outcomes = list(pool.map(lambda unit: tidy.survey(unit, wanted), units))
        stale = [unit for unit, outcome in zip(units, outcomes) if outcome == "stale"]
        outcomes += [outcome for batch in pool.map(tidy.check, in_batches(stale)) for outcome in batch]
    print("clang-tidy:", ", ".join(f"{outcomes.count(word)} {word}" for word in ("passed", "unchanged", "failed")))
    return 1 if "failed" in outcomes else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
