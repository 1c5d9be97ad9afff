"""The Root: the one living thing to which every collar's line runs back."""

import random

from models.anatomy import rope
from studio.materials import EMBER, Material, glow, lattice, stone, vapour
from studio.shapes import ball, tube
from studio.space import V, around, radially

CROWN = V(0, 0, 7.4)


def _flesh() -> list[Material]:
    return [stone(0x644048, 0x402C34, 0.5, 0.4), stone(0x503840, 0x30242C, 0.5, 0.4), lattice(0.3, 0x60404C, 5)]


def _pod(at: V, radius: float) -> None:
    ball(at, (radius, radius, radius * 1.3), glow(0xFF8C78, 3.5))
    rope([at + (0, 0, radius * z) for z in (-1.4, -0.6, 0.6, 1.5)], [radius * each for each in (0.2, 1.1, 1.1, 0.2)],
         _flesh()[:2], 6, 0.14, 30)


def root() -> None:
    """Its crown is 7 m up, its boughs go into a roof at 13 m, and its roots spread 12 m. Put a lamp at `CROWN`."""
    trunk = [(0, 0, -0.3), (0, 0, 1), (0.15, 0, 2.6), (-0.1, 0, 4.2), (0, 0, 5.4), (0, 0, 6.3)]
    radii = [3.4, 2.2, 1.9, 1.15, 1.05, 1.6]
    tube(trunk, [radius * 0.72 for radius in radii], glow(EMBER, 1.1), 16)
    rope(trunk, radii, _flesh(), 44, 0.13, 32)
    ball(CROWN, (1.1, 1.1, 1.3), glow(0xFFB0A8, 5))
    ball(CROWN, 2.6, vapour(EMBER, 0.22))
    rope([CROWN + (0, 0, z) for z in (-1.6, -0.7, 0.5, 1.4, 3, 6)], [1.1, 1.35, 1.35, 0.6, 0.35, 1], _flesh()[:2], 18,
         0.07, 45)
    for _ in radially(11, 8):
        sway, reach = random.uniform(-1, 1), random.uniform(0.8, 1.2)
        rope([(1.2, 0, 2.6), (3, sway * 0.3, 1.5 * reach), (5 * reach, sway, 1.1 * reach), (7.5 * reach, -sway, 0.2),
              (12 * reach, sway * 2, -0.1)], [0.6, 0.65, 0.5, 0.35, 0.1], _flesh(), 8, 0.5, 80)
        bough = [V(0.7, 0, 4.8), V(2.2, sway * 0.3, 6.1), V(4.2 * reach, sway, 7.2 * reach),
                 V(6.5 * reach, -sway, 9.5), V(10 * reach, sway, 13)]
        rope(bough, [0.45, 0.36, 0.28, 0.24, 0.3], _flesh(), 6, 0.55, 90)
        for top in (bough[2], bough[3], bough[3] + (1, 0, 1)):
            end = top - (0, 0, random.uniform(1, 3.6))
            tube([top, end], 0.025, _flesh()[1], 5)
            _pod(end, random.uniform(0.1, 0.2))
        _pod(around(sway * 12, 1.95, random.uniform(2.2, 3.1)), random.uniform(0.2, 0.34))
