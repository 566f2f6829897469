from dataclasses import replace
from random import Random

import pytest

from game.camera.recognisers import recogniser_of
from game.learn.in_play import SeenMove, refined
from game.play.corrections import learn_from
from game.play.referee import Correction
from game.rules import Move
from game.storage.profiles import Profile, create_profile, load_profile, update_profile
from tests.support.playing import Table
from tests.support.pupil import clip_gestures, take, takes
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
    table = Table("camera@Ada,camera")
    table.live.cameras.profiles[0] = create_profile("Ada")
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


@pytest.mark.parametrize("learns", [True, False])
def test_only_clear_moves_that_stood_are_learnt(table, learns):
    update_profile("Ada", lambda profile: replace(profile, learns=learns))
    table.play(sure("ji"), "ji")
    table.play(sure("guard", 0.8), "ji")
    table.play(sure("reflect"), "ji")
    correct(table, "ji", wanted=False)
    table.play(sure("guard"), "ji")
    table.live.take_back()
    table.series.close()
    assert counts(load_profile("Ada").played) == ({"ji": 1} if learns else {})


def test_wrong_moves_that_nobody_took_back_change_no_clear_reading():
    poses, random = [gesture for gesture in clip_gestures() if gesture in SKILLS], Random(0)
    profile = Profile("Ann", {gesture: tuple(takes(gesture)) for gesture in poses[:3]})
    for seed in range(3):
        profile = refined(
            profile, [SeenMove(take(pose, seed), {random.choice(poses): 1.0}) for pose in poses]
        )
    assert sum(counts(profile.played).values()) > 2 * len(poses)
    recogniser = recogniser_of(profile)
    assert [recogniser.read(take(pose), SKILLS).gesture for pose in poses] == poses


def test_a_correction_changes_that_reading_and_no_other():
    poses = [gesture for gesture in clip_gestures() if gesture in SKILLS]
    recogniser = recogniser_of(Profile("Ann").correcting(take("guard", 1), "vajra"))
    read = [recogniser.read(take(pose), SKILLS).gesture for pose in poses]
    assert read == ["vajra" if pose == "guard" else pose for pose in poses]
