import itertools
import threading
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

import taolu
from taolu.formats.keypoint_csv import write_keypoints
from taolu.motion.skeleton import INDEX
from taolu.ontology.compiler import compiled
from taolu.ontology.yaml_files import SHIPPED_FILES, read_knowledge
from taolu.pipeline.live import Live, source_of
from taolu.pipeline.live_announcing import Announcer
from taolu.pipeline.live_feeds import Instant, Recorded
from taolu.pipeline.live_model import RollingModel
from taolu.pipeline.live_pacing import Playhead, in_windows, relayed
from taolu.pipeline.live_reading import Glimpse, Reader
from taolu.recognizer.catalogue import SYSTEMS
from taolu.recognizer.found import Found, Phases
from taolu.recognizer.model import Meaning, Model
from taolu.recognizer.search import Grid
from taolu.recognizer.spotter import Spotter
from taolu.recognizer.takes import take_of
from taolu.synthetic.choreography import from_rest, key_poses
from taolu.synthetic.exact import exact_motion
from taolu.synthetic.poser import arrivals, perform
from taolu.vision.following import Follower
from taolu.vision.webcam import open_camera
from tests.making import captured
from tests.vision.test_tracker import WRIST, Stage, person


@pytest.fixture(scope="module")
def steps():
    return {name: each.steps for name, each in compiled(read_knowledge(SHIPPED_FILES)).techniques.items()}


@pytest.fixture(scope="module")
def recognizer():
    return taolu.Recognizer()


def names(segments):
    return [(each.technique, each.side) for each in segments]


def said(recognizer, points):
    """Each line of an exact motion, with the time of the reading that gave it."""
    reader, announcer, lines = Reader(recognizer), Announcer(), []
    feed = Recorded(exact_motion(points, 30), reader.seconds)
    for window in in_windows(feed.frames):
        recent = feed.advance(window, 0)
        lines += [(each.found, recent.end) for each in announcer.news(reader.read(recent), recent.end)]
    return lines, [each.found for each in announcer.told]


def test_a_strike_is_named_once_and_soon_after_it_lands(recognizer, steps):
    poses = key_poses(from_rest([*steps["straight_punch"], *steps["front_kick"]]))
    lines, _ = said(recognizer, perform(poses))
    assert names(found for found, _ in lines) == [("straight_punch", "left"), ("front_kick", "left")]
    for (_, moment), landed in zip(lines, arrivals(poses)[[2, 4]], strict=True):
        assert 0 <= moment - landed <= 0.22


def test_a_long_hold_is_named_once_while_it_lasts_and_is_kept_whole(recognizer, steps):
    hold = steps["horse_stance"][0].model_copy(update={"hold": 8})
    [(found, moment)], [kept] = said(recognizer, perform(key_poses(from_rest([hold]))))
    assert found.technique == "horse_stance"
    assert moment < 4
    assert kept.phases.recovery - kept.phases.execution == pytest.approx(8, abs=0.6)


def test_it_agrees_with_recognize_on_somebody_who_leaves_and_comes_back(recognizer, steps, tmp_path):
    kick = perform(key_poses(from_rest(steps["front_kick"])))[:55]
    write_keypoints(captured(np.concatenate([kick, np.full((130, 27, 3), np.nan), kick])), tmp_path / "kicks.csv")
    run = Live(tmp_path / "kicks.csv", recognizer, mirrored=True, paced=False)
    lines, offline = list(run.watch()), recognizer.recognize(tmp_path / "kicks.csv", mirrored=True).segments
    assert names(lines) == names(offline) == 2 * [("front_kick", "right")]
    assert [each.start for each in run.timeline.segments] == pytest.approx([each.start for each in offline], abs=0.15)
    assert (run.summary.frames, run.summary.dropped, run.summary.rate) == (240, 0, pytest.approx(30, abs=0.01))


def glimpse(label, start, end, *, side="left", limb="arm", over=True, is_still=False):
    return Glimpse(Found(label, side, Phases(start, start, end, end), 0.9), limb, end if over else None, is_still)


def told(*readings):
    announcer = Announcer()
    news = [announcer.news(each, max(one.found.phases.end for one in each) + 0.1) for each in readings]
    return [[each.found.label for each in one] for one in news]


def test_a_wind_up_that_one_reading_takes_for_a_technique_is_not_said():
    readings = [glimpse("a", 1, 1.2)], [glimpse("b", 1, 1.3, over=False)], [glimpse("b", 1, 1.4)]
    assert told(*readings) == [[], [], ["b"]]


def test_a_move_gets_no_second_name_but_the_other_arm_and_a_repeat_get_theirs():
    first = [glimpse("a", 1, 1.2)]
    later = [glimpse("b", 1, 1.2), glimpse("c", 1, 1.2, side="right"), glimpse("a", 1.4, 1.6)]
    assert told(first, first, later, later) == [[], ["a"], [], ["c", "a"]]


@pytest.mark.parametrize(("is_still", "lines"), [(True, 1), (False, 2)])
def test_a_models_pieces_are_one_hold_only_if_nothing_moves(is_still, lines):
    first, second = [glimpse("a", 0, 2, limb=None)], [glimpse("a", 2.2, 4, limb=None, is_still=is_still)]
    assert sum(told(first, first, second, second), []) == lines * ["a"]


def test_what_is_under_way_at_the_end_is_still_said():
    announcer = Announcer()
    assert not announcer.news([glimpse("a", 1, 2, over=False)], 2)
    assert [(each.found.label, each.over) for each in announcer.last_news(2)] == [("a", 2)]


def test_a_model_scores_few_windows_anew_and_remembers_only_those_of_the_take():
    spotter, scored = Spotter(1, 1), []
    spotter.lengths[0] = spotter.lengths.new_tensor([0.5, 2])
    spotter.scores = lambda spans: scored.append(len(spans)) or spotter.lengths.new_zeros(len(spans), 1)
    rolling = RollingModel(Model([Meaning("a")], "skeleton", SYSTEMS["skeleton"].build(1).eval(), spotter))
    take = take_of(np.random.default_rng(0).normal(size=(120, 25, 3)), 30)
    for reading in range(50):
        assert rolling.read(take, reading / 10) == []
    windows = len(Grid(take.duration, 0.5, 2).times)
    assert np.mean(scored[10:]) < windows / 5
    assert len(rolling._known) < 1.5 * windows


def test_a_model_follows_a_whole_drill():
    run = taolu.Live("examples/karate_drill.csv", taolu.Recognizer(among="front kick，straight punch"), paced=False)
    assert {segment.label for segment in run.watch()} == {"front kick", "straight punch"}


def test_a_model_that_has_nothing_but_pictures_is_refused():
    system = next(name for name, each in SYSTEMS.items() if each.needs_video)
    with pytest.raises(taolu.InputError, match="needs a whole video"):
        Reader(SimpleNamespace(notes=[], model=SimpleNamespace(system=system)))


def instants(count, fps, start=0):
    return [Instant(start + row / fps, row) for row in range(count)]


def test_each_frame_waits_for_its_time_and_a_late_one_does_not():
    clock, waits = SimpleNamespace(now=50.0), []

    def wait(seconds):
        waits.append(seconds)
        clock.now += seconds

    playhead = Playhead(SimpleNamespace(wait=wait), lambda: clock.now)
    for frame in playhead.play(instants(5, 10, start=7)):
        clock.now += 0.25 * (frame.row == 1)
    assert waits == pytest.approx([0, 0.1, 0, 0, 0.05])
    assert playhead.since(7.1) == pytest.approx(0.3)


@pytest.mark.parametrize(("fps", "size"), [(5, 1), (25, 2), (30, 3), (60, 6), (120, 6)])
def test_windows_last_a_tenth_of_a_second_at_most(fps, size):
    first, *windows, _ = in_windows(instants(2 * fps, fps))
    assert len(first) == 1
    assert {len(window) for window in windows} == {size}


def test_a_slow_stage_gets_only_the_newest_and_then_the_failure():
    began, made = threading.Event(), threading.Event()

    def items():
        yield 0
        began.wait()
        yield from range(1, 100)
        made.set()
        raise taolu.InputError("broken")

    relay = relayed(items(), 2, threading.Event())
    assert next(relay) == 0
    began.set()
    made.wait()
    assert [next(relay), next(relay)] == [98, 99]
    with pytest.raises(taolu.InputError, match="broken"):
        next(relay)


def followed(scenes, behind=0, mirrored=False):
    stage = Stage(scenes)
    stage.landmarker = SimpleNamespace(find=stage.near)
    pictures = {row.index: row.picture for window in stage.windows() for row in window}
    follower = Follower(stage, 2, mirrored)
    for window in in_windows(pictures.values()):
        follower.add(window, behind)
    return follower, stage


def test_only_the_last_seconds_are_kept():
    follower, _ = followed(5 * (60 * [[person(600)]] + 90 * [[]]) + 200 * [[person(1200)]])
    [trail], recent = follower._tracker.trails, follower.recent()
    assert max(len(trail.sightings), len(trail.readings), len(trail.watched), len(recent.times)) <= 61
    assert (recent.points[2:, 0, 0] == 1200).all()
    assert followed(30 * [[person(600)]] + 70 * [[]])[0].recent() is None


def test_a_performer_takes_over_from_a_bystander_who_was_there_long_before():
    follower, _ = followed(600 * [[person(300, 300)]] + 75 * [[person(1000), person(300, 300)]])
    assert follower.recent().points[-1, 0, 0] == 1000


def test_a_tracker_that_is_behind_passes_over_frames():
    strikes = [[person(1000, reach=200 * (row % 6 < 3))] for row in range(31)]
    (calm, calm_stage), (hurried, stage) = followed(strikes), followed(strikes, behind=0.2)
    assert (calm.followed, hurried.followed) == (31, 11)
    assert len(stage.looks) < len(calm_stage.looks) / 2


def test_a_mirrored_picture_is_put_right():
    recent = followed(4 * [[person(600, reach=50)]], mirrored=True)[0].recent()
    assert WRIST in (INDEX["left_wrist"], INDEX["right_wrist"])
    assert recent.points[-1, INDEX["left_wrist"] + INDEX["right_wrist"] - WRIST, 0] == 2000 - 650


class Capture:
    """Stands in for a camera that shows orange, at an odd size."""

    def __init__(self, images=None, is_there=True):
        self.images = iter(images or itertools.repeat(np.full((49, 65, 3), (20, 120, 240), np.uint8)))
        self.isOpened, self.is_released = lambda: is_there, False

    def set(self, *_):
        return True

    def read(self):
        image = next(self.images, None)
        return image is not None, image

    def release(self):
        self.is_released = True


def test_a_camera_gives_its_colours_after_empty_frames_until_it_is_unplugged(monkeypatch):
    capture = Capture([None, None, next(Capture().images)])
    monkeypatch.setattr(cv2, "VideoCapture", lambda number: capture)
    with pytest.raises(taolu.InputError, match="unplugged"), open_camera(0, now=lambda: 5.0) as pictures:
        picture = next(pictures)
        next(pictures)
    assert (picture.time, picture.orientation.size) == (5, (64, 48))
    assert 255 * picture.crop(picture.whole, 16)[8, 8] == pytest.approx([240, 120, 20], abs=4)
    assert capture.is_released


def test_a_run_before_a_camera_stops_when_asked_and_leaves_nothing_behind(monkeypatch, recognizer):
    run = Live(0, recognizer)

    def images():
        for count, image in enumerate(Capture().images):
            if count == 20:
                run.stop()
            yield image

    capture = Capture(images())
    monkeypatch.setattr(cv2, "VideoCapture", lambda number: capture)
    assert list(run.watch()) == []
    assert (run.summary.frames, run.timeline.input, run.notes[0]) == (20, "camera 0", "Nobody was found.")
    assert capture.is_released
    assert "live" not in [thread.name for thread in threading.enumerate()]


def test_a_missing_camera_is_named(monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", lambda number: Capture(is_there=False))
    with pytest.raises(taolu.InputError, match="camera 3: it cannot be opened"):
        next(taolu.live("3"))


def test_an_address_is_no_source():
    with pytest.raises(taolu.InputError, match="opens no address"):
        source_of("rtsp://")
