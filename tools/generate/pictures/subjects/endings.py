"""The ways in which a campaign ends. Words are written over the left third and the bottom fifth of each."""

import random

from models.actors import REACHING, YIELDING, Costume, Crown, actor
from models.aftermath import darkened, dust_sheet, lot_board, open_collar, shut_hangar
from models.air import fog, halo
from models.airframe import State
from models.anatomy import Arm
from models.ashen import ashen
from models.base_furniture import barrel, crate
from models.base_parts import BLUE
from models.council_chamber import armchair, chamber, each_seat, strewn_papers
from models.countryfolk import townsfolk
from models.fire import FIRELIGHT, flames, smoke, sparks
from models.framing import View
from models.heavens import glowing_sky, great_ring, projected_earth
from models.interceptors import kestrel
from models.landmarks import shelter
from models.landscape import grass, ground, oak, within
from models.town import church, skyline
from models.ufos import assault_ship, harvester, raider, scout
from models.warden import LOWERED, Looks, ruff, warden
from models.watch_radar import great_dish
from studio.materials import EMBER, LAMP, MOON, glow, paint, stone, vapour
from studio.shapes import Template, ball, box, rod, sheet
from studio.space import Point, V, between, bumps, in_world, place
from studio.stage import bulb, camera, haze, mist, picture, softbox, spot, sun


def _hillside(u: float, v: float) -> Point:
    y = 4000 * v**4 - 2
    x = (2 * u - 1) * (y * 0.8 + 8)
    fall = min(1, max(0, y - 10) / 50)
    hills = max(0, y - 1100) / 2900 * (50 + 90 * bumps((x, y, 0), 700))
    return x, y, hills - 14 * fall


@picture("ending-victory", full_screen=True)
def sunrise_through_an_open_collar() -> None:
    view = View((0, 0, 1.1), (0, 1.85, 1.2), 48)
    view.shoot(0.22)
    sheet(_hillside, stone(0x40381C, 0x242C18, 90), 120, 150)
    grass(within(-6, 6, 4.5, 11), 900, 0.36, 0x8C7840)
    tree = Template(oak)
    for start, end in (((-260, 330), (140, 420)), ((20, 200), (140, 260)), ((-420, 620), (480, 700)),
                       ((-100, 170), (-45, 200)), ((-600, 1000), (600, 950))):
        for _ in range(round((end[0] - start[0]) / 9)):
            tree.put(between((*start, -16), (*end, -16), random.random()), (0, 0, random.uniform(0, 360)),
                     random.uniform(0.5, 1.2))
    great = darkened(assault_ship)
    great.put((-58, 290, -2), (4, 13, 10), 2.7)
    great.put((205, 600, -2), (0, -12, 0), 2.4)
    great.put((-290, 800, -4), (0, -7, 0), 2.2)
    for x, y in ((-70, 240), (60, 300), (-40, 480), (200, 520)):
        fog((x, y, -9), y * 0.9, y * 0.06, 0xC89058, 0.9)
    with place((0.43, 1.95, 0), (0, 0, -64)):
        ashen(grain=0.0035, arm=((0.16, -0.14, 0.92), (0.055, -0.36, 1.05)), look=(6, 0, 2), freed=True)
        held, brow = in_world((0, -0.45, 1.2)), in_world((0, -0.2, 1.3))
    with place(held, (90, 0, 0)), place(turn=(0, 0, 168), scale=1.35):
        open_collar()
    rising = between(view.eye, held, 2800)
    ball(rising, 62, glow(0xFFE0A0, 26))
    glowing_sky(rising, (0xD89050, 0xA08068, 0x485C7C, 0x203458), 0xFFB060, 1.5, 0.5, 0xFFB070, 0x484458)
    mist(1300, 0xB87C48)
    sun((0, 1, 0.14), 0xFFB868, 5)
    spot(brow + (-1.6, 0.5, 0.2), brow, 0xFFB870, 6, 45)
    spot(brow + (1.2, 1.2, 0.9), brow, MOON, 3, 45)
    spot(held + (-0.5, -0.7, 0.5), held, 0xFFC890, 2.5, 17)
    softbox(brow + (-0.5, -1.5, 0.4), brow, MOON, 0.25)


@picture("ending-bases-lost", full_screen=True)
def radar_over_a_burning_base() -> None:
    view = View((0, -14, 1.6), (0, 46, 10.4), 32)
    view.shoot()
    with place((13, 40, 0)):
        great_dish(-42, 42)
    ground(stone(0x24262A, 0x3C3C3E, 2, 0.8), 1200, 30, 130)
    with place((-2, 22, -0.7), (5, -13, 70)):
        darkened(lambda: kestrel(State.PARKED)).put((0, 0, 0))
    ruin = darkened(shelter)
    ruin.put((36, 62, 0), (0, 0, -25))
    ruin.put((-20, 74, 0), (0, 0, 15))
    for x, y, width, height in ((-4, 23.5, 6, 6), (22, 52, 14, 15), (33, 54, 14, 11), (5, 60, 15, 13),
                                (14, 56, 14, 10), (-16, 68, 16, 10), (-38, 90, 18, 9), (11, 14, 3, 2)):
        flames((x, y, 0), width, height)
    for x, y, width in ((24, 66, 36), (-44, 94, 28)):
        smoke((x, y, 0), width, 62, 18)
    sparks((12, 30, 7), (10, 6, 5), 260, (0.22, 0, 0.16), 0.014)
    rubble = Template(lambda: box((0, 0, 0), (0.7, 0.45, 0.12), stone(0x444446, 0x2C2C30, 0.3)))
    for _ in range(90):
        rubble.put(within(-10, 18, 0, 30)(), (random.gauss(0, 25), random.gauss(0, 25), random.uniform(0, 90)),
                   random.uniform(0.3, 1.5))
    ships = [Template(ship) for ship in (assault_ship, scout, raider, harvester)]
    ships[0].put(view.at(0.43, 0.76, 125), (10, 6, 0))
    for index in range(44):
        up = random.uniform(0.42, 0.98)
        depth = random.uniform(190, 420) / (up - 0.1)
        ships[index % 4].put(view.at(index / 44, up, depth), (4, random.gauss(0, 6), 0))
    glowing_sky((0.25, 1, 0), (0x8C5838, 0x584C54, 0x38445C, 0x242E48), FIRELIGHT, 0.7, 0.6, 0x74503C, 0x2C3244)
    mist(1100, 0x3C3844)
    bulb((0, 18, 3), FIRELIGHT, 1.6, 4)
    bulb((6, 30, 2), FIRELIGHT, 2, 13)
    bulb((24, 46, 4), FIRELIGHT, 3, 12)
    sun((-0.7, -0.4, 0.8), MOON, 0.7, 20)


@picture("ending-blocs-left", full_screen=True)
def warden_at_the_table() -> None:
    chamber(False, 0x602820)
    chair = Template(armchair)
    for _ in each_seat():
        chair.put((0, random.uniform(0.1, 0.5), 0), (0, 0, random.uniform(-45, 45)), 1.12)
    strewn_papers(60)
    with place((4.75, 0, 0), (0, 0, -52)):
        warden((LOWERED, Arm((0.36, -0.14, 1.32), (0.42, -0.48, 1.36), 180, 16)), (8, 0, 6))
        ruff(Looks())
        with place((-0.44, -0.62, 1.68), (10, 0, 30), 0.22):
            projected_earth(EMBER, LAMP, 1.6)
        bulb((-0.3, -0.95, 1.6), EMBER, 1.4, 0.8)
    spot((2, -2.5, 7), (4.6, 0, 1.6), 0xC0D4F0, 3.4, 36)
    spot((0, -1, 6), (1.5, 4, 0.6), MOON, 5, 75, 0.1)
    spot((7, 4, 4), (4.75, 0, 1.8), EMBER, 3, 20)
    bulb((4, 6, 4), MOON, 0.9, 4)
    mist(45, 0x142234)
    camera((2.5, -5.2, 1.9), (3.2, 0, 1.35), 33, 0.1)


@picture("ending-debt", full_screen=True)
def aircraft_for_sale() -> None:
    shut_hangar()
    with place((3.9, 0, 0), (0, 0, -48)):
        jet = darkened(lambda: kestrel(State.PARKED))
        jet.put((0, 0, 0))
        dust_sheet(jet, -4.4, 8.4, 0.95, paint(0xB0ACA0, 0.85, size=2))
    with place((4.3, -10.6, 0), (0, 0, -14)):
        lot_board("017")
    crate((-5, 5, 0), (1.5, 1, 0.9), -10)
    crate((-4.9, 5.1, 0.92), (1.1, 0.8, 0.6), 8)
    for x, y in ((-7, 6), (-6.3, 6.4), (-7.6, 6.8)):
        barrel((x, y, 0), BLUE)
    haze((2, 0, 6), (36, 25, 11.9), 0.16)
    spot((15, 5, 13), (3, -2, 1), 0xC0D8F8, 4, 48, 0.01)
    spot((-4, -14, 9), (2.5, -4, 2), MOON, 1.3, 62, 0.2)
    spot((2.6, -13.4, 5), (4.3, -10.6, 1.2), LAMP, 2.6, 30)
    bulb((6, 8, 6), MOON, 0.7, 6)
    mist(90, 0x182436)
    camera((-1, -21.5, 3.3), (1.3, 0, 1.7), 34)


@picture("ending-design", full_screen=True)
def crowd_under_the_ring() -> None:
    view = View((0, 0, 3.5), (0, 30, 7), 25)
    view.shoot()
    noon = view.at(0.66, 0.85, 3000)

    def enthral(crown: V, girth: float) -> None:
        ball(crown, girth * 4, glow(EMBER, 8))
        rod(crown, crown + (0, 0, girth * 1100), girth * 1.4, vapour(0xFF8868, 0.7), 0, 6)

    ground(paint(0x8C8488, 0.45, size=3, panels=1.2), 1500, 0)
    folk = townsfolk()
    for row in range(62):
        y = 7 + row * 1.2 + row**2 * 0.016
        for x in (column * 1.2 + random.gauss(0, 0.3) for column in range(-34, 35)):
            if abs(x) < y * 0.85 and random.random() < 0.75:
                at, size = V(x, y + random.gauss(0, 0.35), 0), random.choice((0.66, 0.9, 0.96, 1, 1.02, 1.06))
                random.choice(folk).put(at, (0, 0, random.gauss(170, 22)), (size * random.choice((1, -1)), size, size))
                if y > 10 and random.random() < 0.028:
                    enthral(at + (0, 0, 1.8 * size), 0.004 + y * 0.0003)
    for x, y, heading, size, pose, costume in (
            (1.75, 3.3, -118, 1.03, YIELDING, Costume(0x24262C, 1)),
            (0.85, 3.7, -128, 0.97, REACHING, Costume(0x302428, 1.1, Crown.LONG_HAIR)),
            (0.2, 3.9, 130, 0.72, YIELDING, Costume(0x282C30))):
        with place((x, y, 2.4), (0, 0, heading), size):
            actor(pose, costume, (-42, 0, 0), ((180, 12), (180, 10)), 0.008)
            crown = in_world(V(*pose.head) + (0, -0.02, 0.1))
        enthral(crown, 0.0022)
    box((0, 2.6, 1.2), (12, 3.2, 2.4), paint(0x202024, 0.8))
    with place((-26, 150, 0), scale=1.5):
        church()
    skyline(within(-330, 330, 190, 300), 60, 0, 12)
    skyline(within(-600, 600, 420, 800), 110, 0, 30)
    with place((330, 2900, -1830), (0, 0, -43), 3000):
        great_ring(0xFF9878, 0.05, 0x14121C, 2.6)
    halo(view.at(0.66, 0.85, 4200), 1500, 0xFFD8C0, 5)
    for y in (13, 19, 28, 45, 80, 130):
        fog((0, y, 1.2), y * 2.4, 2.6 + y * 0.08, 0x9C7468, 0.7)
    glowing_sky(noon, (0xC08868, 0x886C70, 0x404460, 0x182038), 0xFFB090, 1.3, 0.3, 0xA07060, 0x282838)
    mist(210, 0x785C60)
    sun((0.25, 1, 0.5), 0xFFA080, 1.6)
