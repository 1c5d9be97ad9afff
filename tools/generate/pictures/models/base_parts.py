"""The paints, markings and steelwork from which everything in a base is put together. Fronts face -y."""

import math
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager

from studio.materials import Material, glow, metal, paint, stone
from studio.shapes import Flat, box, lathe, lettering, mesh, ring, rod, tube
from studio.space import ORIGIN, Point, V, along, around, between, place, radially

BACK = 2.7  # The face of a room's back wall.
PLACES = (-2.7, -0.9, 0.9, 2.7)  # Where the game stands people, across a room.

BLACK = paint(0x17191D, 0.6)
DARK = paint(0x343A42, 0.45, 0.3)
GREY = paint(0x77808A, 0.45, 0.2)
WHITE = paint(0xD2D6D6, 0.4, size=2)
YELLOW = paint(0xCFA030, 0.45)
ORANGE = paint(0xBE6428, 0.45)
RED = paint(0xA5352C, 0.45)
BLUE = paint(0x3A5E86, 0.45)
OLIVE = paint(0x626C4A, 0.55)
STEEL = paint(0xA4ACB4, 0.35, 0.7, 0.3)
COPPER = metal(0xD8905C, 0.4)
TIMBER = stone(0x9A7A50, 0x86663F, 0.25, 0.6)
CONCRETE = stone(0x74746F, 0x5E5F5D, 0.9)


def spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * index / (count - 1) for index in range(count)]


def each_place(y: float) -> Iterator[int]:
    """Runs a loop at each of the four places."""
    for index, x in enumerate(PLACES):
        with place((x, y, 0)):
            yield index


def block(foot: Point, size: Point, material: Material, bevel: float | None = None) -> None:
    box(V(*foot) + (0, 0, size[2] / 2), size, material, min(min(size) * 0.12, 0.03) if bevel is None else bevel)


def drum(foot: Point, radius: float, height: float, material: Material, sides: int = 32) -> None:
    edge = min(radius, height) * 0.08
    with place(foot):
        lathe([(0, 0), (radius, 0), (radius, height - edge), (radius - edge, height), (0, height)], material, sides)


def facing(at: Point, lean: float = 0) -> AbstractContextManager[None]:
    """Inside, the x-y plane is upright, and z comes out of it towards -y."""
    return place(at, (90 - lean, 0, 0))


def patch(at: Point, width: float, depth: float, material: Material) -> None:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    mesh([V(*at) + (x * width / 2, y * depth / 2, 0) for x, y in corners], [range(4)], material)


def disc(at: Point, radius: float, material: Material, hole: float = 0) -> None:
    with place(at):
        lathe([(radius, 0), (hole, 0)], material, 56)


def stroke(path: Sequence[Flat], width: float, material: Material, z: float = 0.004) -> None:
    points: list[Point] = []
    for index, ((x, y), (to_x, to_y)) in enumerate(zip(path, path[1:])):
        side = around(math.degrees(math.atan2(to_y - y, to_x - x)) + 90, width / 2)
        start, end = V(x, y, z + index % 2 * 3e-4), V(to_x, to_y, z + index % 2 * 3e-4)
        points += [start - side, end - side, end + side, start + side]
    mesh(points, [range(k, k + 4) for k in range(0, len(points), 4)], material)


def hazard(at: Point, length: float, width: float = 0.25, turn: float = 0) -> None:
    """A striped band along x."""
    with place(at, (0, 0, turn)):
        patch((0, 0, 0.003), length, width, BLACK)
        for x in spread(-length / 2, length / 2 - 2 * width, max(2, round(length / width / 2))):
            mesh([(x + width * k, width * y, 0.005) for k, y in ((0, -0.5), (1, -0.5), (2, 0.5), (1, 0.5))],
                 [range(4)], YELLOW)


def hazard_ring(radius: float, width: float, count: int = 20) -> None:
    disc((0, 0, 0.003), radius + width, BLACK, radius)
    step = 180 / count
    for _ in radially(count):
        mesh([around(0, radius, 0.005), around(step / 2, radius + width, 0.005),
              around(step * 1.5, radius + width, 0.005), around(step, radius, 0.005)], [range(4)], YELLOW)


def code(text: str, at: Point, height: float, material: Material = WHITE) -> None:
    with facing(V(*at) - (0, 0.004, 0)):
        lettering(text, height, material)


def bolts(radius: float, z: float, count: int, size: float = 0.03) -> None:
    for _ in radially(count):
        drum((radius, 0, z), size, size, STEEL, 6)


def louvre(at: Point, width: float, height: float, material: Material = GREY) -> None:
    box(at, (width, 0.02, height), BLACK, 0)
    for z in spread(-height / 2, height / 2, max(3, round(height / 0.07))):
        box(V(*at) + (0, -0.015, z), (width, 0.04, 0.015), material, 0, (35, 0, 0))


def dial(at: Point, radius: float, needle: float = 40) -> None:
    with facing(at):
        drum(ORIGIN, radius * 1.2, 0.03, BLACK, 20)
        disc((0, 0, 0.032), radius, glow(0xF0E4C0, 0.7))
        stroke([(0, 0), around(needle, radius * 0.9)[:2]], radius * 0.14, BLACK, 0.035)


def truss(start: Point, end: Point, width: float, material: Material, bar: float = 0.07) -> None:
    """`bar` is the radius of a leg, as a share of the width."""
    length, half = math.dist(start, end), width / 2
    levels = spread(0, length, max(2, round(length / width) + 1))
    with along(start, end):
        for _ in radially(4):
            rod((half, half, 0), (half, half, length), width * bar, material, sides=10)
            for index, (low, high) in enumerate(zip(levels, levels[1:])):
                x = half if index % 2 else -half
                rod((x, half, low), (-x, half, high), width * bar * 0.6, material, sides=6)


def railing(posts: Sequence[Point], material: Material = YELLOW) -> None:
    for post in posts:
        rod(post, V(*post) + (0, 0, 1), 0.025, material, sides=10)
    for start, end in zip(posts, posts[1:]):
        for z in (0.55, 1):
            rod(V(*start) + (0, 0, z), V(*end) + (0, 0, z), 0.025, material, sides=10)


def pipework(corners: Sequence[Point], radius: float, material: Material = STEEL) -> None:
    """Straight runs with flanges, and a bend at each corner."""
    last = corners[0]
    for before, corner, after in zip(corners, corners[1:], corners[2:]):
        into, out = (between(corner, end, min(0.45, radius * 2.5 / math.dist(corner, end))) for end in (before, after))
        _flanged(last, into, radius, material)
        tube([into, between(between(into, out), corner, 0.4), out], radius, material)
        last = out
    _flanged(last, corners[-1], radius, material)


def _flanged(start: Point, end: Point, radius: float, material: Material) -> None:
    rod(start, end, radius, material)
    length = math.dist(start, end)
    with along(start, end):
        for z in spread(0, length, 2 + int(length / 1.5)):
            drum((0, 0, z - radius * 0.25), radius * 1.3, radius * 0.5, material, 20)


def ram(start: Point, end: Point, radius: float, material: Material = YELLOW) -> None:
    rod(start, between(start, end, 0.55), radius, material)
    rod(between(start, end, 0.52), between(start, end, 0.58), radius * 1.2, DARK)
    rod(start, end, radius * 0.55, STEEL)


def handwheel(at: Point, radius: float, material: Material = RED) -> None:
    with facing(at):
        ring(ORIGIN, radius, radius * 0.13, material)
        rod(ORIGIN, (0, 0, -radius), radius * 0.2, STEEL)
        for _ in radially(5):
            rod(ORIGIN, (radius, 0, 0), radius * 0.08, material, sides=6)


def wheel(at: Point, radius: float, width: float) -> None:
    """Its axle lies along y."""
    with facing(at):
        drum((0, 0, -width / 2), radius, width, BLACK)
        drum((0, 0, -width * 0.53), radius * 0.55, width * 1.06, GREY)
        bolts(radius * 0.35, width * 0.53, 6, radius * 0.06)
