"""A series of matches, or a match and its rematches, at cameras that stay open from one to the next."""

import secrets
from collections import Counter, deque
from dataclasses import replace
from functools import partial
from itertools import product, zip_longest

from assets.errors import UserError
from game.beat.clock import GameClock
from game.bots.library import LIBRARY
from game.play.cameras import Cameras
from game.play.context import MatchContext
from game.play.entrants import as_they_are, entrants_of
from game.play.live_match import LiveMatch
from game.play.saving import MatchSaver
from game.play.setup import MatchSetup, SeatKind
from game.play.setup_file import setup_from_json, setup_to_json
from game.rules import Match
from game.solver.preparing import prepare
from game.storage import unsaved
from game.storage.matches import Recording
from game.storage.player_matches import with_players, with_present_names
from game.storage.series_score import SeriesScore, series_note

REMEMBERED = 3
"""The matches of a sitting from which the adaptive computer knows its opponent."""


class MatchSeries:
    def __init__(
        self,
        setup: MatchSetup,
        cameras: Cameras,
        clock: GameClock,
        resumed: Recording | None = None,
        context: MatchContext | None = None,
    ) -> None:
        """Takes over the cameras, and closes them even if the match cannot begin."""
        self.context = context
        self._earlier_winners: list[int | None] = []
        self._remembered: deque[Match] = deque(maxlen=REMEMBERED)
        self._closed = False
        try:
            if resumed:
                self._earlier_winners = list(SeriesScore.of(resumed.reopen()).earlier)
            self.live = self._open(setup, cameras, clock, resumed)
            if self.live.state.over:
                self.rematch()
        except BaseException:
            cameras.close()
            raise

    @property
    def wins(self) -> Counter[int | None]:
        """By seat, the present match included. With no set number of matches, those of the whole sitting."""
        return Counter([*self._earlier_winners, self.live.state.winner])

    @property
    def score(self) -> SeriesScore:
        return SeriesScore.of(self.live.match)

    @property
    def can_rematch(self) -> bool:
        return self.live.pacing.interactive

    def rematch(self) -> None:
        """Opens the series' next match, or a new series. `setup.record` keeps the first match."""
        last = self.live
        afresh = last.setup.best_of > 1 and not self.score.goes_on
        self._earlier_winners = [] if afresh else [*self._earlier_winners, last.state.winner]
        # First, so that a kill never leaves two matches of one series to resume.
        last.saver.close()
        self.live = self._open(
            replace(last.setup, seed=(last.setup.seed or 0) + 1, record=None), last.cameras, last.clock
        )
        self._remembered.append(last.match)
        for player, earlier in product(self.live.seats, self._remembered):
            player.study(earlier)

    def move_to_keys(self) -> None:
        """Goes on with the same match when the camera has failed."""
        last = self.live
        setup = last.setup.by_keys()
        setup.check()
        last.cameras.close()
        self.live = LiveMatch(setup, _noting(setup, last.match), Cameras(), last.saver, last.clock)

    def close(self, *, for_later: bool = False) -> None:
        """Settles and saves the match. Only the first call counts."""
        if self._closed:
            return
        self._closed = True
        live = self.live
        if not live.state.over:
            LIBRARY.stop_solving()
        try:
            if self.context and live.state.over and not self.score.goes_on:
                name = live.saver.file_name
                unsaved.save_or_keep(name, "result", partial(self.context.settle, live.match, name))
                # The match's own file keeps the result until it can be entered.
                for_later = unsaved.holds(name)
            live.saver.close(for_later=for_later)
        finally:
            live.cameras.close()

    def _open(
        self, setup: MatchSetup, cameras: Cameras, clock: GameClock, resumed: Recording | None = None
    ) -> LiveMatch:
        if setup.seed is None:
            setup = replace(setup, seed=secrets.randbits(31))
        match = resumed.match if resumed and resumed.match else self._new_match(setup)
        match = _noting(setup, with_present_names(match))
        scripted = any(seat.bot for seat in setup.seats)
        if (setup.practice or setup.seats_of(SeatKind.CPU)) and not scripted:
            prepare(match)
        recording = resumed or (Recording() if setup.in_history else None)
        return LiveMatch(setup, match, cameras, MatchSaver(setup, match, recording), clock)

    def _new_match(self, setup: MatchSetup) -> Match:
        key, names = (self.context.key, self.context.names) if self.context else ("", ())
        entrants = zip_longest(entrants_of(setup), names)
        notes = series_note(
            setup.best_of, self._earlier_winners, key, self.context.title if self.context else ""
        )
        match = Match(
            setup.start(),
            tuple(entrant._replace(name=name) if name else entrant for entrant, name in entrants),
            notes=notes | {"unrated": True} if setup.practice else notes,
        )
        return with_players(match, [seat.profile for seat in setup.seats])


def setup_of(match: Match) -> MatchSetup:
    """Returns the set-up of a match that was cut off. Whoever's profile has gone plays as a guest."""
    try:
        setup = setup_from_json(match.notes.get("setup"))
    except ValueError as error:
        raise UserError("match.cannot_resume") from error
    if len(setup.seats) != len(match.entrants):
        raise UserError("match.cannot_resume")
    return as_they_are(setup)


def _noting(setup: MatchSetup, match: Match) -> Match:
    return replace(match, notes={**match.notes, "setup": setup_to_json(setup)})
