from dataclasses import replace

import pytest

from game.beat.bars import Bar
from game.camera.recognisers import recogniser_of
from game.learn.calibration import BASICS, MOST_TAKES, TAKES, Calibration, Recorded, TakeVerdict, still_to_do
from game.learn.course import Attempt
from game.learn.own_gesture import rerecorded, reset, swapped
from game.learn.profile_editor import ProfileEditor
from game.learn.rivals import ALL_GESTURES, family_of, review
from game.rules import EPIRUS_2
from game.storage.profiles import SAMPLES_KEPT, Profile
from tests.support.learning import BEAT, clapping
from tests.support.pupil import changed, hanging, one_handed, take, takes, with_wrists
from vision.gestures import SKILLS
from vision.tracks import LEFT_WRIST, RIGHT_WRIST
from vision.window import MoveWindow

CLAPS, NO_CLAPS = (tuple(clapping(claps, 1.6, fps=15)) for claps in ([0, BEAT], []))


def make(calibration, *windows, claps=CLAPS):
    for window in windows:
        calibration.judge(Attempt(calibration.gesture, Bar(0, BEAT), window, claps))
    return calibration.verdict


def knowing(*gestures):
    """A guest, so that no save is still under way when the next test has its own folder."""
    editor = ProfileEditor(None, EPIRUS_2)
    editor.change(lambda _: Profile("Ann", {gesture: tuple(takes(gesture)) for gesture in gestures}))
    return editor


def read(editor, window):
    return editor.recogniser.read(window, SKILLS).gesture


def test_three_takes_finish_a_gesture():
    calibration = Calibration(["guard", "gun"], ProfileEditor(None, EPIRUS_2))
    assert make(calibration, take("guard", 1), take("guard", 2)) == TakeVerdict("good")
    assert make(calibration, take("guard", 3)) == TakeVerdict("done", "guard")
    assert calibration.gesture == "gun"
    assert len(calibration.editor.profile.samples["guard"]) == TAKES


def test_a_slip_is_named_and_never_kept():
    calibration = Calibration(["guard"], ProfileEditor(None, EPIRUS_2))
    assert make(calibration, take("reflect")) == TakeVerdict("looks_like", "reflect")
    make(calibration, *takes("guard"))
    assert read(calibration.editor, take("reflect", 5)) == "reflect"


def test_a_pose_made_three_times_is_the_players_way():
    calibration = Calibration(["guard"], ProfileEditor(None, EPIRUS_2))
    verdicts = [make(calibration, window).kind for window in takes("reflect")]
    assert verdicts == ["looks_like", "once_more", "done"]
    assert calibration.recorded[0].rival == "reflect"
    assert read(calibration.editor, take("reflect")) == "guard"


def outside(body, wrist):
    return body.points[wrist, 0], 2000


def drifting(track):
    return with_wrists(track, [LEFT_WRIST], lambda body, wrist: body.centre + 8 * track.time * body.scale)


@pytest.mark.parametrize(
    ("flaw", "spoil"),
    [
        ("no_frames", lambda track: replace(track, hands_sought=False)),
        ("no_player", lambda track: replace(track, body=None, left=None, right=None)),
        ("no_hands", lambda track: with_wrists(track, [LEFT_WRIST, RIGHT_WRIST], outside)),
        ("late", drifting),
        ("resting", lambda track: with_wrists(track, [LEFT_WRIST, RIGHT_WRIST], hanging)),
    ],
)
def test_a_bad_take_is_refused_with_its_cause_however_often_it_comes(flaw, spoil):
    calibration = Calibration(["guard"], ProfileEditor(None, EPIRUS_2))
    assert make(calibration, *(changed(window, spoil) for window in takes("guard"))) == TakeVerdict(flaw)
    calibration.stop()
    assert not calibration.editor.profile.samples


def test_a_player_who_sits_a_bar_out_is_waited_for():
    calibration = Calibration(["guard"], ProfileEditor(None, EPIRUS_2))
    assert make(calibration, *takes("guard"), claps=NO_CLAPS) == TakeVerdict("resting")
    assert (calibration.gesture, calibration.takes) == ("guard", [])


def test_holding_stays_on_a_gesture_and_keeps_its_newest_takes():
    calibration = Calibration(["guard", "gun"], ProfileEditor(None, EPIRUS_2))
    calibration.holding = True
    make(calibration, *takes("guard", SAMPLES_KEPT + 2))
    assert calibration.gesture == "guard"
    calibration.move_on()
    assert len(calibration.editor.profile.samples["guard"]) == SAMPLES_KEPT


def test_stopping_halfway_keeps_what_was_done():
    calibration = Calibration(["guard", "reflect", "gun"], ProfileEditor(None, EPIRUS_2))
    make(calibration, *takes("guard"), take("reflect"))
    calibration.stop()
    calibration.stop()
    samples = calibration.editor.profile.samples
    assert {gesture: len(windows) for gesture, windows in samples.items()} == {"guard": 3, "reflect": 1}


def test_redo_forgets_this_gesture_and_then_takes_back_the_one_before():
    editor = knowing("guard")
    before = editor.profile.samples["guard"]
    calibration = Calibration(["guard", "reflect"], editor)
    make(calibration, *takes("guard"), take("reflect"))
    calibration.redo()
    assert (calibration.gesture, calibration.takes) == ("reflect", [])
    calibration.redo()
    assert (calibration.gesture, calibration.recorded) == ("guard", [])
    assert editor.profile.samples == {"guard": before}


def test_recording_afresh_replaces_the_old_takes():
    calibration = Calibration(["guard"], knowing("guard"), Recorded.replacing_in)
    make(calibration, *takes("guard"))
    assert len(calibration.editor.profile.samples["guard"]) == TAKES


def test_a_pose_of_ones_own_must_be_the_same_each_time():
    calibration = Calibration(["mine"], ProfileEditor(None, EPIRUS_2), any_pose=True)
    assert make(calibration, one_handed(take("reflect")), take("guard")) == TakeVerdict("differs")
    make(calibration, *map(one_handed, takes("reflect", 2)))
    assert read(calibration.editor, one_handed(take("reflect", 9))) == "mine"
    assert read(calibration.editor, take("guard", 9)) == "guard"


def test_two_gestures_made_alike_are_found():
    profile = knowing("guard", "reflect").profile
    found = review(recogniser_of(profile), ALL_GESTURES, EPIRUS_2)
    assert (found.too_alike, min(found.clearness.values()) > 0.9) == ([], True)
    profile = profile.adding("vajra", [take("guard", seed) for seed in range(3)])
    found = review(recogniser_of(profile), ALL_GESTURES, EPIRUS_2)
    assert found.too_alike == [("guard", "vajra")]
    assert found.clearness["reflect"] > 0.9 > found.clearness["vajra"]
    assert review(recogniser_of(profile), ["reflect"], EPIRUS_2).too_alike == []


def test_each_take_is_asked_for_from_another_stance():
    calibration, stances = Calibration(["guard"], ProfileEditor(None, EPIRUS_2)), []
    for window in takes("guard"):
        stances.append(calibration.stance)
        make(calibration, window)
    assert stances == ["usual", "nearer", "farther"]


def test_one_more_take_is_asked_for_only_while_a_gesture_is_weak():
    editor = knowing("reflect")
    editor.change(lambda profile: profile.adding("vajra", [take("guard", 3)]))
    calibration = Calibration(["guard"], editor, any_pose=True)
    assert make(calibration, *(take("guard", seed) for seed in (1, 2, 3))) == TakeVerdict("weak")
    make(calibration, take("guard", 3), take("guard", 3))
    assert len(editor.profile.samples["guard"]) == MOST_TAKES


def test_resetting_one_of_two_swapped_gestures_gives_both_their_poses_back():
    editor = knowing("ji")
    editor.change(lambda profile: swapped(profile, "gun", takes("guard"), "guard", takes("gun")))
    assert [read(editor, take(pose)) for pose in ("gun", "guard")] == ["guard", "gun"]
    editor.change(lambda profile: reset(profile, "gun"))
    assert [read(editor, take(pose)) for pose in ("gun", "guard")] == ["gun", "guard"]
    assert (list(editor.profile.samples), editor.profile.own) == (["ji"], set())


def test_a_taught_gesture_is_read_and_the_books_pose_of_a_rebound_one_is_not():
    editor = ProfileEditor(None, EPIRUS_2)
    editor.change(lambda profile: rerecorded(profile, "own:missile", takes("reflect")))
    editor.change(lambda profile: rerecorded(profile, "gun", takes("guard")))
    assert (
        editor.recogniser.read(take("reflect"), family_of("own:missile", EPIRUS_2)).gesture == "own:missile"
    )
    assert read(editor, take("reflect")) == "reflect"
    assert editor.recogniser.read(take("gun"), SKILLS).doubt == "ambiguous"
    assert (editor.profile.own, read(editor, take("ji"))) == ({"own:missile", "gun"}, "ji")


def test_calibrating_everything_begins_with_the_basics_and_goes_on_where_it_stopped():
    assert still_to_do(Profile("Ann"))[:3] == list(BASICS)
    sample = (MoveWindow((), BEAT),) * 3
    assert still_to_do(Profile("Ann", dict.fromkeys(ALL_GESTURES[:-1], sample))) == ["scissors"]
    assert set(still_to_do(Profile("Ann", dict.fromkeys(ALL_GESTURES, sample)))) == set(ALL_GESTURES)
