"""The Overmind's operations against our bases and our aircraft."""

from models.airframe import State
from models.alien_works import jammer
from models.base_aerials import dish
from models.cloudscape import cloudscape
from models.fire import beam
from models.interceptors import kestrel
from models.landmarks import crag, peaks, radome
from models.landscape import fir, grass, ground, within, wood
from models.people import soldier
from models.strongholds import bunker
from models.ufos import beacon, fighter, scout
from studio.materials import EMBER, LAMP, MOON, stone, vapour
from studio.shapes import Template, ball, ring
from studio.space import V, place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun


@picture("operation-blindfold")
def blindfold() -> None:
    ground(stone(0x484C48, 0x60645C, 2), hills=20, level_within=70)
    with place((0, 14, 0), (0, 0, -38), 4.4):
        dish(32)
    with place((34, 44, 0)):
        radome()
    fork = Template(jammer)
    for x, y in ((-8.8, -9), (9, -11), (-21, 16), (11, 24), (-12, 50)):
        fork.put((x, y, 0), (0, x * -0.4, x))
    grass(within(-20, 20, -26, 4), 1800, 0.6, 0x8C8C78)
    wood(fir, within(-90, 90, 70, 100), 70)
    sky(0x808C98, 0x445060)
    mist(110, 0x74808C)
    sun((-0.8, -0.5, 0.8), 0xE8ECF0, 2.8, 25)
    camera((0, -34, 1.8), (0, 14, 8), 36)


@picture("operation-lure")
def lure() -> None:
    with place((7, 50, -1), (6, 8, 15), 1.5):
        beacon()
        ball((0, 0, 0), 3, vapour(EMBER, 1))
        for radius in (8, 10.5):
            ring((0, 0, 0), radius, 0.25, vapour(EMBER, 160 / radius**3), (90, 0, 0))
    with place((-19, 56, -1), (-4, -24, 112)):
        kestrel(State.BURNING)
    hunter = Template(fighter)
    hunter.put((-9, 8, -5.4), (-22, 14, 172))
    hunter.put((10, 6, -5.6), (-20, 12, -138))
    cloudscape((0.6, 1, 0.4), 0x7888A8, 0x182038, 0x344464, 330, 90)
    sky(0x3C5074, 0x080C20, stars=1.5)
    sun((0.6, 1, 0.7), MOON, 3)
    spot((-20, 0, 30), (-6, 40, 1), 0xD0DCF8, 4, 50, 0.2)
    camera((0, -30, 4), (0, 20, -2.5), 40)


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
