from itertools import islice

import av
import cv2
import numpy as np
import pytest

from taolu.errors import InputError
from taolu.motion.flips import undo_flips
from taolu.motion.skeleton import INDEX, MIRROR, POINTS, both
from taolu.vision.options import VideoOptions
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
    observation = detect_video(folder / "video.mp4", progress=shares.append).first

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
    assert (observation.cuts, observation.unsteady) == ((), ())
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert 0.35 < shares[len(shares) // 2] < 0.6


def test_a_long_flip_in_real_footage_can_be_undone(shared):
    observation = undo_flips(detect_video(shared / "data/video/truth/pose2sim_balance_cam2/video.mp4").first)
    across = np.subtract(*observation.points[:, both("shoulder"), 0].T)
    assert np.isfinite(across).mean() > 0.9
    assert np.nanmin(across) > 0  # he faces the camera throughout


def test_a_turned_file_gives_the_upright_points(write_video, person):
    def detect(quarters):
        images = 2 * [np.rot90(person, -quarters)]
        path = write_video(images, prepare=lambda stream: stream.set_display_rotation(90 * quarters))
        return detect_video(path).first

    upright, *turned = map(detect, range(4))
    for observation in turned:
        assert observation.image_size == (270, 480)
        assert np.median(abs(observation.points - upright.points)[:, DETECTED]) < 1.5


def test_points_outside_the_picture_are_missing(write_video, person):
    observation = detect_video(write_video(3 * [person[:320]])).first
    assert observation.seen[:, both("shoulder", "hip")].all()
    assert not observation.seen[:, both("ankle", "foot")].any()
    assert not observation.scores[~observation.seen].any()


def test_frames_with_nobody_keep_their_rows(write_video, person):
    empty, left, right = stage(), stage((person, 100)), stage((person, 700))
    observation = detect_video(write_video(2 * [empty] + 3 * [left] + 10 * [empty] + 3 * [right], rate=5)).first
    assert observation.seen.any(axis=1).tolist() == 2 * [False] + 3 * [True] + 10 * [False] + 3 * [True]
    assert hips_x(observation)[-1] - hips_x(observation)[4] == pytest.approx(600, abs=10)


def test_a_bystander_never_takes_the_place_of_the_prominent_person(write_video, person):
    bystander = (shrunk(person), 620)
    together, alone = stage((person, 250), bystander), stage(bystander)
    observation = detect_video(write_video(5 * [together] + 6 * [alone] + 5 * [together], rate=2)).first
    assert observation.seen.any(axis=1).tolist() == 5 * [True] + 6 * [False] + 5 * [True]
    assert np.nanmax(hips_x(observation)) < 520


def test_people_keep_their_numbers_and_points_whoever_is_asked_for(shared):
    path = shared / "data/video/real/two_people.mp4"
    usual, second, everybody = (detect_video(path, VideoOptions(person, end=0.8)) for person in (None, 2, "all"))
    assert [list(footage.people) for footage in (usual, second, everybody)] == [[1], [2], [1, 2]]
    np.testing.assert_array_equal(usual.first.points, everybody.people[1].points)
    np.testing.assert_array_equal(second.first.points, everybody.people[2].points)
    assert (hips_x(second.first) < hips_x(usual.first) - 100).all()
    assert "2 people. Person 1, first seen on the right at 0.0 s, was followed as the most" in usual.first.notes[0]
    assert cv2.imdecode(np.frombuffer(usual.sheet, np.uint8), cv2.IMREAD_COLOR).shape == (260, 448, 3)


def test_the_most_prominent_need_not_come_first(write_video, person):
    early = (shrunk(person), 750)
    footage = detect_video(write_video(6 * [stage(early)] + 24 * [stage(early, (person, 300))], rate=5))
    assert np.nanmax(hips_x(footage.first)) < 570
    assert footage.first.seen.any(axis=1).sum() >= 22


def test_a_person_who_is_not_there_is_refused(write_video, person):
    with pytest.raises(InputError, match="only one person, so there is no person 2"):
        detect_video(write_video(2 * [person]), VideoOptions(person=2))


def test_a_mirrored_video_gives_the_true_sides_and_leads_back(write_video, person):
    plain = detect_video(write_video(3 * [person]))
    footage = detect_video(write_video(3 * [person[:, ::-1]]), VideoOptions(mirrored=True))
    assert plain.sheet is None
    assert np.nanmedian(abs(footage.first.points - plain.first.points)) < 3
    assert np.nanmean(abs(footage.first.points[:, MIRROR] - plain.first.points)[..., 0]) > 15
    assert footage.source_map(0.0) @ [10, 20, 1] == pytest.approx([260, 20, 1])
    assert "mirrored" in footage.first.notes[0]


def test_slow_motion_and_a_start_give_real_seconds_and_lead_back(write_video, person):
    footage = detect_video(write_video(30 * [person], rate=10), VideoOptions(start=1, end=2.5, slow_motion=4))
    assert footage.seconds == pytest.approx(np.arange(15) / 40)
    assert footage.source_time(0.25) == pytest.approx(2)
    assert len(footage.first.notes) == 2


@pytest.mark.parametrize(("end", "is_part"), [(0.3, True), (0.4, False), (20, False)])
def test_only_an_end_that_cuts_something_off_is_noted(write_video, person, end, is_part):
    notes = detect_video(write_video(4 * [person], rate=10), VideoOptions(end=end)).first.notes
    assert any("of the input was read" in note for note in notes) == is_part


@pytest.mark.parametrize(("rate", "rows"), [(24, 24), (60, 24), (120, 12), (240, 6)])
def test_any_frame_rate_gives_up_to_sixty_rows_a_second(write_video, person, rate, rows):
    observation = detect_video(write_video(24 * [person], rate=rate)).first
    assert observation.times == pytest.approx(np.arange(rows) / min(rate, 60))
    assert observation.seen[:, DETECTED].all()


def test_uneven_frames_keep_their_times(write_video, person):
    ticks = [0, 1, 2, 4, 5, 9, 10, 30]
    observation = detect_video(write_video(8 * [person], ticks=ticks)).first
    assert observation.times == pytest.approx(np.array(ticks) / 30)
    assert observation.seen[:, DETECTED].all()


def test_ten_bit_hevc_in_4k_gives_the_same_points(write_video, person):
    small = detect_video(write_video([person])).first
    path = write_video(3 * [cv2.resize(person, (2160, 3840))], "large.mov", codec="libx265", pix_fmt="yuv420p10le")
    assert np.nanmedian(abs(detect_video(path).first.points / 8 - small.points)) < 1.5


def test_a_cut_is_found_and_no_line_is_drawn_across_it(write_video, person):
    observation = detect_video(write_video(11 * [stage((person, 100))] + 10 * [stage((person, 700))])).first
    assert observation.cuts == pytest.approx([11 / 30])
    assert hips_x(observation) - hips_x(observation)[0] == pytest.approx(11 * [0] + 10 * [600], abs=10)


def test_a_panning_camera_leaves_a_standing_person_standing(write_video, person):
    room = cv2.resize(np.random.default_rng(0).integers(0, 255, (20, 45, 3), np.uint8), (1080, 480))
    room[:, 405:675] = person
    lens = np.array([[700, 0, 540], [0, 700, 240], [0, 0, 1]])
    turns = [lens @ cv2.Rodrigues(np.array([0, pan, 0]))[0] @ np.linalg.inv(lens) for pan in np.linspace(-0.1, 0.1, 31)]
    footage = detect_video(write_video([cv2.warpPerspective(room, turn, (1080, 480))[:, 180:900] for turn in turns]))
    assert np.ptp(hips_x(footage.first)) < 8  # of 140 in the picture
    assert footage.first.unsteady == ()
    assert "turned or zoomed" in footage.first.notes[0]


def test_a_video_of_nobody_is_refused_without_chatter(write_video, capfd):
    with pytest.raises(InputError, match="^nobody was found in it$"):
        detect_video(write_video(5 * [stage()]))
    assert capfd.readouterr() == ("", "")


def test_damaged_pictures_give_no_points_and_a_note(write_damaged, person):
    observation = detect_video(write_damaged([np.roll(person, step, 1) for step in range(30)], frame=15)).first
    assert observation.times == pytest.approx(np.r_[:15, 24:30] / 30)
    assert observation.notes == ("The video is damaged at 0.5 s; those pictures were left out.",)
