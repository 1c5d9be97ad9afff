"""The Ashen: grey, slight and stooped, with eyes for a dimmer sun, and a collar that has no clasp."""

from models.anatomy import Arm, long_hand
from studio.clay import Clay
from studio.materials import EMBER, gloss, glow, hide, lattice
from studio.shapes import ball, ring
from studio.space import Point, V, around, between, both_sides, place

SKIN = 0x96929E
SHADOWED = 0x5A4C5C


def collar(radius: float, lit: bool = True) -> None:
    ring((0, 0, 0), radius, radius * 0.3, lattice(radius * 0.4, 0x3A3444))
    for degrees in range(0, 360, 45):
        ball(around(degrees, radius * 1.26), radius * 0.1, glow(EMBER, 14) if lit else gloss(0x301418))


def ashen_head(alive: bool = True) -> None:
    """About its own centre."""
    clay = Clay(SKIN, 0.035)
    clay.ball((0, 0.035, 0.045), (0.098, 0.14, 0.095), (22, 0, 0))
    clay.ball((0, -0.035, -0.03), (0.066, 0.064, 0.075))
    clay.ball((0, -0.066, -0.098), (0.028, 0.03, 0.036))
    clay.mirrored, clay.blend = True, 0.016
    clay.limb([(0.014, -0.093, 0.016), (0.052, -0.083, 0.044), (0.09, -0.035, 0.05)], [0.008, 0.011, 0.006],
              curved=True)
    clay.limb([(0.028, -0.088, -0.042), (0.062, -0.06, -0.028), (0.082, -0.01, 0.0)], [0.008, 0.013, 0.008],
              curved=True)
    clay.limb([(0.016, -0.07, -0.118), (0.052, -0.02, -0.075), (0.066, 0.01, -0.02)], 0.009, curved=True)
    clay.blend = 0.008
    for k in range(3):
        x = 0.014 + 0.026 * k
        clay.limb([(x * 0.8, -0.078 + 0.012 * k * k, 0.066), (x, 0, 0.125 - 0.012 * k * k),
                   (x * 0.8, 0.11, 0.135 - 0.012 * k * k)], [0.003, 0.008, 0.005], curved=True)
    clay.colour, clay.blend = SHADOWED, 0.012
    clay.ball((0.046, -0.088, 0.004), (0.038, 0.024, 0.024), (0, -24, 30), carve=True)
    clay.ball((0.062, -0.066, -0.07), (0.018, 0.02, 0.028), carve=True)
    clay.blend = 0.003
    clay.ball((0.007, -0.1, -0.046), (0.003, 0.01, 0.008), carve=True)
    clay.limb([(0, -0.097, -0.086), (0.014, -0.093, -0.088), (0.026, -0.082, -0.096)], 0.0032, carve=True)
    clay.fire(hide(0.42, 0.004), 0.0022)
    for _ in both_sides():
        ball((0.043, -0.07, 0.004), (0.036, 0.022, 0.0215), gloss(rough=0.08 if alive else 0.4), (0, -24, 30))


def hand(clay: Clay, elbow: Point, wrist: Point, fingers: int = 3, size: float = 1) -> None:
    ahead = (V(*wrist) - elbow) * (0.25 * size)
    clay.limb([wrist, V(*wrist) + ahead * 0.7], [0.016 * size, 0.024 * size])
    for k in range(fingers):
        spread = V(0.2, 1, 0) * ((k - (fingers - 1) / 2) * 0.022 * size)
        knuckle = V(*wrist) + ahead + spread
        tip = knuckle + ahead * 1.4 + spread + (0, 0, -0.02 * size)
        clay.limb([knuckle, knuckle + ahead * 0.8 + spread * 0.6, tip], [0.011 * size, 0.01 * size, 0.007 * size])


def ashen(alive: bool = True, grain: float = 0.005, arm: tuple[Point, Point] | None = None,
          look: Point | None = None, freed: bool = False) -> None:
    """1.45 m tall. A dead one is straight, for laying on its back. `arm` is the elbow and wrist of both arms. A
    `freed` one has no collar, and its palms are turned up."""
    stoop = 0.1 if alive else 0
    chest, neck = V(0, -stoop * 0.5, 1.0), V(0, -stoop * 1.2, 1.19)
    clay = Clay(SKIN, 0.045)
    clay.ball(chest, (0.105, 0.082, 0.13), (stoop * 150, 0, 0))
    clay.limb([chest, (0, 0, 0.82), (0, 0, 0.72)], [0.06, 0.052, 0.07])
    clay.limb([chest + (0, 0.02, 0.09), neck, neck + (0, -stoop * 0.4, 0.08)], [0.045, 0.028, 0.03])
    clay.mirrored, clay.blend = True, 0.012
    shoulder = chest + (0.145, 0, 0.095)
    elbow, wrist = arm or ((0.2, 0.02, 0.85), (0.19, -stoop * 1.7, 0.6 + stoop * 0.6))
    clay.limb([chest + (0.015, -0.075, 0.085), shoulder], 0.011)
    clay.limb([neck + (0.02, -0.015, 0.05), chest + (0.012, -0.07, 0.09)], 0.008)
    for k in range(5):
        clay.limb([chest + (0.014, -0.08 + 0.002 * k, 0.045 - 0.028 * k), chest + (0.07, -0.058, 0.02 - 0.028 * k),
                   chest + (0.1 - 0.002 * k * k, 0, 0.04 - 0.028 * k)], 0.007, curved=True)
    clay.blend = 0.02
    clay.limb([neck + (0, 0.03, -0.03), shoulder], [0.022, 0.026])
    clay.limb([shoulder, between(shoulder, elbow, 0.3), elbow, between(elbow, wrist, 0.25), wrist],
              [0.032, 0.03, 0.019, 0.027, 0.014])
    knee, ankle = V(0.09, -stoop - 0.01, 0.4), V(0.09, 0.02, 0.05)
    clay.limb([(0.055, 0, 0.7), knee, between(knee, ankle, 0.3), ankle, ankle + (0.01, -0.14, -0.035)],
              [0.052, 0.03, 0.036, 0.02, 0.018])
    clay.blend = 0.008
    if freed:
        for _ in both_sides():
            long_hand(Arm(elbow, wrist, 180, 17), SKIN, 0.19, 0.9)
    else:
        hand(clay, elbow, wrist)
        with place(neck + (0, 0, -0.015), (stoop * 200, 0, 0)):
            collar(0.043, alive)
    clay.fire(hide(0.45, 0.005), grain)
    with place(neck + (0, -stoop * 0.5, 0.135), look or (stoop * 40, stoop * 70, stoop * 120)):
        ashen_head(alive)
