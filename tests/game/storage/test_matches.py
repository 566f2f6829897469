import errno
import json
import os
from pathlib import Path

import pytest

from assets.errors import UserError
from game.rules import Entrant, HouseRules, result_to_data
from game.storage.history import Record, history, records
from game.storage.matches import Recording, interrupted, load_match, matches_folder, save_match, unfinished
from game.storage.profiles import rename_profile
from tests.support.saved_matches import DUEL, computer, keep, match_of, person

SAMPLE = Path(__file__).parent / "samples" / "match-v1.json"


def test_a_version_1_match_still_opens_and_ends_as_it_did():
    match = load_match(SAMPLE)
    assert result_to_data(match.state) == json.loads(SAMPLE.read_text(encoding="utf-8"))["result"]
    assert match.entrants[0] == Entrant("小风", "camera", "小风")
    assert match.start.house == HouseRules(4, False, True, True, 50)
    assert match.notes == {"venue": "playground"}


def test_a_saved_match_has_one_line_a_round_and_opens_again(tmp_path):
    path = tmp_path / "新 文件夹" / "对局.json"
    save_match(path, match_of())
    assert '\n    ["tank", "guard"],\n' in path.read_text(encoding="utf-8")
    assert load_match(path) == match_of()


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "match.json"
    save_match(path, match_of(rounds=DUEL[:2]))

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        save_match(path, match_of())
    assert len(load_match(path).rounds) == 2
    assert [each for each in tmp_path.iterdir() if each.is_file()] == [path]


def recording_of(rounds):
    recording = Recording()
    recording.save(match_of(rounds=DUEL[:rounds]))
    return recording


def test_a_closed_match_joins_the_history_unless_it_has_no_round():
    assert recording_of(0).close() is None
    kept = recording_of(3).close()
    assert [(summary.path, summary.rounds) for summary in history()] == [(kept, 3)]
    assert interrupted() is None


def test_a_match_that_another_copy_is_playing_is_not_offered():
    running = recording_of(3)
    assert interrupted() is None
    running.suspend()
    assert interrupted().match == running.match


def test_every_cut_off_match_is_offered_and_a_finished_one_joins_the_history():
    for rounds in (2, 3, len(DUEL)):
        recording_of(rounds).suspend()
    assert [len(recording.match.rounds) for recording in unfinished()] == [3, 2]
    assert [summary.rounds for summary in history()] == [len(DUEL)]


def test_a_damaged_file_is_passed_over_and_left_alone():
    keep(match_of())
    running = recording_of(2)
    running.suspend()
    damaged = [running.path, matches_folder() / "damaged.json"]
    for path in damaged:
        path.write_text("{")
    assert (interrupted(), len(history())) == (None, 1)
    assert [path.read_text() for path in damaged] == ["{", "{"]


def test_a_record_counts_each_profiles_endings_and_follows_a_new_name():
    keep(match_of(), match_of(computer("easy"), person("Mei")), match_of(rounds=DUEL[:1]))
    assert records() == {"Mei": Record(won=1, lost=1, unfinished=1)}
    rename_profile("Mei", "小梅")
    assert records() == {"小梅": Record(won=1, lost=1, unfinished=1)}
