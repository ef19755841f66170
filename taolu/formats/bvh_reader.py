"""Reading BVH files from any common rig."""

import re
from dataclasses import replace
from functools import partial
from itertools import accumulate
from pathlib import Path

import numpy as np

from taolu.errors import InputError
from taolu.formats.bvh_hierarchy import Joint, parse_hierarchy
from taolu.formats.bvh_writer import UNITS_PER_METRE
from taolu.formats.capture.bodies import contents_of
from taolu.formats.capture.chains import euler_turns, place_joints, whole_if_near, with_ancestors
from taolu.formats.capture.rows import Columns
from taolu.formats.contents import Contents, Facts, knowing
from taolu.formats.files import quote, read_lines
from taolu.formats.options import ReadOptions
from taolu.formats.rigs import match_rig
from taolu.formats.world import OUR_SPACE, find_space
from taolu.motion.observation import require_within_limits

_MOTION_HEADER = re.compile(r"frames\s*:?\s*(\d{1,15})\s+frame\s*time\s*:?\s*(\S+)", re.IGNORECASE)
_FRAME_TIMES = (1e-4, 0.5)  # seconds; exporters that do not know the rate write 0 or 1


def read(path: Path, options: ReadOptions) -> Contents:
    lines = read_lines(path)
    motion_line = next((index for index, line in enumerate(lines) if line.strip().upper() == "MOTION"), len(lines))
    joints = parse_hierarchy(lines[:motion_line])
    filled = [index for index in range(motion_line + 1, len(lines)) if lines[index] and not lines[index].isspace()]
    header = _MOTION_HEADER.fullmatch(" ".join(lines[index].strip() for index in filled[:2]))
    if header is None:
        raise InputError("it has no MOTION, Frames and Frame Time lines after its skeleton; is the file cut short?")
    frames, names = int(header[1]), [joint.name for joint in joints]
    facts = Facts("BVH", frames, _frame_rate(header[2]), ignored=tuple(filter(None, names)))
    with knowing(facts):
        require_within_limits(frames)
        fps = facts.fps or options.fps
        if fps is None:
            raise InputError(f"its Frame Time is {quote(header[2])}; give the frame rate with --fps")
        if (held := len(filled) - 2) != frames:
            cause = "is the file cut short? To read what is there, " * (held < frames) + "correct its Frames line"
            raise InputError(f"it claims {frames:,} frames and holds {held:,}; {cause}")
        if frames == 0:
            raise InputError("it has no frames")
        match = match_rig(names, [joint.parent for joint in joints], options.mapping)
        body = match.body(partial(_positions, joints, lines, filled[2:]))
        # Our own files need no guess, unless another program has scaled or turned their skeleton.
        thigh = -joints[match.sure["left_knee"][0]].offset[1] / UNITS_PER_METRE
        if body.is_own and 0.12 < thigh < 1 and not (options.unit or options.up or options.flipped):
            space = replace(OUR_SPACE, metres=1 / UNITS_PER_METRE)
        else:
            space = find_space(body.points, options)
        return contents_of(facts, [body], np.arange(frames) / fps, space)


def _frame_rate(frame_time: str) -> float | None:
    try:
        seconds = float(frame_time)
    except ValueError:
        return None
    return whole_if_near(1 / seconds) if _FRAME_TIMES[0] <= seconds <= _FRAME_TIMES[1] else None


def _positions(joints: list[Joint], lines: list[str], rows: list[int], wanted: list[int]) -> np.ndarray:
    """(frames, wanted, 3) from the lines that `rows` counts. Channels that move no wanted joint are not parsed."""
    parents = [joint.parent for joint in joints]
    needed = with_ancestors(wanted, parents)
    turning = {parents[joint] for joint in needed}
    *starts, width = accumulate((len(joint.channels) for joint in joints), initial=0)
    shifts: list[tuple[int, int, int]] = []  # a place in `needed`, an axis and a column
    orders: dict[str, dict[int, list[int]]] = {}  # for each order of axes, the columns of each place in `needed`
    for place, joint in enumerate(needed):
        channels = list(enumerate(joints[joint].channels, starts[joint]))
        shifts += [(place, "xyz".index(name[0]), column) for column, name in channels if name.endswith("position")]
        turns = {name[0]: column for column, name in channels if name.endswith("rotation") and joint in turning}
        orders.setdefault("".join(turns), {})[place] = list(turns.values())
    places, axes, columns = (list(each) for each in zip(*shifts, strict=True)) if shifts else ([], [], [])
    for group in orders.values():
        columns += [column for about_one_axis in zip(*group.values(), strict=True) for column in about_one_axis]
    values = _values(lines, rows, width, columns)
    # A position replaces the offset, but some exporters write 0 for "unchanged".
    moved = np.flatnonzero((np.abs(values[: len(shifts)]) > 0).any(1))
    moved_at = np.array(places, int)[moved], np.array(axes, int)[moved], 3
    offsets = np.array([joints[joint].offset for joint in needed])[..., None]

    def transforms(some: slice) -> np.ndarray:
        count, start = some.stop - some.start, len(shifts)
        local = np.empty((len(needed), 3, 4, count), np.float32)
        local[:, :, 3] = offsets
        local[moved_at] = values[moved, some]
        for order, group in orders.items():
            degrees = values[start : (start := start + len(order) * len(group)), some]
            radians = (degrees * (np.pi / 180)).reshape(len(order), len(group), count)
            local[list(group), :, :3] = euler_turns(order, radians)
        return local

    return place_joints(wanted, parents, len(rows), transforms, allow_nan=True)


def _values(lines: list[str], rows: list[int], width: int, wanted: list[int]) -> np.ndarray:
    if not width:
        raise InputError("its skeleton has no channels")
    columns, texts = Columns(width, wanted, allow_nan=True), [lines[row] for row in rows]
    if (values := columns.parse(texts)) is not None:
        return values
    row, word = columns.first_fault(texts)
    if word is not None:
        raise InputError(f"line {rows[row] + 1}: {quote(word)} is not a usable number")
    count = len(texts[row].split())
    cause = "; is the file cut short?" if count < width else ""
    raise InputError(f"line {rows[row] + 1} has {count} values and the skeleton has {width} channels{cause}")
