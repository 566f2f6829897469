import pytest

from game.bots.library import LIBRARY
from game.rules import rules_from_data
from game.solver import preparing
from game.ui.rule_sets.balance import BalanceScene
from game.ui.rule_sets.shelf import RuleSetsScene
from tests.support.playing import Table
from tests.support.screens import Driver

LARGE = rules_from_data(
    {"name": "3B", "ban": ["overload"], "skills": {"gun": {"cost": 2}, "missile": {"like": "tank"}}}
)


def test_leaving_the_report_stops_its_solve(monkeypatch, home):
    monkeypatch.setattr(preparing, "solve", None)
    with Driver(lambda app: BalanceScene(app, LARGE)) as game:
        solving = game.scene.solving
        game.press("escape")
        assert solving.ended.result() is None and not (home / "strategies").exists()


def test_leaving_a_match_unfinished_stops_its_solve():
    table = Table("keys,cpu", rules=LARGE)
    solving = preparing.prepare(table.live.match)
    table.series.close()
    assert solving.ended.result() is None and LIBRARY.table_for(table.live.state) is None


@pytest.mark.parametrize(("language", "words"), [("en", "Changed: Gun"), ("zh", "禁用：过载炮")])
def test_a_sets_summary_says_how_it_differs_from_the_book(language, words):
    with Driver(lambda app: RuleSetsScene(app, LARGE, lambda _: None), language=language) as game:
        assert game.shows(words)
        game.check("rule-set-differences")
