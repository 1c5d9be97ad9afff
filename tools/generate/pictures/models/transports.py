"""The aircraft that carry a squad. Each is centred on the origin, or stands on it if it is parked."""

from models.airframe import (ALL_ROUND, AMBER, DARK, PALE, SOOT, STEEL, Body, State, Wing, aerial, fin, nozzle, plating,
                             tip_light, undercarriage)
from studio.materials import EMBER, LAMP, SCREEN, SODIUM, glass, gloss, glow, lattice
from studio.shapes import ball, box, lathe, ring, rod, sheet
from studio.space import around, both_sides, place, radially
from studio.stage import bulb


def _flight_deck(body: Body, y: float, length: float) -> None:
    """The windows of one side."""
    pane = gloss(0x0C222C)
    body.hatch((y, y + length), (63, 88), pane)
    body.hatch((y + 0.1, y + length), (36, 59), pane)
    body.hatch((y + length + 0.12, y + length + 0.9), (24, 46), pane)


def _cabin(body: Body, y: float, windows: int) -> None:
    body.hatch((y, y + 1), (-28, 28))
    body.patch((y + 0.3, y + 0.7), (8, 20), gloss(), 0.05)
    for start in (y + 1.8 + 1.3 * window for window in range(windows)):
        body.hatch((start, start + 0.36), (10, 19), glow(LAMP, 0.9))


def pelican(state: State = State.CRUISING, tilt: float = 0) -> None:
    """19 m long, and 21 m across. Its engines `tilt` to 90 degrees to hover."""
    skin = plating(0x868C78, 0x646C5E)
    with undercarriage(state, 2.35, (0, -6.8, -1.2), (2.1, 1.2, -1.1), 0.48):
        body = Body([(-9.7, -0.55, 0, 0, 2), (-9.3, -0.5, 0.75, 0.55, 2.2), (-8.2, -0.3, 1.4, 1.05, 2.6),
                     (-6.5, 0, 1.8, 1.55, 3), (-3, 0, 1.9, 1.62, 3.6), (2.8, 0, 1.9, 1.6, 3.6),
                     (6.4, 0.75, 1.35, 0.8, 3.2), (9.4, 1.2, 0.6, 0.22, 2.5)], skin)
        body.patch((-9.7, -8.9), ALL_ROUND, DARK)
        body.patch((4.4, 5), ALL_ROUND, AMBER)
        body.number("08", -4.2, 0.5, -8)
        spine = Body([(-5.4, 1.4, 0.2, 0.1, 2), (-3.2, 1.55, 1.4, 0.55, 3), (0.4, 1.55, 1.4, 0.52, 3),
                      (3.6, 1.4, 0.2, 0.1, 2)], skin)
        spine.louvres(-0.6, (55, 125), 6)
        ball((0, -2.2, 2.05), (0.45, 0.6, 0.3), PALE)
        ball((0, -8.2, -1.35), 0.33, gloss())
        rod((-0.9, -8.3, 0.1), (-0.9, -10.6, 0.1), 0.07, DARK, 0.04)
        for y in (-5.9, 3.9):
            aerial(body.at(y, 90), 0.6)
        for side in both_sides():
            _flight_deck(body, -8.15, 1.1)
            _cabin(body, -6, 5)
            Body([(-3.2, -1, 0.1, 0.1, 2), (-1.8, -0.95, 0.75, 0.6, 3), (2, -0.95, 0.75, 0.6, 3),
                  (3.8, -0.7, 0.1, 0.1, 2)], skin, 1.85).hatch((-1, 0.4), (0, 70))
            Wing([(0.8, -3.3, 0.9, 1.7, 0.7), (10.5, -3.3, -0.3, 1.6, 0.3)], skin, 3, tip=AMBER).badge(4.3, 0.75)
            Wing([(0.3, 6.6, 9.5, 1.3, 0.3), (5.2, 7.7, 9.6, 1.4, 0.14)], skin, 1)
            fin((5.2, 0, 0.6), 6, [(0, 7.1, 9.6, 0, 0.2), (3.2, 8.4, 9.9, 0, 0.1)], skin)
            tip_light((10.55, -2.8, 1.6), side)
            with place((7.4, -2, 1.5), (-tilt, 0, 0)):
                pod = Body([(-2.9, 0, 1, 1, 2), (-1.6, 0, 1.14, 1.14, 2.2), (0.6, 0, 1.05, 1.05, 2.2),
                            (2.1, 0, 0.74, 0.74, 2)], skin)
                pod.intake(0)
                pod.patch((-2.9, -2.5), ALL_ROUND, DARK)
                pod.hatch((-1.8, -0.2), (60, 120))
                pod.louvres(0.4, (50, 130))
                nozzle((0, 2.1, 0), 0.72, state, SCREEN)
                with place((0, -2.98, 0), (90, 0, 0)):
                    _fan(0.84, 16)


def _fan(radius: float, blades: int) -> None:
    with place(scale=radius):
        ball((0, 0, 0), (0.22, 0.22, 0.24), DARK)
        for _ in radially(blades):
            box((0.58, 0, 0), (0.82, 1.7 / blades, 0.012), STEEL, 0, (28, 0, 0))


def _whirling_fan(radius: float) -> None:
    with place(scale=radius):
        ball((0, 0, 0), (0.22, 0.22, 0.24), DARK)
        for _ in radially(3):
            for layer, sweep in enumerate((120, 80, 56, 34, 16)):
                sheet(lambda u, v: around(sweep * (u - 0.5) + 30 * v, v, 0.01 * layer), glass(0xE0E4E8, 0.1), 12, 6)


def pelican_ramp() -> None:
    """Let down from one that is parked, with the light of its hold spilling out."""
    box((0, 4.7, 1.36), (2.3, 3.3, 0.05), glow(SODIUM, 2.5), 0, (23, 0, 0))
    with place((0, 4.9, 0.42), (-11, 0, 0)):
        box((0, 0, 0), (2.7, 4.2, 0.16), DARK)
        for tread in range(-4, 5):
            box((0, tread * 0.44, 0.09), (2.4, 0.08, 0.04), STEEL, 0)
    for _ in both_sides():
        rod((1.25, 4.4, 1.5), (1.3, 5.9, 0.3), 0.05, STEEL)
    bulb((0, 6, 1.2), SODIUM, 6, 1.5)


def gannet(state: State = State.CRUISING) -> None:
    """21 m long, and 23 m across."""
    skin = plating(0x7A8692, 0x58626E)
    with undercarriage(state, 2.5, (0, -6.6, -1.3), (2.6, 1.8, -1.2), 0.52):
        body = Body([(-10.5, -0.6, 0.1, 0.05, 2), (-9.8, -0.5, 1.05, 0.55, 2.4), (-8.2, -0.2, 1.85, 1.2, 2.6),
                     (-5.8, 0, 2.4, 1.7, 3), (-2, 0, 2.5, 1.75, 4), (3.6, 0, 2.5, 1.7, 4), (6.8, 0.7, 1.6, 0.9, 3),
                     (9.6, 1.1, 0.5, 0.2, 2.5)], skin)
        body.patch((-10.5, -9.6), ALL_ROUND, DARK)
        body.patch((4.6, 5.1), ALL_ROUND, PALE)
        body.number("12", -4.2, 0.55, -10)
        body.hatch((-5.8, -4.6), (76, 104))
        aerial(body.at(-6.3, 90), 0.6)
        ball((0, -8.5, -1.4), (0.55, 0.6, 0.45), DARK)
        for x in (-0.12, 0.12):
            rod((x, -8.6, -1.55), (x, -11, -1.65), 0.07, STEEL, 0.05)
        for side in both_sides():
            _flight_deck(body, -8.7, 1.2)
            _cabin(body, -6.2, 6)
            Body([(-1.6, -1, 0.1, 0.1, 2), (-0.4, -0.95, 0.8, 0.65, 4), (3.2, -0.95, 0.8, 0.65, 4),
                  (4.8, -0.6, 0.1, 0.1, 2)], skin, 2.4).hatch((0.2, 2.4), (0, 70))
            engine = Body([(-2.8, 1.95, 0.66, 0.55, 4), (-0.5, 1.95, 0.8, 0.7, 3), (3, 1.9, 0.62, 0.6, 2)], skin, 1.25)
            engine.intake()
            engine.louvres(-0.8, (55, 125), 7)
            nozzle((1.25, 3, 1.9), 0.6, state, SCREEN)
            Wing([(1.8, -4.8, -1.2, 1.1, 0.9), (5.5, -4.1, -2.2, 1.2, 0.6)], skin, 0)
            fin((0.6, 0, 1), 66, [(0, 6.2, 9.4, 0, 0.32), (6.2, 8.6, 10.5, 0, 0.1)], skin)
            tip_light((11.65, -3.15, 1.3), side)
            with place((8.4, -3.15, 1.2), (0 if state is State.PARKED else 12, 0, 0)):
                lathe([(2.75, -0.6), (2.7, 0.3), (2.85, 0.58), (3.1, 0.52), (3.22, 0.1), (2.95, -0.6), (2.75, -0.6)],
                      skin, 56)
                ring((0, 0, 0.53), 2.96, 0.09, AMBER)
                if state is State.BURNING:
                    _whirling_fan(2.68)
                else:
                    _fan(2.68, 11)
                rod((0, 0, -1), (0, 0, 0), 0.25, DARK, 0.6)
                for _ in radially(4):
                    box((1.4, 0, -0.4), (2.8, 0.16, 0.3), DARK)


def tern(state: State = State.CRUISING) -> None:
    """22 m long, and 24 m across."""
    skin, graft = plating(0xC2C6C8, 0xA8B0B6), lattice(0.45, 0x605E6C)
    with undercarriage(state, 2.5, (0, -7, -0.8), (3, 3, -0.5), 0.5):
        body = Body([(-11.5, -0.3, 0, 0, 2), (-10.4, -0.2, 0.95, 0.5, 2), (-7.6, 0.05, 2.1, 1.25, 1.9),
                     (-3.8, 0.1, 3.5, 1.55, 1.7), (1, 0.1, 4.8, 1.5, 1.6), (5.5, 0.1, 4.2, 0.95, 1.7),
                     (8.4, 0.1, 1.7, 0.35, 2), (9.9, 0.1, 0.05, 0.03, 2)], skin)
        body.patch((-11.5, -10.2), ALL_ROUND, graft)
        body.patch((-10.2, -6.6), (30, 150), DARK)
        aerial(body.at(-5.2, 90), 0.6)
        with place((0, 0.6, 1.2)):
            lathe([(3.1, -0.7), (2.8, 0.3), (2.45, 0.5), (2.3, 0.3)], graft, 56)
            lathe([(2.4, 0.4), (0, 0.42)], SOOT)
            lathe([(1.95, 0.3), (1.8, 0.6), (1, 0.8), (0, 0.86)], graft)
            ring((0, 0, 0.46), 2.14, 0.08, glow(EMBER, 4))
            for _ in radially(8, 22.5):
                box((2.3, 0, 0.5), (1.2, 0.28, 0.26), skin, turn=(0, 12, 0))
        for side in both_sides():
            _flight_deck(body, -9.3, 1.1)
            for y in (-5.6, -4.7, -3.8, -2.9):
                body.hatch((y, y + 0.4), (22, 29), glow(LAMP, 0.9))
            Wing([(2.4, -6, 6, 0, 1.5), (5, -2.5, 5.5, 0.05, 0.85), (12.1, 5, 7.7, 0.5, 0.14)], skin, 3, graft,
                 DARK).badge(8, 0.8)
            fin((3.5, 0, 0.3), 22, [(0, 4.4, 8.2, 0, 0.26), (3, 9, 10.4, 0, 0.08)], skin, DARK)
            engine = Body([(4.6, 1.05, 0.7, 0.45, 3.5), (6, 0.9, 0.8, 0.6, 2.6), (7.8, 0.7, 0.58, 0.58, 2)], skin, 1.7)
            engine.intake()
            nozzle((1.7, 7.8, 0.7), 0.56, state, SCREEN)
            tip_light((12.15, 5.5, 0.5), side)
