"""The rows that compare this build with the last release, which is built from its commit and run by turns with it."""

import json
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from game_rows import WINDOW, desktop
from rows import BIN, ROOT, Row

RELEASE = "0.1.0"
RELEASE_COMMIT = "dbb4e1f"
PAIRS = 5


def build_release() -> Path:
    """The folder of its programs. Only the first run has to build them."""
    source = ROOT / "build" / RELEASE
    if not source.exists():
        archive = subprocess.check_output(["git", "archive", f"--prefix={RELEASE}/", RELEASE_COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", source.parent], input=archive, check=True)
    for command in (["--preset", "release"], ["--build", "--preset", "release"]):
        subprocess.run(["cmake", *command], cwd=source, check=True, stdout=sys.stderr)
    return source / "build/release/bin"


def against_release(seed: int) -> Iterator[Row]:
    released = build_release()

    def ratio(measure: Callable[[Path, int], float]) -> float:
        return statistics.median(measure(BIN, pair) / measure(released, pair) for pair in range(PAIRS))

    def battle_speed(programs: Path, pair: int) -> float:
        flags = f"battle --site terror --runs 40 --seed {seed + 40 * pair} --json".split()
        runs = [json.loads(line) for line in subprocess.check_output([programs / "longwatch-cli", *flags]).splitlines()]
        return float(sum(run["seconds"] for run in runs) / sum(run["cpu_s"] for run in runs))

    speed = ratio(battle_speed)
    yield Row(f"Terror battles against {RELEASE}", f"{speed:.2f} times as fast", "at least 0.5", speed >= 0.5)

    with desktop() as player:
        def frame_ms(programs: Path, pair: int) -> float:
            flags = ["--benchmark", "battle", "--seed", str(seed + pair), *WINDOW]
            return float(json.loads(subprocess.check_output([programs / "longwatch", *flags], env=player))["median_ms"])

        cost = ratio(frame_ms)
    yield Row(f"A busy battle's median frame against {RELEASE}", f"{cost:.2f} times the time", "at most 1.25", cost <= 1.25)
