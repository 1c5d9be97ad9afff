"""What a base watches the sky with, and hides from it under."""

from collections.abc import Callable

from models.base_furniture import chair
from models.base_guns import capacitors
from models.base_industry import ember_shard
from models.base_parts import (BACK, BLACK, COPPER, DARK, GREY, RED, STEEL, WHITE, block, bolts, disc, drum, facing,
                               hazard_ring, louvre, ram, spread, truss)
from models.base_screens import PHOSPHOR, Display, cabinet, console, scope, screen, traces
from models.base_shell import Room
from studio.materials import EMBER, SCREEN, SODIUM, Material, glow, paint, vapour
from studio.shapes import Template, ball, box, lathe, mesh, ring, rod, sheet, tube
from studio.space import Point, V, around, between, both_sides, place, radially
from studio.stage import bulb

VEIL = 0x8C9CFF
BEACON = glow(0xFF3828, 14)


def _pedestal(height: float) -> None:
    lathe([(0.95, 0), (0.95, 0.12), (0.6, 0.2), (0.42, height - 0.5), (0.58, height - 0.45), (0.58, height - 0.3),
           (0, height - 0.3)], GREY)
    bolts(0.83, 0.14, 16, 0.035)
    for _ in radially(8):
        rod((0.8, 0, 0.12), (0.45, 0, height * 0.5), 0.03, GREY)
    for _ in both_sides():
        block((0.4, 0, height - 0.32), (0.14, 0.55, 0.6), GREY)
    rod((-0.55, 0, height), (0.55, 0, height), 0.15, DARK)


def dish(elevation: float) -> None:
    """3.8 m across."""
    _pedestal(1.7)
    with facing((0, 0, 1.7), elevation):
        box((0, 0, -0.1), (0.6, 0.7, 0.9), DARK)
        radii = spread(0, 1.9, 12)
        lathe([(radius, 0.4 + 0.17 * radius**2) for radius in radii], WHITE, 64)
        for radius, thickness in ((0.7, 0.008), (1.3, 0.008), (1.9, 0.035)):
            ring((0, 0, 0.4 + 0.17 * radius**2), radius, thickness, GREY)
        for _ in radially(16):
            tube([(radius, 0, 0.4 + 0.17 * radius**2) for radius in radii[1::2]], 0.009, GREY, 6)
            rod((0.3, 0, 0), (1.75, 0, 0.88), 0.022, GREY, sides=6)
        for _ in radially(3, 90):
            rod((1.6, 0, 0.83), (0.08, 0, 2), 0.028, DARK)
        drum((0, 0, 0.4), 0.2, 0.14, DARK)
        rod((0, 0, 1.75), (0, 0, 2.15), 0.16, DARK, 0.1)
        ball((0, 0, 2.18), 0.05, BEACON)


def reflector(lean: float = 20) -> None:
    """A curved grille 6 m wide, about its middle."""
    def point_at(u: float, v: float) -> V:
        x, y = 6 * u - 3, (2.2 * v - 1.1) * (1 - 0.3 * (2 * u - 1) ** 4)
        return V(x, y, 0.085 * x * x + 0.14 * y * y + 0.25)

    with facing((0, 0, 0), lean):
        for low in spread(0, 0.94, 13):
            sheet(lambda u, v: point_at(u, low + v * 0.055), RED if low < 0.1 or low > 0.85 else WHITE, 20, 1)
        for u in spread(0, 1, 11):
            tube([point_at(u, v) + (0, 0, 0.02) for v in spread(0, 1, 4)], 0.028, GREY, 6)
            for v in (0.1, 0.9):
                rod(point_at(u, v) - (0, 0, 0.03), (5 * u - 2.5, 0, 0), 0.022, GREY, sides=6)
        truss((-2.6, 0, -0.05), (2.6, 0, -0.05), 0.3, GREY)
        truss((0, -1.15, 0.1), (0, -0.8, 2), 0.2, DARK, 0.12)
        rod((0, -0.7, 2.05), (0, -0.5, 1.6), 0.1, DARK, 0.26, 4)
        for u in (0, 1):
            ball(point_at(u, 1), 0.07, BEACON)


def wake_panel(lean: float) -> None:
    """Seven hexagons of small cells, 4.2 m across."""
    def hexagon() -> None:
        drum((0, 0, 0), 0.78, 0.18, WHITE, 6)
        drum((0, 0, 0.1), 0.68, 0.09, paint(0x14283C, 0.25), 6)
        cells = [V(0, 0, 0), *(around(60 * k, reach) for k in range(6) for reach in (0.25, 0.5)),
                 *(around(60 * k + 30, 0.433) for k in range(6))]
        for index, cell in enumerate(cells):
            drum(cell + (0, 0, 0.18), 0.095, 0.03, glow(SCREEN, (2.6, 1.2, 0.5)[index * 5 % 7 % 3]), 6)

    _pedestal(1.6)
    with facing((0, 0, 1.7), lean):
        template = Template(hexagon)
        template.put((0, 0, 0.35))
        box((0, 0, 0), (0.7, 0.7, 0.7), DARK)
        for _ in radially(6, 30):
            template.put((1.4, 0, 0.46), (0, 0, 30))
            ram((0.2, 0, -0.2), (1.5, 0, 0.46), 0.07, GREY)


def net(point_at: Callable[[float, float], Point], across: int, down: int, cord: float, material: Material) -> None:
    """A mesh of diamonds. `cord` is the share of each that is solid."""
    points: list[Point] = []
    for row in range(1, down):
        for column in range(row % 2 + 1, across, 2):
            corners = [point_at((column + i) / across, (row + j) / down) for i, j in ((-1, 0), (0, -1), (1, 0), (0, 1))]
            middle = between(corners[0], corners[2])
            points += [*corners, *(between(corner, middle, cord) for corner in corners)]
    mesh(points, [(k + i, k + (i + 1) % 4, k + 4 + (i + 1) % 4, k + 4 + i)
                  for k in range(0, len(points), 8) for i in range(4)], material)


def shroud_mast(height: float) -> None:
    lathe([(0.8, 0), (0.8, 0.2), (0.55, 0.3), (0.5, 0.7), (0, 0.7)], DARK)
    bolts(0.7, 0.24, 14)
    with place((0, 0, 1.1)):
        ember_shard(0.8, 0.2)
    for _ in radially(6):
        rod((0.42, 0, 0.7), (0.3, 0, 1.55), 0.03, STEEL)
    rod((0, 0, 1.5), (0, 0, height), 0.12, GREY, 0.06)
    for index, z in enumerate(spread(1.55, 2.3, 6)):
        drum((0, 0, z), 0.42 - index * 0.045, 0.05, COPPER)
    ring((0, 0, height), 0.3, 0.06, glow(VEIL, 8))
    ball((0, 0, height), 0.2, STEEL)


def _watch_room(display: Display, colour: int, y: float = -0.2) -> None:
    for x in (-3.15, 3.15):
        console((x, y, 0), display, colour)
        chair((x, y - 0.75, 0))
        cabinet((x * 1.08, 2.35, 0), colour)
        tube([(x, y + 0.4, 0.04), (x * 0.7, y + 0.7, 0.04), (x * 0.5, 0.3, 0.04), (0, 0.7, 0.04)], 0.04, BLACK)


def _radar_room() -> None:
    _watch_room(scope, PHOSPHOR)
    with place((0.1, 0.7, 0), (0, 0, 52)):
        hazard_ring(1.15, 0.2)
        dish(44)
    screen((-2.3, BACK - 0.1, 1.55), 1.35, 1.35, scope, PHOSPHOR)


def _long_radar_room() -> None:
    _watch_room(scope, SODIUM, -0.45)
    with place((0, 1.3, 0)):
        hazard_ring(1, 0.2)
        truss((0, 0, 0), (0, 0, 2.1), 0.8, RED)
        with place((0, 0, 2.1), (0, 0, 8), 1.05):
            reflector(28)


def _wake_room() -> None:
    _watch_room(traces, SCREEN)
    with place((0, 0.7, 0), (0, 0, -20), 0.95):
        wake_panel(42)
    disc((0, 0.7, 0.004), 1.9, glow(SCREEN, 1.4), 1.84)


def _shroud_room() -> None:
    with place((0, 0.7, 0), scale=(1, 0.72, 1)):
        def point_at(u: float, v: float) -> V:
            return around(u * 372, 0.1 + 2.75 * v, 0.35 + 2.9 * (1 - v) ** 1.7)

        net(point_at, 62, 12, 0.16, glow(VEIL, 1.5))
        sheet(point_at, vapour(0x5060E0, 0.14), 40, 8)
        for _ in radially(10):
            drum((2.8, 0, 0), 0.13, 0.45, GREY)
            ball((2.8, 0, 0.5), 0.09, glow(VEIL, 9))
    with place((0, 0.7, 0)):
        shroud_mast(3.25)
    bulb((0, -0.1, 1.2), VEIL, 3)
    for _ in both_sides():
        capacitors((2.9, 2.35, 0), 2, EMBER)
        louvre((2, BACK - 0.03, 1.7), 1, 0.7)


RADAR = Room(_radar_room, 0xD8FFE0, 0x40584C, 0x42544C)
LONG_RADAR = Room(_long_radar_room, 0xFFE4B0, 0x4C4C50, 0x565248)
WAKE_ARRAY = Room(_wake_room, 0xA8E4FF, 0x385064, 0x38505E, 0.9)
SHROUD = Room(_shroud_room, 0xB0B8FF, 0x484C5C, 0x3C404C, 0.75)
