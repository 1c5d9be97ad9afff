"""Armour that is made of lattice, and covers the whole of the tailor's dummy."""

from models.ember_crystal import heart
from models.ember_guns import HEAT
from models.machining import (BLUED, BRIGHT, CERAMIC, CHARGE, COPPER, OCHRE, POLYMER, RUBBER, STEEL, Span, block,
                              moved, pipe, plate, ribbed, screws, slots, spaced, strut, wire)
from models.tailoring import ARM, HEAD, LEG, TORSO, Form, buckle, pouch, stand, symmetrical
from models.vests import GREY_CLOTH, WEBBING, helmet, shoulder_straps
from studio.materials import Material, glass, gloss, lattice, stone
from studio.shapes import mesh
from studio.space import around, between, both_sides, bumps

UNDERSUIT = stone(0x1A1D22, 0x24282E, 0.02, 0.7)
HULL = lattice(0.028, 0x4A505E)
FED = lattice(0.035, 0x38323F, 4)


def _body(cloth: Material, folds: float = 0.004) -> None:
    TORSO.cover(cloth, folds)
    HEAD.cover(cloth)
    for _ in both_sides():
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


def weave_suit() -> None:
    weave = lattice(0.007, 0x4A525E)
    _body(weave, 0.007)
    _mask(UNDERSUIT, CHARGE, 0.006)
    _belt()
    shoulder_straps(0.034, 0.004, WEBBING)
    TORSO.seam([(0, 1.06), (0, 1.3), (0, 1.45), (0, 1.56)], 0.006, 0.003, COPPER)
    TORSO.band((0, 360), (1.535, 1.57), 0.004, 0.006, UNDERSUIT)
    for _ in both_sides():
        for side in (0, 1):
            TORSO.seam([(abs(180 * side - degrees), z)
                        for degrees, z in ((24, 1.06), (24, 1.17), (40, 1.28), (32, 1.4))], 0.006, 0.005, WEBBING)
        for z in spaced((1.1, 1.26), 6):
            TORSO.band((48, 132), (z, z + 0.02), 0.002, 0.005, UNDERSUIT)
        TORSO.seam([(6, 1.33), (24, 1.345), (50, 1.39)], 0.007, 0.0013, CHARGE)
        ARM.panel(symmetrical([(30, 1.35), (70, 1.4), (70, 1.47)], 90), 0.004, 0.005, UNDERSUIT, COPPER, 0.0015)
        ARM.seam([(30, 0.92), (30, 1.1), (30, 1.34)], 0.006, 0.0013, CHARGE)
        for z in spaced((1.11, 1.17), 4):
            ARM.band((0, 360), (z, z + 0.014), 0.002, 0.005, UNDERSUIT)


def _harness(shell: Material, edge: Material, light: Material, bulk: float) -> None:
    """Plates from head to knee, which are `bulk` thick."""
    _body(UNDERSUIT)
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
        for step, z in enumerate((1.27, 1.33, 1.39)):
            ARM.panel(symmetrical([(30, z), (88, z + 0.03), (96, z + 0.094)], 90), 0.002 + step * bulk * 0.55,
                      bulk * 0.7, shell, edge, 0.002)
        ARM.band((0, 360), (1.22, 1.24), 0.003, 0.004, WEBBING)
        ARM.panel(symmetrical([(70, 0.92), (100, 1.06), (40, 1.15)], 60), 0.004, bulk * 0.7, shell, edge, 0.002)
        ARM.seam([(30, 0.97), (30, 1.02), (30, 1.07)], 0.005 + bulk * 0.7, 0.002, light)
        LEG.panel(symmetrical([(40, 0.6), (66, 0.72), (60, 0.95)], 30), 0.01, bulk, shell, edge)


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


def _scales(form: Form, heights: Span, step: int, skin: Material, side: int = 1) -> None:
    """They dwindle towards +x."""
    for row, z in enumerate(spaced(heights, round((heights[1] - heights[0]) / 0.028) + 1)):
        for degrees in range(row % 2 * step // 2 - 108, 108, step):
            at = form.at(degrees, z)
            size = min(0.5 - at.x * side * 3.6 + 0.6 * bumps(at, 0.14), 1)
            if size > 0.2:
                corners = [around(30 + 60 * k, size) for k in range(6)]
                mesh([form.at(degrees + x * step * 0.54, z + y * 0.018, 0.008) for x, y, _ in corners],
                     [range(6)], skin)


def veil_suit() -> None:
    """Its left side has woken, and its right has not."""
    _body(glass(0xE4F0F4), 0.008)
    skin = lattice(0.01, 0x56606A, 3)
    _mask(skin, HEAT, 0.006)
    _belt()
    shoulder_straps(0.03, 0.004, WEBBING)
    _back_ember(1.14, 16)
    _scales(TORSO, (1.07, 1.52), 12, skin)
    _scales(HEAD, (1.72, 1.775), 24, skin)
    for side in both_sides():
        _scales(ARM, (0.9, 1.47), 36, skin, side)


def _half_slab() -> None:
    """It is hinged on the z axis, and closes towards -x."""
    slab = lattice(0.05, 0x3A3844, 4)
    with moved((-420, 0, 0)):
        for low in (420, 650, 880):
            plate([(6, low), (low * 0.3, low + 20), (low * 0.3 + 76, low + 330), (6, low + 290)], 30 + low * 0.04, slab,
                  12)
        plate([(6, 1190), (350, 1240), (430, 1400), (400, 1660), (190, 1700), (140, 1590), (6, 1570)], 70, slab, 18)
        plate([(40, 1270), (300, 1300), (356, 1410), (340, 1540), (40, 1500)], 110, slab, 16)
        plate([(330, 1230), (372, 1236), (452, 1396), (420, 1680), (372, 1684), (402, 1404)], 92, CERAMIC, 8)
        plate([(0, 1150), (350, 1196), (360, 1250), (0, 1204)], 88, CERAMIC, 8)
        screws([(60, 1185), (180, 1200), (300, 1216), (424, 1404), (398, 1650)], 90, 10)
        block((0, 8), (900, 1560), 50, HEAT)
        slots((210, 350), (1600, 1630), 5, 70, HEAT, 6, 0.4)
        slots((70, 230), (930, 970), 4, 66, OCHRE, 24, 0.5)


def bulwark_frame() -> None:
    """One half of its slab stands open."""
    ember_shell()
    for side in both_sides():
        with moved((400, -190, 0), (0, 0, 16 if side > 0 else 150)):
            _half_slab()
        ARM.panel(symmetrical([(40, 1.33), (100, 1.39), (104, 1.486)], 90), 0.05, 0.03, FED, STEEL, 0.005)
        wire([(390, -170, 1620), (260, -60, 1830), (200, 140, 1820), (170, 240, 1500), (150, 220, 1050)], 22, STEEL)
        for start, end in (((390, -170, 1400), (200, 230, 1500)), ((380, -180, 1240), (160, 220, 1120)),
                           ((270, 20, 1000), (260, -20, 100))):
            strut(start, end, 15, BRIGHT)
            strut(start, between(start, end, 0.6), 30, BLUED)
        wire([(100, 170, 1150), (340, 120, 1060), (400, -60, 1120), (390, -170, 1280)], 14, RUBBER)
    strut((-250, -40, 1836), (250, -40, 1836), 18, STEEL)
