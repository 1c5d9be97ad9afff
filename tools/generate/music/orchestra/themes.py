"""The tunes that the pieces share, each with its chords."""

from orchestra.notation import line

# The watch: one call made three times, over a fifth, a sixth and an octave, and each time falling back.
THEME = line("A4 E5:2 D5:.5 C5:.5 | C5:1.5 B4:.5 A4:2 | G4 E5:2 D5:.5 C5:.5 | D5:3 r |"
             "A4 A5:2 G5:.5 F5:.5 | E5:1.5 D5:.5 C5:2 | A4 C5 B4:1.5 G4:.5 | A4:4")
THEME_CHORDS = "Am | F | C/E | G | Dm | Am | Dm7 Em | Am"
CALL = THEME.bars(1, 1)

MAJOR_THEME = THEME.stepped(2)
MAJOR_CHORDS = "C | Am | Em | Dm | F | C | Am G | C"

# A tenor line for the theme, which moves where the theme rests.
COMPANION = line("C4:2 E4:2 | F4:2 C4 A3 | C4:2 G3:2 | B3:1.5 C4:.5 D4:1.5 E4:.5 |"
                 "F4:2 D4:2 | C4:2 E4:2 | F4:2 G4 E4 | E4:2 C4:2")

# A middle section, which leads back to the theme.
ANSWER = line("A4:2 C5 F5 | D5:3 B4 | G4:2 B4 E5 | C5:3 E5 | F5:2 A5 F5 | G5:1.5 E5:.5 C5:2 | C5 D5 C5 A4 | A4:2 G#4:2")
ANSWER_CHORDS = "F | G | Em | Am | Dm | C/E | F | Esus4 E"

# The Overmind: it strains a semitone, drops a tritone and closes on the tonic, over a bass that never moves.
OVERMIND = line("E4:1.5 F4:.5 E4:2 | Bb3:2 A3:2")
OVERMIND_CHORDS = "Am | Bb/A Am"
