"""The great dish with which the watch begins and ends."""

from models.base_aerials import BEACON, net
from models.base_parts import CONCRETE, DARK, GREY, block, drum, facing, railing, spread, truss
from studio.materials import LAMP, glow, paint
from studio.shapes import Template, ball, box, lathe, ring, rod, tube
from studio.space import V, around, both_sides, place, radially

PANELS = paint(0xB4BABE, 0.45, size=3)


def _face(degrees: float, radius: float) -> V:
    return around(degrees, radius, 2 + 0.036 * radius**2)


def _rib() -> None:
    radii = spread(1.5, 9, 7)
    front = [_face(0, radius) for radius in radii]
    back = [at - (0, 0, 2 - 0.21 * at.x) for at in front]
    tube(front, 0.05, GREY, 5)
    tube(back, 0.06, GREY, 5)
    for near, far, ahead in zip(front, back, front[1:]):
        rod(near, far, 0.035, GREY, sides=5)
        rod(far, ahead, 0.035, GREY, sides=5)


def _bowl() -> None:
    lathe([_face(0, radius)[::2] for radius in spread(0, 6.5, 12)], PANELS, 72)
    net(lambda u, v: _face(363 * u, 6.4 + 2.7 * v), 240, 16, 0.36, PANELS)
    rib = Template(_rib)
    for _ in radially(24):
        rib.put((0, 0, -0.02))
    for radius, thickness in ((2.7, 0.03), (4.6, 0.03), (6.5, 0.06), (9, 0.1)):
        ring((0, 0, _face(0, radius).z), radius, thickness, GREY)
    for radius in (4, 6.5):
        ring((0, 0, _face(0, radius).z - 2 + 0.21 * radius), radius, 0.05, GREY)
    for _ in radially(4, 45):
        truss(_face(0, 6.5), (0.4, 0, 9.2), 0.3, GREY, 0.11)
    lathe([(0, 8.6), (0.8, 9), (0.8, 9.15), (0.4, 9.3), (0.4, 10), (0, 10)], GREY)
    lathe([(0.7, 2), (0.3, 4), (0.42, 4.3)], GREY)
    ball((0, 0, 10.15), 0.13, BEACON)
    drum((0, 0, 0), 1.7, 2, GREY, 12)
    for _ in both_sides():
        box((1, 0, -1.6), (0.4, 1.4, 3.4), GREY)
        box((1, 0, -3.2), (0.7, 2.2, 1.3), DARK)


def great_dish(heading: float, elevation: float) -> None:
    """18 m across, and hinged 12 m up. With no `heading` it faces -y."""
    lathe([(3.8, 0), (3.8, 0.5), (3.2, 0.5), (2.2, 7.4), (3.6, 7.7), (3.6, 7.95), (0, 7.95)], CONCRETE, 12)
    railing([around(degrees, 3.4, 7.95) for degrees in range(0, 361, 20)], GREY)
    block((0, -3, 0.5), (1.6, 0.8, 2.4), CONCRETE)
    box((0, -3.42, 1.5), (0.9, 0.04, 1.9), glow(LAMP, 1.2))
    for start, end in (((7.5, -1, 0), (3.6, -1, 4)), ((6.9, 0, 4), (3.4, 0, 7.9))):
        steps = [V(*start) + (V(*end) - start) * share for share in spread(0, 1, 17)]
        for step in steps:
            box(step, (0.3, 0.9, 0.06), DARK, 0)
        rod(start, end, 0.09, DARK, sides=6)
        railing(steps[::4], GREY)
    block((4.9, -0.2, 3.9), (4.6, 1.4, 0.12), DARK)
    rod((7, 0, 0), (7, 0, 3.9), 0.08, DARK)
    with place((0, 0, 7.95), (0, 0, heading)):
        drum((0, 0, 0), 2.1, 0.9, DARK)
        block((0, -0.4, 0.9), (3.8, 1.8, 0.9), GREY, 0.1)
        for _ in both_sides():
            for y in (-1.1, 1.1):
                truss((1.8, y, 0.9), (1.8, 0, 4.1), 0.55, GREY, 0.16)
        rod((-2.3, 0, 4.1), (2.3, 0, 4.1), 0.5, DARK)
        with facing((0, 0, 4.1), elevation):
            _bowl()
