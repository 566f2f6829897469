"""The coach's view of one player's match, worked out off the drawing thread and put in words."""

from collections.abc import Callable
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.background import in_background
from game.bots.coach import Mistake, Review, hint, review
from game.narration import listing, tell_move
from game.rules import Match, Move

MOST_ADVISED = 3


class Coaching:
    def __init__(self, match: Match, seat: int, when_ready: Callable[[], object]) -> None:
        self.seat = seat
        self._match = match
        self._hints: dict[int, list[tuple[Move, float]]] = {}
        self._reviewing = in_background(partial(review, match, seat))
        self._reviewing.add_done_callback(lambda _: when_ready())

    @property
    def review(self) -> Review | None:
        ready = self._reviewing.done() and not self._reviewing.exception()
        return self._reviewing.result() if ready else None

    def excuse(self) -> str:
        """Why there is no review."""
        try:
            if self._reviewing.done():
                self._reviewing.result()
        except UserError as error:
            return str(error)
        return text("history.thinking")

    def advice(self, number: int) -> str:
        """What the coach would have chosen from in this round, counted from 1."""
        before, names = self._match.rounds[number - 1].before, self._match.names
        if not self.review or before.players[self.seat].life == "out":
            return ""
        if number not in self._hints:
            self._hints[number] = hint(before, self.seat)[:MOST_ADVISED]
        moves = listing(f"{tell_move(move, names)} {share:.0%}" for move, share in self._hints[number])
        return text("history.advice", name=names[self.seat], moves=moves)

    def tell(self, mistake: Mistake) -> str:
        played, better = (tell_move(move, self._match.names) for move in (mistake.played, mistake.better))
        cost = f"{mistake.cost:.0%}"
        return text("history.mistake", round=mistake.round, played=played, better=better, cost=cost)
