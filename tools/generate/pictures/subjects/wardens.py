"""The three Wardens who run the war, each in its lair."""

import random

from models.air import fog
from models.anatomy import Arm, horn
from models.cantor import halo
from models.cloth import Hoop, garment, weave
from models.fire import flames, smoke, sparks
from models.haunts import cavern
from models.landscape import ground
from models.people import person
from models.strider import strider
from models.warden import HEAD, Looks, abacus, ruff, warden
from studio.materials import EMBER, SODIUM, glow, lattice, metal, paint, stone, vapour
from studio.shapes import Template, ball, ring, rod, tube
from studio.space import V, along, around, between, both_sides, place
from studio.stage import bulb, camera, mist, picture, sky, spot

AUDITOR = Looks(0x8C9490, 0x54442F, 0x9890B8, 0x78A8F0, 0.85, 0.15,
                horns=((0.06, 0.02, 0.12), (0.1, 0.05, 0.17), (0.11, 0.08, 0.25), (0.11, 0.1, 0.34)), crest=0.36)
DROVER = Looks(0x646C58, 0x464C30, 0x989478, 0xFFA040, 1.55, 1.2, 1.2,
               ((0.06, 0.02, 0.11), (0.17, 0.03, 0.14), (0.27, -0.03, 0.13), (0.31, -0.12, 0.24)), 0.25)
MOURNER = Looks(0xA8A4AC, 0x3C5860, 0x887078, 0xC8E0F8, 0.92, -1, 0,
                ((0.07, 0.02, 0.12), (0.14, 0, 0.12), (0.17, -0.04, 0), (0.14, -0.08, -0.14)), 0.2)


@picture("alien-the-auditor")
def auditor_at_its_abacus() -> None:
    silver = metal(AUDITOR.gilt)
    look = (10, 0, 14)
    with place(turn=(0, 0, -24)):
        counting = Arm((0.37, -0.24, 1.36), (0.13, -0.5, 1.58), -20, 13)
        warden((counting, Arm((0.4, -0.16, 1.3), (0.3, -0.46, 1.42), 180)), look, AUDITOR, grain=0.002)
        ruff(AUDITOR)
        with place(HEAD, look):
            for y, radius in ((-0.125, 0.027), (-0.142, 0.019)):
                ring((0.044, y, 0.013), radius, 0.0028, silver, (90, 0, 0))
            tube([(0.07, -0.125, 0.013), (0.1, -0.08, 0.03), (0.09, 0, 0.09)], 0.003, silver)
        with place((-0.28, -0.58, 1.76), (0, 0, 30)):
            abacus(AUDITOR)
            bulb((0.1, 0.1, 0), AUDITOR.eyes, 1.2, 0.45)
            bulb((0.1, -0.2, 0.05), AUDITOR.eyes, 1, 0.25)
    bead = Template(lambda: ball((0, 0, 0), (0.014, 0.014, 0.009), glow(AUDITOR.eyes, 0.6)))
    for k in range(30):
        x, y = -2.6 + 0.16 * k, 2 + k % 3 * 0.5
        rod((x, y, 0), (x, y, 4), 0.003, silver, sides=4)
        for row in range(random.randint(6, 34)):
            bead.put((x, y, 0.8 + 0.055 * row))
    fog((0, 1.4, 2.05), 3.6, 2.6, 0x2C4478, 1.2)
    mist(7, 0x101830)
    spot((1.5, -1.3, 2.7), (0, -0.2, 1.8), 0xF5E0C8, 1.8, 45)
    spot((-1, 0.9, 2.6), HEAD, AUDITOR.eyes, 7, 60)
    spot((1.2, 0.8, 2.2), HEAD, AUDITOR.eyes, 5, 60)
    camera((-0.2, -2.7, 1.75), (-0.2, -0.25, 1.88), 50, 0.9)


@picture("alien-the-drover")
def drover_calling_its_herd() -> None:
    bone, gilt = paint(0x685C48, 0.45, size=0.06), metal(DROVER.gilt)
    gripping = Arm((0.56, -0.02, 1.6), (0.68, -0.34, 1.65), -90, 62)
    warden((gripping, Arm((0.62, 0, 1.2), (0.55, -0.2, 0.9))), (2, -4, -14), DROVER, grain=0.0022)
    with along(gripping.wrist, between(gripping.elbow, gripping.wrist, 2)), place((-0.055, 0, 0.075), (-90, 0, 0)):
        rod((0, 0, -1.6), (0, 0, 0.42), 0.03, paint(0x2C2420, 0.4, size=0.04))
        for z in (0.16, 0.3, 0.34, 0.38):
            ring((0, 0, z), 0.032, 0.009, gilt)
        ball((0, 0, 0.53), (0.022, 0.022, 0.1), glow(DROVER.eyes, 6))
        for _ in both_sides():
            horn([(0, 0, 0.38), (0.1, 0, 0.47), (0.1, 0, 0.6), (0.04, 0, 0.76)], 0.03, bone, 2)
    for _ in both_sides():
        for k in range(7):
            foot = V(0.24 + 0.035 * k, 0.08 - k % 3 * 0.07, 1.7 - 0.014 * k)
            horn([foot, foot + (0.02 + 0.006 * k, 0.02, 0.09), foot + (0.02 + 0.016 * k, 0.06, 0.24 - k % 3 * 0.05)],
                 0.017, bone, 2)
    walker = Template(strider)
    for x, y, heading in ((-5.2, 14, 50), (-13, 27, 70), (12, 26, -50)):
        walker.put((x, y, 0), (0, 0, heading))
    for x, y in ((-8.5, 22), (-2.5, 30), (8, 32), (17, 38), (-19, 40)):
        flames((x, y, 0), 5, 4)
        smoke((x, y + 1, 0), 10, 20, 5, 0x181414, 0x483834)
    ground(stone(0x201814, 0x302820, 1), hills=10)
    sparks((0, 1, 1.9), (1.5, 0.6, 0.6), 60, (0.03, 0, 0.02), 0.002)
    sky(0xA06038, 0x181824, 0.5, cloud_colour=0x48302C)
    mist(70, 0x603828)
    spot((-1.7, -1, 2.9), HEAD + (0.1, 0, -0.05), 0xC4D4F0, 2.6, 48)
    spot((1.3, 1, 2.4), HEAD, SODIUM, 9, 70)
    bulb((0.5, -0.9, 1.5), EMBER, 0.5, 0.8)
    camera((0, -2.4, 1.6), (0.06, -0.16, 1.9), 40, 0.6, 3)


@picture("alien-the-mourner")
def mourner_among_its_sleepers() -> None:
    look = (10, 13, -8)
    cupped = Arm((0.3, -0.12, 1.35), (0.15, -0.3, 1.5), 180, 22)
    warden((cupped, cupped), look, MOURNER, grain=0.002)
    ball((0, -0.38, 1.63), 0.012, glow(0xFFD0D8, 25))
    with place(HEAD, look):
        garment([Hoop(0.02, 0.225, 0.01, 0.01, 0, 0), Hoop(0.02, 0.19, 0.085, 0.115, 8, 0.02),
                 Hoop(0.02, 0.08, 0.125, 0.15, 58, 0.04), Hoop(0.03, -0.12, 0.15, 0.15, 62),
                 Hoop(0.04, -0.4, 0.19, 0.16, 60)], weave(MOURNER.mantle), metal(MOURNER.gilt))
        with place((0, 0.04, 0.04)):
            halo(0.27, 0xFFC8DC)
    sleeper = Template(lambda: person(colour=0x8890A0, grain=0.025))
    for degrees in (66, 78, 102, 114):
        at = around(degrees, 7, 1.15)
        sleeper.put(at)
        ball(at + (0, 0, 0.95), (0.5, 0.4, 1.25), vapour(0x88B0B8, 0.22, 0.6))
        with place(at):
            for _ in both_sides():
                tube([(0, 0, -0.3), (0.42, 0, 0.4), (0.42, 0, 1.5), (0, 0, 2.3), (0, 0, 4)], 0.04, lattice(0.2))
    cavern((0, -8, 0))
    mist(10, 0x14242C)
    spot((-1, -1.3, 3), HEAD, 0xC8D8F0, 3, 45)
    spot((1, 1, 2.8), HEAD, 0xC8F0F0, 5, 50)
    bulb((0, -0.5, 1.78), 0xFFD8D0, 0.35, 0.3)
    camera((-0.05, -2.25, 1.9), (0, -0.18, 1.95), 52, 1.8)
