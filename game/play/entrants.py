"""The name and the character of each seat."""

from dataclasses import replace

from assets.text import text
from game.cast import character_name, character_of, fill_cast
from game.play.setup import MatchSetup, SeatConfig
from game.rules import Entrant
from game.storage.profiles.cards import cards_of


def entrants_of(setup: MatchSetup) -> tuple[Entrant, ...]:
    return tuple(
        Entrant(
            _name_of(setup, number),
            seat.kind.value if seat.is_person else f"{seat.kind}:{seat.level}",
            seat.profile.name if seat.is_person and seat.profile else "",
        )
        for number, seat in enumerate(setup.seats)
    )


def characters_of(setup: MatchSetup) -> tuple[str, ...]:
    return fill_cast(entrants_of(setup), [seat.character for seat in setup.seats])


def with_cast(setup: MatchSetup) -> MatchSetup:
    """Returns the set-up with a character in every seat, which gives computer players their names."""
    seats = (
        replace(seat, character=each) for seat, each in zip(setup.seats, characters_of(setup), strict=True)
    )
    return replace(setup, seats=tuple(seats))


def as_they_are(setup: MatchSetup) -> MatchSetup:
    """Gives each player today's name and their one character. Whoever's profile has gone is a guest."""
    cards = cards_of(seat.profile for seat in setup.seats)

    def refreshed(seat: SeatConfig) -> SeatConfig:
        if seat.is_person and seat.profile and (card := cards.get(seat.profile)):
            return replace(seat, profile=card.ref, character=character_of(card))
        return replace(seat, profile=None)

    return replace(setup, seats=tuple(map(refreshed, setup.seats)))


def _name_of(setup: MatchSetup, number: int) -> str:
    seat = setup.seats[number]
    if seat.is_person and seat.profile:
        return seat.profile.name
    if (
        not seat.is_person
        and seat.character
        and [its.character for its in setup.seats if not its.is_person].count(seat.character) == 1
    ):
        return character_name(seat.character)
    alike = [other for other, its in enumerate(setup.seats) if its.is_person == seat.is_person]
    name = text("match.name.person" if seat.is_person else "match.name.cpu")
    return text("match.name.numbered", name=name, number=alike.index(number) + 1) if len(alike) > 1 else name
