"""Turns Natural Earth's outlines into a grid of countries."""

from dataclasses import dataclass

import numpy as np
import numpy.typing as npt
from PIL import Image, ImageDraw

import sources
from sources import Ring

Grid = npt.NDArray[np.uint8]

CELLS_PER_DEGREE = 40
WIDTH, HEIGHT = 360 * CELLS_PER_DEGREE, 180 * CELLS_PER_DEGREE
# Harbour towns often lie just outside a generalised coast, so the land is grown by this many cells of 2.8 km.
SHORE_CELLS = 3

# Natural Earth's areas without an ISO number, under the code that ISO 3166 or GeoNames gives to their ground.
UNNUMBERED = {
    "Akrotiri": "CY", "Baikonur": "KZ", "Bajo Nuevo Bank": "CO", "Clipperton I.": "FR", "Coral Sea Is.": "AU",
    "Cyprus U.N. Buffer Zone": "CY", "Dhekelia": "CY", "Indian Ocean Ter.": "CX", "Kosovo": "XK", "N. Cyprus": "CY",
    "Serranilla Bank": "CO", "Siachen Glacier": "IN", "Somaliland": "SO", "USNB Guantanamo Bay": "CU",
}
# Territories with a code of their own that are drawn as part of another: that one, west, south, east, north.
TERRITORIES = {
    "BQ": ("NL", -70, 11, -62, 19), "BV": ("NO", 2, -56, 5, -53), "CC": ("CX", 96, -13, 98, -11),
    "GF": ("FR", -56, 1, -50, 7), "GP": ("FR", -62, 15.5, -60, 17), "MQ": ("FR", -62, 14, -60, 15.5),
    "RE": ("FR", 54, -22, 57, -20), "SJ": ("NO", -10, 74, 36, 82), "TK": ("NZ", -173, -10, -170, -8),
    "YT": ("FR", 44, -14, 46, -12),
}
# Where neither ISO's name nor its common name is the one that people use.
SHORT_NAMES = {
    "BN": "Brunei", "BQ": "Caribbean Netherlands", "CC": "Cocos Islands", "CD": "DR Congo", "FK": "Falkland Islands",
    "FM": "Micronesia", "MF": "Saint Martin", "PS": "Palestine", "RU": "Russia", "SH": "Saint Helena",
    "SX": "Sint Maarten", "VA": "Vatican City", "VG": "British Virgin Islands", "VI": "US Virgin Islands",
    "XK": "Kosovo",
}


@dataclass(frozen=True)
class Countries:
    names: dict[str, str]  # By code, in order of code.
    grid: Grid  # 0 for water, or else 1 + the country's place in `names`. Row 0 is at the North Pole.


def unwrapped(ring: Ring) -> Ring:
    """The ring without jumps at the date line. One that goes round the world is closed over the South Pole."""
    longitudes = np.unwrap([longitude for longitude, _ in ring], period=360)
    points = [(float(longitude), latitude) for longitude, (_, latitude) in zip(longitudes, ring)]
    if abs(longitudes[-1] - longitudes[0]) > 180:
        points += [(points[-1][0], -90), (points[0][0], -90)]
    return points


def territory_of(code: str, ring: Ring) -> str:
    longitude, latitude = ring[0]
    for territory, (owner, west, south, east, north) in TERRITORIES.items():
        if owner == code and west <= longitude <= east and south <= latitude <= north:
            return territory
    return code


def area(ring: Ring) -> float:
    x, y = np.array(ring).T
    return abs(float(np.dot(x, np.roll(y, 1)) - np.dot(y, np.roll(x, 1)))) / 2


def draw_countries() -> Countries:
    iso = sources.iso_countries()
    names = {country["alpha_2"]: country.get("common_name", country["name"]) for country in iso} | SHORT_NAMES
    names = dict(sorted(names.items()))
    codes = {country["numeric"]: country["alpha_2"] for country in iso}
    numbers = {code: place + 1 for place, code in enumerate(names)}

    topology = sources.Topology("10m")
    fills: list[tuple[Ring, int]] = []
    for shape in topology.shapes:
        if code := codes.get(shape.numeric_code or "", UNNUMBERED.get(shape.name)):
            for outer, *holes in shape.polygons:
                ring = topology.ring(outer)
                fills.append((unwrapped(ring), numbers[territory_of(code, ring)]))
                fills += [(unwrapped(topology.ring(hole)), 0) for hole in holes]

    picture = Image.new("L", (WIDTH, HEIGHT))
    pen = ImageDraw.Draw(picture)
    # Largest first, so that an enclave is drawn after the hole that holds it.
    for ring, number in sorted(fills, key=lambda fill: (-round(area(fill[0]), 6), fill[1])):
        for turn in (-180, 180, 540):
            cells = [((x + turn) * CELLS_PER_DEGREE, (90 - y) * CELLS_PER_DEGREE) for x, y in ring]
            if max(x for x, _ in cells) >= 0 and min(x for x, _ in cells) < WIDTH:
                pen.polygon(cells, fill=number, outline=number)
    return Countries(names, np.array(picture))


def with_shores(grid: Grid) -> Grid:
    for _ in range(SHORE_CELLS):
        grown = grid.copy()
        for axis, step in ((1, 1), (1, -1), (0, 1), (0, -1)):
            neighbours = np.roll(grid, step, axis)
            if axis == 0:
                neighbours[0 if step == 1 else -1] = 0  # The poles are not neighbours.
            np.copyto(grown, neighbours, where=grown == 0)
        grid = grown
    return grid
