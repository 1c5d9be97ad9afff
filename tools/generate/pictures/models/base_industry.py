"""The rooms in which a base stores, makes and powers things."""

import random

from models.base_furniture import barrel, bench, case, crate, desk_lamp, drawers, gas_bottle, pallet
from models.base_parts import (BACK, BLACK, BLUE, COPPER, DARK, GREY, OLIVE, ORANGE, RED, STEEL, TIMBER, WHITE, YELLOW,
                               block, bolts, code, dial, drum, each_place, facing, handwheel, hazard, hazard_ring,
                               patch, pipework, railing, ram, spread, stroke, wheel)
from models.base_screens import cabinet, console, readout, screen, traces
from models.base_shell import Room
from studio.materials import EMBER, LAMP, SODIUM, glow, lattice, paint, vapour
from studio.shapes import ball, box, lathe, loft, ring, rod, tube
from studio.space import Point, V, around, both_sides, place, radially
from studio.stage import bulb

BATH = 0x38E0D0


def racking(foot: Point, turn: float = 0) -> None:
    """One loaded bay, 2.4 m wide and 0.9 m deep."""
    with place(foot, (0, 0, turn)):
        for _ in both_sides():
            for y in (-0.45, 0.45):
                block((1.17, y, 0), (0.08, 0.08, 2.3), BLUE)
            for z in (0.2, 1.2):
                rod((1.17, -0.45, z), (1.17, 0.45, z + 0.8), 0.018, BLUE, sides=6)
        for z in (0.08, 0.92, 1.76):
            block((0, 0, z), (2.3, 0.9, 0.03), DARK)
            block((0, -0.46, z - 0.06), (2.3, 0.05, 0.11), ORANGE)
            for x in (-0.75, 0, 0.75):
                size = (random.uniform(0.58, 0.7), 0.75, random.uniform(0.42, 0.66))
                if random.random() < 0.45:
                    crate((x, 0, z + 0.03), size, random.uniform(-5, 5))
                else:
                    case((x, 0, z + 0.03), size, random.choice((OLIVE, OLIVE, GREY, WHITE)))


def forklift(foot: Point, turn: float = 0) -> None:
    """Its forks point along -x."""
    with place(foot, (0, 0, turn)):
        block((0.1, 0, 0.18), (1.5, 0.9, 0.5), YELLOW, 0.06)
        block((0.68, 0, 0.3), (0.5, 0.94, 0.7), YELLOW, 0.14)
        block((0.15, 0, 0.68), (0.45, 0.46, 0.1), BLACK)
        block((0.38, 0, 0.75), (0.1, 0.46, 0.45), BLACK)
        rod((-0.5, 0, 0.65), (-0.3, 0, 1.1), 0.03, BLACK)
        ring((-0.3, 0, 1.1), 0.14, 0.016, BLACK, (0, 25, 0))
        for y in (-0.42, 0.42):
            pipework([(-0.6, y, 0.65), (-0.42, y, 1.85), (0.55, y, 1.85), (0.6, y, 0.95)], 0.03, DARK)
            block((-0.76, y * 0.7, 0.1), (0.1, 0.08, 1.95), DARK)
            block((-1.3, y * 0.7, 0.32), (1, 0.1, 0.04), STEEL)
            for x in (-0.38, 0.55):
                wheel((x, y, 0.26), 0.26, 0.2)
        for x in spread(-0.35, 0.5, 5):
            block((x, 0, 1.85), (0.05, 0.84, 0.03), DARK)
        for z in (0.5, 1.2, 1.98):
            block((-0.76, 0, z), (0.08, 0.62, 0.08), DARK)
        drum((0.5, 0.3, 1.88), 0.05, 0.1, glow(SODIUM, 9))
        ball((-0.5, -0.46, 1.6), 0.05, glow(LAMP, 12))
        code("07", (0.65, -0.47, 0.74), 0.13, BLACK)
        crate((-1.35, 0, 0.36), (0.9, 0.85, 0.7))


def _stores() -> None:
    for x in (-2.5, 0, 2.5):
        racking((x, BACK - 0.55, 0))
    forklift((2.5, -0.3, 0))
    for x in (-2.95, -1.35):
        pallet((x, -0.3, 0))
        stroke([(x + dx, y) for dx, y in ((-0.75, 0.4), (-0.75, -1), (0.75, -1), (0.75, 0.4))], 0.05, YELLOW)
    crate((-2.95, -0.3, 0.14), (1.15, 0.95, 0.75))
    crate((-3, -0.25, 0.9), (0.8, 0.7, 0.5), 12)
    for x, y, material in ((-1.65, -0.02, BLUE), (-1.05, -0.02, BLUE), (-1.65, -0.58, RED), (-1.05, -0.58, BLUE)):
        barrel((x, y, 0.14), material)


def _gantry(y: float, hooks: tuple[float, ...], drop: float) -> None:
    for z, size in ((2.5, (7.5, 0.28, 0.04)), (2.54, (7.5, 0.08, 0.2)), (2.74, (7.5, 0.28, 0.04))):
        block((0, y, z), size, YELLOW)
    for _ in both_sides():
        block((3.65, y, 0), (0.18, 0.2, 2.5), YELLOW)
        rod((3.65, y, 1.9), (3.1, y, 2.5), 0.04, YELLOW)
    for x in hooks:
        block((x, y, 2.3), (0.4, 0.36, 0.3), DARK)
        for side in (-0.4, 0.4):
            rod((x, y, 2.3), (x + side, y, 2.3 - drop), 0.014, STEEL, sides=6)


def _jet_engine() -> None:
    """3 m along z."""
    lathe([(0.44, 0.25), (0.47, 0), (0.53, 0.05), (0.54, 0.6), (0.4, 0.9), (0.36, 1.6), (0.46, 1.8), (0.46, 2.3)],
          STEEL)
    lathe([(0.46, 2.3), (0.44, 2.6), (0.33, 3), (0.3, 2.6), (0, 2.6)], paint(0x6A5850, 0.35, 0.8), 14)
    lathe([(0, -0.05), (0.14, 0.2), (0.14, 0.3), (0.46, 0.3)], DARK)
    for z, radius in ((0.3, 0.54), (0.6, 0.54), (1, 0.4), (1.2, 0.39), (1.4, 0.38), (1.8, 0.46), (2.3, 0.47)):
        ring((0, 0, z), radius, 0.025, DARK)
    for _ in radially(20):
        box((0.29, 0, 0.2), (0.32, 0.1, 0.008), STEEL, 0, (40, 0, 0))
    for index in radially(9):
        tube([(0.53, 0, 0.6), (0.47, 0.05, 1), (0.45, 0.14, 1.5), (0.48, 0.1, 1.9)], 0.02, (COPPER, BLACK)[index % 2])
        box((0.44, -0.08, random.uniform(1, 1.6)), (0.14, 0.14, 0.24), (GREY, RED, DARK)[index % 3])


def _tool_board(x: float) -> None:
    with facing((x, BACK - 0.06, 1.7)):
        box((0, 0, 0), (1.6, 1, 0.04), paint(0x2C4458))
        for index, across in enumerate(spread(-0.68, 0.68, 11)):
            length = 0.2 + 0.018 * index
            box((across, 0.4 - length / 2, 0.03), (0.028, length, 0.012), STEEL, 0)
            ring((across, 0.41, 0.03), 0.028, 0.011, STEEL)
            rod((across, -0.1, 0.04), (across, -0.24, 0.04), 0.02, (RED, YELLOW)[index % 2], sides=8)
            rod((across, -0.2, 0.04), (across, -0.42, 0.04), 0.007, STEEL, sides=6)


def _vice() -> None:
    drum((0, -0.2, 0), 0.11, 0.06, BLUE)
    for y in (-0.3, -0.14):
        block((0, y, 0.05), (0.2, 0.09, 0.15), BLUE)
    rod((-0.1, -0.4, 0.02), (0.1, -0.4, 0.16), 0.01, STEEL)
    rod((0, -0.1, 0.09), (0, -0.41, 0.09), 0.018, STEEL)
    tube([(-0.35, -0.22, 0.3), (0, -0.22, 0.2), (0.35, -0.2, 0.32)], [0.02, 0.06, 0.03], lattice(0.07, 0x8A8098))
    case((0.45, 0.2, 0), (0.45, 0.22, 0.2), RED)
    desk_lamp((-0.55, 0.25, 0), 40)


def _metal_lathe() -> None:
    block((0, 0, 0), (1.4, 0.3, 0.12), DARK)
    block((-0.5, 0, 0.1), (0.42, 0.42, 0.4), OLIVE)
    block((0.55, 0, 0.1), (0.2, 0.2, 0.28), OLIVE)
    block((0.1, -0.08, 0.1), (0.22, 0.4, 0.12), GREY)
    rod((-0.3, 0, 0.32), (-0.17, 0, 0.32), 0.13, STEEL)
    rod((-0.2, 0, 0.32), (0.5, 0, 0.32), 0.04, COPPER)
    handwheel((0.1, -0.34, 0.12), 0.08, STEEL)
    dial((-0.5, -0.21, 0.35), 0.06)


def _pillar_drill() -> None:
    block((0.3, 0.05, 0), (0.36, 0.5, 0.05), DARK)
    rod((0.3, 0.22, 0), (0.3, 0.22, 0.8), 0.04, STEEL)
    block((0.3, 0.08, 0.65), (0.22, 0.5, 0.22), OLIVE, 0.05)
    rod((0.3, -0.08, 0.65), (0.3, -0.08, 0.35), 0.035, STEEL, 0.005)
    drum((0.3, -0.02, 0.22), 0.17, 0.03, GREY)
    with place((-0.35, -0.05, 0.004), (0, 0, 10)):
        patch((0, 0, 0), 0.6, 0.45, BLUE)
        stroke([(-0.24, 0), (0, 0.16), (0.24, 0.03), (0.05, -0.15), (-0.24, 0)], 0.012, WHITE)


def _workshop() -> None:
    for index in each_place(0.55):
        bench(TIMBER, (RED, DARK)[index % 2])
        with place((0, 0, 0.9)):
            (_metal_lathe, _vice, _vice, _pillar_drill)[index]()
    _gantry(1.8, (0,), 0.3)
    with place((-1.5, 1.7, 1.6), (0, 90, 6)):
        _jet_engine()
    for x in (-2.7, 2.7):
        _tool_board(x)
        drawers((x, 2.35, 0), (1.1, 0.5, 1), RED, 5)
    gas_bottle((3.65, 1.2, 0), BLUE)
    hazard((0, -0.9, 0), 7.6, 0.14)


def _growing_part() -> None:
    """A shell of lattice, which has closed at the top and is still a web where it meets the bath."""
    grown = lattice(0.14, 0x9088A4, 3)
    profile = [(0.08, 2.15), (0.36, 1.95), (0.56, 1.6), (0.62, 1.25), (0.55, 0.75)]
    lathe([(0, 2.17), *profile[:3], (0.59, 1.45)], grown, smooth=True)
    for _ in radially(11):
        for twist in (-15, 15):
            tube([around(twist * k, radius + 0.01, z) for k, (radius, z) in enumerate(profile)],
                 [0.02, 0.035, 0.04, 0.028, 0.012], grown, 8)
    drum((0, 0, 0.7), 0.42, 0.9, COPPER)


def _foundry() -> None:
    _gantry(1.45, (-1.8, 1.8), 0.38)
    for x in (-1.8, 1.8):
        with place((x, 1.45, 0)):
            with place(scale=(1.4, 1, 1)):
                lathe([(1.05, 0), (1.05, 0.8), (1.12, 0.8), (1.12, 0.88), (0.98, 0.88), (0.98, 0.7)], GREY)
                lathe([(0.98, 0.76), (0, 0.76)], glow(BATH, 0.75))
                for radius in (0.55, 0.68, 0.84):
                    ring((0, 0, 0.757), radius, 0.008, glow(0xC0FFF0, 1.5))
                for _ in radially(16):
                    block((1.06, 0, 0), (0.08, 0.06, 0.8), DARK)
                bolts(1.06, 0.88, 32, 0.018)
            with place(scale=(1.2, 1, 1)):
                _growing_part()
            bulb((0.2, -0.85, 1.05), BATH, 1.5)
    for index in each_place(0.3):
        block((0, 0.05, 0), (0.3, 0.2, 0.8), DARK)
        screen((0, -0.05, 0.9), 0.45, 0.28, (readout, traces)[index % 2], SODIUM, 45)
    for _ in both_sides():
        pipework([(0.15, 2.55, 2.6), (0.15, 2.55, 1.25), (0.7, 1.8, 1.25), (0.7, 1.8, 0.7)], 0.08, COPPER)
        barrel((3.5, 2.35, 0), WHITE)
    handwheel((0, 2.35, 1.7), 0.2)
    hazard((0, -0.9, 0), 7.6, 0.14)


def ember_shard(length: float, radius: float) -> None:
    """Along z, about its centre."""
    for share, material in ((1, vapour(0xFF5A28, 2.2, thickness=1)), (0.8, vapour(0xFF8A40, 4, radius)),
                            (0.4, glow(0xFFB070, 6))):
        loft([[around(60 * k + 15, radius * wide * share, length * (z + 0.03 * (k % 2))) for k in range(6)]
              for z, wide in ((-0.5, 0.25), (-0.25, 1), (0.2, 0.9), (0.5, 0.2))], material, crease=5)


def _press() -> None:
    lathe([(1.5, 0), (1.5, 0.22), (1.25, 0.3), (1.2, 0.5), (0.6, 0.55), (0.5, 0.8), (0.22, 0.95), (0, 0.95)], DARK)
    lathe([(0, 2.4), (0.22, 2.4), (0.45, 2.6), (0.62, 2.65), (0.62, 2.95), (0.35, 3.05), (0.35, 3.3), (0, 3.3)], GREY)
    bolts(1.38, 0.26, 28, 0.04)
    bolts(0.5, 2.98, 12, 0.04)
    ring((0, 0, 0.54), 0.95, 0.04, glow(EMBER, 9))
    with place((0, 0, 1.68)):
        ember_shard(1.6, 0.42)
    ball((0, 0, 1.68), (0.85, 0.85, 1), vapour(EMBER, 0.3))
    for _ in radially(4, 45):
        ram((1.2, 0, 0.3), (1.2, 0, 2.75), 0.14, GREY)
        box((0.95, 0, 2.8), (0.85, 0.28, 0.26), DARK)
        tube([(1.3, 0, 1.4), (1.55, 0.1, 1), (1.5, 0.1, 0.2)], 0.03, BLACK)
        for z in spread(0.6, 1.2, 7):
            ring((1.2, 0, z), 0.16, 0.035, COPPER)
    hazard_ring(1.6, 0.28)


def _reactor() -> None:
    with place((0, 0.7, 0)):
        _press()
        bulb((0, -0.8, 1.6), EMBER, 7)
        bulb((0, 0.9, 1.6), EMBER, 6)
    for _ in both_sides():
        with place((3, 1.9, 0)):
            lathe([(0.62, 0), (0.62, 1.8), (0.5, 2.05), (0.2, 2.18), (0, 2.2)], STEEL)
            for z in spread(0.3, 1.7, 8):
                ring((0, 0, z), 0.63, 0.03, DARK)
            dial((0, -0.66, 1.3), 0.13)
        pipework([(3, 1.9, 2.1), (3, 1.9, 2.55), (1.9, 1.9, 2.55), (1.9, 1.9, 0.3), (1, 1.2, 0.3)], 0.14, COPPER)
        railing([V(0, 0.7, 0) + around(degrees, 2.05) for degrees in (-50, -25, 0, 25)])
    console((-3.1, -0.4, 0), traces, SODIUM)
    cabinet((3.3, -0.3, 0), SODIUM, 1.4)


STORES = Room(_stores, 0xFFF0D0, 0x74746C, 0x6C6A62)
WORKSHOP = Room(_workshop, 0xFFD4A4, 0x6C6C68, 0x565658, 1.1)
FOUNDRY = Room(_foundry, 0xFFE0B8, 0x485858, 0x46545A, 0.9)
REACTOR = Room(_reactor, 0xFFD0B8, 0x504C4C, 0x504A4E, 0.65)
