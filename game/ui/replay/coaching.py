"""The coach's view of one player's match, worked out off the drawing thread and put in words."""

from concurrent.futures import wait
from functools import partial

from assets.errors import UserError
from assets.text import text
from game.bots.coach import MatchReview, Mistake, Tip, review, tips
from game.narration import listing, tell_move
from game.narration.coaching import tell_mistake, tell_tip
from game.rules import Match
from game.solver.preparing import prepare
from game.ui.toolkit.scene import Scene

SOLVING_TIMEOUT_S = 10
"""After that a new rule set is reviewed by rule of thumb."""


def _review_once_solved(match: Match, seat: int) -> MatchReview:
    if solving := prepare(match):
        wait([solving.ended], SOLVING_TIMEOUT_S)
    return review(match, seat)


class Coaching:
    def __init__(self, scene: Scene, match: Match, seat: int) -> None:
        self.seat = seat
        self._match = match
        self._tips: dict[int, list[Tip]] = {}
        self.review: MatchReview | None = None
        self.excuse = text("history.thinking")
        """Why there is no review."""
        scene.load(partial(_review_once_solved, match, seat), self._take, self._fail)

    def _take(self, review: MatchReview) -> None:
        self.review = review

    def _fail(self, error: UserError) -> None:
        self.excuse = str(error)

    def advice(self, number: int) -> str:
        """What the coach would have chosen from in this round, counted from 1."""
        before, names = self._match.rounds[number - 1].before, self._match.names
        if not self.review or before.players[self.seat].life == "out":
            return ""
        if number not in self._tips:
            self._tips[number] = tips(before, self.seat)
        best, *others = self._tips[number]
        told = tell_tip(best, names, before.rules)
        moves = listing(tell_move(tip.move, names, before.rules) for tip in others)
        return text("tips.others", tip=told, moves=moves) if others else told

    def tell(self, mistake: Mistake) -> str:
        return tell_mistake(mistake, self._match.names, self._match.start.rules)
