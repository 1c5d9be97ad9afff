"""The Overmind's operations against the world's people and its land."""

import random
from itertools import product

from models.alien_works import cage, citadel
from models.anatomy import Arm
from models.ashen import ashen
from models.carapace import BONE, pod
from models.fire import FIRELIGHT, beam, flames, smoke
from models.heavens import great_ring, night_earth
from models.landmarks import crag, peaks, silo
from models.landscape import grass, ground, oak, within, wood
from models.people import RUNNING, STANDING, Dress, Pose, person
from models.strongholds import flag, parliament
from models.town import TARMAC, barn, car, church, house, houses, skyline
from models.ufos import SAP, abductor, freighter, harvester, raider, scout
from models.warden import FOLDED, warden
from studio.materials import EMBER, MOON, gloss, glow, paint, stone, vapour
from studio.shapes import Template, ball, box, mesh, ring, rod, sheet, tube
from studio.space import Point, V, along, around, between, bumps, place
from studio.stage import camera, mist, picture, sky, spot, sun


@picture("operation-census")
def census() -> None:
    ground(stone(0x34503C, 0x486048, 9), 1500, 40, 300)
    homes, tree = houses(0.35), Template(lambda: oak(9, 24))
    with place(turn=(0, 0, 32)):
        for line in range(-3, 9):
            box((0, line * 44, 0), (700, 7, 0.1), TARMAC, 0)
            box((line * 75 - 37.5, 0, 0), (7, 700, 0.12), TARMAC, 0)
        for column, row in product(range(-10, 22), range(-5, 16)):
            if column % 5 != 2 and (column, row) not in ((3, 1), (3, 2)):
                at = V(column * 15 + 7.5, row * 22 + 11, 0)
                random.choice(homes).put(at, (0, 0, 180 * row))
                tree.put(at + (random.uniform(3, 9), 10 - row % 2 * 20, 0), (0, 0, column * 50), random.uniform(0.5, 1))
        with place((52, 28, 0)):
            church()
        ship = V(-9, -22, 33)
        with place(ship, (-12, -2, 0), 1.8):
            scout()
        corners = [V(x, y, 8.8) for x, y in ((-37.5, -14), (7.5, -14), (7.5, 31), (-37.5, 31))]
        for start, end in zip(corners, corners[1:] + corners[:1]):
            rod(start, end, 0.25, glow(EMBER, 5))
            rod(start, ship, 0.12, glow(EMBER, 3), 0.05)
            mesh([start, end, ship], [range(3)], vapour(EMBER, 0.12))
        for step in range(5, 45, 5):
            rod(corners[0] + (step, 0, 0), corners[3] + (step, 0, 0), 0.08, glow(EMBER, 3))
            rod(corners[0] + (0, step, 0), corners[1] + (0, step, 0), 0.08, glow(EMBER, 3))
        spot(ship - (0, 0, 4), (-15, 8, 0), EMBER, 3.5, 65)
    sky(0x6C98A8, 0x305870)
    mist(420, 0x587888)
    sun((1, -0.1, 0.4), 0xD8E8F0, 3)
    spot((-30, -80, 80), (4, -23, 33), MOON, 3, 22, 0.2)
    camera((2, -105, 50), (-6, -12, 20), 36)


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
    ground(paint(0x585454, 0.6, size=2, panels=1.2), level_within=400)
    with place((38, 135, 0)):
        parliament()
    with place((-32, 96, 24), (-4, 8, 30), 1.6):
        abductor()
    box((0, 0, 0), (14, 2, 0.04), paint(0x8C2028, 0.9), 0)
    with place((-0.9, 0, 0), (0, 0, 72)):
        warden((FOLDED, Arm((0.33, -0.25, 1.33), (0.2, -0.66, 1.3), 150)), (14, 0, 8), grain=0.005)
    with place((0.5, -0.1, 0), (0, 0, -122)):
        person(Pose(chest=(0, -0.05, 1.32), head=(0, -0.08, 1.62),
                    arms=(((0.22, -0.24, 1.17), (0.14, -0.52, 1.16)), STANDING.arms[1])), Dress.COAT, 0x282C38,
               hair=0x909090, grain=0.009)
    aide = Template(lambda: person(dress=Dress.COAT, colour=0x282C34))
    servant = Template(lambda: ashen(grain=0.01))
    for x, y in ((2.6, 2), (3.7, 3.4)):
        aide.put((x, y, 0), (0, 0, -125))
        servant.put((-x, y, 0), (0, 0, 65))
    for x, y in ((14, 40), (18, 42), (22, 44)):
        with place((x, y, 0)):
            flag(0x305058, 9)
    skyline(within(-260, 0, 330, 400), 50, 0.05, 9)
    wood(oak, within(-75, 0, 125, 150), 22)
    sky(0xE8B8A0, 0x484C68, 0.45, cloud_colour=0x987C80)
    mist(330, 0xA88884)
    sun((0.45, 1, 0.22), 0xFFC0A0, 5)
    spot((1.5, -4, 3), (-1.1, 0, 1.7), 0xD8C8F0, 2, 24)
    camera((0, -6.8, 0.8), (0, 0, 1.5), 40, 0.2)


@picture("operation-pale-fever")
def pale_fever() -> None:
    peaks(stone(0x38402C, 0x4C5038, 8), 90, 120)
    box((0, 15, 0.1), (600, 150, 0.1), gloss(0x18241C, 0.03), 0)
    with place((3, 0, 14), (0, 5, -68)):
        freighter()
    for x, y in ((-5.5, 4), (-1.5, -1), (3, -3), (7.5, -4.5)):
        smoke((x, y, 10), 19, -12, 9, 0x5C6C44, 0xA0AC80, 0)
    for radius in range(6, 26, 4):
        ring((6, -8, 0.12), radius, 0.5, vapour(SAP, 5 / radius, 3))
    homes = houses(0.4)
    for _ in range(50):
        random.choice(homes).put((random.uniform(-110, 110), random.uniform(96, 125), 0), (0, 0, random.gauss(0, 25)))
    with place((-42, 98, 0)):
        church()
    returned = Template(lambda: person(Pose(head=(0, -0.1, 1.6)), Dress.COAT, 0xD8DCC8, 0xC0C0A8))
    for x, y in ((-3.6, -42), (-2.5, -39.5), (-7, -35), (-1.8, -31), (7.4, -33), (4.6, -39.5)):
        returned.put((x, y, -0.1), (0, 0, 180 + x * 3))
    sky(0x909878, 0x38443C, 0.5, cloud_colour=0x586050)
    mist(190, 0x707C60)
    spot((4, -14, 2), (3, 0, 13), SAP, 3, 90)
    sun((-0.6, -0.5, 1), 0xF0F0D0, 2.5, 20)
    camera((0, -52, 1.7), (1, 0, 7.6), 36)


@picture("operation-ransom")
def ransom() -> None:
    ground(hills=12)
    with place((-1.3, 0, 1.6), (0, 4, 0)):
        cage()
        tube([(0, 0, 4), (0.1, 0, 8), (0, 0, 14)], 0.13, BONE)
        with place((0.1, -0.3, 0), (0, 0, 10)):
            person(Pose(arms=(((0.32, -0.05, 1.15), (0.48, -0.15, 1)), ((-0.33, 0, 1.14), (-0.5, -0.1, 0.98)))),
                   Dress.COAT, 0x8C6C78, hair=0x4A3020)
        with place((-0.55, -0.3, 0), (0, 0, 10), 0.62):
            person(colour=0xC0A040)
        with place((0.85, -0.3, 0), (0, 0, 60), 0.7):
            person(Pose(arms=(((0.24, -0.3, 1.35), (0.24, -0.58, 1.35)), STANDING.arms[1])), colour=0x5078A0)
    with place((1.9, 0.2, 0), (0, 0, -85)):
        person(RUNNING, colour=0x8890A0)
    with place((13, 32, 0), (0, 0, -20), (1.5, 1, 1)):
        house(lit=0.9)
    with place((7, 12, 0), (0, 0, -55)):
        car(0x181A20)
    with place((17, 70, 21), (-4, -6, 20)):
        abductor()
    beam((-1.7, 5.4, 16), (-1.7, 5.4, -1), (2, 3.9), 0.3, 0xFFC8B8)
    grass(within(-12, 14, -4, 16), 1400, 0.25)
    wood(oak, within(-60, 60, 50, 80), 30)
    sky(0x847898, 0x242440, 0.4, 1, 0x585070)
    mist(130, 0x504C68)
    spot((-1.3, 5, 12), (-1.3, 3, 0), 0xFFC8B8, 5, 44)
    sun((0.6, -0.7, 0.6), 0xC0C0F0, 1.6, 20)
    camera((0, -12.5, 1.7), (0.2, 0, 2.7), 40, 0.15)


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
