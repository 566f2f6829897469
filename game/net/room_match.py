"""A match in a room, as one laptop plays it. The screens see it as they see any other."""

from collections import deque
from collections.abc import Mapping
from functools import partial

from assets.text import text
from game.beat.bars import Bar
from game.beat.verdict import Verdict
from game.net import actions as do
from game.net.proposals import proposal_of
from game.net.request import Request
from game.net.room import Room
from game.net.shared_beat import SharedRunner, SharedScheduler
from game.play.cameras import Cameras
from game.play.live_match import LiveMatch
from game.play.pauses import Pause, PauseReason
from game.play.referee import Correction, SeatAnswer
from game.play.saving import MatchSaver
from game.play.seats import CpuSeat, MoveRequest, RemoteSeat, Seat
from game.play.setup import MatchSetup, SeatConfig, SeatKind
from game.rules import Match
from game.solver.preparing import prepare
from game.storage.matches import matches_folder, save_match
from game.storage.player_matches import with_players

SLOW_MS = 150
"""A round trip that costs bars of rest at a fast tempo. A shorter one is not shown during a match."""
HURRIED_S = 0.1
"""Between skipped rounds, which keeps a guest within its share of messages."""


class RoomSaver(MatchSaver):
    """Writes straight to the history, under the name that the host gave: it is resumed from its room."""

    def __init__(self, setup: MatchSetup, match: Match, file_name: str) -> None:
        self._path = matches_folder() / file_name
        self._players = [seat.profile for seat in setup.seats]
        super().__init__(setup, match, None)

    def save(self, match: Match) -> None:
        super().save(match)
        # Only the history says whose profiles played, so that every laptop's record is the same.
        if self._started:
            self._write(self._path, partial(save_match, self._path, with_players(match, self._players)))


class RoomMatch(LiveMatch):
    runner: SharedRunner

    def __init__(self, room: Room, setup: MatchSetup, cameras: Cameras, saver: MatchSaver) -> None:
        self._room, self._here, self._ledger = room, room.here, room.here.ledger
        super().__init__(setup, self._ledger.referee.match, cameras, saver, room.clock)
        self.referee = self._ledger.referee
        self.scheduler = scheduler = SharedScheduler(room.clock, self.pacing)
        self.runner = SharedRunner(setup, self.referee, self.seats, cameras.rigs, scheduler)
        self.verdicts: deque[Verdict] = deque()
        """Those that `update` has yet to hand out."""
        self.interruptions = 0
        """Counts the times that the beat was broken off, after which its clicks must not sound."""
        self._stand_ins: dict[int, Seat] = {}
        self._rolling = self.pacing.waits
        self._hurried_at = 0.0

    @property
    def finished(self) -> bool:
        return super().finished and not self.verdicts

    @property
    def running(self) -> bool:
        return self.scheduler.running

    @property
    def slower_bpm(self) -> None:
        """The tempo is the host's."""

    @property
    def witnesses_elsewhere(self) -> frozenset[int]:
        return self._ledger.witnesses(self._here.number)

    def start(self, now: float) -> None:
        """Says that this laptop is ready. The beat starts when all are."""
        super().start(now)
        self.scheduler.overslept(now)
        if self._ledger.playing:
            self._wish(None)

    def stop(self, pause: Pause) -> None:
        """While the beat waits for others, only a player's own wish or a camera's trouble opens the pause."""
        unasked = pause.reason in (PauseReason.SLEEP, PauseReason.FOCUS, PauseReason.IDLE)
        if (
            self.started
            and self.pacing.interactive
            and self._ledger.playing
            and (self.running or not unasked)
        ):
            self.pause = pause
            self._wish(pause)
            self.runner.stop()

    def update(self, now: float) -> Verdict | None:
        """Call it after `Room.follow`."""
        self._keep_in_step(now)
        if not self.verdicts:
            super().update(now)
        self._note_others()
        return self.verdicts.popleft() if self.verdicts else None

    def hear(self, entry: do.LogEntry, verdict: Verdict | None) -> None:
        """Takes in an entry that the ledger has just applied."""
        self.video_ended = self._ledger.video_ended
        corrected = isinstance(entry.action, do.Propose | do.Answer)
        if verdict:
            self.verdicts.append(verdict)
            if self.runner.call and not corrected:
                self._keep(self.runner.call, verdict)
                if not verdict.replay:
                    self._watch_for_idling(
                        self.referee.throw_answers if verdict.throws else self.referee.answers
                    )
        if entry.position and (corrected or not self.runner.call):
            self.saver.save(self.match)

    def take_back(self) -> None:
        self._propose(do.Propose(self._ledger.revision, "play_again"))

    def correct(self, correction: Correction) -> None:
        self._propose(proposal_of(correction, self._ledger.revision))

    def refight(self) -> None:
        self._propose(do.Propose(self._ledger.revision, "refight"))

    def skip_ahead(self) -> None:
        self._here.act(do.Skip(self._ledger.stage))

    def _propose(self, proposal: do.Propose) -> None:
        if self._room.fault or not self._room.connected:
            self._room.notices.append(str(self._room.fault or text("rooms.wait.reconnecting")))
        else:
            self._here.act(proposal)

    def _wish(self, pause: Pause | None) -> None:
        self._here.ready, self._here.pause = pause is None, pause
        self._here.send_dues()

    def _keep_in_step(self, now: float) -> None:
        ledger, request, runner = self._ledger, self._ledger.request, self.runner
        if not (ledger.playing and ledger.all_ready and self._here.ready and self._room.connected):
            # A verdict is shown in its bar, if the match goes on.
            if self.running and not (self.verdicts and ledger.playing):
                self.interruptions += ledger.playing
                runner.stop()
        elif request and request.hurried:
            self._hurry(request, now)
        elif request and request is not runner.request and self._room.open and self._roll(request, now):
            self.interruptions += self.running and request.ask.fresh
            runner.take(request, self._own_seats(request), self._room.offset, now)

    def _roll(self, request: Request, now: float) -> bool:
        """Sets a video going on the first beat, and returns whether it is under way."""
        if not self._rolling and now >= (first_beat := self.runner.bar_of(request, self._room.offset).start):
            self._rolling, delays = True, self.clock.video_delays_s
            for rig in self.cameras.rigs:
                delays[rig.name] = delays.get(rig.name, 0.0) + rig.feed.start() - first_beat
        return self._rolling

    def _hurry(self, request: Request, now: float) -> None:
        self.runner.stop()
        if request is self._here.unanswered and now - self._hurried_at >= HURRIED_S * (
            not self._room.hosting
        ):
            self._hurried_at, call, answers = now, MoveRequest(Bar(0, 0), self.match, request.throw), {}
            for seat in self._own_seats(request):
                seat.call(call)
                answers[seat.seat] = seat.answer(call) or SeatAnswer()
            self._here.answer(request, answers)

    def _own_seats(self, request: Request) -> list[Seat]:
        seats = sorted(request.seats_of(self._here.number)) if request is self._here.unanswered else []
        own = {seat for seat in seats if self._ledger.places[seat].laptop == self._here.number}
        return [self.seats[seat] if seat in own else self._stand_in(seat) for seat in seats]

    def _stand_in(self, seat: int) -> Seat:
        if seat not in self._stand_ins:
            prepare(self.match)
            self._stand_ins[seat] = CpuSeat(seat, SeatConfig(SeatKind.CPU), f"{self.setup.seed}/stand-in")
        return self._stand_ins[seat]

    def _judge(self, call: MoveRequest, answers: Mapping[int, SeatAnswer]) -> None:
        self._take_in(call, answers)
        self.runner.answered()
        if self.runner.request:
            self._here.answer(self.runner.request, answers)
            self._here.send_dues()

    def _end_video(self) -> None:
        self._here.video_ended = True

    def _note_others(self) -> None:
        ledger, lags = self._ledger, self._room.lags_ms
        for seat in self.seats:
            if isinstance(seat, RemoteSeat):
                laptop = ledger.places[seat.seat].laptop
                if seat.seat in ledger.forfeited:
                    seat.note = text("rooms.note.forfeited")
                elif ledger.owner(seat.seat) != laptop:
                    seat.note = text("rooms.note.computer")
                elif ledger.members[laptop].away:
                    seat.note = text("rooms.note.away")
                else:
                    seat.note = _tell_lag(lags.get(laptop or self._here.number, 0))


def _tell_lag(milliseconds: int) -> str:
    return text("rooms.lag", ms=round(milliseconds, -1)) if milliseconds >= SLOW_MS else ""
