"""What the sections of the report share."""

from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]
BIN = ROOT / "build/release/bin"


class Row(NamedTuple):
    what: str
    figure: str
    target: str = ""
    met: bool = True
