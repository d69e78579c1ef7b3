"""Turns the words of a score into notes, and refuses what does not add up. docs/sound.md explains the notation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

BAR = 16
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
}
DRUMS = dict(kick=36, rim=37, snare=38, floor=43, low=45, mid=47, high=50, hat=42, open=46, crash=49, ride=51)
DRUMS.update(tambourine=54, shaker=70)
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


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + name.count("#") - name.count("b")


def key_of(name: str) -> int:
    """C4 is middle C."""
    if not re.fullmatch(PITCH + r"\d", name):
        raise ScoreError(f"'{name}' is not a note")
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def chord_of(name: str) -> Chord:
    match = re.fullmatch(rf"({PITCH})(\w*)(?:/({PITCH}))?", name)
    if not match or match[2] not in QUALITIES:
        raise ScoreError(f"'{name}' is not a chord")
    tones = [(pitch_class(match[1]) + step) % 12 for step in QUALITIES[match[2]]]
    return Chord(name, pitch_class(match[3] or match[1]), tones)


def read_chords(text: str) -> list[Chord]:
    """One for every sixteenth. The chords of a bar share it equally."""
    bars = [bar.split() for bar in text.split("|")]
    if any(len(names) not in (1, 2, 4) for names in bars):
        raise ScoreError("a bar has one, two or four chords")
    return [chord_of(name) for names in bars for name in names for _ in range(BAR // len(names))]


def keys_of(word: str, chord: Chord, lowest: int) -> list[int]:
    """A note by name, or notes of the chord counted up from the voice's lowest."""
    bass = lowest + (chord.bass - lowest) % 12
    fifth = bass + 1 + (chord.tones[2] - bass - 1) % 12
    ladder = [key for key in range(lowest, lowest + 48) if key % 12 in chord.tones]
    relative = {"r": bass, "f": fifth, "o": bass + 12} | {str(rung + 1): ladder[rung] for rung in range(9)}
    return [relative[letter] for letter in word] if set(word) <= relative.keys() else [key_of(word)]


def timed_words(bars: Sequence[str]) -> Iterator[tuple[int, int, str, str]]:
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
        if now != number * BAR:
            raise ScoreError(f"bar {number} has {now - (number - 1) * BAR} sixteenths, not {BAR}")


def repeated(bars: list[str], count: int) -> list[str]:
    if not bars or count % len(bars):
        raise ScoreError(f"{len(bars)} bars do not fit into the section's {count}")
    return bars * (count // len(bars))


def read_line(text: str, chords: Sequence[Chord], lowest: int) -> list[Note]:
    notes: list[Note] = []
    for start, length, word, accent in timed_words(repeated(text.split("|"), len(chords) // BAR)):
        if word == "~":
            notes = [replace(n, length=n.length + length) if n.start + n.length == start else n for n in notes]
        elif word != "-":
            force = {"!": 1.15, "?": 0.75}.get(accent, 1 if start % 2 == 0 else 0.9)
            notes += [Note(start, length, key, force) for key in keys_of(word, chords[start], lowest)]
    return notes


def check_harmony(notes: Sequence[Note], chords: Sequence[Chord]) -> None:
    """A note held across the first or third beat must not grind a semitone above a note of the chord."""
    for note in notes:
        for time in range(note.start, note.start + note.length - 2):
            tones = chords[time].tones
            if time % 8 == 0 and note.key % 12 not in tones and (note.key - 1) % 12 in tones:
                raise ScoreError(f"bar {time // BAR + 1}: a held note clashes with {chords[time].name}")


def read_drums(text: str, bars: int, grooves: Mapping[str, Mapping[str, str]]) -> list[Note]:
    """One word to a bar, which names grooves joined by plus signs."""
    notes = []
    for bar, word in enumerate(repeated(text.split(), bars)):
        for name in word.split("+"):
            if name not in grooves:
                raise ScoreError(f"there is no groove '{name}'")
            for drum, grid in grooves[name].items():
                if drum not in DRUMS or not re.fullmatch(r"[Xxo.]{16}", grid):
                    raise ScoreError(f"groove '{name}': '{drum}' must be a drum, with sixteen of X, x, o and .")
                hits = ((step, STROKES[stroke]) for step, stroke in enumerate(grid) if stroke != ".")
                notes += [Note(bar * BAR + step, 1, DRUMS[drum], force) for step, force in hits]
    return notes
