"""The rows that compare this build with the last release, which is built from its commit and run by turns with it."""

import json
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game_rows import desktop
from rows import BIN, ROOT, Row

RELEASE = "0.1.0"
RELEASE_COMMIT = "dbb4e1f"
PAIRS = 5
# The most that a frame may take, against that release's.
FRAME_TARGETS = {("globe", "1920x1080"): 0.5, ("globe", "3840x2160"): 0.33,
                 ("battle", "1920x1080"): 1.0, ("battle", "3840x2160"): 0.5}

Figures = dict[str, float]


def build_release() -> Path:
    """The folder of its programs. Only the first run has to build them."""
    source = ROOT / "build" / RELEASE
    if not source.exists():
        archive = subprocess.check_output(["git", "archive", f"--prefix={RELEASE}/", RELEASE_COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", source.parent], input=archive, check=True)
    for command in (["--preset", "release"], ["--build", "--preset", "release"]):
        subprocess.run(["cmake", *command], cwd=source, check=True, stdout=sys.stderr)
    return source / "build/release/bin"


def ratios(measure: Callable[[Path, int], Figures], released: Path) -> Figures:
    """Each figure of this build over that release's: the median of the pairs."""
    pairs = [(measure(BIN, pair), measure(released, pair)) for pair in range(PAIRS)]
    return {key: statistics.median(ours[key] / theirs[key] for ours, theirs in pairs) for key in pairs[0][0]}


def speed(command: str, done: str, cost: str, seed: int, programs: Path, pair: int) -> Figures:
    flags = f"{command} --seed {seed + 40 * pair} --json".split()
    runs = [json.loads(line) for line in subprocess.check_output([programs / "longwatch-cli", *flags]).splitlines()]
    return {"speed": sum(run[done] for run in runs) / sum(run[cost] for run in runs)}


def frame(flags: list[str], player: dict[str, str], seed: int, programs: Path, pair: int) -> Figures:
    report = json.loads(subprocess.check_output([programs / "longwatch", *flags, f"--seed={seed + pair}"], env=player))
    return {key: report[key] for key in ("median_ms", "first_frame_ms")}


def against_release(seed: int) -> Iterator[Row]:
    released = build_release()
    for what, command, done, cost, least in (
            ("Terror battles", "battle --site terror --runs 40", "seconds", "cpu_s", 0.5),
            ("Geoscape days a CPU second", "sim --runs 2", "day", "geoscape_cpu_s", 2)):
        gain = ratios(partial(speed, command, done, cost, seed), released)["speed"]
        yield Row(f"{what} against {RELEASE}", f"{gain:.2f} times as fast", f"at least {least}", gain >= least)

    for (kind, size), most in FRAME_TARGETS.items():
        with desktop(size) as player:
            costs = ratios(partial(frame, ["--benchmark", kind, "--window", size], player, seed), released)
        yield Row(f"Median frame of the {kind} at {size} against {RELEASE}", f"{costs['median_ms']:.2f} times the time",
                  f"at most {most}", costs["median_ms"] <= most)
        if size == "1920x1080":
            start = costs["first_frame_ms"]
            yield Row(f"Start to the first frame of the {kind} against {RELEASE}", f"{start:.2f} times the time",
                      "at most 1", start <= 1)
