"""The Veil: a thin, hooded hunter whose every cell shows what lies behind it."""

import random
from collections.abc import Callable

from models.anatomy import surface
from models.ashen import collar
from models.people import Pose
from studio.clay import Clay
from studio.materials import EMBER, gloss, glow, paint, vapour
from studio.shapes import ball, mesh
from studio.space import ORIGIN, Point, V, along, around, between, both_sides, bumps, in_world, place

SHIMMER = 0xA8E4F0
Seen = Callable[[V], float]

UPRIGHT = Pose((0, 0.03, 1.0), (0, -0.02, 1.42), (0, -0.1, 1.78),
               (((0.27, 0.04, 1.12), (0.29, -0.06, 0.76)), ((-0.27, 0.04, 1.12), (-0.29, -0.06, 0.76))),
               (((0.12, -0.08, 0.58), (0.13, 0.08, 0.14)), ((-0.12, -0.08, 0.58), (-0.13, 0.08, 0.14))))
CROUCHED = Pose((0, 0.25, 0.42), (0, -0.02, 0.78), (0, -0.26, 1.08),
                (((0.27, -0.1, 0.5), (0.16, -0.34, 0.2)), ((-0.3, -0.1, 0.54), (-0.2, -0.38, 0.22))),
                (((0.4, -0.12, 0.66), (0.28, 0.22, 0.14)), ((-0.4, -0.1, 0.66), (-0.28, 0.24, 0.14))))


def _skin(clay: Clay, spacing: float, seen: Seen, alive: bool) -> None:
    """A cell shrinks to nothing as it hides."""
    coats = (paint(0x688890, 0.32, 0.3, 0.12), paint(0x405C6C, 0.32, 0.3, 0.12), glow(SHIMMER, 2.2 if alive else 0.8))
    corners: list[list[Point]] = [[] for _ in coats]
    hexagon = [around(60 * k, spacing) for k in range(6)]
    for at, out in surface(clay, spacing):
        share = min(1, seen(in_world(at)) + 0.45 * bumps(at, 0.13, 2))
        if share < 0.08:
            continue
        flat = max(1e-3, (out.x**2 + out.y**2) ** 0.5)
        across, up = V(-out.y, out.x, 0) * (1 / flat), V(-out.z * out.x / flat, -out.z * out.y / flat, flat)
        coat = 2 if share < 0.5 and random.random() < 0.4 else int(random.random() < 0.3)
        corners[coat] += [at + (across * x + up * y - out * (0.15 * y)) * (0.78 * share) for x, y, _ in hexagon]
    for points, material in zip(corners, coats):
        mesh(points, [range(k, k + 6) for k in range(0, len(points), 6)], material)
    clay.fire(vapour(0x5CA0B8, 0.12, thickness=0.35), spacing * 1.2)


def _head(seen: Seen, alive: bool) -> None:
    clay = Clay(SHIMMER, 0.03)
    clay.ball((0, 0.02, 0.02), (0.068, 0.11, 0.06))
    clay.limb([(0, -0.04, 0), (0, -0.13, -0.12)], [0.052, 0.012])
    clay.mirrored, clay.blend = True, 0.012
    clay.limb([(0.01, -0.1, 0.005), (0.06, -0.06, 0.05), (0.13, 0.06, 0.12), (0.16, 0.2, 0.22)],
              [0.01, 0.015, 0.016, 0.004], curved=True)
    clay.ball((0.075, 0.1, -0.07), (0.075, 0.012, 0.17), (0, 16, -10))
    clay.ball((0.043, -0.076, 0.004), (0.032, 0.024, 0.016), (0, -30, 35), carve=True)
    _skin(clay, 0.007, seen, alive)
    for _ in both_sides():
        ball((0.036, -0.058, 0.004), (0.032, 0.018, 0.018), gloss(), (0, -30, 35))
        if alive:
            ball((0.043, -0.074, 0.003), (0.021, 0.007, 0.006), glow(EMBER, 16), (0, -30, 35))


def veil(pose: Pose = UPRIGHT, seen: Seen = lambda _: 0.9, look: Point = ORIGIN, alive: bool = True) -> None:
    """2 m tall when upright. `seen` says how much of it shows at each point of the world, from 0 to 1."""
    hips, chest, head = V(*pose.hips), V(*pose.chest), V(*pose.head)
    clay = Clay(SHIMMER, 0.04)
    clay.limb([hips, between(hips, chest, 0.4), chest, between(chest, head, 0.45), head],
              [0.08, 0.052, 0.115, 0.036, 0.032])
    clay.blend = 0.02
    for side, (elbow, wrist), (knee, ankle) in zip((1, -1), pose.arms, pose.legs):
        shoulder = chest + (side * 0.18, 0, 0.08)
        clay.limb([chest + (0, 0, 0.07), shoulder, elbow, between(elbow, wrist, 0.25), wrist],
                  [0.045, 0.042, 0.022, 0.031, 0.015])
        clay.limb([hips + (side * 0.06, 0, 0), knee, between(knee, ankle, 0.3), ankle],
                  [0.062, 0.032, 0.04, 0.018])
        for spread in (-0.04, 0, 0.04):
            clay.limb([wrist, between(elbow, wrist, 1.28) + (spread, -0.02, 0),
                       between(elbow, wrist, 1.55) + (spread * 1.5, 0, 0)], [0.013, 0.01, 0.006])
            clay.limb([ankle, V(*ankle) + (spread * 1.5, -0.17, -0.13)], [0.016, 0.008])
    _skin(clay, 0.012, seen, alive)
    with along(between(chest, head, 0.5), head):
        collar(0.05, alive)
    with place(head, look, 1.15):
        _head(seen, alive)
