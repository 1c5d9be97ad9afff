"""The Strider: a walking gun, 3.6 m tall, and the small animal whose legs it thinks it has."""

from models.anatomy import horn
from models.ashen import collar
from studio.clay import Clay
from studio.materials import EMBER, glow, hide, metal, paint
from studio.shapes import ball, hull, loft, ring, rod, tube
from studio.space import Point, V, along, around, between, both_sides, place, radially

MINT = 0x7CF5D0
SHELL = paint(0x58566A, 0.36, 0.6, 0.14)


def _blade(start: Point, end: Point, wide: float, tip: float) -> None:
    """A length of leg: a keeled shell over two rams."""
    length = sum(part**2 for part in V(*end) - start) ** 0.5
    with along(start, end):
        for low, high, size in ((0.06, 0.45, 1), (0.38, 0.72, 0.8), (0.66, 1, 0.58)):
            with place(turn=(90, 0, 0)):
                hull([(length * low, 0.03, wide * size * 0.45, wide * size * 0.6, 1.5),
                      (length * (low * 0.7 + high * 0.3), 0.04, wide * size * 0.8, wide * size * 1.15, 1.4),
                      (length * high, 0.01, wide * tip * size, wide * tip * size, 1.5)], SHELL)
        for x in (-0.4, 0.4):
            rod((x * wide, -wide, 0.05), (x * wide * 0.3, -wide * 0.3, length * 0.7), 0.022, metal())
            rod((x * wide, -wide, 0.05), (x * wide * 0.65, -wide * 0.65, length * 0.37), 0.04, metal(0x2C2A34))


def strider_leg(hip: Point, knee: Point, foot: Point, lit: bool = True) -> None:
    dark = metal(0x2C2A34, 0.4)
    _blade(hip, knee, 0.2, 0.7)
    _blade(knee, foot, 0.24, 0.4)
    for joint in (hip, knee):
        ball(joint, 0.15, dark)
        with along(joint, between(hip, foot) + (0, 0, 0.01)):
            ring((0, 0, 0), 0.15, 0.025, metal(), (0, 90, 0))
            ring((0, 0, 0), 0.152, 0.008, glow(EMBER, 8) if lit else dark, (90, 0, 0))
    horn([knee, between(foot, knee, 1.12), between(foot, knee, 1.25) + (0, 0.08, 0)], 0.1, SHELL, 2)
    with along(between(foot, knee, 0.12), knee):
        for _ in radially(3):
            tube([(0, 0, 0.1), (0.14, 0, -0.08), (0.24, 0, -0.32)], [0.05, 0.045, 0.008], dark)


def strider_gun(lit: bool = True) -> None:
    """It points along -y, and its muzzle is 1.7 m out."""
    hull([(0.5, 0, 0.02, 0.02, 2), (0.2, 0.03, 0.26, 0.2, 1.6), (-0.4, 0, 0.17, 0.14, 1.6), (-0.7, 0, 0.08, 0.08, 2)],
         SHELL)
    rod((0, -0.5, 0), (0, -1.5, 0), 0.045, metal(0x2C2A34))
    for k in range(6):
        ring((0, -0.8 - 0.11 * k, 0), 0.055, 0.014, glow(EMBER, 2 + 2 * k) if lit else metal(), (90, 0, 0))
    with place(turn=(90, 0, 0)):
        for _ in radially(3, 90):
            tube([(0.1, 0, 0.4), (0.16, 0, 0.9), (0.12, 0, 1.45), (0.06, 0, 1.75)], [0.06, 0.04, 0.03, 0.005],
                 paint(0x3C384C, 0.36, 0.6, 0.1))


def strider_hull(whole: bool = True) -> None:
    """2.8 m long, about its centre. Unless `whole`, two of its plates are off and show the ribs."""
    dark = paint(0x2C2838, 0.36, 0.6, 0.12)
    hull([(-1.2, -0.2, 0.1, 0.05, 2), (-0.7, -0.32, 0.55, 0.2, 2.5), (0.6, -0.32, 0.55, 0.2, 2.5),
          (1.2, -0.15, 0.1, 0.05, 2)], dark)
    for k, wide in enumerate((0.66, 0.8, 0.84, 0.78, 0.62)):
        y = -1.05 + 0.4 * k
        if whole or k in (0, 1, 4):
            hull([(y - 0.1, 0, wide * 0.7, wide * 0.45, 1.7), (y + 0.2, 0.04, wide, wide * 0.62, 1.6),
                  (y + 0.5 if whole else y + 0.35, 0.1, wide * 1.04, wide * 0.68, 1.5)], SHELL)
        for side in both_sides():
            rib = [(0.3, y + 0.3, -0.5), (wide, y + 0.3, -0.2), (wide * 0.85, y + 0.3, 0.25), (0.05, y + 0.3, 0.55)]
            tube(rib if whole or side < 0 else rib[:2], 0.04, dark)
            tube([(0.3, y, -0.45), (0.35, y + 0.25, -0.72 - 0.05 * (k % 2)), (0.25, y + 0.5, -0.45)], 0.025, dark)
    for _ in both_sides():
        for z, reach in ((0.12, 1), (-0.26, 0.8)):
            outline = [V(0.02, -1.55, z + 0.02), V(0.02, -1.3, z + 0.36), V(0.7 * reach, -0.9, z + 0.34),
                       V(0.88 * reach, -0.85, z - 0.02), V(0.3, -1.35, z - 0.26), V(0.02, -1.5, z - 0.3)]
            loft([outline, [point + (0, 0.14, 0) for point in outline]], paint(0x746C58, 0.4, 0.5, 0.1), 0.02, 25)
            for corner in outline:
                ball(between(corner, (0.35, -1.25, z), 0.18), 0.03, metal(0x302C30))
        for k in range(3):
            ball((0.16 + 0.15 * k, -1.47 + 0.125 * k, 0.17 + 0.03 * k), 0.05 - 0.008 * k,
                 glow(EMBER, 18 if whole else 4) if whole or k == 1 else metal(0x201820))
    ball((0, 1.2, 0), (0.42, 0.42, 0.36), glow(MINT, 1.6) if whole else paint(0x38645C, 0.2))
    for degrees in range(0, 360, 36):
        out = around(degrees, 1)
        tube([(out.x * 0.45, 0.9, out.y * 0.4), (out.x * 0.42, 1.35, out.y * 0.36), (0, 1.66, 0)], 0.03, dark)


def strider(aim: Point = (8, 0, 0)) -> None:
    """It stands in mid stride, on 4 m of ground each way."""
    with place((0, 0, 2.6), (4, 0, 0)):
        strider_hull()
        rod((0, -0.2, 0.4), (0, -0.2, 0.85), 0.17, metal(0x2C2A34))
        with place((0, -0.2, 0.66)):
            collar(0.24)
        with place((0, -0.2, 0.92), aim):
            strider_gun()
    for side in both_sides():
        raised = 0.55 if side > 0 else 0
        strider_leg((0.62, -0.55, 2.25), (1.6, -1.2 - raised / 2, 2.7 + raised / 2),
                    (1.7, -1.7 - raised, raised + 0.05))
        strider_leg((0.62, 0.6, 2.3), (1.6, 1.15, 2.8), (1.8, 1.6 + 0.3 * side, 0.05))


def strider_calf() -> None:
    """1 m long, curled on its belly, with cables where its legs were."""
    clay = Clay(0x94887C, 0.05)
    clay.ball((0, 0.08, 0.17), (0.17, 0.33, 0.17))
    clay.limb([(0, -0.15, 0.22), (0.04, -0.32, 0.3)], [0.11, 0.07])
    clay.ball((0.09, -0.38, 0.3), (0.1, 0.1, 0.1))
    clay.limb([(0.12, -0.4, 0.28), (0.25, -0.45, 0.18)], [0.07, 0.045])
    clay.blend = 0.015
    for k in range(8):
        clay.ball((0, -0.16 + 0.065 * k, 0.335 - 0.004 * (k - 3) ** 2), 0.022)
    clay.limb([(0.07, -0.3, 0.37), (0.14, -0.2, 0.33), (0.19, -0.14, 0.24)], [0.018, 0.034, 0.012], curved=True)
    clay.limb([(0.04, -0.46, 0.37), (0.04, -0.56, 0.33), (0.07, -0.6, 0.24)], [0.018, 0.034, 0.012], curved=True)
    for y in (-0.1, 0.26):
        clay.ball((0.14, y, 0.15), (0.08, 0.09, 0.1))
    clay.fire(hide(0.6, 0.016, 0.25), 0.008)
    for eye in ((0.172, -0.335, 0.315), (0.135, -0.465, 0.315)):
        ball(eye, 0.026, paint(0x080608, 0.15))
    with along((0.01, -0.22, 0.25), (0.04, -0.32, 0.3)):
        collar(0.11, False)
    for y in (-0.1, 0.26):
        ring((0.21, y, 0.14), 0.055, 0.018, metal(), (0, 90, 0))
        for k in range(5):
            tube([(0.2, y + 0.015 * (k - 2), 0.14), (0.36, y + 0.04 * (k - 2), 0.1 + 0.015 * k),
                  (0.55, y * 2.5, -0.12)], 0.008, glow(MINT, 1.2) if k == 2 else paint(0x201C28), 6)
