"""The living, behind glass, and their figures for the base's cutaway."""

from collections.abc import Callable

from models.anatomy import Arm
from models.ashen import ashen
from models.cantor import AT_REST, LIGHT, cantor
from models.cloak import cloaked
from models.containment import cell
from models.knit import HANGING, SAP, knit
from models.veil import CROUCHED, veil
from models.warden import FOLDED, LOWERED, Looks, ruff, warden
from studio.materials import LAMP, glass, glow, metal, paint
from studio.shapes import ball, box, lathe, rod, tube
from studio.space import around, place
from studio.stage import bulb, camera, camera_oblique, picture, sky, sprite, sun


def _pot_plant() -> None:
    lathe([(0, 0), (0.045, 0), (0.062, 0.09), (0.068, 0.09), (0.068, 0.11), (0.055, 0.11), (0, 0.1)], paint(0x8C5438))
    for k in range(11):
        tip = around(137 * k, 0.1 - 0.006 * k, 0.15 + 0.012 * k)
        tube([(0, 0, 0.1), (tip.x * 0.3, tip.y * 0.3, tip.z - 0.02), tip], 0.002, paint(0x4C7038), 5)
        ball(tip, (0.035, 0.019, 0.003), paint(0x548840, 0.4), (0, -25, 137 * k))


@picture("item-ashen-captive")
def ashen_with_the_pot_plant() -> None:
    with place((-0.15, -0.2, 0), (0, 0, 35)):
        ashen(arm=((0.17, -0.1, 0.86), (0.1, -0.3, 0.84)), look=(16, 8, 0))
        with place((0, -0.39, 0.8)):
            _pot_plant()
    for k in range(5):
        with place(around(70 + 13 * k, 1.1, 1 + k % 2 * 0.27), (90, k * 7 % 9 - 4, 13 * k - 20)):
            box((0, 0, 0), (0.21, 0.26, 0.002), paint(0x78746C, 0.9), 0)
            ball((0.04, 0.06, 0.002), (0.025, 0.025, 0.001), paint(0xA03020))
            for row in range(3):
                box((0, -0.02 - 0.035 * row, 0.002), (0.08 + 0.04 * row, 0.026, 0.001), paint(0x586040), 0)
    cell("01", (0, -0.35, 1.15))
    bulb((0.45, -0.75, 1.4), LAMP, 1.1, 0.6)
    camera((0.1, -2.7, 1.2), (0.12, -0.4, 1.13), 42, 0.7)


@picture("item-veil-captive")
def veil_in_the_other_corner() -> None:
    with cloaked((0.15, 0, 0.5), (0.55, 0, -0.85), 0.8), place((0.15, -0.1, 0), (0, 0, -18)):
        veil(CROUCHED, (0, 18, 4))
    cell("41.3", (0.1, -0.3, 0.9))
    camera((0.2, -3.6, 0.9), (-0.1, -0.3, 0.7), 43, 0.6)


@picture("item-cantor-captive")
def cantor_singing_to_the_end() -> None:
    with place((0.1, 0, 0), (0, 0, -32)):
        cantor((AT_REST, Arm((0.34, -0.2, 1.25), (0.4, -0.55, 1.42), 170, 14)), (10, 8, 0))
    bulb((-0.4, -0.6, 1.4), LIGHT, 0.8, 0.5)
    cell("03", (0, -0.15, 1.7), 2.7)
    camera((0.25, -3.4, 1.4), (0, -0.1, 1.68), 43, 0.9)


@picture("item-knit-captive")
def knit_at_the_glass() -> None:
    with place((0.1, -0.1, -0.05), (6, 0, -16)):
        knit((HANGING, Arm((0.55, -0.42, 1.25), (0.42, -0.64, 1.58), 0, 2)), (-4, -12, 6))
    cell("04", (0, -0.4, 1.5))
    bulb((-0.55, -1.1, 1.8), SAP, 0.4, 0.4)
    camera((0.2, -3.9, 1.45), (0, -0.5, 1.5), 44, 0.7)


@picture("item-warden-captive")
def warden_with_its_water() -> None:
    with place((0, -0.1, 0), (0, 0, 16)):
        warden((FOLDED, Arm((0.38, -0.12, 1.32), (0.33, -0.38, 1.52), 100, 30)), (10, -5, -14))
        ruff(Looks())
        rod((-0.27, -0.47, 1.55), (-0.27, -0.47, 1.69), 0.034, glass(cloudy=0.25), 0.04)
        rod((-0.27, -0.47, 1.555), (-0.27, -0.47, 1.64), 0.03, glow(0x88B0C0, 0.5), 0.034)
    tube([(0.75, -1.4, 0), (0.75, -1.4, 1.3), (0.55, -1.25, 1.62)], 0.008, metal(0x303438))
    ball((0.53, -1.24, 1.65), (0.025, 0.025, 0.045), paint(0x181A1C, 0.8), (0, -35, 0))
    cell("05", (0, -0.2, 1.9), 3)
    camera((0, -3.2, 1.6), (0.1, -0.2, 1.9), 45, 0.8)


def _figure(kind: str, build: Callable[[], None]) -> None:
    @sprite(f"figure-{kind}", 96, 96)
    def standing() -> None:
        build()
        sky(0x8890A0, 0x8890A0)
        sun((-0.4, -1, 0.8), 0xFFFFFF, 5, 20)
        camera_oblique(2.4, (0, 0, 1.2))


RAISED_FACE = (-28, 0, 0)
_figure("ashen", lambda: ashen(grain=0.009, look=RAISED_FACE))
_figure("veil", lambda: veil(look=RAISED_FACE))
_figure("cantor", lambda: cantor((AT_REST, AT_REST), RAISED_FACE, grain=0.01))
_figure("knit", lambda: knit(look=RAISED_FACE))
_figure("warden", lambda: warden((LOWERED, LOWERED), RAISED_FACE, grain=0.005))
