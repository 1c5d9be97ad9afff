"""The rooms in which a base studies, keeps and listens to the aliens."""

import random

from models.base_furniture import bench, chair, desk_lamp, drawers, gas_bottle, papers
from models.base_parts import (BACK, BLACK, BLUE, COPPER, DARK, GREY, RED, STEEL, TIMBER, WHITE, block, bolts, code,
                               dial, disc, drum, each_place, facing, handwheel, hazard, louvre, patch, pipework, spread)
from models.base_screens import cabinet, molecule, pilot_lights, readout, screen, terminal, traces
from models.base_shell import Room
from studio.materials import EMBER, SCREEN, SODIUM, glass, glow, lattice, paint, vapour
from studio.shapes import ball, box, lathe, ring, rod, tube
from studio.space import Point, around, both_sides, place, radially
from studio.stage import bulb

REAGENTS = (0x50D890, 0x48A8F0, 0xF0B040, 0xE06088)
VIOLET = 0xB890FF
CELL_LIGHT = 0x90F0B0
BONE = lattice(0.16, 0x8A8098, 5)


def _flask(foot: Point, scale: float = 1) -> None:
    with place(foot, scale=scale):
        lathe([(0.085, 0), (0.09, 0.015), (0.024, 0.17), (0.024, 0.25), (0.03, 0.255)], glass(cloudy=0.1), 20)
        lathe([(0.08, 0.003), (0.083, 0.015), (0.048, 0.1), (0, 0.1)], glow(random.choice(REAGENTS), 0.9), 20)


def _microscope(foot: Point) -> None:
    with place(foot, (0, 0, -50), 1.25):
        block((0, 0, 0), (0.2, 0.28, 0.04), WHITE)
        tube([(0, 0.1, 0.03), (0, 0.13, 0.2), (0, 0.08, 0.33), (0, -0.03, 0.35)], 0.034, WHITE)
        block((0, -0.02, 0.14), (0.17, 0.16, 0.015), BLACK)
        drum((0, -0.03, 0.04), 0.03, 0.02, glow(0xFFFFFF, 5))
        rod((0, -0.03, 0.19), (0, -0.03, 0.36), 0.016, STEEL, 0.045)
        rod((-0.07, 0.11, 0.12), (0.07, 0.11, 0.12), 0.028, BLACK)
        for x in (-0.028, 0.028):
            rod((x, -0.03, 0.37), (x, -0.14, 0.47), 0.017, BLACK)


def _glassware(foot: Point) -> None:
    with place(foot):
        _flask((0, 0, 0), 1.7)
        _flask((0.27, -0.2, 0), 1.1)
        rod((-0.2, 0.1, 0), (-0.2, 0.1, 0.75), 0.008, STEEL)
        rod((-0.2, 0.1, 0.6), (0.05, 0, 0.6), 0.006, STEEL)
        tube([(0, 0, 0.4), (0.02, 0, 0.62), (0.2, -0.12, 0.52), (0.27, -0.2, 0.26)], 0.012, glass(cloudy=0.4))
        block((-0.1, -0.35, 0.05), (0.3, 0.06, 0.015), WHITE)
        for x in spread(-0.22, 0.02, 6):
            drum((x, -0.35, 0), 0.012, 0.13, glow(random.choice(REAGENTS), 0.8), 8)


def _fume_hood(foot: Point) -> None:
    with place(foot):
        for x in (-0.4, 0.4):
            drawers((x, 0, 0), (0.8, 0.7, 0.9), WHITE, 2)
        block((0, 0, 1.85), (1.6, 0.7, 0.35), WHITE)
        louvre((0, -0.35, 2.02), 1.2, 0.16, WHITE)
        block((0, 0.3, 0.9), (1.5, 0.04, 0.95), glow(0xB0E0F0, 0.6))
        drum((0, 0, 2.2), 0.18, 0.4, STEEL)
        for _ in both_sides():
            block((0.77, 0, 0.9), (0.06, 0.7, 0.95), WHITE)
        for x in (-0.45, 0, 0.45):
            _flask((x, -0.1, 0.9), random.uniform(1.4, 2.2))


def _laboratory() -> None:
    for index in each_place(0.55):
        bench(WHITE, BLUE)
        if index % 2:
            _glassware((-0.35, 0.12, 0.9))
            terminal((0.4, 0.15, 0.9), (traces, readout)[index // 2], turn=-12)
        else:
            _microscope((-0.1, 0, 0.9))
            papers((0.35, -0.18, 0.9))
            _flask((-0.55, 0.1, 0.9), 1.5)
            desk_lamp((0.6, 0.28, 0.9), -40)
    for x in (-2.85, 2.85):
        _fume_hood((x, BACK - 0.38, 0))
    screen((0, BACK - 0.12, 1.62), 2.7, 1.6, molecule)
    for x in (-1.7, 1.7):
        gas_bottle((x, 2.45, 0), BLUE)


def jar(foot: Point, radius: float, height: float, colour: int) -> None:
    """The glass begins 0.7 m up."""
    with place(foot):
        drum((0, 0, 0), radius * 1.15, 0.62, DARK)
        drum((0, 0, 0.62), radius * 1.22, 0.08, STEEL)
        pilot_lights((0, -radius * 1.15, 0.48), radius * 0.5, 4, colour)
        disc((0, 0, 0.703), radius * 0.92, glow(colour, 1.6))
        lathe([(radius, 0.7), (radius, 0.7 + height)], glass())
        lathe([(radius * 0.96, 0.7), (radius * 0.96, 0.7 + height)], vapour(colour, 0.16))
        ring((0, 0, 0.7 + height), radius, 0.045, STEEL)
        drum((0, 0, 0.7 + height), radius * 0.3, 0.12, DARK)
        bolts(radius * 1.12, 0.7, 14, 0.02)
        for _ in radially(3, 90):
            rod((radius * 1.05, 0, 0.7), (radius * 1.05, 0, 0.7 + height), 0.016, STEEL)
            rod((0, 0, 0.74 + height), (radius, 0, 0.72 + height), 0.025, STEEL)


def knot(at: Point, size: float) -> None:
    """A pilot knot: a tangle of lattice about a coal."""
    with place(at, (70, random.uniform(0, 90), 0), size):
        for turns, thickness, reach in ((3, 0.17, 0.62), (5, 0.07, 0.74)):
            loops = [(around(720 * k / 40, 1), around(360 * turns * k / 40, 0.3)) for k in range(41)]
            tube([big * (reach + small.x) + (0, 0, small.y * 1.5) for big, small in loops], thickness,
                 lattice(0.3, 0x8A7484, 7))
        ball((0, 0, 0), 0.33, glow(EMBER, 6))


def _probe() -> None:
    lathe([(1.15, 0), (1.15, 0.2), (0.95, 0.3), (0.9, 0.75), (0.7, 0.85), (0, 0.85)], WHITE)
    ring((0, 0, 0.86), 0.62, 0.03, glow(VIOLET, 7))
    bolts(1.06, 0.24, 20)
    for _ in radially(5, 90):
        tube([(0.8, 0, 0.6), (1.12, 0, 1.3), (1.0, 0, 2.15), (0.45, 0, 2.65), (0.12, 0, 2.35)],
             [0.17, 0.11, 0.13, 0.08, 0.015], BONE)
        tube([(1.08, 0, 1.2), (0.75, 0, 1.3), (0.42, 0, 1.52)], [0.08, 0.05, 0.008], BONE)
        ball((0.42, 0, 1.52), 0.025, glow(EMBER, 20))
        for z in (1.0, 1.1):
            ring((1.01 + (z - 1) * 0.45, 0, z), 0.14, 0.025, COPPER, (0, 22, 0))
    rod((0, 0, 0.85), (0, 0, 2.4), 0.012, glow(EMBER, 25))
    ball((0, 0, 1.65), 0.5, vapour(VIOLET, 0.2))
    ball((0, 0, 1.65), 0.09, glow(0xFFC0A0, 14))
    for index in radially(3):
        ring((0, 0, 1.65), 0.36, 0.007, glow(VIOLET, 7), (62, 0, 0))
        for k in range(4):
            with place((0, 0, 1.65), (62, 0, 0)):
                ball(around(90 * k + 25 * index, 0.36), 0.028, glow(0xFFFFFF, 4))
    bulb((0, -0.62, 1.7), 0xFF90A0, 0.9)


def _xenology() -> None:
    with place((0, 1.75, 0), scale=(1.15, 0.85, 1.1)):
        _probe()
    for index in each_place(0.45):
        bench(paint(0xB0ACC0), DARK, 0.8, 1.45)
        terminal((0.3 if index > 1 else -0.3, 0.12, 0.8), (molecule, traces)[index % 2], VIOLET)
        x = -0.38 if index > 1 else 0.38
        drum((x, 0, 0.8), 0.17, 0.04, glow(VIOLET, 1.2))
        tube([(x - 0.1, 0, 0.84), (x, 0.03, 0.98), (x + 0.1, 0, 1.02)], [0.05, 0.04, 0.005], BONE)
    for _ in both_sides():
        jar((2.5, 2.1, 0), 0.42, 1.25, VIOLET)
        with place((2.5, 2.1, 0.75)):
            tube([(0, 0, 0), (0.07, 0, 0.4), (-0.04, 0, 0.8), (0, 0, 1.1)], [0.02, 0.06, 0.07, 0.03], BONE)
            for z in spread(0.3, 0.95, 6):
                for _ in both_sides():
                    tube([(0, 0, z), (0.2, -0.05, z), (0.16, -0.22, z - 0.1)], [0.03, 0.025, 0.005], BONE)
        cabinet((3.45, 2.35, 0), VIOLET)


def _containment() -> None:
    lining = paint(0xA8BCB0, 0.4, panels=0.45)
    for index in each_place(1):
        block((0, 0.95, 0), (1.8, 0.1, 2.35), lining)
        block((0, 0, 0), (1.5, 1.8, 0.03), paint(0x7C9C88))
        disc((0, 0, 0.034), 0.58, glow(CELL_LIGHT, 2), 0.52)
        louvre((0, 0.89, 0.35), 0.7, 0.22)
        box((0, 0.88, 2.15), (1.2, 0.05, 0.12), glow(CELL_LIGHT, 7))
        code(str(index + 1), (0, 0.9, 1.8), 0.2, DARK)
        pipework([(0, 0.95, 2.3), (0, 0.95, 2.55), (0, 1.7, 2.55)], 0.09)
        bulb((0, 0, 2.1), 0xC8F8D8, 1)
        for _ in both_sides():
            block((0.72, -0.9, 0.05), (0.035, 0.06, 2.2), glow(CELL_LIGHT, 3))
    for x in spread(-3.6, 3.6, 5):
        block((x, 1.05, 0), (0.2, 1.8, 2.35), GREY)
        block((x, 0.1, 0), (0.34, 0.24, 2.4), DARK)
        for z in spread(1.1, 1.85, 4):
            dial((x, -0.02, z), 0.08, random.uniform(20, 160))
        handwheel((x, -0.1, 0.75), 0.11)
        ball((x, -0.02, 2.18), 0.05, glow(0xFF4030, 6))
    hazard((0, -0.35, 0), 7.6, 0.32)


def _tape_deck(foot: Point) -> None:
    with place(foot):
        cabinet((0, 0, 0), SODIUM, 1.1)
        block((0, 0, 1.1), (0.7, 0.6, 0.6), GREY)
        for x in (-0.17, 0.17):
            with facing((x, -0.3, 1.45)):
                drum((0, 0, 0), 0.15, 0.03, WHITE)
                for _ in radially(3, x * 200):
                    disc((0.085, 0, 0.032), 0.04, BLACK)


def _listening_post() -> None:
    screen((0, BACK - 0.12, 1.65), 3.5, 1.55, traces, SODIUM)
    for _ in both_sides():
        jar((2.85, 1.5, 0), 0.7, 1.5, 0xFFA070)
        knot((2.85, 1.5, 1.45), 0.56)
        bulb((2.5, 0.5, 1.5), EMBER, 0.9)
        for offset in (0, 0.12):
            tube([(2.3, 1, 0.3), (2 + offset, 0.3, 0.03), (1.8, -0.1 - offset, 0.03), (1.3, 0.4, 0.03)], 0.03, BLACK)
        tube([(2.85, 1.5, 2.3), (2.7, 1.9, 2.55), (2.1, 2.6, 2.3), (1.9, 2.62, 1)], 0.03, BLACK)
    _tape_deck((-3.3, -0.6, 0))
    _tape_deck((3.3, -0.6, 0))
    for x in (-0.8, 0.8):
        with place((x, 0.5, 0)):
            bench(TIMBER, DARK, 0.75)
            block((0, 0.2, 0.75), (1.3, 0.35, 0.36), GREY)
            screen((-0.35, 0.01, 0.94), 0.4, 0.22, traces, SCREEN)
            for offset in (0.1, 0.3, 0.5):
                dial((offset, 0.025, 0.99), 0.06, random.uniform(30, 150))
                rod((offset, 0.03, 0.84), (offset, -0.01, 0.84), 0.028, BLACK)
            papers((-0.4, -0.2, 0.75))
            chair((0, -0.7, 0), cloth=RED)
    patch((0, 0.1, 0.003), 3.8, 2.4, paint(0x3A3230, 0.95))


LABORATORY = Room(_laboratory, 0xDCECFF, 0x74889C, 0x586A80)
XENOLOGY = Room(_xenology, 0xE0D4FF, 0x544E68, 0x4A465A)
CONTAINMENT = Room(_containment, 0xC8F0D0, 0x3C4844, 0x4C5852, 0.7)
LISTENING_POST = Room(_listening_post, 0xFFD8B0, 0x4C4448, 0x5C5050, 0.85)
