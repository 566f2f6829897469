import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from assets.errors import UserError
from game.storage import profiles
from game.storage.profiles import SAMPLES_KEPT, load_profile, update_profile
from game.storage.profiles.file_format import GESTURES, LARGEST_FILE, ProfileFile, encode_file, read_file
from game.storage.profiles.profile import FRAMES_KEPT, Profile
from tests.support.learning import BEAT, figure, window
from vision.window import MoveWindow

ROOT = Path(__file__).parents[3]
VERSION_1 = Path(__file__).parent / "samples" / "profile-v1.json"


def add(name, gesture, *windows):
    return update_profile(name, lambda profile: profile.adding(gesture, windows), create=True)


def stored(home):
    [path] = (home / "profiles").glob("*.json")
    return path


def another_game(code):
    prelude = "import os\nfrom game.storage.profiles import *\nfrom tests.support.learning import window\n"
    return subprocess.Popen([sys.executable, "-c", prelude + code], cwd=ROOT, env=os.environ)


def test_landmarks_come_back_exactly():
    sample = window()
    add("Ann", "gun", sample)
    [loaded] = load_profile("Ann").samples["gun"]
    for before, after in zip(sample.tracks, loaded.tracks, strict=True):
        assert after.time == pytest.approx(before.time, abs=1e-4)
        assert np.array_equal(after.body.points, before.body.points)
        assert np.array_equal(after.left.points, before.left.points)
        assert np.array_equal(after.right.world, before.right.world)


def test_a_profile_of_version_1_still_loads():
    profile = profiles.add_profile(read_file(VERSION_1).profile)
    assert (profile.name, profile.offset, profile.own) == ("小明", 0.15, {"gun"})
    assert profile.mastery == {"gun": 0.75}
    seen, unseen = load_profile("小明").samples["gun"][0].tracks
    assert seen.body.points[15].tolist() == [395, 290, 0]
    assert seen.right.rightness == 0.75
    assert (unseen.body, unseen.left, unseen.hands_sought) == (None, None, False)


def test_only_the_newest_samples_are_kept():
    profile = add("Ann", "ji", *(window(gap) for gap in range(SAMPLES_KEPT + 2)))
    assert len(profile.samples["ji"]) == SAMPLES_KEPT
    assert profile.samples["ji"][0].tracks[0].body.points[15, 0] == window(2).tracks[0].body.points[15, 0]


def test_the_fullest_profile_is_within_the_size_limit():
    dense = MoveWindow(tuple(figure(frame / 60 - BEAT) for frame in range(57)), BEAT)
    profile = Profile("Ann")
    for gesture in GESTURES:
        profile = profile.adding(gesture, [dense] * SAMPLES_KEPT)
    assert len(profile.samples["ji"][0].tracks) == FRAMES_KEPT
    assert len(encode_file(ProfileFile(profile))) < LARGEST_FILE / 4


@pytest.mark.parametrize(
    "name", ["../../up", "/root", "C:\\x", "CON", "a/b", ".", "小明", "{name}", "Zoë 🙂"]
)
def test_a_name_is_never_a_path(home, name):
    profiles.create_profile(name)
    assert profiles.profile_names() == [name]
    assert list(home.parent.rglob("*.json")) == [stored(home)]


@pytest.mark.parametrize("name", ["", "  ", "-", "\u200b", "a\x1b[2J", "x" * 33])
def test_a_name_that_cannot_be_shown_or_chosen_is_refused(name):
    with pytest.raises(UserError, match="name"):
        profiles.create_profile(name)


def test_case_and_width_do_not_make_another_profile():
    profiles.create_profile("Ann")
    assert load_profile(" ＡＮＮ ").name == "Ann"
    with pytest.raises(UserError, match="already"):
        profiles.create_profile("ann")


def test_an_unknown_name_lists_the_known_ones():
    profiles.create_profile("Ann")
    with pytest.raises(UserError, match=r"“Bo”.*Ann"):
        load_profile("Bo")


def test_renaming_keeps_the_samples_and_never_replaces_another():
    add("Ann", "ji", window())
    profiles.create_profile("Bo")
    assert profiles.rename_profile("Ann", "bo").name == "bo 2"
    assert profiles.rename_profile("bo 2", "Ann").name == "Ann"
    assert profiles.rename_profile("Ann", "ANN").name == "ANN"
    profiles.rename_profile("ANN", "安")
    profiles.delete_profile("Bo")
    assert profiles.profile_names() == ["安"]
    assert list(load_profile("安").samples) == ["ji"]


def test_a_correction_joins_the_profile_unless_nobody_was_seen():
    profiles.create_profile("Ann")
    profiles.add_correction("Ann", "tank", MoveWindow((replace(figure(0), body=None),), BEAT))
    profiles.add_correction("Ann", "mine", window())
    assert list(load_profile("Ann").corrections) == ["mine"]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda content: content[: len(content) // 2], "damaged"),
        (lambda content: "", "damaged"),
        (lambda content: "[]", "damaged"),
        (lambda content: content.replace('"version":3', '"version":99'), "Update the game"),
        (lambda content: content.replace('"points":"', '"points":"AAAA'), "damaged"),
        (lambda content: content.replace('"ji"', '"jig"'), "damaged"),
        (lambda content: json.dumps(json.loads(content) | {"offset": 1e300}), "damaged"),
    ],
)
def test_a_damaged_or_newer_profile_is_named_and_left_untouched(home, spoil, words):
    add("Ann", "ji", window())
    path = stored(home)
    spoilt = spoil(path.read_text("utf-8"))
    path.write_text(spoilt, "utf-8")
    with pytest.raises(UserError, match=words):
        add("Ann", "gun", window())
    usable, [problem] = profiles.list_profiles()
    assert (usable, path.read_text("utf-8")) == ([], spoilt)
    assert str(path) in str(problem)


@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_in_mid_save_loses_nothing(home, moment):
    add("Ann", "ji", window())
    before = stored(home).read_bytes()
    dying = f"os.{moment} = lambda *_: os.kill(os.getpid(), 9)\nadd_correction('Ann', 'gun', window())"
    assert another_game(dying).wait() in (-9, 9)
    assert stored(home).read_bytes() == before
    assert profiles.list_profiles()[1] == []
    assert list(add("Ann", "guard", window()).samples) == ["ji", "guard"]
    assert not list((home / "profiles").glob("*.part"))


def test_two_copies_of_the_game_both_keep_their_samples():
    profiles.create_profile("Ann")
    games = [
        another_game(f"for _ in range(6): update_profile('Ann', lambda p: p.adding('{gesture}', [window()]))")
        for gesture in ("ji", "gun")
    ]
    assert [game.wait() for game in games] == [0, 0]
    assert {gesture: len(takes) for gesture, takes in load_profile("Ann").samples.items()} == {
        "ji": 6,
        "gun": 6,
    }


def test_a_folder_that_cannot_be_written_is_named(home):
    home.write_text("a file stands where the folder should be")
    with pytest.raises(UserError, match="Cannot save"):
        profiles.create_profile("Ann")


def test_two_pupils_who_share_a_name_are_two_players():
    first, second = profiles.create_profile("张伟"), profiles.create_profile("张伟", namesake=True)
    add(second.ref, "ji", window())
    assert profiles.profile_names() == ["张伟", "张伟 2"]
    assert (list(load_profile(first.ref).samples), list(load_profile(second.ref).samples)) == ([], ["ji"])


def test_profiles_are_sorted_by_pinyin():
    names = ["Ada", "安琪", "Émile", "李娜", "梁博", "单丹", "王五", "曾一", "张三", "赵六"]
    for name in sorted(names):
        profiles.create_profile(name)
    assert profiles.profile_names() == [each.name for each in profiles.list_profiles()[0]] == names


def test_listing_the_players_decodes_no_landmarks(monkeypatch):
    add("Ann", "ji", window())
    monkeypatch.setattr("game.storage.profiles.file_format.decode_windows", pytest.fail)
    [card] = profiles.roster().values()
    assert (card.name, list(card.samples)) == ("Ann", ["ji"])
