"""What a soldier carries besides a gun."""

import math
import random

from models.actors import creased
from models.ember_crystal import crystal
from models.ember_guns import HEAT
from models.machining import (BLUED, BRIGHT, CERAMIC, CHARGE, COPPER, MM, OCHRE, OXIDE, POLYMER, RUBBER, SALVAGE, SOOT,
                              STEEL, STENCIL, block, chips, drum, knurled, marking, moved, pipe, plate, ribbed,
                              round_bore, screws, scuffs, slots, spaced, strut, turned, wire)
from models.tailoring import buckle
from models.vests import GREEN_CLOTH, WEBBING
from studio.clay import Clay
from studio.materials import EMBER, SCREEN, Material, glass, glow, hide, paint, stone
from studio.shapes import ball, ring
from studio.space import Point, V, around, between

GAUZE = stone(0x6C6A64, 0x86847C, 0.003)
AID_GREEN = paint(0x1E3C2E, 0.7, size=0.012)


def _aid_cross(at: Point, size: float, material: Material) -> None:
    with moved(at):
        block((-size, size), (-size, size), 3, AID_GREEN, 1)
        block((-size * 0.7, size * 0.7), (-size * 0.22, size * 0.22), 4, material, 0)
        block((-size * 0.22, size * 0.22), (-size * 0.7, size * 0.7), 4.2, material, 0)


def medkit() -> None:
    block((-100, 100), (0, 140), 80, GREEN_CLOTH, 22)
    block((-102, 102), (-1, 142), 7, WEBBING, 3, -6)
    block((-34, 34), (36, 104), 84, WEBBING, 3)
    for z in (22, 112):
        slots((-54, 56), (z, z + 10), 5, 83, WEBBING, share=0.9)
    for x in spaced((-82, 82), 42):
        block((x, x + 2), (139, 143), 5, BRIGHT, 0, -6)
    _aid_cross((0, -42, 70), 30, STENCIL)
    for x in (-68, 68):
        block((x - 11, x + 11), (-1, 143), 85, WEBBING, 10)
        with moved((x, -42, 84), scale=0.9):
            buckle()
    wire([(-40, 8, 138), (-30, 8, 160), (30, 8, 160), (40, 8, 138)], 5, WEBBING)


def dressings() -> None:
    """A bandage and an injector, lying within 0.15 m."""
    with moved((0, 30, 0), (0, 0, 55)):
        pipe((-35, 35), 24, GAUZE, 24)
        for radius in (6, 12, 18):
            ring((-0.035, 0, 0.024), radius / 1000, 0.0012, GAUZE, (0, 90, 0))
        block((-35, 35), (0, 1.5), 90, GAUZE, 0, -45)
    with moved((-90, -70, 8), (0, 0, 12)):
        pipe((0, 90), 8, CERAMIC)
        pipe((30, 62), 8.2, OCHRE)
        turned([(90, 7), (100, 4), (124, 3), (124, 0)], OXIDE)
        ribbed((-14, 0), 9, 3, POLYMER)


def foam_injector() -> None:
    """It points along x, and is 0.26 m long."""
    pipe((-60, 50), 21, glass())
    pipe((-58, 48), 17, glow(0x80D4E8, 0.6))
    for x in (-84, 46):
        pipe((x, x + 28), 25, CERAMIC)
    for _ in round_bore(4, 45):
        block((-70, 60), (21, 25), 6, STEEL, 1)
    ribbed((74, 96), 15, 3, COPPER)
    turned([(96, 11), (130, 5), (166, 3), (166, 0)], BRIGHT)
    plate([(-80, -18), (-44, -18), (-58, -108), (-94, -102)], 26, CERAMIC, 6)
    plate([(-76, -40), (-52, -42), (-62, -98), (-86, -94)], 28, RUBBER, 2)
    wire([(-34, 0, -22), (-30, 0, -50), (-38, 0, -84)], 4, BRIGHT)


def trauma_tray() -> None:
    """What lies in the foam of a case that is 0.44 by 0.24 m."""
    with moved((-90, 62, 8), (-90, 0, 0)):
        foam_injector()
    for x in spaced((105, 190), 3):
        with moved((x, 50, 5), (0, 0, 90)):
            pipe((-42, 42), 14, glow(0x58B8D0, 0.5))
            pipe((-44, 44), 17, glass())
            pipe((-8, 14), 17.4, STENCIL)
            for end in (-56, 40):
                ribbed((end, end + 16), 18, 4, BRIGHT)
    for x in (-70, -10):
        with moved((x, -55, 8), (0, 0, 90)):
            pipe((-45, 45), 25, paint(0xB0AC9C, 0.9, size=0.01))
            pipe((-12, 12), 25.5, AID_GREEN)
    for step in range(3):
        with moved((70 + 42 * step, -62, 6 + 3 * step), (-90, -6, 0)):
            block((-36, 36), (-44, 44), 6, CERAMIC, 2)
            _aid_cross((-12, -3, 16), 16, STENCIL)


def trauma_lid() -> None:
    """It stands upright, about its centre."""
    block((-210, 210), (-112, 112), 12, CERAMIC, 4)
    _aid_cross((-115, -6, 0), 68, STENCIL)
    block((-10, 190), (-50, 76), 26, POLYMER, 6)
    block((2, 178), (-20, 66), 28, SOOT, 1)
    pulse = (0, 0, 0, 5, -8, 30, -20, 0, 0, 8, 0, 0, 0)
    wire([(x, -15, 18 + z) for x, z in zip(spaced((10, 170), len(pulse)), pulse)], 1.1, CHARGE)
    slots((10, 170), (-42, -28), 5, 28, STEEL)
    screws([(x, z) for x in (-198, 198) for z in (-100, 100)], 13, 4)


def _baton_grip() -> None:
    ribbed((-230, -100), 17, 9, RUBBER)
    pipe((-248, -228), 20, STEEL, sides=8)
    turned([(-104, 17), (-96, 30), (-88, 30), (-84, 18)], POLYMER)
    block((-86, -16), (-19, 19), 36, POLYMER, 6)
    slots((-72, -40), (-4, 4), 4, 36, CHARGE)
    screws([(-28, 0)], 36)
    wire([(-246, 0, 0), (-270, -20, -14), (-262, -76, -26), (-226, -66, -26), (-248, -4, -6)], 2.5, WEBBING)


def spark(start: Point, end: Point, wander: float) -> None:
    points = [between(start, end, step / 9) + V(*(random.gauss(0, wander) for _ in range(3))) * math.sin(step * 0.349)
              for step in range(10)]
    for here, there in zip(points, points[1:]):
        strut(here, there, 0.55, glow(0xA8D8FF, 24), 5)


def baton() -> None:
    _baton_grip()
    pipe((-20, 200), 14, BLUED)
    chips((0, 110), 14, 60)
    for band in (-8, 4):
        pipe((band, band + 7), 14.4, OCHRE)
    for x in spaced((116, 186), 6):
        pipe((x, x + 6), 17, BRIGHT)
    pipe((198, 220), 19, POLYMER)
    for z in (-13, 13):
        strut((218, 0, z), (250, 0, z * 1.2), 2.6, BRIGHT)
    for _ in range(4):
        spark((248, 0, -15), (248, 0, 15), 4)
    for turn in range(-100, 101, 33):
        flat = around(turn, random.uniform(45, 85))
        fork = V(250 + flat.x, 0, flat.y)
        spark((248, 0, math.copysign(15, turn)), fork, 5)
        for _ in range(2):
            spark(fork, fork + V(flat.x + random.gauss(0, 30), 0, flat.y + random.gauss(0, 30)) * 0.4, 3)


def arc_baton() -> None:
    _baton_grip()
    pipe((-20, 130), 11, CHARGE)
    for x in spaced((-14, 94), 4):
        ribbed((x, x + 28), 17, 3, COPPER)
    for side in (1, -1):
        fork = [(-20, 14), (126, 14), (150, 12), (176, 38), (226, 44), (266, 28), (234, 57), (168, 52), (134, 24),
                (-20, 22)]
        plate([(x, z * side) for x, z in fork], 15, SALVAGE, 2)
    pipe((126, 152), 20, STEEL)
    for x, z in ((180, 38), (205, 41), (226, 44), (262, 30), (262, 30)):
        spark((x, 0, -z), (x, 0, z), 5)


def smart_sight() -> None:
    """It clamps to a rail at height 33, and looks along x."""
    plate([(-62, 30), (66, 30), (66, 56), (-50, 56), (-62, 46)], 40, POLYMER, 2.5)
    for y in (-24, 24):
        plate([(-34, 44), (58, 44), (62, 92), (48, 104), (-22, 104)], 5, STEEL, 1.4, y)
    block((-22, 48), (100, 106), 52, STEEL, 2)
    screws([(-20, 52), (50, 52), (48, 92), (-14, 94)], 53, 2.2)
    scuffs((-22, 54), (46, 100), 53, 30)
    pipe((4, 74), 11, BLUED, 72, -36)
    ribbed((56, 70), 12.4, 2.4, RUBBER, 72, -36)
    for x in (-24, 24):
        with moved((x, -20, 37), (90, 0, 0)):
            knurled((0, 9), 6, BRIGHT)
    with moved((-18, 0, 78), (0, 0, -90)):
        block((-22, 22), (-22, 22), 1, glow(SCREEN, 0.05), 0)
        ring((0, -0.001, 0), 0.011, 0.0003, CHARGE, (90, 0, 0))
        for across, up in (((-20, -13), (-0.3, 0.3)), ((13, 20), (-0.3, 0.3)), ((-0.3, 0.3), (13, 19))):
            block(across, up, 2, CHARGE, 0)
        strut((3, -1, -4), (3, 0, -4), 1.5, glow(0xFF5030, 12))
        marking("214", (-11, -1, -17), 4.4, CHARGE)
        slots((6, 20), (-19, -16), 4, 1, CHARGE)
    for y in (-11, 0, 11):
        pipe((-64, -58), 3.6, RUBBER, 39, y)


def ember_sniffer() -> None:
    """It points along x, and stands on z = -50."""
    case = paint(0x98782C, 0.45, size=0.025)
    plate([(-110, -44), (30, -44), (62, -22), (62, 22), (24, 50), (-96, 50), (-110, 36)], 54, case, 9)
    scuffs((-98, 20), (-34, 40), 54, 60)
    for foot in ((-116, -98), (14, 30)):
        block(foot, (-50, -26), 62, RUBBER, 6)
    block((-116, -100), (18, 46), 62, RUBBER, 6)
    screws([(-86, -34), (4, -34), (-86, 40), (22, 36)], 54, 2.4)
    wire([(-92, 0, 48), (-86, 0, 72), (-66, 0, 80), (0, 0, 80), (16, 0, 70), (18, 0, 48)], 5, STEEL)
    ribbed((-68, 2), 9, 6, RUBBER, 80)
    with moved((-46, -26, 3), (90, 0, 0)):
        drum((0, 5), 39, POLYMER)
        drum((0, 5.4), 34, glow(SCREEN, 0.03))
        for radius in (11, 22, 33):
            ring((0, 0, 0.0055), radius * MM, 0.0004, glow(SCREEN, 1.4))
        for turn in range(0, 180, 45):
            strut(around(turn, -33, 5.4), around(turn, 33, 5.4), 0.2, glow(SCREEN, 0.8))
        wire([(0, 0, 6), (16, -3, 6)], [0.6, 1.2], HEAT)
        ball((0.023, -0.004, 0.006), (0.004, 0.004, 0.001), glow(EMBER, 12))
    for index, z in enumerate(spaced((-20, 20), 6)):
        block((4, 16 + index * 2.5), (z, z + 5), 55, HEAT if index < 5 else SOOT, 0)
    with moved((44, -26, 0), (90, 0, 0)):
        knurled((0, 9), 8, POLYMER)
    ribbed((62, 84), 17, 3, COPPER)
    crystal((84, 116), 8, 1.5)
    for _ in round_bore(3, 20):
        wire([(78, 0, 14), (100, 0, 17), (122, 0, 10)], 2.4, SALVAGE)
    pipe((116, 128), 12, BLUED)
    strut((120, 0, 0), (200, 0, 0), 2.6, BRIGHT)
    for x, reach in ((138, 42), (158, 34), (178, 26), (198, 18)):
        strut((x, 0, -reach), (x, 0, reach), 1.6, BRIGHT)
        pipe((x - 3, x + 3), 4.5, POLYMER)


def gloved_fist() -> None:
    """Round a grip that lies along x, with its fingers towards -y."""
    clay = Clay(0x2C3028, 0.012)
    clay.ball((0, 0.03, -0.014), (0.046, 0.018, 0.044), square=True)
    clay.limb([(-0.01, 0.032, -0.04), (-0.04, 0.036, -0.085)], [0.032, 0.03])
    clay.blend = 0.003
    for x in (-0.035, -0.012, 0.011, 0.034):
        joints = [V(x + turn / 40000, flat.x, flat.y) for turn in (20, 85, 150, 205) for flat in [around(turn, 0.029)]]
        clay.limb(joints, [0.013, 0.0125, 0.0115, 0.01])
        clay.ball(joints[1] + (0, -0.003, 0.007), (0.009, 0.012, 0.007), square=True)
    clay.limb([(0.005, 0.012, -0.045), (0.04, -0.012, -0.034), (0.066, -0.022, -0.012)], [0.021, 0.014, 0.0115])
    clay.colour = 0x384030
    creased(clay, [V(-0.05, 0.036, -0.1), V(-0.19, 0.05, -0.28)], [0.042, 0.054])
    clay.fire(hide(0.6, 0.002, 0.25), 0.002)
