import pytest

from game.camera.recognisers import recogniser_of
from game.play.corrections import learn_from
from game.play.referee import Correction
from game.rules import Move
from game.storage.profiles import Profile, create_profile, load_profile
from tests.support.playing import Table
from tests.support.pupil import clip_gestures, take
from vision.gestures import SKILLS
from vision.recognition.reading import Reading


def sure(gesture, chance=0.99):
    return Reading(gesture, chance, scores={gesture: chance})


def counts(table):
    return {gesture: len(moves) for gesture, moves in table.items()}


def correct(table, skill, wanted=True):
    learn_from(table.live, Correction(0, Move(skill)), keep=wanted)
    table.live.correct(Correction(0, Move(skill)))


@pytest.fixture
def table():
    ada = create_profile("Ada")
    table = Table("camera@Ada,camera")
    table.live.cameras.profiles[0] = ada
    yield table
    table.series.close()


@pytest.mark.parametrize(
    ("second", "wanted", "kept"), [("mine", True, {"mine": 1}), ("mine", False, {}), ("ji", True, {})]
)
def test_a_second_correction_of_a_round_replaces_the_first(table, second, wanted, kept):
    table.play(sure("ji"), "ji")
    correct(table, "guard")
    assert counts(load_profile("Ada").corrections) == {"guard": 1}
    correct(table, second, wanted)
    assert counts(load_profile("Ada").corrections) == kept


def test_the_clear_moves_in_an_old_profile_change_no_reading():
    old = Profile("Ann", played={"vajra": (take("guard", 1),)})
    assert recogniser_of(old).read(take("guard", 1), SKILLS).gesture == "guard"


def test_a_correction_changes_that_reading_and_no_other():
    poses = [gesture for gesture in clip_gestures() if gesture in SKILLS]
    recogniser = recogniser_of(Profile("Ann").correcting(take("guard", 1), "vajra"))
    read = [recogniser.read(take(pose), SKILLS).gesture for pose in poses]
    assert read == ["vajra" if pose == "guard" else pose for pose in poses]
