"""What a soldier carries besides a gun."""

import math
import random

from models.ember_crystal import crystal
from models.ember_guns import HEAT
from models.machining import (BLUED, BRIGHT, CERAMIC, CHARGE, COPPER, OCHRE, OLIVE, OXIDE, POLYMER, RUBBER, SALVAGE,
                              SOOT, STEEL, STENCIL, block, chips, drum, knurled, marking, moved, pipe, plate, ribbed,
                              round_bore, screws, scuffs, slots, spaced, strut, turned, wire)
from models.tailoring import buckle
from models.vests import GREEN_CLOTH, WEBBING
from studio.materials import SCREEN, Material, glass, glow, paint, stone
from studio.shapes import ring
from studio.space import Point, V, between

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
    for _ in range(3):
        spark((248, 0, -15), (248, 0, 15), 3)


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
    """It points along x, and stands on its grip at -120."""
    block((-90, 20), (-34, 40), 46, OLIVE, 7)
    scuffs((-82, 14), (-28, 34), 46)
    screws([(-80, -24), (10, -24), (-80, 30), (10, 30)], 46, 2.4)
    with moved((-35, -22, 4), (90, 0, 0)):
        drum((0, 4), 30, BLUED)
        drum((0, 4.4), 26, glow(0xF0C890, 0.45))
    for degrees in range(-60, 61, 12):
        with moved((-35, -26.6, -6), (0, degrees, 0)):
            block((-0.5, 0.5), (21, 27), 0.4, OXIDE if degrees > 20 else SOOT, 0)
    strut((-35, -27.4, -6), (-19, -27.4, 14), 0.7, SOOT)
    strut((-35, -28, -6), (-35, -26, -6), 3, SOOT)
    ribbed((20, 44), 21, 3, COPPER)
    for x in ((44, 70), (100, 170)):
        pipe(x, 19, BLUED)
    crystal((70, 100), 8, 1.5)
    for _ in round_bore(4, 45):
        block((60, 150), (16, 21), 8, SALVAGE)
    turned([(166, 19), (200, 28), (200, 25), (168, 0)], POLYMER)
    plate([(-66, -30), (-24, -30), (-36, -108), (-80, -108)], 30, RUBBER, 7)
    block((-90, -26), (-120, -104), 40, POLYMER, 4)
    lead = [(-90 + 190 * share**2 - 70 * share + 6 * math.cos(share * 90), -90 * share + 6 * math.sin(share * 90),
             -114 * min(1, share * 2.4)) for share in spaced((0, 1), 70)]
    wire(lead, 1.4, RUBBER)
    wire([lead[-1], (50, -84, -116), (74, -76, -116), (86, -92, -116), (70, -104, -114)], [1.4, 3, 4, 3, 6], CERAMIC)
    pipe((20, 23), 23, HEAT)
