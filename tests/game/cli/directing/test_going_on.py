"""Going on to the next round while the last one waits for the Leader's release."""

from pathlib import Path

import pytest

from game.foresight import game_file
from tests.support.foresight import GAME, SEAT


def state():
    return game_file.load(GAME).state


@pytest.fixture
def voted(started, director):
    """Bob is the Leader, and the second round's vote is against Cal."""
    director("forecast")
    director("enter", "Ann vote Bob")
    director("execute")
    director("forecast")
    director("enter", "Ann vote Cal")


@pytest.mark.parametrize("step", [("enter", "Ann reveal Bob"), ("forecast",)])
def test_the_next_rounds_first_step_declines_it_and_says_so(voted, director, step):
    director("execute")
    waiting = state()
    assert "Going on declines it" in director(*step).err
    assert (state().round, state().prisoners) == (3, (SEAT["Cal"],))
    director("undo", "--steps", "2")
    assert state() == waiting


def test_a_late_vote_or_the_release_itself_settles_nothing(voted, director):
    director("execute")
    director("enter", "Sue vote Ann", status=2)
    director("enter", "Bob release Cal")
    assert (state().round, state().prisoners) == (2, ())


def test_a_count_that_the_director_asked_for_waits_for_execute(voted, director):
    director("tally")
    director("forecast", status=2)
    assert state().round == 2


def test_a_successors_release_is_declined_too(voted, director):
    director("enter", "Sac kill Bob")
    director("execute")
    director("enter", "Bob choose Dee")
    director("enter", "Ann reveal Kay")
    assert (state().round, state().leader, state().release_used) == (3, SEAT["Dee"], False)


def test_notices_can_be_filed_by_name(started, director):
    director("rename", "Ann", "A/n?")
    assert "--names" in director("notice", "Bob", "--out", "out").err
    director("notice", "1", "Pro", "--out", "out", "--names")
    assert sorted(path.name for path in Path("out").iterdir()) == ["01 A_n_.txt", "02.txt", "12 Pro.txt"]


def test_one_line_in_gb18030_is_read(started, director):
    Path("sheet.txt").write_bytes("12号 援手 14号".encode("gb18030"))
    assert director("enter", "--sheet", "sheet.txt").out == "#12 Pro: Aid #14 Sid\n"
