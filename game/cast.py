"""Who the characters are, and which of them stands for each seat. `game.ui.art.cast` draws them."""

import zlib
from collections.abc import Iterable, Sequence
from typing import Protocol

from assets.text import text
from game.rules import Entrant, Match

CAST = (
    "doudou", "taotao", "tiedan", "xiaoyu", "afei", "lin", "leilei",
    "momo", "nia", "kai", "yanyan", "jing", "miao", "yun",
)  # fmt: skip
_OF_LEVEL = {"cpu:easy": "doudou", "cpu:normal": "yanyan", "cpu:adaptive": "jing", "cpu:master": "yun"}
_OF_A_GUEST = "afei"
FIRST_CHARACTER = "yanyan"
"""The one of the cast who is nobody's opponent on the journey."""


class _Player(Protocol):
    @property
    def character(self) -> str: ...


def character_of(profile: _Player) -> str:
    """Returns the character that this player appears as, on every screen."""
    return profile.character if profile.character in CAST else FIRST_CHARACTER


def rarest(taken: Iterable[str]) -> str:
    """Returns the character for a newcomer: the one that the fewest have."""
    return min((FIRST_CHARACTER, *CAST), key=list(taken).count)


def character_by_name(name: str) -> str:
    """Returns the character of a player in a file that names none."""
    return CAST[zlib.crc32(name.encode(errors="replace")) % len(CAST)]


def character_name(character: str) -> str:
    return text(f"cast.name.{character}")


def character_motto(character: str) -> str:
    return text(f"cast.motto.{character}")


def cast_of(match: Match) -> tuple[str, ...]:
    """Returns a character for each seat: the one in the match's notes, if that exists."""
    try:
        chosen = [seat.get("character") for seat in match.notes["setup"]["seats"]]
    except (KeyError, TypeError, AttributeError):
        chosen = []
    return fill_cast(match.entrants, chosen)


def fill_cast(entrants: Sequence[Entrant], chosen: Sequence[object]) -> tuple[str, ...]:
    """Gives those who have not chosen their usual character or, if that is taken, the next free one."""
    wishes = dict(enumerate(chosen[: len(entrants)]))
    cast = {seat: str(wish) for seat, wish in wishes.items() if wish in CAST}
    for seat, entrant in enumerate(entrants):
        first = CAST.index(_usual(entrant))
        cast.setdefault(seat, next(each for each in CAST[first:] + CAST if each not in cast.values()))
    return tuple(cast[seat] for seat in range(len(entrants)))


def _usual(entrant: Entrant) -> str:
    if entrant.profile:
        return character_by_name(entrant.profile)
    return _OF_LEVEL.get(entrant.control, _OF_A_GUEST)
