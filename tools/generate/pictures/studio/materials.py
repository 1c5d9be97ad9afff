"""Surfaces. A colour is 0xRRGGBB as a screen shows it, and a `size` is that of the pattern, in metres."""

from functools import cache
from typing import Any, NewType

import bpy  # type: ignore[import]

Material = NewType("Material", str)

# The lights of the two sides, and of the world. Every picture takes its colour from these.
MOON = 0x9DBDF0
SCREEN = 0x62CDEB
LAMP = 0xFFD9A8
SODIUM = 0xFFA850
EMBER = 0xFF6A4A


def linear(colour: int) -> tuple[float, float, float, float]:
    red, green, blue = (((colour >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0))
    return red, green, blue, 1


class Nodes:
    """A shader graph. A keyword is the name of an input, or else of one of the node's settings."""

    def __init__(self, owner: Any) -> None:
        owner.use_nodes = True
        self.tree = owner.node_tree
        self.tree.nodes.clear()

    def __call__(self, kind: str, *inputs: Any, **named: Any) -> Any:
        node = self.tree.nodes.new("ShaderNode" + kind)
        sockets = [*enumerate(inputs), *((key.replace("_", " "), v) for key, v in named.items() if key[0].isupper())]
        for key, value in named.items():
            if key[0].islower():
                setattr(node, key, value)
        for socket, value in sockets:
            if isinstance(value, bpy.types.NodeSocket):
                self.tree.links.new(value, node.inputs[socket])
            else:
                node.inputs[socket].default_value = value
        return node.outputs

    def here(self) -> Any:
        return self("TexCoord")["Object"]

    def noise(self, size: float, detail: float = 2) -> Any:
        return self("TexNoise", self.here(), Scale=1 / size, Detail=detail, Roughness=0.65)[0]

    def remap(self, value: Any, low: float, high: float, to_low: float = 0, to_high: float = 1) -> Any:
        return self("MapRange", value, low, high, to_low, to_high)[0]

    def times(self, first: Any, second: Any) -> Any:
        return self("Math", first, second, operation="MULTIPLY")[0]

    def shade(self, colour: Any, factor: Any) -> Any:
        return self("MixRGB", 1, colour, factor, blend_type="MULTIPLY")[0]

    def bump(self, height: Any, depth: float) -> Any:
        return self("Bump", Height=height, Distance=depth)[0]


def blank() -> tuple[Any, Nodes]:
    material = bpy.data.materials.new("material")
    material.cycles.sample_as_light = False
    return material, Nodes(material)


def solid(material: Any, nodes: Nodes, plain: int, **inputs: Any) -> Material:
    """It fades into the stage's mist. To light that has bounced it is just the `plain` colour, which is quicker."""
    rate, colour = (nodes("Attribute", attribute_type="VIEW_LAYER", attribute_name=name)
                    for name in ("mist_rate", "mist_colour"))
    clear = nodes("Math", 0.5, nodes.times(nodes("CameraData")["View Distance"], rate["Fac"]), operation="POWER")[0]
    seen = nodes("MixShader", clear, nodes("Emission", colour["Color"])[0], nodes("BsdfPrincipled", **inputs)[0])[0]
    nodes("OutputMaterial", nodes("MixShader", nodes("LightPath")["Is Camera Ray"],
                                  nodes("BsdfDiffuse", linear(plain))[0], seen)[0])
    return Material(material.name)


@cache
def paint(colour: int, rough: float = 0.5, metal: float = 0, size: float = 0.5, panels: float = 0) -> Material:
    """Stained a little. `panels` is the size of its plates, if it has any."""
    material, nodes = blank()
    stain = nodes.noise(size)
    shade = nodes.remap(stain, 0.3, 0.62, 0.62, 1)
    if panels:
        plates = nodes("TexVoronoi", nodes.here(), Scale=1 / panels, Randomness=0.08, distance="CHEBYCHEV")
        beyond = nodes("TexVoronoi", nodes.here(), Scale=1 / panels, Randomness=0.08, distance="CHEBYCHEV",
                       feature="F2")
        seam = nodes.remap(nodes("Math", beyond[0], plates[0], operation="SUBTRACT")[0], 0.002, 0.018, 0.35, 1)
        shade = nodes.times(nodes.times(shade, seam), nodes.remap(plates["Color"], 0, 1, 0.72, 1.1))
    return solid(material, nodes, colour, Base_Color=nodes.shade(linear(colour), shade), Metallic=metal,
                 Roughness=nodes.remap(stain, 0.3, 0.7, rough * 1.2, rough * 0.8))


def metal(colour: int = 0x8A929C, rough: float = 0.38, size: float = 0.2) -> Material:
    return paint(colour, rough, 1, size)


@cache
def stone(colour: int, other: int, size: float = 1, rough: float = 0.85, wet: bool = False) -> Material:
    """Rock, soil, concrete or wood: two colours in patches, and a grain. A wet one has puddles."""
    material, nodes = blank()
    grain = nodes.noise(size, 4)
    patches = nodes("MixRGB", nodes.remap(grain, 0.38, 0.62), linear(colour), linear(other))[0]
    height = nodes.remap(grain, 0.45, 1) if wet else grain
    return solid(material, nodes, colour, Base_Color=patches,
                 Normal=nodes.bump(height, size * 0.04), Specular=0.3,
                 Roughness=nodes.remap(grain, 0.43, 0.53, 0.08, rough) if wet else rough)


@cache
def hide(rough: float = 0.45, size: float = 0.012, relief: float = 0.12, sheen: float = 0) -> Material:
    """Skin, chitin or cloth, for `Clay`, whose own colours it takes. It is mottled, and darker in its creases."""
    material, nodes = blank()
    creases = nodes.remap(nodes("NewGeometry")["Pointiness"], 0.44, 0.53, 0.3, 1.1)
    shade = nodes.times(creases, nodes.remap(nodes.noise(size * 6), 0.32, 0.62, 0.6, 1))
    pores = nodes("TexVoronoi", nodes.here(), Scale=1 / size)[0]
    tint = nodes("Attribute", attribute_name="tint")[0]
    return solid(material, nodes, 0x606060, Base_Color=nodes.shade(tint, shade),
                 Roughness=rough, Sheen=sheen, Specular=0.35, Normal=nodes.bump(pores, -size * relief))


@cache
def lattice(size: float = 0.5, colour: int = 0x4A4458, seams: float = 0) -> Material:
    """What the aliens build with: grown in cells, like bone. `seams` is how brightly ember shows between some."""
    material, nodes = blank()
    edge = nodes("TexVoronoi", nodes.here(), Scale=1 / size, feature="DISTANCE_TO_EDGE")[0]
    patches = nodes.noise(size * 4, 1)
    lit = nodes.times(nodes.remap(edge, 0.025, 0), nodes.remap(patches, 0.55, 0.68, 0, seams))
    shade = nodes.times(nodes.remap(edge, 0, 0.07, 0.35, 1), nodes.remap(patches, 0.3, 0.7, 1.2, 0.7))
    return solid(material, nodes, colour, Base_Color=nodes.shade(linear(colour), shade), Metallic=0.55, Roughness=0.34,
                 Normal=nodes.bump(nodes.remap(edge, 0, 0.2), size * 0.02), Emission=linear(EMBER),
                 Emission_Strength=lit)


@cache
def gloss(colour: int = 0x05070A, rough: float = 0.08) -> Material:
    """An eye, a visor, a canopy or still water."""
    return solid(*blank(), colour, Base_Color=linear(colour), Roughness=rough, Specular=0.9)


@cache
def glass(colour: int = 0xDDEEF5, cloudy: float = 0) -> Material:
    """A pane, which light passes unbent."""
    material, nodes = blank()
    share = nodes.remap(nodes("LayerWeight", 0.3)["Facing"], 0, 1, 0.05 + cloudy, 0.8)
    nodes("OutputMaterial", nodes("MixShader", share, nodes("BsdfTransparent", linear(colour))[0],
                                  nodes("BsdfGlossy", linear(colour), 0.05 + cloudy)[0])[0])
    return Material(material.name)


@cache
def glow(colour: int, strength: float = 6) -> Material:
    """It is seen to shine, but lights little: put a lamp beside it."""
    material, nodes = blank()
    nodes("OutputMaterial", nodes("Emission", linear(colour), strength)[0])
    return Material(material.name)


@cache
def vapour(colour: int, strength: float = 1, size: float = 0, thickness: float = 0) -> Material:
    """A flame, a shaft of light or smoke. It fades at its edges, is ragged if it has a `size`, and hides this share
    of what is behind it."""
    material, nodes = blank()
    share = nodes.remap(nodes("LayerWeight", 0.5)["Facing"], 0.85, 0)
    share = nodes.times(share, share)
    if size:
        share = nodes.times(share, nodes.remap(nodes.noise(size), 0.38, 0.68))
    clear = nodes("BsdfTransparent", nodes.remap(share, 0, 1, 1, 1 - thickness))[0]
    shine = nodes("Emission", linear(colour), nodes.times(share, strength))[0]
    nodes("OutputMaterial", nodes("AddShader", clear, shine)[0])
    return Material(material.name)


@cache
def photograph(path: str, strength: float = 0) -> Material:
    """For a `sheet`. With a strength it shines, like a screen."""
    material, nodes = blank()
    colour = nodes("TexImage", image=bpy.data.images.load(path))[0]
    return solid(material, nodes, 0x606060, Base_Color=colour, Roughness=0.7, Emission=colour,
                 Emission_Strength=strength)
