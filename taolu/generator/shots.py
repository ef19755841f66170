"""Place a filmed performance in the room piece by piece, since the camera may cut or move."""

import numpy as np
from scipy.spatial.transform import Rotation

from taolu.generator import feet
from taolu.generator.inference import Belief
from taolu.generator.room import Placed, centre_and_pose, place_in_room, spread_in_room
from taolu.motion.observation import Observation
from taolu.motion.skeleton import FOOT_POINTS
from taolu.motion.timing import follow, frames_at, pieces, within
from taolu.motion.vectors import UP, rotate, shortest_turn, unit

_SHORTEST = 3  # frames
_TILT_SECONDS = 0.4  # a hand-held camera tilts more slowly than the network's sense of up wavers
_FOOT_OVER_TRUNK = 6  # how much more a planted foot says of the trunk's speed than the network's guess


def place_filmed(belief: Belief, observation: Observation, fps: float) -> Placed:
    unsteady, cuts = within(observation.unsteady, observation.times), frames_at(observation.cuts, fps)
    placed: list[Placed] = []
    for piece in pieces(len(unsteady), [*cuts, *1 + np.flatnonzero(np.diff(unsteady))], _SHORTEST):
        part = belief.part(piece)
        own = (
            _place_by_steps(part, fps)
            if unsteady[piece].mean() > 0.5
            else place_in_room(part, fps, observation.image_size)
        )
        own = own._replace(points=feet.settle_on_floor(own.points, part.planted, fps))
        placed.append(_carried_on(own, placed[-1].points[-1], turning=piece.start not in cuts) if placed else own)
    return Placed(*map(np.concatenate, zip(*placed, strict=True)))


def _place_by_steps(belief: Belief, fps: float) -> Placed:
    """With no fixed camera, the path comes from the planted feet and from how the body moves."""
    centre, pose = centre_and_pose(belief)
    turns = shortest_turn(unit(follow(belief.up, np.ones(len(pose)), (_TILT_SECONDS * fps) ** 2)), UP)
    pose = pose @ turns.mT
    still = _FOOT_OVER_TRUNK * (belief.planted[1:] * belief.planted[:-1])[..., None]
    pushes = (still * -np.diff(pose[:, FOOT_POINTS], axis=0)).sum(1)
    steps = (rotate(turns, belief.velocity)[1:] / fps + pushes) / (1 + still.sum(1))
    path = np.vstack([np.zeros(3), steps.cumsum(0)]) - UP * pose[0, FOOT_POINTS, 1].min()
    points = feet.settle_on_floor(pose + path[:, None], belief.planted, fps)

    projections = np.zeros((len(pose), 3, 4))
    projections[:, :2, :3] = belief.zoom[:, None, None] * turns.mT[:, :2]
    projections[:, :2, 3] = centre[:, :2] - rotate(projections[:, :2, :3], (points - pose)[:, 0])
    projections[:, 1] *= -1
    projections[:, 2, 3] = 1
    return Placed(points, spread_in_room(belief, turns), projections)


def _carried_on(piece: Placed, last: np.ndarray, turning: bool) -> Placed:
    """Move a piece so that it starts where the one before ended and, within one shot, facing the same way."""
    before, now = ((points - points[0]) @ [1, 0, 1j] for points in (last, piece.points[0]))
    turn = Rotation.from_rotvec(UP * np.angle(np.vdot(before, now)) * turning).as_matrix()
    shift = (last[0] - turn @ piece.points[0, 0]) * [1, 0, 1]
    back = np.vstack([np.c_[turn.T, -turn.T @ shift], [0, 0, 0, 1]])
    return Placed(piece.points @ turn.T + shift, np.sqrt(piece.spread**2 @ turn.T**2), piece.projections @ back)
