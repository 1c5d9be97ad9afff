"""Batches of campaigns played by `longwatch-cli sim`, for the scripts that measure them."""

import argparse
import json
import os
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

CLI = Path(__file__).resolve().parents[2] / "build/release/bin/longwatch-cli"

Campaign = dict[str, Any]


def read_options(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--runs", type=int, default=40, help="campaigns in each batch")
    return parser.parse_args()


def play(flags: str, options: argparse.Namespace) -> list[Campaign]:
    batch = f"sim --json {flags} --seed {options.seed} --runs {options.runs} --jobs {os.cpu_count()}"
    output = subprocess.run([CLI, *batch.split()], check=True, stdout=subprocess.PIPE, text=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def shares(campaigns: list[Campaign], key: str) -> str:
    """The pooled counts under `key`, as "crash 40.0%, terror 31.2%"."""
    counts: Counter[str] = Counter()
    for campaign in campaigns:
        counts.update(campaign[key])
    return ", ".join(f"{kind} {count / max(1, counts.total()):.1%}" for kind, count in counts.most_common())
