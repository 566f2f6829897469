"""What may be corrected. Everyone has seen the other moves by then, so outside practice a correction needs
another person's word, the camera's own doubt, or the one free correction of a match against the computer."""

from dataclasses import dataclass

from game.beat.bars import BarKind
from game.beat.scheduler import BarScheduler
from game.play.live_match import LiveMatch
from game.play.referee import Correction, SeatAnswer
from game.play.seats import CameraSeat, MoveRequest
from game.rules import PASS, Move, legal_moves
from vision.gestures import NO_GESTURE, THROWS

PLAUSIBLE = 0.01
"""With nobody to agree, the camera itself must have given a gesture this much chance."""


def witnesses(live: LiveMatch, seat: int | None) -> frozenset[int]:
    """Returns the seats of whom one must agree to what this seat asks: in practice, none."""
    return frozenset() if live.setup.practice else (live.people_here | live.witnesses_elsewhere) - {seat}


def witnesses_here(live: LiveMatch, seat: int | None) -> frozenset[int]:
    """Returns those to ask on this screen: nobody, if another laptop will be asked."""
    return frozenset() if live.witnesses_elsewhere else witnesses(live, seat)


def correctable_seats(live: LiveMatch) -> list[int]:
    """Returns the seats at a camera, from the left of the screen. A key cannot be misread."""
    if not (live.referee.last_moves and live.pacing.interactive):
        return []
    before = live.referee.before_last_moves
    people = (
        seat for seat in live.screen_order if seat in live.people_here and before.players[seat].life != "out"
    )
    return [seat for seat in people if live.setup.practice or LastMove(live, seat).seen.window]


def may_play_again(live: LiveMatch) -> bool:
    all_at_cameras = len(live.people_here) == len(live.at_cameras) and len(witnesses(live, None)) > 1
    played = bool(live.people_here and live.referee.last_moves and live.pacing.interactive)
    return played and (live.setup.practice or all_at_cameras)


def may_take_back(live: LiveMatch) -> bool:
    return bool(correctable_seats(live)) or may_play_again(live)


@dataclass(frozen=True, slots=True)
class LastMove:
    """One seat's move in the last round, or with `throw` its last throw, and what could take its place."""

    live: LiveMatch
    seat: int
    throw: bool = False

    @property
    def standing(self) -> Move:
        """What it counts as: what was read, unless that has been corrected."""
        referee = self.live.referee
        return Move(referee.last_throws[self.seat]) if self.throw else referee.last_moves[self.seat]

    @property
    def seen(self) -> SeatAnswer:
        referee = self.live.referee
        return (referee.throw_answers if self.throw else referee.answers).get(self.seat, SeatAnswer())

    @property
    def trusted(self) -> bool:
        """Whether any claim may be made: in practice, or where someone is there to refuse it."""
        return self.live.setup.practice or bool(witnesses(self.live, self.seat))

    @property
    def may_be_anything(self) -> bool:
        return self.trusted or self.live.referee.has_free_correction(self.seat)

    @property
    def may_show_again(self) -> bool:
        return self.trusted and not self.throw and isinstance(self.live.seats[self.seat], CameraSeat)

    def gesture_of(self, skill: str) -> str:
        if skill == PASS.skill:
            return NO_GESTURE
        return skill if self.throw else self.live.state.rules[skill].gesture

    def chance_of(self, skill: str) -> float:
        return self.seen.scores.get(self.gesture_of(skill), 0.0)

    def needs_free_correction(self, skill: str) -> bool:
        return not self.trusted and self.chance_of(skill) < PLAUSIBLE

    def others(self) -> dict[str, list[Move]]:
        """Returns what may be claimed, by skill, the likeliest first. Its own skill needs another target."""
        before, standing = self.live.referee.before_last_moves, self.standing
        moves: dict[str, list[Move]] = {}
        for move in map(Move, THROWS) if self.throw else (*legal_moves(before, self.seat), PASS):
            if move != standing and (self.may_be_anything or not self.needs_free_correction(move.skill)):
                moves.setdefault(move.skill, []).append(move)
        return dict(sorted(moves.items(), key=lambda each: -self.chance_of(each[0])))

    def corrected_to(self, move: Move) -> Correction:
        return Correction(self.seat, move, self.throw, self.needs_free_correction(move.skill))


class Retake:
    """One player makes their gesture again, on the beat, and it is read just as a round's is."""

    def __init__(self, live: LiveMatch, seat: int, now: float) -> None:
        self.scheduler = BarScheduler(live.clock)
        self.last: SeatAnswer | None = None
        """The latest try that changed nothing."""
        self._live = live
        self._player = live.seats[seat]
        others = LastMove(live, seat).others().values()
        self._wanted = [move for moves in others for move in moves if move != PASS]
        self.scheduler.start(now)
        self.scheduler.lay(BarKind.COUNT_IN, live.setup.bpm)
        self._call = self._ask()

    def update(self, now: float) -> Move | None:
        """Returns the move, once a try has been read clearly as something else than the round was."""
        if self.scheduler.overslept(now):
            self.scheduler.start(now)
            self._call = self._ask()
        self.scheduler.keep_time(now, self._live.setup.bpm)
        if now < self._call.bar.lock_time or (answer := self._player.answer(self._call)) is None:
            return None
        if answer.move in self._wanted:
            return answer.move
        self.last, self._call = answer, self._ask()
        return None

    def stop(self) -> None:
        for rig in self._live.cameras.rigs:
            rig.feed.cancel_expected()

    def _ask(self) -> MoveRequest:
        bar = self.scheduler.lay(BarKind.ROUND, self._live.setup.bpm)
        call = MoveRequest(bar, self._live.referee.match_before_last_moves)
        self._player.call(call)
        return call
