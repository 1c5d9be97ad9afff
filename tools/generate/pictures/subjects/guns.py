"""The guns of all three tiers."""

import random
from collections.abc import Callable

from models.air import fog, halo
from models.armoury_settings import (crate, firing_range, foam_case, outdoors, sandbags, supply_box, test_table,
                                     wall_rack)
from models.bench import COLD, ammunition_tin, bench, gun_rest, screwdriver, show
from models.coil_guns import back_battery, coil_carbine, coil_lance, coil_repeater, coil_rifle, dart
from models.ember_crystal import FLAME
from models.ember_guns import ember_cannon, ember_carbine, ember_needle, ember_rifle
from models.fire import beam, sparks
from models.firearms import BIPOD_HEIGHT, carbine, machine_gun, marksman_rifle, rifle, shotgun, shotgun_shell
from models.gun_parts import cartridge, magazine
from models.machining import (BLUED, BRIGHT, EARTH, RUBBER, STEEL, block, drum, knurled, moved, pipe, plate, screws,
                              strut, wire)
from studio.materials import LAMP, MOON, SODIUM, glow, paint, stone
from studio.shapes import Template, ball, box
from studio.space import Point, in_world, place, radially
from studio.stage import bulb, camera, mist, picture, softbox, spot


def _strewn(thing: Callable[[], None], at: Point, count: int, spread: float = 0.05) -> None:
    for index in range(count):
        with place((at[0] + index * spread, at[1] + random.uniform(-0.5, 0.5) * spread, at[2]),
                   (0, 0, random.uniform(40, 130))):
            thing()


def _racked(gun: Callable[[], None], pitch: float, pegs: list[Point], colour: int) -> None:
    template = Template(gun)
    for z in (-pitch, 0, pitch):
        template.put((0, 0, z))
    wall_rack([(x, y, z + row) for x, y, z in pegs for row in (-pitch, 0, pitch)], colour)


@picture("item-rifle")
def rifle_on_the_rack() -> None:
    _racked(rifle, 0.38, [(-0.13, 0, -0.013), (0.37, 0, -0.032)], 0x4C5A6C)
    show(1.02, (0.115, 0, -0.045), (0.25, -1, 0.12), MOON, power=1.3)


@picture("item-carbine")
def carbine_in_its_case() -> None:
    with place((-0.03, 0.06, 0.02), (-90, 0, 0)):
        carbine()
    for x in (0.2, 0.3):
        with place((x, -0.015, 0.012), (-90, 0, 0)):
            magazine(EARTH)
    foam_case(0.8, 0.38)
    show(0.86, (0.01, 0.02, 0.02), (-0.12, -0.55, 1), MOON, roll=-4, power=1.4)


@picture("item-marksman-rifle")
def marksman_rifle_at_dawn() -> None:
    with place((0, 0, BIPOD_HEIGHT - 0.015), (0, -2, 0)):
        marksman_rifle()
    with place((0.1, 0, 0)):
        crate(1.3)
    with place((-0.32, 0, 0.068), (0, 0, 80), 0.5):
        box((0, 0, -0.068), (0.34, 0.26, 0.136), stone(0x4A4434, 0x5A523E, 0.05), 0.05)
    _strewn(cartridge, (0.1, -0.16, 0.005), 4, 0.03)
    outdoors(0x8A7C7C, 0xA07C68, -0.38)
    show(1.25, (0.22, 0, 0.16), (0.3, -1, 0.1), SODIUM, COLD)


@picture("item-machine-gun")
def machine_gun_on_sandbags() -> None:
    with place((0, 0, BIPOD_HEIGHT - 0.008)):
        machine_gun()
    with place((-0.3, 0.22, -0.005), (0, 0, 10)):
        ammunition_tin("31-762")
    sandbags()
    outdoors(0x34486A, 0x465674, -0.8)
    show(1.12, (0.22, 0, 0.14), (0.55, -1, 0.16), MOON, power=1.3)


@picture("item-shotgun")
def shotgun_on_the_bench() -> None:
    box((0.1, 0, 0.001), (1.06, 0.4, 0.004), stone(0x3A444A, 0x465058, 0.1))
    with place((0, 0.05, 0.03), (-84, 0, 0)):
        shotgun()
    _strewn(shotgun_shell, (0.2, -0.12, 0.014), 5)
    with place((-0.3, -0.15, 0.003), (0, 0, -8)):
        screwdriver()
    bench(1.02, (0.125, 0, 0.02), (0.12, -0.7, 1), MOON)


@picture("item-coil-rifle")
def coil_rifle_on_test() -> None:
    with moved((0, 0, 190)):
        coil_rifle()
    gun_rest(-160, 150)
    gun_rest(330, 140)
    supply_box((190, 130, 0))
    _strewn(dart, (0.02, -0.14, 0.005), 5, 0.03)
    with place((0.35, 0, 0)):
        test_table()
    show(1.02, (0.14, 0, 0.16), (0.35, -1, 0.2), power=1.2)


@picture("item-coil-carbine")
def coil_carbine_on_the_rack() -> None:
    _racked(coil_carbine, 0.33, [(-0.15, 0, -0.039), (0.2, 0, -0.048)], 0x36424E)
    show(0.8, (0.04, 0, -0.03), (-0.35, -1, 0.1), roll=5, power=1.3)


@picture("item-coil-lance")
def coil_lance_on_the_range() -> None:
    with place((0, 0, BIPOD_HEIGHT)):
        coil_lance()
    gun_rest(-310, 94)
    _strewn(dart, (0.1, -0.16, 0.005), 3, 0.03)
    firing_range()
    show(1.34, (0.19, 0, 0.17), (-0.3, -1, 0.13), power=1.3)


@picture("item-coil-repeater")
def coil_repeater_and_battery() -> None:
    with place((0, 0, BIPOD_HEIGHT)):
        coil_repeater()
    gun_rest(-280, 90)
    with moved((-330, 300, 0), (0, 0, 25)):
        back_battery()
    wire([(-230, 300, 60), (-120, 200, 12), (-170, -60, 12), (-40, -140, 12), (30, -70, 70), (40, -20, 165)], 9, RUBBER)
    bench(1.14, (0.17, 0, 0.16), (0.55, -1, 0.2))


@picture("item-ember-rifle")
def ember_rifle_on_the_bench() -> None:
    with moved((0, 0, 175)):
        ember_rifle()
    gun_rest(-135, 160)
    gun_rest(380, 126)
    with moved((60, -110, 0), (0, 0, -14)):
        screwdriver()
    bench(1.04, (0.1, 0, 0.14), (-0.22, -1, 0.24), MOON)


@picture("item-ember-carbine")
def ember_carbine_in_its_case() -> None:
    with place((-0.045, 0.035, 0.034), (-90, 0, 0)):
        ember_carbine()
    foam_case(0.78, 0.32, 0x30343A)
    show(0.82, (0.01, 0, 0.03), (0.25, -0.75, 1), MOON, COLD, -3, 0.8)


@picture("item-ember-needle")
def ember_needle_and_the_safe() -> None:
    with moved((0, 0, 190)):
        with place(scale=(1, 1.3, 1.3)):
            ember_needle()
        pipe((600, 2400), 2, glow(FLAME, 20))
        beam((0.7, 0, 0), (2.4, 0, 0), (0.012, 0.012), 0.8)
        ball((1.06, 0, 0), (0.006, 0.016, 0.016), glow(LAMP, 40))
        sparks((1.03, 0, 0), (0.02, 0.03, 0.03), 70, (-0.08, -0.02, -0.05), 0.001)
        bulb((0.96, -0.03, 0.02), FLAME, 6, 0.14)
    gun_rest(-200, 150)
    gun_rest(380, 140)
    with moved((1200, 0, 0), (0, 0, -90)):
        block((-190, 190), (0, 440), 270, paint(0x35443E, 0.4, 0.3, 0.1), 12)
        block((-160, 160), (30, 410), 282, STEEL, 5)
        with moved((0, -141, 310), (90, 0, 0)):
            knurled((0, 24), 42, BRIGHT)
        strut((100, -165, 150), (100, -165, 290), 9, BRIGHT)
    box((0, 0, -0.01), (30, 30, 0.02), paint(0x14161A, 0.35))
    mist(4, 0x0C1018)
    spot((-0.2, -0.7, 0.9), (0, 0, 0.2), COLD, 5, 60, 0.15)
    softbox((0.3, 0.7, 0.7), (0.1, 0, 0.2), MOON, 1.2)
    camera((-0.72, -1.0, 0.44), (0.16, 0, 0.19), 44, 0.5)


@picture("item-ember-cannon")
def ember_cannon_firing() -> None:
    with moved((0, 0, 330), (0, -9, -24)):
        ember_cannon()
        for y in (-72, 72):
            plate([(-10, 20), (40, 20), (70, -60), (60, -130), (-20, -130), (-30, -60)], 12, BLUED, 3, y)
        screws([(15, 0), (20, -100)], 156, 11)
        block((-20, 60), (-135, -115), 150, BLUED, 3)
        beam((0.66, 0, 0), (3, 0, 0), (0.012, 0.012), 9, FLAME)
        beam((0.62, 0, 0), (3, 0, 0), (0.04, 0.03), 0.5)
        muzzle = in_world((0.7, 0, 0))
    with moved((35, -15, 0)):
        drum((110, 200), 26, BRIGHT)
        knurled((130, 165), 50, BLUED)
        for _ in radially(3, -50):
            strut((30, 0, 140), (250, 0, 10), 15, BLUED)
            strut((150, 0, 69), (430, 0, -96), 10, BRIGHT)
    halo(muzzle, 0.3, FLAME, 6)
    sparks(muzzle, (0.06, 0.02, 0.04), 40, (0.06, 0, 0.02), 0.0008)
    bulb(muzzle + (0, -0.08, 0.05), FLAME, 4, 0.25)
    with place((0, 0.3, 0.08)):
        sandbags()
    fog((0.5, 1, 0.45), 2.4, 1, 0x584850, 1, 0x603018)
    outdoors(0x283854, 0x384460)
    show(1.32, (0.27, -0.08, 0.33), (0.05, -1, -0.02), MOON, COLD, power=0.75)
