"""Each aircraft, at its work."""

from models.airframe import State
from models.cloudscape import cloudscape
from models.interceptors import albatross, goshawk, gyrfalcon, kestrel, merlin
from models.landmarks import lamp_post, peaks, shelter
from models.landscape import fir, grass, ground, within, wood
from models.people import STANDING, WALKING, WORKING, person, soldier
from models.transports import gannet, pelican, tern
from studio.materials import LAMP, MOON, SCREEN, SODIUM, glow, paint, stone, vapour
from studio.shapes import Template, ball, box, tube
from studio.space import both_sides, place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun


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
def pelican_in_a_meadow() -> None:
    with place(turn=(0, 0, -36)):
        pelican(State.PARKED, 22)
    walker = Template(lambda: soldier(WALKING, 0x78848C, grain=0.025))
    for x, y in ((-0.6, -8), (1.6, -9.5), (3.6, -11.6), (6.2, -12)):
        walker.put((x, y, 0), (0, 0, -110))
    ground(hills=40, level_within=60)
    grass(within(-18, 18, -22, 6), 1600, 0.5)
    wood(fir, within(-90, 90, 50, 100), 150)
    sky(0x7C8088, 0x1C3050, 0.5, cloud_colour=0x807878)
    mist(230, 0x566474)
    sun((1, -0.7, 0.4), 0xFFD8B0, 4.4)
    sun((-1, 0.2, 0.7), MOON, 3)
    camera((0, -32, 4.6), (0.9, 0, 2.3), 43)


@picture("craft-assault-transport")
def gannet_over_the_trees() -> None:
    with place((0, 0, 20), (4, -10, 32)):
        gannet(State.BURNING)
        ball((0, -6.6, -1.65), 0.25, glow(0xE0ECFF, 40))
        tube([(0, -6.6, -1.6), (1, -14, -10), (2, -22, -19)], [0.15, 1.6, 3.2], vapour(0xC8DCF8, 0.07), 24)
        spot((0, -7, -2.2), (2, -22, -19), 0xE0ECFF, 6, 35)
    ground(hills=60, reach=900)
    wood(fir, within(-130, 130, -5, 260), 1300)
    sky(0x3C5470, 0x0C1830, 0.6, cloud_colour=0x4C5C74)
    mist(170, 0x2E425C)
    sun((-0.8, 0.7, 0.7), MOON, 4.5)
    sun((0.8, -0.7, 0.5), LAMP, 0.8)
    spot((-12, -28, 36), (0, 0, 20), 0xD8E0F0, 2.6, 50, 0.3)
    camera((0, -38, 27), (0, 0, 19.6), 46)


@picture("craft-lattice-interceptor")
def merlin_in_the_mountains() -> None:
    with place(turn=(2, -27, 56)):
        merlin(State.BURNING)
        for _ in both_sides():
            _trail(7.6, 0.5, 0.15)
    with place((0, 500, -420)):
        peaks(stone(0x788490, 0x1C2428, 160), 560, 260, 7000)
    sky(0x587090, 0x14284A, 0.4, cloud_colour=0x7888A0)
    mist(3200, 0x3C5270)
    sun((-1, 0.4, 0.45), 0xFFE0C0, 3)
    spot((14, -20, 25), (0, 0, 0), 0xD0E0FF, 2.6, 50, 0.3)
    camera((0, -31, 3.4), (-0.3, 0, 0), 46, 0.15, -8)


@picture("craft-global-transport")
def tern_by_moonlight() -> None:
    with place(turn=(5, 20, -42)):
        tern(State.BURNING)
        for _ in both_sides():
            _trail(12.1, 7.7, 0.5)
    cloudscape((-0.7, 1, 0.25), 0x6880A4, 0x141E32, 0x2C4260)
    ball((-800, 3000, 90), 32, glow(0xE0E8F8, 2.5))
    sky(0x2C4260, 0x060B16, stars=1.2)
    sun((-0.7, 1, 0.6), MOON, 2.6)
    sun((0.2, -0.8, 0.8), 0xB8C8E0, 2, 30)
    camera((0, -40, 5), (1.5, 0, 0.2), 48)


@picture("craft-ring-interceptor")
def gyrfalcon_at_the_edge_of_space() -> None:
    with place(turn=(8, -36, 50)):
        gyrfalcon()
    cloudscape((1, 0.5, 0.2), 0x687488, 0x101C34, 0x385478, 1100, 70)
    sky(0x385478, 0x010206, stars=1.5)
    sun((0.7, -0.5, 0.8), 0xFFF0E0, 3.4)
    sun((-1, -0.5, -0.3), SCREEN, 0.7, 30)
    camera((0, -30, 3.4), (-0.8, 0, -0.2), 46, roll=10)
