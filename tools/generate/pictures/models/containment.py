"""The glass cell in which a captive is kept, 2.3 m across, and the room about it."""

from studio.materials import MOON, SCREEN, glow, metal, paint, vapour
from studio.shapes import ball, box, lathe, lettering, ring, rod, tube
from studio.space import Point, around, place
from studio.stage import mist, spot

RADIUS = 1.15
STRIP = 0xDCECF5


def _glass(height: float) -> None:
    """Painted as the streaks that glass reflects, since a true reflection is too noisy to see a face through."""
    lathe([(RADIUS, 0), (RADIUS, height)], vapour(0x6CB0C8, 0.012), 64)
    for degrees, wide, strength in ((-138, 0.1, 0.025), (-128, 0.008, 0.25), (-56, 0.012, 0.12), (-44, 0.12, 0.025)):
        ball(around(degrees, RADIUS, height * 0.55), (wide, wide, height * 0.6), vapour(0xA8D8F0, strength))
    for x, wide in ((-0.5, 0.09), (-0.36, 0.02), (0.5, 0.05)):
        ball((x, -RADIUS, height * 0.55), (wide, wide, 1.1), vapour(0xA8D8F0, 0.018), (0, 28, 0))
    for z in (0.02, height - 0.02):
        ring((0, 0, z), RADIUS, 0.006, glow(SCREEN, 2))
    for z in (0.3, height - 0.25):
        ring((0, 0, z), RADIUS, 0.012, metal())


def cell(number: str, face: Point, height: float = 2.6) -> None:
    """It is lit for a `face` that is seen from -y."""
    steel = paint(0x3C444C, 0.4, 0.6, panels=0.45)
    lathe([(RADIUS + 0.25, -0.25), (RADIUS + 0.2, 0), (RADIUS, 0.02), (RADIUS - 0.05, 0), (0, 0)], steel, 64)
    lathe([(0, height), (RADIUS + 0.15, height), (RADIUS + 0.2, height + 0.5), (0.4, height + 0.9)], steel, 64)
    ring((0, 0, height), RADIUS - 0.2, 0.025, glow(STRIP, 6))
    _glass(height)
    for degrees in (-22, 40, 140, 202):
        with place(turn=(0, 0, degrees)):
            box((RADIUS + 0.03, 0, height / 2), (0.1, 0.07, height), steel)
            for k in range(int(height / 0.3)):
                box((RADIUS + 0.03, 0, 0.2 + 0.3 * k), (0.12, 0.11, 0.04), metal())
    with place(around(-30, RADIUS - 0.06, face[2] - 0.2), (90, 0, 0)):
        box((0, 0, 0), (0.26, 0.17, 0.03), paint(0x14181C))
        with place((0, 0.01, 0.02)):
            lettering(number, 0.04, glow(SCREEN, 3))
    box((0, 0, -0.3), (16, 16, 0.1), paint(0x242A30, 0.3, panels=0.8))
    box((0, 3.2, 2), (16, 0.1, 5), paint(0x303C48, panels=0.9))
    for x in (-4.2, -2.7, 2.7, 4.2):
        box((x, 2.8, 0.6), (0.9, 0.6, 1.8), steel)
        box((x, 2.48, 1.1), (0.6, 0.02, 0.35), glow(0x3C88A8, 0.5))
        rod((x + 0.7, 3.1, 0), (x + 0.7, 3.1, 2.8), 0.02, glow(SCREEN, 2))
        tube([(x, 2.8, 1.5), (x * 0.9, 2.5, 2.6), (x * 0.5, 1.4, 2.7), (0, 0, height + 0.7)], 0.05, paint(0x181C20))
    mist(14, 0x101C28)
    spot((-0.45, -0.75, height - 0.08), face, STRIP, 3, 110, 0.12)
    spot((1.2, 2, 2.2), face, SCREEN, 4, 60)
    spot((-1.3, -2.6, 2.3), face, STRIP, 1.3, 50, 0.15)
    spot((0, 1.6, 3.2), (0, 3.2, 1.4), MOON, 2.2, 120)
