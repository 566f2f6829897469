"""Tidies a typed match or rule set for `game.rules`, which knows simplified characters only.

A name that a rule set gives stays as typed, wherever it stands.
"""

from collections.abc import Collection
from functools import cache
from typing import Any

from game.rules import RuleSet
from game.rules.notation import ARROW
from game.spelling import spelling
from game.storage.words import simplified

_NAMES = ("name", "name_zh")


def tidied_rules(data: Any) -> Any:
    """Returns the data of a rule set, with the book's words in simplified characters."""
    skills = _field(data, "skills")
    if not isinstance(skills, dict):
        return _tidied(data, ())
    new = [word for word, table in skills.items() if _field(table, "like") is not None]
    given = [
        name for table in skills.values() for key in _NAMES if isinstance(name := _field(table, key), str)
    ]
    own = set(map(spelling, [*new, *given]))
    renamed = {word if word in new else simplified(word): table for word, table in skills.items()}
    # Two spellings of one skill are left for the rules to refuse.
    kept = renamed if len(renamed) == len(skills) else skills
    changes = {word: _tidied(table, own) for word, table in kept.items()}
    return {key: changes if value is skills else _tidied(value, own, key) for key, value in data.items()}


def tidied_match(data: dict[str, Any], rules: RuleSet) -> dict[str, Any]:
    """Returns the data of a match, with the book's words in simplified characters."""
    own = {spelling(name) for row in rules.rows.values() for name in (row.id, row.name, row.name_zh)}
    return {
        key: _tidied(value, own) if spelling(key) in ("mode", "house", "rounds") else value
        for key, value in data.items()
    }


def _field(table: object, name: str) -> Any:
    entries = table.items() if isinstance(table, dict) else ()
    return next((value for key, value in entries if spelling(key) == spelling(name)), None)


def _tidied(value: Any, own: Collection[str], key: str = "") -> Any:
    @cache
    def word(typed: str) -> str:
        return typed if ARROW.split(spelling(typed))[0] in own else simplified(typed)

    def walk(value: Any, key: str = "") -> Any:
        match value:
            case dict():
                return {name: walk(entry, name) for name, entry in value.items()}
            case list():
                return [walk(entry) for entry in value]
            case str() if not value.isascii() and spelling(key) not in map(spelling, _NAMES):
                return word(value)
        return value

    return walk(value, key)
