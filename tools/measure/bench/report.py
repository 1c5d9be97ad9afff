"""Measures the release build and prints the table of docs/performance.md. `run` builds and then calls it."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from game_rows import frames, idle, memory, size
from release_rows import against_release
from rows import BIN, Row

SITES = ["crash", "landing", "terror", "outpost", "base", "finale"]

Report = dict[str, Any]


def cli(flags: str) -> list[Report]:
    run = subprocess.run([BIN / "longwatch-cli", *flags.split(), "--json"], check=True, stdout=subprocess.PIPE)
    return [json.loads(line) for line in run.stdout.splitlines()]


def bench(pattern: str) -> dict[str, Report]:
    """The median of five repetitions of each benchmark that matches, by name. Times are in milliseconds."""
    flags = [f"--benchmark_filter={pattern}", "--benchmark_format=json", "--benchmark_repetitions=5",
             "--benchmark_enable_random_interleaving=true"]
    run = subprocess.run([BIN / "longwatch-bench", *flags], check=True, stdout=subprocess.PIPE)
    results = json.loads(run.stdout)["benchmarks"]
    for result in results:
        if result.get("error_occurred"):
            raise SystemExit(f"{result['name']}: {result['error_message']}")
    return {each["run_name"].split("/iterations")[0]: each for each in results if each.get("aggregate_name") == "median"}


def geoscape(seed: int) -> Iterator[Row]:
    runs = cli(f"sim --runs 20 --seed {seed}")
    overall = sum(run["day"] for run in runs) / sum(run["geoscape_cpu_s"] for run in runs)
    slowest = min(run["day"] / run["geoscape_cpu_s"] for run in runs)
    figure = f"{overall:,.0f}; the slowest {slowest:,.0f}"
    yield Row("Geoscape, game days a CPU second, 20 campaigns", figure, "at least 500", overall >= 500)


def battle(seed: int) -> Iterator[Row]:
    for site in SITES:
        runs = cli(f"battle --site {site} --runs 100 --seed {seed}")
        overall = sum(run["seconds"] for run in runs) / sum(run["cpu_s"] for run in runs)
        slowest = min(run["seconds"] / run["cpu_s"] for run in runs)
        figure = f"{round(overall, -2):,.0f}; the slowest {round(slowest, -2):,.0f}"
        yield Row(f"Battle, times real time, 100 at `{site}`", figure, "at least 1,000", slowest >= 1000)


def files(_seed: int) -> Iterator[Row]:
    results = bench("^(save|load|rules|atlas)")
    for verb in ("save", "load"):
        for place, words in (("globe", "on the globe"), ("battle", "in battle")):
            result = results[f"{verb}/{place}"]
            what = f"{verb.title()} on day {result['day']:.0f}, {words}"
            yield Row(what, f"{result['real_time']:.0f} ms", "under 50 ms", result["real_time"] < 50)
    yield Row("Load the rules; the atlas", f"{results['rules']['real_time']:.0f} ms; {results['atlas']['real_time']:.0f} ms")


def scaling(_seed: int) -> Iterator[Row]:
    results = bench("^(ufos|agents)")

    def growth(what: str, few: str, many: str) -> Row:
        # A battle with more agents also lasts longer, which is not what is being measured.
        small, large = (results[name]["cpu_time"] / results[name].get("seconds", 1) for name in (few, many))
        return Row(what, f"{large / small:.1f} times the time", "at most 15", large / small <= 15)

    for few, many in (("ufos/10", "ufos/100"), ("ufos/100", "ufos/1000")):
        yield growth(f"{results[few]['ufos']:,.0f} to {results[many]['ufos']:,.0f} UFOs", few, many)
    yield growth("9 to 90 agents in a whole battle, on the same field", "agents/landing/9", "agents/landing/90")
    yield growth("10 to 100 agents in a melee, same density, walled plots", "agents/walled/10", "agents/walled/100")
    yield growth("10 to 100 agents in a melee, same density, open ground", "agents/open/10", "agents/open/100")


def jobs(seed: int) -> Iterator[Row]:
    def wall_seconds(flags: str) -> float:
        start = time.monotonic()
        cli(flags)
        return time.monotonic() - start

    for command in ("sim --runs 16", "battle --site terror --runs 200"):
        flags = f"{command} --seed {seed} --jobs"
        gain = statistics.median(wall_seconds(f"{flags} 1") / wall_seconds(f"{flags} 2") for _ in range(3))
        yield Row(f"`--jobs 2` against one, `{command}`", f"{gain:.2f} times as fast", "at least 1.7", gain >= 1.7)


def age(seed: int) -> Iterator[Row]:
    mod = Path(__file__).with_name("endless.xml")
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder, "save")
        for commander in ("idle", "standard"):
            costs = []
            start = f"--seed {seed} --commander {commander}"
            for days in (400, 4300):
                cli(f"sim --mod {mod} {start} --days {days} --save {save}")
                start = f"--load {save}"
                run = cli(f"sim --mod {mod} {start} --days 200 --save {save}")[0]
                if run["outcome"] != "running":
                    raise SystemExit(f"The campaign under {mod} ended on day {run['day']:.0f}.")
                costs.append(run["geoscape_cpu_s"])
            ratio = costs[1] / costs[0]
            yield Row(f"A day about day 5,000 against day 500, `{commander}`", f"{ratio:.2f} times the time", "at most 2", ratio <= 2)
            last = cli(f"sim --mod {mod} {start} --days 4900 --save {save}")[0]
            yield Row(f"The save of day {last['day']:,.0f}, `{commander}`", f"{save.stat().st_size / 1024:.0f} KiB")


SECTIONS: dict[str, Callable[[int], Iterator[Row]]] = {
    section.__name__: section
    for section in (frames, idle, memory, geoscape, battle, files, scaling, age, jobs, size, against_release)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/measure/bench/run", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}; all by default")
    parser.add_argument("--seed", type=int, default=1, help="the first seed of the campaigns and battles")
    options = parser.parse_args()
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}")
    print("| Measure | Figure | Target |\n|---|---|---|")
    for name in options.sections or SECTIONS:
        for row in SECTIONS[name](options.seed):
            print(f"| {row.what} | {row.figure} | {row.target}{'' if row.met else ': **missed**'} |", flush=True)


if __name__ == "__main__":
    main()
