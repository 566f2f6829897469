import json
import shutil
from pathlib import Path

import pytest

from game.foresight import game_file
from tests.support.foresight import CAST, GAME, SEAT

SAMPLES = Path(__file__).parents[2] / "foresight" / "samples"


def test_a_game_keeps_the_language_that_it_was_made_in(director):
    director("new", "--lang", "zh")
    assert director("view").out.startswith("【仅导演可见")
    assert director("view", "--lang", "en").out.startswith("[DIRECTOR ONLY")


def test_a_seat_keeps_all_that_it_had_under_a_new_name(director, started):
    director("enter", "Pro Aid Bob")
    assert "Tomáš takes over seat 12 from Pro" in director("substitute", "Pro", "Tomáš").out
    assert "Handed in: Aid #2 Bob" in director("notice", "Tomáš").out
    director("enter", "Pro pass", status=2)
    assert "same name" in director("rename", "Ann", "BOB", status=2).err
    assert "#1 Ann is now called {x}" in director("rename", "1", "{x}").out
    director("undo", "--steps", "2")
    assert [player.name for player in game_file.load(GAME).state.players] == list(CAST)


def test_a_ruling_takes_effect_and_is_logged(director, started):
    director("enter", "Ann reveal Bob")
    assert director("rule", "--hearts", "Ann", "1", "late again").out == ""
    assert "set to 1. Reason: late again" in director("notice", "Ann").out
    director("rule", "--leader", "Tom", "by lot")
    director("forecast")
    director("enter", "Bob vote Tom", "Tom vote Bob")
    assert (
        "#18 Tom is dead. Reason: left the forum" in director("rule", "--kill", "Tom", "left the forum").out
    )
    assert "Nobody voted" in director("execute").out
    state = game_file.load(GAME).state
    assert (state.leader, state.players[SEAT["Tom"]].alive, state.players[0].hearts) == (None, False, 1)
    assert "Director: #18 Tom is dead. Reason: left the forum" in director("log").out


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--hearts", "Ann", "9", "why"], "0 to 3 hearts"),
        (["--hearts", "Ann", "many", "why"], "0 to 3 hearts"),
        (["--free", "Ann", "why"], "already"),
        (["--kill", "masterminds", "why"], "not one player"),
        (["--kill", "Ann", " "], "needs a reason"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(director, started, words, complaint):
    assert complaint in director("rule", *words, status=2).err


def test_the_opening_post_is_the_same_for_any_deal(director):
    posts = set()
    for seed in "12":
        GAME.unlink(missing_ok=True)
        director("new", "--seed", seed)
        posts.add(director("opening").out)
    [post] = posts
    assert "#18 P18" in post
    assert "does not lose White the game" in post


def test_the_closing_post_waits_for_the_end_and_reveals_the_cast(director, started):
    assert director("closing", status=2).out == ""
    director("enter", "Pro Aid Bob")
    director("rule", "--winner", "black", "White concedes")
    post = director("closing").out
    for told in (
        "Black won in round 1",
        "#7 Kay: Scholar, Key Person, alive",
        "Heresy (#3 Cal)",
        "Aid #2 Bob",
    ):
        assert told in post


def test_ruling_15_is_kept_with_the_game_and_turns_the_balance(director):
    director("new", "--ruling-15", "off")
    assert "still loses White the game" in director("opening").out
    words = ("--games", "12", "--white", "silence", "--black", "hunt", "--json", "--ruling-15")
    on, off = (json.loads(director("simulate", *words, switch).out)["white"] for switch in ("on", "off"))
    assert on > off


def test_a_stored_game_that_black_won_past_the_leader_stays_won(director):
    shutil.copy(SAMPLES / "past-the-leader-v1.json", GAME)
    assert game_file.load(GAME).state.ending == "protagonists_out"
    director("rule", "a note, which saves the game in the newest format")
    assert game_file.load(GAME).state.ending == "protagonists_out"


def test_a_game_of_version_1_settles_in_one_step_even_after_it_is_saved_again(director):
    data = json.loads((SAMPLES / "past-the-leader-v1.json").read_text(encoding="utf-8"))
    GAME.write_text(json.dumps(data | {"log": data["log"][:-1]}))
    director("rule", "a note, which saves the game in the newest format")
    assert "Black wins" in director("execute").out


def test_the_second_format_still_opens():
    record = game_file.load(SAMPLES / "game-v2.json")
    assert (record.language, record.state.options.ruling_15, len(record.undone_steps)) == ("zh", False, 1)
    assert (record.state.players[0].name, record.state.players[1].hearts) == ("小明", 1)
    assert [(order.verb, order.sheet) for order in record.state.turn.orders] == [("miracle", "one.txt")]
