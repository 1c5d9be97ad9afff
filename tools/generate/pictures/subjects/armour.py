"""Armour, on its stands."""

from collections.abc import Callable

from models.air import fog
from models.armoury_settings import lockers, room
from models.bench import COLD, show
from models.cloak import cloaked
from models.cloth import twill
from models.fire import flames, smoke, sparks
from models.haunts import birch
from models.landscape import grass, ground, within, wood
from models.machining import BLUED, BRIGHT, COPPER, OCHRE, RUBBER, STEEL, block, slots, spaced, strut, wire
from models.suits import bulwark_frame, ember_shell, lattice_armour, lattice_plate, veil_suit, weave_suit
from models.tailoring import bust
from models.vests import assault_vest, light_vest, plate_vest
from studio.materials import LAMP, MOON, SCREEN, SODIUM, glow, paint
from studio.shapes import Template, ring, rod
from studio.space import V, around, both_sides, place
from studio.stage import bulb, mist, picture, sky, spot, sun


def _ranked(wear: Callable[[], None], spots: list[tuple[float, float, float]]) -> None:
    """One at the origin, and one more for each x, y and heading."""
    template = Template(wear)
    for x, y, heading in [(0, 0, 0), *spots]:
        template.put((x, y, 0), (0, 0, heading))


def _vests(vest: Callable[[], None], spots: list[tuple[float, float, float]]) -> None:
    def dressed() -> None:
        bust()
        vest()

    _ranked(dressed, spots)


def _service_bay(light: int) -> None:
    """A gantry round a stand."""
    half = 520
    block((-half, half), (0, 2300), 40, paint(0x3A4450, 0.4, 0.4, panels=0.4), y=520)
    for _ in both_sides():
        with place((0, 0.4, 0)):
            block((half, half + 110), (0, 2300), 200, BLUED, 10)
            block((half - 22, half - 10), (900, 2000), 20, glow(light, 2.5))
            for z in spaced((700, 2000), 14):
                slots((half + 25, half + 100), (z, z + 40), 2, 200, OCHRE if z < 1150 else STEEL, 10)
        wire([(half, 380, 1900), (half * 0.7, 330, 1420), (half * 0.4, 250, 1300), (60, 140, 1380)], 11, RUBBER)


@picture("item-light-vest")
def light_vest_on_its_hanger() -> None:
    with place((0, 0, 1.6), (0, 3, 22), (1.08, 0.8, 1)), place((0, 0, -1.6)):
        light_vest()
        wire([(-150, 0, 1492), (-100, 0, 1505), (0, 0, 1530), (100, 0, 1505), (150, 0, 1492)], 9, OCHRE)
        wire([(0, 0, 1530), (0, 0, 1570), (0, 20, 1595), (0, 0, 1618), (0, -20, 1600)], 3, BRIGHT)
    strut((-2000, 0, 1600), (2000, 0, 1600), 13, STEEL)
    for x in spaced((-2400, 2400), 60):
        for lean in (700, -700):
            strut((x - lean, 520, 600), (x + lean, 520, 2000), 2.5, BLUED, 5)
    sky(0x141C2C, 0x141C2C)
    fog((0.2, 1.6, 1.35), 3.4, 2, 0x34587C, 1.6)
    spot((-0.9, -0.45, 1.9), (0, -0.1, 1.3), LAMP, 3, 36)
    show(1.1, (0.04, -0.08, 1.335), (0, -1, 0.02), MOON, roll=-2, power=0.55)


@picture("item-vest")
def plate_vests() -> None:
    _vests(plate_vest, [(0.68, 0.55, 160), (-0.4, 0.9, 0)])
    lockers()
    show(1.12, (0.05, -0.1, 1.31), (-0.25, -1, 0.1), MOON, power=1.4)


@picture("item-heavy-vest")
def assault_vests() -> None:
    _vests(assault_vest, [(-0.85, 0.6, 10), (0.45, 1.0, -10)])
    room(2.2, SODIUM)
    show(1.25, (-0.03, -0.1, 1.3), (0.3, -1, -0.08), SCREEN, power=1.4)


@picture("item-weave-suit")
def weave_suit_on_the_loom() -> None:
    threads, hub = weave_suit(), V(0.95, 0, 1.3)
    for index, end in enumerate(threads):
        flat = around(6 * index, 0.3)
        spool = hub + (0, flat.x, flat.y)
        rod(end, spool, 0.0006, glow(0xD0C8FF, 0.9), sides=3)
        if index % 4 == 0:
            rod(spool, spool + (0.08, 0, 0), 0.026, twill(0x9C9CB0, 0.004))
            for x in (0, 0.08):
                rod(spool + (x, 0, 0), spool + (x + 0.006, 0, 0), 0.038, COPPER)
    ring(hub + (0.1, 0, 0), 0.3, 0.025, BLUED, (0, 90, 0))
    rod(hub + (0.1, 0, -0.3), hub + (0.1, 0, -1.3), 0.035, BLUED)
    sky(0x141820, 0x141820)
    fog((0.8, 1.8, 1.3), 4.4, 2.6, 0x6C482C, 1.5)
    spot((-1, 0.8, 2), (0, 0, 1.35), SODIUM, 7, 50)
    show(1.75, (0.28, -0.05, 1.31), (-0.3, -1, 0.02), SODIUM, COLD, -3, 0.9)


@picture("item-lattice-armour")
def lattice_armours() -> None:
    _ranked(lattice_armour, [(-0.85, 0.35, 170)])
    room(2)
    show(1.65, (-0.2, -0.08, 1.47), (0.25, -1, 0.04), power=1.5)


@picture("item-lattice-plate")
def lattice_plate_in_its_bay() -> None:
    with place(turn=(0, 0, 14)):
        lattice_plate()
    _service_bay(SCREEN)
    room(2)
    show(1.7, (0, -0.1, 1.46), (-0.15, -1, -0.12), power=1.5)


@picture("item-veil-suit")
def veil_suit_among_the_birches() -> None:
    with cloaked((-0.02, 0, 1.36), (-0.85, 0, -0.5), 0.35), place((0, 0, 1), (9, 0, 52)), place((0, 0, -1)):
        veil_suit()
    ground(hills=3)
    grass(within(-5, 5, 1, 9), 200, 0.8, 0x6C6440)
    wood(birch, within(-8, 6, 2.5, 20), 70)
    sky(0x60646C, 0x1C283C)
    mist(13, 0x485460)
    sun((1, 0.6, 0.5), LAMP, 3)
    show(1.5, (0.22, -0.15, 1.45), (0.12, -1, -0.04), LAMP, COLD, power=1.2)


@picture("item-ember-shell")
def ember_shells() -> None:
    _ranked(ember_shell, [(0.8, 0.25, 165)])
    room(2, LAMP)
    show(1.7, (0.28, -0.06, 1.45), (-0.22, -1, -0.04), MOON, COLD, power=1.3)


@picture("item-bulwark-frame")
def bulwark_frame_under_fire() -> None:
    with place((0, 0, 1), (5, 0, 24)), place((0, 0, -1)):
        bulwark_frame()
    sparks((0.66, -0.52, 1.36), (0.09, 0.02, 0.09), 36, (0.09, -0.02, 0.06), 0.001)
    bulb((0.72, -0.6, 1.42), SODIUM, 3, 0.25)
    ground(hills=6)
    flames((-3, 14, 0), 2.6, 3.4)
    smoke((-3, 14.5, 0), 6, 9, 1.5)
    fog((0.5, 5, 1.6), 7, 3.4, 0x485470, 1, 0x583828)
    sky(0x34445C, 0x101828, 0.4)
    mist(28, 0x28344C)
    show(2.1, (0.15, -0.2, 1.38), (-0.06, -1, -0.2), SODIUM, COLD, 3, 1.2)
