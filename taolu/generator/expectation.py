"""Which key poses to expect in a recording, and when: from a technique's name, or from a sequence."""

import numpy as np
import torch

from taolu.generator.context import ROUGHLY
from taolu.generator.keys import KeyPose, key_poses_of
from taolu.generator.limbs import MIDDLES, TIPS, mirror_shape, shape_of
from taolu.generator.plans import Plan
from taolu.generator.textbook import ACTING_LIMB, mirrored, textbook_keys
from taolu.motion.kinematics import with_nose_and_heels
from taolu.motion.motion import JointState, Motion
from taolu.motion.proportions import leg_length
from taolu.motion.skeleton import LIMB_JOINTS, SIDES
from taolu.motion.timing import runs
from taolu.motion.vectors import length
from taolu.ontology.compiler import Compiler
from taolu.recognizer.exemplars import definition_of
from taolu.synthetic.poser import LEG

_RATE = 8  # moments a second that are aligned
_STEP_COSTS = np.array([0.01, 0, 0.01, 0.03])  # metres, to get on by 0, 1, 2 and 3 moments of the plan
_LONGEST_TECHNIQUE, _AT_REST, _PEAKED = 4, 0.01, 3  # seconds; metres; a power
_UNSEEN, _OTHER_SIDE = 0.15, 0.01


def in_gaps(compiler: Compiler, technique: str, side: str | None, motion: Motion, hidden: np.ndarray) -> list[KeyPose]:
    """A strike, block or kick is taken to happen where its limb is lost and the rest of the body moves.

    In any other case the network must find the moment and the side by itself.
    """
    first_limb, sides = ACTING_LIMB.get(definition_of(compiler, technique)[1]), [side] if side else SIDES
    gaps = (
        []
        if first_limb is None
        else [(each, gap) for each in sides for gap in runs(hidden[:, first_limb + SIDES.index(each)])]
    )
    timed = [
        key._replace(time=key.time + focus, leeway=ROUGHLY)
        for each, gap in gaps
        if (focus := _busiest_moment(motion, gap)) is not None
        for key in textbook_keys(compiler, technique, each)
    ]
    return timed or [key for each in sides for key in textbook_keys(compiler, technique, each)]


def _busiest_moment(motion: Motion, gap: slice) -> float | None:
    """When the seen joints stray most from a straight way across; None if the gap is too long, or they are at rest."""
    seen = (motion.states[gap][:, LIMB_JOINTS] != JointState.FILLED).mean(0) > 0.5
    points = (motion.positions[gap][:, LIMB_JOINTS] - motion.positions[gap, :1])[:, seen]
    if len(points) > _LONGEST_TECHNIQUE * motion.fps or not seen.any():
        return None
    astray = length(points - np.linspace(points[0], points[-1], len(points))).mean(1)
    if astray.max() < _AT_REST:
        return None
    return float(np.average(motion.times[gap], weights=astray**_PEAKED))


def in_order(plan: Plan, motion: Motion) -> list[KeyPose]:
    """The plan's key poses at the times when the motion passes them, each on the side that fits better.

    The motion may have any tempo, and may show only a part of the plan.
    """
    step, plan_step = (max(1, round(fps / _RATE)) for fps in (motion.fps, plan.fps))
    points = with_nose_and_heels(motion)[::step]
    own, planned = (
        shape_of(torch.tensor(each.T[None], dtype=torch.float32))
        for each in (points * LEG / leg_length(points), plan.points[::plan_step])
    )
    seen = torch.from_numpy(motion.states[::step, MIDDLES + TIPS] != JointState.FILLED)
    weights = torch.nn.functional.pad(torch.where(seen, 1, _UNSEEN), (0, 1), value=1).repeat(1, 3) / 9
    own = own.flatten(0, 2).T
    same, other = (
        ((weights * own**2).sum(1, True) - 2 * weights * own @ each + weights @ each**2).clamp(min=0).sqrt().numpy()
        for each in (planned.flatten(0, 2), mirror_shape(planned).flatten(0, 2))
    )
    path = _cheapest_path(np.minimum(same, other + _OTHER_SIDE))

    keys = []
    for key in key_poses_of(plan, ROUGHLY):
        moment = min(round(key.time * plan.fps / plan_step), same.shape[1] - 1)
        if path[0] <= moment <= path[-1]:
            frame, near = int(np.searchsorted(path, moment)), np.flatnonzero(abs(path - moment) <= _RATE / 2)
            is_mirrored = (other[near, path[near]] + _OTHER_SIDE - same[near, path[near]]).sum() < 0
            keys.append((mirrored(key) if is_mirrored else key)._replace(time=frame * step / motion.fps))
    return keys


def _cheapest_path(costs: np.ndarray) -> np.ndarray:
    """For each row a column, never going back."""
    totals, steps = costs[0], np.zeros(costs.shape, np.int8)
    for row in range(1, len(costs)):
        padded = np.r_[np.full(len(_STEP_COSTS) - 1, np.inf), totals]
        options = np.lib.stride_tricks.sliding_window_view(padded, len(_STEP_COSTS))[:, ::-1] + _STEP_COSTS
        steps[row], totals = options.argmin(1), options.min(1) + costs[row]
    path = [int(totals.argmin())]
    for row in range(len(costs) - 1, 0, -1):
        path.append(path[-1] - int(steps[row, path[-1]]))
    return np.array(path[::-1])
