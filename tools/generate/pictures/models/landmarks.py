"""What stands under a passing craft and gives it scale. Each is made to be seen from 20 m or more."""

import math
import random

from studio.materials import LAMP, SODIUM, Material, gloss, glow, metal, paint, stone, vapour
from studio.shapes import ball, box, cutout, lathe, mesh, ring, rod, sheet, tube
from studio.space import Point, V, around, both_sides, bumps, place, radially

IRON = paint(0x2C3138)


def farmhouse(wall: int = 0x9A968C, lit: bool = True) -> None:
    """9 m long in x, and 7 m tall."""
    cutout([(-3, 0), (3, 0), (3, 4.4), (0, 6.6), (-3, 4.4)], 9, stone(wall, 0x55524C, 1.6))
    for side in (1, -1):
        box((0, side * 1.7, 5.45), (9.7, 4.4, 0.18), paint(0x3A3C44, 0.45, panels=0.45), turn=(-side * 36, 0, 0))
    box((3, 0, 6.9), (0.9, 0.6, 1.5), stone(0x5A4038, 0x44342E))
    box((0, -3, 1.05), (1.1, 0.12, 2.1), IRON)
    box((0, -3.5, 2.35), (2, 1.2, 0.1), IRON, turn=(18, 0, 0))
    for x, z in ((-2.8, 1.5), (2.8, 1.5), (-2.8, 3.4), (0, 3.4), (2.8, 3.4)):
        box((x, -3, z), (1.25, 0.08, 1.15), IRON)
        pane = glow(SODIUM, 1.6) if lit and (x, z) != (-2.8, 3.4) else gloss()
        for across in (-0.28, 0.28):
            for up in (-0.25, 0.25):
                box((x + across, -3.04, z + up), (0.48, 0.04, 0.43), pane, 0)


def silo() -> None:
    lathe([(2.2, 0), (2.2, 10), (2.3, 10), (0.4, 11.5), (0, 11.5)], metal(0x8A8E90, 0.55, 2))
    for z in range(1, 11):
        ring((0, 0, z), 2.2, 0.04, IRON)
    rod((0, 0, 11.6), (-6, 0, 0), 0.14, IRON)


def pole_line(start: Point, step: Point, count: int) -> None:
    """Telegraph poles, 8 m tall."""
    for foot in (V(*start) + V(*step) * index for index in range(count)):
        rod(foot, foot + (0, 0, 8), 0.15, stone(0x2A2018, 0x3A2E24), 0.1, 8)
        box(foot + (0, 0, 7.4), (2, 0.12, 0.12), IRON)
        for hook in (foot + (x, 0, 7.6) for x in (-0.9, 0.4, 0.9)):
            ball(hook, 0.09, paint(0x9AA0A0))
            tube([hook, hook + V(*step) * 0.5 - (0, 0, 0.7), hook + step], 0.018, IRON, 4)


def pickup() -> None:
    """5 m long, with its lamps lit."""
    coat = paint(0x70787C, 0.35, 0.3)
    box((0, 0, 0.78), (1.85, 5, 0.68), coat, 0.12)
    cutout([(-1.3, 1.1), (-0.7, 1.75), (0.6, 1.78), (0.75, 1.1)], 1.62, coat, 0.07)
    cutout([(-1.1, 1.17), (-0.66, 1.66), (0.5, 1.68), (0.58, 1.17)], 1.65, gloss())
    box((0, 0.68, 1.45), (1.3, 0.06, 0.4), gloss(), turn=(12, 0, 0))
    box((0, 1.62, 1.11), (1.6, 1.55, 0.04), IRON)
    box((0, 0, 0.5), (1.8, 5.2, 0.16), IRON)
    for _ in both_sides():
        for y in (-1.6, 1.5):
            rod((0.65, y, 0.4), (0.96, y, 0.4), 0.4, paint(0x141416, 0.9))
            rod((0.65, y, 0.4), (0.97, y, 0.4), 0.2, metal())
        box((0.78, 2.5, 0.88), (0.16, 0.05, 0.26), glow(0xFF2818, 6))
        box((0.68, -2.5, 0.88), (0.3, 0.05, 0.16), glow(LAMP, 20))


def tenement(width: float, floors: int, colour: int) -> None:
    """Its front is at y = 0, and faces -y."""
    wall, height = stone(colour, 0x3C3A3C, 3), floors * 3.2 + 1
    box((0, 7, height / 2), (width - 0.2, 13.6, height), wall, 0)
    box((0, 7, height), (width, 14.8, 0.5), wall, 0)
    box((width / 5, 4, height + 1), (2.4, 2.4, 2), IRON)
    bays = round(width / 2.6)
    for bay in range(bays + 1):
        box((width * (bay / bays - 0.5), 0.1, height / 2), (1.1, 0.4, height), wall, 0)
    for floor in range(floors):
        box((0, 0.05, floor * 3.2 + 3.5), (width, 0.56, 1.2), wall, 0)
        for x in (width * ((bay + 0.5) / bays - 0.5) for bay in range(bays)):
            pane = random.choice((glow(SODIUM, 0.9), glow(LAMP, 0.35), gloss(), gloss(), gloss()))
            mesh([(x + across, 0.17, floor * 3.2 + up) for across, up in ((-1, 0.8), (1, 0.8), (1, 3), (-1, 3))],
                 [range(4)], pane)
            box((x, 0.14, floor * 3.2 + 1.9), (0.09, 0.06, 2.2), IRON, 0)


def lamp_post(height: float = 7) -> None:
    """It leans towards +x, and casts no light of its own."""
    tube([(0, 0, 0), (0, 0, height * 0.6), (0.1, 0, height * 0.93), (1.3, 0, height)], 0.07, IRON, 6)
    ball((1.4, 0, height - 0.1), (0.35, 0.18, 0.1), glow(SODIUM, 40))


def lighthouse() -> None:
    """20 m tall. Its beam points along +x."""
    white = stone(0xC0C0BA, 0x8C8E8C, 2)
    lathe([(2.8, -3), (1.7, 15), (2.6, 15.6), (2.6, 15.9), (1.4, 15.9), (1.4, 16.7)], white)
    lathe([(2.33, 5), (2.1, 9)], paint(0x6C3028))
    lathe([(1.7, 18.4), (0.3, 19.6), (0, 20.6)], IRON)
    ring((0, 0, 16.9), 2.5, 0.05, IRON)
    ball((0, 0, 17.5), 0.75, glow(LAMP, 25))
    for _ in radially(10):
        rod((1.35, 0, 16.7), (1.35, 0, 18.4), 0.07, IRON, sides=5)
        rod((2.5, 0, 15.9), (2.5, 0, 16.9), 0.04, IRON, sides=5)
    tube([(0, 0, 17.5), (45, 0, 17.5), (90, 0, 17.5)], [0.5, 3, 5.5], vapour(LAMP, 0.05), 20)


def radome() -> None:
    """11 m tall."""
    lathe([(3.6, 0), (3.6, 3.4), (4.4, 3.5), (4.4, 3.8), (0, 3.8)], stone(0x6A6E70, 0x505458, 2), 8)
    ball((0, 0, 6.8), 4.2, paint(0xB8BEC2, size=3, panels=1.6))
    ball((0, 0, 11.1), 0.14, glow(0xFF3020, 20))
    for _ in radially(8, 22.5):
        box((3.33, 0, 2), (0.06, 1.2, 0.4), glow(LAMP, 2))


def shelter() -> None:
    """An arched hangar, 26 m across, whose lit mouth is at y = 0 and faces -y."""
    concrete = stone(0x5A5E62, 0x3E4246, 3)

    def arch(turn: float, y: float, radius: float) -> Point:
        flat = around(180 * turn, radius)
        return flat.x, y, flat.y * 0.7

    sheet(lambda u, v: arch(u, v * 24, 13), concrete, 24, 1)
    sheet(lambda u, v: arch(u, 0, 11.8 + 1.6 * v), concrete, 24, 1)
    sheet(lambda u, v: arch(u, 20, 13 * v), paint(0x6A6E70, panels=2), 24, 1)
    for y in range(2, 20, 3):
        tube([arch(step / 8, y, 12.5) for step in range(9)], 0.22, IRON, 5)
        for x in (-5, 5):
            box((x, y, 7.4), (1.6, 0.3, 0.12), glow(LAMP, 12))


def peaks(material: Material, height: float, valley: float, reach: float = 3000) -> None:
    """Ridges on both sides of a valley that runs along +y, and is level for `valley` either way."""
    def point_at(u: float, v: float) -> Point:
        y = reach * v**2 - 60
        x = (2 * u - 1) * (y * 0.7 + 160)
        crest = sum((1 - abs(bumps((x, y, octave), height * 2 / 2.1**octave, 1)) * 1.6) / 2.2**octave
                    for octave in range(5))
        rise = 1 - math.exp(-(max(0, math.hypot(x, y * 0.3) - valley) / height / 1.5) ** 1.5)
        return x, y, height * rise * max(crest, 0) * 0.6

    sheet(point_at, material, 190, 170)


def sea() -> None:
    def point_at(u: float, v: float) -> Point:
        y = 6000 * v**5 + 200 * v - 45
        x = (2 * u - 1) * (y + 70) * 0.7
        return x, y, 0.55 * bumps((x * 0.55, y, 0), 4.5, 4)

    sheet(point_at, gloss(0x06121A, 0.16), 170, 300)


def crag(at: Point, size: Point, material: Material) -> None:
    def point_at(u: float, v: float) -> Point:
        spot = around(360 * u, v, 1 - v**3)
        return spot * (1 + 0.35 * bumps(spot + at, 0.6, 5) * min(1, v * 3))

    with place(at, scale=size):
        sheet(point_at, material, 70, 36)
