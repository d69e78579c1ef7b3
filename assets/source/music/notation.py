"""Turns the words of a score into notes, and refuses what does not add up. docs/sound.md explains the notation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, cycle

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
    "m7b5": (0, 3, 6, 10),
}
DRUMS = dict(kick=36, rim=37, snare=38, floor=43, low=45, mid=47, high=50, hat=42, open=46, crash=49, ride=51)
DRUMS.update(clap=39, china=52, bell=53, tambourine=54, conga=63, tumba=64, shaker=70, triangle=81, sleigh=83)
STROKES = {"X": 1.15, "x": 0.9, "o": 0.55}
PITCH = r"[A-G][#b]?"


class ScoreError(Exception):
    pass


@dataclass(frozen=True)
class Note:
    """Times are in sixteenths."""

    start: int
    length: int
    key: int
    force: float


@dataclass(frozen=True)
class Chord:
    name: str
    bass: int
    tones: Sequence[int]


@dataclass(frozen=True)
class Passage:
    """What the parts of a section share."""

    metre: Sequence[int]  # The sixteenths from each strong beat of a bar to the next.
    chords: Sequence[Chord]  # One for every sixteenth.
    transpose: int

    @property
    def bar(self) -> int:
        return sum(self.metre)

    @property
    def bars(self) -> int:
        return len(self.chords) // self.bar

    def is_strong(self, time: int) -> bool:
        return time % self.bar in accumulate(self.metre, initial=0)


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + name.count("#") - name.count("b")


def key_of(name: str) -> int:
    """C4 is middle C."""
    if not re.fullmatch(PITCH + r"\d", name):
        raise ScoreError(f"'{name}' is not a note")
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def chord_of(name: str, transpose: int) -> Chord:
    match = re.fullmatch(rf"({PITCH})(\w*)(?:/({PITCH}))?", name)
    if not match or match[2] not in QUALITIES:
        raise ScoreError(f"'{name}' is not a chord")
    tones = [(pitch_class(match[1]) + transpose + step) % 12 for step in QUALITIES[match[2]]]
    return Chord(name, pitch_class(match[3] or match[1]) + transpose, tones)


def read_passage(text: str, metre: Sequence[int], transpose: int) -> Passage:
    chords: list[Chord] = []
    for number, bar in enumerate(text.split("|"), 1):
        names = bar.split()
        if len(names) not in (1, len(metre)):
            raise ScoreError(f"bar {number} must have one chord, or one for each strong beat")
        for name, length in zip(cycle(names), metre):
            chords += [chord_of(name, transpose)] * length
    return Passage(metre, chords, transpose)


def keys_of(word: str, chord: Chord, lowest: int, transpose: int) -> list[int]:
    """A note by name, or notes of the chord counted up from the voice's lowest."""
    bass = lowest + (chord.bass - lowest) % 12
    fifth = bass + 1 + (chord.tones[2] - bass - 1) % 12
    ladder = [key for key in range(lowest, lowest + 48) if key % 12 in chord.tones]
    relative = {"r": bass, "f": fifth, "o": bass + 12} | {str(rung + 1): ladder[rung] for rung in range(9)}
    return [relative[letter] for letter in word] if set(word) <= relative.keys() else [key_of(word) + transpose]


def timed_words(bars: Sequence[str], bar_length: int) -> Iterator[tuple[int, int, str, str]]:
    """The start, length, pitch and accent of each word. A length holds until another is given."""
    now, length = 0, 4
    for number, bar in enumerate(bars, 1):
        for word in bar.split():
            match = re.fullmatch(r"([^:!?]+)(?::([1-9]\d*))?([!?]?)", word)
            if not match:
                raise ScoreError(f"bar {number}: cannot read '{word}'")
            length = int(match[2] or length)
            yield now, length, match[1], match[3]
            now += length
        if now != number * bar_length:
            raise ScoreError(f"bar {number} has {now - (number - 1) * bar_length} sixteenths, not {bar_length}")


def repeated(bars: list[str], count: int) -> list[str]:
    if not bars or count % len(bars):
        raise ScoreError(f"{len(bars)} bars do not fit into the section's {count}")
    return bars * (count // len(bars))


def read_line(text: str, passage: Passage, lowest: int) -> list[Note]:
    notes: list[Note] = []
    for start, length, word, accent in timed_words(repeated(text.split("|"), passage.bars), passage.bar):
        if word == "~":
            notes = [replace(n, length=n.length + length) if n.start + n.length == start else n for n in notes]
        elif word != "-":
            force = {"!": 1.15, "?": 0.75}.get(accent, 1 if start % 2 == 0 else 0.9)
            keys = keys_of(word, passage.chords[start], lowest, passage.transpose)
            notes += [Note(start, length, key, force) for key in keys]
    return notes


def check_harmony(notes: Sequence[Note], passage: Passage) -> None:
    """A note held across a strong beat must not grind a semitone above a note of the chord."""
    for note in notes:
        for time in range(note.start, note.start + note.length - 2):
            chord = passage.chords[time]
            if passage.is_strong(time) and note.key % 12 not in chord.tones and (note.key - 1) % 12 in chord.tones:
                raise ScoreError(f"bar {time // passage.bar + 1}: a held note clashes with {chord.name}")


def read_drums(text: str, passage: Passage, grooves: Mapping[str, Mapping[str, str]]) -> list[Note]:
    """One word to a bar, which names grooves joined by plus signs."""
    notes = []
    for bar, word in enumerate(repeated(text.split(), passage.bars)):
        for name in word.split("+"):
            if name not in grooves:
                raise ScoreError(f"there is no groove '{name}'")
            for drum, grid in grooves[name].items():
                if drum not in DRUMS or not re.fullmatch(rf"[Xxo.]{{{passage.bar}}}", grid):
                    raise ScoreError(f"groove '{name}': '{drum}' must be a drum, with {passage.bar} of X, x, o and .")
                hits = ((step, STROKES[stroke]) for step, stroke in enumerate(grid) if stroke != ".")
                notes += [Note(bar * passage.bar + step, 1, DRUMS[drum], force) for step, force in hits]
    return notes
