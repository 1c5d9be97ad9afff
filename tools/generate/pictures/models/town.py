"""Where people live. Fronts face -y. Tenements, lamp posts and a farmhouse are in `landmarks`, and smoke in `fire`."""

import random
from collections.abc import Callable
from functools import partial

from models.landmarks import IRON, lamp_post, tenement
from studio.materials import LAMP, SODIUM, Material, gloss, glow, metal, paint, stone
from studio.shapes import Template, ball, box, cutout, hull, lathe, loft, mesh, rod, tube
from studio.space import Point, both_sides, place, radially

TRIM = paint(0xB4B2A8, 0.6)
TARMAC = stone(0x202226, 0x2E3034, 1.6, 0.6, True)
WALLS = (0xB0A898, 0x8C5C48, 0x98A0A4, 0xA89470)


def _window(at: Point, lit: float) -> None:
    with place(at):
        box((0, 0, 0), (1.3, 0.1, 1.4), TRIM, 0)
        pane = glow(SODIUM, random.uniform(0.7, 1.8)) if random.random() < lit else gloss(0x0C1218, 0.2)
        for x in (-0.29, 0.29):
            box((x, 0, 0), (0.5, 0.14, 1.2), pane, 0)


def house(wall: int = WALLS[0], lit: float = 0.5, roof: int = 0x5C4640) -> None:
    """9 m wide, 7 m deep and 8 m tall. `lit` is the share of its windows that are."""
    render, tiles = paint(wall, 0.85, size=2), paint(roof, 0.6, panels=0.5)
    cutout([(-3.5, 0), (3.5, 0), (3.5, 5), (0, 7.6), (-3.5, 5)], 9, render)
    box((-2.6, 0.6, 7.7), (1, 0.7, 1.8), paint(0x5A4038), 0)
    for half in radially(2):
        box((0, -1.95, 6.25), (9.8, 5, 0.2), tiles, 0, (36.6, 0, 0))
        for x, z in ((-2.9, 1.5), (2.9, 1.5), (-2.9, 3.9), (0, 3.9), (2.9, 3.9), *[(0, 1.5)] * half):
            _window((x, -3.5, z), lit)
        with place(turn=(0, 0, 90)):
            for z in (1.5, 4.2):
                _window((0, -4.5, z), lit)
    box((0, -3.5, 1.05), (1.1, 0.14, 2.1), IRON, 0)
    box((0, -4.2, 2.6), (2.6, 1.6, 0.14), tiles, 0, (18, 0, 0))
    for x in (-1.1, 1.1):
        box((x, -4.8, 1.2), (0.14, 0.14, 2.4), TRIM, 0)


def barn(colour: int = 0x7C3428) -> None:
    """10 m wide, 16 m deep and 9 m tall."""
    gable = [(-5, 0), (-5, 4.4), (-3.4, 7.4), (0, 9), (3.4, 7.4), (5, 4.4), (5, 0)]
    with place(turn=(0, 0, 90)):
        cutout(gable, 16, paint(colour, 0.8, size=1.5))
        eaves = [(y * 1.06, z + 0.2) for y, z in gable[1:-1]]
        cutout([*eaves, *((y, z - 0.3) for y, z in eaves[::-1])], 17, paint(0x585C60, 0.5, panels=1.2))
    box((0, -8, 6.2), (1.5, 0.2, 1.6), IRON, 0)
    box((0, -8, 4), (6, 0.3, 0.2), TRIM, 0)
    for _ in both_sides():
        for x in (0.1, 2.3):
            box((x, -8, 2), (0.2, 0.2, 4), TRIM, 0)
        for lean in (29, -29):
            box((1.2, -8, 2), (0.18, 0.16 + lean / 2000, 4.4), TRIM, 0, (0, lean, 0))
        for y in range(-7, 8):
            box((5, y, 2.2), (0.1, 0.1, 4.4), paint(colour, 0.8), 0)


def church() -> None:
    """Its spire is 27 m tall, and its nave runs 20 m along +y."""
    masonry, slate = paint(0x8C887C, 0.85, panels=0.9), paint(0x3C424C)
    box((0, 0, 7.5), (5, 5, 15), masonry, 0)
    with place((0, 11, 0), (0, 0, 90)):
        cutout([(-4.5, 0), (4.5, 0), (4.5, 7), (-4.5, 7)], 18, masonry)
        cutout([(-5, 7), (5, 7), (0, 12)], 18.6, slate)
    with place(turn=(0, 0, 45)):
        lathe([(4, 15), (2.4, 16.6), (0, 27)], slate, 4)
    for _ in radially(4):
        cutout([(-0.6, 11), (0.6, 11), (0.6, 13), (0, 14), (-0.6, 13)], 0.2, IRON, x=2.5)


def _storeys(width: float, low: float, floors: int, wall: Material, lit: float) -> None:
    box((0, 0, low + floors * 1.7), (width, width, floors * 3.4), wall, 0)
    dark = gloss(0x10161E, 0.25)
    panes: dict[Material, list[Point]] = {}
    bays, y = round(width / 2.4), -width / 2 - 0.05
    for floor in range(floors):
        z, busy = low + floor * 3.4, lit * random.uniform(0.1, 1.9)
        box((0, 0, z + 3.3), (width + 0.5, width + 0.5, 0.4), wall, 0)
        for x in (width * ((bay + 0.5) / bays - 0.5) for bay in range(bays)):
            pane = random.choice((glow(SODIUM, 1.2), glow(LAMP, 0.5))) if random.random() < busy else dark
            panes.setdefault(pane, []).extend((x + across, y, z + up)
                                              for across, up in ((-0.8, 1), (0.8, 1), (0.8, 2.7), (-0.8, 2.7)))
    for _ in radially(4):
        for pane, points in panes.items():
            mesh(points, [range(k, k + 4) for k in range(0, len(points), 4)], pane)


def tower(width: float, floors: int, lit: float = 0.3, colour: int = 0x70747A) -> None:
    """A square block of flats or offices, 3.4 m to a floor. A tall one is stepped, and has a mast."""
    wall, upper = paint(colour, 0.8, size=9), floors // 4 if floors > 15 else 0
    _storeys(width, 0, floors - upper, wall, lit)
    box((width / 9, 0, floors * 3.4 + 1.4), (width * 0.35, width * 0.4, 2.8), wall, 0)
    if upper:
        _storeys(width * 0.7, (floors - upper) * 3.4, upper, wall, lit)
        rod((0, 0, floors * 3.4), (0, 0, floors * 4.1), 0.5, IRON, 0.15, 6)


def skyline(where: Callable[[], Point], count: int, lit: float = 0.3, tallest: int = 30) -> None:
    """Most of its towers are far lower than the `tallest`, which is in floors."""
    kinds = [Template(partial(tower, width, max(2, round(tallest * share)), lit, colour))
             for width, share, colour in ((26, 0.17, 0x786860), (20, 0.28, 0x807C74), (22, 0.45, 0x686C74),
                                          (19, 0.7, 0x787068), (23, 1, 0x5C6470))]
    for kind in random.choices(kinds, (8, 7, 4, 2, 1), k=count):
        kind.put(where(), (0, 0, 20 + 90 * random.randrange(4)), random.uniform(0.85, 1.15))


def houses(lit: float = 0.5) -> list[Template]:
    return [Template(partial(house, wall, lit, roof))
            for wall, roof in zip(WALLS, (0x7C4C3C, 0x484C54, 0x585C64, 0x6C5040))]


def car(colour: int = 0x6C7880, lit: bool = True) -> None:
    """4.4 m long. Its lamps cast no light of their own."""
    coat = paint(colour, 0.25, 0.3, 2)
    hull([(-2.2, 0.5, 0.6, 0.16, 3), (-2, 0.53, 0.84, 0.27, 4), (-1, 0.59, 0.89, 0.37, 5), (1, 0.61, 0.89, 0.39, 5),
          (2, 0.63, 0.85, 0.35, 5), (2.2, 0.62, 0.72, 0.25, 4)], coat)
    sill, roof = ([(-x, front, z), (x, front, z), (x, back, z), (-x, back, z)]
                  for x, front, back, z in ((0.78, -1.1, 1.8, 0.9), (0.6, -0.3, 1.05, 1.4)))
    loft([sill, roof], gloss(0x0A1016))
    box((0, 0.38, 1.41), (1.26, 1.46, 0.06), coat, 0.028)
    box((0, -2.19, 0.48), (0.8, 0.06, 0.18), IRON)
    for _ in both_sides():
        for start, end in ((sill[1], roof[1]), (sill[2], roof[2]), ((0.78, 0.4, 0.9), (0.6, 0.42, 1.4))):
            rod(start, end, 0.045, coat, sides=8)
        for y in (-1.35, 1.35):
            rod((0.6, y, 0.34), (0.91, y, 0.34), 0.34, paint(0x141416, 0.9))
            rod((0.6, y, 0.34), (0.92, y, 0.34), 0.2, metal())
        ball((0.95, -0.75, 0.98), (0.1, 0.05, 0.06), coat)
        ball((0.6, -2.07, 0.64), (0.19, 0.1, 0.07), glow(LAMP, 20) if lit else gloss(0x9AA0A4))
        tube([(0.4, 2.2, 0.78), (0.68, 2.18, 0.78), (0.8, 2, 0.8)], 0.05, glow(0xFF2818, 5 if lit else 0.1), 6)


def avenue(half_width: float = 11, blocks: int = 9) -> None:
    """A wet road that runs along +y from the origin between shops and flats, 15 m to a block."""
    box((0, 100, -0.1), (300, 400, 0.2), TARMAC, 0)
    fronts = [Template(partial(tenement, 15, floors, colour))
              for floors, colour in ((4, 0x7C5C4C), (5, 0x787470), (3, 0x8C8068))]
    for y in range(-12, blocks * 15, 5):
        box((0, y, 0), (0.16, 2.2, 0.01), TRIM, 0)
    for side in both_sides():
        box((half_width - 1.5, blocks * 7, 0), (3, blocks * 17, 0.26), paint(0x54565A, 0.5, panels=0.8), 0)
        for index in range(blocks):
            fronts[(index + side) % 3].put((half_width, index * 15, 0), (0, 0, -90))
            box((half_width - 0.9, index * 15, 3), (1.7, 8, 0.1), paint(random.choice((0x6C302C, 0x2C4C48))), 0,
                (0, -22, 0))
            with place((half_width - 2.6, index * 15 + 6, 0), (0, 0, 180)):
                lamp_post(6)
