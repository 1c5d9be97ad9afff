"""Placing things by where they fall in the picture."""

from typing import NamedTuple

from studio.space import Point, V, along, in_world, place
from studio.stage import camera


class View(NamedTuple):
    eye: Point
    towards: Point
    lens: float
    roll: float = 0

    def shoot(self, blur: float = 0) -> None:
        camera(self.eye, self.towards, self.lens, blur, self.roll)

    def at(self, across: float, up: float, depth: float) -> V:
        """`across` and `up` run from 0 to 1, from the bottom left corner."""
        width = depth * 36 / self.lens
        with along(self.eye, V(*self.eye) * 2 - self.towards), place(turn=(0, 0, self.roll)):
            return in_world(((across - 0.5) * width, (up - 0.5) * width * 9 / 16, -depth))
