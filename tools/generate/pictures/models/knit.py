"""The Knit: a rope of living strands in the shape of a giant, with a small, mild face."""

import random

from models.anatomy import Arm, Arms, rope
from models.ashen import collar
from studio.clay import Clay
from studio.materials import Material, gloss, glow, hide, paint, stone
from studio.shapes import ball, tube
from studio.space import ORIGIN, Point, V, along, around, between, both_sides, place

SAP = 0xB4E878
HANGING = Arm((0.6, 0, 1.18), (0.58, -0.2, 0.74))


def strands() -> list[Material]:
    return [stone(colour, other, 0.03, 0.6) for colour, other in
            ((0x78545C, 0x584048), (0x644450, 0x44343C), (0x846864, 0x685050), (0x988478, 0x7C6860))]


def _bundle(points: list[Point], radii: list[float], count: int, thickness: float = 0.15) -> None:
    tube(points, [radius * 0.8 for radius in radii], paint(0x301820))
    rope(points, radii, strands(), count, thickness, 55)


def _face(alive: bool) -> None:
    clay = Clay(0xA89488, 0.03)
    clay.ball((0, -0.07, 0.02), (0.085, 0.06, 0.085))
    clay.ball((0, -0.085, -0.06), (0.045, 0.04, 0.075))
    clay.mirrored, clay.blend = True, 0.012
    clay.limb([(0.002, -0.128, -0.09), (0.008, -0.13, 0.02), (0.02, -0.122, 0.045), (0.07, -0.1, 0.02)], 0.006,
              curved=True)
    clay.colour, clay.blend = 0x48282C, 0.008
    for x, z, size in ((0.04, 0.008, 0.021), (0.03, -0.04, 0.011)):
        clay.ball((x, -0.122, z), (size, 0.022, size * 0.75), (0, 20, 0), carve=True)
    clay.fire(hide(0.5, 0.005), 0.003)
    for _ in both_sides():
        for x, z, size in ((0.038, 0.008, 0.017), (0.028, -0.04, 0.01)):
            ball((x, -0.1, z), size, gloss())
            if alive:
                ball((x, -0.1 - size, z), size * 0.16, glow(SAP, 10))
    for k in range(16):
        wide, y = 0.088 + 0.035 * random.random(), -0.1 + 0.014 * k
        tube([(-0.04, y, -0.22 - 0.1 * random.random()), (-wide * 0.85, y, -0.08), (-wide, y, 0.04),
              (random.uniform(-0.03, 0.03), y, wide + 0.02), (wide, y, 0.04), (wide * 0.85, y, -0.08),
              (0.04, y, -0.22 - 0.1 * random.random())], [0.003, 0.011, 0.014, 0.015, 0.014, 0.011, 0.003],
             random.choice(strands()), 6)


def _fingers(arm: Arm, alive: bool) -> None:
    with along(arm.wrist, between(arm.elbow, arm.wrist, 2)), place(turn=(0, 0, arm.roll)):
        for fan in (-1, -0.4, 0.2, 0.8, 1.5):
            tip = V(fan * 0.11, -0.005 * arm.curl, 0.27 - 0.05 * abs(fan))
            rope([(fan * 0.02, 0, -0.04), (fan * 0.06, 0.01, 0.11), tip], [0.035, 0.022, 0.008], strands(), 5, 0.5, 150)
            for _ in range(4):
                stray = around(random.uniform(0, 360), 0.035, 0.1)
                tube([tip, tip + (0, 0, 0.05), tip + stray], [0.003, 0.002, 0.001],
                     glow(SAP, 2) if alive else strands()[3], 4)


def knit(arms: Arms = (HANGING, HANGING), look: Point = ORIGIN, alive: bool = True) -> None:
    """2 m tall and 1.4 m wide. A dead one holds its head back, for laying on a table."""
    _bundle([(0, 0.04, 0.8), (0, 0.04, 1.05), (0, 0, 1.35), (0, 0, 1.62), (0, 0.02, 1.82)],
            [0.17, 0.19, 0.29, 0.29, 0.08], 56, 0.075)
    head = V(0, -0.3, 1.84) if alive else V(0, -0.02, 2.04)
    _bundle([(0, 0, 1.6), between((0, 0, 1.7), head), head + (0, 0.04, 0)], [0.15, 0.1, 0.08], 16)
    with along(between((0, 0.02, 1.62), head, 0.62), head + (0, 0, 0.08)):
        collar(0.15, alive)
    with place(head, look, 1.1):
        _face(alive)
    for _, arm in zip(both_sides(), arms):
        shoulder = V(0.43, 0, 1.62)
        _bundle([(-0.05, -0.17, 1.2), (0.17, -0.16, 1.5), shoulder, between(shoulder, arm.elbow) + (0.04, 0, 0),
                 arm.elbow, between(arm.elbow, arm.wrist, 0.4), arm.wrist],
                [0.05, 0.14, 0.18, 0.125, 0.085, 0.115, 0.055], 30)
        _fingers(arm, alive)
        _bundle([(0.04, 0.03, 1.1), (0.17, 0, 0.8), (0.24, -0.1, 0.48), (0.26, 0.02, 0.22), (0.27, -0.02, 0.03),
                 (0.29, -0.06, 0.01)], [0.1, 0.155, 0.1, 0.085, 0.12, 0.16], 24)
        for at, radius in (((0.24, 0.08, 1.82), 0.085), ((0.36, 0.05, 1.8), 0.055), ((0.15, 0.17, 1.8), 0.07)):
            ball(at, radius, glow(SAP, 0.5) if alive else paint(0x748458, 0.3))
            rope([V(*at) + (0, 0, radius * z) for z in (-1, -0.5, 0.4, 1.05)],
                 [radius * share for share in (0.6, 1.05, 1.1, 0.2)], strands(), 10, 0.09, 40, 0.02)
