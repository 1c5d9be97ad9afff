"""Hard shapes. Each is made in the current `place`."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import bmesh  # type: ignore[import]
import bpy  # type: ignore[import]
from mathutils import Vector  # type: ignore[import]

from studio.materials import Material
from studio.space import ORIGIN, Point, V, along, around, frame, place, spline

DATA = Path(__file__).resolve().parents[4] / "data"
Flat = tuple[float, float]

_collections: list[Any] = []


def add(data: Any) -> Any:
    thing = bpy.data.objects.new("thing", data)
    thing.matrix_world = frame()
    (_collections[-1] if _collections else bpy.context.scene.collection).objects.link(thing)
    return thing


def mesh(points: Sequence[Point], faces: Sequence[Sequence[int]], material: Material, bevel: float = 0,
         crease: float = 40) -> Any:
    """Edges that are sharper than `crease` degrees stay sharp, and are rounded by `bevel`."""
    data = bpy.data.meshes.new("mesh")
    data.from_pydata(points, [], faces)
    if bevel:
        editable = bmesh.new()
        editable.from_mesh(data)
        bmesh.ops.recalc_face_normals(editable, faces=editable.faces)
        sharp = [edge for edge in editable.edges if edge.calc_face_angle(0) > math.radians(crease)]
        rounded = bmesh.ops.bevel(editable, geom=sharp, offset=bevel, segments=3, profile=0.5, affect="EDGES",
                                  clamp_overlap=True)
        for face in rounded["faces"]:
            face.smooth = True
        editable.to_mesh(data)
    else:
        data.polygons.foreach_set("use_smooth", [True] * len(faces))
    data.use_auto_smooth, data.auto_smooth_angle = True, math.radians(crease)
    data.materials.append(bpy.data.materials[material])
    return add(data)


def loft(sections: Sequence[Sequence[Point]], material: Material, bevel: float = 0, crease: float = 40,
         capped: bool = True) -> None:
    """A skin over closed outlines, which all have the same number of points."""
    count = len(sections[0])
    faces = [[row + i, row + (i + 1) % count, row + count + (i + 1) % count, row + count + i]
             for row in range(0, count * (len(sections) - 1), count) for i in range(count)]
    if capped:
        faces += [list(range(count))[::-1], [count * (len(sections) - 1) + i for i in range(count)]]
    mesh([point for section in sections for point in section], faces, material, bevel, crease)


def sheet(point_at: Callable[[float, float], Point], material: Material, across: int = 24, down: int = 24) -> None:
    """Cloth or ground. The function is given two numbers from 0 to 1."""
    grid = [(i / across, j / down) for j in range(down + 1) for i in range(across + 1)]
    faces = [[k, k + 1, k + across + 2, k + across + 1]
             for k in (j * (across + 1) + i for j in range(down) for i in range(across))]
    data = mesh([point_at(*spot) for spot in grid], faces, material, crease=180).data
    data.uv_layers.new().data.foreach_set("uv", [part for face in faces for k in face for part in grid[k]])


def slab(outline: Sequence[Flat], low: float, high: float, material: Material, bevel: float = 0) -> None:
    """An outline in x and y, between two heights."""
    loft([[(x, y, z) for x, y in outline] for z in (low, high)], material, bevel, 25)


def cutout(outline: Sequence[Flat], width: float, material: Material, bevel: float = 0, x: float = 0) -> None:
    """An outline in y and z, as seen from the side."""
    loft([[(x + side * width / 2, y, z) for y, z in outline] for side in (-1, 1)], material, bevel, 25)


def box(at: Point, size: Point, material: Material, bevel: float | None = None, turn: Point = ORIGIN) -> None:
    x, y, z = V(*size) * 0.5
    with place(at, turn):
        slab([(-x, -y), (x, -y), (x, y), (-x, y)], -z, z, material, min(size) * 0.08 if bevel is None else bevel)


def lathe(profile: Sequence[Flat], material: Material, sides: int = 40, smooth: bool = False) -> None:
    """Pairs of radius and height, turned about z. `smooth` draws a curve through them."""
    rows: Sequence[Sequence[float]] = spline(profile, 6) if smooth else profile
    loft([[around(360 * i / sides, max(radius, 1e-4), z) for i in range(sides)] for radius, z in rows], material,
         crease=35, capped=False)


def ball(at: Point, radius: float | Point, material: Material, turn: Point = ORIGIN) -> None:
    x, y, z = radius if isinstance(radius, tuple) else (radius,) * 3
    with place(at, turn):
        loft([[(x * flat.x, y * flat.y, -z * math.cos(math.pi * j / 14))
               for flat in (around(15 * i, math.sin(math.pi * j / 14) + 1e-4) for i in range(24))]
              for j in range(15)], material, crease=180, capped=False)


def rod(start: Point, end: Point, radius: float, material: Material, end_radius: float | None = None,
        sides: int = 20) -> None:
    length = math.dist(start, end)
    with along(start, end):
        lathe([(0, 0), (radius, 0), (radius if end_radius is None else end_radius, length), (0, length)], material,
              sides)


def ring(at: Point, radius: float, thickness: float, material: Material, turn: Point = ORIGIN) -> None:
    with place(at, turn):
        lathe([(radius + flat.x, flat.y) for flat in (around(30 * i, thickness) for i in range(13))], material, 56)


def tube(points: Sequence[Point], radius: float | Sequence[float], material: Material, sides: int = 12) -> None:
    """A cable or a tendril that curves through the points. It may have a radius for each."""
    radii = radius if isinstance(radius, Sequence) else [radius] * len(points)
    rows = spline([(*point, each) for point, each in zip(points, radii)], 6)
    centres = [Vector(row[:3]) for row in rows]
    across = (centres[1] - centres[0]).orthogonal()
    sections = []
    for index, (centre, row) in enumerate(zip(centres, rows)):
        ahead = (centres[min(index + 1, len(rows) - 1)] - centres[max(index - 1, 0)]).normalized()
        across = (across - ahead * across.dot(ahead)).normalized()
        flats = (around(360 * i / sides, max(row[3], 1e-4)) for i in range(sides))
        sections.append([V(*(centre + across * flat.x + ahead.cross(across) * flat.y)) for flat in flats])
    loft(sections, material, crease=60)


def hull(stations: Sequence[tuple[float, float, float, float, float]], material: Material, x: float = 0) -> None:
    """A fuselage along y. A station is y, z, half the width, half the height, and its shape: 1 is a diamond, 2 is
    round and 5 is nearly square."""
    def bulge(value: float, shape: float) -> float:
        return math.copysign(abs(value) ** (2 / shape), value)

    loft([[(x + max(wide, 1e-3) * bulge(flat.x, shape), y, z + max(high, 1e-3) * bulge(flat.y, shape))
           for flat in (around(-10 * i, 1) for i in range(36))] for y, z, wide, high, shape in spline(stations, 5)],
         material)


def wing(ribs: Sequence[tuple[Point, float, float]], material: Material) -> None:
    """It reaches along x. A rib is its leading edge, its chord towards +y, and its thickness."""
    foil = [(0, 0), (0.03, 0.22), (0.12, 0.42), (0.35, 0.5), (0.7, 0.3), (1, 0.02)]
    outline = [*foil, *((share, -high * 0.7) for share, high in foil[:0:-1])]
    loft([[(x, y + chord * share, z + thickness * high) for share, high in outline]
          for (x, y, z), chord, thickness in ribs], material, crease=50)


def lettering(text: str, height: float, material: Material) -> None:
    """Flat on the x-y plane, centred. Keep it to numbers and codes, since a picture cannot be translated."""
    data = bpy.data.curves.new("text", "FONT")
    data.font = bpy.data.fonts.load(str(DATA / "fonts/Inter-SemiBold.otf"), check_existing=True)
    data.body, data.size, data.align_x, data.align_y = text, height * 2, "CENTER", "CENTER"
    data.materials.append(bpy.data.materials[material])
    add(data)


class Template:
    """A model that is built once and then put in many places, which is far quicker than building it again."""

    def __init__(self, build: Callable[[], None]) -> None:
        self.collection = bpy.data.collections.new("template")
        self.undo = frame().inverted()
        _collections.append(self.collection)
        build()
        _collections.pop()

    def put(self, at: Point, turn: Point = ORIGIN, scale: float | Point = 1) -> None:
        with place(at, turn, scale):
            thing = add(None)
            thing.matrix_world = frame() @ self.undo
        thing.instance_type, thing.instance_collection = "COLLECTION", self.collection
