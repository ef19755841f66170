"""A clip as one cloud of all its frames' joints, with the codes that give back what a cloud forgets."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import interpolate

from taolu.motion.skeleton import INDEX, PARENTS, REST_OFFSETS
from taolu.recognizer.clips import Clips
from taolu.recognizer.joints import JOINTS, joints_of
from taolu.recognizer.systems.inflated import STILLS

FRAMES = STILLS  # so that each point has a picture to take its colour from
CODES = {"time": 3, "space": 2, "motion": 3}  # their widths


def _at_rest(point: int) -> Tensor:
    offset = torch.tensor(REST_OFFSETS[point, :2], dtype=torch.float32)
    return offset + _at_rest(PARENTS[point]) if point else offset


# The frame's share of the clip in base two, shifted by no, one and two digits.
_TIME = 2 * (torch.arange(FRAMES)[:, None, None] / FRAMES * torch.tensor([1, 2, 4])).frac() - 1
# Where each joint lies on a flat figure with its arms out. The legs are drawn apart, to tell left from right.
_SPACE = torch.stack([_at_rest(INDEX[joint]) for joint in JOINTS])
_SPACE[:, 0] *= 1 - 8 * _SPACE[:, 1].clamp(max=0)
_TRAVEL = 0.2  # the share of the pelvis's path that the places keep; all of it would smear the poses
_MOTION_GAIN = 4  # brings a step between frames near the size of a place


def cloud_of(clips: Clips, codes: Sequence[str]) -> Tensor:
    """(clips, FRAMES * 17, 3 or more): each point's place in metres, and then its codes."""
    joints = joints_of(clips)[0].flatten(2).mT
    places = interpolate(joints, FRAMES, mode="linear", align_corners=True).mT.unflatten(2, (-1, 3))
    known = {"time": _TIME, "space": _SPACE, "motion": _MOTION_GAIN * places.diff(dim=1, prepend=places[:, :1])}
    places = places - (1 - _TRAVEL) * places[:, :, :1]
    return torch.cat([places, *(known[code].expand(*places.shape[:3], -1) for code in codes)], -1).flatten(1, 2)
