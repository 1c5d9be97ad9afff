"""What Veil skin does to whatever wears it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import bpy  # type: ignore[import]

from studio.materials import Nodes, linear
from studio.space import Point

SHIMMER = 0x7CD8F0


class _Additions(Nodes):
    def __init__(self, material: Any) -> None:
        self.tree = material.node_tree


def _fading(original: Any, edge: Point, towards: Point, shine: float) -> Any:
    material = original.copy()
    nodes = _Additions(material)
    output = next(node for node in nodes.tree.nodes if node.type == "OUTPUT_MATERIAL").inputs[0]
    geometry = nodes("NewGeometry")
    beyond = nodes("VectorMath", nodes("VectorMath", geometry["Position"], edge, operation="SUBTRACT")[0], towards,
                   operation="DOT_PRODUCT")["Value"]
    ripple = nodes("TexNoise", geometry["Position"], Scale=11, Detail=3)[0]
    depth = nodes("Math", beyond, nodes.remap(ripple, 0, 1, -0.13, 0.13))[0]
    outline = nodes.times(nodes.remap(nodes("LayerWeight", 0.5)["Facing"], 0.25, 1, 0.035, 0.75),
                          nodes.remap(ripple, 0.35, 0.65, 0.25, 1))
    light = nodes("Math", outline, nodes.remap(depth, 0.02, 0, 0, 1.2))[0]
    light = nodes.times(light, nodes.remap(geometry["Backfacing"], 0, 1, shine, shine * 0.15))
    hidden = nodes("AddShader", nodes("BsdfTransparent", (0.94, 0.97, 0.98, 1))[0],
                   nodes("Emission", linear(SHIMMER), light)[0])[0]
    nodes.tree.links.new(nodes("MixShader", nodes.remap(depth, -0.006, 0), output.links[0].from_socket, hidden)[0],
                         output)
    return material


@contextmanager
def cloaked(edge: Point, towards: Point, shine: float = 1) -> Iterator[None]:
    """What is made inside is only a shimmer beyond `edge`, in the direction `towards`. Both are in the world."""
    before = set(bpy.data.meshes)
    yield
    made = set(bpy.data.meshes) - before
    faded = {each: _fading(each, edge, towards, shine) for each in {data.materials[0] for data in made}}
    for data in made:
        data.materials[0] = faded[data.materials[0]]
