"""Victory: the collars go quiet, and the theme is in the major at last, with a pause for the dead."""

from orchestra.instruments import CELESTA, CELLO, CHOIR, HARP, HORN, PIANO, SLOW_STRINGS, VIOLINS
from orchestra.notation import line
from orchestra.parts import bass, chords, figure, melody, roll, timpani
from orchestra.score import Piece, Section
from orchestra.themes import CALL, COMPANION, MAJOR_CHORDS, MAJOR_THEME, THEME

PIECE = Piece(tempo=78, loudness=-20.5, easing=0.15, sections=[
    Section("the collars open", "C | G/B C | F | Gsus4 G", (-6, -4), [
        melody(CELESTA, line("E5:1.5 F5:.5 E5:2 | D5:2 C5 r") + CALL.stepped(5) + line("G5:4")),
        figure(HARP, "E2", "abcd", -6), chords(SLOW_STRINGS, "E4", -7),
    ]),
    Section("morning", MAJOR_CHORDS, (-5, -4, -2, -4), [
        melody(HORN, MAJOR_THEME.octave(-1)),
        figure(HARP, "E2", "Abcde.d.", -8), chords(SLOW_STRINGS, "C5", -9), bass(-9),
    ]),
    Section("the names", "Am | F | C/E | G | F | Gsus4 G", (-5, -4, -1), [
        melody(PIANO, THEME.bars(1, 4), 1), melody(CELLO, COMPANION.bars(1, 4) + line("F4 G4 A4 F4 | D4:4"), -3),
        chords(SLOW_STRINGS, "G4", -9), roll(-7), bass(-9),
    ]),
    Section("everyone home", MAJOR_CHORDS, (-1, -1, 0, -2), [
        melody(VIOLINS, MAJOR_THEME, 1),
        melody(HORN, line("E4:4 | C4:2 E4 A4 | G4:4 | A4 F4 D4 F4 | A4:2 C4:2 | E4:2 G4:2 | C4:2 D4:2 | E4:4"), -4),
        figure(HARP, "E2", "Abcdefed", -8), chords(CHOIR, "G4", -7), timpani("A... .... a... ...a", -5), bass(-6),
    ]),
    Section("stand down", "F | C | Am G | C | F/C | C", (-3, -4, -6), [
        melody(PIANO, MAJOR_THEME.bars(5, 8) + line("A4 C5 F5:2 | E5:4"), 1),
        figure(HARP, "E2", "abc.", -6), chords(SLOW_STRINGS, "E4", -8), bass(-11),
    ]),
])
