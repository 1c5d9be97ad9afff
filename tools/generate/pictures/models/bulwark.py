"""The Bulwark: a builder with shoulders made for lifting, to which a slab and two guns have been bolted."""

import math

from models.ashen import collar
from studio.clay import Clay
from studio.materials import EMBER, gloss, glow, hide, lattice, metal, stone
from studio.shapes import ball, lathe, loft, ring, rod, tube
from studio.space import ORIGIN, Point, V, along, around, between, both_sides, place, radially

HIDE, PLATE = 0x46444E, 0x383644


def _plate(outline: list[tuple[float, float]], y: float) -> None:
    """The outline is in x and z."""
    middle = V(sum(x for x, _ in outline) / len(outline), y, sum(z for _, z in outline) / len(outline))
    loft([[between(middle, (x, y, z), share) + (0, depth, 0) for x, z in outline]
          for share, depth in ((1, 0.1), (1, -0.03), (0.9, -0.08))], stone(0x787058, 0x403A34, 0.35, 0.55), 0.012, 20)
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
    clay = Clay(0x5C5A64, 0.05)
    clay.ball((0, 0, 0.02), (0.2, 0.22, 0.13))
    clay.ball((0, -0.14, -0.05), (0.15, 0.14, 0.085), square=True)
    clay.blend = 0.015
    clay.ball((0, -0.12, -0.14), (0.16, 0.17, 0.05))
    for k in range(4):
        clay.ball((0, -0.12 + 0.07 * k, 0.085 + 0.012 * k), (0.13 + 0.02 * k, 0.07, 0.05), (15, 0, 0))
    clay.mirrored = True
    clay.limb([(0.03, -0.21, 0.06), (0.13, -0.18, 0.075), (0.2, -0.08, 0.04)], [0.022, 0.032, 0.02], curved=True)
    clay.limb([(0.16, 0, 0.03), (0.3, 0.02, 0.03)], [0.055, 0.04])
    clay.colour = 0x241C28
    clay.ball((0.125, -0.19, 0.02), (0.048, 0.04, 0.022), (0, 0, 25), carve=True)
    clay.ball((0.05, -0.285, -0.03), (0.022, 0.03, 0.01), (0, 20, 0), carve=True)
    clay.ball((0.265, -0.025, 0.03), (0.06, 0.035, 0.028), carve=True)
    clay.fire(hide(0.6, 0.014, 0.2), 0.006)
    for _ in both_sides():
        ball((0.115, -0.165, 0.02), (0.036, 0.02, 0.014), glow(EMBER, 14) if alive else gloss(), (0, 0, 25))
        ball((0.265, -0.008, 0.03), (0.052, 0.02, 0.019), gloss(0x485028))
        ball((0.265, -0.026, 0.035), (0.014, 0.006, 0.009), gloss(0x98A080))


def _gun() -> None:
    shell = lattice(0.09, 0x34303F)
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
                  lattice(0.13, 0x4C485C), 7)
            for _ in radially(7):
                rod((wide * 0.8, 0, length * 0.6), (wide * 1.1, 0, length * 0.7), 0.025, metal(0x6C6870), sides=6)


def bulwark(alive: bool = True, look: Point = ORIGIN, grain: float = 0.02) -> None:
    """2.3 m tall, and as wide. A dead one lies on its belly, with its slab and guns taken off."""
    chest = V(0, 0, 1.45 if alive else 0.52)
    clay = Clay(HIDE, 0.12)
    clay.ball(chest, (0.58, 0.6, 0.55))
    clay.ball(chest + (0, 0.75, -0.16), (0.46, 0.55, 0.38))
    head = chest + ((0, -0.68, 0.5) if alive else (0, -0.98, -0.26))
    clay.limb([chest + (0, -0.2, 0.2), head + (0, 0.12, 0)], [0.33, 0.17])
    clay.mirrored = True
    fore = ((0.98, -0.1, 0.95), (0.88, -0.42, 0.2)) if alive else ((0.92, -0.25, 0.22), (0.66, -0.95, 0.17))
    hind = ((0.66, 0.6, 0.7), (0.66, 0.95, 0.18)) if alive else ((0.72, 0.55, 0.2), (0.62, 1.25, 0.17))
    for top, (knee, foot), girth in ((chest + (0.56, -0.08, 0.16), fore, 1), (chest + (0.33, 0.85, -0.2), hind, 0.8)):
        clay.colour, clay.blend = HIDE, 0.05
        clay.limb([top, knee, between(knee, foot, 0.35), foot], [girth * each for each in (0.36, 0.19, 0.23, 0.16)])
        clay.colour, clay.blend = PLATE, 0.012
        for k in range(4):
            clay.ball(between(top, knee, 0.24 * k) + (0.05, 0, 0.08), V(0.38, 0.39, 0.24) * (girth * (1 - 0.12 * k)),
                      (0, 28, 0))
        for _ in both_sides():
            _greaves(between(knee, foot, 0.12), foot, 0.3 * girth)
            if alive:
                _greaves(top + (0.1, 0, 0.1), between(top, knee, 0.85), 0.43 * girth)
        clay.colour = 0x504C44
        for degrees in (-150, -110, -70, -30):
            clay.limb([foot, V(*foot) + around(degrees, 0.2 * girth, -0.02),
                       V(*foot) + around(degrees, 0.28 * girth, -0.13)], [0.08, 0.07, 0.05])
    clay.mirrored, clay.colour = False, PLATE
    for k in range(7):
        clay.ball(chest + (0, -0.2 + 0.2 * k, 0.36 - 0.012 * k * k), (0.42 - 0.02 * k, 0.18, 0.25), (-20, 0, 0))
    clay.fire(hide(0.55, 0.05, 0.3), grain)
    with place(head + (0, 0.2, 0.02), (75, 0, 0)):
        collar(0.24, alive)
    with place(head, look, 1.1):
        _head(alive)
    for _ in both_sides():
        if alive:
            with place(chest + (0.62, -0.2, 0.72)):
                _gun()
        for x, z in ((0.42, 0.3), (0.62, 0.18), (0.4, 0.02)):
            rod(chest + (x, -0.25, z), chest + (x, -0.58, z), 0.03, metal(), sides=8)
    if alive:
        with place(chest + (0, -0.8, -0.1), (-6, 0, 0)):
            slab()
