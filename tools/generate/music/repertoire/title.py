"""The title screen: a lone horn has the theme, the Overmind interrupts, and the whole orchestra replies."""

from orchestra.instruments import CELESTA, CELLO, CHOIR, HARP, HORN, PIANO, SLOW_STRINGS, TREMOLO, VIOLINS
from orchestra.notation import line, rest
from orchestra.parts import bass, chords, figure, melody, roll, timpani
from orchestra.score import Piece, Section
from orchestra.themes import ANSWER, ANSWER_CHORDS, CALL, COMPANION, OVERMIND, OVERMIND_CHORDS, THEME, THEME_CHORDS

PIECE = Piece(tempo=72, loudness=-21, easing=0.15, sections=[
    Section("dusk", "Am | F | Dm | Em", (-5, -4), [
        melody(PIANO, THEME.bars(1, 2) + line("r:2 F4 A4 | G4:4")),
        chords(SLOW_STRINGS, "C4", -8), bass(-10),
    ]),
    Section("the watch", THEME_CHORDS, (-5, -4, -3, -5), [
        melody(HORN, THEME.octave(-1)),
        figure(HARP, "E2", "Abcd A.dc", -7), chords(SLOW_STRINGS, "A4", -11), bass(-9),
    ]),
    Section("answer", ANSWER_CHORDS, (-6, -4, -2, -5), [
        melody(CELLO, ANSWER.octave(-1)),
        figure(HARP, "E2", "Abcdefed Abcde.d.", -9), chords(SLOW_STRINGS, "C5", -9), bass(-8),
    ]),
    Section("the Overmind", f"{OVERMIND_CHORDS} | {OVERMIND_CHORDS}", (-7, -4), [
        melody(CHOIR, OVERMIND + OVERMIND), melody(CELESTA, rest(2) + OVERMIND.octave(2), -6),
        chords(TREMOLO, "D5", -10), timpani("a..a.... a...", -5), bass(-7),
    ]),
    Section("gathering", "F | Dm | Esus4 | E", (-6, -1), [
        melody(HORN, (CALL.stepped(-2) + CALL.stepped(3)).octave(-1) + line("E4:2 A4:2 | G#4:2 B4:2")),
        figure(HARP, "E2", "Abcdefed", -8), chords(SLOW_STRINGS, "A4", -6), roll(-7), bass(-7),
    ]),
    Section("all together", THEME_CHORDS, (-1, -1, 0, -4), [
        melody(VIOLINS, THEME, 1), melody(HORN, COMPANION, -4),
        figure(HARP, "E2", "Abcdefed", -9), chords(CHOIR, "E4", -7), timpani("A... .... a... ...a", -5), bass(-6),
    ]),
    Section("night", "Dm | Am | Dm7 Em | Am | F | Em", (-4, -5, -6), [
        melody(PIANO, THEME.bars(5, 8)), melody(CELESTA, rest(4) + CALL.stepped(5) + line("B5:4"), -3),
        figure(HARP, "E2", "abc. a.d.", -7), chords(SLOW_STRINGS, "C4", -8), bass(-11),
    ]),
])
