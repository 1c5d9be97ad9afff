"""What the workshops make for sale. Lengths are in millimetres."""

import math
import random

from models.ember_crystal import crystal
from models.machining import (BLUED, BRIGHT, CERAMIC, COPPER, MM, OCHRE, OXIDE, RUBBER, SOOT, STEEL, block, chips, drum,
                              marking, moved, pipe, ribbed, round_bore, screws, slots, spaced, strut, turned, upright,
                              wire)
from studio.materials import EMBER, Material, glass, glow, paint, stone
from studio.shapes import Template, loft
from studio.space import V, around, bumps, radially
from studio.stage import bulb


def siren() -> None:
    """Two tiers of horns about the origin, on a pole, under a beacon."""
    enamel = paint(0x80868A, 0.4, 0.2, 0.12)
    drum((-5000, 0), 60, STEEL)
    drum((-330, 330), 130, BLUED)
    for z, first in ((-185, 20), (185, 65)):
        for _ in radially(4, first):
            flare = [(200 + 430 * share, 45 + 150 * share**2.6) for share in spaced((0, 1), 12)]
            turned([*flare, (640, 200), *((x + 4, radius - 7) for x, radius in flare[::-1])], enamel, z)
            turned([(300, 44), (500, 36), (560, 0)], BLUED, z)
            ribbed((110, 220), 72, 16, OXIDE, z)
    drum((330, 370), 100, STEEL)
    upright([(370, 66), (460, 62), (500, 36), (506, 0)], glow(0xFF4028, 5))
    for _ in radially(6):
        wire([(80, 0, 370), (78, 0, 470), (0, 0, 526)], 4, BLUED)
    block((-120, 120), (-760, -450), 130, enamel, 10, -110)
    marking("17", (0, -175, -560), 70, SOOT)
    wire([(60, -110, -450), (110, -100, -390), (70, -70, -320)], 11, RUBBER)


def stent(length: float, radius: float) -> None:
    """Along x."""
    steps = spaced((0, length), round(length / radius * 3))
    for hand in (1, -1):
        for _ in round_bore(8):
            points = [around(hand * math.degrees(x / radius) * 0.8, radius * (1 + 0.2 * (2 * x / length - 1) ** 6), x)
                      for x in steps]
            wire([(x, y, z) for y, z, x in points], radius * 0.05, paint(0xC8C8E0, 0.3, 0.7, 0.05))


def artery(length: float, radius: float) -> None:
    """It runs `length` each way along x. Its middle is cut away, to show a `stent` and the blood that it lets by."""
    def wall(inner: float, outer: float, material: Material, reach: float = 1) -> None:
        sections = []
        for x in spaced((-length * reach, length * reach), 140):
            cut = 86 * max(0, 1 - (x / length * 3) ** 6) ** 0.5
            bend = math.copysign(max(0, abs(x) - length / 3) ** 2, x) / length * 0.6
            girth = radius * (0.82 + 0.18 * math.exp(-(x / length * 2.6) ** 4))
            arc = [around(turn, 1) for turn in spaced((160 + cut, 520 - cut), 36)]
            sections.append([V(x, flat.x * girth * share, flat.y * girth * share + bend) * MM
                             for share, flats in ((outer, arc), (inner, arc[::-1])) for way in flats
                             for flat in [way * (1 + 0.05 * bumps((x * 0.4, way.x * radius, way.y * radius), radius))]])
        loft(sections, material)

    wall(1.24, 1.42, stone(0x8C2420, 0x581418, radius * MM * 0.5, 0.3))
    wall(1.12, 1.24, stone(0xC08878, 0xA86858, radius * MM * 0.3, 0.35))
    wall(1.04, 1.12, stone(0x581010, 0x38080C, radius * MM * 0.4, 0.3), 0.5)
    stent_length = length * 0.56
    with moved((-stent_length / 2, 0, 0)):
        stent(stent_length, radius * 0.94)
    for x, side in ((-0.45, 1), (0.5, -1)):
        start = V(x * length, 0, 0)
        wire([start, start + V(1.2, 0.6, side * 2) * radius, start + V(3.6, 2, side * 4) * radius,
              start + V(5, 4, side * 8) * radius], [radius * share for share in (0.9, 0.62, 0.5, 0.4)],
             stone(0x8C2420, 0x581418, radius * MM * 0.5, 0.3))
    cell = Template(lambda: upright([(-2, 0), (-6, 12), (0, 18), (6, 12), (2, 0)], paint(0xC02018, 0.3), 16, True))
    for x in spaced((-length / 3, length / 3), 46):
        flat = around(random.uniform(0, 360), radius * random.uniform(0.1, 0.68))
        cell.put(V(x, flat.x, flat.y) * MM, V(*(random.uniform(0, 180) for _ in range(3))), radius / 100)


def ember_cell() -> None:
    """Along x, 0.36 m long, lying on z = -80."""
    crystal((-85, 85), 36, 1.3)
    pipe((-80, 80), 56, glass())
    for turn in (0, 180):
        with moved(turn=(0, 0, turn)):
            ribbed((66, 86), 48, 4, COPPER)
            for x in spaced((86, 122), 6):
                pipe((x, x + 3), 70, STEEL)
            pipe((80, 130), 54, BLUED)
            block((128, 166), (-80, 80), 160, CERAMIC, 14)
            screws([(147, -56), (147, 56)], 160, 5)
            slots((134, 164), (-36, 36), 3, 160, OCHRE)
            for y in (-34, 34):
                pipe((166, 190), 13, COPPER, 0, y, 6)
    for y in (-60, 60):
        for z in (-60, 60):
            strut((-130, y, z), (130, y, z), 6, BRIGHT)
    wire([(-146, 0, 78), (-120, 0, 112), (-70, 0, 116), (70, 0, 116), (120, 0, 112), (146, 0, 78)], 6, STEEL)
    ribbed((-60, 60), 11, 8, RUBBER, 116)
    chips((80, 130), 54)
    bulb((0, -0.09, 0), EMBER, 3, 0.1)
