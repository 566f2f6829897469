"""Advice on a position, and a review of a match."""

import math
from random import Random
from typing import Literal, NamedTuple

from game.bots.abstraction import duel_between
from game.bots.duel import analyse
from game.bots.strategy import can_move, chances, rivals, strategy
from game.rules import Match, Move, Round, State, affordable_skills, possible_rounds

SMALLEST_SHARE = 0.01
SMALLEST_COST = 0.01
MOST_TIPS, RAREST_TIP = 3, 0.1
SHORTEST_HABIT, LIKELIEST_HABIT = 2, 0.45
"""A run of one move is a habit once the master would be less likely than this to have played it."""

Reason = Literal[
    "penniless", "unarmed", "broke", "bluff", "taunted", "finish", "breaks", "punish", "press", "stops",
    "wary", "voids", "invest", "surprise",
]  # fmt: skip


class Tip(NamedTuple):
    move: Move
    reason: Reason
    rival: int
    other: str = ""
    """The rival's skill that the reason speaks of."""


class Mistake(NamedTuple):
    round: int
    """Counted from 1."""
    played: Move
    better: Move
    cost: float
    """The chance of winning that it gave away, 0 to 1."""
    in_a_row: int = 0
    """If the move was sound in itself but a habit that got punished: how often it had been played."""


class MatchReview(NamedTuple):
    chances: list[float]
    """Of winning, with a draw as half: before each round, and at the end."""
    mistakes: list[Mistake]
    """The worst first."""


def hint(state: State, seat: int) -> list[tuple[Move, float]]:
    """Returns the master's moves with their shares, the likeliest first; none if the seat cannot move."""
    if not can_move(state, seat):
        return []
    return [(move, share) for move, share in strategy(state, seat).items() if share >= SMALLEST_SHARE]


def tips(state: State, seat: int) -> list[Tip]:
    """Returns the few moves that the coach names, each with its reason. A review names no others."""
    return [_reasoned(state, seat, move) for move, _ in hint(state, seat)[:MOST_TIPS]]


def tip_for(state: State, seat: int) -> Tip:
    """Returns a move drawn by the master's shares: whoever always plays the likeliest is read."""
    best, *others = hint(state, seat)[:MOST_TIPS]
    moves, shares = zip(best, *(each for each in others if each[1] >= RAREST_TIP), strict=True)
    return _reasoned(state, seat, Random(f"{state.played}/{seat}").choices(moves, shares)[0])


def review(match: Match, seat: int) -> MatchReview:
    """Judges a move against best play, so bad luck is no mistake. Nor is a move that raised the chances."""
    odds = [chances(state)[seat] for state in (match.start, *(played.after for played in match.rounds))]
    mistakes = []
    for index, played in enumerate(match.rounds):
        cost, run = _cost_of(played, seat), 0
        if cost < SMALLEST_COST and (run := _punished_habit(match, index, seat)):
            cost = max(odds[index] - odds[index + 1], SMALLEST_COST)
        paid_off = odds[index + 1] >= odds[index] + SMALLEST_COST
        if cost >= SMALLEST_COST and not paid_off and (better := _better_move(played, seat)):
            mistakes.append(Mistake(played.before.played + 1, played.moves[seat], better, cost, run))
    return MatchReview(odds, sorted(mistakes, key=lambda mistake: -mistake.cost))


def _cost_of(played: Round, seat: int) -> float:
    state, move = played.before, played.moves[seat]
    if not can_move(state, seat) or len(set(move.targets)) > 1:
        return 0  # No duel can judge a move that is aimed at two players.
    if move.targets and state.players[seat].life == state.players[move.targets[0]].life == "revenant":
        return 0
    # A move with no target is a mistake only if it is one against every rival.
    analyses = (analyse(state, seat, rival) for rival in move.targets or rivals(state, seat))
    return min(each.value - each.worth(move.skill) for each in analyses) / (1 + len(state.opponents(seat)))


def _punished_habit(match: Match, index: int, seat: int) -> int:
    """Returns the length of the run of one skill that ends in this round, if it cost HP, or else 0."""
    played = match.rounds[index]
    if played.after.players[seat].hp >= played.before.players[seat].hp:
        return 0
    skill, shares = played.moves[seat].skill, []
    for earlier in reversed(match.rounds[: index + 1]):
        if earlier.moves[seat].skill != skill:
            break
        shares.append(sum(share for move, share in hint(earlier.before, seat) if move.skill == skill))
    return len(shares) if len(shares) >= SHORTEST_HABIT and math.prod(shares) < LIKELIEST_HABIT else 0


def _better_move(played: Round, seat: int) -> Move | None:
    """Returns the coach's other tip that would have done best against what was really thrown."""

    def result(tip: Tip) -> float:
        analysis, reply = analyse(played.before, seat, tip.rival), played.moves[tip.rival].skill
        if reply not in analysis.replies:
            return 0
        return float(analysis.payoffs[analysis.skills.index(tip.move.skill), analysis.replies.index(reply)])

    others = [tip for tip in tips(played.before, seat) if tip.move != played.moves[seat]]
    return max(others, key=result).move if others else None


def _reasoned(state: State, seat: int, move: Move) -> Tip:
    faced = rivals(state, seat)
    rival = move.targets[0] if move.targets else max(faced, key=faced.__getitem__)
    reason, other = _reason_for(state, seat, rival, move.skill)
    return Tip(move, reason, rival, other)


def _reason_for(state: State, seat: int, rival: int, name: str) -> tuple[Reason, str]:
    """Returns a fact of the position that speaks for the move."""
    rules, skill = state.rules, state.rules[name]
    if skill.kind == "ji":
        opponents = state.opponents(seat)
        if any(_threats(state, other) for other in opponents):
            return "bluff" if _threats(state, seat) else "broke", ""
        return "unarmed" if any(state.players[other].ji for other in opponents) else "penniless", ""
    analysis = analyse(state, seat, rival)
    likeliest = [analysis.replies[column] for column in (-analysis.reply_shares).argsort(kind="stable")]
    if skill.attack:
        if rival in state.players[seat].taunters:
            return "taunted", ""
        if state.players[rival].hp <= skill.damage:
            return "finish", ""
        if broken := next((reply for reply in likeliest if rules[reply].shield in skill.breaks), None):
            return "breaks", broken
        return "press" if _threats(state, rival) else "punish", ""
    for threat in (reply for reply in likeliest if rules[reply].attack):
        if _is_harmless(state, seat, rival, name, threat):
            return "stops" if skill.shield else "voids", threat
    if skill.defence and _threats(state, rival):
        return "wary", ""
    return "invest" if skill.family == "energy" else "surprise", ""


def _threats(state: State, seat: int) -> list[str]:
    """Returns what the seat can afford that hurts."""
    return [skill for skill in affordable_skills(state, seat) if state.rules[skill].damage]


def _is_harmless(state: State, seat: int, rival: int, skill: str, threat: str) -> bool:
    duel = duel_between(state, seat, rival)
    rounds = possible_rounds(duel, (Move(skill), Move(threat)))
    return all(played.after.players[0].hp >= duel.players[0].hp for _, played in rounds)
