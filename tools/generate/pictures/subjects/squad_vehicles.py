"""The vehicles that a squad can bring."""

from models.landmarks import farmhouse, pole_line
from models.landscape import fir, grass, ground, within, wood
from models.people import WALKING, soldier
from models.squad_vehicles import armoured_car, drone
from studio.materials import LAMP, MOON, SODIUM, stone
from studio.space import place
from studio.stage import camera, mist, picture, sky, softbox, spot, sun


@picture("item-armoured-car")
def armoured_car_on_a_track() -> None:
    with place(turn=(0, 0, -52)):
        armoured_car(-12)
        spot((0, -2.7, 1.2), (0, -8, 0), LAMP, 8, 80)
    with place((3.3, 1.4, 0), (0, 0, -60)):
        soldier(WALKING)
    ground(stone(0x28241E, 0x3C362C, 0.9, wet=True), hills=12)
    grass(within(-14, 14, 4, 16), 600, 0.6)
    pole_line((-7, 14, 0), (16, 12, 0), 3)
    wood(fir, within(-50, 50, 35, 70), 80)
    sky(0x3C5470, 0x0C1830, 0.6)
    mist(55, 0x2C405A)
    sun((-0.8, 1, 0.7), MOON, 4)
    spot((4, -7, 5), (0, 0, 1.2), 0xE8E4DC, 1.6, 50, 0.15)
    camera((0, -9, 1.5), (0.1, -0.8, 1.3), 42, 0.4)


@picture("item-drone")
def drone_over_a_farm() -> None:
    with place((0, 0, 7), (12, -6, -28)):
        drone()
    with place((-14, 52, 0), (0, 0, 20)):
        farmhouse()
    ground(hills=14)
    wood(fir, within(-60, 60, 50, 110), 140)
    sky(0x3C5470, 0x0C1830, 0.5)
    mist(70, 0x2C405A)
    sun((0.8, 1, 0.8), MOON, 3.5)
    softbox((-1, -1.2, 7.9), (0, 0, 7), 0xDCE6F5, 4.5)
    spot((1.4, -0.4, 6.6), (0, 0, 7), SODIUM, 1.5)
    camera((0, -1.45, 7.24), (0, -0.1, 6.98), 50, 0.9)
