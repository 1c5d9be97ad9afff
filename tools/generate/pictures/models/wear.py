"""Grime and damage, for any model. Each changes the surfaces of whatever is made inside it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import bpy  # type: ignore[import]

from studio.materials import Nodes, linear
from studio.space import Point, in_world


class Coat(Nodes):
    """A copy of a material, to be added to."""

    def __init__(self, original: Any) -> None:
        self.material = original.copy()
        self.tree = self.material.node_tree
        self.output = next(node for node in self.tree.nodes if node.type == "OUTPUT_MATERIAL").inputs[0]
        self.surface = self.tree.nodes.get("Principled BSDF")

    def cover(self, share: Any, shader: Any) -> None:
        self.tree.links.new(self("MixShader", share, self.output.links[0].from_socket, shader)[0], self.output)

    def darken(self, factor: Any) -> None:
        if self.surface:
            colour = self.surface.inputs["Base Color"]
            before = colour.links[0].from_socket if colour.links else tuple(colour.default_value)
            self.tree.links.new(self.shade(before, factor), colour)


@contextmanager
def recoated(change: Callable[[Coat], None]) -> Iterator[None]:
    before = set(bpy.data.meshes)
    yield
    made = set(bpy.data.meshes) - before
    coats = {each: Coat(each) for each in {data.materials[0] for data in made}}
    for coat in coats.values():
        change(coat)
    for data in made:
        data.materials[0] = coats[data.materials[0]].material


def weathered() -> AbstractContextManager[None]:
    """An airframe that has seen service: streaked, patched, and dented between its frames."""
    def change(coat: Coat) -> None:
        if not coat.surface:
            return
        blown = coat("VectorMath", coat.here(), (1.8, 0.45, 1.2), operation="MULTIPLY")[0]
        streaks = coat.remap(coat("TexNoise", blown, Scale=1.3, Detail=4, Roughness=0.75)[0], 0.34, 0.56, 0.5, 1)
        near, far = (coat("TexVoronoi", coat.here(), Scale=0.8, Randomness=0.12, distance="CHEBYCHEV", feature=feature)
                     for feature in ("F1", "F2"))
        seams = coat.remap(coat("Math", far[0], near[0], operation="SUBTRACT")[0], 0.008, 0.03, 0.4, 1)
        coat.darken(coat.times(coat.times(streaks, seams), coat.remap(near["Color"], 0, 1, 0.55, 1.1)))
        coat.surface.inputs["Metallic"].default_value = 0.55
        coat.tree.links.new(coat.bump(coat.noise(0.7, 1), 0.014), coat.surface.inputs["Normal"])

    return recoated(change)


def shattered(at: Point, radius: float, shard: float, remnant: bool = False) -> AbstractContextManager[None]:
    """A ball is broken out, in pieces the size of a `shard`, and its edge is scorched and smoulders. A `remnant` is
    the part that was broken out."""
    centre, inward = in_world(at), -1 if remnant else 1

    def change(coat: Coat) -> None:
        def beyond(spot: Any) -> Any:
            distance = coat("VectorMath", spot, centre, operation="DISTANCE")[1]
            return coat.times(coat("Math", distance, radius, operation="SUBTRACT")[0], inward / shard)

        here = coat("NewGeometry")["Position"]
        edge, piece = beyond(here), beyond(coat("TexVoronoi", here, Scale=1 / shard)["Position"])
        embers = coat.remap(coat("TexNoise", here, Scale=3 / shard, Detail=3)[0], 0.52, 0.66)
        coat.darken(coat.remap(edge, 0.3, 3, 0.06, 1))
        coat.cover(coat.times(coat.remap(edge, 0.7, 0), embers), coat("Emission", linear(0xFF6428), 2.5)[0])
        coat.cover(coat.remap(piece, 0.001, 0), coat("BsdfTransparent")[0])

    return recoated(change)


def soiled(size: float) -> AbstractContextManager[None]:
    """With stains of about this `size`."""
    return recoated(lambda coat: coat.darken(coat.remap(coat.noise(size, 5), 0.4, 0.58, 0.25, 1)))
