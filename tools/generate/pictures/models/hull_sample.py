"""A plate of alien hull, with its growth rings."""

from studio.materials import EMBER, glow, paint
from studio.shapes import Flat, loft, tube
from studio.space import V, between, bumps

CORNERS = ((-0.1, 0), (0.3, 0.06), (0.46, 0.42), (0.3, 0.74), (-0.1, 1.02), (-0.3, 0.78), (-0.43, 0.52), (-0.48, 0.12))
SEED = (-0.04, 0, 0.34)
RINGS = 11
TONES = (0x484458, 0x646478, 0x4C5468)


def _outline(layer: int) -> list[Flat]:
    """It is torn on the +x side, where each layer reaches beyond the one in front."""
    points = []
    for start, end in zip(CORNERS, [*CORNERS[1:], CORNERS[0]]):
        for step in range(14):
            x, z, _ = between((*start, 0), (*end, 0), step / 14)
            x, z = x + 0.018 * bumps((x, z, 5), 0.14), z + 0.018 * bumps((x, z, 9), 0.14)
            points.append((x + max(x - 0.1, 0) * (0.13 * layer + 0.22 * bumps((x, z, layer), 0.1) * (layer > 0)), z))
    return points


def _bowed(x: float, z: float, share: float, depth: float) -> V:
    at = between(SEED, (x, 0, z), share)
    return at + (0, depth + 0.3 * abs(at.x - SEED[0] - 0.1 * (at.z - SEED[2])) ** 1.3 + 0.25 * (at.z - 0.45) ** 2, 0)


def hull_plate() -> None:
    """1 m wide and as tall, standing on its edge and facing -y."""
    rim = _outline(0)
    for index in range(RINGS):
        inner, outer = (index / RINGS) ** 0.8 + 0.001, ((index + 1) / RINGS) ** 0.8
        depth = 0.008 * (index - RINGS)
        terrace = ((inner, depth), (outer - 0.012, depth - 0.002), (outer, depth + 0.002), (outer, depth + 0.008))
        loft([[_bowed(x, z, share, y) for x, z in rim] for share, y in terrace],
             paint(TONES[index % len(TONES)], 0.33, 0.85, 0.05), crease=25, capped=False)
        if index in (3, 7):
            tube([_bowed(x, z, outer + 0.004, depth + 0.005) for x, z in [*rim, rim[0]]], 0.0016, glow(EMBER, 5), 4)
    for layer in (1, 2, 3):
        edge, depth = _outline(layer), 0.022 * layer
        loft([[_bowed(x, z, share, depth + y) for x, z in edge]
              for share, y in ((0.7, 0), (0.85, -0.014), (1, -0.014), (1, 0.008), (0.7, 0.008))],
             paint(TONES[0], 0.4, 0.85, 0.05), capped=False)
        tube([_bowed(x, z, 1, depth - 0.012) for x, z in edge[12:48]], 0.0014, glow(EMBER, 3), 4)
