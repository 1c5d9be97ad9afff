"""Each kind of alien, as a squad first meets it."""

from models.ashen import ashen
from models.landscape import fir, grass, ground, within, wood
from studio.materials import EMBER, MOON
from studio.stage import camera, mist, picture, sky, spot, sun


@picture("alien-ashen")
def ashen_in_the_barley() -> None:
    ashen()
    ground(hills=8)
    grass(within(-5, 5, 0.4, 12), 260, 1.0, 0x9A8C58)
    wood(fir, within(-50, 40, 45, 80), 60)
    sky(clouds=0.5, stars=1)
    mist(45)
    sun((1.2, 2, 0.9), MOON, 5)
    spot((-1.9, -1.0, 1.7), (0, -0.1, 1.3), 0xDCE6F5, 2.2, 24)
    spot((-1.2, 1.6, 1.2), (0, -0.1, 1.2), EMBER, 5, 30)
    camera((0.25, -1.65, 1.15), (-0.1, -0.2, 1.19), 48, 0.9)
