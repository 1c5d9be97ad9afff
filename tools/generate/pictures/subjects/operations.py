"""The Overmind's operations against the world's people and its land."""

import math
import random
from itertools import product

from models.actors import SLACK, Costume, actor
from models.air import fog, halo, rays
from models.alien_works import cage, citadel
from models.anatomy import Arm
from models.carapace import BONE, pod
from models.countryfolk import HAILING, WAVING, scarecrow, townsfolk
from models.fire import FIRELIGHT, beam, flames, smoke, sparks
from models.heavens import glowing_sky, great_ring, night_earth
from models.landmarks import silo
from models.landscape import chaff, grass, ground, oak, wheat, within, wood
from models.people import RUNNING, Dress, Pose, person
from models.ruins import butte, rubble, ruin
from models.strongholds import flag, parliament
from models.town import TARMAC, avenue, barn, car, church, house, houses
from models.ufos import SAP, abductor, freighter, harvester, raider, scout
from models.warden import FOLDED, warden
from models.wreckage import SOIL
from studio.materials import EMBER, LAMP, MOON, SODIUM, gloss, glow, paint, stone
from studio.shapes import Template, ball, box, ring, rod, sheet, tube
from studio.space import Point, V, along, around, between, bumps, in_world, place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun


@picture("operation-census")
def census() -> None:
    ground(stone(0x28382C, 0x384434, 9), 1500, 40, 300)
    homes, tree = houses(0.45), Template(lambda: oak(8, 24))
    ship, left, right = V(22, 0, 28), V(-26, 34, 0), V(6, -42, 0)
    with place(turn=(0, 0, 32)):
        for line in range(-3, 9):
            box((0, line * 44, 0), (700, 7, 0.1), TARMAC, 0)
        for column, row in product(range(-10, 22), range(-5, 16)):
            at = V(column * 15 + random.uniform(6, 9), row * 22 + random.uniform(10, 12), 0)
            if random.random() < 0.25:
                tree.put(at, (0, 0, column * 50), random.uniform(0.8, 1.3))
                continue
            random.choice(homes).put(at, (0, 0, 90 * random.randrange(4)), (1, 1, random.uniform(0.8, 1.1)))
            x, y, _ = in_world(at)
            if x > -12 - 0.42 * y and y < 70:
                ring(at + (0, 0, 9.5), 1.5, 0.09, glow(EMBER, 6))
                ball(at + (0, 0, 9.5), 0.3, glow(EMBER, 10))
    with place((-52, 30, 0)):
        church()
    with place(ship, (-4, 6, 0), 2.1):
        scout()
    rays(ship - (0, 0, 1), left, right, EMBER, 0.3)
    for step in range(9):
        bulb(between(left, right, step / 8) + (0, 0, 9), EMBER, 3, 5)
    for x, y in ((-60, 110), (70, 130), (-110, 190), (120, 200)):
        fog((x, y, 9), 190, 24, 0x3C5070, 1.5)
    sky(0x38506C, 0x0C1428, 0.5)
    mist(260, 0x283C54)
    sun((-0.8, -0.1, 0.6), MOON, 1.5)
    spot((-20, -20, 85), ship, MOON, 3, 22, 0.2)
    camera((0, -105, 42), (0, 0, 16), 42)


@picture("operation-tithe")
def tithe() -> None:
    def standing() -> Point:
        y = 4 + 60 * random.random() ** 2
        x = random.uniform(-0.6, 0.6) * y
        return (x, y, 0) if x < 1.6 - y * 0.2 + y * 0.13 * bumps((x, y, 0), 3) else standing()

    ground(stone(0x241810, 0x443020, 1.2), 1500, 30, 260)
    wheat(standing, 2600)
    grass(within(-3, 16, 6, 36), 500, 0.14, 0xA88848)
    rubble(within(-4, 20, 6, 44), 1300, 0.4, SOIL)
    with place((-2.5, 8.4, 0), (0, 9, 14)):
        scarecrow()
    ship = Template(harvester)
    for x, y in ((14, 58), (-12, 135), (125, 250), (-150, 380)):
        ship.put((x, y, 10.5), (0, -4, x))
        smoke((x, y + 12, -8), -52, 42, 22, 0x583828, 0xC08850, 0)
        fog((x, y - 9, 1.5), 34, 8, 0xB07C48, 1.3)
        chaff((x, y - 3, 0), (13, 4), 9, 1500, 0.7, paint(0x6C5028))
    chaff((1, 16, 0.3), (7, 9), 4, 500, 0.2, glow(0xE0A858, 0.7))
    with place((-112, 230, 0), (0, 0, 50)):
        barn(0x442820)
        with place((-8, 3, 0)):
            silo()
    wood(oak, within(-300, 300, 400, 460), 70)
    low_sun = V(-330, 1400, 105)
    ball(low_sun, 34, glow(0xFFC080, 9))
    glowing_sky(low_sun, (0xD89050, 0xA87050, 0x584858, 0x242C48), SODIUM, 1.3, 0.5, 0xE09050, 0x44343C)
    mist(420, 0xA06C44)
    sun((-1, 0.7, 0.25), 0xFFB868, 7)
    sun((0.3, -1, 0.8), MOON, 0.5, 30)
    camera((0, 0, 1.9), (0, 58, 6.4), 34)


@picture("operation-courtship")
def courtship() -> None:
    ground(paint(0x383838, 0.3, size=2, panels=1.2), level_within=400)
    with place((4, 120, 0)):
        parliament()
    with place((-38, 96, 26), (-4, 8, 30), 1.1):
        abductor()
    with place((-0.8, 0, 0), (0, 0, 82)):
        warden((FOLDED, Arm((0.3, -0.24, 1.33), (0.07, -0.7, 1.33), -90, 31)), (18, 0, -24), grain=0.004)
    offering = Pose((0, 0, 0.95), (0, -0.06, 1.32), (0, -0.1, 1.63),
                    (((0.24, 0.08, 1.12), (0.1, 0.17, 0.96)), ((-0.14, -0.25, 1.2), (0.01, -0.5, 1.31))))
    with place((0.52, -0.14, 0), (0, 0, -90)):
        actor(offering, Costume(0x181C28, 0.42, hair=0x888888, legs=0x181C28), (-14, 0, 12), (SLACK, (-90, 36)), 0.006)
        linen = paint(0xD8DCE0, 0.7)
        rod(between(*offering.arms[1], 0.86), between(*offering.arms[1], 1), 0.037, linen)
        rod((0, -0.06, 1.48), (0, -0.078, 1.53), 0.058, linen, 0.054)
        tube([(0, -0.135, 1.49), (0, -0.178, 1.38), (0, -0.18, 1.22)], [0.012, 0.02, 0.016], paint(0x8C2028))
    onlookers = townsfolk()
    for _ in range(22):
        random.choice(onlookers).put(within(1.8, 7, 7, 12)(), (0, 0, random.uniform(-60, 0)))
    for x, y in ((4.6, 14), (6.4, 15), (8.2, 16)):
        with place((x, y, 0)):
            flag(0x305058, 4.6)
    for x in (2.3, 3.9):
        halo((x, 6.5, 1.6), 0.4, 0xDCE8FF, 9)
    halo((0, 3, 1.45), 3, LAMP, 1.3)
    fog((0.3, 5, 1.3), 9, 3.2, 0x786C68, 1)
    sky(0x344464, 0x0C1428, 0.45)
    mist(170, 0x28344C)
    spot((0.1, -0.9, 2.6), (-0.05, -0.15, 1.32), LAMP, 3, 20)
    spot((0.4, 1.2, 2.2), (-0.8, 0, 1.9), LAMP, 7, 40)
    spot((-0.7, 1, 2), (0.45, -0.14, 1.55), LAMP, 6, 36)
    spot((1.2, -1, 2.2), (-0.7, 0, 2), LAMP, 2.2, 20)
    spot((0.5, -3, 3), (-0.2, 0, 1.6), MOON, 0.6, 50, 0.2)
    camera((-0.1, -3.3, 1.35), (-0.1, -0.15, 1.74), 38, 0.55)


@picture("operation-pale-fever")
def pale_fever() -> None:
    avenue()
    with place((1, 62, 25), (0, 4, -55), 1.15):
        freighter()
    for x in (-5.0, 1.0, 7.0):
        fog((x, 55, 13), 13, 20, 0x788458, 1.3)
    for x, y, z, width in ((0, 48, 5, 34), (-6, 38, 4, 20), (6, 31, 3, 18), (-1, 24, 1.5, 18), (-7, 16, 1, 11),
                           (7, 12, 0.6, 10)):
        fog((x, y, z), width, width * 0.42, 0x687850 if y < 30 else 0x94A070, 2.5 if y > 20 else 1)
    for x, y, heading in ((-4.2, 10, 20), (5.5, 20, -8)):
        with place((x, y, 0), (0, 0, heading)):
            car(0x384048)
    for x, y, heading, pose in ((1.6, 9, -35, RUNNING), (-0.6, 19, 20, Pose(chest=(0, -0.2, 1.26),
                                                                            head=(0, -0.42, 1.44)))):
        with place((x, y, 0), (0, 0, heading)):
            person(pose, Dress.COAT, 0x20242C)
    sky(0x38484C, 0x101820, 0.5, cloud_colour=0x283438)
    mist(130, 0x2C3C3C)
    bulb((0, 42, 9), SAP, 1.6, 12)
    bulb((-7, 7, 5.5), SODIUM, 1.2, 4)
    spot((-14, 35, 45), (1, 62, 25), MOON, 3, 50)
    camera((0, -6, 1.5), (0, 40, 9.3), 30)


@picture("operation-ransom")
def ransom() -> None:
    ground(hills=12)
    with place((1, 12, 3.4), (0, 9, 0)):
        cage()
        tube([(0, 0, 4), (-0.2, 0.5, 5.2), (-0.3, 4, 8)], 0.15, BONE)
        reaching = Pose((0, 0, 0.8), (0, -0.22, 1.12), (0, -0.42, 1.35),
                        (((0.2, -0.5, 1.05), (0.2, -0.76, 0.92)), ((-0.3, -0.3, 1.3), (-0.3, -0.45, 1.55))),
                        RUNNING.legs)
        for x, heading, scale, pose in ((-0.8, -70, 1, reaching), (0.15, -20, 0.62, HAILING), (0.8, -50, 0.75, WAVING)):
            with place((x, -0.3, 0), (0, 0, heading), scale):
                person(pose, Dress.COAT, 0x282428)
    with place((2, 20, 12), (-6, 4, 20), 1.1):
        abductor()
    with place((-2.6, 4, 0), (0, 0, 140)):
        person(RUNNING._replace(arms=(RUNNING.arms[0], ((-0.22, -0.36, 1.5), (-0.2, -0.55, 1.72)))), colour=0x282C34)
    with place((-12, 27, 0), (0, 0, 20), (1.3, 1, 1)):
        house(lit=0.4)
    with place((8, 15, 0), (0, 0, -55)):
        car(0x181A20)
    rays((2, 17, 14), (-5, 15, -1), (7, 15, -1), 0xFFB098, 0.5)
    halo((1.2, 14, 4.6), 5, 0xFFB098, 1.2)
    fog((0, 14, 0.6), 24, 3, 0x685460)
    grass(within(-12, 14, -2, 16), 1400, 0.3)
    wood(oak, within(-60, 60, 40, 70), 30)
    sky(0x2C3C5C, 0x0C1428, 0.4, 1)
    mist(90, 0x202C44)
    spot((1.5, 15, 9), (0, 10, 0), 0xFFB098, 5, 70)
    sun((-0.6, 0.3, 0.6), MOON, 1, 20)
    camera((0, -7, 1.2), (0.2, 12, 5), 32, 0.1)


@picture("operation-citadel")
def citadel_in_a_desert() -> None:
    def diggings(u: float, v: float) -> Point:
        flat = around(360 * u, 200 * v + 3000 * v**8)
        out = math.hypot(*flat) + 9 * bumps(flat, 45, 4)
        steps = sum(min(1, max(0, (out - edge) / 3)) for edge in (78, 92, 106, 120))
        return flat + (0, 0, 6 * steps - 24 + 2.5 * bumps(flat, 40, 4) * min(1, out / 150))

    rock = stone(0x8C5434, 0x543420, 9)
    with place((22, 20, 0)):
        sheet(diggings, stone(0x786048, 0x484034, 9), 260, 260)
        with place((0, 0, -24), scale=(4.4, 4.4, 5.4)):
            citadel()
        for turn in range(195, 360, 36):
            bulb(around(turn, 62, -15), EMBER, 2.5, 10)
    for at, size in (((-330, 520, -3), (70, 50, 105)), ((-170, 800, -3), (34, 30, 110)),
                     ((420, 640, -3), (110, 70, 95))):
        butte(at, size, rock)
    rubble(within(-120, 140, -190, -105), 500, 4, rock)
    ship = Template(freighter)
    for at, heading in (((-58, -50, 46), 70), ((104, 30, 56), -60)):
        ship.put(at, (0, 0, heading), 1.3)
        tube([at, V(*at) - (0, 0, 26)], 0.25, BONE)
        pod(V(*at) - (0, 0, 28), (2.6, 2.6, 3.8))
    fog((30, 120, 14), 380, 70, 0xB07048, 1.1)
    low_sun = V(-1150, 2600, 150)
    ball(low_sun, 48, glow(0xFFD098, 14))
    glowing_sky(low_sun, (0xC88450, 0x585068, 0x28345C, 0x101C3C), SODIUM, 1.1, 0.4, 0xE08858, 0x383450)
    mist(2600, 0x885858)
    sun((-1, 0.35, 0.2), 0xFFC080, 11, 1)
    sun((0.4, -1, 0.8), 0x7090F0, 0.5, 30)
    camera((0, -250, 62), (0, 0, 22), 34)


@picture("operation-long-night")
def long_night() -> None:
    sheet(lambda u, v: ((u - 0.5) * (60 + 900 * v * v), 300 * v * v - 300,
                        0.1 * bumps((u * 20, v * 150, 0))), gloss(0x040608, 0.13), 60, 400)
    box((0, 1500, 0), (6000, 3000, 3), paint(0x100C0C), 0)
    for x, y, bays, floors, lean, heading in (
            (-118, 30, 8, 17, 0, 0), (-78, 20, 8, 28, 0, 180), (-38, 40, 7, 21, 11, 0), (8, 60, 9, 15, 0, 180),
            (70, 30, 8, 13, -5, 10), (122, 50, 9, 18, 0, 0)):
        with place((x, y, -2), (0, lean, heading)):
            ruin(bays, floors, 0.2, 0x303034)
    low = [Template(lambda: ruin(6, floors, 0.25, 0x303034)) for floors in (4, 6, 9)]
    for _ in range(60):
        random.choice(low).put(within(-220, 220, 8, 130)(), (0, 0, 90 * random.randrange(4)))
    for _ in range(22):
        size = random.uniform(7, 15)
        flames((random.uniform(-170, 170), random.uniform(-3, 30), random.uniform(1, 9)), size * 1.3, size)
    for x, size in ((-110, 170), (-20, 210), (120, 140)):
        smoke((x, 150 + size / 10, -10), size * 0.9, size, size * 0.3, 0x100E16, 0x302834, 0.9)
    fog((-40, 138, 30), 460, 150, 0xC86430, 1.7, 0x803010)
    ship, muzzle, struck = Template(raider), V(36, -120, 50), V(6, 45, 30)
    ship.put(muzzle + (2, 0, 5), (8, 10, -25), 2.3)
    ship.put((-190, 110, 118), (0, -10, 30), 2)
    beam(muzzle, struck, (0.25, 0.9), 8)
    halo(struck - (0, 8, 0), 26, 0xFFC890, 2.5)
    sparks(struck - (0, 10, 0), (8, 3, 7), 120, (1, 0, 1.6), 0.15)
    glowing_sky((-0.1, 1, 0), (0x784030, 0x383048, 0x182038, 0x0C1224), FIRELIGHT, 0.5, 0.6, 0x884428, 0x181C2C)
    mist(2400, 0x402830)
    spot((20, -70, 8), muzzle, FIRELIGHT, 2, 60)
    sun((0.6, -0.3, 0.8), MOON, 0.9, 20)
    camera((0, -300, 3), (0, 0, 42), 35)


def _anchor(degrees: float, radius: float, lowered: float) -> None:
    """From a `great_ring` to a globe of this radius."""
    flat = around(degrees, 1)
    foot = V(flat.x * 0.92, -0.39, flat.y * 0.92) * radius
    top = V(flat.x, 0, flat.y) * 0.96
    end = between(top, foot, lowered)
    rod(top, end, 0.004, glow(EMBER, 7))
    beam(top, end, (0.008, 0.022), 0.35)
    ball(end, 0.013, glow(0xFFB098, 25))
    if lowered == 1:
        with along(foot, foot * 2):
            for wide in (0.05, 0.09, 0.13):
                ring((0, 0, 0.008 - wide**2 / radius / 2), wide, 0.002, glow(EMBER, 0.2 / wide))


@picture("operation-closing-the-ring")
def closing_the_ring() -> None:
    radius = 0.6
    sky(0x060A14, 0x04060E, stars=1.5)
    # The ring fades towards the horizon, so the camera looks straight up.
    with place(turn=(90, 0, 0)):
        night_earth((0, 0, 0), radius, (22, -8, -22), (-0.12, -0.2, 1))
        with place(turn=(-75, -12, 0)):
            great_ring(0xD0C0C4, 0.9, 0x201C28, 2.2, ((0, 360),))
            for degrees, lowered in ((214, 1), (284, 1), (328, 0.7)):
                _anchor(degrees, radius, lowered)
        camera((0, -2.55, 0), (0, 0, -0.02), 38)
