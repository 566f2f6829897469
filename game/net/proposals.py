"""A correction that one laptop asks for: whether it can be made, and making it."""

from collections.abc import Collection

from game.beat.verdict import Verdict
from game.net.actions import Propose, require
from game.net.request import check_move
from game.play.referee import Correction, Referee
from game.rules import Move


def proposal_of(correction: Correction, revision: int) -> Propose:
    seat, (skill, targets) = correction.seat, correction.move
    return Propose(revision, "throw" if correction.throw else "move", seat, skill, targets, correction.free)


def correction_of(proposal: Propose) -> Correction:
    move = Move(proposal.skill, proposal.targets)
    return Correction(proposal.seat, move, proposal.way == "throw", proposal.free)


def check_proposal(proposal: Propose, referee: Referee, own_seats: Collection[int]) -> None:
    """Raises `Breach` for one that no honest laptop makes."""
    require(referee.last_moves)
    if proposal.way == "refight":
        require(referee.can_refight)
    elif proposal.way != "play_again":
        correction = correction_of(proposal)
        require(
            correction.seat in own_seats and (correction.seat in referee.last_throws or not correction.throw)
        )
        check_move(referee.before_last_moves, correction.seat, correction.move, throw=correction.throw)


def carry_out(proposal: Propose, referee: Referee) -> Verdict | None:
    if proposal.way == "play_again":
        referee.take_back()
        return None
    return referee.refight() if proposal.way == "refight" else referee.correct(correction_of(proposal))
