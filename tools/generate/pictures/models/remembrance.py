"""The wall on which a base keeps the names of its dead."""

import random

from models.base_parts import BLACK, block, drum, facing, patch, spread
from studio.materials import LAMP, SODIUM, glow, metal, paint, stone, vapour
from studio.shapes import Template, ball, box, lathe, ring, sheet, tube
from studio.space import Point, bumps, place

SLATE = stone(0x383C42, 0x2A2E34, 0.5, 0.5)


def _plaque() -> None:
    brass = paint(random.choice((0xB8965C, 0xA08450, 0xC4A870)), 0.42, 0.7, 0.2)
    box((0, -0.006, 0), (0.21, 0.012, 0.11), brass, 0.003)
    with facing((0, -0.0125, 0)):
        for y, high, letters in ((0.016, 0.016, random.randrange(9, 14)), (-0.02, 0.008, 8)):
            for letter in range(letters):
                if letter != letters // 2 - 1:
                    patch(((letter - letters / 2 + 0.5) * 0.012, y, 0), random.uniform(0.005, 0.01), high, BLACK)
        for x in (-0.092, 0.092):
            drum((x, 0, 0), 0.005, 0.003, metal(), 8)


def candle(height: float) -> None:
    for band in range(10):
        lathe([(0.025, height * band / 10), (0.025, height * (band + 1) / 10)], glow(SODIUM, 0.16 * 1.24**band), 14)
    drum((0, 0, height - 0.004), 0.024, 0.003, glow(SODIUM, 1.4), 14)
    with place((0, 0, height)):
        lathe([(0, 0), (0.006, 0.012), (0.004, 0.026), (0, 0.044)], glow(LAMP, 22), 8, True)
        ball((0, 0, 0.02), 0.035, vapour(SODIUM, 0.12))


def candles(spots: list[Point]) -> None:
    kinds = [Template(lambda: candle(height)) for height in (0.05, 0.08, 0.12, 0.17)]
    for at in spots:
        random.choice(kinds).put(at)


def memorial_wall() -> None:
    """Along x at y = 0, in a gallery of rock, over a ledge 0.8 m high. Its last panel is not yet full."""
    sheet(lambda u, v: (18 * u - 6, 0.3 - 2.5 * max(0, v - 0.55) ** 1.5 * 3 + 0.3 * bumps((18 * u, 4 * v, 0), 0.9, 5),
                        4.4 * v), stone(0x4C4A48, 0x34363A, 0.5), 220, 70)
    patch((0, 0, 0), 40, 40, paint(0x3C4046, 0.25, size=1.5, panels=0.9))
    block((2.6, -0.15, 0), (11.4, 0.5, 0.72), SLATE)
    block((2.6, -0.2, 0.72), (11.5, 0.56, 0.08), SLATE)
    plaques = [Template(_plaque) for _ in range(9)]
    for panel in range(6):
        with place((panel * 1.85 - 2, 0, 0)):
            block((0, 0.1, 0.8), (1.72, 0.2, 1.9), SLATE, 0.01)
            block((0.925, 0.05, 0.8), (0.07, 0.2, 2), BLACK)
            for row, z in enumerate(spread(2.55, 1.1, 11)):
                for x in spread(-0.66, 0.66, 6):
                    if panel or row < 7:
                        random.choice(plaques).put((x, 0, z), (random.gauss(0, 1), 0, random.gauss(0, 1)))


def identity_tags() -> None:
    """They lie at the origin, and hang over an edge 0.1 m towards -y."""
    for x in (-0.03, 0.03):
        tube([(x * 2, 0.05, 0.002), (x, -0.1, 0.003), (x * 0.7, -0.108, -0.03), (0, -0.108, -0.1)], 0.0014, metal(), 5)
        box((x * 0.3, -0.108 + x * 0.05, -0.122), (0.028, 0.002, 0.05), metal(0xC8CCD0), 0.0008, (0, -x * 450, 0))
    ring((0, -0.11, -0.1), 0.005, 0.001, metal(), (90, 0, 0))
