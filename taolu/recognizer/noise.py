"""Vary clips as performers, cameras and sensors do, without changing what is performed."""

import torch
from torch import Tensor
from torch.nn.functional import normalize, pad

from taolu.recognizer.clips import FRAMES, Clips
from taolu.recognizer.takes import BONES, bones_named
from taolu.synthetic.camera import about_axis
from taolu.synthetic.chance import Chance

# Radians by which each bone may be off. Rigs and sensors disagree most on the head.
_ERRORS = torch.tensor([0.13, 0.13, 0.17, 0.17, 0.08, 0.08, 0.1, 0.1, 0.1, 0.1, 0.06, 0.2, 0.3])[:, None]
_LIMBS = [
    bones_named(f"{side}_{a}", f"{side}_{b}")
    for a, b in (("upper_arm", "forearm"), ("thigh", "shin"))
    for side in ("left", "right")
]
LIMBS = torch.tensor([[bone in limb for bone in range(len(BONES))] for limb in _LIMBS])  # left and right arm, then leg
_ACROSS = torch.tensor([bone in ("shoulders", "hips") for bone in BONES])[:, None]
_SHARES = torch.linspace(0, 1, FRAMES)
_WAVES = torch.cos(torch.pi * torch.arange(6)[:, None] * _SHARES).T * torch.tensor([1, 0.6, 0.5, 0.35, 0.25, 0.2])


def varied(clips: Clips, chance: Chance, strength: float = 1) -> Clips:
    level = strength * chance.uniform(0.15, 1.3, 1, 1, 1)
    drift = (_WAVES @ chance.normal(_WAVES.shape[1], 3 * len(BONES))).view(clips.bones.shape)
    jitter = chance.normal(FRAMES, len(BONES), 3) * chance.uniform(-0.3, 0.6, 1, 1, 1).clamp(min=0)
    # For a moment, a sensor may put a limb anywhere.
    moment = (_SHARES - chance.uniform(0, 1, 1)).abs() < chance.uniform(0.02, 0.12, 1)
    lost = moment[..., None] & (LIMBS[chance.pick([1.0] * 4)] & chance.happens(0.3 * strength, 1))[:, None]
    astray = lost[..., None] * 0.6 * chance.normal(1, len(BONES), 3)
    # A depth sensor, or one camera, sees less of a turn than there was.
    unturned = _ACROSS * chance.uniform(-1, 0.8, 1, 1, 1).clamp(min=0) * (clips.bones.mean(1, True) - clips.bones)
    bones = normalize(clips.bones + unturned + level * _ERRORS * (drift + jitter) + astray, dim=-1)

    # Some captures hold the hips still.
    path = clips.path * chance.uniform(0.7, 1.3, 1, 1) * ~chance.happens(0.15 * strength, 1, 1)
    path = path + 0.02 * level[..., 0] * (_WAVES[:, 1:] @ chance.normal(_WAVES.shape[1] - 1, 3))
    tilt, yaw, roll = (strength * chance.normal(3) * torch.tensor([6, 12, 4])).T
    tilt, roll = (each * torch.where(chance.happens(0.2), 2.5, 1) for each in (tilt, roll))
    turns = about_axis(0, tilt) @ about_axis(2, roll) @ about_axis(1, yaw)
    seconds = clips.seconds * (0.25 * chance.normal()).exp()
    return Clips(bones, path, clips.seen, seconds).turned(turns)


def borrowing(clips: Clips, lenders: Clips, limbs: Tensor) -> Clips:
    """With the (clips, 4) chosen limbs moving as the lenders' do."""
    chosen = limbs.float() @ LIMBS.float() > 0
    return clips._replace(bones=torch.where(chosen[:, None, :, None], lenders.bones, clips.bones))


def retimed(clips: Clips, chance: Chance) -> Clips:
    """Some with their pauses cut short, so that how long somebody waits comes to mean little."""
    steps = clips.bones[:, :, LIMBS.any(0)].diff(dim=1).flatten(2).norm(dim=-1)
    paced = chance.uniform(-0.5, 0.9, 1).clamp(min=0)
    clock = pad((paced * normalize(steps + 1e-3, p=1) + (1 - paced) / (FRAMES - 1)).cumsum(1), (1, 0))
    wanted = _SHARES.expand_as(clock).contiguous()
    after = torch.searchsorted(clock, wanted).clamp(1, FRAMES - 1)
    start, end = clock.gather(1, after - 1), clock.gather(1, after)
    at = after - 1 + ((wanted - start) / (end - start)).clamp(0, 1)
    blend = (1 - (at[..., None] - torch.arange(FRAMES)).abs()).clamp(min=0)
    bones = normalize((blend @ clips.bones.flatten(2)).view(clips.bones.shape), dim=-1)
    return Clips(bones, blend @ clips.path, blend @ clips.seen, clips.seconds)
