"""Finding taolu's points among the joints of an animation rig, by the names in rigs.toml."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from taolu.errors import InputError
from taolu.formats.capture.bodies import Body
from taolu.formats.mapping import how_to_map, read_mapping
from taolu.formats.names import flatten, spellings
from taolu.formats.world import body_scale
from taolu.language import marked
from taolu.motion.skeleton import INDEX, JOINTS, LIMB_JOINTS, POINTS, REST_PLACES, SIDES, both, indices
from taolu.motion.vectors import length

_TABLE = tomllib.loads((files(__package__) / "rigs.toml").read_text(encoding="utf-8"))
_EXPORTER_PREFIX = re.compile(f"^({'|'.join(_TABLE['prefixes'])})")
_NODE_NUMBER = re.compile(r"_\d+$")
_RIGGERS_SUFFIX = re.compile(r"[\W_](jnt|jt|bnd|bind)$", re.IGNORECASE)
_LENGTH_TOLERANCE = 2.25  # as a factor, either way
_MOST_CANDIDATES = 8
_JUDGED_FRAMES = 20  # a rig's bones hardly change their length
_MARK = "taolu_"  # starts the name of a joint that only says that a motion was corrected or generated
# The points from whose middle each loosely placed point is judged. The head comes before the neck, which needs it.
_ANCHORS = {
    "head": both("shoulder"),
    "neck": indices("head"),
    **{f"{side}_foot": indices(f"{side}_ankle") for side in SIDES},
    **{f"{side}_hand": indices(f"{side}_wrist") for side in SIDES},
}


@cache
def rig_names(rig: str) -> dict[str, str]:
    """What one of the table's whole rigs calls each of our joints that it has."""
    names = _TABLE["rigs"][rig]
    sides = dict(zip(SIDES, names["sides"], strict=True))
    parts = {joint: joint.rpartition("_") for joint in JOINTS}
    return {
        joint: names[part].format(side=sides.get(side)) for joint, (side, _, part) in parts.items() if part in names
    }


@dataclass(frozen=True)
class Match:
    """Which of a rig's joints may be our points.

    Attributes:
        names: of all the rig's joints.
        sure: for each point, the joints in whose middle it lies.
        loose: for each point that only its position can confirm, the candidates.
        if_own: all our joints, if the rig has just the names that taolu writes.
    """

    names: list[str]
    sure: dict[str, list[int]]
    loose: dict[str, list[int]]
    if_own: dict[str, list[int]]
    notes: tuple[str, ...] = ()

    @property
    def joints(self) -> list[int]:
        groups = (self.sure, self.loose, self.if_own)
        return sorted({joint for group in groups for joints in group.values() for joint in joints})

    def body(self, place: Callable[[list[int]], np.ndarray]) -> Body:
        """`place` gives the (frames, joints, 3) positions of the joints that it is asked for."""
        wanted = self.joints
        positions = dict(zip(wanted, place(wanted).swapaxes(0, 1), strict=True))
        is_own = bool(self.if_own) and _has_our_pelvis(*(positions[self.if_own[name][0]][0] for name in JOINTS[:3]))
        taken = self.if_own | self.sure if is_own else dict(self.sure)
        points = np.full((len(positions[wanted[0]]), len(POINTS), 3), np.nan)
        for point, joints in taken.items():
            many = len(joints) > 1
            points[:, INDEX[point]] = np.mean([positions[each] for each in joints], 0) if many else positions[joints[0]]
        scale = body_scale(points[:: len(points) // _JUDGED_FRAMES + 1])
        if scale is None:
            raise InputError("its bones have no length")
        for point, candidates in self.loose.items():
            if candidates and point not in taken:
                fitting = _most_like(point, {joint: positions[joint] for joint in candidates}, points, scale)
                if fitting is not None:
                    taken[point], points[:, INDEX[point]] = [fitting], positions[fitting]
        names = {point: tuple(self.names[joint] or "End Site" for joint in joints) for point, joints in taken.items()}
        return Body(points, names, notes=self.notes, is_own=is_own)


def match_rig(names: list[str], parents: list[int], mapping: Path | None = None) -> Match:
    """Parents come before their children, and the tip of a chain that is not a joint has an empty name."""
    mapped = read_mapping(mapping, names)
    real = [name for name in names if name and not name.startswith(_MARK)]
    if set(JOINTS) <= set(real) <= set(POINTS):
        ours = {point: [names.index(point)] for point in POINTS if point in names}
        return Match(names, ours | mapped, {}, ours)
    keys = _keys(names)
    sure = dict(mapped)
    notes: tuple[str, ...] = ()
    for rig in _TABLE["rigs"]:
        whole = {point: keys[key][:1] for point, key in _rig_keys(rig).items() if key in keys}
        if rig == "mixamo":
            if_own = whole if len(whole) == len(JOINTS) == len(real) else {}
        elif all(POINTS[joint] in whole for joint in LIMB_JOINTS):
            sure = whole | sure
    unknown: list[str] = []
    for side in SIDES:
        for limb, parts in _TABLE["limbs"].items():
            points = [f"{side}_{part}" for part in parts]
            is_untaken = not sure.keys() & points
            missing = _find_limb(points, keys, parents, sure)
            if is_untaken and points[0] in missing and (chain := _numbered_limb(side, limb, names, parents)):
                sure |= {point: [joint] for point, joint in zip(points, chain, strict=True)}
                notes = (
                    marked("The rig only numbers the joints of its limbs, so they were taken in order from the trunk."),
                )
            elif missing:  # with a gap in the limb, a "shoulder" may be a collar bone, so all of it is asked for
                unknown += missing + [point for point in points if point not in (*missing, *mapped)]
    if unknown:
        cause = f"its skeleton has no {unknown[0].replace('_', ' ')} that taolu knows"
        raise InputError(f"{cause}; {how_to_map(unknown, names)}")
    loose = {point: _named(keys, point) for point in _ANCHORS}
    for side in SIDES:
        ankle = sure[f"{side}_ankle"][0]
        ends = [joint for joint, name in enumerate(names) if not name or (notes and parents[joint] == ankle)]
        loose[f"{side}_foot"] += [joint for joint in ends if _descends(joint, ankle, parents)]
    return Match(names, sure, {point: joints[:_MOST_CANDIDATES] for point, joints in loose.items()}, if_own, notes)


def _has_our_pelvis(pelvis: np.ndarray, left_hip: np.ndarray, right_hip: np.ndarray) -> bool:
    """Other rigs with the same names have their root above the hips."""
    return bool(length(pelvis - (left_hip + right_hip) / 2) < 0.02 * length(left_hip - right_hip))


def _most_like(point: str, candidates: dict[int, np.ndarray], points: np.ndarray, scale: float) -> int | None:
    """The joint that lies most like our point, if any does."""
    anchor = sum(points[:, each] for each in _ANCHORS[point]) / len(_ANCHORS[point])
    best, chosen = _LENGTH_TOLERANCE, None
    for joint, positions in candidates.items():
        farthest = float(np.fmax.reduce(length(positions - anchor)))  # a shrug only shortens it
        ratio = farthest / (scale * _rest_reach(point))
        if 1 / best < ratio < best:
            best, chosen = max(ratio, 1 / ratio), joint
    return chosen


@cache
def _rest_reach(point: str) -> float:
    return float(length(REST_PLACES[INDEX[point]] - REST_PLACES[_ANCHORS[point]].mean(0)))


def _keys(names: list[str]) -> dict[str, list[int]]:
    """The joints by their flattened names, without a namespace or what an exporter or a performer's name adds."""
    named = {joint: name.rpartition(":")[2] for joint, name in enumerate(names) if name}
    most = 0.8 * len(named)
    if sum(name[-1:].isdigit() and bool(_NODE_NUMBER.search(name)) for name in named.values()) > most:
        named = {joint: _NODE_NUMBER.sub("", name) for joint, name in named.items()}
    for _ in range(4 if named else 0):
        [(word, count)] = Counter(name.partition("_")[0] for name in named.values()).most_common(1)
        if count <= most:
            break
        named = {joint: name.removeprefix(f"{word}_") for joint, name in named.items()}
    keys: dict[str, list[int]] = {}
    for joint, name in named.items():
        keys.setdefault(_EXPORTER_PREFIX.sub("", flatten(_RIGGERS_SUFFIX.sub("", name))), []).append(joint)
    return keys


@cache
def _rig_keys(rig: str) -> dict[str, str]:
    return {point: flatten(name) for point, name in rig_names(rig).items()}


@cache
def _aliases(point: str) -> tuple[str, ...]:
    side, bar, part = point.rpartition("_")
    table = _TABLE["loose"] | _TABLE["limbs"]["leg"] | _TABLE["limbs"]["arm"]
    return tuple(spelling for alias in table[part] for spelling in spellings(side + bar + alias))


def _named(keys: dict[str, list[int]], point: str) -> list[int]:
    return [joint for alias in _aliases(point) if alias in keys for joint in keys[alias]]


def _descends(joint: int, ancestor: int, parents: list[int]) -> bool:
    while joint > ancestor:
        joint = parents[joint]
        if joint == ancestor:
            return True
    return False


def _find_limb(
    points: list[str], keys: dict[str, list[int]], parents: list[int], found: dict[str, list[int]]
) -> list[str]:
    """Add a limb's joints to `found`, each below the one before, and give those that are missing."""
    above = -1
    for point in points:
        if point not in found:
            below = next((joint for joint in _named(keys, point) if _descends(joint, above, parents)), None)
            if below is None:
                continue
            found[point] = [below]
        above = found[point][0]
    return [point for point in points if point not in found]


def _numbered_limb(side: str, limb: str, names: list[str], parents: list[int]) -> list[int]:
    """The first three of a chain such as leg_joint_L_1, leg_joint_L_2. A fourth in an arm may be its collar bone."""
    words = [set(re.findall(r"[a-z]+", name.lower())) for name in names]
    chain = [joint for joint, each in enumerate(words) if limb in each and each & {side, side[0]}]
    is_chain = [parents[joint] for joint in chain[1:]] == chain[:-1]
    return chain[:3] if is_chain and 3 <= len(chain) <= 3 + (limb == "leg") else []
