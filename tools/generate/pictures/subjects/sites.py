"""Where battles are fought."""

import random

from models.air import fog
from models.alien_works import gate, outpost
from models.ashen import ashen
from models.base_furniture import barrel, case
from models.base_living import sandbags
from models.base_parts import BLUE
from models.carapace import PLATE, horn
from models.fire import FIRELIGHT, beam, flames, smoke, sparks
from models.interceptors import kestrel
from models.landmarks import crag
from models.landscape import fir, grass, ground, oak, within, wood
from models.people import AIMING, RUNNING, WALKING, Pose, person, soldier
from models.strongholds import ALARM, corridor
from models.town import avenue, car, skyline
from models.ufos import raider, scout
from models.wreckage import SOIL, debris, furrow, snagged_parachute, torn
from studio.materials import EMBER, LAMP, MOON, glow, lattice, paint, stone, vapour
from studio.shapes import Template, ball, tube
from studio.space import V, around, bumps, place
from studio.stage import bulb, camera, haze, mist, picture, sky, spot, sun

CROUCHED = Pose((0, 0, 0.5), (0, -0.07, 0.88), (-0.03, -0.16, 1.16),
                (((0.17, -0.32, 0.8), (-0.06, -0.54, 0.97)), ((-0.3, -0.1, 0.78), (-0.11, -0.3, 0.93))),
                (((0.16, -0.42, 0.52), (0.16, -0.36, 0.08)), ((-0.16, -0.08, 0.08), (-0.16, 0.36, 0.12))))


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
    ground(stone(0x38342C, 0x504838, 3), hills=34, level_within=70)
    with place((4, 0, 0), (0, 0, -52)):
        furrow(60, 9)
        debris(within(-9, 9, -34, 9), 260, 0.7, SOIL)
        debris(within(-7, 8, -26, -4, 0.4), 22, 2, PLATE)
    with place((3.5, 0, 2.9), (7, 23, 0), 1.35):
        with torn((-1.6, -4.6, 0.4), 2.3):
            scout()
        ball((-0.8, -2.2, 0), (1.7, 1.7, 0.4), lattice(0.4, 0x201820, 40))
        for angle in range(226, 280, 13):
            horn([around(angle, 2.2, 0.9), around(angle, 4.2, 0.8), around(angle + 3, 6.2, random.uniform(-0.5, 1))],
                 0.17)
    crag((10.5, -3, -0.2), (4.6, 5.4, 1.9), SOIL)
    for foot, width, height in (((1.6, -5, 2.6), 3.6, 4), ((8, 3, 2), 9, 9),
                                ((-5, -6, 0.2), 3, 2.4), ((-10, -11.5, 0.2), 2, 1.4)):
        flames(foot, width, height)
    smoke((7.5, 3.5, 2), 19, 19, 6, 0x14161E, 0x687080)
    sparks((7, -1, 7), (2, 1, 2), 60, (0.1, 0, 0.25), 0.02)
    for bank in ((-30, 40, 3), (20, 30, 3), (0, 80, 3)):
        fog(bank, 90, 14, 0x485874, 1.5)
    for x, y in ((5.5, -14), (8, -13)):
        with place((x, y, 0), (0, 0, 215)):
            soldier(grain=0.025)
    sky(0x485C7C, 0x101828, 0.5)
    mist(200, 0x303E58)
    bulb((-1, -8, 3), FIRELIGHT, 3.5, 4)
    bulb((7, -9.5, 2), FIRELIGHT, 3, 3)
    sun((-1, 0.5, 0.5), MOON, 2)
    spot((8, -22, 22), (4, 0, 3), MOON, 2.6, 32, 0.2)
    camera((0, -32, 4.5), (2, 0, 3.8), 39)


@picture("site-terror")
def terror() -> None:
    avenue()
    skyline(within(-120, 120, 260, 400), 60, 0.2, 18)
    with place((0.5, 38, 16.2), (0, -7, 12), 1.2):
        raider()
    beam((0, 36, 14), (-3, 26, 0), (0.3, 1), 2)
    for foot, width, height in (((-3, 25, 0), 9, 8), ((9.5, 20, 3), 4, 6), ((4, 50, 0), 13, 7)):
        flames(foot, width, height)
    smoke((-14, 62, 0), 36, 50, -22, 0x3C2C20, 0x705030)
    sparks((0, 22, 5), (4, 3, 3), 120, (0.15, 0, 0.2), 0.02)
    for at, heading, colour in (((4.4, 5, 0), -28, 0xA8A8A0), ((-5.6, 12, 0), 50, 0x7C3028)):
        with place(at, (0, 0, heading)):
            car(colour)
    runners = [Template(lambda: person(RUNNING, colour=colour, grain=0.02)) for colour in (0x586878, 0x885040)]
    for index, (x, y, heading) in enumerate(((-2.3, -1.5, -55), (1.2, -0.6, 50), (-0.9, 3.5, -40), (1.3, 8, 45),
                                             (-4.6, 4, -60), (-1, 12, -30), (2.5, 15, 40), (0.6, 18, 30))):
        runners[index % 2].put((x, y, 0), (0, 0, heading), (1 if index % 3 else -1, 1, 1))
    sky(0xE0A858, 0x786048, 0.5, cloud_colour=0x907048)
    mist(330, 0xA87C44)
    bulb((-2, 21, 3.5), FIRELIGHT, 3, 7)
    sun((0.1, 1, 0.6), 0xFFC080, 2)
    sun((-0.2, -1, 0.7), MOON, 2, 20)
    camera((-0.4, -9, 1), (0, 40, 9), 30, roll=3)


@picture("site-downed-pilot")
def downed_pilot() -> None:
    ground(hills=30)
    with place((-4.2, 0, 6.6)):
        snagged_parachute(5.2)
    for at, tall in (((-8.6, 1.5, 0), 17), ((-3.4, 3.8, 0), 15), ((-12, -2, 0), 16)):
        with place(at):
            fir(tall)
    with place((-7.4, 0.4, 0)):
        oak(12, 0)
    with place((6.5, 9, 2.1), (17, -30, -68)), torn((6, 3, 0), 2.6):
        kestrel()
    debris(within(0, 16, 3, 12, 0.2), 24, 1.4, paint(0x66727F))
    for foot, width, height in (((6, 13, 1), 8, 8.5), ((8.5, 5, 0), 3, 2.6), ((13, 11, 0), 3.5, 2.6)):
        flames(foot, width, height)
    smoke((6, 15, 2), 20, 22, 3, 0x14181C, 0x586468)
    grass(within(-14, 20, -12, 12), 1300, 0.6)
    wood(fir, within(-60, 70, 26, 70), 150)
    sky(0x789C9C, 0x24484C, 0.4, cloud_colour=0x608080)
    mist(85, 0x48686C)
    bulb((5, 2, 4), FIRELIGHT, 3, 5)
    spot((6, -14, 7), (-4.2, 0, 5), LAMP, 3, 42, 0.1)
    sun((-0.4, -0.6, 1), 0xB0D8E0, 1.3, 20)
    camera((0, -23, 2.6), (0.4, 0, 4.9), 38)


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
