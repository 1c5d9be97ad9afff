"""What is derived from NASA's pictures: lakes, biomes, and the two pictures that the globe shows."""

import numpy as np
import numpy.typing as npt
from PIL import Image, ImageFilter

import sources
from countries import Grid

Mask = npt.NDArray[np.bool_]
Field = npt.NDArray[np.float32]

# In the order of earth::Biome.
OCEAN, ICE, TUNDRA, TAIGA, FOREST, FARMLAND, STEPPE, DESERT, SAVANNA, JUNGLE = range(10)
BIOME_SIZE = (1350, 675)


def read(name: str) -> Field:
    return np.array(Image.open(sources.nasa_picture(name)).convert("RGB"), dtype=np.float32)


def resized(mask: Mask, size: tuple[int, int]) -> Field:
    """How much of each cell at another size the mask covers."""
    shrinking = size[0] < mask.shape[1]
    picture = Image.fromarray(mask.astype(np.uint8) * 255).resize(size, Image.BOX if shrinking else Image.BILINEAR)
    return np.array(picture, dtype=np.float32) / 255


def blurred(field: Field, radius: float) -> Field:
    picture = Image.fromarray(np.clip(field, 0, 255).astype(np.uint8))
    return np.array(picture.filter(ImageFilter.GaussianBlur(radius)), dtype=np.float32)


def great_lakes(day: Field, size: tuple[int, int]) -> Mask:
    """The middles of the large lakes, which Natural Earth gives to their countries and the day picture shows black."""
    black = Image.fromarray((day.max(axis=2) < 14).astype(np.uint8) * 255)
    return np.array(black.filter(ImageFilter.MinFilter(3)).resize(size, Image.BILINEAR)) > 127


def city_lights(night: Field) -> Field:
    """The night picture without its blue backdrop of land and ice, in which red is at most half of blue."""
    return np.clip((night[..., 0] - night[..., 2] * 0.5) * 2, 0, 255)


def graded_day(day: Field, land: Mask) -> Field:
    """Lifts the dark forests and calms the relief of the sea bed, so that markers and lines stand out."""
    red, green, blue = day.transpose(2, 0, 1)
    dark = np.clip((26 - day.max(axis=2)) / 12, 0, 1)
    wet = np.maximum(np.clip((blue - np.maximum(red, green * 0.9)) / 24, 0, 1), dark)
    offshore = 1 - resized(land, (day.shape[1], day.shape[0]))
    not_ice = np.clip((150 - red) / 60, 0, 1)
    wet = (np.maximum(wet, offshore) * not_ice)[..., None]
    ground = 255 * (day / 255) ** 0.84 * 0.94 + np.array([4, 5, 12])
    shallows = np.minimum(blurred(blue, 1.2)[..., None] / 160, 1) ** 1.6
    sea = np.array([11, 36, 74]) + shallows * np.array([12, 42, 50])
    graded: Field = ground * (1 - wet) + sea * wet
    return graded


def biomes(day: Field, lights: Field) -> Grid:
    """A land biome for every cell; at sea, that of the nearest land. Rules of thumb on colour, light and latitude."""
    width, height = BIOME_SIZE
    dry = (day[..., 2] <= day[..., 1] + 8) & (day.max(axis=2) >= 14)
    weight = dry.reshape(height, 2, width, 2).sum(axis=(1, 3))
    colour = (day * dry[..., None]).reshape(height, 2, width, 2, 3).sum(axis=(1, 3)) / np.maximum(weight, 1)[..., None]
    red, green, blue = colour.transpose(2, 0, 1)
    latitude = np.abs(np.linspace(90, -90, height))[:, None] * np.ones(width)
    settled = blurred(lights * 8, 6)[::2, ::2] > 24
    tropical, lush = latitude < 23.5, green > red * 1.3

    rules = [
        (weight == 0, OCEAN),
        ((blue > 190) & (blue > red * 0.93), ICE),
        ((latitude > 68) | ((latitude > 57) & ~lush & ~settled), TUNDRA),
        ((red > 150) & ~(settled & (red < 175)) | ((red > 120) & (red > green * 1.35)), DESERT),
        (tropical & lush & (red < 48), JUNGLE),
        ((latitude > 53) & lush & (red < 45) | (latitude > 50) & (red < 75) & ~settled, TAIGA),
        (lush & (red < 42), FOREST),
        (settled & (red < 135), FARMLAND),
        (tropical, SAVANNA),
        (lush, FOREST),
    ]
    grid: Grid = np.select([when for when, _ in rules], [biome for _, biome in rules], STEPPE).astype(np.uint8)
    for _ in range(3):
        for axis, step in ((1, 1), (1, -1), (0, 1), (0, -1)):
            np.copyto(grid, np.roll(grid, step, axis), where=grid == OCEAN)
    # Islands too small for the picture to show.
    by_latitude = np.select([latitude > 66, latitude > 50, tropical], [ICE, TUNDRA, JUNGLE], FOREST).astype(np.uint8)
    np.copyto(grid, by_latitude, where=grid == OCEAN)
    return grid
