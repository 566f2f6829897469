"""Whose each hand is. One that could be either player's goes to neither: a missing hand misleads less."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from vision.tracking.wrists import FARTHEST_FROM_WRIST, distance_to_wrist, mean_gap
from vision.tracks import LEFT_WRIST, Body, Hand, palm_length_of

# Costs are distances in shoulder widths.
WRONG_HANDEDNESS = 0.4
"""The two hands that meet in the middle are a left and a right, which says more than a hidden wrist does."""
NOBODY = 1.4
"""More than any wrist within reach costs."""
CLEARLY_BETTER = 0.3
SEEN_TWICE = 0.12
FARTHEST_IN_PALMS = 3.0
"""From the wrist. The hand of someone behind is both small and out of place."""


def share_hands(found: Sequence[Sequence[Hand]], bodies: Sequence[Body | None]) -> list[list[Hand]]:
    """`found` has what each player's tracker saw. Every hand comes back to one player at most."""
    hands = _distinct(found, bodies)
    shares: list[list[Hand]] = [[] for _ in bodies]
    if not hands:
        return shares
    costs = np.array([[*(cost for body in bodies for cost in _costs(hand, body)), NOBODY] for hand in hands])
    ways = _ways(len(hands), 2 * len(bodies))
    totals, owners = costs[range(len(hands)), ways].sum(axis=1), ways // 2
    for hand, owner in zip(hands, owners.T, strict=True):
        best = owner[totals.argmin()]
        otherwise = totals[(owner != best) & (owner < len(bodies))].min(initial=np.inf)
        if best < len(bodies) and otherwise - totals.min() > CLEARLY_BETTER:
            shares[best].append(hand)
    return shares


def _distinct(found: Sequence[Sequence[Hand]], bodies: Sequence[Body | None]) -> list[Hand]:
    """Both trackers may follow the same hand."""
    limit = SEEN_TWICE * max((body.scale for body in bodies if body), default=0)
    hands: list[Hand] = []
    for seen in found:
        hands += [hand for hand in seen if all(mean_gap(hand.points, h.points) > limit for h in hands)]
    return hands


def _costs(hand: Hand, body: Body | None) -> list[float]:
    """As this body's left hand, and as its right."""
    if body is None:
        return [np.inf, np.inf]
    scale, palm = body.scale, float(palm_length_of(hand.points))
    distances = [distance_to_wrist(hand, body, LEFT_WRIST + side) for side in (0, 1)]
    if min(distances) > min(FARTHEST_FROM_WRIST * scale, FARTHEST_IN_PALMS * palm):
        return [np.inf, np.inf]
    return [distances[side] / scale + WRONG_HANDEDNESS * abs(hand.rightness - side) for side in (0, 1)]


@cache
def _ways(hands: int, wrists: int) -> np.ndarray:
    """Every way to give each hand a wrist of its own, or nobody's, which is numbered `wrists`."""
    ways = product(range(wrists + 1), repeat=hands)
    return np.array([way for way in ways if all(way.count(wrist) < 2 for wrist in range(wrists))])
