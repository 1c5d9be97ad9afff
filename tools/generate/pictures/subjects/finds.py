"""Alien finds in the laboratory, and what the workshops sell."""

import random

from models.actors import Costume, Crown, actor
from models.air import fog
from models.armoury_settings import instrument, outdoors, room, test_table, wall_rack
from models.bench import COLD, bench, screwdriver, show
from models.finds import alien_horn, alien_rod, cradle, drive_ring, ember_cluster, harvest_vat, pilot_knot, relay_core
from models.fire import flames, smoke
from models.haunts import floor
from models.hull_sample import hull_plate
from models.landscape import grass, ground, within
from models.machining import (BLUED, BRIGHT, OCHRE, RUBBER, SOOT, STEEL, STENCIL, block, drum, knurled, marking, moved,
                              spaced, strut, upright, wire)
from models.people import STANDING, WALKING, WORKING, Dress, Pose, person
from models.ufos import scout
from models.wares import artery, ember_cell, siren
from models.wreckage import SOIL, debris
from studio.materials import EMBER, LAMP, MOON, SCREEN, SODIUM, glass, glow, paint, stone
from studio.shapes import Template, ball, lathe, ring, rod, tube
from studio.space import Point, V, along, both_sides, place, radially
from studio.stage import bulb, camera, mist, picture, sky, spot, sun


def _label(code: str, at: Point, scale: float = 1) -> None:
    with moved(at, (-20, 0, 0), scale):
        block((-36, 36), (0, 30), 2, STENCIL, 0)
        marking(code, (0, -1, 15), 14, SOOT)


def _scientist(at: Point, heading: float, pose: Pose = STANDING) -> None:
    with place(at, (0, 0, heading)):
        person(pose, Dress.COAT, 0x70787E, grain=0.016)


def _console(at: Point, heading: float) -> None:
    with place(at, (0, 0, heading)):
        block((-350, 350), (0, 900), 450, BLUED, 20)
        for x, z in ((-0.17, 0.9), (0.17, 0.9), (0.1, 1.06)):
            with place((x, 0, z)):
                instrument()


def _plinth(radius: float) -> None:
    drum((0, 60), radius, BLUED, 64)
    for _ in radially(36):
        block((radius - 110, radius - 20), (60, 62), radius * 0.08, OCHRE, 0)


@picture("item-lattice")
def lattice_thrown_from_a_wreck() -> None:
    with place((0.05, 0, -0.1), (-12, 22, -22), (1.15, 1, 0.92)):
        hull_plate()
    ground(SOIL, hills=10)
    debris(within(-0.7, 0.9, -0.35, 0.3), 130, 0.12, SOIL)
    grass(within(-4, 4, 1, 8), 120, 0.25)
    with place((-9, 46, 1.6), (8, -20, 0)):
        scout()
    smoke((-7, 48, 0), 9, 12, 3)
    flames((-8, 39, 0), 2.6, 2.6)
    fog((0, 52, 2), 70, 12, 0x586C8C, 1.5)
    sky(0x384864, 0x101828, 0.4)
    mist(90, 0x28344C)
    sun((-0.5, 0.3, 1), MOON, 1)
    show(1.75, (0.1, 0, 0.38), (0, -1, 0.02), SODIUM, COLD, power=0.75)


@picture("item-ember")
def ember_in_a_clamp() -> None:
    drum((0, 14), 95, BLUED)
    knurled((14, 30), 52, STEEL)
    for _ in radially(3, 40):
        wire([(70, 0, 12), (72, 0, 44), (40, 0, 58)], [6, 5, 3], BRIGHT)
    with moved((0, 0, 40)):
        ember_cluster()
    _label("E-01", (140, -10, 0), 0.7)
    test_table(0.7)
    show(0.44, (0.01, 0, 0.115), (0.05, -1, 0.14), MOON, COLD, power=0.6)


@picture("item-alien-arms")
def alien_arms_on_the_wall() -> None:
    with moved((-20, 0, 85)):
        alien_rod()
    with moved((20, 0, -85), (0, 0, 180)):
        alien_horn()
    _label("A-03", (-250, 64, 0), 0.8)
    _label("A-04", (300, 64, -70), 0.8)
    wall_rack([(-0.2, 0, 0.06), (0.24, 0, 0.058), (-0.06, 0, -0.125), (0.18, 0, -0.105)], 0x66727E)
    show(0.96, (0, 0, 0), (0.2, -1, 0.1), MOON, COLD, power=1.1)


@picture("item-drive-ring")
def drive_ring_on_its_chains() -> None:
    with place((0, 0, 1.25), (30, -8, 0)):
        drive_ring()
        for x, y in ((0.8, -0.7), (0.8, 0.7)):
            for _ in both_sides():
                with along((x, y, 0), (x * 2, y * 1.5 - 1, -1.9)):
                    for index, z in enumerate(spaced((0, 2.3), 36)):
                        with place((0, 0, z), (90, 0, index * 90), (1, 1.7, 1)):
                            ring((0, 0, 0), 0.022, 0.007, BRIGHT)
    for _ in range(4):
        with place((random.uniform(-0.5, 0.4), 0, random.uniform(1.1, 1.5)), (0, random.uniform(0, 360), 0)):
            screwdriver()
    bulb((0, 0, 1.25), EMBER, 3, 0.9)
    _scientist((1.9, 1.6, 0), -160)
    _console((-2, 1.8, 0), 20)
    room(3.4)
    show(3.7, (0.05, 0, 1.2), (0, -1, 0.1), key=COLD, power=1.2)


@picture("item-pilot-knot")
def pilot_knot_uncovered() -> None:
    with place((0, 0, 0.212)):
        pilot_knot()
    drum((0, 100), 14, BRIGHT)
    _label("K-01", (260, -90, 0))
    test_table()
    show(0.88, (0, 0, 0.19), (0.1, -1, 0.16), key=COLD)


@picture("item-harvest-vat")
def harvest_vat_being_sampled() -> None:
    harvest_vat()
    sampling = Pose((0, 0.03, 0.94), (0, -0.08, 1.31), (0, -0.2, 1.6),
                    (((0.2, -0.2, 1.12), (0.04, -0.44, 1.04)), ((-0.24, -0.3, 1.3), (-0.1, -0.54, 1.4))), WALKING.legs)
    with place((1.8, -0.3, 0), (0, 0, -90)):
        actor(sampling, Costume(0x9098A0, 1.05, Crown.LONG_HAIR), (20, 0, 0), ((-90, 40), (0, 25)))
    with place((1.24, -0.3, 0.95)):
        lathe([(0, 0), (0.07, 0), (0.04, 0.08)], glow(SODIUM, 2))
        lathe([(0.074, 0), (0.022, 0.13), (0.022, 0.19)], glass(cloudy=0.2))
        rod((0, 0, 0), (0, 0, 0.3), 0.005, glow(SODIUM, 3))
    room(4)
    fog((1.9, 2, 1.2), 4, 3, 0x385878, 1.2)
    bulb((1.25, -0.55, 1.3), SODIUM, 0.9, 0.5)
    bulb((0, -1.5, 0.5), SODIUM, 1, 0.8)
    spot((-0.5, -0.7, 1.7), (0, -0.15, 1.15), SODIUM, 0.6, 90)
    spot((2.8, 1.2, 3.2), (0.8, 0, 1.4), MOON, 4, 60)
    spot((-3, 0.5, 3), (0, 0, 1.3), MOON, 2.5, 50)
    camera((0.5, -5.6, 1.15), (0.4, -0.3, 1.18), 44, 0.7, 2)


@picture("item-cradle")
def cradle_and_its_sleeper() -> None:
    asleep = Pose(head=(0.035, -0.06, 1.62),
                  arms=(((0.25, -0.03, 1.14), (0.24, -0.08, 0.9)), ((-0.25, -0.03, 1.14), (-0.24, -0.08, 0.9))))

    def occupied() -> None:
        cradle()
        person(asleep, colour=0x484440, skin=0x785848, grain=0.009)

    pod = Template(occupied)
    for x, y, heading in ((0.3, 0, -10), (-1.3, 1.6, 5), (-2.9, 3.6, 15), (2.3, 2, -25), (-4.8, 6.5, 20)):
        pod.put((x, y, 0), (-6, 0, heading))
        for k in (-1, 0, 1):
            tube([(x + 0.15 * k, y + 0.35, 1.9), (x + 0.4 * k, y + 0.6, 2.5), (x + 0.9 * k, y + 0.9, 4)],
                 [0.08, 0.05, 0.07], paint(0x302838, 0.35, 0.4))
    floor(stone(0x14141C, 0x20202C, 0.8, wet=True))
    fog((0, 7.5, 2), 16, 7, 0x303C58, 1.5)
    mist(9, 0x141C2C)
    bulb((0.55, -0.12, 1.75), SODIUM, 1.2, 0.25)
    spot((-1.8, 0.2, 3.2), (0.3, 0, 1.4), MOON, 5, 60, 0.1)
    spot((2.4, 0.6, 2.2), (0.3, 0, 1.4), MOON, 3, 60, 0.1)
    camera((-0.1, -3.7, 1.2), (0.1, -0.1, 1.36), 38, 0.9, -4)


@picture("item-relay-core")
def relay_core_humming() -> None:
    _plinth(1450)
    relay_core()
    _scientist((-1.7, -0.8, 0), 158)
    _scientist((2.1, -0.3, 0), 170, WORKING)
    _console((2.2, 0.3, 0), -10)
    room(3.2)
    show(5.2, (0, 0, 1.32), (0, -1, -0.03), key=COLD, power=0.8)


@picture("item-siren")
def siren_at_dusk() -> None:
    siren()
    outdoors(0x56627E, 0x907870, -5)
    show(2.4, (0.12, 0, 0.03), (0.1, -1, -0.14), SODIUM, COLD, power=0.7)


@picture("item-lattice-stents")
def stent_in_an_artery() -> None:
    with place(turn=(0, -11, 20)):
        artery(1100, 100)
    for _ in range(12):
        start = V(random.uniform(-1.6, 1.6), random.uniform(1.2, 2.4), -1.4)
        tube([start + (random.gauss(0, 0.3) + step * 0.2, 0, step * 0.7) for step in range(5)],
             [0.07, 0.06, 0.045, 0.04, 0.02], paint(random.choice((0x581C20, 0x28385C)), 0.35))
    fog((0.3, 2.8, 0.1), 5, 3, 0x285068, 1.3)
    mist(4, 0x0C1828)
    show(1.2, (0, -0.04, 0), (0, -1, 0.22), SCREEN, COLD, power=1.1)


@picture("item-ember-cell")
def ember_cell_lighting_lamps() -> None:
    with moved((0, 0, 80)):
        ember_cell()
    for y in (-34, 34):
        wire([(188, y, 80), (250, y, 66), (290, y + 60, 10), (200, 300, 8)], 7, RUBBER)
    strut((-700, 320, 10), (500, 320, 10), 12, BLUED)
    for x in spaced((-660, 460), 9):
        with moved((x, 320, 10)):
            upright([(0, 15), (40, 15), (40, 0)], BRIGHT)
            ball((0, 0, 0.064), (0.022, 0.022, 0.028), glow(LAMP, 2.5))
    bench(0.56, (0.02, 0, 0.09), (0.4, -1, 0.24), MOON)
