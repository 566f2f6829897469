"""Gestures that a rule set leaves to the players, and who has yet to teach them."""

from typing import NamedTuple

from game.play.setup import MatchSetup, SeatKind
from game.storage.profiles import load_profile


class Untaught(NamedTuple):
    seat: int
    skills: tuple[str, ...]


def untaught(setup: MatchSetup) -> list[Untaught]:
    """The camera seats that could not play some of the match's skills. A guest has taught none."""
    rules = setup.rules
    taught = [rules[skill] for skill in rules.mode(setup.mode).skills if rules[skill].taught]
    lacking = []
    for seat in setup.seats_of(SeatKind.CAMERA) if taught else ():
        name = setup.seats[seat].profile
        known = load_profile(name).samples if name else {}
        if skills := tuple(row.id for row in taught if not known.get(row.gesture)):
            lacking.append(Untaught(seat, skills))
    return lacking
