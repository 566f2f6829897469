"""What may be taken back. Everyone has seen the other moves by now, so outside practice it needs evidence."""

from game.beat.bars import BarKind
from game.beat.scheduler import BarScheduler
from game.play.live_match import LiveMatch
from game.play.referee import SeatAnswer
from game.play.seats import CameraSeat, MoveRequest
from game.rules import PASS, Move, legal_moves
from vision.gestures import NO_GESTURE

LIKELIEST = 6
PLAUSIBLE = 0.01
"""With nobody to agree, the camera itself must have given a gesture this much chance."""


def witnesses(live: LiveMatch, seat: int | None) -> frozenset[int]:
    """One of these must agree to what this seat asks. In practice nobody need."""
    return frozenset() if live.setup.practice else live.people - {seat}


def correctable_seats(live: LiveMatch) -> list[int]:
    """From the left of the screen. A key cannot be misread."""
    if not (live.referee.last_moves and live.pacing.interactive):
        return []
    before = live.referee.before_last_moves
    people = (
        seat for seat in live.screen_order if seat in live.people and before.players[seat].life != "out"
    )
    return [seat for seat in people if live.setup.practice or answer_of(live, seat).window]


def may_play_again(live: LiveMatch) -> bool:
    all_at_cameras = len(live.people) == len(live.at_cameras) > 1
    played = bool(live.people and live.referee.last_moves and live.pacing.interactive)
    return played and (live.setup.practice or all_at_cameras)


def may_take_back(live: LiveMatch) -> bool:
    return bool(correctable_seats(live)) or may_play_again(live)


def may_show_again(live: LiveMatch, seat: int) -> bool:
    return isinstance(live.seats[seat], CameraSeat) and (live.setup.practice or bool(witnesses(live, seat)))


def answer_of(live: LiveMatch, seat: int) -> SeatAnswer:
    return live.referee.answers.get(seat, SeatAnswer())


def chance_of(live: LiveMatch, seat: int, skill: str) -> float:
    gesture = NO_GESTURE if skill == PASS.skill else live.state.rules[skill].gesture
    return answer_of(live, seat).scores.get(gesture, 0.0)


def other_moves(live: LiveMatch, seat: int) -> dict[str, list[Move]]:
    """By skill, the likeliest first. What was read is among them only with another target."""
    moves: dict[str, list[Move]] = {}
    for move in (*legal_moves(live.referee.before_last_moves, seat), PASS):
        if move != live.referee.last_moves[seat]:
            moves.setdefault(move.skill, []).append(move)
    return dict(sorted(moves.items(), key=lambda each: -chance_of(live, seat, each[0])))


def likeliest(live: LiveMatch, seat: int) -> dict[str, list[Move]]:
    trusted = live.setup.practice or witnesses(live, seat)
    moves = other_moves(live, seat)
    skills = [skill for skill in moves if trusted or chance_of(live, seat, skill) >= PLAUSIBLE]
    return {skill: moves[skill] for skill in skills[:LIKELIEST]}


class Retake:
    """One player makes their gesture again, on the beat, and it is read just as a round's is."""

    def __init__(self, live: LiveMatch, seat: int, now: float) -> None:
        self.scheduler = BarScheduler(live.clock)
        self.last: SeatAnswer | None = None
        """The latest try that changed nothing."""
        self._live = live
        self._player = live.seats[seat]
        self._wanted = [move for moves in other_moves(live, seat).values() for move in moves if move != PASS]
        self.scheduler.start(now)
        self.scheduler.lay(BarKind.COUNT_IN, live.setup.bpm)
        self._call = self._ask()

    def update(self, now: float) -> Move | None:
        """The move, once a try has been read clearly as something else than the round was."""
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
