"""Ember, bare and in the grown sheath from which the aliens fire it. Lengths are in millimetres, along x."""

import math
import random

from models.machining import LIVING, MM, Span, spaced, wire
from studio.materials import EMBER, glass, glow, vapour
from studio.shapes import loft, mesh, rod
from studio.space import V, around, place
from studio.stage import bulb

FLAME = 0xFF7A30


def _facets(sections: list[list[V]], strength: float) -> None:
    """Each lets out its own share of the light, and most comes from the edges."""
    for back, front in zip(sections, sections[1:]):
        for k in range(6):
            for corners in ((back[k - 1], back[k], front[k]), (back[k - 1], front[k], front[k - 1])):
                mesh(corners, [(0, 1, 2)], vapour(0xFF6420, strength * random.choice((0.1, 0.25, 0.5, 1.1)), 0, 1))
            for end in (front[k], back[k - 1]):
                rod(back[k], end, math.hypot(*sections[2][0][1:]) * 0.014, glow(0xFFA050, 1.6 * strength), sides=4)


def crystal(x: Span, radius: float, strength: float = 1) -> None:
    half = (x[1] - x[0]) / 2
    point = min(radius * 1.3, half * 0.6)
    corners = [around(60 * k + random.uniform(-12, 12), radius * random.uniform(0.85, 1.1)) for k in range(6)]
    sections = [[V(along + random.uniform(-0.3, 0.3) * point * share, corner.x * share, corner.y * share) * MM
                 for corner in corners]
                for along, share in ((-half, 0.1), (point - half, 0.9), (half - point, 1), (half, 0.04))]
    with place(((x[0] + half) * MM, 0, 0)):
        _facets(sections, strength)
        for share, material in ((1.02, glass(0xFFB888)), (0.8, vapour(FLAME, 1.3 * strength, radius * MM * 0.6, 1)),
                                (0.45, vapour(0xFFC070, 4 * strength, radius * MM * 0.35))):
            with place(scale=(0.7 + 0.3 * share, share, share)):
                loft(sections, material, crease=5)


def strands(x: Span, radii: list[float], count: int, thickness: float, twist: float = 140) -> None:
    """Sinews of lattice, wound about x at each of the radii in turn."""
    for index in range(count):
        points, widths = [], []
        for step, (along, radius) in enumerate(zip(spaced(x, len(radii)), radii)):
            share = step / (len(radii) - 1)
            flat = around(360 * index / count + twist * share, radius)
            points.append((along, flat.x, flat.y))
            widths.append(thickness * (1.25 - 0.7 * share) * random.uniform(0.85, 1.15))
        wire(points, [*widths[:-1], thickness * 0.2], LIVING)


def heart(x: Span, radius: float) -> None:
    """A crystal in its sheath, which lights what is round it."""
    crystal(x, radius)
    strands((x[0] - radius, x[1] + radius), [radius * share for share in (0.5, 1, 1.2, 1.2, 1.15, 0.9, 0.4)], 5,
            radius * 0.2)
    bulb(V(sum(x) / 2, -radius * 2.4, 0) * MM, EMBER, 2.5, radius * 3 * MM)
