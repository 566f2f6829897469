from threading import Event

import pytest

from assets.text import text
from game.rules import RULE_SETS
from game.solver.preparing import BackgroundSolve, prepare
from tests.support.playing import Game


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("seats", ["keys,cpu:master", "keys,cpu,cpu,cpu,cpu,cpu"])
def test_a_match_goes_on_while_its_set_is_solved_and_shows_how_far_that_is(monkeypatch, seats, language):
    solved = Event()
    monkeypatch.setattr(BackgroundSolve, "_run", lambda *_: solved.wait(100))
    with Game(seats, rules=RULE_SETS["bobozan"], language=language) as game:
        game.begin()
        solving = prepare(game.live.match)
        solving.done = 0.42
        game.play("ji")
        game.wait(0.6)
        assert game.live.state.played == 1 and game.shows(text("solver.studying", share="42%"))
        game.check(f"studying-{seats.count(',') + 1}")
        solved.set()
        solving.ended.result()
        game.wait(0.1)
        assert not game.shows(text("solver.studying", share="42%"))
