"""Runs one tournament. Each change is on disk before it takes effect."""

from collections.abc import Sequence
from dataclasses import replace as replace_field
from datetime import date
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from assets.errors import UserError
from game.club.bracket import draw_up, open_pairs, with_latecomer
from game.club.standings import coming_pairs, is_over
from game.play.context import MatchContext
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.play.setup_file import setup_from_json, setup_to_json
from game.rules import Match
from game.storage.matches import Recording, unfinished
from game.storage.profiles import PlayerRef
from game.storage.series_score import SeriesScore, context_key
from game.storage.tournaments import (
    Bout,
    Entry,
    Format,
    Pair,
    Tournament,
    delete_tournament,
    new_tournament_path,
    save_tournament,
)

FEWEST_ENTRIES, MOST_ENTRIES = 3, 16


class Call(NamedTuple):
    """What it takes to start the next bout."""

    setup: MatchSetup
    context: MatchContext
    resumed: Recording | None


class Organiser:
    def __init__(self, path: Path, tournament: Tournament) -> None:
        self.path = path
        self.tournament = tournament

    @classmethod
    def begin(
        cls, name: str, form: Format, players: Sequence[PlayerRef], setup: MatchSetup, lot: Random
    ) -> "Organiser":
        if not FEWEST_ENTRIES <= len(players) <= MOST_ENTRIES:
            raise UserError("club.entry_count", low=FEWEST_ENTRIES, high=MOST_ENTRIES)
        drawn = lot.sample(range(len(players)), len(players))
        order = draw_up(drawn) if form is Format.KNOCK_OUT else drawn
        tournament = Tournament(
            name, form, date.today(), setup_to_json(setup), tuple(map(Entry.of, players)), order
        )
        organiser = cls(new_tournament_path(), tournament)
        organiser._change()
        return organiser

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.tournament.entries]

    @property
    def players(self) -> list[PlayerRef]:
        return [entry.player for entry in self.tournament.entries]

    @property
    def setup(self) -> MatchSetup:
        try:
            return setup_from_json(self.tournament.setup)
        except ValueError as error:
            raise UserError("storage.damaged", path=self.path, reason=error) from error

    def join(self, player: PlayerRef) -> None:
        """Late, or again after dropping out."""
        tournament, entry = self.tournament, len(self.tournament.entries)
        if is_over(tournament):
            raise UserError("club.over")
        if player in self.players:
            self._mark(self.players.index(player), dropped=False)
        elif entry >= MOST_ENTRIES:
            raise UserError("club.entry_count", low=FEWEST_ENTRIES, high=MOST_ENTRIES)
        else:
            knock_out = tournament.format is Format.KNOCK_OUT
            order = with_latecomer(tournament, entry) if knock_out else [*tournament.order, entry]
            self._change(entries=(*tournament.entries, Entry.of(player)), order=order)

    def drop(self, entry: int) -> None:
        self._mark(entry, dropped=True)

    def close(self) -> None:
        self._change(closed=True)
        self.catch_up()

    def delete(self) -> None:
        """Its matches stay in the history."""
        delete_tournament(self.path)
        for _, recording in self._cut_off():
            recording.give_up()

    def catch_up(self) -> None:
        """Enters a result that a kill left on the result screen, and ends bouts that can no longer go on."""
        for seats, recording in self._cut_off():
            assert recording.match
            self._enter(seats, recording.match, recording.path.name)
            entered = any(bout.match == recording.path.name for bout in self.tournament.bouts)
            if entered or not self._may_meet(seats):
                recording.give_up()

    def interrupted_bout(self) -> tuple[Pair, Recording] | None:
        return next(iter(self._cut_off()), None)

    def next_pair(self) -> Pair | None:
        """From the left of the screen. A bout that was cut off comes first."""
        if interrupted := self.interrupted_bout():
            right, left = interrupted[0]
            return left, right
        return next(iter(coming_pairs(self.tournament)), None)

    def call(self, pair: Pair) -> Call:
        # Seat 0 is on the left of the camera's image, which the screen mirrors.
        seats = pair[1], pair[0]
        names = tuple(self.names[entry] for entry in seats)
        people = (SeatConfig(SeatKind.CAMERA, profile=self.players[entry]) for entry in seats)
        context = MatchContext(
            self.tournament.name,
            lambda match, file_name: self._enter(seats, match, file_name),
            f"{self.path.stem}/{seats[0]}/{seats[1]}",
            names,
        )
        resumed = next((recording for its_seats, recording in self._cut_off() if its_seats == seats), None)
        return Call(replace_field(self.setup, seats=tuple(people), seed=None), context, resumed)

    def _cut_off(self) -> list[tuple[Pair, Recording]]:
        found = []
        for recording in unfinished():
            assert recording.match
            match context_key(recording.match).split("/"):
                case [self.path.stem, first, second] if first.isdecimal() and second.isdecimal():
                    found.append(((int(first), int(second)), recording))
        return found

    def _may_meet(self, seats: Pair) -> bool:
        return any(set(pair) == set(seats) for pair in coming_pairs(self.tournament))

    def _enter(self, seats: Pair, match: Match, file_name: str) -> None:
        score, tournament = SeriesScore.of(match), self.tournament
        if score.winner is None or not self._may_meet(seats):
            return
        if any(bout.match == file_name for bout in tournament.bouts):
            return
        won, lost = score.winner, 1 - score.winner
        bout = Bout(seats[won], seats[lost], date.today(), (score.wins[won], score.wins[lost]), file_name)
        order = tournament.order
        if tournament.format is Format.WINNER_STAYS:
            order = [bout.winner, *(entry for entry in order if entry not in seats), bout.loser]
        self._change(bouts=(*tournament.bouts, bout), order=order)

    def _mark(self, entry: int, *, dropped: bool) -> None:
        entries, order = list(self.tournament.entries), self.tournament.order
        if entries[entry].dropped != dropped and self.tournament.format is Format.WINNER_STAYS:
            order = [*(other for other in order if other != entry), entry]
        entries[entry] = replace(entries[entry], dropped=dropped)
        self._change(entries=tuple(entries), order=order)
        self.catch_up()

    def _change(self, **changes: Any) -> None:
        changed = _with_walkovers(replace(self.tournament, **changes))
        save_tournament(self.path, changed)
        self.tournament = changed


def _with_walkovers(tournament: Tournament) -> Tournament:
    for pair in open_pairs(tournament) if tournament.format is Format.KNOCK_OUT else ():
        winner, loser = sorted(pair, key=lambda entry: tournament.entries[entry].dropped)
        if tournament.entries[loser].dropped:
            bouts = (*tournament.bouts, Bout(winner, loser, date.today()))
            return _with_walkovers(replace(tournament, bouts=bouts))
    return tournament
