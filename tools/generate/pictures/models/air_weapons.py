"""What an interceptor carries. Each points along x, and is about 3 m long."""

from models.coil_guns import coils
from models.ember_crystal import heart, strands
from models.ember_guns import HEAT
from models.gun_parts import cartridge
from models.machining import (BLUED, BRIGHT, CERAMIC, CHARGE, COPPER, OCHRE, OLIVE, OXIDE, RUBBER, SOOT, STEEL, Span,
                              block, chips, marking, moved, pipe, plate, ribbed, round_bore, screws, scuffs, slots,
                              spaced, turned, wire)
from studio.materials import Material, gloss, lattice, paint
from studio.space import spline

GREY = paint(0x626A74, 0.4, 0.2, 0.25)
HULL = lattice(0.07, 0x565C6C)


def _casing(x: Span, radius: float, material: Material, code: str, joints: int = 4) -> None:
    pipe(x, radius, material)
    chips(x, radius, 160)
    for joint in spaced((x[0] + 30, x[1] - 30), joints):
        pipe((joint - 4, joint + 4), radius + 0.6, SOOT)
        for _ in round_bore(8):
            screws([(joint - 18, 0), (joint + 18, 0)], radius * 2, 5)
    for lug in (-380, 380):
        block((lug - 30, lug + 30), (radius - 8, radius + 26), 30, STEEL, 6)
    with moved(turn=(-50, 0, 0)):
        block((x[0] + 200, x[1] - 300), (-10, 10), 16, STEEL, 4, -radius)
    marking(code, (x[1] - 520, -radius, 0), radius * 0.36, SOOT)


def _nozzle(x: float, radius: float) -> None:
    turned([(x, radius * 0.9), (x - radius, radius * 0.75), (x - radius, radius * 0.65), (x, 0)], BLUED)


def _fins(x: Span, radius: float, span: float, material: Material, sweep: float = 0.6) -> None:
    for _ in round_bore(4, 45):
        plate([(x[0], radius - 5), (x[1], radius - 5), (x[1] - (x[1] - x[0]) * sweep, radius + span),
               (x[0], radius + span)], 12, material, 4)
        block((x[0] + 20, x[1] - 40), (radius - 5, radius + 20), 28, STEEL, 6)


def _ogive(x: Span, radius: float, material: Material) -> None:
    turned([(x[0] + (x[1] - x[0]) * share, radius * (1 - share**2)) for share in spaced((0, 1), 14)], material)


def _tag(x: float, z: float) -> None:
    """The streamer on a safety pin."""
    plate([(x, z), (x + 30, z), (x + 46, z - 210), (x + 14, z - 214)], 2, OXIDE, 0)


def seeker_missile() -> None:
    _casing((-1400, 1150), 75, GREY, "31-204")
    _nozzle(-1400, 75)
    _fins((-1380, -950), 75, 190, GREY)
    _fins((850, 1100), 75, 130, STEEL, 0.85)
    pipe((380, 430), 76, OCHRE)
    turned([(1150, 75), (1300, 70), (1390, 52)], BLUED)
    turned([(1390, 50), (1420, 40), (1440, 20), (1444, 0)], gloss(0x604018), smooth=True)
    _tag(1200, -70)


def heavy_missile() -> None:
    _casing((-1600, 950), 170, GREY, "31-770", 5)
    _nozzle(-1600, 170)
    _fins((-1580, -1200), 170, 260, STEEL, 0.4)
    _fins((-1100, 250), 170, 130, GREY, 0.75)
    for x, material in ((690, OCHRE), (790, OCHRE), (-1170, OXIDE)):
        pipe((x, x + 50), 171, material)
    _ogive((950, 1700), 170, paint(0x34383C, 0.35, size=0.2))
    _tag(860, -165)


def piercer() -> None:
    _casing((-1400, 650), 95, paint(0x4C545E, 0.36, 0.4, 0.2), "31-P5")
    _nozzle(-1400, 95)
    _fins((-1380, -800), 95, 190, HULL, 0.8)
    coils((650, 860), 3, 92)
    turned([(860, 98), (1000, 92), (1650, 0)], HULL)
    for _ in round_bore(4, 45):
        plate([(870, 90), (1400, 30), (900, 170)], 10, HULL, 3)


def star_torpedo() -> None:
    _casing((-1400, 150), 230, CERAMIC, "E-31", 3)
    _nozzle(-1400, 230)
    _fins((-1400, -800), 230, 230, HULL)
    ribbed((150, 250), 205, 20, COPPER)
    heart((200, 900), 160)
    for _ in round_bore(6):
        block((100, 950), (205, 242), 56, STEEL, 8)
        slots((260, 840), (216, 230), 10, 56)
    pipe((880, 1020), 234, CERAMIC)
    pipe((960, 976), 236, HEAT)
    _ogive((1020, 1650), 226, HULL)


def rocket_pod() -> None:
    _casing((-800, 700), 250, OLIVE, "31-14")
    marking("14", (-200, -250, 0), 90, OCHRE)
    turned([(-800, 250), (-1050, 190), (-1050, 0)], STEEL)
    turned([(700, 250), (800, 244), (860, 226), (860, 216), (840, 0)], STEEL)
    pipe((600, 650), 251, OCHRE)
    for count, radius in ((10, 166), (4, 66)):
        for _ in round_bore(count):
            turned([(830, 47), (872, 47), (872, 41), (850, 41)], BLUED, radius)
            turned([(850, 38), (900, 35), (970, 14)], OLIVE, radius)
            turned([(970, 14), (1000, 8), (1004, 0)], BRIGHT, radius)
    _tag(500, -245)


def _gun_body(material: Material, code: str) -> None:
    """From -1200 to -100."""
    block((-1150, -100), (-150, 150), 280, BLUED, 24)
    plate([(-1200, -60), (-760, -60), (-660, -170), (-160, -170), (-90, -90), (-90, 110), (-160, 170), (-1100, 170),
           (-1200, 90)], 320, material, 18)
    slots((-1080, -720), (10, 110), 8, 320, lean=30, share=0.45)
    screws([(x, z) for x in (-620, -400, -180) for z in (-125, 125)], 320, 11)
    scuffs((-1100, -160), (-40, 150), 320, 120)
    marking(code, (-400, -160, 50), 60)
    for x in (-900, -350):
        block((x - 50, x + 50), (160, 230), 60, STEEL, 12)
    wire([(-1000, -130, -90), (-900, -200, -220), (-500, -210, -240), (-260, -150, -160)], 18, RUBBER)


def cannon() -> None:
    _gun_body(STEEL, "27")
    pipe((-100, 200), 125, BLUED)
    ribbed((-60, 120), 135, 24, STEEL)
    for _ in round_bore(5):
        pipe((150, 1500), 26, STEEL, 68)
        pipe((1499, 1502), 16, SOOT, 68)
    for x in (500, 950, 1380):
        pipe((x, x + 50), 108, BLUED)
    block((-640, -230), (-70, 0), 330, SOOT, 6)
    for y, z in spline([(-160, -30), (-290, -70), (-400, -190), (-480, -340), (-520, -500)], 4):
        with moved((-600, y, z), scale=5.4):
            cartridge()
            pipe((10, 26), 5.6, BLUED, sides=12)


def coil_cannon() -> None:
    _gun_body(HULL, "40")
    slots((-620, -200), (-70, -30), 7, 320, CHARGE, 14)
    coils((-90, 1350), 9, 105)
    for side in (1, -1):
        plate([(x, z * side) for x, z in ((-100, 112), (1360, 112), (1400, 50), (1680, 50), (1420, 160), (-100, 160))],
              110, HULL, 12)
        screws([(x, 136 * side) for x in spaced((0, 1300), 9)], 110, 9)
    pipe((1350, 1480), 44, STEEL)


def ember_lance() -> None:
    _gun_body(CERAMIC, "E-62")
    slots((-620, -200), (-70, -30), 7, 320, HEAT, 14)
    ribbed((-90, 30), 130, 18, COPPER)
    heart((0, 700), 105)
    for _ in round_bore(4, 45):
        plate([(-110, 130), (20, 150), (680, 150), (860, 100), (740, 190), (-110, 190)], 56, CERAMIC, 9)
    for x in spaced((700, 820), 6):
        pipe((x, x + 10), 140, STEEL)
    turned([(800, 70), (1400, 24), (1800, 0)], HEAT)
    strands((800, 1720), [90, 90, 74, 58, 46, 50, 76], 7, 28)
