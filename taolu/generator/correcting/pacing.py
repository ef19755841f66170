"""Give a hold the time that its rule asks for. This alone changes a recording's length."""

from dataclasses import replace

import numpy as np

from taolu.generator.correcting.rig import Tracks
from taolu.generator.correcting.verdicts import Verdicts
from taolu.generator.stretches import PER_FRAME
from taolu.motion.motion import Motion
from taolu.motion.skeleton import JOINTS, SIDES
from taolu.motion.turns import in_room, matrices, placed
from taolu.motion.vectors import unit
from taolu.ontology.judging import Check
from taolu.ontology.measuring import span_of
from taolu.ontology.readings import body_of
from taolu.ontology.spans import still_frames

_SPARE_FRAMES = 2


def is_about_pace(check: Check) -> bool:
    return check.rule.quantity.measure == "still_for"


def paced_frames(verdicts: Verdicts, faults: list[Check]) -> np.ndarray:
    """For each frame of the motion with these holds lengthened or shortened, the frame that it shows."""
    fps, frames = verdicts.motion.fps, np.arange(len(verdicts.motion.positions), dtype=float)
    arrivals, taken = frames.copy(), np.zeros(len(frames), bool)
    for fault in sorted(faults, key=lambda fault: -fault.rule.low):
        rule, (value, margin) = fault.rule, (fault.measurement.value or 0, fault.measurement.margin or 0)
        body = body_of(verdicts.motion, fault.side or SIDES[0])
        still = still_frames(body, span_of(fault.segment), body.point(rule.quantity.points[0]))
        if still is None or taken[still].any():
            continue
        taken[still], count = True, still.stop - still.start
        clearance = min(margin + _SPARE_FRAMES / fps, (rule.high - rule.low) / 2)
        added = max(2 - count, round(fps * (np.clip(value, rule.low + clearance, rule.high - clearance) - value)))
        spare = 0.5 * (count == 1)
        share = ((frames - still.start + spare) / max(count - 1, 1)).clip(0, 1)
        # A pause eases in and out; a cut must not, or its middle would run backward.
        arrivals += added * (share**2 * (3 - 2 * share) if added > 0 else share)
    return np.interp(np.arange(round(arrivals[-1]) + 1), arrivals, frames)


def at_frames(motion: Motion, frames: np.ndarray) -> Motion:
    """The motion at these rising frames, which may lie between its own. Whole ones are kept bit for bit."""
    nearest = frames.round().astype(int)
    arrays = {name: getattr(motion, name)[nearest] for name in PER_FRAME}
    if (between := abs(frames - nearest) > 1e-9).any():
        tracks, _ = Tracks(motion).at(frames[between, None])
        turns = arrays["rotations"][between] = unit(tracks[:, : len(JOINTS)]).astype(np.float32)
        positions = placed(tracks[:, -1, :3], in_room(matrices(turns)), motion.offsets)
        arrays["positions"][between] = positions.astype(np.float32)

    def moved(time: float) -> float:
        return float(np.interp(time * motion.fps, frames, np.arange(len(frames))) / motion.fps)

    first, last = frames[[0, -1]] / motion.fps
    return replace(
        motion,
        **arrays,
        cuts=tuple(moved(cut) for cut in motion.cuts if first < cut <= last),
        unsteady=tuple((moved(start), moved(end)) for start, end in motion.unsteady if start <= last and first <= end),
        projections=None if motion.projections is None else motion.projections[nearest],
        source=motion.source and motion.source.at(nearest),
    )
