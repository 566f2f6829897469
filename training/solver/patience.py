"""Makes a table proof against an opponent who can wait for ever, as one can in Lucky mode.

Under a discount, the player who is behind gives up a little each round to put off the end. An opponent
who does not mind waiting collects that again and again: in Lucky, about 0.4 a match. So here delay costs
the master when it is ahead, and earns it nothing when it is behind (Everett's condition for recursive games).
The values become what seat 0 can guarantee, a little under the true ones on both sides.
"""

from collections.abc import Iterator

import numpy as np

from game.bots.abstraction import SCOPES
from game.bots.matrix import solve_games
from game.bots.tables import StrategyTable
from training.solver.replies import against_best_reply, joined, replies_in

NO_DISCOUNT = 1 - 1e-8
"""Short of 1, so that endless play is worth 0 and the equations have one solution."""
SETTLED = 3e-4


def harden(table: StrategyTable) -> Iterator[float]:
    """Answers the best reply, again and again, yielding the largest change. Each answer is a guarantee."""
    places, change = np.arange(table.values[0].size), np.inf
    while change > SETTLED:
        replies = joined([replies_in(table, each, places, solve_games) for each in table.situations.values()])
        before = table.values.astype(float).ravel()
        values = against_best_reply(replies, before, SCOPES[table.mode].discount, NO_DISCOUNT)
        change = float(np.abs(values - before).max())
        table.values = values.reshape(table.values.shape)
        yield change
