import numpy as np

from vision.tracking.hand_assignment import share_hands
from vision.tracking.masking import own_view
from vision.tracks import BODY_POINTS, HAND_POINTS, LEFT_SHOULDER, LEFT_WRIST, NOSE, Body, Hand

LEFT, RIGHT = 0.02, 0.98


def person(middle, left_wrist, right_wrist):
    """Shoulders 100 wide at a height of 200, and wrists at a height of 300."""
    points = np.tile(np.float32([middle, 150, 0]), (BODY_POINTS, 1))
    points[LEFT_SHOULDER:LEFT_WRIST, :2] = [(middle + side, y) for y in (200, 300) for side in (50, -50)]
    points[LEFT_WRIST : LEFT_WRIST + 8, :2] = [(left_wrist, 300), (right_wrist, 300)] * 4
    return Body(points, np.ones(BODY_POINTS, np.float32))


def hand(x, rightness, palm=28):
    points = np.tile(np.float32([x, 300 - palm, 0]), (HAND_POINTS, 1))
    points[0, 1] = 300
    return Hand(points, points / 300, rightness)


def test_a_hand_far_across_the_middle_stays_with_its_arm_whichever_tracker_saw_it():
    reaching, other = hand(400, LEFT), hand(520, RIGHT)
    bodies = [person(200, 400, 150), person(480, 540, 520)]
    assert share_hands([[], [reaching, other]], bodies) == [[reaching], [other]]


def test_a_hand_that_both_trackers_saw_is_given_once():
    first = hand(300, LEFT)
    bodies = [person(200, 300, 150), person(440, 490, 360)]
    assert share_hands([[first], [hand(303, LEFT)]], bodies) == [[first], []]


def test_where_two_wrists_meet_handedness_decides_and_doubt_gives_the_hand_to_nobody():
    bodies = [person(200, 318, 150), person(440, 490, 322)]
    clear = hand(319, RIGHT)
    assert share_hands([[clear], []], bodies) == [[], [clear]]
    assert share_hands([[hand(319, 0.5)], []], bodies) == [[], []]


def test_the_small_hand_of_someone_behind_is_refused():
    body, near = person(200, 250, 150), hand(310, LEFT)
    assert share_hands([[near]], [body]) == [[near]]
    assert share_hands([[hand(310, LEFT, palm=15)]], [body]) == [[]]


def test_an_empty_seat_gets_no_hand():
    assert share_hands([[], [hand(150, RIGHT)]], [None, person(440, 490, 390)]) == [[], []]


def test_a_player_sees_their_own_arm_across_the_middle_and_not_the_arm_that_reaches_for_them():
    picture = np.zeros((480, 640, 3), np.uint8)
    reaching, resting = person(200, 380, 150), person(440, 490, 470)
    own, other = own_view(picture, reaching, resting), own_view(picture, resting, reaching)
    assert own[300, 360].max() == 0 < other[300, 360].min()
    face = tuple(resting.points[NOSE, 1::-1].astype(int))
    assert other[face].max() == 0 < own[face].min()
