"""Finding taolu's points among the joints of an animation rig."""

import re
from collections import Counter

import numpy as np

from taolu.errors import InputError
from taolu.formats.names import flatten, spellings
from taolu.formats.world import body_scale, rest_position, sample_frames
from taolu.motion.skeleton import INDEX, JOINTS, POINTS, SIDES, both, indices
from taolu.motion.vectors import length

# What rigs call each joint of a limb, from the trunk outward. The surest name comes first: a rig's "shoulder" is
# its collar bone if it also has an "arm", and its "foot" is the ankle unless it also has an "ankle".
_LIMBS = (
    {
        "hip": ("upleg", "upperleg", "thigh", "thighbend", "femur", "hip", "leg"),
        "knee": ("knee", "lowerleg", "lowleg", "shin", "calf", "tibia", "leg"),
        "ankle": ("ankle", "foot"),
    },
    {
        "shoulder": ("upperarm", "uparm", "arm", "shldr", "shldrbend", "humerus", "shoulder"),
        "elbow": ("elbow", "forearm", "forearmbend", "lowerarm", "lowarm", "radius"),
        "wrist": ("wrist", "hand"),
    },
)
_TOES = ("toebase", "toes", "toe", "toe0", "ball", "forefoot", "foot")
_KNUCKLES = ("handmiddle1", "middle1", "middle01", "mid1", "finger3proximal", "hand")
_NECKS = ("neck", "neck1", "neck01", "lowerneck", "upperneck", "necklower")
_EXPORTER_PREFIX = re.compile(r"^(mixamorig\d*|bip\d*|character\d*|ccbase|def)")
_LENGTH_TOLERANCE = 2.25  # as a factor, either way


def points_of_rig(names: list[str], parents: list[int], positions: np.ndarray) -> np.ndarray:
    """Our (frames, 27, 3) points from a rig's (frames, joints, 3), NaN where no joint truly corresponds.

    Parents come before their children, and the tip of a chain that is not a joint has an empty name.
    """
    points = np.full((len(positions), len(POINTS), 3), np.nan)
    if has_our_joints(names):
        points[:, : len(JOINTS)] = positions[:, [names.index(name) for name in JOINTS]]
        return points
    keys = _keys(names)
    limbs = _limb_joints(keys, parents)
    points[:, indices(*limbs)] = positions[:, list(limbs.values())]
    scale = body_scale(sample_frames(points))
    if scale is None:
        raise InputError("its bones have no length")

    def fit(point: str, candidates: list[int], anchors: list[int]) -> None:
        """Rigs put these joints in very different places: take the one that lies most like ours, if any does."""
        anchor, rest_anchor = points[:, anchors].mean(1), np.mean([rest_position(each) for each in anchors], 0)
        expected = scale * length(rest_position(INDEX[point]) - rest_anchor)
        best = _LENGTH_TOLERANCE
        for joint in candidates:
            ratio = float(length(positions[:, joint] - anchor).max() / expected)  # a shrug only shortens it
            if 1 / best < ratio < best:
                best, points[:, INDEX[point]] = max(ratio, 1 / ratio), positions[:, joint]

    fit("head", _named(keys, "", ("head",)), both("shoulder"))
    fit("neck", _named(keys, "", _NECKS), indices("head"))
    for side in SIDES:
        ankle = limbs[f"{side}_ankle"]
        tips = [joint for joint, name in enumerate(names) if not name and _descends(joint, ankle, parents)]
        fit(f"{side}_foot", _named(keys, f"{side}_", _TOES) + tips, indices(f"{side}_ankle"))
        fit(f"{side}_hand", _named(keys, f"{side}_", _KNUCKLES), indices(f"{side}_wrist"))
    return points


def has_our_joints(names: list[str]) -> bool:
    return sorted(filter(None, names)) == sorted(JOINTS)


def _keys(names: list[str]) -> list[str]:
    """Flattened names, without a namespace or the prefix that an exporter or a performer's name adds."""
    names = [name.rpartition(":")[2] for name in names]
    first_word, count = Counter(name.partition("_")[0] for name in names if name).most_common(1)[0]
    prefix = f"{first_word}_" if count > 0.8 * sum(map(bool, names)) else ""
    return [_EXPORTER_PREFIX.sub("", flatten(name.removeprefix(prefix))) for name in names]


def _named(keys: list[str], side: str, aliases: tuple[str, ...]) -> list[int]:
    forms = [spellings(side + alias) for alias in aliases]
    return [joint for spelled in forms for joint, key in enumerate(keys) if key in spelled]


def _descends(joint: int, ancestor: int, parents: list[int]) -> bool:
    while joint > ancestor:
        joint = parents[joint]
        if joint == ancestor:
            return True
    return False


def _limb_joints(keys: list[str], parents: list[int]) -> dict[str, int]:
    found = {}
    for side in SIDES:
        for limb in _LIMBS:
            above = -1
            for part, aliases in limb.items():
                below = [joint for joint in _named(keys, f"{side}_", aliases) if _descends(joint, above, parents)]
                if not below:
                    usual = " or ".join(side.title() + alias.title() for alias in aliases[:2])
                    raise InputError(f"its skeleton has no {side} {part} that taolu knows; name that joint {usual}")
                found[f"{side}_{part}"] = above = below[0]
    return found
