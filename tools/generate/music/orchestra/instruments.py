"""The patches of the FluidR3 sound font that the music uses."""

from dataclasses import dataclass

MIDDLE_C = 60


@dataclass(frozen=True)
class Instrument:
    name: str
    program: int  # General MIDI, from 0.
    lowest: str
    highest: str
    pan: float  # From -1 on the left to 1 on the right.
    trim: float  # Decibels that make it as loud as the others at the same level.
    touch: float = 0  # Decibels of velocity, where less gives a softer tone.
    tilt: float = 0  # Decibels for each octave above middle C, which even out its range.
    lead: float = 0  # Seconds by which a slow attack starts early.
    sustains: bool = False  # A bowed or blown note can swell, where a struck one only rings on.

    def correction(self, key: int) -> float:
        """The decibels to add to a note's velocity."""
        return self.touch + self.tilt * (key - MIDDLE_C) / 12


PIANO = Instrument("piano", 0, "A0", "C7", pan=-0.1, trim=8, touch=-5, tilt=2)
CELESTA = Instrument("celesta", 8, "C4", "C7", pan=0.35, trim=3)
HARP = Instrument("harp", 46, "C2", "G6", pan=-0.4, trim=2, tilt=2)
PLUCKED = Instrument("plucked strings", 45, "E1", "A5", pan=0.25, trim=-3.5, lead=0.02)
TIMPANI = Instrument("timpani", 47, "D2", "A3", pan=-0.1, trim=7)
TAIKO = Instrument("taiko", 116, "A3", "C6", pan=0.1, trim=2.5)
VIOLINS = Instrument("violins", 48, "G3", "E6", pan=-0.3, trim=0.5, tilt=-1, lead=0.03, sustains=True)
LOW_STRINGS = Instrument("low strings", 48, "C2", "E5", pan=0.3, trim=4.5, lead=0.03, sustains=True)
SLOW_STRINGS = Instrument("slow strings", 49, "C3", "E6", pan=-0.1, trim=-2, tilt=-1, lead=0.15, sustains=True)
TREMOLO = Instrument("tremolo strings", 44, "C3", "E6", pan=-0.25, trim=0, tilt=-1, lead=0.04, sustains=True)
BASSES = Instrument("basses", 49, "E1", "G3", pan=0.15, trim=-3, lead=0.12, sustains=True)
CELLO = Instrument("cello", 42, "C2", "A4", pan=0.25, trim=-2.5, lead=0.05, sustains=True)
HORN = Instrument("horn", 60, "A2", "F5", pan=-0.2, trim=-3, lead=0.03, sustains=True)
CHOIR = Instrument("choir", 52, "E2", "A5", pan=0.05, trim=0, tilt=-1, lead=0.08, sustains=True)
PAD = Instrument("pad", 89, "C3", "C6", pan=0, trim=3, tilt=2, lead=0.2, sustains=True)
