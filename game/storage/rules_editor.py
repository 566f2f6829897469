"""Changing a rule set step by step. Each step is checked as a file is, so the set is always playable."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from assets.errors import UserError
from assets.text import text
from game.rules import RULE_SETS, SKILLS, HouseRules, RulesError, RuleSet, rules_from_data
from game.rules.ruleset_skills import TAUGHT_WORDS
from game.spelling import spelling
from game.storage.match_errors import explain
from game.storage.rule_sets import keep_rules, kept_rules, unused_name
from game.storage.words import fold_name
from vision.gestures import AIMED, MOVING, TWO_TARGETS

TAUGHT_GESTURE = TAUGHT_WORDS[0]
ARMED_MINE_ROUNDS = 3
BASIC_SKILLS = ("ji", "gun", "guard")
_OWN_FIELDS = ("name", "name_zh", "gesture")
"""What a skill keeps when it is made like another."""


def with_house_rules(rules: RuleSet, house: HouseRules) -> RuleSet:
    """Returns one set that holds both the rules and the house rules."""
    changed = {key: value for key, value in house._asdict().items() if value != getattr(HouseRules(), key)}
    return rules_from_data(rules.data | changed)


def _with(skills: tuple[str, ...], skill: str, included: bool) -> list[str]:
    return [other for other in skills if other != skill] + [skill] * included


class RulesEditor:
    """Any method may raise a `UserError`, and then changes nothing."""

    def __init__(self, rules: RuleSet, path: Path | None = None) -> None:
        """Edits the kept set at `path`, or with none a copy."""
        self.rules = rules
        self._path = path
        if path is None:
            self._apply(name=unused_name(rules.name or text("rule_editor.usual_name")))
        self._opened = self.rules

    @property
    def changed(self) -> bool:
        return self.rules != self._opened

    @property
    def skills(self) -> list[str]:
        """Those in play and those that could be, in an order that banning one does not change."""
        known = [row.id for row in self.rules.rows.values() if row.family != "hidden" and row.id != "pass"]
        own = (*self._base.skills, *(skill for skill in known if self.is_new(skill)))
        return sorted(known, key=lambda skill: skill not in own)

    @property
    def _base(self) -> RuleSet:
        return RULE_SETS[self.rules.base]

    def is_new(self, skill: str) -> bool:
        return skill not in self._base

    def fields_of(self, skill: str) -> dict[str, Any]:
        return dict(self.rules.data.get("skills", {}).get(skill, {}))

    def free_gestures(self, skill: str | None = None) -> list[str]:
        taken = self.rules.gestures(other for other in self.rules.skills if other != skill)
        return [gesture for gesture in SKILLS if gesture not in taken]

    def rename(self, name: str) -> None:
        others = {fold_name(rules.name) for path, rules in kept_rules().items() if path != self._path}
        if not name.strip() or fold_name(name) in others:
            raise UserError("rule_editor.name_taken" if name.strip() else "rule_editor.name_empty")
        self._apply(name=name)

    def set_option(self, option: str, value: object) -> None:
        self._apply(**{option: value})

    def set_field(self, skill: str, field: str, value: object) -> None:
        fields = self.fields_of(skill)
        if field == "like":
            fields = {key: fields[key] for key in _OWN_FIELDS if key in fields}
        elif field == "name":
            fields.pop("name_zh", None)
        self._set_fields(skill, fields | {field: value})

    def set_breaks(self, skill: str, defence: str, breaks: bool) -> None:
        self.set_field(skill, "breaks", _with(self.rules[skill].breaks, defence, breaks))

    def set_stops(self, defence: str, skill: str, stops: bool) -> None:
        self.set_field(defence, "stops", _with(self.rules[defence].stops, skill, stops))

    def put_in_play(self, skill: str, in_play: bool) -> None:
        self.play_only(_with(self.rules.skills, skill, in_play))

    def play_only(self, skills: list[str]) -> None:
        self._apply(**self._listing(skills, self.skills))

    def add_skill(self, name: str) -> str:
        """Adds a plain attack, with a gesture that is free, and returns its id."""
        taken = {spelling(skill) for skill in self.rules.rows}
        numbered = next(skill for number in count(1) if spelling(skill := f"skill_{number}") not in taken)
        easy = (each for each in self.free_gestures() if each in AIMED - MOVING - TWO_TARGETS)
        fields = {"like": "gun", "name": name, "gesture": next(easy, TAUGHT_GESTURE)}
        # Its name makes the better id, where that is allowed.
        if spelling(name) not in taken:
            with suppress(UserError):
                return self._add("_".join(name.casefold().split()), fields)
        return self._add(numbered, fields)

    def reset(self, skill: str) -> None:
        """Puts a skill back as it is in the base, or removes a new one."""
        tables = {
            other: fields for other, fields in self.rules.data.get("skills", {}).items() if other != skill
        }
        if not self.is_new(skill):
            self._apply(skills=tables)
            return
        for fields in tables.values():
            for key in {"breaks", "stops"} & fields.keys():
                fields[key] = [other for other in fields[key] if other != skill]
        left = [other for other in self.skills if other != skill]
        self._apply(skills=tables, **self._listing(_with(self.rules.skills, skill, False), left))

    def save(self) -> RuleSet:
        self._path = keep_rules(self.rules, self._path)
        self._opened = self.rules
        return self.rules

    def _add(self, skill: str, fields: dict[str, Any]) -> str:
        tables = self.rules.data.get("skills", {}) | {skill: fields}
        self._apply(skills=tables, **self._listing([*self.rules.skills, skill], [*self.skills, skill]))
        return skill

    def _listing(self, in_play: list[str], known: list[str]) -> dict[str, list[str] | None]:
        """Returns whichever of `ban` and `only` is shorter, and can say it."""
        usual = [skill for skill in known if skill in self._base.skills or self.is_new(skill)]
        banned = [skill for skill in usual if skill not in in_play]
        if set(in_play) <= set(usual) and len(banned) < len(in_play):
            return {"ban": banned, "only": None}
        return {"ban": None, "only": [skill for skill in known if skill in in_play]}

    def _set_fields(self, skill: str, fields: dict[str, Any]) -> None:
        self._apply(skills=self.rules.data.get("skills", {}) | {skill: fields})

    def _apply(self, **changes: object) -> None:
        try:
            self.rules = rules_from_data(self.rules.data | changes)
        except RulesError as error:
            if error.code in ("gesture_taken", "name_taken", "no_skills", "bad_skill_name"):
                raise UserError(f"rule_editor.refused.{error.code}") from error
            raise UserError("rule_editor.refused.other", reason=explain(error)) from error
