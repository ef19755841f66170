"""The training data says what really happened."""

import numpy as np
import pytest
import torch

from taolu.generator.teaching.lessons import make_lessons
from taolu.motion.skeleton import INDEX, PARENTS, both
from taolu.synthetic import camera
from taolu.synthetic.bodies import TWIN
from taolu.synthetic.chance import Chance
from taolu.synthetic.drills import random_drill
from taolu.synthetic.variations import restance, sway_upper_body
from taolu.synthetic.windows import Clip, Corpus

CPU = torch.device("cpu")
DRILL = random_drill(np.random.default_rng(0), 50)[:, :25]
CORPUS = Corpus([Clip(DRILL, 50, 1)], CPU)


def test_a_drill_keeps_its_bones_and_stays_on_the_floor():
    thigh = np.linalg.norm(DRILL[:, INDEX["left_hip"]] - DRILL[:, INDEX["left_knee"]], axis=1)
    assert thigh == pytest.approx(0.42)
    assert np.median(DRILL[:, both("foot"), 1].min(1)) == pytest.approx(0, abs=0.005)


def test_bodies_vary_but_keep_the_standard_leg():
    points = CORPUS.draw(Chance(0, 40, CPU), 60).points
    hip, knee, ankle = (points[:, :, INDEX[f"left_{part}"]] for part in ("hip", "knee", "ankle"))
    thigh, shank = (hip - knee).norm(dim=1).mean(1), (knee - ankle).norm(dim=1).mean(1)
    assert thigh.std() > 0.01
    assert (thigh + shank).numpy() == pytest.approx(0.83, abs=0.003)


def test_a_shots_up_gives_true_heights_and_its_pose_matches_the_picture():
    points = CORPUS.draw(Chance(1, 20, CPU), 60).points
    shot = camera.film(Chance(2, 20, CPU), points)
    heights = (shot.pose * shot.up[:, :, None]).sum(1)
    assert heights.numpy() == pytest.approx((points - camera.trunk_centre(points))[:, 1].numpy(), abs=1e-4)
    flattened = camera.trunk_centre(shot.picture) + shot.pose * shot.zoom[:, None, None]
    assert (flattened - shot.picture)[:, :2].norm(dim=1).median() < 0.02


def test_swapped_points_lie_at_their_twin_and_a_seed_repeats():
    lesson = make_lessons(CORPUS, 3, 2, 30, 120)[1]
    swapped = (lesson.swapped > 0) & (lesson.scores > 0)
    own, twin = (
        (lesson.points - true)[:, :2].norm(dim=1)[swapped]
        for true in (lesson.true_points, lesson.true_points[:, :, TWIN])
    )
    assert twin.median() < 0.05 < own.median()
    assert all(torch.equal(a, b) for a, b in zip(lesson, make_lessons(CORPUS, 3, 2, 30, 120)[1], strict=True))


def test_varied_poses_keep_their_bones_and_their_planted_feet():
    points = torch.tensor(DRILL[:300].T, dtype=torch.float32).repeat(30, 1, 1, 1)
    chance, times, strength = Chance(0, 30, CPU), torch.arange(300).repeat(30, 1) / 50, torch.ones(30)
    varied = restance(chance, sway_upper_body(chance, points, times, strength), times, strength)
    before, after = ((each[:, :, 1:] - each[:, :, list(PARENTS[1:25])]).norm(dim=1) for each in (points, varied))
    assert after.numpy() == pytest.approx(before.numpy(), abs=1e-3)
    assert (varied - points)[:, :, both("wrist", "knee")].norm(dim=1).mean((0, 2)).min() > 0.05
    before, after = (each[:, :, both("ankle")].diff().norm(dim=1) for each in (points, varied))
    assert after[before < 1e-5].quantile(0.95) < 1e-3
