"""If a test here fails after a change to the rules, rebuild the tables: python -m training.solver"""

from itertools import product
from random import Random

import numpy as np
import pytest

from assets.errors import UserError
from game.bots import library
from game.bots.abstraction import ji_within
from game.bots.library import FOLDER, LIBRARY
from game.bots.matrix import solve_games
from game.bots.table_file import table_to_bytes
from game.rules import EPIRUS_1, EPIRUS_2, MODES, Player, new_state, rules_from_data
from tests.support.tables import disagreements

GAMES = pytest.mark.parametrize(("rules", "mode"), list(product((EPIRUS_1, EPIRUS_2), MODES)), ids=str)


@GAMES
def test_the_rules_have_not_changed_under_the_table(rules, mode):
    assert next(disagreements(LIBRARY.table_for(new_state(mode, rules=rules)), rules), None) is None


def test_a_change_of_rule_is_noticed():
    assert next(disagreements(LIBRARY.table_for(new_state(rules=EPIRUS_1)), EPIRUS_2), None)


@GAMES
def test_each_value_is_that_of_its_positions_game(rules, mode):
    table = LIBRARY.table_for(new_state(mode, rules=rules))
    scope = table.scope
    for index in Random(0).sample(list(table.players), 9):
        solved = solve_games(table.games(index, table.every_ji)).value
        due = np.where(scope.patient & (solved < 0), solved, scope.discount * solved)
        assert table.values[index].ravel() == pytest.approx(due, abs=0.01)
        assert not scope.precise or (table.values[index].ravel() < due + 2e-5).all()


def test_the_tables_are_under_ten_megabytes():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 10e6


def test_a_set_that_changes_only_names_hp_and_loans_has_the_table_that_ships():
    data = {
        "version": 1,
        "base": "epirus-2",
        "hp": 4,
        "unaffordable": "dies",
        "skills": {"gun": {"name": "biu"}},
    }
    assert LIBRARY.table_for(new_state(rules=rules_from_data(data))) is LIBRARY.table_for(
        new_state(rules=EPIRUS_2)
    )


def test_past_the_cap_a_lead_in_ji_is_kept_and_nobody_is_made_poor():
    quick, standard = (LIBRARY.table_for(new_state(mode)).scope for mode in ("quick", "standard"))
    assert ji_within(30, 27, quick) == (24, 21)
    assert ji_within(3, 900, standard) == (3, 14)
    assert ji_within(40, 900, standard) == (5, 14)


def test_a_situation_that_only_a_crowd_can_leave_is_taken_for_the_nearest():
    table = LIBRARY.table_for(new_state())
    chained = table.scope.duel((Player(3, chains=(1,)), Player(3, chains=(0,))), (2, 1))
    assert table.locate(chained) == (table.situations[Player(3), Player(3)], 2, 1)


@pytest.mark.parametrize("damage", ["missing", "cut", "garbled", "another game"])
def test_a_damaged_table_says_so(tmp_path, monkeypatch, damage):
    whole = (FOLDER / "lucky.npz").read_bytes()
    contents = {
        "cut": whole[:1000],
        "garbled": whole[:3000] + bytes(500) + whole[3500:],
        "another game": table_to_bytes(LIBRARY.table_for(new_state("quick"))),
    }
    if damage in contents:
        (tmp_path / "lucky.npz").write_bytes(contents[damage])
    monkeypatch.setattr(library, "FOLDER", tmp_path)
    with pytest.raises(UserError) as error:
        library.shipped_table.__wrapped__(EPIRUS_2, "lucky")
    assert "Install the game again" in str(error.value)
