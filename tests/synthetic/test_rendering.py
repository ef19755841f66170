from dataclasses import replace
from importlib.util import find_spec

import numpy as np
import pytest

from taolu.errors import InputError, TaoluError
from taolu.motion.skeleton import LIMB_JOINTS, both
from taolu.motion.vectors import length
from taolu.synthetic.drills import random_drill
from taolu.synthetic.rendering.footage import frames, write_video
from taolu.synthetic.rendering.pairs import as_pairs, errors_of
from taolu.synthetic.rendering.scene import stage
from taolu.synthetic.rendering.takes import record_take
from taolu.vision.pose.models import LANDMARKER, read_model

DRILL = random_drill(np.random.default_rng(0), 30)[:10]


@pytest.fixture(scope="module")
def renderer(unavailable):
    if not (find_spec("anny") and find_spec("moderngl")):
        unavailable("needs the render extra")


def last_frame(scene):
    return list(frames(scene))[-1].astype(int)


def test_one_seed_gives_one_picture(renderer):
    first, again, other = (last_frame(stage(DRILL[:2], 30, seed, size=(96, 96))) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert np.abs(first - other).mean() > 10


def test_the_body_keeps_the_motions_hips_and_ankles(renderer):
    kept = both("hip", "ankle")
    truth = stage(DRILL, 30, 3).truth[:, kept].reshape(-1, 3)
    given = DRILL[:, kept].reshape(-1, 3)
    assert length(truth - truth[0]) == pytest.approx(length(given - given[0]))
    assert truth[:, 1] == pytest.approx(given[:, 1])


@pytest.mark.parametrize("moving", [False, True])
def test_everybody_and_their_image_is_drawn_at_their_true_points(renderer, moving):
    scene = stage(DRILL, 30, 4, others=[DRILL + [1.5, 0, 0]], mirror=True, moving_camera=moving, facing=0)
    assert len(scene.figures) == 4
    assert np.ptp(scene.camera.places, axis=0).any() == moving

    def painted(figure, grey):
        paint = figure.paint.copy()
        paint[:, :3] = grey
        return last_frame(replace(scene, figures=(replace(figure, paint=paint),)))

    for figure in scene.figures:
        columns, rows = scene.camera.project(figure.points)[-1, LIMB_JOINTS].astype(int).T
        assert (painted(figure, 1) - painted(figure, 0))[rows, columns].min() > 30


def test_the_tracker_reads_a_rendered_person_as_a_person(renderer, unavailable, tmp_path):
    try:
        read_model(LANDMARKER)
    except TaoluError as error:
        unavailable(str(error))
    take = record_take(stage(DRILL, 30, 5, facing=20, outfit="gi"), tmp_path / "take")
    assert take.observation.times == pytest.approx(np.arange(len(DRILL)) / 30, abs=1e-3)
    assert take.observation.scores[:, LIMB_JOINTS].mean() > 0.8
    pairs = as_pairs([take], mirrored=True)
    assert pairs.real.sum() == 2 * len(DRILL)
    assert errors_of(*pairs[:3]).values[:, :2, LIMB_JOINTS].norm(dim=1).median() < 0.05


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"points": DRILL[:, :22]}, "25 or 27 points"),
        ({"points": DRILL * np.nan}, "gaps"),
        ({"others": [DRILL[:5]]}, "same two or more frames"),
        ({"fps": 0}, "frame rate"),
        ({"size": (641, 480)}, "even"),
        ({"outfit": "cape"}, "no outfit"),
    ],
)
def test_bad_input_names_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        stage(**{"points": DRILL, "fps": 30, "seed": 0} | change)


def test_an_unwritable_video_is_named(renderer, tmp_path):
    with pytest.raises(TaoluError, match="cannot be written"):
        write_video(stage(DRILL, 30, 0), tmp_path / "missing" / "take.mp4")
