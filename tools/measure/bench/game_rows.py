"""The rows that need the game itself: frames, start-up, idling, memory and installed size."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rows import BIN, ROOT, Row

WINDOW = ["--window", "1920x1080"]


@contextmanager
def desktop(size: str = "1920x1080") -> Iterator[dict[str, str]]:
    """The environment of a player on a new X server, with no saves or settings. Sound is mixed, and thrown away."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24"]
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield {**os.environ, "DISPLAY": f":{server.stdout.readline().strip()}", "SDL_VIDEODRIVER": "x11",
                   "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        finally:
            server.terminate()


def frames(seed: int) -> Iterator[Row]:
    with desktop() as player:
        for kind, words in (("globe", "Turning globe"), ("battle", "Busy battle")):
            commands = [[BIN / "longwatch", "--benchmark", kind, "--seed", str(seed + i), *WINDOW] for i in range(5)]
            runs = [json.loads(subprocess.check_output(command, env=player)) for command in commands]
            median, p99, first = (statistics.median(run[key] for run in runs)
                                  for key in ("median_ms", "p99_ms", "first_frame_ms"))
            yield Row(f"{words} at 1920x1080: median frame; 99th percentile", f"{median:.1f} ms; {p99:.1f} ms",
                      "under 16 ms; 33 ms", median < 16 and p99 < 33)
            yield Row(f"Process start to the first frame of the {kind}", f"{first / 1000:.2f} s", "under 0.4 s", first < 400)


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def idle(_seed: int) -> Iterator[Row]:
    seconds = 10
    with desktop() as player:
        for sample, words in (("late", "on the globe"), ("mid-battle", "in battle")):
            command = [BIN / "longwatch", "--load", ROOT / f"saves/{sample}-format-1.lwsave", *WINDOW]
            with subprocess.Popen(command, env=player) as game:
                time.sleep(4)
                before = cpu_seconds(game.pid)
                time.sleep(seconds)
                share = (cpu_seconds(game.pid) - before) / seconds
                game.terminate()
            yield Row(f"Paused and untouched, {words}", f"{share:.1%} of a core", "under 3%", share < 0.03)


def memory(_seed: int) -> Iterator[Row]:
    tour = subprocess.Popen([ROOT / "tests/ui/run-scripts", BIN / "longwatch", ROOT / "tests/ui/tour", *WINDOW])
    _, status, usage = os.wait4(tour.pid, 0)
    if status != 0:
        raise SystemExit("the tour of the screens failed")
    peak = usage.ru_maxrss / 1024
    yield Row("Peak memory, over every screen at 1920x1080", f"{peak:.0f} MiB", "under 200 MiB", peak < 200)


def size(_seed: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as prefix:
        subprocess.run(["cmake", "--install", BIN.parent, "--prefix", prefix], check=True, stdout=subprocess.DEVNULL)
        total = sum(file.stat().st_size for file in Path(prefix).rglob("*") if file.is_file()) / 2**20
    yield Row("Installed size, unstripped, with the manual", f"{total:.0f} MiB", "under 80 MiB", total < 80)
