"""What the guns of all three tiers share. In millimetres: the bore is the x axis, and the trigger is at x = 0."""

from models.machining import (BLUED, BRASS, BRIGHT, COPPER, OXIDE, POLYMER, RUBBER, SOOT, STEEL, STENCIL, Span, block,
                              knurled, louvres, marking, moved, pipe, plate, rail, ribbed, screws, scuffs, slots,
                              spaced, strut, turned, wire)
from studio.materials import Material, gloss

LENS = gloss(0x0C3040)


def grip(material: Material) -> None:
    """With the trigger and the safety catch."""
    plate([(-88, -42), (-14, -42), (-18, -74), (-30, -86), (-31, -100), (-52, -152), (-98, -140), (-70, -74),
           (-72, -56)], 30, material, 6)
    plate([(-62, -80), (-36, -88), (-57, -141), (-86, -133)], 32, RUBBER, 2)
    plate([(-20, -76), (34, -76), (46, -64), (46, -42), (41, -42), (41, -62), (32, -71), (-20, -71)], 13, BLUED, 1)
    wire([(4, 0, -42), (2, 0, -54), (10, 0, -66)], [4, 3, 2], BRIGHT)
    plate([(-46, -34), (-22, -30), (-22, -26), (-46, -25)], 42, BLUED, 1)
    screws([(-44, -30)], 42, 4)
    slots((-32, -24), (-22, -18), 1, 34, OXIDE)


def receiver(code: str, material: Material = STEEL) -> None:
    """From -95 to 140, with a rail on top."""
    plate([(-95, -14), (140, -14), (140, 24), (-78, 24), (-95, 10)], 38, material, 4)
    plate([(-92, -13), (132, -13), (128, -72), (50, -80), (46, -45), (-84, -45)], 34, material, 2.5)
    plate([(46, -84), (132, -76), (132, -68), (46, -75)], 39, BLUED)
    block((28, 112), (-4, 14), 39, SOOT)
    block((34, 84), (-1, 11), 40, BRIGHT)
    block((26, 114), (-11, -6), 44, BLUED)
    plate([(4, -4), (22, -4), (22, 14), (12, 14)], 48, material, 3)
    block((-70, -6), (6, 10), 38.6, SOOT, 0)
    block((-22, -8), (3, 13), 62, POLYMER, 3)
    block((34, 44), (-36, -24), 40, BLUED)
    screws([(-80, -24), (-8, -28), (14, -24), (122, -22), (128, 12), (-80, 0)], 37, 2.6)
    marking(code, (88, -17, -42), 8)
    slots((66, 112), (-56, -54), 9, 34, STENCIL, share=0.7)
    scuffs((-78, 136), (-9, 19), 38)
    scuffs((52, 126), (-68, -18), 34, 14)
    rail((-76, 140), 24)


def butt(x: float, depth: float = 112) -> None:
    plate([(x, 20), (x + 16, 22), (x + 22, -depth), (x + 8, -depth), (x + 3, -40)], 40, RUBBER, 4)
    for z in spaced((8 - depth, 12), 12):
        block((x - 2 - z * 0.06, x + 8), (z, z + 4), 36, RUBBER, 1)


def stock(material: Material, end: float = -345) -> None:
    pipe((end + 20, -92), 15, BLUED, 2)
    ribbed((-112, -95), 19, 5, STEEL, 2)
    front = end + 185
    plate([(end + 14, 24), (front - 14, 24), (front, 12), (front, -20), (end + 14, -26)], 42, material, 6)
    plate([(end + 16, -22), (end + 46, -22), (end + 46, -72), (end + 60, -72), (front - 44, -20), (front - 8, -18),
           (end + 50, -106), (end + 18, -110)], 26, material, 3)
    block((end + 30, front - 40), (8, 31), 46, POLYMER, 6)
    slots((end + 50, front - 14), (-13, -6), 5, 42)
    screws([(end + 33, -46), (end + 36, -90)], 26, 4)
    butt(end)


def precision_stock(material: Material) -> None:
    plate([(-92, 14), (-150, 10), (-170, -8), (-350, -8), (-350, -104), (-270, -104), (-240, -76), (-316, -76),
           (-316, -38), (-92, -38)], 34, material, 4)
    plate([(-246, -78), (-150, -36), (-116, -36), (-262, -100)], 22, material, 3)
    block((-325, -190), (14, 42), 42, POLYMER, 9)
    for x in (-295, -220):
        strut((x, 0, -10), (x, 0, 20), 5, BRIGHT)
    for z in (-20, -84):
        pipe((-372, -345), 5, BRIGHT, z)
    screws([(-295, -22), (-220, -22), (-112, -12), (-334, -88)], 36, 5)
    butt(-388)


def magazine(material: Material = POLYMER, length: float = 130) -> None:
    """It hangs from its lips, which are at the origin."""
    def edge(x: float) -> list[tuple[float, float]]:
        return [(x + down**2 / 620, -down + x * down / 420) for down in spaced((0, length), 7)]

    plate([*edge(-33), *edge(33)[::-1]], 24, material, 2)
    for x in (-28, -3, 22):
        plate([*edge(x), *edge(x + 6)[::-1]], 27, material, 1)
    for (x0, z0), (x1, z1) in zip(edge(-32)[1:], edge(32)[1:]):
        plate([(x0, z0), (x1, z1), (x1, z1 + 4), (x0, z0 + 4)], 26.4, material, 0.8)
    with moved((-28, 0, 3)):
        cartridge()


def cartridge() -> None:
    turned([(0, 0), (0, 5), (2, 5), (2.5, 4), (4, 5), (36, 4.7), (40, 3.2), (45, 3.2)], BRASS, sides=14)
    turned([(45, 3), (52, 2.4), (59, 0)], COPPER, sides=14)


def handguard(x: Span, material: Material) -> None:
    block(x, (10, 24), 42, material, 4)
    block(x, (-32, -6), 44, material, 5)
    louvres(x, (-9, 13), int((x[1] - x[0]) / 30), 43, material)
    slots((x[0] + 30, x[1]), (-22, -15), int((x[1] - x[0]) / 46), 44, share=0.7)
    screws([(x[0] + 9, -19), (x[0] + 20, -19)], 44, 2.6)
    scuffs(x, (-26, -11), 44)
    rail(x, 24)


def barrel(end: float, radius: float = 9) -> None:
    pipe((130, end - 40), radius, BLUED)
    pipe((end - 66, end - 54), radius + 2.5, BRIGHT, sides=6)
    pipe((end - 54, end), radius + 4, STEEL)
    slots((end - 42, end - 2), (-5, 5), 3, radius * 2 + 8, lean=3, share=0.5)
    pipe((end - 1, end + 0.4), radius * 0.6, SOOT)


def post_sight(x: float, z: float = 33) -> None:
    block((x - 14, x + 14), (z - 6, z + 5), 26, BLUED)
    for y in (-7, 7):
        plate([(x - 8, z), (x + 9, z), (x + 6, z + 32), (x, z + 32)], 3, BLUED, 0.8, y)
    screws([(x, z)], 26)


def reflex_sight(x: float, lens: Material = LENS) -> None:
    plate([(x - 42, 30), (x + 42, 30), (x + 42, 50), (x - 30, 50), (x - 42, 42)], 32, POLYMER, 2.5)
    for y in (-17, 17):
        plate([(x - 8, 40), (x + 40, 40), (x + 36, 82), (x + 6, 82)], 4, BLUED, 1.2, y)
    block((x + 5, x + 37), (79, 84), 38, BLUED)
    block((x + 20, x + 23), (50, 80), 31, lens, 0)
    screws([(x + 10, 48), (x + 28, 48), (x - 24, 39)], 36)


def scope(x: Span, bell: float = 22, lens: Material = LENS) -> None:
    back, front, middle, z = x[0], x[1], sum(x) / 2 - 8, 44 + bell
    taper = (front - back) * 0.13
    turned([(back + 3, 17), (back, 17), (back, 20), (back + taper * 1.4, 20), (back + taper * 2, 14),
            (front - taper * 2.4, 14), (front - taper * 1.2, bell), (front, bell), (front, bell - 3),
            (front - 5, bell - 3)], BLUED, z)
    pipe((back + 2, back + 4), 17, lens, z)
    pipe((front - 6, front - 4), bell - 3, lens, z)
    ribbed((back + 6, back + taper), 22, 4, RUBBER, z)
    ribbed((front - 14, front - 2), bell + 2, 4, RUBBER, z)
    for lean in (0, 90):
        with moved((middle, 0, z), (lean, 0, 0)):
            knurled((10, 32), 12, STEEL)
    for ring in (middle - taper - 6, middle + taper + 6):
        pipe((ring - 8, ring + 8), 18, STEEL, z)
        block((ring - 9, ring + 9), (30, z - 10), 26, STEEL)
        screws([(ring, 38)], 26, 4)


def foregrip(x: float, z: float = -30) -> None:
    block((x - 22, x + 22), (z - 10, z + 2), 28, POLYMER, 3)
    with moved((x, 0, z), (0, 96, 0)):
        ribbed((6, 82), 16, 8, RUBBER)


def torch(x: float, z: float = -4) -> None:
    turned([(x, 0), (x, 10), (x + 60, 10), (x + 72, 15), (x + 94, 15), (x + 94, 12), (x + 90, 0)], BLUED, z, -34)
    ribbed((x + 8, x + 36), 12, 4, RUBBER, z, -34)
    block((x + 40, x + 56), (z - 12, z + 12), 28, STEEL, 2, -32)


def bipod(x: float, floor: float, z: float = -32) -> None:
    block((x - 18, x + 18), (z - 18, z + 2), 44, BLUED, 3)
    screws([(x, z - 9)], 44, 5)
    for side in (1, -1):
        for start, end, radius, material in ((0, 0.55, 8, BLUED), (0.5, 0.58, 10, STEEL), (0.5, 1, 5, BRIGHT),
                                             (0.9, 1, 10, RUBBER)):
            top, foot = ((x + 30 * share, side * (16 + 70 * share), z - 12 + (floor - z + 12) * share)
                         for share in (start, end))
            strut(top, foot, radius, material)
