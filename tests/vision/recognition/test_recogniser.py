"""The shipped network, on a studio clip that went through the real tracker."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from game.camera.priors import LOAN, USUAL_PRIORS
from models.recogniser import RECOGNISER_FILE
from tests.support.tracking import tracking_models
from vision.gestures import SKILLS
from vision.pipeline.offline import move_windows
from vision.recognition import recogniser as recogniser_module
from vision.recognition.aim import pointing
from vision.recognition.arrays import mirrored, move_frames
from vision.recognition.confidence import Caution, Priors
from vision.recognition.evidence import Evidence
from vision.recognition.network import SKILL_CLASSES, THROW_CLASSES, Prediction, shipped_network
from vision.recognition.recogniser import Recogniser
from vision.tracks import Track
from vision.window import MoveWindow

CLIP = Path(__file__).parents[2] / "clips" / "solo.mp4"
QUICK = ("ji", "gun", "guard")
CAUTION = Caution(1.0, no_gesture_weight=0.2, sure=2 / 3, sure_of_a_pass=0.6, sure_if_half_seen=0.8)
SNIPER_ON_LOAN = Priors({"sniper": LOAN}, risky=frozenset({"sniper"}))


@pytest.fixture(scope="module")
def moves():
    labels = json.loads(CLIP.with_suffix(".json").read_text())
    rounds = move_windows(CLIP, tracking_models(), bpm=labels["bpm"])
    return {meant: window for [meant], [window] in zip(labels["rounds"], rounds, strict=True)}


def read_all(moves, recogniser=None, change=lambda window: window):
    readings = {
        meant: (recogniser or Recogniser()).read(change(move), SKILLS) for meant, move in moves.items()
    }
    return {meant: "unsure" if read.unsure else read.gesture or "none" for meant, read in readings.items()}


def as_meant(moves):
    return {meant: meant for meant in moves}


def test_every_move_is_read(moves):
    assert read_all(moves) == as_meant(moves)


def test_a_key_frame_may_be_missing(moves):
    assert read_all(moves, change=lambda move: replace(move, tracks=move.tracks[::2])) == as_meant(moves)


def test_a_larger_picture_reads_the_same(moves):
    def doubled(track):
        parts = {name: getattr(track, name) for name in ("body", "left", "right")}
        parts = {name: part and replace(part, points=2 * part.points) for name, part in parts.items()}
        return replace(track, size=(2 * track.size[0], 2 * track.size[1]), **parts)

    for move in moves.values():
        larger = replace(move, tracks=tuple(map(doubled, move.tracks)))
        first, second = (Recogniser().read(window, SKILLS).scores for window in (move, larger))
        assert first == pytest.approx(second, abs=1e-3)


def test_a_left_hander_is_read_exactly_alike(moves):
    for move in moves.values():
        frames = move_frames(move)
        one, other = shipped_network().predict(frames), shipped_network().predict(mirrored(frames))
        assert one.skills == pytest.approx(other.skills, abs=1e-4)
        assert one.aims == pytest.approx(other.aims[:, ::-1], abs=1e-4)


def test_only_a_gesture_with_a_target_has_an_aim(moves):
    assert Recogniser().read(moves["gun"], SKILLS).aims == ("front",)
    assert Recogniser().read(moves["ji"], SKILLS).aims == ()
    assert pointing(moves["gun"].tracks[-1]) == "front"
    assert pointing(moves["guard"].tracks[-1]) is None


def test_a_clear_gesture_outside_the_mode_is_unsure(moves):
    reading = Recogniser().read(moves["bagua"], QUICK)
    assert (reading.gesture, reading.doubt) == (None, "outside_mode")


def test_no_frames_and_no_player_are_unsure_rather_than_a_pass():
    assert Recogniser().read(MoveWindow((), 0.6), SKILLS).doubt == "no_frames"
    assert Recogniser().read(MoveWindow.held(Track(0, (640, 480), None)), SKILLS).doubt == "no_player"


def test_swapped_samples_swap_the_readings(moves):
    swapped = Recogniser({"guard": [moves["ji"]], "ji": [moves["guard"]]})
    assert read_all(moves, swapped) == {**as_meant(moves), "ji": "guard", "guard": "ji"}


def test_a_pose_that_is_no_gesture_can_be_bound_to_a_skill(moves):
    own = Recogniser({"mine": [moves["none"]]})
    assert read_all(moves, own) == {**as_meant(moves), "none": "mine"}


def test_the_weights_are_plain_arrays():
    with np.load(RECOGNISER_FILE, allow_pickle=False) as file:
        assert file["skills.bias"].shape[-1] == len(SKILL_CLASSES)
        assert all(np.isfinite(array).all() for array in file.values() if array.dtype.kind == "f")


@pytest.fixture
def read_chances(monkeypatch):
    """Reads a move of which the network said exactly this."""

    def read(chances, candidates=SKILLS, weakness=None, **context):
        skills = np.array([chances.get(name, 0.0) for name in SKILL_CLASSES])
        aims = np.array([[0.7, 0.2, 0.1], [0.5, 0.1, 0.4]])
        seen = Prediction(skills, np.zeros(len(THROW_CLASSES)), aims, np.ones((2, 1)), np.ones((2, 1)))
        monkeypatch.setattr(recogniser_module, "_look_at", lambda window: (seen, Evidence.lacking(weakness)))
        return Recogniser(usual=USUAL_PRIORS, caution=CAUTION).read(
            MoveWindow((), 0.6), candidates, **context
        )

    return read


def test_a_toss_up_is_unsure(read_chances):
    assert read_chances({"gun": 0.45, "sniper": 0.45, "tank": 0.1}).doubt == "ambiguous"


def test_a_doubtful_loan_is_unsure(read_chances):
    assert read_chances({"sniper": 0.9, "gun": 0.1}, priors=SNIPER_ON_LOAN).doubt == "ambiguous"


def test_a_neighbour_of_ji_must_be_clear(read_chances):
    assert read_chances({"ji": 0.5, "prototype": 0.5}).gesture == "ji"
    assert read_chances({"ji": 0.15, "prototype": 0.85}).unsure
    assert read_chances({"ji": 0.04, "prototype": 0.96}).gesture == "prototype"


@pytest.mark.parametrize("weakness", ["late", "no_hands", "out_of_view", "too_near"])
def test_weak_evidence_is_unsure_however_sure_the_network_is(read_chances, weakness):
    reading = read_chances({"laser_eyes": 1.0}, weakness=weakness)
    assert (reading.gesture, reading.doubt) == (None, weakness)
    assert reading.confidence < 0.5


@pytest.mark.parametrize("weakness", ["no_hands", "one_hand", "half_in_view", "too_near"])
def test_a_pass_needs_evidence(read_chances, weakness):
    assert read_chances({"none": 1.0}, weakness=weakness).doubt == weakness


def test_no_gesture_must_be_far_likelier_than_any_gesture(read_chances):
    assert read_chances({"none": 0.6, "reflect": 0.4}).gesture == "reflect"
    assert read_chances({"none": 0.85, "reflect": 0.15}).unsure
    clear = read_chances({"none": 0.97, "reflect": 0.03})
    assert (clear.gesture, clear.unsure) == (None, False)


def test_a_lost_player_in_poor_light_is_told_of_the_light():
    nobody = Track(0, (640, 480), None, poor_light=True)
    assert Recogniser().read(MoveWindow.held(nobody), SKILLS).doubt == "poor_light"


def test_a_stored_window_of_many_frames_is_read_by_its_key_frames(moves):
    keys, others = moves["ji"].tracks, moves["guard"].tracks
    between = [replace(others[-1], time=time) for time in (-0.3, -0.2, 0.0, 0.09, 0.26)]
    stored = replace(moves["ji"], tracks=tuple(sorted([*keys, *between], key=lambda track: track.time)))
    assert Recogniser().read(stored, SKILLS) == Recogniser().read(moves["ji"], SKILLS)


def test_a_far_player_needs_a_clearer_gesture(read_chances):
    assert read_chances({"vajra": 0.7, "guard": 0.3}).gesture == "vajra"
    assert read_chances({"vajra": 0.7, "guard": 0.3}, weakness="too_far").doubt == "too_far"
    assert read_chances({"vajra": 0.95, "guard": 0.05}, weakness="too_far").gesture == "vajra"


def test_what_is_affordable_breaks_a_near_tie(read_chances):
    assert read_chances({"sniper": 0.52, "gun": 0.48}, priors=SNIPER_ON_LOAN).gesture == "gun"


def test_a_clear_unaffordable_gesture_stays_a_loan(read_chances):
    assert read_chances({"sniper": 0.97, "gun": 0.03}, priors=SNIPER_ON_LOAN).gesture == "sniper"


def test_two_guns_at_one_opponent_are_a_gun(read_chances):
    assert read_chances({"dual_guns": 1.0}, priors=Priors(one_target=True)).gesture == "gun"


def test_two_guns_never_aim_at_one_side(read_chances):
    assert read_chances({"dual_guns": 1.0}).aims == ("left", "right")
