import json
from pathlib import Path

import pytest

from game import rules
from tests.released.surface import describe

RELEASED = json.loads((Path(__file__).parent / "samples" / "rules-names.json").read_text(encoding="utf-8"))


def assert_takes_the_same_calls(released, now):
    positional = [each[:2] for each in released if each[1].startswith("POSITIONAL")]
    assert [each[:2] for each in now[: len(positional)]] == positional
    defaults = {name: default for name, _, default in now}
    for name, _, default in released:
        assert name in defaults
        assert default is None or defaults[name] == default, name
    known = {name for name, _, _ in released}
    for name, kind, default in now:
        assert name in known or default is not None or kind.startswith("VAR"), f"{name} must be optional"


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_name_is_used_as_before(name):
    assert name in rules.__all__
    released, now = RELEASED[name], describe(getattr(rules, name))
    assert_takes_the_same_calls(released.get("parameters", []), now.get("parameters", []))
    if "bases" in released:
        assert set(released["bases"]) <= set(now["bases"])
        assert set(released["members"]) <= set(now["members"])
        assert released["fields"] == now["fields"][: len(released["fields"])]
        assert released["values"].items() <= now["values"].items()
        for method, parameters in released["methods"].items():
            assert_takes_the_same_calls(parameters, now["methods"][method])


def test_the_tables_keep_their_ids(samples):
    for table, ids in json.loads((samples / "rules-tables.json").read_text(encoding="utf-8")).items():
        assert [each for each in getattr(rules, table) if each in ids] == ids


def test_a_program_written_against_the_release_runs():
    state = rules.new_state("standard", players=2)
    match = rules.Match(state, (rules.Entrant("A"), rules.Entrant("B")))
    for typed in (["ji", "ji"], ["gun", "ji"]):
        moves = [rules.complete_move(match.state, seat, rules.Move(each)) for seat, each in enumerate(typed)]
        match = match.then(rules.resolve(match.state, moves, judge=rules.by_luck([0, 1])))
    assert [(player.hp, player.ji) for player in match.state.players] == [(3, 0), (2, 2)]
    assert rules.match_from_data(rules.match_to_data(match)).state == match.state
    assert rules.price(state.players[0], "gun").ji == rules.SKILLS["gun"].cost == 1
    assert (rules.MIN_PLAYERS, rules.MODES["vampire"].hp, rules.PASS.skill) == (2, 2, "pass")
    with pytest.raises(rules.MalformedError):
        rules.match_from_data({"rounds": [["no such skill", "ji"]]})
