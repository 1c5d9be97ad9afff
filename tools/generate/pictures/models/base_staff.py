"""The people of a base, in their working clothes."""

from collections.abc import Callable

from models.base_parts import BLACK, STEEL, WHITE, YELLOW
from models.people import STANDING, Dress, Pose, person
from studio.clay import Clay
from studio.materials import Material, hide, paint
from studio.shapes import ball, box, rod
from studio.space import Point, V, along, between, place

GRAIN = 0.014


def _suit(pose: Pose, colour: int, dress: Dress = Dress.JACKET) -> None:
    """With trousers of the same colour."""
    person(pose, dress, colour, grain=GRAIN)
    clay = Clay(colour)
    clay.ball(pose.hips, (0.175, 0.125, 0.13))
    for side, (knee, ankle) in zip((1, -1), pose.legs):
        clay.limb([V(*pose.hips) + (side * 0.085, 0, -0.03), knee, between(knee, ankle, 0.35),
                   between(knee, ankle, 0.88)], [0.1, 0.073, 0.076, 0.06])
    clay.fire(hide(0.8, 0.05, 0.12, 0.3), GRAIN)


def _helmet(pose: Pose, material: Material) -> None:
    ball(V(*pose.head) + (0, 0.01, 0.055), (0.102, 0.12, 0.085), material)
    ball(V(*pose.head) + (0, -0.015, 0.035), (0.112, 0.15, 0.014), material)


def scientist(pose: Pose = STANDING) -> None:
    person(pose, Dress.COAT, 0xE8ECF0, hair=0x4A3020, grain=GRAIN)


def engineer(pose: Pose = STANDING) -> None:
    _suit(pose, 0xE07428)
    _helmet(pose, YELLOW)
    ball(V(*pose.hips) + (0, 0, 0.07), (0.185, 0.14, 0.035), BLACK)
    box(V(*pose.hips) + (0.18, 0.02, -0.02), (0.06, 0.12, 0.16), BLACK)


def trooper(pose: Pose = STANDING, aiming: bool = False) -> None:
    """In fatigues, with the rifle slung unless it is being aimed."""
    _suit(pose, 0x84947A)
    _helmet(pose, paint(0x66765A))
    box(between(pose.hips, pose.chest, 0.75), (0.3, 0.27, 0.34), paint(0x56644C, 0.9, size=0.1), 0.06)
    chest = V(*pose.chest)
    grip, fore = (pose.arms[1][1], pose.arms[0][1]) if aiming else (chest + (-0.1, 0.17, -0.25), chest + (0, 0.17, 0))
    with along(grip, fore), place((0, 0.04, 0)):
        box((0, 0, 0.06), (0.05, 0.08, 0.62), BLACK)
        box((0, -0.09, 0.13), (0.03, 0.15, 0.06), BLACK)
        rod((0, 0.01, 0.3), (0, 0.01, 0.62), 0.014, BLACK)


def patient(pose: Pose = STANDING) -> None:
    _suit(pose, 0xA4CCEC, Dress.COAT)
    head, hand = V(*pose.head), V(*pose.arms[1][1])
    ball(head + (0, 0.005, 0.05), (0.095, 0.112, 0.045), WHITE)
    rod(V(*pose.chest) + (-0.22, 0, -0.02), (hand.x - 0.14, hand.y * 1.5 - 0.05, 0), 0.022, STEEL)


def stand(figure: Callable[[Pose], None], at: Point, turn: float = 180, pose: Pose = STANDING) -> None:
    """Unless turned otherwise, it faces +y."""
    with place(at, (0, 0, turn)):
        figure(pose)
