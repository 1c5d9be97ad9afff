"""Aircraft weapons, on trolleys in a hangar."""

from collections.abc import Callable

from models.air_weapons import (cannon, coil_cannon, ember_lance, heavy_missile, piercer, rocket_pod, seeker_missile,
                                star_torpedo)
from models.airframe import State
from models.armoury_settings import room
from models.bench import COLD, show
from models.interceptors import goshawk, kestrel, merlin
from models.machining import BLUED, BRIGHT, OCHRE, RUBBER, SOOT, STEEL, block, moved, pipe, screws, slots, strut, turned
from studio.materials import LAMP, MOON, SCREEN, SODIUM, paint
from studio.shapes import Template, box
from studio.space import Point, place
from studio.stage import picture, spot


def _trolley(top: float, half: float = 400, middle: float = 0) -> None:
    """In millimetres: the height of its saddles, half of its width, and the x of its middle."""
    frame = paint(0x4A4430, 0.5, size=0.12)
    with moved((middle, 0, 0)):
        for y in (-half, half):
            block((-900, 900), (230, 320), 60, frame, 8, y)
            with moved((0, y, 0)):
                slots((-300, 300), (240, 310), 6, 60, SOOT, 40, 0.5)
                screws([(x, 275) for x in (-850, -500, 500, 850)], 60, 12)
            for x in (-700, 700):
                with moved((x, y * (1 + 90 / half), 150), (0, 0, 90)):
                    turned([(-30, 80), (-50, 110), (-40, 146), (0, 150), (40, 146), (50, 110), (30, 80)], RUBBER)
                    pipe((-32, 32), 84, STEEL)
                    pipe((-100, 60), 26, BRIGHT, sides=6)
                block((x - 40, x + 40), (130, 240), 50, BLUED, 8, y)
            strut((900, y, 270), (1500, 0, 40), 18, frame)
        for x in (-480, 480):
            block((x - 45, x + 45), (240, 310), half * 2, frame, 8)
            block((x - 50, x + 50), (top - 60, top - 14), half * 2 + 60, frame, 8)
            block((x - 40, x + 40), (top - 16, top + 6), half * 2, RUBBER, 5)
            for y in (-half * 0.8, half * 0.8):
                strut((x, y, 300), (x, y, top - 30), 22, BRIGHT)
                strut((x, y, 300), (x, y, (top + 260) / 2), 36, BLUED)


def _hangar(aircraft: Callable[[State], None], at: Point, heading: float, light: int) -> None:
    room(28, light)
    for y in (-1.0, 1.6):
        box((0, y, 0), (30, 0.1, 0.004), OCHRE, 0)
    with place(at, (0, 0, heading)):
        aircraft(State.PARKED)
    spot((at[0] + 2, at[1] - 9, 9), (at[0], at[1] - 2, 1), light, 1.0, 80)


def _loaded(weapon: Callable[[], None], rows: list[float], height: float) -> None:
    template = Template(weapon)
    for y in rows:
        template.put((0, y, height))


@picture("item-cannon")
def cannon_on_a_trolley() -> None:
    with moved((0, 0, 950)):
        cannon()
    _trolley(785, 300, -600)
    _hangar(kestrel, (-11, 13, 0), 20, LAMP)
    show(2.7, (0.25, 0, 0.86), (0.8, -1, 0.12), MOON, power=1.4)


@picture("item-missile")
def seeker_missiles() -> None:
    _loaded(seeker_missile, [-0.57, -0.19, 0.19, 0.57], 0.8)
    _trolley(725, 640)
    _hangar(kestrel, (-8, 9, 0), 30, MOON)
    show(3.25, (0.18, -0.15, 0.76), (0.75, -1, 0.34), MOON, power=0.9)


@picture("item-heavy-missile")
def heavy_missiles() -> None:
    _loaded(heavy_missile, [-0.64, 0, 0.64], 0.9)
    _trolley(730, 760)
    _hangar(goshawk, (-15, 14, 0), 10, SODIUM)
    show(3.7, (0.38, -0.2, 0.82), (1, -1, 0.26), MOON, power=0.9)


@picture("item-rocket-pod")
def rocket_pod_on_a_trolley() -> None:
    with moved((0, 0, 850)):
        rocket_pod()
    _trolley(600, 280)
    _hangar(kestrel, (-17, 12, 0), 0, LAMP)
    show(1.9, (0.35, 0, 0.82), (1.3, -1, 0.14), MOON, power=1.4)


@picture("item-coil-cannon")
def coil_cannon_on_a_trolley() -> None:
    with moved((0, 0, 950)):
        coil_cannon()
    _trolley(785, 300, -300)
    _hangar(merlin, (6, 15, 0), -50, MOON)
    show(3.1, (0.12, 0, 0.88), (-0.35, -1, 0.12), power=1.3)


@picture("item-piercer")
def piercers() -> None:
    _loaded(piercer, [-0.46, 0, 0.46], 0.8)
    _trolley(705, 540)
    _hangar(merlin, (-6, 9, 0), 50, SCREEN)
    show(3.45, (0.18, -0.1, 0.76), (0.5, -1, 0.45), roll=4, power=1.2)


@picture("item-ember-lance")
def ember_lance_on_a_trolley() -> None:
    with moved((0, 0, 950)):
        ember_lance()
    _trolley(775, 300, -300)
    _hangar(goshawk, (-9, 20, 0), 40, MOON)
    show(3.1, (0.4, 0, 0.92), (0.5, -1, 0.02), MOON, COLD, -3)


@picture("item-star-torpedo")
def star_torpedo_on_a_trolley() -> None:
    with moved((0, 0, 900)):
        star_torpedo()
    _trolley(670, 320, -380)
    _hangar(merlin, (-9, 14, 0), 70, MOON)
    show(3.1, (0.2, 0, 0.84), (0.6, -1, 0.16), MOON, COLD)
