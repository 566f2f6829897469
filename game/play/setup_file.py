"""A set-up as JSON data, the form in which a match file's notes and the settings keep it."""

from typing import Any, Literal

import msgspec

from assets.errors import UserError
from game.bots import LEVELS
from game.play.setup import DEFAULT_LEVEL, Duels, MatchSetup, Pace, SeatConfig, SeatKind
from game.rules import RulesError, match_from_data

VERSION = 1


class _StoredSeat(msgspec.Struct):
    kind: SeatKind
    level: str = DEFAULT_LEVEL
    profile: str | None = None
    camera: str | None = None


class _StoredSetup(msgspec.Struct):
    version: Literal[1]
    seats: list[_StoredSeat]
    mode: str
    house: dict[str, Any]
    bpm: float
    pace: Pace
    duels: Duels
    practice: bool
    seed: int | None


def setup_to_json(setup: MatchSetup) -> dict[str, Any]:
    """Leaves out the files of one run: the video and the record."""
    return {
        "version": VERSION,
        "seats": [_seat_to_json(seat) for seat in setup.seats],
        "mode": setup.mode,
        "house": {rule: value for rule, value in setup.house._asdict().items() if value is not None},
        "bpm": setup.bpm,
        "pace": setup.pace.value,
        "duels": setup.duels.value,
        "practice": setup.practice,
        "seed": setup.seed,
    }


def setup_from_json(data: Any) -> MatchSetup:
    """Raises ValueError for anything but a set-up that can be played."""
    try:
        stored = msgspec.convert(data, _StoredSetup, strict=False)
        start = match_from_data({"mode": stored.mode, "house": stored.house, "rounds": []}).start
        setup = MatchSetup(
            tuple(map(_seat, stored.seats)),
            start.mode,
            start.house,
            stored.bpm,
            stored.pace,
            stored.duels,
            stored.practice,
            stored.seed,
        )
        setup.check()
    except (msgspec.ValidationError, RulesError, UserError) as error:
        raise ValueError("not a set-up") from error
    return setup


def _seat_to_json(seat: SeatConfig) -> dict[str, str]:
    details = {"profile": seat.profile, "camera": seat.camera} if seat.is_person else {"level": seat.level}
    return {"kind": seat.kind.value, **{key: value for key, value in details.items() if value}}


def _seat(stored: _StoredSeat) -> SeatConfig:
    if stored.level not in LEVELS:
        raise ValueError("not a level")
    return SeatConfig(stored.kind, stored.level, stored.profile, stored.camera)
