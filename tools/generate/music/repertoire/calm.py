"""The globe at peace: long chords and few notes, with the theme in fragments, once whole and once at half speed."""

from orchestra.harmony import slowed
from orchestra.instruments import CELESTA, CELLO, CHOIR, HARP, HORN, PAD, PIANO, SLOW_STRINGS
from orchestra.notation import line, rest
from orchestra.parts import bass, chords, figure, melody
from orchestra.score import Piece, Section
from orchestra.themes import CALL, THEME, THEME_CHORDS

PIECE = Piece(tempo=58, loudness=-23.5, easing=0.2, sections=[
    Section("night side", "Am7 | Am7 | Fmaj7 | Fmaj7 | C/E | C/E | Gsus4 | G", (-6, -5, -6), [
        melody(PIANO, line("r:2 E5:2 | r:4 | r A4 E5:2 | r:4 | r G4 E5:2 | r:2 C5:2 | D5:4"), 1),
        figure(HARP, "E2", "a.b. ..d.", -5), chords(PAD, "E4", -7),
    ]),
    Section("lights below", "Am | F | Fmaj7 | Dm7 | C/E | G | Gsus4 | Em", (-6, -4, -7), [
        melody(PIANO, THEME.bars(1, 2) + rest(2) + THEME.bars(3, 4), 1),
        melody(CELESTA, rest(2) + line("r:2 C6 E6 | F6:4") + rest(2) + line("r:2 D6 C6 | B5:4"), -5),
        figure(PIANO, "E2", "abc. a.d.", -6), chords(PAD, "E4", -9),
    ]),
    Section("ocean", "Fmaj7 | C/E | Dm7 | Am | Fmaj7 | C | Dm7 | Gsus4 G", (-7, -4, -6), [
        melody(CELLO, line("r:2 A3:2 | G3:2 C4:2 | F4:3 E4 | E4:2 C4 r | r A3 C4 F4 | E4:4 | A3:2 C4:2 | C4:2 B3:2"),
               -1),
        figure(HARP, "E2", "Abcde... a.cd.e..", -7), chords(SLOW_STRINGS, "A4", -11),
    ]),
    Section("stars", "C | Cmaj7 | Am7 | Am7 | Fmaj7 | Em7", (-6, -5, -7), [
        melody(CELESTA, CALL.stepped(2) + line("E5:4 | r:4 | r C6 G5:2 | A5:4 | r:2 B5:2")),
        figure(HARP, "C3", "a... ..b.", -6), chords(PAD, "G4", -7),
    ]),
    Section("the watch", THEME_CHORDS, (-5, -5, -3, -6), [
        melody(PIANO, THEME, 1),
        figure(PIANO, "E2", "Abcd..c. Abc.d...", -8), chords(SLOW_STRINGS, "C4", -10), bass(-13),
    ]),
    Section("cloud", "Dm7 | Dm7 | Am/C | Am/C | Fmaj7 | Fmaj7 | Esus4 | Em", (-7, -6, -9), [
        melody(HARP, line("r A4 D5 F5 | r:2 C5:2 | r A4 C5 E5 | r:4 | r F4 A4 E5 | r:2 C5:2 | A4:4 | r:2 G4:2")),
        figure(HARP, "E2", "a... b...", -6), chords(CHOIR, "E4", -10), chords(PAD, "C4", -11),
    ]),
    Section("dawn", slowed(THEME_CHORDS), (-7, -6, -5, -3, -6, -8), [
        melody(HORN, THEME.octave(-1).stretched(2), -2),
        figure(HARP, "E2", "a.bc.e.. ..f.e... a.b.e... ...f.g..", -7), chords(SLOW_STRINGS, "C5", -11), bass(-12),
    ]),
    Section("turning", "Fmaj7 | C/E | Dm7 | Em7", (-6, -7), [
        melody(PIANO, line("r A5 E5:2 | r G5 C5:2 | r F5 A4:2 | G4:4")),
        figure(PIANO, "E2", "ab..", -5), chords(PAD, "E4", -7),
    ]),
])
