"""Each aircraft, at its work."""

import random

from models.actors import FLEEING
from models.air import fog, halo, rays
from models.airframe import State
from models.cloudscape import cloudscape
from models.framing import View
from models.heavens import glowing_sky, night_earth
from models.interceptors import albatross, goshawk, gyrfalcon, kestrel, merlin
from models.landmarks import lamp_post, sea, shelter
from models.landscape import chaff, fir, grass, ground, within, wood
from models.people import CROUCHED, RUNNING, STANDING, WORKING, Dress, Pose, person, soldier
from models.ruins import butte
from models.transports import gannet, pelican, pelican_ramp, tern
from models.wear import weathered
from studio.materials import EMBER, LAMP, MOON, SCREEN, SODIUM, glow, paint, stone, vapour
from studio.shapes import Template, ball, box, rod, tube
from studio.space import around, both_sides, in_world, place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun

CARRYING = (((0.24, -0.24, 1.08), (0.06, -0.5, 1.12)), ((-0.3, -0.04, 1.1), (-0.12, -0.28, 1.1)))


def _trail(x: float, y: float, z: float = 0) -> None:
    tube([(x, y, z), (x, y + 12, z), (x, y + 90, z)], [0.02, 0.12, 0.5], vapour(0xC8D4E8, 0.16, 2))


@picture("craft-interceptor")
def kestrels_at_dawn() -> None:
    for at in ((0, 0, 0), (-24, 85, 7)):
        with place(at, (-3, 24, -52)):
            kestrel(State.BURNING)
            for _ in both_sides():
                _trail(7.2, 4.3)
    cloudscape((1, 0.7, 0.16), 0xA88468, 0x24344E, 0x686870)
    sky(0x6C6C74, 0x081C3C)
    sun((1, 0.35, 0.4), 0xFFC898, 5)
    sun((-0.6, -0.6, 0.8), 0xC0D0E8, 2.4, 30)
    camera((0, -30, 3.4), (0.2, 0, 0.2), 48, roll=7)


@picture("craft-heavy-interceptor")
def goshawk_on_the_apron() -> None:
    with place(turn=(0, 0, 36)):
        goshawk(State.PARKED)
        for x, y, pose in ((-5, -3.6, WORKING), (2.2, -10.4, STANDING)):
            with place((x, y, 0), (0, 0, 170)):
                person(pose, colour=0x8A6428, grain=0.025)
        for y in range(-30, 12, 4):
            box((0, y, 0), (0.25, 3, 0.02), paint(0xA88C38))
    ground(stone(0x24282C, 0x34383C, 2.5, 0.5, True), level_within=120)
    with place((-15, 30, 0), (0, 0, 20)):
        shelter()
        bulb((0, 8, 5), SODIUM, 1.2, 8)
    for x in (16, 30, 46):
        with place((x, 20 + x, 0), (0, 0, 180)):
            lamp_post(11)
    sky(clouds=0.7)
    mist(130)
    spot((-20, 2, 14), (0, 0, 2), SODIUM, 3, 75)
    spot((-9, -20, 11), (1, -2, 2), 0xC8D8F0, 2.6, 70)
    sun((1, 0.6, 0.5), MOON, 1.6)
    camera((0.5, -29, 5.4), (-0.6, 0, 2), 41)


@picture("craft-picket")
def albatross_at_dusk() -> None:
    with place(turn=(1, -16, 42)):
        albatross()
        for _ in both_sides():
            _trail(3.8, 1)
    cloudscape((-1, 0.8, 0.1), 0x80685C, 0x1A2840, 0x48505E, 700, 60)
    sky(0x4A5260, 0x06122A, stars=0.6)
    sun((-1, 0.1, 0.25), 0xFFC8A0, 4)
    sun((0.6, -0.5, 0.8), 0xC0D0E8, 2, 30)
    camera((0, -42, 6), (-0.5, 0, 0.6), 52, roll=-3)


@picture("craft-transport")
def pelican_unloading() -> None:
    with place((-0.5, 0, 0), (0, 0, -62)):
        with weathered():
            pelican(State.PARKED, 72)
        pelican_ramp()
        for x in (7.4, -7.4):
            bulb((x, -1, 0.5), SCREEN, 3, 2.5)
    for x, y, heading, pose in ((6.6, 1.5, 70, RUNNING), (8.8, -3.5, 60, FLEEING), (5.6, -12.5, 62, RUNNING),
                                (2.4, -21, 80, CROUCHED)):
        with place((x, y, 0), (0, 0, heading)):
            soldier(pose._replace(arms=CROUCHED.arms if pose is CROUCHED else CARRYING), 0x242A2C, 0.018)
    ground(stone(0x24221C, 0x383428, 1.5), hills=30, level_within=60)
    grass(within(-14, 14, -33, 0), 2400, 0.3, 0x585030)
    wood(fir, within(-90, 90, 60, 110), 110)
    for at, width, colour in (((9, 6, 1.4), 17, 0xC08850), ((5.5, -10, 0.6), 9, 0x987048),
                              ((-10, 4, 1.4), 18, 0x887068), ((-5, -11, 0.3), 10, 0x587080)):
        fog(at, width, width * 0.36, colour, 1.5)
    chaff((1, -6, 0), (7, 11), 2.5, 900, 0.2, paint(0xA89060))
    glowing_sky((0.3, 1, 0.02), (0xC88850, 0x887074, 0x384868, 0x182440), SODIUM, 1.2, 0.5, 0xC08058, 0x303448)
    mist(260, 0x645458)
    sun((0.6, 1, 0.3), 0xFFB070, 5)
    spot((-14, -20, 12), (-3, -1, 2.5), 0xC8D8F0, 3, 50, 0.2)
    camera((0, -39, 1.2), (0.6, 0, 2.9), 52, roll=-2)


@picture("craft-assault-transport")
def gannet_dropping_a_squad() -> None:
    with place((0, 0, 14), (11, -9, 34)):
        with weathered():
            gannet(State.BURNING)
        doors = [in_world((x, -5.6, -0.2)) for x in (-2.8, 2.8)]
        lamp = in_world((0, -8.6, -1.9))
    roping = Pose((0, 0.1, 0.95), (0, 0.12, 1.33), (0, 0.06, 1.63),
                  (((0.2, -0.12, 1.5), (0.03, -0.2, 1.72)), ((-0.24, -0.06, 1.18), (-0.03, -0.2, 1.3))),
                  (((0.12, -0.28, 0.72), (0.04, -0.2, 0.3)), ((-0.12, -0.2, 0.62), (-0.04, -0.2, 0.18))))
    trooper = Template(lambda: person(roping, Dress.ARMOUR, 0x202428, grain=0.025))
    for door, drops in zip(doors, ((3.4, 5.8), (4.6,))):
        rod(door, door - (0, 0, 14), 0.035, paint(0x181818))
        for drop in drops:
            trooper.put(door - (0.2, 0, drop), (0, 0, 90))
    ball(lamp, 0.2, glow(0xE0ECFF, 50))
    rays(lamp, (13, -10, 2), (18, -10, 7), 0xC8DCF8, 0.4)
    ground(hills=50, reach=900, level_within=70)
    wood(fir, within(-90, 90, 22, 160), 420)
    fog((0, 8, 7.6), 40, 14, 0xB0A898, 2)
    glowing_sky((-0.15, 1, 0.03), (0xC0A880, 0x708088, 0x344858, 0x142430), LAMP, 1.1, 0.75, 0xB09878, 0x243440)
    mist(240, 0x586468)
    sun((-0.5, 1, 0.5), LAMP, 6)
    spot((-14, -24, 30), (0, 0, 14), 0xC0D4E8, 2.8, 50, 0.3)
    camera((0, -35, 13), (0.6, 0, 12.4), 41, roll=4)


@picture("craft-lattice-interceptor")
def merlin_over_the_sea() -> None:
    with place((1, 0, 7), (0, -33, 58)):
        with weathered():
            merlin(State.BURNING, 0.07)
        for _ in both_sides():
            _trail(7.6, 0.5, 0.15)
            tube([(1.2, y, 0.05) for y in (6.4, 8, 12, 19)], [0.4, 0.6, 0.45, 0.05], vapour(SCREEN, 0.9))
            for x in (2.2, 3.2, 4.2):
                ball((x, 5.4 - x * 0.5, 0.5), (0.9, 3.6 - x * 0.4, 0.45), vapour(0xE8E0E0, 0.16, 1.5))
    sea()
    for at, size in (((-190, 520, -4), (50, 50, 70)), ((380, 900, -4), (70, 60, 60))):
        butte(at, size, stone(0x202428, 0x34383C, 9))
    for step in range(4):
        fog((-7 - step * 6, 8 + step * 4, 1.2 + step * 0.5), 13, 4.5 + step * 1.5, 0xA89C98, 1.3)
    glowing_sky((-0.22, 1, 0.03), (0xE09858, 0x987878, 0x405478, 0x1C2C50), SODIUM, 2, 0.5, 0xE09060, 0x383C54)
    mist(1300, 0x886860)
    sun((-0.9, 0.35, 0.4), 0xFFC090, 5, 8)
    spot((10, -20, 26), (0, 0, 7), 0xD0DCF8, 3, 50, 0.3)
    camera((0, -31, 8), (0, 0, 6.9), 42, 0, -9)


@picture("craft-global-transport")
def tern_chasing_the_dawn() -> None:
    with place((0, 0, 0), (-4, -15, 122)):
        with weathered():
            tern(State.BURNING)
        for _ in both_sides():
            _trail(12.1, 7.7, 0.5)
            tube([(1.7, y, 0.7) for y in (9, 11, 16, 26)], [0.4, 0.6, 0.5, 0.05], vapour(SCREEN, 0.5))
        bulb((0, 0.6, 2.6), EMBER, 2, 1.5)
    cloudscape((0.5, 1, 0.1), 0xC08860, 0x141E34, 0x786060, 420, 90)
    glowing_sky((0.3, 1, 0.01), (0xA87860, 0x585870, 0x243458, 0x0C1630), SODIUM, 2.2, 0, 0xE09060, 0x383C54)
    halo((900, 3000, 25), 600, 0xFFC080, 4)
    sun((0.8, 0.6, 0.35), 0xFFB880, 5)
    sun((-0.5, -0.6, 0.8), MOON, 1.9, 30)
    camera((0, -46, 7), (0.6, 0, -0.6), 47, roll=5)


@picture("craft-ring-interceptor")
def gyrfalcon_at_the_edge_of_space() -> None:
    view = View((0, 0, 0), (0, 100, 0), 42, -12)
    view.shoot()
    night_earth((0, 10000, -9700), 10000, (-14, 0, 20), view.at(0.85, 0.62, 1))
    with place(view.at(0.49, 0.54, 28), (8, -33, 54)):
        with weathered():
            gyrfalcon(State.BURNING)
        for flat in (around(turn, 5.3) for turn in range(0, 181, 12)):
            start = flat + (0, 1.65, 0)
            tube([start, start + (0, 2, 0), start + (0, random.uniform(9, 18), 0)], [0.2, 0.4, 0.01],
                 vapour(EMBER, 0.14, 3))
    sky(0x060A14, 0x020409, stars=1.6)
    sun((1, 0.1, 0.6), 0xFFE8D0, 6)
    sun((-0.5, -0.6, 0.8), 0xC8D8F0, 3.4, 30)
    sun((0, -0.4, -1), 0x3C78D0, 1.2, 40)
