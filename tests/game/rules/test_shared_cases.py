import json

import pytest

from game.rules import match_from_data, result_to_data


@pytest.mark.parametrize("name", ["cases.jsonl", "matches.jsonl", "cases-epirus-2.jsonl"])
def test_the_resolver_agrees_with_every_worked_match(shared, name):
    cases = [json.loads(line) for line in (shared / "rules" / name).read_text(encoding="utf-8").splitlines()]
    wrong = [
        case.get("name", number)
        for number, case in enumerate(cases, 1)
        if result_to_data(match_from_data(case["match"]).state) != case["expect"]
    ]
    assert cases
    assert wrong == []
