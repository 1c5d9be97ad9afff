"""Each UFO, at its work."""

import random

from models.air import fog, halo, ripple
from models.airframe import State
from models.ashen import ashen
from models.carapace import burst_pod, pod
from models.cloudscape import cloudscape
from models.fire import smoke
from models.heavens import glowing_sky
from models.interceptors import goshawk, kestrel
from models.landmarks import farmhouse, lamp_post, lighthouse, peaks, pickup, pole_line, radome, sea, shelter, tenement
from models.landscape import chaff, fir, grass, ground, oak, wheat, within, wood
from models.people import RUNNING, WALKING, person, soldier
from models.ruins import butte, rubble
from models.ufos import (abductor, assault_ship, beacon, destroyer, fighter, freighter, harvester, raider, scout,
                         surveyor)
from models.wreckage import SOIL
from studio.materials import EMBER, LAMP, MOON, SODIUM, glow, paint, stone, vapour
from studio.shapes import Template, ball, box, ring, tube
from studio.space import Point, V, between, bumps, place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun


def _shaft(start: Point, end: Point, radii: tuple[float, float], strength: float, colour: int = EMBER) -> None:
    tube([start, end], radii, vapour(colour, strength), 32)


def _bolt(start: Point, end: Point, radius: float, colour: int = EMBER) -> None:
    tube([start, between(start, end, 0.8), end], [radius * 0.4, radius, radius * 0.3], glow(colour, 16))


def _blast(at: Point, radius: float) -> None:
    for _ in range(6):
        way = V(*(random.gauss(0, radius * 0.5) for _ in range(3)))
        ball(way + at, radius * 0.7, vapour(0xFF9048, 1.8, radius * 0.5))
        _bolt(way * 1.5 + at, way * 3.5 + at, radius * 0.012, LAMP)


@picture("craft-scout")
def scout_over_a_road() -> None:
    with place((2.5, 6, 6), (-3, -6, 0)):
        scout()
    ground(hills=18)
    with place(turn=(0, 0, -24)):
        box((-2, 100, 0), (6, 300, 0.06), stone(0x202226, 0x2E3034, 1.5, 0.5, True), 0)
        for y in range(-20, 80, 5):
            box((-2, y, 0.03), (0.14, 2, 0.02), paint(0xB0B0A0), 0)
        with place((-3.4, -1, 0.03), (0, 0, 180)):
            pickup()
            spot((0, -2.7, 0.9), (0, -12, 0), LAMP, 9, 60)
        with place((-1.4, -0.6, 0), (0, 0, 180)):
            person(grain=0.025)
        pole_line((-19, 12, 0), (0, 24, 0), 6)
        for left, right in ((-22, -5.6), (1.6, 20)):
            grass(within(left, right, -14, 24), 700, 0.7, 0x8A8050)
    wood(oak, within(-90, 90, 80, 130), 40)
    sky(0x7C7468, 0x0C2444, 0.45, cloud_colour=0x485468)
    mist(150, 0x48505C)
    bulb((2.5, 6, 3.4), EMBER, 2.5, 3)
    sun((-1, 0.7, 0.35), 0xFFC0A0, 3.5)
    sun((0.5, -1, 0.7), MOON, 2.4, 20)
    camera((0, -20, 2), (0.4, 6, 4.1), 40)


@picture("craft-surveyor")
def surveyor_in_the_snow() -> None:
    with place((0, 0, 5.9), (0, 0, 48)):
        surveyor()
    peaks(stone(0xA8B4C4, 0x7C8CA0, 6), 200, 60)
    wood(fir, within(-70, 70, 45, 90), 60)
    for radius in (3, 5.5, 8):
        ring((0, 0, 0.05), radius, 0.03, glow(EMBER, 1.5))
    _shaft((0, 0, 3.9), (0, 0, -0.5), (1.6, 5), 0.14)
    for x, y in ((-11.4, -4), (-9.4, -6)):
        with place((x, y, 0), (0, 0, 140)):
            soldier(grain=0.025)
    sky(0x50688C, 0x101E3C, 0.4, 0.5, 0x586884)
    mist(420, 0x3C5070)
    bulb((0, 0, 2.4), EMBER, 1.5, 3)
    sun((1, 0.5, 0.35), MOON, 2)
    spot((-25, -25, 25), (0, 0, 8), 0xD0DCF0, 4, 32, 0.2)
    camera((0, -38, 4), (0, 0, 5.9), 40)


@picture("craft-fighter")
def fighter_on_a_tail() -> None:
    with place((3, 0, -0.6), (-12, 30, -112)):
        fighter()
    with place((-23, 66, -2), (-10, 35, -118)):
        kestrel(State.BURNING)
    cloudscape((-1, 0.6, 0.35), 0x909090, 0x283850, 0x647488, 330, 85)
    sky(0x647488, 0x1C3458)
    sun((-1, 0.4, 0.7), 0xFFE8D0, 6)
    sun((0.5, -1, 0.4), MOON, 1.6, 30)
    camera((0, -27, 4), (-0.8, 0, 0.2), 44, 0.15, -9)


@picture("craft-destroyer")
def destroyer_in_a_storm() -> None:
    with place((-1.5, 0, 0), (6, -20, 48)):
        destroyer()
        for x in (-4.2, 4.2):
            _bolt((x, -7.6, -2.1), (x, -30, -2.1), 0.07)
    with place((25, 52, 3), (18, 35, 70)):
        goshawk()
        _blast((-2.5, 4, 0.6), 2)
        for puff in range(10):
            smoke = vapour(0x181820, thickness=0.9 - puff / 11)
            ball((-2.5, 8 + puff * 2.6, 1 + random.random()), 1.8 + puff * 0.25, smoke)
    cloudscape((-1, 1, 0.2), 0x8090A8, 0x1C2638, 0x3C4C64, 330, 95)
    sky(0x485870, 0x101A2C, 0.9, cloud_colour=0x4C5870)
    sun((-0.8, 0.7, 0.7), MOON, 7)
    sun((0.6, -1, 0.5), 0xD8DCE8, 2.6, 20)
    camera((0, -42, 3.5), (0.5, 0, 0.4), 44, roll=5)


@picture("craft-harvester")
def harvester_in_the_wheat() -> None:
    def standing() -> Point:
        y = 47 * random.random() ** 1.7 - 37.5
        x = random.uniform(-0.55, 0.55) * (y + 42)
        stripped = abs(x - 2 - y * 0.05) < (y + 42) * (0.2 + 0.16 * bumps((x, y, 0), 2.5))
        return standing() if stripped else (x, y, 0)

    with place((2, 3, 10.2), (-2, -6, 12)):
        harvester()
    ground(stone(0x181410, 0x2C241C, 1.5), hills=20, level_within=70)
    wheat(standing, 2200)
    rubble(within(-4, 7, -26, 0), 500, 0.45, SOIL)
    for x, y in ((-5, -3), (-0.5, -7), (4.5, -7), (9, -2)):
        chaff((x, y, 0), (3.6, 0.6), 6.5, 1100, 0.55, glow(0xE0C060, 0.8))
    chaff((2, -3, 0), (13, 6), 8, 1200, 0.45, paint(0xC8A458))
    fog((0, 14, 3.5), 62, 17, 0x8C8850, 1.6)
    with place((-9.6, -7, 5), (-24, 18, 70)):
        pickup()
    with place((-56, 62, 0), (0, 0, 25)):
        farmhouse(0x484440)
    wood(oak, within(-140, 140, 90, 140), 50)
    glowing_sky((0.4, 1, 0.1), (0x607078, 0x384C64, 0x1C2C48, 0x0C1830), MOON, 0.5, 0.55, 0x7888A0, 0x1C2838)
    mist(220, 0x304050)
    bulb((2, -7, 4), 0xE8E090, 1.6, 4)
    sun((0.8, 0.5, 0.6), MOON, 3)
    spot((-14, -26, 26), (2, 0, 11), MOON, 1.6, 42, 0.2)
    spot((-12, -36, 5), (0, -32, 0.8), 0xFFD890, 2.6, 70)
    camera((0, -40, 1.5), (0.5, 0, 7.6), 31, roll=2)


@picture("craft-abductor")
def abductor_over_a_farm() -> None:
    pale = 0xFFB098
    with place((3, 0, 10.8), (-3, 3, -14)):
        abductor()
    _shaft((3, 0, 8.9), (3, 0, -1), (2.2, 3.8), 0.2, pale)
    with place((2, -4.2, 4.4), (-55, 0, -85), 1.3):
        person(WALKING, colour=0x505868, grain=0.025)
    with place((-9, 4, 0), (0, 0, 20)):
        farmhouse()
    with place((12, 3, 0), (0, 0, -60)):
        pickup()
    ground(hills=16)
    grass(within(-22, 24, -26, 4), 1600, 0.45)
    wood(oak, within(-60, 60, 30, 70), 26)
    sky(0x30486C, 0x081020, 0.35, 1.2)
    mist(130)
    spot((3, 0, 8.4), (3, 0, 0), pale, 10, 46)
    sun((-0.7, 0.8, 0.6), MOON, 3.5)
    spot((-14, -30, 22), (3, 0, 12), MOON, 5, 42, 0.2)
    camera((0, -40, 3), (1, 0, 8), 38)


@picture("craft-raider")
def raider_in_a_street() -> None:
    with place((0, 6, 9.6), (8, -4, 14)):
        raider()
    for at in ((-3, 2, 4), (2.4, 0, 1.3), (5, 7, 3)):
        pod(at, (0.9, 0.9, 1.5))
        _shaft(at, (at[0], at[1], 8), (0.8, 0.2), 0.4)
    ground(stone(0x202226, 0x2E3034, 2, 0.5, True), level_within=300)
    fronts = [Template(lambda: tenement(15, floors, colour)) for floors, colour in ((5, 0x6C5448), (7, 0x686868))]
    for side in (1, -1):
        for index in range(8):
            fronts[(index + (side > 0)) % 2].put((side * 17, index * 15.5 - 8, 0), (0, 0, -90 * side))
            with place((side * 14, index * 15 - 6, 0), (0, 0, 90 + 90 * side)):
                lamp_post()
    for at, heading in (((-9, -7, 0), 200), ((10, -3, 0), 150)):
        with place(at, (0, 0, heading)):
            pickup()
    runner = Template(lambda: person(RUNNING, grain=0.025))
    for x, y in ((-4, -12), (-1.5, -8), (4.6, -11), (6, -7)):
        runner.put((x, y, 0), (0, 0, x * 9))
    sky(0x40506C, 0x101A2C, 0.7)
    mist(100, 0x303C54)
    bulb((0, 3, 4.6), EMBER, 2.5, 4)
    bulb((-11, -6, 6.5), SODIUM, 2, 6)
    sun((0.1, 1, 0.7), MOON, 3)
    spot((6, -26, 22), (0, 6, 10), 0xC0D0D8, 3, 48, 0.2)
    camera((-1, -30, 2.2), (0, 6, 6.8), 36)


@picture("craft-freighter")
def freighter_over_an_outpost() -> None:
    with place((5, 8, 14.2), (0, 5, -58), 1.15):
        freighter()
    with place((15, -2, 2), (0, 14, 0)):
        pod((0, 0, 0), (2, 2, 2.9), glow(EMBER, 1.6))
    rock = stone(0x242426, 0x3C3A38, 2)
    for x, drift in ((11, -5), (18.5, 5)):
        smoke((x, -3 - x / 10, -2.5), 12, 9, drift, 0x383038, 0x987868, 0.6)
    rubble(lambda: (random.gauss(15, 3), -5, random.uniform(0, 5)), 70, 0.7, rock)
    burst_pod((-5, -20, 0), 1.35)
    halo((-5, -19, 1.6), 5, 0xFF8860, 1.8)
    bearer = Template(lambda: ashen(grain=0.014))
    for x, y, heading in ((-4.7, -21.5, 30), (-1.8, -22.5, 70), (0.2, -20, 80)):
        bearer.put((x, y, 0), (0, 0, heading))
    ground(rock, hills=0)
    rubble(within(-20, 22, -32, 0), 700, 0.8, rock)
    with place((0, 260, -1)):
        peaks(rock, 150, 60)
    wood(fir, within(-110, 110, 60, 130), 120)
    fog((0, 20, 3), 80, 14, 0x8C8088, 1.5)
    fog((0, -15, 0.6), 20, 3.6, 0x8C6C68, 1.2)
    glowing_sky((-0.3, 1, 0.1), (0xA89080, 0x586880, 0x2C3C5C, 0x142038), LAMP, 0.7, 0.5, 0xC0A088, 0x34405C)
    mist(420, 0x505C74)
    bulb((-5, -19.6, 1.2), EMBER, 5, 2)
    sun((-1, 0.6, 0.5), 0xFFE0C0, 3)
    spot((-10, -30, 20), (5, 8, 15), MOON, 1.6, 45, 0.2)
    camera((0, -38, 1.3), (0, 0, 6.5), 30)


@picture("craft-decoy")
def beacon_off_a_headland() -> None:
    heart, rock = V(-4, 0, 7.6), stone(0x181C20, 0x34383C, 3)
    with place(heart, (10, 14, 28)):
        beacon()
    for radius in (7.5, 11, 16, 22):
        ball(heart, radius, ripple(EMBER, 8 / radius**1.6, radius * 0.16))
    halo(heart + (0, 3, 0), 11, EMBER, 1.2)
    sea()
    for at, size in (((66, 105, -2), (22, 16, 19)), ((34, 92, -2), (4.5, 4, 13)), ((24, 100, -2), (3, 3, 7)),
                     ((-120, 260, -2), (26, 20, 24))):
        butte(at, size, rock)
    with place((54, 103, 16.5), (0, 0, 196), 0.75):
        lighthouse()
    for x in (26, 40, 56):
        fog((x, 74, 1), 26, 6, 0x8898B0, 1.5)
    glowing_sky((0.45, 1, 0.2), (0x506888, 0x304868, 0x182844, 0x0C1428), MOON, 0.7, 0.6, 0x586888, 0x1C283C)
    mist(420, 0x2C405C)
    bulb(heart - (0, 2, 6), EMBER, 4, 2)
    spot((10, 50, 30), (48, 98, 14), MOON, 1.4, 50)
    sun((0.6, 0.7, 0.6), MOON, 2.5, 15)
    spot((-16, -20, 18), heart, MOON, 2, 36, 0.2)
    camera((0, -30, 2.6), (0.5, 0, 6.8), 34, roll=-3)


@picture("craft-assault-ship")
def assault_ship_over_a_base() -> None:
    with place((0, 0, 16.5), (-2, -5, 10), (1.15, 1.15, 0.9)):
        assault_ship()
    muzzle, struck = (0.7, 0, 9), (3, -2, 0)
    _shaft(muzzle, struck, (0.6, 1), 1.2)
    _bolt(muzzle, struck, 0.16)
    _blast((3, -2, 1), 2.6)
    ground(hills=40, level_within=60)
    for x, y in ((-27, 14), (-48, 50)):
        with place((x, y, 0)):
            radome()
    with place((30, 22, 0), (0, 0, -25), 0.8):
        shelter()
    for gun in ((-15, -20, 0), (22, -14, 0)):
        for share in (0.2, 0.42, 0.7):
            aim = (gun[0] * 0.3 + random.uniform(-3, 3), -9, 15)
            _bolt(between(gun, aim, share), between(gun, aim, share + 0.12), 0.012, LAMP)
    wood(fir, within(-140, 140, 60, 130), 160)
    sky(0x485470, 0x101828, 0.85, cloud_colour=0x505870)
    mist(240, 0x303A50)
    bulb((3, -4, 4), EMBER, 4, 7)
    sun((-0.8, 0.7, 0.6), MOON, 4)
    spot((-25, -50, 45), (0, 0, 18), 0xC0D0D8, 3, 42, 0.2)
    camera((0, -48, 2), (0, 0, 12.4), 31)
