"""Who has a profile. It passes over the landmarks, so that a menu can list a whole class at once."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from assets.errors import UserError
from game.storage.paths import home
from game.storage.profiles.file_format import LARGEST_FILE, VERSION, stored_character
from game.storage.profiles.names import ID, PlayerRef, clean_name, file_stem, pinyin_order
from game.storage.typed import read_bytes


class _Recorded(msgspec.Struct, gc=False):
    """Stands for one take, of which nothing is decoded."""


class Card(msgspec.Struct):
    """What a menu needs of a profile."""

    name: str
    samples: dict[str, list[_Recorded]]
    id: str = ""
    character: str = ""
    progress: dict[str, Any] = {}
    version: int = 1

    @property
    def ref(self) -> PlayerRef:
        return PlayerRef(self.id, self.name)


def profiles_folder() -> Path:
    return home() / "profiles"


def roster() -> dict[PlayerRef, Card]:
    """Returns everyone, in pinyin order. A file that cannot be used is left out."""
    cards = filter(None, map(_card_at, profiles_folder().glob("[!.]*.json")))
    return {card.ref: card for card in sorted(cards, key=lambda card: pinyin_order(card.name))}


def cards_of(players: Iterable[PlayerRef | None]) -> dict[PlayerRef, Card]:
    """Returns the part of `roster` for these few, which is quicker to get."""
    return {
        card.ref: card
        for player in players
        if player and (path := file_of(player)) and (card := _card_at(path))
    }


def file_of(player: PlayerRef) -> Path | None:
    """Returns the player's file, or None for an id, as from a stranger's match, that would lead elsewhere."""
    return profiles_folder() / f"{player.id}.json" if re.fullmatch(ID, player.id) else None


def find_player(name: str) -> PlayerRef | None:
    """Returns whoever goes by this name, in any letter case or width."""
    wanted = file_stem(clean_name(name))
    return next((player for player in roster() if file_stem(player.name) == wanted), None)


def damaged_file(name: str) -> Path | None:
    """Returns the file of a profile that was made under this name and cannot be used."""
    paths = profiles_folder().glob(f"{file_stem(clean_name(name))}*.json")
    return next((path for path in paths if _card_at(path) is None), None)


def _card_at(path: Path) -> Card | None:
    with suppress(OSError, UserError):
        status = path.stat()
        return _read_card(path, (status.st_ino, status.st_mtime_ns, status.st_size))
    return None


@lru_cache(maxsize=4096)
def _read_card(path: Path, stamp: tuple[int, ...]) -> Card | None:
    """Reads a profile without its landmarks. `stamp` tells the cache of a change."""
    with suppress(ValueError, msgspec.DecodeError, RecursionError):
        card = msgspec.json.decode(read_bytes(path, LARGEST_FILE).removeprefix(BOM_UTF8), type=Card)
        card.name, card.id = clean_name(card.name), PlayerRef.stored(card.name, card.id).id
        card.character = stored_character(card.name, card.character, card.progress)
        return card if card.version <= VERSION and card.id == path.stem else None
    return None
