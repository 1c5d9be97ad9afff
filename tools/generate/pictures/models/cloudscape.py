"""A sea of cloud. A true volume is too slow to render, so it is painted as seen from the origin, on a far backdrop."""

import math
import random

import bpy  # type: ignore[import]
import numpy as np

from studio.clay import Numbers
from studio.materials import Material, Nodes, linear
from studio.shapes import sheet
from studio.space import Point, around

TILE = 1024
HALF_ANGLE, LOWEST, HIGHEST = 36, -36, 8
PIXELS_TO_DEGREE = 13


def _billows(octaves: dict[int, float]) -> Numbers:
    """Round tops and sharp creases, from a height for each count of waves across the tile."""
    spectrum = np.fft.rfft2(np.random.default_rng(random.getrandbits(32)).normal(size=(TILE, TILE)))
    waves = np.hypot(*np.ix_(np.fft.fftfreq(TILE, 1 / TILE), np.fft.rfftfreq(TILE, 1 / TILE)))
    total = np.zeros((TILE, TILE), np.float32)
    for count, height in octaves.items():
        band = np.fft.irfft2(spectrum * np.exp(-(waves / count * 2.5 - 2.5) ** 2))
        total += height * np.sqrt(np.abs(band) / band.std() + 0.05)
    return np.asarray((total - total.mean()) / total.std(), np.float32)


def _sample(tile: Numbers, x: Numbers, y: Numbers) -> Numbers:
    return np.asarray(tile[x.astype(np.int32) & (TILE - 1), y.astype(np.int32) & (TILE - 1)])


def _march(light: Point, below: float, swell: float) -> Numbers:
    """How much sunlit cloud, shaded cloud and haze each ray gathers, from near to far."""
    tops = _billows({3: 1, 7: 0.75, 15: 0.42, 32: 0.2, 70: 0.08}) * swell - below
    puffs = _billows({12: 1, 28: 0.6, 60: 0.32, 130: 0.15}) * 9
    headings = np.radians(np.linspace(-HALF_ANGLE, HALF_ANGLE, 2 * HALF_ANGLE * PIXELS_TO_DEGREE, dtype=np.float32))
    slopes = np.tan(np.radians(np.linspace(LOWEST, HIGHEST, (HIGHEST - LOWEST) * PIXELS_TO_DEGREE, dtype=np.float32)))
    gathered = np.zeros((3, len(slopes), len(headings)), np.float32)
    clear = np.ones_like(gathered[0])
    east, north, up = (part / math.hypot(*light) for part in light)
    for distance in np.geomspace(300, 30000, 520).tolist():
        x, y = np.sin(headings) * distance, np.cos(headings) * distance
        top = _sample(tops, x / 6, y / 6)
        rows = slice(*np.searchsorted(slopes, ((top.min() - 90) / distance, (top.max() + 30) / distance)))
        z = slopes[rows, None] * distance
        across, upward = (x + y * 0.45) * 0.7, (z + y * 0.6) * 0.7
        puff = _sample(puffs, across, upward)
        taken = clear[rows] * np.clip((top - z + puff) * max(distance, 900) * 1.6e-5, 0, 0.8)
        depth = np.maximum(top - z + _sample(puffs, across + east * 9, upward + 9) * 1.5 - puff * 0.5, 0) * 0.012
        for step in (40, 110, 260):
            depth += np.maximum(_sample(tops, (x + east * step) / 6, (y + north * step) / 6) - z - up * step, 0) / 110
        lit, near = np.exp(-depth), math.exp(-distance / 8000)
        gathered[0, rows] += taken * lit * near
        gathered[1, rows] += taken * np.clip(0.8 + (z + below) / swell * 0.16, 0.3, 1.2) * near
        gathered[2, rows] += taken * (1 - near)
        clear[rows] -= taken
    gathered[2] += clear * (slopes < 0)[:, None]
    return np.concatenate([gathered, 1 - clear[None] * (slopes >= 0)[:, None]])


def cloudscape(light: Point, sunlit: int, shaded: int, haze: int, below: float = 380, swell: float = 70) -> None:
    """For a camera near the origin that looks along +y. `light` is towards the sun, and `swell` is how far the tops
    stray from their usual level, which is `below` the origin."""
    shares = _march(light, below, swell).transpose(1, 2, 0)
    pixels = shares.copy()
    colours = np.array([linear(colour)[:3] for colour in (sunlit, shaded, haze)], np.float32)
    pixels[..., :3] = shares[..., :3] @ colours
    image = bpy.data.images.new("clouds", pixels.shape[1], pixels.shape[0], alpha=True, float_buffer=True)
    image.alpha_mode = "CHANNEL_PACKED"
    image.pixels.foreach_set(pixels.ravel())
    material = bpy.data.materials.new("clouds")
    material.cycles.sample_as_light = False
    nodes = Nodes(material)
    colour, cover = nodes("TexImage", image=image, extension="EXTEND")
    behind = nodes("BsdfTransparent", nodes.remap(cover, 0, 1, 1, 0))[0]
    nodes("OutputMaterial", nodes("AddShader", behind, nodes("Emission", colour)[0])[0])
    sheet(lambda u, v: around(90 + HALF_ANGLE * (1 - 2 * u), 4000,
                              4000 * math.tan(math.radians(LOWEST + (HIGHEST - LOWEST) * v))), Material(material.name))
