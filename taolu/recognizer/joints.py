"""Seventeen joints of a standard body, for the networks that read joints and not bones."""

import torch
from torch import Tensor

from taolu.motion.skeleton import SIDES
from taolu.recognizer.clips import Clips
from taolu.recognizer.takes import BONES

# Each joint's parent, and the bone and the metres that lead from there.
_TREE = {
    "pelvis": ("pelvis", "spine", 0.0),
    "spine2": ("pelvis", "spine", 0.245),
    "neck": ("spine2", "spine", 0.245),
    "head": ("neck", "head", 0.18),
    "nose": ("head", "nose", 0.1),
    **{
        name: link
        for side, sign in zip(SIDES, (1, -1), strict=True)
        for name, link in {
            f"{side}_shoulder": ("neck", "shoulders", sign * 0.18),
            f"{side}_elbow": (f"{side}_shoulder", f"{side}_upper_arm", 0.28),
            f"{side}_wrist": (f"{side}_elbow", f"{side}_forearm", 0.25),
            f"{side}_hip": ("pelvis", "hips", sign * 0.09),
            f"{side}_knee": (f"{side}_hip", f"{side}_thigh", 0.42),
            f"{side}_ankle": (f"{side}_knee", f"{side}_shin", 0.41),
        }.items()
    },
}
JOINTS = tuple(_TREE)  # their names are among the body's points
PARENTS = [JOINTS.index(parent) for parent, _, _ in _TREE.values()]
_BONE_OF = [BONES.index(bone) for _, bone, _ in _TREE.values()]
_LEG = 0.83


def _reach() -> Tensor:
    reach = torch.zeros(len(JOINTS), len(BONES))
    for joint, (_, _, metres) in enumerate(_TREE.values()):
        reach[joint] = reach[PARENTS[joint]]
        reach[joint, _BONE_OF[joint]] += metres
    return reach


_REACH = _reach()


def joints_of(clips: Clips) -> tuple[Tensor, Tensor]:
    """(clips, frames, 17, 3) metres about the pelvis's mean place, and (clips, frames, 17) how well each was seen."""
    return _REACH @ clips.bones + _LEG * clips.path[:, :, None], clips.seen[..., _BONE_OF]
