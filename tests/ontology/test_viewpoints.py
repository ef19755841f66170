from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

import taolu
from examples.poses import STANDING, kick
from taolu.motion.skeleton import JOINTS
from taolu.synthetic.poser import Leg
from tests.making import posed


def kick_check(foot, yaw, depth_error=0.0):
    """Of a front kick that points at the camera when the yaw is 0."""
    turn = Rotation.from_euler("y", yaw, degrees=True).as_matrix()
    motion = posed([STANDING, *kick(foot)], change=lambda points: points @ turn, fps=60)
    depth = np.array([0, 0, depth_error])
    misplaced = motion.positions + np.outer([name == "left_knee" for name in JOINTS], depth / 2)
    motion = replace(motion, from_camera=True, positions=misplaced, uncertainty=motion.uncertainty + depth)
    checks = taolu.check(motion, style="changquan").report.checks
    return next(check for check in checks if check.name == "Kicking leg straight")


def test_a_limb_that_points_at_the_lens_fails_nobody_and_the_advice_is_to_move():
    bent = Leg(0.05, 0.77, 0.85, pitch=40)
    assert kick_check(bent, 90).verdict == "fail"
    assert (check := kick_check(bent, 0)).verdict == "cannot-tell"
    assert check.advice.endswith("film from the side.") or "film from 45°" in check.advice


def test_nobody_is_sent_to_film_along_a_straight_limb():
    check = kick_check(Leg(0.05, 1.0, 0.9, pitch=40), 90, depth_error=0.05)
    assert check.verdict == "cannot-tell" and "film from 45°" in check.advice
