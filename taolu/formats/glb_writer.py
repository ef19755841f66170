"""Writing a motion as binary glTF: one skinned mesh and one animation, in metres with Y up."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np

from taolu.formats.figure_mesh import Mesh, figure_mesh
from taolu.formats.provenance import stamp
from taolu.motion.motion import Motion
from taolu.motion.skeleton import JOINTS, PARENTS, rest_places
from taolu.motion.turns import moving_offsets, without_sign_jumps
from taolu.motion.vectors import length, unit

_COMPONENTS = {"<u1": 5121, "<u4": 5125, "<f4": 5126}
_TYPES = {(): "SCALAR", (3,): "VEC3", (4,): "VEC4", (4, 4): "MAT4"}
_VERTICES, _INDICES = 34962, 34963
_INFLUENCES = 4  # joints to a vertex, which is all that viewers must support


class _Buffer:
    def __init__(self) -> None:
        self.content = bytearray()
        self.views: list[dict[str, Any]] = []
        self.accessors: list[dict[str, Any]] = []

    def add(self, values: np.ndarray, kind: str = "<f4", target: int | None = None, bounded: bool = False) -> int:
        """Returns the accessor's number."""
        values, number = values.astype(kind), len(self.views)
        view = {"buffer": 0, "byteOffset": len(self.content), "byteLength": values.nbytes}
        accessor = {"bufferView": number, "componentType": _COMPONENTS[kind], "count": len(values)}
        rows = values.reshape(len(values), -1)
        bounds = {"min": rows.min(0).tolist(), "max": rows.max(0).tolist()} if bounded else {}
        self.views.append(view | ({"target": target} if target else {}))
        self.accessors.append({**accessor, "type": _TYPES[values.shape[1:]], **bounds})
        self.content += values.tobytes()
        return number


def write_glb(motion: Motion, path: Path, mesh: Mesh | None = None) -> None:
    """Without a `mesh`, it gets our own figure."""
    mesh, buffer = mesh or figure_mesh(motion), _Buffer()
    standing = np.array([0, -mesh.vertices[:, 1].min(), 0])  # so that the rest pose has its soles on the floor
    unbind = np.tile(np.eye(4), (len(JOINTS), 1, 1))
    unbind[:, 3, :3] = -rest_places(motion.offsets) - standing  # glTF's matrices go column by column
    joints = list(range(len(JOINTS)))
    nodes: list[dict[str, Any]] = []
    for joint, offset in enumerate([standing, *motion.offsets[1:]]):
        children = [child for child in joints if PARENTS[child] == joint]
        nodes.append(
            {"name": JOINTS[joint], "translation": offset.tolist()} | ({"children": children} if children else {})
        )
    document = {
        "asset": {"version": "2.0", "generator": "taolu", "extras": {"source": stamp(motion, hides_filled=True)}},
        "scene": 0,
        "scenes": [{"nodes": [0, len(joints)]}],
        "nodes": [*nodes, {"name": f"{motion.nature} figure", "mesh": 0, "skin": 0}],
        "meshes": [{"primitives": [_primitive(mesh._replace(vertices=mesh.vertices + standing), buffer)]}],
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.7}}],
        "skins": [{"joints": joints, "skeleton": 0, "inverseBindMatrices": buffer.add(unbind)}],
        "animations": [_animation(motion, buffer)],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.content)}],
    }
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    with path.open("wb") as file:
        file.write(struct.pack("<4sII", b"glTF", 2, 28 + len(text) + len(buffer.content)))
        for kind, chunk in ((b"JSON", text), (b"BIN", buffer.content)):
            file.write(struct.pack("<I4s", len(chunk), kind))
            file.write(chunk)


def _primitive(mesh: Mesh, buffer: _Buffer) -> dict[str, Any]:
    joints = np.argsort(-mesh.weights, kind="stable")[:, :_INFLUENCES]
    weights = np.take_along_axis(mesh.weights, joints, 1).clip(0)
    attributes = {
        "POSITION": buffer.add(mesh.vertices, target=_VERTICES, bounded=True),
        "NORMAL": buffer.add(_normals(mesh), target=_VERTICES),
        "COLOR_0": buffer.add(mesh.colours, target=_VERTICES),
        "JOINTS_0": buffer.add(joints * (weights > 0), "<u1", _VERTICES),
        "WEIGHTS_0": buffer.add(weights / weights.sum(1, keepdims=True), target=_VERTICES),
    }
    return {"attributes": attributes, "indices": buffer.add(mesh.faces.ravel(), "<u4", _INDICES), "material": 0}


def _normals(mesh: Mesh) -> np.ndarray:
    a, b, c = mesh.vertices[mesh.faces.T]
    normals = np.zeros(mesh.vertices.shape)
    np.add.at(normals, mesh.faces, np.cross(b - a, c - a)[:, None])
    return np.where(length(normals)[:, None] > 1e-9, unit(normals), [0, 1, 0])


def _animation(motion: Motion, buffer: _Buffer) -> dict[str, Any]:
    rotations = without_sign_jumps(unit(motion.rotations.astype(float)))
    tracks = [(joint, "rotation", rotations[:, joint]) for joint in range(len(JOINTS))]
    tracks += [(joint, "translation", places) for joint, places in moving_offsets(motion).items()]
    times = buffer.add(motion.times, bounded=True)
    return {
        "name": motion.nature,
        "samplers": [{"input": times, "output": buffer.add(values)} for _, _, values in tracks],
        "channels": [
            {"sampler": number, "target": {"node": joint, "path": what}}
            for number, (joint, what, _) in enumerate(tracks)
        ],
    }
