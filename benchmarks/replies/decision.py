"""The opponent's decision problem, by policy iteration. Endless play is worth 0.

There is no last round: an opponent who knew of one could stall until then, and take risks for nothing.
"""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from game.bots.matrix import Floats
from game.bots.tables import Amounts

PATIENCE = 1 - 1e-6
"""The opponent's discount: it will wait a million rounds for a chance."""
MOST_IMPROVEMENTS = 200
_NOISE = 1e-10


def best_replies(
    leaving: Floats, onward: sparse.csr_array, firsts: Amounts, values: Floats
) -> tuple[Floats, Amounts]:
    """Each position's value to the master, and its best reply. `values` is only a first guess.

    `onward` is [reply, position], and `leaving` is what the rest of each reply's outcomes come to. A
    position's replies stand together, from its entry in `firsts`.
    """
    counts, chosen = np.diff(firsts, append=len(leaving)), None
    for _ in range(MOST_IMPROVEMENTS):
        worths = leaving + onward @ values
        least = np.flatnonzero(worths == np.minimum.reduceat(worths, firsts).repeat(counts))
        best = least[np.searchsorted(least, firsts)]
        if chosen is not None:
            better = worths[best] < worths[chosen] - _NOISE
            if not better.any():
                return values, chosen
            best = np.where(better, best, chosen)
        chosen = best
        values = _summed(onward[chosen], PATIENCE * leaving[chosen])
    raise ArithmeticError("the best reply did not settle")


def visits(steps: sparse.csr_array) -> Floats:
    """How often a match from the first position comes to each."""
    return _summed(steps.T, np.eye(1, steps.shape[0])[0])


def _summed(steps: sparse.csr_array, gains: Floats) -> Floats:
    return np.atleast_1d(spsolve((sparse.eye_array(len(gains)) - PATIENCE * steps).tocsc(), gains))
