"""Gadgets that are worn. Each fits the tailor's dummy."""

import math
import random

from models.anatomy import rope
from models.knit import SAP, strands
from models.machining import (BLUED, CERAMIC, CHARGE, COPPER, POLYMER, RUBBER, SALVAGE, STEEL, block, moved, pipe,
                              plate, screws, spaced, turned, wire)
from models.tailoring import HEAD, LEG, TORSO, Form, symmetrical
from models.vests import GREEN_CLOTH, WEBBING, helmet
from studio.clay import Clay
from studio.materials import gloss, glow, hide, lattice, paint
from studio.shapes import ring, sheet, tube
from studio.space import V, both_sides, bumps

HELM = Form([(1.555, 0.062, 0.085, 0, -0.035), (1.59, 0.085, 0.118, 0, -0.024), (1.65, 0.098, 0.128, 0, -0.012),
             (1.72, 0.102, 0.128, 0, 0), (1.775, 0.086, 0.11, 0, 0.006), (1.808, 0.052, 0.07, 0, 0.01),
             (1.82, 0.002, 0.002, 0, 0.012)], 2.2)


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
    shell = paint(0x666C74, 0.36, 0.4, 0.04)
    HELM.cover(POLYMER)
    HELM.crown(1.735, 0.003, shell)
    HELM.panel(symmetrical([(10, 1.655), (48, 1.648), (70, 1.68), (66, 1.714), (14, 1.708)]), 0, 0.004,
               gloss(0x081018, 0.15), BLUED, 0.002)
    HELM.band((0, 360), (1.72, 1.738), 0.001, 0.004, BLUED)
    for step, degrees in enumerate(range(-120, 121, 3)):
        high = 0.001 + 0.006 * abs(math.sin(step * 0.3) * math.cos(step * 0.09))
        tube([HELM.at(degrees, 1.729 + z, 0.005) for z in (-high, high)], 0.0008, CHARGE, 4)
    HELM.panel(symmetrical([(14, 1.56), (17, 1.61), (7, 1.648)]), 0, 0.009, BLUED)
    for z in spaced((1.575, 1.615), 5):
        HELM.band((-10, 10), (z, z + 0.004), 0.008, 0.002, STEEL)
    for _ in both_sides():
        HELM.panel([(19, 1.562), (90, 1.575), (150, 1.6), (150, 1.715), (74, 1.715), (72, 1.672), (50, 1.64),
                    (16, 1.645)], 0, 0.005, shell)
        HELM.rivets([(28, 1.58), (28, 1.63), (60, 1.585), (50, 1.75)], 0.005, 2.4)
        tube([HELM.at(degrees, z, 0.002) for degrees, z in ((16, 1.74), (22, 1.775), (42, 1.803), (120, 1.806))],
             0.0025, BLUED)
        with moved((94, 4, 1668)):
            turned([(0, 44), (18, 42), (24, 35), (24, 0)], BLUED)
            for radius, material in ((33, CHARGE), (26, COPPER), (20, COPPER), (14, COPPER)):
                ring((0.024, 0, 0), radius / 1000, 0.0014, material, (0, 90, 0))
            pipe((20, 28), 8, STEEL)


def knit_graft() -> None:
    """It is drawing shut a gash in the armour of the tailor's dummy."""
    def spot(share: float, aside: float, lift: float) -> V:
        return TORSO.at(8 + share * 44 - aside * 150, 1.25 + share * 0.055 + aside, 0.03 + lift)

    def gape(share: float) -> float:
        return 0.024 * (1 - share**2) + 0.002

    sheet(lambda u, v: spot(2 * u - 1, (2 * v - 1) * gape(2 * u - 1), 0), paint(0x0C1408, 0.3), 30, 4)
    tube([spot(share, 0.004 * math.sin(share * 9), 0) for share in spaced((-0.9, 0.9), 12)], 0.0035, glow(SAP, 3))
    for side in (1, -1):
        def lip(u: float, v: float) -> V:
            share, jag = 2 * u - 1, bumps((u * 14, side, 0))
            return spot(share, side * (gape(share) + 0.016 * v + 0.005 * jag), (0.006 + 0.004 * jag) * (1 - 4 * v * v))

        sheet(lip, STEEL, 60, 3)
    for strand, share in enumerate(spaced((-0.88, 0.88), 24)):
        lean, reach = (-1) ** strand * random.uniform(0.05, 0.12), gape(share) + random.uniform(0.012, 0.024)
        path = [spot(share + lean * k, reach * k, 0.012 - 0.018 * k**4) for k in spaced((-1, 1), 5)]
        rope(path, [0.002, 0.0034, 0.002, 0.0034, 0.002], [*strands(), glow(SAP, 0.8)], 4, 0.6, 150)
        for side in (1, -1):
            creep = random.uniform(0.004, 0.024)
            tube([spot(share + lean * side + random.gauss(0, 0.025 * k), side * (reach + creep * k), -0.003 - 0.001 * k)
                  for k in range(4)], [0.0022, 0.0014, 0.0009, 0.0003], glow(SAP, random.uniform(0.1, 0.9)), 5)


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
