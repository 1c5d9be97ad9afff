"""The Cantor: a pleated throat on a bird's bones, robed in violet, with five lights about its head."""

import random

from models.anatomy import Arm, Arms, long_hand
from models.ashen import collar
from models.cloth import Hoop, garment, sleeve, weave
from studio.clay import Clay
from studio.materials import gloss, glow, hide, metal
from studio.shapes import ball, tube
from studio.space import Point, V, around, both_sides, place

SKIN, THROAT, ROBE, LIGHT = 0x847C8C, 0x8C7C8C, 0x403254, 0xE0A8FF
SINGING = Arm((0.47, -0.03, 1.3), (0.76, -0.2, 1.56), 115, 12)
AT_REST = Arm((0.3, 0.03, 1.1), (0.3, -0.08, 0.78), 70)


def halo(radius: float, colour: int, lit: bool = True) -> None:
    """Five lights on stalks, behind a head that is at the origin."""
    for degrees in range(10, 171, 40):
        out = around(degrees, radius)
        tip = V(out.x, 0.06, out.y + 0.02)
        tube([(0, 0.06, 0.02), (out.x * 0.45, 0.12, out.y * 0.4), (out.x * 0.85, 0.11, out.y * 0.8), tip],
             [0.02, 0.009, 0.004, 0.006], metal(0x8C7850, 0.5))
        ball(tip, 0.01, glow(colour, 16) if lit else gloss(0x50445C))


def _head(alive: bool) -> None:
    clay = Clay(SKIN, 0.03)
    clay.ball((0, 0.02, 0.035), (0.062, 0.1, 0.06), (-15, 0, 0))
    clay.ball((0, -0.04, -0.04), (0.042, 0.05, 0.095), (-10, 0, 0))
    clay.blend = 0.012
    clay.limb([(0, 0.12, 0.06), (0, 0, 0.095), (0, -0.08, 0.05), (0, -0.118, -0.012)], [0.004, 0.012, 0.016, 0.005],
              curved=True)
    clay.mirrored = True
    clay.limb([(0.012, -0.082, 0.056), (0.045, -0.058, 0.052), (0.07, -0.01, 0.025)], 0.008, curved=True)
    clay.limb([(0.066, 0, 0), (0.04, -0.06, -0.012), (0.028, -0.085, -0.07), (0.004, -0.085, -0.14)], 0.008,
              curved=True)
    clay.colour, clay.blend = 0x281830, 0.008
    clay.ball((0.036, -0.068, 0.026), (0.024, 0.024, 0.016), (0, 22, 30), carve=True)
    clay.ball((0, -0.09, -0.068), (0.019 if alive else 0.007, 0.055, 0.052), carve=True)
    clay.fire(hide(0.45, 0.004), 0.0028)
    for _ in both_sides():
        ball((0.032, -0.052, 0.026), (0.011, 0.008, 0.007), glow(LIGHT, 7) if alive else gloss(), (0, 22, 30))
    halo(0.27, LIGHT, alive)


def _throat(alive: bool, grain: float) -> None:
    levels = ((-0.02, 1.82, 0.05), (-0.06, 1.73, 0.095), (-0.12, 1.6, 0.175), (-0.15, 1.44, 0.205),
              (-0.13, 1.28, 0.14), (-0.07, 1.12, 0.04))
    clay = Clay(0x382C44, 0.02)
    clay.limb([(0, y, z) for y, z, _ in levels], [radius * 0.93 for _, _, radius in levels], curved=True)
    clay.colour, clay.blend = SKIN, 0.04
    clay.limb([(0, 0.04, 0.9), (0, 0.06, 1.4), (0, 0.06, 1.65), (0, 0, 1.9)], [0.09, 0.1, 0.06, 0.045])
    clay.limb([(-0.22, 0.04, 1.42), (0, 0.06, 1.48), (0.22, 0.04, 1.42)], [0.035, 0.05, 0.035])
    clay.mirrored, clay.colour, clay.blend = True, THROAT, 0.008
    for degrees in range(-84, 30, 12):
        clay.limb([around(degrees, radius * 1.03, z) + (0, y, 0) for y, z, radius in levels],
                  [0.004 + radius * random.uniform(0.04, 0.085) for _, _, radius in levels], curved=True)
    clay.fire(hide(0.4, 0.012, 0.2), grain)
    for _ in both_sides():
        for degrees in range(-90, -10, 12) if alive else ():
            tube([around(degrees, radius * 1.03, z) + (0, y, 0) for y, z, radius in levels[1:]],
                 [0, 0.002, 0.0045, 0.003, 0], glow(LIGHT, 3), 6)


def cantor(arms: Arms = (SINGING, SINGING), look: Point = (-8, 0, 0), alive: bool = True,
           grain: float = 0.006) -> None:
    """2.2 m tall, with its lights. A dead one has no robe, and ends at the waist, for laying under a sheet."""
    _throat(alive, grain)
    with place((0, -0.015, 1.8), (10, 0, 0)):
        collar(0.072, alive)
    with place((0, -0.04, 1.96), look, 1.15):
        _head(alive)
    for _, arm in zip(both_sides(), arms):
        shoulder = V(0.22, 0.04, 1.42)
        clay = Clay(SKIN, 0.015)
        clay.limb([shoulder, arm.elbow, arm.wrist], [0.034, 0.021, 0.015])
        clay.ball(arm.elbow, 0.028)
        clay.fire(hide(0.5, 0.004), 0.008)
        long_hand(arm, SKIN, 0.3, 0.9)
        if alive:
            sleeve(shoulder, arm.elbow, arm.wrist, 0.6, weave(ROBE))
    if alive:
        gold = metal(0xC0A458, 0.45)
        garment([Hoop(0.02, 1.4, 0.2, 0.12, 40), Hoop(0, 1.05, 0.2, 0.16, 6), Hoop(0, 0.5, 0.27, 0.23, 3, 0.13),
                 Hoop(0.03, 0, 0.38, 0.34, 3, 0.16)], weave(ROBE), gold)
        garment([Hoop(0.07, 1.72, 0.13, 0.11, 95, 0.04), Hoop(0.05, 1.54, 0.19, 0.13, 85, 0.03),
                 Hoop(0.04, 1.44, 0.3, 0.17, 60, 0.05), Hoop(0.03, 1.16, 0.33, 0.21, 50)], weave(0x2E243E), gold)
