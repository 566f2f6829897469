"""A first opponent: it saves up to show skills that it has not shown yet, and eases off when ahead."""

from collections import Counter

from game.bots.abstraction import dearest
from game.bots.players import Bot, is_pointless
from game.rules import Match, Move, State, affordable_moves

REMEMBERED_ROUNDS = 40
GATHERING = 0.6
"""The share of rounds in which it gathers, until it can afford anything."""
GATHERING_WHEN_RICH = 0.2
LEAST_RICHES = 5
"""In a set of cheap skills it would otherwise never stop attacking."""
FOLLOW_UP = 10
MERCY = 0.1


class Easy(Bot):
    def _move(self, match: Match, seat: int) -> Move:
        state = match.state
        player, rules, affordable = state.players[seat], state.rules, affordable_moves(state, seat)
        gathers = [move for move in affordable if rules[move.skill].kind == "ji"]
        moves = [
            move for move in affordable if not (move in gathers or is_pointless(state, seat, move.skill))
        ]
        if not any(state.players[other].ji for other in state.opponents(seat)):
            moves = [move for move in moves if rules[move.skill].cost or not rules[move.skill].defence]
        shown = Counter(played.moves[seat].skill for played in match.rounds[-REMEMBERED_ROUNDS:])
        weights = {
            move.skill: _appeal(state, seat, move.skill) / (1 + shown[move.skill]) ** 2 for move in moves
        }
        busy = player.charged or player.taunters or player.life == "revenant"
        rich = player.ji >= max(dearest(rules, state.mode), LEAST_RICHES)
        if not weights or (
            gathers and self._random.random() < (GATHERING_WHEN_RICH if busy or rich else GATHERING)
        ):
            return gathers[0] if len(gathers) == 1 else self._random.choice(gathers or affordable)
        skill = self._draw(weights)
        choices = [move for move in moves if move.skill == skill]
        answers = [move for move in choices if set(move.targets) & set(player.taunters)]
        return self._random.choice(answers or choices)


def _appeal(state: State, seat: int, name: str) -> float:
    player, skill = state.players[seat], state.rules[name]
    appeal = (1.0 + skill.cost) ** 2
    if skill.needs_charge or skill.kind == "skyfire" or (skill.attack and player.taunters):
        appeal *= FOLLOW_UP
    if skill.damage and all(player.hp > state.players[other].hp for other in state.opponents(seat)):
        appeal *= MERCY
    return appeal
