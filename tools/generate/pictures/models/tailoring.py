"""A tailor's dummy that faces -y, and the means of cutting panels to fit it."""

import math
from bisect import bisect
from collections.abc import Sequence
from contextlib import AbstractContextManager

from models.machining import BLUED, BRIGHT, POLYMER, STEEL, block, drum, moved, screws
from studio.materials import Material, paint
from studio.shapes import Flat, loft, tube
from studio.space import Point, V, bumps, place, spline

DUMMY = paint(0x14171C, 0.7, size=0.2)


class Form:
    """A part of the body. A station is a height, half the width, half the depth, and the x and y of the middle.
    A spot on it is an angle from the front towards +x, and a height."""

    def __init__(self, stations: Sequence[tuple[float, float, float, float, float]], squareness: float = 2) -> None:
        self.rows, self.squareness = spline(stations, 8), squareness
        self.heights = [row[0] for row in self.rows]

    def _skin(self, degrees: float, z: float) -> V:
        index = min(max(bisect(self.heights, z), 1), len(self.rows) - 1)
        below, above = self.rows[index - 1], self.rows[index]
        share = (z - below[0]) / (above[0] - below[0])
        _, wide, deep, x, y = (low + (high - low) * share for low, high in zip(below, above))
        across, ahead = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        reach = math.pow(abs(across) ** self.squareness + abs(ahead) ** self.squareness, -1 / self.squareness)
        return V(x + wide * across * reach, y - deep * ahead * reach, z)

    def at(self, degrees: float, z: float, lift: float = 0) -> V:
        here = self._skin(degrees, z)
        a, b = self._skin(degrees + 1, z) - here, self._skin(degrees, z + 0.008) - self._skin(degrees, z - 0.008)
        out = V(a.y * b.z, -a.x * b.z, a.x * b.y - a.y * b.x)
        return here + out * (lift / (math.hypot(*out) + 1e-12))

    def on(self, degrees: float, z: float, lift: float = 0) -> AbstractContextManager[None]:
        """Inside, the origin is at the spot, and -y points away from the body."""
        out = self.at(degrees, z, 1) - self.at(degrees, z)
        return place(self.at(degrees, z, lift),
                     (-math.degrees(math.asin(out.z)), 0, math.degrees(math.atan2(out.x, -out.y))))

    def cover(self, material: Material, folds: float = 0) -> None:
        def point_at(degrees: float, z: float) -> V:
            x, y, _ = self._skin(degrees, z)
            return self.at(degrees, z, folds * bumps((x, y, z * 3.5 + x), 0.1, 2))

        loft([[point_at(degrees, z) for degrees in range(0, 360, 8)] for z in self.heights], material, crease=80)

    def crown(self, above: float, lift: float, material: Material) -> None:
        rings = [(above, 0.0), *((z, lift) for z in [above, *self.heights[bisect(self.heights, above):-1]])]
        loft([[self.at(degrees, z, out) for degrees in range(0, 360, 8)] for z, out in rings], material)

    def panel(self, outline: Sequence[Flat], lift: float, thickness: float, material: Material,
              trim: Material | None = None, piping: float = 0.003) -> None:
        """All of the outline must be in sight of its middle."""
        edge = [(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
                for a, b in zip(outline, [*outline[1:], outline[0]])
                for share in (0.06, 0.2, 0.35, 0.5, 0.65, 0.8, 0.94)]
        degrees, z = (sum(parts) / len(edge) for parts in zip(*edge))
        rings = ((1, -lift / thickness), (1, 0.6), (0.95, 1), (0.9, 1), (0.7, 1), (0.5, 1), (0.25, 1), (0.01, 1))
        loft([[self.at(degrees + (u - degrees) * share, z + (v - z) * share, lift + thickness * high) for u, v in edge]
              for share, high in rings], material, crease=35, capped=False)
        if trim:
            tube([self.at(u, v, lift + thickness * 0.6) for u, v in [*edge, edge[0]]], piping, trim, 6)

    def band(self, degrees: Flat, z: Flat, lift: float, thickness: float, material: Material) -> None:
        section = ((z[0], 0), (z[0], lift + thickness * 0.6), (z[0] + 0.002, lift + thickness),
                   (sum(z) / 2, lift + thickness), (z[1] - 0.002, lift + thickness), (z[1], lift + thickness * 0.6),
                   (z[1], 0))
        steps = 2 + int(abs(degrees[1] - degrees[0]) / 8)
        loft([[self.at(degrees[0] + (degrees[1] - degrees[0]) * step / steps, high, out) for high, out in section]
              for step in range(steps + 1)], material)

    def seam(self, spots: Sequence[Flat], lift: float, radius: float, material: Material) -> None:
        tube([self.at(degrees, z, lift) for degrees, z in spline(spots, 3)], radius, material, 6)

    def rivets(self, spots: Sequence[Flat], lift: float, radius: float = 4) -> None:
        for degrees, z in spots:
            with self.on(degrees, z, lift):
                screws([(0, 0)], 1, radius)


TORSO = Form([(0.86, 0.12, 0.08, 0, 0), (0.95, 0.172, 0.115, 0, 0), (1.08, 0.15, 0.108, 0, 0),
              (1.2, 0.162, 0.118, 0, 0), (1.33, 0.185, 0.132, 0, -0.004), (1.42, 0.195, 0.113, 0, 0),
              (1.48, 0.175, 0.082, 0, 0.006), (1.52, 0.09, 0.064, 0, 0.01), (1.55, 0.058, 0.057, 0, 0.008),
              (1.6, 0.053, 0.055, 0, 0)], 2.5)
ARM = Form([(0.76, 0.012, 0.025, 0.3, -0.06), (0.82, 0.028, 0.046, 0.31, -0.05), (0.9, 0.033, 0.035, 0.305, -0.04),
            (1.05, 0.05, 0.052, 0.29, -0.005), (1.15, 0.046, 0.05, 0.272, 0.012), (1.28, 0.056, 0.062, 0.25, 0.008),
            (1.4, 0.064, 0.068, 0.226, 0.005), (1.46, 0.052, 0.057, 0.21, 0.005), (1.492, 0.004, 0.004, 0.2, 0.005)])
LEG = Form([(0.06, 0.042, 0.052, 0.13, 0.01), (0.16, 0.04, 0.046, 0.13, 0.012), (0.35, 0.06, 0.068, 0.125, 0.018),
            (0.48, 0.055, 0.06, 0.12, -0.005), (0.58, 0.066, 0.072, 0.115, -0.01), (0.8, 0.09, 0.1, 0.1, -0.005),
            (0.97, 0.08, 0.095, 0.088, 0)])
HEAD = Form([(1.56, 0.02, 0.02, 0, -0.06), (1.585, 0.052, 0.066, 0, -0.03), (1.64, 0.072, 0.092, 0, -0.012),
             (1.7, 0.08, 0.1, 0, -0.004), (1.75, 0.072, 0.09, 0, 0), (1.782, 0.045, 0.058, 0, 0),
             (1.795, 0.002, 0.002, 0, 0)], 2.15)


def symmetrical(half: Sequence[Flat], about: float = 0) -> list[Flat]:
    """A whole outline from one side of it."""
    return [*((about + degrees, z) for degrees, z in half), *((about - degrees, z) for degrees, z in half[::-1])]


def strap(points: Sequence[Point], width: float, thickness: float, material: Material) -> None:
    """It curves through the points, and its width lies along x."""
    rows = spline(points, 5)
    sections = []
    for before, (x, y, z), after in zip([rows[0], *rows], rows, [*rows[1:], rows[-1]]):
        out = V(0, before[2] - after[2], after[1] - before[1])
        out = out * (thickness / math.hypot(*out))
        sections.append([V(x + width * across, y, z) + out * high for across, high in
                         ((-0.5, 0), (-0.5, 0.6), (-0.38, 1), (0.38, 1), (0.5, 0.6), (0.5, 0))])
    loft(sections, material, crease=60)


def buckle(width: float = 30) -> None:
    block((-width / 2, width / 2), (-20, 20), 10, POLYMER, 3, -4)
    block((-width / 2 - 2, width / 2 + 2), (-8, 2), 6, BLUED, 1, -5)
    block((-width / 3, width / 3), (10, 14), 11, STEEL, 0.5, -4)


def pouch(width: float, height: float, depth: float, cloth: Material, webbing: Material) -> None:
    """In millimetres."""
    x, z = width / 2, height / 2
    block((-x, x), (-z, z), depth, cloth, depth * 0.3, -depth / 2)
    block((-x - 2, x + 2), (z * 0.3, z + 3), depth + 6, cloth, depth * 0.22, -depth / 2)
    block((-x - 1, x + 1), (-z * 0.6, -z * 0.4), depth + 2, webbing, 3, -depth / 2)
    block((-9, 9), (-z * 0.8, z + 4), depth + 9, webbing, 4, -depth / 2)
    with moved((0, -depth - 3, z * 0.1), scale=0.7):
        buckle()


def stand() -> None:
    drum((0, 30), 260, BLUED)
    drum((30, 900), 20, BRIGHT)
    drum((820, 870), 50, STEEL)


def bust() -> None:
    """With no head or arms."""
    TORSO.cover(DUMMY)
    drum((1596, 1610), 56, STEEL)
    stand()
