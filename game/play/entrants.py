"""The name and the character of each seat."""

from contextlib import suppress
from dataclasses import replace

from assets.errors import UserError
from assets.text import text
from game.cast import CAST, character_name, fill_cast
from game.play.setup import MatchSetup, SeatConfig
from game.rules import Entrant
from game.storage.profiles import Profile, load_profile, update_profile

_KEPT = "character"
"""Its key in a profile's progress."""


def entrants_of(setup: MatchSetup) -> tuple[Entrant, ...]:
    return tuple(
        Entrant(
            _name_of(setup, number),
            seat.kind.value if seat.is_person else f"{seat.kind}:{seat.level}",
            (seat.is_person and seat.profile) or "",
        )
        for number, seat in enumerate(setup.seats)
    )


def characters_of(setup: MatchSetup) -> tuple[str, ...]:
    return fill_cast(entrants_of(setup), [seat.character for seat in setup.seats])


def with_cast(setup: MatchSetup) -> MatchSetup:
    """Every seat has a character, so the computer players have names."""
    seats = (
        replace(seat, character=each) for seat, each in zip(setup.seats, characters_of(setup), strict=True)
    )
    return replace(setup, seats=tuple(seats))


def with_kept_character(seat: SeatConfig) -> SeatConfig:
    """Someone with a profile appears as the character that they chose last."""
    with suppress(UserError):
        if seat.is_person and seat.profile and (kept := character_of(load_profile(seat.profile))):
            return replace(seat, character=kept)
    return seat


def keep_character(profile: str, character: str) -> None:
    update_profile(profile, lambda stored: with_character(stored, character))


def character_of(profile: Profile) -> str | None:
    kept = profile.progress.get(_KEPT)
    return kept if kept in CAST else None


def with_character(profile: Profile, character: str) -> Profile:
    return profile.with_progress(_KEPT, character)


def _name_of(setup: MatchSetup, number: int) -> str:
    seat = setup.seats[number]
    if seat.is_person and seat.profile:
        return seat.profile
    if (
        not seat.is_person
        and seat.character
        and [its.character for its in setup.seats].count(seat.character) == 1
    ):
        return character_name(seat.character)
    alike = [other for other, its in enumerate(setup.seats) if its.is_person == seat.is_person]
    name = text("match.name.person" if seat.is_person else "match.name.cpu")
    return text("match.name.numbered", name=name, number=alike.index(number) + 1) if len(alike) > 1 else name
