"""When two typed words are the same, and which one a slip was meant to be.

`game.rules` uses this, so it keeps to the standard library.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

LONGEST_WORD = 60
MOST_UNKNOWN = 20
"""Only this many unknown keys in one place are looked into, since finding the nearest name is slow."""
SWITCHES = dict.fromkeys(("true", "yes", "on", "是", "开"), True) | dict.fromkeys(
    ("false", "no", "off", "否", "关"), False
)

_IGNORED = re.compile(r"[\s_\-\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class RepeatedKeyError(ValueError):
    """Two keys spell one name, which is this error's text."""


def spelling(word: str) -> str:
    """What is left of a word without its case, width, spaces and hyphens."""
    folded = unicodedata.normalize("NFKC", word).casefold()
    return _IGNORED.sub("", folded).replace("í", "i")


def by_known_names(data: Mapping[str, Any], names: Iterable[str]) -> tuple[dict[str, Any], list[str]]:
    """Returns the entries that have one of these names, however spelt, and the keys of the others."""
    spelt = {spelling(name): name for name in names}
    known: dict[str, Any] = {}
    unknown = []
    for key, value in data.items():
        if (name := spelt.get(spelling(key))) is None:
            unknown.append(key)
        elif name in known:
            raise RepeatedKeyError(name)
        else:
            known[name] = value
    return known, unknown


def nearest(word: str, names: Iterable[str], likeness: float = 0) -> str | None:
    spelt = {spelling(name): name for name in names}
    close = get_close_matches(spelling(word[:LONGEST_WORD]), spelt, n=1, cutoff=likeness)
    return spelt[close[0]] if close else None
