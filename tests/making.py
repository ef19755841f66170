"""Motions with known answers, made without the network."""

import numpy as np

from taolu.motion.kinematics import fit_skeleton
from taolu.motion.motion import JointState, Motion
from taolu.motion.observation import Observation
from taolu.motion.skeleton import indices
from taolu.synthetic.poser import perform


def posed(poses, *, fps=30, uncertainty=0.001, filled=(), change=lambda points: points):
    positions, rotations, offsets = fit_skeleton(change(perform(poses, fps)), fps)
    states = np.zeros(positions.shape[:2], np.uint8)
    states[:, indices(*filled)] = JointState.FILLED
    contacts = np.ones((len(positions), 2), bool)
    spread = np.full(positions.shape, uncertainty)
    return Motion(positions, rotations, offsets, fps, states, spread, contacts, 0.0, 1.7, "measured", False)


def captured(points, fps=30, keep=slice(None)):
    kept = np.full_like(points, np.nan)
    kept[:, keep] = points[:, keep]
    return Observation(kept, np.arange(len(points)) / fps, np.ones(points.shape[:2]))
