"""The four pictures that open a campaign. Words are written over the bottom fifth of each."""

import random

from models.actors import DAZZLED, REACHING, SLACK, SPLAYED, Costume, Crown, actor
from models.air import fog, halo, rays
from models.airframe import State
from models.council_chamber import LEANING, LISTENING, SPEAKING, armchair, chamber, delegate, each_seat
from models.countryfolk import GAZING, cow, paddock_fence
from models.framing import View
from models.heavens import glowing_sky, night_earth, on_globe, projected_earth
from models.interceptors import kestrel
from models.landmarks import farmhouse, pole_line, silo
from models.landscape import chaff, grass, ground, oak, within, wood
from models.people import SEATED, STANDING, WALKING, Dress, person, soldier
from models.transports import pelican
from models.ufos import assault_ship, harvester, scout
from models.watch_radar import great_dish
from studio.materials import EMBER, MOON, SCREEN, SODIUM, glow, paint, stone, vapour
from studio.shapes import Template, ball, rod, tube
from studio.space import between, place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun


@picture("opening-orbit", full_screen=True)
def ships_over_the_night_side() -> None:
    view = View((0, 0, 0), (0, 100, 0), 32, 11)
    view.shoot()
    night_earth((0, 13342, -8831), 10000, (-14, 0, 0), view.at(0.2, 0.68, 1))
    great, small = Template(assault_ship), Template(scout)
    great.put(view.at(0.77, 0.71, 82), (14, -24, 10))
    great.put(view.at(0.5, 0.83, 330), (10, -22, 30))
    for station in ((0.56, 0.53, 150), (0.9, 0.41, 130), (0.66, 0.4, 300), (0.38, 0.76, 380)):
        small.put(view.at(*station), (16, -26, 0))
    for _ in range(22):
        across, up, depth = random.uniform(0.1, 0.62), random.uniform(0.36, 0.62), random.uniform(900, 2200)
        long = 130 / depth
        head, tail = view.at(across, up, depth), view.at(across + long * (1 - across), up + long * 1.2, depth)
        tube([head, between(head, tail, 0.12), between(head, tail, 0.5), tail], [1, 2.6, 2, 0.05],
             vapour(0xFF8858, 0.45))
        ball(head, 1.7, glow(0xFFB080, 22))
    sky(0x020409, 0x020409, stars=1.6)
    sun((-1, 1, 0.55), 0xC8DCFF, 6)
    sun((-0.6, -0.5, 0.5), MOON, 0.7, 30)
    bulb(view.at(0.8, 0.5, 76), EMBER, 1.5, 6)


@picture("opening-farm", full_screen=True)
def harvester_over_a_farm() -> None:
    pale, view = 0xFFD0A0, View((0, 0, 0.7), (0, 10, 2.2), 28)
    view.shoot()
    ship, lifted = view.at(0.62, 0.87, 62), view.at(0.6, 0.51, 7.1)
    with place(ship, (14, -3, 12), (1.9, 1.9, 0.9)):
        harvester()
    rays(view.at(0.62, 0.86, 34), (-5, 17, -1), (10.5, 17, -1), pale, 0.6)
    halo(view.at(0.56, 0.52, 16), 8, pale, 1.5)
    fog((-4.4, 14, 0.9), 15, 5, 0x987858, 1.3)
    beast = Template(cow)
    beast.put(lifted, (-10, 8, -80))
    beast.put(view.at(0.74, 0.62, 22), (35, 20, 70))
    chaff((2.2, 10, 0), (3.4, 1.5), 7.5, 1500, 0.15, glow(pale, 0.8))
    chaff((2, 8.5, 0), (3, 1.6), 4, 500, 0.2, paint(0x6C5830))
    for x, y, heading, size, pose, costume, grips in (
            (-1.45, 5.6, 105, 1.03, DAZZLED, Costume(0x24221E, 0.5, Crown.HAT), (SPLAYED, SPLAYED)),
            (-2.5, 5.9, 120, 0.64, REACHING, Costume(0x302424, 1, Crown.LONG_HAIR), (SLACK, SPLAYED))):
        with place((x, y, 0), (0, 0, heading), size):
            actor(pose, costume, (-10, 0, 0), grips, 0.008)
    with place((-31, 54, 0), (0, 0, 28)):
        farmhouse(0x585450)
    with place((30, 56, 0)):
        silo()
    pole_line((-30, 52, 0), (-4, 26, 0), 3)
    paddock_fence((-10, 10, 0), (-6, 11, 0), 2)
    paddock_fence((5.6, 11.5, 0), (9, 8, 0), 2)
    ground(stone(0x241E14, 0x342C1C, 1.5), hills=22, level_within=90)
    grass(within(-6, 7, 2, 13), 3000, 0.2, 0x484028)
    grass(within(-22, 26, 13, 34), 1800, 0.6, 0xA88C50)
    wood(oak, within(-120, 120, 85, 130), 50)
    sky(0x2C4468, 0x081224, 0.5, 1.2, 0x3C4C64)
    mist(190)
    spot(lifted + (0.3, 0.6, 6), lifted, pale, 7, 56)
    spot((2, 11, 4), (-1.7, 5.7, 1.5), pale, 3, 20)
    spot((-3, 1, 3), lifted, MOON, 0.5, 30, 0.2)
    spot((-25, 10, 30), ship, MOON, 0.9, 50, 0.2)


@picture("council", full_screen=True)
def sixteen_round_the_globe() -> None:
    chamber(True, SCREEN)
    chair = Template(armchair)
    sitters = [Template(lambda: delegate(pose)) for pose in (SEATED, LISTENING, LEANING, SEATED, LISTENING)]
    for index in each_seat():
        if index == 12:
            delegate(SPEAKING)
            chair.put((0, 0.6, 0), (0, 0, 20))
        else:
            turn = (0, 0, random.uniform(-12, 12))
            chair.put((0, 0, 0), turn)
            sitters[index % 5].put((0, 0, 0), turn, random.uniform(0.98, 1.06))
    with place((0, 0, 2.85), (14, 0, 5), 1.5):
        projected_earth()
        for east, north in ((12, 48), (-48, -8), (28, 4), (-72, 42), (44, 30), (-6, 16), (24, -24)):
            ball(on_globe(east, north, 1.01), 0.02, glow(EMBER, 12))
            rod(on_globe(east, north), on_globe(east, north, 1.2), 0.005, glow(EMBER, 5), 0.001)
    tube([(0, 0, 0.2), (0, 0, 2.1)], [0.6, 1.2], vapour(SCREEN, 0.09), 48)
    bulb((0, 0, 1.05), SCREEN, 5, 3)
    spot((0, 0, 8.5), (0, 0, 0), 0xC0D8F0, 3, 92, 0.1)
    bulb((0, 4.5, 4), MOON, 1.3, 5)
    mist(36, 0x1C3048)
    camera((0, -9.3, 2.6), (0, 0, 1.3), 25)


@picture("opening-radar", full_screen=True)
def dish_at_dawn() -> None:
    view = View((0, -14, 0.9), (0, 46, 8.6), 32)
    view.shoot()
    with place((13, 42, 0)):
        great_dish(-58, 36)
    jet = Template(lambda: kestrel(State.PARKED))
    jet.put((-13.5, 27, 0), (0, 0, 62))
    jet.put((-44, 90, 0), (0, 0, 62))
    with place((46, 86, 0), (0, 0, -50)):
        pelican(State.PARKED)
    troops = [Template(lambda: person(STANDING, Dress.ARMOUR)), Template(lambda: person(GAZING, Dress.COAT)),
              Template(lambda: soldier(WALKING))]
    for index, (x, y) in enumerate(((-2.2, 8), (-1.2, 5.5), (-0.75, 10), (0.15, 6.5), (1, 11), (1.5, 5.5), (2.5, 8),
                                    (3.7, 11), (3.7, 6.4), (6.9, 7.5))):
        troops[index % 3].put((x, y, 0), (0, 0, random.uniform(150, 200)), random.uniform(0.95, 1.05))
    ground(paint(0x24282E, 0.3, size=2, panels=4), 1200, 16, 130)
    for y in range(0, 130, 13):
        ball((9 - y * 0.1, y + 4, 0.1), 0.06, glow(SODIUM, 14))
    dawn = view.at(0.46, 0.3, 1) - view.eye
    glowing_sky(dawn, (0xB8845C, 0x687488, 0x2C4468, 0x101C38), SODIUM, 1.5, 0.5, 0xB07458, 0x283044)
    mist(520, 0x585C70)
    sun((-1, 0.6, 0.14), 0xFFB078, 1.8)
    spot((-50, 40, 8), (13, 42, 16), 0xFFB888, 0.8, 26)
    sun((0.3, -1, 0.8), MOON, 0.4, 40)
