"""Make the frames that a motion lacks: in a long gap, or between two recordings."""

from dataclasses import replace
from typing import Any

import numpy as np

from taolu.generator.footwork import in_the_air
from taolu.generator.inlaying import inlaid, overlaid
from taolu.generator.network import Generator
from taolu.generator.plans import Plan
from taolu.generator.rigging import ANKLES, about_up, retargeted, rig_from, rig_of, set_down, standing_on
from taolu.generator.routes import executions
from taolu.generator.splicing import carried_on, footing, transition, transition_seconds
from taolu.generator.stretches import PER_FRAME, body_of, points_of, sampled
from taolu.generator.synthesis import naturalise
from taolu.motion.kinematics import fit_skeleton
from taolu.motion.motion import JointState, Motion
from taolu.motion.proportions import leg_of
from taolu.motion.skeleton import JOINTS
from taolu.motion.vectors import UP, rotate
from taolu.ontology.compiler import Compiler

_SPREAD = 0.3  # metres
_CONTEXT = 1.0  # seconds looked at on each side


def around(motion: Motion, gap: slice) -> tuple[np.ndarray, np.ndarray]:
    """The points just before some frames, and just after."""
    reach = max(2, round(_CONTEXT * motion.fps))
    before, after = slice(max(0, gap.start - reach), gap.start), slice(gap.stop, gap.stop + reach)
    return points_of(motion, before), points_of(motion, after)


def natural_plan(network: Generator, compiler: Compiler, plan: Plan) -> Plan:
    """The network moves the body; the feet keep the plan's path, and the bones their lengths."""
    if not plan.waypoints:
        return plan
    own = rig_of(plan.points, plan.fps)
    rig = rig_of(naturalise(network, compiler, plan, variety=0).points, plan.fps).on_body(own.offsets)
    return Plan(standing_on(rig, plan.points[:, ANKLES], own.frames[:, ANKLES], plan.fps), plan.fps, plan.waypoints)


def filled(motion: Motion, gap: slice, plan: Plan | None, own_legs: bool = False) -> Motion:
    """With the plan played in the gap, or else a plain transition; with `own_legs`, the one above the other."""
    (before, after), frames = around(motion, gap), gap.stop - gap.start
    if plan is None or own_legs:
        made = transition(before, after, frames, motion.fps)
        made = overlaid(made, _performed(plan, frames, motion, before), motion.fps) if plan else made
    else:
        # The transitions may cut into the plan, but never so far that a technique is lost.
        shares = [each.time * plan.fps / len(plan.points) for each in executions(plan)]
        inner = [share for share in shares if 0.02 < share < 0.98] or [0.5]
        spare = int(frames * min(inner[0], 0.35)), int(frames * min(1 - inner[-1], 0.35))
        made = inlaid(before, _performed(plan, frames, motion, before, after), after, motion.fps, frames, spare)
    arrays = {name: getattr(motion, name).copy() for name in PER_FRAME}
    for name, values in _made_frames(motion, before, made, after).items():
        arrays[name][gap] = values
    return replace(motion, **arrays, cuts=tuple(sorted({*motion.cuts, *_seams(gap, motion.fps)})), nature="completed")


def joined(first: Motion, second: Motion, plan: Plan | None) -> tuple[Motion, slice]:
    """With the frames that were made. The second gets the first's body and frame rate. It has no notes."""
    fps, body, count = first.fps, body_of(first), len(first.positions)
    frames = np.arange(int(second.duration * fps + 1e-3) + 1) * second.fps / fps
    own = sampled(points_of(second), frames)
    scale, theirs = leg_of(body) / leg_of(second.offsets), retargeted(own, body, fps)
    # A joint is the less sure by as much as the other body moved it.
    moved = np.hypot(scale * second.uncertainty[np.rint(frames).astype(int)], (theirs - scale * own)[:, : len(JOINTS)])
    before = points_of(first, slice(-max(2, round(_CONTEXT * fps)), None))
    theirs[..., 1] += _ankle_height(points_of(first)) - _ankle_height(theirs)

    lead_in = before
    if plan is not None:
        lead_in = carried_on(before, _performed(plan, round(len(plan.points) / plan.fps * fps), first, before), fps)
    anchor, spot, turn = footing(lead_in, theirs, fps)
    # Judging takes a camera's depth to lie along Z, so what was filmed is not turned.
    turn *= not second.from_camera
    theirs = set_down(theirs, anchor, spot, turn)
    if plan is None:
        made = transition(before, theirs, round(transition_seconds(before, theirs, fps) * fps), fps)
    else:
        made = inlaid(before, lead_in, theirs, fps, None, (0, 0))

    neighbours = [
        np.floor(frames + 1e-3).astype(int),
        np.ceil(frames - 1e-3).astype(int).clip(max=len(second.states) - 1),
    ]
    later = _posed(first, theirs) | {
        "states": second.states[neighbours].max(0),
        "uncertainty": np.sqrt(rotate(about_up(turn) ** 2, moved**2)),
        "contacts": second.contacts[neighbours].min(0),
    }
    between = _made_frames(first, before, made, theirs[: len(before)])
    arrays: dict[str, Any] = {
        name: np.concatenate([getattr(first, name), between[name], later[name]]) for name in PER_FRAME
    }
    gap = slice(count, count + len(made))
    start = gap.stop / fps
    motion = replace(
        first,
        **arrays,
        size_source="assumed" if second.size_source == "assumed" else first.size_source,
        from_camera=first.from_camera or second.from_camera,
        notes=(),
        cuts=(*first.cuts, *_seams(gap, fps), *(start + time for time in second.cuts)),
        unsteady=(*first.unsteady, *((start + begin, start + end) for begin, end in second.unsteady)),
        projections=None,
        nature="completed",
        root_relative=first.root_relative or second.root_relative,
    )
    return motion, gap


def _seams(gap: slice, fps: float) -> tuple[float, float]:
    """They count as cuts, or a made approach would get the technique after it named and judged."""
    return gap.start / fps, gap.stop / fps


def _ankle_height(points: np.ndarray) -> float:
    return float(np.quantile(points[:, ANKLES, 1].min(1), 0.25))


def _performed(plan: Plan, frames: int, motion: Motion, *near: np.ndarray) -> np.ndarray:
    """In so many frames, by the motion's body, standing as high on its ankles as it does in the stretches `near`."""
    points = sampled(plan.points, np.linspace(0, len(plan.points) - 1, max(frames, 2)))
    points = retargeted(points, body_of(motion), motion.fps)
    return points + (_ankle_height(np.concatenate(near)) - _ankle_height(points)) * UP


def _posed(motion: Motion, points: np.ndarray) -> dict[str, np.ndarray]:
    """The positions and rotations that bring the motion's own skeleton to these points."""
    fitted, rotations, _ = fit_skeleton(points, motion.fps)
    positions = rig_from(fitted[:, 0], rotations).on_body(body_of(motion)).points[:, : len(JOINTS)]
    return {"positions": positions + motion.floor * UP, "rotations": rotations}


def _made_frames(motion: Motion, before: np.ndarray, made: np.ndarray, after: np.ndarray) -> dict[str, np.ndarray]:
    whole, own = np.concatenate([before, made, after]), slice(len(before), len(before) + len(made))
    arrays = {name: values[own] for name, values in _posed(motion, whole).items()}
    return arrays | {
        "states": np.full((len(made), len(JOINTS)), JointState.FILLED, motion.states.dtype),
        "uncertainty": np.full((len(made), len(JOINTS), 3), _SPREAD),
        "contacts": ~in_the_air(whole, motion.fps)[own],
    }
