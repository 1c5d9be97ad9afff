"""The parts that weapons and instruments are machined from. Lengths here are in millimetres, as on a drawing: a thing
lies along x, and is drawn as it is seen from -y."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

from studio.materials import SCREEN, Material, glow, lattice, metal, paint, stone
from studio.shapes import Flat, box, lathe, lettering, mesh, rod, slab, tube
from studio.space import ORIGIN, Point, V, place, radially

MM = 0.001
Span = tuple[float, float]

STEEL = paint(0x535A63, 0.38, 0.85, 0.04)
BLUED = paint(0x33383F, 0.32, 0.9, 0.03)
BRIGHT = metal(0xA4AAB2, 0.32, 0.03)
BRASS = metal(0x9C8250, 0.34, 0.03)
COPPER = metal(0xB47C58, 0.36, 0.04)
SOOT = paint(0x08090B, 0.9)
POLYMER = paint(0x2A2D32, 0.45, size=0.04)
RUBBER = stone(0x15171A, 0x222528, 0.004, 0.6)
OLIVE = paint(0x393F31, 0.48, size=0.04)
EARTH = paint(0x574F42, 0.5, size=0.04)
CERAMIC = paint(0x7C7F80, 0.36, 0.2, 0.035)
OCHRE = paint(0x8C7234, 0.55, size=0.03)
OXIDE = paint(0x662620, 0.45, size=0.03)
STENCIL = paint(0xB4B4A8, 0.7, size=0.01)
SALVAGE = lattice(0.02, 0x565C6C)
LIVING = lattice(0.014, 0x38323F, 4)
CHARGE = glow(SCREEN, 3)


def moved(at: Point = ORIGIN, turn: Point = ORIGIN, scale: float = 1) -> AbstractContextManager[None]:
    return place(V(*at) * MM, turn, scale)


def spaced(span: Span, count: int) -> list[float]:
    """The first and the last are at its ends."""
    return [span[0] + (span[1] - span[0]) * index / (count - 1) for index in range(count)]


def round_bore(count: int, first: float = 0) -> Iterator[int]:
    """Runs a loop `count` times, each turned further about x."""
    for index in range(count):
        with place(turn=(first + 360 * index / count, 0, 0)):
            yield index


def plate(outline: Sequence[Flat], width: float, material: Material, bevel: float = 1.5, y: float = 0) -> None:
    with moved((0, y, 0), (90, 0, 0)):
        slab([(x * MM, z * MM) for x, z in outline], -width * MM / 2, width * MM / 2, material, bevel * MM)


def block(x: Span, z: Span, width: float, material: Material, bevel: float = 1.5, y: float = 0) -> None:
    box(V(sum(x) / 2, y, sum(z) / 2) * MM, V(x[1] - x[0], width, z[1] - z[0]) * MM, material, bevel * MM)


def upright(profile: Sequence[Flat], material: Material, sides: int = 40, smooth: bool = False) -> None:
    """Pairs of height and radius, turned about z."""
    lathe([(radius * MM, z * MM) for z, radius in profile], material, sides, smooth)


def turned(profile: Sequence[Flat], material: Material, z: float = 0, y: float = 0, sides: int = 32,
           smooth: bool = False) -> None:
    """Pairs of x and radius."""
    with moved((0, y, z), (0, 90, 0)):
        upright(profile, material, sides, smooth)


def _chamfered(span: Span, radius: float) -> list[Flat]:
    edge = min(radius * 0.1, (span[1] - span[0]) * 0.2)
    return [(span[0], 0), (span[0], radius - edge), (span[0] + edge, radius), (span[1] - edge, radius),
            (span[1], radius - edge), (span[1], 0)]


def pipe(x: Span, radius: float, material: Material, z: float = 0, y: float = 0, sides: int = 32) -> None:
    turned(_chamfered(x, radius), material, z, y, sides)


def drum(z: Span, radius: float, material: Material, sides: int = 40) -> None:
    upright(_chamfered(z, radius), material, sides)


def ribbed(x: Span, radius: float, pitch: float, material: Material, z: float = 0, y: float = 0) -> None:
    """A winding, a grip or a bellows."""
    steps = spaced(x, 4 * round((x[1] - x[0]) / pitch) + 1)
    ribs = [(step, radius - pitch * (0.5, 0.12, 0, 0.12)[index % 4]) for index, step in enumerate(steps)]
    turned([(x[0], 0), *ribs, (x[1], 0)], material, z, y)


def knurled(z: Span, radius: float, material: Material) -> None:
    drum(z, radius, material)
    for _ in radially(24):
        block((radius * 0.9, radius * 1.05), (z[0] + 0.5, z[1] - 0.5), radius * 0.12, material, 0)


def strut(start: Point, end: Point, radius: float, material: Material, sides: int = 14) -> None:
    rod(V(*start) * MM, V(*end) * MM, radius * MM, material, sides=sides)


def wire(points: Sequence[Point], radius: float | Sequence[float], material: Material) -> None:
    radii = radius if isinstance(radius, Sequence) else [radius] * len(points)
    tube([V(*point) * MM for point in points], [each * MM for each in radii], material, 10)


def screws(spots: Sequence[Flat], width: float, radius: float = 3) -> None:
    """Through something that is `width` thick."""
    for x, z in spots:
        for reach, share, material, sides in ((0.1, 1.35, SOOT, 14), (0.35, 1, BRIGHT, 14), (0.4, 0.5, SOOT, 6)):
            y = width / 2 + radius * reach
            strut((x, -y, z), (x, y, z), radius * share, material, sides)


def slots(x: Span, z: Span, count: int, width: float, material: Material = SOOT, lean: float = 0,
          share: float = 0.6) -> None:
    """A row of marks on both faces of something that is `width` thick. Each takes `share` of its place."""
    pitch = (x[1] - x[0]) / count
    for start in (x[0] + pitch * index for index in range(count)):
        end = start + pitch * share
        plate([(start, z[0]), (end, z[0]), (end + lean, z[1]), (start + lean, z[1])], width + 0.6, material, 0)


def louvres(x: Span, z: Span, count: int, width: float, material: Material, lean: float = 8, bar: float = 10) -> None:
    """Bars on both sides, between which the inside shows."""
    for start in spaced((x[0], x[1] - bar - lean), count):
        for y in (2 - width / 2, width / 2 - 2):
            plate([(start, z[0]), (start + bar, z[0]), (start + bar + lean, z[1]), (start + lean, z[1])], 4, material,
                  1, y)


def rail(x: Span, z: float) -> None:
    block(x, (z, z + 5), 16, BLUED, 0.5)
    for start in range(int(x[0]), int(x[1]) - 5, 10):
        block((start, start + 5.5), (z + 4, z + 9), 21, STEEL, 0.8)


def marking(text: str, at: Point, height: float, material: Material = STENCIL) -> None:
    with moved(V(*at) - (0, 0.3, 0), (90, 0, 0)):
        lettering(text, height * MM * 0.7, material)


def curved_marking(text: str, z: float, radius: float, height: float, material: Material = STENCIL) -> None:
    """Round a drum."""
    for index, letter in enumerate(text):
        with place(turn=(0, 0, math.degrees((index - (len(text) - 1) / 2) * height * 0.85 / radius))):
            marking(letter, (0, -radius, z), height, material)


def _scratches(points: Sequence[Point]) -> None:
    mesh([V(*point) * MM for point in points], [(k, k + 1, k + 2) for k in range(0, len(points), 3)],
         paint(0x7C7E7C, 0.45, 0.4))


def scuffs(x: Span, z: Span, width: float, count: int = 24) -> None:
    """Where the finish has been knocked off a flat side, which is mostly near its edges."""
    points: list[Point] = []
    for _ in range(count):
        at = V(random.uniform(x[0], x[1] - 10), -width / 2 - 0.15, z[0] + (z[1] - z[0]) * random.betavariate(0.3, 0.3))
        points += [at, at + (random.uniform(2, 11), 0, random.gauss(0, 1.2)), at + (1, 0, random.uniform(0.3, 1))]
    _scratches(points)


def chips(x: Span, radius: float, count: int = 120) -> None:
    """The same, on a pipe."""
    points: list[Point] = []
    for _ in range(count):
        start, angle, long = random.uniform(*x), random.uniform(0, math.tau), radius * random.uniform(0.03, 0.2)
        for ahead, aside in ((0, 0), (long, random.gauss(0, 0.04)), (long * 0.3, random.uniform(0.008, 0.03))):
            points.append((min(start + ahead, x[1]), radius * 1.004 * math.cos(angle + aside),
                           radius * 1.004 * math.sin(angle + aside)))
    _scratches(points)
