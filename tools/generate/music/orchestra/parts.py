"""What an instrument can play in a section. Levels are in decibels, against a leading melody at 0."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from orchestra.harmony import Harmony
from orchestra.instruments import BASSES, LOW_STRINGS, PLUCKED, TAIKO, TIMPANI, Instrument
from orchestra.notation import Line, Note, key_of
from orchestra.voicing import ladder, led_voices

BASS_FLOOR = key_of("A1")
TAIKO_KEYS = key_of("B3"), key_of("A4"), key_of("B5")  # The patch sounds these as about E2, A2 and E3.


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float
    notes: Callable[[Harmony], list[Note]]
    is_melody: bool = False


def melody(instrument: Instrument, tune: Line, level: float = 0) -> Part:
    """Leans on its high notes and lightens its quick ones."""
    middle = sum(note.key for note in tune.notes) / len(tune.notes)
    notes = [replace(note, accent=(note.key - middle) / 5 - (note.length < 1)) for note in tune.notes]
    return Part(instrument, level, lambda _: notes, is_melody=True)


def tied(harmony: Harmony, keys: list[tuple[int, ...]]) -> list[Note]:
    """Holds each chord's keys, and does not play again one that is already sounding."""
    notes = []
    since: dict[int, float] = {}
    for chord, held, following in zip(harmony.chords, keys, [*keys[1:], ()]):
        for key in held:
            start = since.setdefault(key, chord.start)
            if key not in following:
                notes.append(Note(start, chord.end - start, key))
                del since[key]
    return notes


def chords(instrument: Instrument, centre: str, level: float) -> Part:
    """Three held voices around a note. The level is that of the three together."""
    return Part(instrument, level - 5, lambda harmony: tied(harmony, led_voices(harmony, key_of(centre), BASS_FLOOR)))


def bass(level: float) -> Part:
    def notes(harmony: Harmony) -> list[Note]:
        return tied(harmony, [(chord.bass_from(BASS_FLOOR),) for chord in harmony.chords])

    return Part(BASSES, level, notes)


def strokes(pattern: str, harmony: Harmony) -> Iterator[Note]:
    """Repeats bars such as 'A.b.c.b. A...', each divided evenly among its characters.

    A letter's place in the alphabet becomes the key, a capital is accented, and a dot is a rest.
    """
    bars = pattern.split()
    for number in range(harmony.bars):
        bar = bars[number % len(bars)]
        step = harmony.metre / len(bar)
        for place, letter in enumerate(bar):
            if letter != ".":
                yield Note(number * harmony.metre + place * step, step, ord(letter.lower()) - ord("a"),
                           3 * letter.isupper())


def figure(instrument: Instrument, floor: str, pattern: str, level: float) -> Part:
    """A broken chord, whose letters count up from a, the bass. Bowed notes are short and others ring on."""
    def notes(harmony: Harmony) -> list[Note]:
        played = []
        for stroke in strokes(pattern, harmony):
            chord = harmony.at(stroke.start)
            length = 0.7 * stroke.length if instrument.sustains else chord.end - stroke.start
            played.append(replace(stroke, length=length, key=ladder(chord, key_of(floor))[stroke.key]))
        return played

    return Part(instrument, level, notes)


def ostinato(pattern: str, level: float) -> list[Part]:
    """Low strings speak too slowly for quick notes, so plucked ones give them an edge."""
    return [figure(instrument, "E2", pattern, level - 2) for instrument in (LOW_STRINGS, PLUCKED)]


def timpani(pattern: str, level: float) -> Part:
    return figure(TIMPANI, "E2", pattern, level)


def roll(level: float) -> Part:
    """On the timpani, growing through the section's last bar."""
    def notes(harmony: Harmony) -> list[Note]:
        count = 8 * harmony.metre
        key = harmony.chords[-1].bass_from(key_of("E2"))
        return [Note(harmony.beats - left / 8, 1 / 8, key, -14 * left / count) for left in range(count, 0, -1)]

    return Part(TIMPANI, level, notes)


def taiko(pattern: str, level: float) -> Part:
    """The letters a, b and c are three drums, from the deepest."""
    def notes(harmony: Harmony) -> list[Note]:
        return [replace(stroke, length=1, key=TAIKO_KEYS[stroke.key]) for stroke in strokes(pattern, harmony)]

    return Part(TAIKO, level, notes)
