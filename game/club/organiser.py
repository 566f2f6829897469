"""Runs one tournament: stores its changes, calls its bouts, and enters what came of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec import structs

from assets.errors import UserError
from assets.text import text
from game.club import changes
from game.club.bracket import LAST_ROUNDS, draw_up, rounds_to_go
from game.club.standings import coming_pairs, may_meet
from game.play.context import MatchContext
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.play.setup_file import setup_from_json, setup_to_json
from game.rules import Match
from game.storage import tournaments, unsaved
from game.storage.matches import Recording, unfinished
from game.storage.profiles import PlayerRef
from game.storage.series_score import SeriesScore, context_key
from game.storage.tournaments import Bout, Entry, Format, Pair, Tournament


class Call(NamedTuple):
    """What it takes to start a bout."""

    setup: MatchSetup
    context: MatchContext
    resumed: Recording | None


class Organiser:
    def __init__(self, path: Path, tournament: Tournament) -> None:
        self.path = path
        self.tournament = tournament
        """As last seen. Another window may have changed it since."""
        self.refusal: UserError | None = None
        """Why a match's result was not entered, until that has been told."""

    @classmethod
    def begin(
        cls, name: str, form: Format, players: Sequence[PlayerRef], setup: MatchSetup, lot: Random
    ) -> "Organiser":
        changes.check_entry_count(len(players))
        drawn = lot.sample(range(len(players)), len(players))
        order = draw_up(drawn) if form is Format.KNOCK_OUT else drawn
        entries = tuple(map(Entry.of, players))
        tournament = Tournament(name, form, date.today(), setup_to_json(setup), entries, order)
        return cls(tournaments.add_tournament(tournament), tournament)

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

    def change(self, how: Callable[..., Tournament], *details: object) -> None:
        """Makes one of `changes`. If the disk refuses it, it holds all the same and is saved later."""
        self.tournament = tournaments.change_tournament(self.path, lambda stored: how(stored, *details))

    def enter_by_hand(self, bout: Bout) -> None:
        """Enters a result, and ends any match between the two that was cut off."""
        cut_off = (recording.path.name for seats, recording in self._resumable() if {*seats} == {*bout.pair})
        self.change(changes.with_bout, structs.replace(bout, match=next(cut_off, "")))

    def delete(self) -> None:
        """Deletes the tournament. Its matches stay in the history."""
        tournaments.delete_tournament(self.path)
        for _, recording in self._cut_off():
            recording.give_up()

    def catch_up(self) -> None:
        """Reads the file afresh, enters a result that a kill cut off, and ends bouts that cannot go on."""
        self.tournament = tournaments.read_tournament(self.path)
        for seats, recording in self._cut_off():
            assert recording.match
            self._enter(seats, recording.match, recording.path.name)
            if self._has_ended(seats, recording) and not unsaved.holds(self.path):
                recording.give_up()

    def interrupted_pairs(self) -> list[Pair]:
        """Returns the pairs whose bout can be resumed, each from the left of the screen."""
        return [(left, right) for (right, left), _ in self._resumable()]

    def next_pair(self) -> Pair | None:
        """Returns who plays next, from the left. A bout that was cut off comes first, unless put off."""
        tournament = self.tournament
        in_turn = next(coming_pairs(tournament), None)
        due = (pair for pair in self.interrupted_pairs() if pair not in tournament.put_off)
        return in_turn if tournament.format is Format.WINNER_STAYS else next(due, in_turn)

    def stage_of(self, pair: Pair) -> str:
        """Returns "Final" and the like, or "" for an early bout."""
        left = rounds_to_go(self.tournament, pair)
        return text(f"club.stage.{left}") if left is not None and left < LAST_ROUNDS else ""

    def call(self, pair: Pair, *, by_keys: bool = False) -> Call:
        """Returns a bout's call. `pair` is from the left of the mirrored screen, so seat 0 is second."""
        seats, setup = (pair[1], pair[0]), self.setup
        people = (SeatConfig(SeatKind.CAMERA, profile=self.players[entry]) for entry in seats)
        setup = replace(setup, seats=tuple(people), seed=None)
        context = MatchContext(
            " · ".join(filter(None, (self.tournament.name, self.stage_of(pair)))),
            partial(self._settle, seats),
            f"{self.path.stem}/{seats[0]}/{seats[1]}",
            tuple(self.names[entry] for entry in seats),
            partial(self._enter, seats),
            is_final=rounds_to_go(self.tournament, pair) == 0,
        )
        return Call(setup.by_keys() if by_keys else setup, context, dict(self._resumable()).get(seats))

    def _resumable(self) -> list[tuple[Pair, Recording]]:
        return [(seats, each) for seats, each in self._cut_off() if not self._has_ended(seats, each)]

    def _has_ended(self, seats: Pair, recording: Recording) -> bool:
        return changes.has_result_of(self.tournament, recording.path.name) or not may_meet(
            self.tournament, seats
        )

    def _cut_off(self) -> list[tuple[Pair, Recording]]:
        found = []
        for recording in unfinished():
            assert recording.match
            match context_key(recording.match).split("/"):
                case [self.path.stem, first, second] if first.isdecimal() and second.isdecimal():
                    found.append(((int(first), int(second)), recording))
        return found

    def _settle(self, seats: Pair, match: Match, file_name: str) -> None:
        """Raises while the result is unsaved, so that the match's own file is kept for `catch_up`."""
        self._enter(seats, match, file_name)
        if fault := unsaved.fault_of(self.path):
            raise fault

    def _enter(self, seats: Pair, match: Match, file_name: str, quitter: int | None = None) -> None:
        score = SeriesScore.of(match)
        won = score.winner if quitter is None else 1 - quitter
        if won is None:
            return
        tally = score.needed, score.wins[1 - won]
        bout = Bout(seats[won], seats[1 - won], date.today(), tally, file_name, quitter is not None)
        try:
            self.change(changes.with_bout, bout)
        except UserError as refusal:
            if refusal.key not in ("club.decided_elsewhere", "storage.missing"):
                raise
            self.refusal = refusal
