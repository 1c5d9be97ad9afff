"""The globe under threat: a ticking pulse, over which the Overmind keeps cutting the theme short."""

from orchestra.harmony import slowed
from orchestra.instruments import CELESTA, CELLO, CHOIR, HARP, HORN, PAD, PIANO, PLUCKED, SLOW_STRINGS, TREMOLO, VIOLINS
from orchestra.notation import line, rest
from orchestra.parts import bass, chords, figure, melody, ostinato, roll, taiko, timpani
from orchestra.score import Piece, Section
from orchestra.themes import CALL, OVERMIND, OVERMIND_CHORDS, THEME

TWICE = f"{OVERMIND_CHORDS} | {OVERMIND_CHORDS}"
INTERRUPTED = f"Am | F | {OVERMIND_CHORDS} | C/E | G | {OVERMIND_CHORDS}"

PIECE = Piece(tempo=84, loudness=-22, sections=[
    Section("a trace", "Am | Am | F/A | Esus4", (-8, -6), [
        melody(CELESTA, line("r:2 E6:2 | r:4 | r:2 F6:2 | E6:4"), -4),
        figure(PLUCKED, "E2", "A.ab.ab. A.ab.abc", -2), chords(PAD, "E4", -7), bass(-9),
    ]),
    Section("inbound", f"{TWICE} | Dm | Bb/D | Esus4 | E", (-7, -5, -4), [
        melody(CELLO, OVERMIND.octave(-1) + OVERMIND + line("F4:3 E4 | D4:2 Bb3:2 | B3:2 A3:2 | G#3:4")),
        figure(PLUCKED, "E2", "A.ab.ab. A.ab.abc", -4), chords(TREMOLO, "A4", -11), bass(-9),
    ]),
    Section("call and threat", INTERRUPTED, (-5, -4, -3), [
        melody(HORN, (THEME.bars(1, 2) + rest(2) + THEME.bars(3, 4)).octave(-1)),
        melody(CHOIR, rest(2) + OVERMIND + rest(2) + OVERMIND),
        figure(PLUCKED, "E2", "AbcAbcAb", -6), chords(SLOW_STRINGS, "C5", -10), timpani("a... ....", -5), bass(-8),
    ]),
    Section("lost track", slowed(OVERMIND_CHORDS) + " | F | Em", (-9, -8, -7), [
        melody(CELESTA, OVERMIND.octave(2).stretched(2), -2), melody(PIANO, rest(4) + CALL.stepped(-2) + line("G4:4")),
        figure(HARP, "E2", "a..b..c.", -5), chords(PAD, "E4", -6),
    ]),
    Section("closing", "Am | F | Dm | Bb | Am/C | Dm | Esus4 | E", (-6, -3, -1), [
        melody(VIOLINS, CALL + line("C5:4") + CALL.stepped(3) + line("F5:2 D5:2 | E5:3 A5 | A5:2 F5:2 | E5:4 | G#5:4")),
        *ostinato("AaaBaaCb", -6), chords(HORN, "C4", -9), taiko("A..a.... A..a..b.", -7), roll(-7),
        bass(-8),
    ]),
    Section("overhead", f"{TWICE} | Dm | Am | Dm7 Em | Am", (-1, 0, -2, -5), [
        melody(HORN, OVERMIND + OVERMIND), melody(CHOIR, (OVERMIND + OVERMIND).octave(1), -4),
        melody(VIOLINS, rest(4) + THEME.bars(5, 8)),
        *ostinato("AaaBaaCb", -6), chords(TREMOLO, "F4", -9), taiko("A..a..b. A..a.bbb", -6), bass(-7),
    ]),
    Section("gone to ground", "F | Fmaj7 | Dm | Dm7 | Bb | Bb/D | Esus4 | Em", (-6, -7, -9), [
        melody(PIANO, CALL.stepped(-2) + line("A4:4") + THEME.bars(5, 5)
               + line("F5:4 | r:2 D5:2 | Bb4:4 | A4:4 | G4:4")),
        figure(PLUCKED, "E2", "A..b..b. a..b....", -4), chords(SLOW_STRINGS, "C4", -8), bass(-10),
    ]),
])
