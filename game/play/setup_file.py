"""A set-up as JSON data, the form in which a match file's notes and the settings keep it."""

from typing import Annotated, Any, Literal

import msgspec

from assets.errors import UserError
from game.bots import LEVELS
from game.cast import CAST
from game.play.setup import DEFAULT_LEVEL, SERIES_LENGTHS, Duels, MatchSetup, Pace, SeatConfig, SeatKind
from game.rules import EPIRUS_2, RulesError, match_from_data, rules_from_data, rules_to_data
from game.rules.fields import MOST_HP, MOST_JI, plain_number

VERSION = 1


class _StoredSeat(msgspec.Struct):
    kind: SeatKind
    level: str = DEFAULT_LEVEL
    profile: str | None = None
    camera: str | None = None
    character: str | None = None
    hp: Annotated[float, msgspec.Meta(gt=0, le=MOST_HP, multiple_of=0.5)] | None = None
    ji: Annotated[int, msgspec.Meta(ge=0, le=MOST_JI)] = 0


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
    rules: str | dict[str, Any] = EPIRUS_2.id
    best_of: Annotated[int, msgspec.Meta(ge=1, le=SERIES_LENGTHS[-1])] = 1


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
        "rules": rules_to_data(setup.rules),
        "best_of": setup.best_of,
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
            rules=rules_from_data(stored.rules),
            best_of=stored.best_of,
        )
        setup.check()
    except (msgspec.ValidationError, RulesError, UserError) as error:
        raise ValueError("not a set-up") from error
    return setup


def _seat_to_json(seat: SeatConfig) -> dict[str, Any]:
    details: dict[str, Any] = (
        {"profile": seat.profile, "camera": seat.camera} if seat.is_person else {"level": seat.level}
    )
    details |= {"character": seat.character, "hp": seat.hp, "ji": seat.ji}
    return {"kind": seat.kind.value, **{key: value for key, value in details.items() if value}}


def _seat(stored: _StoredSeat) -> SeatConfig:
    if stored.level not in LEVELS:
        raise ValueError("not a level")
    character = stored.character if stored.character in CAST else None
    hp = stored.hp and plain_number(stored.hp)
    return SeatConfig(stored.kind, stored.level, stored.profile, stored.camera, character, hp, stored.ji)
