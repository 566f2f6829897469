"""What a song's moves teach a profile, and how they are timed."""

import pytest

from game.camera.recognisers import recogniser_of
from game.rules import EPIRUS_2
from game.songs.learning import takes_from, with_takes
from game.songs.performers import landing_of
from game.songs.scoring import Judgement
from game.storage.profiles import SAMPLES_KEPT, Profile
from tests.support.pupil import take, takes
from vision.gestures import SKILLS
from vision.recognition.reading import Reading
from vision.recognition.timing import RoundTiming


class Doubter:
    """Reads as the game does, but gives Guard only this chance, and calls it unsure."""

    def __init__(self, chance, doubt="ambiguous"):
        self._reading = Reading(None, 0.4, doubt, scores={"guard": chance})

    def read(self, window, candidates):
        reading = recogniser_of(None).read(window, candidates)
        return self._reading if reading.gesture == "guard" else reading


def learnt(bars, profile=None, recogniser=None):
    """`bars` is "asked=made ...", or only the gesture if it was made as asked."""
    profile = profile or Profile("Ann")
    recogniser = recogniser or recogniser_of(profile)
    pairs = [(bar.split("=")[0], take(bar.split("=")[-1], seed)) for seed, bar in enumerate(bars.split())]
    judgements = [Judgement(asked, recogniser.read(made, SKILLS), window=made) for asked, made in pairs]
    return takes_from(judgements, profile, recogniser, EPIRUS_2)


def counts(found):
    return {gesture: len(windows) for gesture, windows in found.items()}


def test_hits_become_takes_once_a_gesture_has_three():
    assert counts(learnt("ji " * 6 + "gun gun gun tank tank")) == {"ji": 4, "gun": 3}


def test_slips_mix_ups_and_idling_teach_nothing():
    found = learnt("guard=reflect reflect=guard tank=none " * 4 + "ji ji=gun ji ji")
    assert counts(found) == {"ji": 3}
    recogniser = recogniser_of(with_takes(Profile("Ann"), found))
    for gesture in ("ji", "gun", "guard", "reflect", "tank"):
        assert recogniser.read(take(gesture, 99), SKILLS).gesture == gesture


@pytest.mark.parametrize(
    ("chance", "doubt", "tries", "kept"),
    [(0.3, "ambiguous", 1, 1), (0.01, "ambiguous", 1, 0), (0.01, "ambiguous", 2, 2), (0.9, "late", 2, 0)],
    ids=["a near miss", "a lone far one", "a habit", "unfinished"],
)
def test_a_miss_is_learnt_if_it_is_near_or_a_habit(chance, doubt, tries, kept):
    profile = Profile("Ann").adding("guard", takes("guard"))
    assert counts(learnt("guard " * tries, profile, Doubter(chance, doubt))).get("guard", 0) == kept


def test_hits_never_push_out_the_takes_of_calibration():
    profile = Profile("Ann").adding("ji", takes("ji", SAMPLES_KEPT - 1))
    after = with_takes(profile, learnt("ji ji ji", profile))
    assert after.samples["ji"][:-1] == profile.samples["ji"]


@pytest.mark.parametrize(
    ("gesture", "arrival", "landed"),
    [("guard", -0.12, 0), ("guard", 0.1, 0.22), ("charge", -0.5, 0.03), ("lightning", 0.2, 0.03)],
)
def test_a_pose_lands_after_its_wrists_come_near_and_a_sweep_with_its_clap(gesture, arrival, landed):
    assert landing_of(gesture, RoundTiming((0.0, 0.03), arrival), 0.6) == pytest.approx(landed)
