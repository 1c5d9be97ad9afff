"""Renders the subjects that the command line names, and develops each in the one way that all pictures share."""

import argparse
import importlib
import math
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import bpy  # type: ignore[import]
import numpy as np
from PIL import Image  # type: ignore[import]

from studio.clay import Numbers
from studio.shapes import DATA
from studio.stage import SUBJECTS, Subject, mist, sky

PASSES = ("Image", "Denoising Albedo", "Denoising Normal")
NIGHT = np.array((4, 7, 12), np.float32) / 255


def _clear() -> None:
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.collections, *bpy.data.meshes, *bpy.data.lights])
    mist(math.inf)
    sky(0x0B1220, 0x060B16)


def _expose(size: tuple[int, int], samples: int, clear: bool, folder: Path) -> list[Numbers]:
    scene = bpy.context.scene
    scene.render.engine, scene.render.film_transparent = "CYCLES", clear
    scene.render.resolution_x, scene.render.resolution_y = size
    for setting, value in dict(samples=samples, use_denoising=False, use_adaptive_sampling=False, max_bounces=2,
                               diffuse_bounces=1, glossy_bounces=1, volume_bounces=0, transparent_max_bounces=24,
                               caustics_reflective=False, caustics_refractive=False, sample_clamp_indirect=3,
                               filter_width=1.3).items():
        setattr(scene.cycles, setting, value)
    scene.view_layers[0].cycles.denoising_store_passes = scene.use_nodes = True
    nodes = scene.node_tree.nodes
    nodes.clear()
    source, files = nodes.new("CompositorNodeRLayers"), nodes.new("CompositorNodeOutputFile")
    files.base_path, files.format.file_format, files.format.exr_codec = str(folder), "OPEN_EXR", "NONE"
    files.file_slots.clear()
    for name in PASSES:
        scene.node_tree.links.new(source.outputs[name], files.file_slots.new(name))
    bpy.ops.render.render()
    return [_read(folder / f"{name}0001.exr") for name in PASSES]


def _read(path: Path) -> Numbers:
    image = bpy.data.images.load(str(path))
    pixels = np.empty((image.size[1], image.size[0], 4), np.float32)
    image.pixels.foreach_get(pixels.ravel())
    bpy.data.images.remove(image)
    return np.asarray(np.nan_to_num(pixels))


def _denoised(layers: list[Numbers], file: Path) -> Numbers:
    np.save(file, layers)
    subprocess.run([sys.executable, Path(__file__).with_name("denoiser.py"), file], check=True)
    return np.asarray(np.load(file)[0, ..., :3])


def _blurred(light: Numbers, gain_by_radius: dict[float, float]) -> Numbers:
    """A radius is a share of the width."""
    height, width, _ = light.shape
    padded = (height + width // 5, width + width // 5)
    waves = np.add.outer(np.fft.fftfreq(padded[0], 1) ** 2, np.fft.rfftfreq(padded[1], 1) ** 2)
    bells = sum(gain * np.exp(-2 * (np.pi * radius * width) ** 2 * waves) for radius, gain in gain_by_radius.items())
    spectrum = np.fft.rfft2(light.transpose(2, 0, 1), padded) * bells
    return np.fft.irfft2(spectrum, padded).transpose(1, 2, 0)[:height, :width].astype(np.float32)


def _developed(light: Numbers, subject: Subject) -> Numbers:
    """Bloom, darker corners, a film's shoulder, and blacks that are the interface's own."""
    if not subject.clear:
        light = light + _blurred(np.clip(light - 0.7, 0, 12), {0.006: 0.14, 0.03: 0.16, 0.08: 0.05})
    if subject.framed:
        down, across = np.ix_(*(np.linspace(-1, 1, count) for count in light.shape[:2]))
        light = light * (1 - 0.3 * (down**2 + across**2))[..., None]
    light = np.maximum(light + 0.015 * light.sum(-1, keepdims=True), 0)
    shown = np.clip(light * (2.45 * light + 0.12) / (light * (2.4 * light + 0.95) + 0.19), 0, 1) ** (1 / 2.2)
    return np.asarray(NIGHT + (1 - NIGHT) * shown, np.float32)


def _render(subject: Subject, draft: bool, target: Path) -> None:
    _clear()
    random.seed(subject.name)
    subject.build()
    size = (560, 315) if draft and subject.framed else subject.size
    with tempfile.TemporaryDirectory() as scratch:
        layers = _expose(size, 2 if draft else subject.rays, subject.clear, Path(scratch))
        light = _denoised(layers, Path(scratch) / "layers.npy")
    cover = layers[0][..., 3:]
    shown = _developed(light / np.maximum(cover, 0.02), subject)
    if subject.clear:
        shown = np.concatenate([shown * (cover > 0), cover], -1)
    else:
        # A little grain keeps dark skies from banding.
        shown = shown + np.random.default_rng(1).normal(0, 0.004, cover.shape)
    image = Image.fromarray((np.clip(shown[::-1], 0, 1) * 255 + 0.5).astype(np.uint8))
    image.save(target / f"{subject.name}.{'png' if subject.clear else 'jpg'}", quality=88, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="render")
    parser.add_argument("--draft", type=Path)
    parser.add_argument("module")
    parser.add_argument("names", nargs="*")
    options = parser.parse_args(sys.argv[sys.argv.index("--") + 1:])
    every = sorted(path.stem for path in Path(__file__).parent.with_name("subjects").glob("[a-z]*.py"))
    for module in every if options.module == "all" else [options.module]:
        importlib.import_module(f"subjects.{module}")
    if unknown := set(options.names) - {subject.name for subject in SUBJECTS}:
        parser.error(f"no such picture in {options.module}: {', '.join(sorted(unknown))}")
    target = options.draft or DATA / "pictures"
    target.mkdir(parents=True, exist_ok=True)
    for subject in SUBJECTS:
        if subject.name in options.names or not options.names:
            start = time.monotonic()
            _render(subject, bool(options.draft), target)
            print(f"{subject.name}: {time.monotonic() - start:.1f} s", file=sys.stderr)
