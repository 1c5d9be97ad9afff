"""Robes, mantles and sheets."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from studio.materials import Material, blank, linear, solid, stone
from studio.shapes import mesh, sheet, tube
from studio.space import Point, V, around, between, bumps, spline


class Hoop(NamedTuple):
    """A level of a garment. `gap` is the angle that is open on each side of its front."""

    y: float
    z: float
    wide: float
    deep: float
    gap: float = 0
    folds: float = 0.08


def weave(colour: int) -> Material:
    return stone(colour, colour - (colour >> 2 & 0x3F3F3F), 0.035, 0.75)


@cache
def twill(colour: int, pitch: float) -> Material:
    """With a sheen, and threads that show. They are `pitch` apart."""
    material, nodes = blank()
    threads = nodes("TexWave", nodes.here(), Scale=0.31 / pitch, Distortion=1.5, bands_direction="DIAGONAL")[1]
    shade = nodes.times(nodes.remap(threads, 0, 1, 0.55, 1), nodes.remap(nodes.noise(0.07, 4), 0.3, 0.65, 0.6, 1))
    return solid(material, nodes, colour, Base_Color=nodes.shade(linear(colour), shade), Roughness=0.65, Sheen=0.6,
                 Specular=0.3, Normal=nodes.bump(nodes.noise(0.035), 0.004))


def garment(hoops: Sequence[Hoop], material: Material, trim: Material | None = None, ragged: float = 0) -> None:
    """It hangs through the hoops, from the top down. `trim` edges its opening and its hem."""
    rows, across = spline(hoops, 7), 150
    grid = []
    for index, (y, z, wide, deep, gap, folds) in enumerate(rows):
        for k in range(across + 1):
            heading = around(gap - 90 + (360 - 2 * gap) * k / across, 1)
            wander = bumps((heading.x, heading.y, z * 0.3 + hoops[0].z), 0.45, 2)
            swell = 1 + folds * (2 * abs(math.sin(k * 0.36 + wander * 2.4)) - 1 + wander)
            tatter = ragged * (index / len(rows)) ** 3 * bumps((k, 0, 0), 3.3)
            grid.append(V(heading.x * wide * swell, y + heading.y * deep * swell, z + tatter))
    step = across + 1
    mesh(grid, [(k, k + step, k + step + 1, k + 1) for k in range(len(grid) - step) if k % step < across], material,
         crease=180)
    if trim:
        for edge in (grid[::step], grid[across::step], grid[-step::2]):
            tube(edge, 0.007, trim, 6)
        for edge in (grid[3::step], grid[across - 3::step]):
            tube(edge, 0.003, trim, 6)


def sleeve(shoulder: Point, elbow: Point, wrist: Point, drop: float, material: Material, radius: float = 0.06) -> None:
    """It hangs from the arm, by `drop` at the cuff."""
    path = spline([between(elbow, shoulder, 1.15), elbow, between(elbow, wrist, 0.8)], 20)
    reach = V(*wrist) - shoulder
    sideways = around(math.degrees(math.atan2(reach.y, reach.x)) + 90, 1)

    def point_at(turn: float, out: float) -> Point:
        rim = around(360 * turn, radius)
        hang = max(0, -rim.y / radius)
        fold = (0.012 + 0.025 * hang) * math.sin(out * 26 + 3 * bumps((out * 3, hang, 0)))
        fall = hang * drop * (0.3 + 0.7 * out + 3 * fold)
        return V(*path[round(out * 40)]) + sideways * (rim.x + fold) + (0, 0, rim.y - fall)

    sheet(point_at, material, 24, 40)
