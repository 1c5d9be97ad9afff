"""The tiles of the base's cutaway. The game paints people, captives and aircraft over them."""

from functools import partial

from models.base_aerials import LONG_RADAR, RADAR, SHROUD, WAKE_ARRAY
from models.base_guns import BATTERY, COIL_BATTERY, EMBER_BATTERY
from models.base_industry import FOUNDRY, REACTOR, STORES, WORKSHOP
from models.base_living import INFIRMARY, LIAISON, QUARTERS, RANGE
from models.base_rock import bedrock, diggings
from models.base_science import CONTAINMENT, LABORATORY, LISTENING_POST, XENOLOGY
from models.base_shell import cut_rim, cutaway
from models.base_ways import HANGAR, LIFT
from studio.stage import camera_above, sky, sprite, sun

ROOMS = {
    "lift": LIFT, "quarters": QUARTERS, "stores": STORES, "laboratory": LABORATORY, "workshop": WORKSHOP,
    "containment": CONTAINMENT, "infirmary": INFIRMARY, "range": RANGE, "liaison": LIAISON, "xenology-lab": XENOLOGY,
    "foundry": FOUNDRY, "reactor": REACTOR, "radar": RADAR, "long-radar": LONG_RADAR, "wake-array": WAKE_ARRAY,
    "listening-post": LISTENING_POST, "shroud": SHROUD, "battery": BATTERY, "coil-battery": COIL_BATTERY,
    "ember-battery": EMBER_BATTERY,
}

for name, room in ROOMS.items():
    sprite(f"room-{name}", 384, 288, clear=False)(partial(cutaway, room))


@sprite("room-hangar", 768, 576, clear=False)
def hangar() -> None:
    cutaway(HANGAR, 2)


@sprite("room-rock", 384, 288, clear=False)
def rock() -> None:
    bedrock(8, 6)
    sun((0.6, -0.8, 0.7), 0xC0C8D8, 1.3, 15)
    sky(0x384050, 0x384050)
    camera_above(8)


@sprite("room-building-site", 384, 288, clear=False)
def building_site() -> None:
    diggings()
    sun((-0.5, -1, 1.3), 0xD0D4E0, 1, 25)
    sky(0x303A4C, 0x303A4C)
    cut_rim()
