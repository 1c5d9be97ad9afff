"""Puts dry sound in a hall, joins it into a loop and sets its loudness."""

import numpy as np
from scipy import signal  # type: ignore[import]

from orchestra.audio import RATE, Audio
from orchestra.meters import loudness

HALL_SECONDS = 3
# Bands in hertz, each with the seconds that it takes to fall by 60 dB. The bass stays dry, and so clear.
HALL_BANDS = ((160, 700, 2.8), (700, 2500, 2.4), (2500, 7000, 1.4))
WETNESS = 0.27
RUMBLE_HERTZ = 42


def hall() -> Audio:
    """The response to a click: the click itself, and then dying noise that differs between the ears."""
    times = np.arange(HALL_SECONDS * RATE)[:, np.newaxis] / RATE
    noise = np.random.default_rng(1).standard_normal((len(times), 2))
    response = np.zeros_like(noise)
    for low, high, seconds in HALL_BANDS:
        band = signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), noise, axis=0)
        response += band * 10 ** (-3 * times / seconds) * np.clip((times - 0.02) / 0.03, 0, 1)
    response *= WETNESS * np.sqrt(2 / np.square(response).sum())
    response[0] = 1
    cut = signal.butter(2, RUMBLE_HERTZ, "highpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(cut, response, axis=0), np.float32)


def folded(audio: Audio, frames: int) -> Audio:
    """With all that rings past the end added to the start."""
    loop = audio[:frames].copy()
    loop[:len(audio) - frames] += audio[frames:]
    return loop


def mastered(dry: Audio, seconds: float, target: float) -> Audio:
    loop = folded(signal.oaconvolve(dry, hall(), axes=0), round(seconds * RATE))
    loop *= 10 ** ((target - loudness(loop)) / 20)
    return loop
