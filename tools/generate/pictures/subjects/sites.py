"""Where battles are fought."""

import random

from models.actors import DUCKING, FLEEING, REACHING, SLACK, SPLAYED, Costume, Crown, actor
from models.air import fog, halo
from models.alien_works import gate, outpost
from models.ashen import ashen
from models.base_furniture import barrel, case
from models.base_living import sandbags
from models.base_parts import BLUE
from models.carapace import PLATE, horn
from models.fire import FIRELIGHT, beam, flames, smoke, sparks
from models.framing import View
from models.haunts import floor
from models.heavens import glowing_sky
from models.interceptors import kestrel
from models.landmarks import crag
from models.landscape import fir, grass, ground, oak, within, wood
from models.people import AIMING, CROUCHED, WALKING, Pose, soldier
from models.ruins import rubble, ruin
from models.strongholds import ALARM, corridor
from models.town import TARMAC, car, skyline
from models.ufos import raider, scout
from models.wear import shattered, soiled, weathered
from models.wreckage import SOIL, debris, furrow, snagged_parachute
from studio.materials import EMBER, LAMP, MOON, SCREEN, glow, lattice, paint, stone, vapour
from studio.shapes import Template, ball, box, rod, tube
from studio.space import V, around, both_sides, bumps, in_world, place
from studio.stage import bulb, camera, haze, mist, picture, sky, spot, sun


@picture("site-landing")
def landing() -> None:
    ground(hills=14)
    with place((2, 14, 4.2), (-1, 4, 0)):
        scout()
        spot((0, 0, -1.5), (0, 0, -4), EMBER, 30, 130)
    grass(within(-12, 16, -6, 24), 1500, 0.6)
    wood(fir, within(-60, 60, 32, 70), 90)
    for x, y in ((-2.2, -2), (-0.6, 1)):
        with place((x, y, 0), (0, 0, 168)):
            soldier()
            spot((-0.05, -0.9, 1.42), (0, -12, 2.5), 0xDDEEFF, 1.5, 16, 0.002)
    haze((0, 10, 5), (50, 50, 12), 0.35)
    sky(clouds=0.5, stars=1)
    mist(70)
    sun((-1, 1.5, 1), MOON, 1.6)
    spot((-12, -6, 13), (2, 14, 4.6), MOON, 3.5, 36, 0.1)
    camera((-1, -7.5, 1.2), (0.8, 14, 3), 38, 0)


@picture("site-crash")
def crash() -> None:
    ground(stone(0x2C2824, 0x484034, 1.2), hills=34, level_within=70)
    with place((5, 1, 0), (0, 0, -58)):
        furrow(60, 11)
    with place((2.6, 0, 3), (22, 27, 0), 1.5):
        breach = (-1.2, -4.6, 0.6)
        wound = in_world(breach)
        with shattered(breach, 3.9, 0.9):
            scout()
        ball((-0.3, -1.2, 0.1), (2.6, 1.7, 0.8), lattice(0.35, 0x140C10, 40))
        for angle in range(220, 295, 14):
            reach = random.uniform(4.4, 6.6)
            horn([around(angle, 1.6, 1.4), around(angle, reach * 0.65, 1),
                  around(angle + random.uniform(-8, 8), reach, random.uniform(-0.6, 1.2))], 0.15, PLATE)
    for x, y, size in ((10, -3.5, (4.6, 3.6, 2.4)), (5.8, -6.5, (3.8, 2.4, 1.5)), (1, -8, (3.6, 2, 0.7))):
        crag((x, y, -0.1), size, SOIL)
        rubble(lambda: (random.gauss(x, 1.6), y - random.uniform(0, 2), size[2] * random.uniform(0.3, 0.8)), 70, 1.2,
               SOIL)
    rubble(within(-13, 15, -22, -4), 700, 0.45, SOIL)
    debris(within(-12, 12, -16, -3, 0.25), 26, 1.5, PLATE)
    flames(wound + (0.3, 1.6, -0.9), 3.8, 4.2)
    for x, y in ((-7, -5), (11.5, -7.5)):
        flames((x, y, 0.2), 1.5, 1.3)
    smoke(wound + (1.5, 8.5, -2), 17, 17, 7, 0x101218, 0x383C48, 0.7)
    sparks(wound + (1, -1, 2), (2, 1, 1.5), 70, (0.12, 0, 0.2), 0.018)
    fog((-5, 9, 3.5), 36, 15, 0xB07444, 1.6, 0x703410)
    fog((-4, -10, 1), 12, 4.4, 0xA06840, 1.3)
    for x, y, heading, pose in ((-2.7, -19.5, 128, AIMING), (-1.9, -17, 122, CROUCHED)):
        with place((x, y, 0), (0, 0, heading)):
            soldier(pose, 0x20262C)
    glowing_sky((-0.3, 1, 0), (0x987060, 0x4C5870, 0x283858, 0x101828), FIRELIGHT, 0.4, 0.55, 0x785850, 0x242C3C)
    mist(240, 0x384258)
    bulb(wound + (-0.5, -1.5, 1), FIRELIGHT, 4, 3)
    bulb((-1, -12, 2), FIRELIGHT, 2.5, 3.5)
    sun((1, 0.3, 0.7), MOON, 2.2)
    spot((6, -16, 20), (3, 0, 3), MOON, 1.5, 38, 0.2)
    camera((0, -27, 1.1), (1, 0, 3), 34, roll=-2)


@picture("site-terror")
def terror() -> None:
    view = View((0, 0, 0.6), (0, 30, 4.4), 28, 3)
    view.shoot()
    floor(TARMAC)
    for x, y, bays, floors, heading in ((-17, 27, 5, 6, 0), (-17, 47, 5, 5, 0), (-18, 74, 6, 8, 0), (19, 31, 5, 6, 180),
                                        (19, 54, 5, 4, 180), (20, 84, 6, 9, 180)):
        with place((x, y, 0), (0, 0, heading)):
            ruin(bays, floors, 0.16)
    skyline(within(-120, 120, 190, 300), 40, 0.1, 18)
    ship, struck = view.at(0.53, 0.72, 48), V(2.5, 34, 0)
    with place(ship, (8, -7, 12), 1.2):
        raider()
    beam(ship - (0, 3, 2), struck, (0.12, 0.3), 9)
    halo(struck + (0, -2, 1.5), 9, 0xFFC890, 3.5)
    smoke((2, 58, -4), 40, 34, -8, 0x30242C, 0x584040, 1.6)
    fog((0.5, 36, 2.5), 30, 13, 0xC07840, 1.6, 0x804018)
    fog((-2, 15, 1.7), 13, 6, 0xB07848, 1.3)
    sparks(struck + (0, -3, 3), (3, 2, 2), 110, (0.1, 0, 0.3), 0.025)
    masonry = stone(0x484444, 0x242226, 0.5)
    for heap in (-9, 10.5):
        crag((heap, 22, 0), (4, 6, 1.8), masonry)
        rubble(lambda: (random.gauss(heap, 1.6), random.uniform(16, 22), random.uniform(0.2, 1.4)), 90, 1.3, masonry)
    rubble(within(-8, 8, 4, 24), 380, 0.32, masonry)
    rubble(lambda: struck + (random.gauss(0, 3), -4, random.uniform(1, 7)), 50, 0.6, masonry)
    with place((5.9, 13, 0.15), (3, 9, -32)), soiled(0.8):
        car(0x787C84)
    flames((6.6, 14.4, 0.9), 2, 2.2)
    for at, heading, size, pose, costume in (
            ((-1.05, 5.6), -66, 0.98, FLEEING, Costume(0x1C1C22, 0.9, Crown.LONG_HAIR)),
            ((-0.15, 6.3), -62, 0.62, FLEEING._replace(arms=FLEEING.arms[:1] + REACHING.arms[1:]), Costume()),
            ((1.5, 7.6), 58, 1.02, DUCKING, Costume(0x1C2024)), ((-4, 13), -50, 1, DUCKING, Costume(skirt=1)),
            ((4.6, 18), 55, 1, FLEEING, Costume())):
        with place((*at, 0), (0, 0, heading), size):
            actor(pose, costume, grips=(SPLAYED, SLACK), grain=0.014)
    sky(0x384460, 0x101A30, 0.6, cloud_colour=0x343C54)
    mist(190, 0x283048)
    bulb(struck + (0, -5, 3), FIRELIGHT, 2.2, 9)
    spot((0.5, 12, 2.5), (-0.3, 6.5, 1), 0xFFB070, 4, 55)
    spot((-14, 20, 30), ship, MOON, 0.9, 50, 0.2)
    sun((-0.2, -0.6, 1), MOON, 0.45, 20)


@picture("site-downed-pilot")
def downed_pilot() -> None:
    view = View((0, 0, 0.8), (0, 5, 1.08), 32)
    view.shoot(0.12)
    ground(stone(0x201E1C, 0x34302A, 0.6), hills=30, level_within=60)
    signalling = Pose((0, 0.04, 0.52), (0, -0.04, 0.9), (0, -0.08, 1.21),
                      (((0.24, -0.2, 0.76), (0.16, -0.42, 0.63)), ((-0.32, -0.16, 1.2), (-0.38, -0.28, 1.43))),
                      (((0.15, -0.4, 0.52), (0.16, -0.38, 0.08)), ((-0.14, -0.02, 0.08), (-0.16, 0.4, 0.12))))
    with place((-0.55, 4.7, 0), (0, 0, 52)):
        actor(signalling, Costume(0x485038, 0, Crown.FLYING_HELMET, 0x485038, 0x24221E), (-18, 0, 0),
              ((0, 25), (-90, 58)), 0.007)
        for _ in both_sides():
            tube([(0.08, -0.08, 0.52), (0.08, -0.15, 0.85), (0.1, -0.04, 1.07), (0.08, 0.09, 0.9)], 0.022,
                 paint(0xA85420, 0.8))
        box((0, 0.13, 0.8), (0.26, 0.12, 0.36), paint(0x24281E, 0.9), 0.04, (10, 0, 0))
        rod((-0.37, -0.29, 1.44), (-0.4, -0.38, 1.66), 0.016, paint(0xA85420))
        flare, harness = in_world((-0.4, -0.39, 1.69)), in_world((0, 0.14, 0.98))
    ball(flare, 0.028, glow(0xD8F4FF, 50))
    halo(flare + (0, 0.3, 0), 0.9, SCREEN, 1.6)
    smoke(flare + (0, 0.35, -0.05), 0.9, 1.4, 0.8, 0x486878, 0xA0D0E0, 0)
    sparks(flare, (0.07, 0.03, 0.08), 26, (0.01, 0, -0.04), 0.002)
    bulb(flare + (0.15, -0.2, 0), 0xC0E8FF, 2.2, 0.7)
    snagged_parachute((-5.2, 16, 2.9), (-8, -28, 0), harness)
    with place((-7.6, 19, 0)):
        oak(9, 0)
    with place((7, 23, 0.9), (16, -24, -58)), shattered((0, -8, 0), 7, 0.8), weathered():
        kestrel()
    with place((2.3, 17.5, 0.55), (4, -16, -75)), place((0, 5.5, 0)), shattered((0, -8, 0), 4.6, 0.7, remnant=True):
        kestrel()
    crag((6.5, 20, 0), (3, 2, 0.5), SOIL)
    debris(within(1, 13, 12, 21, 0.2), 34, 1.1, paint(0x444C56))
    rubble(within(-7, 9, 2.6, 18), 900, 0.3, SOIL)
    flames((5.6, 22.5, 0.2), 3.6, 4)
    flames((10, 20, 0), 1.3, 1.1)
    smoke((6.4, 29, -1), 14, 17, -3, 0x14161C, 0x383C48, 0.9)
    fog((8, 33, 3), 36, 13, 0xB07444, 1.5, 0x603010)
    fog((-1, 11, 0.5), 9, 2.6, 0x506078, 0.8)
    wood(oak, within(-70, 70, 70, 110), 34)
    glowing_sky((0.3, 1, 0), (0x607088, 0x384C68, 0x1C2C48, 0x101828), FIRELIGHT, 0.25, 0.5, 0x584848, 0x28344A)
    mist(110, 0x34425A)
    bulb((5, 19, 2.5), FIRELIGHT, 3, 4)
    spot((3, 8, 1.8), (-0.55, 4.7, 0.9), FIRELIGHT, 6, 30)
    spot((0, 8, 3), (-5.6, 16, 4.5), 0xC0E0F8, 1.5, 50)
    spot((2, 10, 7), (7, 21, 1.5), 0xD8E0F0, 2, 55)
    sun((-0.6, 0.3, 1), MOON, 0.9, 20)


@picture("site-outpost")
def outpost_in_a_marsh() -> None:
    ground(stone(0x1C2414, 0x303A1C, 4, wet=True), hills=30, level_within=60)
    with place((2, 0, 0), (0, 0, -10)):
        outpost()
    for patch in (within(-24, -4, -36, -6), within(5, 26, -34, -8)):
        grass(patch, 700, 0.8, 0x5C7838)
    for patch in (within(-80, 80, 26, 70), within(-42, -24, -10, 14), within(27, 44, -10, 14)):
        wood(lambda: oak(17, 20), patch, 16)
    for x, y in ((-3.6, -32), (-2.2, -28)):
        with place((x, y, 0), (0, 0, 168)):
            soldier(grain=0.02)
    with place((0.3, -9.6, 0), scale=1.2):
        ashen(grain=0.012)
    sky(0x98A890, 0x546860)
    mist(170, 0x6C8474)
    bulb((2.2, -9.4, 2), EMBER, 1.2, 3)
    sun((-1, -0.1, 0.9), 0xF0F0C0, 4.5)
    camera((0, -42, 1.7), (1, 0, 7.2), 33)


@picture("site-base")
def base() -> None:
    corridor()
    cut = [V(flat.x * 1.25 + 0.03 * bumps(flat, 0.1), -0.18, 1.5 + flat.y * 1.1)
           for flat in (around(turn, 1) for turn in range(300, -1, -10))]
    tube(cut, [0.006 + 0.0009 * index for index in range(len(cut))], glow(0xFF7838, 9))
    tube(cut, 0.16, vapour(EMBER, 0.5))
    ball(cut[-1], 0.1, glow(LAMP, 90))
    for _ in range(70):
        way = V(random.gauss(0, 0.6), -random.random(), random.gauss(0.1, 0.4))
        arc = [cut[-1] + way * time - (0, 0, 0.9 * time * time) for time in (0.1 * step for step in range(14))]
        first = random.randrange(10)
        tube(arc[first:first + 3], 0.004, glow(0xFFB060, 12), 3)
    smoke((1.3, -0.09, 1.3), 2, 2.4, -0.3, 0x282024, 0x484048)
    sandbags((-2.5, -3.9, 0), 11, 4)
    case((-2.1, -4.6, 0), (0.8, 0.5, 0.45), turn=20)
    barrel((2.3, -3.2, 0), BLUE)
    for at, heading, pose in (((-1.5, -4.7, 0), 158, AIMING), ((-0.5, -4.55, 0), 168, CROUCHED),
                              ((1.75, -4.7, 0), 205, CROUCHED)):
        with place(at, (0, 0, heading)):
            soldier(pose, grain=0.011)
    mist(30, 0x28181C)
    bulb((1.1, -0.8, 1.5), 0xFFB080, 4, 1)
    bulb((-0.6, -2.6, 3), ALARM, 1.6, 1.5)
    bulb((0, -4.3, 3.1), MOON, 1.8, 2.2)
    camera((0.5, -9.6, 1.5), (0, 0, 1.3), 38, 0.25, -3)


@picture("site-finale")
def finale() -> None:
    ground(stone(0x4C4858, 0x6C687C, 3), hills=0)
    gate(stone(0x403C48, 0x686470, 6))
    walker = Template(lambda: soldier(WALKING._replace(arms=AIMING.arms), grain=0.025))
    for x, y in ((-3.3, -53), (-1.7, -50), (-0.2, -54), (1.1, -48), (2.2, -52), (3.8, -54)):
        walker.put((x, y, 0), (0, 0, 180 + x * 4))
    debris(within(-30, 30, -62, -10), 160, 0.8, SOIL)
    mist(230, 0x38344C)
    sky(0x48445C, 0x282840)
    spot((0, 6, 13), (0, -45, 0), 0xFF8050, 15, 60, 0.003)
    spot((-12, -60, 50), (0, 0, 22), 0xB8C0E8, 2, 75, 0.1)
    bulb((0, -9, 6), EMBER, 2, 12)
    camera((0, -74, 3.4), (0, 0, 12.5), 23)
