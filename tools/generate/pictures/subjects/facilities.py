"""The facilities that lie wholly underground, seen from inside."""

from models.airframe import State
from models.base_furniture import case, crate, drawers, papers, work_lamp
from models.base_industry import REACTOR, STORES, WORKSHOP, racking
from models.base_living import QUARTERS
from models.base_parts import RED, TIMBER, WHITE, block
from models.base_science import LISTENING_POST
from models.base_shell import Room, roofed
from models.base_staff import engineer, scientist, stand, trooper
from models.base_ways import HANGAR
from models.interceptors import kestrel
from models.people import SEATED, WALKING, WORKING, person
from studio.materials import LAMP, MOON, SCREEN, SODIUM, glow, vapour
from studio.shapes import ball, rod
from studio.space import Point, V, around, place
from studio.stage import bulb, camera, mist, picture, softbox, spot


def _inside(room: Room, eye: Point, towards: Point, lens: float = 36, fill: float = 0.3, height: float = 3.3) -> None:
    """With a little night-blue light from behind the camera."""
    roofed(room, height)
    softbox((0, -5, 2.6), (0, 1, 1), MOON, fill)
    mist(40, 0x182434)
    camera(eye, towards, lens, 0.5)


def _downlight(x: float, y: float, colour: int, strength: float = 3, angle: float = 115) -> None:
    spot((x, y, 2.95), (x, y + 0.3, 0.9), colour, strength, angle, 0.08)


@picture("facility-hangar")
def hangar() -> None:
    roofed(HANGAR, 6, 2)
    with place((0.3, 1.2, 0), (0, 0, -22), 0.68):
        kestrel(State.PARKED)
    stand(engineer, (1.5, -1.6, 0), 215, WORKING)
    stand(engineer, (-3.2, -1, 0), 120, WALKING)
    drawers((2.6, -1.2, 0), (0.9, 0.5, 0.95), RED, 5)
    spot(work_lamp((-4.6, 0.5, 0), (0, -2, 1.2)), (0, -1, 1.2), LAMP, 3, 100)
    spot((1, -3, 5.5), (0, -1, 1), 0xDCE8FF, 3.5, 110, 0.1)
    spot((0, 5, 5.5), (0, 3, 1), SCREEN, 3, 130, 0.1)
    bulb((5, 4, 3.5), SODIUM, 2, 2.5)
    softbox((5, -9, 2), (0, 0, 1), MOON, 0.6)
    mist(45, 0x1C2A3C)
    camera((3.6, -9.6, 2), (-0.4, 0, 1.5), 36, 0.25)


@picture("facility-quarters")
def quarters() -> None:
    _inside(QUARTERS, (3.2, -3.3, 1.45), (-0.1, 1, 1.08), 36)
    stand(trooper, (-1.75, 0.2, 0), 195)
    block((-0.3, -1.3, 0.4), (1.2, 0.6, 0.04), TIMBER)
    case((-0.3, -1.3, 0), (0.9, 0.5, 0.4))
    papers((-0.4, -1.3, 0.44))
    _downlight(1.6, -0.4, LAMP, 2.6)
    _downlight(-1.8, -0.4, LAMP, 2.2)
    for x in (-0.9, 0.9, 2.7):
        bulb((x - 0.2, 2, 1.1), SODIUM, 1.6, 0.7)


@picture("facility-stores")
def stores() -> None:
    _inside(STORES, (-1.2, -5, 1.5), (1.1, 0.5, 1.1), 33)
    racking((3.35, -2.6, 0), -90)
    crate((-1.75, -2.5, 0), (0.8, 0.8, 0.7), 20)
    stand(engineer, (-0.2, 0.7, 0), 170, WORKING)
    _downlight(-1.2, 0.4, LAMP, 3.4, 140)
    _downlight(1.9, -1.3, LAMP, 3.2)
    bulb((2.4, 0.9, 2.7), SCREEN, 2, 1.4)


@picture("facility-workshop")
def workshop() -> None:
    _inside(WORKSHOP, (-2.9, -3, 1.65), (0.1, 1, 1.3), 35)
    stand(engineer, (1.0, -0.25, 0), 195, WORKING)
    arc = V(0.7, 0.3, 1.13)
    ball(arc, 0.03, glow(0xC0DCFF, 90))
    ball(arc + (0, 0, 0.4), (0.2, 0.2, 0.5), vapour(MOON, 0.08, 0.2))
    for index in range(34):
        flight = around(index * 47, 0.25 + index % 7 * 0.07, 0.3 - index % 5 * 0.13)
        rod(arc + flight * 0.72, arc + flight, 0.002, glow(SODIUM, 14), sides=4)
    bulb(arc + (-0.1, -0.08, 0.12), 0xA8C8FF, 1.6, 0.8)
    _downlight(-1, 0.4, LAMP, 3.2, 140)
    _downlight(2.4, 0.8, SODIUM, 2.6, 140)


@picture("facility-reactor")
def reactor() -> None:
    _inside(REACTOR, (-1, -5.8, 1.25), (0, 0.7, 1.6), 30, 0.5, 4.2)
    stand(scientist, (-1.7, -1.7, 0), 150)
    stand(engineer, (1.7, -1.2, 0), 200)
    spot((2.5, -1.5, 3.8), (0.5, 1, 1.5), SCREEN, 1.6, 100)


@picture("facility-listening-post")
def listening_post() -> None:
    _inside(LISTENING_POST, (-0.9, -3.5, 1.55), (0.7, 1, 1.3), 34, 0.35)
    for x in (-0.8, 0.8):
        stand(person, (x, -0.2, 0), 180, SEATED)
        for side in (-0.09, 0.09):
            ball((x + side, -0.1, 1.25), (0.03, 0.05, 0.055), WHITE)
        ball((x, -0.1, 1.28), (0.098, 0.018, 0.11), WHITE)
    _downlight(0, 0.1, LAMP, 2, 85)
    bulb((0, 2, 1.7), SODIUM, 0.8)
    spot((1.5, -0.5, 2.9), (2.85, 1.5, 1.4), MOON, 2.5, 50)
