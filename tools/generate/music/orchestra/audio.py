"""Stereo sound, and the programs that synthesise, encode and decode it."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Audio = NDArray[np.float32]  # A row for each frame and a column for each ear. Full scale is 1.
RATE = 44_100
FULL_SCALE = 32_768
SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"
QUALITY = "2"


def synthesise(midi: bytes) -> Audio:
    """With no reverb."""
    with tempfile.TemporaryDirectory() as folder:
        score, sound = Path(folder, "score.mid"), Path(folder, "sound.raw")
        score.write_bytes(midi)
        subprocess.run(["fluidsynth", "-niq", "-R0", "-C0", f"-r{RATE}", "-Ofloat", "-Traw", f"-F{sound}",
                        "-osynth.dynamic-sample-loading=1", SOUND_FONT, str(score)], check=True)
        return np.fromfile(sound, np.float32).reshape(-1, 2)


def encode(audio: Audio, path: Path) -> None:
    samples = np.round(audio * FULL_SCALE).astype("<i2")
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", f"--quality={QUALITY}", "--serial=1",
                    f"--output={path}", "-"], input=samples.tobytes(), check=True)


def decode(path: Path) -> Audio:
    done = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", str(path)], stdout=subprocess.PIPE, check=True)
    return np.frombuffer(done.stdout, "<i2").reshape(-1, 2).astype(np.float32) / FULL_SCALE
