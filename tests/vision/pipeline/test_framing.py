from dataclasses import replace

import numpy as np
import pytest

from tests.support.learning import figure
from vision.pipeline.framing import framing_advice
from vision.tracks import Body, Track

NOBODY = Track(0, (640, 480), None)


def standing(right=0, down=0, size=1.0, **options):
    track = figure(0, **options)
    points = (track.body.points - (320, 200, 0)) * size + (320 + right, 200 + down, 0)
    return replace(track, body=Body(points.astype(np.float32), track.body.visibility))


def advice_for(*players, brightness=140, rate=30):
    advice = framing_advice([[track] * 3 for track in players], brightness, rate)
    return [item.key.removeprefix("vision.advice.") for item in advice]


@pytest.mark.parametrize(
    ("track", "expected"),
    [
        (standing(), []),
        (standing(size=2.5, down=50), ["near"]),
        (standing(size=0.4), ["far"]),
        (standing(right=260), ["edge"]),
        (standing(down=-125), ["tilt_up"]),
        (standing(down=230), ["tilt_down"]),
        (standing(height=2.2, hands=False), ["hands"]),
        (NOBODY, ["nobody"]),
    ],
)
def test_one_player_is_told_what_to_change(track, expected):
    assert advice_for(track) == expected


def test_two_need_room_between_them():
    assert advice_for(standing(right=-150), standing(right=150)) == []
    assert advice_for(standing(right=-80), standing(right=80)) == ["crowded"]


def test_a_missing_player_comes_first_and_is_named_by_their_side_of_the_mirrored_screen():
    assert advice_for(NOBODY, standing(right=150), brightness=30, rate=8) == ["nobody_right", "dark", "slow"]


def test_one_lost_frame_changes_nothing():
    assert framing_advice([[standing(), standing(), NOBODY]], 140, 30) == []
