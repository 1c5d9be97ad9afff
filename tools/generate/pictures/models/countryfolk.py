"""Ordinary people, their cattle and their fences."""

import random

from models.people import STANDING, Dress, Pose, person
from studio.clay import Clay
from studio.materials import hide, stone
from studio.shapes import Template, rod
from studio.space import Point, V, between

WAVING = Pose(head=(0, 0.02, 1.64), arms=(((0.37, -0.04, 1.58), (0.44, -0.06, 1.84)), STANDING.arms[1]))
HAILING = WAVING._replace(arms=(WAVING.arms[0], ((-0.36, -0.04, 1.6), (-0.48, -0.06, 1.83))))
GAZING = Pose(chest=(0, 0.01, 1.33), head=(0, 0.04, 1.635))
CLOTHES = (0x5C6470, 0x6C5C48, 0x3C4C60, 0x7C4840, 0x4C5844, 0x9C9C94, 0x30343C, 0x8C7C58)


def townsfolk(pose: Pose) -> list[Template]:
    hair = (0x201812, 0x4A3020, 0x141210, 0x8C7858, 0x808080)
    return [Template(lambda: person(pose, Dress.JACKET if index % 3 else Dress.COAT, colour, hair=hair[index % 5],
                                    grain=0.016)) for index, colour in enumerate(CLOTHES)]


def cow() -> None:
    """2.4 m long."""
    clay = Clay(0x40302A, 0.12)
    clay.ball((0, 0.05, 0.98), (0.36, 0.75, 0.38))
    clay.limb([(0, -0.55, 1.12), (0, 0.68, 1.14)], 0.25)
    clay.limb([(0, -0.6, 1.1), (0, -1.08, 1.3)], [0.24, 0.14])
    clay.colour, clay.blend = 0xC0B8A8, 0.04
    clay.limb([(0, -1.14, 1.34), (0, -1.45, 1.14)], [0.14, 0.085])
    clay.limb([(0, 0.88, 1.3), (0, 1.04, 1.05), (0, 1.06, 0.6)], 0.035)
    clay.mirrored = True
    clay.limb([(0.1, -1.1, 1.42), (0.27, -1.08, 1.45)], 0.04)
    clay.limb([(0.2, -0.52, 0.9), (0.2, -0.62, 0.45), (0.2, -0.55, 0.05)], [0.13, 0.06, 0.055])
    clay.limb([(0.2, 0.62, 1), (0.22, 0.82, 0.5), (0.22, 0.78, 0.05)], [0.19, 0.065, 0.055])
    clay.fire(hide(0.7, 0.05), 0.028)


def paddock_fence(start: Point, end: Point, bays: int) -> None:
    timber = stone(0x4A4034, 0x302820, 0.2)
    feet = [between(start, end, index / bays) for index in range(bays + 1)]
    for foot in feet:
        rod(foot, foot + (random.gauss(0, 0.04), 0, 1.25), 0.06, timber, sides=7)
    for here, there in zip(feet, feet[1:]):
        for z in (0.55, 1.05):
            rod(here + V(0, 0, z + random.gauss(0, 0.03)), there + V(0, 0, z), 0.04, timber, sides=5)
