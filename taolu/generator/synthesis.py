"""Make a plan move as a person would."""

from typing import NamedTuple

import numpy as np
import torch
from scipy.ndimage import gaussian_filter1d

from taolu.generator.context import EXACTLY, LATENT, Context
from taolu.generator.inference import believe
from taolu.generator.keys import KeyTable, key_poses_of
from taolu.generator.network import Generator
from taolu.generator.plans import Plan
from taolu.generator.sampling import KNOT
from taolu.motion.observation import Observation
from taolu.motion.skeleton import LIMB_JOINTS, POINTS, both, indices
from taolu.ontology.compiler import Compiler
from taolu.synthetic.bodies import BODY

PLANNED = LIMB_JOINTS + indices("nose") + both("foot", "heel")  # the spine and the collars are the network's affair


class Natural(NamedTuple):
    """(frames, 25, 3) points, whose feet and bone lengths are not yet held; and `planted` as in a Belief."""

    points: np.ndarray
    planted: np.ndarray


def smooth_noise(rng: np.random.Generator, *shape: int) -> np.ndarray:
    """Of unit size, and slow along the last axis."""
    width = KNOT / 3
    white = rng.standard_normal(shape, np.float32)
    return gaussian_filter1d(white, width, mode="wrap") * np.float32(np.sqrt(2 * np.sqrt(np.pi) * width))


def naturalise(network: Generator, compiler: Compiler, plan: Plan, seed: int = 0, variety: float = 1) -> Natural:
    """The plan needs a waypoint, and from 14 to 65 frames a second. With a `variety` of 0 the seed changes nothing."""
    frames = len(plan.points)
    points = np.full((frames, len(POINTS), 3), np.nan)
    points[:, PLANNED] = plan.points[:, PLANNED]
    observation = Observation(points, np.arange(frames) / plan.fps, np.ones(points.shape[:2]))
    table = KeyTable(network, compiler, key_poses_of(plan, EXACTLY))
    noise = torch.from_numpy(variety * smooth_noise(np.random.default_rng(seed), LATENT, max(frames, 8 * KNOT)))

    def context_at(seconds: np.ndarray) -> Context:
        own = noise[:, np.rint(seconds * plan.fps).astype(int)].transpose(0, 1)
        return Context(table.at(seconds), is_plan=torch.ones(len(seconds)), noise=own)

    belief = believe(network, observation, plan.fps, context_at)
    return Natural(belief.points[:, : len(BODY)], belief.planted)
