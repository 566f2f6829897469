"""One match from its first beat to its result: when it runs, why it stops, and that it is always saved."""

from collections.abc import Mapping

from game.beat.bars import Bar, Cue
from game.beat.clock import GameClock
from game.beat.scheduler import BarScheduler, ScheduledBar
from game.beat.verdict import Verdict
from game.camera.footage import Footage, unpacked
from game.camera.hand_input import HandInput
from game.camera.signals import Signal
from game.camera.strain import keeps_up, slower_tempo
from game.narration.verdicts import short_names
from game.play.aim import Side
from game.play.cameras import Cameras
from game.play.pauses import Pause, PauseReason
from game.play.referee import Correction, Referee, SeatAnswer
from game.play.round_runner import RoundRunner
from game.play.saving import MatchSaver
from game.play.seating import seat_players
from game.play.seats import CameraSeat, KeysSeat, MoveRequest
from game.play.setup import Duels, MatchSetup
from game.rules import PASS, Duel, Match, State
from vision.tracks import Image

IDLE_ROUNDS = 3
LINGERING_FRAMES = 8
MOST_SKIPPED = 200
"""Rounds, since two perfect players may never finish."""


class LiveMatch:
    """Screens see it as `MatchControls`."""

    def __init__(
        self, setup: MatchSetup, match: Match, cameras: Cameras, saver: MatchSaver, clock: GameClock
    ) -> None:
        """Begins the match, or resumes one that has rounds. `setup` must have its seed."""
        self.setup = setup
        self.pacing = setup.pacing
        self.clock = clock
        self.cameras = cameras
        self.saver = saver
        self.people = frozenset(number for number, seat in enumerate(setup.seats) if seat.is_person)
        self.people_here = frozenset(number for number, seat in enumerate(setup.seats) if seat.is_here)
        self.names = short_names(match)
        self.screen_order = [seat for side in setup.screen_sides() for seat in side]
        self.seats = seat_players(setup, cameras, f"{setup.seed}/{len(match.rounds)}")
        self.at_cameras = [player for player in self.seats if isinstance(player, CameraSeat)]
        self.at_keys = [player for player in self.seats if isinstance(player, KeysSeat)]
        self.referee = Referee(
            match, setup.seed or 0, self.people if setup.duels is Duels.LIVE else frozenset()
        )
        self.scheduler = BarScheduler(clock, self.pacing)
        self.runner = RoundRunner(setup, self.referee, self.seats, cameras.rigs, self.scheduler)
        self.hands = HandInput(cameras.rigs if self.pacing.interactive else ())
        self.footage = {rig: Footage() for rig in cameras.rigs if self.pacing.interactive}
        self.bars_played: dict[int, Bar] = {}
        """By round, from 0: the bar in which its moves were made."""
        self.pause: Pause | None = None
        self.started = self.video_ended = False
        self._idle_rounds = 0
        self._told_of_strain = False
        self._bar_thrown: Bar | None = None

    @property
    def match(self) -> Match:
        return self.referee.match

    @property
    def state(self) -> State:
        return self.match.state

    @property
    def finished(self) -> bool:
        return self.state.over or self.video_ended

    @property
    def witnesses_elsewhere(self) -> frozenset[int]:
        """The people at other laptops, one of whom must agree to a correction."""
        return frozenset()

    @property
    def asked(self) -> tuple[int, ...]:
        return self.referee.seats_to_ask

    @property
    def duel(self) -> Duel | None:
        return self.referee.duel

    @property
    def unfinished(self) -> Verdict | None:
        return self.referee.unfinished

    @property
    def bpm(self) -> float:
        return self.runner.bpm

    @property
    def lateness(self) -> float:
        """Seconds by which this machine's readings have lately followed their move windows."""
        return max((rig.feed.lateness for rig in self.cameras.rigs), default=0.0)

    @property
    def slower_bpm(self) -> int | None:
        """A tempo to offer when the machine cannot keep up. Players elsewhere would not have been asked."""
        return slower_tempo(self.lateness, self.bpm) if self.people == self.people_here else None

    @property
    def next_bar(self) -> Bar | None:
        """The bar whose moves are being asked for."""
        return self.runner.call.bar if self.runner.call else None

    @property
    def only_computers_left(self) -> bool:
        return all(self.state.players[seat].life == "out" for seat in self.people)

    @property
    def can_shift_marks(self) -> bool:
        return any(len(self.state.opponents(player.seat)) > len(Side) for player in self.at_cameras)

    def start(self, now: float) -> None:
        """Starts, or goes on after a pause."""
        if not self.started:
            self.accept_seating()
        self.started, self.pause, self._idle_rounds = True, None, 0
        self.hands.disarm()
        self.runner.start(now)

    def stop(self, pause: Pause) -> None:
        """Pauses the match, unless it follows a video."""
        if self.runner.call and self.pacing.interactive:
            self.pause = pause
            self.runner.stop()

    def halt(self) -> None:
        """Stops the beat with no pause to show."""
        self.runner.stop()

    def slow_down(self, bpm: float) -> None:
        for rig in self.cameras.rigs:
            rig.fastest_bpm = bpm
        self._told_of_strain = False

    def turn_at(self, time: float) -> ScheduledBar | None:
        return self.scheduler.bar_at(time)

    def take_cues(self) -> list[Cue]:
        """Returns the clicks that have been laid since the last call."""
        return self.scheduler.take_cues()

    def press(self, key: str, now: float) -> None:
        for player in self.at_keys:
            if player.seat in self.referee.seats_to_ask:
                player.press(key, now)

    def shift_marks(self) -> None:
        for player in self.at_cameras:
            player.shift_marks()

    def update(self, now: float) -> Verdict | None:
        """Moves the match on, and returns the verdict on a bar as soon as there is one. Call it often."""
        self.keep_footage()
        slept = self.scheduler.overslept(now)
        if pause := Pause(PauseReason.SLEEP) if slept else self.trouble() or self._heed_hands(now):
            self.stop(pause)
        call, answers = self.runner.call, self.runner.collect(now)
        if call and any(rig.ends_before(call.bar) for rig in self.cameras.rigs):
            self._end_video()
        elif call and answers and (asked := self._hands_up_instead(call, answers)):
            self.stop(asked)
        elif call and answers and self._behind_again(answers):
            self.stop(Pause(PauseReason.BUSY))
        elif call and answers:
            return self._judge(call, answers)
        return None

    def keep_footage(self) -> None:
        for rig, footage in self.footage.items():
            footage.see(rig.feed.frame)

    def trouble(self) -> Pause | None:
        """Returns what keeps anyone who is still in the match from playing."""
        playing = (player for player in self.seats if self.state.players[player.seat].life != "out")
        return next(filter(None, (player.trouble() for player in playing)), None)

    def accept_seating(self) -> None:
        for rig in self.cameras.rigs:
            rig.feed.remember_seating()

    def pictures_of_last_move(self, seat: int, throw: bool = False) -> list[Image]:
        """Returns the seat's part of the picture, from the second clap until the moves were locked."""
        played = len(self.referee.match_before_last_moves.rounds)
        bar, player = self._bar_thrown if throw else self.bars_played.get(played), self.seats[seat]
        if bar is None or not isinstance(player, CameraSeat):
            return []
        rig = player.rig
        frames = self.footage[rig].between(
            rig.capture_time(bar.time_of(1.5)), rig.capture_time(bar.lock_time)
        )
        pictures = [rig.part_of(unpacked(packed), player.place) for _, packed in frames]
        return pictures + pictures[-1:] * LINGERING_FRAMES

    def take_back(self) -> None:
        self.referee.take_back()
        self.saver.save(self.match)

    def correct(self, correction: Correction) -> Verdict | None:
        """Returns the new verdict, or None if it waits for another laptop to agree."""
        verdict = self.referee.correct(correction)
        self.saver.save(self.match)
        return verdict

    def refight(self) -> Verdict | None:
        verdict = self.referee.refight()
        self.saver.save(self.match)
        return verdict

    def skip_ahead(self) -> None:
        """Lets the computers finish with no beat, once every person is out."""
        for _ in range(MOST_SKIPPED):
            if self.only_computers_left and not self.state.over:
                call, answers = MoveRequest(Bar(0, 0), self.match), {}
                for seat in self.referee.seats_to_ask:
                    self.seats[seat].call(call)
                    answers[seat] = self.seats[seat].answer(call) or SeatAnswer()
                self.referee.hear(answers)
        self.saver.save(self.match)

    def _heed_hands(self, now: float) -> Pause | None:
        """Returns a pause if both hands are up. One hand brings in the next targets."""
        signals = self.hands.poll(now)
        for player in self.at_cameras:
            if signals.get(player.seat) in (Signal.LEFT, Signal.RIGHT):
                player.shift_marks()
        return next(
            (Pause(PauseReason.ASKED, seat) for seat in signals if signals[seat] is Signal.BOTH), None
        )

    def _hands_up_instead(self, call: MoveRequest, answers: Mapping[int, SeatAnswer]) -> Pause | None:
        """Returns the pause that someone asked for on the move beat, which must not cost them a pass."""
        for seat, detector in self.hands.detectors.items():
            raised = detector.signal is Signal.BOTH and detector.since <= call.bar.move_time
            if raised and answers.get(seat, SeatAnswer()).move == PASS:
                return Pause(PauseReason.ASKED, seat)
        return None

    def _behind_again(self, answers: Mapping[int, SeatAnswer]) -> bool:
        """Returns whether the computer fell behind in a replay too, which must not cost anyone a pass."""
        behind = any(answer.doubt == "no_frames" for answer in answers.values())
        return behind and self.referee.replaying and self.pacing.interactive

    def _end_video(self) -> None:
        self.video_ended = True
        self.runner.stop()

    def _judge(self, call: MoveRequest, answers: Mapping[int, SeatAnswer]) -> Verdict | None:
        self._take_in(call, answers)
        verdict = self.referee.hear(answers)
        self._keep(call, verdict)
        if self.state.over:
            self.runner.stop()
        else:
            self.runner.go_on(call.bar, verdict)
            self._watch_for_idling(answers)
        return verdict

    def _take_in(self, call: MoveRequest, answers: Mapping[int, SeatAnswer]) -> None:
        for player in (*self.at_cameras, *self.at_keys):
            if player.seat in answers:
                player.count_claps(call.bar)
        for seat, detector in self.hands.detectors.items():
            if answers.get(seat, SeatAnswer()).move != PASS:
                detector.disarm()  # Some gestures are held with a hand in the air.

    def _keep(self, call: MoveRequest, verdict: Verdict) -> None:
        if call.throw:
            self._bar_thrown = call.bar
        elif not verdict.replay:
            self.bars_played[len(call.match.rounds)] = call.bar
        if verdict.played:
            self.saver.save(self.match)

    def _watch_for_idling(self, answers: Mapping[int, SeatAnswer]) -> None:
        if people := self.people.intersection(answers):
            self._idle_rounds = self._idle_rounds + 1 if all(answers[seat].idle for seat in people) else 0
        if self._idle_rounds >= IDLE_ROUNDS:
            self.stop(Pause(PauseReason.IDLE))
        elif not self._told_of_strain and not keeps_up(self.lateness, self.bpm) and self.slower_bpm:
            self._told_of_strain = True
            self.stop(Pause(PauseReason.BUSY))
