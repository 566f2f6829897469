import json
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assets.errors import UserError
from game.foresight import game_file
from game.foresight.flow import apply
from game.foresight.orders import Command, Order
from game.foresight.record import Record
from tests.support.foresight import histories

SAMPLE = Path(__file__).parent / "samples" / "game-v1.json"
reusing_tmp_path = settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])


def edited(tmp_path, edit):
    data = json.loads(SAMPLE.read_bytes())
    edit(data)
    path = tmp_path / "game.json"
    path.write_text(json.dumps(data))
    return path


def test_a_game_of_version_1_replays_to_the_same_position_and_goes_on():
    state = game_file.load(SAMPLE).state
    assert (state.round, state.phase, state.leader, state.quiet_rounds) == (4, "discussion", 0, 2)
    assert [player.name for player in state.players if not player.alive] == ["小云", "千金", "老王"]
    assert [player.hearts for player in state.players if player.alive] == [
        4,
        5,
        4,
        2,
        2,
        3,
        0,
        5,
        3,
        3,
        1,
        2,
        5,
        2,
        2,
    ]
    assert [player.name for player in state.players if player.identity == "protagonist"] == [
        "阿狸",
        "老王",
        "小巫",
    ]
    assert state.culprits == {"butterfly_effect": 4, "breakdown": 13, "mysterious_letter": 8}
    assert state.turn.forecast == ((13,), (), "black")
    after = apply(apply(state, Order(Command.TALLY)), Order(Command.EXECUTE))
    assert (after.round, after.prisoners, after.players[13].alive) == (5, (14,), False)


@reusing_tmp_path
@given(histories)
def test_any_game_replays_from_its_file(tmp_path, moves):
    record = Record(7, (tuple(order for _, order, _ in moves),), (moves[0][0], moves[-1][2]))
    game_file.save(tmp_path / "game.json", record)
    assert game_file.load(tmp_path / "game.json") == record


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (lambda data: data.update(version=3), "format version 3"),
        (lambda data: data.pop("game"), "not a game of Foresight"),
        (lambda data: data["players"].pop(), "needs 18 players"),
        (lambda data: data["players"][0].update(name=5), "list of players"),
        (lambda data: data["players"][0].update(name="a\nb"), "name in seat 1"),
        (lambda data: data["log"][2][0].update(verb="fly"), "step 3 of its log cannot be read"),
        (lambda data: data["log"][2][0].update(actor=0), "step 3 of its log cannot be read"),
        (lambda data: data["log"][2][0].update(target=3), "step 3 of its log cannot be read"),
        (lambda data: data["log"].pop(1), "step 2 of its log is against the rules"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, edit, complaint):
    with pytest.raises(UserError, match=complaint):
        game_file.load(edited(tmp_path, edit))


@settings(reusing_tmp_path, max_examples=80)
@given(st.data(), st.sampled_from([None, True, -1, 3, 19, 1.5, "", "aid", "choose", [], [[]], [1, 2], {}]))
def test_any_value_anywhere_in_the_log_loads_or_is_refused_in_words(tmp_path, draws, value):
    def edit(data):
        order = draws.draw(st.sampled_from([order for step in data["log"] for order in step]))
        order[draws.draw(st.sampled_from([*order, "actor", "subject"]))] = value

    try:
        assert game_file.load(edited(tmp_path, edit)).steps
    except UserError as error:
        assert "of its log" in str(error)


def test_a_failed_save_leaves_the_game_as_it_was(tmp_path, monkeypatch):
    path = Path(shutil.copy(SAMPLE, tmp_path))

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(UserError, match="No space left"):
        game_file.save(path, game_file.load(path).undone(1))
    assert path.read_bytes() == SAMPLE.read_bytes()
    assert list(tmp_path.iterdir()) == [path]


def test_a_game_too_large_to_load_is_never_saved(tmp_path):
    record = game_file.load(SAMPLE)
    with pytest.raises(UserError, match="too large"):
        game_file.save(tmp_path / "game.json", Record(7, (record.steps[0] * 3000,), record.states))


def test_two_commands_cannot_change_a_game_at_once(home, monkeypatch):
    monkeypatch.setattr("game.storage.locks.WAIT_S", 0)
    with FileLock(home / ".lock"), pytest.raises(UserError, match="Another copy"), game_file.locked():
        pass
