"""The armoury's bench, on which a small thing is shown."""

from studio.materials import LAMP, SCREEN, glow, metal, paint
from studio.shapes import box, rod
from studio.space import Point, V, place
from studio.stage import camera, softbox, spot


def bench(width: float, centre: Point = (0, 0, 0.1), eye: Point = (-0.3, -1, 0.42), rim: int = SCREEN) -> None:
    """Its top is at height 0. The camera takes in `width` about `centre`, from the direction of `eye`."""
    with place(scale=width):
        box((0, 0, -0.02), (4, 2, 0.04), paint(0x39424C, 0.42, 0.5, 0.25 / width, 0.6))
        box((0, 1, 0.5), (4, 0.04, 1.2), paint(0x27313E, panels=0.3))
        for x in (-0.5, 0.2, 0.55, 1.1):
            box((x, 0.82, 0.07), (0.24, 0.2, 0.14), paint(0x3A4636 if x < 0.4 else 0x4A525C))
            box((x + 0.06, 0.716, 0.09), (0.02, 0.005, 0.008), glow(rim, 12))
        rod((-2, 0.95, 0.2), (2, 0.95, 0.2), 0.012, metal())
    middle = V(*centre)
    spot(middle + V(-0.7, -0.7, 1.2) * width, middle, LAMP, 3.2, 55, 0.15)
    softbox(middle + V(0.8, 0.55, 0.7) * width, middle, rim, 2.2)
    softbox(middle + V(0.5, -1.2, 0.3) * width, middle, 0xB8C8E0, 0.5, 0.8)
    camera(middle + V(*eye) * (1.5 * width), middle, 60, 1.6)
