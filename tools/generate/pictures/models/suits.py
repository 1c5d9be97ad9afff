"""Armour that is made of lattice, and covers the whole of the tailor's dummy."""

import math

from models.actors import creased
from models.cloth import twill
from models.ember_crystal import heart
from models.ember_guns import HEAT, ember_carbine
from models.machining import (BLUED, BRIGHT, CERAMIC, CHARGE, COPPER, OCHRE, POLYMER, STEEL, block, moved, pipe, plate,
                              ribbed, screws, scuffs, slots, spaced, strut)
from models.people import Limb
from models.tailoring import ARM, HEAD, LEG, TORSO, Form, buckle, pouch, stand, symmetrical
from models.vests import GREY_CLOTH, WEBBING, helmet, shoulder_straps
from studio.clay import Clay
from studio.materials import Material, gloss, lattice, paint, stone
from studio.shapes import ball, box, tube
from studio.space import Point, V, along, around, between, both_sides, place

UNDERSUIT = stone(0x1A1D22, 0x24282E, 0.02, 0.7)
HULL = lattice(0.028, 0x4A505E)
SLEEVE = Form([(0, 0.05, 0.05, 0, 0), (0.1, 0.056, 0.056, 0, 0), (0.3, 0.042, 0.042, 0, 0)])
FED = lattice(0.035, 0x38323F, 4)
DRAB = paint(0x4C544C, 0.45, 0.3, 0.04)


def _body(cloth: Material, folds: float = 0.004, arms: bool = True) -> None:
    TORSO.cover(cloth, folds)
    HEAD.cover(cloth)
    for _ in both_sides():
        if arms:
            ARM.cover(cloth, folds)
        LEG.cover(cloth, folds)
    stand()


def _belt() -> None:
    TORSO.band((0, 360), (1.015, 1.06), 0.006, 0.008, WEBBING)
    with TORSO.on(0, 1.038, 0.014):
        buckle(56)
    for degrees in (-52, 52, 130, 230):
        with TORSO.on(degrees, 1.02, 0.012):
            pouch(60, 80, 32, GREY_CLOTH, WEBBING)


def _mask(shell: Material, light: Material, lift: float) -> None:
    HEAD.panel(symmetrical([(14, 1.668), (66, 1.676), (70, 1.712)]), 0.004, lift * 0.6, gloss())
    HEAD.seam([(degrees, 1.69) for degrees in range(-54, 55, 18)], 0.004 + lift * 0.6, 0.0018, light)
    HEAD.panel(symmetrical([(16, 1.572), (22, 1.62), (10, 1.672)]), 0.008, lift, POLYMER)
    for z in spaced((1.6, 1.636), 4):
        HEAD.band((-12, 12), (z, z + 0.004), lift + 0.008, 0.002, STEEL)
    for _ in both_sides():
        HEAD.panel([(22, 1.58), (90, 1.6), (96, 1.68), (16, 1.664), (26, 1.62)], 0.004, lift, shell)
        with HEAD.on(90, 1.672, lift), moved(turn=(0, 0, -90)):
            pipe((0, 16), 25, BLUED)
            pipe((0, 18), 12, STEEL)


def weave_suit() -> list[V]:
    """Its left sleeve is still on the loom. Returns the ends of that sleeve's threads."""
    cloth, dark = twill(0x74788C, 0.006), twill(0x242830, 0.006)
    TORSO.cover(cloth, 0.011)
    stand()
    _belt()
    TORSO.seam([(0, 1.06), (0, 1.3), (0, 1.45), (0, 1.56)], 0.009, 0.004, COPPER)
    TORSO.band((8, 352), (1.525, 1.61), 0.006, 0.008, dark)
    for _ in both_sides():
        LEG.cover(cloth, 0.011)
        TORSO.panel([(8, 1.44), (40, 1.39), (70, 1.42), (75, 1.5), (24, 1.515)], 0.006, 0.004, dark, COPPER, 0.0015)
        TORSO.panel([(36, 1.07), (120, 1.07), (120, 1.35), (62, 1.35), (38, 1.22)], 0.006, 0.004, dark, COPPER, 0.0015)
        TORSO.seam([(12, 1.33), (26, 1.335), (40, 1.345)], 0.009, 0.003, dark)
    cuff = V(0.44, -0.02, 1.36)
    for joints in ([V(0.17, 0, 1.44), V(0.3, -0.01, 1.41), cuff],
                   [V(-0.18, 0, 1.44), V(-0.33, 0, 1.18), V(-0.36, -0.08, 0.93)]):
        clay = Clay(0)
        creased(clay, joints, [0.064, 0.054, 0.048])
        clay.fire(cloth, 0.005)
    return [cuff + (0, flat.x, flat.y) for flat in (around(turn, 0.05) for turn in range(0, 360, 6))]


def _harness(shell: Material, edge: Material, light: Material, bulk: float, arms: bool = True,
             helmeted: bool = True) -> None:
    """Plates from head to knee, which are `bulk` thick."""
    _body(UNDERSUIT, arms=arms)
    if helmeted:
        helmet(shell)
        _mask(shell, light, 0.016)
    _belt()
    shoulder_straps(0.055, bulk, POLYMER)
    TORSO.band((30, 330), (1.525, 1.565), 0.006, bulk, BLUED)
    for step, z in enumerate(spaced((1.07, 1.19), 3)):
        TORSO.panel(symmetrical([(8, z - 0.012), (42, z + 0.012), (46, z + 0.07)]), 0.003 + step * 0.005, bulk * 0.7,
                    shell, edge, 0.002)
    TORSO.panel(symmetrical([(30, 1.2), (54, 1.28), (44, 1.45)], 180), 0.008, bulk, shell, edge)
    with TORSO.on(0, 1.36, bulk + 0.012):
        plate([(-10, -70), (10, -70), (22, 40), (14, 62), (-14, 62), (-22, 40)], 22, BLUED, 3)
        slots((-11, 15), (20, 44), 3, 22, light)
    for _ in both_sides():
        TORSO.panel([(3, 1.25), (34, 1.255), (60, 1.31), (50, 1.42), (26, 1.455), (3, 1.43)], 0.012, bulk, shell, edge)
        TORSO.rivets([(12, 1.275), (49, 1.315), (42, 1.405)], 0.012 + bulk)
        TORSO.seam([(50, 1.33), (46, 1.37), (41, 1.39)], 0.012 + bulk, 0.002, light)
        for z in (1.1, 1.16, 1.22):
            TORSO.band((50, 130), (z, z + 0.045), 0.004, bulk * 0.5, POLYMER)
        LEG.panel(symmetrical([(40, 0.6), (66, 0.72), (60, 0.95)], 30), 0.01, bulk, shell, edge)
        if not arms:
            continue
        for step, z in enumerate((1.27, 1.33, 1.39)):
            ARM.panel(symmetrical([(30, z), (88, z + 0.03), (96, z + 0.094)], 90), 0.002 + step * bulk * 0.55,
                      bulk * 0.7, shell, edge, 0.002)
        ARM.band((0, 360), (1.22, 1.24), 0.003, 0.004, WEBBING)
        ARM.panel(symmetrical([(70, 0.92), (100, 1.06), (40, 1.15)], 60), 0.004, bulk * 0.7, shell, edge, 0.002)
        ARM.seam([(30, 0.97), (30, 1.02), (30, 1.07)], 0.005 + bulk * 0.7, 0.002, light)


def _power_pack() -> None:
    with TORSO.on(180, 1.33, 0.03):
        block((-85, 85), (-90, 80), 50, BLUED, 10, -20)
        for z in (-50, -5, 40):
            ribbed((-60, 60), 17, 5, COPPER, z, -44)
            pipe((-66, 66), 13, CHARGE, z, -44)


def lattice_armour() -> None:
    _harness(HULL, COPPER, CHARGE, 0.012)
    _power_pack()


def lattice_plate() -> None:
    _harness(HULL, BLUED, CHARGE, 0.026)
    _power_pack()
    for step, (low, wide) in enumerate(((1.13, 44), (1.2, 50), (1.27, 54))):
        TORSO.panel(symmetrical([(8, low - 0.02), (wide, low + 0.03), (wide, low + 0.12), (26, low + 0.16)]),
                    0.036 + 0.013 * step, 0.014, HULL, COPPER, 0.002)
    TORSO.rivets(symmetrical([(44, 1.32), (40, 1.38)]), 0.076, 6)
    with TORSO.on(0, 1.36, 0.076):
        plate([(-14, -70), (14, -70), (34, 20), (26, 44), (-26, 44), (-34, 20)], 16, BLUED, 3)
        slots((-20, 24), (6, 28), 4, 16, CHARGE)
    TORSO.panel(symmetrical([(14, 1.45), (60, 1.5), (66, 1.585)]), 0.045, 0.014, HULL, BLUED)
    TORSO.panel(symmetrical([(14, 0.88), (32, 0.96), (34, 1.06)]), 0.026, 0.016, HULL, COPPER, 0.002)
    for _ in both_sides():
        ARM.panel(symmetrical([(40, 1.36), (100, 1.41), (104, 1.486)], 90), 0.046, 0.016, HULL, COPPER, 0.002)


def _back_ember(z: float, radius: float) -> None:
    with TORSO.on(180, z, 0.05):
        heart((-70, 70), radius)
        for x in (-105, 72):
            pipe((x, x + 33), radius * 1.3, CERAMIC)


def ember_shell() -> None:
    _harness(FED, STEEL, HEAT, 0.018)
    _back_ember(1.15, 30)
    HEAD.panel(symmetrical([(14, 1.712), (30, 1.75), (50, 1.788)]), 0.022, 0.005, CERAMIC)
    for _ in both_sides():
        TORSO.panel([(8, 1.41), (56, 1.37), (52, 1.43), (28, 1.47), (8, 1.445)], 0.03, 0.01, CERAMIC)
        ARM.panel(symmetrical([(24, 1.39), (60, 1.425), (64, 1.484)], 90), 0.034, 0.008, CERAMIC)
        TORSO.seam([(148, 1.15), (100, 1.155), (56, 1.15), (24, 1.125), (3, 1.11)], 0.024, 0.003, HEAT)
        TORSO.seam([(172, 1.18), (170, 1.3), (150, 1.43)], 0.027, 0.003, HEAT)
        TORSO.panel([(128, 1.29), (160, 1.27), (162, 1.34), (142, 1.43)], 0.026, 0.008, CERAMIC)


def _bent_arm(side: int, elbow: Point, wrist: Point, shell: Material, bulk: float) -> None:
    shoulder = V(side * 0.21, 0, 1.43)
    for start, end, girth in ((shoulder, V(*elbow), 1.15), (V(*elbow), V(*wrist), 0.92)):
        ball(start, 0.056 * girth, UNDERSUIT)
        with along(start, end), place(scale=(girth, girth, math.dist(start, end) / 0.3)):
            SLEEVE.cover(UNDERSUIT, 0.004)
            SLEEVE.band((0, 360), (0.24, 0.265), 0.002, 0.006, WEBBING)
            for degrees in (60, 180, 300):
                SLEEVE.panel(symmetrical([(30, 0.04), (54, 0.09), (48, 0.23)], degrees), 0.002, bulk * 0.6, shell)
    for step in range(3):
        ball(between(shoulder, elbow, 0.13 * step) + (0, 0, 0.015), V(0.08, 0.085, 0.055) * (1 + bulk * 8 - step * 0.1),
             shell, (0, side * 30, 0))
    with along(wrist, between(elbow, wrist, 2)):
        box((0, 0, 0.035), (0.06, 0.08, 0.085), POLYMER, 0.02)
        for y in spaced((-0.03, 0.03), 4):
            tube([(0.025, y, 0.05), (0.02, y, 0.095), (-0.03, y, 0.09)], 0.01, POLYMER, 6)


def _armed(shell: Material, bulk: float, left: Limb, right: Limb) -> None:
    """With an ember carbine in the right hand."""
    _harness(shell, STEEL, HEAT, bulk, False)
    _bent_arm(1, *left, shell, bulk)
    _bent_arm(-1, *right, shell, bulk)
    with place(V(*right[1]) + (0, -0.07, 0.1), (0, 0, -90)):
        ember_carbine()


def veil_suit() -> None:
    """Its wearer is taking aim."""
    _armed(paint(0x48606C, 0.34, 0.4, 0.04), 0.01, ((0.13, -0.27, 1.26), (-0.07, -0.5, 1.36)),
           ((-0.31, -0.07, 1.22), (-0.13, -0.29, 1.38)))
    _back_ember(1.3, 22)


def plain_armour() -> None:
    """With no helmet."""
    _harness(DRAB, STEEL, CHARGE, 0.012, helmeted=False)


def wounded_armour() -> None:
    """Its wearer has one hand pressed under the ribs."""
    _harness(DRAB, STEEL, CHARGE, 0.012, False)
    _bent_arm(1, (0.33, 0.03, 1.17), (0.36, -0.1, 0.92), DRAB, 0.012)
    _bent_arm(-1, (-0.33, -0.1, 1.18), (-0.15, -0.21, 1.19), DRAB, 0.012)


def _shield(shell: Material) -> None:
    """1.25 m tall, about its centre."""
    plate([(-220, -640), (220, -640), (310, -420), (310, 430), (220, 590), (-120, 590), (-170, 400), (-310, 380),
           (-310, -420)], 50, BLUED, 10)
    for _ in both_sides():
        for low in (-400, -140, 120):
            plate([(14, low - 50), (280, low), (280, low + 235), (14, low + 185)], 96, shell, 14)
            screws([(50, low), (245, low + 35), (245, low + 195), (50, low + 160)], 98, 10)
        scuffs((20, 280), (-400, 330), 97, 70)
    block((-5, 5), (-440, 300), 70, HEAT)
    plate([(-100, 400), (270, 400), (200, 560), (-80, 560)], 84, shell, 10)
    block((-50, 180), (468, 496), 88, gloss())
    slots((-60, 240), (410, 440), 7, 86, OCHRE, 20, 0.5)


def bulwark_frame() -> None:
    """Its wearer is braced behind the slab, and aims past it."""
    shell = paint(0x54525C, 0.38, 0.55, 0.07)
    _armed(shell, 0.03, ((0.36, -0.16, 1.2), (0.24, -0.38, 1.25)), ((-0.36, -0.02, 1.17), (-0.27, -0.28, 1.2)))
    _back_ember(1.15, 30)
    TORSO.panel(symmetrical([(14, 1.45), (60, 1.5), (66, 1.585)]), 0.045, 0.014, shell, BLUED)
    with moved((290, -500, 1130), (-5, 5, -16)), place(scale=(1.2, 1, 1)):
        _shield(shell)
    for _ in both_sides():
        block((110, 230), (1250, 1680), 130, BLUED, 20, 190)
        slots((125, 220), (1600, 1650), 4, 132, STEEL)
        for start, end in (((200, 170, 1620), (340, -10, 1480)), ((230, 20, 1020), (250, -20, 400))):
            strut(start, end, 13, BRIGHT)
            strut(start, between(start, end, 0.6), 26, BLUED)
    strut((340, -10, 1480), (380, -450, 1400), 24, STEEL)
