"""What is thrown, and what is fired from the shoulder."""

from models.bench import bench
from studio.materials import metal, paint
from studio.shapes import box, cutout, lathe, ring, rod
from studio.space import place, radially
from studio.stage import picture


def _grenade() -> None:
    olive = paint(0x55603C, 0.5, size=0.02)
    profile = [(0, 0), (0.018, 0.002), (0.029, 0.022), (0.031, 0.044), (0.026, 0.068), (0.012, 0.083), (0, 0.084)]
    lathe(profile, paint(0x22261C), smooth=True)
    for _ in radially(8):
        for radius, z, lean in ((0.025, 0.014, 28), (0.031, 0.032, 6), (0.031, 0.05, -8), (0.026, 0.068, -30)):
            box((radius, 0, z), (0.008, radius * 0.68, 0.016), olive, 0.003, (0, lean, 0))
    rod((0, 0, 0.078), (0, 0, 0.083), 0.02, paint(0xD8B030, size=0.02), 0.016)
    rod((0, 0, 0.08), (0, 0, 0.102), 0.009, metal(size=0.02))
    cutout([(-0.012, 0.1), (-0.012, 0.108), (0.016, 0.108), (0.036, 0.08), (0.043, 0.025), (0.04, 0.025),
            (0.033, 0.078), (0.014, 0.1)], 0.012, metal(size=0.02), 0.001)
    ring((0.011, -0.006, 0.088), 0.014, 0.0011, metal(0xC8CCD0), (0, 80, -20))


@picture("item-grenade")
def grenades() -> None:
    with place((-0.03, 0, 0), (0, 0, -75)):
        _grenade()
    with place((0.035, 0.06, 0.034), (0, 84, -25)):
        _grenade()
    bench(0.27, (0.02, 0, 0.052), (-0.2, -1, 0.25))
