"""The `[skills]` of a rule-set file: changes to the base's rows, and new rows."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, get_args

from game.rules import fields
from game.rules.errors import MalformedError, RulesError
from game.rules.notation import ARROW, SkillNames
from game.rules.ruleset import EPIRUS_1, RuleSet
from game.rules.skills import HIDDEN_SKILLS, NO_SKILL, SKILLS, TAUGHT, Element, Skill
from game.rules.state import EVERY_SKILL
from game.spelling import spelling

MOST_SKILLS = 100
MOST_COST = MOST_DAMAGE = MOST_PRIORITY = MOST_GAIN = MOST_MINE_ROUNDS = 99
LONGEST_SKILL_NAME = 24
TAUGHT_WORDS = ("taught", "own", "自创")

Changes = dict[str, dict[str, Any]]
"""For each skill's id, the fields that the file gives it, checked and spelt the one right way."""

_NAME_FIELDS: tuple[str, ...] = ("name", "name_zh")
_BOOK = SkillNames(SKILLS.values())
_RESERVED = frozenset(
    (*HIDDEN_SKILLS, NO_SKILL.id, *NO_SKILL.names.split(), EVERY_SKILL, "none", "rock", "paper", "scissors")
)
"""Words that stand where a skill's id may: in events, in readings and in match files."""

_APPLIES: dict[str, Callable[[Skill], object]] = {
    "damage": lambda skill: skill.attack or EPIRUS_1[skill.kind].damage,
    "breaks": lambda skill: skill.attack or skill.kind in ("vajra", "skyfire", "talisman"),
    "stops": lambda skill: skill.shield or skill.kind == "hologram",
    "rounds": lambda skill: skill.kind == "mine",
    "headshot": lambda skill: skill.attack,
    "fragile": lambda skill: skill.attack,
}

SKILL_FIELDS = (
    "like", "name", "name_zh", "gesture", "look", "cost", "needs_charge", "gain", "damage", "priority",
    "breaks", "stops", "bounces", "elements", "fragile", "headshot", "rounds",
)  # fmt: skip


def applies(field: str, skill: Skill) -> bool:
    """Returns whether that field can make any difference to the skill."""
    return field not in _APPLIES or bool(_APPLIES[field](skill))


@contextmanager
def about(skill: str) -> Iterator[None]:
    """Makes an error name the skill whose table it is in."""
    try:
        yield
    except RulesError as error:
        error.table = error.table or skill
        raise


def read_changes(typed: object, base: RuleSet) -> tuple[Changes, SkillNames]:
    """Returns the changes, and the names that the rest of the file may call the skills by."""
    if not isinstance(typed, dict):
        raise MalformedError("not_a_table", field="skills")
    if len(typed) > MOST_SKILLS:
        raise MalformedError("too_many_skills", most=MOST_SKILLS)
    known = {id: row for id, row in base.rows.items() if row.family != "hidden" and id != NO_SKILL.id}
    old_names = SkillNames(known.values(), base.skills)
    tables: Changes = {}
    for word, table in typed.items():
        with about(str(word)):
            if not isinstance(table, dict):
                raise MalformedError("not_a_table", field=f"skills.{word}")
            found = fields.checked_fields(table, SKILL_FIELDS, "skills", closed=True)
            skill = _id_of(str(word), "like" in found, old_names)
            if spelling(skill) in map(spelling, tables):
                raise MalformedError("repeated_field", field=f"skills.{skill}")
            tables[skill] = found
            given = {key: _a_skill_name(found[key], key) for key in _NAME_FIELDS if key in found}
            known[skill] = _renamed(known.get(skill) or Skill(skill, "", "special"), given)
    names = SkillNames(known.values(), (*base.skills, *tables))
    changes = {}
    for skill, found in tables.items():
        with about(skill):
            changes[skill] = {key: _checked(key, found[key], names) for key in SKILL_FIELDS if key in found}
    return changes, names


def _id_of(word: str, is_like: bool, names: SkillNames) -> str:
    old = names.find(word)
    if old and (not is_like or spelling(word) == spelling(old)):
        return old
    if not is_like:
        raise MalformedError("no_like", word=word, nearest=names.nearest(word))
    if not re.fullmatch(rf"\w[\w -]{{0,{LONGEST_SKILL_NAME - 1}}}", word.strip()) or not spelling(word):
        raise MalformedError("bad_skill_id", most=LONGEST_SKILL_NAME)
    if spelling(word) in _RESERVED:
        raise MalformedError("reserved_id", word=word)
    return word.strip()


def _a_skill_name(value: object, field: str) -> str:
    name = fields.a_name(value, field, most=LONGEST_SKILL_NAME)
    if not spelling(name) or ARROW.search(name) or not name.replace("\u3000", " ").isprintable():
        raise MalformedError("bad_skill_name", field=field)
    return name


def _checked(key: str, value: object, names: SkillNames) -> object:
    match key:
        case "like":
            return names.read(value, key)
        case "name" | "name_zh":
            return _a_skill_name(value, key)
        case "gesture":
            return TAUGHT_WORDS[0] if spelling(str(value)) in TAUGHT_WORDS else _BOOK.read(value, key)
        case "look":
            return _BOOK.read(value, key)
        case "cost":
            return fields.whole_number(value, key, 0, MOST_COST)
        case "gain":
            return fields.whole_number(value, key, 0, MOST_GAIN)
        case "priority":
            return fields.whole_number(value, key, 0, MOST_PRIORITY)
        case "rounds":
            return fields.whole_number(value, key, 1, MOST_MINE_ROUNDS)
        case "damage":
            return fields.halves(value, key, MOST_DAMAGE)
        case "breaks" | "stops":
            return names.read_all(value, key)
        case "elements":
            return sorted({fields.one_of(word, key, get_args(Element)) for word in fields.words(value, key)})
    return fields.a_switch(value, key)


def changed_rows(base: RuleSet, changes: Changes) -> dict[str, Skill]:
    """Returns the base's rows with the changes made, and then the new ones in the file's order."""
    rows = dict(base.rows)
    done: dict[str, Skill] = {}

    def row_of(skill: str, waiting: tuple[str, ...]) -> Skill:
        if skill not in changes or (skill in waiting and skill in base.rows):
            return base.rows[skill]
        if skill not in done:
            with about(skill):
                if skill in waiting:
                    raise MalformedError("like_itself", field="like")
                like = changes[skill].get("like")
                model = row_of(like, (*waiting, skill)) if like else base.rows[skill]
                done[skill] = _changed(_modelled(skill, base.rows.get(skill), model), changes[skill])
        return done[skill]

    rows |= {skill: row_of(skill, ()) for skill in changes}
    for skill, change in changes.items():
        with about(skill):
            _check_breaks(change.get("breaks", ()), rows)
    return rows


def _modelled(skill: str, old: Skill | None, model: Skill) -> Skill:
    """Returns a row that plays as `model` does, under its own names."""
    if old is model:
        return old
    if old:
        own = {key: getattr(old, key) for key in ("id", "names", "name", "name_zh", "gesture", "look")}
        return replace(model, alone="", **own)
    gesture = TAUGHT + skill if model.taught else model.gesture
    return replace(model, id=skill, names="", name=skill, name_zh="", gesture=gesture, alone="")


def _renamed(row: Skill, change: Mapping[str, Any]) -> Skill:
    name_zh = change.get("name_zh", "" if "name" in change else row.name_zh)
    return replace(row, name=change.get("name", row.name), name_zh=name_zh)


def _changed(row: Skill, change: Mapping[str, Any]) -> Skill:
    columns: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value for key, value in change.items()
    }
    columns.pop("like", None)
    for key, value in columns.items():
        if value and value != getattr(row, key) and not applies(key, row):
            raise MalformedError("no_effect", field=key)
    if columns.get("gesture") == TAUGHT_WORDS[0]:
        columns["gesture"] = TAUGHT + row.id
    if "gain" in columns:
        # A streak goes on growing by one.
        columns["gain"] = tuple(columns["gain"] + step for step in range(len(row.gain) or 1))
    return replace(_renamed(row, change), **columns)


def _check_breaks(breaks: list[str], rows: Mapping[str, Skill]) -> None:
    defences = SkillNames(row for row in rows.values() if applies("stops", row))
    for skill in breaks:
        if not applies("stops", rows[skill]):
            raise MalformedError("not_a_defence", field="breaks", word=skill, nearest=defences.nearest(skill))


def with_distinct_gestures(
    rows: Mapping[str, Skill], skills: tuple[str, ...], base: RuleSet, changes: Changes
) -> dict[str, Skill]:
    """Returns the rows, with a taught gesture for a new skill that names none if its model's is taken."""
    rows, owners = dict(rows), dict[str, str]()
    chose = {skill for skill in skills if "gesture" in changes.get(skill, ())}
    borrows = {skill for skill in skills if skill not in base.rows} - chose
    for skill in sorted(skills, key=lambda skill: (skill in borrows, skill in chose)):
        gesture = rows[skill].gesture
        if owners.setdefault(gesture, skill) == skill:
            continue
        if skill not in borrows:
            free = SkillNames(
                row for row in SKILLS.values() if row.id not in {rows[s].gesture for s in skills}
            )
            with about(skill):
                raise MalformedError(
                    "gesture_taken", field="gesture", word=gesture, other=owners[gesture],
                    nearest=free.nearest(gesture) or TAUGHT_WORDS[0],
                )  # fmt: skip
        rows[skill] = replace(rows[skill], gesture=TAUGHT + skill)
    return rows


def check_names(rows: Mapping[str, Skill], skills: tuple[str, ...], changes: Changes) -> None:
    """Refuses a given name that another skill in play is shown or filed as."""
    for skill in skills:
        for key in _NAME_FIELDS:
            name = changes.get(skill, {}).get(key, "")
            for other in skills if name else ():
                row = rows[other]
                shown = (row.name or row.id, row.name_zh or row.name or row.names.partition(" ")[0])
                if other != skill and spelling(name) in map(spelling, shown):
                    with about(skill):
                        raise MalformedError("name_taken", field=key, word=name, other=other)
