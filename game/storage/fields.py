"""Data from a file into typed structures. msgspec validates; this normalises spelling and finds words."""

import re
from collections.abc import Callable, Collection, Mapping
from enum import Enum
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from assets.errors import UserError
from assets.text import text
from game.spelling import MOST_UNKNOWN, SWITCHES, RepeatedKeyError, by_known_names, nearest, spelling
from game.storage.notices import warn
from game.storage.typed import encoding_advice
from game.storage.words import fold, quote

T = TypeVar("T")
_RECORDS = (inspect.StructType, inspect.DataclassType, inspect.TypedDictType)
_layout: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def typed_as(*, words: Mapping[str, object] | None = None, unit: str = "") -> msgspec.Meta:
    """Returns an annotation with other words for a value, folded, and a unit that may follow a number."""
    return msgspec.Meta(extra={"words": dict(words or {}), "unit": unit})


def convert(data: object, kind: type[T] | Any, source: object, place: str = "") -> T:
    """Returns `data`, as people type it, as a `kind`: any type that msgspec knows.

    An unknown field gets a warning, and null counts as left out. `place` names data that lies within a file.
    """
    reading = _Reading(source)
    try:
        return msgspec.convert(reading.normalised(data, _layout(kind), "$", place), kind, strict=False)
    except msgspec.ValidationError as error:
        raise reading.refusal(str(error)) from error


def known_fields(
    data: Mapping[str, Any], names: Collection[str], source: object, place: str = ""
) -> dict[str, Any]:
    """Returns the entries with these names, however spelt. The others get a warning each."""
    try:
        known, unknown = by_known_names(data, names)
    except RepeatedKeyError as error:
        raise UserError("storage.repeated_key", path=source, field=error) from error
    unknown = [key for key in unknown if key != "version"]
    for key in unknown[:MOST_UNKNOWN]:
        near = nearest(key, names, 0.6)
        advice = text("storage.nearest", name=near) if near else encoding_advice(key)
        warn(UserError("storage.unknown_field", path=source, field=_within(place, key), advice=advice))
    if len(unknown) > MOST_UNKNOWN:
        warn(UserError("storage.more_unknown", path=source, count=len(unknown) - MOST_UNKNOWN))
    return known


def _within(place: str, key: str) -> str:
    return f"{place}.{quote(key)}".lstrip(".")


class _Reading:
    def __init__(self, source: object) -> None:
        self.source = source
        self.met: dict[str, tuple[str, object, inspect.Type]] = {}
        """By msgspec's path: the place as the user knows it, the value and its type."""

    def normalised(self, value: Any, kind: inspect.Type, path: str, place: str) -> Any:
        self.met.setdefault(path, (place, value, kind))
        match kind, value:
            case inspect.Metadata(), _:
                if isinstance(value, str) and kind.extra:
                    value = kind.extra["words"].get(fold(value), value)
                if isinstance(value, str) and kind.extra and kind.extra["unit"]:
                    value = fold(value).removesuffix(kind.extra["unit"])
                return self.normalised(value, kind.type, path, place)
            case inspect.UnionType(), str() if any(map(_is_text, kind.types)):
                return value
            case inspect.UnionType(), _:
                for member in kind.types:
                    value = self.normalised(value, member, path, place)
            case _, dict() if isinstance(kind, _RECORDS):
                types = {field.encode_name: field.type for field in kind.fields}
                return {
                    name: self.normalised(entry, types[name], f"{path}.{name}", _within(place, name))
                    for name, entry in known_fields(value, types, self.source, place).items()
                    if entry is not None
                }
            case inspect.DictType(), dict():
                # msgspec does not say which entry of a table is at fault, so the table is named.
                return {
                    key.strip(): self.normalised(entry, kind.value_type, f"{path}[...]", f"{place}.*")
                    for key, entry in value.items()
                }
            case inspect.CollectionType(), list():
                return [
                    self.normalised(item, kind.item_type, f"{path}[{index}]", f"{place}[{index + 1}]")
                    for index, item in enumerate(value)
                ]
            case inspect.BoolType(), str():
                return SWITCHES.get(fold(value), fold(value))
            case inspect.IntType() | inspect.FloatType(), str():
                return fold(value).removeprefix("+").replace("−", "-")
            case inspect.LiteralType() | inspect.EnumType(), str():
                return {spelling(str(each)): each for each in _choices(kind)}.get(
                    spelling(fold(value)), value
                )
        return value

    def refusal(self, complaint: str) -> UserError:
        cause, _, path = complaint.partition(" - at ")
        place, value, kind = self.met.get(path.strip("`"), self.met["$"])
        if missing := re.fullmatch("Object missing required field `(.+)`", cause):
            return UserError("storage.missing_field", path=self.source, field=_within(place, missing[1]))
        advice = encoding_advice(value) if isinstance(value, str) else ""
        return UserError(
            "storage.bad_field", path=self.source, field=place or "*", wanted=_wanted(kind), advice=advice
        )


def _is_text(kind: inspect.Type) -> bool:
    return isinstance(kind.type if isinstance(kind, inspect.Metadata) else kind, inspect.StrType)


def _choices(kind: inspect.LiteralType | inspect.EnumType) -> list[Any]:
    members = kind.values if isinstance(kind, inspect.LiteralType) else kind.cls
    return [member.value if isinstance(member, Enum) else member for member in members]


def _wanted(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return _wanted(kind.type)
        case inspect.UnionType():
            members = (member for member in kind.types if not isinstance(member, inspect.NoneType))
            return text("storage.wanted.either").join(map(_wanted, members))
        case inspect.LiteralType() | inspect.EnumType():
            return text("storage.wanted.choice", choices=", ".join(map(str, _choices(kind))))
        case inspect.BoolType():
            return text("storage.wanted.switch")
        case inspect.IntType() | inspect.FloatType():
            noun = text(
                "storage.wanted.whole" if isinstance(kind, inspect.IntType) else "storage.wanted.number"
            )
            if kind.ge is not None and kind.le is not None:
                return text("storage.wanted.range", noun=noun, least=kind.ge, most=kind.le)
            limits = {"≥": kind.ge, ">": kind.gt, "≤": kind.le, "<": kind.lt, "×": kind.multiple_of}
            return noun + ",".join(f" {sign} {limit}" for sign, limit in limits.items() if limit is not None)
        case inspect.StrType() | inspect.CollectionType():
            noun = text("storage.wanted.text" if isinstance(kind, inspect.StrType) else "storage.wanted.list")
            if kind.max_length:
                return text(
                    "storage.wanted.length", noun=noun, least=kind.min_length or 0, most=kind.max_length
                )
            return text("storage.wanted.filled", noun=noun) if kind.min_length else noun
    return text("storage.wanted.list" if isinstance(kind, inspect.TupleType) else "storage.wanted.table")
