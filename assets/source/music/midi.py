"""Writes voices as a standard MIDI file."""

import random
import struct
from collections.abc import Iterator, Sequence

from score import DRUM_VOICE, Score, Voice

SIXTEENTH = 120
DRUM_CHANNEL = 9
TAIL_SIXTEENTHS = 32
VIBRATO, VOLUME, PAN, REVERB = 1, 7, 10, 91


def variable_length(number: int) -> bytes:
    groups = [number & 127]
    while number := number >> 7:
        groups.insert(0, number & 127 | 128)
    return bytes(groups)


def events_of(voice: Voice, channel: int, decibels: float) -> Iterator[tuple[int, bytes]]:
    yield 0, bytes([0xC0 | channel, voice.program])
    # General MIDI squares the volume control.
    volume = round(127 * 10 ** (decibels / 40))
    controls = {VIBRATO: voice.vibrato, VOLUME: volume, PAN: round(64 + 63 * voice.pan), REVERB: voice.reverb}
    for control, value in controls.items():
        yield 0, bytes([0xB0 | channel, control, value])
    # No player strikes two notes alike.
    chance = random.Random(voice.name)
    for note in voice.notes:
        velocity = min(127, round(note.force * (94 + 10 * chance.random())))
        release = min(note.length, 4) * (1 - voice.gate)
        yield note.start * SIXTEENTH, bytes([0x90 | channel, note.key, velocity])
        yield round((note.start + note.length - release) * SIXTEENTH), bytes([0x80 | channel, note.key, 0])


def midi_of(score: Score, mix: Sequence[tuple[Voice, float]]) -> bytes:
    """Each voice comes with its gain in decibels, which is 0 at most."""
    events = [(0, b"\xff\x51\x03" + round(60e6 / score.tempo).to_bytes(3, "big"))]
    channels = (channel for channel in range(16) if channel != DRUM_CHANNEL)
    for voice, decibels in mix:
        events += events_of(voice, DRUM_CHANNEL if voice.name == DRUM_VOICE else next(channels), decibels)
    events.append(((score.sixteenths + TAIL_SIXTEENTHS) * SIXTEENTH, b"\xff\x2f\x00"))

    track, now = bytearray(), 0
    for time, event in sorted(events, key=lambda timed: timed[0]):
        track += variable_length(time - now) + event
        now = time
    return struct.pack(">4sI3H4sI", b"MThd", 6, 0, 1, 4 * SIXTEENTH, b"MTrk", len(track)) + track
