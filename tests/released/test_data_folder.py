"""The released data folder opens whole. No command shows all of it, so this file alone imports internals."""

import base64
import json

import numpy as np
import pytest

from game.camera.recognisers import recogniser_of
from game.play.series import setup_of
from game.storage.history import history, records
from game.storage.matches import interrupted
from game.storage.profiles import list_profiles, load_profile, update_profile
from game.storage.settings import change_settings, load_settings
from vision.gestures import SKILLS


def stored(path):
    return json.loads(path.read_text(encoding="utf-8"))


def unpacked(packed):
    return np.frombuffer(base64.b64decode(packed), "<f4").tolist()


@pytest.mark.parametrize("saved_again", [False, True])
def test_every_setting_is_kept(released_home, samples, saved_again):
    released = stored(samples / "home" / "settings.json")
    if saved_again:
        change_settings(volume=released["volume"])
    settings = load_settings()
    for name in released.keys() - {"version", "last_match"}:
        assert getattr(settings, name) == released[name], name
    assert (settings.last_match["bpm"], settings.last_match["seats"][0]["profile"]) == (110, "小明")


@pytest.mark.parametrize("saved_again", [False, True])
def test_the_profile_keeps_its_own_pose_and_every_landmark(released_home, samples, saved_again):
    [released] = map(stored, (samples / "home" / "profiles").glob("*.json"))
    if saved_again:
        update_profile("小明", lambda profile: profile)
    assert list_profiles()[1] == []
    profile = load_profile("小明")
    assert (profile.own, profile.offset, profile.mastery) == ({"mine"}, 0.02, {"ji": 0.75, "mine": 0.5})
    assert profile.samples.keys() == {"ji", "mine", "none"}
    for gesture, takes in released["samples"].items():
        for take, window in zip(takes, profile.samples[gesture], strict=True):
            for frame, track in zip(take["frames"], window.tracks, strict=True):
                for name in ("body", "left", "right"):
                    part = getattr(track, name)
                    points = part and part.points.ravel().tolist()
                    assert points == (frame[name] and unpacked(frame[name]["points"]))


def test_the_history_has_every_match_with_its_result(released_home, samples):
    results = stored(samples / "match-results.json")
    assert {f"matches/{each.path.name}": (each.over, each.winner) for each in history()} == {
        name: (result["over"], result["winner"]) for name, result in results.items() if "running" not in name
    }
    record = records()["小明"]
    assert (record.won, record.lost, record.drawn, record.unfinished) == (3, 4, 0, 2)


def test_the_suspended_match_can_be_resumed(released_home):
    recording = interrupted()
    recording.suspend()
    assert [(player.hp, player.ji) for player in recording.match.state.players] == [(2, 0), (2, 3)]
    setup = setup_of(recording.match)
    assert (setup.bpm, setup.seed, setup.house.hp) == (110, 7, 2)
    assert (setup.seats[0].profile.name, setup.seats[1].level) == ("小明", "master")


def test_the_profiles_own_pose_is_in_effect(released_home):
    profile = load_profile("小明")
    [pose, *_] = profile.samples["mine"]
    assert recogniser_of(None).read(pose, SKILLS).gesture != "mine"
    assert recogniser_of(profile).read(pose, SKILLS).gesture == "mine"
