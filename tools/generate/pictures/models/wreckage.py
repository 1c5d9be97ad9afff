"""What is left when something falls out of the sky."""

import math
import random
from collections.abc import Callable

from studio.materials import Material, paint, stone
from studio.shapes import Template, sheet, tube
from studio.space import Point, V, around, between, bumps, in_world, place

SOIL = stone(0x14100E, 0x30261E, 0.7)


def furrow(length: float, width: float) -> None:
    """Soil thrown over level ground. It runs from -y, and ends in a heap beyond the origin."""
    def point_at(u: float, v: float) -> Point:
        x, y = (u - 0.5) * width * 2.4, width * 1.2 - (length + width * 1.2) * v**1.5
        grown = 1 + min(y, 0) / length * 0.7
        out = math.hypot(x, max(y, 0)) / (width / 2 * grown)
        bank = math.exp(-((out - 1) / 0.3) ** 2) * (1 + max(y, 0) / width * 2) * grown
        ruts = 0.12 * bumps((x, y / 14, 0), 0.6) * (out < 1)
        return x, y, (bank * (0.9 + 0.55 * bumps((x, y, 0), 1.6, 4)) + ruts + min(0.25, 0.6 * (1.35 - out))
                      + 0.22 * bumps((x, y, 3), 1.1))

    sheet(point_at, SOIL, 110, 170)


def debris(where: Callable[[], Point], count: int, size: float, material: Material) -> None:
    """Bent scraps of hull."""
    def point_at(u: float, v: float) -> Point:
        return (u - 0.5) * (1.1 - v) + 0.2 * bumps((u, v, 0), 0.3), v - 0.5, 0.3 * math.sin(u * 3) + 0.3 * v * v

    scrap = Template(lambda: sheet(point_at, material, 6, 6))
    for _ in range(count):
        scrap.put(where(), V(*(random.uniform(-reach, reach) for reach in (60, 40, 180))),
                  size * (0.25 + random.random() ** 3))


def snagged_parachute(at: Point, turn: Point, harness: Point) -> None:
    """The canopy is 6 m across and half fallen in, with its hem about `at`. Its lines sag to `harness`."""
    gores = 16

    def point_at(share: float, down: float) -> V:
        bulge = abs(math.sin(share * gores * math.pi))
        spot = around(360 * share, 2.9 * math.sin(down * 1.4) ** 1.3 * (0.86 + 0.14 * bulge), 3 * (1 - down**1.4))
        crumple = V(*(bumps(spot + (0, 0, 9 * axis), 2.4) for axis in range(3))) * (0.2 + 0.3 * down)
        return spot + crumple + (0, 0, 0.35 * bulge * down**4)

    with place(at, turn):
        for gore in range(gores):
            sheet(lambda u, v: point_at((gore + u) / gores, v), paint(0xD8D4C8 if gore % 2 else 0xD05C1C, 0.7, size=2),
                  10, 30)
        hems = [in_world(point_at(gore / gores, 1)) for gore in range(gores)]
    for hem in hems:
        tube([hem, between(hem, harness) - (0, 0, random.uniform(0.1, 0.6)), harness], [0.022, 0.012, 0.004],
             paint(0xC8C8BC), 4)
