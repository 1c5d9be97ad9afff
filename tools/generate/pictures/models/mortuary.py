"""The room in which bodies are examined. The table lies along x, and its top is at height 0."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from studio.materials import MOON, SCREEN, glass, glow, metal, paint
from studio.shapes import ball, box, lathe, ring, rod, sheet, tube
from studio.space import ORIGIN, Point, V, along, bumps, place, radially
from studio.stage import mist, softbox, spot

FLOOR = -0.9
RIB = ((-0.8, 0.12), (-0.9, 0.02), (0, 0), (0.9, 0.02), (0.8, 0.12))


def table(length: float = 2.4, width: float = 0.95) -> None:
    steel = paint(0x58606A, 0.48, 0.7, 0.3)
    box((0, 0, -0.04), (length, width, 0.08), steel, 0.015)
    for side in (1, -1):
        box((0, side * width / 2, 0), (length, 0.035, 0.05), metal(), 0.012)
        box((side * length / 2, 0, 0), (0.035, width, 0.05), metal(), 0.012)
        box((0, side * (width / 2 - 0.07), 0), (length - 0.2, 0.012, 0.003), paint(0x14181C), 0)
        box((side * length * 0.28, 0, -0.5), (0.25, 0.4, 0.84), steel)
    box((0, 0.11 - width / 2, 0.001), (1.6, 0.03, 0.003), paint(0xB8B8B0), 0)
    for k in range(16):
        box((-0.775 + 0.1 * k, 0.11 - width / 2, 0.002), (0.05, 0.028, 0.003), paint(0x101010), 0)


@contextmanager
def laid_out(feet: float, lift: float, y: float = 0) -> Iterator[None]:
    """What stands at the origin lies on its back, with its head towards -x."""
    with place((feet, y, lift), (-90, 0, 90)):
        yield


def shroud(start: float, end: float, high: float, wide: float = 0.26, table_width: float = 0.95) -> None:
    """A sheet over the legs, which hangs down both sides of the table."""
    def point_at(u: float, v: float) -> Point:
        across, edge = (v - 0.5) * (table_width + 0.6), table_width / 2 + 0.03
        over = max(0, abs(across) - edge)
        form = math.exp(-abs(across / wide) ** 3) * high * (1 - 0.35 * u + 0.5 * math.exp(-((u - 0.88) * 12) ** 2))
        crease = abs(bumps((u * 7 + across * 2, across * 1.6, 0), 1, 2))
        return (start + (end - start) * u + 0.04 * bumps((0, across, 0), 0.3),
                math.copysign(min(abs(across), edge) + over * (0.05 + crease * 0.4), across),
                0.03 + form * min(1, (1 - u) * 14) + crease * 0.03 - over)

    cloth = paint(0x3C5458, 0.9, size=0.2)
    sheet(point_at, cloth, 90, 90)
    tube([point_at(0, k / 40) for k in range(41)], 0.012, cloth, 6)


def forceps(at: Point, heading: float, length: float = 0.17) -> None:
    with place(at, (0, 0, heading), length):
        for side in (1, -1):
            tube([(side * 0.1, 0, 0.02), (0, 0.6, 0.02), (-side * 0.04, 1, 0.02)], 0.016, metal(0xC8CCD0), 6)
            ring((side * 0.13, -0.07, 0.02), 0.07, 0.013, metal(0xC8CCD0))


def dish(at: Point, radius: float = 0.09) -> None:
    with place(at, scale=radius):
        lathe([(0, 0.03), (0.75, 0.03), (0.95, 0.35), (1.05, 0.35), (0.8, 0)], metal(0xB0B8C0, 0.3))


def tray(at: Point, heading: float = 0) -> None:
    with place(at, (0, 0, heading)):
        box((0, 0, 0.006), (0.32, 0.23, 0.012), metal())
        box((0, 0, 0.012), (0.29, 0.2, 0.004), paint(0x304C4C, 0.9))
        for x in (-0.1, -0.03):
            forceps((x, -0.065, 0.014), 0, 0.15)
        for x in (0.04, 0.075, 0.11):
            rod((x, -0.08, 0.018), (x, 0.08, 0.018), 0.005, metal(0xC8CCD0), 0.002, 6)


def surgical_lamp(at: Point, towards: Point, strength: float = 3.5, angle: float = 85) -> None:
    enamel = paint(0x90989C, 0.35)
    with along(at, towards):
        lathe([(0, -0.14), (0.15, -0.12), (0.28, -0.04), (0.3, 0.01), (0.28, 0.01), (0.27, -0.01), (0, -0.01)], enamel)
        rod(ORIGIN, (0, 0, 0.09), 0.018, metal())
        for _ in radially(6):
            ball((0.17, 0, 0), (0.06, 0.06, 0.008), glow(0xFFF0DC, 7))
            ring((0.17, 0, 0), 0.068, 0.008, metal())
    behind = V(*at) + (V(*at) - towards) * (0.12 / math.dist(at, towards))
    tube([behind, behind + (0.1, 0.15, 0.15), behind + (0.5, 0.3, 0.3), behind + (0.6, 0.3, 1.5)], 0.025, enamel)
    spot(V(*at) + (V(*towards) - at) * 0.16, towards, 0xFFF0DC, strength, angle, 0.12)


def mortuary(eye: Point, lamp: Point, centre: Point, fill: float) -> None:
    """The walls and all of the light, for a camera at `eye` that looks at `centre`."""
    box((0, 0, FLOOR - 0.05), (12, 12, 0.1), paint(0x283034, 0.3, panels=0.4))
    for _ in radially(2):
        box((-3.4, 0, 1), (0.1, 8, 4), paint(0x405058, 0.3, panels=0.25))
        for y in (-1.2, -0.4, 0.4, 1.2, 2):
            for z in (-0.45, 0.25, 0.95):
                box((-3.33, y, z), (0.08, 0.72, 0.62), metal(0x707880))
                box((-3.27, y + 0.24, z), (0.04, 0.04, 0.2), metal())
    box((0, 2.7, 1), (8, 0.1, 4), paint(0x405058, 0.3, panels=0.25))
    box((0, 2.35, -0.5), (6, 0.6, 0.85), paint(0x48525A, 0.4, 0.5, panels=0.6))
    for x in (-2.2, -1.65, 0.9, 1.45):
        box((x, 2.62, 0.55), (0.48, 0.04, 0.6), glow(0x4C7890, 0.4))
        for k in range(6):
            z, wide = 0.42 + 0.06 * k, 0.18 - 0.007 * (k - 2) ** 2
            tube([(x + wide * across, 2.59, z - drop) for across, drop in RIB], 0.009, glow(0xB8DCEC, 0.6), 5)
        rod((x, 2.59, 0.3), (x, 2.59, 0.8), 0.018, glow(0xB8DCEC, 0.6))
    for k in range(7):
        rod((-1 + 0.24 * k, 2.3, -0.07), (-1 + 0.24 * k, 2.3, 0.1 + k % 3 * 0.06), 0.07, glass(0xD8C890, 0.3))
    box((0, 2.6, 0.45), (1.2, 0.05, 0.02), glow(SCREEN, 2))
    mist(16, 0x121C28)
    surgical_lamp(lamp, centre)
    towards_eye = V(*eye) - centre
    softbox(V(*centre) + (-towards_eye.x - 0.8, 1.8, 0.8), centre, SCREEN, 0.5)
    spot(V(*centre) + (-0.6, -1.3, 1.7), centre, 0xF0F0F0, fill, 70, 0.2)
    spot((0, 1.6, 2.4), (0, 2.6, 0.2), MOON, 1.6, 130)
