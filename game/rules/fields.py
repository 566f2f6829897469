"""Checks on the single values of a match file or a rule set."""

from collections.abc import Collection, Sequence
from typing import Any

from game.rules.errors import MalformedError
from game.rules.modes import HouseRules
from game.spelling import MOST_UNKNOWN, SWITCHES, RepeatedKeyError, by_known_names, nearest, spelling

MOST_HP = MOST_JI = 1_000_000
MOST_ROUNDS = 100_000
LONGEST_NAME = 100
MISSPELT = 0.8
"""An unknown key this much like a known one is a slip, not someone's own addition."""


def checked_fields(
    data: object, keys: Sequence[str], where: str, seat: int | None = None, closed: bool = False
) -> dict[str, Any]:
    """Returns the fields in `keys`, however spelt, but for nulls. Others are errors only if `closed`."""
    if not isinstance(data, dict):
        raise MalformedError("not_an_object", seat, field=where)
    try:
        known, unknown = by_known_names(data, keys)
    except RepeatedKeyError as error:
        raise MalformedError("repeated_field", seat, field=str(error)) from error
    for typed in unknown[:MOST_UNKNOWN]:
        if meant := nearest(typed, keys, 0 if closed else MISSPELT):
            raise MalformedError("misspelt_field", seat, word=typed, nearest=meant)
    return {key: value for key, value in known.items() if value is not None}


def a_list(value: object, field: str) -> list[Any]:
    if not isinstance(value, list):
        raise MalformedError("not_a_list", field=field)
    return value


def whole_number(value: object, field: str, least: int, most: int, seat: int | None = None) -> int:
    number = _number(value)
    if number is None or not least <= number <= most or number % 1:
        raise MalformedError("bad_number", seat, field=field, least=least, most=most, word=value)
    return int(number)


def hit_points(value: object, seat: int | None = None) -> float:
    number = _number(value)
    if number is None or not 0 < number <= MOST_HP or number % 0.5:
        raise MalformedError("bad_hp", seat, most=MOST_HP, word=value)
    return plain_number(number)


def halves(value: object, field: str, most: int) -> float:
    number = _number(value)
    if number is None or not 0 <= number <= most or number % 0.5:
        raise MalformedError("bad_halves", field=field, most=most, word=value)
    return plain_number(number)


def plain_number(number: float) -> float:
    """Returns 3 rather than 3.0."""
    return number if number % 1 else int(number)


def _number(value: object) -> float | None:
    if isinstance(value, str):
        try:
            return float(value)
        except ValueError:
            return None
    return value if isinstance(value, (int, float)) and not isinstance(value, bool) else None


def a_switch(value: object, field: str) -> bool:
    word = spelling(str(value))
    if word not in SWITCHES:
        raise MalformedError("not_a_switch", field=field, word=value)
    return SWITCHES[word]


def a_name(value: object, field: str, seat: int | None = None, most: int = LONGEST_NAME) -> str:
    if not isinstance(value, (str, int)) or len(str(value)) > most:
        raise MalformedError("bad_name", seat, field=field, most=most)
    return str(value).strip()


def one_of(value: object, field: str, choices: Collection[str]) -> str:
    word = str(value)
    for choice in choices:
        if spelling(choice) == spelling(word):
            return choice
    raise MalformedError("unknown_word", field=field, word=word, nearest=nearest(word, choices))


def words(value: object, field: str) -> list[Any]:
    """Returns a list, for which a lone word may stand."""
    return [value] if isinstance(value, str) else a_list(value, field)


def house_rules(data: object) -> dict[str, Any]:
    """Returns the fields of `HouseRules` that are given."""
    found = checked_fields(data, HouseRules._fields, "house", closed=True)
    if "hp" in found:
        found["hp"] = hit_points(found["hp"])
    if "round_limit" in found:
        found["round_limit"] = whole_number(found["round_limit"], "round_limit", 1, MOST_ROUNDS)
    for key in ("loans", "thunder_seals_all", "rising_tempo"):
        if key in found:
            found[key] = a_switch(found[key], key)
    return found
