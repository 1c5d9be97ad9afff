"""Creeping before contact: footsteps and a heartbeat, and a theme that stops to listen."""

from orchestra.harmony import slowed
from orchestra.instruments import CELESTA, CELLO, CHOIR, HARP, HORN, PAD, PIANO, PLUCKED, SLOW_STRINGS, TREMOLO
from orchestra.notation import line, rest
from orchestra.parts import bass, chords, figure, melody, taiko, timpani
from orchestra.score import Piece, Section
from orchestra.themes import CALL, OVERMIND, OVERMIND_CHORDS, THEME

PIECE = Piece(tempo=66, loudness=-23.5, sections=[
    Section("the ramp", "Am | Am | F/A | Am", (-6, -5), [
        melody(PIANO, rest(1) + CALL.broken() + line("r:2 F5:2 | E5:4"), -1),
        taiko("Aa...... ........", -6), chords(PAD, "C4", -6), bass(-9),
    ]),
    Section("footsteps", "Am | F | F | Am/E | C/E | G | Dm | Esus4", (-7, -5, -6), [
        melody(HARP, THEME.bars(1, 2) + rest(2) + THEME.bars(3, 4), -1),
        figure(PLUCKED, "E2", "A.b...a. A.b..c.. a...b... A.b.c.b.", -3), chords(SLOW_STRINGS, "C4", -9),
    ]),
    Section("something moved", f"{slowed(OVERMIND_CHORDS)} | Dm/A | Am", (-8, -4, -8), [
        melody(CELLO, OVERMIND.octave(-1).stretched(2), -4), melody(CELESTA, rest(4) + line("r F6 D6:2 | E6:4"), -5),
        taiko("Aa......", -7), chords(TREMOLO, "D5", -10), bass(-10),
    ]),
    Section("holding still", "Fmaj7 | Fmaj7 | Dm | Esus4", (-7, -6), [
        melody(PIANO, line("r:2 E6:2 | r:3 A5 | r:2 F5:2 | E5:4"), -1),
        figure(HARP, "E2", "a... ..b.", -4), chords(PAD, "E4", -5),
    ]),
    Section("along the wall", "Am | Am/C | Dm | Dm | Bb | Bb/D | Esus4 | E", (-7, -4, -2), [
        melody(HORN, (CALL.broken() + rest(1) + THEME.bars(5, 5)).octave(-1)
               + line("F4:2 r:2 | Bb3 F4:3 | r:2 D4 F4 | E4:2 A3:2 | B3:4"), -2),
        figure(PLUCKED, "E2", "Aab.Aac. Aab.Acb.", -5), chords(TREMOLO, "A4", -10), taiko("Aa..Aa..", -9), bass(-10),
    ]),
    Section("the door", f"{OVERMIND_CHORDS} | {OVERMIND_CHORDS}", (-3, -8), [
        melody(CHOIR, OVERMIND, -1), melody(CELESTA, rest(2) + OVERMIND.octave(2), -3),
        timpani("A... ....", -4), chords(TREMOLO, "D5", -11), bass(-8),
    ]),
    Section("an empty room", "Am | Dm7 Em | Fmaj7 | Esus4", (-6, -7), [
        melody(PIANO, THEME.bars(6, 7).broken() + line("A4:4")),
        figure(PLUCKED, "E2", "a...b... a.......", -3), chords(PAD, "C4", -6),
    ]),
])
