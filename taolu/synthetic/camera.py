"""Film true motion with a fixed pinhole camera. Points are (windows, 3, points, frames)."""

from dataclasses import dataclass

import torch
from torch import Tensor

from taolu.motion.skeleton import TRUNK_CORNERS, indices
from taolu.synthetic.chance import Chance


@dataclass(frozen=True, eq=False)
class Shot:
    """What a camera sees, and the truth behind it, in each frame's view: X right, Y up, Z toward the camera.

    The view turns to face the trunk in each frame, so that nothing here depends on the lens or the picture's centre.

    Attributes:
        picture: the points on the picture plane, with Z at 0, in metres at the performer's mean distance.
        pose: the points about the trunk's centre, in metres.
        zoom: (windows, frames) the size of a metre at the trunk, in the picture's units.
        up: (windows, 3, frames) the direction against gravity.
        velocity: (windows, 3, frames) the trunk's, in metres a frame.
    """

    picture: Tensor
    pose: Tensor
    zoom: Tensor
    up: Tensor
    velocity: Tensor


def trunk_centre(points: Tensor) -> Tensor:
    return points[:, :, TRUNK_CORNERS].mean(2, keepdim=True)


def about_axis(axis: int, degrees: Tensor) -> Tensor:
    """(windows, 3, 3) rotations about X, Y or Z."""
    cos, sin = torch.cos(degrees.deg2rad()), torch.sin(degrees.deg2rad())
    a, b = (axis + 1) % 3, (axis + 2) % 3
    turn = torch.eye(3, device=degrees.device).repeat(len(degrees), 1, 1)
    turn[:, a, a], turn[:, a, b], turn[:, b, a], turn[:, b, b] = cos, -sin, sin, cos
    return turn


def facing_forward(points: Tensor, seen: Tensor) -> Tensor:
    """(windows, 3, 3) turns about Y after which the body faces +Z on the whole; `seen` is (windows, points, frames)."""
    left, right = indices("left_hip", "left_shoulder"), indices("right_hip", "right_shoulder")
    line = ((points[:, :, left] - points[:, :, right]) * (seen[:, left] & seen[:, right])[:, None]).sum((2, 3))
    return about_axis(1, torch.atan2(line[:, 2], line[:, 0]).rad2deg())


def turned(turn: Tensor, points: Tensor) -> Tensor:
    return (turn @ points.flatten(2)).view_as(points)


def hand_held(chance: Chance, picture: Tensor, fps: Tensor) -> Tensor:
    """Now and then the camera sways and follows the performer, so that the picture says little of the path."""
    times = torch.arange(picture.shape[-1], device=fps.device) / fps[:, None, None, None]
    waves = torch.sin(times * chance.uniform(0.3, 4, 3, 3, 1) + chance.uniform(0, 6.3, 3, 3, 1))
    sway = (waves * chance.uniform(0, 0.2, 1, 3, 1)).sum(2, keepdim=True) * picture.new_tensor([1, 0.5, 0])[
        :, None, None
    ]
    following = trunk_centre(picture) * chance.uniform(0, 1, 1, 1, 1) * picture.new_tensor([1, 0, 0])[:, None, None]
    return picture + (sway - following) * chance.happens(0.07, 1, 1, 1)


def film(chance: Chance, points: Tensor) -> Shot:
    looking_down = torch.where(chance.happens(0.2), chance.uniform(-12, 40), chance.uniform(-5, 16))
    roll = chance.normal() * torch.where(chance.happens(0.12), 6, 0.7)
    orbit = about_axis(0, looking_down) @ about_axis(1, chance.uniform(0, 360))
    off_centre = about_axis(2, roll) @ about_axis(0, 5 * chance.normal()) @ about_axis(1, 8 * chance.normal())
    points = points - trunk_centre(points).mean(-1, keepdim=True)
    distance = trunk_centre(points).square().sum(1).amax((1, 2)).sqrt() + 2.2 * chance.uniform(0, 1.25).exp()
    seen = turned(off_centre @ orbit, points) - (off_centre[:, :, 2] * distance[:, None])[..., None, None]
    return shot_of(seen, distance, (off_centre @ orbit)[:, :, 1])


def shot_of(seen: Tensor, distance: Tensor, up: Tensor) -> Shot:
    """Of points as they lie from the lens, with the (windows,) mean distance and the (windows, 3) way up."""
    depth = (-seen[:, 2:]).clamp(min=0.3) / distance[:, None, None, None]
    picture = torch.cat([seen[:, :2] / depth, torch.zeros_like(depth)], 1)
    centre = trunk_centre(seen)
    to_camera = -centre / centre.square().sum(1, keepdim=True).sqrt()
    z = seen.new_tensor([0, 0, 1])[:, None, None]

    def in_view(vectors: Tensor) -> Tensor:
        """Apply the smallest rotation that takes `to_camera` to Z."""
        along = (vectors * to_camera).sum(1, keepdim=True)
        return vectors - (along + vectors[:, 2:]) / (1 + to_camera[:, 2:]) * (to_camera + z) + 2 * along * z

    up = in_view(up[:, :, None, None].expand_as(centre))
    velocity = in_view(torch.gradient(centre, dim=-1)[0])
    zoom = distance[:, None] / -centre[:, 2, 0]
    return Shot(picture, in_view(seen - centre), zoom, up[:, :, 0], velocity[:, :, 0])
