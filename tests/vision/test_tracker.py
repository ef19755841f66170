"""Following and joining, with people who are only squares."""

from types import SimpleNamespace

import numpy as np
import pytest

from taolu.vision.pose.landmarker import Pose
from taolu.vision.region import Region
from taolu.vision.retracer import Retracer
from taolu.vision.tracking.people import find_people
from taolu.vision.tracking.points import points_of
from taolu.vision.tracking.tracker import Tracker
from taolu.vision.tracking.watching import watching
from taolu.vision.tracking.windows import windows

FPS = 30
WRIST = 20


def person(x, side=600, clothes=0.5, reach=0, heat=0.8):
    points = np.tile([x, 500.0], (27, 1))
    points[WRIST, 0] += reach
    return Pose(points, np.ones(27), np.full(27, heat), Region(x, 500, side), np.full((4, 3), clothes))


class Stage:
    """Stands in for the networks. Whoever is first in a scene hides anybody close behind them."""

    def __init__(self, scenes):
        self.looks = []
        self.scenes = scenes
        self.times = np.arange(len(scenes)) / FPS

    def windows(self):
        shown = {
            "orientation": SimpleNamespace(size=(2000, 1000), to_stored=np.diag([1 / 2000, 1 / 1000, 1])),
            "frame": SimpleNamespace(width=2000, height=1000),
            "whole": Region(1000, 500, 2000),
            "glimpse": lambda pixels: np.zeros((pixels, pixels)),
            "crop": lambda region, pixels: np.zeros((pixels, pixels, 3)),
        }
        return windows([SimpleNamespace(index=n, time=time, **shown) for n, time in enumerate(self.times)], 1)

    def visible(self, picture):
        scene = self.scenes[picture.index]
        return [pose for n, pose in enumerate(scene) if all(abs(pose.region.x - o.region.x) > 90 for o in scene[:n])]

    def near(self, picture, region):
        self.looks.append(picture.index)
        close = [pose for pose in self.visible(picture) if pose.region.difference(region) < 0.4]
        return min(close, key=lambda pose: pose.region.difference(region), default=None)

    def others(self, picture, views, known):
        unknown = [p for p in self.visible(picture) if all(p.region.difference(k.region) > 0.2 for k in known)]
        return unknown if views else []

    def watch(self, follower):
        with watching(self.near) as watch:
            for window in self.windows():
                watch(window, follower.follow(window))

    def follow(self):
        """Each person's points, in order of prominence."""
        tracker = Tracker(self)
        self.watch(tracker)
        people = find_people(tracker.trails, [], self.times[-1])
        retracer = Retracer(self, tracker.trails)
        self.watch(retracer)
        return [points_of(each, self.times)[0] for each in people]


def places(scenes):
    return [points[:, 0, 0] for points in Stage(scenes).follow()]


def test_the_larger_and_then_the_more_central_is_first():
    assert [x[0] for x in places(4 * [[person(1000, 300), person(600)]])] == [600, 1000]
    assert [x[0] for x in places(4 * [[person(200), person(900)]])] == [900, 200]


def test_somebody_large_who_only_passes_is_second_and_gets_every_row():
    first, second = places(200 * [[person(600)]] + 90 * [[person(1300, 900), person(600)]])
    assert (first == 600).all()
    assert (second[-30:] == 1300).all()


@pytest.mark.parametrize("clothes", [0.1, 0.5])
def test_a_passer_by_is_never_followed_even_in_the_same_uniform(clothes):
    passing = [[person(x, 700, clothes), person(1000)] for x in range(400, 1600, 15)]
    first, *_ = places(60 * [[person(1000)]] + passing + 60 * [[person(1000)]])
    assert (first[np.isfinite(first)] == 1000).all()
    assert np.isfinite(first).mean() > 0.85


def test_a_mirror_image_does_not_stand_in_while_the_person_is_away():
    here, away = 45 * [[person(1000)]], 90 * [[person(1100, 330)]]
    first, image = places(here + away + 2 * here)
    assert np.isnan(first[45:135]).all()
    assert first[0] == first[-1] == 1000
    assert np.nanmin(image) == 1100


@pytest.mark.parametrize(("clothes", "people"), [(0.55, 1), (0.9, 2)])
def test_whoever_enters_after_an_exit_is_told_by_their_clothes(clothes, people):
    assert len(places(60 * [[person(300)]] + 90 * [[]] + 60 * [[person(1700, clothes=clothes)]])) == people


def test_a_brief_double_reading_does_not_split_a_person_in_two():
    stage = Stage(90 * [[person(1000)]] + 12 * [[person(1000), person(1130)]] + 90 * [[person(1130)]])
    stage.others = lambda picture, views, known: Stage.others(stage, picture, [None], known)
    assert len(stage.follow()) == 1


def test_a_hold_gets_ten_looks_a_second_and_a_strike_every_frame():
    reaches = np.r_[np.zeros(61), np.linspace(0, 1, 6) ** 0.5 * 200, np.full(60, 200)]
    stage = Stage([[person(1000, reach=reach)] for reach in reaches])
    (points,) = stage.follow()
    assert points[:, WRIST, 0] - 1000 == pytest.approx(reaches)
    assert set(range(61, 67)) <= set(stage.looks)
    assert sum(look < 60 for look in stage.looks) in (19, 20)


def test_no_line_is_drawn_across_a_jump_between_looks():
    readings = {row: [person(1000, reach=reach)] for row, reach in ((0, 0), (3, 6), (6, 300))}
    trail = SimpleNamespace(readings=readings, presence=1, sightings=[SimpleNamespace(row=0)])
    trail.last = SimpleNamespace(row=6)
    points, _ = points_of(SimpleNamespace(trails=[trail]), np.arange(7) / FPS)
    assert points[:, WRIST, 0] - 1000 == pytest.approx([0, 2, 4, 6, np.nan, np.nan, 300], nan_ok=True)


def test_legs_that_are_always_in_doubt_get_only_a_ration_of_second_looks():
    stage = Stage(3000 * [[person(1000, heat=0.2)]])
    stage.follow()
    assert 1200 < len(stage.looks) < 2400


def test_the_crop_ignores_noise_but_keeps_up_with_a_move():
    crop = Region(500, 500, 1000, 3.14)
    assert abs(crop.eased_toward(Region(510, 500, 1000, -3.14)).x - 500) < 0.5
    assert crop.eased_toward(Region(650, 500, 1000, 3.14)).x == 650
