"""Asks the real resolver where every pair of moves leads, from every situation that a duel can reach."""

from collections import defaultdict
from itertools import product
from typing import NamedTuple

import numpy as np

from game.bots.abstraction import SCOPES, Situation, situation_of, with_ji
from game.bots.tables import ENDINGS, Table, duel_skills, ending_of
from game.rules import Move, Player, obstacle, possible_rounds

PLENTY = 10
"""Jí enough for any move, so that a round shows its whole change."""
NEVER = 255


class Branch(NamedTuple):
    cell: int
    arrival: Situation | int
    """A situation, or the index of an ending."""
    shift: tuple[int, int]


def branches_from(situation: Situation, mode: str) -> dict[Branch, float]:
    """With their chances."""
    state = with_ji(situation, mode, (PLENTY, PLENTY))
    moves = [Move(skill) for skill in duel_skills(mode)]
    chances: dict[Branch, float] = defaultdict(float)
    for cell, pair in enumerate(product(moves, moves)):
        for chance, played in possible_rounds(state, pair):
            after = played.after
            arrival = ending_of(after) if after.over else situation_of(after)
            shift = (after.players[0].ji - PLENTY, after.players[1].ji - PLENTY)
            chances[Branch(cell, arrival, shift)] += chance
    return chances


def needs_of(situation: Situation, mode: str) -> list[list[int]]:
    states = [with_ji(situation, mode, (ji, ji)) for ji in range(PLENTY)]
    return [
        [
            next((ji for ji, state in enumerate(states) if obstacle(state, seat, skill) is None), NEVER)
            for skill in duel_skills(mode)
        ]
        for seat in (0, 1)
    ]


def chart(mode: str) -> Table:
    """A table that lacks only its values."""
    scope = SCOPES[mode]
    players = [Player(hp) for hp in range(1, scope.most_hp + 1)]
    queue: list[Situation] = list(product(players, players))
    situations = {situation: index for index, situation in enumerate(queue, len(ENDINGS))}
    starts, rows = [0] * (len(ENDINGS) + 1), []
    for situation in queue:
        for (cell, arrival, shift), chance in branches_from(situation, mode).items():
            if not isinstance(arrival, int):
                if arrival not in situations:
                    situations[arrival] = len(ENDINGS) + len(queue)
                    queue.append(arrival)
                arrival = situations[arrival]
            rows.append((cell, chance, arrival, *shift))
        starts.append(len(rows))

    cells, chances, successors, *shifts = np.array(rows).T
    needs = np.array([needs_of(situation, mode) for situation in queue], np.uint8)
    values = np.zeros((len(ENDINGS) + len(queue), scope.most_ji + 1, scope.most_ji + 1))
    values[: len(ENDINGS)] = np.reshape(ENDINGS, (-1, 1, 1))
    return Table(
        mode,
        situations,
        np.concatenate([np.full_like(needs[: len(ENDINGS)], NEVER), needs]),
        np.array(starts, np.int32),
        cells.astype(np.int16),
        chances.astype(np.float32),
        successors.astype(np.int16),
        np.array(shifts, np.int8),
        values,
    )
