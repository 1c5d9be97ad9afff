"""The Husk: somebody's body, walked about by the fibre that grows from a Burr's barb."""

import random

from models.anatomy import Arm, long_hand, rope
from models.ashen import collar
from models.burr import barb
from models.cloth import Hoop, garment, weave
from studio.clay import Clay
from studio.materials import hide, paint
from studio.shapes import tube
from studio.space import V, along, between, both_sides, place

COAT, SKIN = 0x484C38, 0x7C8468


def _head() -> None:
    clay = Clay(SKIN, 0.025)
    clay.ball((0, 0, 0.02), (0.074, 0.092, 0.088))
    clay.ball((0, -0.035, -0.07), (0.05, 0.052, 0.058))
    clay.blend = 0.01
    clay.limb([(0, -0.085, 0.015), (0, -0.102, -0.025)], [0.006, 0.012])
    clay.mirrored = True
    clay.limb([(0.035, -0.072, -0.025), (0.066, -0.02, -0.012)], 0.012)
    clay.colour = 0x181A10
    clay.ball((0.032, -0.085, 0.008), (0.019, 0.02, 0.011), carve=True)
    clay.ball((0, -0.088, -0.07), (0.022, 0.025, 0.007), carve=True)
    clay.fire(hide(0.7, 0.006, 0.25), 0.004)


def husk(grain: float = 0.01) -> None:
    """1.65 m tall as it lurches, and the barb stands higher."""
    fibre = [paint(0xB0A888, 0.5), paint(0x888460, 0.5), paint(0x9C4C30, 0.5)]
    hips, chest, head = V(0, 0.04, 0.9), V(0.03, -0.08, 1.29), V(0.1, -0.27, 1.55)
    arms = (Arm((0.3, -0.2, 1.08), (0.3, -0.4, 0.92), 20, 24), Arm((0.26, -0.36, 1.3), (0.22, -0.63, 1.34), 0, 20))
    clay = Clay(0x2C3038, 0.03)
    for side, knee, ankle in ((1, V(0.08, -0.17, 0.5), V(0.15, -0.18, 0.08)),
                              (-1, V(-0.07, 0.1, 0.48), V(-0.2, 0.42, 0.12))):
        clay.limb([hips + (side * 0.08, 0, 0), knee, ankle], [0.09, 0.062, 0.05])
        clay.ball(ankle + (0, -0.05, -0.04), (0.048, 0.125, 0.042), (12 - 12 * side, 0, 0), square=True)
        rope([hips + (side * 0.08, 0, 0), knee, ankle], [0.1, 0.074, 0.06], fibre, 6, 0.06, 150)
    clay.colour, clay.blend = 0x30302C, 0.05
    clay.ball(between(hips, chest, 0.4), (0.15, 0.11, 0.2), (16, 0, 0))
    clay.ball(chest, (0.165, 0.115, 0.16), (22, 8, 0))
    clay.colour, clay.blend = COAT, 0.015
    for side, arm in zip(both_sides(), arms):
        shoulder = V(0.18 + side * 0.03, -0.1, 1.37 - side * 0.04)
        path = [shoulder, V(*arm.elbow), between(arm.elbow, arm.wrist, 0.6)]
        clay.limb([(side * x, y, z) for x, y, z in path], [0.06, 0.05, 0.042])
        rope([*path, between(arm.elbow, arm.wrist, 1.2)], [0.072, 0.06, 0.05, 0.022], fibre, 9, 0.06, 120)
        long_hand(arm, SKIN, 0.19, 1.15)
        for share in (0.1, 0.3, 0.45, 0.7, 0.9):
            top = between(arm.elbow, arm.wrist, share)
            tube([top, top + (0.01, 0.02, -0.12), top + (0, 0.03, -random.uniform(0.18, 0.45))],
                 [0.004, 0.003, 0.001], fibre[0], 5)
    clay.colour = SKIN
    clay.limb([chest + (0, -0.02, 0.12), head + (0, 0.03, -0.03)], 0.042)
    clay.fire(hide(0.8, 0.04, 0.2), grain)
    garment([Hoop(-0.11, 1.5, 0.11, 0.09, 65, 0), Hoop(-0.09, 1.38, 0.2, 0.13, 35, 0.04),
             Hoop(-0.03, 1.12, 0.19, 0.15, 30, 0.05), Hoop(0.03, 0.84, 0.2, 0.16, 40)], weave(COAT), ragged=0.12)
    rope([hips, between(hips, chest), chest, chest + (0.02, -0.06, 0.16), head],
         [0.15, 0.16, 0.17, 0.09, 0.05], fibre, 44, 0.024, 55)
    with along(between(chest, head, 0.56), head):
        collar(0.062)
    with place(head, (8, 26, 0)):
        _head()
        rope([(0, 0.07, -0.16), (0, -0.005, -0.05), (0, 0, 0.04), (0, 0.01, 0.095), (0, 0.01, 0.115)],
             [0.05, 0.092, 0.102, 0.065, 0.01], fibre[:2], 34, 0.022, 50, 0.04)
    for reach, size in (((-0.3, 0.4, 0.8), 0.8), ((-0.7, 0.4, 0.6), 0.45), ((0.3, 0.6, 0.7), 0.45)):
        with along(chest + (0, 0.08, 0.05), chest + reach), place(scale=size):
            barb()
