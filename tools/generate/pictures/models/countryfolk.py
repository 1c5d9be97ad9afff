"""Ordinary people, their cattle and their fences."""

import random
from functools import partial

from models.actors import REACHING, YIELDING, Costume, Crown, actor
from models.cloth import Hoop, garment, sleeve, weave
from models.people import STANDING, Pose
from studio.clay import Clay
from studio.materials import Material, blank, paint, solid, stone
from studio.shapes import Template, ball, lathe, rod
from studio.space import Point, V, between, both_sides, place

WAVING = Pose(head=(0, 0.02, 1.64), arms=(((0.37, -0.04, 1.58), (0.44, -0.06, 1.84)), STANDING.arms[1]))
HAILING = WAVING._replace(arms=(WAVING.arms[0], ((-0.36, -0.04, 1.6), (-0.48, -0.06, 1.83))))
GAZING = Pose(chest=(0, 0.01, 1.33), head=(0, 0.04, 1.635))
CLOTHES = (0x5C6470, 0x6C5C48, 0x3C4C60, 0x7C4840, 0x4C5844, 0x9C9C94, 0x30343C, 0x8C7C58)


def townsfolk() -> list[Template]:
    """Each is gazing at the sky."""
    def gazer(index: int) -> None:
        costume = Costume(CLOTHES[index], (0.3, 1, 0.25)[index % 3],
                          (Crown.SHORT_HAIR, Crown.LONG_HAIR, Crown.SHORT_HAIR, Crown.HAT)[index % 4])
        actor((GAZING, YIELDING, GAZING, REACHING, YIELDING)[index % 5], costume, (-35, 0, 0), grain=0.02)

    return [Template(partial(gazer, index)) for index in range(len(CLOTHES))]


def _piebald() -> Material:
    material, nodes = blank()
    patches = nodes.remap(nodes.noise(0.55, 1.5), 0.49, 0.51, 0.03, 1)
    return solid(material, nodes, 0x606060, Roughness=0.65, Sheen=0.4, Normal=nodes.bump(nodes.noise(0.05), 0.006),
                 Base_Color=nodes.shade(nodes("Attribute", attribute_name="tint")[0], patches))


def cow(grain: float = 0.014) -> None:
    """2.5 m long, about the middle of its belly. It is off its feet, and bellowing."""
    coat = 0xD0C8B8
    clay = Clay(coat, 0.1)
    clay.ball((0, 0.05, -0.02), (0.38, 0.62, 0.39))
    clay.limb([(0, -0.52, 0.27), (0, 0.1, 0.24), (0, 0.76, 0.3)], 0.12)
    clay.ball((0, 0.62, 0.1), (0.24, 0.22, 0.25), square=True)
    clay.ball((0, -0.48, -0.02), (0.25, 0.26, 0.37))
    clay.limb([(0, -0.6, 0.14), (0, -1, 0.34)], [0.22, 0.135])
    clay.ball((0, -0.78, 0), (0.05, 0.25, 0.2), (-35, 0, 0))
    clay.blend = 0.04
    clay.limb([(0, -1.09, 0.42), (0, -1.28, 0.37), (0, -1.44, 0.32)], [0.135, 0.1, 0.075])
    clay.limb([(0, -1.12, 0.3), (0, -1.39, 0.17)], [0.09, 0.04])
    clay.limb([(0, 0.84, 0.36), (0, 1.04, 0.36), (0.05, 1.16, 0.1), (0.1, 1.3, -0.12), (0.1, 1.4, -0.2)],
              [0.04, 0.026, 0.02, 0.045, 0.015], curved=True)
    for side, kick in ((1, 0.2), (-1, -0.12)):
        for path, radii in (([(-0.5, -0.1), (-0.62 - kick, -0.55), (-0.52 - kick * 1.8, -0.88)], [0.14, 0.055, 0.04]),
                            ([(0.6, 0.05), (0.56 + kick * 0.4, -0.28), (0.82 + kick, -0.52),
                              (0.84 + kick * 1.7, -0.88)], [0.2, 0.12, 0.052, 0.04])):
            joints = [V(side * (0.16 - z * 0.12), y, z) for y, z in path]
            clay.colour, clay.blend = coat, 0.05
            clay.limb(joints, radii)
            clay.colour, clay.blend = 0x28201C, 0.015
            clay.ball(between(joints[-2], joints[-1], 1.16), (0.052, 0.064, 0.05), square=True)
    clay.mirrored, clay.colour, clay.blend = True, coat, 0.03
    clay.ball((0.2, 0.52, 0.33), 0.075)
    clay.ball((0.2, -1.02, 0.43), (0.11, 0.03, 0.055), (0, 12, 25))
    clay.limb([(0.07, -1.08, 0.53), (0.18, -1.09, 0.6), (0.19, -1.17, 0.71)], [0.032, 0.024, 0.011], curved=True)
    clay.colour = 0xC89888
    clay.ball((0, -1.46, 0.32), (0.085, 0.06, 0.068), square=True)
    clay.ball((0.04, 0.42, -0.36), (0.13, 0.17, 0.15))
    for y in (0.34, 0.49):
        clay.limb([(0.08, y, -0.46), (0.09, y, -0.58)], 0.02)
    clay.fire(_piebald(), grain)


def paddock_fence(start: Point, end: Point, bays: int) -> None:
    timber = stone(0x4A4034, 0x302820, 0.2)
    feet = [between(start, end, index / bays) for index in range(bays + 1)]
    for foot in feet:
        rod(foot, foot + (random.gauss(0, 0.04), 0, 1.25), 0.06, timber, sides=7)
    for here, there in zip(feet, feet[1:]):
        for z in (0.55, 1.05):
            rod(here + V(0, 0, z + random.gauss(0, 0.03)), there + V(0, 0, z), 0.04, timber, sides=5)


def scarecrow() -> None:
    """2.6 m tall, on its pole."""
    timber = stone(0x4A4034, 0x302820, 0.2)
    rod((0, 0.1, 0), (0, 0.1, 2.3), 0.04, timber)
    rod((-1, 0.08, 2), (1, 0.08, 2.04), 0.03, timber)
    garment([Hoop(0, 2.14, 0.08, 0.07), Hoop(0, 2.04, 0.26, 0.13), Hoop(0, 1.55, 0.2, 0.14), Hoop(0, 1.05, 0.32, 0.18)],
            weave(0x443828), ragged=0.3)
    for _ in both_sides():
        sleeve((0.2, 0.06, 2.02), (0.5, 0.06, 2), (0.9, 0.06, 2.02), 0.2, weave(0x443828))
        for _ in range(12):
            rod((0.76, 0.06, 1.98), (1.02, 0.06, random.uniform(1.78, 2.1)), 0.005, paint(0xC8A458), sides=3)
    with place((0.03, 0, 2.28), (0, 16, 0)):
        ball((0, 0, 0), (0.12, 0.12, 0.14), weave(0x887450))
        lathe([(0.3, 0.03), (0.13, 0.09), (0.09, 0.26), (0, 0.28)], weave(0x342C20), 9)
