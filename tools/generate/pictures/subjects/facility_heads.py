"""The facilities that reach the surface, seen from there."""

import math
from collections.abc import Callable

from models.air import fog, halo, rays, shimmer
from models.base_aerials import VEIL, dish, reflector, shroud_mast, wake_panel
from models.base_guns import ARC, capacitors, coil_gun, lance, launcher, missile, missile_trolley, mounting
from models.base_living import sandbags
from models.base_parts import GREY, OLIVE, RED, spread, truss
from models.base_staff import engineer, scientist, stand
from models.base_surface import curtain_mast, fence, headframe, hut, plinth
from models.landscape import fir, grass, ground, within, wood
from models.people import WALKING, WORKING, soldier
from models.squad_vehicles import armoured_car
from models.ufos import assault_ship, scout
from studio.materials import EMBER, LAMP, MOON, SCREEN, SODIUM, Material, glow, paint, stone, vapour
from studio.shapes import Template, ball, rod, sheet, tube
from studio.space import V, along, around, between, bumps, place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun


def _moor(trees: int = 70) -> None:
    ground(hills=30)
    grass(within(-22, 22, -14, -5), 500, 0.4)
    wood(fir, within(-110, 110, 60, 110), trees)
    fence((-45, 16, 0), 30)


def _battery(weapon: Callable[[], None], elevation: float, armour: Material, heading: float) -> None:
    plinth(4.6)
    with place((0, 0, 0.4), (0, 0, heading), 1.5):
        mounting(weapon, elevation, armour)


@picture("facility-lift")
def lift() -> None:
    ground(stone(0x34363A, 0x26282C, 2, wet=True))
    headframe()
    wood(fir, within(-70, 40, 28, 60), 70)
    fence((-40, 10, 0), 24)
    stand(soldier, (0.3, -2.4, 0), 185, WALKING)
    stand(soldier, (-0.7, -0.9, 0), 175, WALKING)
    with place((-7, 0, 0), (0, 0, 50)):
        armoured_car()
    spot((0, 0, 2.4), (0, -4, 0), LAMP, 3, 110)
    spot((5, -5, 1), (0, 1, 5), SODIUM, 2.2, 70)
    sun((-1, -0.7, 0.9), MOON, 2)
    sky(0x30486C, clouds=0.5, stars=1)
    mist(70, 0x263A58)
    camera((6, -16.5, 1.5), (-0.6, 0, 3.5), 34)


@picture("facility-radar")
def radar() -> None:
    _moor()
    plinth(3.6)
    with place((0, 0, 0.4), (0, 0, -48), 1.7):
        dish(32)
    hut((7.5, 3, 0), -20)
    stand(engineer, (-3.8, -3, 0), 130)
    sun((-1, -0.25, 0.22), 0xFFB888, 2.4)
    sun((1, 0.6, 0.7), MOON, 1.3)
    sky(0xC08468, 0x182C54, 0.45, 0.3, 0x6C5468)
    mist(170, 0x6C5868)
    camera((1.5, -20, 1.4), (0.8, 0, 3.7), 38)


@picture("facility-long-radar")
def long_radar() -> None:
    ground(stone(0x98A4B4, 0x78849C, 3), hills=22, level_within=90)
    with place((-9, 24, 0), (0, 0, 42)):
        mast = Template(lambda: curtain_mast(22, 9))
        for index in range(12):
            mast.put((9 * index, 0, 0))
    with place((-7, 4, 0), (0, 0, 28)):
        plinth(3)
        truss((0, 0, 0), (0, 0, 6.5), 1.5, RED)
        with place((0, 0, 7), scale=2):
            reflector(12)
    hut((3, 2, 0), -15)
    stand(engineer, (1, -5, 0), 200, WALKING)
    wood(fir, within(-120, -20, 70, 120), 40)
    spot((-2, -9, 0.5), (-7, 4, 7), LAMP, 2.4, 65)
    sun((1, -0.7, 0.5), MOON, 1.5)
    sky(0x486890, 0x0A1630, 0.3, 1)
    mist(130, 0x3C587C)
    camera((0, -23, 1.6), (-0.5, 4, 7.3), 30)


@picture("facility-wake-array")
def wake_array() -> None:
    def head() -> None:
        plinth(2.8)
        with place((0, 0, 0.4), (0, 0, 30), 1.5):
            wake_panel(28)

    ground(stone(0x5C5448, 0x443E38, 2), hills=45, level_within=70)
    template = Template(head)
    for index in range(7):
        template.put((-2.5 + 8 * index, 9.5 * index, 0))
    grass(within(-15, 25, -10, 20), 160, 0.35, 0x8C8058)
    stand(scientist, (1.6, -4, 0), 225)
    for rise, radius, strength in ((0, 1, 0.8), (3, 6, 0.12), (-5, 3, 0.15)):
        tube([(-260, 400, 175 + rise), (0, 400, 138 + rise), (130, 400, 120 + rise), (215, 400, 100)],
             [radius * 2, radius * 1.5, radius, 0.3], vapour(SCREEN, strength * 2, 14))
    ball((215, 400, 100), (2.2, 2.2, 0.9), glow(EMBER, 25))
    bulb((-0.5, -3, 2.5), SCREEN, 1.8, 2.5)
    sun((0.6, -0.6, 0.7), MOON, 2)
    sky(0x284868, stars=1.5)
    mist(140, 0x243C58)
    camera((1, -17, 1.4), (2, 0, 3.5), 35)


@picture("facility-shroud")
def shroud() -> None:
    ground(hills=30, level_within=60)
    grass(within(-18, 20, -46, -24), 900, 0.6)
    wood(fir, within(-130, 130, 45, 110), 170)
    wood(fir, within(-36, -25, -25, 0), 7)
    with place((-4, 0, 0)):
        with place((3, 2, 0)):
            headframe()
        hut((-9, -4, 0), 15)
        with place((11, -5, 0), (0, 0, 60)):
            armoured_car()
        with place((-4, -2, 0)):
            shroud_mast(13.5)
        dome = shimmer(VEIL, 1.1)
        sheet(lambda u, v: around(360 * u, 22 * math.cos(v * math.pi / 2), 14.5 * math.sin(v * math.pi / 2)), dome,
              72, 24)
        halo((-4, -3, 13.6), 6, VEIL, 2)
        bulb((-1, -9, 4), SODIUM, 2.5, 7)
        fog((0, 10, 4), 40, 14, 0x6880B8, 2.5)
    with place((27, 16, 20), (-6, 8, 0)):
        scout()
    spot((15, -5, 40), (27, 16, 20), MOON, 4, 25)
    rays((27, 16, 19), (27, 10, -1), (40, 10, -1), EMBER, 0.14)
    spot((27, 15, 17), (33, 10, 0), EMBER, 6, 50)
    for x in (-22, 2, 26):
        fog((x, -24, 1), 40, 5, 0x3C5074)
    sun((-1, 0.5, 0.8), MOON, 1.5)
    sky(0x2C4064, 0x0C1428, 0.4, 1)
    mist(170, 0x20304C)
    camera((0, -56, 2.5), (5, 0, 9.5), 36)


@picture("facility-battery")
def battery() -> None:
    _moor()
    _battery(launcher, 30, OLIVE, -32)
    missile_trolley((-5.8, -2, 0))
    sandbags((4.8, 1, 0), 9, 5)
    stand(engineer, (-3.7, -3.6, 0), 140)
    with place((13, 22, 0), scale=1.5):
        mounting(launcher, 36, OLIVE)
        with along((2.6, 0, 4.2), (6, 0, 7.2)), place((0, 0, 3)):
            missile()
            ball((0, 0, -1), (0.2, 0.2, 1.1), vapour(0xFFC080, 22))
            for k in range(12):
                ball((0, 0, -1.5 - k * 0.55), 0.35 + k * 0.09, vapour(0xD8A888, 0.55 - k * 0.035, 0.7, 0.8))
            bulb((0, -1, -2), SODIUM, 3, 4)
    spot((-3, -9, 1), (0, 0, 3), LAMP, 0.9, 65)
    sun((1, 0.35, 0.3), 0xFFB080, 3)
    sun((-1, -0.2, 1), MOON, 0.7)
    sky(0x786478, 0x142444, 0.55, 0, 0x4C4860)
    mist(130, 0x4C4860)
    camera((0.5, -16.5, 1.6), (1.3, 0, 3.2), 35)


@picture("facility-coil-battery")
def coil_battery() -> None:
    _moor()
    _battery(coil_gun, 24, GREY, -18)
    for y in (-1.6, -0.9):
        capacitors((-6.6, y, 0), 4, ARC)
    stand(engineer, (-5, -2.5, 0), 200, WORKING)
    hut((9, 7, 0), -25)
    with place((0, 0, 2.8), (0, -24, -18)):
        for start in spread(1.4, 5, 5):
            tube([V(start + 0.14 * k, -0.6, 0.3) + around(k * 137 + start * 90, 0.1, 0.25 * bumps((k, start, 0), 1.3))
                  for k in range(7)], 0.008, glow(0xC0DCFF, 18))
        bulb((3.5, -1.6, -0.4), ARC, 2, 1.5)
    spot((-2, -9, 5), (1, 0, 3), LAMP, 1.3, 95)
    sun((-0.6, 1, 0.7), MOON, 3)
    sky(0x385070, 0x101C30, 0.85, 0, 0x485C78)
    mist(80, 0x2C405C)
    camera((2.5, -16, 1.2), (0.2, 0, 3.3), 32, roll=-2)


@picture("facility-ember-battery")
def ember_battery() -> None:
    _moor()
    _battery(lance, 19, paint(0x687078, 0.45, panels=0.8), 20)
    pivot, ahead = V(0, 0, 2.8), around(20, 0.9455, 0.3256)
    muzzle, target = pivot + ahead * 6, pivot + ahead * 46
    rod(muzzle, target, 0.045, glow(0xFFB090, 25))
    rod(muzzle, target, 0.2, vapour(EMBER, 1.6))
    ball(between(pivot, muzzle, 1.1), 0.7, vapour(EMBER, 2.5, 0.5))
    with place(target + (0.5, 1.5, 1), (-10, -12, 0), 0.55):
        assault_ship()
    ball(target - ahead * 3, 1.8, vapour(SODIUM, 6, 1.2))
    capacitors((-3.4, -2.2, 0.4), 3, EMBER)
    stand(soldier, (3.2, -4.2, 0), 130)
    spot((-8, -7, 5), (0, 0, 2.5), MOON, 2.6, 60)
    bulb(muzzle + (0, -1, -0.5), EMBER, 3, 4)
    sun((-1, 0.6, 0.8), MOON, 1.5)
    sky(0x585070, 0x202440, 0.6, 0, 0x584858)
    mist(130, 0x343450)
    camera((-5.5, -12.5, 1.5), (4.2, 0, 4.6), 28)
