"""Fire, smoke and shafts of light. Flames and smoke are painted on upright cards that face -y, and light nothing."""

import random
from functools import cache

import bpy  # type: ignore[import]
import numpy as np

from studio.clay import Numbers
from studio.materials import EMBER, SODIUM, Material, blank, glow, linear, vapour
from studio.shapes import mesh, sheet, tube
from studio.space import Point, V

FIRELIGHT = 0xFF8438
VARIANTS = 4


def band_noise(shape: tuple[int, ...], waves: tuple[float, ...], seed: int) -> Numbers:
    """It has about this many waves along each axis, and a deviation of 1."""
    spectrum = np.fft.rfftn(np.random.default_rng(seed).normal(size=shape))
    counts = [*(np.fft.fftfreq(size, 1 / size) for size in shape[:-1]), np.arange(shape[-1] // 2 + 1)]
    pitch = np.sqrt(sum((count / each) ** 2 for count, each in zip(np.ix_(*counts), waves)))
    band = np.fft.irfftn(spectrum * np.exp(-(pitch * 2 - 2) ** 2))
    return np.asarray(band / band.std(), np.float32)


def painted(light: Numbers, cover: Numbers) -> Material:
    image = bpy.data.images.new("card", cover.shape[1], cover.shape[0], alpha=True, float_buffer=True)
    image.alpha_mode = "CHANNEL_PACKED"
    image.pixels.foreach_set(np.dstack([light, cover]).astype(np.float32).ravel())
    material, nodes = blank()
    colour, alpha = nodes("TexImage", image=image, extension="CLIP")
    behind = nodes("BsdfTransparent", nodes.remap(alpha, 0, 1, 1, 0))[0]
    nodes("OutputMaterial", nodes("AddShader", behind, nodes("Emission", colour)[0])[0])
    return Material(material.name)


@cache
def _flame(variant: int) -> Material:
    shape = (320, 256)
    up, across = np.ix_(np.linspace(0, 1, shape[0]), np.linspace(-1, 1, shape[1]))
    sway = (band_noise(shape, (4, 3), variant) * 7 + band_noise(shape, (11, 8), variant + 10) * 2.5) * (0.3 + up)
    tongues = sum(band_noise(shape, (1.6 * 2**octave, 4 * 2**octave), variant + 20) / 1.8**octave
                  for octave in range(4))
    tongues = np.take_along_axis(np.asarray(tongues), (np.arange(shape[1]) + sway).astype(int) % shape[1], 1)
    heat = np.clip(0.85 - up * 1.15 - across**2 * 1.2 + tongues * 0.15, 0, 1)
    heat = heat * np.clip(up * 14, 0, 1) * np.clip(np.minimum(1 - np.abs(across), 1 - up) * 8, 0, 1)
    edge = np.clip(heat * 9, 0, 1)
    return painted(np.dstack([edge * 0.5 + heat * 3.2, heat * 0.25 + heat**2.4 * 1.7, heat**4 * 0.45]), edge * 0.8)


@cache
def _plume(variant: int) -> tuple[Numbers, Numbers, Numbers]:
    """How much of each pixel it covers, how much light from -x it shows, and how much from its foot."""
    shape = (288, 32, 192)
    up, deep, across = np.ix_(*(np.linspace(low, 1, size, dtype=np.float32) for low, size in zip((0, -1, -1), shape)))
    billows = sum((np.abs(band_noise(shape, (waves * 1.5, waves, waves), variant)) - 0.8) * height
                  for waves, height in ((2.5, 0.11), (6, 0.07), (15, 0.036)))
    inside = 0.12 + 0.56 * up**0.8 - np.hypot(across, deep) + billows * (0.5 + up)
    fade = np.clip(up * 16, 0, 1) * np.clip((1 - up) * 2.2, 0, 1) ** 2.5 * np.clip((1 - np.abs(across)) * 6, 0, 1)
    density = np.clip(inside * (16 - 12 * up), 0, 1) * fade
    taken = np.exp(-(np.cumsum(density, 1) - density) * 0.8) * (1 - np.exp(-density * 0.8))
    beside = np.exp(-np.cumsum(density, 2) * 0.11)
    below = (0.15 + np.exp(-np.cumsum(density, 0) * 0.12)) * np.exp(-up * 5)
    return taken.sum(1), (taken * beside).sum(1), (taken * below).sum(1)


@cache
def _smoke(variant: int, shaded: int, lit: int, fire: float) -> Material:
    shares = _plume(variant)
    colours = np.array([linear(colour)[:3] for colour in (shaded, lit, FIRELIGHT)]) * ((1,), (1,), (fire,))
    return painted(np.dstack(shares) @ colours, shares[0])


def flames(foot: Point, width: float, height: float) -> None:
    """Put a `bulb` of `FIRELIGHT` in front of them."""
    side = random.choice((1, -1))
    sheet(lambda u, v: V(*foot) + (side * (u - 0.5) * width, 0, (v - 0.05) * height),
          _flame(random.randrange(VARIANTS)), 1, 1)


def smoke(foot: Point, width: float, height: float, drift: float = 0, shaded: int = 0x16161C, lit: int = 0x54565E,
          fire: float = 1) -> None:
    """Its top is blown `drift` along x. It is `lit` from -x, or from +x if `width` is negative, and `fire` is how
    brightly its foot glows. Mist does not fade it."""
    sheet(lambda u, v: V(*foot) + ((u - 0.5) * width + drift * v**1.6, 0, v * height),
          _smoke(random.randrange(2), shaded, lit, fire), 6, 12)


def sparks(at: Point, spread: Point, count: int, streak: Point, thickness: float) -> None:
    """Each is drawn out by about `streak`."""
    points: list[Point] = []
    for _ in range(count):
        start = V(*(random.gauss(middle, each) for middle, each in zip(at, spread)))
        end = start + V(*(part * random.uniform(0.2, 1.5) for part in streak))
        points += [start - (thickness, 0, 0), start + (thickness, 0, 0), end]
    mesh(points, [(k, k + 1, k + 2) for k in range(0, len(points), 3)], glow(SODIUM, 5))


def beam(start: Point, end: Point, radii: tuple[float, float], strength: float, colour: int = EMBER) -> None:
    """It is seen, and lights nothing."""
    tube([start, end], radii, vapour(colour, strength), 32)
