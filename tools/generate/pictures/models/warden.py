"""The Wardens: old, long-faced and horned, with no collar, and a mantle that is open at the throat."""

from typing import NamedTuple

from models.anatomy import Arm, Arms, horn, long_hand, trace
from models.cloth import Hoop, garment, sleeve, weave
from studio.clay import Clay
from studio.materials import EMBER, gloss, glow, hide, lattice, metal, paint
from studio.shapes import ball, ring, rod, tube
from studio.space import ORIGIN, Point, V, around, between, both_sides, place

HEAD = V(0, -0.07, 2.0)
FOLDED = Arm((0.36, -0.05, 1.3), (0.16, -0.3, 1.26), 50, 18)
LOWERED = Arm((0.35, 0.02, 1.3), (0.36, -0.08, 0.95), 70)


class Looks(NamedTuple):
    skin: int = 0x948C94
    mantle: int = 0x28484C
    gilt: int = 0xA89464
    eyes: int = EMBER
    girth: float = 1
    frown: float = 0.4  # Sorrow is below 0.
    gape: float = 0
    horns: tuple[Point, ...] = ((0.07, 0.02, 0.12), (0.15, 0.06, 0.18), (0.2, 0.1, 0.29), (0.19, 0.08, 0.42))
    crest: float = 0.46  # The height of the middle horn.


def _skull(looks: Looks) -> Clay:
    jaw = looks.gape * 0.05
    clay = Clay(looks.skin, 0.04)
    clay.ball((0, 0.03, 0.075), (0.092, 0.125, 0.105))
    clay.ball((0, -0.04, -0.03), (0.062, 0.07, 0.115))
    clay.ball((0, -0.075, -0.1), (0.046, 0.05, 0.04))
    clay.ball((0, -0.065, -0.16 - jaw), (0.032, 0.04, 0.04 + jaw / 2))
    clay.blend = 0.016
    clay.limb([(0, -0.05, 0.165), (0, -0.1, 0.09), (0, -0.112, 0.01), (0, -0.128, -0.085)],
              [0.016, 0.011, 0.013, 0.012], curved=True)
    clay.mirrored = True
    clay.limb([(0.014, -0.108, 0.048 - 0.02 * looks.frown), (0.052, -0.095, 0.05),
               (0.092, -0.045, 0.04 + 0.025 * looks.frown), (0.135, 0.04, 0.075)], [0.011, 0.015, 0.014, 0.004],
              curved=True)
    clay.limb([(0.035, -0.092, -0.035), (0.078, -0.055, -0.018), (0.1, 0, -0.005), (0.135, 0.06, 0.01)],
              [0.008, 0.016, 0.013, 0.003], curved=True)
    clay.limb([(0.02, -0.108, -0.045), (0.05, -0.092, -0.1), (0.05, -0.07, -0.165 - jaw), (0.06, 0, -0.1)],
              [0.005, 0.011, 0.016, 0.014], curved=True)
    return clay


def _wrinkle(clay: Clay, looks: Looks) -> None:
    lines = [[(0.016, z - 0.012 * looks.frown), (0.04, z + 0.006), (0.07, z)] for z in (0.082, 0.1, 0.118)]
    lines += [[(0.02, z + 0.012), (0.045, z), (0.075, z + 0.016)] for z in (-0.014, -0.028)]
    lines += [[(x, -0.088), (x * 1.2, -0.112)] for x in (0.012, 0.024)]
    lines += [[(0.004, z - 0.006), (0.018, z + 0.004)] for z in (-0.02, -0.038, -0.056)]
    mouth = trace(clay, [(0, -0.122), (0.022, -0.121), (0.044, -0.136)])
    paths = [trace(clay, line) for line in lines]
    clay.colour, clay.blend = looks.skin - (looks.skin >> 2 & 0x3F3F3F), 0.004
    for path in paths:
        clay.limb(path, 0.0016, carve=True)
    clay.limb(mouth, 0.003, carve=True)
    if looks.gape:
        clay.colour = 0x40383C
        clay.ball((0, -0.11, -0.124 - 0.026 * looks.gape), (0.016 + 0.018 * looks.gape, 0.05, 0.03 * looks.gape),
                  carve=True)


def warden_head(looks: Looks = Looks(), alive: bool = True, grain: float = 0.0024) -> None:
    """About its own centre."""
    clay = _skull(looks)
    _wrinkle(clay, looks)
    eye, slant = V(0.046, -0.076, 0.014), (0, -20 * looks.frown, 25)
    clay.colour, clay.blend = 0x4C3C48, 0.01
    clay.ball(eye + (0.003, -0.018, 0.002), (0.03, 0.022, 0.019), slant, carve=True)
    clay.colour, clay.blend = looks.skin - (looks.skin >> 2 & 0x3F3F3F), 0.003
    clay.ball(eye + (0, -0.002, 0.013 if alive else 0.004), (0.028, 0.022, 0.01 if alive else 0.016), slant)
    clay.ball(eye + (0, -0.001, -0.014), (0.026, 0.019, 0.007), slant)
    clay.colour, clay.blend = looks.skin, 0.008
    jaw = looks.gape * 0.055
    for x, long in ((0.01, 0.12), (0.03, 0.08), (0.052, 0.05)):
        top = V(x, -0.09 + x * 0.3, -0.175 - jaw)
        clay.limb([top, top + (0.003, -0.008, -long / 2), top + (-x * 0.15, 0, -long)], [0.01, 0.007, 0.003])
    gilt = metal(looks.gilt, 0.42, 0.04)
    with place(scale=(looks.girth ** 0.6, 1, 1)):
        clay.fire(hide(0.5, 0.007, 0.2), grain)
        for _ in both_sides():
            for k in range(4 if looks.gape else 0):
                gum = V(0.004 + 0.007 * k, -0.112 + 0.0012 * k * k, -0.122 - 0.0008 * k * k)
                rod(gum, gum - (0, 0, 0.012 + 0.003 * k), 0.004, weave(0xB0A890), 0.001, 6)
            ball(eye, (0.025, 0.018, 0.016), paint(0x08080C, 0.6), slant)
            if alive:
                ball(eye + (0.001, -0.0155, -0.002), (0.012, 0.004, 0.0065), glow(looks.eyes, 2.5), slant)
                ball(eye + (0.001, -0.019, -0.002), (0.0018, 0.0015, 0.006), gloss())
            horn(looks.horns, 0.03 * looks.girth, gilt)
        horn([(0, -0.02, 0.14), (0, 0.02, 0.14 + (looks.crest - 0.14) * 0.55), (0, 0.03, looks.crest)], 0.03, gilt)


def _neck(looks: Looks, alive: bool) -> None:
    clay = Clay(looks.skin, 0.04)
    clay.limb([(0, 0.02, 1.6), (0, 0.01, 1.8), (0, -0.03, 1.98)], [0.1, 0.058, 0.06])
    clay.limb([(-0.2, 0.02, 1.62), (0, 0.03, 1.68), (0.2, 0.02, 1.62)], 0.05)
    clay.mirrored, clay.blend = True, 0.012
    clay.limb([(0.062, -0.03, 1.93), (0.048, -0.04, 1.78), (0.02, -0.085, 1.64)], 0.011, curved=True)
    for k in range(7):
        y, z = -0.075 + 0.02 * (1 - abs(k - 3) / 3), 1.86 - 0.027 * k
        clay.limb([(0, y, z - 0.012), (0.036, y + 0.016, z + 0.008)], 0.007)
        for side in (1, -1) if alive else ():
            tube([(0, y + 0.002, z - 0.025), (side * 0.03, y + 0.012, z - 0.009)], 0.002, glow(looks.eyes, 1.5), 5)
    clay.fire(hide(0.5, 0.006, 0.2), 0.005)


def _mantle(looks: Looks) -> None:
    gilt, cloth = metal(looks.gilt, 0.42, 0.04), weave(looks.mantle)
    garment([Hoop(0.01, 1.66, 0.17, 0.115, 25, 0.02), Hoop(-0.01, 1.45, 0.23, 0.17, 0, 0.04),
             Hoop(-0.01, 0.9, 0.24, 0.2), Hoop(0, 0, 0.3, 0.26, 0, 0.12)], weave(0x24222A))
    garment([Hoop(0.02, 1.72, 0.13, 0.11, 55, 0.01), Hoop(0.02, 1.63, 0.3, 0.17, 32, 0.03),
             Hoop(0.03, 1.3, 0.34, 0.22, 30), Hoop(0.06, 0.6, 0.4, 0.28, 36, 0.12),
             Hoop(0.12, 0, 0.48, 0.38, 40, 0.14)], cloth, gilt)
    for k in range(3):
        top, wide = 1.745 - 0.05 * k, 0.13 + 0.08 * k
        garment([Hoop(0.02, top, wide, 0.11 + 0.03 * k, 55 - 9 * k, 0),
                 Hoop(0.02, top - 0.025, wide + 0.09, 0.17 + 0.025 * k, 42 - 4 * k, 0.01),
                 Hoop(0.02, top - 0.085, wide + 0.135, 0.2 + 0.02 * k, 38 - 2 * k, 0.02)],
                lattice(0.035, looks.mantle), gilt)
    for sag in (0.05, 0.1):
        tube([(-0.14, -0.17, 1.6), (-0.08, -0.19, 1.6 - sag * 0.8), (0, -0.2, 1.6 - sag),
              (0.08, -0.19, 1.6 - sag * 0.8), (0.14, -0.17, 1.6)], 0.004, gilt)
    for _ in both_sides():
        ring((0.145, -0.175, 1.6), 0.024, 0.008, gilt, (80, 0, 20))
        ball((0.145, -0.175, 1.6), 0.018, gloss(looks.mantle))


def ruff(looks: Looks) -> None:
    """The stiff collar that stands behind the head."""
    garment([Hoop(0.03, 1.7, 0.12, 0.1, 62, 0), Hoop(0.05, 1.85, 0.15, 0.13, 72, 0.03),
             Hoop(0.08, 2.02, 0.25, 0.18, 84, 0.05)], weave(looks.mantle), metal(looks.gilt, 0.42, 0.04))


def warden(arms: Arms = (FOLDED, FOLDED), look: Point = ORIGIN, looks: Looks = Looks(), alive: bool = True,
           grain: float = 0.003) -> None:
    """2.5 m tall, with its horns. It is shown without its `ruff`, which some do not wear."""
    with place(HEAD, look):
        warden_head(looks, alive, grain)
    with place(scale=(looks.girth, looks.girth ** 0.6, 1)):
        _neck(looks, alive)
        _mantle(looks)
    for _, arm in zip(both_sides(), arms):
        sleeve((0.3 * looks.girth, 0, 1.52), arm.elbow, arm.wrist, 0.22, weave(looks.mantle), 0.06 * looks.girth)
        long_hand(arm, looks.skin, 0.2 + 0.07 * looks.girth, 1.15 * looks.girth)


def dead_warden(look: Point) -> None:
    """To be laid on its back. Its mantle has sunk, and one hand lies on its chest."""
    looks = Looks(0x787880, 0x243C40)
    with place(HEAD + (0, 0.06, 0), look):
        warden_head(looks, False, 0.002)
    with place(scale=(1, 0.6, 1)):
        _neck(looks, False)
        _mantle(looks)
    arm = Arm((0.33, -0.13, 1.18), (0.16, -0.16, 1.36), -90, 7)
    long_hand(arm, looks.skin, 0.25, 1.15)
    tube([(0.38, 0, 1.4), arm.elbow, between(arm.elbow, arm.wrist, 0.7)], [0.06, 0.06, 0.045], weave(looks.mantle))


def family_disc() -> None:
    """0.13 m across, lying flat, and engraved with five small figures."""
    worn, cut = metal(0xA89464, 0.5, 0.03), weave(0x281C10)
    rod(ORIGIN, (0, 0, 0.006), 0.065, worn, sides=40)
    ring((0, 0, 0.006), 0.062, 0.003, worn)
    for k, tall in enumerate((0.7, 1, 1.15, 0.85, 0.6)):
        with place((0.021 * (k - 2), -0.026, 0.006), scale=(1, tall, 0.15)):
            rod(ORIGIN, (0, 0.036, 0), 0.008, cut, 0.003)
            ball((0, 0.042, 0), 0.005, cut)
            for degrees in (55, 90, 125):
                rod((0, 0.042, 0), around(degrees, 0.013) + (0, 0.042, 0), 0.0012, cut)


def abacus(looks: Looks) -> None:
    """0.5 m wide and 0.36 m tall, upright about its centre, with beads of light."""
    gilt = metal(looks.gilt, 0.35, 0.04)
    for _ in both_sides():
        horn([(0, 0, -0.19), (0.2, 0, -0.17), (0.255, 0, 0), (0.24, 0, 0.16), (0.28, 0, 0.28)], 0.02, gilt)
        tube([(0, 0, 0.15), (0.14, 0, 0.155), (0.245, 0, 0.18)], 0.008, gilt)
    rod((0, 0, -0.19), (0, 0, -0.3), 0.02, gilt, 0.008)
    for row, (first, second) in enumerate(((2, 7), (5, 6), (1, 4), (7, 9), (3, 8))):
        z = 0.11 - 0.056 * row
        rod((-0.245, 0, z), (0.245, 0, z), 0.0025, gilt, sides=6)
        for index in range(11):
            at = V(-0.21 + 0.03 * index + 0.06 * ((index >= first) + (index >= second)), 0, z)
            ball(at, (0.0125, 0.019, 0.019), glow(EMBER if first <= index < second else looks.eyes, 1.1))
