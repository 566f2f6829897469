"""Gives each of the 18 seats a character and an identity."""

import random
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.foresight.state import Player, Refusal, State, say
from game.foresight.tables import (
    CHARACTERS,
    DEALT,
    SEATS,
    TOLD_AT_THE_DEAL,
    Character,
    Identity,
    identity_kept,
)
from game.storage.words import fold_name

LONGEST_NAME = 40
# These could start a line of their own in an announcement, steer a terminal or reverse the text after them.
_CONTROL_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class Role(NamedTuple):
    name: str
    character: Character
    identity: Identity


def shuffle_roles(names: Sequence[str], chance: random.Random) -> list[Role]:
    _check_count(names)
    characters = chance.sample(list(Character), SEATS)
    identities = chance.sample(list(Counter(DEALT).elements()), SEATS)
    return [Role(*role) for role in zip(names, characters, identities, strict=True)]


def new_game(roles: Sequence[Role]) -> State:
    check_names([role.name for role in roles])
    _check_cast(roles)
    seats = {role.character: seat for seat, role in enumerate(roles)}
    state = State(tuple(_player(role) for role in roles))
    return state.telling(seats[Character.PATIENT], say("note.doctor", player=seats[Character.DOCTOR]))


def _player(role: Role) -> Player:
    return Player(
        name=role.name,
        character=role.character,
        dealt=role.identity,
        identity=identity_kept(role.character, role.identity),
        told=role.identity if role.identity in TOLD_AT_THE_DEAL else None,
        hearts=CHARACTERS[role.character].hearts,
    )


def _check_count(names: Sequence[str]) -> None:
    if len(names) != SEATS:
        raise Refusal("player_count", count=len(names), wanted=SEATS)


def check_names(names: Sequence[str]) -> None:
    _check_count(names)
    seen: dict[str, int] = {}
    for number, name in enumerate(names, 1):
        folded = fold_name(name)
        if not folded or len(name) > LONGEST_NAME or any(map(is_control, name)):
            raise Refusal("bad_name", number=number, limit=LONGEST_NAME)
        if folded in seen:
            raise Refusal("same_name", name=name, first=seen[folded], second=number)
        seen[folded] = number


def is_control(letter: str) -> bool:
    return (
        unicodedata.category(letter) in _CONTROL_CATEGORIES
        or unicodedata.bidirectional(letter) in _DIRECTION_CONTROLS
    )


def _check_cast(roles: Sequence[Role]) -> None:
    wanted: Counter[Character | Identity] = Counter([*Character, *Counter(DEALT).elements()])
    given = Counter(part for role in roles for part in (role.character, role.identity))
    if given != wanted:
        raise Refusal("cast", extra=tuple(given - wanted), missing=tuple(wanted - given))
