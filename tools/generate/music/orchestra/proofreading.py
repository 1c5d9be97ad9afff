"""Finds wrong notes in a score."""

from collections.abc import Iterator

from orchestra.harmony import Harmony, harmony_of
from orchestra.notation import Note, key_of
from orchestra.parts import BASS_FLOOR, Part
from orchestra.score import Piece
from orchestra.voicing import moves_in_parallel

Fault = tuple[float, str]


def is_passing(notes: list[Note], place: int, harmony: Harmony) -> bool:
    """Whether a short note, off the first beat, goes by step from one tone of its chord to another."""
    if not 0 < place < len(notes) - 1:
        return False
    before, note, after = notes[place - 1:place + 2]
    chord = harmony.at(note.start)
    steps = {note.key - before.key, after.key - note.key}
    return (note.length <= 1 and note.start % harmony.metre > 0 and (steps <= {1, 2} or steps <= {-1, -2})
            and chord.holds(before.key) and chord.holds(after.key))


def clashes(notes: list[Note], harmony: Harmony) -> Iterator[Fault]:
    strong = {chord.start for chord in harmony.chords}
    if harmony.metre == 4:
        strong.update(range(2, harmony.beats, 4))
    for place, note in enumerate(notes):
        for beat in strong:
            fits = harmony.at(beat).holds(note.key)
            if note.start <= beat < note.end and not fits and not is_passing(notes, place, harmony):
                yield beat, "is outside the chord"


def parallels(notes: list[Note], harmony: Harmony) -> Iterator[Fault]:
    for pair in zip(notes, notes[1:]):
        before, after = ((harmony.at(note.start).bass_from(BASS_FLOOR), note.key) for note in pair)
        if pair[0].end == pair[1].start and moves_in_parallel(before, after):
            yield pair[1].start, "moves in fifths or octaves with the bass"


def faults_in(part: Part, harmony: Harmony) -> Iterator[Fault]:
    notes = part.notes(harmony)
    for note in notes:
        if not key_of(part.instrument.lowest) <= note.key <= key_of(part.instrument.highest):
            yield note.start, "is out of its range"
    if part.is_melody and notes[-1].end > harmony.beats:
        yield harmony.beats, "outlasts the section"
    elif part.is_melody:
        yield from clashes(notes, harmony)
        yield from parallels(notes, harmony)


def faults_of(piece: Piece) -> Iterator[str]:
    for section in piece.sections:
        harmony = harmony_of(section.chords, piece.metre)
        for part in section.parts:
            for beat, fault in faults_in(part, harmony):
                yield f"{section.name}, bar {int(beat // piece.metre) + 1}: the {part.instrument.name} part {fault}."
