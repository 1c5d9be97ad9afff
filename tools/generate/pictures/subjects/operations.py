"""The Overmind's operations against the world's people and its land."""

import random
from itertools import product

from models.air import fog, halo, rays
from models.alien_works import cage, citadel
from models.anatomy import Arm
from models.carapace import BONE, pod
from models.countryfolk import HAILING, WAVING
from models.fire import FIRELIGHT, beam, flames, smoke
from models.heavens import great_ring, night_earth
from models.landmarks import crag, silo
from models.landscape import grass, ground, oak, within, wood
from models.people import RUNNING, STANDING, Dress, Pose, person
from models.strongholds import flag, parliament
from models.town import TARMAC, avenue, barn, car, church, house, houses, skyline
from models.ufos import SAP, abductor, freighter, harvester, raider, scout
from models.warden import FOLDED, warden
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
    ships = ((0, 0), (-84, 52), (21, 104))

    def is_reaped(x: float, y: float) -> bool:
        return any(abs(x - lane) < 9 + bumps((x, y, 0), 3) and y > reached - 4 for lane, reached in ships)

    def standing() -> Point:
        x, y = random.uniform(-70, 50), random.uniform(-62, 70)
        return standing() if is_reaped(x, y) else (x, y, 0.5)

    ground(stone(0x8C7438, 0x6C6830, 40), 1500, 50, 260)
    ship, clay = Template(harvester), stone(0x241812, 0x443022, 2)
    with place(turn=(0, 0, -33)):
        for lane, reached in ships:
            ship.put((lane, reached, 9.6), (0, 0, lane))
            box((lane, reached + 146, 0), (19, 300, 0.3), clay, 0)
            for x in range(-8, 9, 2):
                rod((lane + x, reached - 3, 0), (lane + x, 290, 0), 0.4, clay, sides=6)
            smoke((lane, reached + 9, 0), 30, 15, 8, 0x786040, 0xC0A068, 0)
        grass(standing, 9000, 1.5, 0xE0B858)
    with place((-29, 20, 0), (0, 0, 50), 0.8):
        barn(0x64382C)
        with place((-8, 3, 0)):
            silo()
    wood(oak, within(-260, 260, 230, 270), 110)
    sky(0xD8C8A0, 0x6888A8, 0.45, cloud_colour=0xC0B8A8)
    mist(800, 0xB8A888)
    sun((-1, -0.15, 0.45), 0xFFD8A0, 6.5)
    camera((3, -60, 19), (4, 0, 8.5), 36)


@picture("operation-courtship")
def courtship() -> None:
    ground(paint(0x383838, 0.3, size=2, panels=1.2), level_within=400)
    with place((22, 135, 0)):
        parliament()
    with place((-34, 96, 24), (-4, 8, 30), 1.2):
        abductor()
    with place((-0.9, 0, 0), (0, 0, 72)):
        warden((FOLDED, Arm((0.33, -0.25, 1.33), (0.2, -0.66, 1.3), 90)), (16, 0, -18), grain=0.004)
    with place((0.36, -0.8, 0), (0, 0, -122)):
        person(Pose(chest=(0, -0.06, 1.32), head=(0, -0.09, 1.62),
                    arms=(STANDING.arms[0], ((-0.2, -0.28, 1.2), (-0.12, -0.53, 1.27)))), Dress.COAT, 0x181C24,
               hair=0x606060, grain=0.006)
    aide = Template(lambda: person(dress=Dress.COAT, colour=0x181C24))
    for _ in range(16):
        aide.put(within(1.5, 7, 8, 13)(), (0, 0, random.uniform(-60, 0)), random.uniform(0.92, 1.05))
    for x, y in ((3.5, 14), (5.5, 15), (7.5, 16)):
        with place((x, y, 0)):
            flag(0x305058, 5.5)
    for x in (2.2, 4.2):
        halo((x, 7.5, 1.55), 0.35, 0xDCE8FF, 8)
    halo((-0.3, 3, 1.3), 2.6, LAMP, 0.8)
    fog((0, 5, 0.9), 10, 2.4, 0x485064, 0.8)
    sky(0x344464, 0x0C1428, 0.45)
    mist(170, 0x28344C)
    spot((0.2, -1.2, 3.4), (-0.2, -0.4, 1.3), LAMP, 5, 17)
    spot((1.8, -0.8, 2.6), (-0.9, 0, 1.9), LAMP, 1.8, 28)
    spot((-0.5, 3, 3), (-0.2, -0.4, 1.6), MOON, 6, 50)
    camera((-0.1, -3.7, 1.35), (-0.2, -0.4, 1.68), 40, 0.7)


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
    sand = stone(0x986844, 0x684830, 14)
    ground(sand, 2500, 50, 250)
    for at, size in (((-300, 420, 0), (120, 70, 70)), ((330, 520, 0), (150, 80, 85)), ((-20, -186, 0), (14, 9, 9))):
        crag(at, size, stone(0x985830, 0x603820, size[2] / 6))
    with place((16, 20, 0), scale=(4.6, 4.6, 5.2)):
        citadel()
    ship = Template(freighter)
    for at, heading in (((-46, -70, 42), 70), ((70, -10, 66), -60), ((-60, 160, 112), 60)):
        ship.put(at, (0, 0, heading), 1.3)
    tube([(70, -10, 66), (70, -10, 44)], 0.25, BONE)
    pod((70, -10, 42), (2.6, 2.6, 3.8))
    for x, y in ((-16.6, -186), (-18, -185)):
        with place((x, y, 8.7), (0, 0, 170)):
            person(dress=Dress.ARMOUR, grain=0.025)
    for x in (-50, 85):
        smoke((x, 20, -3), 80, 44, 24, 0x905C38, 0xD8A068, 0)
    sky(0xE8B884, 0x507C98, 0.3, cloud_colour=0xD0B098)
    mist(1100, 0xC89468)
    sun((-1, -0.45, 0.5), 0xFFD8A8, 5.5)
    camera((-10, -208, 12), (0, 0, 41), 35)


@picture("operation-long-night")
def long_night() -> None:
    sheet(lambda u, v: ((u - 0.5) * (60 + 900 * v * v), 420 * v * v - 420,
                        0.1 * bumps((u * 20, v * 150, 0))), gloss(0x080406, 0.13), 60, 400)
    box((0, 1500, 0), (6000, 3000, 4), paint(0x100C0C), 0)
    skyline(within(-210, 70, 20, 130), 70, 0.08)
    skyline(within(380, 680, 900, 1000), 40, 0.08)
    for x, y, size in ((-170, 135, 150), (-70, 140, 190), (30, 135, 140), (-120, 4, 55), (-25, 4, 70), (60, 4, 40),
                       (470, 890, 120), (570, 890, 150)):
        flames((x, y, 0), size, size * 0.9)
    for x, y, size in ((-150, 150, 230), (-40, 160, 290), (520, 1010, 420)):
        smoke((x, y, 10), size * 0.8, size, size * 0.25, 0x140C10, 0x382020, 0.9)
    ship = Template(raider)
    for at, turn, scale in (((58, -160, 66), (4, 10, -25), 3), ((-150, -20, 104), (0, -10, 30), 2)):
        ship.put(at, turn, scale)
    beam((54, -155, 58), (-25, 2, 6), (0.6, 3), 2.5)
    sky(0xB04C30, 0x200C14, 0.7, cloud_colour=0x582424)
    mist(2400, 0x682820)
    sun((0, 1, 0.25), FIRELIGHT, 0.4, 30)
    sun((-0.7, -0.5, 0.2), 0xFF9070, 1.2, 20)
    camera((0, -420, 3), (0, 0, 46), 36)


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
