"""How typed words are compared, and how they are quoted back."""

import re
import unicodedata
from functools import cache
from typing import Any

LONGEST_QUOTE = 40
_JOINERS = "\u200c\u200d"
"""They are part of some emoji, and of names in Persian or Hindi."""
_HANZI = re.compile("[\u3400-\u9fff]")


def fold(word: str) -> str:
    """Returns the form in which typed words are compared: as `fold_name`, and in simplified characters."""
    return simplified(fold_name(word))


def fold_name(name: str) -> str:
    """Returns the name without case, width, spacing and invisible marks. 張三 and 张三 stay apart."""
    if not name.isascii():
        visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
        name = unicodedata.normalize("NFKC", visible)
    return " ".join(name.casefold().split())


def simplified(typed: str) -> str:
    """Returns simplified Chinese, character by character, so that a word is the same anywhere."""
    return _HANZI.sub(lambda found: _simplified_character(found[0]), typed)


@cache
def _simplified_character(character: str) -> str:
    return _converter().convert(character)


@cache
def _converter() -> Any:
    from opencc import OpenCC  # Its tables take longer to load than most commands take to run.

    return OpenCC("t2s")


def printable(typed: str) -> str:
    """Returns a user's text, made safe to print: control characters could drive their terminal."""
    return "".join(
        letter if letter.isprintable() or letter in _JOINERS else " " if letter.isspace() else "?"
        for letter in typed
    )


def quote(value: object) -> str:
    """Returns the value short and safe, for a message."""
    typed = str(value)
    return printable(typed if len(typed) <= LONGEST_QUOTE else typed[:LONGEST_QUOTE] + "…")
