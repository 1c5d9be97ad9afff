"""The dead, as the laboratory receives them."""

import random

from models.anatomy import Arm
from models.ashen import ashen
from models.bulwark import bulwark, slab
from models.burr import barb, burr
from models.cantor import cantor
from models.knit import SAP, knit, strands
from models.mortuary import dish, forceps, laid_out, mortuary, shroud, surgical_lamp, table, tray
from models.people import WORKING, Dress, person
from models.strider import strider_calf, strider_gun, strider_hull, strider_leg
from models.veil import UPRIGHT, veil
from models.warden import Looks, family_disc, ruff, warden
from studio.materials import MOON, SCREEN, glow, metal, paint, vapour
from studio.shapes import ball, box, rod, tube
from studio.space import Point, V, along, place
from studio.stage import camera, mist, picture, softbox, spot

GOWN = 0x587874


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
    softbox(V(*centre) + (-1, -5, 2.5), centre, MOON, 0.9)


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
    with laid_out(1.0, 0.11):
        veil(UPRIGHT._replace(head=(0, -0.04, 1.78)), lambda at: max(0.2, 0.3 - 1.1 * at.x), (0, 0, -25), False)
    dish((-1.05, -0.28, 0))
    _examine((-0.3, -1.15, 1.6), (-0.22, 0, 0.08), (-0.9, -0.6, 1.3), 41, 0.3)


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
    with laid_out(1.3, 0.2):
        warden((Arm((0.34, 0, 1.25), (0.17, -0.25, 1.3), 0, 8), Arm((0.36, 0.1, 1.3), (0.4, 0.16, 1.0), 0, 8)),
               (0, 0, -42), alive=False, grain=0.0024)
        ruff(Looks())
    shroud(0.15, 1.4, 0.5, 0.46, 1.1)
    with place((-0.72, -0.33, 0.075), (52, 0, -8), 1.3):
        family_disc()
    ball((-0.72, -0.26, 0.03), (0.1, 0.05, 0.045), paint(0x403028, 0.8, size=0.03))
    _examine((-0.65, -1.5, 1.0), (-0.6, -0.12, 0.19), (-0.95, -0.1, 1.3), 44, 0.8)


@picture("item-bulwark-body")
def bulwark_body() -> None:
    with place((0, 0, 0.45), (0, 0, -32)):
        bulwark(False, (-6, 14, 18), 0.016)
        box((0, 0, -0.08), (2.5, 3.3, 0.16), paint(0x60686C, 0.4, 0.7, panels=0.8))
        for x in (-1.1, 1.1):
            for y in (-1.2, -0.7, 0.7, 1.2):
                rod((x - 0.12, y, -0.29), (x + 0.12, y, -0.29), 0.16, paint(0x141618, 0.8))
    with place((1.75, -0.7, 0.66), (-16, 0, -25)):
        slab()
    rod((1.95, -0.1, 0), (1.85, -0.45, 1), 0.04, metal())
    with place((-1.75, 1.1, 0), (0, 0, 100)):
        person(WORKING, Dress.COAT, GOWN)
    _workshop((0, 0, 1))
    surgical_lamp((-1.1, -0.9, 1.75), (-0.5, -1, 0.7), 4.5, 130)
    spot((-0.5, -4, 3), (0.3, -0.8, 0.8), 0xF0F0F0, 2, 60)
    camera((-0.3, -4.7, 1.35), (0.15, -0.9, 1.0), 39, 0.7)


@picture("item-strider-wreck")
def strider_wreck() -> None:
    with place((0, 0, 0.85), (0, 5, -78)):
        strider_hull(False)
        with place((0.05, 0.05, -0.14), scale=1.15):
            strider_calf()
    for x in (-0.7, 0.7):
        box((x, -0.2 * x, 0.18), (0.16, 1.4, 0.36), paint(0x584C28))
    strider_leg((0.7, 0.5, 0.7), (1.9, 1.1, 2.1), (3.2, 0.2, 0.1), False)
    strider_leg((-0.9, 1.2, 0.3), (-1.7, 1.3, 2.0), (-3.3, 1, 0.2), False)
    for x, y in ((1.9, 1.1), (-1.7, 1.3)):
        rod((x, y, 2), (x, y, 6), 0.015, metal())
    with place((-0.9, -1.4, 0.2), (0, 20, -75)):
        strider_gun(False)
    with place((2.3, -0.2, 0), (0, 0, -150)):
        person(WORKING, colour=0x3C4654)
    for k in range(7):
        x = -0.8 + 0.3 * k
        tube([(x, -0.5, 0.6), (x + 0.05, -0.85, 0.3), (x + 0.1, -1, 0.03), (x * 1.6 + 0.6, -1.5, 0.02),
              (x + 2, -2.6, 0.02)], 0.016, paint(0x783828 if k % 3 == 1 else 0x14161A))
    _workshop((0, 0, 0.9))
    spot((0, 2, 5), (0, 4.5, 1.5), MOON, 2.5, 130)
    spot((-0.6, -1.6, 3.4), (0, 0, 0.8), 0xFFF0DC, 3.4, 100, 0.1)
    camera((-1.1, -5.6, 1.7), (0, 0, 1.0), 38, 0.6)
