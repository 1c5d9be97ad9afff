"""The Overmind's operations against our bases and our aircraft."""

from models.air import discharge, fog, halo
from models.airframe import State
from models.alien_works import jammer
from models.cloudscape import cloudscape
from models.fire import beam
from models.interceptors import kestrel
from models.landmarks import crag, peaks
from models.landscape import fir, grass, ground, within, wood
from models.people import soldier
from models.strongholds import bunker
from models.ufos import beacon, fighter, scout
from models.watch_radar import great_dish
from studio.materials import EMBER, LAMP, MOON, SODIUM, stone
from studio.shapes import Template
from studio.space import V, place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun


@picture("operation-blindfold")
def blindfold() -> None:
    ground(hills=20, level_within=70)
    with place((3, 26, 0)):
        great_dish(-35, 35)
    fork = Template(jammer)
    for x, y in ((-8, -2), (16, 8), (-19, 30), (29, 42), (-10, 56)):
        fork.put((x, y, 0), (0, x * -0.3, x))
        heart = V(x * 0.97, y, 6.2)
        halo(heart + (0, 1, 0), 4, EMBER, 0.9)
        discharge(heart, (3 + x * 0.2, 23, 14), 1.6, 0.022, EMBER)
        fog((x, y + 1, 1), 22, 4, 0x384058, 1, 0x502824)
    fog((3, 36, 15), 60, 26, 0x382C40, 1.3, 0x683830)
    grass(within(-20, 20, -26, 4), 1500, 0.6)
    wood(fir, within(-90, 90, 70, 100), 90)
    sky(0x2C3C5C, 0x0C1428, 0.5, 1)
    mist(130, 0x202C44)
    sun((-0.8, -0.1, 0.8), MOON, 1, 10)
    spot((-22, 8, 26), (3, 26, 14), MOON, 1.3, 45)
    bulb((-8, -10, 5), EMBER, 2, 4)
    spot((16, 8, 6), (3, 26, 15), EMBER, 1.6, 50)
    bulb((1, 19, 2), SODIUM, 2, 4)
    camera((1, -26, 1.6), (2, 14, 9), 36)


@picture("operation-lure")
def lure() -> None:
    bait = V(15, 130, 4)
    with place(bait, (6, 8, 15), 2.4):
        beacon()
    halo(bait + (0, 18, 0), 46, EMBER, 0.8)
    with place((-8, 32, -1.8), (-4, -26, 148)):
        kestrel(State.BURNING)
    hunter = Template(fighter)
    for x, y, z in ((19, 42, -5), (36, 86, 0), (-27, 90, 11)):
        hunter.put((x, y, z), (14, -14, -50 if x > 0 else 25))
    cloudscape((0.3, 1, 0.3), 0x60708C, 0x141C30, 0x2C3C58, 330, 90)
    sky(0x344868, 0x080C20, stars=1.5)
    sun((-0.3, 0.6, 0.7), MOON, 2.5)
    bulb(bait - (4, 45, -3), EMBER, 0.7, 40)
    spot((-5, 5, 25), (-8, 32, -1.8), MOON, 1, 40)
    camera((0, -14, 4), (2, 60, 0.5), 40, roll=-5)


@picture("operation-housebreaking")
def housebreaking() -> None:
    snow, rock, searchlight = stone(0xA0B4C4, 0x7890A4, 5), stone(0x242C34, 0x687888, 2.5), 0xFFA890
    peaks(snow, 260, 60)
    crag((19, 9, -1), (15, 11, 11), rock)
    with place((11.5, -3.5, 0), (0, 0, -28)):
        bunker()
        spot((0, -0.5, 2.6), (0, -6, 0), LAMP, 4, 50)
        with place((-1.6, -3.6, 0), (0, 0, -60)):
            soldier(grain=0.025)
    ship = Template(scout)
    for at, lit in ((V(-9, 2, 12), V(1, -5, 0)), (V(12, 85, 31), V(22, 80, 0))):
        ship.put(at, (-8, (at.x - lit.x) * 0.9, 0))
        beam(at - (0, 0, 1), lit - (0, 0, 1), (0.8, 4.6), 0.22, searchlight)
        spot(at - (-0.5, 0.5, 2), lit, searchlight, 9, 28)
    for patch, count in ((within(-70, 70, 30, 70), 90), (within(-32, -20, -4, 24), 8), (within(18, 26, -8, -2), 4),
                         (within(12, 26, 6, 12, 7), 9)):
        wood(lambda: fir(9), patch, count)
    sky(0x2C5468, 0x081824, 0.4, 1, 0x305060)
    mist(600, 0x284458)
    sun((-0.5, -0.4, 0.7), 0x88C0E0, 0.9)
    bulb((-14, -6, 22), MOON, 3, 12)
    camera((0, -42, 4), (1, 0, 6.6), 38)
