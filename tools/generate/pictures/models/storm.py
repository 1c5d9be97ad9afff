"""A storm with something in it, for a camera near the origin that looks along +y."""

import random
from typing import Any

import bpy  # type: ignore[import]

from models.base_parts import patch
from models.cloudscape import cloudscape
from studio.materials import Material, Nodes, glow
from studio.shapes import rod
from studio.space import Point, V, between, place


def _stain() -> Material:
    """It darkens the cloud behind it out to a radius of 1, and reddens it in a ring."""
    material = bpy.data.materials.new("stain")
    nodes = Nodes(material)
    radius = nodes("Math", nodes("VectorMath", nodes.here(), operation="LENGTH")[1],
                   nodes.remap(nodes.noise(0.3, 5), 0, 1, -0.17, 0.17))[0]

    def eased(start: float, end: float, first: float, last: float) -> Any:
        return nodes("MapRange", radius, start, end, first, last, interpolation_type="SMOOTHSTEP")[0]

    band = nodes.times(eased(0.2, 0.37, 0.08, 1), eased(0.33, 0.52, 1, 0))
    heat = nodes("Math", nodes.times(nodes.times(band, band), nodes.remap(nodes.noise(0.25), 0.35, 0.65, 0.15, 1)),
                 eased(0.1, 0.85, 0.07, 0))[0]
    tint = nodes("MixRGB", 1, nodes.shade((42, 5, 1.3, 1), heat), eased(0.88, 1.1, 0.13, 1), blend_type="ADD")[0]
    nodes("OutputMaterial", nodes("BsdfTransparent", tint)[0])
    return Material(material.name)


def storm(at: Point, radius: float) -> None:
    """A ceiling of cloud, and the shadow of a ship in it."""
    with place(scale=(1, 1, -1)):
        cloudscape((-0.8, 1, 0.3), 0x64789C, 0x2C384E, 0x40526E, 520, 95)
    with place(at, (0, -4, 0), radius):
        patch((0, 0, 0), 2.6, 2.6, _stain())


def lightning(start: Point, end: Point, radius: float, kinks: int = 5) -> None:
    if not kinks:
        rod(start, end, radius, glow(0xC8D8FF, 14), sides=4)
        return
    drop = start[2] - end[2]
    middle = between(start, end) + (random.gauss(0, drop * 0.13), 0, 0)
    lightning(start, middle, radius, kinks - 1)
    lightning(middle, end, radius * 0.85, kinks - 1)
    if kinks > 3:
        lightning(middle, middle + V(random.uniform(-0.4, 0.4), 0, -0.35) * drop, radius * 0.35, 3)
