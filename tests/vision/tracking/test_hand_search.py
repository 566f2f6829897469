"""The real models, on frames of a studio clip."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.support.tracking import tracking_models
from vision.tracking.hand_networks import HandNetworks
from vision.tracking.hand_search import HandSearch
from vision.tracking.mediapipe_backend import PlayerTracker
from vision.tracking.wrists import mean_gap
from vision.tracks import palm_length_of

CLIP = Path(__file__).parents[2] / "clips" / "solo.mp4"


def held_frame(gesture):
    labels, video = json.loads(CLIP.with_suffix(".json").read_text()), cv2.VideoCapture(str(CLIP))
    video.set(cv2.CAP_PROP_POS_MSEC, (4 * labels["rounds"].index([gesture]) + 2.5) * 60_000 / labels["bpm"])
    return video.read()[1]


@pytest.fixture(scope="module")
def tracker():
    return PlayerTracker(tracking_models(), still=True)


@pytest.mark.parametrize("gesture", ["reflect", "guard"])
def test_hands_that_the_palm_detector_misses_are_found_at_the_wrists(tracker, gesture, monkeypatch):
    image = held_frame(gesture)
    usual = tracker.track(image, 0)
    monkeypatch.setattr(HandNetworks, "palms_in", lambda *_: [])
    recovered = tracker.track(image, 0)
    for first, second in ((usual.left, recovered.left), (usual.right, recovered.right)):
        assert mean_gap(first.points, second.points) < 0.3 * palm_length_of(first.points)


def test_no_hand_is_invented_at_a_wrist_that_has_none(tracker):
    image = held_frame("ji")
    track = tracker.track(image, 0)
    left, top, width, height = cv2.boundingRect(track.left.points[:, :2].astype(np.int32))
    image[top - 15 : top + height + 15, left - 15 : left + width + 15] = 128
    left_hand, right_hand = tracker.find_hands(image, track.body)
    assert left_hand is None
    assert right_hand.presence > 0.8


def test_one_hand_seen_from_both_wrists_stays_one(tracker):
    image = held_frame("reflect")
    track = tracker.track(image, 0)
    image[:, int(track.body.centre[0]) :] = 128
    track.body.points[15:23:2] = track.body.points[16:23:2]
    assert len(HandSearch(HandNetworks(tracking_models().hands), still=True).hands_in(image, track.body)) == 1


def test_hands_that_are_followed_need_no_palm_detector(tracker, monkeypatch):
    image, search = held_frame("ji"), HandSearch(HandNetworks(tracking_models().hands), still=False)
    body = tracker.find_body(image)
    search.hands_in(image, body)
    monkeypatch.setattr(HandNetworks, "palms_in", lambda *_: pytest.fail("searched again"))
    assert len(search.hands_in(image, body)) == 2
