"""Advice on a position, and a review of a match."""

from typing import NamedTuple

from game.bots.duel import Analysis, analyse
from game.bots.strategy import aimed, can_move, chances, rivals, strategy
from game.rules import Match, Move, Round, State

SMALLEST_SHARE = 0.01
SMALLEST_COST = 0.01


class Mistake(NamedTuple):
    round: int
    """Counted from 1."""
    played: Move
    better: Move
    cost: float
    """The chance of winning that it gave away, 0 to 1."""


class Review(NamedTuple):
    chances: list[float]
    """Of winning, with a draw as half: before each round, and at the end."""
    mistakes: list[Mistake]
    """The worst first."""


def hint(state: State, seat: int) -> list[tuple[Move, float]]:
    """The master's moves with their shares, the likeliest first. None for a seat that cannot move."""
    if not can_move(state, seat):
        return []
    return [(move, share) for move, share in strategy(state, seat).items() if share >= SMALLEST_SHARE]


def review(match: Match, seat: int) -> Review:
    """A move is judged against best play, not against what the opponent happened to throw."""
    states = [match.start, *(played.after for played in match.rounds)]
    found = (_mistake_in(played, seat) for played in match.rounds)
    mistakes = [mistake for mistake in found if mistake and mistake.cost >= SMALLEST_COST]
    return Review(
        [chances(state)[seat] for state in states], sorted(mistakes, key=lambda mistake: -mistake.cost)
    )


def _mistake_in(played: Round, seat: int) -> Mistake | None:
    state, move = played.before, played.moves[seat]
    if not can_move(state, seat) or len(set(move.targets)) > 1:
        return None  # No duel can judge a move that is aimed at two players.
    if move.targets and state.players[seat].life == state.players[move.targets[0]].life == "revenant":
        return None
    # A move with no target is a mistake only if it is one against every rival.
    analyses = {rival: analyse(state, seat, rival) for rival in move.targets or rivals(state, seat)}
    losses = {rival: analysis.value - analysis.worth(move.skill) for rival, analysis in analyses.items()}
    rival = min(losses, key=losses.__getitem__)
    better = _better_skill(analyses[rival], played.moves[rival].skill)
    cost = losses[rival] / (1 + len(state.opponents(seat)))
    return Mistake(state.played + 1, move, aimed(better, rival), cost)


def _better_skill(analysis: Analysis, reply: str) -> str:
    """Of the equilibrium's skills, the one that would have done best against what was really thrown."""
    if reply not in analysis.replies:
        return analysis.skills[analysis.shares.argmax()]
    results = analysis.payoffs[:, analysis.replies.index(reply)]
    sound = [row for row, share in enumerate(analysis.shares) if share >= SMALLEST_SHARE]
    return analysis.skills[max(sound, key=lambda row: (results[row], analysis.shares[row]))]
