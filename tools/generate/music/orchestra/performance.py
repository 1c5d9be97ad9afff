"""Turns a score into timed notes, with a player's swells and small unevenness."""

import math
import random
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from orchestra.harmony import harmony_of
from orchestra.instruments import Instrument
from orchestra.score import Piece

LEAD_IN = 0.25  # Seconds before the first beat, which keep its attack away from the loop's seam.
LEGATO = 0.04
BREATH = 2.0  # Decibels by which held notes rise and fall in two bars.


@dataclass(frozen=True, order=True)
class Played:
    """Times are in seconds, and the level is in decibels."""

    start: float
    end: float
    key: int
    level: float


@dataclass
class Track:
    notes: list[Played] = field(default_factory=list)
    swells: list[tuple[float, float]] = field(default_factory=list)  # Seconds and decibels.


@dataclass(frozen=True)
class Performance:
    seconds: float
    tracks: dict[Instrument, Track]


class Conductor:
    """Knows the time and the dynamic of every beat of a piece."""

    def __init__(self, piece: Piece) -> None:
        self.metre = piece.metre
        self.times = [LEAD_IN]
        self.marks: list[float] = []
        self.levels: list[float] = []
        for section in piece.sections:
            beats = harmony_of(section.chords, piece.metre).beats
            self.marks.extend(np.linspace(self.beats, self.beats + beats - 0.5, len(section.dynamics)))
            self.levels.extend(section.dynamics)
            for left in reversed(range(beats)):
                stretch = 1 + piece.easing * max(0, 1 - left / self.metre)
                self.times.append(self.times[-1] + stretch * 60 / piece.tempo)

    @property
    def beats(self) -> int:
        return len(self.times) - 1

    def time(self, beat: float) -> float:
        return float(np.interp(beat, range(len(self.times)), self.times))

    def dynamic(self, beat: float) -> float:
        return float(np.interp(beat, self.marks, self.levels))

    def swells(self) -> list[tuple[float, float]]:
        beats = [eighth / 8 for eighth in range(8 * self.beats)]
        dips = [BREATH * math.cos(math.pi * beat / self.metre / 2) ** 2 for beat in beats]
        return [(self.time(beat) - LEAD_IN, self.dynamic(beat) - dip) for beat, dip in zip(beats, dips)]


def perform(piece: Piece) -> Performance:
    conductor = Conductor(piece)
    draw = random.Random(1)
    tracks: dict[Instrument, Track] = defaultdict(Track)
    first_beat = 0
    for section in piece.sections:
        harmony = harmony_of(section.chords, piece.metre)
        for part in section.parts:
            for note in part.notes(harmony):
                beat = first_beat + note.start
                start = conductor.time(beat) - part.instrument.lead + draw.uniform(-0.007, 0.007)
                end = conductor.time(beat + note.length) - part.instrument.lead + LEGATO
                level = part.level + note.accent + part.instrument.correction(note.key) + draw.uniform(-0.7, 0.7)
                if not part.instrument.sustains:
                    level += conductor.dynamic(beat)
                tracks[part.instrument].notes.append(Played(start, end, note.key, level))
        first_beat += harmony.beats
    swells = conductor.swells()
    for instrument, track in tracks.items():
        if instrument.sustains:
            track.swells = swells
    return Performance(conductor.time(conductor.beats) - LEAD_IN, dict(tracks))
