"""From what one fixed camera sees to a level room with a floor and a path through it.

The picture fixes the direction to the trunk, which leaves its distance. Four things speak to that: the body's
size in the picture, the speed that the network reads from its movement, planted feet staying still, and planted
feet being on the floor. The lens, the camera's tilt and the floor are chosen to make the four agree best.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.transform import Rotation

from taolu.generator.inference import Belief
from taolu.motion.skeleton import FOOT_POINTS, SOLE_DEPTHS, TRUNK_CORNERS
from taolu.motion.timing import follow
from taolu.motion.vectors import UP, dot, length, rotate, shortest_turn, unit

_FIT_FPS = 8
_FIT_FRAMES = 2400
_TOWARD_CAMERA = np.array([0, 0, 1.0])
_PHONE_FOCAL = 0.85  # in lengths of the picture's long side
_USUAL_DISTANCE = 4.5  # metres

# Standard deviations. Errors last about a second, so each counts once a second whatever the frame rate.
_ZOOM_ERROR = 0.03
_SPEED_ERROR = 0.09  # m/s
_SLIDE_ERROR = 0.07  # m/s
_FLOOR_ERROR = 0.03  # m
_TILT_ERROR = np.radians(3)
_LOG_FOCAL_ERROR = 0.35


@dataclass(frozen=True, eq=False)
class _Views:
    """Frames of a belief, `seconds` apart: the trunk's place in the picture, and vectors in each frame's view."""

    seconds: float
    centre: np.ndarray
    zoom: np.ndarray
    feet: np.ndarray
    up: np.ndarray
    velocity: np.ndarray
    planted: np.ndarray


class Placed(NamedTuple):
    """(frames, 25, 3) points in metres and their spread, with the floor at 0, and (frames, 3, 4) maps to the pixels."""

    points: np.ndarray
    spread: np.ndarray
    projections: np.ndarray


def _solve(views: _Views, focal: float, tilt: np.ndarray, floor: float) -> tuple[np.ndarray, ...]:
    """Turns to the room from each view and from the camera, the trunk's place from the camera, and the misfits."""
    rays = np.c_[views.centre, np.full(len(views.centre), -focal)]
    by_size = length(rays) / views.zoom
    to_camera = shortest_turn(_TOWARD_CAMERA, -unit(rays))
    level = shortest_turn(unit(rotate(to_camera, views.up).mean(0)), UP)
    level = Rotation.from_rotvec([tilt[0], 0, tilt[1]]).as_matrix() @ level
    turns, rays = level @ to_camera, unit(rays) @ level.T
    feet = views.feet @ turns.mT

    # Distances: by size, then by each foot on the floor, as weight * (slope * distance - value)^2.
    slopes = np.c_[np.ones(len(rays)), np.repeat(rays[:, 1:2], 4, 1)]
    values = np.c_[by_size, floor + SOLE_DEPTHS - feet[..., 1]]
    weights = views.seconds * np.c_[(_ZOOM_ERROR * by_size) ** -2, views.planted**2 / 2 / _FLOOR_ERROR**2]
    # Changes of distance: by the trunk's speed, then by each foot staying still.
    speed = -(views.velocity[1:, 2] + views.velocity[:-1, 2]) / 2
    changes = np.c_[speed * views.seconds, -dot(np.diff(feet, axis=0), rays[1:, None])[..., 0]]
    still = views.planted[1:] * views.planted[:-1]
    change_weights = np.c_[np.full(len(speed), _SPEED_ERROR**-2), still / 2 / _SLIDE_ERROR**2] / views.seconds

    mass, change_mass = (weights * slopes**2).sum(1), change_weights.sum(1)
    target, change = (weights * slopes * values).sum(1) / mass, (change_weights * changes).sum(1) / change_mass
    distance = follow(target, mass, change_mass, change)
    misfits = [
        np.sqrt(weights) * (slopes * distance[:, None] - values),
        np.sqrt(change_weights) * (np.diff(distance)[:, None] - changes),
    ]
    return turns, level, distance[:, None] * rays, np.concatenate([misfit.ravel() for misfit in misfits])


def centre_and_pose(belief: Belief) -> tuple[np.ndarray, np.ndarray]:
    """The trunk's place in the picture, and the points about it in metres, in each frame's view."""
    centre = belief.points[:, TRUNK_CORNERS].mean(1)
    return centre, (belief.points - centre[:, None]) / belief.zoom[:, None, None]


def spread_in_room(belief: Belief, turns: np.ndarray) -> np.ndarray:
    return np.sqrt((belief.spread / belief.zoom[:, None, None]) ** 2 @ turns.mT**2)


def place_in_room(belief: Belief, fps: float, image_size: tuple[int, int] | None) -> Placed:
    """The camera looks along -Z."""
    centre, pose = centre_and_pose(belief)
    if image_size:
        middle, usual_focal = np.array(image_size) * [0.5, -0.5], _PHONE_FOCAL * max(image_size)
    else:
        middle, usual_focal = centre[:, :2].mean(0), _USUAL_DISTANCE * np.median(belief.zoom)

    def every(step: int) -> _Views:
        columns = (
            centre[:, :2] - middle,
            belief.zoom,
            pose[:, FOOT_POINTS],
            belief.up,
            belief.velocity,
            belief.planted,
        )
        return _Views(step / fps, *(column[::step] for column in columns))

    sparse = every(min(max(1, round(fps / _FIT_FPS), len(pose) // _FIT_FRAMES), len(pose) - 1))

    def misfit(camera: np.ndarray) -> np.ndarray:
        focal = usual_focal * np.exp(camera[0])
        priors = camera[:3] / [_LOG_FOCAL_ERROR, _TILT_ERROR, _TILT_ERROR]
        return np.r_[_solve(sparse, focal, camera[1:3], camera[3])[-1], priors, 1e-3 * camera[3]]

    first_floor = np.median((centre[:, 1] - middle[1]) / belief.zoom + pose[:, FOOT_POINTS, 1].min(1))
    camera = least_squares(misfit, [0, 0, 0, first_floor], method="lm", x_scale=[1, 0.1, 0.1, 0.3], ftol=1e-3).x
    focal = usual_focal * np.exp(camera[0])
    turns, level, path, _ = _solve(every(1), focal, camera[1:3], camera[3])
    origin = np.array([path[0, 0], camera[3], path[0, 2]])
    lens = np.array([[focal, 0, -middle[0]], [0, -focal, middle[1]], [0, 0, -1]])
    projections = np.tile(lens @ level.T @ np.c_[np.eye(3), origin], (len(pose), 1, 1))
    return Placed(pose @ turns.mT + (path - origin)[:, None], spread_in_room(belief, turns), projections)
