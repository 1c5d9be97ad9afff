"""What Veil skin does to whatever wears it."""

from contextlib import AbstractContextManager

from models.wear import Coat, recoated
from studio.materials import linear
from studio.space import Point

SHIMMER = 0x7CD8F0


def cloaked(edge: Point, towards: Point, shine: float = 1) -> AbstractContextManager[None]:
    """What is made inside is only a shimmer beyond `edge`, in the direction `towards`. Both are in the world."""
    def fade(nodes: Coat) -> None:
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
        nodes.cover(nodes.remap(depth, -0.006, 0), hidden)

    return recoated(fade)
