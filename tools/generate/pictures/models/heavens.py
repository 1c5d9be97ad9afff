"""A sky with the sun in it, the Earth from above, and the ring."""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any

import bpy  # type: ignore[import]

from studio.materials import EMBER, LAMP, SCREEN, SODIUM, Material, Nodes, glow, linear
from studio.shapes import DATA, Template, ball, rod, sheet, tube
from studio.space import Point, V, around, place


def _sum(nodes: Nodes, *colours: Any) -> Any:
    total = colours[0]
    for colour in colours[1:]:
        total = nodes("MixRGB", 1, total, colour, blend_type="ADD")[0]
    return total


def _fading(nodes: Nodes, distance: Any, half: float) -> Any:
    """It is 1 at no distance, and halves with each `half`."""
    return nodes("Math", 0.5, nodes.times(nodes("Math", distance, operation="ABSOLUTE")[0], 1 / half),
                 operation="POWER")[0]


def _light(nodes: Nodes, colour: int, share: Any, strength: float = 1) -> Any:
    return nodes.shade(linear(colour), nodes.times(share, strength))


def _unit(direction: Point) -> V:
    return V(*direction) * (1 / math.hypot(*direction))


def _shining(colour_of: Callable[[Nodes], Any], clear: bool = False, distant: bool = False) -> Material:
    """A `clear` one hides nothing, and a `distant` one is lost in the air near the horizon."""
    material = bpy.data.materials.new("shining")
    material.cycles.sample_as_light = False
    nodes = Nodes(material)
    shine, behind = nodes("Emission", colour_of(nodes))[0], nodes("BsdfTransparent")[0]
    if distant:
        height = nodes("SeparateXYZ", nodes("NewGeometry")["Incoming"])[2]
        share = nodes("Math", nodes.remap(height, -0.02, -0.36), 2, operation="POWER")[0]
        shine = nodes("MixShader", share, behind, shine)[0]
    nodes("OutputMaterial", nodes("AddShader", shine, behind)[0] if clear else shine)
    return Material(material.name)


def glowing_sky(sun: Point, bands: Sequence[int], halo: int, strength: float, clouds: float, lit: int,
                shaded: int) -> None:
    """`bands` are its colours from the horizon up. Its clouds are `lit` on the side that faces the sun."""
    bpy.context.scene.world = bpy.data.worlds.new("sky")
    bpy.context.scene.world.cycles.sampling_method = "NONE"
    nodes = Nodes(bpy.context.scene.world)
    ray = nodes("TexCoord")["Generated"]
    height = nodes("Math", nodes("SeparateXYZ", ray)[2], operation="ABSOLUTE")[0]
    upward = nodes("Math", nodes.remap(height, 0, 0.5), 0.6, operation="POWER")[0]
    plain = linear(bands[0])
    for index, band in enumerate(bands[1:]):
        share = nodes("MapRange", nodes.times(upward, len(bands) - 1), index - 0.35, index + 1.2,
                      interpolation_type="SMOOTHSTEP")[0]
        plain = nodes("MixRGB", share, plain, linear(band))[0]
    offset = nodes("VectorMath", ray, _unit(sun), operation="SUBTRACT")[0]
    away = nodes("VectorMath", nodes("VectorMath", offset, (1, 1, 2.2), operation="MULTIPLY")[0], operation="LENGTH")[1]
    plain = _sum(nodes, plain, _light(nodes, halo, _fading(nodes, away, 0.1), strength))
    far = nodes("VectorMath", ray, nodes.remap(height, 0, 1, 0.09, 1), operation="DIVIDE")[0]
    here, sunward = (nodes("TexNoise", nodes("VectorMath", far, _unit(sun) * step)[0], Scale=0.85, Detail=detail,
                           Roughness=0.6, Distortion=0.25)[0] for step, detail in ((0, 7), (0.22, 3)))
    facing = nodes.remap(nodes("Math", here, sunward, operation="SUBTRACT")[0], -0.04, 0.14, 0.06, 1)
    cloud = _sum(nodes, linear(shaded), _light(nodes, lit, nodes.times(facing, _fading(nodes, away, 0.32)), 2.5))
    cover = nodes.times(nodes.remap(here, 0.66 - clouds * 0.36, 0.78 - clouds * 0.36), nodes.remap(height, 0.02, 0.12))
    nodes("OutputWorld", nodes("MixShader", nodes("LightPath")["Is Diffuse Ray"],
                               nodes("Background", nodes("MixRGB", cover, plain, cloud)[0])[0],
                               nodes("Background", plain)[0])[0])


def _map(nodes: Nodes, name: str) -> Any:
    image = bpy.data.images.load(str(DATA / f"earth/{name}.jpg"), check_existing=True)
    return nodes("TexImage", image=image, interpolation="Cubic")[0]


def _land(nodes: Nodes) -> Any:
    red, _, blue = nodes("SeparateRGB", _map(nodes, "day"))
    return nodes.remap(nodes("Math", red, blue, operation="DIVIDE")[0], 0.25, 0.6)


def on_globe(east: float, north: float, radius: float = 1) -> V:
    """Longitude 0 faces -y."""
    meridian = around(north, radius)
    return around(east - 90, meridian.x, meridian.y)


def _globe(material: Material, radius: float = 1) -> None:
    sheet(lambda u, v: on_globe(360 * u - 180, 180 * v - 90, radius), material, 200, 100)


def night_earth(centre: Point, radius: float, turn: Point, dawn: Point) -> None:
    """Its air is brightest when one looks towards `dawn`."""
    def surface(nodes: Nodes) -> Any:
        towns = nodes("Math", _map(nodes, "night"), 0.8, operation="POWER")[0]
        grains = nodes.remap(nodes.noise(0.0022), 0.48, 0.72, 0.12, 6)
        weather = nodes("TexNoise", nodes.here(), Scale=5.5, Detail=8, Roughness=0.68, Distortion=0.7)[0]
        relief = nodes.remap(_map(nodes, "day"), 0, 0.4, 0.45, 1.2)
        below = _sum(nodes, linear(0x07101F), _light(nodes, 0x222E3E, nodes.times(_land(nodes), relief)),
                     _light(nodes, 0xFFBC70, nodes.times(towns, grains), 2.2))
        return nodes("MixRGB", nodes.remap(weather, 0.52, 0.72, 0, 0.85), below, linear(0x3A4C68))[0]

    def air(nodes: Nodes) -> Any:
        ray = nodes("NewGeometry")
        outward = nodes("VectorMath", ray["Position"], centre, operation="SUBTRACT")[0]
        passing = nodes("VectorMath", nodes("VectorMath", outward, ray["Incoming"], operation="CROSS_PRODUCT")[0],
                        operation="LENGTH")[1]
        height = nodes.remap(passing, 0, 2 * radius, -1, 1)
        away = nodes("VectorMath", ray["Incoming"], _unit(dawn) * -1, operation="DISTANCE")[1]
        thin, thick = _fading(nodes, height, 0.0022), _fading(nodes, height, 0.011)
        return nodes.shade(_sum(nodes, _light(nodes, 0x2C64D0, nodes.times(thick, _fading(nodes, away, 0.4)), 0.9),
                                _light(nodes, 0x70B8FF, nodes.times(thin, _fading(nodes, away, 0.25)), 2.4),
                                _light(nodes, LAMP, nodes.times(thin, _fading(nodes, away, 0.025)), 30)),
                           nodes.remap(ray["Backfacing"], 0, 1, 1, 0))

    with place(centre, turn, radius):
        _globe(_shining(surface))
        _globe(_shining(air, clear=True), 1.14)


def chart(colour: int, towns: int, strength: float) -> Material:
    """The world drawn in light, for a `sheet`."""
    def surface(nodes: Nodes) -> Any:
        land = nodes.times(_land(nodes), nodes.remap(_map(nodes, "day"), 0, 0.35, 0.35, 0.9))
        rim = nodes("Math", nodes("LayerWeight", 0.5)["Facing"], 4, operation="POWER")[0]
        return _sum(nodes, _light(nodes, colour, _sum(nodes, land, rim, (0.05, 0.05, 0.05, 1)), strength),
                    _light(nodes, towns, _map(nodes, "night"), 5 * strength))

    return _shining(surface)


def projected_earth(colour: int = SCREEN, towns: int = SODIUM, strength: float = 1) -> None:
    """A globe of light, of radius 1."""
    _globe(chart(colour, towns, strength))
    lines = [[on_globe(east, north, 1.01) for north in range(-90, 91, 15)] for east in range(0, 360, 20)]
    lines += [[on_globe(east, north, 1.01) for east in range(0, 361, 15)] for north in range(-60, 61, 20)]
    for line in lines:
        tube(line, 0.0016, glow(colour, 0.7 * strength), 4)


def great_ring(sunlit: int, strength: float, shadow: int, breadth: float,
               lengths: Sequence[tuple[int, int]] = ((0, 180),)) -> None:
    """An upright arch of radius 1 about y. `lengths` are the angles between which it is built, from +x."""
    def finish(tone: float) -> Material:
        def colour(nodes: Nodes) -> Any:
            facing = nodes("VectorMath", nodes("NewGeometry")["Normal"], (0.5, -0.75, 0.4), operation="DOT_PRODUCT")[1]
            share = nodes.times(nodes.remap(facing, -0.3, 1), nodes.remap(nodes.noise(0.006), 0.3, 0.7, 0.5, 1))
            return _sum(nodes, linear(shadow), _light(nodes, sunlit, share, strength * tone))

        return _shining(colour, distant=True)

    bone, web = finish(1), finish(0.1)
    coals = _shining(lambda nodes: _light(nodes, EMBER, 1, 2.5), distant=True)

    def at(degrees: float, out: float, y: float = 0) -> V:
        flat = around(degrees, 1 + out * breadth)
        return V(flat.x, y * breadth, flat.y)

    def frame() -> None:
        for out, radius in ((0.02, 0.004), (0, 0.0022), (-0.02, 0.003)):
            tube([at(degrees, out) for degrees in (-1.5, 0, 1.5)],
                 [radius * breadth * swell for swell in (1.3, 0.7, 1.3)], bone, 8)
        tube([at(1.5, 0.028), at(1.5, 0.02, -0.003), at(1.5, 0, -0.009), at(1.5, -0.02, -0.003), at(1.5, -0.05)],
             [radius * breadth for radius in (0.0002, 0.004, 0.002, 0.0035, 0.0001)], bone, 8)

    def bay() -> None:
        frame()
        sheet(lambda u, v: at(3 * u - 1.5, 0.04 * v - 0.02, 0.002), web, 3, 1)
        for side in (1, -1):
            for out in (0.02, -0.02):
                tube([at(1.5 * side, out), at(0.5 * side, out * 0.6, -0.004), at(0, 0, -0.003)], 0.0012 * breadth,
                     bone, 6)
        for degrees in (-0.75, 0, 0.75):
            rod(at(degrees, -0.02), at(degrees, -0.036), 0.0014 * breadth, bone, 0.0001, 6)
        tube([at(degrees, -0.011, -0.002) for degrees in (-1.2, 0, 1.2)], 0.0011 * breadth, coals, 5)

    whole, bare = Template(bay), Template(frame)
    for first, last in lengths:
        for degrees in range(first, last + 1, 3):
            (bare if degrees in (first, last) else whole).put((0, 0, 0), (0, -degrees, 0))
        for end, way in ((first, -1), (last, 1)):
            for out in (0.02, 0, -0.02):
                rod(at(end, out), at(end + way * random.uniform(2, 4), out), 0.002 * breadth, bone, 0.0003, 6)
            for _ in range(7):
                ball(at(end + way * random.uniform(1, 5), random.gauss(0, 0.02)), 0.001, coals)
