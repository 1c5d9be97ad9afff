"""The ways into a base: its lift and its hangar."""

from models.base_furniture import barrel, bench, case, chair, crate, drawers, gas_bottle
from models.base_guns import missile_trolley
from models.base_industry import forklift, racking
from models.base_parts import (BACK, BLACK, BLUE, DARK, GREY, OLIVE, RED, STEEL, WHITE, YELLOW, block, code, disc, drum,
                               facing, handwheel, hazard, louvre, patch, pipework, railing, spread, stroke, truss)
from models.base_screens import PHOSPHOR, cabinet, console, readout, terminal
from models.base_shell import Room
from studio.materials import LAMP, SCREEN, SODIUM, glow, paint
from studio.shapes import ball, box, ring, rod, slab
from studio.space import Point, around, both_sides, place, radially
from studio.stage import bulb


def sheave(at: Point, radius: float) -> None:
    with facing(at):
        for z in (-0.05, 0.05):
            ring((0, 0, z * radius), radius, radius * 0.075, RED)
        drum((0, 0, -0.15), radius * 0.18, 0.3, STEEL)
        for _ in radially(8):
            rod((0, 0, 0), (radius, 0, 0), radius * 0.04, RED, sides=8)


def lift_cage() -> None:
    """3.4 m wide and 2.4 m deep, with its gates drawn back."""
    block((0, 0, 0), (3.4, 2.4, 0.08), paint(0x8C9094, 0.4, 0.3, panels=0.6))
    block((0, 1.17, 0), (3.4, 0.06, 2.4), paint(0x9C9888, panels=0.85))
    box((0, 1.12, 2.15), (2.4, 0.05, 0.1), glow(LAMP, 10))
    for _ in both_sides():
        for y in spread(-1.15, 1.1, 12):
            rod((1.68, y, 0), (1.68, y, 2.4), 0.018, GREY, sides=6)
        for z in (1.1, 2.36):
            block((1.68, 0, z), (0.08, 2.4, 0.08), YELLOW)
        for x in spread(1.1, 1.65, 5):
            rod((x, -1.2, 0.08), (x, -1.2, 2.36), 0.018, DARK, sides=6)
        for z in spread(0.1, 1.9, 5):
            rod((1.1, -1.2, z), (1.65, -1.2, z + 0.45), 0.014, DARK, sides=6)
            rod((1.65, -1.22, z), (1.1, -1.22, z + 0.45), 0.014, DARK, sides=6)
    bulb((0, 0.1, 2.1), LAMP, 3)


def _lift() -> None:
    with place((0, 1.1, 0)):
        lift_cage()
        for side in (-1, 1):
            slab([(side * 0.65 - 0.5, -side * 0.5 - 0.2), (side * 0.65 + 0.5, -side * 0.5 - 0.2),
                  (side * 0.65, side * 0.5 - 0.2)], 0.08, 0.085, glow(PHOSPHOR if side > 0 else SODIUM, 1.3))
    for _ in both_sides():
        for y in (0, 2.3):
            truss((2, y, 0), (2, y, 2.9), 0.42, YELLOW, 0.11)
        block((2, 1.15, 2.85), (0.46, 2.8, 0.16), YELLOW)
        drum((2, 0, 3), 0.11, 0.2, glow(SODIUM, 9))
        sheave((0.62, 1.45, 3.15), 0.55)
        railing([(2.3, -0.3, 0), (2.3, -1.2, 0)])
    block((0, 1.65, 2.85), (4.2, 0.24, 0.24), DARK)
    hazard((0, -0.5, 0), 4.4, 0.45)
    with place((-3.1, 0.3, 0)):
        bench(GREY, DARK, 0.8, 1.3)
        terminal((0, 0.15, 0.8))
        chair((0, -0.7, 0))
    cabinet((-3.2, 2.35, 0), SODIUM)
    crate((3.1, 2, 0), (1.1, 1, 0.9))
    case((3.1, 2, 0.92), (0.9, 0.6, 0.4), turn=10)
    case((3.15, 0.5, 0), (1, 0.6, 0.5), turn=-8)


def _fuel_tank() -> None:
    with place((0, 0, 1), (0, 90, 0)):
        drum((0, 0, -1.1), 0.75, 2.2, WHITE)
        for z in (-1.1, 1.1):
            ball((0, 0, z), (0.73, 0.73, 0.3), WHITE)
            drum((0, 0, z * 0.65 - 0.1), 0.765, 0.2, RED)
    for x in (-0.7, 0.7):
        block((x, 0, 0), (0.2, 1.2, 0.5), DARK)
    pipework([(0, 0, 1.7), (0, 0, 2), (0, -1, 2), (0, -1, 0)], 0.06, YELLOW)
    handwheel((0, -1.12, 1), 0.16)


def _pad() -> None:
    disc((0, 0, 0.002), 5, paint(0x565C64, 0.45, size=1.5, panels=1.6))
    disc((0, 0, 0.004), 5, YELLOW, 4.82)
    disc((0, 0, 0.004), 3.1, paint(0xA8ACAC), 3.02)
    for _ in radially(4):
        patch((4, 0, 0.005), 1.1, 0.16, WHITE)
        stroke([(3.9, 4.9), (4.9, 4.9), (4.9, 3.9)], 0.14, WHITE)
    for degrees in range(0, 360, 20):
        drum(around(degrees + 10, 5.22), 0.08, 0.05, glow(SCREEN, 7), 10)


def _hangar() -> None:
    back = BACK + 4
    with place((0, 1.15, 0)):
        _pad()
    for x in spread(-2.5, 2.5, 6):
        block((x, back - 0.1, 0), (0.96, 0.14, 2.3), paint(0x5C6874))
        louvre((x, back - 0.18, 1.6), 0.7, 0.5)
    with facing((0, back - 0.18, 0.3)):
        hazard((0, 0, 0), 6, 0.4)
    code("01", (-4, back - 0.02, 1.4), 0.8, YELLOW)
    with place((-6.3, 5.5, 0)):
        _fuel_tank()
    racking((6.4, back - 0.6, 0))
    for y in (-2.4, -3.7):
        missile_trolley((6.3, y, 0))
    forklift((-6.8, -2.6, 0), -100)
    for x, y, material in ((-7.3, 3.4, RED), (-6.7, 3.2, RED), (-7.3, 2.7, BLUE)):
        barrel((x, y, 0), material)
    drawers((7.1, 3, 0), (1.1, 0.6, 1), RED, 5)
    console((7.1, 0.8, 0), readout, SCREEN)
    case((-7.1, 0.8, 0), (1.1, 0.7, 0.6), OLIVE)
    for x in (4.4, 4.75):
        gas_bottle((x, back - 0.3, 0), BLACK)
    hazard((0, -4.9, 0), 15.4, 0.25)


LIFT = Room(_lift, 0xFFD890, 0x686C70, 0x5E6064)
HANGAR = Room(_hangar, 0xE0EAFF, 0x68727E, 0x646870)
