"""What a base's people work with, made to be seen from close by."""

import random

from models.base_parts import BLACK, COPPER, DARK, GREY, STEEL, WHITE, block, bolts, disc, drum, facing, spread
from models.hull_sample import hull_plate
from studio.materials import EMBER, glass, gloss, glow, paint, vapour
from studio.shapes import ball, box, cutout, lathe, ring, rod, slab, tube
from studio.space import Point, around, both_sides, place, radially

GROWN = paint(0x585064, 0.35, 0.6, 0.1)


def microscope() -> None:
    """0.46 m tall. Its eyepieces point along -y."""
    enamel = paint(0xB8B8B0, 0.3, size=0.1)
    block((0, 0.02, 0), (0.17, 0.27, 0.04), enamel, 0.012)
    cutout([(0.06, 0.03), (0.15, 0.03), (0.14, 0.27), (0.09, 0.34), (-0.07, 0.34), (-0.07, 0.29), (0.04, 0.28),
            (0.07, 0.23)], 0.07, enamel, 0.008)
    block((0, -0.02, 0.14), (0.16, 0.18, 0.014), BLACK)
    drum((0, -0.03, 0.04), 0.03, 0.025, BLACK)
    drum((0, -0.03, 0.1), 0.022, 0.04, STEEL)
    disc((0, -0.03, 0.155), 0.018, glow(EMBER, 9))
    drum((0, -0.03, 0.26), 0.042, 0.03, BLACK)
    block((0, -0.03, 0.34), (0.09, 0.1, 0.05), DARK, 0.012)
    drum((0, 0, 0.39), 0.018, 0.07, BLACK)
    for degrees in (30, 150, 270):
        rod(around(degrees, 0.02, 0.265) - (0, 0.03, 0), around(degrees, 0.045, 0.19) - (0, 0.03, 0), 0.012, STEEL)
    for _ in both_sides():
        rod((0.028, -0.06, 0.365), (0.03, -0.15, 0.42), 0.012, STEEL)
        rod((0.03, -0.13, 0.408), (0.03, -0.175, 0.435), 0.017, BLACK)
        rod((0, 0.1, 0.1), (0.06, 0.1, 0.1), 0.028, BLACK)
        rod((0, 0.1, 0.1), (0.08, 0.1, 0.1), 0.014, STEEL)
    tube([(0, 0, 0.45), (0, 0.1, 0.46), (0.03, 0.2, 0.25), (0.06, 0.22, 0.01), (0.4, 0.3, 0.005)], 0.004, BLACK)


def bottle(foot: Point) -> None:
    with place(foot, scale=random.uniform(0.6, 1.2)):
        lathe([(0.04, 0), (0.04, 0.12), (0.016, 0.15), (0.016, 0.17)],
              gloss(random.choice((0x40200C, 0x283830, 0x687078))), 16)
        drum((0, 0, 0.17), 0.02, 0.02, BLACK, 12)
        drum((0, 0, 0.04), 0.041, 0.05, paint(0xA8A490), 16)


def glassware() -> None:
    """A flask on a stand, and a rack of tubes."""
    liquor = gloss(0x885820)
    block((0, 0.04, 0), (0.16, 0.22, 0.012), DARK)
    rod((0.07, 0.1, 0), (0.07, 0.1, 0.55), 0.005, STEEL)
    rod((0.09, 0.12, 0.3), (0, 0, 0.3), 0.005, STEEL)
    ring((0, 0, 0.3), 0.02, 0.005, BLACK)
    lathe([(0.07, 0.012), (0.075, 0.025), (0.018, 0.17), (0.018, 0.42), (0.024, 0.43)], glass(cloudy=0.12))
    lathe([(0.069, 0.014), (0.072, 0.025), (0.053, 0.07), (0, 0.07)], liquor)
    tube([(0, 0, 0.42), (0.08, 0, 0.47), (0.2, 0, 0.3), (0.3, 0.1, 0.01)], 0.005, paint(0x784830))
    for z in (0, 0.07):
        block((0.06, -0.2, z), (0.24, 0.05, 0.006), WHITE)
    for x in (-0.06, 0.18):
        block((x, -0.2, 0), (0.005, 0.05, 0.075), WHITE)
    for x in spread(-0.035, 0.155, 7):
        drum((x, -0.2, 0), 0.009, 0.13, glass(cloudy=0.2), 12)
        drum((x, -0.2, 0), 0.007, random.uniform(0.04, 0.1), liquor, 12)


def paper_target(foot: Point) -> None:
    """It hangs from a rail 2.9 m up."""
    with place(foot, (0, 0, random.uniform(-14, 14))):
        box((0, 0, 2.1), (0.8, 0.04, 0.05), DARK)
        rod((0, 0, 2.1), (0, 0, 2.9), 0.012, DARK)
        with facing((0, 0, 1.5)):
            box((0, 0, -0.006), (0.78, 1.16, 0.01), paint(0xC8C0A8, 0.8), 0)
            half = [(0.28, -0.54), (0.31, 0.06), (0.24, 0.16), (0.06, 0.22), (0.12, 0.38), (0.1, 0.47), (0.04, 0.52)]
            slab([*half, *((-x, y) for x, y in half[::-1])], 0, 0.002, paint(0x101214, 0.9))
            for radius in (0.06, 0.14, 0.22):
                disc((0, -0.12, 0.004), radius, WHITE, radius - 0.014)
            for _ in range(12):
                disc((random.gauss(0, 0.1), random.gauss(-0.08, 0.13), random.uniform(0.005, 0.008)), 0.012, WHITE)


def growing_vat(bath: int) -> None:
    """3.2 m across, with a hull plate being drawn out of it on chains."""
    lathe([(1.5, 0), (1.55, 0.62), (1.66, 0.62), (1.66, 0.72), (1.48, 0.72), (1.48, 0.5)], paint(0x484440, 0.4, 0.7))
    bolts(1.58, 0.72, 36, 0.025)
    disc((0, 0, 0.6), 1.5, glow(EMBER, 0.35))
    ball((0, 0, 0.62), (1.5, 1.5, 0.005), vapour(bath, 90, 0.35))
    for _ in radially(16):
        block((1.56, 0, 0), (0.16, 0.06, 0.62), DARK)
    with place((0, -0.1, 0.8), scale=(2.1, 1.8, 1.7)):
        hull_plate()
    for _ in range(26):
        x = random.uniform(-0.85, 0.65)
        rod((x, 0.05, 0.95 + abs(x) * 0.4), (x, 0.05, random.uniform(0.4, 0.8)), 0.008, glow(bath, 3), 0.002, 5)
    for x in (-0.64, 0.6):
        for link in range(26):
            with place((x, 0.2, 2 + link * 0.085), (90, 0, 90 * link), (1, 1.6, 1)):
                ring((0, 0, 0), 0.03, 0.009, STEEL)


def probe_ring() -> None:
    """2.8 m across, about z. Grown needles reach in from its coils."""
    lathe([(1.15, -0.2), (1.4, -0.2), (1.4, 0.2), (1.15, 0.2), (1.15, -0.2)], paint(0x585C64, 0.4, 0.7, panels=0.3))
    bolts(1.28, 0.2, 40, 0.02)
    for _ in radially(7, 12):
        box((1.3, 0, 0), (0.4, 0.3, 0.5), GREY)
        for y in spread(0.2, 0.4, 5):
            ring((1.22, y, 0), 0.24, 0.022, COPPER, (90, 0, 12))
        tube([(1.2, 0, 0), (0.9, 0.1, 0.15), (0.6, 0.08, 0.15), (0.3, 0, 0)], [0.15, 0.09, 0.055, 0.004], GROWN)
        tube([(1.5, 0, 0), (1.9, 0.2, -0.1), (2.3, 0.1, -0.7), (2.4, 0.3, -1.4)], 0.035, BLACK)
