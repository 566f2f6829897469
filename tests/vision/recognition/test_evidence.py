"""Stick figures, with lengths in shoulder widths below the shoulders."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.learning import SHOULDERS, figure
from vision.recognition.arrays import move_frames
from vision.recognition.evidence import Evidence, evidence_in
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Body, Hand
from vision.window import MoveWindow

HANGS, RAISED = 1.4, 0.3
DESK, WAIST = 0.3, 1.6


def evidence(left, right, *, seen="", bottom=WAIST, palm=0.3, zoom=1.0, unfinished=0.0):
    track = figure(0, hands=False)
    points = track.body.points.copy()
    points[[LEFT_WRIST, RIGHT_WRIST], 1] = 200 + SHOULDERS * np.array([left, right])
    fingers = np.float32([(0, 0, 0), *[(palm * SHOULDERS, 0, 0)] * 20])
    hands = {
        side: Hand(zoom * (points[wrist] + fingers), fingers, 0.5)
        for side, wrist in (("left", LEFT_WRIST), ("right", RIGHT_WRIST))
        if side in seen
    }
    size = (640 * zoom, (200 + bottom * SHOULDERS) * zoom)
    track = replace(track, size=size, body=Body(zoom * points, track.body.visibility), **hands)
    return evidence_in(move_frames(MoveWindow.held(track)), unfinished)


def test_two_hands_and_a_body_lack_nothing():
    assert evidence(RAISED, RAISED, seen="left right") == Evidence()


def test_arms_that_are_seen_to_hang_make_a_pass_and_no_gesture():
    assert evidence(HANGS, HANGS) == Evidence("no_hands", "no_hands", "no_hands", None)


@pytest.mark.parametrize(
    ("wrists", "bottom", "doubt"), [(RAISED, WAIST, "no_hands"), (HANGS, DESK, "out_of_view")]
)
def test_hands_that_may_be_making_a_gesture_unseen_allow_no_reading(wrists, bottom, doubt):
    assert evidence(wrists, wrists, bottom=bottom) == Evidence.lacking(doubt)


def test_one_of_two_raised_hands_is_enough_only_for_a_throw():
    assert evidence(RAISED, RAISED, seen="left") == Evidence("one_hand", "one_hand", None, "one_hand")


def test_one_hand_beside_a_hanging_arm_is_the_whole_move():
    assert evidence(RAISED, HANGS, seen="left") == Evidence("one_hand", None, None, None)


def test_a_hand_at_the_edge_may_have_a_partner_beyond_it():
    assert evidence(0.2, HANGS, seen="left", bottom=DESK).no_gesture == "half_in_view"
    assert evidence(-0.5, HANGS, seen="left", bottom=DESK).no_gesture is None


def test_a_body_too_small_for_its_hands_makes_no_pass():
    assert evidence(RAISED, RAISED, seen="left right", palm=0.9) == Evidence(no_gesture="too_near")
    assert evidence(RAISED, HANGS, seen="left", palm=0.9).two_hands == "too_near"


def test_a_hand_that_comes_and_goes_makes_no_pass_and_faint_hands_make_nothing():
    frames = move_frames(MoveWindow.held(figure(0, height=RAISED)))
    frames = frames._replace(hand=frames.hand[..., :1, :] + 0 * frames.hand)
    assert evidence_in(frames._replace(presence=0.3 * frames.presence), 0.0) == Evidence.lacking("no_hands")
    assert evidence_in(frames._replace(presence=0.6 * frames.presence), 0.0) == Evidence(dim=True)
    frames.has_hand[1, 0] = False
    assert evidence_in(frames, 0.0) == Evidence(no_gesture="one_hand")


def test_a_far_player_and_a_late_move_are_named():
    assert evidence(RAISED, RAISED, seen="left right", zoom=0.2).two_hands == "too_far"
    assert evidence(RAISED, RAISED, seen="left right", unfinished=0.9) == Evidence.lacking("late")
