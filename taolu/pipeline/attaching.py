"""From a curator's file to the properties of a recording: one performance, by the standard body, left side leading."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from taolu.errors import InputError
from taolu.generator.rigging import HEELS, STANDARD, TOES, heading_of, retargeted, set_down
from taolu.generator.stretches import mirrored, points_of, pose_distances, sampled
from taolu.motion.motion import JointState, Motion
from taolu.motion.skeleton import LIMB_JOINTS, SIDES, indices
from taolu.motion.timing import runs
from taolu.ontology.compiler import Compiler
from taolu.ontology.graph import Properties
from taolu.ontology.judging import judge
from taolu.ontology.packed_motion import FORMAT, FPS, LEAST_SECONDS, MOST_SECONDS, packed
from taolu.ontology.readings import Readings
from taolu.ontology.segment import Segment
from taolu.ontology.technique import TechniqueEntry
from taolu.pipeline.choices import Choices, seconds_of, video_options
from taolu.pipeline.progress import OnProgress
from taolu.pipeline.saving import input_title
from taolu.pipeline.studio import Studio
from taolu.recognizer.takes import take_of_motion
from taolu.recognizer.timeline import candidates, found_in
from taolu.synthetic.choreography import key_poses
from taolu.synthetic.poser import still
from taolu.vision.options import VideoOptions, bounds

_MARGIN, _LONGEST_ABSENCE = 0.2, 0.3  # seconds
_LIMBS = {"arm": ("elbow", "wrist"), "leg": ("knee", "ankle")}


class Cut(NamedTuple):
    """The frames that are kept, the side that leads, and the frame of the focus in the whole motion."""

    frames: slice
    side: str
    focus: int


def recorded(
    compiler: Compiler,
    technique: str,
    path: Path,
    studio: Studio,
    choices: Choices,
    *,
    side: str | None,
    focus: float | str | None,
    on_progress: OnProgress,
    title: str | None = None,
) -> tuple[Properties, list[str]]:
    """With sentences on what was decided. `focus` is on the file's clock, as the start and the end are."""
    options = video_options(choices)
    if side not in (None, *SIDES):
        raise InputError(f"the side must be left or right, not {side!r}")
    if options.end is not None:
        _require_length((options.end - (options.start or 0)) / options.slow_motion)
    focus = seconds_of("focus", focus) if isinstance(focus, str) else focus
    # A finished motion is read whole, and cut here.
    is_whole = path.suffix.lower() == ".npz"
    motion = studio.reconstruct(
        path, on_progress, **choices | ({"start": None, "end": None} if is_whole else {})
    ).motion
    clock = motion.times * options.slow_motion + (0 if is_whole else options.start or 0)
    try:
        if motion.nature != "performed":
            raise InputError(f"it is {motion.nature} motion, and only a real performance can be attached")
        cut, notes = _cut(compiler, technique, motion, clock, options, side)
        if focus is not None:
            cut = cut._replace(focus=_frame_of(focus, clock, cut.frames))
        require_seen(motion, cut, getattr(compiler.techniques.get(technique), "limb", ""))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    points = standardised(points_of(motion, cut.frames), motion.fps, cut.side)
    span = f"{clock[cut.frames][0]:.2f} to {clock[cut.frames][-1]:.2f} s"
    focus = float((cut.focus - cut.frames.start) / motion.fps)
    return held_motion(points, motion, cut.side, focus, f"{title or input_title(path)}, {span}"), [
        f"Kept {span}, with the {cut.side} side leading and the focus at {clock[cut.focus]:.2f} s.",
        *notes,
    ]


def held_motion(points: np.ndarray, motion: Motion, side: str, focus: float, address: str) -> Properties:
    """The properties of a recording with these standardised points, which were cut from `motion`."""
    return {
        "address": address,
        "notes": f"{'From one camera' if motion.from_camera else 'From a 3D capture'}; the {side} side led.",
        "motion_format": FORMAT,
        "focus": round(min(focus, (len(points) - 1) / FPS), 2),
        "motion": packed(points),
    }


def _cut(
    compiler: Compiler, name: str, motion: Motion, clock: np.ndarray, options: VideoOptions, side: str | None
) -> tuple[Cut, list[str]]:
    """The span that was asked for or, with none, the technique's surest performance."""
    frames = slice(*map(int, np.searchsorted(clock, bounds(options.start, options.end))))
    if frames.start == frames.stop:
        raise InputError(f"it has no frames in that span; it runs from {clock[0]:.1f} to {clock[-1]:.1f} s")
    readings = Readings(motion)
    spotted = candidates([compiler.techniques[name]], readings) if name in compiler.techniques else []
    spotted = [each for each in spotted if frames.start <= each.focus < frames.stop]
    if fitting := [each for each in spotted if side is None or each.side in (None, side)]:
        best = max(fitting, key=lambda each: (round(each.confidence, 2), -len(_faults(each, readings))))
        if options.start is None and options.end is None:
            frames = _around(best, motion)
        _require_length((frames.stop - frames.start - 1) / motion.fps)
        notes = [f"It was spotted {len(fitting)} times, and the surest was taken."] * (len(fitting) > 1)
        if faults := _faults(best, readings):
            notes.append(f"It fails the technique's own checks, and generated motion will too: {'; '.join(faults)}.")
        return Cut(frames, best.side or SIDES[0], best.focus), notes
    entry = compiler.get(TechniqueEntry, name)
    assert entry
    if spotted:
        raise InputError(f"{entry.name} was spotted in it with the {spotted[0].side} side leading, not the {side}")
    require_seen(motion, Cut(frames, SIDES[0], frames.start), "")
    if side is None:
        why = "was not spotted in it" if name in compiler.techniques else "is not a technique that can be spotted"
        raise InputError(f"{entry.name} {why}; to attach it on your word, give --side, and maybe --start and --end")
    _require_length((frames.stop - frames.start - 1) / motion.fps)
    focus = frames.start + _likeliest_focus(compiler, name, _standard_side(points_of(motion, frames), side))
    return Cut(frames, side, focus), ["It was not spotted, so it is attached on your word; --focus moves the focus."]


def _faults(segment: Segment, readings: Readings) -> list[str]:
    return list(dict.fromkeys(check.rule.name for check in judge([segment], readings) if check.verdict == "fail"))


def _around(segment: Segment, motion: Motion) -> slice:
    [found] = found_in([segment], take_of_motion(motion))
    focus = segment.focus / motion.fps
    start = max(
        found.phases.start - _MARGIN, focus - MOST_SECONDS / 2, *(cut for cut in motion.cuts if cut <= focus), 0
    )
    end = min(found.phases.end + _MARGIN, focus + MOST_SECONDS / 2, *(cut for cut in motion.cuts if cut > focus))
    return slice(*map(int, np.searchsorted(motion.times, bounds(start, end))))


def _likeliest_focus(compiler: Compiler, name: str, points: np.ndarray) -> int:
    """Where it is most like the graph's key pose or, if there is none, least like its own start and end."""
    if steps := compiler.performance(name):
        last = max(number for number, step in enumerate(steps) if step.phase == "execution")
        return int(pose_distances(still(key_poses(steps))[[last]], points).argmin())
    return int(pose_distances(points[[0, -1]], points).min(0).argmax())


def _frame_of(focus: float, clock: np.ndarray, frames: slice) -> int:
    kept = clock[frames]
    if not kept[0] - 0.01 <= focus <= kept[-1] + 0.01:
        raise InputError(f"the focus must lie in the part that is kept, {kept[0]:.2f} to {kept[-1]:.2f} s")
    return frames.start + int(np.abs(kept - focus).argmin())


def _require_length(seconds: float) -> None:
    if not LEAST_SECONDS <= round(seconds, 3) <= MOST_SECONDS:
        limits = f"a recording may last from {LEAST_SECONDS} to {MOST_SECONDS} s"
        raise InputError(f"that part lasts {seconds:.1f} s, and {limits}; choose another with --start and --end")


def require_seen(motion: Motion, cut: Cut, limb: str) -> None:
    filled, times = motion.states[cut.frames] == JointState.FILLED, motion.times[cut.frames]
    if (share := filled[:, LIMB_JOINTS].mean()) > 0.5:
        raise InputError(f"{share:.0%} of its limbs' joints were filled in, not seen; film the whole body")
    kind = limb.removesuffix("s")
    for side in ([cut.side] if limb == kind else SIDES) if kind in _LIMBS else []:
        if filled[:, indices(*(f"{side}_{part}" for part in _LIMBS[kind]))].mean() > 0.5:
            raise InputError(f"its {side} {kind}, which makes the technique, was mostly filled in, not seen")
    if any(run.stop - run.start > _LONGEST_ABSENCE * motion.fps for run in runs(filled.all(1))):
        raise InputError("nobody is seen for part of it; choose another with --start and --end")
    if any(times[0] < time <= times[-1] for time in motion.cuts):
        raise InputError("it cuts to another shot; choose one with --start and --end")


def _standard_side(points: np.ndarray, side: str) -> np.ndarray:
    return points if side == SIDES[0] else mirrored(points)


def standardised(points: np.ndarray, fps: float, side: str) -> np.ndarray:
    times = np.arange(int((len(points) - 1) / fps * FPS + 1e-3) + 1) / FPS
    points = retargeted(sampled(_standard_side(points, side), times * fps), STANDARD, FPS)
    soles = points[:, TOES + HEELS, 1].min(1)
    points[..., 1] -= np.minimum(soles, np.quantile(soles, 0.3))[:, None]
    return set_down(points, points[0, 0], np.zeros(3), -float(heading_of(points[0])))
