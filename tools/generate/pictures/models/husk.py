"""The Husk: somebody's body, walked about by the fibre that grows from a Burr's barb."""

import random

from models.actors import Costume, actor, face, hair
from models.anatomy import horn, rope, trace
from models.ashen import collar
from models.burr import barb
from models.cloth import Hoop, garment, weave
from models.people import Pose
from models.wear import soiled
from studio.materials import EMBER, gloss, glow, hide, paint
from studio.shapes import ball, box, tube
from studio.space import V, along, between, both_sides, place

CLOTHES = Costume(0x545838, 0.9, skin=0x8C9084)
LURCHING = Pose((0, 0.04, 0.9), (0.02, -0.07, 1.28), (0.07, -0.2, 1.55),
                (((0.28, -0.1, 1.08), (0.3, -0.26, 0.87)), ((-0.27, -0.33, 1.26), (-0.31, -0.58, 1.37))),
                (((0.08, -0.17, 0.5), (0.15, -0.18, 0.08)), ((-0.07, 0.1, 0.48), (-0.2, 0.42, 0.12))))
FIBRE = (paint(0xB8A880, 0.35, size=0.03), paint(0x8C3820, 0.3, size=0.03))


def _head(grain: float) -> None:
    """The fibre has climbed its left side."""
    clay = face(CLOTHES.skin, 0.02)
    for line in ([(0.03, -0.1), (0.046, -0.06), (0.04, -0.03), (0.022, -0.016)],
                 [(0.046, -0.07), (0.058, -0.02), (0.054, 0.025), (0.036, 0.055), (0.012, 0.066)],
                 [(0.044, -0.085), (0.034, -0.06), (0.022, -0.045)], [(0.056, 0), (0.046, 0.034), (0.018, 0.04)],
                 [(0.012, -0.125), (-0.012, -0.108), (-0.034, -0.085), (-0.042, -0.05)]):
        path = trace(clay, line)
        tube(path, [0.0046 * (1.1 - step / len(path)) for step in range(len(path))], FIBRE[1], 6)
    clay.colour, clay.blend = 0x241818, 0.004
    clay.ball((0.031, -0.078, 0), (0.0145, 0.012, 0.0075), carve=True)
    clay.fire(hide(0.45, 0.004, 0.12), grain)
    hair(0x2C241C)
    ball((-0.031, -0.063, 0), 0.0115, gloss(0xC8CCC0, 0.25))
    ball((0.031, -0.063, 0), 0.0105, glow(EMBER, 3))
    for _ in both_sides():
        for x in (0.0035, 0.0105):
            box((x, -0.083 + x * 0.25, -0.068), (0.006, 0.004, 0.008), paint(0xB0A888))
    for index in range(6):
        root = V(0.055, 0.05 - 0.014 * index, -0.02 + 0.02 * (index % 4))
        horn([root + (0, 0, -0.14), root + (0.02, 0, -0.04), root + (0.035, 0, 0.03),
              root + (random.uniform(0.05, 0.12), 0.01, random.uniform(0.06, 0.14))], 0.014, FIBRE[index % 3 == 1], 2)


def husk(grain: float = 0.006) -> None:
    """1.65 m tall as it lurches, and the barb stands higher."""
    chest, head = V(*LURCHING.chest), V(*LURCHING.head)
    with soiled(0.14):
        actor(LURCHING, CLOTHES, grips=((-40, 24), (10, 22)), grain=grain, headless=True)
    with place((0.03, 0, 0)):
        garment([Hoop(-0.11, 1.5, 0.105, 0.09, 62, 0), Hoop(-0.11, 1.44, 0.11, 0.1, 48, 0.02),
                 Hoop(-0.1, 1.39, 0.17, 0.125, 34, 0.03)], weave(CLOTHES.top))
    for side in (1, -1):
        box(chest + (side * 0.1, -0.112, -0.04), (0.085, 0.014, 0.035), weave(0x383C24), turn=(0, 0, side * 18))
    for z in (0.02, -0.08, -0.18):
        ball(chest + (-0.01, -0.114 - z * 0.2, z), (0.011, 0.006, 0.011), gloss(0x484030, 0.4))
    with along(between(chest, head, 0.58), head):
        collar(0.056)
    with place(head, (-4, 20, 0)):
        _head(grain * 0.33)
    for _ in range(14):
        root = chest + (random.uniform(0.08, 0.19), random.uniform(-0.1, 0), random.uniform(0.08, 0.15))
        way = V(random.uniform(0.02, 0.14), random.uniform(-0.06, 0.04), random.uniform(0.03, 0.14))
        horn([root, root + way * 0.5 + (0.015, 0, -0.01), root + way], 0.013, random.choice(FIBRE), 2)
        ball(root + way * 0.12, random.uniform(0.012, 0.026), FIBRE[1])
    for side, (elbow, wrist) in zip((1, -1), LURCHING.arms):
        rope([chest + (side * 0.16, -0.03, 0.08), elbow, between(elbow, wrist, 1.1)], [0.072, 0.064, 0.034], FIBRE, 3,
             0.13, 150)
    for reach, size in (((-0.4, 0.4, 0.8), 0.7), ((-0.8, 0.4, 0.6), 0.45), ((0.7, 0.5, 0.7), 0.5)):
        with along(chest + (0, 0.08, 0.05), chest + reach), place(scale=size):
            barb()
