"""The skeleton as a graph: its groups, its links and each node's features (equations 4 and 5)."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from taolu.motion.skeleton import SIDES
from taolu.recognizer.clips import Clips
from taolu.recognizer.joints import JOINTS, PARENTS, joints_of
from taolu.recognizer.systems.realtime.kalman import smoothed

_ARMS, _LEGS = (
    [f"{side}_{joint}" for side in SIDES for joint in limb]
    for limb in (("shoulder", "elbow", "wrist"), ("hip", "knee", "ankle"))
)
_TORSO = [joint for joint in JOINTS if joint not in _ARMS + _LEGS]
NODES = (*_ARMS, *_LEGS, *_TORSO)
GROUPS = [len(_ARMS), len(_LEGS), len(_TORSO)]
FEATURES = 15

_ORDER = torch.tensor([JOINTS.index(node) for node in NODES])
_ITSELF = torch.eye(len(NODES))
_PARENT = _ITSELF[[NODES.index(JOINTS[PARENTS[joint]]) for joint in _ORDER]]
_PELVIS = NODES.index("pelvis")
ANATOMY = (_PARENT + _PARENT.T) * (1 - _ITSELF)


class Nodes(NamedTuple):
    """In the order of NODES.

    Attributes:
        features: (clips, frames, 17, FEATURES) place, speed, acceleration, the bone's direction and length,
            confidence and the clip's duration, each scaled to about 1.
        steps: (clips, frames, 17, 3) metres moved since the frame before.
    """

    features: Tensor
    steps: Tensor


def nodes_of(clips: Clips) -> Nodes:
    joints, seen = (values.index_select(2, _ORDER) for values in joints_of(clips))
    joints = smoothed(joints, seen)
    steps = joints.diff(dim=1)
    accelerations = functional.pad(steps.diff(dim=1), (0, 0, 0, 0, 1, 1))
    steps = torch.cat([steps[:, :1], steps], 1)
    bones = (_ITSELF - _PARENT) @ joints
    lengths = bones.norm(dim=-1, keepdim=True)
    # A pose is the same wherever it is taken, so only the pelvis says where.
    places = joints - joints[:, :, _PELVIS, None]
    places[:, :, _PELVIS] = joints[:, :, _PELVIS].tanh()
    seconds = clips.seconds.clamp(0.2, 10).log().view(-1, 1, 1, 1).expand_as(lengths)
    motion = [2 * functional.softsign(15 * steps), functional.softsign(15 * accelerations)]
    shape = [2 * bones / lengths.clamp(min=1e-3), lengths]
    return Nodes(torch.cat([3 * places, *motion, *shape, seen[..., None] - 1, 0.5 * seconds], -1), steps)
