"""What shows of a base above the ground."""

from models.base_furniture import barrel, case
from models.base_parts import (BLACK, CONCRETE, DARK, GREY, RED, STEEL, WHITE, YELLOW, block, code, drum, facing,
                               hazard, louvre, pipework, railing, spread, truss)
from models.base_ways import lift_cage, sheave
from studio.materials import LAMP, SODIUM, glow, stone
from studio.shapes import Template, ball, box, cutout, rod, slab
from studio.space import Point, V, around, both_sides, place, radially
from studio.stage import spot


def plinth(radius: float, height: float = 0.4) -> None:
    """Its top is at `height`."""
    slab([around(22.5 + 45 * k, radius)[:2] for k in range(8)], -0.2, height, stone(0x62625E, 0x4A4C4C, 1.2, wet=True),
         0.05)
    for _ in radially(8):
        with place((0, -radius * 0.925, height / 2), (90, 0, 0)):
            hazard((0, 0, 0), radius * 0.4, height * 0.5)
    for _ in radially(8, 22.5):
        drum((radius * 0.93, 0, height), 0.06, 0.1, glow(SODIUM, 6), 10)


def fence(start: Point, bays: int) -> None:
    """Along x, 3 m to a bay."""
    def bay() -> None:
        rod((0, 0, 0), (0, 0, 2.1), 0.04, GREY, sides=6)
        rod((0, 0, 2.1), (0, -0.3, 2.5), 0.03, GREY, sides=6)
        for z in spread(0.2, 2.1, 8):
            rod((0, 0, z), (3, 0, z), 0.008, STEEL, sides=4)

    template = Template(bay)
    for index in range(bays):
        template.put(V(*start) + (3 * index, 0, 0))


def hut(foot: Point, turn: float = 0) -> None:
    """The head of a stair, with a lamp over its door."""
    with place(foot, (0, 0, turn)):
        cutout([(-1.4, 0), (-1.4, 2.6), (1, 2.6), (3.5, 0)], 3.4, CONCRETE, 0.05)
        block((0, -0.4, 2.6), (3.7, 2.7, 0.18), CONCRETE)
        block((-0.6, -1.4, 0), (1.1, 0.08, 2.1), DARK)
        box((-0.6, -1.44, 1.6), (0.4, 0.02, 0.3), glow(LAMP, 3))
        box((-0.6, -1.5, 2.35), (0.35, 0.16, 0.1), glow(SODIUM, 20))
        louvre((0.85, -1.41, 1.7), 0.9, 0.6)
        pipework([(1.2, 0, 2.6), (1.2, 0, 3.3), (0.7, 0, 3.3)], 0.13)
        barrel((1.1, -1.9, 0), RED)
        spot((-0.6, -2, 2.5), (-0.6, -2, 0), SODIUM, 3, 160)


def headframe() -> None:
    """The lift's head: a blockhouse 7 m wide, under its winding gear."""
    with place((0, 1.4, 0)):
        lift_cage()
    block((0, 2.2, 2.6), (6.2, 4.8, 0.8), CONCRETE, 0.06)
    block((0, 3.8, 0), (5, 1.6, 2.6), CONCRETE)
    with facing((0, -0.21, 2.76)):
        hazard((0, 0, 0), 3.8, 0.24)
    code("01", (0, -0.2, 3.14), 0.24)
    hazard((0, -0.5, 0.02), 4, 0.4)
    for _ in both_sides():
        with facing((0, 2.2, 0)):
            slab([(1.9, 0), (4.2, 0), (3.05, 2.6), (1.9, 2.6)], -2.4, 2.4, CONCRETE, 0.05)
        block((2.15, -0.28, 0), (0.9, 0.14, 2.5), DARK)
        for z in (0.4, 1.2, 2):
            block((2.15, -0.37, z), (0.9, 0.08, 0.12), GREY)
        ball((2.6, -0.25, 3), 0.11, glow(SODIUM, 16))
        drum((2.4, -2, 0), 0.1, 0.9, YELLOW)
        for y in (0.5, 3.5):
            truss((2.3, y, 3.4), (1.3, 1 + y / 2, 6), 0.36, YELLOW)
        sheave((0.95, 1.4, 6.9), 0.85)
        rod((0.95, 1.6, 6), (0.95, 1.6, 6.9), 0.14, DARK, 0.08)
        rod((0.1, 1.4, 6.9), (0.1, 1.4, 3.4), 0.02, BLACK)
        rod((1.7, 1.4, 7.3), (6, 1.4, 0), 0.02, BLACK)
    block((0, 2, 5.9), (3.6, 2.4, 0.18), DARK)
    railing([(x, 0, 3.4) for x in spread(-2.9, 2.9, 7)], GREY)
    case((4.6, -1, 0), (1.1, 0.7, 0.6), turn=15)


def curtain_mast(height: float, span: float) -> None:
    """With the dipoles that hang between it and the next, which is `span` along x."""
    levels = spread(0, height, 6)
    for index, (low, high) in enumerate(zip(levels, levels[1:])):
        truss((0, 0, low), (0, 0, high), 1.3, (RED, WHITE)[index % 2])
    ball((0, 0, height + 0.3), 0.24, glow(0xFF3828, 16))
    for z in spread(height * 0.25, height * 0.95, 6):
        rod((0, 0, z), (span, 0, z), 0.04, STEEL, sides=6)
        for side in (-1, 1):
            feed, widest, tip = ((span * (0.5 + side * share), -0.8, z) for share in (0, 0.18, 0.34))
            for end in (feed, tip):
                rod(end, widest, 0.04, WHITE, 0.32, 8)
        rod((span / 2, 0, z), (span / 2, -0.8, z), 0.05, STEEL, sides=6)
    for x in spread(1, span - 1, 7):
        rod((x, 0, 0), (x, 0, height * 0.95), 0.018, STEEL, sides=4)
