"""Where battles are fought."""

from models.landscape import fir, grass, ground, within, wood
from models.people import soldier
from studio.materials import EMBER, MOON, glow, lattice
from studio.shapes import lathe, ring, tube
from studio.space import place, radially
from studio.stage import camera, haze, mist, picture, sky, spot, sun


@picture("site-landing")
def landing() -> None:
    ground(hills=14)
    with place((2, 14, 4.2), (-5, 4, 0)):
        lathe([(0, -1.0), (2, -0.9), (5.6, -0.2), (6.4, 0.1), (5.2, 0.5), (2.6, 1.1), (1.6, 2), (0, 2.3)],
              lattice(0.7, seams=8), 64, True)
        ring((0, 0, -0.75), 3.2, 0.1, glow(EMBER, 25))
        for _ in radially(9):
            tube([(1.2, 0, 2.1), (3, 0, 1.1), (6.4, 0, 0.2), (6.9, 0, -0.6)], [0.08, 0.2, 0.22, 0.02], lattice(0.3))
        spot((0, 0, -1.3), (0, 0, -4), EMBER, 16, 100)
    grass(within(-12, 16, -6, 24), 1500, 0.6)
    wood(fir, within(-60, 60, 32, 70), 90)
    for x, y in ((-2.2, -2), (-0.6, 1)):
        with place((x, y, 0), (0, 0, 168)):
            soldier()
            spot((-0.05, -0.9, 1.42), (0, -12, 2.5), 0xDDEEFF, 1.5, 16, 0.002)
    haze((0, 10, 5), (50, 50, 12), 0.35)
    sky(clouds=0.5, stars=1)
    mist(70)
    sun((-1, 1.5, 1), MOON, 1.6)
    camera((-1, -7.5, 1.2), (0.8, 14, 3), 38, 0)
