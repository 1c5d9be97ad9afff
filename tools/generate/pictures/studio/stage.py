"""The list of pictures, and the camera, lights and air of the one that is being made."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import bpy  # type: ignore[import]

from studio.materials import MOON, Material, Nodes, linear
from studio.shapes import add, box
from studio.space import ORIGIN, Point, V, along, frame, in_world, place

Build = Callable[[], None]


class Subject(NamedTuple):
    name: str
    build: Build
    size: tuple[int, int]
    rays: int  # To a pixel.
    clear: bool = False  # It has no background.
    framed: bool = True  # Its corners are darkened.


SUBJECTS: list[Subject] = []


def picture(name: str, full_screen: bool = False) -> Callable[[Build], None]:
    return lambda build: SUBJECTS.append(Subject(name, build, (1600, 900) if full_screen else (960, 540), 5))


def sprite(name: str, width: int, height: int, clear: bool = True) -> Callable[[Build], None]:
    """A piece that the game paints into a scene of its own."""
    return lambda build: SUBJECTS.append(Subject(name, build, (width, height), 8, clear, framed=False))


def _aimed(data: Any, at: Point, towards: Point, roll: float = 0) -> Any:
    with along(at, V(*at) * 2 - towards), place(turn=(0, 0, roll)):
        thing = add(data)
        thing.matrix_world = frame().normalized()
    return thing


def camera(at: Point, towards: Point, lens: float = 45, blur: float = 0, roll: float = 0) -> None:
    """It is sharp at `towards`. With a `blur` of 1, the horizon is blurred by a hundredth of the picture's width."""
    data = bpy.data.cameras.new("camera")
    distance = math.dist(in_world(at), in_world(towards))
    data.lens, data.clip_start, data.clip_end = lens, distance / 100, distance * 3000
    if blur:
        data.dof.use_dof, data.dof.focus_distance = True, distance
        data.dof.aperture_fstop = lens * lens / (360 * blur * distance)
    bpy.context.scene.camera = _aimed(data, at, towards, roll)


def camera_above(width: float, centre: Point = ORIGIN) -> None:
    """Straight down, with no perspective, and with -y at the top."""
    data = bpy.data.cameras.new("camera")
    data.type, data.ortho_scale, data.clip_end = "ORTHO", width, width * 10
    with place(V(*centre) + (0, 0, width * 2), (0, 0, 180)):
        bpy.context.scene.camera = add(data)


def camera_oblique(width: float, centre: Point = ORIGIN) -> None:
    """The view of the base's cutaway: from -y and above, with no perspective. A metre of depth shows as 0.75, and a
    metre of height as 0.66."""
    data = bpy.data.cameras.new("camera")
    data.type, data.ortho_scale, data.clip_end = "ORTHO", width, width * 10
    bpy.context.scene.camera = _aimed(data, V(*centre) + V(0, -math.sqrt(7), 3) * width, centre)


def _light(kind: str, colour: int, energy: float) -> Any:
    data = bpy.data.lights.new("light", kind)
    data.color, data.energy = linear(colour)[:3], energy
    return data


def sun(direction: Point, colour: int = MOON, strength: float = 2, softness: float = 3) -> None:
    """From `direction`. A strength of 3 shows white as white."""
    data = _light("SUN", colour, strength)
    data.angle = math.radians(softness)
    _aimed(data, direction, ORIGIN)


def spot(at: Point, towards: Point, colour: int, strength: float, angle: float = 50, size: float = 0.05) -> None:
    """`strength` is what arrives at `towards`, in the sun's measure. `size` is a share of the distance."""
    distance = math.dist(in_world(at), in_world(towards))
    data = _light("SPOT", colour, strength * 4 * math.pi**2 * distance**2)
    data.spot_size, data.spot_blend, data.shadow_soft_size = math.radians(angle), 0.6, size * distance
    _aimed(data, at, towards)


def softbox(at: Point, towards: Point, colour: int, strength: float, size: float = 0.5) -> None:
    """A broad light, which metal shows off. It is measured as a `spot` is."""
    distance = math.dist(in_world(at), in_world(towards))
    data = _light("AREA", colour, strength * 4 * distance**2)
    data.size = size * distance
    _aimed(data, at, towards).visible_volume_scatter = False


def bulb(at: Point, colour: int, strength: float, reach: float = 1) -> None:
    """`strength` is what arrives `reach` metres away."""
    distance = math.dist(in_world(ORIGIN), in_world((reach, 0, 0)))
    data = _light("POINT", colour, strength * 4 * math.pi**2 * distance**2)
    data.shadow_soft_size = distance * 0.08
    _aimed(data, at, V(*at) - (0, 0, 1))


def sky(horizon: int = 0x22344C, zenith: int = 0x060B16, clouds: float = 0, stars: float = 0,
        cloud_colour: int = 0x364458) -> None:
    """It lights the scene too. `clouds` is the share that they cover."""
    bpy.context.scene.world = bpy.data.worlds.new("sky")
    bpy.context.scene.world.cycles.sampling_method = "NONE"
    nodes = Nodes(bpy.context.scene.world)
    ray = nodes("TexCoord")["Generated"]
    height = nodes("Math", nodes("SeparateXYZ", ray)[2], operation="ABSOLUTE")[0]
    upward = nodes("Math", nodes.remap(height, 0, 0.55), 0.45, operation="POWER")[0]
    colour = plain = nodes("MixRGB", upward, linear(horizon), linear(zenith))[0]
    if stars:
        points = nodes("TexVoronoi", ray, Scale=130)
        shine = nodes.times(nodes.remap(points[0], 0.11, 0.03), nodes.remap(points["Color"], 0.55, 1, 0, stars * 3))
        colour = nodes("MixRGB", nodes.times(shine, upward), colour, (1, 1, 1, 1), blend_type="ADD")[0]
    if clouds:
        far = nodes("VectorMath", ray, nodes.remap(height, 0, 1, 0.14, 1), operation="DIVIDE")[0]
        billows = nodes("TexNoise", far, Scale=0.8, Detail=6, Roughness=0.6)[0]
        lit = nodes.shade(linear(cloud_colour), nodes.remap(billows, 0.45, 0.75, 1.3, 0.25))
        cover = nodes.remap(billows, 0.66 - clouds * 0.36, 0.8 - clouds * 0.36)
        cover = nodes.times(cover, nodes.remap(height, 0, 0.1))
        colour = nodes("MixRGB", cover, colour, lit)[0]
    nodes("OutputWorld", nodes("MixShader", nodes("LightPath")["Is Diffuse Ray"], nodes("Background", colour)[0],
                               nodes("Background", plain)[0])[0])


def mist(distance: float, colour: int = 0x22344C) -> None:
    """Things are half lost in it at `distance`, and the sky is untouched. It costs nothing to render."""
    bpy.context.scene["mist_rate"], bpy.context.scene["mist_colour"] = 1 / distance, linear(colour)


def haze(at: Point, size: Point, thickness: float = 0.2) -> None:
    """A box of air in which a `spot` shows as a beam. It takes this share of the light that crosses its longest
    side. It makes a render half as long again."""
    material = bpy.data.materials.new("haze")
    nodes = Nodes(material)
    nodes("OutputMaterial", Volume=nodes("VolumeScatter", Density=thickness / max(size), Anisotropy=0.45)[0])
    material.cycles.homogeneous_volume, material.cycles.volume_sampling = True, "MULTIPLE_IMPORTANCE"
    box(at, size, Material(material.name), 0)
