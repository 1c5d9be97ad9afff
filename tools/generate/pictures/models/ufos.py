"""The Overmind's ships. Each is centred on the origin, with about the radius that the rules give it."""

import math

from models.carapace import BONE, COALS, FLESH, PLATE, Shell, blade, drive, horn, lance, lobes, outline, pod, spaced
from studio.materials import EMBER, gloss, glow, lattice
from studio.shapes import ball, ring, tube
from studio.space import V, around, both_sides, place, radially

SAP = 0xB4C860


def scout() -> None:
    """14 m across, and 1 m below the origin."""
    shell = Shell([(0, -1), (2, -0.9), (5.6, -0.2), (6.4, 0.1), (5.2, 0.5), (2.6, 1.1), (1.9, 2), (0, 2.5)])
    shell.plates(3.3, 4.9, 9, 2, thickness=0.18)
    shell.plates(1.6, 2.7, 18, thickness=0.12)
    shell.ribs(spaced(9), 3, 6.5)
    shell.claws(spaced(9), 3, 0.6, 0.9, 0.24)
    shell.ports(spaced(9, 0.5), 5.5, 0.2, 0.03)
    shell.seam(5)
    drive((0, 0, -0.85), 3.2)
    ball((0, 0, -1), (0.8, 0.8, 0.4), gloss())


def surveyor() -> None:
    """18 m across. Its feet are 6 m below the origin."""
    shell = Shell([(0, -2), (3.4, -1.8), (7, -0.6), (9.4, 0), (6.6, 0.8), (3.6, 1.6), (2.8, 3.2), (0, 3.8)],
                  lobes(3, 0.45, 1.3))
    shell.plates(3.2, 4.9, 6, 3, thickness=0.3)
    shell.plates(5.9, 6.8, 6)
    shell.plates(1.3, 2.8, 12, 2)
    shell.ribs(spaced(3), 3, 6.8, 0.32)
    shell.ports(spaced(12, 0.5), 5.45, 0.22, 0.03)
    shell.ports(spaced(3), 2.5, 0.32, 0.2)
    shell.claws(spaced(3), 3, 0.6, 1, 0.3)
    shell.seam(3, 0.04)
    drive((0, 0, -2), 2.4)
    lance((0, 0, 3.2), (0, 0, 7.6), 0.35)
    for _ in radially(3, 90):
        horn([(2.6, 0, -1.4), (5, 0, -1.6), (6.4, 0, -2.6), (6.3, 0, -4.4), (6.6, 0, -6.1)], 0.45)
        ball((5.6, 0, -1.85), 0.6, PLATE)
        horn([(0, 0, 4.6), (0.9, 0, 5.2), (1.1, 0, 6.5)], 0.12)


def fighter() -> None:
    """12 m across."""
    shell = Shell([(0, -2.6), (0.7, -1.4), (1.7, -0.4), (2, 0.1), (1.5, 0.7), (0.8, 1.3), (0, 1.8)],
                  outline(1.7, 1.15, 0.95, 0.9, 1, 1.3, 2.2))
    shell.plates(3.2, 5.6, 6, 2, thickness=0.14)
    shell.ribs(spaced(6), 3, 5.9, 0.13)
    shell.ports((-108, -72, -128, -52), 3.1, 0.15)
    drive((0, 0, -0.9), 1.5, 9)
    lance((0, -1.5, -0.3), (0, -5.4, -0.4), 0.24)
    for _ in both_sides():
        blade([(1, -1.3, 2.4, 0), (3.2, -1.2, 1.7, 0.1), (5, -2.4, -0.3, 0.8), (5.8, -5, -4.8, 3)])


def destroyer() -> None:
    """18 m across, and 21 m long."""
    shell = Shell([(0, -5), (0.9, -2.6), (2.6, -1), (3.4, 0), (2.6, 1), (1.2, 2.4), (0, 5.6)],
                  outline(3.3, 1.6, 1.05, 0.9, 0.9, 0.95, 1.1, 1.4, 2))
    shell.plates(3.2, 5.3, 8, 3)
    shell.plates(1, 2.8, 8, 2)
    shell.ribs(spaced(4), 3, 5.9, 0.24)
    shell.ports((-98, -82, -107, -73, -120, -60), 3.15, 0.2)
    shell.seam(2.9)
    for _ in both_sides():
        blade([(1.8, -2.6, 3.6, 0), (5, -0.2, 5, -0.2), (7.8, 2.4, 6.4, 0.8), (8.6, 8.8, 9.2, 4.4)])
        horn([(7.4, 4, 0.5), (8.2, 0, 0.6), (7.6, -4.4, 1.6)], 0.5)
        horn([(4.2, 2, 0), (4.2, 1.2, -1.4), (4.2, -0.6, -2.6)], 0.5)
        lance((4.2, 1.5, -2.1), (4.2, -7.4, -2.1), 0.48)
        drive((5.2, 2.7, -0.75), 1.5, 9)


def harvester() -> None:
    """22 m across. Its trunks reach 9 m below the origin."""
    shell = Shell([(0, -1.6), (6, -1.6), (9.4, -0.7), (10.8, 0.6), (9.2, 3.2), (5.4, 5.6), (0, 6.5)],
                  lobes(6, -0.16, 3))
    shell.plates(3, 4.2, 12, 2, thickness=0.4)
    shell.plates(5.1, 5.9, 6, thickness=0.4)
    shell.ribs(spaced(6), 2, 5.9, 0.5)
    shell.claws(spaced(6), 3, 0.8, 2.6, 0.5)
    shell.ports(spaced(24, 0.5), 2.6, 0.2)
    for angle in spaced(6, 0.5):
        with place(shell.at(angle, 4.55), (0, 32, angle)):
            ball((0, 0, 0), (1.7, 2, 0.95), gloss(0x84943C, 0.2))
            for y in (-1.3, -0.45, 0.45, 1.3):
                wide = 1.9 - 0.28 * y * y
                tube([(-wide, y, -0.2), (-wide * 0.6, y, wide * 0.5), (wide * 0.6, y, wide * 0.5), (wide, y, -0.2)],
                     0.2, PLATE)
    drive((0, 0, -1.7), 6.4)
    drive((0, 0, -1.8), 1.8)
    for index in radially(11, 10):
        joints = [V(4 + joint * (0.1 + 0.09 * (index % 3)) + 0.8 * math.sin(joint * 0.3 + index * 2),
                    0.7 * math.sin(joint * 0.25 + index), -1.2 - joint * 0.36) for joint in range(21)]
        tube(joints, [0.24 + 0.1 * (joint % 2) + 0.13 * max(0, joint - 16) for joint in range(21)], BONE)
        ball(joints[-1], (0.7, 0.7, 0.25), glow(SAP, 2))


def abductor() -> None:
    """20 m across, with a tail."""
    shell = Shell([(0, -1.2), (2.6, -1.9), (6, -0.7), (10, 0), (6.4, 0.7), (3.5, 1.7), (2.4, 4.2), (0, 5.4)],
                  outline(0.68, 0.7, 0.8, 1, 0.62, 0.52, 0.7))
    shell.plates(3.2, 4.9, 12, 2, lattice(0.55, 0x484A62), 0.16)
    shell.plates(1.3, 2.8, 12, 1, lattice(0.55, 0x484A62), 0.16)
    shell.ribs(spaced(12), 3, 6.8, 0.17)
    shell.ports(spaced(12, 0.5), 5.4, 0.14, 0.03)
    shell.seam(5, 0.04)
    drive((0, 0, -1.95), 2.5, 7)
    horn([(0, 4, 0.4), (0, 8, 0.4), (0, 11, 1), (0, 13, 2.2)], 0.5)
    for _ in both_sides():
        horn([(1.8, -5, 0.1), (2.2, -7.2, -0.1), (1.2, -8.6, -0.7)], 0.4)
    for _ in radially(8):
        horn([(3.4, 0, -1.4), (3.8, 0, -2.5), (3.1, 0, -3.8)], 0.17)


def raider() -> None:
    """24 m across. Its legs reach 7.5 m below the origin."""
    shell = Shell([(0, -2), (5, -1.9), (9, -1), (11, 0), (9, 1.7), (5, 3), (0, 3.5)],
                  outline(0.62, 0.72, 0.95, 0.86, 0.9, 0.68, 0.55))
    shell.plates(3.15, 5.7, 10, 3, thickness=0.45)
    shell.plates(1.5, 2.7, 20)
    shell.ribs(spaced(10), 3, 5.9, 0.32)
    shell.ports(range(-135, -44, 10), 3, 0.25)
    shell.seam(4.85, 0.16)
    for _ in both_sides():
        for y, lean in ((-4.6, -1), (4, 1)):
            horn([(6, y * 0.8, 0.9), (9.6, y + lean * 1.5, 0.8), (11.4, y + lean * 3.6, -2),
                  (10, y + lean * 4.4, -7.5)], 1.25, PLATE)
            ring((9.4, y + lean * 1.4, 0.85), 1.15, 0.1, COALS, (0, 90, lean * 35))
        horn([(3, -4.6, -0.4), (3.8, -7.6, -1.2), (3.4, -9.4, -3.4), (2.4, -9.4, -6)], 0.7)
        drive((4.6, 0, -1.95), 2.3)
    for y in (-3.6, -1.2, 1.2, 3.6):
        pod((0, y, -2.5), (0.9, 0.9, 1.5))


def freighter() -> None:
    """17 m across, and 26 m long. Its load hangs 6 m below the origin."""
    with place(scale=(0.5, 1, 1)):
        shell = Shell([(0, -1), (7, -1), (11.4, -0.6), (12, 0.6), (9.6, 2.4), (6.4, 3.8), (0, 4.1)],
                      outline(1.08, 1.1, 1.14, 1, 1.14, 1.1, 1))
        shell.plates(3.1, 5.7, 14, 3, thickness=0.35)
        shell.ports(spaced(28, 0.5), 2.7, 0.24)
    horn([(0, -12.6, 1.2), (0, -7, 3.9), (0, 0, 4.3), (0, 7, 3.9), (0, 13.4, 0.8)], 0.55)
    for y in (-8.6, 8.6):
        drive((0, y, -1.1), 2.5)
    for _ in both_sides():
        for y in (-6.9, -2.3, 2.3, 6.9):
            horn([(0, y * 0.8, 4.1), (3.6, y * 0.95, 3.4), (7, y, 1.2), (8.3, y, -2.2), (7, y, -5.2)], 0.45)
            pod((6.1, y, -2.8), (2, 2, 2.9), glow(EMBER, 1.6))


def beacon() -> None:
    """12 m across, and 10 m tall."""
    shell = Shell([(0, -5), (0.7, -2.8), (1.8, -0.7), (2, 0), (1.8, 0.7), (0.7, 2.8), (0, 5)], material=COALS)
    shell.plates(0, 2.6, 6, 2)
    shell.plates(3.3, 6, 6, 2)
    shell.ribs(spaced(6), 3, 5.9, 0.16)
    shell.ribs(spaced(6), 3, 0.1, 0.16)
    drive((0, 0, 0), 2.5, 8)
    for _ in radially(4):
        horn([(1.8, 0, 0), (4, 0, 0), (6.6, 0, 0)], 0.2)
        for radius, reach in ((4, 32), (5.9, 36)):
            for side in (1, -1):
                flats = [around(side * reach * step / 3, radius) for step in range(4)]
                horn([V(flat.x, 0, flat.y) for flat in flats], 0.24, PLATE)
                horn([V(flat.x, flat.y * 0.8, 0) for flat in flats], 0.24)
            ball((radius, 0, 0), 0.36, COALS)


def assault_ship() -> None:
    """30 m across. Its fangs reach 9 m below the origin."""
    shell = Shell([(0, -3.6), (6, -3.2), (11.4, -1.8), (14.4, 0), (11.6, 2.2), (7, 3.2), (0, 3.4)], lobes(8, 0.2, 1.5))
    shell.plates(3.15, 5, 16, 2, thickness=0.45)
    shell.plates(1.4, 2.8, 16, 2, thickness=0.35)
    shell.ribs(spaced(8), 3, 5.2, 0.55)
    shell.claws(spaced(8), 3, 1.4, 2, 0.7)
    shell.ports(spaced(32, 0.5), 3, 0.2)
    for radius, z in ((7.8, 3.9), (4.4, 6.4)):
        with place((0, 0, z), scale=radius / 7):
            tier = Shell([(5.2, -2), (5.8, -0.4), (7, 0.6), (5.6, 2), (0, 2.8)], lobes(8, 0.14))
            tier.plates(2.1, 3.5, 8, 2, thickness=0.35)
            tier.ports(spaced(24, 0.5), 1.5, 0.2)
            tier.claws(spaced(8), 2, 0.9, -2, 0.36)
            tier.seam(3.45, 0.12)
    lance((0, 0, 7), (0, 0, 13), 1.1)
    lance((0, 0, -2.6), (0, 0, -8.6), 1.5)
    for radius in (3.2, 5, 6.8):
        drive((0, 0, -4 + radius * 0.11), radius, 8)
    for _ in radially(4, 45):
        horn([(8, 0, -1.6), (10.4, 0, -4.4), (9.6, 0, -9)], 1.2, FLESH)
        tube([(8.6, 0, -3), (4, 0, -4.6), (1, 0, -5)], [0.45, 0.25, 0.35], BONE)
