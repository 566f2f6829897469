"""Moves and names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from game.rules.errors import MalformedError
from game.rules.modes import MODES
from game.rules.moves import Move
from game.rules.skills import HIDDEN_SKILLS, MOVE_SKILLS, Skill

LONGEST_WORD = 60

_ARROW = re.compile("->|=>|[>→》〉]")
_IGNORED = re.compile(r"[\s_\-\u200b-\u200d\ufeff]")


def spelling(word: str) -> str:
    """What is left of a word without its case, width, spaces and hyphens."""
    return _IGNORED.sub("", unicodedata.normalize("NFKC", word).casefold()).replace("í", "i")


def _by_name(skills: Iterable[Skill]) -> dict[str, str]:
    return {name: skill.id for skill in skills for name in (skill.id, *skill.names.split())}


_SKILL_NAMES = _by_name(MOVE_SKILLS.values())
_SKILLS = {spelling(name): skill for name, skill in _SKILL_NAMES.items()}
_HIDDEN = {spelling(name): skill for name, skill in _by_name(HIDDEN_SKILLS.values()).items()}
_MODES = {name: mode.id for mode in MODES.values() for name in (mode.id, mode.name, f"{mode.name}模式")}


def nearest(word: str, names: Iterable[str], likeness: float = 0) -> str | None:
    spelt = {spelling(name): name for name in names}
    close = get_close_matches(spelling(word[:LONGEST_WORD]), spelt, n=1, cutoff=likeness)
    return spelt[close[0]] if close else None


@lru_cache(maxsize=1024)
def parse_move(typed: str) -> Move:
    """Reads "tank>1", "坦克＞1" or "Laser Sword". Whether the targets are legal depends on the position."""
    name, *targets = _ARROW.split(unicodedata.normalize("NFKC", typed))
    skill = _parse_skill(name)
    for target in targets:
        if not re.fullmatch("-?[0-9]{1,9}", target.strip()):
            raise MalformedError("bad_target", skill=skill, word=target.strip())
    return Move(skill, tuple(map(int, targets)))


def _parse_skill(name: str) -> str:
    spelt = spelling(name)
    if spelt in _SKILLS:
        return _SKILLS[spelt]
    if spelt in _HIDDEN:
        raise MalformedError("hidden_skill", skill=_HIDDEN[spelt])
    if not spelt:
        raise MalformedError("blank_move")
    raise MalformedError("unknown_skill", word=name.strip(), nearest=nearest(name, _SKILL_NAMES))


def parse_mode(typed: str) -> str:
    mode = _MODES.get(spelling(typed))
    if mode is None:
        raise MalformedError("unknown_mode", word=typed, known=", ".join(MODES))
    return mode
