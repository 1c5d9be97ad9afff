"""The floor and walls of a room, cut away for the base's plan or roofed for a view from inside."""

from collections.abc import Callable
from typing import NamedTuple

from models.base_parts import BACK, BLACK, DARK, GREY, RED, STEEL, block, louvre, patch, pipework, spread
from studio.materials import glow, paint
from studio.shapes import box, rod, tube
from studio.space import both_sides, place
from studio.stage import bulb, camera_oblique, sky, sun

HEIGHT = 2.6
CUT = glow(0x141920, 1)


class Room(NamedTuple):
    furnish: Callable[[], None]
    light: int
    walls: int
    floor: int
    brightness: float = 1


def _wall(room: Room, length: float, height: float) -> None:
    """Its face is at y = 0."""
    block((0, 0.06, 0), (length, 0.12, height), paint(room.walls, 0.7, size=1.2, panels=1.3), 0)
    block((0, 0, 0), (length, 0.04, 0.16), DARK)
    block((0, 0, 1.05), (length, 0.03, 0.07), DARK)
    for x in spread(-length / 2 + 0.2, length / 2 - 0.2, round(length / 3.6) + 1)[::2]:
        block((x, 0, 0), (0.2, 0.14, height), GREY)


def _wall_lamp(x: float, y: float, colour: int) -> None:
    box((x, y - 0.04, 2.47), (1.1, 0.1, 0.12), DARK)
    box((x, y - 0.1, 2.45), (0.98, 0.06, 0.07), glow(colour, 7))


def cut_rim(cells: int = 1) -> None:
    """The dark cut through the walls, and the camera whose picture it edges."""
    half, deep = 4 * cells, 4 * cells - 1.15
    patch((0, deep + 0.08, HEIGHT + 0.01), 2 * half, 0.5, CUT)
    for _ in both_sides():
        block((half + 0.1, 0, 0), (0.42, 2 * deep + 1, HEIGHT + 0.02), CUT, 0)
    camera_oblique(2 * half, (0, 0, HEIGHT / 2))


def cutaway(room: Room, cells: int = 1) -> None:
    half, back = 4 * cells, BACK + 4 * (cells - 1)
    block((0, 0, -0.1), (2 * half + 1, 2 * back + 1, 0.1), paint(room.floor, 0.55, size=1.5, panels=cells), 0)
    with place((0, back, 0)):
        _wall(room, 2 * half, HEIGHT)
    for x in spread(-half + 1.7, half - 1.7, 2 * cells):
        _wall_lamp(x, back, room.light)
    for x in (-0.5 * half, 0.5 * half):
        bulb((x, 0.2 * cells, 5 * cells), room.light, 1.15 * room.brightness, 4.6 * cells)
    for x in spread(-half + 0.6, half - 0.6, 9 * cells):
        patch((x, 0.3 - back, 0.002), 0.45, 0.05, paint(0xA8A490))
    room.furnish()
    sun((-0.5, -1, 1.1), 0xE0E0E4, 0.85 * room.brightness, 25)
    sky(0x303A4C, 0x303A4C)
    cut_rim(cells)


def roofed(room: Room, height: float = 3.3, cells: int = 1) -> None:
    """It runs 4 m further towards -y than the cutaway does, to make room for a camera, and is open at that end."""
    half, back = 4 * cells, BACK + 4 * (cells - 1)
    length = 2 * back + 4
    block((0, -2, -0.1), (2 * half + 1, length + 1, 0.1), paint(room.floor, 0.3, size=0.8, panels=cells), 0)
    block((0, -2, height), (2 * half + 1, length + 1, 0.1), paint(0x4A4E54, 0.8, panels=1.3), 0)
    with place((0, back, 0)):
        _wall(room, 2 * half, height)
        _services(2 * half, height)
    for _ in both_sides():
        with place((half, -2, 0), (0, 0, -90)):
            _wall(room, length, height)
            _services(length, height)
            _switchgear()
    for y in spread(back - 1, -back - 2, 5):
        box((0, y, height - 0.1), (2 * half, 0.16, 0.2), DARK)
        for x in (-half / 2, half / 2):
            box((x, y, height - 0.23), (1.3, 0.2, 0.06), GREY)
            box((x, y, height - 0.27), (1.2, 0.09, 0.03), glow(room.light, 5))
    room.furnish()
    sky(0x28344C, 0x28344C)


def _services(length: float, height: float) -> None:
    for drop, radius, material in ((0.3, 0.08, STEEL), (0.48, 0.035, RED), (0.58, 0.025, DARK)):
        pipework([(-length / 2, -0.18, height - drop), (length / 2, -0.18, height - drop)], radius, material)


def _switchgear() -> None:
    for x in (-2.6, 0.4):
        block((x, -0.06, 1.25), (0.5, 0.14, 0.7), GREY)
        louvre((x, -0.13, 1.45), 0.34, 0.16)
        box((x + 0.14, -0.13, 1.82), (0.04, 0.02, 0.04), glow(0x70F0A0))
        for offset in (-0.12, 0, 0.12):
            rod((x + offset, -0.04, 1.9), (x + offset, -0.04, 2.8), 0.015, STEEL)
        tube([(x, -0.06, 1.3), (x + 0.1, -0.08, 0.6), (x + 0.7, -0.1, 0.04), (x + 2, -0.15, 0.02)], 0.018, BLACK)
    louvre((-1.1, -0.02, 2.2), 0.9, 0.45)
