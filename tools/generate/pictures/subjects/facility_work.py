"""Work under way in a base's darkened rooms, each in one pool of light."""

import random
from functools import partial
from itertools import pairwise

from models.actors import Costume, Crown, actor
from models.air import discharge, fog, halo, rays
from models.apparatus import bottle, glassware, growing_vat, microscope, paper_target, probe_ring
from models.ashen import ashen
from models.base_furniture import bench, case, desk_lamp, drawers, papers
from models.base_living import curtain, drip, indoor_flag, lectern, sandbags, sickbed, television_camera
from models.base_parts import BLACK, DARK, GREY, STEEL, YELLOW, block, code, drum, patch, pipework, railing, spread
from models.base_screens import cabinet, readout, terminal, traces
from models.base_shell import Room, roofed
from models.base_staff import engineer, scientist, stand
from models.containment import cell
from models.finds import ember_cluster
from models.heavens import chart
from models.people import AIMING, STANDING, WORKING, Dress, Pose, person, soldier
from studio.materials import EMBER, LAMP, MOON, SCREEN, SODIUM, glass, glow, paint, stone, vapour
from studio.shapes import Template, ball, box, lathe, rod, sheet
from studio.space import V, around, place
from studio.stage import bulb, camera, mist, picture, spot


def _dark_room(height: float = 3.3) -> None:
    roofed(Room(lambda: None, 0x141C24, 0x444C54, 0x30343A), height)
    mist(26, 0x121C2A)


@picture("facility-laboratory")
def laboratory() -> None:
    _dark_room()
    block((0, 0.1, 0.85), (3.4, 1.1, 0.05), paint(0x3C444A, 0.25, size=0.15))
    with place((-0.3, 0, 0.9), (0, 0, -62)):
        microscope()
    with place((0.1, -0.05, 0.9)):
        drum((0, 0, 0), 0.13, 0.025, STEEL)
        lathe([(0.115, 0.02), (0.115, 0.2), (0.08, 0.28), (0, 0.3)], glass(), smooth=True)
        with place((0, 0, 0.03)):
            ember_cluster()
    with place((0.58, 0.1, 0.9)):
        glassware()
    papers((-0.12, -0.3, 0.9))
    terminal((-0.88, 0.45, 0.9), traces, turn=28)
    desk_lamp((0.12, 0.42, 0.9), -25)
    for x, y in ((-0.6, -0.12), (-0.68, -0.02), (0.34, 0.3), (0.9, 0.2), (0.98, 0.1)):
        bottle((x, y, 0.9))
    for x in (-1.7, 1.3):
        drawers((x, 2.45, 0), (2.2, 0.7, 0.9), GREY, 3)
        block((x, 2.5, 0.9), (2, 0.02, 1), glow(0x6CA8C8, 0.25))
        for z in (0.9, 1.25, 1.58):
            block((x, 2.36, z - 0.03), (2.1, 0.25, 0.03), DARK)
            for _ in range(11):
                bottle((x + random.uniform(-1, 1), 2.36, z))
    stand(scientist, (1.45, 1.75, 0), 235, WORKING)
    spot((0, 0.1, 1.32), (-0.1, -0.1, 0.9), LAMP, 3, 130)
    spot((0.5, -0.8, 1.9), (-0.15, 0, 1.1), LAMP, 1.3, 50, 0.2)
    spot((1.1, -0.5, 1.7), (0.6, 0, 1.05), MOON, 2, 45, 0.2)
    spot((-0.6, 1.8, 2.1), (0, 0, 1.1), SCREEN, 2.5, 60, 0.2)
    camera((0, -2.05, 1.27), (0, 0, 1.14), 42, 1.1)


@picture("facility-range")
def shooting_range() -> None:
    concrete = stone(0x585650, 0x403E3C, 0.8)
    patch((0, 6, 0), 9, 22, stone(0x383836, 0x2A2A2A, 0.7, 0.5, True))
    for at, size in (((-3.6, 6, 0), (0.2, 22, 3.3)), ((4.4, 6, 0), (0.2, 22, 3.3)), ((0, 14, 0), (9, 0.2, 3.3)),
                     ((0, 6, 3.3), (9, 22, 0.1))):
        block(at, size, concrete, 0)
    sandbags((-3.4, 13.4, 0), 16, 8)
    for y in spread(2.5, 12.5, 5):
        box((0.4, y, 3.1), (8, 0.08, 0.5), DARK, turn=(25, 0, 0))
        for x in (-3.45, 4.25):
            block((x, y, 0), (0.3, 0.35, 3.3), concrete)
    for lane, (x, y) in enumerate(((-2.3, 11), (-0.7, 11.5), (0.75, 6), (2.6, 9))):
        paper_target((x, y, 0))
        rod((x, -1, 2.9), (x, 14, 2.9), 0.025, STEEL)
        patch((x + 0.8, 7, 0.003), 0.06, 13, YELLOW)
        code(str(lane + 1), (x, 13.85, 2.35), 0.2)
        spot((x, y - 1.5, 2.8), (x, y, 1.3), LAMP, 4, 85)
        rays((x, y + 0.1, 3), (x - 1.4, y + 0.3, 0), (x + 1.4, y + 0.3, 0), LAMP, 0.05)
    block((0.4, 0.7, 0.95), (8, 0.5, 0.05), stone(0x483828, 0x302418, 0.2))
    case((0.95, 0.75, 1), (0.3, 0.16, 0.14), turn=20)
    with place((-0.42, 0, 0), (0, 0, 152)):
        soldier(AIMING._replace(arms=(((0.15, -0.33, 1.25), (-0.06, -0.54, 1.41)),
                                      ((-0.3, -0.12, 1.22), (-0.11, -0.3, 1.4)))), 0x30382F, 0.008)
        ball((0.04, -1.02, 1.5), (0.04, 0.13, 0.04), vapour(SODIUM, 12, 0.05), (0, 0, 12))
        bulb((-0.15, -1, 1.6), SODIUM, 2.5, 0.6)
    halo((0.02, 0.95, 1.5), 0.5, SODIUM, 0.9)
    fog((0.2, 1.5, 1.65), 1.6, 0.7, 0x706860, 0.5)
    spot((1.2, 0.6, 2.8), (-0.3, 0, 1.3), MOON, 1.6, 70)
    mist(40, 0x182230)
    camera((0.35, -2, 1.6), (0.3, 6, 1.42), 36, 0.15)


@picture("facility-infirmary")
def infirmary() -> None:
    _dark_room()
    sickbed()
    drip((0.12, 0.7, -0.25))
    tending = Pose((0, 0, 0.95), (0, -0.03, 1.33), (0, -0.08, 1.63),
                   (((0.22, -0.1, 1.12), (0.08, -0.3, 1.2)), ((-0.2, -0.27, 1.3), (-0.1, -0.48, 1.44))))
    with place((0.82, 0.72, 0), (0, 0, -85)):
        actor(tending, Costume(0x283838, 1, Crown.LONG_HAIR), (14, 0, 0), ((180, 20), (-90, 26)), 0.008)
        box((0.04, -0.36, 1.25), (0.22, 0.3, 0.012), DARK, turn=(-30, 0, 0))
    with place((-1.22, 0.6, 1.43), (0, 0, 18)):
        rod((0, 0.05, -1.43), (0, 0.05, 0), 0.02, STEEL)
        box((0, 0, 0), (0.5, 0.08, 0.34), GREY, 0.015)
        box((0, -0.04, 0), (0.45, 0.01, 0.29), glow(0x70E0B0, 0.02), 0)
        beat = [(-0.21, 0), (-0.1, 0), (-0.08, 0.025), (-0.05, 0), (-0.03, -0.03), (0, 0.12), (0.03, -0.08), (0.05, 0),
                (0.1, 0.03), (0.13, 0), (0.21, 0)]
        for start, end in pairwise(V(x, -0.05, z - 0.02) for x, z in beat):
            rod(start, end, 0.004, glow(0x70E0B0, 4), sides=4)
    curtain((-2.8, 1.7, 2.7), 6, 2.6, 0x6C9894)
    spot((1.4, 0.95, 2.7), (0.6, 1.7, 1.3), 0xC8F0F0, 3.4, 75, 0.1)
    halo((0.5, 1.5, 1.4), 1.9, 0x88D8D8, 0.6)
    spot((-0.3, -0.3, 2.2), (-0.6, 0, 1), LAMP, 3.4, 52, 0.1)
    spot((0.3, 1.2, 2), (0.2, 0, 0.9), MOON, 2, 80)
    spot((0.2, -1.4, 2.2), (0.3, 0, 0.8), MOON, 1.2, 45, 0.1)
    bulb((-1.1, 0.3, 1.45), 0x70E0B0, 0.8, 0.5)
    camera((0.1, -3.1, 1.4), (-0.15, 0, 1.24), 42, 0.6)


@picture("facility-liaison")
def liaison() -> None:
    _dark_room(4)
    sheet(lambda u, v: (5.6 * u - 3, 2.55, 0.75 + 2.7 * v), chart(0x5890C0, LAMP, 1), 1, 1)
    halo((-0.55, 2.3, 2), 1.6, MOON, 0.9)
    block((0, 1.6, 0), (7, 2, 0.5), DARK)
    with place((-0.5, 1, 0.5)):
        lectern()
        for x in (-0.2, -0.08, 0.1, 0.2):
            rod((x, -0.2, 1), (x * 0.6, -0.1, 1.33), 0.008, BLACK)
            ball((x * 0.6, -0.1, 1.35), 0.028, BLACK)
    stand(partial(person, colour=0x20242C), (-0.5, 1.45, 0.5), 20, WORKING._replace(head=(0.02, -0.12, 1.62)))
    for x, colour in ((-2.6, 0x28486C), (-2.1, 0x787870), (1.7, 0x683030), (2.2, 0x28486C)):
        indoor_flag((x, 2, 0.5), colour)
    press = [Template(partial(person, pose, colour=0x24282E)) for pose in (STANDING, WORKING)]
    for y in (-0.5, -1.4, -2.3):
        for x in spread(-2.7, 2.9, 10):
            random.choice(press).put(
                (x + random.uniform(-0.2, 0.2), y + random.uniform(-0.3, 0.3), -0.12),
                (0, 0, 180 + x * 9 + random.uniform(-20, 20)), random.uniform(0.9, 1.02))
    television_camera((1.15, -3.7, 0.3), 35)
    for x, z in ((-1.9, 1.62), (0.9, 1.6)):
        halo((x, 0.1, z), 0.2, 0xDCE8FF, 8)
    for x in (-2.4, 1.6):
        rays((x, 1.8, 3.8), (-1.7, 1.7, 0.5), (0.7, 1.7, 0.5), LAMP, 0.07)
        spot((x * 0.6, 2.45, 3.3), (-0.5, 1.2, 1.5), LAMP, 2, 45)
    spot((0, 1.9, 3.3), (0.3, -2, 1.5), MOON, 2.5, 90)
    camera((0.5, -5.8, 1.95), (-0.1, 1.4, 1.85), 44, 0.25)


@picture("facility-containment")
def containment() -> None:
    cell("03", (0, -0.75, 1.25), 2.2)
    with place((0.05, -0.74, 0), (0, 0, -8)):
        ashen(arm=((0.27, -0.22, 0.95), (0.3, -0.33, 1.19)), look=(8, 10, -14))
    stand(partial(soldier, colour=0x14181C), (-1.75, -1.3, -0.25), 100, AIMING)
    fog((-1.9, 0.2, 1.1), 2.6, 3, 0x385C74, 1.2)
    fog((0, -0.3, 0.55), 2.4, 1.1, 0x54788C, 0.9)
    fog((0.05, -1.12, 1.22), 0.3, 0.16, 0x90B0C0, 0.35)
    halo((0, 0.3, 1.5), 1.5, SCREEN, 0.3)
    camera((0.1, -4.9, 0.9), (-0.3, -0.85, 1.1), 38, 0.5)


@picture("facility-xenology-lab")
def xenology() -> None:
    _dark_room(3.8)
    core, violet = V(0.5, 1.3, 1.55), 0xB098FF
    with place(core, (90, 0, -22)):
        probe_ring()
        for index in range(7):
            discharge((0, 0, 0), around(index * 51 + 35, 1.15), 0.14, 0.003, violet)
    block((0.5, 1.3, 0), (2, 1, 0.3), DARK)
    with place(core - (0, 0.2, 0.28), scale=3.8):
        ember_cluster()
    halo(core + (0, 0.3, 0), 1.3, 0xFF9880, 0.7)
    fog(core + (0, 0.6, 0), 3, 2.8, 0x585080, 1.2, 0x584058)
    fog((0, 0.3, 0.3), 7, 1.2, 0x383854)
    for x in (-3.2, -2.45, 3.2):
        cabinet((x, 2.4, 0))
    with place((-2, 0.3, 0), (0, 0, 10)):
        bench(GREY, DARK)
        terminal((-0.3, 0.1, 0.9), traces)
        terminal((0.3, 0.15, 0.9), readout)
    stand(partial(person, dress=Dress.COAT, colour=0x484C58), (-0.75, -0.3, 0), 150)
    fog((-1.3, 1.9, 1.4), 2.6, 3, 0x484878, 1.2)
    bulb(core - (0.3, 1.1, -0.3), 0xFFA088, 0.8, 1.2)
    spot((-2, 1.6, 3.3), core, violet, 2.5, 80)
    camera((-0.3, -4.3, 1.35), (0, 1.2, 1.48), 36, 0.3)


@picture("facility-foundry")
def foundry() -> None:
    _dark_room(4.2)
    with place((0.4, 0.7, 0), (0, 0, -18)):
        growing_vat(SODIUM)
    for x, y, z, size in ((-0.6, 1.5, 1.5, 2.6), (1.5, 1.4, 1.7, 2.8), (0.4, 1.8, 2, 4)):
        fog((x, y, z), size, size, 0x584838, 0.9, 0x986030)
    fog((0.4, -0.3, 0.85), 3.4, 0.7, 0xB87840, 0.8)
    fog((-2, 1.3, 1.2), 2.6, 3, 0x684830, 1.4)
    for x in (-2.6, -2.2, 2.9):
        pipework([(x, 2.3, 4), (x, 2.3, 0.4), (x * 0.4, 1.5, 0.4)], 0.09)
    railing([(x, -1.5, 0) for x in (-3.8, -2.8, -1.8)], DARK)
    stand(engineer, (-1.7, -0.55, 0), 130, WORKING)
    rod((-1.55, -0.42, 1.1), (-0.5, 0.5, 0.6), 0.014, BLACK)
    bulb((0.5, -0.35, 0.85), SODIUM, 1.3, 1.1)
    bulb((0.6, 1.7, 1), EMBER, 1, 1.3)
    spot((2.6, -1.4, 3.7), (0.4, 0.6, 1.7), MOON, 3, 45, 0.2)
    camera((-0.2, -5.2, 2), (0, 0.5, 1.4), 36, 0.3)
