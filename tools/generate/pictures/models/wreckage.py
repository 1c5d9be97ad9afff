"""What is left when something falls out of the sky."""

import math
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import bmesh  # type: ignore[import]
import bpy  # type: ignore[import]

from models.people import Dress, Pose, person
from studio.materials import Material, paint, stone
from studio.shapes import Template, ball, rod, sheet
from studio.space import Point, V, around, between, bumps, in_world, place

SOIL = stone(0x14100E, 0x30261E, 0.7)
DANGLING = Pose((0, 0.03, 0.95), (0, 0, 1.33), (0, -0.06, 1.63),
                (((0.34, -0.05, 1.6), (0.24, 0, 1.88)), ((-0.34, -0.05, 1.58), (-0.24, 0, 1.86))),
                (((0.12, -0.2, 0.56), (0.14, -0.02, 0.14)), ((-0.12, -0.08, 0.52), (-0.16, 0.16, 0.12))))


@contextmanager
def torn(at: Point, radius: float) -> Iterator[None]:
    """What is made inside loses everything within a ragged ball."""
    before, centre = set(bpy.data.objects), in_world(at)
    yield
    for thing in set(bpy.data.objects) - before:
        if thing.type == "MESH":
            editable = bmesh.new()
            editable.from_mesh(thing.data)
            spots = ((corner, V(*(thing.matrix_world @ corner.co))) for corner in editable.verts)
            bmesh.ops.delete(editable, geom=[corner for corner, spot in spots if math.dist(spot, centre)
                                             < radius * (1 + 0.35 * bumps(spot, radius / 2, 2))])
            editable.to_mesh(thing.data)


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


def snagged_parachute(drop: float) -> None:
    """The canopy is 7 m across and half fallen in. Its hem is about the origin, and the pilot's boots are `drop`
    below."""
    gores = 16

    def point_at(turn: float, down: float) -> V:
        bulge = abs(math.sin(turn * gores * math.pi))
        spot = around(360 * turn, 3.3 * math.sin(down * 1.45) ** 1.2 * (0.9 + 0.1 * bulge), 2.9 * (1 - down**1.7))
        crumple = V(*(bumps(spot + (0, 0, 9 * axis), 2.2) for axis in range(3))) * (0.25 + 0.35 * down)
        return spot + crumple + (0, 0, spot.x * 0.28 + 0.3 * bulge * down**4)

    for gore in range(gores):
        sheet(lambda u, v: point_at((gore + u) / gores, v), paint(0xE8E4D8 if gore % 2 else 0xE06420, 0.7, size=3), 8,
              20)
    with place((0, 0, -drop), (0, 0, 50)):
        person(DANGLING, Dress.ARMOUR, 0x78805C, grain=0.02)
        ball(V(*DANGLING.head) + (0, 0.015, 0.04), (0.125, 0.135, 0.12), paint(0xD8DCDC, 0.3))
    for gore in range(gores):
        hem = point_at(gore / gores, 1)
        shoulder = V(math.copysign(0.15, hem.x), math.copysign(0.15, hem.x), 1.45 - drop)
        rod(hem, shoulder, 0.011, paint(0xC8C8BC), sides=4)
        rod(between(shoulder, hem, 0.12), shoulder, 0.025, paint(0x3C4034), sides=4)
