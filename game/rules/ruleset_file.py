"""A rule set from the data of its file: a diff on a shipped set."""

from dataclasses import replace
from typing import Any, get_args

from game.rules import fields
from game.rules.errors import MalformedError
from game.rules.notation import SkillNames
from game.rules.ruleset import (
    EPIRUS_1,
    EPIRUS_2,
    RULES_VERSION,
    Facing,
    RuleSet,
    Unaffordable,
    shipped,
    source_of,
)
from game.rules.ruleset_skills import changed_rows, check_names, read_changes, with_distinct_gestures
from game.rules.sisters import SISTERS
from game.spelling import spelling

LONGEST_SET_NAME = 40

_HOUSE_KEYS = ("hp", "round_limit", "thunder_seals_all", "rising_tempo")
SET_FIELDS = ("version", "name", "base", *_HOUSE_KEYS, "facing", "unaffordable", "only", "ban", "skills")

RULE_SETS = {rules.id: rules for rules in (EPIRUS_1, EPIRUS_2)}
"""The shipped sets. Saved matches name them, so how one plays must never change."""


def rules_from_data(data: object) -> RuleSet:
    """Returns the set for a shipped id or a file's data. A `RulesError` names the skill and field.

    >>> rules_from_data({"base": "epirus-2", "skills": {"gun": {"cost": 2}}})["gun"].cost
    2
    """
    if isinstance(data, str):
        return RULE_SETS[fields.one_of(data, "rules", RULE_SETS)]
    if isinstance(data, dict):
        # First, since a later version's fields would pass for slips.
        for version in (value for key, value in data.items() if spelling(key) == "version"):
            fields.whole_number(version, "version", 1, RULES_VERSION)
    found = fields.checked_fields(data, (*SET_FIELDS, "loans"), "rules", closed=True)
    base = RULE_SETS[fields.one_of(found.get("base", EPIRUS_2.id), "base", RULE_SETS)]
    changes, names = read_changes(found.get("skills", {}), base)
    options = _options(found, names)
    diff = {"version": RULES_VERSION, "base": base.id, **options, **({"skills": changes} if changes else {})}
    if source_of(diff) == base.source:
        return base
    rows = changed_rows(base, changes)
    allowed = options.get("only", (*base.skills, *(skill for skill in changes if skill not in base)))
    skills = tuple(skill for skill in rows if skill in allowed and skill not in options.get("ban", ()))
    if not skills:
        raise MalformedError("no_skills", field="only" if "only" in options else "ban")
    check_names(rows, skills, changes)
    return replace(
        base,
        source=source_of(diff),
        id="",
        rows=with_distinct_gestures(rows, skills, base, changes),
        skills=skills,
        house=base.house._replace(**{key: options[key] for key in _HOUSE_KEYS if key in options}),
        **{key: options[key] for key in ("name", "facing", "unaffordable") if key in options},
    )


def _options(found: dict[str, Any], names: SkillNames) -> dict[str, Any]:
    options = fields.house_rules({key: found[key] for key in (*_HOUSE_KEYS, "loans") if key in found})
    if "loans" in options:
        options["unaffordable"] = "loan" if options.pop("loans") else "fails"
    if name := fields.a_name(found.get("name", ""), "name", most=LONGEST_SET_NAME):
        options["name"] = name
    for key, choices in (("facing", Facing), ("unaffordable", Unaffordable)):
        if key in found:
            options[key] = fields.one_of(found[key], key, get_args(choices))
    for key in ("only", "ban"):
        if key in found:
            options[key] = names.read_all(found[key], key)
    if options.get("ban") == []:
        del options["ban"]
    return options


def rules_to_data(rules: RuleSet) -> str | dict[str, Any]:
    """Returns what a match file holds: a shipped id, or the whole set."""
    data = rules.data
    return rules.id or {key: data[key] for key in SET_FIELDS if key in data}


RULE_SETS |= {name: shipped(name, rules_from_data(diff)) for name, diff in SISTERS.items()}
