"""Alien rods, sawn short and bolted into pale human frames. Each points along x."""

from models.ember_crystal import FLAME, heart, strands
from models.gun_parts import butt, foregrip, grip, precision_stock, reflex_sight, scope, stock
from models.machining import (BLUED, BRIGHT, CERAMIC, COPPER, LIVING, OCHRE, POLYMER, RUBBER, SOOT, STEEL, block,
                              marking, moved, pipe, plate, rail, ribbed, round_bore, screws, scuffs, slots, spaced,
                              turned, wire)
from studio.materials import glow

HEAT = glow(FLAME, 3)


def _frame(code: str, end: float, radius: float) -> None:
    """It holds a heart of this radius, from 70 to `end`."""
    top = radius + 24
    plate([(-104, -45), (60, -45), (60, 24), (-90, 24), (-104, 10)], 34, BLUED, 3)
    plate([(-100, -14), (-16, -14), (6, -40), (52, -40), (52, 22), (-84, 22), (-100, 6)], 46, CERAMIC, 4)
    slots((-66, -6), (-4, 12), 5, 46, lean=6, share=0.4)
    slots((8, 44), (-30, -23), 4, 46, HEAT)
    marking(code, (24, -23, 2), 10, SOOT)
    screws([(-86, -2), (44, 14)], 46)
    rail((-84, 44), 24)
    grip(POLYMER)
    ribbed((52, 76), radius, 4, COPPER)
    heart((70, end), radius)
    for side in (1, -1):
        spar = [(40, top - 30), (56, top - 30), (84, top - 15), (end - 10, top - 15), (end + 14, top - 32),
                (end + 64, top - 32), (end + 20, top + 2), (70, top + 2)]
        plate([(x, z * side) for x, z in spar], 40, CERAMIC, 3)
        screws([(x, side * (top - 6)) for x in (80, end + 10)], 40)
    slots((104, end - 16), (top - 10, top - 3), 8, 40, lean=4)
    slots((104, 170), (2 - top, 11 - top), 5, 40, OCHRE, 6)
    scuffs((80, end), (2 - top, 11 - top), 40)
    for x in spaced((end, end + 36), 6):
        pipe((x, x + 3), radius + 3, STEEL)
    wire([(30, -22, -36), (60, -30, -top - 22), (130, -26, -top - 20), (170, -12, -top)], 4, RUBBER)


def _horn(start: float, end: float, radius: float) -> None:
    """The rod's own muzzle."""
    turned([(start, radius * 0.7), (end - radius * 3, radius * 0.3), (end - radius * 1.2, 0)], HEAT)
    strands((start, end), [radius * share for share in (0.8, 0.8, 0.7, 0.55, 0.45, 0.5, 0.7)], 7, radius * 0.27, 120)


def ember_rifle() -> None:
    _frame("E-01", 270, 27)
    stock(CERAMIC)
    _horn(300, 570, 22)
    plate([(300, -24), (450, -22), (470, -30), (440, -44), (290, -52)], 36, POLYMER, 5)
    slots((320, 430), (-40, -30), 7, 36, lean=4, share=0.4)
    pipe((430, 444), 24, BRIGHT)
    reflex_sight(-24, HEAT)


def ember_carbine() -> None:
    _frame("E-14", 215, 32)
    stock(CERAMIC, -295)
    _horn(245, 390, 29)
    foregrip(205, -56)
    reflex_sight(-24, HEAT)


def ember_needle() -> None:
    _frame("E-07", 290, 17)
    precision_stock(CERAMIC)
    _horn(320, 700, 13)
    turned([(600, 6), (790, 0.8)], LIVING)
    for x in (430, 530, 620):
        pipe((x, x + 10), 17, BRIGHT)
        block((x, x + 10), (-26, -10), 10, STEEL)
    plate([(320, -20), (650, -22), (630, -31), (310, -42)], 22, CERAMIC, 2)
    block((-80, 50), (22, 50), 24, BLUED, 3)
    with moved((0, 0, -4)):
        scope((-120, 110), 22, HEAT)


def ember_cannon() -> None:
    block((-220, 20), (-62, 62), 110, BLUED, 10)
    plate([(-200, -30), (-90, -30), (-60, -68), (30, -68), (30, 68), (-170, 68), (-200, 40)], 124, CERAMIC, 8)
    slots((-160, -40), (14, 46), 7, 124, lean=12, share=0.45)
    slots((-46, 18), (-52, -40), 5, 124, HEAT)
    marking("E-30", (-20, -62, -8), 16, SOOT)
    screws([(-184, -14), (-168, 50), (14, 52), (-90, -12)], 124, 5)
    scuffs((-160, 20), (-20, 58), 124, 40)
    with moved((-190, 0, -10)):
        grip(POLYMER)
    butt(-238, 50)
    ribbed((30, 70), 56, 7, COPPER)
    heart((60, 340), 52)
    for _ in round_bore(4, 45):
        plate([(20, 56), (60, 56), (84, 70), (310, 70), (340, 50), (420, 46), (350, 88), (40, 88)], 30, CERAMIC, 4)
        slots((110, 300), (75, 83), 9, 30)
    for x in spaced((335, 400), 7):
        pipe((x, x + 4), 66, STEEL)
    _horn(390, 690, 54)
    wire([(-150, 0, 66), (-130, 0, 120), (-90, 0, 130), (0, 0, 130), (24, 0, 110), (20, 0, 66)], 8, STEEL)
    ribbed((-100, 4), 15, 10, RUBBER, 130)
    wire([(-120, -56, -50), (-40, -76, -120), (120, -70, -124), (220, -54, -60)], 8, RUBBER)
