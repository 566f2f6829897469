"""Asks the real resolver where every pair of moves leads, from every situation that a duel can reach."""

from collections import defaultdict
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.abstraction import SCOPES, Situation, mirrored, situation_of, with_ji
from game.bots.tables import ENDINGS, StrategyTable, duel_skills, ending_of
from game.rules import Move, Player, obstacle, possible_rounds

PLENTY = 10
"""Jí enough for any move, so that a round shows its whole change."""
ALL_JI = -100
"""The change for a player who is left with nothing, whatever they had."""
NEVER = 255

Rows = NDArray[np.float32]
"""A row for each branch: its cell, chance, successor and two changes in jí."""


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
            first, second = (player.ji - PLENTY if player.ji else ALL_JI for player in after.players)
            chances[Branch(cell, arrival, (first, second))] += chance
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


def chart(mode: str) -> StrategyTable:
    """A table that lacks only its values."""
    scope = SCOPES[mode]
    players = [Player(hp) for hp in range(1, scope.most_hp + 1)]
    queue: list[Situation] = list(product(players, players))
    situations = {situation: index for index, situation in enumerate(queue, len(ENDINGS))}

    def index_of(arrival: Situation | int) -> int:
        if isinstance(arrival, int):
            return arrival
        if arrival not in situations:
            situations[arrival] = len(ENDINGS) + len(queue)
            queue.append(arrival)
        return situations[arrival]

    def image_of(index: int) -> int:
        if index < len(ENDINGS):
            return ENDINGS.index(-ENDINGS[index])
        return index_of(mirrored(queue[index - len(ENDINGS)], mode))

    charted: list[Rows] = []
    for situation in queue:
        image = image_of(situations[situation]) - len(ENDINGS)
        if image < len(charted):
            charted.append(_turned(charted[image], len(duel_skills(mode)), image_of))
        else:
            branches = branches_from(situation, mode).items()
            rows = [(cell, chance, index_of(arrival), *shift) for (cell, arrival, shift), chance in branches]
            charted.append(np.array(rows, np.float32))

    cells, chances, successors, *shifts = np.concatenate(charted).T
    needs = np.array([needs_of(situation, mode) for situation in queue], np.uint8)
    values = np.zeros((len(ENDINGS) + len(queue), scope.most_ji + 1, scope.most_ji + 1))
    values[: len(ENDINGS)] = np.reshape(ENDINGS, (-1, 1, 1))
    return StrategyTable(
        mode,
        situations,
        np.concatenate([np.full_like(needs[: len(ENDINGS)], NEVER), needs]),
        np.cumsum([0] * (len(ENDINGS) + 1) + [len(rows) for rows in charted], dtype=np.int32),
        cells.astype(np.int16),
        chances.copy(),
        successors.astype(np.int16),
        np.array(shifts, np.int8),
        values,
    )


def _turned(rows: Rows, skills: int, image_of: Callable[[int], int]) -> Rows:
    """The same branches with the seats changed over, which saves asking the resolver twice."""
    cells, chances, successors, first, second = rows.T
    row, column = np.divmod(cells, skills)
    arrivals, places = np.unique(successors, return_inverse=True)
    images = np.array([image_of(int(arrival)) for arrival in arrivals], np.float32)[places]
    turned = np.stack([column * skills + row, chances, images, second, first], axis=1)
    return turned[np.argsort(turned[:, 0], kind="stable")]
