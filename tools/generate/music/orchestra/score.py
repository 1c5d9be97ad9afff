"""The form of a piece."""

from dataclasses import dataclass

from orchestra.parts import Part


@dataclass(frozen=True)
class Section:
    name: str
    chords: str
    dynamics: tuple[float, ...]  # Decibels, at even steps from its start to its end.
    parts: list[Part]


@dataclass(frozen=True)
class Piece:
    tempo: float  # Beats a minute.
    loudness: float  # LUFS.
    sections: list[Section]
    metre: int = 4
    easing: float = 0  # The share by which a section's last beat is longer. Its last bar slows towards that.
