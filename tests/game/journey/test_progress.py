import json
from pathlib import Path

import pytest

from assets.errors import UserError
from game.journey.chapters import CHAPTERS, Star
from game.journey.player import JourneyPlayer
from game.journey.progress import KEY, Progress, progress_of, with_progress
from game.play.plan import known_to_all
from game.rules import EPIRUS_2, match_from_data
from game.storage.profiles import Profile, load_profile, update_profile
from tests.support.learning import window

SAMPLE = json.loads((Path(__file__).parent / "samples" / "progress-v1.json").read_text(encoding="utf-8"))
GATE, COURT = CHAPTERS[:2]
SHOT = [["ji", "ji"], ["gun", "ji"]]


def match_of(rounds):
    return match_from_data({"players": [{}, {"hp": 1}], "rounds": rounds})


def test_the_first_version_of_the_progress_opens_whole():
    progress = progress_of(Profile("Ann").with_progress(KEY, SAMPLE))
    assert (progress.current, progress.stars, progress.of(GATE).fewest_rounds) == (COURT, 2, 7)
    assert with_progress(Profile("Ann"), progress).progress[KEY] == SAMPLE


@pytest.mark.parametrize("stored", [SAMPLE | {"version": 2}, SAMPLE | {"chapters": {"gate": 3}}, "far"])
def test_progress_that_cannot_be_read_is_named_and_left_alone(stored):
    update_profile("Ann", lambda profile: profile.with_progress(KEY, stored), create=True)
    with pytest.raises(UserError, match="Ann"):
        JourneyPlayer("Ann")
    assert JourneyPlayer().profile.name == "Player 1"
    assert load_profile("Ann").progress[KEY] == stored


def test_stars_add_up_over_fights_and_the_quickest_win_stays():
    hurt_but_guarding = match_of([["ji", "ji"], ["guard", "gun"], ["ji", "ji"], ["ji", "gun"], ["gun", "ji"]])
    assert GATE.stars_of(hurt_but_guarding) == [Star.WIN, Star.FEAT]
    progress = Progress().after(GATE, match_of(SHOT)).after(GATE, hurt_but_guarding)
    assert (progress.stars, progress.of(GATE).fewest_rounds, progress.learnt) == (3, 2, GATE.teaches)


def test_a_loss_earns_no_star_but_keeps_what_it_discovered():
    lost = match_from_data(
        {"players": [{"hp": 1, "ji": 2}, {"ji": 1}], "rounds": [["taunt", "gun"], ["ji", "guard"]]}
    )
    progress = Progress().after(GATE, lost)
    assert (progress.stars, progress.current, progress.secrets) == (0, GATE, ("revenant",))


def test_free_play_has_what_everyone_has_learnt_or_recorded():
    ann = with_progress(Profile("Ann"), Progress(learnt=COURT.skills))
    ben = Profile("Ben").adding("tank", [window()]).adding("thunder", [window()])
    assert known_to_all([ann, ben], EPIRUS_2, "standard").skills == ("ji", "gun", "tank", "guard")
    assert known_to_all([], EPIRUS_2, "standard").skills == GATE.teaches
    with pytest.raises(UserError, match="attack"):
        known_to_all([ann], EPIRUS_2, "lucky")
