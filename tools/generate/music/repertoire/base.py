"""The base: people at work and off duty, with the theme as a slow waltz."""

from orchestra.instruments import CELESTA, CELLO, CHOIR, HARP, HORN, PAD, PIANO, PLUCKED, SLOW_STRINGS, VIOLINS
from orchestra.notation import line
from orchestra.parts import bass, chords, figure, melody
from orchestra.score import Piece, Section
from orchestra.themes import MAJOR_CHORDS, MAJOR_THEME, OVERMIND, THEME, THEME_CHORDS

WALTZ = THEME.in_three()
WORK = line("E5:1.5 D5:.5 C5 | D5:2 G4 | C5:1.5 B4:.5 A4 | B4:2 G4 | A4 C5 F5 | G5:2 E5 | F5 E5 C5 | D5:3", 3)
WORK_CHORDS = "C | G/B | Am | Em | F | C/E | Dm7 | G"

PIECE = Piece(tempo=84, loudness=-23, metre=3, easing=0.15, sections=[
    Section("lights on", "Am | Am7 | Fmaj7 | Em", (-7, -6), [
        figure(HARP, "E2", "Abcdc. Abcded", -3), chords(PAD, "E4", -8),
    ]),
    Section("the mess", THEME_CHORDS, (-6, -5, -4, -6), [
        melody(PIANO, WALTZ, 1),
        figure(HARP, "E2", "Acd Abd", -6), chords(PAD, "C4", -11),
    ]),
    Section("the workshop", WORK_CHORDS, (-6, -4, -5), [
        melody(PIANO, WORK, 1),
        figure(PLUCKED, "E2", "Acb Acd", -4), chords(SLOW_STRINGS, "C4", -11),
    ]),
    Section("the hangar", WORK_CHORDS, (-5, -2, -4), [
        melody(HORN, WORK.octave(-1)),
        melody(CELESTA, line("r:3 | r B5 D6 | E6:3 | r B5 G5 | A5:3 | r G5 C6 | A5:3 | B5:3", 3), -6),
        figure(PLUCKED, "E2", "Abcbdb Abc.d.", -7), chords(SLOW_STRINGS, "A4", -10), bass(-11),
    ]),
    Section("the wall of names", "Dm | Am/C | Dm | Am | F | C/E | Dm | Esus4 | Esus4 | E", (-7, -5, -9), [
        melody(CELLO, line("F4:2 D4 | E4:3 | r A3 F4 | C4:3 | A3 C4 F4 | G4:2 E4 | F4:2 D4 | B3:3 | A3:3 | G#3:3", 3)),
        figure(PIANO, "E2", "a.e ab.", -4), chords(PAD, "A4", -10),
    ]),
    Section("the cells", "Am | Am | Bb/A | Am | Fmaj7 | Em", (-7, -5), [
        melody(CELESTA, OVERMIND.octave(1).stretched(1.5)),
        figure(HARP, "E2", "ab. a.c", -4), chords(CHOIR, "C4", -8),
    ]),
    Section("letters home", THEME_CHORDS, (-4, -3, -1, -4), [
        melody(VIOLINS, WALTZ),
        melody(CELLO, line("C4:2 E4 | F4:2 A3 | C4:2 G3 | B3 D4 E4 | F4:2 D4 | C4:2 E4 | F4:2 G4 | E4:3", 3), -4),
        figure(HARP, "E2", "Abcded", -8), bass(-9),
    ]),
    Section("night shift", MAJOR_CHORDS, (-6, -5, -7), [
        melody(CELESTA, MAJOR_THEME.in_three()),
        figure(PIANO, "E2", "Abc Abd", -6), chords(SLOW_STRINGS, "E4", -10),
    ]),
    Section("lights out", "Fmaj7 | C/E | Dm7 | Am/C | Dm7 | Em", (-7, -8), [
        melody(PIANO, line("A4 E5:2 | G4 C5:2 | F4 C5:2 | A4:3 | r F4 A4 | G4:3", 3)),
        figure(HARP, "E2", "ab.", -5), chords(PAD, "C4", -8),
    ]),
])
