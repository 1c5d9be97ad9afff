"""What a squad may take into battle. The front is towards -y."""

from models.airframe import AMBER, DARK, PALE, SOOT, STEEL, Body, plating
from studio.materials import LAMP, SCREEN, gloss, glow, paint, stone, vapour
from studio.shapes import Template, ball, box, cutout, lathe, lettering, loft, ring, rod, tube
from studio.space import Point, both_sides, place, radially

ARMOUR = plating(0x6C725C, 0x4A5246, 0.55)


def _wheel() -> None:
    """Its axle is z."""
    rubber = stone(0x1A1A1C, 0x38322A, 0.3)
    lathe([(0.28, -0.15), (0.44, -0.19), (0.51, -0.13), (0.51, 0.13), (0.44, 0.19), (0.28, 0.15)], rubber)
    lathe([(0.3, 0.16), (0.27, 0.17), (0.23, 0.08), (0.12, 0.08), (0.1, 0.18), (0, 0.18)], paint(0x555C4A, size=0.1))
    for index in radially(36):
        side = 1 if index % 2 else -1
        box((0.5, 0, side * 0.09), (0.08, 0.1, 0.19), rubber, 0, (side * 20, 0, 0))
    for _ in radially(8):
        rod((0.17, 0, 0.08), (0.17, 0, 0.12), 0.018, STEEL, sides=6)


def _facets(y: float, wide: float, keel: float, waist: float, roof: float, lean: float) -> list[Point]:
    half = [(wide * 0.55, keel), (wide * 0.64, waist - 0.16), (wide, waist - 0.1), (wide, waist), (wide - lean, roof)]
    return [*((x, y, z) for x, z in half), *((-x, y, z) for x, z in half[::-1])]


def _turret() -> None:
    rod((0, 0, -0.05), (0, 0, 0.08), 0.56, DARK)
    loft([_facets(-0.8, 0.34, 0.08, 0.26, 0.34, 0.08), _facets(-0.35, 0.64, 0.04, 0.22, 0.52, 0.18),
          _facets(0.75, 0.6, 0.06, 0.24, 0.5, 0.14)], ARMOUR, 0.012, 15)
    with place((0, -0.6, 0.29), (-7, 0, 0)):
        box((0, -0.12, 0), (0.26, 0.5, 0.22), DARK)
        rod((0, -0.3, 0), (0, -1.05, 0), 0.065, DARK)
        rod((0, -1, 0), (0, -2, 0), 0.032, DARK)
        box((0, -2.02, 0), (0.1, 0.18, 0.075), DARK)
        for slot in range(6):
            ring((0, -0.45 - slot * 0.11, 0), 0.064, 0.008, STEEL, (90, 0, 0))
    box((-0.3, -0.2, 0.62), (0.26, 0.26, 0.22), ARMOUR)
    box((-0.3, -0.33, 0.63), (0.16, 0.02, 0.08), glow(SCREEN, 2))
    rod((0.15, 0.25, 0.5), (0.15, 0.25, 0.57), 0.26, ARMOUR)
    box((0, 0.9, 0.3), (0.9, 0.28, 0.26), paint(0x5C5440, 0.9), 0.08)
    for _ in both_sides():
        for y in (0, 0.13, 0.26):
            rod((0.56, y + 0.1, 0.26), (0.74, y - 0.04, 0.5), 0.045, DARK)


def armoured_car(aim: float = 0) -> None:
    """4.8 m long, and 2.3 m tall. The turret is turned by `aim`."""
    loft([_facets(-2.4, 0.85, 0.85, 1.1, 1.16, 0.08), _facets(-1.9, 1.1, 0.48, 1.24, 1.36, 0.14),
          _facets(-1.25, 1.1, 0.45, 1.24, 1.46, 0.2), _facets(-0.85, 1.1, 0.45, 1.24, 1.84, 0.3),
          _facets(2.15, 1.1, 0.45, 1.24, 1.84, 0.3), _facets(2.4, 1.05, 0.7, 1.24, 1.7, 0.28)], ARMOUR, 0.015, 10)
    with place((0, 0.25, 1.84), (0, 0, aim)):
        _turret()
    box((0, -2.42, 0.8), (1.9, 0.16, 0.16), DARK)
    rod((-0.25, -2.45, 0.98), (0.25, -2.45, 0.98), 0.08, STEEL)
    for slat in range(6):
        box((0, -1.85 + slat * 0.09, 1.385 + slat * 0.014), (1, 0.05, 0.025), DARK, turn=(30, 0, 0))
    wheel = Template(_wheel)
    for side in both_sides():
        for y in (-1.5, 0.35, 1.55):
            wheel.put((0.93, y, 0.53), (0, 90, 0))
            rod((0, y, 0.53), (0.8, y, 0.53), 0.09, SOOT)
        with place((0.4, -1.06, 1.66), (43.5, 0, 0)):
            box((0, 0, 0), (0.72, 0.4, 0.06), DARK)
            box((0, 0, 0.02), (0.62, 0.3, 0.04), gloss(0x0C222C))
        for y in (-0.4, 0.4, 1.1, 1.8):
            with place((0.96, y, 1.54), (0, 63.4, 0)):
                box((0, 0, 0), (0.54, 0.64, 0.06), ARMOUR, 0.012)
                for _ in radially(4, 45):
                    rod((0.33, 0, 0), (0.33, 0, 0.045), 0.018, STEEL, sides=6)
                if y < 0:
                    box((-0.06, 0, 0.03), (0.2, 0.42, 0.03), gloss(0x0C222C))
                elif y < 1:
                    with place((0, 0, 0.035), (0, 0, 90), (side, 1, 1)):
                        lettering("21", 0.17, PALE)
        box((0.66, -2.3, 1.22), (0.32, 0.2, 0.16), DARK)
        for x in (0.59, 0.73):
            ball((x, -2.4, 1.22), (0.05, 0.02, 0.05), glow(LAMP, 25))
        ring((0.6, -2.52, 0.74), 0.06, 0.018, AMBER, (0, 90, 0))
        box((0.9, -0.58, 0.85), (0.36, 0.6, 0.5), ARMOUR)
        box((1.08, -0.58, 0.55), (0.2, 0.5, 0.04), DARK)
        tube([(0.95, -1.2, 1.4), (1.2, -1.25, 1.5), (1.22, -1.25, 1.7)], 0.012, DARK, 6)
        box((1.22, -1.25, 1.72), (0.13, 0.04, 0.22), DARK)
        tube([(0.74, 1, 1.84), (0.74, 1.05, 1.96), (0.74, 2, 1.96), (0.74, 2.05, 1.84)], 0.015, DARK, 6)
        box((0.36, 1.75, 1.95), (0.55, 0.6, 0.24), paint(0x5C5440, 0.9), 0.07)
        tube([(0.7, 2.2, 1.8), (0.7, 2.25, 2.6), (0.7, 2.45, 3.4)], [0.02, 0.008, 0.004], DARK, 5)


def drone() -> None:
    """0.7 m across, and centred on the origin."""
    shell = plating(0x747E88, 0x58616C, 0.9)
    with place(scale=0.1):
        body = Body([(-1.9, 0, 0.2, 0.08, 3), (-1.5, 0.03, 0.58, 0.26, 3), (-0.5, 0.08, 0.75, 0.42, 3.5),
                     (1, 0.06, 0.68, 0.38, 3.5), (1.8, 0, 0.3, 0.15, 3)], shell)
        body.hatch((-0.2, 1.1), (55, 125), DARK)
        body.patch((-0.6, -0.45), (0, 180), AMBER)
        rod((0, -1.15, 0), (0, -1.15, -0.5), 0.2, DARK)
        with place((0, -1.2, -0.75), (102, 0, 0)):
            ball((0, 0, 0), 0.5, DARK)
            for x, y, radius in ((-0.1, 0, 0.24), (0.28, 0.08, 0.1)):
                rod((x, y, 0), (x, y, 0.56), radius, SOOT)
                ring((x, y, 0.56), radius, 0.025, STEEL)
                ball((x, y, 0.55), (radius * 0.9, radius * 0.9, 0.07), gloss(0x06202C))
            ring((-0.1, 0, 0.61), 0.12, 0.012, glow(SCREEN, 6))
        for _ in both_sides():
            body.louvres(0, (5, 35))
            body.patch((-1.6, -1.2), (15, 30), glow(SCREEN, 4))
            rod((0.3, 1.4, 0.2), (0.55, 1.9, 1.3), 0.035, DARK)
            tube([(0.5, -0.4, -0.2), (0.9, -0.5, -0.8), (1.05, -0.55, -1.4)], 0.05, DARK)
            tube([(0.5, 0.9, -0.2), (0.9, 1, -0.8), (1.05, 1.05, -1.4)], 0.05, DARK)
            tube([(1.05, -1.3, -1.28), (1.05, -0.8, -1.4), (1.05, 1.5, -1.4)], 0.055, DARK)
            for y in (-1.9, 1.9):
                rod((0.4, y * 0.4, 0), (2.1, y, -0.1), 0.15, DARK, 0.09)
                with place((2.1, y, 0.15)):
                    _rotor()


def _rotor() -> None:
    cutout([(-1.3, -0.12), (0, -0.3), (1.3, -0.12), (1.3, -0.06), (0, -0.2), (-1.3, -0.06)], 0.06, DARK)
    lathe([(1.3, -0.14), (1.28, 0.12), (1.34, 0.17), (1.39, 0.1), (1.35, -0.14), (1.3, -0.14)], paint(0x4C545E), 56)
    lathe([(0, -0.4), (0.2, -0.36), (0.22, -0.05), (0, -0.05)], DARK)
    lathe([(0.19, -0.05), (0.19, 0.1), (0.06, 0.12), (0, 0.24)], STEEL)
    ring((0, 0, -0.05), 0.2, 0.025, AMBER)
    ball((0, 0, 0.1), (1.24, 1.24, 0.03), vapour(0x8090A0, 0.05, thickness=0.5))
    for _ in radially(3, 20):
        ball((0.66, 0, 0.1), (0.58, 0.12, 0.015), DARK, (14, 0, 0))
