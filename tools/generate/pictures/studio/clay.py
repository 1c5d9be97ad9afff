"""Soft shapes that melt into each other, for bodies, clothes and whatever the aliens grow."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import bpy  # type: ignore[import]
import numpy as np
from numpy.typing import NDArray

from studio.materials import Material, linear
from studio.shapes import add
from studio.space import ORIGIN, Point, rotation, spline

Numbers = NDArray[np.float32]
Distance = Callable[[Numbers, Numbers, Numbers], Numbers]


class Lump(NamedTuple):
    distance: Distance
    low: Numbers
    high: Numbers
    blend: float
    colour: int
    carves: bool


def _numbers(values: Sequence[float]) -> Numbers:
    return np.array(values, np.float32)


def _melt(first: Numbers, second: Numbers, blend: float) -> Numbers:
    overlap = np.maximum(blend - np.abs(first - second), 0)
    return np.asarray(np.minimum(first, second) - overlap * overlap / (4 * blend), np.float32)


class Clay:
    """Lumps are added and carved in order, all in the place where `fire` is called. Set `colour` and `blend`, the
    width of a joint, between them. While `mirrored` is set, each lump is made on both sides of x."""

    def __init__(self, colour: int, blend: float = 0.03) -> None:
        self.colour, self.blend, self.mirrored = colour, blend, False
        self.lumps: list[Lump] = []

    def _add(self, distance: Distance, low: Numbers, high: Numbers, carves: bool) -> None:
        self.lumps.append(Lump(distance, low, high, self.blend, self.colour, carves))
        if self.mirrored:
            self.lumps.append(Lump(lambda x, y, z: distance(-x, y, z), _numbers((-high[0], *low[1:])),
                                   _numbers((-low[0], *high[1:])), self.blend, self.colour, carves))

    def ball(self, at: Point, radius: float | Point, turn: Point = ORIGIN, carve: bool = False,
             square: bool = False) -> None:
        """`square` makes it a rounded block."""
        radii = _numbers(radius if isinstance(radius, tuple) else (radius,) * 3)
        axes = np.array(rotation(turn), np.float32)

        def distance(x: Numbers, y: Numbers, z: Numbers) -> Numbers:
            local = [(x - at[0]) * a + (y - at[1]) * b + (z - at[2]) * c for a, b, c in axes.T]
            if square:
                corner = radii.min() * 0.45
                beyond = [np.abs(part) - each + corner for part, each in zip(local, radii)]
                inside = np.minimum(np.maximum(np.maximum(beyond[0], beyond[1]), beyond[2]), 0)
                return np.asarray(np.sqrt(sum(np.maximum(part, 0) ** 2 for part in beyond)) + inside - corner)
            scaled = np.sqrt(sum((part / each) ** 2 for part, each in zip(local, radii)))
            slope = np.sqrt(sum((part / each**2) ** 2 for part, each in zip(local, radii)))
            return np.asarray((scaled + 1e-6) * (scaled - 1) / (slope + 1e-6))

        reach = np.abs(axes) @ radii
        self._add(distance, _numbers(at) - reach, _numbers(at) + reach, carve)

    def limb(self, points: Sequence[Point], radius: float | Sequence[float], carve: bool = False,
             curved: bool = False) -> None:
        """From each point to the next, or in a curve through them. It may have a radius for each."""
        radii = radius if isinstance(radius, Sequence) else [radius] * len(points)
        rows = np.array(spline([(*point, each) for point, each in zip(points, radii)], 4 if curved else 1), np.float32)

        def distance(x: Numbers, y: Numbers, z: Numbers) -> Numbers:
            nearest = _numbers([9])
            for start, step in zip(rows, np.diff(rows, axis=0)):
                dx, dy, dz = x - start[0], y - start[1], z - start[2]
                share = np.clip((dx * step[0] + dy * step[1] + dz * step[2]) / (step[:3] @ step[:3] + 1e-9), 0, 1)
                away = np.sqrt((dx - share * step[0]) ** 2 + (dy - share * step[1]) ** 2 + (dz - share * step[2]) ** 2)
                nearest = np.minimum(nearest, away - start[3] - share * step[3])
            return nearest

        self._add(distance, (rows[:, :3] - rows[:, 3:]).min(0), (rows[:, :3] + rows[:, 3:]).max(0), carve)

    def fire(self, material: Material, grain: float = 0.008) -> None:
        """Makes the mesh. Nothing thinner than about two grains survives, and half the grain takes 8 times as long."""
        solid = [lump for lump in self.lumps if not lump.carves]
        low = np.min([lump.low - lump.blend for lump in solid], 0) - 2 * grain
        high = np.max([lump.high + lump.blend for lump in solid], 0) + 2 * grain
        axes = [np.arange(start, end, grain, dtype=np.float32) for start, end in zip(low, high)]
        field = np.full([len(axis) for axis in axes], 9, np.float32)
        for lump in self.lumps:
            margin = lump.blend * 1.3 + 2 * grain
            near = tuple(slice(*np.searchsorted(axis, (start - margin, end + margin)))
                         for axis, start, end in zip(axes, lump.low, lump.high))
            distance = lump.distance(*np.ix_(*(axis[part] for axis, part in zip(axes, near))))
            sign = -1 if lump.carves else 1
            field[near] = sign * _melt(sign * field[near], distance, lump.blend)
        cells, quads = _surface_of(field)
        self._make_mesh((low + cells * grain).astype(np.float32), quads, material, grain)

    def _tints(self, points: Numbers, grain: float) -> Numbers:
        tints, nearest = np.ones((len(points), 4), np.float32), np.full(len(points), 9, np.float32)
        for lump in self.lumps:
            margin = lump.blend + grain
            near = np.flatnonzero(((points > lump.low - margin) & (points < lump.high + margin)).all(1))
            distance = np.abs(lump.distance(*points[near].T))
            share = np.clip(0.5 + (nearest[near] - distance) / (0.6 * margin), 0, 1)[:, None]
            tints[near] += (_numbers(linear(lump.colour)) - tints[near]) * share
            nearest[near] = np.minimum(nearest[near], distance)
        return tints

    def _make_mesh(self, points: Numbers, quads: NDArray[np.int32], material: Material, grain: float) -> None:
        data = bpy.data.meshes.new("clay")
        data.vertices.add(len(points))
        data.vertices.foreach_set("co", points.ravel())
        data.loops.add(quads.size)
        data.loops.foreach_set("vertex_index", quads.ravel())
        data.polygons.add(len(quads))
        data.polygons.foreach_set("loop_start", np.arange(0, quads.size, 4, dtype=np.int32))
        data.polygons.foreach_set("loop_total", np.full(len(quads), 4, np.int32))
        data.polygons.foreach_set("use_smooth", np.ones(len(quads), bool))
        data.update(calc_edges=True)
        data.attributes.new("tint", "FLOAT_COLOR", "POINT").data.foreach_set(
            "color", self._tints(points, grain).ravel())
        data.materials.append(bpy.data.materials[material])
        add(data).modifiers.new("smooth", "SMOOTH").iterations = 2


def _surface_of(field: Numbers) -> tuple[Numbers, NDArray[np.int32]]:
    """Surface nets: a point in each cell that the surface crosses, and a quad round each edge that it crosses."""
    inside = field < 0
    steps = np.eye(3, dtype=np.int64)
    corners, crossings = [], []
    for axis in range(3):
        edges = np.argwhere(np.diff(inside, axis=axis))
        here, there = field[tuple(edges.T)], field[tuple((edges + steps[axis]).T)]
        first, second = steps[(axis + 1) % 3], steps[(axis + 2) % 3]
        cells = np.stack([np.ravel_multi_index(tuple((edges - back).T), field.shape, mode="clip")
                          for back in (first + second, second, 0, first)], 1)
        corners.append(np.where((here < 0)[:, None], cells, cells[:, ::-1]))
        crossings.append(edges + steps[axis] * (here / (here - there))[:, None])
    _, owners, counts = np.unique(np.concatenate(corners), return_inverse=True, return_counts=True)
    spots = np.repeat(np.concatenate(crossings), 4, 0)
    points = np.stack([np.bincount(owners.ravel(), spots[:, axis]) / counts for axis in range(3)], 1)
    return points.astype(np.float32), owners.reshape(-1, 4).astype(np.int32)
