"""The rooms in which a base's people sleep, mend, train and speak to the world."""

import math
import random

from models.actors import Costume, actor
from models.base_furniture import bedding, bench, case, chair, desk_lamp, drawers, gas_bottle, locker, papers
from models.base_parts import (BACK, BLACK, BLUE, DARK, GREY, OLIVE, RED, STEEL, TIMBER, WHITE, YELLOW, block, code,
                               disc, drum, each_place, facing, hazard, patch, wheel)
from models.base_screens import PHOSPHOR, pilot_lights, readout, screen, terminal, traces, world
from models.base_shell import Room
from models.cloth import twill
from models.people import Pose
from studio.materials import LAMP, SODIUM, glow, paint
from studio.shapes import Template, ball, box, lathe, lettering, rod, sheet, slab, tube
from studio.space import Point, V, both_sides, bumps, in_world, place, radially

BLANKETS = (0x96453A, 0x45668C, 0x6A7A4C, 0xB0843C)


def _bunk(index: int) -> None:
    for level, z in enumerate((0.35, 1.4)):
        block((0, 0, z - 0.07), (1.04, 2.04, 0.07), DARK)
        bedding(z, BLANKETS[(index + 1 - level) % 4])
    for _ in both_sides():
        for y in (-1.02, 1.02):
            rod((0.52, y, 0), (0.52, y, 1.8), 0.028, GREY)
        rod((0.52, -0.2, 1.76), (0.52, 1.02, 1.76), 0.018, GREY)
    rod((0.16, -1.03, 0.3), (0.16, -1.03, 1.4), 0.018, GREY)
    for z in (0.62, 0.88, 1.14):
        rod((0.16, -1.03, z), (0.52, -1.03, z), 0.016, GREY)
    box((-0.3, 1.05, 1.05), (0.2, 0.08, 0.06), glow(LAMP, 9))
    for x in (0, 0.17, 0.33):
        with facing((x, 1.07, random.uniform(0.85, 1.1))), place(turn=(0, 0, random.uniform(-12, 12))):
            patch((0, 0, 0), 0.12, 0.16, WHITE)
            patch((0, 0.012, 0.002), 0.1, 0.11, paint(random.choice(BLANKETS), size=0.03))
    case((-0.1, -1.28, 0), (0.75, 0.36, 0.36))
    for x in (0.42, 0.55):
        block((x, -1.3, 0), (0.1, 0.27, 0.09), BLACK, 0.035)
        drum((x, -1.23, 0.05), 0.052, 0.2, BLACK, 12)
    curtain((-0.48, -1.06, 1.82), 0.3, 0.55, (0xC8C0A8, 0x7C98A8)[index % 2])
    rod((-0.52, -1.03, 1.8), (0.52, -1.03, 1.8), 0.018, GREY)


def curtain(corner: Point, width: float, drop: float, colour: int, turn: float = 0) -> None:
    with place(corner, (0, 0, turn)):
        sheet(lambda u, v: (u * width, math.sin(u * width * 34 + v * 1.5) * (0.02 + 0.02 * v), -v * drop),
              paint(colour, 0.9), round(width * 50), 4)


def _quarters() -> None:
    for index in each_place(1.6):
        _bunk(index)
    for index, x in enumerate((-3.55, -1.8, 0, 1.8, 3.55)):
        locker((x, BACK - 0.3, 0), paint(0x5C7478), index + 11)
    for z, inset, colour in ((0.003, 0, 0x6E342C), (0.005, 0.2, 0xA08858), (0.007, 0.32, 0x7A3C30)):
        patch((0, -1.3, z), 5.6 - inset, 1.3 - inset, paint(colour, 0.95, size=0.2))


def drip(foot: Point) -> None:
    with place(foot):
        for _ in radially(4, 45):
            rod((0, 0, 0.08), (0.22, 0, 0.02), 0.012, STEEL)
        rod((0, 0, 0), (0, 0, 1.9), 0.012, STEEL)
        rod((-0.12, 0, 1.88), (0.12, 0, 1.88), 0.008, STEEL)
        box((0.1, 0, 1.74), (0.12, 0.04, 0.22), glow(0x9CDCF0, 0.8), 0.018)
        block((0, -0.04, 1.05), (0.18, 0.12, 0.22), WHITE)
        pilot_lights((0, -0.1, 1.2), 0.1, 3, PHOSPHOR)
        tube([(0.1, 0, 1.64), (0.12, -0.05, 1.2), (0.25, -0.1, 0.7), (0.5, -0.1, 0.76)], 0.006, WHITE)


def ward_bed() -> None:
    block((0, 0, 0.48), (1, 2.04, 0.08), GREY)
    block((0, 0, 0.14), (0.7, 1.5, 0.08), WHITE)
    bedding(0.56, 0x58A8A8)
    for y, height in ((-1.04, 0.34), (1.04, 0.6)):
        block((0, y, 0.48), (0.98, 0.05, height), WHITE, 0.024)
        drum((0, y / 2, 0.2), 0.09, 0.3, STEEL)
    box((0.2, -1.08, 0.66), (0.2, 0.015, 0.26), BLUE)
    for _ in both_sides():
        tube([(0.52, -0.1, 0.5), (0.52, -0.05, 0.88), (0.52, 0.3, 0.9), (0.52, 0.65, 0.88), (0.52, 0.7, 0.5)], 0.015,
             STEEL)
        for y in (-0.7, 0.7):
            wheel((0.33, y, 0.07), 0.07, 0.05)


def _infirmary() -> None:
    for index in each_place(1.25):
        ward_bed()
        drip((-0.68, 0.5, 0))
        screen(((0.3, -0.4, 0.4, -0.3)[index], 1.36, 1.6), 0.55, 0.38, traces, PHOSPHOR)
    for _ in both_sides():
        curtain((1.8, BACK, 2.2), 1.1, 1.9, 0x7CB4B0, -90)
        rod((1.8, BACK, 2.22), (1.8, 0.3, 2.22), 0.015, STEEL)
        gas_bottle((3.6, 2.4, 0), paint(0x3C8C6C))
    drawers((0, 2.35, 0), (0.6, 0.5, 0.85), WHITE)
    for at, lean, size, material in (((0, BACK - 0.09, 1.85), 0, 1.15, glow(0x40F090, 1.6)),
                                     ((0, -1.4, 0), 90, 1.6, paint(0x2C9C68))):
        with facing(at, lean):
            patch((0, 0, 0.004), size, size / 3, material)
            patch((0, 0, 0.006), size / 3, size, material)


def _target() -> None:
    for x in (-0.45, 0.45):
        block((x, 0.12, 0), (0.06, 0.05, 1.8), TIMBER)
    with facing((0, 0, 1.45), 12):
        box((0, 0, -0.015), (1.25, 1.4, 0.03), paint(0xD8D0B8, 0.8))
        for radius in (0.56, 0.34):
            disc((0, 0, 0.002), radius, RED, radius - 0.11)
        disc((0, 0, 0.002), 0.12, RED)
        for _ in range(16):
            disc((random.gauss(0, 0.2), random.gauss(0, 0.2), random.uniform(0.003, 0.005)), 0.014, BLACK)


def sandbags(start: Point, count: int, courses: int) -> None:
    """A wall along x."""
    bag = Template(lambda: box((0, 0, 0.09), (0.52, 0.32, 0.19), paint(0x8C7C58, 0.95, size=0.15), 0.085))
    for course in range(courses):
        for index in range(count - course % 2):
            bag.put(V(*start) + (0.5 * index + 0.25 * (course % 2), random.uniform(-0.02, 0.02), 0.165 * course),
                    (0, random.uniform(-4, 4), random.uniform(-7, 7)))


def _firing_points() -> None:
    for index in each_place(0.35):
        block((0, 0, 0.85), (1.66, 0.4, 0.05), TIMBER)
        case((0.52, 0, 0.9), (0.28, 0.15, 0.15))
        for _ in both_sides():
            block((0.86, 0.1, 0), (0.06, 0.7, 1.25), DARK)
        with place((0, -1.45, 0.003)):
            lettering(str(index + 1), 0.4, WHITE)
    hazard((0, -0.65, 0), 7.6, 0.16)


def _butts() -> None:
    sandbags((-3.5, 2.5, 0), 15, 6)
    for index in each_place(2.1):
        _target()
        code(str(index + 1), (0, 0.58, 2.3), 0.15)
    for x in (-1.8, 0, 1.8):
        patch((x, 1.4, 0.003), 0.07, 2, YELLOW)


def _range() -> None:
    _firing_points()
    _butts()


def indoor_flag(foot: Point, colour: int) -> None:
    with place(foot):
        drum((0, 0, 0), 0.16, 0.04, STEEL)
        rod((0, 0, 0), (0, 0, 2.4), 0.015, STEEL)
        ball((0, 0, 2.42), 0.035, YELLOW)
        sheet(lambda u, v: ((u - 0.3) * (0.1 + 0.4 * v), math.sin(u * 14) * 0.06 * v - 0.04, 2.35 - v * (1.1 + u / 3)),
              paint(colour, 0.8), 24, 8)


def lectern() -> None:
    slab([(-0.24, -0.2), (0.24, -0.2), (0.34, 0.2), (-0.34, 0.2)], 0, 1.05, TIMBER, 0.015)
    box((0, 0, 1.1), (0.76, 0.5, 0.05), TIMBER, turn=(-12, 0, 0))
    with facing((0, -0.205, 0.72)):
        disc((0, 0, 0), 0.17, BLUE)
        disc((0, 0, 0.002), 0.13, WHITE, 0.11)
    for x, foam in ((-0.14, BLACK), (0, RED), (0.14, BLUE)):
        tube([(x, -0.22, 1.14), (x, -0.2, 1.28), (x * 0.7, -0.08, 1.36)], 0.008, BLACK)
        ball((x * 0.7, -0.06, 1.37), (0.025, 0.045, 0.025), foam)


def television_camera(foot: Point, turn: float) -> None:
    """It looks along +y."""
    with place(foot, (0, 0, turn)):
        for _ in radially(3, 30):
            rod((0.04, 0, 1.25), (0.45, 0, 0), 0.02, STEEL)
        drum((0, 0, 1.2), 0.08, 0.14, BLACK)
        block((0, 0, 1.34), (0.2, 0.46, 0.24), DARK)
        rod((0, 0.2, 1.46), (0, 0.46, 1.46), 0.07, BLACK, 0.1)
        rod((0.06, -0.05, 1.3), (0.22, -0.55, 1.15), 0.012, BLACK)
        screen((-0.08, -0.24, 1.68), 0.2, 0.12, world, SODIUM)
        ball((0.06, -0.2, 1.6), 0.018, glow(0xFF3020, 12))


def _liaison() -> None:
    screen((0, BACK - 0.2, 1.52), 4.3, 2, world, SODIUM)
    block((0, 1.5, 0), (3.6, 1.9, 0.14), paint(0x8C3434, 0.95))
    with place((0, 0.9, 0.14)):
        lectern()
    television_camera((0.9, -0.8, 0), 25)
    for x, colour in zip((-3.4, -2.7, 2.7, 3.4), (0x3C78B8, 0xD0D0C8, 0xC89C38, 0x3C8C64)):
        indoor_flag((x, 2.35, 0), colour)
    for x in (-2.85, 2.85):
        with place((x, 0.4, 0)):
            bench(TIMBER, DARK, 0.75, 1.7)
            terminal((0, 0.15, 0.75), readout)
            papers((-0.6, -0.15, 0.75))
            desk_lamp((-0.65, 0.25, 0.75), 30)
            block((0.58, -0.1, 0.75), (0.22, 0.2, 0.07), RED)
            box((0.58, -0.05, 0.85), (0.26, 0.06, 0.05), RED, 0.02)
            chair((0, -0.75, 0), cloth=OLIVE)


QUARTERS = Room(_quarters, 0xFFCC94, 0xA08C70, 0x6E5E4C)
INFIRMARY = Room(_infirmary, 0xE4FFF4, 0x849C98, 0x66787C, 0.9)
RANGE = Room(_range, 0xFFEEC8, 0x54584C, 0x484844)
LIAISON = Room(_liaison, 0xFFE8D0, 0x6C5440, 0x34486E)


def sickbed() -> None:
    """Along x, with its raised head towards -x. Its patient is bandaged, and breathes through a mask."""
    linen = twill(0xB0B8B8, 0.01)
    block((0, 0, 0.5), (2.1, 0.95, 0.07), GREY)
    box((0.35, 0, 0.64), (1.36, 0.9, 0.15), linen, 0.05)
    for x, top in ((-1.08, 1.15), (1.08, 0.95)):
        for y in (0.45, -0.45):
            tube([(x, y, 0), (x, y, top / 2), (x, y, top - 0.15), (x, y * 0.66, top), (x, 0, top)], 0.018, STEEL)
    tube([(-0.35, -0.5, 0.52), (-0.33, -0.5, 0.72), (0.05, -0.5, 0.75), (0.43, -0.5, 0.72), (0.45, -0.5, 0.52)], 0.012,
         STEEL)
    with place((-0.62, 0, 0.79), (0, 28, 0)):
        box((0, 0, 0), (0.9, 0.9, 0.15), linen, 0.05)
        ball((-0.26, 0, 0.1), (0.21, 0.34, 0.085), linen)
    lying = Pose((0, 0, 0.95), (0, -0.18, 1.29), (0, -0.35, 1.54),
                 (((0.27, -0.1, 1.1), (0.25, -0.16, 0.86)), ((-0.29, -0.11, 1.1), (-0.24, -0.17, 0.86))))
    with place((0.76, 0, 0.8), (-90, 0, 90)):
        actor(lying, Costume(0x7898A8, 0), (26, 0, -20), ((0, 14), (0, 14)), 0.007)
        with place(lying.head, (26, 0, -20)):
            for lean in (-22, -8, 6):
                with place((0, 0.012, 0.052), (lean, lean / 2, 0), (0.86, 1.06, 1)):
                    lathe([(0.094, -0.02), (0.099, 0), (0.09, 0.03)], linen)
            ball((0, -0.092, -0.052), (0.03, 0.034, 0.04), paint(0x78B0A8, 0.2))
            mask = in_world((0, -0.11, -0.08))
    tube([mask, mask + (0.1, -0.1, -0.02), (-0.55, -0.45, 0.8), (-0.9, -0.55, 0.6), (-1.4, -0.1, 0.9)], 0.009,
         paint(0x78B0A8, 0.3))

    def blanket_at(u: float, v: float) -> Point:
        x, across = -0.36 + 1.4 * u, (v - 0.5) * 1.5
        over = max(0, abs(across) - 0.46)
        waist_and_feet = sum(0.1 * math.exp(-((u - at) * 7) ** 2) for at in (0, 0.77))
        body = math.exp(-(across / 0.25) ** 4) * (0.19 + waist_and_feet) * min(1, 7 - 7 * u)
        crease = abs(bumps((x * 5 + across * 3, across * 1.5, 0), 1, 2))
        return (x, math.copysign(min(abs(across), 0.46) + over * crease * 0.3, across),
                0.73 + body + crease * 0.035 - over)

    sheet(blanket_at, twill(0x587C80, 0.01), 110, 90)
    tube([blanket_at(0.01, step / 40) for step in range(41)], 0.02, linen, 8)
