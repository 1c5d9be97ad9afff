"""The fight: strings and drums in threes and twos, the call as an alarm, and the theme held out above them."""

from orchestra.harmony import slowed
from orchestra.instruments import CELLO, CHOIR, HORN, PIANO, PLUCKED, SLOW_STRINGS, TREMOLO, VIOLINS
from orchestra.notation import line, rest
from orchestra.parts import bass, chords, figure, melody, ostinato, roll, taiko, timpani
from orchestra.score import Piece, Section
from orchestra.themes import ANSWER, ANSWER_CHORDS, CALL, OVERMIND, OVERMIND_CHORDS, THEME, THEME_CHORDS

DRIVE = "AaaBaaCb AaaBaaBc"
CHARGE = "A..a..B. A..a.bBb A..a..B. A.bbB.cc"
FOUR_TIMES = " | ".join([OVERMIND_CHORDS] * 4)

PIECE = Piece(tempo=132, loudness=-19, sections=[
    Section("contact", "Am | Am | Am | Am | F | F | Dm | Em", (-4, -3, -2), [
        melody(HORN, (rest(2) + CALL + line("C5:4") + rest(1) + CALL.stepped(-2) + line("A4:4 | G4:4")).octave(-1)),
        *ostinato(DRIVE, -3), taiko("A..a..b. A..a.bb.", -5), bass(-8),
    ]),
    Section("exchange", "Am | F | Dm | Bb | Am/C | Dm | Esus4 | E", (-3, -1), [
        melody(VIOLINS, CALL + line("C5:1.5 A4:.5 F4:2") + CALL.stepped(3)
               + line("F5:1.5 D5:.5 Bb4:2 | A4:1.5 C5:1.5 E5 | F5:1.5 D5:1.5 A5 | A5:4 | G#5:2 E5:2")),
        *ostinato(DRIVE, -4), figure(PIANO, "A1", "A..a..c.", -6), chords(HORN, "C4", -8),
        taiko(CHARGE, -6), bass(-8),
    ]),
    Section("their fire", FOUR_TIMES, (-3, 0), [
        melody(HORN, OVERMIND + OVERMIND + OVERMIND + OVERMIND, -1),
        melody(CHOIR, rest(4) + (OVERMIND + OVERMIND).octave(1), -2),
        *ostinato("AaAaaAaa", -4), chords(TREMOLO, "D5", -8), timpani("A..a..a. A...A.aa", -7), bass(-7),
    ]),
    Section("pinned", "Dm | Dm | Am/C | Am/C | Bb | Bb | Esus4 | E", (-7, -6, -3), [
        melody(CELLO, THEME.bars(5, 6).octave(-1).stretched(2) + line("D4:4 | F4:2 D4:2 | B3:4 | G#3:2 B3:2")),
        figure(PLUCKED, "E2", "AbcAbcAb", -3), chords(TREMOLO, "C5", -9), taiko("A....... a.....b.", -5), roll(-5),
    ]),
    Section("the advance", slowed(THEME_CHORDS), (-2, -2, 0, -2), [
        melody(HORN, THEME.octave(-1).stretched(2), 1),
        *ostinato(DRIVE, -5), figure(VIOLINS, "A3", "CbcDbcDc", -9), taiko(CHARGE, -6), bass(-7),
    ]),
    Section("reloading", "Am | Am | F/A | F/A | Dm/A | Dm/A | Esus4 | E", (-7, -6, -1), [
        figure(PIANO, "A2", "AbcDbcEc", -6), chords(SLOW_STRINGS, "C5", -7),
        taiko("A..b..c. a.cc.cb. A..b..c. A.cbAcbb", -3), roll(-5), bass(-8),
    ]),
    Section("the flank", ANSWER_CHORDS, (-2, -1, 0), [
        melody(VIOLINS, ANSWER, 1),
        *ostinato(DRIVE, -5), chords(HORN, "C4", -6), taiko(CHARGE, -6), bass(-7),
    ]),
    Section("all in", THEME_CHORDS, (0, 0, -1), [
        melody(VIOLINS, THEME, 1), melody(HORN, THEME.octave(-1), -1),
        *ostinato(DRIVE, -5), chords(CHOIR, "E4", -6), taiko(CHARGE, -6), timpani("A... ....", -6),
        bass(-7),
    ]),
    Section("not over", f"{OVERMIND_CHORDS} | {OVERMIND_CHORDS} | F | Dm | Esus4 | Em", (-3, -6, -5), [
        melody(CHOIR, OVERMIND + OVERMIND),
        *ostinato("A..a..B. A..a..Ba", -3), chords(TREMOLO, "A4", -8), taiko("A....... A..a..b.", -5),
        bass(-8),
    ]),
])
