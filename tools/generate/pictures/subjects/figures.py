"""Strips of the people who walk about the base's cutaway: four frames walking, two at work and two standing."""

from collections.abc import Callable

from models.base_staff import engineer, patient, scientist, trooper
from models.people import AIMING, STANDING, WALKING, WORKING, Limb, Pose
from studio.space import place
from studio.stage import camera_oblique, sky, sprite, sun

PASSING = Pose(chest=(0, -0.04, 1.33), head=(0, -0.08, 1.64),
               legs=(((0.1, -0.02, 0.52), (0.1, 0.02, 0.08)), ((-0.1, -0.2, 0.56), (-0.1, 0.08, 0.22))))
REACHING = WORKING._replace(arms=(((0.33, -0.1, 1.16), (0.3, -0.36, 1.08)), ((-0.3, -0.2, 1.36), (-0.3, -0.44, 1.5))))
AT_EASE = Pose((0.03, 0, 0.94), head=(-0.02, -0.03, 1.64),
               arms=(((0.34, 0.04, 1.17), (0.2, -0.05, 1.0)), STANDING.arms[1]))
RECOILING = Pose(AIMING.hips, (0, -0.02, 1.29), (-0.03, -0.1, 1.58),
                 (((0.17, -0.27, 1.23), (-0.06, -0.48, 1.44)), ((-0.3, -0.05, 1.19), (-0.11, -0.24, 1.35))),
                 AIMING.legs)


def _mirrored(pose: Pose) -> Pose:
    def swapped(limbs: tuple[Limb, Limb]) -> tuple[Limb, Limb]:
        left, right = (((-x, y, z), (-end_x, end_y, end_z)) for (x, y, z), (end_x, end_y, end_z) in limbs)
        return right, left

    return pose._replace(arms=swapped(pose.arms), legs=swapped(pose.legs))


def _strip(figure: Callable[[Pose], None], at_work: tuple[Pose, Pose] = (WORKING, REACHING)) -> None:
    poses = (WALKING, PASSING, _mirrored(WALKING), _mirrored(PASSING), *at_work, STANDING, AT_EASE)
    for index, (pose, turn) in enumerate(zip(poses, (90, 90, 90, 90, 180, 180, 0, 0))):
        with place((2.4 * index - 8.4, 0, 0), (0, 0, turn)):
            figure(pose)
    sky(0x9098A4, 0x9098A4)
    sun((-0.5, -1, 0.8), 0xFFF4E4, 3.2, 20)
    sun((1, 1, 0.8), 0xC8DCFF, 2)
    camera_oblique(19.2, (0, 0, 1.2))


@sprite("figures-scientist", 768, 96)
def scientists() -> None:
    _strip(scientist)


@sprite("figures-engineer", 768, 96)
def engineers() -> None:
    _strip(engineer)


@sprite("figures-soldier", 768, 96)
def soldiers() -> None:
    _strip(lambda pose: trooper(pose, pose in (AIMING, RECOILING)), (AIMING, RECOILING))


@sprite("figures-patient", 768, 96)
def patients() -> None:
    _strip(patient, (STANDING, AT_EASE))
