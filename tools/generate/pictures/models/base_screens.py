"""Screens, what they show, and the desks and cabinets that hold them. A display is drawn on a square of side 1."""

import math
import random
from collections.abc import Callable

from models.base_parts import BLACK, DARK, GREY, STEEL, block, dial, disc, facing, louvre, patch, spread, stroke
from studio.materials import SCREEN, SODIUM, Material, glow, photograph
from studio.shapes import DATA, box, cutout, mesh, rod, sheet
from studio.space import Point, V, around, bumps, place

Display = Callable[[int], None]
PHOSPHOR = 0x70F0A0


def readout(colour: int) -> None:
    patch((0, 0.42, 0.002), 0.9, 0.06, glow(colour, 1.2))
    for y in spread(0.3, -0.4, 10):
        length = random.uniform(0.12, 0.4)
        patch((length / 2 - 0.45, y, 0.002), length, 0.025, glow(colour, 1.6))
    for x in spread(0.06, 0.42, 7):
        height = random.uniform(0.1, 0.65)
        patch((x, height / 2 - 0.4, 0.002), 0.04, height, glow(colour, 1))


def traces(colour: int) -> None:
    for x in spread(-0.45, 0.45, 10):
        patch((x, 0, 0.001), 0.003, 0.92, glow(colour, 0.3))
    for y in (-0.22, 0.22):
        seed = random.uniform(0, 50)
        stroke([(x, y + min(0.22, 0.02 + abs(bumps((x, seed, 0), 0.25, 1)) * 0.4) * math.sin(x * 95))
                for x in spread(-0.46, 0.46, 120)], 0.011, glow(colour, 3))


def scope(colour: int) -> None:
    for radius in (0.16, 0.31, 0.46):
        disc((0, 0, 0.004), radius, glow(colour, 1.8), radius - 0.012)
    for step in range(10):
        mesh([(0, 0, 0.002), around(50 + step * 8, 0.45, 0.002), around(58 + step * 8, 0.45, 0.002)], [range(3)],
             glow(colour, 1.6 * 0.75**step))
    for _ in range(4):
        disc(around(random.uniform(140, 400), random.uniform(0.18, 0.42), 0.005), 0.02, glow(colour, 5))


def molecule(colour: int) -> None:
    for column, row in ((-1.5, 0), (-0.5, 0), (0, 1), (0.5, 0), (1, -1), (1.5, 0), (-1, -1)):
        corners = [(column * 0.208 + flat.x, row * 0.27 + flat.y * 1.5)
                   for flat in (around(30 + 60 * k, 0.11) for k in range(7))]
        stroke(corners, 0.014, glow(colour, 2.5))
        for x, y in corners[:6:2]:
            with place((x, y, 0.006), scale=(1, 1.5, 1)):
                disc((0, 0, 0), 0.02, glow(0xFFFFFF, 2))


def world(colour: int) -> None:
    sheet(lambda u, v: (u - 0.5, v - 0.5, 0.002), photograph(str(DATA / "earth/day.jpg"), 1.3), 1, 1)
    for x, y in ((-0.26, 0.22), (0.03, 0.27), (0.22, 0.12), (-0.14, -0.08), (0.07, 0.0), (0.33, 0.2)):
        with place((x, y, 0.004), scale=(1, 2, 1)):
            disc((0, 0, 0), 0.018, glow(colour, 4), 0.013)
            disc((0, 0, 0), 0.006, glow(colour, 4))


def screen(at: Point, width: float, height: float, display: Display = readout, colour: int = SCREEN,
           lean: float = 0) -> None:
    with facing(at, lean):
        box((0, 0, -0.025), (width + 0.06, height + 0.06, 0.05), BLACK)
        with place((0, 0, 0.002), scale=(width, height, 1)):
            patch((0, 0, 0), 1, 1, glow(colour, 0.12))
            display(colour)


def keys(at: Point, width: float = 0.44) -> None:
    block(at, (width, 0.16, 0.02), BLACK)
    for x in spread(0.03 - width / 2, width / 2 - 0.03, round(width / 0.045)):
        for y in (-0.045, 0, 0.045):
            patch(V(*at) + (x, y, 0.022), 0.032, 0.032, GREY)


def terminal(foot: Point, display: Display = readout, colour: int = SCREEN, turn: float = 0) -> None:
    with place(foot, (0, 0, turn)):
        block((0, 0.06, 0), (0.24, 0.16, 0.015), DARK)
        rod((0, 0.08, 0), (0, 0.08, 0.3), 0.02, DARK)
        screen((0, 0, 0.32), 0.56, 0.36, display, colour, 12)
        keys((0, -0.26, 0))


def pilot_lights(at: Point, width: float, count: int, colour: int) -> None:
    with facing(at):
        for x in spread(-width / 2, width / 2, count):
            patch((x, 0, 0.003), 0.025, 0.02, random.choice((glow(colour, 4), glow(colour, 4), glow(SODIUM, 3), BLACK)))


def console(foot: Point, display: Display, colour: int, turn: float = 0, case: Material = GREY) -> None:
    """1.1 m wide and 1.5 m high."""
    with place(foot, (0, 0, turn)):
        cutout([(-0.15, 0), (-0.15, 0.62), (-0.45, 0.7), (-0.45, 0.76), (-0.1, 0.82), (0.22, 1.52), (0.42, 1.52),
                (0.42, 0)], 1.1, case, 0.015)
        screen((-0.16, 0.04, 1.18), 0.62, 0.62, display, colour, 24.5)
        with place((0.37, 0.055, 1.17), (-24.5, 0, 0)):
            dial((0, 0, 0.2), 0.07, random.uniform(30, 150))
            for z in spread(-0.26, 0.02, 5):
                pilot_lights((0, 0, z), 0.2, 4, colour)
        with place((0, -0.28, 0.79), (10, 0, 0)):
            keys((-0.1, 0, 0), 0.7)
        louvre((0, -0.16, 0.3), 0.8, 0.3, case)


def cabinet(foot: Point, colour: int = SCREEN, height: float = 2) -> None:
    """A rack of electronics, 0.7 m wide."""
    with place(foot):
        block((0, 0, 0), (0.7, 0.6, height), DARK)
        patch((0, 0, height + 0.002), 0.45, 0.35, BLACK)
        louvre((0, -0.3, 0.22), 0.56, 0.24, DARK)
        for z in spread(0.52, height - 0.16, round(height / 0.27)):
            box((0, -0.3, z), (0.6, 0.04, 0.18), random.choice((BLACK, GREY, BLACK)))
            pilot_lights((-0.04, -0.32, z + 0.03), 0.36, 7, colour)
            for x in (-0.27, 0.27):
                rod((x, -0.34, z - 0.06), (x, -0.34, z + 0.06), 0.008, STEEL, sides=6)
