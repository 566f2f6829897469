from dataclasses import replace

import pytest

from benchmarks.arena import contest
from benchmarks.opponents import at_random
from benchmarks.replies.exact import exact_gain
from benchmarks.replies.search import Search
from game.bots import LEVELS, make_bot
from game.bots.abstraction import Scope
from game.bots.library import LIBRARY
from game.bots.strategy import chances, is_exact, strategy
from game.bots.table_file import table_from_bytes
from game.rules import (
    EPIRUS_2,
    RULE_SETS,
    Move,
    Player,
    affordable_moves,
    new_state,
    resolve,
    rules_from_data,
)
from game.solver import solving
from game.solver.charting import chart
from game.solver.preparing import solve_now
from game.solver.solving import fill, wanted_scope
from tests.support.positions import match_at
from tests.support.tables import disagreements, opening, small_set
from training.solver.__main__ import build

MISSILE = {"like": "sniper", "gesture": "overload", "cost": 4, "damage": 2, "priority": 4}
SETS = {
    **{name: RULE_SETS[name] for name in ("bobozan", "shotgun", "cc-lemon")},
    "a new skill": small_set("ji gun guard reflect missile", skills={"missile": MISSILE}),
    "a charge": small_set("ji gun guard charge railgun"),
    "talismans": small_set("ji gun guard talisman skyfire"),
    "a revenant": small_set("ji gun reflect taunt tank", facing="both_hit"),
    "half damage": small_set("ji gun guard tank", skills={"gun": {"damage": 0.5}}),
    "a mine that stays": small_set("ji gun tank guard mine", skills={"mine": {"rounds": 3, "cost": 1}}),
    "nothing free": small_set("gun guard ring", skills={"guard": {"cost": 1}, "ring": {"cost": 0}}),
}


@pytest.mark.parametrize("name", SETS)
def test_a_small_set_is_solved_so_that_the_best_reply_gains_next_to_nothing(name):
    match = opening(SETS[name])
    solve_now(match)
    assert is_exact(match.state)
    assert next(disagreements(LIBRARY.table_for(match.state), SETS[name]), None) is None
    assert exact_gain(match.state, 10)[0] < 0.01


def test_the_measures_of_a_best_reply_see_a_weak_master():
    match = opening(RULE_SETS["bobozan"])
    assert exact_gain(match.state, 8)[0] > 0.05
    table = chart(wanted_scope(match))
    LIBRARY.adopt(table)
    assert Search(match.state, table).run(200).gain > 0.5


def test_hardening_takes_away_what_a_patient_opponent_gains():
    match, gains = opening(small_set("ji vajra bagua", hp=2)), []
    for patient in (False, True):
        table = chart(replace(wanted_scope(match), most_ji=16, patient=patient))
        list(fill(table))
        LIBRARY.adopt(table)
        gains.append(exact_gain(match.state, 16)[0])
    assert gains[0] > 0.05 and gains[1] < 0.01


def test_solving_quick_again_gives_the_values_that_ship(tmp_path):
    build(Scope(EPIRUS_2, "quick", 1, 1, 12, "all", discount=0.9999), tmp_path / "quick.npz")
    table = table_from_bytes((tmp_path / "quick.npz").read_bytes(), EPIRUS_2, "quick")
    state = new_state("quick")._replace(players=(Player(1, 2), Player(1, 1)))
    assert table.value_of(state) == pytest.approx(LIBRARY.table_for(state).value_of(state), abs=1e-3)
    assert [path.name for path in tmp_path.iterdir()] == ["quick.npz"]


def test_a_set_with_too_many_statuses_keeps_the_core_ones_and_says_when_it_is_not_exact(monkeypatch):
    monkeypatch.setattr(solving, "MOST_STATES", 5)
    match = opening(SETS["talismans"])
    solve_now(match)
    burning = match.state._replace(players=(Player(1, 2), Player(1, 0, talismans=1, fuses=((0, 3),))))
    assert is_exact(match.state) and not is_exact(burning)
    assert strategy(burning, 0) == {Move("skyfire"): 1}


HUGE = rules_from_data(
    {
        "version": 1,
        "base": "epirus-2",
        "skills": {f"gun{n}": {"like": "gun", "cost": n} for n in range(2, 40)},
    }
)


def test_a_set_that_is_too_large_is_played_by_rule_of_thumb():
    match = opening(HUGE)
    solve_now(match)
    assert LIBRARY.table_for(match.state) is None and not is_exact(match.state)
    assert chances(match.state._replace(players=(Player(3, 2), Player(2, 2))))[0] > 0.6
    assert contest(["master", at_random], 8, rules=HUGE).score > 0.4


@pytest.mark.parametrize("solved", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_any_set_at_any_number_of_seats_and_never_borrows(level, solved):
    for seats, name in enumerate(("a revenant", "nothing free", "shotgun", "a new skill", "bobozan"), 2):
        match = match_at(new_state("standard", seats, rules=SETS[name]))
        if solved:
            solve_now(match)
        bots = [make_bot(level, seat) for seat in range(seats)]
        while not match.state.over and len(match.rounds) < 8:
            moves = [bot.choose(match, seat) for seat, bot in enumerate(bots)]
            for seat, move in enumerate(moves):
                assert move.skill == "pass" or move in affordable_moves(match.state, seat)
            match = match.then(resolve(match.state, moves, lambda duel: duel.attacker))
        assert any(move.skill != "pass" for played in match.rounds for move in played.moves)
