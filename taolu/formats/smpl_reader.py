"""Reading SMPL, SMPL-H and SMPL-X parameters, from .npz or .json, through smplx and the user's model."""

import json
import re
import zipfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from taolu.errors import InputError
from taolu.extras import needs_extra
from taolu.formats.contents import Contents, Facts, knowing
from taolu.formats.files import quote, read_bytes, read_lines
from taolu.formats.motion_file import Archive, unpack
from taolu.formats.options import ReadOptions
from taolu.formats.provenance import CAMERA_ERROR
from taolu.formats.smpl_model import find_model, load_model
from taolu.formats.world import LARGEST_COORDINATE, find_space
from taolu.language import marked
from taolu.motion.motion import JointState
from taolu.motion.observation import MAX_FPS, require_within_limits
from taolu.motion.skeleton import JOINTS, LIMB_JOINTS, PARENTS, POINTS, both, indices

# What AMASS, smplx and the programs built on them call each thing.
_KEYS = {
    "whole": ("poses", "pose", "fullpose", "full_pose", "smpl_poses"),
    "body": ("body_pose", "pose_body"),
    "root": ("global_orient", "root_orient", "root_pose"),
    "turn": ("Rh",),  # EasyMocap's, which is about the model's origin and not its pelvis
    "shift": ("transl", "trans", "Th", "translation", "smpl_trans"),
    "betas": ("betas", "shapes", "shape"),
    "fps": ("mocap_frame_rate", "mocap_framerate", "fps", "frame_rate", "framerate"),
    "gender": ("gender",),
    "family": ("model_type", "surface_model_type"),
    "states": ("states",),
}
_POSES = (*_KEYS["whole"], *_KEYS["body"])
_NAMES = {"smpl": "SMPL", "smplh": "SMPL-H", "smplx": "SMPL-X"}
_FAMILY_BY_JOINTS = {22: "smplx", 24: "smpl", 26: "smplh", 52: "smplh", 29: "smplx", 55: "smplx"}
# The model's pelvis, spine and collars are not where ours are, and are left to reconstruction.
_TAKEN = [*LIMB_JOINTS, *both("foot"), *indices("neck", "head")]
_LARGEST_BETA = 100
_FIT_ERROR = 0.02  # metres, assumed between a model that was fitted to markers and the person's joints


def claims_archive(path: Path, head: bytes) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            names = {name.removesuffix(".npy") for name in archive.namelist()}
    except Exception:  # the next reader says what is wrong with it
        return False
    return "positions" not in names and not names.isdisjoint(_POSES)


def claims_json(path: Path, head: bytes) -> bool:
    """`pose` alone is too common a word to tell."""
    keys = {key.decode() for key in re.findall(rb'"(\w{1,30})"\s*:', head)}
    if "pose" in keys and "betas" in keys:
        return True
    rows_of_numbers = re.search(rb'"poses"\s*:\s*[\[\s]*[-\d]', head) is not None
    return rows_of_numbers or not keys.isdisjoint((*_KEYS["body"], "global_orient", "root_orient", "betas", "fullpose"))


def read_archive(path: Path, options: ReadOptions) -> Contents:
    return _read(unpack(read_bytes(path)), options)


def read_json(path: Path, options: ReadOptions) -> Contents:
    """One object of arrays, or a list of such objects with one for each frame."""
    try:
        content = json.loads("\n".join(read_lines(path)))
        if isinstance(content, dict) and "annots" in content:
            content = content["annots"]
        if isinstance(content, list):
            content = _stacked(content)
        known = {key for keys in _KEYS.values() for key in keys}
        archive = {key: np.array(value if key in known else 0) for key, value in content.items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError("it is not JSON with the same arrays of SMPL parameters for every frame") from None
    return _read(archive, options)


def _stacked(frames: list[Any]) -> dict[str, Any]:
    if len({str(frame.get("id")) for frame in frames}) > 1:
        raise InputError("its entries have different ids; give one person's frames, in order")
    once = (*_KEYS["fps"], *_KEYS["gender"], *_KEYS["family"])
    return {key: value if key in once else [frame[key] for frame in frames] for key, value in frames[0].items()}


def _read(archive: Archive, options: ReadOptions) -> Contents:
    rotations = _rotations(archive)
    frames, family = len(rotations), _family(archive, rotations.shape[1])
    own_fps = None if (rate := _numbers(archive, "fps")) is None else float(rate.flat[0])
    if own_fps is not None and not 1 <= own_fps <= MAX_FPS:
        raise InputError(f"its frame rate is {own_fps:g}, and must be from 1 to {MAX_FPS:,}")
    with knowing(Facts(f"{_NAMES[family]} parameters", frames, own_fps)):
        times = np.arange(frames) / (own_fps or options.needed_fps())
        rest = load_model(find_model(options.smpl_models, family, _gender(archive))).joints(_betas(archive))
        positions = _posed(rest, rotations[:, : len(JOINTS)])
        if (turn := _numbers(archive, "turn")) is not None:
            from scipy.spatial.transform import Rotation

            positions = positions @ Rotation.from_rotvec(_per_frame(turn, frames, "turn")).as_matrix().mT
        notes: tuple[str, ...] = ()
        if (shift := _numbers(archive, "shift")) is None:
            notes = (marked("The file has no translation, so the pelvis stays in one place."),)
        else:
            positions += _per_frame(shift, frames, "shift")[:, None]
        if (states := _numbers(archive, "states")) is not None and states.shape == positions.shape[:2]:
            positions[states == JointState.FILLED] = np.nan
        points = np.full((frames, len(POINTS), 3), np.nan)
        points[:, _TAKEN] = positions[:, _TAKEN]
        space = find_space(points, options, metres=1)
    names = {JOINTS[joint]: JOINTS[joint] for joint in sorted(_TAKEN)}
    facts = Facts(f"{_NAMES[family]} parameters", frames, own_fps, space, names)
    is_captured = (_key(archive, "fps") or "").startswith("mocap_")
    if not is_captured:
        notes += (marked("SMPL parameters may have been estimated from one camera, so margins are wide."),)
    person = space.observe(points, times, notes=notes)
    return Contents(facts, (replace(person, least_error=_FIT_ERROR if is_captured else CAMERA_ERROR),))


def _key(archive: Archive, what: str) -> str | None:
    return next((key for key in _KEYS[what] if key in archive), None)


def _numbers(archive: Archive, what: str) -> np.ndarray | None:
    if (key := _key(archive, what)) is None:
        return None
    array = archive[key]
    is_numbers = array.dtype.kind in "fiu" and array.size
    if not is_numbers or not -LARGEST_COORDINATE < float(array.min()) <= float(array.max()) < LARGEST_COORDINATE:
        raise InputError(f"its `{key}` must be finite numbers")
    return array if array.dtype == np.float32 else array.astype(float)


def _word(archive: Archive, what: str) -> str:
    key = _key(archive, what)
    word = archive[key].flat[0] if key and archive[key].size else ""
    return re.sub(r"^b'|[^a-z]", "", (word.decode("latin-1") if isinstance(word, bytes) else str(word)).lower())


def _per_frame(array: np.ndarray, frames: int, what: str) -> np.ndarray:
    if array.size != 3 * frames:
        raise InputError(f"its `{_KEYS[what][0]}` must have 3 numbers for each of its {frames:,} frames")
    return array.reshape(frames, 3)


def _rotations(archive: Archive) -> np.ndarray:
    """(frames, joints, 3) rotation vectors, the pelvis's first."""
    root, body = _numbers(archive, "root"), _numbers(archive, "body")
    if root is not None and body is not None:
        root = _as_vectors(root, 1)
        body = _as_vectors(body, 21)
        if len(root) != len(body) or root.shape[1] != 1:
            raise InputError("its `global_orient` must have one rotation for each frame of its `body_pose`")
        rotations = np.concatenate([root, body], 1)
    elif (whole := _numbers(archive, "whole")) is not None:
        rotations = _as_vectors(whole, 22)
    else:
        raise InputError("it has neither `poses`, nor both `global_orient` and `body_pose`")
    if rotations.shape[1] not in _FAMILY_BY_JOINTS:
        raise InputError(f"its poses have {rotations.shape[1]} joints, and SMPL has 24, SMPL-H 52 and SMPL-X 55")
    return rotations


def _as_vectors(array: np.ndarray, least_joints: int) -> np.ndarray:
    """From rotation vectors, flat or in threes, or from matrices."""
    if array.ndim >= 3 and array.shape[-2:] == (3, 3):
        from scipy.spatial.transform import Rotation

        require_within_limits(array.size // (9 * max(_FAMILY_BY_JOINTS)))
        if not np.allclose(array @ array.mT, np.eye(3), atol=0.02) or (np.linalg.det(array) <= 0).any():
            raise InputError("its 3 by 3 matrices are not rotations")
        array = Rotation.from_matrix(array.reshape(-1, 3, 3)).as_rotvec().reshape(array.shape[:-1])
    if array.ndim == 0 or array.shape[-1] % 3:
        raise InputError(f"its poses are of shape {array.shape}, and must be rotation vectors or matrices")
    is_in_threes = array.shape[-1] == 3 and least_joints > 1 and array.ndim > 1
    array = array.reshape(-1, array.shape[-2] if is_in_threes else array.shape[-1] // 3, 3)
    require_within_limits(len(array))
    return array


def _family(archive: Archive, joints: int) -> str:
    if stated := _word(archive, "family"):
        if (family := next((each for each in reversed(_NAMES) if stated.startswith(each)), None)) is None:
            raise InputError(f"its model is {quote(stated)}, and taolu reads {', '.join(_NAMES.values())}")
        return family
    if joints != len(JOINTS):
        return _FAMILY_BY_JOINTS[joints]
    has_face = not archive.keys().isdisjoint(("jaw_pose", "pose_jaw", "expression"))
    has_hands = not archive.keys().isdisjoint(("left_hand_pose", "pose_hand"))
    return "smplh" if has_hands and not has_face else "smplx"


def _gender(archive: Archive) -> str:
    stated = _word(archive, "gender") or "neutral"
    for gender in ("neutral", "female", "male"):
        if gender.startswith(stated):
            return gender
    raise InputError(f"its `gender` is {quote(stated)}, and must be neutral, female or male")


def _betas(archive: Archive) -> np.ndarray:
    """One body for the whole recording, though some programs guess a shape in each frame."""
    if (betas := _numbers(archive, "betas")) is None:
        return np.zeros(0)
    if betas.ndim == 0 or np.abs(betas).max() > _LARGEST_BETA:
        raise InputError(f"its `betas` must be a list of numbers under {_LARGEST_BETA}")
    return np.median(betas.reshape(-1, betas.shape[-1]), 0)


def _posed(rest: np.ndarray, rotations: np.ndarray) -> np.ndarray:
    """The joints alone: posing every vertex would take a thousand times as long."""
    with needs_extra("smpl", "reading SMPL parameters"):
        from smplx.lbs import batch_rigid_transform, batch_rodrigues
    import torch

    positions, parents = [], torch.tensor(PARENTS[: len(JOINTS)])
    for batch in torch.tensor(rotations).split(4096):
        turns = batch_rodrigues(batch.double().reshape(-1, 3)).reshape(len(batch), -1, 3, 3)
        positions.append(batch_rigid_transform(turns, torch.tensor(rest).repeat(len(batch), 1, 1), parents)[0].numpy())
    return np.concatenate(positions)
