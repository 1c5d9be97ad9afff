"""The Burr: a grazing animal on six legs, with barbs bred into its back and a shepherd's notch in its left ear."""

import random

from models.anatomy import horn
from models.ashen import collar
from studio.clay import Clay
from studio.materials import EMBER, gloss, glow, hide, paint
from studio.shapes import Template, ball, rod, tube
from studio.space import Point, V, along, around, between, both_sides, place

CHITIN, DARK, IVORY = 0x683A2C, 0x2A1E1C, 0xB0A488


def barb() -> None:
    """1 m long, up z."""
    ivory = paint(IVORY, 0.35, size=0.2)
    tube([(0, 0, -0.1), (0, 0, 0.12), (0, 0.01, 0.28)], [0.045, 0.04, 0.03], paint(DARK, 0.35), 8)
    tube([(0, 0, 0.15), (0, 0.04, 0.6), (0, 0.13, 1)], [0.034, 0.022, 0.001], ivory, 8)
    for k in range(5):
        at = V(0, 0.03 + 0.015 * k, 0.55 + 0.075 * k)
        rod(at, at + ((-1) ** k * 0.05, 0, -0.08), 0.013, ivory, 0.001, 5)


def _head(alive: bool) -> None:
    clay = Clay(0x48322C, 0.04)
    clay.ball((0, 0, 0.02), (0.1, 0.12, 0.095))
    clay.limb([(0, -0.05, 0.02), (0, -0.24, -0.055)], [0.07, 0.043])
    clay.colour, clay.blend = DARK, 0.015
    gape = 0.07 if alive else 0
    clay.limb([(0, 0, -0.07), (0, -0.21 + gape * 0.3, -0.1 - gape)], [0.05, 0.024])
    clay.colour, clay.blend = CHITIN, 0.006
    for k in range(5):
        clay.ball((0, 0.02 - 0.055 * k, 0.09 - 0.004 * k * k - 0.008 * k), (0.075 - 0.01 * k, 0.05, 0.028), (12, 0, 0))
    clay.mirrored, clay.blend = True, 0.012
    clay.limb([(0.04, -0.12, 0.045), (0.085, -0.06, 0.07), (0.1, 0.02, 0.08)], [0.01, 0.017, 0.01], curved=True)
    clay.ball((0.19, 0.03, 0.035), (0.115, 0.018, 0.04), (0, 14, 8))
    clay.colour, clay.blend = 0x6C5048, 0.005
    clay.ball((0.2, 0.012, 0.033), (0.085, 0.014, 0.022), (0, 14, 8), carve=True)
    clay.colour = 0x180C0C
    clay.ball((0.082, -0.078, 0.032), 0.027, carve=True)
    clay.ball((0.024, -0.272, -0.045), (0.008, 0.02, 0.014), (0, 30, 0), carve=True)
    clay.mirrored, clay.colour = False, 0x6C5048
    clay.limb([(0.235, 0.03, 0.025), (0.265, 0.035, 0.08)], [0.016, 0.032], carve=True)
    clay.fire(hide(0.4, 0.012, 0.25), 0.004)
    ivory = paint(IVORY, 0.35, size=0.05)
    for _ in both_sides():
        ball((0.068, -0.066, 0.032), 0.023, gloss(0x140804))
        if alive:
            ball((0.075, -0.084, 0.032), (0.016, 0.01, 0.007), glow(EMBER, 20), (0, -15, 35))
        horn([(0.06, -0.06, -0.05), (0.14, -0.17, -0.09), (0.14, -0.32, -0.08), (0.07, -0.44, -0.03)], 0.025, ivory, 3)
        for k in range(5):
            at = V(0.008 + 0.007 * k, -0.268 + 0.004 * k * k + 0.006 * k, -0.08)
            rod(at, at + (0, 0, -0.016), 0.005, ivory, 0.003, 6)


def _leg(clay: Clay, hip: V, knee: V, foot: V) -> None:
    clay.colour, clay.blend = CHITIN, 0.02
    clay.limb([hip, between(hip, knee, 0.45), knee], [0.06, 0.058, 0.028])
    clay.colour, clay.blend = DARK, 0.012
    clay.ball(knee, 0.038)
    hock = between(knee, foot, 0.62) + (0.05 if foot.x > 0 else -0.05, 0, 0)
    clay.limb([knee, between(knee, hock, 0.3), hock], [0.024, 0.032, 0.017])
    clay.ball(hock, 0.025)
    rod(hock, foot, 0.02, paint(0x241614, 0.3), 0.005, 8)
    for share in (0.2, 0.35, 0.5, 0.65, 0.8):
        for at in (between(knee, hock, share), between(hip, knee, share)):
            rod(at, at + (foot.x * 0.1, 0.03, 0.085), 0.014, paint(DARK, 0.35), 0.001, 5)
    rod(knee, between(hip, knee, 1.35), 0.018, paint(IVORY, 0.35), 0.001, 8)


def burr(alive: bool = True, look: Point = (6, 0, 0), grain: float = 0.009) -> None:
    """1.6 m long, and 1.2 m to the tips of its barbs. A dead one lies on its belly."""
    waist = V(0, 0, 0.52 if alive else 0.19)
    clay = Clay(DARK, 0.05)
    clay.ball(waist + (0, 0.18, 0), (0.22, 0.45, 0.19))
    clay.limb([waist + (0, -0.15, 0.02), waist + (0, -0.48, -0.04)], [0.16, 0.08])
    spike = Template(barb)
    for k, girth in enumerate((0.18, 0.23, 0.26, 0.26, 0.23, 0.17)):
        centre = waist + (0, -0.2 + 0.135 * k, 0.04)
        clay.colour, clay.blend = CHITIN, 0.006
        clay.ball(centre, (girth, 0.11, girth * 0.88), (-22, 0, 0))
        for degrees in range(10 + k % 2 * 8, 172, 16):
            out = around(degrees + random.uniform(-5, 5), girth)
            foot = centre + (out.x * 0.9, 0.04, out.y * 0.8)
            with along(foot, foot + (out.x, (0.1 + 0.05 * k) * (1 if alive else 2), out.y * 1.2)):
                spike.put((0, 0, 0), (0, 0, 180), (0.22 + out.y * 1.1) * random.uniform(0.7, 1.25))
    for side in (1, -1):
        for k in (-1, 0, 1):
            stride = 0.14 * side * (-1) ** k
            hip = waist + (side * 0.15, 0.08 + 0.24 * k, -0.06)
            if alive:
                pawing = 0.3 if (side, k) == (-1, -1) else 0
                _leg(clay, hip, V(side * 0.48, 0.42 * k + stride / 2, 0.7 + pawing / 2),
                     V(side * 0.62, 0.75 * k + stride - pawing / 2, pawing))
            else:
                _leg(clay, hip, V(side * 0.42, 0.28 + 0.26 * k, 0.17), V(side * 0.33, -0.12 + 0.28 * k, 0.01))
    clay.fire(hide(0.36, 0.022, 0.3), grain)
    with place(waist + (0, -0.39, -0.015), (100, 0, 0)):
        collar(0.125, alive)
    with place(waist + (0, -0.56, -0.04), look):
        _head(alive)
