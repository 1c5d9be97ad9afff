"""Buildings that have been gutted, and broken rock."""

import math
import random
from collections.abc import Callable
from functools import cache

from studio.materials import Material, blank, linear, stone
from studio.shapes import Template, loft, mesh, sheet
from studio.space import Point, V, around, bumps, place

BAY, STOREY = 2.6, 3.2
FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))


@cache
def _blaze() -> Material:
    material, nodes = blank()
    heat = nodes("Math", nodes.remap(nodes.noise(2.4, 4), 0.36, 0.7), 2.5, operation="POWER")[0]
    nodes("OutputMaterial", nodes("Emission", linear(0xFF6824), nodes.remap(heat, 0, 1, 0.04, 4))[0])
    return Material(material.name)


def ruin(bays: int, floors: int, burning: float = 0.2, colour: int = 0x585454) -> None:
    """The square shell of a block, sheared off lower towards +x. About `burning` of its windows show fire."""
    half, seed = bays * BAY / 2, random.uniform(0, 99)
    walls: list[Point] = []
    fires: list[Point] = []

    def piece(foot: V, wide: float, deep: float, high: float, ragged: float = 0) -> None:
        lean = random.gauss(0, ragged * 0.3)
        walls.extend(foot + (x * wide / 2 + z * lean, y * deep / 2, z * (high + random.uniform(-ragged, ragged)))
                     for x in (-1, 1) for y in (-1, 1) for z in (0, 1))

    def standing(x: float, y: float) -> int:
        return round(floors - min(floors * 0.6, bays) * (0.45 + 0.45 * x / half + 0.6 * bumps((x, y, seed), 7)))

    middles = [(bay + 0.5) * BAY - half for bay in range(bays)]
    for x, y in ((x, y) for x in middles for y in middles):
        for level in range(1, standing(x, y)):
            piece(V(x, y, level * STOREY), BAY, BAY, 0.25)
    for out, run in ((around(turn, 1), around(turn + 90, 1)) for turn in range(0, 360, 90)):
        def wall(foot: V, long: float, high: float, ragged: float = 0) -> None:
            piece(foot, 0.4 + abs(run.x) * (long - 0.4), 0.4 + abs(run.y) * (long - 0.4), high, ragged)

        for middle in (out * half + run * offset for offset in middles):
            top = standing(middle.x, middle.y)
            for level in range(top + 1):
                foot = middle + (0, 0, level * STOREY)
                wall(foot, BAY, 1.2, 0.9 * (level == top))
                for side in (1, -1):
                    wall(foot + run * (side * BAY * 0.39) + out * 0.05, 0.6, STOREY if level < top else 1.6,
                         1.5 * (level == top))
                if level == top:
                    piece(foot, 0.07, 0.07, 2.6, 1.8)
                elif bumps(foot + (seed, 0, 0), 9) + random.gauss(0, 0.15) > 0.55 - burning * 1.2:
                    fires.extend(foot - out * 0.3 + run * across + (0, 0, z)
                                 for across, z in ((-1, 1), (1, 1), (1, 3.2), (-1, 3.2)))
    mesh(walls, [[start + corner for corner in side] for start in range(0, len(walls), 8) for side in FACES],
         stone(colour, 0x18161A, 4))
    mesh(fires, [range(start, start + 4) for start in range(0, len(fires), 4)], _blaze())


def rubble(where: Callable[[], Point], count: int, size: float, material: Material) -> None:
    """Angular lumps, of which few are as large as `size`."""
    def lump() -> None:
        loft([[around(60 * corner + random.uniform(-20, 20), radius * random.uniform(0.6, 1.2),
                      z + random.uniform(-0.12, 0.12)) for corner in range(6)]
              for radius, z in ((0.3, -0.3), (0.55, 0), (0.3, 0.3))], material, crease=5)

    kinds = [Template(lump) for _ in range(4)]
    for _ in range(count):
        random.choice(kinds).put(where(), V(*(random.uniform(-60, 60) for _ in range(3))),
                                 size * (0.15 + 0.85 * random.random() ** 4))


def butte(at: Point, size: Point, material: Material) -> None:
    """Fluted cliffs in ledges, over a slope of scree. `size` is the radii of its cliffs, and its height."""
    def point_at(u: float, v: float) -> Point:
        way, z = around(360 * u, 1), min(1, v * 1.08)
        flutes = 0.3 * bumps(way + at, 0.9, 2) - 0.2 * abs(bumps(way + at + (0, 0, z * 0.2), 0.25, 3))
        ledges = 0.07 * bumps((at[0], 0, z), 0.12, 2) - 0.2 * z + 3 * math.pow(max(0, 0.4 - z), 1.4)
        return way * ((1.1 + flutes + ledges) * min(1, (1 - v) * 14)) + (0, 0, z * (1 + 0.1 * bumps(way + at, 0.5)))

    with place(at, scale=size):
        sheet(point_at, material, 150, 56)
