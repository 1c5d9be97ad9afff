"""Writes a performance as a standard MIDI file, at one tick to the millisecond."""

import struct
from collections.abc import Iterator

from orchestra.instruments import Instrument
from orchestra.performance import Performance, Track

Event = tuple[float, bytes]
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM = 0x80, 0x90, 0xB0, 0xC0
VOLUME, PAN, EXPRESSION = 7, 10, 11
END_OF_TRACK = b"\xff\x2f\x00"
TICKS_IN_HALF_A_SECOND = 500
CHANNELS = [channel for channel in range(16) if channel != 9]  # The tenth is for drum kits.
RELEASE_SECONDS = 6


def value_of(decibels: float, at_zero: int) -> int:
    """A sound font's amplitude goes with the square of a velocity or a controller."""
    return min(127, max(1, round(at_zero * 10 ** (decibels / 40))))


def events_of(instrument: Instrument, track: Track, channel: int) -> Iterator[Event]:
    yield 0, bytes([PROGRAM | channel, instrument.program])
    yield 0, bytes([CONTROL | channel, VOLUME, value_of(instrument.trim, 80)])
    yield 0, bytes([CONTROL | channel, PAN, round(64 + 63 * instrument.pan)])
    for time, level in track.swells:
        yield time, bytes([CONTROL | channel, EXPRESSION, value_of(level, 127)])
    # A key is let go before it is played again, or its release would end the new note.
    next_start: dict[int, float] = {}
    for note in sorted(track.notes, reverse=True):
        end = min(note.end, next_start.get(note.key, float("inf")) - 0.002)
        next_start[note.key] = note.start
        if end > note.start:
            yield note.start, bytes([NOTE_ON | channel, note.key, value_of(note.level, 104)])
            yield end, bytes([NOTE_OFF | channel, note.key, 0])


def variable_length(number: int) -> bytes:
    septets = [number & 0x7F]
    while number := number >> 7:
        septets.append(number & 0x7F | 0x80)
    return bytes(reversed(septets))


def midi_of(performance: Performance) -> bytes:
    events: list[Event] = [(performance.seconds + RELEASE_SECONDS, END_OF_TRACK)]
    for place, (instrument, track) in enumerate(performance.tracks.items()):
        events.extend(events_of(instrument, track, CHANNELS[place]))
    body = bytearray()
    last_tick = 0
    for time, message in sorted(events, key=lambda event: event[0]):
        tick = round(1000 * time)
        body += variable_length(tick - last_tick) + message
        last_tick = tick
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, TICKS_IN_HALF_A_SECOND, b"MTrk", len(body)) + body
