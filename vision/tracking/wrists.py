"""Which of a body's wrists a hand belongs to."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

import numpy as np

from vision.tracks import LEFT_WRIST, LONGEST_PALM, RIGHT_WRIST, Body, Hand, Points, palm_length_of

Hands = tuple[Hand | None, Hand | None]
"""The player's own left and right."""

# In shoulder widths.
FARTHEST_FROM_WRIST = 0.9
SAME_HAND = 0.035


def assign_hands(hands: Sequence[Hand], body: Body | None, *, anywhere: bool = False) -> Hands:
    """Gives each hand to the nearer wrist: the tracker's own left and right are unreliable on fists."""
    if body is None:
        ordered = sorted(hands, key=lambda hand: hand.rightness)
        if len(ordered) == 1:
            return (None, ordered[0]) if ordered[0].rightness > 0.5 else (ordered[0], None)
        return (ordered[0], ordered[-1]) if ordered else (None, None)
    own = [hand for hand in hands if anywhere or within_reach(hand, body)]
    if len(own) == 2 and mean_gap(own[0].points, own[1].points) < SAME_HAND * body.scale:
        own.pop()

    def cost(pair: Sequence[Hand | None]) -> float:
        return sum(
            distance_to_wrist(hand, body, wrist) / body.scale + 0.15 * abs(hand.rightness - rightness)
            for hand, wrist, rightness in zip(pair, (LEFT_WRIST, RIGHT_WRIST), (0, 1), strict=True)
            if hand is not None
        )

    left, right = min(permutations([*own, None, None][:2]), key=cost)
    return left, right


def is_invented(body: Body | None, hand: Hand) -> bool:
    return body is None or bool(palm_length_of(hand.points) > LONGEST_PALM * body.scale)


def within_reach(hand: Hand, body: Body) -> bool:
    reach = min(distance_to_wrist(hand, body, wrist) for wrist in (LEFT_WRIST, RIGHT_WRIST))
    return reach < FARTHEST_FROM_WRIST * body.scale


@lru_cache(maxsize=64)
def distance_to_wrist(hand: Hand, body: Body, wrist: int) -> float:
    """Over the wrist and the outer knuckles, which tells crossed or touching hands apart."""
    return mean_gap(hand.points[[0, 0, 17, 5]], body.points[[wrist, wrist, wrist + 2, wrist + 4]])


def mean_gap(first: Points, second: Points) -> float:
    return float(np.hypot(*(first - second).T[:2]).sum()) / len(first)
