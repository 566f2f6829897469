import re

import pytest

from assets.text import set_language
from game.cli.main import main
from game.narration import rules_differences
from game.narration.balance import balance_lines
from game.rules import RULE_SETS, rules_from_data
from game.solver import balance as balancing
from game.solver import solving
from game.solver.balance import balance
from tests.support.tables import small_set


def report(rules):
    return list(balance_lines(balance(rules), rules))


@pytest.fixture(autouse=True)
def few_matches(monkeypatch):
    monkeypatch.setattr(balancing, "MOST_ROUNDS", 600)


def test_a_skill_that_another_betters_is_never_worth_playing_and_the_other_dominates():
    skills = {"tank": {"cost": 1, "priority": 5}, "gun": {"cost": 2}}
    found = balance(small_set("ji gun tank guard prototype", skills=skills))
    assert {"gun", "guard"} <= set(found.never) and "tank" not in found.never
    assert found.dominant["tank"] == ("attacks", 1)


def test_more_hp_make_a_match_longer():
    short, long = (balance(small_set("ji gun guard tank", hp=hp)).play.lengths for hp in (1, 2))
    assert sum(long) / len(long) > 1.5 * sum(short) / len(short)


def test_a_set_that_nobody_can_win_says_so():
    assert any("Nobody can win" in line for line in report(RULE_SETS["shotgun"]))
    assert not any("Nobody can win" in line for line in report(RULE_SETS["bobozan"]))


def test_a_set_with_no_attack_is_endless():
    assert balance(small_set("ji guard")).play.lengths == []


def test_a_set_that_is_too_large_gets_only_its_length(monkeypatch):
    monkeypatch.setattr(solving, "MOST_DUEL_SKILLS", 2)
    heading, length = report(small_set("ji gun guard tank", hp=2))[:2]
    assert "too large" in heading and "rounds on average" in length


def test_the_command_reports_in_the_sets_own_words(capsys):
    assert main(["rules", "bobozan"]) == 0
    assert "Never worth playing: none" in capsys.readouterr().out
    set_language("zh")
    assert any(line.startswith("出招比例：攒") for line in report(RULE_SETS["bobozan"]))


def test_the_changed_skills_are_compared_with_the_base_and_none_is_judged_two_ways():
    skills = {"gun": {"cost": 2}, "guard": {"name": "Duck"}, "dart": {"like": "big_wave", "cost": 9}}
    rules = rules_from_data({"base": "bobozan", "skills": skills, "ban": ["big_guard"]})
    assert list(rules_differences(rules)) == [
        "Changed: Wave",
        "New: dart",
        "Restyled: Duck",
        "Banned: Big Guard",
    ]
    [line] = (line for line in report(rules) if line.startswith("Your changes"))
    assert re.fullmatch(r"Your changes: Wave is \d+% of moves \(it was [1-9]\d*%\), dart is 0% .*", line)


def test_a_skill_whose_lasting_effect_is_left_out_is_not_called_worthless(monkeypatch):
    monkeypatch.setattr(solving, "MOST_ROUNDS_CHARTED", 1)
    found = balance(small_set("ji gun guard tank rattan purify"))
    assert found.undervalued and not set(found.undervalued) & {*found.never, *found.after_slips}
