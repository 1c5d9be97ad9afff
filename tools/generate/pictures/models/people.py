"""People, 1.75 m tall. They are made to be seen from a few metres, from behind, or against the light."""

import math
from enum import Enum, auto
from typing import NamedTuple

from studio.clay import Clay
from studio.materials import SCREEN, gloss, glow, hide, paint
from studio.shapes import ball, box, rod, sheet
from studio.space import Point, V, along, around, between, place

Limb = tuple[Point, Point]  # The elbow and the wrist, or the knee and the ankle.


class Pose(NamedTuple):
    hips: Point = (0, 0, 0.95)
    chest: Point = (0, -0.01, 1.33)
    head: Point = (0, -0.03, 1.64)
    arms: tuple[Limb, Limb] = (((0.25, 0.02, 1.14), (0.26, -0.05, 0.88)), ((-0.25, 0.03, 1.14), (-0.25, -0.03, 0.88)))
    legs: tuple[Limb, Limb] = (((0.11, -0.04, 0.52), (0.13, 0, 0.08)), ((-0.1, -0.01, 0.52), (-0.12, 0.04, 0.08)))


STANDING = Pose()
WALKING = Pose((0, 0, 0.92), (0, -0.04, 1.3), (0, -0.08, 1.61),
               (((0.24, 0.1, 1.12), (0.25, 0.1, 0.86)), ((-0.24, -0.1, 1.12), (-0.22, -0.28, 0.94))),
               (((0.1, -0.2, 0.53), (0.1, -0.3, 0.09)), ((-0.1, 0.06, 0.5), (-0.1, 0.34, 0.14))))
RUNNING = Pose((0, 0, 0.9), (0, -0.13, 1.26), (0, -0.24, 1.55),
               (((0.26, 0.14, 1.18), (0.24, 0.04, 0.96)), ((-0.24, -0.28, 1.1), (-0.14, -0.48, 1.24))),
               (((0.1, -0.38, 0.66), (0.1, -0.3, 0.22)), ((-0.1, 0.16, 0.5), (-0.1, 0.56, 0.34))))
WORKING = Pose(chest=(0, -0.08, 1.32), head=(0, -0.2, 1.6),
               arms=(((0.25, -0.15, 1.14), (0.15, -0.4, 1.04)), ((-0.25, -0.13, 1.14), (-0.13, -0.38, 1.06))))
SEATED = Pose((0, 0, 0.56), (0, -0.04, 0.94), (0, -0.1, 1.25),
              (((0.25, -0.13, 0.78), (0.14, -0.4, 0.79)), ((-0.25, -0.13, 0.78), (-0.14, -0.4, 0.79))),
              (((0.13, -0.42, 0.54), (0.13, -0.42, 0.08)), ((-0.13, -0.42, 0.54), (-0.13, -0.36, 0.08))))
AIMING = Pose((0, 0, 0.9), (0, -0.07, 1.28), (-0.03, -0.16, 1.56),
              (((0.17, -0.32, 1.2), (-0.06, -0.54, 1.37)), ((-0.3, -0.1, 1.18), (-0.11, -0.3, 1.33))),
              (((0.14, -0.22, 0.52), (0.16, -0.22, 0.08)), ((-0.14, 0.05, 0.48), (-0.2, 0.28, 0.09))))
CROUCHED = Pose((0, 0, 0.5), (0, -0.07, 0.88), (-0.03, -0.16, 1.16),
                (((0.17, -0.32, 0.8), (-0.06, -0.54, 0.97)), ((-0.3, -0.1, 0.78), (-0.11, -0.3, 0.93))),
                (((0.16, -0.42, 0.52), (0.16, -0.36, 0.08)), ((-0.16, -0.08, 0.08), (-0.16, 0.36, 0.12))))


class Dress(Enum):
    JACKET = auto()
    COAT = auto()
    ARMOUR = auto()


def person(pose: Pose = STANDING, dress: Dress = Dress.JACKET, colour: int = 0x3C4654, skin: int = 0xA87858,
           hair: int = 0x201812, grain: float = 0.014) -> None:
    hips, chest, head = V(*pose.hips), V(*pose.chest), V(*pose.head)
    trousers = colour if dress is Dress.ARMOUR else 0x262B34
    clay = Clay(trousers, 0.04)
    clay.ball(hips, (0.165, 0.115, 0.12))
    for side, (knee, ankle) in zip((1, -1), pose.legs):
        clay.colour, clay.blend = trousers, 0.03
        clay.limb([hips + (side * 0.085, 0, -0.03), knee, between(knee, ankle, 0.35), ankle],
                  [0.092, 0.063, 0.067, 0.046])
        clay.colour, clay.blend = 0x16161A, 0.015
        clay.ball(V(*ankle) + (0, -0.055, -0.035), (0.048, 0.13, 0.045), square=True)
    clay.colour, clay.blend = colour, 0.05
    clay.ball(between(hips, chest, 0.4), (0.16, 0.115, 0.19))
    clay.ball(chest, (0.16, 0.105, 0.15))
    clay.limb([chest + (0.15, 0.01, 0.07), chest + (0, 0.02, 0.12), chest + (-0.15, 0.01, 0.07)], 0.05)
    if dress is Dress.COAT:
        _coat_tails(hips, between(pose.legs[0][0], pose.legs[1][0]), colour)
    for side, (elbow, wrist) in zip((1, -1), pose.arms):
        clay.colour, clay.blend = colour, 0.018
        clay.limb([chest + (side * 0.18, 0.01, 0.06), elbow, wrist], [0.056, 0.05, 0.037])
        clay.colour = 0x1C1C20 if dress is Dress.ARMOUR else skin
        clay.limb([between(elbow, wrist, 1.12), between(elbow, wrist, 1.38)], [0.033, 0.026])
    _head(clay, chest, head, skin, hair)
    if dress is Dress.ARMOUR:
        _armour(clay, pose)
    clay.fire(hide(0.8, 0.05, 0.12, 0.3), grain)


def _coat_tails(hips: V, knees: V, colour: int) -> None:
    def point_at(turn: float, down: float) -> Point:
        rim = around(-78 + 336 * turn, 1 + down * (0.3 + 0.08 * math.sin(turn * 44)))
        return between(hips + (0, 0, 0.14), knees, down) + (rim.x * 0.175, rim.y * (0.128 + 0.04 * down), 0)

    sheet(point_at, paint(colour, 0.85, size=0.15), 48, 4)


def _head(clay: Clay, chest: V, head: V, skin: int, hair: int) -> None:
    clay.colour, clay.blend = skin, 0.02
    clay.limb([chest + (0, 0.01, 0.14), head + (0, 0.02, -0.04)], 0.048)
    clay.ball(head, (0.074, 0.092, 0.1))
    clay.ball(head + (0, -0.035, -0.065), (0.05, 0.052, 0.055))
    clay.limb([head + (0, -0.085, 0.01), head + (0, -0.102, -0.03)], [0.007, 0.013])
    clay.colour = 0x40302A
    for side in (1, -1):
        clay.ball(head + (side * 0.033, -0.096, 0.005), (0.02, 0.014, 0.011), carve=True)
    clay.colour, clay.blend = hair, 0.008
    clay.ball(head + (0, 0.018, 0.03), (0.084, 0.098, 0.09), (-25, 0, 0))


def _armour(clay: Clay, pose: Pose) -> None:
    chest, head = V(*pose.chest), V(*pose.head)
    clay.colour, clay.blend = 0x2A3138, 0.008
    clay.ball(between(pose.hips, chest, 0.8), (0.17, 0.145, 0.19), square=True)
    clay.ball(between(pose.hips, chest, 0.9) + (0, 0.2, 0), (0.13, 0.075, 0.18), square=True)
    for x in (-0.11, 0, 0.11):
        clay.ball(between(pose.hips, chest, 0.42) + (x, -0.15, 0), (0.045, 0.035, 0.07), square=True)
    for side, (knee, _) in zip((1, -1), pose.legs):
        clay.ball(V(*knee) + (0, -0.04, 0), (0.06, 0.045, 0.075))
        clay.ball(chest + (side * 0.215, 0.01, 0.075), (0.065, 0.08, 0.07))
    ball(head + (0, 0.008, 0.035), (0.108, 0.125, 0.1), paint(0x39434C, 0.45, size=0.1), (-14, 0, 0))
    ball(head + (0, -0.062, 0.003), (0.082, 0.055, 0.03), gloss())
    box(chest + (0.07, 0.28, 0.08), (0.04, 0.012, 0.012), glow(SCREEN))


def soldier(pose: Pose = AIMING, colour: int = 0x46525A, grain: float = 0.014) -> None:
    """The rifle lies from the right hand to the left."""
    person(pose, Dress.ARMOUR, colour, grain=grain)
    steel = paint(0x1E2226, 0.4, 0.6, 0.1)
    with along(pose.arms[1][1], pose.arms[0][1]), place((0, 0.06, 0)):
        box((0, 0, 0.12), (0.045, 0.075, 0.52), steel)
        box((0, -0.02, -0.16), (0.04, 0.11, 0.12), steel)
        box((0, -0.1, 0.13), (0.03, 0.15, 0.06), steel, turn=(12, 0, 0))
        rod((0, 0.01, 0.3), (0, 0.01, 0.62), 0.011, steel)
        rod((0, 0.065, 0.02), (0, 0.065, 0.16), 0.02, steel)
