"""What is carried home from a wreck."""

import math
import random

from models.air import halo
from models.countryfolk import cow
from models.ember_crystal import FLAME, crystal, heart, strands
from models.machining import LIVING, moved, spaced, turned
from models.wear import recoated
from studio.clay import Clay
from studio.materials import EMBER, SODIUM, glass, glow, hide, lattice, paint, vapour
from studio.shapes import ball, lathe, ring, rod, sheet, tube
from studio.space import Point, around, both_sides, place, radially, spline
from studio.stage import bulb

BONE = lattice(0.09, 0x403A4C, 4)


def ember_cluster() -> None:
    """0.17 m tall."""
    for length, radius, lean, heading in ((170, 27, 8, 0), (115, 19, 40, 170), (100, 17, 46, 5), (70, 13, 55, 250),
                                          (80, 14, 36, 90), (52, 10, 66, 310)):
        with moved(turn=(0, lean - 90, heading)):
            crystal((-8, length), radius, 1.15)
    ball((0, 0, 0.002), (0.042, 0.042, 0.018), LIVING)
    bulb((0, -0.06, 0.07), EMBER, 4, 0.08)


def alien_rod() -> None:
    """0.8 m long, along x."""
    strands((-400, 0), [6, 26, 16, 13, 14, 22, 26], 7, 11, 260)
    heart((-20, 150), 22)
    turned([(150, 12), (340, 0)], glow(FLAME, 3))
    strands((150, 420), [14, 20, 18, 14, 18, 32], 3, 13, 70)
    for x in (-0.33, -0.05, 0.17):
        ring((x, 0, 0), 0.03, 0.008, LIVING, (0, 90, 0))


def alien_horn() -> None:
    """0.6 m long, along x."""
    spine = spline([(-0.3, -0.07, 0.004), (-0.2, -0.005, 0.018), (-0.03, 0.015, 0.032), (0.12, 0, 0.048)], 9)
    tube([(x, 0, z) for x, z, _ in spine], [row[2] * (1 + 0.12 * (k % 2)) for k, row in enumerate(spine)], LIVING)
    crystal((90, 250), 26)
    strands((60, 340), [34, 50, 50, 38, 20], 5, 13, 30)


def drive_ring() -> None:
    """Round z, and 2.2 m across."""
    ring((0, 0, 0), 0.95, 0.11, BONE)
    ring((0, 0, 0), 0.83, 0.028, glow(EMBER, 9))
    for z in (-0.1, 0.1):
        ring((0, 0, z), 0.99, 0.035, lattice(0.04))
    for index in radially(27):
        tube([(0.8, 0, 0.05), (0.9, 0.01, 0.135), (1.04, 0.02, 0.11), (1.1, 0.03, 0), (1.04, 0.02, -0.11),
              (0.9, 0.01, -0.135), (0.8, 0, -0.05)], [0.004, 0.02, 0.028, 0.034, 0.028, 0.02, 0.004], lattice(0.04))
        if index % 3 == 0:
            tube([(1.04, 0, 0), (1.18, 0.06, 0), (1.26, 0.2, 0)], [0.07, 0.04, 0.002], BONE)


def pilot_knot() -> None:
    """About the origin, and 0.45 m across."""
    for turns, loops, size, tilt in ((2, 5, 0.14, 80), (3, 4, 0.1, 30), (3, 7, 0.16, 115)):
        path = [around(turns * degrees, size * (1 + 0.38 * math.cos(math.radians(loops * degrees))),
                       size * 0.5 * math.sin(math.radians(loops * degrees))) for degrees in range(0, 361, 6)]
        with place(turn=(tilt, 0, tilt - 80), scale=(1.15, 0.85, 0.85)):
            tube(path, [0.0095 + 0.003 * math.sin(k) for k in range(len(path))], glass(0xD8E8F0, 0.08))
            tube(path, 0.0012, glow(0xFFC8A0, 0.8), 5)
            for start in range(0, len(path) - 4, 9):
                tube(path[start:start + 4], [0.001, 0.003, 0.0045, 0.001], glow(EMBER, 12), 6)
    for _ in range(22):
        out = around(random.uniform(0, 360), 1)
        tube([out * 0.08 - (0, 0, 0.04), out * 0.06 - (0, 0, 0.15), out * 0.15 - (0, 0, 0.205),
              out * random.uniform(0.3, 0.6) + (random.gauss(0, 0.08), 0, -0.21)], 0.002, paint(0x8C9CA8, 0.15, 0.6), 6)
    ball((0, 0, 0), 0.06, vapour(FLAME, 3, 0.02))
    bulb((0, 0, 0), EMBER, 4, 0.15)


def harvest_vat() -> None:
    """2.3 m tall, with a tap on its +x side. What it has not yet sorted drifts over the layers that it has."""
    belly = [(0.66, 0.3), (0.98, 0.65), (1.08, 1.15), (0.96, 1.65), (0.62, 1.98)]
    rows = [(radius * 0.97, z) for radius, z in spline(belly, 16)]
    for low, colour in zip(range(0, 15, 3), (0x401C10, 0x702C18, 0xA87838, 0x585824, 0x8C4C1C)):
        lathe(rows[low:low + 4], glow(colour, 0.7))

    def far_side(u: float, v: float) -> Point:
        radius, z = rows[15 + round(v * 33)]
        return around(180 * u, radius, z)

    sheet(far_side, glow(0xE07818, 0.6), 24, 33)
    halo((0, 0.25, 1.15), 1, 0xFFD880, 7)
    with place((0, 0, rows[48][1])):
        lathe([(rows[48][0], 0), (0, 0)], vapour(0xFFC060, 6, 0.2))
        ring((0, 0, 0), rows[48][0], 0.008, glow(0xFFD890, 2))
    with place((0.06, -0.25, 1.17), (-6, -6, -84), 0.54), recoated(lambda coat: coat.darken((0.2, 0.2, 0.2, 1))):
        cow(0.022)
    for _ in range(16):
        with place(around(random.uniform(0, 360), random.uniform(0.5, 0.75), random.uniform(0.8, 1.3)),
                   (0, random.uniform(-70, 70), 0)):
            rod((0, 0, -0.16), (0, 0, 0.1), 0.003, paint(0x483010), sides=4)
            for grain in range(8):
                side = (-1) ** grain
                ball((side * 0.009, 0, 0.08 + grain * 0.012), (0.006, 0.006, 0.016), paint(0x483010), (0, side * 25, 0))
    for _ in range(70):
        ball(around(random.uniform(180, 360), random.uniform(0.3, 0.85), random.uniform(0.7, 1.6)),
             random.uniform(0.004, 0.016), vapour(0xFFE8B0, 1.2))
    lathe(rows[15:49], vapour(0xFFA030, 0.16, 0.3))
    lathe(belly, glass(), 48, True)
    lathe([(1.0, 0), (0.8, 0.14), (0.72, 0.3), (0.8, 0.4), (0, 0.4)], BONE, smooth=True)
    lathe([(0, 1.88), (0.78, 1.88), (0.6, 2.06), (0.3, 2.18), (0.24, 2.34), (0, 2.34)], BONE, smooth=True)
    for heading in (-42, -8, 40, 140, 188, 222):
        with place(turn=(0, 0, heading)):
            tube([(1.3, 0, 0), (0.86, 0, 0.25), *((radius + 0.02, 0, z) for radius, z in belly[1:]), (0.3, 0, 2.3)],
                 [0.02, 0.1, 0.055, 0.035, 0.05, 0.08, 0.02], BONE)
    for x in (-0.8, -1.5):
        tube([(0, 0, 2.2), (x * 0.5, 0.2, 2.45), (x - 0.5, 0.5, 2), (x - 0.8, 0.7, 0.3), (x - 1.5, 0.4, 0.04)],
             [0.1, 0.08, 0.07, 0.07, 0.04], lattice(0.05))
    tube([(1, -0.3, 1.3), (1.16, -0.3, 1.33), (1.24, -0.3, 1.25)], [0.05, 0.028, 0.018], BONE)


def cradle() -> None:
    """2.4 m tall. It stands open towards -y, and a person who stands at the origin fits it."""
    bone = paint(0x443C50, 0.33, 0.5, 0.12)
    shell = Clay(0x403848, 0.06)
    shell.ball((0, 0.1, 0.98), (0.55, 0.42, 1.22))
    shell.colour = 0x804830
    shell.ball((0, -0.16, 0.98), (0.46, 0.36, 1.1), carve=True)
    shell.fire(hide(0.35, 0.04, 0.3), 0.02)
    ball((0, 0.01, 1), (0.42, 0.02, 1), vapour(0xE08840, 0.14))
    halo((0, -0.03, 1.5), 0.9, SODIUM, 3)
    for _ in both_sides():
        tube([(0, -0.02, 2.25), (0.33, -0.1, 1.8), (0.48, -0.13, 1), (0.33, -0.1, 0.16), (0, -0.02, -0.25)], 0.05, bone)
        tube([(0.05, 0.02, 2), (0.28, 0, 1.7), (0.41, -0.02, 1), (0.28, 0, 0.3)], 0.008, glow(EMBER, 5))
        for z in spaced((0.15, 1.8), 9):
            wide = 0.56 * math.sqrt(1 - ((z - 0.98) / 1.22) ** 2)
            grasp = 0.12 if z < 1 else 0.68
            tube([(wide * 0.7, 0.35, z - 0.15), (wide + 0.03, 0, z - 0.08), (wide * 0.85, -wide * 0.5, z),
                  (wide * grasp, -wide * (0.88 - grasp * 0.25), z + 0.1)], [0.05, 0.045, 0.028, 0.003], bone)
        for z in (1.2, 1.45):
            tube([(0.36, 0.05, z + 0.3), (0.26, -0.1, z + 0.12), (0.08, -0.08, z + 0.05)], 0.008, bone)
    tube([(-0.07, -0.06, 1.5), (-0.07, 0.03, 1.5), (0, 0.07, 1.5), (0.07, 0.03, 1.5), (0.07, -0.04, 1.5)],
         [0.003, 0.014, 0.016, 0.012, 0.002], LIVING)


def relay_core() -> None:
    """2.6 m tall."""
    with moved((0, 0, 1350), (0, -90, 0)):
        crystal((-620, 620), 230, 1.4)
    for twist, count, size in ((130, 7, 1), (-100, 5, 0.85)):
        for _ in radially(count):
            tube([around(twist * z / 2.6, radius * size, z) for radius, z in
                  ((1.3, 0), (0.55, 0.2), (0.26, 0.6), (0.48, 1.1), (0.5, 1.6), (0.2, 2.15), (0.36, 2.6))],
                 [0.02, 0.1, 0.07, 0.032, 0.032, 0.06, 0.003], BONE)
    for radius, tilt in ((0.8, 14), (1.05, -10)):
        with place((0, 0, 1.35), (tilt, tilt * 0.8, 0)):
            ring((0, 0, 0), radius, 0.03, BONE)
            ring((0, 0, 0), radius - 0.035, 0.008, glow(EMBER, 10))
            for _ in radially(14):
                rod((radius, 0, 0), (radius + 0.16, 0, 0), 0.028, BONE, 0.001)
    bulb((0, -0.7, 1.3), EMBER, 4, 1)
