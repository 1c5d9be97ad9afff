"""Lines of melody: how they are written, and the ways of changing them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
WHITE_KEYS = [key for key in range(128) if key % 12 in LETTERS.values()]


def pitch_class(name: str) -> int:
    return (LETTERS[name[0]] + name.count("#") - name.count("b")) % 12


def key_of(name: str) -> int:
    """The MIDI key of a name such as Bb3. Middle C is C4."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


@dataclass(frozen=True)
class Note:
    """Times are in beats, and the accent is in decibels."""

    start: float
    length: float
    key: int
    accent: float = 0

    @property
    def end(self) -> float:
        return self.start + self.length


@dataclass(frozen=True)
class Line:
    notes: tuple[Note, ...]
    beats: float

    def __add__(self, other: "Line") -> "Line":
        later = tuple(replace(note, start=note.start + self.beats) for note in other.notes)
        return Line(self.notes + later, self.beats + other.beats)

    def with_notes(self, notes: Iterable[Note]) -> "Line":
        return Line(tuple(notes), self.beats)

    def bars(self, first: int, last: int) -> "Line":
        """A fragment of a line in four time. Bars count from 1."""
        start, end = 4 * (first - 1), 4 * last
        kept = (replace(note, start=note.start - start) for note in self.notes if start <= note.start < end)
        return Line(tuple(kept), end - start)

    def octave(self, count: int) -> "Line":
        return self.with_notes(replace(note, key=note.key + 12 * count) for note in self.notes)

    def stepped(self, steps: int) -> "Line":
        """Moved along the white keys. Two steps up turn A minor into C major."""
        return self.with_notes(replace(note, key=WHITE_KEYS[WHITE_KEYS.index(note.key) + steps]) for note in self.notes)

    def stretched(self, factor: float) -> "Line":
        notes = (replace(note, start=note.start * factor, length=note.length * factor) for note in self.notes)
        return Line(tuple(notes), self.beats * factor)

    def in_three(self) -> "Line":
        """With the third beat of every bar taken out."""
        def moved(beat: float) -> float:
            bar, within = divmod(beat, 4)
            return 3 * bar + within - min(max(within - 2, 0), 1)

        notes = (Note(moved(note.start), moved(note.end) - moved(note.start), note.key) for note in self.notes)
        return Line(tuple(notes), moved(self.beats))

    def broken(self) -> "Line":
        """With silence in place of the quick notes that join the long ones."""
        return self.with_notes(note for note in self.notes if note.length >= 1)


def line(text: str, metre: int = 4) -> Line:
    """Reads bars such as 'A4 E5:2 r | C5:4'. A length follows a colon and is otherwise one beat; r is a rest."""
    notes = []
    beat = 0.0
    for number, bar in enumerate(text.split("|"), 1):
        for word in bar.split():
            name, _, written = word.partition(":")
            length = float(written or 1)
            if name != "r":
                notes.append(Note(beat, length, key_of(name)))
            beat += length
        if beat != number * metre:
            raise ValueError(f"The bar '{bar.strip()}' does not have {metre} beats.")
    return Line(tuple(notes), beat)


def rest(bars: int, metre: int = 4) -> Line:
    return Line((), bars * metre)
