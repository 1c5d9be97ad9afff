"""Gadgets that are worn. Each fits the tailor's dummy."""

import math
import random

from models.machining import (BLUED, CERAMIC, CHARGE, COPPER, POLYMER, RUBBER, SALVAGE, STEEL, block, moved, pipe,
                              plate, screws, spaced, turned, wire)
from models.tailoring import HEAD, LEG, TORSO, symmetrical
from models.vests import GREEN_CLOTH, WEBBING, helmet
from studio.clay import Clay
from studio.materials import gloss, glow, hide, lattice, paint
from studio.shapes import ring, tube
from studio.space import both_sides


def night_goggles() -> None:
    """With the helmet that they hang from, on the tailor's head."""
    helmet(GREEN_CLOTH)
    with moved((0, -112, 1740), (0, 0, -90)):
        block((-6, 12), (-26, 22), 44, BLUED, 4)
        plate([(6, 12), (44, 6), (60, -30), (44, -34), (34, -10), (6, -8)], 20, STEEL, 2)
        screws([(16, 2), (42, -4)], 20, 4)
        block((24, 70), (-44, -26), 84, POLYMER, 5)
        pipe((30, 82), 9, STEEL, -24)
        for y in (-34, 34):
            turned([(-4, 19), (8, 15), (22, 15), (28, 21), (74, 21), (80, 18), (114, 21), (114, 17), (108, 17)],
                   POLYMER, -56, y)
            for x in (10, 84):
                turned([(x + step, 20 + step % 4 * 1.2) for step in range(0, 18, 2)], RUBBER, -56, y)
            turned([(106, 17), (110, 10), (111, 0)], gloss(0x0C4020), -56, y, smooth=True)
            pipe((108, 111.4), 9, glow(0x70F090, 1.8), -56, y)
            turned([(108, 17), (109, 15.6)], glow(0x70F090, 2), -56, y)
    HEAD.seam([(-8, 1.76), (-60, 1.765), (-120, 1.75), (-170, 1.72)], 0.025, 0.003, RUBBER)


def quiet_helm() -> None:
    helmet(paint(0x3A4048, 0.4, 0.3, 0.05))
    HEAD.band((0, 360), (1.716, 1.744), 0.021, 0.004, lattice(0.008, 0x565C6C))
    HEAD.band((0, 360), (1.71, 1.714), 0.02, 0.003, CHARGE)
    for degrees in (-70, -40, -12, 12, 40, 70, 110, 150):
        HEAD.seam([(degrees, 1.744), (degrees, 1.77), (degrees, 1.792)], 0.022, 0.0025, COPPER)
    HEAD.panel(symmetrical([(12, 1.664), (56, 1.66), (70, 1.708)]), 0.008, 0.008, gloss())
    HEAD.rivets([(degrees, 1.732) for degrees in range(0, 360, 30)], 0.025, 2.4)
    for _ in both_sides():
        with moved((76, 0, 1668)):
            turned([(0, 44), (26, 48), (38, 42), (40, 0)], POLYMER)
            turned([(40, 36), (46, 30), (46, 0)], SALVAGE)
            for radius, material in ((39, CHARGE), (26, COPPER), (21, COPPER), (16, COPPER)):
                ring((0.046 if radius < 30 else 0.04, 0, 0), radius / 1000, 0.0017, material, (0, 90, 0))
            pipe((40, 52), 9, STEEL)
        HEAD.panel([(14, 1.572), (84, 1.59), (90, 1.66), (58, 1.655), (24, 1.61)], 0.004, 0.008, SALVAGE, STEEL, 0.0015)
        HEAD.rivets([(32, 1.594), (52, 1.61)], 0.012, 4)


def knit_graft() -> None:
    """Under the ribs of the tailor's dummy."""
    TORSO.band((0, 360), (1.165, 1.205), 0, 0.002, WEBBING)
    TORSO.panel(symmetrical([(24, 1.125), (36, 1.185), (24, 1.245)]), 0.002, 0.003, lattice(0.006, 0x3A4048), STEEL)
    TORSO.rivets(symmetrical([(23, 1.133), (23, 1.237), (33, 1.185)]), 0.007, 2.6)
    for strand in range(44):
        heading, reach = random.uniform(0, math.pi), random.uniform(0.7, 1)
        spots = [(math.cos(heading + 0.9 * share**2) * share * 30 * reach + math.sin(strand) * 7 * (1 - abs(share)),
                  math.sin(heading + 0.9 * share**2) * share * 0.054 * reach
                  + math.cos(strand) * 0.016 * (1 - abs(share)),
                  1 - share**2) for share in spaced((-1, 1), 9)]
        lit = strand % 5 == 0
        tube([TORSO.at(degrees, 1.185 + z, 0.005 + high * (0.011 + 0.004 * math.sin(strand + degrees * 0.3)))
              for degrees, z, high in spots], [0.0004 + high * (0.0008 if lit else 0.0028) for _, _, high in spots],
             glow(0xB4E878, 0.7) if lit else paint(0x4A5038 if strand % 2 else 0x303A2C, 0.3, size=0.01), 8)


def burr_spur() -> None:
    """On the left leg of the tailor's dummy, in its boot."""
    LEG.cover(GREEN_CLOTH, 0.006)
    boot = Clay(0x222224, 0.02)
    boot.limb([(0.13, 0.012, 0.2), (0.13, 0.014, 0.06)], 0.05)
    boot.limb([(0.13, 0, 0.09), (0.13, -0.09, 0.05), (0.13, -0.15, 0.042)], [0.045, 0.04, 0.034])
    boot.blend = 0.004
    boot.ball((0.13, -0.06, 0.016), (0.054, 0.132, 0.016))
    boot.ball((0.13, 0.02, 0.016), (0.042, 0.042, 0.016), square=True)
    for step in range(6):
        boot.limb([(x, -0.09 + 0.011 * step, 0.088 + 0.012 * step) for x in (0.112, 0.148)], 0.003)
    boot.fire(hide(0.5, 0.003), 0.003)
    LEG.panel(symmetrical([(40, 0.16), (76, 0.33), (50, 0.45)]), 0.008, 0.008, SALVAGE, STEEL, 0.002)
    LEG.panel(symmetrical([(24, 0.44), (62, 0.5), (30, 0.57)]), 0.014, 0.012, CERAMIC)
    for z in (0.21, 0.32, 0.41):
        LEG.band((0, 360), (z, z + 0.022), 0.006, 0.004, WEBBING)
    with moved((130, 0, 0), (0, 0, 90)):
        for y in (-62, 62):
            plate([(-14, 500), (14, 506), (150, 330), (150, 296), (40, 40), (16, 50), (118, 312)], 8, CERAMIC, 2, y)
        screws([(0, 494), (136, 314), (26, 56)], 132, 10)
        wire([(136, 0, 314), (196, 0, 200), (184, 0, 80), (110, 0, 12), (40, 0, 8)], [20, 17, 13, 9, 5],
             lattice(0.015))
        for y in (-34, -20, 20, 34):
            wire([(60, y, 440), (90, y * 1.2, 330), (84, y, 180), (56, y * 0.6, 50)], [2, 4, 3, 1.5],
                 glow(0xFF7A30, 1.2))
        for z in (130, 230):
            wire([(188 + z / 40, 0, z), (226, 0, z + 20), (244, 0, z + 62)], [11, 7, 0.5], lattice(0.015))
