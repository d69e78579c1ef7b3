#!/usr/bin/env python3
"""Renders scores/NAME.toml into the game's music, for the names given or for all. The bytes are the same each time."""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from midi import midi_of
from notation import ScoreError
from score import Score, Voice, read_score

HERE = Path(__file__).resolve().parent
SOUND_FONT = os.environ.get("TURNCOAT_SOUND_FONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2")
RATE = 44100
LUFS = -20
HALL = ["synth.reverb.room-size=0.7", "synth.reverb.damp=0.35", "synth.reverb.width=0.9", "synth.reverb.level=0.7"]


def run(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def perform(midi: bytes, wav: Path, rate: int, settings: list[str]) -> None:
    wav.with_suffix(".mid").write_bytes(midi)
    options = [f"-o{setting}" for setting in ["synth.dynamic-sample-loading=1", "synth.lock-memory=0", *settings]]
    output = ["-r", rate, "-O", "s24", "-T", "wav", "-F", wav]
    run("fluidsynth", "-niq", "-g", 0.4, "-C", 0, *options, *output, SOUND_FONT, wav.with_suffix(".mid"))


def measure(wav: Path) -> tuple[float, float]:
    """The loudness in LUFS, which leaves out silences, and the true peak as a share of full scale."""
    columns = run("loudgain", "-q", "-O", wav).splitlines()[1].split("\t")
    return float(columns[1].split()[0]), float(columns[3])


def balanced(score: Score, folder: Path) -> list[tuple[Voice, float]]:
    """Hears each voice alone, roughly, to find the gain that puts it at its written level."""
    gains = []
    for voice in score.voices:
        perform(midi_of(score, [(voice, 0)]), folder / "alone.wav", RATE // 2, ["synth.reverb.active=0"])
        gains.append(voice.level - measure(folder / "alone.wav")[0])
    return [(voice, gain - max(gains)) for voice, gain in zip(score.voices, gains)]


def render(score: Score, ogg: Path, folder: Path) -> None:
    raw, whole, head, tail, loop, level = (folder / f"{step}.wav" for step in range(6))
    perform(midi_of(score, balanced(score, folder)), raw, RATE, HALL)
    run("sox", "-R", raw, whole, "highpass", 30, "equalizer", 300, "1q", -2, "treble", 1.5, 5000)

    # What rings on past the last bar is folded into the first, so that the seam is like any other bar line.
    length = f"{round(score.seconds * RATE)}s"
    run("sox", "-R", whole, head, "trim", 0, length)
    run("sox", "-R", whole, tail, "trim", length, "fade", 0, "-0", 1)
    run("sox", "-R", "-m", "-v", 1, head, "-v", 1, tail, loop)

    loudness, peak = measure(loop)
    peak *= 10 ** ((LUFS - loudness) / 20)
    if peak > 0.9:
        raise ScoreError(f"it would peak at {peak:.2f} of full scale; lower the level of its drums")
    run("sox", "-R", loop, "-b", 16, level, "gain", LUFS - loudness)
    run("oggenc", "--quiet", "--quality=1.8", "--serial=1", f"--output={ogg}", level)
    print(f"{ogg.stem:15} {score.seconds:5.1f} s   peak {peak:.2f}   {ogg.stat().st_size // 1000} KB")


def main() -> None:
    for path in [HERE / "scores" / f"{name}.toml" for name in sys.argv[1:]] or sorted(HERE.glob("scores/*.toml")):
        try:
            with tempfile.TemporaryDirectory() as folder:
                render(read_score(path), HERE.parent.parent / "music" / f"{path.stem}.ogg", Path(folder))
        except KeyError as error:
            sys.exit(f"{path}: {error} is missing")
        except (ScoreError, OSError, TypeError, tomllib.TOMLDecodeError, subprocess.CalledProcessError) as error:
            sys.exit(f"{path}: {error}")


if __name__ == "__main__":
    main()
