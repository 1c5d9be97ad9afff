"""What the aliens grow on the ground. Fronts face -y."""

import math
import random

from models.carapace import BONE, COALS, PLATE, Shell, drive, horn, lance, lobes, pod, spaced
from studio.materials import EMBER, Material, glow, lattice, paint, vapour
from studio.shapes import Template, ball, lathe, loft, ring, rod, sheet, tube
from studio.space import Point, V, around, both_sides, bumps, place, radially, spline


def _roots(count: int, start: Point, reach: float, girth: float) -> None:
    """They run from `start` down to the ground, and along it."""
    out, _, high = start
    for _ in radially(count, -90 + 180 / count):
        sway, far = random.uniform(-0.12, 0.12) * reach, reach * random.uniform(0.7, 1.2)
        horn([start, (out + far * 0.16, 0, high * 0.45), (out + far * 0.36, sway, girth * 0.7),
              (out + far * 0.66, -sway, girth * 0.6), (out + far, sway, 0)], girth)


def _hive() -> None:
    shell = Shell([(6.6, -0.5), (5.6, 1.6), (5.9, 4.6), (4.3, 8), (2.1, 11), (1.1, 14), (0, 19)], lobes(7, 0.1))
    shell.plates(1, 4.6, 7, 5, lattice(0.55, 0x74707C, 2), 0.35)
    shell.ribs(spaced(7, 1), 0, 5.8, 0.42)
    shell.claws(spaced(7), 4, 1.2, -3, 0.3)
    for level, radius in ((2.1, 0.5), (2.8, 0.36), (3.5, 0.24)):
        shell.ports(spaced(7, 0.5), level, radius, 0.45)
    shell.seam(4.7, 0.12)
    _roots(7, (5.2, 0, 4), 10, 0.6)


def outpost() -> None:
    """A clump of hives, 30 m wide and 19 m tall, with a lit door at y = -8."""
    hive = Template(_hive)
    for at, heading, scale in (((0, 0, 0), 0, 1), ((-9.5, 2, 0), 10, 0.66), ((9, 4, 0), 40, 0.8),
                               ((14.5, -1, 0), 0, 0.42), ((-14.5, -2, 0), 30, 0.36)):
        hive.put(at, (0, 0, heading), scale)
    with place((0, -5, 0), (90, 0, 0)):
        lathe([(4.6, -1), (4.2, 2), (3.5, 3.4), (2.9, 3.4), (2.7, 2.2)], PLATE, 6)
        lathe([(2.8, 2.3), (0, 2.3)], lattice(0.8, 0x281418, 30), 6)
        ball((0, 0, 2.4), (3.2, 3, 0.5), vapour(EMBER, 2.2))
    for _ in both_sides():
        for x, drop in ((0.45, 0.7), (1.3, 1.1)):
            horn([(x, -7, 3.6), (x, -8.7, 3.1), (x, -8.8, 2.6 - drop)], 0.26)
        horn([(4.4, -8, -0.3), (4.5, -8.4, 2.5), (3.4, -9, 5.4)], 0.5)
        for _ in range(5):
            pod((random.uniform(6, 13), random.uniform(-10, -6), 0.5), (0.7, 0.7, 1))


def citadel() -> None:
    """Half built: 22 m across and 19 m tall, and made to be scaled up. Its upper half is bare ribs."""
    shell = Shell([(11, -0.4), (8.6, 1.8), (7, 4.6), (6, 7.6), (5.5, 10.4)], lobes(12, 0.06),
                  lattice(0.8, 0x403844, 14))
    shell.plates(0, 3.2, 12, 5, PLATE, 0.35)
    shell.seam(3.9, 0.09)
    lance((0, 0, 8), (0, 0, 17.5), 1.5)
    shell.ribs(spaced(12), 0, 4, 0.36)
    shell.ports(spaced(24, 0.5), 2.4, 0.12, 0.35)
    for index in radially(12):
        top = 16.5 + 2.5 * math.sin(index * 0.52 + 1) + random.uniform(-0.8, 0.8)
        horn([(6, 0, 7.5), (5.4, 0, 11), (5.2, 0, top - 3), (5.9, 0, top)], 0.36)
        for side in (1, -1):
            horn([around(0, 6.1, 7.6), around(side * 15, 5.7, 9.6), around(side * 30, 5.4, 11.6),
                  around(side * 45, 5.2, top - 3.4)], 0.15)
        horn([(12.5, 0, -0.3), (11.8, 0, 2), (9.6, 0, 4.4), (6.4, 0, 6.4)], 0.45)
    for z in (10.4, 12.4):
        ring((0, 0, z), 5.4, 0.16, BONE)
    _roots(12, (9, 0, 1.2), 9, 0.4)


def gate(rock: Material, gap: float = 1) -> None:
    """36 m wide and 40 m tall, in a cliff at y = 0. Its leaves are `gap` from the middle, with a glare at y = 9."""
    edge = spline([(17, -1), (18.5, 12), (16, 24), (9, 34), (0, 40)], 6)

    def leaf(u: float, v: float) -> Point:
        wide, z = edge[round(v * (len(edge) - 1))]
        return gap + wide * u, 0, z

    def cliff(u: float, v: float) -> Point:
        z = v * 80 - 1
        x = min(edge, key=lambda row: abs(row[1] - z))[0] + u * 90
        return x, 1 - u * 26 + 6 * bumps((x, 0, z * 0.3), 9, 5) * min(1, u * 9), z

    ball((0, 9, 18), (7, 0.1, 30), glow(0xFF9870, 7))
    for _ in both_sides():
        sheet(leaf, lattice(2.6, 0x787084, 4), 1, len(edge) - 1)
        sheet(cliff, rock, 90, 70)
        horn([(gap + 0.5, -0.3, z) for z in (-1, 13, 28, 46)], 0.7)
        for out, y, girth in ((1, -1, 1.3), (1.16, -3.5, 1.6), (1.36, -7, 2.1)):
            horn([(wide * out, y, z * (0.5 + out / 2)) for wide, z in [*edge[::4], (-6, 43)]], girth,
                 lattice(1.2, 0xA8A4A4))
        for wide, z in edge[2:-2:2]:
            horn([(wide * 1.3, -6, z * 1.15), (wide * 1.05, -6, z * 1.04), (wide * 0.82, -4, z * 0.88 + 1)], 0.8)
            ball((wide * 1.09, -2.8, z * 1.04 + 1.6), 0.45, COALS)
            horn([(wide, -0.2, z), (wide * 0.6 + gap, -0.7, z * 0.7 + 4), (gap + 1, -0.3, z * 0.2 + 13)], 0.55, PLATE)
        for radius in (4.5, 7.5):
            for out, girth, material in ((0, 0.2, COALS), (0.7, 0.5, BONE)):
                tube([(gap + flat.x, -1, 17 + flat.y) for flat in (around(turn, radius + out)
                                                                   for turn in range(-90, 91, 20))], girth, material)
        for y in (-14, -24):
            horn([(24, y, -1), (25.5, y, 5), (23, y, 11), (19, y, 15)], 1.5)


def jammer() -> None:
    """A tuning fork of bone, 9 m tall, with its heart 6.2 m up."""
    heart = V(0, 0, 6.2)
    horn([(0, 0, -0.2), (0.12, 0, 2), (0, 0, 4), (0, 0, 5.9)], 0.42, PLATE)
    _roots(5, (0.15, 0, 1.8), 2.6, 0.2)
    pod(heart, (0.5, 0.5, 0.8), glow(EMBER, 14))
    for _ in both_sides():
        horn([(0, 0, 3.8), (0.9, 0, 4.9), (1.25, 0, 6.6), (0.7, 0, 9)], 0.28, PLATE)
        horn([(0, 0, 2.8), (0.8, 0, 3.5), (1.5, 0, 4.8)], 0.15)


def cage() -> None:
    """3.6 m across, with its floor at the origin and its stalk 4.4 m up."""
    lathe([(0, -0.9), (1, -0.55), (1.65, -0.05), (1.5, 0), (0, 0)], PLATE)
    drive((0, 0, -0.32), 1.4, 5)
    for _ in radially(10):
        horn([(1.2, 0, -0.4), (1.8, 0, 0.7), (1.55, 0, 2.2), (0.5, 0, 3.4), (0.1, 0, 4.4)], 0.075)
    ring((0, 0, 2.45), 1.38, 0.05, BONE)
    pod((0, 0, 3.4), (0.42, 0.42, 0.55))


def ring_bay(plated: bool) -> None:
    """Three degrees of a ring of radius 1 about y, at +x. Until it is `plated` it is bare girders."""
    def at(degrees: float, out: float, y: float) -> V:
        flat = around(degrees, 1 + out)
        return V(flat.x, y, flat.y)

    bone = paint(0x9894A0, 0.5, 0.3, 0.01)
    section = ((0.036, 0), (0.022, -0.016), (-0.018, -0.018), (-0.03, -0.008), (-0.03, 0.02), (0.02, 0.02))
    for (out, y), following in zip(section, [*section[1:], section[0]]):
        tube([at(degrees, out, y) for degrees in (-1.5, 0, 1.5)], 0.0016, bone, 6)
        for degrees in (-1.5, 0):
            rod(at(degrees, out, y), at(degrees, *following), 0.0009, bone, sides=6)
            rod(at(degrees, out, y), at(degrees + 1.5, *following), 0.0006, bone, sides=6)
    for degrees, reach in ((0, 0.062), (1, 0.046), (-1, 0.046)):
        rod(at(degrees, 0.034, 0), at(degrees, reach, 0), 0.0014, bone, 0.0001, 6)
    if plated:
        loft([[at(degrees, *corner) for corner in section] for degrees in (-1.5, 1.5)],
             paint(0x68667C, 0.5, 0.3, 0.02, 0.012), crease=20, capped=False)
        tube([at(degrees, -0.024, -0.0145) for degrees in (-1.5, 0, 1.5)], 0.001, glow(EMBER, 6), 6)
        for _ in range(7):
            ball(at(random.uniform(-1.5, 1.5), random.uniform(-0.015, 0.02), -0.018), 0.0007, glow(EMBER, 12))
