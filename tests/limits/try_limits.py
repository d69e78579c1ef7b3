"""Tries each limit at its value and just past it, within two minutes and 4 GiB. Usage: try_limits.py GAME [CASE...]"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cases import CASES, Case

CONFINED = ["bash", "-c", 'ulimit -v 4194304; exec timeout 120 "$@"', "-"]


def holds(game: Path, case: Case, size: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        words = CONFINED + [str(game)] + case.make(size)
        start = time.monotonic()
        run = subprocess.run(words, capture_output=True, text=True, errors="replace")
        os.chdir("/")
    refused = run.returncode in (1, 2) and case.refusal in run.stderr
    good = refused if size > case.limit else run.returncode == 0
    said = run.stderr.partition("\n")[0][:120]
    print(f"{'ok  ' if good else 'FAIL'} {case.name} = {size}: {time.monotonic() - start:.1f} s {said}", flush=True)
    return good


def main() -> int:
    game = Path(sys.argv[1]).resolve()
    cases = [case for case in CASES if case.name in sys.argv[2:] or len(sys.argv) == 2]
    results = [holds(game, case, case.limit + more) for case in cases for more in (0, 1)]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
