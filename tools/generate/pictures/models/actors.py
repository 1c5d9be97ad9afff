"""People with faces, fingers and creased clothes, for the parts that are played near the camera."""

import math
import random
from enum import Enum, auto
from typing import NamedTuple

from models.people import STANDING, Pose
from studio.clay import Clay
from studio.materials import gloss, hide, metal, paint
from studio.shapes import ball, lathe, sheet, tube
from studio.space import ORIGIN, Point, V, along, around, between, both_sides, place

Grip = tuple[float, float]  # The roll and the curl of a hand, as for an `Arm`.
SLACK: Grip = (-90, 18)
SPLAYED: Grip = (0, 5)

FLEEING = Pose((0, 0, 0.88), (0, -0.18, 1.23), (0, -0.31, 1.51),
               (((0.26, 0.1, 1.2), (0.3, 0.2, 0.96)), ((-0.24, -0.4, 1.1), (-0.18, -0.62, 1.25))),
               (((0.1, -0.38, 0.66), (0.1, -0.44, 0.2)), ((-0.1, 0.2, 0.5), (-0.1, 0.62, 0.42))))
DUCKING = Pose((0, 0, 0.84), (0, -0.24, 1.14), (0, -0.46, 1.35),
               (((0.28, -0.48, 1.3), (0.1, -0.42, 1.51)), ((-0.3, -0.04, 1.1), (-0.36, 0.2, 1))),
               (((0.1, 0.2, 0.46), (0.1, 0.6, 0.24)), ((-0.1, -0.36, 0.56), (-0.1, -0.3, 0.09))))
DAZZLED = Pose((0, 0, 0.92), (0, 0.07, 1.3), (0, 0.1, 1.61),
               (((0.3, 0.26, 1.18), (0.36, 0.48, 1.04)), ((-0.24, -0.2, 1.5), (-0.08, -0.14, 1.73))),
               (((0.14, 0.12, 0.5), (0.2, 0.34, 0.08)), ((-0.12, -0.2, 0.52), (-0.16, -0.3, 0.08))))
REACHING = Pose(chest=(0, 0.01, 1.33), head=(0, 0.03, 1.64),
                arms=(STANDING.arms[0], ((-0.25, -0.2, 1.58), (-0.26, -0.34, 1.8))))
YIELDING = Pose(chest=(0, 0.03, 1.33), head=(0, 0.08, 1.63),
                arms=(((0.29, 0.02, 1.15), (0.42, -0.14, 0.98)), ((-0.29, 0.03, 1.14), (-0.41, -0.12, 0.96))))


class Crown(Enum):
    SHORT_HAIR = auto()
    LONG_HAIR = auto()
    HAT = auto()
    FLYING_HELMET = auto()


class Costume(NamedTuple):
    top: int = 0x30343C
    skirt: float = 0.3  # How far it hangs, as a share of the way to the knees.
    crown: Crown = Crown.SHORT_HAIR
    legs: int = 0x22262C
    skin: int = 0x9C7460
    hair: int = 0x241A14


def face(skin: int, gape: float = 0) -> Clay:
    """About a point between the ears, level with the eyes, which are shut. The jaw drops by `gape`."""
    clay = Clay(skin, 0.02)
    clay.ball((0, 0.012, 0.028), (0.072, 0.094, 0.08))
    clay.ball((0, -0.026, -0.035), (0.056, 0.056, 0.066))
    clay.mirrored, clay.blend = True, 0.014
    clay.limb([(0.052, 0.008, -0.04), (0.045, -0.008, -0.076), (0.01, -0.07, -0.1 - gape)], 0.014)
    clay.ball((0.043, -0.054, -0.021), (0.018, 0.02, 0.014))
    clay.ball((0, -0.066, -0.066 - gape / 2), (0.028, 0.023, 0.028 + gape / 2))
    clay.blend = 0.008
    clay.limb([(0.006, -0.077, 0.019), (0.034, -0.072, 0.023), (0.054, -0.052, 0.018)], 0.008)
    clay.colour = skin - (skin >> 2 & 0x3F3F3F)
    clay.ball((0.031, -0.086, 0.001), (0.019, 0.016, 0.012), carve=True)
    clay.blend = 0.003
    clay.ball((0.031, -0.063, 0), (0.016, 0.0135, 0.012))
    clay.limb([(0, -0.089, -0.06), (0.012, -0.086, -0.06), (0.023, -0.078, -0.066)], [0.0045, 0.0045, 0.002])
    clay.limb([(0, -0.087, -0.07 - gape), (0.012, -0.084, -0.07 - gape), (0.023, -0.078, -0.067)],
              [0.0055, 0.005, 0.002])
    clay.colour, clay.blend = skin, 0.006
    clay.limb([(0, -0.079, 0.01), (0, -0.1, -0.031)], [0.005, 0.009])
    clay.ball((0.011, -0.088, -0.037), 0.0075)
    clay.ball((0.072, 0.012, -0.012), (0.007, 0.015, 0.027), (-12, 8, -20))
    if gape:
        clay.colour, clay.blend = 0x140C0C, 0.003
        clay.ball((0, -0.085, -0.065 - gape / 2), (0.018, 0.03, gape / 2), carve=True)
    return clay


def hair(colour: int, long: bool = False) -> None:
    clay = Clay(colour, 0.008)
    clay.ball((0, 0.024, 0.04), (0.077, 0.094, 0.074), (-28, 0, 0))
    for _ in range(46):
        x, lift = random.uniform(-1, 1), random.uniform(0.97, 1.07)
        first, reach = random.uniform(38, 80) + 14 * abs(x), (1 - 0.62 * x * x) * lift
        arc = [around(first + (205 - first) * step / 4, reach) for step in range(5)]
        lock = [V(x * 0.066, 0.012 - flat.x * 0.095, 0.03 + flat.y * 0.082) for flat in arc]
        if long:
            lock += [V(x * 0.075, 0.105, -0.1), V(x * 0.1, random.uniform(0.11, 0.19), random.uniform(-0.26, -0.17))]
        clay.limb(lock, [0.006, *[0.011] * (len(lock) - 2), 0.004], curved=True)
    clay.fire(hide(0.6, 0.01, 0.3), 0.004)


def _head(costume: Costume, grain: float) -> None:
    face(costume.skin).fire(hide(0.55, 0.004, 0.04), grain)
    if costume.crown is Crown.FLYING_HELMET:
        rubber = paint(0x24282A, 0.6)
        ball((0, 0.022, 0.02), (0.112, 0.122, 0.122), paint(0xB0B4B0, 0.3, size=0.06))
        ball((0, -0.052, 0.016), (0.09, 0.068, 0.052), gloss())
        ball((0, -0.085, -0.06), (0.04, 0.045, 0.048), rubber)
        tube([(0, -0.11, -0.08), (0, -0.16, -0.16), (0.04, -0.15, -0.3), (0.1, -0.08, -0.38)], 0.017, rubber)
        for _ in both_sides():
            tube([(0.03, -0.1, -0.05), (0.08, -0.06, -0.045), (0.108, 0, -0.02)], 0.008, metal())
        return
    hair(costume.hair, costume.crown is Crown.LONG_HAIR)
    if costume.crown is Crown.HAT:
        with place((0, 0.012, 0.06), (-8, 0, 0), (0.9, 1.05, 1)):
            lathe([(0.185, 0.012), (0.15, -0.004), (0.098, 0), (0.085, 0.09), (0.05, 0.1), (0, 0.085)],
                  paint(costume.legs, 0.9))


def _hand(colour: int, curl: float, grain: float) -> None:
    """A left one, along z from its wrist, with its palm towards -y."""
    clay = Clay(colour, 0.012)
    clay.limb([(0, 0, -0.05), (0, 0, 0.01)], [0.028, 0.023])
    clay.ball((0, 0, 0.052), (0.038, 0.014, 0.044), square=True)
    clay.blend = 0.004
    for x, length in ((-0.029, 0.082), (-0.01, 0.09), (0.01, 0.083), (0.029, 0.066)):
        joints = [V(x, 0, 0.09)]
        for index, share in enumerate((0.45, 0.3, 0.25), 1):
            bend = around(curl * index, length * share)
            joints.append(joints[-1] + (x * share * 3 / (2 + curl / 5), -bend.y, bend.x))
        clay.limb(joints, [0.0105, 0.0095, 0.0085, 0.0075])
    clay.limb([(-0.018, -0.004, 0.02), (-0.052, -0.014, 0.058), (-0.068 + curl / 2000, -0.026, 0.098)],
              [0.018, 0.012, 0.009])
    clay.fire(hide(0.55, 0.004, 0.04), grain)


def creased(clay: Clay, joints: list[V], radii: list[float]) -> None:
    """A sleeve or a trouser leg."""
    clay.blend = 0.02
    clay.limb(joints, radii)
    clay.blend = 0.012
    for start, end, wide, narrow in zip(joints, joints[1:], radii, radii[1:]):
        x, y, z = end - start
        tilt, heading = math.degrees(math.atan2(math.hypot(x, y), z)), math.degrees(math.atan2(y, x))
        for share in (0.12, 0.4, 0.7, 0.9):
            radius = wide + (narrow - wide) * share
            clay.ball(between(start, end, share) + V(*(random.gauss(0, 0.005) for _ in range(3))),
                      (radius * 1.08, radius * 0.98, 0.012), (random.gauss(0, 14), tilt + random.gauss(0, 18), heading))


def _skirt(pose: Pose, costume: Costume) -> None:
    left, right = (V(*knee) for knee, _ in pose.legs)
    waist, stride = between(pose.hips, pose.chest, 0.3), abs(left.y - right.y) / 2

    def point_at(turn: float, down: float) -> Point:
        drop = down * costume.skirt
        rim = around(360 * turn, 1 + drop * 0.09 * math.sin(turn * 57 + 2 * math.sin(turn * 19)))
        flare = min(1, down * 3) * 0.028
        return between(waist, between(left, right), drop) + (rim.x * (0.155 + flare + 0.05 * drop),
                                                             rim.y * (0.1 + flare + (0.02 + stride) * drop),
                                                             max(rim.y, 0) * stride * drop * 0.5)

    sheet(point_at, paint(costume.top, 0.9, size=0.15), 72, 6)


def actor(pose: Pose, costume: Costume = Costume(), look: Point = ORIGIN, grips: tuple[Grip, Grip] = (SLACK, SLACK),
          grain: float = 0.01, headless: bool = False) -> None:
    """1.75 m tall. A negative turn of `look` about x lifts the chin."""
    hips, chest, head = V(*pose.hips), V(*pose.chest), V(*pose.head)
    nape = between(chest, head, 0.52) + (0, 0.02, 0)
    clay = Clay(costume.legs)
    for side, (knee, ankle) in zip((1, -1), pose.legs):
        clay.colour = costume.legs
        creased(clay, [hips + (side * 0.075, 0, -0.02), V(*knee), V(*ankle)], [0.095, 0.066, 0.052])
        clay.colour, clay.blend = 0x141416, 0.02
        pitch = math.atan2(ankle[1] - knee[1], knee[2] - ankle[2]) * (ankle[2] > 0.1)
        heel = between(knee, ankle, 1.09)
        clay.limb([heel, heel + (0, -0.17 * math.cos(pitch), -0.17 * math.sin(pitch) - 0.01)], [0.045, 0.03])
    clay.colour = costume.top
    for side, (elbow, wrist) in zip((1, -1), pose.arms):
        shoulder = between(chest, nape, 0.45) + (side * 0.172, 0, 0)
        creased(clay, [hips + (side * 0.05, 0, 0.04), between(hips, chest) + (side * 0.045, 0, 0),
                       chest + (side * 0.055, 0, 0)], [0.104, 0.1, 0.114])
        clay.blend = 0.03
        clay.limb([nape + (0, 0, -0.025), shoulder], [0.05, 0.048])
        creased(clay, [shoulder, V(*elbow), between(elbow, wrist, 0.84)], [0.055, 0.05, 0.039])
    clay.blend = 0.004
    clay.limb([nape + around(turn, 0.06, 0.02 * math.sin(math.radians(turn))) for turn in range(-60, 241, 30)], 0.017)
    clay.colour = costume.skin
    clay.limb([nape + (0, -0.01, -0.02), head + (0, 0.02, -0.04)], 0.046)
    clay.fire(hide(0.85, 0.008, 0.1, 0.2), grain)
    if costume.skirt:
        _skirt(pose, costume)
    for side, (elbow, wrist), (roll, curl) in zip((1, -1), pose.arms, grips):
        with along(wrist, between(elbow, wrist, 2)), place(scale=(side, 1, 1)), place(turn=(0, 0, roll)):
            _hand(costume.skin, curl, grain * 0.45)
    if not headless:
        with place(head, look):
            _head(costume, grain * 0.4)
