"""A dressed body that performs a motion."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy.ndimage import gaussian_filter1d

from taolu.motion.kinematics import fit_skeleton
from taolu.motion.proportions import leg_length
from taolu.motion.skeleton import INDEX, JOINTS, MIRROR, PARENTS, both
from taolu.motion.turns import in_room, matrices
from taolu.motion.vectors import UP, across, length, middle_joint, rotate, unit
from taolu.synthetic.poser import LEG
from taolu.synthetic.rendering.looks import Outfit, dress
from taolu.synthetic.rendering.mesh import normals, smoothed, thinned
from taolu.synthetic.rendering.physique import random_physique

_LIMB_BONES = both("hip", "knee", "shoulder", "elbow", "wrist")
_CLOTH_LAG = 0.4  # of its slack, for each metre a second
_SHADOW_CELL = 0.045


@dataclass(frozen=True, eq=False)
class Figure:
    """One person over time.

    Attributes:
        points: (frames, 25, 3) the true points of this body, which has its own proportions.
        staff: (frames, 2, 3) the ends of the staff in its hand; (frames, 0, 3) without one.
        floor: the height on which the soles stand.
        paint: (vertices, 7) RGB, the place at rest, and how strongly cloth folds there.
        faces, coarse_faces: triangles of the same vertices; the coarse ones cast shadows.
        moves: (frames, rows, 3) with `to_vertices`, (vertices, rows), gives the vertices; `to_normals` likewise.
    """

    points: np.ndarray
    staff: np.ndarray
    floor: float
    paint: np.ndarray
    faces: np.ndarray
    coarse_faces: np.ndarray
    moves: np.ndarray
    to_vertices: np.ndarray
    to_normals: np.ndarray

    def surface(self, frame: float) -> np.ndarray:
        """(vertices, 6) places and normals, also between frames."""
        before = int(np.clip(frame, 0, len(self.moves) - 2))
        moves = self.moves[before] + np.float32(frame - before) * (self.moves[before + 1] - self.moves[before])
        surface = np.hstack([self.to_vertices @ moves, self.to_normals @ moves[: self.to_normals.shape[1]]])
        surface[:, 1] = np.maximum(surface[:, 1], self.floor + 0.003)  # toes bend on the floor
        return surface

    def reflected(self, z: float) -> Self:
        """The image in a mirror that stands at this Z. Its left hand is the image of the right."""
        flip, shift = np.array([1, 1, -1], np.float32), np.array([0, 0, 2 * z], np.float32)
        moves = self.moves * flip
        moves[:, 3 * len(JOINTS) : 4 * len(JOINTS)] += shift
        points = self.points[:, MIRROR[: self.points.shape[1]]] * flip + shift
        return replace(self, points=points, staff=self.staff * flip + shift, moves=moves, faces=self.faces[:, ::-1])


def random_figure(rng: np.random.Generator, points: np.ndarray, fps: float, outfit: Outfit) -> Figure:
    """A random body with the hips and ankles of these points, and their directions for the bones above the hips."""
    body = random_physique(rng)
    looks, scale = dress(rng, body, outfit), leg_length(points) / LEG
    rest, vertices = body.points * scale, looks.vertices * scale
    rest[both("hip"), 0] = np.median(length(np.subtract(*points[:, both("hip")].swapaxes(0, 1)))) * np.array(
        [0.5, -0.5]
    )
    points = _with_knees_of(rest, points[:, : len(rest)])

    turns, at_rest = (in_room(matrices(fit_skeleton(each, fps)[1])) for each in (points, rest[None]))
    turns[:, _LIMB_BONES] = turns[:, _LIMB_BONES] @ at_rest[0, _LIMB_BONES].mT
    posed = points.copy()
    posed[:, 0] = points[:, both("hip")].mean(1)
    for point in sorted(set(range(1, len(rest))) - set(both("hip", "knee", "ankle"))):
        parent = PARENTS[point]
        posed[:, point] = posed[:, parent] + turns[:, parent] @ (rest[point] - rest[parent])

    joints = posed[:, : len(JOINTS)]
    swing = -UP - _CLOTH_LAG * gaussian_filter1d(np.gradient(joints, axis=0), 0.05 * fps, axis=0) * fps
    swing /= np.maximum(length(swing) / 1.3, 1)[..., None]
    moves = np.hstack([turns.mT.reshape(len(points), -1, 3), joints - rotate(turns, rest[: len(JOINTS)]), swing])

    def weighted(vectors: np.ndarray) -> np.ndarray:
        return (body.weights[:, :, None] * vectors[:, None]).reshape(len(vectors), -1)

    to_vertices = np.hstack([weighted(vertices), body.weights, body.weights * looks.slack[:, None]])
    to_normals = weighted(smoothed(normals(vertices, body.faces), body.faces, 1))
    merge, coarse = thinned(np.round(vertices / _SHADOW_CELL), body.faces)
    sole = rest[INDEX["left_ankle"], 1] - vertices[:, 1].min()
    return Figure(
        points=posed,
        staff=posed[:, :0],
        floor=float(np.percentile(posed[:, both("ankle"), 1].min(1), 30) - sole),
        paint=np.c_[looks.colours, looks.vertices, (looks.slack / 0.012).clip(0, 1) ** 0.5].astype(np.float32),
        faces=body.faces,
        coarse_faces=merge.indices[merge.indptr[:-1]][coarse],
        moves=moves.astype(np.float32),
        to_vertices=to_vertices.astype(np.float32),
        to_normals=to_normals.astype(np.float32),
    )


def _with_knees_of(rest: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Share each leg between thigh and shank as the body at rest does, keeping the hip and the ankle."""
    hip, knee, ankle = (points[:, both(part)] for part in ("hip", "knee", "ankle"))
    thigh, shank = length(np.diff(rest[both("hip", "knee", "ankle")[::2]], axis=0))
    leg = length(knee - hip) + length(ankle - knee)
    sizes = np.array([length(ankle - hip), leg * thigh / (thigh + shank), leg * shank / (thigh + shank)])[..., None]
    points, aim = points.copy(), unit(ankle - hip)
    points[:, both("knee")] = middle_joint(hip, aim, unit(across(knee - hip, aim)), *sizes)
    return points
