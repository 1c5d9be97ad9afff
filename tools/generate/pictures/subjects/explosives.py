"""What is thrown, and what is fired from the shoulder."""

import random

from models.armoury_settings import crate, foam_case, outdoors, test_table
from models.bench import bench, show
from models.ember_crystal import FLAME
from models.fire import beam, smoke, sparks
from models.landscape import grass, within
from models.machining import block, moved, screws
from models.ordnance import (grenade, launcher, rocket, shaped_rocket, smoke_grenade, star_rocket, sunburst_grenade,
                             thermite_grenade)
from studio.materials import LAMP, MOON, SODIUM, glow, lattice, paint, stone, vapour
from studio.shapes import ball, box, ring, rod, tube
from studio.space import V, around, between, place
from studio.stage import bulb, picture


@picture("item-grenade")
def grenades() -> None:
    with place((-0.03, 0, 0), (0, 0, -12)):
        grenade()
    with place((0.035, 0.06, 0.029), (0, -90, 200)):
        grenade()
    bench(0.26, (0.012, -0.015, 0.052), (-0.2, -1, 0.2), MOON)


@picture("item-smoke-grenade")
def smoke_in_the_grass() -> None:
    with place((-0.055, 0, 0), (0, 0, -10)):
        smoke_grenade()
    with place((0.02, 0.12, 0.03), (0, 90, 10)):
        smoke_grenade(armed=True)
    for step in range(26):
        share = step / 25
        at = V(0.13 + 0.16 * share - 0.36 * share**2, 0.14 + 0.3 * share, 0.04 + 0.11 * share**0.6)
        ball(at + around(random.uniform(0, 360), 0.03 * share, random.gauss(0, 0.03 * share)), 0.014 + 0.085 * share,
             vapour(0xB4BCC8, 0.5 - 0.012 * (step // 5 * 5), 0.045, 0.9))
    box((0, 0, -0.01), (3, 1.6, 0.02), stone(0x1C1C18, 0x34302A, 0.03))
    for _ in range(90):
        box((random.uniform(-0.25, 0.3), random.uniform(-0.12, 0.25), 0), V(1, 0.7, 0.6) * random.uniform(0.003, 0.012),
            stone(0x3A3834, 0x4A4640, 0.01), 0.0006, (random.uniform(0, 50), 20, random.uniform(0, 180)))
    grass(within(-0.6, 0.7, 0.4, 0.8), 30, 0.14, 0x44503A)
    outdoors(0x34486A, 0x465674, -0.02)
    show(0.34, (0.01, -0.02, 0.07), (-0.1, -1, 0.14), MOON)


@picture("item-thermite-grenade")
def thermite_on_a_hull_plate() -> None:
    box((0.05, 0.1, -0.01), (0.55, 0.42, 0.02), lattice(0.03), 0.004, (0, 0, 14))
    with place((-0.05, 0, 0), (0, 0, -8)):
        thermite_grenade()
    burn = V(0.085, 0.12, 0)
    ball(burn, (0.04, 0.04, 0.004), glow(FLAME, 5))
    ring(burn, 0.042, 0.005, lattice(0.008, 0x201818, 20))
    ball(burn, (0.016, 0.016, 0.018), glow(0xFFE8C0, 30))
    ball(burn + (0, 0, 0.03), (0.03, 0.03, 0.07), vapour(SODIUM, 3, 0.02))
    for _ in range(70):
        speed = around(random.uniform(0, 360), random.uniform(0.02, 0.16), random.uniform(0.12, 0.4))
        start = random.uniform(0.05, 0.8)
        tube([burn + speed * time - (0, 0, 0.3 * time**2) for time in (start, start + 0.06, start + 0.12)],
             [0.0001, 0.0004, 0.0002], glow(SODIUM, 12), 4)
    bulb(burn + (0, 0, 0.05), SODIUM, 4, 0.1)
    with place((0, 0, -0.02)):
        test_table(0.8)
    show(0.34, (0.01, -0.02, 0.07), (0.1, -1, 0.22), power=1.3)


@picture("item-sunburst-grenade")
def sunburst_grenades() -> None:
    for x, y in ((0, 0), (0.105, 0.1), (-0.09, 0.15)):
        with place((x, y, -0.003), (0, 0, -6)):
            sunburst_grenade()
    with place((0, 0.08, 0)):
        foam_case(0.5, 0.36)
    show(0.26, (0.012, -0.02, 0.052), (0.08, -1, 0.25), MOON, power=0.8)


@picture("item-rocket")
def rocket_and_launcher() -> None:
    with moved((0, -60, 56), (0, 1.5, 0)):
        rocket()
    with moved((-30, 150, 60), (0, 0, 4)):
        launcher()
    crate(1.4, 0.6)
    outdoors(0x5A6478, 0x7A7478)
    show(0.84, (0.04, -0.05, 0.07), (0.35, -1, 0.42), MOON, power=1.3)


@picture("item-shaped-rocket")
def shaped_rocket_striking() -> None:
    with place((0, 0, 0.6), (0, 0, 20)):
        shaped_rocket()
        beam((-0.33, 0, 0), (-0.9, 0, 0), (0.018, 0.07), 2.5, FLAME)
        beam((-0.33, 0, 0), (-0.55, 0, 0), (0.014, 0.002), 14, LAMP)
        with moved((410, 0, 0), (0, 0, -78)):
            block((-170, 170), (-600, 230), 44, paint(0x50545C, 0.45, 0.7, 0.08), 4)
            screws([(x, z) for x in (-140, 140) for z in (-190, -60, 70, 200)], 46, 11)
            ring((0, -0.022, 0), 0.022, 0.008, glow(SODIUM, 14), (90, 0, 0))
            for _ in range(70):
                out = around(random.uniform(0, 360), random.uniform(0.06, 0.26))
                tip = V(out.x, -0.03 - random.uniform(0, 0.1), out.y)
                rod(between((0, -0.025, 0), tip, random.uniform(0.2, 0.8)), tip, 0.0009, glow(SODIUM, 8), 0.0002, 4)
        beam((0.43, 0, 0), (1.5, 0, 0), (0.012, 0.004), 20, LAMP)
        beam((0.43, 0, 0), (1.5, 0, 0), (0.03, 0.2), 1, FLAME)
        sparks((0.9, 0, 0), (0.2, 0.05, 0.06), 120, (0.12, 0, 0.01), 0.002)
        bulb((0.3, -0.06, 0.05), SODIUM, 5, 0.14)
    smoke((0.65, 0.7, 0.1), 1.1, 1.3, 0.3, fire=2)
    outdoors(0x34405A, 0x404C64, 0)
    show(1.08, (0.1, 0, 0.6), (-0.14, -1, 0.08), MOON, roll=-7, power=1.3)


@picture("item-star-rocket")
def star_rockets() -> None:
    for x, y in ((-0.02, -0.06), (0.01, 0.1)):
        with place((x, y, 0.04)):
            star_rocket()
    foam_case(0.82, 0.36, 0x30343A)
    show(0.78, (0.04, -0.01, 0.04), (0.45, -0.8, 0.8), MOON, roll=-6, power=0.9)
