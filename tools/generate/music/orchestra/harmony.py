"""Chord symbols, and their places in time."""

import re
from dataclasses import dataclass

from orchestra.notation import pitch_class

QUALITIES = {"": (0, 4, 7), "m": (0, 3, 7), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11), "sus4": (0, 5, 7)}
SYMBOL = re.compile(r"([A-G][b#]?)(\w*)(?:/([A-G][b#]?))?")


@dataclass(frozen=True)
class Chord:
    """The tones and the bass are pitch classes, and the root is the first tone."""

    start: float
    end: float
    tones: tuple[int, ...]
    bass: int

    def holds(self, key: int) -> bool:
        return key % 12 in self.tones

    def bass_from(self, floor: int) -> int:
        return floor + (self.bass - floor) % 12


@dataclass(frozen=True)
class Harmony:
    chords: tuple[Chord, ...]
    metre: int
    bars: int

    @property
    def beats(self) -> int:
        return self.bars * self.metre

    def at(self, beat: float) -> Chord:
        return next(chord for chord in self.chords if beat < chord.end)


def chord_of(symbol: str, start: float, end: float) -> Chord:
    match = SYMBOL.fullmatch(symbol)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"'{symbol}' is not a chord.")
    tones = tuple((pitch_class(match[1]) + interval) % 12 for interval in QUALITIES[match[2]])
    return Chord(start, end, tones, pitch_class(match[3] or match[1]))


def harmony_of(text: str, metre: int) -> Harmony:
    """Reads bars such as 'Am | C/E | Dm7 Em'. A bar's second chord comes on its third beat."""
    bars = [bar.split() for bar in text.split("|")]
    chords = []
    for number, symbols in enumerate(bars):
        start = number * metre
        edges = [start, start + metre] if len(symbols) == 1 else [start, start + 2, start + metre]
        chords += [chord_of(*span) for span in zip(symbols, edges[:-1], edges[1:], strict=True)]
    return Harmony(tuple(chords), metre, len(bars))


def slowed(text: str) -> str:
    """The same chords at half the speed."""
    return " | ".join(f"{bar.split()[0]} | {bar.split()[-1]}" for bar in text.split("|"))
