"""When two typed words are the same, and which one a slip was meant to be."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

LONGEST_WORD = 60

_IGNORED = re.compile(r"[\s_\-\u200b-\u200d\ufeff]")


def spelling(word: str) -> str:
    """What is left of a word without its case, width, spaces and hyphens."""
    folded = unicodedata.normalize("NFKC", word).casefold()
    return _IGNORED.sub("", folded).replace("í", "i")


def nearest(word: str, names: Iterable[str], likeness: float = 0) -> str | None:
    spelt = {spelling(name): name for name in names}
    close = get_close_matches(spelling(word[:LONGEST_WORD]), spelt, n=1, cutoff=likeness)
    return spelt[close[0]] if close else None
