"""A set-up as JSON data, the form in which a match file's notes, a tournament and the settings keep it."""

from dataclasses import fields
from typing import Any

import msgspec

from assets.errors import UserError
from game.bots import LEVELS
from game.cast import CAST
from game.play.setup import MatchSetup, SeatConfig
from game.rules import EPIRUS_2, RulesError, match_from_data, rules_from_data, rules_to_data
from game.storage.profiles import PlayerRef

VERSION = 1
_OF_ONE_RUN = {"video", "record", "in_history", "bot", "throws"}
"""Fields that are never written, and never taken from a file."""
_SETUP, _SEAT = (
    [field.name for field in fields(kind) if field.name not in _OF_ONE_RUN]
    for kind in (MatchSetup, SeatConfig)
)


def setup_to_json(setup: MatchSetup) -> dict[str, Any]:
    data = {name: getattr(setup, name) for name in _SETUP} | {
        "seats": [_seat_to_json(seat) for seat in setup.seats],
        "house": {rule: value for rule, value in setup.house._asdict().items() if value is not None},
        "rules": rules_to_data(setup.rules),
    }
    return {"version": VERSION, **msgspec.to_builtins(data)}


def setup_from_json(data: Any) -> MatchSetup:
    """Raises ValueError for anything but a set-up that can be played."""
    try:
        start = match_from_data({"mode": data["mode"], "house": data["house"], "rounds": []}).start
        known = {name: data[name] for name in _SETUP if name in data} | {
            "seats": [_seat_fields(seat) for seat in data["seats"]],
            "mode": start.mode,
            "house": start.house,
            "rules": rules_from_data(data.get("rules", EPIRUS_2.id)),
        }
        setup = msgspec.convert(known, MatchSetup, strict=False)
        setup.check()
    except (msgspec.ValidationError, RulesError, UserError, LookupError, TypeError, AttributeError) as error:
        raise ValueError("not a set-up") from error
    if data.get("version") != VERSION or any(seat.level not in LEVELS for seat in setup.seats):
        raise ValueError("a set-up of a later release")
    return setup


def _seat_to_json(seat: SeatConfig) -> dict[str, Any]:
    data = {name: getattr(seat, name) for name in _SEAT} | ({"level": None} if seat.is_person else {})
    data |= {"profile": seat.profile.name, "id": seat.profile.id} if seat.profile else {}
    return {name: value for name, value in data.items() if value}


def _seat_fields(data: dict[str, Any]) -> dict[str, Any]:
    return {name: data[name] for name in _SEAT if name in data} | {
        "profile": PlayerRef.stored(data["profile"], data.get("id")) if data.get("profile") else None,
        "character": data["character"] if data.get("character") in CAST else None,
    }
