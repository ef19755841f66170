"""Writing a motion as SMPL-X parameters, or as the SMPL-X mesh. Both skeletons rest in a T-pose that faces +Z."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from taolu.formats.figure_mesh import COLOURS, Mesh
from taolu.formats.glb_writer import write_glb
from taolu.formats.provenance import stamp
from taolu.formats.smpl_model import BodyModel, find_model, load_model, models_folder
from taolu.language import marked
from taolu.motion.motion import Motion
from taolu.motion.skeleton import JOINTS, LIMB_JOINTS, PARENTS, both, rest_places
from taolu.motion.turns import from_parents, in_room, matrices, quaternions_of
from taolu.motion.vectors import length, rotate, unit

_BETAS = 10
_PLAINNESS = 0.004  # metres of misfit that are worth one unit of shape, so that no freak body is chosen
_AIMED = both("knee", "ankle", "elbow", "wrist")
# About where the neutral body has its pelvis, and the middle of its hips, which is our pelvis.
_USUAL_PELVIS, _USUAL_HIPS = np.array([0, -0.35, 0.01]), np.array([0, -0.45, -0.01])
_UNPOSED = {
    "jaw_pose": 3,
    "leye_pose": 3,
    "reye_pose": 3,
    "left_hand_pose": 45,
    "right_hand_pose": 45,
    "expression": 10,
}


def write_smplx(motion: Motion, path: Path, models: Path | None = None) -> tuple[str, ...]:
    """The arrays are keywords of an smplx model, one row a frame. Returns notes."""
    if models_folder(models) is None:
        betas, posed = np.zeros(_BETAS), motion
        pelvis_turn = Rotation.from_quat(motion.rotations[:, 0].copy())
        hips = motion.positions[:, both("hip")].mean(1)
        shift = hips - pelvis_turn.apply(_USUAL_HIPS - _USUAL_PELVIS) - _USUAL_PELVIS
        note = marked("With no SMPL-X model, the body has the mean shape and only the performer's rotations and path.")
    else:
        model, betas, posed, note = _fitted(motion, models)
        shift = posed.positions[:, 0] - model.joints(betas)[0]
    frames = len(shift)
    pose = Rotation.from_quat(posed.rotations.reshape(-1, 4).copy()).as_rotvec().reshape(frames, -1)
    parameters = {"global_orient": pose[:, :3], "body_pose": pose[:, 3:], "transl": shift}
    parameters |= {"betas": np.tile(betas, (frames, 1))} | {key: np.zeros((frames, n)) for key, n in _UNPOSED.items()}
    with path.open("wb") as file:
        np.savez(
            file,
            source=np.bytes_(stamp(motion)),
            allow_pickle=False,
            model_type="smplx",
            gender="neutral",
            fps=float(motion.fps),
            states=motion.states.astype(np.uint8),
            **{key: values.astype(np.float32) for key, values in parameters.items()},
        )
    return (note,)


def write_smplx_mesh(motion: Motion, path: Path, models: Path | None = None) -> tuple[str, ...]:
    """A GLB. Viewers skin it linearly, without the model's corrections for pose."""
    model, betas, posed, note = _fitted(motion, models)
    vertices = model.vertices(betas) - model.joints(betas)[0]
    write_glb(posed, path, Mesh(vertices, model.faces, model.weights, np.tile(COLOURS["skin"], (len(vertices), 1))))
    return (note,)


def _fitted(motion: Motion, models: Path | None) -> tuple[BodyModel, np.ndarray, Motion, str]:
    model = load_model(find_model(models, "smplx", "neutral"))
    wanted = _measures(rest_places(motion.offsets))
    betas = least_squares(lambda b: np.r_[_measures(model.joints(b)) - wanted, _PLAINNESS * b], np.zeros(_BETAS)).x
    posed = _on_skeleton(motion, model.joints(betas))
    misses = length(posed.positions - motion.positions)[:, LIMB_JOINTS]
    note = marked("The SMPL-X body's limb joints lie {count} mm from the motion's, on average.")
    return model, betas, posed, note.format(count=round(1000 * misses.mean()))


def _measures(joints: np.ndarray) -> np.ndarray:
    """The limbs' bones, the trunk and the shoulders. The model's hips are narrower than a person's, so are left out."""
    hips, shoulders = joints[both("hip")], joints[both("shoulder")]
    bones = joints[_AIMED] - joints[[PARENTS[joint] for joint in _AIMED]]
    return length(np.vstack([bones, (shoulders - hips).mean(0), shoulders[0] - shoulders[1]]))


def _on_skeleton(motion: Motion, rest: np.ndarray) -> Motion:
    """The model's skeleton with its hips on ours, and each bone of its limbs aimed at our joint."""
    offsets = np.vstack([np.zeros(3), rest[1:] - rest[list(PARENTS[1 : len(JOINTS)])]])
    turns, positions = in_room(matrices(motion.rotations)), np.empty(motion.positions.shape)
    positions[:, 0] = motion.positions[:, both("hip")].mean(1) - turns[:, 0] @ offsets[both("hip")].mean(0)
    for joint in range(1, len(JOINTS)):
        parent = PARENTS[joint]
        if joint in _AIMED:
            now, wanted = (
                unit(turns[:, parent] @ offsets[joint]),
                unit(motion.positions[:, joint] - positions[:, parent]),
            )
            swing = np.column_stack([np.cross(now, wanted), 1 + 1e-9 + (now * wanted).sum(1)])
            turns[:, parent] = matrices(swing) @ turns[:, parent]
        positions[:, joint] = positions[:, parent] + rotate(turns[:, parent], offsets[joint])
    rotations = quaternions_of(from_parents(turns))
    return replace(motion, positions=positions, rotations=rotations, offsets=offsets)
