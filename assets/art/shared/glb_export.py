"""Writes a mesh, still or skinned and animated, as binary glTF."""

import json
import math
import struct
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from skeleton import Placement, Pose, Skeleton, Solver
from surfaces import Face, Mesh, Vertex
from vectors import FORWARD, LEFT, UP, ZERO, Turn

Row = tuple[float, ...]
Json = dict[str, object]
TexturePlace = Callable[[Face, Vertex], Row]

FPS = 24
# A key is dropped when interpolating its neighbours comes this close to it.
TOLERANCES = {"translation": 0.0003, "rotation": 0.005, "scale": 0.003}
COMPONENT_TYPES = {"B": 5121, "H": 5123, "f": 5126}
SHAPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES, NEAREST, CLAMP = 34962, 34963, 9728, 33071


@dataclass(frozen=True)
class Clip:
    seconds: float
    pose_at: Callable[[float], Pose]
    # The rate that model.json plays it at. Keys between its frames would be wasted.
    fps: int = FPS


def rounded(row: Row) -> Row:
    """Drop the last digits, and the sign of zero, which differ between maths libraries."""
    return tuple(round(value, 6) + 0.0 for value in row)


def sparse_keys(
    rows: Sequence[Row], first: int, last: int, tolerance: float
) -> list[int]:
    """The frames after `first` that a piecewise straight line needs to follow `rows`."""

    def error(frame: int) -> float:
        amount = (frame - first) / (last - first)
        columns = zip(rows[first], rows[last], rows[frame], strict=True)
        return max(abs(a + (b - a) * amount - value) for a, b, value in columns)

    worst = max(range(first + 1, last + 1), key=error)
    if error(worst) <= tolerance:
        return [last]
    before = sparse_keys(rows, first, worst, tolerance)
    return before + sparse_keys(rows, worst, last, tolerance)


def flat_colour(colour: str) -> Json:
    srgb = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in srgb]
    return {"baseColorFactor": rounded((*linear, 1))}


class GlbFile:
    """The buffers and materials of a file with one mesh."""

    def __init__(self) -> None:
        # One buffer view holds all the keys, which keeps the JSON small.
        self.views: list[tuple[bytearray, Json]] = [(bytearray(), {})]
        self.accessors: list[Json] = []
        self.known: dict[tuple[Row, ...], int] = {}
        self.primitives: list[Json] = []
        self.materials: list[Json] = []

    def accessor(
        self,
        rows: Sequence[Row],
        code: str = "f",
        target: int = 0,
        bounds: bool = False,
    ) -> int:
        key = tuple(map(rounded, rows) if code == "f" else rows)
        if not target and key in self.known:
            return self.known[key]
        if target:
            self.views.append((bytearray(), {"target": target}))
        view = len(self.views) - 1 if target else 0
        data = self.views[view][0]
        accessor: Json = {
            "bufferView": view,
            "byteOffset": len(data),
            "componentType": COMPONENT_TYPES[code],
            "count": len(key),
            "type": SHAPES[len(key[0])],
        }
        if bounds:
            columns = list(zip(*key, strict=True))
            accessor |= {"min": list(map(min, columns)), "max": list(map(max, columns))}
        data += b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in key)
        if not target:
            self.known[key] = len(self.accessors)
        self.accessors.append(accessor)
        return len(self.accessors) - 1

    def add_primitive(
        self,
        name: str,
        attributes: Mapping[str, int],
        order: Sequence[int],
        colour: Json,
    ) -> None:
        indices = self.accessor([(number,) for number in order], "H", INDICES)
        self.primitives.append(
            {
                "attributes": attributes,
                "indices": indices,
                "material": len(self.materials),
            }
        )
        matte = colour | {"metallicFactor": 0, "roughnessFactor": 0.9}
        self.materials.append({"name": name, "pbrMetallicRoughness": matte})

    def write(self, path: Path, scene: Json, extras: Json) -> None:
        buffer, views = b"", []
        for data, extra in self.views:
            views.append(
                {"buffer": 0, "byteOffset": len(buffer), "byteLength": len(data)}
                | extra
            )
            buffer += data + bytes(-len(data) % 4)
        document: Json = {
            "asset": {"version": "2.0", "copyright": "Perch, CC0 1.0"},
            "scene": 0,
            **scene,
            "meshes": [{"primitives": self.primitives}],
            "materials": self.materials,
            **extras,
            "accessors": self.accessors,
            "bufferViews": views,
            "buffers": [{"byteLength": len(buffer)}],
        }
        text = json.dumps(document, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(buffer), b"BIN") + buffer
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


class Glb(GlbFile):
    """A skinned model. `scale` takes its design units to metres."""

    def __init__(self, skeleton: Skeleton, scale: float) -> None:
        super().__init__()
        self.skeleton = skeleton
        self.scale = scale
        self.bones = list(skeleton.joints)
        self.axes = {"": Turn()} | {bone: skeleton.axes(bone) for bone in self.bones}
        self.animations: list[Json] = []
        self.texturing: Json = {}

    def influences(self, vertex: Vertex) -> tuple[Row, Row]:
        ranked = sorted(vertex.weights.items(), key=lambda item: -item[1])
        kept = [(bone, weight) for bone, weight in ranked[:4] if weight > 0.005]
        total, padding = sum(weight for _, weight in kept), (0,) * (4 - len(kept))
        shares = [round(255 * weight / total) for _, weight in kept[1:]]
        joints = [self.bones.index(bone) for bone, _ in kept]
        return (*joints, *padding), (255 - sum(shares), *shares, *padding)

    def add_surface(
        self, name: str, mesh: Mesh, colour: Json, uv: TexturePlace | None = None
    ) -> None:
        corners = [(c, uv(f, c) if uv else ()) for f in mesh for c in f.corners]
        numbers = {corner: n for n, corner in enumerate(dict.fromkeys(corners))}
        vertices = [vertex for vertex, _ in numbers]
        places = [(vertex.at * self.scale).parts() for vertex in vertices]
        joints, weights = zip(*map(self.influences, vertices), strict=True)
        attributes = {
            "POSITION": self.accessor(places, "f", VERTICES, bounds=True),
            "NORMAL": self.accessor(
                [v.normal.parts() for v in vertices], "f", VERTICES
            ),
            "JOINTS_0": self.accessor(joints, "B", VERTICES),
            "WEIGHTS_0": self.accessor(weights, "B", VERTICES),
        }
        self.accessors[attributes["WEIGHTS_0"]]["normalized"] = True
        if uv:
            attributes["TEXCOORD_0"] = self.accessor(
                [at for _, at in numbers], "f", VERTICES
            )
        self.add_primitive(name, attributes, [numbers[c] for c in corners], colour)

    def add_flat(self, name: str, mesh: Mesh, colour: str) -> None:
        self.add_surface(name, mesh, flat_colour(colour))

    def add_textured(self, name: str, mesh: Mesh, png: bytes, uv: TexturePlace) -> None:
        self.views.append((bytearray(png), {}))
        filters = {"magFilter": NEAREST, "minFilter": NEAREST}
        self.texturing = {
            "images": [{"bufferView": len(self.views) - 1, "mimeType": "image/png"}],
            "samplers": [filters | {"wrapS": CLAMP, "wrapT": CLAMP}],
            "textures": [{"source": 0, "sampler": 0}],
        }
        self.add_surface(name, mesh, {"baseColorTexture": {"index": 0}}, uv)

    def transform(self, bone: str, placement: Placement) -> dict[str, Row]:
        undo = self.axes[self.skeleton.parents[bone]].inverse()
        offset = self.skeleton.offset(bone) + placement.shift
        return {
            "translation": rounded(undo(offset * self.scale).parts()),
            "rotation": rounded((undo * placement.turn * self.axes[bone]).parts()),
            "scale": rounded(placement.scale.parts()),
        }

    def add_clips(self, clips: Mapping[str, Clip], build: Skeleton) -> None:
        """Bake `clips` for `build`, which is the model's skeleton or a breed of it."""
        for name, clip in clips.items():
            last = round(clip.seconds * clip.fps)
            times = [clip.seconds * frame / last for frame in range(last + 1)]
            frames = [Solver(build, clip.pose_at(time)).placements for time in times]
            channels: list[Json] = []
            samplers: list[Json] = []
            for node, bone in enumerate(self.bones):
                transforms = [self.transform(bone, frame[bone]) for frame in frames]
                for path, rest in self.transform(bone, Placement()).items():
                    rows = [rest]
                    for transform in transforms:
                        row = transform[path]
                        agreement = sum(
                            a * b for a, b in zip(row, rows[-1], strict=True)
                        )
                        # q and -q are one rotation, but only the nearer interpolates well.
                        flip = path == "rotation" and agreement < 0
                        rows.append(tuple(-value for value in row) if flip else row)
                    if all(math.dist(row, rest) < TOLERANCES[path] / 4 for row in rows):
                        continue
                    keys = [0, *sparse_keys(rows[1:], 0, last, TOLERANCES[path])]
                    channels.append(
                        {
                            "sampler": len(samplers),
                            "target": {"node": node, "path": path},
                        }
                    )
                    samplers.append(
                        {
                            "input": self.accessor(
                                [(times[k],) for k in keys], bounds=True
                            ),
                            "output": self.accessor([rows[k + 1] for k in keys]),
                        }
                    )
            self.animations.append(
                {"name": name, "channels": channels, "samplers": samplers}
            )

    def node(self, bone: str) -> Json:
        parents = self.skeleton.parents
        children = [n for n, child in enumerate(self.bones) if parents[child] == bone]
        node: Json = {"name": bone, **self.transform(bone, Placement())}
        return node | {"children": children} if children else node

    def inverse_bind(self, bone: str) -> Row:
        undo = self.axes[bone].inverse()
        origin = undo(ZERO - self.skeleton.joints[bone] * self.scale)
        basis = [v for axis in (LEFT, UP, FORWARD) for v in (*undo(axis).parts(), 0)]
        return (*basis, *origin.parts(), 1)

    def save(self, path: Path) -> None:
        binds = self.accessor([self.inverse_bind(bone) for bone in self.bones])
        count = len(self.bones)
        scene: Json = {
            "scenes": [{"nodes": [0, count]}],
            "nodes": [
                *map(self.node, self.bones),
                {"name": path.stem, "mesh": 0, "skin": 0},
            ],
            "skins": [{"joints": list(range(count)), "inverseBindMatrices": binds}],
        }
        self.write(path, scene, self.texturing | {"animations": self.animations})


def save_still(mesh: Mesh, palette: Mapping[str, str], path: Path) -> None:
    """Write `mesh` with no skin, and a flat material for each of its paints."""
    file = GlbFile()
    for paint in dict.fromkeys(face.paint for face in mesh):
        corners = [
            (rounded(corner.at.parts()), rounded(corner.normal.parts()))
            for face in mesh
            if face.paint == paint
            for corner in face.corners
        ]
        numbers = {corner: n for n, corner in enumerate(dict.fromkeys(corners))}
        places, normals = zip(*numbers, strict=True)
        attributes = {
            "POSITION": file.accessor(places, "f", VERTICES, bounds=True),
            "NORMAL": file.accessor(normals, "f", VERTICES),
        }
        order = [numbers[corner] for corner in corners]
        file.add_primitive(paint, attributes, order, flat_colour(palette[paint]))
    node = {"name": path.stem, "mesh": 0}
    file.write(path, {"scenes": [{"nodes": [0]}], "nodes": [node]}, {})
