"""A player's permanent id, and their name, which is text in any script and never a path."""

import hashlib
import re
import secrets
import unicodedata
from dataclasses import dataclass, field

from anyascii import anyascii

from assets.errors import UserError

NO_PROFILE = "-"
LONGEST_NAME = 32
ID = r"\A[a-z0-9-]{0,64}\Z"
CONTROLS_AND_SURROGATES = ("Cc", "Cs")
_AS_SURNAMES = {"曾": "zeng", "单": "shan", "單": "shan", "解": "xie", "仇": "qiu", "区": "ou", "區": "ou",
    "查": "zha", "朴": "piao", "乐": "yue", "樂": "yue", "翟": "zhai", "覃": "qin", "缪": "miao"}  # fmt: skip
"""Characters that are read otherwise at the start of a name."""


@dataclass(frozen=True, slots=True)
class PlayerRef:
    """How a match, a set-up or a tournament names a player. Two are equal if their ids are."""

    id: str
    name: str = field(compare=False)
    """As it was when this was made. It is shown once the profile has gone."""

    @classmethod
    def stored(cls, name: str, id: object = None) -> "PlayerRef":
        """Returns the player that a file means: with no id, whoever had this name before ids."""
        return cls(id if id and isinstance(id, str) else file_stem(name), name)


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if any(unicodedata.category(character) in CONTROLS_AND_SURROGATES for character in name):
        raise UserError("profiles.name.unprintable")
    if not _folded(name):
        raise UserError("profiles.name.empty")
    if _folded(name) == NO_PROFILE:
        raise UserError("profiles.name.reserved", name=name)
    if len(name) > LONGEST_NAME:
        raise UserError("profiles.name.too_long", limit=LONGEST_NAME)
    return name


def file_stem(name: str) -> str:
    """Returns a file's name that is the same for "Ann", "ANN" and "Ａｎｎ" on every system.

    The digest tells names apart, and keeps CON or NUL from meaning a device on Windows. The letters before
    it only help a person who looks in the folder.
    """
    folded = _folded(" ".join(name.split()))
    letters = re.sub(r"[^a-z0-9]", "", folded)[:16] or "player"
    return f"{letters}-{hashlib.sha256(folded.encode(errors='replace')).hexdigest()[:12]}"


def new_id(name: str) -> str:
    """Returns a fresh id. It also names the profile's file, by which even a damaged one can be found."""
    return f"{file_stem(name)}-{secrets.token_hex(4)}"


def pinyin_order(name: str) -> list[tuple[str, str]]:
    """Returns a key that sorts names as a class list does: by sound, and then by character."""
    return [
        (_AS_SURNAMES[letter] if not place and letter in _AS_SURNAMES else anyascii(letter).lower(), letter)
        for place, letter in enumerate(name.casefold())
    ]


def _folded(name: str) -> str:
    """Returns the name as it is compared. Any change to this would lose stored profiles."""
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold()).strip()
