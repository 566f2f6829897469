"""A set-up as JSON data, the form in which a match file's notes and the settings keep it."""

from collections.abc import Mapping
from typing import Any

from assets.errors import UserError
from game.bots import LEVELS
from game.play.setup import DEFAULT_LEVEL, Duels, MatchSetup, Pace, SeatConfig, SeatKind
from game.rules import RulesError, match_from_data

VERSION = 1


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
        if data["version"] != VERSION:
            raise ValueError(f"a set-up of version {data['version']}")
        start = match_from_data({"mode": data["mode"], "house": data["house"], "rounds": []}).start
        setup = MatchSetup(
            tuple(_seat_from_json(seat) for seat in data["seats"]),
            start.mode,
            start.house,
            float(data["bpm"]),
            Pace(data["pace"]),
            Duels(data["duels"]),
            bool(data["practice"]),
            None if data["seed"] is None else int(data["seed"]),
        )
        setup.check()
    except (KeyError, TypeError, OverflowError, RulesError, UserError) as error:
        raise ValueError("not a set-up") from error
    return setup


def _seat_to_json(seat: SeatConfig) -> dict[str, str]:
    details = {"profile": seat.profile, "camera": seat.camera} if seat.is_person else {"level": seat.level}
    return {"kind": seat.kind.value, **{key: value for key, value in details.items() if value}}


def _seat_from_json(data: Mapping[str, Any]) -> SeatConfig:
    seat = SeatConfig(
        SeatKind(data["kind"]), data.get("level", DEFAULT_LEVEL), data.get("profile"), data.get("camera")
    )
    if seat.level not in LEVELS or not all(
        isinstance(name, str | None) for name in (seat.profile, seat.camera)
    ):
        raise ValueError("not a seat")
    return seat
