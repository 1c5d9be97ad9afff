"""Fog, and light that hangs in the air. Like smoke, it is painted on cards, which face -y."""

import random
from functools import cache

import numpy as np

from models.fire import band_noise, painted
from studio.clay import Numbers
from studio.materials import Material, blank, glow, linear
from studio.shapes import sheet, tube
from studio.space import Point, V, between, bumps

SIZE = 256
UP, ACROSS = np.ix_(*[np.linspace(-1, 1, SIZE, dtype=np.float32)] * 2)
RADIUS = np.hypot(UP, ACROSS)


def _tinted(share: Numbers, colour: int) -> Numbers:
    return np.asarray(share[..., None] * linear(colour)[:3], np.float32)


def _card(at: Point, width: float, height: float, material: Material) -> None:
    sheet(lambda u, v: V(*at) + ((u - 0.5) * width, 0, (v - 0.5) * height), material, 1, 1)


@cache
def _wisps(variant: int, colour: int, thickness: float, underlit: int) -> Material:
    billows = np.asarray(sum(band_noise((SIZE, SIZE), (2 * 1.9**octave, 3 * 1.9**octave), variant + 9 * octave)
                             / 1.75**octave for octave in range(6)))
    depth = np.clip(1 - RADIUS * 1.25 + billows * 0.14, 0, 1) * np.clip((1 - RADIUS) * 4, 0, 1)
    cover = 1 - np.exp(-depth**1.6 * thickness)
    relief = np.clip(0.5 + (depth - np.roll(depth, 7, 0)) * 2.2, 0, 1.3)
    return painted(_tinted(cover * (1.25 - relief * 0.5), colour) + _tinted(cover * relief**2, underlit), cover)


def fog(at: Point, width: float, height: float, colour: int, thickness: float = 1, underlit: int = 0) -> None:
    """A ragged bank of it. At a `thickness` of 5 its middle hides everything."""
    # Cards that overlap in one plane render as speckles.
    nudged = V(*at) + (0, random.uniform(0, 0.02) * width, 0)
    _card(nudged, width * random.choice((1, -1)), height, _wisps(random.randrange(4), colour, thickness, underlit))


def halo(at: Point, radius: float, colour: int, strength: float) -> None:
    share = np.clip(1 - RADIUS, 0, 1) ** 2 / (1 + 30 * RADIUS**2) * strength
    _card(at, 2 * radius, 2 * radius, painted(_tinted(share, colour), share * 0))


def rays(source: Point, left: Point, right: Point, colour: int, strength: float) -> None:
    """A streaked fan, which is soft at its sides."""
    streaks = np.clip(1 + sum(band_noise((SIZE, SIZE), (1.2, waves), waves) * 0.16 for waves in (5, 14, 40)), 0, 2)
    share = streaks * (1 - ACROSS**2) ** 1.5 * strength / (1.35 + UP) * np.clip((1 - UP) * 6, 0, 1)
    sheet(lambda u, v: between(source, between(left, right, u), 0.03 + 0.97 * v),
          painted(_tinted(share, colour), share * 0), 24, 24)


def discharge(start: Point, end: Point, sway: float, radius: float, colour: int) -> None:
    def kinked(share: float) -> V:
        at = between(start, end, share)
        drift = V(*(bumps(at + (seed, 0, 0), sway * 3, 4) for seed in (0, 31, 67)))
        return at + drift * (sway * 4 * share * (1 - share))

    tube([kinked(step / 30) for step in range(31)], radius, glow(colour, 7), 4)


def shimmer(colour: int, ripple: float) -> Material:
    """A field of force, which dims what is behind it, and shows most where it is seen edge on."""
    material, nodes = blank()
    rim = nodes("Math", nodes("LayerWeight", 0.5)["Facing"], 3.5, operation="POWER")[0]
    patches = nodes.remap(nodes.noise(ripple * 9, 3), 0.42, 0.7)
    waves = nodes("TexWave", nodes.here(), Scale=0.3 / ripple, Distortion=5, bands_direction="Z")[1]
    shine = nodes("Math", nodes.times(rim, nodes.remap(patches, 0, 1, 0.3, 1)),
                  nodes.times(patches, nodes.remap(waves, 0.6, 1, 0.02, 0.1)))[0]
    nodes("OutputMaterial", nodes("AddShader", nodes("BsdfTransparent", (0.7, 0.75, 0.85, 1))[0],
                                  nodes("Emission", linear(colour), shine)[0])[0])
    return Material(material.name)


def ripple(colour: int, strength: float, size: float) -> Material:
    """For a ball: a wave that has spread from its middle, and shows in broken crests near its edge."""
    material, nodes = blank()
    edge = nodes("Math", nodes("LayerWeight", 0.5)["Facing"], nodes.remap(nodes.noise(size), 0, 1, -0.2, 0.2))[0]
    crests = nodes.remap(nodes("Math", nodes.times(edge, 34), operation="SINE")[0], 0, 1, 0.2, 1)
    shine = nodes.times(nodes.times(crests, nodes.remap(edge, 0.25, 1)),
                        nodes.remap(nodes.noise(size * 2.5), 0.42, 0.62, 0, strength))
    nodes("OutputMaterial", nodes("AddShader", nodes("BsdfTransparent")[0],
                                  nodes("Emission", linear(colour), shine)[0])[0])
    return Material(material.name)
