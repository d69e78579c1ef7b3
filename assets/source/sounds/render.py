#!/usr/bin/env python3
"""Renders recipes.toml into the game's sound effects. The same recipes always give the same files."""

import math
import random
import struct
import subprocess
import tomllib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

RATE = 44100
HERE = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Layer:
    """One voice of a sound. recipes.toml explains the fields."""

    wave: str
    length: float
    pitch: Sequence[float]
    at: float = 0
    attack: float = 0.002
    decay: float = 2
    gain: float = 1
    width: float = 1.4
    cutoff: Sequence[float] = ()
    vibrato: Sequence[float] = (0, 0)
    notes: Sequence[float] = (0,)
    step: float = 0


@dataclass(frozen=True)
class Recipe:
    peak: float
    layers: Sequence[Layer]
    drive: float = 0
    echo: Sequence[float] = ()


class Filter:
    """A two-pole state-variable filter, which stays stable while its frequency sweeps."""

    def __init__(self, width: float) -> None:
        self.width = width
        self.band_state = 0.0
        self.low_state = 0.0

    def run(self, sample: float, hertz: float) -> tuple[float, float]:
        """Returns what lies below the frequency, and what lies around it."""
        slope = math.tan(math.pi * min(hertz / RATE, 0.45))
        band = (self.band_state + slope * (sample - self.low_state)) / (1 + slope * (slope + self.width))
        low = self.low_state + slope * band
        self.band_state = 2 * band - self.band_state
        self.low_state = 2 * low - self.low_state
        return low, band


def glide(points: Sequence[float], share: float) -> float:
    """Moves through frequencies by equal musical steps."""
    place = share * (len(points) - 1)
    before = int(place)
    after = min(before + 1, len(points) - 1)
    return points[before] * math.pow(points[after] / points[before], place - before)


def saw(phase: float, stride: float) -> float:
    """A ramp whose drop is rounded over two samples, since a sheer one would alias."""
    phase %= 1
    if phase < stride:
        return 2 * phase - 1 + (1 - phase / stride) ** 2
    if phase > 1 - stride:
        return 2 * phase - 1 - (1 + (phase - 1) / stride) ** 2
    return 2 * phase - 1


# Each takes the cycles so far, the cycles in one sample, and the share of the note that has passed.
TONES: dict[str, Callable[[float, float, float], float]] = {
    "sine": lambda phase, _stride, _share: math.sin(math.tau * phase),
    "triangle": lambda phase, _stride, _share: 4 * abs((phase - 0.25) % 1 - 0.5) - 1,
    "saw": lambda phase, stride, _share: saw(phase, stride),
    "square": lambda phase, stride, _share: saw(phase, stride) - saw(phase + 0.5, stride),
    "bell": lambda phase, _stride, share: math.sin(
        math.tau * phase + 1.2 * (1 - share) ** 4 * math.sin(math.tau * phase * 3.5)
    ),
}


def envelope(layer: Layer, seconds: float) -> float:
    if seconds < layer.attack:
        return seconds / layer.attack
    return math.pow((layer.length - seconds) / (layer.length - layer.attack), layer.decay)


def play(layer: Layer, note: float, chance: random.Random) -> Iterator[float]:
    noise_band = Filter(layer.width)
    muffler = Filter(math.sqrt(2))
    phase = 0.0
    count = int(layer.length * RATE)
    for index in range(count):
        seconds, share = index / RATE, index / count
        semitones = note + layer.vibrato[1] * math.sin(math.tau * layer.vibrato[0] * seconds)
        hertz = glide(layer.pitch, share) * math.pow(2, semitones / 12)
        if layer.wave == "noise":
            # A low or narrow band lets less through, so it is raised to be as loud as any other.
            level = math.sqrt(layer.width * RATE / hertz) / 2
            sample = noise_band.run(2 * chance.random() - 1, hertz)[1] * level
        else:
            sample = TONES[layer.wave](phase, hertz / RATE, share)
            phase += hertz / RATE
        if layer.cutoff:
            sample = muffler.run(sample, glide(layer.cutoff, share))[0]
        yield sample * envelope(layer, seconds) * layer.gain


def add_up(layers: Sequence[Layer], chance: random.Random) -> list[float]:
    mix: list[float] = []
    for layer in layers:
        for order, note in enumerate(layer.notes):
            start = round((layer.at + order * layer.step) * RATE)
            samples = list(play(layer, note, chance))
            mix += [0.0] * (start + len(samples) - len(mix))
            for index, sample in enumerate(samples, start):
                mix[index] += sample
    return mix


def with_echo(samples: list[float], seconds: float, strength: float) -> list[float]:
    delay = round(seconds * RATE)
    echoed = samples + [0.0] * (4 * delay)
    for index in range(delay, len(echoed)):
        echoed[index] += echoed[index - delay] * strength
    return echoed


def without_rumble(samples: list[float]) -> list[float]:
    """Takes out what is too low to hear, which would only use up the mixer's headroom."""
    rumble = Filter(math.sqrt(2))
    parts = (rumble.run(sample, 25) for sample in samples)
    return [sample - low - rumble.width * band for sample, (low, band) in zip(samples, parts)]


def scaled_to(samples: list[float], peak: float) -> list[float]:
    gain = peak / max(abs(sample) for sample in samples)
    return [sample * gain for sample in samples]


def trimmed(samples: list[float]) -> list[float]:
    """Drops the tail from where it is 54 dB down, and fades what remains so that it ends without a click."""
    floor = max(abs(sample) for sample in samples) / 500
    end = max(index for index, sample in enumerate(samples) if abs(sample) > floor)
    fade = 0.004 * RATE
    return [sample * min(1, (end - index) / fade) for index, sample in enumerate(samples[: end + 1])]


def render(name: str, recipe: Recipe) -> list[float]:
    samples = add_up(recipe.layers, random.Random(name))
    if recipe.drive:
        samples = [math.tanh(sample) for sample in scaled_to(samples, recipe.drive)]
    if recipe.echo:
        samples = with_echo(samples, *recipe.echo)
    return scaled_to(trimmed(without_rumble(samples)), math.pow(10, recipe.peak / 20))


def write_ogg(path: Path, samples: list[float]) -> None:
    raw = struct.pack(f"<{len(samples)}h", *(round(sample * 32767) for sample in samples))
    # The serial number is otherwise random, and would change the bytes.
    command = ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=5", "--serial=1"]
    subprocess.run([*command, f"--output={path}", "-"], input=raw, check=True)


def main() -> None:
    tables = tomllib.loads((HERE / "recipes.toml").read_text(encoding="utf-8"))
    for name, table in tables.items():
        layers = [Layer(**layer) for layer in table.pop("layers")]
        recipe = Recipe(layers=layers, **table)
        samples = render(name, recipe)
        write_ogg(HERE.parent.parent / "sounds" / f"{name}.ogg", samples)
        rms = 10 * math.log10(sum(sample * sample for sample in samples) / len(samples))
        print(f"{name:15} {len(samples) / RATE:5.2f} s   peak {recipe.peak:4.0f} dB   RMS {rms:5.1f} dB")


if __name__ == "__main__":
    main()
