import numpy as np
import pytest

from benchmarks import best_reply
from game.bots import abstraction, tables
from game.bots.abstraction import Scope
from game.bots.duel import analyse
from game.bots.matrix import equilibria
from game.bots.tables import ENDINGS, load_table, read_table
from game.rules import Player, State
from training.solver.__main__ import solve
from training.solver.charting import chart
from training.solver.iteration import improve
from training.solver.patience import harden
from training.solver.replies import against_best_reply, joined, replies_in


@pytest.fixture
def rescope(monkeypatch):
    def change(mode, scope):
        monkeypatch.setitem(abstraction.SCOPES, mode, scope)
        tables._places.cache_clear()

    yield change
    tables._places.cache_clear()


def test_solving_quick_again_gives_the_values_that_ship(tmp_path, rescope):
    shipped = analyse(State((Player(1, 2), Player(1, 1)), "quick"), 0, 1).value
    rescope("quick", Scope(1, 12, 0.9999))
    solve("quick", tmp_path)
    table = read_table(tmp_path / "quick.npz", "quick")
    assert table.values[table.situations[Player(1), Player(1)], 2, 1] == pytest.approx(shipped, abs=1e-3)
    assert [path.name for path in tmp_path.iterdir()] == ["quick.npz"]


def gain_by_waiting(table):
    places = np.arange(table.values[0].size)
    replies = joined([replies_in(table, each, places, equilibria) for each in table.situations.values()])
    endings = table.values.astype(float)
    endings[len(ENDINGS) :] = 0
    values = against_best_reply(replies, endings.ravel(), best_reply.TIMEOUT_S, best_reply.TIMEOUT_S)
    return -values.reshape(endings.shape)[table.situations[Player(2), Player(2)], 0, 0]


def test_hardening_takes_away_what_a_patient_opponent_gains(rescope):
    rescope("lucky", Scope(2, 8, 0.999, stalls=True))
    table = chart("lucky")
    list(improve(table))
    assert gain_by_waiting(table) > 0.05
    list(harden(table))
    assert gain_by_waiting(table) < 0.01


def test_waiting_gains_next_to_nothing_against_the_table_that_ships():
    assert gain_by_waiting(load_table("lucky")) < 0.01
