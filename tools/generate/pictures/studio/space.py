"""Points, and where the next shape goes. Lengths are in metres, angles in degrees, and z is up."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from mathutils import Euler, Matrix, Vector, noise  # type: ignore[import]

Point = tuple[float, float, float]
ORIGIN: Point = (0, 0, 0)


class V(NamedTuple):
    """A point that can be added to and scaled."""

    x: float
    y: float
    z: float

    def __add__(self, other: Point) -> "V":  # type: ignore[override]
        return V(self.x + other[0], self.y + other[1], self.z + other[2])

    def __sub__(self, other: Point) -> "V":
        return V(self.x - other[0], self.y - other[1], self.z - other[2])

    def __mul__(self, factor: float) -> "V":  # type: ignore[override]
        return V(self.x * factor, self.y * factor, self.z * factor)


def between(start: Point, end: Point, share: float = 0.5) -> V:
    return V(*start) + (V(*end) - start) * share


def around(degrees: float, radius: float, z: float = 0) -> V:
    return V(radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees)), z)


def bumps(at: Point, size: float = 1, octaves: int = 3) -> float:
    """Smooth noise from about -1 to 1, whose largest features are `size` across."""
    return float(noise.fractal(Vector(at) / size, 1, 2, octaves))


def spline(knots: Sequence[Sequence[float]], steps: int) -> list[list[float]]:
    """A Catmull-Rom curve through rows of numbers, with `steps` rows from each to the next."""
    padded = [knots[0], *knots, knots[-1]]
    rows = []
    for index in range(len(knots) - 1):
        for t in (step / steps for step in range(steps)):
            rows.append([b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                         for a, b, c, d in zip(*padded[index:index + 4])])
    return [*rows, list(knots[-1])]


def rotation(turn: Point) -> Any:
    return Euler([math.radians(angle) for angle in turn]).to_matrix()


_frames = [Matrix.Identity(4)]


def frame() -> Any:
    return _frames[-1]


def in_world(at: Point) -> V:
    return V(*(frame() @ Vector(at)))


@contextmanager
def place(at: Point = ORIGIN, turn: Point = ORIGIN, scale: float | Point = 1) -> Iterator[None]:
    """What is made inside is scaled, turned about x, y and z in that order, and moved."""
    factors = scale if isinstance(scale, tuple) else (scale,) * 3
    _frames.append(frame() @ Matrix.Translation(at) @ rotation(turn).to_4x4() @ Matrix.Diagonal((*factors, 1)))
    try:
        yield
    finally:
        _frames.pop()


@contextmanager
def along(start: Point, end: Point) -> Iterator[None]:
    """Inside, the origin is at `start` and z points at `end`."""
    euler = (Vector(end) - Vector(start)).to_track_quat("Z", "Y").to_euler()
    with place(start, V(*map(math.degrees, euler))):
        yield


def both_sides() -> Iterator[int]:
    """Runs a loop twice, the second time mirrored in x."""
    for side in (1, -1):
        with place(scale=(side, 1, 1)):
            yield side


def radially(count: int, first: float = 0) -> Iterator[int]:
    """Runs a loop `count` times, each turned further about z."""
    for index in range(count):
        with place(turn=(0, 0, first + 360 * index / count)):
            yield index
