"""The parts of which aircraft are made. The nose is towards -y."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from functools import cache

import numpy as np

from studio.materials import (LAMP, SCREEN, SODIUM, Material, blank, solid, glass, gloss, glow, linear, metal, paint,
                              vapour)
from studio.shapes import ball, box, lathe, lettering, loft, mesh, rod, sheet
from studio.space import Point, V, around, both_sides, place, radially, spline

Range = tuple[float, float]
Station = tuple[float, float, float, float, float]
ALL_ROUND: Range = (0, 360)
SOOT = paint(0x08090B, 0.9)
DARK = paint(0x2A2F36, 0.5)
PALE = paint(0xC4C8CA, 0.45)
AMBER = paint(0xB07C38)
STEEL = metal()


class State(Enum):
    PARKED = auto()
    CRUISING = auto()
    BURNING = auto()


@cache
def plating(colour: int, other: int, size: float = 1) -> Material:
    """Camouflage over panels that are about `size` long, streaked by the wind."""
    material, nodes = blank()
    x, y, z = nodes("SeparateXYZ", nodes.here())
    girth = nodes("Math", nodes("Math", x, operation="ABSOLUTE")[0], z, operation="SUBTRACT")[0]
    panels = nodes("TexBrick", nodes("CombineXYZ", girth, y)[0], (1, 1, 1, 1), (0.76, 0.76, 0.76, 1),
                   (0.3, 0.3, 0.3, 1), Scale=1 / size, Mortar_Size=0.009, Brick_Width=0.62, Row_Height=1.15,
                   squash=1.7, offset=0.37)[0]
    splinters = nodes("TexVoronoi", nodes.here(), Scale=0.36 / size, distance="MANHATTAN")["Color"]
    coat = nodes("MixRGB", nodes.remap(splinters, 0.5, 0.51), linear(colour), linear(other))[0]
    blown = nodes("VectorMath", nodes.here(), (2.6, 0.45, 1.2), operation="MULTIPLY")[0]
    streaks = nodes("TexNoise", blown, Scale=1 / size, Detail=3, Roughness=0.7)[0]
    return solid(material, nodes, colour, Metallic=0.3, Roughness=nodes.remap(streaks, 0.3, 0.7, 0.55, 0.36),
                 Base_Color=nodes.shade(nodes.shade(coat, panels), nodes.remap(streaks, 0.3, 0.6, 0.62, 1)))


class Body:
    """A fuselage or a pod, with stations as for `hull`. An angle round it is 0 at +x and 90 on top."""

    def __init__(self, stations: Sequence[Station], material: Material, x: float = 0) -> None:
        self.columns, self.material, self.x = np.array(spline(stations, 6)).T, material, x
        loft([self._hoop(y) for y in self.columns[0]], material, crease=32)

    def _hoop(self, y: float, scale: float = 1) -> list[V]:
        return [self.at(y, -7.5 * step, scale=scale) for step in range(48)]

    def at(self, y: float, angle: float, lift: float = 0, scale: float = 1) -> V:
        z, wide, high, shape = (float(np.interp(y, self.columns[0], column)) for column in self.columns[1:])
        way = around(angle, 1)
        reach = scale * (abs(way.x) ** shape + abs(way.y) ** shape) ** (-1 / shape)
        return V(self.x + way.x * reach * (max(wide, 1e-3) + lift), y, z + way.y * reach * (max(high, 1e-3) + lift))

    def patch(self, ys: Range, angles: Range, material: Material, lift: float = 0.02) -> None:
        sheet(lambda u, v: self.at(ys[0] + (ys[1] - ys[0]) * v, angles[0] + (angles[1] - angles[0]) * u, lift),
              material, 1 + int((angles[1] - angles[0]) / 7.6), 1 + int((ys[1] - ys[0]) * 5))

    def hatch(self, ys: Range, angles: Range, material: Material | None = None) -> None:
        self.patch((ys[0] - 0.04, ys[1] + 0.04), (angles[0] - 1.5, angles[1] + 1.5), DARK, 0.025)
        self.patch(ys, angles, material or self.material, 0.04)

    def louvres(self, y: float, angles: Range, count: int = 5) -> None:
        for start in (y + 0.17 * slot for slot in range(count)):
            self.patch((start, start + 0.09), angles, SOOT)

    def intake(self, rake: float = 0.5) -> None:
        """Opens the front, with the upper lip ahead of the lower."""
        front, z, _, high, _ = self.columns[:, 0]
        outer, inner = ([at - (0, 0.3 + rake * (at.z - z + high), 0) for at in self._hoop(front, scale)]
                        for scale in (0.97, 0.86))
        throat = [at - (0, 0.02, 0) for at in self._hoop(front, 0.84)]
        loft([inner, outer, self._hoop(front)], self.material, capped=False)
        loft([throat, inner], DARK, capped=False)
        mesh(throat, [range(len(throat))], SOOT)

    def number(self, code: str, y: float, height: float, angle: float = 8) -> None:
        for side in (1, -1):
            at = self.at(y, angle, 0.07)
            with place((side * at.x, y, at.z), (90 - angle, 0, side * 90)):
                lettering(code, height, PALE)


class Wing:
    """It reaches along x. A rib is x, the y of its leading and trailing edges, z and its thickness."""

    def __init__(self, ribs: Sequence[Station], material: Material, flaps: int = 2, edge: Material = DARK,
                 tip: Material | None = None) -> None:
        self.columns = np.array(ribs, float).T
        root, end = ribs[0][0], ribs[-1][0]
        outer = end - (end - root) * 0.08
        self._piece((root, outer), (0, 0.07), edge)
        self._piece((root, outer), (0.07, 0.76 if flaps else 1), material)
        self._piece((outer, end), (0, 1), tip or material)
        for flap in range(flaps):
            start, stop = (root + (outer - root) * each / flaps for each in (flap, flap + 1))
            self._piece((start, stop - 0.05), (0.778, 1), material)
        self._piece((root, outer), (0.7, 0.9), SOOT, 0.4)

    def _rib(self, x: float) -> list[float]:
        return [float(np.interp(x, self.columns[0], column)) for column in self.columns[1:]]

    def at(self, x: float, share: float, side: float = 1) -> V:
        front, back, z, thick = self._rib(x)
        return V(x, front + (back - front) * share, z + side * (thick * 1.3 * math.sqrt(share) * (1 - share) + 0.008))

    def _piece(self, xs: Range, shares: Range, material: Material, fill: float = 1) -> None:
        steps = [shares[0] + (shares[1] - shares[0]) * (step / 10) ** 1.5 for step in range(11)]
        outline = [*((share, fill) for share in steps), *((share, -fill) for share in steps[::-1])]
        spans = (xs[0], *(x for x in self.columns[0] if xs[0] < x < xs[1]), xs[1])
        loft([[self.at(x, *spot) for spot in outline] for x in spans], material, crease=30)

    def badge(self, x: float, radius: float, share: float = 0.42) -> None:
        """A ring round an eye, on both faces."""
        centre = self.at(x, share)
        for side in (1, -1):
            for inner, outer, material in ((0.72, 1, PALE), (0, 0.4, paint(0x3C9CC0))):
                def point_at(turn: float, out: float) -> Point:
                    spot = centre + around(360 * turn, radius * (inner + (outer - inner) * out))
                    front, back, _, _ = self._rib(spot.x)
                    return self.at(spot.x, max(0, (spot.y - front) / (back - front)), side) + (0, 0, side * 0.015)

                sheet(point_at, material, 24, 2)


def fin(at: Point, lean: float, ribs: Sequence[Station], material: Material, tip: Material = AMBER) -> Wing:
    """A wing that stands `lean` degrees from upright."""
    with place(at, (0, lean - 90, 0)):
        blade = Wing(ribs, material, 1, tip=tip)
        blade.badge(ribs[-1][0] * 0.55, (ribs[0][2] - ribs[0][1]) * 0.11)
    return blade


def cockpit(y: float, z: float, length: float, frame: Material, seats: int = 1) -> None:
    """A canopy that begins at `y`, with its sill at `z`."""
    stations = [(y + length * share, z, wide, high, 2) for share, wide, high
                in ((0, 0.05, 0.02), (0.2, 0.4, 0.42), (0.5, 0.52, 0.72), (0.8, 0.47, 0.64), (1, 0.3, 0.42))]
    canopy = Body(stations, glass(0x9CA8A4, 0.12))
    for start, end in ((0.25, 0.275), (0.84, 1)):
        canopy.patch((y + length * start, y + length * end), ALL_ROUND, frame)
    canopy.patch((y, y + length), (165, 375), DARK)
    ball((0, y + length * 0.5, z + 0.05), (0.46, length * 0.45, 0.24), SOOT)
    for seat in (y + length * (0.52 if seats == 1 else 0.44 + 0.26 * each) for each in range(seats)):
        ball((0, seat, z + 0.46), 0.15, PALE)
        ball((0, seat - 0.07, z + 0.45), (0.125, 0.11, 0.08), gloss())
        ball((0, seat, z + 0.2), (0.27, 0.17, 0.16), paint(0x4A5240))
        box((0, seat + 0.27, z + 0.27), (0.3, 0.16, 0.55), DARK, turn=(-12, 0, 0))
        box((0, seat - 0.55, z + 0.32), (0.2, 0.03, 0.09), glow(SCREEN, 3))


def nozzle(at: Point, radius: float, state: State, flame: int = SODIUM) -> None:
    with place(at, (-90, 0, 0), radius):
        lathe([(1.03, -0.3), (1.03, 0.3), (0.8, 1.5), (0.72, 1.5), (0.8, 0.3), (0, 0.3)], SOOT)
        for _ in radially(14):
            box((0.94, 0, 0.85), (0.07, 0.36, 1.5), metal(0x6E6660), 0, (0, -11, 0))
        if state is State.BURNING:
            ball((0, 0, 0.7), (0.7, 0.7, 0.3), glow(flame, 9))
            ball((0, 0, 4.5), (0.85, 0.85, 5.5), vapour(flame, 0.6))
            for shock in range(5):
                ball((0, 0, 2 + shock * 1.3), (0.5 - shock * 0.07, 0.5 - shock * 0.07, 0.65), vapour(LAMP, 1.4))


def missile(at: Point, length: float, radius: float, pylon: float = 0.35) -> None:
    """`at` is its middle."""
    with place(at, (90, 0, 0)):
        half = length / 2
        lathe([(0, -half), (radius, -half), (radius, half - radius * 5), (radius * 0.7, half - radius * 2),
               (radius * 0.25, half - radius * 0.4), (0, half)], PALE, 16)
        rod((0, 0, half * 0.4), (0, 0, half * 0.48), radius * 1.04, AMBER)
        for _ in radially(4, 45):
            for z, reach in ((-half, 2.8), (0, 2)):
                mesh([(radius, 0, z), (radius * reach, 0, z), (radius * reach, 0, z + radius),
                      (radius, 0, z + radius * 4)], [range(4)], DARK)
    box(V(*at) + (0, length * 0.1, radius + pylon / 2), (0.09, length * 0.45, pylon), DARK)


def aerial(at: Point, height: float = 0.45) -> None:
    box(V(*at) + (0, 0, height * 0.35), (0.04, height * 0.45, height), DARK, turn=(-25, 0, 0))


def tip_light(at: Point, side: int) -> None:
    ball(at, 0.07, glow(0xFF4030 if side > 0 else 0x50FF9C, 14))


def _leg(top: Point, floor: float, radius: float) -> None:
    axle = V(top[0], top[1], floor + radius)
    rod(top, axle + (0, 0, radius * 1.3), radius * 0.28, PALE)
    rod(top, axle, radius * 0.17, STEEL)
    rod(V(*top) + (0, 1, 0), axle + (0, 0, radius), radius * 0.13, STEEL)
    box(V(*top) + (radius * 0.8, 0.3, (floor - top[2]) * 0.27), (0.04, 1.1, (top[2] - floor) * 0.42), PALE)
    for side in (-1, 1):
        with place(axle + (side * radius * 0.45, 0, 0), (0, 90, 0), radius):
            lathe([(0.5, -0.25), (0.85, -0.3), (1, -0.15), (1, 0.15), (0.85, 0.3), (0.5, 0.25)], paint(0x17181A, 0.8))
            rod((0, 0, -0.22), (0, 0, 0.22), 0.52, PALE)


@contextmanager
def undercarriage(state: State, height: float, nose: Point, main: Point, wheel: float = 0.4) -> Iterator[None]:
    """A parked aircraft is lifted by `height` onto legs that hang from these points, and stands on z = 0."""
    with place((0, 0, height if state is State.PARKED else 0)):
        if state is State.PARKED:
            _leg(nose, -height, wheel * 0.8)
            for _ in both_sides():
                _leg(main, -height, wheel)
        yield
