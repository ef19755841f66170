from itertools import islice

import av
import numpy as np
import pytest

from taolu.errors import InputError
from taolu.motion.skeleton import INDEX, POINTS, both
from taolu.vision.video import detect_video

DETECTED = [INDEX["nose"], *both("shoulder", "elbow", "wrist", "hand", "hip", "knee", "ankle", "heel", "foot")]


@pytest.fixture(scope="module")
def person(shared):
    """A 270 x 480 picture that a standing person half fills."""
    with av.open(shared / "data/video/real/karate_form.mp4") as container:
        return next(islice(container.decode(video=0), 10, None)).to_ndarray(format="rgb24", width=270, height=480)


def stage(*placed):
    """A wide picture with each (image, left edge) standing on its floor."""
    canvas = np.full((480, 1080, 3), 120, np.uint8)
    for image, left in placed:
        canvas[-len(image) :, left : left + image.shape[1]] = image
    return canvas


def shrunk(image):
    return av.VideoFrame.from_ndarray(image, "rgb24").to_ndarray(width=190, height=338)


def hips_x(observation):
    return observation.points[:, both("hip"), 0].mean(axis=1)


@pytest.mark.parametrize(("case", "pixels"), [("opencap_walk", 4.5), ("pose2sim_balance_cam1", 7)])
def test_points_agree_with_mediapipe(shared, case, pixels):
    folder = shared / "data/video/truth" / case
    reference = np.genfromtxt(folder / "keypoints.csv", delimiter=",", names=True)
    shares = []
    observation = detect_video(folder / "video.mp4", shares.append)

    assert observation.times - observation.times[0] == pytest.approx(reference["time"], abs=1e-4)
    errors = []
    for name in POINTS:
        if f"{name}_x" in reference.dtype.names:
            expected = np.column_stack([reference[f"{name}_x"], reference[f"{name}_y"]])
            errors.append(np.nanmedian(np.linalg.norm(observation.points[:, INDEX[name]] - expected, axis=1)))
            assert np.median(abs(observation.scores[:, INDEX[name]] - reference[f"{name}_score"])) < 0.2
    assert np.mean(errors) < pixels
    assert max(errors) < 2.5 * pixels
    assert np.flatnonzero(observation.seen.any(axis=0)).tolist() == sorted(DETECTED)
    assert observation.notes == ()
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert 0.4 < shares[len(shares) // 2] < 0.6


def test_a_turned_file_gives_the_upright_points(write_video, person):
    def detect(quarters):
        images = 2 * [np.rot90(person, -quarters)]
        return detect_video(write_video(images, prepare=lambda stream: stream.set_display_rotation(90 * quarters)))

    upright, *turned = map(detect, range(4))
    for observation in turned:
        assert observation.image_size == (270, 480)
        assert np.median(abs(observation.points - upright.points)[:, DETECTED]) < 1.5


def test_points_outside_the_picture_are_missing(write_video, person):
    observation = detect_video(write_video(3 * [person[:320]]))
    assert observation.seen[:, both("shoulder", "hip")].all()
    assert not observation.seen[:, both("ankle", "foot")].any()
    assert not observation.scores[~observation.seen].any()


def test_frames_with_nobody_keep_their_rows(write_video, person):
    empty, left, right = stage(), stage((person, 100)), stage((person, 700))
    observation = detect_video(write_video(2 * [empty] + 3 * [left] + 10 * [empty] + 3 * [right], rate=5))
    assert observation.seen.any(axis=1).tolist() == 2 * [False] + 3 * [True] + 10 * [False] + 3 * [True]
    assert hips_x(observation)[-1] - hips_x(observation)[4] == pytest.approx(600, abs=10)


def test_a_bystander_never_takes_the_place_of_the_prominent_person(write_video, person):
    bystander = (shrunk(person), 620)
    together, alone = stage((person, 250), bystander), stage(bystander)
    observation = detect_video(write_video(3 * [together] + 8 * [alone] + 3 * [together], rate=2))
    assert observation.seen.any(axis=1).tolist() == 3 * [True] + 8 * [False] + 3 * [True]
    assert np.nanmax(hips_x(observation)) < 520


def test_two_people_are_noted_and_one_is_followed(shared):
    observation = detect_video(shared / "data/video/real/two_people.mp4")
    assert len(observation.notes) == 1
    assert "2 people" in observation.notes[0]
    assert "on the right" in observation.notes[0]
    assert abs(np.diff(hips_x(observation))).max() < 40


def test_a_video_of_nobody_is_refused_without_chatter(write_video, capfd):
    with pytest.raises(InputError, match="^nobody was found in it$"):
        detect_video(write_video(5 * [stage()]))
    assert capfd.readouterr() == ("", "")
