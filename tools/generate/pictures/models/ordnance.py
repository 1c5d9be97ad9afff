"""Grenades, which stand on the origin, and shoulder rockets, which point along x."""

from models.ember_crystal import crystal, heart
from models.ember_guns import HEAT
from models.gun_parts import grip, post_sight
from models.machining import (BLUED, BRIGHT, CERAMIC, CHARGE, COPPER, MM, OCHRE, OLIVE, OXIDE, RUBBER, SALVAGE, SOOT,
                              STEEL, STENCIL, block, chips, curved_marking, drum, knurled, marking, moved, pipe, plate,
                              ribbed, round_bore, screws, slots, spaced, strut, turned, upright)
from studio.materials import EMBER, Material, paint, stone
from studio.shapes import ring
from studio.space import V, radially
from studio.stage import bulb


def _fuse(z: float, radius: float, armed: bool = False) -> None:
    """An armed one has lost its pin and lever."""
    with moved((0, 0, z)):
        knurled((0, 5), 11, STEEL)
        drum((5, 9), 8.5, BLUED, 6)
        block((-8, 8), (9, 21), 12, STEEL, 1)
        screws([(-4, 17)], 12, 1.3)
        if armed:
            return
        plate([(-11, 19), (-11, 23), (11, 23), (radius - 4, 2), (radius + 4, -26), (radius + 3, -62), (radius + 6, -68),
               (radius + 4.6, -68.6), (radius + 1.4, -62), (radius + 2.4, -26), (radius - 5.4, 1), (10, 21.4),
               (-9.4, 21.4)], 14, BLUED, 0.3)
        for y in (-7, 7):
            plate([(-2, 22), (11, 22), (radius - 5, 2), (radius - 10, 2), (4, 12), (-2, 13)], 1, BLUED, 0.2, y)
        strut((3, -11, 16), (3, 10, 16), 1, BRIGHT)
        for shift in (0, 1.2):
            ring(V(-1, -14 - shift, 5) * MM, 0.012, 0.0007, BRIGHT, (68, 0, -8))


def grenade() -> None:
    cast = stone(0x262B22, 0x33382A, 0.006, 0.42)
    upright([(0, 0), (0, 17), (3, 21), (14, 27), (60, 27), (70, 23), (77, 13), (78, 0)], cast)
    for _ in radially(20):
        for z in spaced((14, 42), 5):
            block((25, 28.6), (z, z + 6.2), 7.6, cast, 0.9)
    drum((49.5, 61), 28.4, cast)
    drum((62, 64), 27, OCHRE)
    drum((10, 13), 27.6, BLUED)
    curved_marking("31-067-4", 55, 28.4, 4.6)
    with moved(turn=(0, -90, 0)):
        chips((50, 60), 28.3, 90)
    _fuse(77, 28)


def _canister(body: Material, band: Material, code: str) -> None:
    drum((0, 112), 29, body)
    for z in (0, 108):
        drum((z, z + 5), 30.2, STEEL)
    drum((76, 92), 29.2, band)
    curved_marking(code, 58, 29, 8)
    curved_marking("31-0620-18", 45, 29, 4)
    for _ in radially(12):
        strut((20, 0, 100), (29.3, 0, 100), 3, SOOT)
    with moved(turn=(0, -90, 0)):
        chips((6, 106), 29.2, 220)


def smoke_grenade(armed: bool = False) -> None:
    _canister(paint(0x48524E, 0.45, size=0.02), STENCIL, "S-12")
    _fuse(113, 30, armed)


def thermite_grenade() -> None:
    _canister(paint(0x30343A, 0.4, 0.5, 0.02), OXIDE, "2500")
    for _ in radially(8):
        block((27, 32), (7, 34), 20, SALVAGE, 1.5)
    with moved(turn=(0, -90, 0)):
        ribbed((66, 75), 31, 1.8, COPPER)
        pipe((36, 37.4), 29.6, CHARGE)
    _fuse(113, 31)


def sunburst_grenade() -> None:
    upright([(0, 0), (0, 16), (4, 23), (16, 30), (20, 30), (20, 0)], CERAMIC)
    upright([(60, 0), (60, 30), (66, 30), (76, 22), (80, 12), (80, 0)], CERAMIC)
    for z in (18, 57):
        knurled((z, z + 4), 27, BLUED)
    for _ in radially(6):
        plate([(24, 8), (29, 10), (34, 24), (34, 56), (29, 70), (24, 72), (29, 54), (29, 26)], 6, STEEL, 0.8)
        screws([(30, 20), (30, 60)], 6, 1.3)
    drum((37, 43), 32, BLUED)
    drum((39.4, 40.6), 32.2, HEAT)
    with moved(turn=(0, -90, 0)):
        for z in (22, 51):
            ribbed((z, z + 7), 24, 1.4, COPPER)
    curved_marking("E-3", 63.2, 30, 4.4, SOOT)
    with moved(turn=(0, -90, 0)):
        crystal((6, 74), 24, 1.3)
    bulb((0, -0.05, 0.04), EMBER, 0.8, 0.03)
    _fuse(79, 34)


def _motor(body: Material, code: str) -> None:
    """From -330 to 60."""
    pipe((-270, 60), 26, body)
    chips((-260, 50), 26)
    turned([(-326, 17), (-330, 17), (-330, 22), (-292, 13), (-270, 24)], BLUED)
    for x in (-200, 30):
        ribbed((x, x + 20), 28, 4, STEEL)
    marking(code, (-80, -26, 0), 12)
    for _ in round_bore(6, 10):
        plate([(-290, 20), (-215, 24), (-285, 82), (-318, 82)], 2.4, STEEL, 0.6)
        screws([(-270, 32)], 3, 2.5)


def rocket() -> None:
    _motor(OLIVE, "84-31-07")
    turned([(56, 26), (110, 46), (210, 46), (216, 43), (320, 16), (320, 0)], OLIVE)
    pipe((184, 198), 46.4, OCHRE)
    chips((112, 208), 46.4)
    marking("84", (146, -46, 0), 16)
    turned([(318, 17), (336, 15), (338, 11), (356, 8), (360, 0)], BRIGHT)


def launcher() -> None:
    pipe((-450, 450), 50, OLIVE)
    chips((-440, 440), 50, 300)
    for x in (-490, 430):
        pipe((x, x + 60), 62, RUBBER, sides=10)
    for x in (-240, 0, 260):
        pipe((x, x + 22), 52, STEEL)
    post_sight(280, 54)
    post_sight(10, 54)
    with moved((120, 0, 0), (-70, 0, 0)):
        grip(RUBBER)


def shaped_rocket() -> None:
    _motor(OLIVE, "90-31-22")
    turned([(56, 26), (96, 46), (200, 46), (200, 0)], CERAMIC)
    turned([(200, 43), (290, 11), (290, 0)], COPPER)
    for _ in round_bore(4, 45):
        plate([(170, 44), (200, 42), (296, 8), (316, 9), (206, 52), (170, 50)], 9, STEEL, 1.5)
    pipe((104, 120), 46.4, OCHRE)
    chips((100, 196), 46.4)
    pipe((290, 380), 7, BRIGHT)
    turned([(372, 0), (372, 12), (392, 12), (416, 0)], STEEL)


def star_rocket() -> None:
    _motor(CERAMIC, "E-31-09")
    turned([(50, 26), (90, 48), (112, 48), (112, 0)], CERAMIC)
    heart((104, 250), 32)
    for _ in round_bore(4, 45):
        block((96, 262), (42, 51), 13, STEEL)
        slots((124, 244), (45, 48), 8, 13)
    turned([(244, 0), (244, 48), (266, 48), (310, 34), (350, 12), (350, 0)], CERAMIC)
    pipe((252, 258), 48.6, HEAT)
    turned([(348, 13), (378, 0)], BRIGHT)
