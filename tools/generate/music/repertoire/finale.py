"""The last battle: the Root's heartbeat and choir against the theme, which reaches the major and cannot yet stay."""

from orchestra.harmony import slowed
from orchestra.instruments import CELLO, CHOIR, HARP, HORN, PIANO, SLOW_STRINGS, TREMOLO, VIOLINS
from orchestra.notation import line, rest
from orchestra.parts import bass, chords, figure, melody, ostinato, roll, taiko, timpani
from orchestra.score import Piece, Section
from orchestra.themes import (
    ANSWER, ANSWER_CHORDS, CALL, COMPANION, MAJOR_THEME, OVERMIND, OVERMIND_CHORDS, THEME, THEME_CHORDS,
)

MARCH = "A.aaB.aa A.aaB.cb"
DRUMS = "A.a.B... A.a.B.bb A.a.B... A.aaBbcc"
HEART = "Aa......"
VAST = OVERMIND.stretched(2)
VAST_CHORDS = f"{slowed(OVERMIND_CHORDS)} | {slowed(OVERMIND_CHORDS)}"
CONTESTED = f"Am | F | {OVERMIND_CHORDS} | C/E | G | {OVERMIND_CHORDS} | Dm | Bb | Esus4 | E"

PIECE = Piece(tempo=108, loudness=-19, sections=[
    Section("the Root", VAST_CHORDS, (-6, -3), [
        melody(CHOIR, VAST + VAST), melody(CELLO, rest(4) + VAST.octave(-1), -3),
        chords(TREMOLO, "D5", -9), taiko(HEART, -1), bass(-6),
    ]),
    Section("the descent", THEME_CHORDS, (-4, -2), [
        melody(HORN, THEME.octave(-1)),
        *ostinato(MARCH, -4), timpani("A...a... A...a.aa", -7), bass(-8),
    ]),
    Section("it calls its peoples", CONTESTED, (-3, -1, 0), [
        melody(VIOLINS, THEME.bars(1, 2) + rest(2) + THEME.bars(3, 4) + rest(2) + THEME.bars(5, 5)
               + line("F5:2 D5:2 | E5:2 A5:2 | G#5:4")),
        melody(HORN, rest(2) + OVERMIND + rest(2) + OVERMIND),
        *ostinato(MARCH, -5), chords(CHOIR, "F4", -5), taiko(DRUMS, -6), bass(-7),
    ]),
    Section("the captives", ANSWER_CHORDS, (-8, -5, -4), [
        melody(CHOIR, ANSWER),
        figure(HARP, "E2", "Abcdefed", -7), chords(SLOW_STRINGS, "C4", -8), taiko(HEART, -6), roll(-4), bass(-9),
    ]),
    Section("the Wardens", f"{OVERMIND_CHORDS} | {OVERMIND_CHORDS} | F | G | Esus4 | E", (-3, -1, 0), [
        melody(HORN, OVERMIND + OVERMIND + (CALL.stepped(-2) + CALL.stepped(-1)).octave(-1)
               + line("A3 E4:3 | B3 G#4:3")),
        figure(VIOLINS, "A3", "CbcbDbcb", -6), figure(PIANO, "A1", "A.acA.ac", -5), chords(CHOIR, "A4", -7),
        taiko("Aa.bAa.b Aa.bAbcc", -6), roll(-5), bass(-7),
    ]),
    Section("the whole watch", slowed(THEME_CHORDS), (-1, -1, 0, -1), [
        melody(VIOLINS, THEME.stretched(2), 1), melody(HORN, COMPANION.stretched(2), -2),
        *ostinato(MARCH, -5), chords(CHOIR, "G4", -6), taiko(DRUMS, -6), timpani("A... ....", -6),
        bass(-7),
    ]),
    Section("a sight of morning", "C | Am | Em | Dm | F | C | Am G | F", (0, 0, -2), [
        melody(VIOLINS, MAJOR_THEME.bars(1, 7) + line("C5:4"), 1), melody(HORN, MAJOR_THEME.bars(1, 7).octave(-1)),
        figure(HARP, "E2", "Abcdefed", -7), chords(CHOIR, "G4", -5), timpani("A..a A...", -6), bass(-6),
    ]),
    Section("it heals", "Dm | Bb | Esus4 | E", (-3, -7), [
        melody(CELLO, line("F4:2 A3:2 | D4:2 Bb3:2 | A3:4 | G#3:4")),
        chords(TREMOLO, "C5", -7), taiko(HEART, -3), bass(-7),
    ]),
])
