"""The places in which aliens are met."""

import random

from models.anatomy import Arm, long_hand
from studio.clay import Clay
from studio.materials import EMBER, SODIUM, Material, glow, hide, lattice, metal, paint, stone, vapour
from studio.shapes import Template, ball, box, rod, sheet, tube
from studio.space import Point, V, around, between, both_sides, bumps, place


def floor(material: Material) -> None:
    box((0, 0, -0.1), (120, 120, 0.2), material, 0)


def nave() -> None:
    """A church along y, with three tall windows in its wall at y = 9."""
    masonry, oak = paint(0x5C5C64, 0.8, panels=0.5), paint(0x3C2A1E, 0.45)
    floor(paint(0x44464C, 0.35, panels=0.7))
    box((0, 9.2, 5), (14, 0.3, 10), masonry)
    for x, top in ((-1.5, 4.2), (0, 5.4), (1.5, 4.2)):
        for row in range(int((top - 1.6) / 0.12)):
            z = 1.6 + 0.12 * row
            wide = 0.13 * min(1, (top - z) / 1.1) ** 0.6
            for column in (-3, -2, -1, 1, 2, 3):
                colour = random.choice((0x5C78A8, 0x6C88B0, 0x8CA4C8, 0x405488, 0x908070))
                box((x + column * wide, 9, z), (wide * 0.88, 0.02, 0.105), glow(colour, 0.7), 0)
    for _ in both_sides():
        for y in (0.5, 3.5, 6.5):
            for dx, dy in ((0, 0), (-0.22, 0), (0, -0.22), (0.22, 0)):
                tube([(3 + dx, y + dy, 0), (3 + dx, y + dy, 2), (3 + dx, y + dy, 4), (2.2, y, 6), (0, y, 7.6)], 0.16,
                     masonry)
        for y in range(-2, 7):
            box((2.1, y, 0.7), (2.2, 0.06, 0.5), oak)
            box((1, y + 0.15, 0.5), (0.07, 0.45, 1), oak)
        for _ in range(9):
            at = V(random.uniform(1.4, 2.6), random.uniform(4, 5), random.uniform(1.2, 1.5))
            rod(at - (0, 0, 0.5), at, 0.015, paint(0xD8CCB0))
            ball(at + (0, 0, 0.03), (0.012, 0.012, 0.03), glow(SODIUM, 25))


def street() -> None:
    """Terraced houses on each side of a wet road along y."""
    floor(stone(0x1C1E22, 0x2C2E32, 1.2, wet=True))
    for side in both_sides():
        box((5, 20, 0.06), (2.4, 70, 0.12), paint(0x44464A, 0.6, panels=0.6))
        for k in range(8):
            y, tall = k * 6, random.uniform(6, 9)
            box((9, y, tall / 2), (6, 5.9, tall), paint(random.choice((0x54403A, 0x4C4C50)), 0.8, panels=0.4))
            box((7, y + 2, tall + 0.5), (0.7, 1, 1.2), paint(0x40342E))
            for dy in (-1.8, 0, 1.8):
                for z in (1.7, 4.4):
                    pane = glow(SODIUM, 0.7) if random.random() < 0.12 else paint(0x0C1016)
                    box((6, y + dy, z), (0.1, 0.9, 1.4), pane)
                    box((5.95, y + dy, z - 0.76), (0.25, 1.1, 0.1), paint(0x787874))
        for y in range(9 + 4 * side, 45, 13):
            tube([(4.2, y, 0), (4.2, y, 2.2), (4.15, y, 4.2), (3.2, y, 4.7)], 0.05, metal(0x30343A))
            ball((3.1, y, 4.62), (0.26, 0.14, 0.08), glow(SODIUM, 40))


def breached_wall() -> None:
    """Along x at y = 0, with a hole 4.4 m wide from which bricks are bursting towards -y."""
    bricks = [Template(lambda: box((0, 0, 0), (0.29, 0.14, 0.1), stone(colour, 0x4C3C38, 0.2), 0.008))
              for colour in (0x7C4838, 0x5C3C34, 0x745444)]
    for row in range(42):
        for column in range(-22, 23):
            x, z = (column + row % 2 / 2) * 0.302, 0.06 + row * 0.11
            if (x / 2.2) ** 2 + (max(0, z - 1) / 2.3) ** 2 > 1 + 0.5 * bumps((x, 0, z), 0.7):
                random.choice(bricks).put((x, random.uniform(-0.012, 0.012), z))
    for count in range(330):
        flat = around(random.uniform(-15, 195), random.uniform(1.7, 3))
        at = V(flat.x, -random.uniform(0.1, 2.6), 1.1 + flat.y * 0.8) if count < 110 else V(
            random.gauss(0, 2), -abs(random.gauss(0, 1.7)), random.uniform(0, 0.1))
        random.choice(bricks).put(at, V(*(random.uniform(-90, 90) for _ in range(3))), random.uniform(0.25, 1))


def birch() -> None:
    tube([(0, 0, 0), (0.06, 0, 3), (-0.05, 0.05, 6), (0.1, 0, 11)], [0.13, 0.1, 0.08, 0.03],
         stone(0x8C8C88, 0x202220, 0.22))
    for _ in range(9):
        foot = V(0, 0, random.uniform(2.2, 8))
        out = V(random.uniform(-1, 1), random.uniform(-1, 1), 0.8)
        tube([foot, foot + out * 0.6, foot + out + (0, 0, 0.6)], [0.025, 0.015, 0.004], paint(0x24221E), 5)


def underpass() -> None:
    """A tiled tunnel along y, 4.4 m wide, lit by tubes."""
    floor(stone(0x24282A, 0x34383A, 0.8, wet=True))
    box((0, 8, 3), (4.6, 26, 0.2), paint(0x3C4244, 0.8))
    for _ in both_sides():
        box((2.3, 8, 1.5), (0.2, 26, 3), paint(0x687874, 0.25, panels=0.25))
        rod((2.12, -4, 1), (2.12, 20, 1), 0.025, metal())
        for y in range(2, 20, 3):
            box((2.15, y - 1.3, 1.5), (0.2, 0.3, 3), paint(0x444C4C, 0.7))
            box((2.1, y, 2.6), (0.06, 1.2, 0.06), glow(0xC8F0E0, 7))


def ribbed_hall(light: int = EMBER) -> None:
    """A room that the aliens have grown, along y, with a round window of light at y = 7."""
    floor(lattice(0.6, 0x302C3C))
    box((0, 7.4, 4), (16, 0.2, 9), lattice(0.7, 0x302C3C, 2))
    ball((0, 7.3, 2.9), (2, 0.1, 2), vapour(light, 0.7, 1.3))
    ball((0, 7.2, 2.9), (2.2, 0.02, 2.2), vapour(light, 0.2))
    for _ in both_sides():
        box((4.6, 3, 4), (0.2, 12, 9), lattice(0.7, 0x302C3C, 3))
        for y in (0.5, 2, 3.5, 5, 6.5):
            tube([(2.4, y, -0.1), (3.3, y, 1), (3.4, y, 2.8), (2.2, y, 4.8), (0, y, 5.8)],
                 [0.45, 0.22, 0.18, 0.22, 0.3], lattice(0.25))
            ball((3.1, y - 0.1, 1.9), (0.04, 0.04, 0.2), glow(light, 8))
        for k in range(4):
            tube([(0.1, 7, 0.6), (0.35 + 0.55 * k, 7, 2.4), (0.15 + 0.5 * k, 7, 5)], [0.12, 0.05, 0.09], lattice(0.25))


def cavern(centre: Point = (0, 0, 0), radius: float = 24) -> None:
    """A rough floor and a dome of rock, hung with spikes."""
    rock = stone(0x302C34, 0x48404A, 2)

    def wall(u: float, v: float) -> Point:
        x, y = (u - 0.5) * 2 * radius, (v - 0.5) * 2 * radius
        return x, y, 16 * (1 - (x * x + max(y, 0) ** 2) / radius**2 * 1.3) + 2 * bumps((x, y, 5), 4, 4)

    with place(centre):
        sheet(wall, rock, 90, 90)
        sheet(lambda u, v: ((u - 0.5) * 60, (v - 0.5) * 60, 0.3 * bumps((u * 60, v * 60, 0), 2.5, 4) - 0.1), rock, 110,
              110)
        for _ in range(90):
            top = V(*wall(random.random(), random.uniform(0.4, 1)))
            if abs(top.x) > 7 and top.z > 3:
                rod(top + (0, 0, 1), top - (0, 0, random.uniform(1.5, 5)), random.uniform(0.3, 0.8), rock, 0.03, 7)


def lurker() -> None:
    """Of no known kind: 2.3 m tall, and leaning out to -x from behind a trunk at x = 0.55, which one hand grips."""
    colour, chest, head = 0x30343C, V(0.12, 0, 1.6), V(-0.24, -0.15, 1.98)
    arms = (Arm((-0.5, -0.05, 1.28), (-0.62, -0.2, 0.84), -20, 12), Arm((0.1, -0.3, 1.3), (0.36, -0.56, 1.56), 90, 14))
    clay = Clay(colour, 0.06)
    clay.limb([(0.38, 0.1, 1.02), (0.28, 0.08, 1.28), chest, between(chest, head, 0.6), head],
              [0.12, 0.075, 0.18, 0.05, 0.045])
    clay.ball(head + (0, 0.05, 0.07), (0.115, 0.18, 0.14), (20, -28, 0))
    clay.limb([head, head + (0.07, -0.08, -0.17)], [0.09, 0.02])
    clay.blend = 0.025
    for shoulder, arm in zip((V(-0.2, 0, 1.64), V(0.34, -0.08, 1.8)), arms):
        clay.limb([chest, shoulder, arm.elbow, between(arm.elbow, arm.wrist, 0.3), arm.wrist],
                  [0.1, 0.062, 0.03, 0.042, 0.022])
        clay.limb([arm.elbow, between(arm.wrist, arm.elbow, 1.3)], [0.03, 0.006])
        long_hand(arm, 0x70747C, 0.34, 1.4)
    for x in (0.02, 0.6):
        clay.limb([(0.38, 0.1, 1.02), (x, -0.2, 0.66), (x + 0.14, 0.2, 0.32), (x + 0.08, 0, 0)],
                  [0.09, 0.045, 0.03, 0.03])
    for index in range(6):
        root = chest + (-0.12 + 0.07 * index, 0.1, 0.1 + 0.015 * index)
        clay.limb([root, root + (0.02 * index - 0.02, 0.1, 0.3 + 0.07 * (index % 2))], [0.035, 0.005])
    clay.fire(hide(0.4, 0.02, 0.3), 0.009)
    with place(head, (0, -28, 0)):
        for _ in both_sides():
            ball((0.046, -0.105, 0.025), (0.026, 0.02, 0.009), glow(EMBER, 14), (0, -24, 0))
