from typing import get_args

import pytest

from assets.text import catalogue
from game.beat.verdict import Verdict
from game.narration.doubts import advice_for
from game.narration.verdicts import verdict_lines
from game.rules import EPIRUS_2
from vision.gestures import SKILLS
from vision.recognition.reading import Doubt

HIGH_FISTS = {"prototype": 0.5, "ji": 0.45, "none": 0.05}


def test_a_replay_says_what_to_change():
    verdict = Verdict(doubts={1: "ambiguous"}, scores={1: HIGH_FISTS})
    assert verdict_lines(verdict, ["Ann", "Bo"], EPIRUS_2) == [
        "Bo: the gesture was unclear. Once more!",
        "Jí or Prototype? Fists lower, or forearms upright",
    ]


def test_two_unsure_players_are_each_named():
    verdict = Verdict(doubts={0: "late", 1: "too_far"})
    assert verdict_lines(verdict, ["Ann", "Bo"], EPIRUS_2)[2:] == [
        "Ann: Finish the gesture on the third beat",
        "Bo: Come closer to the camera",
    ]


def test_a_pair_with_no_tip_of_its_own_gets_the_general_one():
    assert advice_for("ambiguous", {"rod": 0.5, "bagua": 0.5}, EPIRUS_2).endswith("to show the fingers")


def test_a_faint_gesture_is_named():
    assert advice_for("ambiguous", {"none": 0.45, "ji": 0.55}, EPIRUS_2).startswith("Jí? Make it boldly")


@pytest.mark.parametrize("doubt", sorted(set(get_args(Doubt)) - {"no_frames"}))
def test_every_doubt_that_a_player_can_mend_has_advice(doubt):
    assert advice_for(doubt, HIGH_FISTS, EPIRUS_2)


def test_every_border_can_be_looked_up():
    pairs = [key.split(".")[2:] for key in catalogue("en", "unsure") if key.startswith("unsure.border.")]
    assert pairs
    assert [pair for pair in pairs if pair != sorted(pair) or not set(pair) <= set(SKILLS)] == []
