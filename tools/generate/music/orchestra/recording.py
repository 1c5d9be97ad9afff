"""Checks and records the pieces that are named, or all of them, into data/music."""

import importlib
import sys
from pathlib import Path

import numpy as np

from orchestra.audio import Audio, decode, encode, synthesise
from orchestra.mastering import mastered
from orchestra.meters import peak, seam
from orchestra.midi import midi_of
from orchestra.performance import perform
from orchestra.proofreading import faults_of
from orchestra.score import Piece

HERE = Path(__file__).resolve()
REPERTOIRE = sorted(path.stem for path in (HERE.parents[1] / "repertoire").glob("[a-z]*.py"))
FOLDER = HERE.parents[4] / "data" / "music"
HIGHEST_PEAK = -2.0  # In dBFS, with room for the encoder to overshoot.
WIDEST_SEAM = 1.5
CUTS = range(0, 2000, 200)  # In frames.


def encode_seamlessly(loop: Audio, path: Path) -> None:
    """The encoder's error differs at the two ends of a file, so this tries cuts until they happen to meet."""
    for cut in CUTS:
        encode(np.roll(loop, cut, axis=0), path)
        if seam(decode(path)) <= WIDEST_SEAM:
            return
    sys.exit(f"{path.name} has a step at its seam.")


def record(name: str, piece: Piece) -> None:
    performance = perform(piece)
    loop = mastered(synthesise(midi_of(performance)), performance.seconds, piece.loudness)
    if peak(loop) > HIGHEST_PEAK:
        sys.exit(f"{name} peaks at {peak(loop):.1f} dBFS. Soften its loudest notes.")
    encode_seamlessly(loop, FOLDER / f"{name}.ogg")


def main() -> None:
    names = sys.argv[1:] or REPERTOIRE
    if not set(names) <= set(REPERTOIRE):
        sys.exit(f"The pieces are {', '.join(REPERTOIRE)}.")
    pieces: dict[str, Piece] = {name: importlib.import_module(f"repertoire.{name}").PIECE for name in names}
    faults = [f"{name}, {fault}" for name, piece in pieces.items() for fault in faults_of(piece)]
    if faults:
        sys.exit("\n".join(faults))
    FOLDER.mkdir(exist_ok=True)
    for name, piece in pieces.items():
        record(name, piece)


if __name__ == "__main__":
    main()
