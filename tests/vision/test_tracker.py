"""The choice of whom to follow, with people who are only squares."""

from types import SimpleNamespace

import numpy as np

from taolu.vision.landmarker import Pose
from taolu.vision.region import Region
from taolu.vision.tracker import Tracker

FINDER = SimpleNamespace(
    everybody=lambda picture: picture.people,
    near=lambda picture, region: next((pose for pose in picture.people if pose.region.difference(region) < 0.2), None),
)


def person(x, side=600):
    return Pose(np.tile([x, 500.0], (27, 1)), np.ones(27), np.ones(27), Region(x, 500, side))


def follow(scenes):
    """The followed person's x in each scene, at ten scenes a second, and the most people seen."""
    tracker, orientation = Tracker(FINDER), SimpleNamespace(size=(2000, 1000))
    pictures = [SimpleNamespace(people=people, time=n / 10, orientation=orientation) for n, people in enumerate(scenes)]
    return [pose and pose.region.x for pose in map(tracker.follow, pictures)], tracker.most_people


def test_the_larger_and_then_the_more_central_is_chosen():
    assert follow([[person(1000, 300), person(600)]]) == ([600], 2)
    assert follow([[person(200), person(900)]]) == ([900], 2)


def test_a_larger_latecomer_is_counted_but_not_followed():
    assert follow([[person(400)]] + 30 * [[person(1000, 900), person(400)]]) == (31 * [400], 2)


def test_somebody_far_away_is_not_taken_for_a_person_just_lost():
    places, _ = follow([[person(400)], [person(1600)], [person(1600), person(450)]])
    assert places == [400, None, 450]


def test_a_bystander_is_not_followed_even_to_where_the_person_stood():
    strolling = [[person(x)] for x in range(1600, 990, -10)]
    places, _ = follow([[person(1000), person(1600)], *strolling])
    assert places == [1000] + len(strolling) * [None]


def test_a_person_lost_where_a_bystander_once_stood_is_found_again():
    walking = [[person(x)] for x in range(1050, 1450, 50)]
    places, _ = follow([[person(1000), person(1400)], *walking, [], [person(1400)]])
    assert places[-2:] == [None, 1400]


def test_the_crop_ignores_noise_but_keeps_up_with_a_move():
    crop = Region(500, 500, 1000, 3.14)
    assert abs(crop.eased_toward(Region(510, 500, 1000, -3.14)).x - 500) < 0.5
    assert crop.eased_toward(Region(650, 500, 1000, 3.14)).x == 650
