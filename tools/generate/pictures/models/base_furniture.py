"""Furniture and freight that many rooms of a base have."""

import random

from models.base_parts import (BLACK, DARK, GREY, OLIVE, STEEL, TIMBER, WHITE, YELLOW, block, code, drum, facing,
                               handwheel, louvre, patch, spread)
from studio.materials import LAMP, Material, glow, paint
from studio.shapes import ball, box, lathe, ring, rod, sheet, tube
from studio.space import Point, V, along, around, both_sides, place, radially


def drawers(foot: Point, size: Point, material: Material, count: int = 4) -> None:
    width, depth, height = size
    with place(foot):
        block((0, 0, 0), size, material)
        pitch = (height - 0.1) / count
        for z in (0.07 + pitch * (index + 0.5) for index in range(count)):
            box((0, -depth / 2, z), (width - 0.06, 0.03, pitch - 0.02), material)
            box((0, -depth / 2 - 0.025, z + pitch * 0.2), (width * 0.5, 0.02, 0.018), STEEL)


def bench(top: Material, body: Material, height: float = 0.9, width: float = 1.55) -> None:
    """0.8 m deep."""
    block((0, 0, height - 0.05), (width, 0.8, 0.05), top)
    drawers((width / 2 - 0.28, 0, 0), (0.5, 0.7, height - 0.05), body)
    for y in (-0.33, 0.33):
        block((0.06 - width / 2, y, 0), (0.05, 0.05, height - 0.05), body)
    block((0, 0.33, 0.3), (width - 0.1, 0.02, height - 0.35), body)


def chair(foot: Point, turn: float = 180, cloth: Material = DARK) -> None:
    with place(foot, (0, 0, turn)):
        for _ in radially(5):
            rod((0, 0, 0.12), (0.3, 0, 0.03), 0.02, BLACK, sides=8)
        rod((0, 0, 0.1), (0, 0, 0.42), 0.025, STEEL)
        block((0, -0.05, 0.39), (0.46, 0.46, 0.08), cloth, 0.035)
        tube([(0, 0.1, 0.39), (0, 0.25, 0.44), (0, 0.27, 0.8)], 0.02, BLACK)
        box((0, 0.22, 0.78), (0.42, 0.06, 0.36), cloth, 0.028, (-6, 0, 0))


def desk_lamp(foot: Point, turn: float = 0) -> None:
    with place(foot, (0, 0, turn)):
        drum((0, 0, 0), 0.08, 0.025, DARK)
        rod((0, 0, 0), (0, 0.08, 0.32), 0.01, STEEL)
        rod((0, 0.08, 0.32), (0, -0.15, 0.54), 0.01, STEEL)
        with along((0, -0.15, 0.56), (0, -0.25, 0.3)):
            lathe([(0, 0), (0.035, 0), (0.04, 0.05), (0.1, 0.14)], DARK, 20)
            ball((0, 0, 0.13), 0.045, glow(LAMP, 14))


def papers(at: Point) -> None:
    for index in range(3):
        with place(V(*at) + (index * 0.04, 0, 0.002 + index * 0.002), (0, 0, random.uniform(-30, 30))):
            patch((0, 0, 0), 0.21, 0.29, WHITE)
    drum(V(*at) + (0.24, 0.1, 0), 0.04, 0.095, WHITE, 16)


def locker(foot: Point, material: Material, number: int) -> None:
    with place(foot):
        block((0, 0, 0), (0.56, 0.5, 1.9), material)
        block((0, -0.25, 0.08), (0.48, 0.025, 1.76), material)
        louvre((0, -0.265, 1.62), 0.3, 0.16, material)
        block((0.18, -0.28, 0.9), (0.025, 0.025, 0.16), STEEL)
        code(f"{number:02}", (0, -0.265, 1.35), 0.08)


def blanket(length: float, width: float, colour: int) -> None:
    """It lies along y, at height 0, and hangs over both sides."""
    phase = random.uniform(0, 360)

    def point_at(u: float, v: float) -> Point:
        across = (u - 0.5) * (width + 0.36)
        hang = max(0, abs(across) - width / 2)
        ripple = around(phase + v * 1100 + u * 400 + 90 * around(v * 500 - u * 700, 1).x, 0.011).x
        x = max(-width / 2, min(width / 2, across)) + (0.02 + ripple) * hang / 0.18 * (1 if u > 0.5 else -1)
        return x, (v - 0.5) * length, 0.014 + ripple - hang

    sheet(point_at, paint(colour, 0.9, size=0.3), 26, 30)


def bedding(z: float, colour: int, width: float = 0.95) -> None:
    """2 m along y, with the pillow at the back."""
    block((0, 0, z), (width, 1.96, 0.15), WHITE, 0.05)
    box((0, 0.72, z + 0.2), (width * 0.7, 0.38, 0.13), WHITE, 0.06, (12, 0, random.uniform(-6, 6)))
    with place((0, -0.3, z + 0.15)):
        blanket(1.36, width + 0.01, colour)


def crate(foot: Point, size: Point, turn: float = 0) -> None:
    width, depth, height = size
    with place(foot, (0, 0, turn)):
        for index in range(4):
            block((0, 0, height * index / 4), (width - 0.04, depth - 0.04, height / 4 - 0.008), TIMBER, 0.006)
        for _ in both_sides():
            block((width / 2 - 0.1, 0, 0), (0.1, depth, height + 0.015), paint(0x6E5434, 0.7), 0.006)
        code(str(random.randrange(100, 999)), (0, 0.02 - depth / 2, height * 0.62), height * 0.14, BLACK)


def case(foot: Point, size: Point, material: Material = OLIVE, turn: float = 0) -> None:
    width, depth, height = size
    with place(foot, (0, 0, turn)):
        block((0, 0, 0), size, material)
        block((0, 0, height * 0.68), (width + 0.025, depth + 0.025, 0.03), DARK)
        for _ in both_sides():
            block((width * 0.32, 0, 0), (0.06, depth + 0.03, height + 0.015), material)
            block((width * 0.18, -depth / 2, height * 0.56), (0.05, 0.05, height * 0.25), STEEL)
        with facing((0, -depth / 2, height * 0.3)):
            patch((0, 0, 0.002), width * 0.3, height * 0.16, YELLOW)


def pallet(foot: Point) -> None:
    """0.14 m high."""
    with place(foot):
        for x in (-0.55, 0, 0.55):
            block((x, 0, 0), (0.1, 1, 0.11), TIMBER)
        for y in spread(-0.44, 0.44, 5):
            block((0, y, 0.11), (1.25, 0.14, 0.03), TIMBER)


def barrel(foot: Point, material: Material) -> None:
    drum(foot, 0.28, 0.86, material)
    with place(foot):
        for z in (0.02, 0.3, 0.58, 0.86):
            ring((0, 0, z), 0.275, 0.016, material)
        drum((0.14, 0.05, 0.86), 0.04, 0.015, STEEL, 10)


def gas_bottle(foot: Point, material: Material, scale: float = 1) -> None:
    with place(foot, scale=scale):
        lathe([(0.13, 0), (0.13, 1.1), (0.115, 1.19), (0.07, 1.26), (0.03, 1.28), (0, 1.28)], material, 20)
        drum((0, 0, 0.92), 0.133, 0.1, WHITE, 20)
        rod((0, 0, 1.28), (0, 0, 1.4), 0.022, STEEL)
        handwheel((0, -0.05, 1.37), 0.04, BLACK)


def work_lamp(foot: Point, towards: Point, height: float = 1.9) -> V:
    """Returns where its light should be."""
    head = V(*foot) + (0, 0, height)
    with place(foot):
        rod((0, 0, 0.5), (0, 0, height), 0.025, GREY)
        for _ in radially(3):
            rod((0, 0, 0.75), (0.45, 0, 0), 0.022, YELLOW)
    with along(head, towards):
        box((0, 0, 0), (0.46, 0.32, 0.14), YELLOW)
        box((0, 0, 0.08), (0.38, 0.24, 0.06), glow(LAMP, 16))
    return head + (V(*towards) - head) * 0.12
