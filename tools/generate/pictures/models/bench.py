"""The armoury's bench, what lies about on it, and the lights in which a piece of equipment is shown."""

import math
import random

from models.machining import (BLUED, BRIGHT, OCHRE, OLIVE, OXIDE, RUBBER, STEEL, block, drum, marking, moved, pipe,
                              ribbed, screws, scuffs, spaced, upright, wire)
from studio.materials import LAMP, SCREEN, Material, paint, stone
from studio.shapes import Template, box, rod
from studio.space import Point, V, place
from studio.stage import camera, sky, softbox, spot

WARM = 0xF8E8D4
COLD = 0xE4ECF8


def show(width: float, centre: Point, eye: Point, rim: int = SCREEN, key: int = WARM, roll: float = 0,
         power: float = 1) -> None:
    """Three lights, and a camera that takes in `width` about `centre`, from the direction of `eye`."""
    middle, towards = V(*centre), V(*eye) * (1 / math.hypot(*eye))
    spot(middle + V(-0.5, -0.8, 1.1) * width, middle, key, 3.8 * power, 52, 0.12)
    softbox(middle + V(0.6, 0.45, 0.6) * width, middle, rim, 1.7)
    softbox(middle + V(-towards.x * 1.3, -1.3, 0.22) * width, middle, 0xC4D0E4, 0.6 * power, 0.8)
    camera(middle + towards * (1.5 * width), middle, 54, 1.1, roll)


def ammunition_tin(code: str = "31-556") -> None:
    """0.28 m long."""
    block((-140, 140), (0, 160), 130, OLIVE, 6)
    block((-144, 144), (146, 176), 138, OLIVE, 4)
    block((-112, 112), (24, 124), 134, OLIVE, 3)
    block((138, 150), (80, 170), 60, STEEL, 3)
    wire([(-60, 0, 176), (-48, 0, 194), (48, 0, 194), (60, 0, 176)], 4, STEEL)
    marking(code, (0, -67, 78), 24, OCHRE)
    scuffs((-136, 136), (150, 172), 138, 50)


def screwdriver() -> None:
    ribbed((0, 90), 12, 15, OXIDE, 12)
    pipe((90, 200), 3, BRIGHT, 11)


def oil_can() -> None:
    drum((0, 100), 28, STEEL)
    drum((24, 76), 28.4, OCHRE)
    upright([(100, 26), (114, 8), (124, 7), (165, 1.5)], BRIGHT)


def gun_rest(x: float, height: float, material: Material = BLUED) -> None:
    """A padded clamp on a post, in millimetres."""
    with moved((x, 0, 0)):
        block((-45, 45), (0, 14), 120, material, 3)
        drum((14, height * 0.5), 16, material)
        drum((height * 0.5, height * 0.5 + 12), 21, STEEL, 8)
        drum((14, height - 10), 9, BRIGHT)
        block((-16, 16), (height - 18, height - 4), 62, material, 2)
        block((-14, 14), (height - 4, height + 4), 54, RUBBER)
        screws([(0, height - 11)], 62, 4)


def _tool_board() -> None:
    def spanner() -> None:
        block((-7, 7), (0, 150), 5, BRIGHT)
        for z in (0, 150):
            wire([(-10, 0, z + 16), (-15, 0, z), (0, 0, z - 12), (15, 0, z), (10, 0, z + 16)], 5, BRIGHT)

    box((0, 0.74, 0.5), (5, 0.04, 1.2), paint(0x2C3644, panels=0.4))
    template = Template(spanner)
    for index, x in enumerate(spaced((-1.3, 1.3), 40)):
        if index % 10 < 7:
            template.put((x, 0.71, 0.16 + index % 10 * 0.012), scale=1.1 - index % 10 * 0.07)
    rod((-2.5, 0.7, 0.1), (2.5, 0.7, 0.1), 0.009, STEEL)


def bench(width: float, centre: Point = (0, 0, 0.1), eye: Point = (-0.3, -1, 0.42), rim: int = SCREEN) -> None:
    """Its top is at height 0. The camera takes in `width` about `centre`, from the direction of `eye`."""
    with place(scale=max(width, 0.6)):
        for y in spaced((-0.9, 0.63), 10):
            with place((random.uniform(-0.5, 0.5), y, -0.02), scale=(12, 1, 1)):
                box((0, 0, 0), (0.5, 0.167, 0.04), stone(0x201D1B, 0x322C26, 0.025, 0.5), 0.002)
        _tool_board()
        for x, turn in ((-0.62, 12), (0.72, -16)):
            with place((x, 0.56, 0), (0, 0, turn), 0.8):
                ammunition_tin()
        with place((-0.3, 0.58, 0), scale=0.8):
            oil_can()
        spot((0.1, 0.4, 0.7), (0.1, 0.7, 0.1), LAMP, 1.4, 90)
    sky(0x28303C, 0x161C28)
    show(width, centre, eye, rim)
