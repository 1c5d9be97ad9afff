"""What the watch sees of the war, and what it keeps of it."""

import random

from models.air import fog, halo, rays
from models.alien_works import ring_bay
from models.base_furniture import papers
from models.base_parts import BLACK, DARK, GREY, block, disc, drum, patch, spread, stroke
from models.base_screens import cabinet, readout, scope, screen, traces
from models.countryfolk import GAZING
from models.haunts import lurker
from models.heavens import chart
from models.landmarks import crag, farmhouse, peaks, pole_line, radome
from models.landscape import fir, grass, ground, oak, within, wood
from models.people import STANDING, WORKING, Dress, person, soldier
from models.remembrance import SLATE, candles, identity_tags, memorial_wall
from models.ufos import scout
from models.vests import helmet
from studio.materials import EMBER, LAMP, MOON, SCREEN, SODIUM, gloss, glow, paint, stone
from studio.shapes import Template, ball, lathe, rod, sheet, tube
from studio.space import V, around, in_world, place
from studio.stage import bulb, camera, mist, picture, sky, spot, sun

MOURNING = STANDING._replace(chest=(0, -0.04, 1.32), head=(0, -0.14, 1.59),
                             arms=(STANDING.arms[0], ((-0.25, -0.3, 1.36), (-0.22, -0.56, 1.52))))
POINTING = WORKING._replace(
    chest=(0, -0.17, 1.29), head=(0, -0.33, 1.54),
    arms=(((0.27, -0.24, 1.12), (0.27, -0.38, 0.96)), ((-0.2, -0.45, 1.2), (-0.12, -0.72, 1.1))))


@picture("memorial", full_screen=True)
def soldier_at_the_wall() -> None:
    memorial_wall()
    with place((0.75, -0.66, 0), (0, 0, 176)):
        person(MOURNING, Dress.ARMOUR, 0x282E30, 0x584030, grain=0.007)
    candles([within(-3, 8, -0.42, -0.08, 0.8)() for _ in range(120)])
    with place((-1.62, -2.05, 0), (0, 0, -18)):
        block((0, 0, 0), (0.8, 0.42, 1.02), SLATE)
        with place((0, 0, 1.09), (-14, 0, 48)), place((0, 0, -1.68)):
            helmet(paint(0x5C6450, 0.55, size=0.08))
        with place((0.06, -0.11, 1.02)):
            identity_tags()
        candles([(0.24, -0.1, 1.02), (0.32, 0.04, 1.02), (-0.25, -0.08, 1.02), (-0.32, 0.08, 1.02)])
        bulb((0.26, -0.2, 1.24), SODIUM, 2.4, 0.3)
    for x in (-1.3, 1.3, 3.8):
        bulb((x, -0.5, 1.12), SODIUM, 1.7, 0.9)
    spot((3.2, -1.3, 3), (0.4, -0.8, 1.2), MOON, 1.8, 70)
    mist(26, 0x101A28)
    camera((-2.1, -3.7, 1.4), (0.05, -0.3, 1.3), 32, 0.12)


@picture("ring")
def unfinished_ring() -> None:
    plated, bare = Template(lambda: ring_bay(True)), Template(lambda: ring_bay(False))
    with place((500, 5200, -3550), (0, 0, 22), 5400):
        for first, last in ((24, 78), (90, 159)):
            for degrees in range(first, last + 1, 3):
                (plated if first + 6 < degrees < last - 6 else bare).put((0, 0, 0), (0, -degrees, 0))
            for end, way in ((first, -1), (last, 1)):
                for _ in range(9):
                    out = random.uniform(0.97, 1.035)
                    start, tip = (around(end + way * far, out) for far in (1, random.uniform(2, 4)))
                    rod((start.x, 0, start.y), (tip.x, 0, tip.y), 0.0014, paint(0x9894A0), 0.0004, 6)
                    halo((tip.x, random.uniform(-0.04, -0.02), tip.y), 0.012, EMBER, 6)
    for x, z in ((-2100, 650), (2300, 650), (300, 380)):
        fog((x, 3700, z), 3000, 650, 0x344868, 2.5)
    with place((0, 160, -14)):
        peaks(stone(0x384458, 0x1C2430, 40), 130, 130, 2400)
    fog((0, 600, 10), 1100, 60, 0x405478)
    patch((0, 500, -12), 1600, 1000, gloss(0x0A1420, 0.1))
    rock = stone(0x3C4044, 0x24282C, 2)
    crag((-8, 26, -6), (9, 6, 5.9), rock)
    with place((-8, 26, 0.2), (0, 0, 165)):
        person(GAZING, Dress.COAT, grain=0.025)
    crag((72, 150, -13), (50, 30, 7), rock)
    with place((58, 146, -7)):
        radome()
    wood(fir, within(70, 110, 135, 160, -9), 22)
    sky(0x486490, 0x060C1C, stars=1.5)
    mist(9000, 0x283C5C)
    sun((0.3, 1, 0.9), MOON, 1.5, 30)
    spot((-3000, 0, 3500), (0, 5200, 1600), 0xD8DCE8, 4.5, 90)
    camera((0, 0, 0), (0, 100, 21), 28)


def _map_table() -> None:
    block((0, 0, 0), (2.4, 1, 0.8), DARK)
    block((0, 0, 0.8), (3.1, 1.7, 0.1), DARK)
    sheet(lambda u, v: (2.8 * u - 1.4, 1.4 * v - 0.7, 0.902), chart(0x88C0D8, LAMP, 0.75), 1, 1)
    for x in spread(-1.4, 1.4, 13):
        patch((x, 0, 0.903), 0.003, 1.4, glow(SCREEN, 0.5))
    for y in spread(-0.7, 0.7, 7):
        patch((0, y, 0.903), 2.8, 0.003, glow(SCREEN, 0.5))
    hub = V(0.2, 0.12, 0.904)
    for radius in (0.1, 0.2):
        disc(hub, radius, glow(EMBER, 4), radius - 0.008)
    for x, y in ((-0.78, 0.3), (-0.62, 0.27), (-0.42, -0.08), (-0.5, -0.24), (0.04, 0.37), (0.24, 0.42), (0.2, -0.16),
                 (0.6, 0.17), (0.86, 0.26), (1.03, -0.19), (-0.04, 0.12)):
        rod((x, y, 0.9), (x, y, 0.99), 0.003, GREY, sides=5)
        ball((x, y, 1), 0.02, glow(EMBER, 3))
        stroke([(x, y), hub[:2]], 0.008, glow(EMBER, 1.2), 0.906)
    for x, y in ((-1.2, -0.5), (0.62, -0.56), (1.2, 0.45)):
        papers((x, y, 0.905))


@picture("war-room")
def analysts_at_the_map() -> None:
    _map_table()
    for x, y, heading, pose, colour in ((-0.55, 1.1, 10, POINTING, 0x303844), (0.75, 1.15, -12, WORKING, 0x34382E),
                                        (1.82, 0.1, -95, POINTING, 0x3C4450), (-1.85, -0.1, 95, WORKING, 0x585048),
                                        (-1.45, -1.15, 150, STANDING, 0x30363E)):
        with place((x, y, 0), (0, 0, heading)):
            person(pose, Dress.COAT, colour, 0x70503C, grain=0.011)
    patch((0, 0, 0), 20, 20, paint(0x30363E, 0.35, panels=0.8))
    block((0, 3.6, 0), (14, 0.2, 4), paint(0x3C4650, panels=1.2))
    for x, display in zip(spread(-3.1, 1.7, 4), (readout, traces, scope, readout)):
        screen((x, 3.4, 1.2), 1.4, 1.1, display, 0x407C9C)
    for x in (3.1, 3.9, -4.5, -5.3):
        cabinet((x, 3.1, 0))
    with place((0.1, 0, 2.2)):
        lathe([(0.3, 0), (0.26, 0.1), (0.06, 0.2), (0.04, 0.3)], BLACK)
        drum((0, 0, -0.005), 0.27, 0.01, glow(LAMP, 6))
        rod((0, 0, 0.3), (0, 0, 2), 0.008, BLACK)
    spot((0.1, 0, 2.15), (0.1, 0, 0.9), LAMP, 1.2, 115)
    bulb((0, 0, 1.15), SCREEN, 0.7, 1)
    spot((0, 3, 3.2), (0, 0.4, 1.2), MOON, 5, 90)
    mist(18, 0x1C2E44)
    camera((0.7, -3.9, 2.45), (0, 0.1, 1.2), 34, 0.5)


@picture("unknown-alien")
def shape_behind_a_tree() -> None:
    ground(hills=4)
    grass(within(-5, 6, 0, 11), 600, 0.4, 0x383E40)
    wood(lambda: oak(11, 0), within(-22, 22, 11, 34), 26)
    with place((0.55, 3.6, 0)):
        lurker()
        tube([(0.66, -0.3, -0.2), (0.62, -0.3, 0.7), (0.64, -0.3, 2), (0.8, -0.3, 4.5)], [0.38, 0.25, 0.23, 0.2],
             stone(0x181614, 0x38342E, 0.07), 24)
        for z, reach in ((2.35, -0.9), (1.9, 1.1), (2.6, 0.7)):
            tube([(0.64, -0.3, z), (0.64 + reach * 0.5, -0.3, z + 0.25), (0.64 + reach, -0.2, z + 0.75)],
                 [0.08, 0.04, 0.015], paint(0x181614))
    for x, y in ((-2.6, 7), (3.6, 6.5)):
        with place((x, y, 0)):
            oak(10, 0)
    halo((0.3, 8, 1.9), 6, 0xA8C8F0, 1.1)
    fog((0.2, 7, 1.4), 9, 4.5, 0x6880A0, 1)
    fog((0.5, 2.8, 0.3), 6, 1.5, 0x485C78, 1.2)
    with place((-0.95, 0.5, 0), (0, 0, 150)):
        soldier(colour=0x181C22, grain=0.009)
        torch = in_world((-0.08, -0.68, 1.38))
    rays(torch, (1.1, 3, 2), (1.3, 3, 1), 0xDDEEFF, 0.1)
    spot(torch + (0.1, 0.3, 0.1), (1.05, 3.1, 1.6), 0xDDEEFF, 6, 20, 0.002)
    spot((0, 6, 3.5), (0.5, 3.6, 1.7), MOON, 5, 50)
    sky(0x24344C, 0x101A2C)
    mist(26, 0x202E44)
    camera((0, -1.6, 1.4), (0.15, 3.5, 1.52), 42, 0.5)


@picture("unknown-ufo")
def shadow_in_a_storm() -> None:
    with place((30, 620, 205), (-9, -4, 20), 34):
        scout()
    for x, y, z, width in ((-150, 360, 140, 330), (200, 370, 150, 330), (20, 340, 185, 520)):
        fog((x, y, z), width, 135, 0x222C40, 6, 0x483C48)
    fog((0, 950, 220), 1900, 560, 0x687CA4, 2)
    rays((30, 600, 200), (-130, 560, -10), (190, 560, -10), EMBER, 0.08)
    spot((30, 420, 110), (20, 240, 0), EMBER, 2.5, 40)
    ground(reach=700, hills=10, level_within=200)
    grass(within(-14, 14, 10, 34), 700, 0.6)
    with place((24, 110, 0), (0, 0, -20)):
        farmhouse()
    pole_line((-17, 40, 0), (5, 28, 0), 8)
    wood(oak, within(-170, 170, 200, 300), 40)
    sky(0x40526E, 0x141C2C, 0.8, cloud_colour=0x2C384E)
    mist(900, 0x222C40)
    sun((-0.3, 1, 0.6), MOON, 1.2)
    camera((0, 0, 2), (0, 100, 20), 32)
