"""Small rule sets, and a check of a solved table against the resolver."""

from random import Random

import numpy as np

from game.bots.duel import look_ahead
from game.rules import Move, new_state, obstacle, possible_rounds, rules_from_data
from tests.support.positions import match_at


def small_set(only, **fields):
    return rules_from_data({"version": 1, "base": "epirus-2", "hp": 1, "only": only.split(), **fields})


def opening(rules, mode="standard", seats=2):
    return match_at(new_state(mode, seats, rules=rules))


def _overfed(scope, duel, skills):
    """The one known difference: a large table lets a killing hit heal a vampire by its whole damage."""
    if scope.precise or scope.mode != "vampire" or not scope.rules.corrected:
        return False
    rounds = possible_rounds(duel, [Move(skill) for skill in skills])
    return any({"died", "heal"} <= {event.kind for event in played.events} for _, played in rounds)


def disagreements(table, rules):
    """Every pair of skills in a few situations, and a few pairs in many, at any jí."""
    dice, scope = Random(0), table.scope
    situations = list(table.situations.items())
    whole = [(each, None) for each in dice.choices(situations, k=3)]
    for (situation, index), pairs in whole + [
        (each, 8) for each in situations[:: 1 + len(situations) // 200]
    ]:
        least = 0 if pairs else scope.enough_ji
        ji = [
            dice.randint(max(least, each.lent), scope.most_ji) * (each.life == "alive") for each in situation
        ]
        duel, games = (
            scope.duel(situation, ji)._replace(rules=rules),
            table.games(index, np.array(ji)[:, None]),
        )
        for seat, flags in enumerate((games.rows, games.columns)):
            if [not obstacle(duel, seat, skill) for skill in table.skills] != flags[:, 0].tolist():
                yield duel, seat
        cells = np.argwhere(games.rows & games.columns.T).tolist()
        for row, column in dice.choices(cells, k=pairs) if pairs else cells:
            skills = table.skills[row], table.skills[column]
            if _overfed(scope, duel, skills):
                continue
            if abs(look_ahead(table.value_of, duel, *skills) - games.payoffs[row, column, 0]) > 1e-6:
                yield duel, skills
