"""Which of a file's keypoints is which of taolu's points, by name or by number."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from taolu.errors import InputError
from taolu.formats.files import quote
from taolu.formats.keypoints.layouts import KINECT, LAYOUTS, STAND_INS, TELLING_NAMES
from taolu.formats.mapping import how_to_map, missing_limbs, read_mapping
from taolu.formats.names import flatten, spellings
from taolu.formats.options import ReadOptions
from taolu.language import marked
from taolu.motion.skeleton import INDEX, POINTS, REST_PLACES, SIDES
from taolu.motion.vectors import length

Sources = dict[str, list[int]]  # for each of our points, the keypoints in whose middle it lies

_PREFIX = re.compile(r"^(pose|world|body|landmarks?|lm|keypoints?|kpt?|jointtype|joint|point)+")
_NUMBERED = re.compile(r"(l|j|k|p|pt|id)?(\d{1,4})")
_SPELLED = {spelling: point for point in POINTS for spelling in spellings(point)}
_LINKS = [
    (f"{side}_{start}", f"{side}_{end}")
    for side in SIDES
    for start, end in zip(
        ("wrist", "elbow", "shoulder", "hip", "knee"), ("elbow", "shoulder", "hip", "knee", "ankle"), strict=True
    )
]
_WIDTHS = [(f"left_{part}", f"right_{part}") for part in ("shoulder", "hip")] + [
    ("nose", f"{side}_shoulder") for side in SIDES
]
_BODY_LIKE, _CLEARLY_WORSE = 0.3, 1.8  # a misfit, and a factor on it
_SAMPLED = 300


class Naming(NamedTuple):
    sources: Sources
    names: Sequence[str]
    layout: str | None
    notes: tuple[str, ...] = ()


@lru_cache(4096)
def key_of(name: str) -> str:
    """`PoseLandmark.LEFT_HIP` gives `lefthip`."""
    return _PREFIX.sub("", flatten(name))


def point_named(name: str) -> str | None:
    return _SPELLED.get(key_of(name))


def named_sources(names: Sequence[str], options: ReadOptions) -> Sources | None:
    """None if the keypoints are numbered, so that only their positions can tell."""
    known = _by_name(names)
    return known | read_mapping(options.mapping, names) if known or not _numbers(names) else None


def name_points(names: Sequence[str], points: np.ndarray, options: ReadOptions, layout: str | None) -> Naming:
    """Of (rows, keypoints, axes) points. `layout` is the one that the file states."""
    if options.layout and flatten(options.layout) not in LAYOUTS:
        raise InputError(f"--layout is {quote(options.layout)}, and must be one of {', '.join(LAYOUTS)}")
    if (sources := named_sources(names, options)) is not None:
        keys = set(map(key_of, names))
        layout = layout or next((each for name, each in TELLING_NAMES.items() if name in keys), None)
        return Naming(sources, names, layout, _ignored_notes(names, sources))
    numbers, mapped = _numbers(names), read_mapping(options.mapping, names)
    notes: tuple[str, ...] = ()
    if not (layout := flatten(options.layout or "") or layout):
        try:
            layout, notes = _evident_layout(numbers, points)
        except InputError:
            if mapped:
                return Naming(mapped, names, None)
            raise
    spelled = _spelled_out(numbers, len(names), layout)
    shown = [f"{name} ({meaning})" if meaning else name for name, meaning in zip(names, spelled, strict=True)]
    return Naming(_by_name(spelled) | mapped, shown, layout, notes)


def require_person(naming: Naming, strictly: bool) -> None:
    """`strictly` is for tools that track any animal, where a head alone proves nothing."""
    if not any(point.startswith(SIDES) or not strictly for point in naming.sources):
        raise InputError(
            "its points are not those of a person, as no left or right limb is named; if it is a person, "
            + how_to_map(missing_limbs(naming.sources), naming.names)
        )


def _by_name(names: Sequence[str]) -> Sources:
    places = {key_of(name): place for place, name in reversed(list(enumerate(names)))}
    sources = {_SPELLED[key]: [place] for key, place in places.items() if key in _SPELLED}
    for side in SIDES:
        if "thorax" in places and f"{side}_foot" in sources and f"{side}_ankle" not in sources:  # as in Human3.6M
            sources[f"{side}_ankle"] = sources.pop(f"{side}_foot")
        for part, groups in STAND_INS.items():
            for group in groups:
                found = [places[key] for each in group for key in spellings(f"{side}_{each}") if key in places]
                if len(found) == len(group):
                    sources.setdefault(f"{side}_{part}", found)
    return {point: sources[point] for point in POINTS if point in sources}


def _numbers(names: Sequence[str]) -> dict[int, int]:
    """The place among the names of each number."""
    found = [(_NUMBERED.fullmatch(key_of(name)), place) for place, name in enumerate(names)]
    return {int(match[2]): place for match, place in reversed(found) if match}


def _is_whole(numbers: dict[int, int]) -> bool:
    return min(numbers) <= 1 and max(numbers) - min(numbers) + 1 == len(numbers)


def _spelled_out(numbers: dict[int, int], count: int, layout: str) -> list[str]:
    order = LAYOUTS[layout]
    first = int(max(numbers) == len(order) and 0 not in numbers)
    if max(numbers) - first >= len(order) or (0 in numbers and _is_whole(numbers) and len(numbers) != len(order)):
        raise InputError(f"its points are numbered {min(numbers)} to {max(numbers)}, and {layout} has {len(order)}")
    names = [""] * count
    for number, place in numbers.items():
        names[place] = order[number - first]
    return names


def _evident_layout(numbers: dict[int, int], points: np.ndarray) -> tuple[str, tuple[str, ...]]:
    count = len(numbers) if _is_whole(numbers) else 0
    fitting = [name for name, order in LAYOUTS.items() if len(order) == count]
    fitting = [name for name in fitting if name not in KINECT or points.shape[-1] == 3]
    if not count and max(numbers) in range(26, 33) and min(numbers) in (0, 11):  # scripts often leave out the face
        fitting = ["mediapipe"]
    if not fitting:
        raise InputError(
            f"its {len(numbers)} points have numbers and no names; give --layout ({', '.join(LAYOUTS)}), "
            "or --mapping a text file with a line such as left_knee = NUMBER for each point"
        )
    if len(fitting) == 1:
        note = marked("The file's points have no names. From their numbers, the layout was taken to be {layout}.")
        return fitting[0], (note.format(layout=fitting[0]),)
    sample = points[:: len(points) // _SAMPLED + 1]
    sample = np.where((sample == 0).all(-1, keepdims=True), np.nan, sample)
    misfits = {name: _misfit(sample, _by_name(_spelled_out(numbers, points.shape[1], name))) for name in fitting}
    best, *others = sorted(fitting, key=misfits.__getitem__)
    if not misfits[best] < min(_BODY_LIKE, misfits[others[0]] / _CLEARLY_WORSE):
        raise InputError(
            f"its {count} points may be in any of several orders, and the body does not show which; "
            f"give --layout {' or '.join(fitting)}"
        )
    note = marked("The file does not name its layout. The points form a body as {layout}, and not as {others}.")
    return best, (note.format(layout=best, others=", ".join(others)),)


def _misfit(points: np.ndarray, sources: Sources) -> float:
    """How unlike a body's the proportions are: the mean error in the logarithm of a link's length."""
    links = _LINKS + [link for link in _WIDTHS if set(link) <= sources.keys()]
    starts, ends = ([sources[link[end]][0] for link in links] for end in (0, 1))
    rest = [length(REST_PLACES[INDEX[start]] - REST_PLACES[INDEX[end]]) for start, end in links]
    ratios = np.log(np.maximum(length(points[:, starts] - points[:, ends]), 1e-9) / rest)
    ratios = ratios[np.isfinite(ratios).sum(1) >= 8]
    if not len(ratios):
        return np.inf
    errors = ratios - np.nanmedian(ratios[:, : len(_LINKS)], 1, keepdims=True)
    errors[:, len(_LINKS) :] = errors[:, len(_LINKS) :].clip(0)  # seen from the side, a body has no width
    # The clearer quarter decides: half-hidden bystanders fit no layout.
    return float(np.percentile(np.nanmean(np.abs(errors).clip(max=1.5), 1), 25))


def unused(names: Sequence[str], sources: Sources) -> tuple[str, ...]:
    used = {place for places in sources.values() for place in places}
    return tuple(name for place, name in enumerate(names) if place not in used)


def _ignored_notes(names: Sequence[str], sources: Sources) -> tuple[str, ...]:
    if not (ignored := unused(names, sources)):
        return ()
    shown = ", ".join(map(quote, ignored[:20]))
    if more := len(ignored[20:]):
        shown = marked("{items} and {count} more").format(items=shown, count=more)
    return (marked("Points that taolu does not know were ignored: {items}.").format(items=shown),)
