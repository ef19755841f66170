"""Bare bodies from the Anny mesh. Anny takes most of a minute to start, so a bank of its bodies is cached."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import platformdirs
from filelock import FileLock
from scipy.spatial.transform import Rotation

from taolu.extras import needs_extra
from taolu.motion.proportions import leg_length
from taolu.motion.skeleton import INDEX, JOINTS, REST_OFFSETS, SIDES, both, indices
from taolu.motion.vectors import unit
from taolu.synthetic.poser import LEG
from taolu.synthetic.rendering.mesh import normals, thinned

_BANK_VERSION = 1
_BANK_BODIES = 48  # men at the even places, women at the odd
_Y_UP = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
# The joint that moves each of Anny's bones, by the start of the bone's name.
_MOVED_BY = {
    "pelvis": ("root", "pelvis", "spine05"),
    "spine1": ("spine04", "spine03"),
    "spine2": ("spine02",),
    "spine3": ("spine01",),
    "neck": ("neck",),
    "head": ("head", "eye"),
    "{}_collar": ("clavicle", "shoulder"),
    "{}_shoulder": ("upperarm",),
    "{}_elbow": ("lowerarm",),
    "{}_wrist": ("wrist", "finger", "metacarpal"),
    "{}_hip": ("upperleg",),
    "{}_knee": ("lowerleg",),
    "{}_ankle": ("foot", "toe"),
}
_LIMB_BONES = {
    "hip": "upperleg01",
    "knee": "lowerleg01",
    "ankle": "foot",
    "shoulder": "upperarm01",
    "elbow": "lowerarm01",
    "wrist": "wrist",
}


@dataclass(frozen=True, eq=False)
class Physique:
    """A body of the standard leg length that stands facing +Z with its arms half raised, its hips about the origin.

    Attributes:
        vertices: (vertices, 3) metres.
        faces: (faces, 3)
        weights: (vertices, 22) how much each joint moves each vertex.
        points: (25, 3) in the order of POINTS.
        eye: the centre of the left eye.
    """

    vertices: np.ndarray
    faces: np.ndarray
    weights: np.ndarray
    points: np.ndarray
    eye: np.ndarray
    is_woman: bool


def random_physique(rng: np.random.Generator) -> Physique:
    """A blend of two bodies of the bank, with hands anywhere from open to fists."""
    bank, woman = _bank(), int(rng.integers(2))
    pair, shares = 2 * rng.integers(_BANK_BODIES // 2, size=2) + woman, rng.dirichlet([0.6, 0.6])
    opened, closed, points, eye = (
        np.tensordot(shares, bank[name][pair], 1) for name in ("open", "fists", "points", "eye")
    )
    vertices = opened + rng.choice([0, 0.3, 1, 1]) * (closed - opened)
    return Physique(vertices, bank["faces"], bank["weights"], points, eye, bool(woman))


@cache
def _bank() -> dict[str, np.ndarray]:
    path = Path(platformdirs.user_cache_dir("taolu", ensure_exists=True)) / f"bodies-{_BANK_VERSION}.npz"
    with FileLock(path.with_suffix(".lock")):
        if not path.is_file():
            partial = path.with_suffix(".partial.npz")
            np.savez(partial, allow_pickle=False, **_make_bank())
            partial.replace(path)
    with np.load(path) as bank:
        return dict(bank)


def _make_bank() -> dict[str, np.ndarray]:
    import torch

    with needs_extra("render", "rendering"):
        import anny

    model = anny.Anny(phenotypes="all", skinning_method="lbs")
    rng = np.random.default_rng(0)
    ranges = {"age": (0.55, 0.95), "muscle": (0.3, 1), "weight": (0.2, 1), "height": (0.25, 0.6), "cupsize": (0.2, 0.7)}
    traits = {name: rng.uniform(*ranges.get(name, (0.05, 1)), _BANK_BODIES) for name in model.phenotype_labels}
    traits["gender"] = np.abs(np.arange(_BANK_BODIES) % 2 - rng.uniform(0, 0.15, _BANK_BODIES))
    made = model(
        phenotype_kwargs={name: torch.tensor(value).to(model.template_vertices) for name, value in traits.items()}
    )
    bones, bone_weights, faces = model.bone_labels, model.dense_vertex_bone_weights.numpy(), model.faces.numpy()
    weights = bone_weights @ np.eye(len(JOINTS))[[_mover(bone) for bone in bones]]

    bodies = []
    for vertices, heads in zip(
        made["rest_vertices"].numpy() @ _Y_UP, made["rest_bone_heads"].numpy() @ _Y_UP, strict=True
    ):
        limbs = np.zeros((len(INDEX), 3))
        limbs[both(*_LIMB_BONES)] = [
            heads[bones.index(f"{bone}.{side}")] for bone in _LIMB_BONES.values() for side in "LR"
        ]
        centre, scale = limbs[both("hip")].mean(0), LEG / leg_length(limbs[None])
        vertices, heads, limbs = ((places - centre) * scale for places in (vertices, heads, limbs))
        head = vertices[weights[:, INDEX["head"]] > 0.9]
        at = dict(zip(bones, heads, strict=True))
        fists = _clenched(vertices, at, dict(zip(bones, bone_weights.T, strict=True)))
        bodies.append((vertices, fists, _all_points(limbs, head[head[:, 2].argmax()]), at["eye.L"]))
    opened, fists, points, eyes = (np.array(part, np.float32) for part in zip(*bodies, strict=True))

    cell = np.where(weights[:, INDEX["head"]] > 0.5, 0.009, 0.016)[:, None]
    sides = normals(opened[0], faces) > 0  # keeps the two faces of a finger or an ear apart
    merge, faces = thinned(np.c_[np.round(opened[0] / cell), cell, sides[:, 2]], faces)
    opened, fists = (np.array([merge @ body for body in bank], np.float32) for bank in (opened, fists))
    return {"open": opened, "fists": fists, "points": points, "eye": eyes, "faces": faces, "weights": merge @ weights}


def _mover(bone: str) -> int:
    joint = next(joint for joint, starts in _MOVED_BY.items() if bone.startswith(starts))
    return INDEX[joint.format(SIDES[bone.endswith(".R")])]


def _all_points(limbs: np.ndarray, nose: np.ndarray) -> np.ndarray:
    """Add the points that the mesh has no joint for, placed as the skeleton places them."""
    points, chest = limbs.copy(), limbs[both("shoulder")].mean(0)
    spine = indices("spine1", "spine2", "spine3", "neck")
    standard = REST_OFFSETS[spine].cumsum(0)
    standard_chest = standard[2] + REST_OFFSETS[both("collar")].mean(0)
    points[spine] = standard + standard[:, 1:2] / standard_chest[1] * (chest - standard_chest)
    points[both("collar")] = chest + 0.4 * (limbs[both("shoulder")] - chest)
    points[indices("nose", "head")] = nose, nose - REST_OFFSETS[INDEX["nose"]]
    points[both("foot", "heel")] = limbs[both("ankle", "ankle")] + REST_OFFSETS[both("foot", "heel")]
    return points[: INDEX["left_hand"]]


def _clenched(vertices: np.ndarray, heads: dict[str, np.ndarray], weights: dict[str, np.ndarray]) -> np.ndarray:
    for side, sign in (("L", 1), ("R", -1)):
        knuckles = sign * unit(heads[f"finger5-1.{side}"] - heads[f"finger2-1.{side}"])
        for finger in range(2, 6):
            moved = np.zeros(len(vertices))
            for bone in (f"finger{finger}-{link}.{side}" for link in (3, 2, 1)):
                moved = moved + weights[bone]
                vertices = heads[bone] + Rotation.from_rotvec(1.25 * moved[:, None] * knuckles).apply(
                    vertices - heads[bone]
                )
    return vertices
