"""Reads a score, with the band and the phrases that all scores share, into the notes of each voice."""

import re
import tomllib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from notation import Note, Passage, ScoreError, check_harmony, key_of, read_drums, read_line, read_passage

COMMON = Path(__file__).resolve().parent / "common.toml"
DRUM_VOICE = "drums"


@dataclass
class Voice:
    """common.toml explains the fields."""

    name: str
    program: int
    level: float
    compass: str = "C1 C8"
    pan: float = 0
    reverb: int = 60
    gate: float = 0.95
    vibrato: int = 0
    notes: list[Note] = field(default_factory=list)


@dataclass
class Score:
    tempo: float
    metre: list[int]
    voices: list[Voice]
    sixteenths: int = 0

    @property
    def seconds(self) -> float:
        return self.sixteenths * 15 / self.tempo


def expanded(text: str, phrases: dict[str, str]) -> str:
    def phrase(match: re.Match[str]) -> str:
        if match[1] not in phrases:
            raise ScoreError(f"there is no phrase '{match[1]}'")
        return phrases[match[1]]

    return re.sub(r"@([\w-]+)", phrase, text)


def read_part(voice: Voice, text: str, passage: Passage, grooves: dict[str, dict[str, str]]) -> list[Note]:
    if voice.name == DRUM_VOICE:
        return read_drums(text, passage, grooves)
    lowest, highest = map(key_of, voice.compass.split())
    shift = 12 * (text.count(">") - text.count("<"))
    notes = [replace(note, key=note.key + shift) for note in read_line(text.lstrip("<> "), passage, lowest)]
    for note in notes:
        if not lowest <= note.key <= highest:
            raise ScoreError(f"bar {note.start // passage.bar + 1}: a note is outside the compass, {voice.compass}")
    check_harmony(notes, passage)
    return notes


def add_section(score: Score, name: str, section: dict[str, Any], library: dict[str, Any]) -> None:
    parts = dict(section)
    force = parts.pop("force", 1)
    transpose = parts.pop("transpose", 0)
    voices = {voice.name: voice for voice in score.voices}
    part = "chords"
    try:
        passage = read_passage(expanded(parts.pop(part, ""), library["phrases"]), score.metre, transpose)
        for part, text in parts.items():
            if part not in voices:
                raise ScoreError("there is no such voice")
            for note in read_part(voices[part], expanded(text, library["phrases"]), passage, library["grooves"]):
                voices[part].notes.append(replace(note, start=score.sixteenths + note.start, force=note.force * force))
    except ScoreError as error:
        raise ScoreError(f"section {name}, {part}: {error}") from error
    score.sixteenths += len(passage.chords)


def filled_in(sections: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """A section takes what it lacks from the one that it is like, which is written above it."""
    filled: dict[str, dict[str, Any]] = {}
    for name, section in sections.items():
        parts = dict(section)
        model = parts.pop("like", None)
        if model is not None and model not in filled:
            raise ScoreError(f"section {name}: there is no section '{model}' above it")
        filled[name] = filled.get(model, {}) | parts
    return filled


def read_score(path: Path) -> Score:
    common, own = (tomllib.loads(file.read_text(encoding="utf-8")) for file in (COMMON, path))
    library = {table: common[table] | own.get(table, {}) for table in ("phrases", "grooves")}
    voices = [Voice(name, **common["band"].get(name, {}) | seat) for name, seat in own["voices"].items()]
    if len(voices) > 15:
        raise ScoreError("MIDI has room for 15 voices")
    metre = own.get("metre", [8, 8])
    if not metre or min(metre) < 1:
        raise ScoreError("the metre must list the sixteenths from each strong beat to the next")
    score = Score(own["tempo"], metre, voices)
    sections = filled_in(own["sections"])
    for name in own["form"]:
        add_section(score, name, sections[name], library)
    for voice in voices:
        if not voice.notes:
            raise ScoreError(f"{voice.name} never plays")
    return score
