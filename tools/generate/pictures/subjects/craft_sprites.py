"""Every craft from above, for dogfights, and every aircraft on its wheels, for the hangars."""

import math
from collections.abc import Callable
from functools import partial

import bpy  # type: ignore[import]
import numpy as np

from models import interceptors, transports, ufos
from models.airframe import State
from studio.materials import LAMP, MOON
from studio.space import Point, V, place
from studio.stage import Build, camera_above, camera_oblique, sky, sprite, sun

AIRCRAFT: dict[str, Callable[[State], None]] = {
    "interceptor": interceptors.kestrel, "heavy-interceptor": interceptors.goshawk, "picket": interceptors.albatross,
    "transport": transports.pelican, "assault-transport": transports.gannet, "global-transport": transports.tern,
    "lattice-interceptor": interceptors.merlin, "ring-interceptor": interceptors.gyrfalcon}
UFOS: dict[str, Build] = {
    "scout": ufos.scout, "surveyor": ufos.surveyor, "fighter": ufos.fighter, "destroyer": ufos.destroyer,
    "harvester": ufos.harvester, "abductor": ufos.abductor, "raider": ufos.raider, "freighter": ufos.freighter,
    "decoy": ufos.beacon, "assault-ship": ufos.assault_ship}
FILL = 0.92


def _framing(up: Point, aspect: float) -> tuple[float, Point]:
    """The width and the centre of a view without perspective that holds all that has been built."""
    points = np.array([thing.matrix_world @ vertex.co for thing in bpy.data.objects if thing.type == "MESH"
                       for vertex in thing.data.vertices])
    seen = points @ np.array([(1, 0, 0), up]).T
    (wide, high), (across, down) = np.ptp(seen, axis=0), (seen.min(0) + seen.max(0)) / 2
    return max(wide, high * aspect) / FILL, V(*up) * down + (across, 0, 0)


def _above(build: Build, brightness: float) -> None:
    build()
    sky(0x8C949C, 0xA0A8B4)
    sun((0.7, -0.7, 1), 0xFFFFFF, brightness, 15)
    camera_above(*_framing((0, 1, 0), 1))


def _parked(build: Callable[[State], None]) -> None:
    with place(turn=(0, 0, -35)):
        build(State.PARKED)
    sky(0x38404C, 0x6C6C70)
    sun((-0.4, -0.35, 1), LAMP, 3.6, 25)
    sun((1, 0.8, 0.5), MOON, 1, 20)
    camera_oblique(*_framing((0, 0.75, math.sqrt(7) / 4), 4 / 3))


for name, aircraft in AIRCRAFT.items():
    sprite(f"above-{name}", 192, 192)(partial(_above, partial(aircraft, State.CRUISING), 4.6))
    sprite(f"parked-{name}", 400, 300)(partial(_parked, aircraft))
for name, ufo in UFOS.items():
    sprite(f"above-{name}", 192, 192)(partial(_above, ufo, 7))
