import json
from pathlib import Path

import pytest

from game.bots.library import LIBRARY
from game.bots.strategy import is_exact
from game.cli.main import main
from game.rules import RULE_SETS, Player
from game.solver import cache, preparing
from game.solver.cache import cache_path
from game.solver.preparing import prepare, solve_now
from game.solver.solving import wanted_scope
from tests.support.positions import match_at
from tests.support.tables import disagreements, opening, small_set

MATCH = opening(RULE_SETS["bobozan"])
SAMPLE = Path(__file__).with_name("bobozan-v2.npz")


def test_a_new_set_is_solved_in_another_process_and_comes_from_the_cache_next_time(monkeypatch):
    monkeypatch.setattr(preparing, "solve", None)
    solving = prepare(MATCH)
    assert LIBRARY.progress(MATCH.state) == 0 and not is_exact(MATCH.state)
    assert LIBRARY.progress(opening(RULE_SETS["shotgun"]).state) is None
    assert prepare(MATCH) is solving
    solving.ended.result()
    assert solving.done == 1 and LIBRARY.progress(MATCH.state) is None and is_exact(MATCH.state)
    LIBRARY.clear()
    assert prepare(MATCH) is None and is_exact(MATCH.state)


def test_solving_that_is_stopped_leaves_nothing(home):
    solving = prepare(MATCH)
    LIBRARY.stop_solving()
    solving.ended.result()
    assert LIBRARY.table_for(MATCH.state) is None and not home.exists()


def test_a_process_that_fails_is_logged_and_play_goes_on(monkeypatch, caplog):
    monkeypatch.setattr(preparing, "WORKER", "game.solver.missing")
    assert prepare(MATCH).ended.exception()
    assert "game.solver.missing" in caplog.text and LIBRARY.progress(MATCH.state) is None


def test_a_stored_table_of_this_version_opens_and_still_agrees_with_the_resolver(monkeypatch):
    """If it no longer can, raise `TABLE_VERSION`, so that players' tables are solved again."""
    cache.keep(wanted_scope(MATCH), SAMPLE.read_bytes())
    monkeypatch.setattr(preparing, "solve", None)
    solve_now(MATCH)
    assert next(disagreements(LIBRARY.table_for(MATCH.state), MATCH.state.rules), None) is None


@pytest.mark.parametrize(
    "content", [b"", b"PK\3\4", SAMPLE.read_bytes()[:-200]], ids=["empty", "junk", "cut"]
)
def test_a_damaged_table_in_the_cache_is_solved_again(content):
    cache.keep(wanted_scope(MATCH), content)
    solve_now(MATCH)
    assert is_exact(MATCH.state) and cache.cached_table(wanted_scope(MATCH))


def test_a_set_is_played_even_if_it_cannot_be_cached(home):
    home.write_text("not a folder")
    solve_now(MATCH)
    assert is_exact(MATCH.state)


def test_the_cache_does_not_grow_without_end(monkeypatch):
    monkeypatch.setattr(cache, "MOST_KEPT", 2)
    for cost in (1, 2, 3):
        solve_now(opening(small_set("ji gun guard", skills={"gun": {"cost": cost}})))
    assert len(list(cache_path(wanted_scope(MATCH)).parent.iterdir())) == 2


def test_a_match_at_more_hp_is_solved_for_that_hp():
    solve_now(MATCH)
    longer = match_at(MATCH.state._replace(players=(Player(2), Player(1))))
    assert not is_exact(longer.state)
    solve_now(longer)
    assert is_exact(longer.state) and is_exact(MATCH.state)


def test_advise_waits_for_a_set_to_be_solved(tmp_path, capsys):
    files = [tmp_path / "armed.json", tmp_path / "hoard.json"]
    for path, ji in zip(files, (3, 90), strict=True):
        path.write_text(json.dumps({"players": [{"ji": ji}, {"ji": 0}], "rounds": []}))
    assert main(["advise", *map(str, files), "--rules", "bobozan", "--json"]) == 0
    armed, hoard = map(json.loads, capsys.readouterr().out.splitlines())
    assert armed["strategies"][0] == {"big_wave": 1} and armed["value"] == pytest.approx(1)
    assert "exact" not in armed and hoard["exact"] is False
