"""The ways into a base, and the seat of a government. Fronts face -y."""

from models.base_parts import (BLACK, DARK, GREY, RED, STEEL, block, code, disc, facing, handwheel, hazard,
                               pipework, spread, stroke)
from studio.materials import LAMP, SCREEN, SODIUM, glow, paint, stone
from studio.shapes import Template, ball, box, cutout, lathe, rod, sheet
from studio.space import Point, both_sides, bumps, place

ALARM = 0xFF3020


def blast_door() -> None:
    """4 m wide and 3 m tall, with its frame."""
    box((0, 0.2, 1.5), (4, 0.4, 3), paint(0x68727C, 0.4, 0.4, panels=1), 0)
    box((0, 0, 1.5), (0.04, 0.02, 3), BLACK, 0)
    box((0, -0.1, 3.15), (4.6, 0.5, 0.4), DARK)
    with facing((0, -0.36, 3.15)):
        hazard((0, 0, 0), 4.4, 0.26)
    for _ in both_sides():
        box((2.1, -0.1, 1.5), (0.4, 0.5, 3), DARK)
        with facing((2.1, -0.36, 1.5)):
            hazard((0, 0, 0), 2.9, 0.24, 90)
        for z in (0.45, 1.3, 2.6):
            box((1, -0.03, z), (1.8, 0.1, 0.16), GREY)
            rod((1.3, -0.12, z), (2, -0.12, z), 0.06, STEEL)
        handwheel((0.4, -0.14, 1.6), 0.16, DARK)
        ball((2.1, -0.45, 3.15), 0.11, glow(ALARM, 14))


def corridor() -> None:
    """5.6 m wide and 3.7 m tall. It runs 14 m along -y from a `blast_door`."""
    concrete = paint(0x6C7074, 0.7, size=1.2, panels=1.2)
    blast_door()
    code("07", (-0.75, -0.01, 2.05), 0.32)
    box((0, -7, -0.1), (6, 15, 0.2), paint(0x44484E, 0.28, size=1, panels=1.4), 0)
    box((0, -7, 3.8), (6, 15, 0.2), concrete, 0)
    box((0, 0.5, 2), (6, 0.2, 4), concrete, 0)
    for _ in both_sides():
        box((2.9, -7, 2), (0.2, 15, 4), concrete, 0)
        box((2.8, -7, 1.1), (0.02, 15, 0.22), paint(0x3A5E86), 0)
        for z, radius, material in ((2.9, 0.1, GREY), (2.62, 0.06, RED), (2.42, 0.04, STEEL)):
            pipework([(2.5, -14, z), (2.5, 0.4, z)], radius, material)
        for y in (-1.6, -3.8, -6, -8.2):
            block((2.72, y, 0), (0.24, 0.26, 3.7), DARK)
            box((1.4, y, 3.6), (2.8, 0.26, 0.24), DARK)
            box((2.76, y + 1.1, 1.9), (0.05, 0.9, 0.06), glow(SCREEN, 2))


def bunker() -> None:
    """A concrete porch, 9 m wide and 5 m tall, that runs 12 m along +y into a hill. Its door is ajar."""
    concrete = stone(0x64686C, 0x484C50, 1.5)
    blast_door()
    box((0, -0.03, 1.5), (0.3, 0.04, 2.95), glow(LAMP, 9), 0)
    box((0, 6.4, 2), (7, 12, 4), concrete)
    box((0, 5, 4.1), (8.4, 13, 0.8), concrete)
    box((0, 5, 4.6), (8.2, 12.8, 0.4), paint(0xB4C0D0, 0.9, size=3), 0.18)
    for _ in both_sides():
        cutout([(-4.5, 0), (2, 0), (2, 3.8), (-1, 3.8), (-4.5, 0.8)], 0.8, concrete, 0.06, 3.7)


def flag(colour: int, height: float = 7) -> None:
    """It flies towards +x."""
    def point_at(u: float, v: float) -> Point:
        return u * height * 0.3, 0.5 * u * bumps((u * 3, v, 0)), height * (0.79 + 0.2 * v - 0.09 * u * u)

    rod((0, 0, 0), (0, 0, height), 0.05, STEEL, 0.03)
    sheet(point_at, paint(colour, 0.8, size=2), 16, 8)


def parliament() -> None:
    """70 m wide, with a clock tower 38 m tall. Its steps begin at y = -10."""
    masonry = paint(0x948470, 0.7, size=4, panels=1.6)
    column = Template(lambda: lathe([(0.8, 0), (0.56, 0.5), (0.46, 8.3), (0.8, 8.7), (0.8, 9)], masonry, 14))
    for step in range(8):
        block((0, 0, step * 0.3), (26 - step * 0.5, 20 - step * 1.3, 0.3), masonry, 0)
    block((0, 8, 0), (70, 14, 12), masonry, 0)
    block((0, 8, 11.4), (71, 15.4, 1), masonry, 0)
    block((0, 0, 11.4), (21, 9.6, 1.3), masonry, 0)
    with place(turn=(0, 0, 90)):
        cutout([(-11, 12.7), (11, 12.7), (0, 16.6)], 10, masonry)
    for x in spread(-9.4, 9.4, 8):
        column.put((x, -4, 2.4))
    for x in spread(-32, 32, 19):
        column.put((x + 1.8, 0.9, 2.4))
        for z in (4.6, 8.8):
            box((x, 1, z), (1.2, 0.1, 2.4), glow(SODIUM, 0.8) if round(x + z) % 3 else BLACK, 0)
    for x, size in ((0, 1), (-30, 0.55), (30, 0.55)):
        with place((x, 6, 12), scale=size):
            block((0, 0, 0), (9, 9, 14), masonry, 0)
            block((0, 0, 13.4), (10.4, 10.4, 0.8), masonry, 0)
            lathe([(5, 14), (4.6, 16.5), (1.8, 19), (1.2, 21), (0, 26)], paint(0x486860, 0.4, size=3), 8, True)
    with facing((0, 1.4, 21.4)):
        disc((0, 0, 0), 2.6, glow(LAMP, 0.8))
        stroke([(-0.7, 1.3), (0, 0), (0.1, 2.2)], 0.3, BLACK, 0.05)
