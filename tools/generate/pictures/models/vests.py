"""Armour of cloth and ceramic, and the helmet that goes with it. Each fits the tailor's dummy."""

from models.cloth import twill
from models.gun_parts import magazine
from models.machining import BLUED, BRIGHT, POLYMER, RUBBER, SOOT, block, marking, moved, slots, spaced, strut, wire
from models.tailoring import ARM, HEAD, TORSO, buckle, pouch, strap, symmetrical
from studio.materials import Material, paint, stone
from studio.space import both_sides

WEBBING = stone(0x161816, 0x222420, 0.006)
GREY_CLOTH = stone(0x2C3438, 0x3C4448, 0.012)
GREEN_CLOTH = stone(0x272C24, 0x444436, 0.03)
BROWN_CLOTH = stone(0x322E28, 0x464034, 0.016)


def shoulder_straps(width: float, lift: float, cloth: Material) -> None:
    for _ in both_sides():
        path = [TORSO.at(32, 1.39, lift), TORSO.at(36, 1.46, lift * 0.8), (0.112, 0.008, 1.512 + lift * 0.4),
                TORSO.at(144, 1.46, lift * 0.8), TORSO.at(148, 1.39, lift)]
        strap(path, width, 0.013, cloth)
        strap(path, 0.022, 0.016, WEBBING)
        with TORSO.on(32, 1.405, lift + 0.014):
            buckle()


def _webbing_rows(reach: float, heights: list[float], lift: float, about: float = 0) -> None:
    for z in heights:
        for start in range(int(about - reach), int(about + reach) - 5, 12):
            TORSO.band((start, start + 11), (z, z + 0.018), lift, 0.004, WEBBING)


def _carrier(cloth: Material, thickness: float, hem: float) -> None:
    TORSO.band((0, 360), (hem + 0.01, 1.25), 0, 0.012, cloth)
    for about in (0, 180):
        TORSO.panel(symmetrical([(46, hem), (50, 1.3), (36, 1.435), (16, 1.425)], about), 0.008, thickness, cloth,
                    WEBBING)
        _webbing_rows(30, [1.28, 1.315], thickness + 0.008, about)
        _webbing_rows(36, spaced((hem + 0.025, 1.2), 3), 0.012, about + 90)
    _webbing_rows(42, spaced((hem + 0.03, 1.24), 4), thickness + 0.008, 180)
    with TORSO.on(0, 1.378, thickness + 0.009):
        block((-48, 48), (-20, 20), 6, WEBBING)
        marking("07", (0, -3, 0), 20)


def _radio() -> None:
    block((-24, 24), (-55, 60), 34, POLYMER, 6, -18)
    slots((-16, 18), (24, 48), 5, 71, share=0.4)
    wire([(10, -18, 60), (12, -20, 130), (22, -26, 230)], [5, 3, 2], RUBBER)
    strut((-12, -18, 58), (-12, -18, 74), 6, BRIGHT)


def light_vest() -> None:
    """Soft and quilted, and cut low at the neck."""
    cloth, binding = twill(0x8C7850, 0.005), twill(0x342E22, 0.004)
    TORSO.panel(symmetrical([(60, 1.1), (62, 1.3), (42, 1.4), (46, 1.5), (20, 1.5)], 180), 0.002, 0.008, binding)
    for _ in both_sides():
        TORSO.panel([(1, 1.08), (62, 1.11), (64, 1.29), (42, 1.37), (48, 1.495), (27, 1.5), (1, 1.385)], 0.004, 0.008,
                    cloth, binding, 0.005)
        for z in spaced((1.125, 1.29), 5):
            TORSO.panel([(4, z), (52, z + 0.012), (52, z + 0.05), (4, z + 0.038)], 0.01, 0.008, cloth)
        for z in (1.14, 1.22):
            TORSO.band((36, 135), (z, z + 0.04), 0.014, 0.008, binding)
            with TORSO.on(38, z + 0.02, 0.021), moved(turn=(0, 90, 0)):
                buckle(40)
        strap([TORSO.at(37, 1.46, 0.01), (0.105, 0, 1.522), TORSO.at(143, 1.46, 0.01)], 0.052, 0.008, cloth)
    TORSO.seam([(0, 1.08), (0, 1.25), (0, 1.385)], 0.012, 0.004, BRIGHT)
    with TORSO.on(-23, 1.365, 0.013):
        block((-32, 32), (-16, 16), 6, WEBBING)
        marking("11", (0, -3, 0), 18)
    with TORSO.on(27, 1.35, 0.014), moved(scale=0.75):
        _radio()


def plate_vest() -> None:
    _carrier(GREEN_CLOTH, 0.028, 1.08)
    shoulder_straps(0.064, 0.028, GREEN_CLOTH)
    for degrees in (-27, 0, 27):
        with TORSO.on(degrees, 1.15, 0.034):
            block((-36, 36), (-60, 40), 34, GREEN_CLOTH, 9, -16)
            for z in (-40, 6):
                block((-37, 37), (z, z + 18), 37, WEBBING, 5, -16)
            with moved((6, -16, 86), (0, 8, 0), 0.9):
                magazine()
    with TORSO.on(62, 1.22, 0.02):
        _radio()
    with TORSO.on(-70, 1.15, 0.014):
        pouch(80, 110, 46, GREEN_CLOTH, WEBBING)


def assault_vest() -> None:
    _carrier(BROWN_CLOTH, 0.03, 1.06)
    shoulder_straps(0.08, 0.032, BROWN_CLOTH)
    ceramic = paint(0x363A3E, 0.45, size=0.04)
    TORSO.panel(symmetrical([(26, 1.215), (41, 1.26), (41, 1.33), (26, 1.4)]), 0.04, 0.018, ceramic, BLUED)
    TORSO.rivets(symmetrical([(33, 1.27), (22, 1.375)]), 0.058, 5)
    with TORSO.on(0, 1.31, 0.059):
        marking("04", (0, -1, 0), 34)
    TORSO.panel(symmetrical([(18, 0.92), (36, 1.0), (38, 1.07)]), 0.01, 0.02, BROWN_CLOTH, WEBBING)
    for degrees in (-32, 0, 32):
        with TORSO.on(degrees, 1.135, 0.036):
            pouch(68, 112, 40, BROWN_CLOTH, WEBBING)
    TORSO.band((24, 336), (1.525, 1.575), 0.008, 0.02, BROWN_CLOTH)
    TORSO.panel(symmetrical([(14, 1.43), (36, 1.5), (40, 1.55)]), 0.024, 0.012, BROWN_CLOTH, WEBBING)
    for _ in both_sides():
        ARM.panel(symmetrical([(50, 1.26), (95, 1.33), (95, 1.42)], 90), 0.002, 0.014, BROWN_CLOTH, WEBBING)
        ARM.panel(symmetrical([(50, 1.37), (95, 1.41), (95, 1.485)], 90), 0.016, 0.012, BROWN_CLOTH, WEBBING)
        ARM.band((0, 360), (1.295, 1.315), 0.016, 0.003, WEBBING)


def helmet(shell: Material, trim: Material = RUBBER) -> None:
    """Open at the face."""
    HEAD.crown(1.705, 0.022, shell)
    HEAD.seam([(degrees, 1.705) for degrees in range(-80, 81, 20)], 0.021, 0.0035, trim)
    HEAD.panel(symmetrical([(60, 1.63), (96, 1.65), (112, 1.712)], 180), 0.012, 0.011, shell, trim)
    for _ in both_sides():
        HEAD.band((56, 124), (1.712, 1.73), 0.022, 0.006, POLYMER)
        for degrees in range(62, 120, 10):
            HEAD.band((degrees, degrees + 6), (1.718, 1.724), 0.028, 0.0005, SOOT)
        HEAD.rivets([(44, 1.72), (132, 1.72)], 0.022, 3)
        HEAD.seam([(70, 1.68), (62, 1.62), (40, 1.585), (0, 1.572)], 0.002, 0.004, WEBBING)
