"""The rock in which a base is dug, and a chamber that is still being dug."""

import math
import random

from models.base_furniture import barrel, crate, pallet, work_lamp
from models.base_parts import BLACK, ORANGE, STEEL, TIMBER, WHITE, YELLOW, block, facing, hazard, spread
from studio.materials import LAMP, stone
from studio.shapes import Template, box, lathe, loft, rod, sheet, tube
from studio.space import Point, around, bumps, place
from studio.stage import spot


def bedrock(width: float, depth: float) -> None:
    """Its relief repeats at this width and depth."""
    def relief(x: float, y: float) -> float:
        strata = bumps((x * 0.55, y + x * 0.25, 3), 1.3, 5)
        return 0.3 * bumps((x, y, 0), 1.5, 5) - 0.32 * abs(strata)

    def point_at(u: float, v: float) -> Point:
        across, down = 1.2 * u - 0.1, 1.2 * v - 0.1
        x, y = across % 1, down % 1
        corners = [((x - i) * width, (y - j) * depth, (x if i else 1 - x) * (y if j else 1 - y))
                   for i in (0, 1) for j in (0, 1)]
        height = sum(relief(at_x, at_y) * share for at_x, at_y, share in corners)
        return (across - 0.5) * width, (down - 0.5) * depth, height / math.hypot(*(share for _, _, share in corners))

    sheet(point_at, stone(0x42444A, 0x3A3B40, 0.25), 216, 162)


def boulder() -> None:
    loft([[around(60 * k + z * 40, radius * random.uniform(0.75, 1.2), z + random.uniform(-0.12, 0.12))
           for k in range(6)] for radius, z in ((0.7, -0.3), (1, 0.25), (0.55, 0.8))],
         stone(0x6C645C, 0x544E4A, 0.5), crease=5)


def _scaffold() -> None:
    for x in spread(-3.4, 1.4, 4):
        for y in (1.3, 2.2):
            rod((x, y, 0), (x, y, 2.6), 0.04, STEEL)
    for z in (0.3, 1.45, 2.35):
        for y in (1.3, 2.2):
            rod((-3.6, y, z), (1.6, y, z), 0.035, STEEL)
    for low, high in ((-3.4, -1.8), (-0.2, -1.8), (-0.2, 1.4)):
        rod((low, 1.25, 0.3), (high, 1.25, 1.45), 0.035, ORANGE)
    for y in (1.48, 1.76, 2.04):
        block((random.uniform(-1.15, -0.85), y, 1.5), (4.9, 0.25, 0.05), TIMBER)
    for x in (0.5, 0.95):
        rod((x, 0.5, 0), (x, 1.28, 2), 0.03, YELLOW)
    for share in spread(0.12, 0.9, 7):
        rod((0.5, 0.5 + 0.78 * share, 2 * share), (0.95, 0.5 + 0.78 * share, 2 * share), 0.022, YELLOW)


def diggings() -> None:
    rock = stone(0x6C645C, 0x4C4846, 0.6)
    sheet(lambda u, v: (9 * u - 4.5, 7 * v - 3.5, 0.06 * bumps((9 * u, 7 * v, 0), 0.8, 4) - 0.03), rock, 80, 60)
    sheet(lambda u, v: (9 * u - 4.5, 2.45 + 0.25 * v + 0.3 * (1 - v**4) * bumps((9 * u, 3 * v, 5), 0.8, 4), 2.6 * v),
          rock, 90, 30)
    _scaffold()
    rubble = Template(boulder)
    for _ in range(110):
        reach = abs(random.gauss(0, 0.7))
        rubble.put(around(random.uniform(0, 360), reach, max(0, 0.8 - reach * 0.7)) + (2.8, 1.5, 0),
                   (random.uniform(-30, 30), 0, random.uniform(0, 360)), random.uniform(0.1, 0.36))
    pallet((-2.6, -0.4, 0))
    for y in (-0.7, -0.4, -0.1):
        box((-2.4, y, 0.24), (2.3, 0.18, 0.18), ORANGE)
    crate((-0.5, 0.3, 0), (0.8, 0.7, 0.6), 15)
    barrel((3.3, -0.7, 0), YELLOW)
    for x in (0.6, 2.4):
        block((x, -1.05, 0), (0.08, 0.4, 0.9), WHITE)
    with facing((1.5, -1.26, 0.72)):
        hazard((0, 0, 0), 2.2, 0.3)
    for x in (-0.2, -0.9):
        with place((x, -1.05, 0)):
            lathe([(0.22, 0), (0.22, 0.04), (0.15, 0.04), (0.03, 0.55), (0, 0.55)], ORANGE, 16)
    tube([(-3.4, 0.4, 0.05), (-1.5, 0.7, 0.05), (0, -0.4, 0.05), (1.8, -0.1, 0.05)], 0.025, BLACK)
    for foot, towards in (((-3.3, 0.4, 0), (-0.5, 0.6, 0.3)), ((1.9, -0.1, 0), (1.4, 2, 0.9))):
        spot(work_lamp(foot, towards), towards, LAMP, 4, 120)
