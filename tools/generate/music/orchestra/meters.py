"""Measurements of a loop."""

import math

import numpy as np
from scipy import signal  # type: ignore[import]

from orchestra.audio import FULL_SCALE, RATE, Audio

# The shelf and the high-pass of ITU-R BS.1770, for 44.1 kHz.
K_WEIGHTING = [[1.53084123, -2.65097999, 1.16907908, 1, -1.66365511, 0.71259543],
               [1, -2, 1, 1, -1.98916967, 0.98919904]]


def loudness(audio: Audio) -> float:
    """Integrated and gated, in LUFS."""
    hop = RATE // 10
    weighted = signal.sosfilt(K_WEIGHTING, audio[:len(audio) // hop * hop].T)
    tenths = np.square(weighted).reshape(2, -1, hop).mean(axis=2).sum(axis=0)
    blocks = np.convolve(tenths, np.full(4, 0.25), "valid") * 10 ** (-0.691 / 10)
    audible = blocks[blocks > 1e-7]
    return 10 * math.log10(audible[audible > audible.mean() / 10].mean())


def peak(audio: Audio) -> float:
    """In dBFS."""
    return 20 * math.log10(np.abs(audio).max())


def clipped(audio: Audio) -> int:
    return int(np.count_nonzero(np.abs(audio) >= 1 - 1 / FULL_SCALE))


def seam(audio: Audio) -> float:
    """The step from the last sample to the first, over the RMS step within 10 ms of it, in the worse ear."""
    near = RATE // 100
    steps = np.diff(np.concatenate([audio[-near:], audio[:near]]), axis=0)
    usual = np.sqrt(np.square(np.delete(steps, near - 1, axis=0)).mean(axis=0))
    return float((np.abs(steps[near - 1]) / usual).max())
