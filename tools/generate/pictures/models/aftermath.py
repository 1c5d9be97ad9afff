"""What is left when the war is over: dark ships, an open collar, and aircraft under dust sheets."""

import math
from collections.abc import Callable

import bpy  # type: ignore[import]
import numpy as np
from mathutils.bvhtree import BVHTree  # type: ignore[import]

from models.base_parts import BLACK, DARK, GREY, TIMBER, YELLOW, block, code, facing, hazard, patch, spread, truss
from models.carapace import horn
from studio.clay import Numbers
from studio.materials import Material, gloss, glow, lattice, metal, paint, stone
from studio.shapes import Template, ball, box, rod, sheet, tube
from studio.space import Point, V, around, both_sides, bumps, place

CELL = 0.08
REACH = 10


def darkened(build: Callable[[], None]) -> Template:
    """With every light on it put out."""
    template = Template(build)
    for thing in template.collection.objects:
        material = thing.data.materials[0].copy()
        surface = material.node_tree.nodes.get("Principled BSDF")
        if surface:
            for link in surface.inputs["Emission Strength"].links:
                material.node_tree.links.remove(link)
            surface.inputs["Emission Strength"].default_value = 0
        thing.data.materials[0] = material if surface else bpy.data.materials[gloss(0x201418, 0.3)]
    return template


def open_collar() -> None:
    """0.14 m across, lying on z = 0, with the threads that rooted it."""
    for _ in both_sides():
        with place((0, 0.043, 0.013), (0, 0, 21)), place((0, -0.043, 0)):
            tube([around(degrees, 0.043) for degrees in range(-80, 101, 20)], 0.013, lattice(0.017, 0x3A3444), 16)
            ball(around(-80, 0.043), (0.003, 0.011, 0.011), metal(0xC09070))
            for degrees in range(-60, 90, 45):
                ball(around(degrees, 0.052, 0.006), 0.0055, gloss(0x983020))
            for degrees in range(-70, 90, 9):
                horn([around(degrees, 0.034), around(degrees + 5, 0.025, 0.002), around(degrees - 9, 0.016, -0.01)],
                     0.0007, metal(0xD0C0A8))


def _heights(model: Template) -> Numbers:
    points: list[Point] = []
    faces: list[list[int]] = []
    for thing in (thing for thing in model.collection.objects if thing.type == "MESH"):
        matrix = model.undo @ thing.matrix_world
        faces += [[len(points) + index for index in face.vertices] for face in thing.data.polygons]
        points += [matrix @ vertex.co for vertex in thing.data.vertices]
    tree, steps = BVHTree.FromPolygons(points, faces), np.arange(-REACH, REACH, CELL).tolist()
    hits = ([tree.ray_cast((x, y, 20), (0, 0, -1))[0] for y in steps] for x in steps)
    return np.array([[hit.z if hit else 0 for hit in row] for row in hits], np.float32)


def _neighbours(grid: Numbers) -> Numbers:
    return np.stack([np.roll(grid, step, axis) for step in (1, -1) for axis in (0, 1)])


def dust_sheet(model: Template, front: float, back: float, hem: float, material: Material) -> None:
    """Over a model that is the same on both sides of x, between two values of y."""
    solid = _heights(model)
    support = np.maximum(solid, _neighbours(solid).max(0)) + 0.05
    cloth = support
    for _ in range(40):
        cloth = np.maximum(support, _neighbours(cloth).max(0) - CELL * 2.4)
    for _ in range(14):
        cloth = np.maximum(support, _neighbours(cloth).mean(0))
    cloth = _neighbours(cloth).mean(0) + 0.02
    spans = np.abs(np.arange(-REACH, REACH, CELL))[:, None] * (solid > 0)
    edges = spans.max(0) + 0.1
    for _ in range(150):
        edges = np.maximum(spans.max(0) + 0.1, (np.roll(edges, 1) + np.roll(edges, -1)) / 2)
    hem_run = np.cumsum(np.hypot(np.gradient(edges), CELL))
    first, last = (round((y + REACH) / CELL) for y in (front, back))
    columns = np.arange(len(solid)) * CELL - REACH

    def point_at(u: float, v: float) -> Point:
        row = first + round(v * (last - first))
        out, side, y = abs(2 * u - 1) / 0.8, math.copysign(1, u - 0.5), row * CELL - REACH
        x, hang = side * edges[row] * min(out, 1) ** 1.3, max(out - 1, 0) * 4
        z, under = (float(np.interp(x, columns, grid[:, row])) for grid in (cloth, support))
        crease = 1 - abs(bumps((x * 0.3, y + abs(x) * 0.35, 0), 0.6, 2)) * 2
        z += max(crease, 0) ** 2 * min(0.06 + max(z - under, 0) * 0.3, 0.16)
        fold = bumps((hem_run[row], hang * 0.15, side), 0.4, 2) * hang**0.7
        low = hem + 0.3 * bumps((hem_run[row], 0, side), 2)
        return x + side * (0.08 * hang**0.5 + 0.3 * fold), y - 0.2 * fold, z + (low - z) * hang

    sheet(point_at, material, 200, last - first)


def lot_board(number: str) -> None:
    """On an easel, 1.9 m tall."""
    for foot in ((-0.5, -0.2, 0), (0.5, -0.2, 0), (0, 0.8, 0)):
        rod(foot, (foot[0] * 0.2, 0.15, 1.95), 0.025, TIMBER, sides=4)
    with place((0, 0, 1.3), (-10, 0, 0)):
        box((0, 0, 0), (1.15, 0.03, 0.8), paint(0xD8BC58, 0.7, size=2))
        box((0, -0.03, -0.42), (1.2, 0.1, 0.04), TIMBER)
        code(number, (0, -0.02, 0.08), 0.26, BLACK)
        with facing((0, -0.02, -0.27)):
            for index, x in enumerate(spread(-0.42, 0.42, 30)):
                patch((x, 0, 0), 0.006 + 0.005 * (index * index % 7 % 4), 0.13, BLACK)


def shut_hangar() -> None:
    """40 m wide. Its doors are at y = 13, with a crack of daylight between them at x = 9."""
    patch((0, 0, 0), 70, 70, stone(0x4C4E50, 0x3C3E42, 2.5, 0.42))
    for x in spread(-20, 20, 9):
        patch((x, 0, 0.002), 0.04, 60, BLACK)
        patch((0, x, 0.003), 60, 0.04, BLACK)
    door = paint(0x4C5864, 0.55, size=3)
    block((0, 13.3, 0), (44, 0.2, 13), door, 0)
    for x in spread(-21, 21, 85):
        block((x, 13.15, 0), (0.2, 0.12, 9), door, 0)
    for x in spread(-21, 21, 8):
        block((x, 13, 0), (0.3, 0.4, 9), DARK, 0)
        rod((x, 13, 0.8), (x + 6, 13, 4.6), 0.07, DARK, sides=4)
        rod((x, 13, 9), (x + 6, 13, 4.6), 0.07, DARK, sides=4)
        box((x + 3, 13, 10), (4.4, 0.1, 0.8), glow(0x7898C0, 0.5), 0)
    for z in (4.5, 9):
        block((0, 13, z), (44, 0.42, 0.3), DARK, 0)
    block((9, 12.75, 0), (0.07, 0.05, 9), glow(0xD8E8FF, 5), 0)
    with facing((0, 12.7, 0.5)):
        hazard((0, 0, 0), 44, 0.6)
    block((21, 0, 0), (0.3, 60, 13), door, 0)
    rafter = Template(lambda: truss((-21, 0, 10.6), (21, 0, 10.6), 1.1, GREY))
    for y in (-6, 2, 10):
        rafter.put((0, y, 0))
        block((20.6, y, 0), (0.6, 0.5, 11), DARK, 0)
    for x in (-6, 12):
        patch(V(x, 0, 0.004), 0.18, 26, YELLOW)
