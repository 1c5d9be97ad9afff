"""The aircraft that hunt. Each is centred on the origin, or stands on it if it is parked."""

from models.airframe import (ALL_ROUND, AMBER, DARK, PALE, SOOT, STEEL, Body, State, Wing, aerial, cockpit, fin,
                             missile, nozzle, plating, tip_light, undercarriage)
from studio.materials import EMBER, SCREEN, gloss, glow, lattice, metal, paint
from studio.shapes import ball, box, lathe, ring, rod, tube
from studio.space import around, both_sides, place, radially


def kestrel(state: State = State.CRUISING) -> None:
    """17 m long, and 14 m across."""
    skin = plating(0x8C98A4, 0x66727F)
    with undercarriage(state, 1.85, (0, -4.8, -0.4), (1.3, 1.9, -0.4)):
        body = Body([(-8.8, -0.18, 0, 0, 2), (-7.6, -0.1, 0.46, 0.34, 1.7), (-5.8, 0, 0.88, 0.6, 1.5),
                     (-3, 0.05, 1.15, 0.75, 1.5), (0.5, 0.05, 1.4, 0.78, 1.7), (4, 0, 1.15, 0.72, 2),
                     (6.8, 0, 0.72, 0.68, 2)], skin)
        body.patch((-8.8, -7.1), ALL_ROUND, paint(0x444C56), 0.012)
        rod((0, -9.5, -0.18), (0, -8.6, -0.18), 0.012, STEEL, 0.035)
        cockpit(-6.7, 0.38, 3.5, skin)
        Body([(-3.6, 0.5, 0.38, 0.46, 2), (-1, 0.5, 0.48, 0.44, 2), (3, 0.45, 0.36, 0.42, 2),
              (6.6, 0.5, 0.15, 0.3, 2)], skin).hatch((-1, 0.6), (55, 125))
        aerial((0, -2.2, 0.95))
        fin((0, 0, 0.7), 0, [(0, 2.6, 6.6, 0, 0.22), (2.9, 6, 7.3, 0, 0.07)], skin)
        nozzle((0, 6.8, 0), 0.68, state)
        for side in both_sides():
            duct = Body([(-2.9, -0.25, 0.46, 0.48, 4), (-0.5, -0.2, 0.55, 0.56, 4), (3, -0.1, 0.45, 0.45, 3),
                         (7.2, 0, 0.2, 0.1, 3)], skin, 1.15)
            duct.intake(0.9)
            duct.patch((-2.85, -2.6), ALL_ROUND, AMBER)
            body.louvres(2.6, (42, 62))
            body.patch((-5.9, -4.9), (10, 15), glow(SCREEN, 1.2))
            Wing([(1.2, -2.5, 3.2, 0.1, 0.4), (7.2, 2.9, 4.2, -0.05, 0.08)], skin).badge(4.7, 0.55)
            Wing([(1.1, 4.9, 7.4, 0, 0.16), (3.6, 7.2, 8.2, -0.15, 0.05)], skin, 0)
            rod((7.2, 2.2, -0.05), (7.2, 4.3, -0.05), 0.05, DARK, 0.08)
            tip_light((7.28, 3.2, -0.05), side)
            missile((3.2, 0.3, -0.55), 3.8, 0.13)
            missile((4.8, 1.6, -0.52), 3.4, 0.11)


def goshawk(state: State = State.CRUISING) -> None:
    """20 m long, and as wide."""
    skin = plating(0x868E88, 0x606A6A)
    with undercarriage(state, 2.3, (0, -6.2, -0.5), (2.7, 2.2, -0.6), 0.52):
        body = Body([(-10.5, -0.25, 0, 0, 2), (-9.3, -0.15, 0.66, 0.48, 1.8), (-7.3, 0, 1.25, 0.8, 1.6),
                     (-4, 0.1, 1.7, 0.95, 1.6), (0, 0.15, 2.5, 0.85, 1.8), (5, 0.1, 2, 0.55, 2),
                     (8.4, 0.1, 0.3, 0.15, 2)], skin)
        body.patch((-10.5, -8.8), ALL_ROUND, DARK, 0.012)
        cockpit(-8.3, 0.6, 4.6, skin, 2)
        Body([(-4.1, 0.75, 0.4, 0.45, 2), (-1, 0.7, 0.7, 0.5, 2.5), (3, 0.5, 0.55, 0.45, 2.5), (7, 0.3, 0.1, 0.1, 2)],
             skin).hatch((-1.6, 1.4), (50, 130))
        aerial((0, -2.8, 1.2), 0.6)
        ball((0, -8, -0.75), (0.25, 0.4, 0.25), gloss())
        for side in both_sides():
            duct = Body([(-3.3, -0.25, 0.8, 0.72, 6), (0, -0.1, 0.95, 0.92, 4), (4, 0, 0.95, 0.92, 2.6),
                         (7.4, 0, 0.82, 0.82, 2)], skin, 2.3)
            duct.intake(0.8)
            duct.louvres(-1.8, (70, 110), 7)
            duct.hatch((1, 3.2), (60, 120))
            duct.patch((6.2, 7.4), ALL_ROUND, metal(0x6E6660))
            duct.patch((-3.25, -2.95), ALL_ROUND, paint(0x8C3A2C))
            body.patch((-7.6, -6.4), (9, 13), glow(SCREEN, 1.2))
            nozzle((2.3, 7.4, 0), 0.8, state)
            Wing([(3, -2.6, 3.3, 0.3, 0.55), (10, 1.9, 4.3, 0.05, 0.14)], skin, 3).badge(7.6, 0.68)
            Wing([(3, 5.5, 9, 0, 0.2), (6.6, 8.5, 9.8, -0.1, 0.06)], skin, 0)
            fin((2.8, 0, 0.6), 14, [(0, 3.4, 7.4, 0, 0.24), (3.2, 6.4, 8, 0, 0.08)], skin, paint(0x8C3A2C))
            missile((6.2, -0.4, -0.65), 5.6, 0.27, 0.5)
            tip_light((10.05, 2.3, 0.05), side)
            box((4.4, 0, -0.1), (0.12, 1.6, 0.6), DARK)
            with place((4.4, -1.8, -0.7), (90, 0, 0)):
                lathe([(0, 0.1), (0.36, 0.1), (0.43, -0.3), (0.43, -2.8), (0, -3)], paint(0x4A5240))
                for _ in radially(7):
                    rod((0.23, 0, 0), (0.23, 0, 0.11), 0.08, SOOT)


def albatross(state: State = State.CRUISING) -> None:
    """22 m long, and 27 m across."""
    skin = plating(0xB8BEC2, 0xA4ACB4)
    with undercarriage(state, 2.1, (0, -7.5, -0.7), (1.5, -0.3, -0.3)):
        body = Body([(-10.8, -0.25, 0, 0, 2), (-10.3, -0.2, 0.52, 0.45, 2), (-8.4, 0.05, 1.1, 1.05, 2),
                     (-5, 0.1, 1.2, 1.15, 2.2), (0, 0.1, 1.15, 1.1, 2.2), (6, 0.35, 0.62, 0.62, 2),
                     (10.8, 0.55, 0.15, 0.2, 2)], skin)
        body.patch((-10.8, -9.9), ALL_ROUND, DARK, 0.015)
        Body([(-7, -0.9, 0, 0, 2), (-5.8, -1, 0.55, 0.45, 2), (-3, -1, 0.55, 0.45, 2), (-1.5, -0.9, 0, 0, 2)], DARK)
        for y in (-7, -6, 5):
            aerial(body.at(y, 90), 0.6)
        with place((0, -0.6, 2.75)):
            lathe([(0, -0.4), (1.8, -0.32), (3.1, 0), (1.8, 0.36), (0, 0.46)], paint(0x343A44, 0.35), 56, True)
            ring((0, 0, 0), 3.08, 0.05, PALE)
            with place(turn=(0, 0, 60)):
                Body([(-3.15, 0, 0.4, 0.05, 6), (-1.8, 0.02, 0.45, 0.38, 6), (0, 0.03, 0.45, 0.47, 6),
                      (1.8, 0.02, 0.45, 0.38, 6), (3.15, 0, 0.4, 0.05, 6)], PALE)
        for side in both_sides():
            for angles in ((28, 56), (60, 88)):
                body.patch((-9.45, -8.6), angles, gloss())
            body.patch((-8.5, -7.9), (26, 48), gloss())
            body.patch((-9.6, 7), (2, 10), paint(0x2C5878))
            body.hatch((-7, -6.2), (-25, 35))
            Wing([(0.6, -4.2, 0, 0.75, 0.6), (13.6, -2.4, -0.7, 1.35, 0.16)], skin, 4, tip=AMBER).badge(10, 0.62)
            Wing([(0.2, 7.7, 10.6, 0.55, 0.22), (4.8, 9.2, 10.8, 0.9, 0.1)], skin, 1)
            fin((4.8, 0, 0.3), 6, [(0, 8.7, 10.8, 0, 0.14), (2.5, 9.9, 11, 0, 0.07)], skin)
            fin((0.7, 0, 0.9), -8, [(0, -1.6, 0.5, 0, 0.2), (1.6, -1.2, 0.1, 0, 0.16)], skin, DARK)
            pod = Body([(-4.9, 0, 0.6, 0.6, 2), (-3.6, 0.05, 0.72, 0.74, 2), (-1.2, 0.1, 0.48, 0.48, 2)], skin, 3.8)
            pod.intake(0)
            pod.patch((-4.9, -4.6), ALL_ROUND, STEEL)
            nozzle((3.8, -1.2, 0.1), 0.46, state, SCREEN)
            Body([(-3.6, 1.35, 0, 0, 2), (-2.6, 1.35, 0.2, 0.2, 2), (-1, 1.35, 0.2, 0.2, 2), (0, 1.35, 0, 0, 2)],
                 DARK, 13.6)
            tip_light((13.82, -2.2, 1.35), side)


def merlin(state: State = State.CRUISING, cell: float = 0.42) -> None:
    """17 m long, and 15 m across. Seen from close by, its lattice needs a smaller `cell`."""
    graft, fitting = lattice(cell, 0x787884), plating(0x9AA4AE, 0x848E9A)
    with undercarriage(state, 1.8, (0, -4.8, -0.3), (1.5, 2.6, -0.3)):
        body = Body([(-9, -0.2, 0, 0, 2), (-7.4, -0.1, 0.48, 0.3, 1.5), (-5.4, 0, 1, 0.58, 1.4),
                     (-2, 0.05, 1.35, 0.72, 1.4), (2, 0.05, 1.9, 0.7, 1.5), (5, 0, 1.5, 0.45, 1.8),
                     (6.6, 0, 0.2, 0.1, 2)], graft)
        body.patch((-9, -7.6), ALL_ROUND, PALE, 0.012)
        cockpit(-6.5, 0.33, 3.6, fitting)
        tube([(0, -3.2, 0.6), (0, -1, 0.62), (0, 3, 0.55), (0, 6.8, 0.1)], [0.36, 0.36, 0.26, 0.03], fitting)
        for side in both_sides():
            duct = Body([(-0.8, -0.05, 0.5, 0.42, 3), (1.5, 0.1, 0.62, 0.62, 2.4), (5.4, 0.05, 0.54, 0.54, 2)],
                        fitting, 1.2)
            duct.intake(1.2)
            duct.louvres(2.2, (60, 120), 6)
            nozzle((1.2, 5.4, 0.05), 0.53, state, SCREEN)
            Wing([(0.7, -5.8, -3.2, 0.1, 0.18), (3.6, -3.75, -3.35, 0.3, 0.05)], graft, 0, PALE, AMBER)
            wing = Wing([(1.4, 0.6, 5.4, 0, 0.4), (7.6, -2.4, 0.4, 0.15, 0.09)], graft, 2, PALE, AMBER)
            wing.badge(5.4, 0.55)
            fin((1.7, 0, 0.2), 44, [(0, 2.9, 6, 0, 0.2), (2.8, 7, 8, 0, 0.06)], graft)
            tube([body.at(y, 32) for y in (-7, -5.4, -3.5, -1.6)], 0.022, glow(SCREEN, 3), 6)
            rod((7.6, -3.6, 0.15), (7.6, 0.5, 0.15), 0.02, STEEL, 0.09)
            tip_light((7.7, -1.8, 0.15), side)
            missile((3.5, 0.6, -0.5), 3.6, 0.13)


def gyrfalcon(state: State = State.CRUISING) -> None:
    """16 m long, and as wide. At full power, vanes close over its ring."""
    graft, fitting = lattice(0.42, 0x605E6C), plating(0xC0C4C8, 0xA2AAB4)
    with undercarriage(state, 1.9, (0, -4.4, -0.3), (2, 2.4, -0.1)):
        body = Body([(-8.4, -0.15, 0, 0, 2), (-6.4, -0.05, 0.5, 0.34, 1.4), (-3.6, 0.05, 1.05, 0.64, 1.4),
                     (0, 0.05, 1.7, 0.8, 1.4), (3, 0, 1.6, 0.66, 1.6), (4.9, 0, 0.4, 0.3, 2)], fitting)
        body.patch((-8.4, -6.6), ALL_ROUND, graft, 0.012)
        body.patch((-1.6, 4.9), (48, 132), graft)
        cockpit(-5.3, 0.36, 3.4, fitting)
        ball((0, 1.3, 0.62), (0.45, 0.7, 0.32), glow(EMBER, 2.5))
        for y in (0.8, 1.15, 1.5, 1.85):
            ring((0, y, 0.5), 0.5, 0.07, DARK, (90, 0, 0))
        with place((0, 1.65, 0)):
            for z in (1, -1):
                with place(scale=(1, 1, z)):
                    lathe([(5.05, 0.14), (5.6, 0.14), (5.45, 0.38), (5, 0.55), (4.85, 0.45), (5.05, 0.14)], graft, 72)
                    ring((0, 0, 0.4), 4.82, 0.07, glow(EMBER, 3))
            ring((0, 0, 0), 5.4, 0.06, glow(EMBER, 1.5))
            if state is State.BURNING:
                lathe([(4.9, -0.22), (0, -0.22)], glow(EMBER, 1.6), 72)
                lathe([(3.7, -0.1), (3.55, 0.1), (1, 0.3)], fitting, 72)
                for _ in radially(48):
                    box((4.25, 0, 0), (1.4, 0.36, 0.05), DARK, 0, (16, 0, 0))
            for clamp in range(12):
                box(around(15 + 30 * clamp, 5.25), (0.85, 0.36, 1.08), fitting, 0.14, (0, 0, 15 + 30 * clamp))
        for side in both_sides():
            Wing([(1.2, -0.9, 3.5, 0, 0.55), (7.8, 5.6, 7.1, -0.1, 0.1)], fitting, 2, graft, AMBER).badge(3.1, 0.5)
            fin((1, 0, 0.35), 28, [(0, 1.8, 4.2, 0, 0.18), (1.9, 4.2, 5, 0, 0.06)], fitting)
            rod((0.95, -6, -0.15), (0.95, -2, -0.15), 0.06, STEEL, 0.14)
            tube([(0.4, 1.3, 0.75), (1.6, 0.4, 0.4), (3.2, -0.8, 0.3), (4.2, -1.3, 0.2)], 0.11, DARK)
            body.patch((-5.5, -3), (10, 14), glow(SCREEN, 1.5))
            missile((2.6, 1.2, -0.62), 3.4, 0.13)
            tip_light((7.85, 6, -0.1), side)
