"""The Bulwark: a builder with shoulders made for lifting, to which a slab and two guns have been bolted."""

import math

from models.anatomy import horn
from models.ashen import collar
from studio.clay import Clay
from studio.materials import EMBER, gloss, glow, hide, metal, paint, stone
from studio.shapes import ball, lathe, loft, ring, rod, sheet, tube
from studio.space import ORIGIN, Point, V, along, around, between, both_sides, bumps, place, radially

HIDE, PLATE = 0x46444E, 0x383644


def _plate(outline: list[tuple[float, float]], y: float) -> None:
    """The outline is in x and z."""
    middle = V(sum(x for x, _ in outline) / len(outline), y, sum(z for _, z in outline) / len(outline))
    loft([[between(middle, (x, y, z), share) + (0, depth, 0) for x, z in outline]
          for share, depth in ((1, 0.1), (1, -0.03), (0.9, -0.08))], stone(0x58544C, 0x302C2C, 0.2, 0.45), 0.012, 20)
    for x, z in outline:
        at = between(middle, (x, y, z), 0.72)
        rod(at, at + (0, -0.088, 0), 0.046, metal(0x302C30, 0.5))
        rod(at, at + (0, -0.125, 0), 0.028, metal(0x6C6870), sides=6)


def slab() -> None:
    """1.5 m wide and 1.2 m high, about its centre."""
    _plate([(-0.22, 0.42), (0.22, 0.42), (0.28, -0.1), (0.16, -0.66), (-0.16, -0.66), (-0.28, -0.1)], -0.06)
    for _ in both_sides():
        with place((0.22, 0, 0), (0, 0, 24)):
            _plate([(0, 0.42), (0.2, 0.58), (0.56, 0.5), (0.62, 0.02), (0.04, -0.06)], 0)
            _plate([(0.04, -0.08), (0.58, 0), (0.44, -0.42), (-0.06, -0.58)], 0.03)


def _head(alive: bool) -> None:
    gape = 0.075 if alive else 0.05
    clay = Clay(0x5C5854, 0.04)
    clay.ball((0, 0.02, 0.02), (0.19, 0.2, 0.14))
    clay.ball((0, -0.15, -0.045), (0.115, 0.09, 0.055))
    clay.ball((0, -0.1, -0.135 - gape), (0.155, 0.15, 0.055))
    clay.blend, clay.colour = 0.01, 0x3C3A40
    for k in range(4):
        clay.ball((0, -0.12 + 0.065 * k, 0.09 + 0.018 * k), (0.07 + 0.035 * k, 0.07, 0.045), (25, 0, 0))
        clay.ball((0, -0.222 + 0.012 * k, -0.02 + 0.024 * k), (0.055 - 0.009 * k, 0.03, 0.011))
    clay.mirrored = True
    clay.limb([(0.02, -0.2, 0.035), (0.11, -0.175, 0.075), (0.19, -0.07, 0.1), (0.27, 0.08, 0.17)],
              [0.02, 0.032, 0.032, 0.006], curved=True)
    clay.limb([(0.08, -0.18, -0.03), (0.17, -0.1, -0.02), (0.26, 0.05, -0.01)], [0.014, 0.03, 0.008], curved=True)
    clay.colour = 0x5C5854
    clay.limb([(0.16, 0, -0.04), (0.14, -0.08, -0.13 - gape)], 0.05)
    clay.colour = 0x181418
    clay.ball((0.095, -0.18, 0.018), (0.045, 0.04, 0.02), (0, -20, 25), carve=True)
    clay.ball((0.03, -0.245, -0.035), (0.012, 0.025, 0.016), (0, 25, 0), carve=True)
    clay.ball((0, -0.19, -0.092 - gape / 2), (0.115, 0.13, 0.008 + gape / 2), carve=True)
    clay.fire(hide(0.5, 0.012, 0.3), 0.005)
    ivory = paint(0x948A70, 0.4, size=0.04)
    for _ in both_sides():
        ball((0.088, -0.152, 0.018), (0.028, 0.016, 0.01), glow(EMBER, 10) if alive else paint(HIDE), (0, -20, 25))
        ball((0.2, -0.04, 0.035), (0.014, 0.04, 0.016), gloss(0x485028))
        horn([(0.11, -0.18, -0.13 - gape), (0.17, -0.25, -0.08 - gape), (0.19, -0.27, 0.04 - gape)], 0.027, ivory, 2)
        for x in (0.014, 0.042, 0.07):
            y = -0.228 + 7 * x * x
            rod((x, y, -0.07), (x, y, -0.11), 0.012, ivory, 0.003, 6)
            rod((x, y, -0.12 - gape), (x, y, -0.075 - gape), 0.012, ivory, 0.003, 6)


def _gun() -> None:
    shell = paint(0x34303F, 0.35, 0.6, 0.1)
    tube([(0, 0.55, -0.05), (0, 0.3, 0), (0, -0.15, 0), (0, -0.75, 0)], [0.05, 0.15, 0.11, 0.075], shell)
    for k in range(5):
        ring((0, -0.15 - 0.15 * k, 0), 0.108 - 0.007 * k, 0.02, metal(0x54505C), (90, 0, 0))
    ball((0, -0.75, 0), (0.055, 0.02, 0.055), glow(EMBER, 9))
    tube([(0, 0.4, 0), (-0.15, 0.65, 0), (-0.3, 0.7, -0.3)], 0.035, shell)
    for y in (-0.05, 0.25):
        rod((0, y, 0), (-0.08, y, -0.35), 0.06, metal(0x302C30), 0.11)


def _greaves(top: Point, bottom: Point, radius: float) -> None:
    """Overlapping bands of armour down a limb."""
    for k in range(3):
        start, end = between(top, bottom, k / 3), between(top, bottom, (k + 1.1) / 3)
        length, wide = math.dist(start, end), radius * (1 - 0.09 * k)
        with along(start, end):
            lathe([(wide * 0.6, -0.08), (wide * 0.9, 0), (wide * 1.06, length), (wide * 0.7, length)],
                  paint(0x44424C, 0.42, 0.6, 0.12), 7)
            for _ in radially(7):
                rod((wide * 0.8, 0, length * 0.6), (wide * 1.1, 0, length * 0.7), 0.025, metal(0x6C6870), sides=6)


def _limb(clay: Clay, top: Point, knee: Point, foot: Point, girth: float, curl: float = 62) -> None:
    """It ends in a hand, which is a fist unless each joint has less `curl`."""
    clay.colour, clay.blend = HIDE, 0.05
    clay.limb([top, between(top, knee, 0.45), knee, between(knee, foot, 0.35), foot],
              [girth * each for each in (0.3, 0.26, 0.16, 0.21, 0.13)])
    _greaves(between(knee, foot, 0.3), between(knee, foot, 0.92), 0.235 * girth)
    hand = Clay(0x5C5854, 0.03)
    hand.ball((0, 0, 0.13), (0.19, 0.1, 0.16), square=True)
    hand.blend = 0.008
    for x in (-0.15, -0.05, 0.05, 0.15):
        joints = [V(x, 0.04, 0.28)]
        for index in (1, 2, 3):
            bend = around(curl * index + 12, 0.17 - 0.025 * index)
            joints.append(joints[-1] + (0, -bend.y, bend.x))
        hand.limb(joints, [0.062, 0.052, 0.046, 0.036])
    hand.limb([(0.14, -0.03, 0.06), (0.22, -0.13, 0.16), (0.1, -0.21, 0.22)], [0.075, 0.056, 0.042])
    with along(foot, between(knee, foot, 2)), place(scale=girth):
        hand.fire(hide(0.55, 0.03, 0.3), 0.012)


def bulwark(look: Point = ORIGIN) -> None:
    """2.3 m tall, and as wide. It is charging, with its right fist up."""
    chest = V(0, 0, 1.45)
    head = chest + (0, -0.85, 0.5)
    clay = Clay(HIDE, 0.12)
    clay.ball(chest + (0, 0, 0.15), (0.62, 0.6, 0.7))
    clay.ball(chest + (0, 0.75, -0.16), (0.46, 0.55, 0.38))
    clay.limb([chest + (0, -0.2, 0.35), head + (0, 0.15, 0)], [0.4, 0.22])
    for side, elbow, fist in ((1, (1.2, -0.35, 1.1), (1.15, -0.9, 0.4)), (-1, (-1.5, 0.1, 1.5), (-1.8, -0.2, 2.1))):
        shoulder = chest + (side * 0.6, -0.08, 0.2)
        _limb(clay, shoulder, elbow, fist, 1.05)
        _greaves(shoulder + (side * 0.1, 0, 0.1), between(shoulder, elbow, 0.5), 0.38)
        _limb(clay, chest + (side * 0.33, 0.85, -0.2), (side * 0.7, 0.5 + side * 0.3, 0.75),
              (side * 0.78, 0.7 + side * 0.5, 0.26), 0.85)
        with place(chest + (side * 0.68, -0.1, 0.75), (8, 0, 0)):
            _gun()
    clay.fire(hide(0.55, 0.05, 0.3), 0.022)
    with place(head + (0, 0.28, 0.02), (75, 0, 0)):
        collar(0.33)
    with place(head, look, 1.7):
        _head(True)
    with place(chest + (0, -0.7, -0.36), (8, 0, 0), 0.92):
        slab()


def dead_bulwark(look: Point) -> None:
    """To be laid on a table, over whose edge its right arm hangs. Its slab is off, and its chest is cut open on lungs
    that are grey with dust."""
    clay = Clay(0x54504E, 0.1)
    clay.ball((0, 0.04, 1.5), (0.62, 0.38, 0.62))
    clay.ball((0, 0.08, 0.92), (0.47, 0.3, 0.42))
    clay.limb([(0, 0.08, 1.9), (-0.03, 0.12, 2.3)], [0.3, 0.2])
    _limb(clay, (0.62, 0.12, 1.8), (0.85, 0.22, 1.25), (0.82, 0.2, 0.65), 0.85, 25)
    _limb(clay, (-0.62, 0.12, 1.8), (-1, 0.24, 1.35), (-1.12, 0.42, 0.78), 0.85, 22)
    clay.mirrored, clay.colour, clay.blend = True, PLATE, 0.012
    for k in range(3):
        clay.ball((0.62 + 0.08 * k, 0.1 + 0.03 * k, 1.86 - 0.13 * k), V(0.3, 0.28, 0.18) * (1 - 0.09 * k), (0, 28, 0))
    clay.colour, clay.blend = 0x380E0C, 0.015
    clay.ball((0, -0.3, 1.42), (0.3, 0.44, 0.44), carve=True, square=True)
    clay.limb([(0.15, -0.27, 1.82), (0.44, -0.17, 1.92)], [0.09, 0.03], carve=True)
    clay.fire(hide(0.45, 0.035, 0.35), 0.014)
    organs = Clay(0x484044, 0.015)
    for side in (1, -1):
        for k in range(3):
            organs.ball((side * 0.15, 0, 1.68 - 0.12 * k), (0.1 + 0.012 * k, 0.12, 0.1), (0, side * 25, 0))
    organs.colour = 0x541814
    organs.ball((0.01, -0.04, 1.46), (0.085, 0.1, 0.12))
    organs.limb([(0, -0.08, 1.5), (0.02, -0.1, 1.68), (0, -0.06, 1.9)], 0.03, curved=True)
    organs.colour = 0x50302C
    organs.limb([(0.17 * math.sin(k * 1.3), -0.05 + 0.03 * math.cos(k * 2), 1.3 - 0.014 * k) for k in range(20)], 0.04,
                curved=True)
    with place((0, -0.07, 0)):
        organs.fire(hide(0.22, 0.02, 0.2), 0.009)
    bone = paint(0x786850, 0.5, size=0.05)
    tube([(0, -0.35, 1.44), (0, -0.35, 1.65), (0, -0.28, 1.88)], [0.015, 0.036, 0.04], bone)

    def flap(u: float, v: float) -> Point:
        x = 0.28 + u * (0.1 + 0.14 * v + 0.04 * bumps((v, 0, 0), 0.2))
        return x, -0.4 + 0.55 * x * x + 0.04 * bumps((u, v * 3, 0), 0.6) + 0.3 * (v - 0.55) ** 2, 1.02 + 0.8 * v

    for _ in both_sides():
        for z in (1.5, 1.6, 1.7, 1.8):
            tube([(0.3, -0.1, z - 0.06), (0.24, -0.26, z - 0.13), (0.12, -0.32, z - 0.08), (0, -0.33, z)], 0.019, bone)
        sheet(flap, stone(0x281010, 0x3C2C28, 0.04, 0.7))
        for v in (0.25, 0.7):
            grip = V(*flap(0.85, v))
            tube([grip, grip + (0.1, -0.04, 0), grip + (0.26, 0.03, 0)], 0.009, metal(0xC8CCD0), 6)
            for dz in (-0.028, 0.028):
                ring(grip + (0.285, 0.03, dz), 0.026, 0.007, metal(0xC8CCD0), (90, 0, 0))
    with place((0, 0.1, 2.14)):
        collar(0.27, False)
    with place((-0.08, 0.1, 2.52), look, 1.6):
        _head(False)
