import pytest

from game.learn.book import example_of
from game.rules import EPIRUS_2, HIDDEN_SKILLS, RULE_SETS, SKILLS, rules_from_data

FAULTS = ("loan", "unaffordable", "too_healthy", "nothing_to_copy", "outside_mode")


@pytest.mark.parametrize("skill", [*SKILLS, *HIDDEN_SKILLS])
def test_an_example_shows_its_skill_doing_something_and_breaks_no_rule(skill):
    events = [event for played in example_of(skill, EPIRUS_2).rounds for event in played.events]
    assert not [event for event in events if event.cause in FAULTS]
    told = {
        word for event in events if event.kind != "paid" for word in (event.kind, event.skill, event.cause)
    }
    assert {"mirror": "copy", "taunt": "taunted"}.get(skill, skill) in told


TWINS = {f"my_{skill}": {"like": skill} for skill in SKILLS}


@pytest.mark.parametrize(
    "rules",
    [*RULE_SETS.values(), rules_from_data({"only": list(TWINS), "skills": TWINS})],
    ids=lambda r: r.id,
)
def test_every_skill_of_any_set_has_an_example_within_the_set(rules):
    for skill in rules.skills:
        played = {move.skill for each in example_of(skill, rules).rounds for move in each.moves}
        assert skill in played <= {*rules.skills, "pass"}
