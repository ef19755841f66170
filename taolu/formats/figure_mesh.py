"""A jointed figure of rounded parts, to the performer's measure. It needs no body model."""

from typing import NamedTuple

import numpy as np

from taolu.motion.motion import Motion
from taolu.motion.skeleton import INDEX, REST_HEIGHT, SIDES, rest_places
from taolu.motion.vectors import across, length, unit

_AROUND, _CAP_RINGS = 14, 5
# Linear red, green and blue. Left is blue and right is yellow, as in the report.
COLOURS = {
    "left": (0.08, 0.27, 0.67),
    "right": (0.78, 0.43, 0.07),
    "trunk": (0.24, 0.26, 0.3),
    "skin": (0.79, 0.65, 0.52),
}


class Mesh(NamedTuple):
    """A surface in the T-pose, with the pelvis at 0.

    Attributes:
        vertices: (n, 3) metres.
        faces: (m, 3) vertices, anticlockwise from outside.
        weights: (n, 22) how far each joint carries each vertex.
        colours: (n, 3).
    """

    vertices: np.ndarray
    faces: np.ndarray
    weights: np.ndarray
    colours: np.ndarray


class _Part(NamedTuple):
    """It is carried by `joint`, and ends at another joint or at a place from its own. Metres on the standard body."""

    joint: str
    end: str | tuple[float, float, float]
    radii: tuple[float, float]
    colour: str
    width: float = 1  # along X, as a multiple of its depth
    start: tuple[float, float, float] = (0, 0, 0)


def _parts() -> list[_Part]:
    parts = [
        _Part("pelvis", (0, 0.06, 0), (0.1, 0.095), "trunk", 1.55),
        _Part("spine1", "spine2", (0.09, 0.092), "trunk", 1.4),
        _Part("spine2", "spine3", (0.094, 0.1), "trunk", 1.45),
        _Part("spine3", (0, 0.03, 0), (0.1, 0.095), "trunk", 1.55),
        _Part("neck", "head", (0.045, 0.042), "skin", start=(0, -0.03, 0)),
        _Part("head", (0, 0.045, 0), (0.08, 0.092), "skin", 0.86, (0, -0.01, 0.01)),
        _Part("head", (0, -0.012, 0.1), (0.012, 0.014), "skin", start=(0, 0.015, 0.09)),
    ]
    for side, outward in zip(SIDES, (1, -1), strict=True):
        parts += [
            _Part(f"{side}_collar", f"{side}_shoulder", (0.055, 0.05), "trunk"),
            _Part(f"{side}_shoulder", f"{side}_elbow", (0.052, 0.04), side),
            _Part(f"{side}_elbow", f"{side}_wrist", (0.04, 0.028), side),
            _Part(f"{side}_wrist", (0.07 * outward, 0, 0), (0.03, 0.038), "skin", start=(0.025 * outward, 0, 0)),
            _Part(f"{side}_hip", f"{side}_knee", (0.078, 0.055), side),
            _Part(f"{side}_knee", f"{side}_ankle", (0.055, 0.035), side),
            _Part(f"{side}_ankle", f"{side}_foot", (0.038, 0.022), side, 1.3, (0, -0.032, -0.02)),
            _Part(f"{side}_foot", (0, 0, 0.04), (0.022, 0.018), side, 1.7),
        ]
    return parts


def figure_mesh(motion: Motion) -> Mesh:
    places, size = rest_places(motion.offsets), motion.height / REST_HEIGHT
    pieces, count = [], 0
    for part in _parts():
        joint = INDEX[part.joint]
        start = places[joint] + size * np.array(part.start)
        end = places[INDEX[part.end]] if isinstance(part.end, str) else places[joint] + size * np.array(part.end)
        vertices, faces = _capsule(start, end, size * np.array(part.radii), part.width)
        each = (len(vertices), 1)
        pieces.append(
            (vertices, faces + count, np.tile(np.eye(len(places))[joint], each), np.tile(COLOURS[part.colour], each))
        )
        count += len(vertices)
    return Mesh(*map(np.concatenate, zip(*pieces, strict=True)))


def _capsule(start: np.ndarray, end: np.ndarray, radii: np.ndarray, width: float) -> tuple[np.ndarray, np.ndarray]:
    """A tapered tube with round ends, as rings of vertices from one pole to the other."""
    axis = unit(end - start) if length(end - start) > 1e-6 else np.array([0.0, 1, 0])
    first = unit(across(np.eye(3)[np.abs(axis).argmin()], axis))
    turns = np.linspace(0, 2 * np.pi, _AROUND, endpoint=False)[:, None]
    ring = np.cos(turns) * first + np.sin(turns) * np.cross(axis, first)
    quarter = np.linspace(0, np.pi / 2, _CAP_RINGS)
    latitudes = np.r_[quarter - np.pi / 2, quarter][:, None, None]
    bulges = np.repeat(radii, _CAP_RINGS)[:, None, None] * (np.cos(latitudes) * ring + np.sin(latitudes) * axis)
    vertices = np.repeat([start, end], _CAP_RINGS, 0)[:, None] + bulges * [width, 1, 1]

    grid = np.arange(2 * _CAP_RINGS * _AROUND).reshape(-1, _AROUND)
    grid[[0, -1]] = grid[[0, -1], :1]  # a pole is one vertex
    beside = np.roll(grid, -1, 1)
    lower, upper = np.dstack([grid[:-1], beside[:-1], beside[1:]]), np.dstack([grid[:-1], beside[1:], grid[1:]])
    used, faces = np.unique(np.concatenate([lower[1:], upper[:-1]]), return_inverse=True)
    return vertices.reshape(-1, 3)[used], faces.reshape(-1, 3)
