"""Moves and names as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from game.rules.errors import MalformedError
from game.rules.fields import words
from game.rules.modes import MODES
from game.rules.moves import Move
from game.rules.ruleset import EPIRUS_1, RuleSet
from game.rules.skills import HIDDEN_SKILLS, NO_SKILL, Skill
from game.spelling import nearest, spelling

ARROW = re.compile("->|=>|[>→》〉]")

_MODES = {name: mode.id for mode in MODES.values() for name in (mode.id, mode.name, f"{mode.name}模式")}


class SkillNames:
    """Finds skills by id or by any name. Where two share a word, one in play wins, and then an id."""

    def __init__(self, skills: Iterable[Skill], in_play: Collection[str] = ()) -> None:
        ranked = [
            (row.id not in in_play, rank, name, row.id)
            for row in skills
            for rank, names in enumerate(((row.id,), (row.name, row.name_zh), row.names.split()))
            for name in names
            if name
        ]
        ranked.sort(key=lambda entry: entry[:2], reverse=True)
        self._names = [name for *_, name, _ in ranked]
        self._ids = {spelling(name): skill for *_, name, skill in ranked}
        self._exact = {skill for *_, skill in ranked}

    def find(self, word: str) -> str | None:
        return self._ids.get(spelling(word))

    def nearest(self, word: str) -> str | None:
        return nearest(word, self._names)

    def read(self, value: object, field: str) -> str:
        """Returns the skill that a rule set names. An exact id always means itself, banned or not."""
        word = str(value)
        skill = word if word in self._exact else self.find(word)
        if skill is None:
            raise MalformedError("unknown_word", field=field, word=word, nearest=self.nearest(word))
        return skill

    def read_all(self, value: object, field: str) -> list[str]:
        return list(dict.fromkeys(self.read(word, field) for word in words(value, field)))


_HIDDEN = SkillNames(HIDDEN_SKILLS.values())


@lru_cache(maxsize=32)
def _move_names(rules: RuleSet) -> SkillNames:
    rows = (row for row in rules.rows.values() if row.family != "hidden")
    return SkillNames(rows, (*rules.skills, NO_SKILL.id))


@lru_cache(maxsize=1024)
def parse_move(typed: str, rules: RuleSet = EPIRUS_1) -> Move:
    """Reads "tank>1", "坦克＞1" or "Laser Sword". Whether the targets are legal depends on the position."""
    name, *targets = ARROW.split(unicodedata.normalize("NFKC", typed))
    skill = _parse_skill(name, _move_names(rules))
    for target in targets:
        if not re.fullmatch("-?[0-9]{1,9}", target.strip()):
            raise MalformedError("bad_target", skill=skill, word=target.strip())
    return Move(skill, tuple(map(int, targets)))


def _parse_skill(name: str, names: SkillNames) -> str:
    if skill := names.find(name):
        return skill
    if hidden := _HIDDEN.find(name):
        raise MalformedError("hidden_skill", skill=hidden)
    if not spelling(name):
        raise MalformedError("blank_move")
    raise MalformedError("unknown_skill", word=name.strip(), nearest=names.nearest(name))


def parse_mode(typed: str) -> str:
    mode = _MODES.get(spelling(typed))
    if mode is None:
        raise MalformedError("unknown_mode", word=typed, known=", ".join(MODES))
    return mode
