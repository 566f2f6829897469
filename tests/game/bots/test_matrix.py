import numpy as np
import pytest

from benchmarks.best_reply import value_by_highs
from game.bots.matrix import TOLERANCE, Games, equilibrium, solve_again, solve_games


def test_rock_paper_scissors_is_played_evenly():
    solved = equilibrium(np.array([[0.0, -1, 1], [1, 0, -1], [-1, 1, 0]]))
    assert solved.value == pytest.approx(0, abs=TOLERANCE)
    assert solved.rows == pytest.approx([1 / 3] * 3)


def test_of_equally_safe_moves_the_one_that_punishes_a_slip_is_played():
    assert equilibrium(np.array([[0.0, 0], [0, 1]])).rows.tolist() == [0, 1]


@pytest.mark.parametrize("ties", [False, True])
def test_random_games_have_the_value_that_highs_finds(ties):
    dice = np.random.default_rng(0)
    payoffs = dice.uniform(-1, 1, (60, 29, 29))
    payoffs = payoffs.round() if ties else payoffs
    rows, columns = dice.random((2, 60, 29)) < 0.7
    games = Games(payoffs.transpose(1, 2, 0), rows.T, columns.T)
    solved = solve_games(games)
    nudged = games._replace(payoffs=games.payoffs + dice.uniform(-0.05, 0.05, games.payoffs.shape))
    assert solve_again(nudged, solved, 1e-5).value == pytest.approx(solve_games(nudged).value, abs=1e-5)
    assert not solved.rows.T[~rows].any()
    assert not solved.columns.T[~columns].any()
    for game, value in enumerate(solved.value):
        allowed = payoffs[game][:, columns[game]]
        assert value == pytest.approx(value_by_highs(allowed[rows[game]]), abs=TOLERANCE)
        assert (solved.rows[:, game] @ allowed).min() >= value - TOLERANCE
