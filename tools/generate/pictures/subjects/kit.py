"""What a soldier carries besides a gun and armour."""

from models.air import fog, halo
from models.armoury_settings import crate, firing_range, foam_case, lockers, outdoors, room, test_table
from models.ashen import collar
from models.bench import COLD, gun_rest, show
from models.cantor import LIGHT, cantor
from models.field_kit import (arc_baton, baton, dressings, ember_sniffer, gloved_fist, medkit, smart_sight, trauma_lid,
                              trauma_tray)
from models.finds import ember_cluster
from models.fire import sparks
from models.gun_parts import handguard, post_sight, receiver
from models.haunts import nave
from models.knit import SAP
from models.landscape import grass, ground, within
from models.machining import POLYMER, moved
from models.ruins import rubble
from models.suits import plain_armour, wounded_armour
from models.tailoring import DUMMY, HEAD, bust
from models.wear import soiled
from models.worn_kit import burr_spur, knit_graft, night_goggles, quiet_helm
from studio.materials import EMBER, LAMP, MOON, SCREEN, SODIUM, stone
from studio.space import both_sides, in_world, place
from studio.stage import bulb, mist, picture, sky, spot


@picture("item-medkit")
def medkit_in_the_field() -> None:
    with moved((-50, 30, 0), (0, 0, 8)):
        medkit()
    with moved((130, -10, 0)):
        dressings()
    crate(1.0, 0.44)
    outdoors(0x34486A, 0x465674)
    show(0.46, (0.015, -0.01, 0.066), (0.1, -1, 0.3), MOON, power=1.3)


@picture("item-trauma-kit")
def trauma_kit_opened() -> None:
    foam_case(0.44, 0.24, 0x8C4820)
    trauma_tray()
    with moved((0, 184, 142), (-14, 0, 0)):
        trauma_lid()
    show(0.84, (0, 0.05, 0.1), (0.36, -1, 0.66), MOON, power=0.8)


@picture("item-baton")
def baton_in_hand() -> None:
    with place(turn=(0, -15, -12)), soiled(0.04):
        baton()
        with moved((-165, 0, 0)):
            gloved_fist()
        tip = in_world((0.25, 0, 0))
    halo(tip + (0, 0.03, 0), 0.24, 0x78B8FF, 2.4)
    bulb(tip + (-0.02, -0.05, 0.05), MOON, 7, 0.12)
    fog((0, 2, 0), 3, 1.6, 0x2C4468, 1.3)
    sparks(tip, (0.05, 0.02, 0.05), 24, (0.012, 0, -0.02), 0.0005)
    show(0.7, (0.045, -0.02, 0.015), (0, -1, 0.05), MOON, power=1.1)


@picture("item-arc-baton")
def arc_baton_and_a_collar() -> None:
    with moved((0, 0, 100)):
        arc_baton()
    for x in (-160, 40):
        gun_rest(x, 80)
    with moved((190, -70, 13)):
        collar(0.043)
    bulb((0.22, -0.03, 0.1), SCREEN, 5, 0.08)
    test_table(0.8)
    show(0.6, (0.03, 0, 0.08), (0.35, -1, 0.24), power=1.1)


@picture("item-night-goggles")
def night_goggles_on_a_helmet() -> None:
    bust()
    HEAD.cover(DUMMY)
    night_goggles()
    lockers(0x56626E)
    show(0.52, (0.0, -0.11, 1.705), (-0.75, -1, 0.06), MOON, power=1.5)


@picture("item-smart-sight")
def smart_sight_on_the_range() -> None:
    with moved((0, 0, 150), (0, 0, 56)):
        receiver("31-0447")
        handguard((140, 410), POLYMER)
        post_sight(390)
        smart_sight()
    firing_range()
    show(0.25, (0, -0.012, 0.216), (0, -1, 0.1), power=1.4)


@picture("item-ember-sniffer")
def ember_sniffer_on_a_scent() -> None:
    with moved((0, 0, 54), (-8, -3, 14)), soiled(0.035):
        ember_sniffer()
    ground(stone(0x141210, 0x2C2620, 0.05), hills=8)
    rubble(within(-0.5, 0.7, -0.16, 0.9), 700, 0.03, stone(0x242220, 0x3C3830, 0.02))
    grass(within(-1.2, 1.5, 0.7, 3), 120, 0.22, 0x485038)
    with place((0.42, 0.62, 0), scale=0.9):
        ember_cluster()
    halo((0.42, 0.55, 0.07), 0.36, EMBER, 1.6)
    bulb((0.3, 0.25, 0.1), EMBER, 1.6, 0.2)
    sky(0x2C4060, 0x101A2C)
    mist(7, 0x1C2C44)
    show(0.47, (0.055, -0.02, 0.068), (0, -1, 0.14), MOON, power=0.85)


@picture("item-quiet-helm")
def quiet_helm_before_a_cantor() -> None:
    with place(turn=(0, 0, -38)):
        plain_armour()
        quiet_helm()
    with place((-0.95, 3.2, -0.15), (0, 0, 20)):
        cantor(grain=0.012)
    halo((-1.05, 3.8, 1.8), 1.5, LIGHT, 0.9)
    nave()
    mist(14, 0x201C38)
    spot((-2, 1.8, 3.2), (-0.95, 3.2, 1.7), LIGHT, 2, 60)
    show(0.68, (-0.08, -0.06, 1.68), (0.05, -1, 0.02), LIGHT, power=1.2)


@picture("item-knit-graft")
def knit_graft_closing_a_gash() -> None:
    wounded_armour()
    knit_graft()
    bulb((0.03, -0.26, 1.3), SAP, 1.6, 0.1)
    outdoors(0x34486A, 0x465674)
    show(1.22, (0.02, -0.14, 1.43), (0.2, -1, -0.22), MOON, COLD, -14, 0.45)
    spot((-1, 0.8, 1.9), (0, 0, 1.5), SODIUM, 4, 50)


@picture("item-burr-spurs")
def burr_spurs_on_a_stand() -> None:
    with place(turn=(0, 0, -80)):
        for side in both_sides():
            with place((0, 0.2 * side, 0)):
                burr_spur()
    room(2.5, LAMP)
    show(1.3, (0.04, 0, 0.27), (0.2, -1, 0.1), MOON, power=1.3)
