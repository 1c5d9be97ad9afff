"""The dead, as the laboratory receives them."""

import random

from models.actors import Costume, actor
from models.air import fog
from models.anatomy import Arm
from models.ashen import ashen
from models.bench import COLD
from models.bulwark import dead_bulwark
from models.burr import barb, burr
from models.cantor import cantor
from models.cloak import cloaked
from models.fire import FIRELIGHT, flames, smoke, sparks
from models.knit import SAP, knit, strands
from models.landscape import grass, ground, within
from models.mortuary import dish, forceps, laid_out, mortuary, shroud, table, tray
from models.people import Pose, soldier
from models.strider import strider_calf, strider_gun, strider_hull, strider_leg
from models.veil import UPRIGHT, veil
from models.warden import dead_warden, family_disc
from models.wreckage import SOIL, debris
from studio.materials import MOON, SCREEN, gloss, glow, metal, paint, stone, vapour
from studio.shapes import ball, box, rod, tube
from studio.space import Point, V, along, place
from studio.stage import bulb, camera, mist, picture, sky, softbox, spot, sun


def _examine(eye: Point, centre: Point, lamp: Point, lens: float, fill: float) -> None:
    mortuary(eye, lamp, centre, fill)
    camera(eye, centre, lens, 1.2)


def _workshop(centre: Point) -> None:
    """Its floor is at height 0."""
    box((0, 0, -0.05), (30, 30, 0.1), paint(0x383C40, 0.4, size=1, panels=2))
    box((0, 4.5, 3), (30, 0.1, 6), paint(0x303A46, panels=1.2))
    for x in range(-9, 10, 3):
        box((x, 4.3, 3), (0.3, 0.3, 6), paint(0x242C34))
        box((x + 1.5, 4.35, 2.6), (1.3, 0.06, 0.05), glow(SCREEN, 4))
        box((x + 1.2, 4, 0.5), (1.4, 0.6, 1), paint(0x3A4636 if x % 2 else 0x583430, panels=0.35))
    for y in (-2.2, 2.2):
        box((0, y, 0), (12, 0.1, 0.004), paint(0x988030), 0)
    mist(24, 0x141E2C)
    softbox(V(*centre) + (2.5, 3.5, 2), centre, SCREEN, 1.4)
    softbox(V(*centre) + (-1, -5, 2.5), centre, MOON, 0.35)


@picture("item-ashen-body")
def ashen_body() -> None:
    table()
    with laid_out(0.65, 0.09):
        ashen(False, 0.004, ((0.2, 0.06, 0.86), (0.16, 0.062, 0.64)), (8, 0, -42))
    shroud(-0.12, 0.8, 0.16, 0.26)
    tray((-0.3, 0.34, 0), 8)
    forceps((-0.7, -0.26, 0), -70)
    _examine((-0.45, -1.15, 0.68), (-0.42, 0, 0.14), (-0.5, 0.3, 1.1), 42, 0.5)


@picture("item-veil-body")
def veil_body() -> None:
    table()
    with cloaked((-0.08, 0, 0), (1, 0.3, 0), 1.1), laid_out(1.0, 0.085):
        veil(UPRIGHT._replace(head=(0, -0.05, 1.74)), (10, 0, -38), False)
    dish((-0.95, -0.27, 0))
    tray((-0.55, 0.34, 0), 85)
    forceps((-0.72, -0.28, 0), -70)
    _examine((0, -0.95, 1.4), (-0.3, 0, 0.08), (-0.9, 0.55, 1), 36, 0.4)


@picture("item-burr-body")
def burr_body() -> None:
    table(width=1.15)
    with place((0.15, 0.05, 0), (0, 0, -68)):
        burr(False, (4, -14, 14), 0.007)
    dish((-0.3, -0.44, 0))
    for _ in range(45):
        foot = V(random.gauss(-0.3, 0.02), random.gauss(-0.44, 0.02), 0.01)
        rod(foot, foot + (random.gauss(0, 0.04), random.gauss(0, 0.04), 0.04), 0.002, paint(0x687C38), sides=4)
    forceps((0.3, -0.42, 0), 95, 0.3)
    with along((0.05, -0.4, 0.015), (-0.1, -0.5, 0.02)), place(scale=0.25):
        barb()
    _examine((-1.2, -1.6, 0.75), (-0.08, -0.1, 0.2), (-0.35, 0.55, 0.95), 40, 2)


@picture("item-cantor-body")
def cantor_body() -> None:
    table(2.6)
    limp = Arm((0.3, 0.1, 1.1), (0.3, 0.11, 0.8), 0, 8)
    with laid_out(1.2, 0.15):
        cantor((limp, limp), (5, 0, -50), False, 0.005)
    shroud(0.1, 1.25, 0.24, 0.32)
    tray((-0.6, -0.3, 0), 80)
    _examine((-0.7, -1.9, 0.95), (-0.35, 0, 0.3), (0.25, 0.45, 0.72), 40, 2)


@picture("item-knit-body")
def knit_body() -> None:
    table(2.6, 1.5)
    limp = Arm((0.56, 0.14, 1.18), (0.54, 0.17, 0.76), 0, 0)
    with laid_out(1.1, 0.25):
        knit((limp, limp), (12, 0, -48), False)
    shroud(0.2, 1.25, 0.56, 0.58, 1.5)
    for k in range(12):
        x = -0.55 + 0.03 * k
        tube([(x, -0.2, 0.52), (x + 0.01, -0.13, 0.575), (x + 0.02, -0.05, 0.55)], 0.003, glow(SAP, 1), 5)
    for x, lean in ((-0.42, -0.08), (-0.25, 0.1)):
        with place((x + lean * 0.8, -0.12, 0.76), (-90, lean * 200, 0)):
            forceps((0, 0, 0), 0, 0.24)
        tube([(x - 0.04, -0.16, 0.53), (x + 0.03, -0.14, 0.6), (x, -0.09, 0.64), (x + lean * 0.5, -0.14, 0.68)],
             [0.012, 0.008, 0.005, 0.002], strands()[3])
    ball((-0.2, -0.5, 0), (1.3, 0.4, 0.22), vapour(0xB8D8F0, 0.14, 0.3))
    _examine((-0.9, -2.1, 1.6), (-0.35, -0.1, 0.38), (-0.35, 0.35, 1.4), 40, 1.3)


@picture("item-warden-body")
def warden_body() -> None:
    table(2.8, 1.1)
    with laid_out(1.3, 0.11):
        dead_warden((10, 0, -16))
    shroud(0.15, 1.4, 0.28, 0.46, 1.1)
    box((-0.7, 0, -0.002), (1.3, 0.72, 0.008), paint(0x1C282C, 0.9, size=0.1), 0)
    with place((-0.72, -0.3, 0.002), (0, 0, 45), 1):
        family_disc()
    forceps((-0.5, 0.36, 0), 60, 0.2)
    _examine((-0.2, -0.45, 1.5), (-0.63, 0, 0.16), (-0.9, 0.85, 0.9), 38, 0.15)


@picture("item-bulwark-body")
def bulwark_body() -> None:
    with place((0, 0, 0.8)):
        table(3.8, 2)
        with laid_out(1.45, 0.4):
            dead_bulwark((-4, -14, -44))
        shroud(0.62, 1.9, 0.66, 0.6, 2)
        tray((-1.55, -0.62, 0.01), 20)
        ball((-0.7, -0.5, 0), (0.6, 0.3, 0.006), gloss(0x280808, 0.15))
    probing = Pose((0, 0.05, 0.94), (0, -0.14, 1.28), (0, -0.32, 1.52),
                   (((0.24, -0.36, 1.24), (0.14, -0.6, 1.24)), ((-0.24, -0.38, 1.26), (-0.1, -0.63, 1.26))))
    with place((0.55, 1.2, 0.1), (0, 0, -35)):
        actor(probing, Costume(0x3C6064, 1, skin=0x7C6458), (32, 0, 0), ((-30, 25), (-30, 25)))
    _workshop((0, 0, 1.2))
    spot((-0.5, 0.2, 3.6), (-0.1, 0, 1.4), 0xFFF0DC, 4.4, 70, 0.1)
    spot((-2.6, -2, 2.8), (-1.05, -0.2, 1.2), COLD, 3, 26)
    spot((-1.6, 2.4, 2.6), (-0.4, 0, 1.3), SCREEN, 3, 50)
    camera((-0.55, -2.8, 4.6), (-0.25, -0.05, 1.25), 38, 0.6)


@picture("item-strider-wreck")
def strider_wreck() -> None:
    with place(turn=(0, 0, -52)):
        with place((0, 0, 0.95), (24, 10, 0)):
            strider_hull(False)
            with place((0.3, 0.14, -0.16), scale=0.95):
                strider_calf()
            bulb((0.7, 0.05, 0.45), 0xC8F8E0, 2, 0.4)
            rod((0, -0.5, 0.4), (0, -0.5, 0.85), 0.17, metal(0x2C2A34))
            with place((0, -0.5, 0.92), (-6, 0, -22)):
                strider_gun(False)
        strider_leg((0.5, 0.75, 0.95), (1.3, 1.6, 2.25), (2.2, 2.7, 0.15), False)
        strider_leg((-0.6, 0.7, 1.1), (-1.5, 1, 2.6), (-2.6, 0.9, 0.15), False)
        strider_leg((-0.6, -0.5, 0.5), (-1.5, -1.5, 1.1), (-1.7, -3.3, 0.1), False)
        strider_leg((1.1, -0.3, 0.15), (2, 0.7, 0.3), (1.9, 2.2, 0.12), False)
    ground(stone(0x141210, 0x28241C, 0.5, wet=True), hills=8)
    grass(within(-9, 9, 2, 12), 220, 0.4)
    debris(within(-2.2, -0.6, -1.6, -0.4, 0.03), 60, 0.4, SOIL)
    debris(within(-3, 3, -2.5, 0, 0.03), 24, 0.3, metal(0x484458))
    flames((0.75, 0.9, 1.1), 1.6, 2.3)
    smoke((0.8, 1.1, 1.1), 3, 4.5, 1.6, fire=0.8)
    sparks((0.9, 0.6, 2.3), (0.4, 0.2, 0.4), 40, (0.03, 0, 0.06), 0.004)
    for x, y in ((-9.5, 15), (8.8, 12)):
        with place((x, y, 0), (0, 0, -6 * x)):
            soldier(grain=0.025)
    fog((-2, 14, 1.2), 30, 6, 0x687C98, 1.5)
    sky(0x50607C, 0x101828, 0.5)
    mist(60, 0x384860)
    bulb((0.9, 1, 2.3), FIRELIGHT, 5, 1)
    sun((-0.6, 1.5, 0.8), MOON, 3)
    spot((-3.5, -4, 4), (-0.4, -0.3, 1), COLD, 1.7, 50, 0.1)
    camera((0, -7.6, 0.9), (0.05, -0.3, 1.25), 35, 0.4)
