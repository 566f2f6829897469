"""What the hold may settle, and what it may not. The first look is scripted."""

from dataclasses import replace

import pytest

from tests.support.learning import BEAT, figure
from vision.recognition.reading import Reading
from vision.recognition.second_look import with_second_look
from vision.window import MoveWindow, hold_times, key_times

TORN = Reading(None, 0.45, "ambiguous", scores={"gun": 0.45, "sniper": 0.4, "guard": 0.01})
LATE = Reading(None, 0.3, "late", scores={"reflect": 0.3, "guard": 0.01})


def settled(first, second, gaps, **hold):
    """`gaps` are between the wrists, in the three key frames and the two of the hold."""
    times = (*key_times(BEAT), *hold_times(BEAT))
    tracks = [replace(figure(0, gap), time=time) for time, gap in zip(times, gaps, strict=True)]
    tracks[3:] = [replace(track, **hold) for track in tracks[3:]]
    window = MoveWindow(tuple(tracks[:3]), BEAT, tuple(tracks[3:]))
    return with_second_look(lambda seen: first if seen is window else Reading(second, 0.9), window).gesture


def test_a_clear_reading_is_never_changed():
    scores = {"guard": 0.3}
    assert settled(Reading("gun", 0.7, scores=scores), "guard", (0.2, 0.8, 0.8, 0.8, 0.8)) == "gun"
    assert settled(Reading(None, 0.7, scores=scores), "guard", (0.2, 0.8, 0.8, 1.2, 1.2)) is None
    assert settled(Reading("gun", 0.96, scores={"guard": 0.04}), "guard", (0.2, 0.3, 0.8, 1.2, 1.2)) == "gun"


def test_a_reading_of_hands_that_still_move_gives_way_only_to_a_gesture_that_it_thought_possible():
    first, closing = Reading("ji", 0.8, scores={"ji": 0.8, "charge": 0.15}), (1.0, 0.8, 0.4, 0.2, 0.2)
    assert settled(first, "charge", closing) == "charge"
    assert settled(first, "guard", closing) == "ji"
    assert settled(first, "charge", (1.0, 0.8, 0.4, 1.0, 1.0)) == "ji"


def test_a_movement_that_was_on_its_way_is_finished():
    assert settled(LATE, "guard", (0.2, 0.3, 0.8, 1.2, 1.2)) == "guard"


@pytest.mark.parametrize(
    "gaps", [(0.2, 0.3, 0.3, 1.2, 1.2), (0.2, 0.8, 1.2, 0.3, 0.3)], ids=["waits", "turns"]
)
def test_a_movement_that_began_after_the_window_does_not_count(gaps):
    assert settled(LATE, "guard", gaps) is None


def test_hands_that_stay_settle_only_between_the_likely_gestures():
    still = (0.2, 1.0, 1.0, 1.0, 1.0)
    assert settled(TORN, "sniper", still) == "sniper"
    assert settled(TORN, "guard", still) is None


def test_a_change_to_another_likely_gesture_does_not_count():
    assert settled(TORN, "sniper", (0.2, 1.0, 1.0, 0.5, 0.5)) is None


def test_a_hold_that_lacks_a_hand_settles_no_gesture_of_two():
    assert settled(TORN, "sniper", (0.2, 1.0, 1.0, 1.0, 1.0), left=None) is None


def test_the_end_of_a_sweep_does_not_turn_it_into_another():
    first, gaps = (
        Reading(None, 0.4, "late", scores={"lightning": 0.7, "thunder": 0.3}),
        (0.2, 0.3, 0.8, 1.2, 1.2),
    )
    assert (settled(first, "lightning", gaps), settled(first, "thunder", gaps)) == ("lightning", None)


def test_hands_that_were_taken_for_late_but_had_arrived_settle_a_likely_gesture():
    still = (0.2, 1.0, 1.0, 1.0, 1.0)
    assert settled(LATE, "reflect", still) == "reflect"
    assert settled(LATE, "guard", still) is None
