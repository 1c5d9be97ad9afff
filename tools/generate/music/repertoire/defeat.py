"""Defeat: the theme loses its notes and fails its last leap, and the Overmind finishes it."""

from orchestra.instruments import CELESTA, CELLO, CHOIR, HARP, HORN, PAD, PIANO, SLOW_STRINGS
from orchestra.notation import line
from orchestra.parts import bass, chords, figure, melody, taiko, timpani
from orchestra.score import Piece, Section
from orchestra.themes import CALL, OVERMIND, OVERMIND_CHORDS, THEME

PIECE = Piece(tempo=52, loudness=-23, easing=0.2, sections=[
    Section("no reply", "Am | F | C/E | G | Dm | Esus4 E", (-4, -3, -5), [
        melody(PIANO, THEME.bars(1, 4).broken() + line("A4 r F5:2 | E5:2 r:2"), 1),
        figure(PIANO, "E2", "a.b. a...", -5), chords(SLOW_STRINGS, "C4", -8),
    ]),
    Section("lament", "Am | Em/G | F | C/E | Dm | Am/C | Bb | Esus4 E", (-6, -3, -2, -6), [
        melody(CELLO, CALL.octave(-1) + line("B3:3 r | A3 F4:2 C4 | G4:2 E4 r") + THEME.bars(5, 5).octave(-1)
               + line("E4:3 r | D4:2 Bb3:2 | A3:2 G#3:2")),
        chords(SLOW_STRINGS, "A4", -8), timpani("a... ....", -7), bass(-8),
    ]),
    Section("the collar", f"{OVERMIND_CHORDS} | {OVERMIND_CHORDS}", (-4, -3, -7), [
        melody(CHOIR, OVERMIND + OVERMIND), melody(HORN, OVERMIND, -5),
        chords(SLOW_STRINGS, "D5", -11), taiko("Aa......", -6), bass(-7),
    ]),
    Section("still awake", "Am | Fmaj7 | Dm | Esus4", (-6, -8), [
        melody(CELESTA, CALL.broken().octave(1) + line("r:2 C6 r | A5:2 r:2 | r:2 B5:2"), -1),
        figure(HARP, "E2", "a...", -3), chords(PAD, "C4", -5),
    ]),
])
