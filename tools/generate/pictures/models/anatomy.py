"""Parts that several kinds of alien share. All of the kinds face -y."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from studio.clay import Clay, Numbers
from studio.materials import Material, hide
from studio.shapes import Flat, loft, tube
from studio.space import Point, V, along, around, between, place, spline


class Arm(NamedTuple):
    """Given as a left arm, on the +x side. With no `roll` the palm faces down."""

    elbow: Point
    wrist: Point
    roll: float = 0
    curl: float = 14  # Of each joint of a finger.


Arms = tuple[Arm, Arm]


def _depth(clay: Clay, points: Numbers) -> Numbers:
    """How far each point is outside the clay, which is exact only near it."""
    field = np.full(len(points), 9, np.float32)
    for lump in clay.lumps:
        margin, sign = lump.blend * 1.3 + 0.03, -1 if lump.carves else 1
        near = np.flatnonzero(((points > lump.low - margin) & (points < lump.high + margin)).all(1))
        old, new = sign * field[near], lump.distance(*points[near].T)
        field[near] = sign * (np.minimum(old, new) - np.maximum(lump.blend - abs(old - new), 0) ** 2 / (4 * lump.blend))
    return field


def trace(clay: Clay, line: Sequence[Flat], sunk: float = 0) -> list[V]:
    """Where a curve in x and z falls on the front of the clay, for laying a wrinkle on a face."""
    depths, flats = np.linspace(-0.4, 0.1, 400), spline(line, 3)
    rays = np.array([(x, y, z) for x, z in flats for y in depths], np.float32)
    inside = _depth(clay, rays).reshape(len(flats), -1) < 0
    return [V(x, depths[ray.argmax()] + sunk, z) for (x, z), ray in zip(flats, inside) if ray.any()]


def long_hand(arm: Arm, colour: int, length: float = 0.24, girth: float = 1) -> None:
    clay = Clay(colour, 0.012)
    clay.limb([(0, 0, -0.2), (0, 0, 0)], [0.022 * girth, 0.017 * girth])
    clay.ball((0, 0, 0.045), (0.028 * girth, 0.014 * girth, 0.05))
    clay.blend = 0.006
    for fan, root, share in ((-15, 0.08, 0.9), (0, 0.088, 1), (15, 0.08, 0.85), (-55, 0.035, 0.65)):
        joints = [V(0, 0.004, 0.01), V(max(fan, -20) * 0.0016 * girth, 0.004, root)]
        for k, bone in enumerate((0.4, 0.33, 0.27), 1):
            bend = around(arm.curl * k * (1 + fan / 70), bone * share * (length - 0.08))
            joints.append(joints[-1] + (bend.x * math.sin(math.radians(fan)), -bend.y, bend.x))
        clay.limb(joints, [girth * each for each in (0.008, 0.009, 0.0075, 0.0062, 0.004)])
        for joint in joints[1:4]:
            clay.ball(joint, 0.0088 * girth)
    with along(arm.wrist, between(arm.elbow, arm.wrist, 2)), place(turn=(0, 0, arm.roll)):
        clay.fire(hide(0.5, 0.004), 0.0028 * girth)


def horn(points: Sequence[Point], radius: float, material: Material, rings: int = 5) -> None:
    """It tapers to a point, and has `rings` ridges from each point to the next."""
    rows = [V(*row) for row in spline(points, rings * 2)]
    tube(rows, [radius * (1.02 - (k / (len(rows) - 1)) ** 1.5) * (1 + 0.035 * (-1) ** k) for k in range(len(rows))],
         material, 10)


def rope(points: Sequence[Point], radii: Sequence[float], materials: Sequence[Material], strands: int = 16,
         thickness: float = 0.2, twist: float = 70, stray: float = 0.1) -> None:
    """Strands wound both ways about a curve, by `twist` degrees from each point to the next. `thickness` and `stray`
    are shares of the radius."""
    rows = np.array(spline([(*point, radius) for point, radius in zip(points, radii)], 8))
    aheads = np.gradient(rows[:, :3], axis=0)
    aheads /= np.linalg.norm(aheads, axis=1, keepdims=True)
    acrosses = [np.array((0.9, 0.3, 0.1))]
    for ahead in aheads:
        across = acrosses[-1] - ahead * (acrosses[-1] @ ahead)
        acrosses.append(across / np.linalg.norm(across))
    first, second = np.array(acrosses[1:]), np.cross(aheads, acrosses[1:])
    steps = np.arange(len(rows))[:, None] / 8

    def offset(angle: object) -> Numbers:
        radians = np.radians(np.asarray(angle))
        return np.asarray((first * np.cos(radians) + second * np.sin(radians)) * rows[:, 3:])

    for strand in range(strands):
        phase, crossing = random.uniform(0, 7), strand % 4 == 3
        angle = 360 * strand / strands + steps * twist * (-1.2 if crossing else 1) + 14 * np.sin(steps * 2 + phase)
        centres = rows[:, :3] + offset(angle) * (0.88 + 0.1 * crossing + stray * np.sin(steps * 3 + phase * 3))
        thick = thickness * random.uniform(0.6, 1.15) * (0.6 if crossing else 1)
        skin = np.stack([centres + offset(60 * k) * thick for k in range(6)], 1)
        loft(skin.tolist(), random.choice(materials), crease=180)
