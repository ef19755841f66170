"""From a plan to a finished motion. The network moves the body between the key poses, and the plan keeps the rest."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import distance_transform_edt, gaussian_filter1d

from taolu.generator.clearance import with_arms_clear
from taolu.generator.footwork import ease
from taolu.generator.network import Generator
from taolu.generator.planning import Performance
from taolu.generator.rigging import ANKLES, HEELS, TOES
from taolu.generator.synthesis import naturalise
from taolu.motion.bones import hold_lengths, link_lengths
from taolu.motion.motion import Motion
from taolu.motion.timing import runs
from taolu.ontology.compiler import Compiler
from taolu.synthetic.exact import exact_motion

_LETTING_GO, _STEADYING = 0.35, 0.05  # seconds
_FURTHEST = 0.08  # metres by which the network may move a point
_TOUCHING, _FREE = 0.015, 0.25  # heights of a sole, in metres


def finished(network: Generator, compiler: Compiler, plan: Performance, seed: int | None) -> Motion:
    natural = naturalise(network, compiler, plan, seed or 0, variety=seed is not None)
    return held_to(plan, natural.points)


def held_to(plan: Performance, natural: np.ndarray) -> Motion:
    """The (frames, 25, 3) points, with the plan's executions, recordings, planted feet and bone lengths."""

    def away_from(stretches: list[slice]) -> np.ndarray:
        is_free = np.ones(len(natural), bool)
        for frames in stretches:
            is_free[max(0, frames.start - 1) : frames.stop + 1] = False
        return ease(distance_transform_edt(is_free) / (_LETTING_GO * plan.fps)) if stretches else 1.0 * is_free

    recorded = [frames for _, frames in plan.recorded]
    soles = plan.points[:, [TOES, HEELS], 1].min(1)
    freedom = np.ones((*natural.shape[:2], 1))
    for part in (ANKLES, TOES, HEELS):
        freedom[:, part, 0] = ease((soles - _TOUCHING) / _FREE)

    change = gaussian_filter1d(natural - plan.points, _STEADYING * plan.fps, axis=0, mode="nearest")
    change *= away_from(plan.executions + recorded)[:, None, None] * freedom
    points = plan.points + _FURTHEST * np.tanh(change / _FURTHEST)
    lengths = link_lengths(plan.points, np.ones(natural.shape[:2], bool), symmetric=True)
    points = hold_lengths(points, np.broadcast_to(freedom + 1e-4, points.shape), lengths)
    motion = exact_motion(with_arms_clear(points, away_from(recorded), lengths, plan.fps), plan.fps)
    return replace(motion, contacts=soles < _TOUCHING, size_source="assumed", nature="generated")


def with_recordings_kept(polished: Motion, motion: Motion, plan: Performance) -> Motion:
    """Without each stretch of the polish that reaches into a recording."""
    positions, rotations = polished.positions.copy(), polished.rotations.copy()
    for run in runs((positions != motion.positions).any((1, 2))):
        if any(run.start < frames.stop and frames.start < run.stop for _, frames in plan.recorded):
            positions[run], rotations[run] = motion.positions[run], motion.rotations[run]
    return replace(polished, positions=positions, rotations=rotations)
