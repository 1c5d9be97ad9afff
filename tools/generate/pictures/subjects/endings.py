"""The ways in which a campaign ends. Words are written over the left third and the bottom fifth of each."""

import random

from models.aftermath import darkened, dust_sheet, field_stone, freed_ashen, lot_board, open_collar, shut_hangar
from models.airframe import State
from models.anatomy import Arm
from models.base_furniture import barrel, crate
from models.base_parts import BLUE
from models.council_chamber import armchair, chamber, each_seat, strewn_papers
from models.countryfolk import GAZING, townsfolk
from models.fire import FIRELIGHT, flames, smoke, sparks
from models.framing import View
from models.heavens import glowing_sky, great_ring, projected_earth
from models.interceptors import kestrel
from models.landmarks import lamp_post, shelter, tenement
from models.landscape import grass, ground, oak, within
from models.people import STANDING, soldier
from models.town import church, skyline
from models.ufos import assault_ship, harvester, raider, scout
from models.warden import LOWERED, Looks, ruff, warden
from models.watch_radar import great_dish
from studio.materials import EMBER, LAMP, MOON, glow, paint, stone, vapour
from studio.shapes import Template, ball, box, sheet, tube
from studio.space import Point, V, between, bumps, place
from studio.stage import bulb, camera, haze, mist, picture, spot, sun

AT_EASE = STANDING._replace(arms=(((0.26, -0.04, 1.12), (0.13, -0.22, 0.93)), ((-0.28, 0, 1.14), (-0.12, -0.2, 1.1))))


def _hillside(u: float, v: float) -> Point:
    y = 4000 * v**4 - 2
    x = (2 * u - 1) * (y * 0.8 + 8)
    fall = min(1, max(0, y - 10) / 50)
    hills = max(0, y - 1100) / 2900 * (50 + 90 * bumps((x, y, 0), 700))
    return x, y, hills - 14 * fall


@picture("ending-victory", full_screen=True)
def sunrise_over_the_settled_ships() -> None:
    view = View((0, 0, 0.85), (0, 10, 1.25), 35)
    view.shoot()
    sheet(_hillside, stone(0xA88C40, 0x4C6028, 90), 120, 150)
    grass(within(-6, 6, 2.2, 10), 1700, 0.25, 0xC4AC58)
    tree = Template(oak)
    for start, end in (((-260, 330), (40, 420)), ((60, 230), (240, 300)), ((-420, 620), (480, 700)),
                       ((-130, 200), (-75, 260)), ((-600, 1000), (600, 950))):
        for _ in range(round((end[0] - start[0]) / 9)):
            tree.put(between((*start, -16), (*end, -16), random.random()), (0, 0, random.uniform(0, 360)),
                     random.uniform(0.5, 1.2))
    great, small = darkened(assault_ship), darkened(scout)
    great.put((-12, 250, -7), (4, 9, 10), 2.2)
    great.put((255, 560, -8), (0, -10, 0), 2)
    great.put((-230, 600, -8), (0, -7, 0), 2)
    for x, y, lean in ((-92, 240, -12), (62, 380, 10), (-115, 420, 8)):
        small.put((x, y, -12), (6, lean, 0), 1.7)
    with place((0.62, 3.4, 0), (0, 0, -70)):
        freed_ashen((-14, 0, -8))
    guard = Template(lambda: soldier(AT_EASE, 0x585C48, 0.011))
    for at, heading in (((2.05, 7.6, 0), 228), ((3.15, 9.3, 0), 150), ((3.5, 7.9, 0), 235)):
        guard.put(at, (0, 0, heading))
    with place(view.at(0.84, 0.24, 1), (36, 0, -12)):
        with place(scale=(0.5, 0.46, 0.8)):
            field_stone()
        open_collar()
    rising = view.at(0.565, 0.5, 5000)
    ball(rising, 62, glow(0xFFE0A0, 30))
    glowing_sky(rising, (0xF0B468, 0xD0B088, 0x88A0B0, 0x4C74A4), 0xFFC070, 2.2, 0.42, 0xFFC484, 0x847880)
    mist(1700, 0xE0A860)
    sun((-0.6, 1, 0.28), 0xFFC078, 7)
    spot((-3, 4.6, 2), (0.62, 3.4, 1), 0xFFC080, 2.5, 30)
    spot((-0.6, 1.2, 2), view.at(0.84, 0.25, 1), 0xFFD098, 3, 20)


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
    view = View((0, 0, 2.7), (0, 30, 6.3), 25)
    view.shoot()
    ground(paint(0x7C7C78, 0.7, size=3, panels=1.2), 1500, 0)
    folk = townsfolk(GAZING)
    for row in range(60):
        y = 5.5 + row * 1.3 + row**2 * 0.015
        for column in range(-28, 29):
            if abs(column * 1.25) < y * 0.85 and random.random() < 0.8:
                random.choice(folk).put((column * 1.25 + random.gauss(0, 0.24), y + random.gauss(0, 0.25), 0),
                                        (0, 0, 170), random.choice((0.7, 0.92, 0.96, 1, 1, 1.02, 1.06)))
    fronts = [darkened(lambda: tenement(15, floors, colour)) for floors, colour in ((4, 0x9C8470), (3, 0x94948C))]
    post = darkened(lamp_post)
    for index in range(7):
        for side in (1, -1):
            fronts[index % 2].put((side * 40, 55 + index * 15, 0), (0, 0, -90 * side))
            post.put((side * 24, 42 + index * 18, 0), (0, 0, 90 + 90 * side))
    with place((-16, 165, 0)):
        church()
    skyline(within(-400, 500, 420, 800), 90, 0, 22)
    with place((330, 2900, -1830), (0, 0, -43), 3000):
        great_ring(0xE8E0DC, 0.55, 0x3C506C, 1.9)
        for x in (-0.42, -0.16, 0.08, 0.26):
            tube([V(x, 0, (0.92 - x * x) ** 0.5), V(x, 0, 0.5)], [0.0008, 0.0016], vapour(0xFFA080, 0.3))
    glowing_sky((0.5, 0.6, 1), (0xBCC0BC, 0x98ACBC, 0x6C8CB0, 0x4C709C), 0xFFFFFF, 4, -0.3, 0xFFFFFF, 0xA0ACBC)
    mist(330, 0xA0ACB8)
    sun((0.45, 0.3, 1), 0xFFF4E4, 4, 1)
