"""A match and its rematches, at cameras that stay open from one to the next."""

import secrets
from collections import Counter, deque
from dataclasses import replace
from itertools import product

from game.bots import prepare
from game.play.cameras import Cameras
from game.play.players import CpuPlayer
from game.play.saving import Keeper
from game.play.seating import entrants_of
from game.play.session import Session
from game.play.setup import MatchSetup, SeatKind
from game.play.setup_file import setup_from_json, setup_to_json
from game.rules import Match, new_state
from game.storage.errors import UserError
from game.storage.matches import Recording
from game.storage.profiles import profile_exists

REMEMBERED = 3
"""The matches of a sitting from which the adaptive computer knows its opponent."""


class Sitting:
    def __init__(self, setup: MatchSetup, cameras: Cameras, resumed: Recording | None = None) -> None:
        """Takes over the cameras, and closes them even if the match cannot begin."""
        self._earlier_winners: list[int | None] = []
        self._remembered: deque[Match] = deque(maxlen=REMEMBERED)
        self._closed = False
        try:
            self.session = _open(setup, cameras, resumed)
        except BaseException:
            cameras.close()
            raise

    @property
    def wins(self) -> Counter[int | None]:
        """By seat, the present match included."""
        return Counter([*self._earlier_winners, self.session.state.winner])

    def rematch(self) -> None:
        """The record that was asked for keeps the first match."""
        last = self.session
        self.session = _open(replace(last.setup, seed=(last.setup.seed or 0) + 1, record=None), last.cameras)
        self._earlier_winners.append(last.state.winner)
        self._remembered.append(last.match)
        for player, earlier in product(self.session.players, self._remembered):
            if isinstance(player, CpuPlayer):
                player.study(earlier)
        last.keeper.close()

    def move_to_keys(self) -> None:
        """Goes on with the same match when the camera has failed."""
        last = self.session
        setup = last.setup.by_keys()
        setup.check()
        last.cameras.close()
        self.session = Session(setup, _noting(setup, last.match), Cameras(), last.keeper)

    def close(self, *, for_later: bool = False) -> None:
        """Only the first call counts."""
        if self._closed:
            return
        self._closed = True
        try:
            self.session.keeper.close(for_later=for_later)
        finally:
            self.session.cameras.close()


def setup_of(match: Match) -> MatchSetup:
    """How a match that was cut off was being played. Whoever's profile has gone since plays as a guest."""
    try:
        setup = setup_from_json(match.notes.get("setup"))
    except ValueError as error:
        raise UserError("match.cannot_resume") from error
    if len(setup.seats) != len(match.entrants):
        raise UserError("match.cannot_resume")
    seats = tuple(
        seat if seat.profile and profile_exists(seat.profile) else replace(seat, profile=None)
        for seat in setup.seats
    )
    return replace(setup, seats=seats)


def _open(setup: MatchSetup, cameras: Cameras, resumed: Recording | None = None) -> Session:
    if setup.seed is None:
        setup = replace(setup, seed=secrets.randbits(31))
    if setup.practice or setup.seats_of(SeatKind.CPU):
        prepare(setup.mode)
    fresh = Match(new_state(setup.mode, len(setup.seats), setup.house), entrants_of(setup))
    match = _noting(setup, resumed.match if resumed and resumed.match else fresh)
    recording = resumed or (Recording() if setup.in_history else None)
    return Session(setup, match, cameras, Keeper(setup, match, recording))


def _noting(setup: MatchSetup, match: Match) -> Match:
    return replace(match, notes={**match.notes, "setup": setup_to_json(setup)})
