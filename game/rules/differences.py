"""How a rule set differs from the shipped one that it is based on."""

from dataclasses import replace
from typing import Literal

from game.rules.ruleset import RuleSet
from game.rules.ruleset_file import RULE_SETS
from game.rules.skills import Skill

Difference = Literal["changed", "new", "restyled", "banned"]
"""A restyled skill plays as before, with another name, look or gesture."""


def differences(rules: RuleSet) -> dict[str, Difference]:
    """Returns each skill that is not as in the base, in the rules' order."""
    base = RULE_SETS[rules.base]
    found: dict[str, Difference] = {}
    for skill, row in rules.rows.items():
        if skill not in rules.skills:
            if skill in base.skills:
                found[skill] = "banned"
        elif skill not in base.skills:
            found[skill] = "new"
        elif row != base[skill]:
            found[skill] = "restyled" if _as_played(row) == _as_played(base[skill]) else "changed"
    return found


def _as_played(row: Skill) -> Skill:
    return replace(row, name="", name_zh="", look=row.kind, gesture=row.kind)
