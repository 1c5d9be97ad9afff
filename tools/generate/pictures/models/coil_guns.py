"""Guns that throw a dart down a row of windings, clad in salvaged lattice. Each points along x."""

from models.gun_parts import bipod, butt, foregrip, grip, precision_stock, reflex_sight, scope
from models.machining import (BLUED, BRIGHT, CHARGE, COPPER, POLYMER, RUBBER, SALVAGE, SOOT, STEEL, Span, block,
                              marking, moved, pipe, plate, rail, ribbed, round_bore, screws, scuffs, slots, spaced,
                              turned, wire)


def coils(x: Span, count: int, radius: float) -> None:
    pipe(x, radius * 0.74, CHARGE)
    pitch = (x[1] - x[0]) / count
    for start in spaced((x[0], x[1] - pitch), count):
        ribbed((start + pitch * 0.2, start + pitch * 0.8), radius, pitch * 0.085, COPPER)
        for cheek in (0.07, 0.8):
            pipe((start + pitch * cheek, start + pitch * (cheek + 0.13)), radius * 1.1, BLUED)


def dart() -> None:
    turned([(0, 0), (0, 2.4), (55, 3), (80, 0)], SALVAGE, sides=10)
    for _ in round_bore(3):
        plate([(0, 0), (22, 0), (4, 8), (0, 8)], 0.8, BRIGHT, 0)


def _breech(code: str) -> None:
    plate([(-110, -45), (150, -45), (150, 26), (-90, 26), (-110, 8)], 40, BLUED, 3)
    plate([(-104, -16), (20, -16), (44, -38), (146, -38), (158, -20), (158, 22), (-86, 22), (-104, 6)], 50, SALVAGE, 4)
    block((48, 136), (-16, 10), 53, SOOT, 2)
    slots((55, 112), (-9, 3), 5, 53, CHARGE, 3)
    marking(code, (124, -26.5, -3), 9, CHARGE)
    slots((-70, 20), (-4, 12), 7, 50, lean=8, share=0.35)
    screws([(-90, -6), (32, 12), (148, 12), (142, -28), (54, -28)], 50)
    rail((-84, 150), 26)
    grip(POLYMER)


def _battery() -> None:
    plate([(56, -44), (136, -44), (144, -130), (130, -142), (66, -142)], 34, POLYMER, 3)
    for x in (80, 100, 120):
        with moved((x + 2, -12, -60), (0, 88, 0)):
            pipe((0, 66), 9, STEEL)
            pipe((0, 9), 9.5, COPPER)
            pipe((54, 57), 9.5, CHARGE)


def _stock(end: float) -> None:
    for z in (4, -26):
        pipe((end + 20, -108), 13, STEEL, z)
        ribbed((-140, -116), 15, 4, COPPER, z)
    plate([(end + 14, 26), (-176, 26), (-156, 8), (-196, -12), (end + 90, -46), (end + 54, -106), (end + 18, -108)],
          42, SALVAGE, 5)
    screws([(end + 36, 8), (end + 38, -84), (-190, 12)], 42, 3.5)
    butt(end)


def _coil_barrel(end: float, count: int, radius: float = 23) -> None:
    coils((156, end), count, radius)
    top = radius + 11
    plate([(150, top - 11), (end + 56, top - 13), (end + 30, top), (150, top)], 30, SALVAGE, 2.5)
    plate([(150, -top - 14), (end - 110, -top - 14), (end - 84, -top), (end + 30, -top), (end + 56, 13 - top),
           (150, 11 - top)], 36, SALVAGE, 3)
    block((end, end + 18), (-top, top), radius * 2, STEEL, 5)
    pipe((end + 10, end + 36), 10, BLUED)
    pipe((end + 35, end + 37), 6, CHARGE)
    screws([(x, -top - 2) for x in spaced((170, end - 120), count // 2)], 36)
    wire([(128, -24, -52), (160, -30, -72), (200, -26, -64), (220, -16, -40)], 4, RUBBER)


def coil_rifle() -> None:
    _breech("40")
    _battery()
    _stock(-340)
    _coil_barrel(510, 8)
    scope((-60, 110), 20, CHARGE)


def coil_carbine() -> None:
    _breech("24")
    _battery()
    _stock(-290)
    _coil_barrel(334, 4)
    reflex_sight(40, CHARGE)
    foregrip(280, -34)


def coil_lance() -> None:
    _breech("01")
    _battery()
    precision_stock(SALVAGE)
    _coil_barrel(720, 14, 18)
    for side in (1, -1):
        plate([(730, side * 8), (850, side * 6), (820, side * 18), (730, side * 26)], 14, BRIGHT)
    scope((-120, 230), 28, CHARGE)
    bipod(470, -200, -40)


def coil_repeater() -> None:
    _breech("900")
    _stock(-320)
    with moved((100, 0, -104), (0, 0, 90)):
        pipe((-40, 40), 66, STEEL)
        pipe((-44, 44), 54, SALVAGE)
        pipe((-45, 45), 20, CHARGE)
        pipe((-48, 48), 17, BLUED)
    for _ in round_bore(3, 30):
        with moved((0, 0, 27)):
            coils((190, 550), 8, 20)
            pipe((550, 620), 10, STEEL)
            pipe((619, 621), 6, CHARGE)
    for x in (156, 360, 548):
        pipe((x, x + 30), 55, SALVAGE, sides=9)
    wire([(170, 0, 50), (190, 0, 96), (230, 0, 104), (330, 0, 104), (362, 0, 92), (376, 0, 50)], 6, STEEL)
    ribbed((220, 335), 13, 9, RUBBER, 104)
    bipod(563, -200, -48)


def back_battery() -> None:
    """Standing, 0.36 m tall."""
    block((-130, 130), (0, 340), 120, POLYMER, 14)
    for x in spaced((-87, 87), 4):
        with moved((x, -58, 60), (0, -90, 0)):
            pipe((0, 200), 25, STEEL)
            ribbed((140, 185), 27, 5, COPPER)
            pipe((120, 127), 26, CHARGE)
    for z in (6, 262):
        block((-136, 136), (z, z + 70), 176, SALVAGE, 8)
        screws([(-116, z + 35), (116, z + 35)], 176, 6)
    slots((-70, 70), (290, 304), 6, 176, CHARGE)
    scuffs((-126, 126), (16, 66), 176)
    wire([(-60, 0, 338), (-46, 0, 376), (46, 0, 376), (60, 0, 338)], 8, RUBBER)
