"""The places in which equipment is kept and tried. Each has its working surface at height 0, and is seen from -y."""

import math
import random

from models.landscape import fir, grass, ground, within, wood
from models.machining import (BLUED, BRIGHT, CHARGE, OCHRE, OLIVE, POLYMER, RUBBER, SOOT, STEEL, block, marking, moved,
                              screws, slots, spaced, strut, wire)
from studio.clay import Clay
from studio.materials import LAMP, MOON, SCREEN, glow, hide, paint, stone
from studio.shapes import Template, box, ring, rod, sheet
from studio.space import Point, V, bumps, place
from studio.stage import mist, sky, spot, sun

CONCRETE = stone(0x34383E, 0x44484C, 0.7, 0.55)


def _indoors(depth: float) -> None:
    sky(0x28303C, 0x1A2230)
    mist(depth, 0x1A2838)


def wall_rack(pegs: list[Point], colour: int = 0x5A646E) -> None:
    """A slotted wall, just behind y = 0."""
    def column() -> None:
        for z in range(-700, 700, 40):
            block((-2.5, 2.5), (z, z + 12), 2, SOOT, 0)

    box((0, 0.08, 0), (4, 0.02, 2), paint(colour, 0.5, 0.3, 0.3))
    template = Template(column)
    for x in spaced((-1.2, 1.4), 66):
        template.put((x, 0.07, 0))
    for x in (-0.46, 0.66):
        box((x, 0.06, 0), (0.04, 0.03, 2), BLUED)
    for peg in pegs:
        with place(peg):
            wire([(0, 70, -6), (0, 0, -6), (0, -28, -4), (0, -34, 16)], 5, RUBBER)
            block((-14, 14), (-36, 20), 5, STEEL, 1, 67)
    _indoors(40)


def foam_case(length: float, depth: float, shell: int = 0x2C322C) -> None:
    """Open, with its lid up behind it."""
    def dimples(u: float, v: float) -> Point:
        x, y = (u - 0.5) * length, (v - 0.5) * depth
        return x, y, 0.004 * (math.sin(x * 210) * math.sin(y * 210) - 1)

    plastic = paint(shell, 0.45, size=0.1)
    for at, turn in (((0, 0, 0), 0), ((0, depth * 0.63 + 0.04, depth * 0.5 + 0.02), 76)):
        with place(at, (turn, 0, 0)):
            sheet(dimples, stone(0x16191E, 0x20242A, 0.003, 1), int(length * 240), int(depth * 240))
            for side in (1, -1):
                box((0, side * (depth / 2 + 0.012), -0.04), (length + 0.05, 0.026, 0.11), plastic, 0.007)
                box((side * (length / 2 + 0.012), 0, -0.04), (0.026, depth + 0.05, 0.11), plastic, 0.007)
                box((0, side * (depth / 2 + 0.012), 0.015), (length + 0.02, 0.005, 0.004), RUBBER)
                for y in (1, -1):
                    box((side * length * 0.3, y * (depth / 2 + 0.026), -0.006), (0.06, 0.024, 0.05), STEEL, 0.004)
    box((0, 0, -0.11), (6, 6, 0.02), CONCRETE)
    _indoors(40)


def crate(length: float = 1.2, depth: float = 0.5) -> None:
    """Its lid is at height 0."""
    for y in spaced((-depth * 0.375, depth * 0.375), 4):
        with place((0, y, -0.012), scale=(10, 1, 1)):
            box((0, 0, 0), (length / 10, depth / 4 - 0.004, 0.024), stone(0x262422, 0x423C34, 0.012, 0.7), 0.001)
    box((0, 0, -0.2), (length - 0.02, depth - 0.02, 0.35), OLIVE)
    for x in (-length * 0.42, length * 0.42):
        box((x, 0, -0.18), (0.035, depth + 0.006, 0.364), STEEL, 0.001)
    marking("31-114-07", (0, 10 - depth * 500, -70), 34, OCHRE)


def instrument(colour: int = SCREEN) -> None:
    """An oscilloscope, 0.3 m wide."""
    block((-150, 150), (8, 160), 200, paint(0x4A525A, size=0.1), 6)
    block((-136, 36), (30, 144), 204, SOOT, 3)
    block((-128, 28), (38, 136), 205, glow(colour, 0.07), 0)
    pace = random.uniform(0.7, 1.8)
    wire([(x, -104, 86 + 40 * math.sin(k * pace) * math.exp(-abs(k - 8) / 5))
          for k, x in enumerate(spaced((-124, 24), 24))], 1.2, glow(colour, 4))
    screws([(x, z) for x in (66, 96, 126) for z in (50, 90)], 204, 7)
    slots((56, 140), (124, 131), 4, 200, glow(colour, 2), share=0.4)


def test_table(scale: float = 1, colour: int = SCREEN) -> None:
    """A drilled steel table, with instruments along its back."""
    def row() -> None:
        for y in range(-500, 700, 50):
            strut((0, y, -1), (0, y, 0.3), 4, SOOT, 8)

    with place(scale=scale):
        box((0, 0.1, -0.03), (5, 1.5, 0.06), paint(0x454C56, 0.42, 0.7, 0.3))
        template = Template(row)
        for x in spaced((-1.5, 1.5), 61):
            template.put((x, 0, 0))
        scope = Template(lambda: instrument(colour))
        for x, z, turn in ((-1.15, 0, 20), (-0.62, 0, 12), (-0.6, 0.16, 6), (0.55, 0, -10), (0.9, 0, -18),
                           (0.88, 0.16, -12)):
            scope.put((x, 0.72, z), (0, 0, turn))
        for x in (-520, 620):
            wire([(x, 620, 40), (x * 0.9, 520, 6), (x * 0.3, 430, 6), (-x * 0.2, 560, 6), (0, 900, 6)], 6, RUBBER)
        with place((0, 0, -0.9)):
            room(2.4, colour)


def room(depth: float, colour: int = SCREEN) -> None:
    """A concrete floor, and a wall of piers, pipes and strip lights."""
    box((0, 0, -0.05), (80, 60, 0.1), CONCRETE)
    box((0, depth + 0.1, 3), (80, 0.2, 6), paint(0x36424F, panels=1.2))
    for x in spaced((-9.9, 9.9), 12):
        box((x, depth - 0.1, 3), (0.24, 0.3, 6), paint(0x262E38))
        box((x, depth - 0.26, 1.5), (0.02, 0.02, 0.9), glow(colour, 0.6))
    for z in (0.5, 0.62, 2.3):
        rod((-20, depth - 0.06, z), (20, depth - 0.06, z), 0.035, STEEL)
    spot((0, depth - 1.4, 3.6), (0, depth, 1.1), MOON, 1.6, 95)
    _indoors(depth * 5)


def lockers(colour: int = 0x3A4654) -> None:
    def locker() -> None:
        block((-195, 195), (60, 2100), 400, paint(colour, 0.45, 0.3, 0.4), 8)
        for z in (*spaced((1600, 1760), 5), *spaced((800, 960), 5)):
            block((-110, 110), (z, z + 14), 404, SOOT, 0)
        block((130, 152), (1180, 1320), 430, BRIGHT, 4)
        block((-60, 60), (1420, 1470), 404, paint(0x8A8A80), 0)

    template = Template(locker)
    for x in spaced((-4, 4), 21):
        template.put((x, 1.7, 0))
    room(2.4, LAMP)


def firing_range() -> None:
    """A shooting table, and lanes that run away along y."""
    box((0, 0, -0.03), (2.6, 0.8, 0.06), stone(0x22262A, 0x2E3236, 0.05, 0.6))
    with place((0, 0, -1)):
        room(11, LAMP)
        for x in spaced((-9, 9), 13):
            box((x, 9, 1.1), (0.6, 0.02, 0.85), glow(0xD8C8A8, 0.4))
            rod((x, 9, 0), (x, 9, 0.7), 0.025, BLUED)
            for radius in (0.04, 0.13, 0.23):
                ring((x, 8.97, 1.12), radius, 0.02, SOOT, (90, 0, 0))
            box((x + 0.75, 5, 0.002), (0.07, 10, 0.004), OCHRE)


def sandbags() -> None:
    def bag() -> None:
        clay = Clay(0x504A3C, 0.04)
        clay.ball((0, 0, -0.07), (0.23, 0.15, 0.055), square=True)
        clay.ball((0, 0, -0.068), (0.24, 0.16, 0.07))
        clay.blend = 0.012
        clay.limb([(-0.24, -0.15, -0.07), (0, -0.165, -0.075), (0.24, -0.15, -0.07)], 0.007, curved=True)
        for _ in range(12):
            at = V(random.choice((-0.22, 0.22)), random.uniform(-0.14, 0.14), -0.03)
            clay.limb([at, (at.x * 0.5, at.y * 0.7, 0.002)], [0.012, 0.003], carve=True)
        clay.fire(hide(0.9, 0.004, 0.4, 0.2), 0.006)

    template = Template(bag)
    for y, z, shift in ((-0.1, 0, 0), (0.2, 0, 0.2), (-0.16, -0.125, 0.24), (-0.2, -0.25, 0)):
        for x in spaced((-1.41, 1.41), 7):
            template.put((x + shift, y, z), (0, 0, 8 * bumps((x, y, z), 0.2)))


def outdoors(horizon: int, cloud: int, floor: float = -0.4) -> None:
    """A clearing among firs."""
    with place((0, 0, floor)):
        ground(hills=10)
        grass(within(-7, 5, 1.2, 10), 320, 0.36)
        wood(fir, within(-110, 80, 70, 120), 80)
    sky(horizon, 0x141E30, 0.45, cloud_colour=cloud)
    mist(70, horizon)
    sun((0.6, 2, 0.5), horizon, 4)


def supply_box(at: Point) -> None:
    """A power supply for something on test."""
    with moved(at):
        block((-60, 60), (0, 70), 90, POLYMER, 4)
        slots((-48, 10), (44, 54), 5, 90, CHARGE)
        screws([(36, 46), (36, 20)], 90, 7)
        slots((-48, 14), (12, 32), 8, 90, share=0.4)
