"""The round room in which the sixteen blocs meet."""

import math
import random
from collections.abc import Iterator

from models.base_furniture import papers
from models.base_parts import BLACK, DARK, block, disc, drum, patch
from models.cloth import weave
from models.people import SEATED, Pose, person
from studio.materials import LAMP, glow, metal, paint, stone
from studio.shapes import Template, ball, box, lathe, ring, rod, sheet, tube
from studio.space import around, both_sides, place, radially

BRASS = metal(0xA8895A, 0.35)
WALNUT = stone(0x3E2C22, 0x33241C, 0.8, 0.3)
BANNERS = (0x6C3430, 0x34506C, 0x7C6C40, 0x38584C, 0x70747C, 0x503C5C)
LISTENING = SEATED._replace(chest=(0, -0.12, 0.93), head=(0, -0.22, 1.22),
                            arms=(((0.22, -0.36, 0.8), (0.05, -0.36, 1.04)), SEATED.arms[1]))
LEANING = SEATED._replace(chest=(0.04, 0.03, 0.94), head=(0.08, 0.01, 1.25))
SPEAKING = Pose(chest=(0, -0.06, 1.33), head=(0, -0.11, 1.63),
                arms=(((0.27, -0.12, 1.12), (0.28, -0.32, 0.9)), ((-0.33, -0.22, 1.38), (-0.42, -0.44, 1.55))))


def each_seat() -> Iterator[int]:
    """Runs a loop at each seat, facing the middle. The first is just to the left of +y."""
    for index in radially(16, 11.25):
        with place((0, 4.75, 0)):
            yield index


def armchair() -> None:
    leather = paint(0x3A3C44, 0.42, size=0.2)
    for _ in radially(5):
        rod((0, 0, 0.12), (0.33, 0, 0.03), 0.022, metal(), sides=8)
    rod((0, 0, 0.1), (0, 0, 0.4), 0.03, metal())
    block((0, -0.06, 0.36), (0.54, 0.52, 0.11), leather, 0.045)
    with place((0, 0.23, 0.44), (-8, 0, 0)):
        for level in range(4):
            block((0, 0, level * 0.15), (0.54 - 0.008 * level**2, 0.09, 0.16), leather, 0.035)
    for _ in both_sides():
        tube([(0.29, 0.27, 0.8), (0.31, 0.16, 0.67), (0.31, -0.18, 0.65), (0.28, -0.22, 0.4)], 0.018, metal(), 8)
        box((0.31, -0.02, 0.68), (0.06, 0.32, 0.035), leather, 0.015)


def delegate(pose: Pose) -> None:
    person(pose, colour=random.choice((0x22262E, 0x30343C, 0x2C2622, 0x3C3034)),
           skin=random.choice((0x8C6448, 0x5C3C2C, 0x9C7860)), hair=random.choice((0x181410, 0x282018, 0x606060)),
           grain=0.018)


def _wall_bay(colour: int, hung: bool) -> None:
    block((-2.05, 10.3, 0), (0.6, 0.9, 9), stone(0x5C5E62, 0x484A4E, 1.2))
    for step in range(-8, 9):
        block((step * 0.21, 10.6, 0), (0.1, 0.12, 9), WALNUT, 0)
    box((-2.02, 9.83, 2.9), (0.05, 0.03, 1.1), glow(LAMP, 2.5 if hung else 0.03), 0)
    rod((-0.8, 10.2, 6.4), (0.8, 10.2, 6.4), 0.03, BRASS)
    if hung:
        sheet(lambda u, v: (1.3 * u - 0.65, 10.2 + 0.05 * v * math.sin(u * 16), 6.4 - v * (3.9 - abs(u - 0.5))),
              weave(colour), 24, 6)
        ring((0, 10.12, 4.2), 0.34, 0.025, BRASS, (90, 0, 0))


def chamber(in_session: bool, colour: int) -> None:
    """With no chairs. The projector in its floor shines in `colour`."""
    lathe([(11, 0), (0, 0)], paint(0x343A44, 0.22, size=2, panels=1.2))
    lathe([(11, 0), (11, 9), (0, 10)], DARK, 64)
    for tier in range(3):
        radius, z = 7.4 + 0.8 * tier, 0.35 * tier
        lathe([(radius, z), (radius, z + 0.35), (11, z + 0.35)], stone(0x44484E, 0x383A40), 96)
        ring((0, 0, z + 0.3), radius, 0.008, glow(LAMP, 0.7 if in_session else 0.05))
    lathe([(3.6, 0), (3.6, 0.68), (3.4, 0.7), (3.4, 0.76), (4.45, 0.76), (4.45, 0.7), (3.75, 0.68), (3.75, 0)],
          WALNUT, 96)
    ring((0, 0, 0.73), 3.39, 0.012, BRASS)
    lathe([(1.5, 0), (1.4, 0.22), (1.1, 0.3), (1, 0.2), (0, 0.2)], DARK, 64)
    for radius in (0.4, 0.7, 0.95):
        disc((0, 0, 0.21), radius, glow(colour, 3), radius - 0.04)
    for radius in (2, 2.9, 6.2):
        disc((0, 0, 0.004), radius, BRASS, radius - 0.05)
    bays = [Template(lambda: _wall_bay(banner, in_session)) for banner in (BANNERS if in_session else BANNERS[:1])]
    for index in radially(16):
        bays[index % len(bays)].put((0, 0, 0))
    for _ in each_seat():
        patch((0, -0.62, 0.761), 0.8, 0.5, BLACK)
        papers((-0.05, -0.6, 0.762))
        box((0, -1.2, 0.81), (0.42, 0.03, 0.1), glow(LAMP, 1.2) if in_session else BRASS)
        drum((-0.36, -0.95, 0.76), 0.05, 0.025, BLACK, 12)
        tube([(-0.36, -0.95, 0.76), (-0.34, -0.9, 1), (-0.26, -0.7, 1.1)], 0.005, BLACK, 5)
        ball((-0.26, -0.7, 1.1), (0.013, 0.03, 0.013), BLACK)


def strewn_papers(count: int) -> None:
    for _ in range(count):
        with place(around(random.uniform(0, 360), random.uniform(4.6, 7), random.uniform(0.005, 0.01)),
                   (0, 0, random.uniform(0, 180))):
            patch((0, 0, 0), 0.21, 0.29, paint(0xB8BCBC))
