"""Spreads chords over the keys."""

from itertools import combinations

from orchestra.harmony import Chord, Harmony

Voicing = tuple[int, ...]
REACH = 9


def moves_in_parallel(before: Voicing, after: Voicing) -> bool:
    """Whether two voices, lower first, go the same way from a fifth to a fifth or from an octave to an octave."""
    interval = (before[1] - before[0]) % 12
    same_way = (after[0] - before[0]) * (after[1] - before[1]) > 0
    return same_way and interval in (0, 7) and interval == (after[1] - after[0]) % 12


def close_voicings(chord: Chord, centre: int) -> list[Voicing]:
    """Three different tones within an octave. A seventh chord leaves its root to the bass."""
    tones = set(chord.tones[-3:])
    keys = range(centre - REACH, centre + REACH + 1)
    whole = (three for three in combinations(keys, 3) if {key % 12 for key in three} == tones)
    return [three for three in whole if three[2] - three[0] < 12]


def roughness(before: Voicing, after: Voicing, centre: int) -> float:
    """Of a move between two voicings that have their bass first."""
    motion = sum(abs(new - old) for old, new in zip(before[1:], after[1:]))
    parallels = sum(map(moves_in_parallel, combinations(before, 2), combinations(after, 2)))
    return motion + 12 * parallels + abs(sum(after[1:]) / 3 - centre)


def led_voices(harmony: Harmony, centre: int, bass_floor: int) -> list[Voicing]:
    """Three voices for each chord, which move as little as they can and avoid parallel fifths and octaves."""
    paths: list[tuple[float, list[Voicing]]] = [(0, [])]
    for chord in harmony.chords:
        choices = [(chord.bass_from(bass_floor), *upper) for upper in close_voicings(chord, centre)]
        paths = [
            min((cost + roughness(path[-1] if path else choice, choice, centre), [*path, choice])
                for cost, path in paths)
            for choice in choices
        ]
    return [voicing[1:] for voicing in min(paths)[1]]


def ladder(chord: Chord, floor: int) -> list[int]:
    """The bass and the chord's tones above it, with a wide first step and no seconds, so that it stays clear."""
    keys = [chord.bass_from(floor)]
    for key in range(keys[0] + 6, 128):
        if chord.holds(key) and key - keys[-1] >= 3:
            keys.append(key)
    return keys
