"""The parts of which UFOs are grown. The front is towards -y."""

import math
from collections.abc import Callable, Iterable, Sequence

from studio.materials import EMBER, Material, glow, lattice
from studio.shapes import Flat, ball, lathe, loft, ring, sheet, tube
from studio.space import Point, V, along, around, place, spline

Plan = Callable[[float], float]
FLESH = lattice(0.7, 0x36333E, 6)
PLATE = lattice(0.55, 0x575462, 3)
BONE = lattice(0.3, 0x8C888A)
COALS = glow(EMBER, 3)


def lobes(count: int, depth: float, point: float = 1) -> Plan:
    """One of them is at the front."""
    return lambda angle: 1 - depth + depth * math.pow(1 - abs(math.sin(math.radians(angle + 90) * count / 2)), point)


def outline(*radii: float) -> Plan:
    """Radii at even steps from the front, round either side, to the back."""
    rows = spline([(radius,) for radius in (radii[1], *radii, radii[-2])], 60)[60:-60]
    return lambda angle: rows[round(abs((angle + 270) % 360 - 180) / 180 * (len(rows) - 1))][0]


def spaced(count: int, offset: float = 0) -> list[float]:
    """Angles, of which the first is `offset` of a step from the front."""
    return [-90 + 360 * (index + offset) / count for index in range(count)]


class Shell:
    """A hull that is turned from pairs of radius and height, from the keel up, and pulled out to its plan. A `level`
    counts along those pairs, from 0."""

    def __init__(self, profile: Sequence[Flat], plan: Plan = lambda _: 1, material: Material = FLESH) -> None:
        self.rows, self.plan = spline(profile, 6), plan
        self.widest = max(radius for radius, _ in profile)
        loft([[self.at(3 * step, row / 6) for step in range(120)] for row in range(len(self.rows))], material,
             crease=70, capped=False)

    def at(self, angle: float, level: float, lift: float = 0) -> V:
        row = min(int(level * 6), len(self.rows) - 2)
        (radius, z), (next_radius, next_z) = self.rows[row:row + 2]
        out, up, share = next_radius - radius, next_z - z, level * 6 - row
        lift /= math.hypot(out, up)
        radius += out * share
        pull = 1 + (self.plan(angle) - 1) * min(1, 0.25 + radius / self.widest)
        return around(angle, max(radius * pull + up * lift, 1e-3), z + up * share - out * lift)

    def plates(self, low: float, high: float, count: int, rows: int = 1, material: Material = PLATE,
               thickness: float = 0.25) -> None:
        """Scales between the ribs of `spaced(count)`."""
        step = (high - low) / rows
        for start in spaced(count):
            for level in (low + step * row for row in range(rows)):
                def point_at(u: float, v: float) -> Point:
                    swell = ((1 - (2 * u - 1) ** 8) * (1 - (2 * v - 1) ** 12)) * (1.25 - 0.8 * v)
                    return self.at(start + 360 / count * (0.04 + 0.92 * u), level + step * v, thickness * swell - 0.03)

                sheet(point_at, material, 14, 10)

    def ribs(self, angles: Iterable[float], low: float, high: float, radius: float = 0.2) -> None:
        """They are jointed like a spine."""
        for angle in angles:
            tube([self.at(angle, low + (high - low) * joint / 16, radius * 0.5) for joint in range(17)],
                 [radius * (1.15 - joint / 26) * (0.78 if joint % 2 else 1.1) for joint in range(17)], BONE, 7)

    def ports(self, angles: Iterable[float], level: float, radius: float = 0.16, lift: float = 0.1) -> None:
        for angle in angles:
            with along(self.at(angle, level, lift), self.at(angle, level, 2)), place(scale=radius):
                lathe([(1.9, -1.2), (1.4, 0.4), (1, 0.3)], FLESH, 10)
                lathe([(1, 0.2), (0, 0.5)], COALS, 10)

    def seam(self, level: float, radius: float = 0.06) -> None:
        tube([self.at(6 * step, level, radius) for step in range(61)], radius, COALS, 5)

    def claws(self, angles: Iterable[float], level: float, reach: float, drop: float, radius: float = 0.25) -> None:
        for angle in angles:
            root = self.at(angle, level)
            horn([root - around(angle, reach * 0.8, -0.2), root + around(angle, reach * 0.45, 0.05),
                  root + around(angle, reach, -drop * 0.45), root + around(angle, reach * 0.75, -drop)], radius)


def horn(points: Sequence[Point], radius: float, material: Material = BONE) -> None:
    """It curves through the points, and is ridged on the way to its tip."""
    rows = spline(points, 4)
    tube([V(*row) for row in rows],
         [radius * (1.02 - (row / (len(rows) - 1)) ** 2) * (0.9 if row % 2 else 1.04) for row in range(len(rows))],
         material, 9)


def blade(stations: Sequence[tuple[float, float, float, float]]) -> None:
    """A wing of ribs and webbing, along x. A station is x, the y of its front and back, and z."""
    rows = spline(stations, 5)
    loft([[(x, (front + back) / 2 + flat.x * (back - front) / 2, z + flat.y * (back - front) * 0.09)
           for flat in (around(20 * step, 1) for step in range(18))] for x, front, back, z in rows], PLATE, crease=70)
    girth = (stations[0][2] - stations[0][1]) * 0.06
    horn([(x, front, z) for x, front, _, z in stations], girth)
    tube([(x, back, z) for x, _, back, z in stations], girth * 0.25, COALS, 5)
    for x, front, back, z in rows[3:-3:2]:
        chord = back - front
        for side in (1, -1):
            horn([(x, front, z), (x, front + chord * 0.45, z + side * chord * 0.09), (x, back + chord * 0.16, z)],
                 girth * 0.45)


def drive(at: Point, radius: float, strength: float = 14) -> None:
    ring(at, radius, 0.06 + radius * 0.012, glow(EMBER, strength))
    for scale in (0.88, 1.12):
        ring(V(*at) + (0, 0, 0.12), radius * scale, 0.08 + radius * 0.02, BONE)


def lance(root: Point, tip: Point, radius: float) -> None:
    length = math.dist(root, tip)
    with along(root, tip):
        lathe([(0, 0), (radius, length * 0.1), (radius * 0.8, length * 0.5), (radius * 0.3, length * 0.9), (0, length)],
              BONE, 12)
        for share in (0.5, 0.6, 0.7):
            ring((0, 0, length * share), radius * (1.45 - share), radius * 0.14, COALS)


def pod(at: Point, size: Point, core: Material = COALS) -> None:
    """A seed whose husk is split. `size` is its radii."""
    with place(at, scale=size):
        ball((0, 0, 0), 0.88, core)
        for start in range(0, 360, 60):
            sheet(lambda u, v: around(start + 52 * u, math.sin(math.pi * v) * (0.92 + 0.1 * math.sin(math.pi * u)),
                                      -1.05 * math.cos(math.pi * v)), lattice(0.3, 0x625F6C), 5, 12)


def burst_pod(at: Point, size: float) -> None:
    """Its husk has fallen open like a flower. `at` is its foot."""
    with place(at, scale=size):
        ball((0, 0, 0.1), (0.7, 0.7, 0.3), COALS)
        for start in range(0, 360, 60):
            with place(around(start, 0.4), (0, 72 if start > 200 else 24, start)):
                sheet(lambda u, v: around(56 * (u - 0.5), math.sin(math.pi * v), 1.45 * (1 - math.cos(math.pi * v))),
                      lattice(0.2, 0x625F6C, 5), 5, 12)
