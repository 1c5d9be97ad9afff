"""A base's three batteries. They share one mounting, and fire along +x."""

from collections.abc import Callable

from models.base_furniture import case
from models.base_industry import ember_shard
from models.base_parts import (BLACK, BLUE, COPPER, DARK, GREY, OLIVE, RED, STEEL, WHITE, YELLOW, block, bolts, code,
                               drum, facing, hazard_ring, louvre, ram, spread, wheel)
from models.base_screens import cabinet, console, scope
from models.base_shell import Room
from studio.materials import EMBER, SCREEN, SODIUM, Material, glow, lattice, paint
from studio.shapes import Template, ball, box, lathe, ring, rod, slab, tube
from studio.space import Point, around, place, radially
from studio.stage import bulb

ARC = 0x70B0FF


def missile() -> None:
    """3.4 m along z."""
    lathe([(0, 0.1), (0.11, 0), (0.15, 0.1), (0.15, 2.7)], WHITE, 20)
    lathe([(0.15, 2.7), (0.135, 2.95), (0.08, 3.22), (0, 3.4)], paint(0x74403A), 20, True)
    for z, material in ((0.9, DARK), (2.0, DARK), (2.45, YELLOW)):
        drum((0, 0, z), 0.153, 0.07, material, 20)
    for _ in radially(4, 45):
        with facing((0, 0, 0)):
            slab([(0.14, 0.1), (0.42, 0.05), (0.42, 0.3), (0.14, 0.75)], -0.012, 0.012, GREY)
            slab([(0.14, 2.1), (0.29, 2.1), (0.14, 2.42)], -0.01, 0.01, GREY)


def missile_trolley(foot: Point) -> None:
    with place(foot, scale=0.8):
        block((0, 0, 0.25), (2.4, 1.1, 0.1), YELLOW)
        for x in (-0.8, 0.8):
            block((x, 0, 0.35), (0.12, 1.1, 0.25), DARK)
            for y in (-0.58, 0.58):
                wheel((x, y, 0.18), 0.18, 0.1)
        for y in (-0.32, 0.32):
            with place((-1.7, y, 0.72), (0, 90, 0)):
                missile()


def mounting(weapon: Callable[[], None], elevation: float, armour: Material) -> None:
    """The weapon is built about the trunnions, which are 1.6 m up."""
    lathe([(1.45, 0), (1.45, 0.16), (1.2, 0.24), (1.2, 0.42), (0, 0.42)], DARK)
    bolts(1.34, 0.19, 28, 0.04)
    for _ in radially(48):
        box((1.21, 0, 0.33), (0.06, 0.07, 0.13), STEEL, 0)
    drum((0, 0, 0.42), 1.12, 0.2, armour)
    for y in (-0.68, 0.68):
        with facing((0, y, 0)):
            slab([(-0.85, 0.6), (0.8, 0.6), (0.7, 1), (0.32, 1.85), (-0.3, 1.9), (-0.85, 1.1)], -0.11, 0.11, armour,
                 0.03)
        ram((0.8, y * 0.55, 0.6), around(0, 0.9, 1.35 + elevation * 0.017) + (0, y * 0.55, 0), 0.08, GREY)
    with facing((0, -0.79, 1.55)):
        drum((0, 0, 0), 0.27, 0.08, DARK)
        bolts(0.19, 0.08, 8, 0.025)
    louvre((-0.35, -0.8, 0.92), 0.55, 0.3, armour)
    code("02", (0.35, -0.79, 0.92), 0.17)
    tube([(-0.6, -0.5, 1.5), (-1.2, -0.6, 1), (-1.5, -0.7, 0.2), (-2.2, -0.6, 0.05)], 0.05, BLACK)
    rod((0, -0.7, 1.6), (0, 0.7, 1.6), 0.16, STEEL)
    with place((0, 0, 1.6), (0, -elevation, 0)):
        weapon()


def launcher() -> None:
    round_ = Template(missile)
    box((0, 0, 0.1), (1.3, 1.05, 0.7), OLIVE)
    for x in (-0.4, 0.6):
        box((x, 0, 0.48), (0.22, 2.7, 0.16), OLIVE)
    for y in spread(-1.14, 1.14, 4):
        box((0.2, y, 0.62), (2.5, 0.12, 0.14), DARK)
        round_.put((-1.3, y, 0.87), (0, 90, 0), 1.15)
    rod((0.6, 0, 0.05), (0.85, 0, 0.05), 0.26, DARK)
    ball((0.85, 0, 0.05), (0.12, 0.23, 0.23), WHITE)


def _breech(material: Material, colour: int) -> None:
    box((-0.3, 0, 0), (1.9, 1.05, 0.85), material, 0.1)
    for x in spread(-1.1, 0.3, 9):
        box((x, 0, 0.46), (0.05, 0.8, 0.14), DARK)
    box((-0.85, 0, 0.1), (0.5, 1.07, 0.06), glow(colour, 5), 0)


def coil_gun() -> None:
    _breech(paint(0x687888, 0.4, panels=0.7), ARC)
    with place(turn=(0, 90, 0)):
        lathe([(0.17, 0.5), (0.17, 4.3), (0.3, 4.35), (0.3, 4.6), (0.12, 4.65), (0.12, 4)], DARK)
        for z in spread(0.8, 3.7, 6):
            for turn in spread(0, 0.27, 5):
                ring((0, 0, z + turn), 0.3, 0.04, COPPER)
            drum((0, 0, z - 0.1), 0.42, 0.06, GREY, 8)
            drum((0, 0, z + 0.34), 0.27, 0.1, glow(ARC, 5))
        for _ in radially(4, 45):
            rod((0.38, 0, 0.5), (0.38, 0, 4.2), 0.028, STEEL)
            rod((0.38, 0, 4.2), (0.25, 0, 4.45), 0.028, STEEL)


def lance() -> None:
    grown = lattice(0.22, 0x70667E, 6)
    _breech(paint(0x585058, 0.4, panels=0.7), EMBER)
    with place(turn=(0, 90, 0)):
        drum((0, 0, 0.6), 0.52, 0.25, STEEL, 12)
        with place((0, 0, 1.8)):
            ember_shard(2.1, 0.33)
        rod((0, 0, 2.7), (0, 0, 4.2), 0.05, glow(EMBER, 16), 0.015)
        for _ in radially(3):
            tube([(0.35, 0, 0.7), (0.6, 0, 1.5), (0.5, 0, 2.6), (0.27, 0, 3.6), (0.2, 0, 4.7)],
                 [0.18, 0.11, 0.15, 0.11, 0.01], grown)
            tube([around(35 * k, radius, 0.8 + 0.6 * k) for k, radius in enumerate((0.4, 0.48, 0.47, 0.4, 0.3))],
                 0.04, grown)
            for z in (1.4, 2, 2.6):
                tube([(0.55, 0, z), (0.72, 0, z - 0.15), (0.8, 0, z - 0.5)], [0.08, 0.05, 0.005], grown)
        for z, radius in ((2.9, 0.36), (3.35, 0.27), (3.8, 0.2)):
            ring((0, 0, z), radius, 0.035, glow(EMBER, 9))
    bulb((1.8, -0.95, 0.2), EMBER, 3)


def capacitors(foot: Point, count: int, colour: int) -> None:
    """A row along x, 0.55 m to each."""
    with place(foot):
        for x in (0.55 * index for index in range(count)):
            drum((x, 0, 0), 0.24, 1.2, BLUE if colour == ARC else DARK)
            drum((x, 0, 0.85), 0.245, 0.09, glow(colour, 3))
            for z in spread(1.22, 1.42, 4):
                drum((x, 0, z), 0.09, 0.04, WHITE, 12)
        rod((0, 0, 1.48), (0.55 * (count - 1), 0, 1.48), 0.035, COPPER)


def _gun_pit(weapon: Callable[[], None], armour: Material, colour: int) -> None:
    with place((-1, 0.5, 0), (0, 0, 6)):
        hazard_ring(1.5, 0.25)
        mounting(weapon, 22, armour)
    console((-3.2, 2.2, 0), scope, colour)


def _missile_room() -> None:
    _gun_pit(launcher, OLIVE, SODIUM)
    missile_trolley((2.3, -0.75, 0))
    for x in (2.4, 2.95, 3.5):
        with place((x, 2.3, 0), scale=0.72):
            missile()
    block((2.95, 2.55, 1.1), (1.7, 0.2, 0.1), YELLOW)


def _coil_room() -> None:
    _gun_pit(coil_gun, GREY, SCREEN)
    capacitors((1.5, -0.8, 0), 4, ARC)
    cabinet((-2.2, 2.35, 0), ARC)
    bulb((1.2, 0, 1.6), ARC, 2)


def _ember_room() -> None:
    _gun_pit(lance, GREY, SODIUM)
    capacitors((2.2, -0.7, 0), 3, EMBER)
    case((-3.2, -0.8, 0), (0.9, 0.6, 0.5), RED)


BATTERY = Room(_missile_room, 0xFFE8B8, 0x5C6050, 0x50564A)
COIL_BATTERY = Room(_coil_room, 0xB8D0FF, 0x48566C, 0x465064)
EMBER_BATTERY = Room(_ember_room, 0xFFD4C8, 0x5C4C52, 0x50464C, 0.9)
