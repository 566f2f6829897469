"""If a test here fails after a change to the rules, rebuild the tables: python -m training.solver"""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from assets.errors import UserError
from game.bots.abstraction import DEAREST, SCOPES, with_ji, within_cap
from game.bots.duel import look_ahead
from game.bots.matrix import solve_games
from game.bots.tables import FOLDER, load_table, read_table
from game.rules import MODES, Player, affordable_skills


def disagreements(table):
    """Every pair of skills in a few situations, and a few pairs in many, at any jí, against the resolver."""
    dice = Random(0)
    situations = list(table.situations.items())
    whole = [(each, None) for each in dice.sample(situations, 6)]
    for (situation, index), pairs in whole + [
        (each, 12) for each in situations[:: 1 + len(situations) // 500]
    ]:
        least = 0 if pairs else DEAREST
        ji = [dice.randint(least, table.most_ji) * (player.life == "alive") for player in situation]
        duel, games = with_ji(situation, table.mode, ji), table.games(index, np.array(ji)[:, None])
        for seat, flags in enumerate((games.rows[0], games.columns[0])):
            if affordable_skills(duel, seat) != np.array(table.skills)[flags].tolist():
                yield duel, seat
        cells = np.argwhere(games.rows[0][:, None] & games.columns[0]).tolist()
        for row, column in dice.choices(cells, k=pairs) if pairs else cells:
            skills = table.skills[row], table.skills[column]
            if abs(look_ahead(table, duel, *skills) - games.payoffs[0, row, column]) > 1e-6:
                yield duel, skills


@pytest.mark.parametrize("mode", MODES)
def test_the_rules_have_not_changed_under_the_table(mode):
    assert next(disagreements(load_table(mode)), None) is None


def test_a_change_of_rule_is_noticed(monkeypatch):
    monkeypatch.setattr("game.rules.steps.aftermath.HEADSHOT_WINS", 2)
    assert next(disagreements(load_table("standard")), None)


@pytest.mark.parametrize("mode", MODES)
def test_each_value_is_that_of_its_positions_game(mode):
    table, scope = load_table(mode), SCOPES[mode]
    for index in Random(0).sample(list(table.situations.values()), 9):
        solved = solve_games(*table.games(index, table.every_ji)).value
        due = np.where(scope.stalls & (solved < 0), solved, scope.discount * solved)
        assert table.values[index].ravel() == pytest.approx(due, abs=1e-3 if scope.stalls else 2e-5)


def test_the_tables_are_under_ten_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 10e6


def test_past_the_cap_a_lead_in_ji_is_kept_and_nobody_is_made_poor():
    assert within_cap(30, 27, "quick") == (24, 21)
    assert within_cap(3, 900, "standard") == (3, 14)
    assert within_cap(40, 900, "standard") == (5, 14)


def test_a_situation_that_only_a_crowd_can_leave_is_taken_for_the_nearest():
    table = load_table("standard")
    chained = with_ji((Player(3, chains=(1,)), Player(3, chains=(0,))), "standard", (2, 1))
    assert table.locate(chained) == (table.situations[Player(3), Player(3)], 2, 1)


@pytest.mark.parametrize("damage", ["missing", "cut", "garbled", "another scope"])
def test_a_damaged_table_says_so(tmp_path, damage):
    table, path = load_table("lucky"), tmp_path / "lucky.npz"
    whole = table.to_bytes()
    contents = {
        "cut": whole[:1000],
        "garbled": whole[:3000] + bytes(500) + whole[3500:],
        "another scope": replace(table, values=table.values[:, :5, :5]).to_bytes(),
    }
    if damage in contents:
        path.write_bytes(contents[damage])
    with pytest.raises(UserError) as error:
        read_table(path, "lucky")
    assert "Install the game again" in str(error.value)
