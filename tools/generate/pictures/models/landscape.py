"""Ground, and what grows on it."""

import math
import random
from collections.abc import Callable

from studio.materials import Material, paint, stone
from studio.shapes import Template, mesh, rod, sheet, tube
from studio.space import Point, V, around, bumps


def ground(material: Material | None = None, reach: float = 600, hills: float = 25, level_within: float = 40) -> None:
    """Level about the origin, and hilly beyond."""
    def point_at(u: float, v: float) -> Point:
        x, y = ((2 * share - 1) ** 3 * reach for share in (u, v))
        wild = min(1, max(0, math.hypot(x, y) / level_within - 1) / 4)
        return x, y, wild * hills * (0.35 + bumps((x, y, 0), reach / 3, 4))

    sheet(point_at, material or stone(0x2A2C22, 0x3D3A2C, 1.5), 110, 110)


def grass(where: Callable[[], Point], count: int, height: float = 0.5, colour: int = 0x6C7448) -> None:
    """`count` tufts, each wherever the function next says."""
    def tuft() -> None:
        points: list[Point] = []
        for _ in range(40):
            heading, tall = random.uniform(0, 360), height * random.uniform(0.4, 1)
            foot, lean = around(random.uniform(0, 360), height * random.random()), around(heading, tall * 0.4)
            wide = around(heading + 90, height * 0.012)
            knee = foot + lean * 0.3 + (0, 0, tall * 0.6)
            points += [foot - wide, foot + wide, knee + wide, knee - wide, foot + lean + (0, 0, tall)]
        blades = ((0, 1, 2, 3), (3, 2, 4))
        mesh(points, [[k + i for i in face] for k in range(0, len(points), 5) for face in blades], paint(colour, 0.55))

    template = Template(tuft)
    for _ in range(count):
        template.put(where(), (0, 0, random.uniform(0, 360)), random.uniform(0.6, 1.2))


def fir(height: float = 14) -> None:
    rod((0, 0, 0), (0, 0, height), height * 0.016, stone(0x2A2018, 0x3A2E24, 0.3), 0.02, 8)
    points: list[Point] = []
    for _ in range(260):
        up, heading = random.uniform(0.16, 0.99), random.uniform(0, 360)
        long = height * (0.02 + 0.22 * (1 - up)) * random.uniform(0.6, 1.1)
        for share in (0.25, 0.45, 0.65, 0.85, 1):
            at = around(heading, long * share, height * up - long * 0.4 * share**2)
            for side in (-50, 50):
                tip = at + around(heading + side, long * 0.24, -long * 0.14)
                points += [at, at - around(heading, long * 0.16), tip]
    mesh(points, [(k, k + 1, k + 2) for k in range(0, len(points), 3)], paint(0x22362A, 0.8))


def oak(height: float = 10, leaves: int = 14) -> None:
    """With no leaves it is a winter tree."""
    bark = stone(0x2A2018, 0x3A2E24, 0.3)
    points: list[Point] = []

    def jitter(size: float) -> V:
        return V(random.gauss(0, size), random.gauss(0, size), random.gauss(0, size * 0.6))

    def branch(start: V, step: V, radius: float, forks: int) -> None:
        rod(start, start + step, radius, bark, radius * 0.7, 6)
        for _ in range(3 if forks else 0):
            branch(start + step, step * 0.62 + jitter(math.hypot(*step) * 0.42), radius * 0.58, forks - 1)
        for at in (start + step + jitter(height * 0.05) for _ in range(0 if forks else leaves * 5)):
            points.extend(at + jitter(height * 0.012) for _ in range(3))

    branch(V(0, 0, 0), V(0, 0, height * 0.36), height * 0.035, 4)
    mesh(points, [(k, k + 1, k + 2) for k in range(0, len(points), 3)], paint(0x2E4428, 0.7))


def wood(tree: Callable[[], None], where: Callable[[], Point], count: int) -> None:
    template = Template(tree)
    for _ in range(count):
        template.put(where(), (0, 0, random.uniform(0, 360)), random.uniform(0.65, 1.25))


def within(left: float, right: float, near: float, far: float, z: float = 0) -> Callable[[], Point]:
    """For `grass` and `wood`."""
    return lambda: (random.uniform(left, right), random.uniform(near, far), z)


def chaff(foot: Point, radii: tuple[float, float], height: float, count: int, size: float, material: Material) -> None:
    """Straws that whirl upwards. `radii` are those of the funnel's foot and of its top."""
    points: list[Point] = []
    for _ in range(count):
        up, heading = random.random() ** 1.5, random.uniform(0, 360)
        radius = (radii[0] + (radii[1] - radii[0]) * up**0.6) * random.uniform(0.3, 1.1)
        at, long = V(*foot) + around(heading, radius, up * height), size * random.uniform(0.3, 1)
        way = around(heading + 100, long, long * random.uniform(-0.2, 1.2))
        points += [at, at + way * 0.7 + (size * 0.05, 0, -size * 0.06), at + way]
    mesh(points, [(k, k + 1, k + 2) for k in range(0, len(points), 3)], material)


def wheat(where: Callable[[], Point], count: int) -> None:
    """`count` clumps in ear, about 1 m tall."""
    def clump() -> None:
        for _ in range(12):
            foot, lean = around(random.uniform(0, 360), random.uniform(0, 0.5)), around(random.gauss(0, 60), 0.14)
            neck = foot + lean + (0, 0, random.uniform(0.7, 1))
            tube([foot, neck, neck + lean * 0.2 + (0, 0, 0.04), neck + lean * 0.8 + (0, 0, 0.14)],
                 [0.005, 0.004, 0.016, 0.003], paint(0xC8A458, 0.5), 4)

    template = Template(clump)
    for _ in range(count):
        template.put(where(), (0, 0, random.uniform(-50, 50)), random.uniform(0.8, 1.15))
