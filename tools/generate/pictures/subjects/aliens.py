"""Each kind of alien, as a squad first meets it."""

from models.air import fog, halo
from models.anatomy import Arm
from models.ashen import ashen
from models.bulwark import bulwark
from models.burr import burr
from models.cantor import LIGHT, cantor
from models.cloak import cloaked
from models.fire import beam, smoke, sparks
from models.haunts import birch, breached_wall, cavern, floor, nave, ribbed_hall, street, underpass
from models.husk import husk
from models.knit import HANGING, SAP, knit
from models.landscape import fir, grass, ground, oak, within, wood
from models.people import Pose, soldier
from models.root import CROWN, root
from models.strider import strider
from models.veil import veil, veil_gun
from models.warden import FOLDED, Looks, ruff, warden
from studio.materials import EMBER, MOON, SODIUM, glow, lattice, paint, stone, vapour
from studio.shapes import Template, ball, box, rod, tube
from studio.space import place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun

TORCH = 0xDCE6F5


@picture("alien-ashen")
def ashen_in_the_barley() -> None:
    ashen()
    ground(hills=8)
    grass(within(-5, 5, 0.4, 12), 260, 1.0, 0x9A8C58)
    wood(fir, within(-50, 40, 45, 80), 60)
    sky(clouds=0.5, stars=1)
    mist(45)
    sun((1.2, 2, 0.9), MOON, 5)
    spot((-1.9, -1.0, 1.7), (0, -0.1, 1.3), TORCH, 2.2, 24)
    spot((-1.2, 1.6, 1.2), (0, -0.1, 1.2), EMBER, 5, 30)
    camera((0.25, -1.65, 1.15), (-0.1, -0.2, 1.19), 48, 0.9)


@picture("alien-cantor")
def cantor_in_the_nave() -> None:
    cantor()
    nave()
    mist(22, 0x1C2440)
    spot((-2.6, -1.5, 2.8), (0, 0, 1.6), TORCH, 3, 40)
    spot((0.8, 4, 4.5), (0, 0, 1.5), MOON, 7, 60)
    spot((2.4, 0.8, 1.4), (0, 0, 1.5), SODIUM, 2, 50)
    bulb((0, -0.7, 1.2), LIGHT, 0.5, 0.5)
    bulb((0, 5, 3), MOON, 0.8, 3)
    camera((0.35, -2.8, 1.3), (0.03, -0.1, 1.72), 42, 1)


@picture("alien-burr")
def burr_in_the_headlamps() -> None:
    with place(turn=(0, -4, -32)):
        burr(look=(4, 0, 16))
    ground(stone(0x24221E, 0x38322A, 0.5, wet=True), hills=10)
    grass(within(-7, 7, 1.6, 9), 420, 0.5)
    for k in range(-5, 6):
        box((k * 1.3 + 0.6, 3.5, 0.6), (0.1, 0.1, 1.25), stone(0x585044, 0x38322A, 0.2), turn=(0, k * 37 % 11 - 5, 0))
    for z in (0.5, 0.8, 1.1):
        rod((-7, 3.44, z), (7, 3.44, z), 0.006, paint(0x888888))
    wood(lambda: oak(leaves=0), within(-25, 25, 22, 40), 9)
    sky(0x2C4060, clouds=0.6)
    mist(30, 0x263850)
    spot((-2.6, -3, 1.3), (0, -0.3, 0.5), 0xFFF0DC, 4.6, 36)
    sun((1, 2, 1), MOON, 4)
    camera((0, -2.7, 0.55), (-0.05, -0.45, 0.6), 42, 0.9, 4)


@picture("alien-husk")
def husks_in_the_street() -> None:
    with place(turn=(0, 0, -8)):
        walker = Template(husk)
    for x, y, heading, side in ((0, 0, 0, 1), (-1.75, 4.6, 50, 1), (1.7, 6, -55, -1), (-1.5, 10, -30, -1)):
        walker.put((x, y, 0), (0, 0, heading), (side, 1, 1))
    street()
    fog((0, 11, 1.8), 15, 7, 0x9C6C38, 1.3)
    sky(0x283040, 0x10141E)
    mist(30, 0x242834)
    spot((1.2, 1.4, 2.4), (0, -0.1, 1.45), SODIUM, 10, 45)
    spot((-1.3, 1.2, 2), (0, -0.1, 1.45), SODIUM, 4, 45)
    spot((-1.2, -1.5, 2.2), (0.04, -0.25, 1.5), TORCH, 1.9, 24)
    camera((0, -1.68, 1.4), (-0.03, -0.27, 1.49), 44, 0.8, -5)


@picture("alien-bulwark")
def bulwark_through_the_wall() -> None:
    with place((0.15, -1.5, 0), (4, 3, 20)):
        bulwark((0, 0, -14))
    breached_wall()
    floor(stone(0x242424, 0x38342E, 0.6))
    fog((0, 1.5, 1.6), 11, 8, 0xD89050, 4, 0x803810)
    halo((-0.3, -0.15, 1.7), 4, 0xFFB070, 1.1)
    for x, y, width in ((-2.3, -0.5, 3.4), (2.5, -0.6, -3.6)):
        smoke((x, y, -0.9), width, 3.6, x * 0.4, 0x302828, 0x886448, 0)
    fog((0.2, -1.3, 0.1), 6, 1.3, 0x785C48, 1.2)
    sparks((0, -1, 1.7), (1.6, 0.3, 0.7), 50, (0.08, -0.1, 0.05), 0.005)
    mist(50, 0x1C222C)
    spot((-1.2, 0.4, 3.2), (0, -1.8, 1.7), SODIUM, 12, 100)
    spot((1.8, 0.2, 2.4), (0, -1.8, 1.5), SODIUM, 8, 100)
    spot((-2.4, -5, 4.6), (0.1, -2.2, 1.7), TORCH, 3, 42)
    spot((4, -4, 1.5), (0, -1.8, 1.2), MOON, 1.2, 55)
    camera((-0.3, -7.9, 0.7), (0, -2.2, 1.5), 34, 0.3, 4)


@picture("alien-veil")
def veil_among_the_birches() -> None:
    aiming = Pose((0, 0.25, 0.78), (0, -0.02, 1.12), (-0.03, -0.22, 1.39),
                  (((0.14, -0.36, 0.98), (-0.06, -0.62, 1.07)), ((-0.34, -0.02, 0.96), (-0.15, -0.25, 1.06))),
                  (((0.2, -0.25, 0.72), (0.2, -0.05, 0.14)), ((-0.24, -0.05, 0.5), (-0.25, 0.5, 0.16))))
    with place(turn=(0, 0, 52)):
        with cloaked((-0.12, 0, 0.95), (-0.75, 0, -0.65), 0.5):
            veil(aiming, (0, 0, -20))
        with place((-0.12, -0.33, 1.17), (0, 0, -90)):
            veil_gun()
            beam((0.9, 0, 0), (2.5, 0, 0), (0.006, 0.004), 12)
            bulb((0.75, -0.1, 0.12), EMBER, 2, 0.5)
    ground(hills=3)
    grass(within(-5, 5, 0.5, 9), 220, 0.7, 0x4C5C40)
    wood(birch, within(-9, 7, 2.5, 22), 70)
    sky(0x3C585C, 0x14242C)
    mist(11, 0x34545C)
    spot((0.2, -2, 3), (0, 0, 1.3), TORCH, 4, 40)
    sun((-1, 0.8, 1), MOON, 3.5)
    camera((0.55, -2.25, 1.15), (0.27, -0.25, 1.2), 42, 1.1)


@picture("alien-knit")
def knit_in_the_underpass() -> None:
    with place(turn=(6, 0, -14)):
        knit((HANGING, Arm((0.68, -0.2, 1.25), (0.66, -0.62, 1.38), 160, 10)), (6, -8, 10))
        for k in range(9):
            x, z = 0.1 + 0.018 * k, 1.52 - 0.022 * k
            tube([(x - 0.04, -0.3, z - 0.04), (x, -0.335, z), (x + 0.05, -0.29, z + 0.035)], 0.003, glow(SAP, 1.5), 5)
    underpass()
    sky(0x30484C, 0x30484C)
    mist(16, 0x1C3034)
    spot((-1.5, -2.6, 2.6), (0, -0.2, 1.5), 0xF0E8E0, 2.8, 48)
    spot((1.6, 2, 2.7), (0, 0, 1.5), 0xB0F0D8, 7, 60)
    bulb((0, 5, 2.4), 0xC8F0E0, 0.8, 2)
    camera((0.1, -3.4, 1.15), (-0.08, -0.4, 1.42), 40, 0.7, -3)


@picture("alien-warden")
def warden_on_its_bridge() -> None:
    warden((FOLDED, Arm((0.45, -0.12, 1.38), (0.56, -0.42, 1.6), 170, 18)), (8, 0, 6))
    ruff(Looks())
    guard = Template(lambda: ashen(grain=0.009))
    for x in (-1.5, 1.1):
        guard.put((x, 1.5, 0.3))
    box((0, 2, 0.15), (6, 2, 0.3), lattice(0.4))
    ribbed_hall()
    mist(22, 0x281820)
    spot((-2.3, -1.7, 3.2), (0, 0, 1.8), TORCH, 3, 55)
    spot((1, 3, 3.2), (0, 0, 1.8), EMBER, 9, 70)
    bulb((0, 4.5, 2.5), EMBER, 1.5, 2.5)
    camera((0.35, -2.9, 1.5), (0, -0.1, 1.87), 43, 0.8)


@picture("alien-root")
def root_in_its_cavern() -> None:
    root()
    cavern()
    trooper = Template(lambda: soldier(grain=0.025))
    for x, y, heading in ((-4.2, -11, 160), (-2.4, -9.5, 168), (3.6, -10.5, 198)):
        trooper.put((x, y, 0), (0, 0, heading))
    mist(50, 0x202030)
    bulb(CROWN + (0, -2.6, -0.4), 0xFF9888, 3, 4)
    bulb((0, 7, 5), EMBER, 2.5, 8)
    spot((-9, -14, 6), (0, -2, 2.5), 0xB8CCE8, 2.8, 65)
    spot((0, -5, 5), (0, -9, 0), 0xFF9888, 2.5, 120)
    camera((0, -20, 1.9), (0, 0, 4.6), 30)


@picture("alien-strider")
def strider_at_dusk() -> None:
    with place(turn=(0, 0, -24)):
        strider((12, 0, -32))
    ground(hills=12)
    grass(within(-12, 12, -5, 12), 900, 0.45, 0x7C7448)
    wood(oak, within(-70, 70, 60, 90), 26)
    for k in range(5):
        x, y = 6.5 + k * 2.5, 6 + k * 13
        rod((x, y, 0), (x, y, 6), 0.1, paint(0x282018))
        box((x, y, 5.5), (1.6, 0.1, 0.1), paint(0x282018))
    ball((-14, 45, 3), (7, 3, 9), vapour(0x181418, 1, 5, 0.9))
    sky(0xB0704C, 0x18243C, 0.55, cloud_colour=0x4C4050)
    mist(90, 0x6C4C44)
    sun((1, 1.6, 0.35), SODIUM, 5)
    sun((-1, -1, 0.8), TORCH, 2.4, 20)
    camera((0, -9.6, 0.9), (-0.1, 0, 2.15), 38, 0.2, -3)
