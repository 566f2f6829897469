"""A profile's name is text in any script, and never a path."""

import hashlib
import re
import unicodedata

from assets.errors import UserError

NO_PROFILE = "-"
LONGEST_NAME = 32
CONTROLS_AND_SURROGATES = ("Cc", "Cs")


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
    """The same for "Ann", "ANN" and "Ａｎｎ" on every system.

    The digest tells names apart, and keeps CON or NUL from meaning a device on Windows. The letters before
    it only help a person who looks in the folder.
    """
    folded = _folded(clean_name(name))
    letters = re.sub(r"[^a-z0-9]", "", folded)[:16] or "player"
    return f"{letters}-{hashlib.sha256(folded.encode()).hexdigest()[:12]}"


def _folded(name: str) -> str:
    """Part of the file format: any change, such as one to `typed.fold`, would lose stored profiles."""
    visible = "".join(character for character in name if unicodedata.category(character) != "Cf")
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold()).strip()
