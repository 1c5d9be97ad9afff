"""Prints a Markdown table of measurements of the Ogg files that are named."""

import sys
from pathlib import Path

from orchestra.audio import RATE, decode
from orchestra.meters import clipped, loudness, peak, seam


def clock(frames: int) -> str:
    minutes, seconds = divmod(round(frames / RATE), 60)
    return f"{minutes}:{seconds:02}"


def main() -> None:
    print("| Piece | Length | MB | LUFS | Peak, dBFS | Clipped | Seam |\n|---|--:|--:|--:|--:|--:|--:|")
    frames = size = 0
    for path in map(Path, sys.argv[1:]):
        audio = decode(path)
        frames += len(audio)
        size += path.stat().st_size
        print(f"| {path.stem} | {clock(len(audio))} | {path.stat().st_size / 1e6:.2f} | {loudness(audio):.1f} "
              f"| {peak(audio):.1f} | {clipped(audio)} | {seam(audio):.1f} |")
    print(f"| All | {clock(frames)} | {size / 1e6:.2f} | | | | |")


if __name__ == "__main__":
    main()
