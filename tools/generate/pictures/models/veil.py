"""The Veil: a thin, hooded hunter whose every cell shows what lies behind it."""

from models.ashen import collar
from models.ember_crystal import heart, strands
from models.people import Pose
from studio.clay import Clay
from studio.materials import EMBER, gloss, glow, hide, paint
from studio.shapes import ball, ring, tube
from studio.space import ORIGIN, Point, V, along, between, both_sides, place

HIDE = 0x40545C

UPRIGHT = Pose((0, 0.03, 1.0), (0, -0.02, 1.42), (0, -0.1, 1.78),
               (((0.27, 0.04, 1.12), (0.29, -0.06, 0.76)), ((-0.27, 0.04, 1.12), (-0.29, -0.06, 0.76))),
               (((0.12, -0.08, 0.58), (0.13, 0.08, 0.14)), ((-0.12, -0.08, 0.58), (-0.13, 0.08, 0.14))))
CROUCHED = Pose((0, 0.25, 0.42), (0, -0.02, 0.78), (0, -0.26, 1.08),
                (((0.27, -0.1, 0.5), (0.16, -0.34, 0.2)), ((-0.3, -0.1, 0.54), (-0.2, -0.38, 0.22))),
                (((0.4, -0.12, 0.66), (0.28, 0.22, 0.14)), ((-0.4, -0.1, 0.66), (-0.28, 0.24, 0.14))))


def _skin(clay: Clay, spacing: float) -> None:
    clay.fire(hide(0.36, spacing * 1.5, 0.45), spacing * 0.5)


def _head(alive: bool) -> None:
    clay = Clay(HIDE, 0.03)
    clay.ball((0, 0.02, 0.02), (0.068, 0.11, 0.06))
    clay.limb([(0, -0.04, 0), (0, -0.13, -0.12)], [0.052, 0.012])
    clay.mirrored, clay.blend = True, 0.012
    clay.limb([(0.01, -0.1, 0.005), (0.06, -0.06, 0.05), (0.13, 0.06, 0.12), (0.16, 0.2, 0.22)],
              [0.01, 0.015, 0.016, 0.004], curved=True)
    clay.ball((0.075, 0.1, -0.07), (0.075, 0.012, 0.17), (0, 16, -10))
    clay.ball((0.043, -0.076, 0.004), (0.032, 0.024, 0.016), (0, -30, 35), carve=True)
    _skin(clay, 0.007)
    for _ in both_sides():
        ball((0.036, -0.058, 0.004), (0.032, 0.018, 0.018), gloss(), (0, -30, 35))
        if alive:
            ball((0.043, -0.074, 0.003), (0.021, 0.007, 0.006), glow(EMBER, 16), (0, -30, 35))


def _muscles(clay: Clay, pose: Pose) -> None:
    hips, chest = V(*pose.hips), V(*pose.chest)
    clay.blend = 0.012
    for side, (elbow, wrist), (knee, _) in zip((1, -1), pose.arms, pose.legs):
        shoulder = chest + (side * 0.18, 0, 0.08)
        clay.colour = HIDE
        clay.limb([shoulder, between(shoulder, elbow, 0.4), elbow], [0.052, 0.045, 0.027])
        clay.limb([between(elbow, wrist, 0.25), wrist], [0.038, 0.018])
        clay.limb([elbow, between(wrist, elbow, 1.25)], [0.026, 0.005])
        clay.limb([hips + (side * 0.06, 0, 0), between(hips, knee, 0.5), knee], [0.07, 0.068, 0.038])
        clay.colour = 0x506468
        for k in range(7):
            at, wide = between(chest + (0, 0, 0.04), hips, k * 0.085), 0.122 - 0.0075 * k
            clay.limb([at + (side * 0.01, -wide, -0.015), at + (side * wide * 0.75, -wide * 0.65, 0),
                       at + (side * wide, 0.02, 0.03)], 0.008, curved=True)


def veil(pose: Pose = UPRIGHT, look: Point = ORIGIN, alive: bool = True) -> None:
    """2 m tall when upright. It is in plain sight, unless it is made `cloaked`."""
    hips, chest, head = V(*pose.hips), V(*pose.chest), V(*pose.head)
    clay = Clay(HIDE, 0.04)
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
    _muscles(clay, pose)
    _skin(clay, 0.012)
    with along(between(chest, head, 0.5), head):
        collar(0.05, alive)
    with place(head, look, 1.15):
        _head(alive)


def veil_gun() -> None:
    """It points along x from its grip, and its muzzle is 0.95 m out."""
    shell = paint(0x3C3648, 0.3, 0.6, 0.05)
    tube([(-0.3, 0, -0.05), (-0.2, 0, 0), (0, 0, 0.01), (0.12, 0, 0)], [0.05, 0.026, 0.045, 0.036], shell)
    heart((100, 330), 27)
    strands((60, 950), [42, 48, 34, 22, 17, 14, 22], 7, 8, 120)
    for x in (0, 0.36):
        tube([(x + 0.02, 0, 0), (x, 0, -0.07), (x - 0.03, 0, -0.15)], [0.024, 0.018, 0.012], shell)
        for z in (-0.055, -0.08, -0.105):
            ring((x + z * 0.1, 0, z), 0.024, 0.009, paint(HIDE, 0.4), (0, 15, 0))
    for x in (-0.05, 0.02, 0.09):
        tube([(x + 0.05, 0, 0.03), (x, 0, 0.07), (x - 0.07, 0, 0.085)], [0.02, 0.012, 0.002], shell)
