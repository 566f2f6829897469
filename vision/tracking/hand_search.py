"""Finds one player's two hands, also where they touch.

The palm detector sees one of two touching hands, or none. So a hand is sought in up to four ways, until each
wrist has one that fits it: where it was, by the palm detector, at the pose's wrist, and at that wrist with
the other hand painted over.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import cv2
import numpy as np

from vision.tracking.hand_networks import HandNetworks, Region
from vision.tracking.wrists import Hands, distance_to_wrist, is_invented, mean_gap, within_reach
from vision.tracks import LEFT_INDEX, LEFT_PINKY, LEFT_WRIST, Body, Hand, Image, Points, palm_length_of

# Low, because a hand that lies on another is often missed at MediaPipe's default of 0.5.
LEAST_PALM_SCORE = 0.15
LEAST_PRESENCE = 0.25
PARTNER_PRESENCE = 0.5
MOST_PALMS = 3
SETTLED_FIT = 0.7
"""A wrist whose hand fits this well is searched no further."""
# In shoulder widths, measured on real people.
HAND_REGION_SIDE = 0.8
USUAL_WRIST_ERROR = 0.2
SEARCH_REACH = 1.2
FOLLOWED_STEP = 0.25
"""A hand whose wrist has gone farther since the last frame is not sought where it was."""
# In palm lengths. Clasped hands are about 0.5 apart, and one of them is a left and the other a right.
SAME_HAND_GAP, SAME_HANDEDNESS_GAP = 0.25, 0.7
_UP = np.array([0, -1], np.float32)
_BONES = ([0, 1, 2, 3, 4], [0, 5, 6, 7, 8], [0, 9, 10, 11, 12], [0, 13, 14, 15, 16], [0, 17, 18, 19, 20])


class HandSearch:
    def __init__(self, networks: HandNetworks, *, still: bool) -> None:
        self._networks = networks
        self._still = still
        self._last: Hands = (None, None)
        self._last_body: Body | None = None
        self._searched: list[Region] = []
        """Where the hands were after the last search. Another would find no more until they move."""

    def hands_in(self, image: Image, body: Body | None, *, glance: bool = False) -> list[Hand]:
        """Two at most. A `glance` is one look at each wrist, for hands that are still in flight."""
        if glance:
            self.forget()
        if glance and body:
            regions = _regions_at_wrists(image, body).values()
            pair = self._best_pair([self._networks.hand_in(image, region) for region in regions], body)
        else:
            pair = self._search(image, body)
        if not self._still:
            self._last, self._last_body = pair, body
        return [hand for hand in pair if hand]

    def forget(self) -> None:
        self._last, self._searched = (None, None), []

    def _search(self, image: Image, body: Body | None) -> Hands:
        found: list[Hand] = []
        for side, hand in enumerate(self._last):
            if hand and _wrist_stayed(self._last_body, body, side):
                found.append(self._refined(image, Region.of_hand(hand), found))
        pair = self._best_pair(found, body)
        if not _unsettled(pair, body) or self._have_stayed(pair, body):
            return pair
        for sides, region, hidden in self._places_to_look(image, body, found):
            if _unsettled(pair, body) & sides:
                found.append(
                    self._refined(image if hidden is None else _without(image, hidden), region, found)
                )
                pair = self._best_pair(found, body)
            if not _unsettled(pair, body):
                break
        if not all(pair) and (lone := pair[0] or pair[1]) and is_invented(body, lone):
            pair = self._with_partner(image, lone) or pair
        self._searched = [Region.of_hand(hand) for hand in pair if hand]
        return pair

    def _with_partner(self, image: Image, lone: Hand) -> Hands | None:
        """With no wrist to go by, a hand that touches another is sought around that one, painted over."""
        region, painted = Region.of_hand(lone), _without(image, lone)
        around = self._networks.palms_in(
            painted, Region(region.centre, 2.5 * region.side, _UP), LEAST_PALM_SCORE
        )
        # Most often the other hand is its mirror image.
        facing = Region(region.centre, 1.2 * region.side, region.up * np.array((-1, 1), np.float32))
        for place in (*around[:2], facing, Region(region.centre, 1.2 * region.side, -region.up)):
            other = self._refined(painted, place, [lone])
            if other.presence > PARTNER_PRESENCE and not _same_hand(lone, other):
                return self._best_pair([lone, other], None)
        return None

    def _places_to_look(
        self, image: Image, body: Body | None, found: Sequence[Hand]
    ) -> Iterator[tuple[set[int], Region, Hand | None]]:
        """The sides that a region may serve, and a hand to paint over. `found` grows meanwhile."""
        for area in self._search_areas(image, body, found):
            for region in self._networks.palms_in(image, area, LEAST_PALM_SCORE)[:MOST_PALMS]:
                known = (Region.of_hand(hand) for hand in found if hand.presence > SETTLED_FIT)
                if not any(_alike(region, other, 2) for other in known):
                    yield {0, 1}, region, None
        for side, region in _regions_at_wrists(image, body).items() if body else ():
            yield {side}, region, None
            pair = self._best_pair(found, body)
            if pair[side] is None and (other := pair[1 - side]) and _same_hand(found[-1], other):
                yield {side}, region, other

    def _search_areas(self, image: Image, body: Body | None, found: Sequence[Hand]) -> Iterator[Region]:
        size = np.array(image.shape[1::-1], np.float32)
        if body is not None:
            yield _area_around(body, size)
        if body is None or (self._still and not any(self._best_pair(found, body))):
            yield Region(size / 2, float(size.max()), _UP)
        if self._still and not any(self._best_pair(found, body)):
            # The detector misses a hand that fills a photo.
            yield Region(size / 2, 5 / 3 * float(size.max()), _UP)

    def _refined(self, image: Image, region: Region, found: Sequence[Hand]) -> Hand:
        """The model is most exact when the hand is upright and fills its region, so a poor one is redone."""
        hand = self._networks.hand_in(image, region)
        better = Region.of_hand(hand)
        known = any(other.presence > SETTLED_FIT and _same_hand(hand, other) for other in found)
        if hand.presence < 0.1 or known or _alike(region, better):
            return hand
        again = self._networks.hand_in(image, better)
        return again if again.presence > hand.presence - 0.1 else hand

    def _have_stayed(self, pair: Hands, body: Body | None) -> bool:
        """A missing hand that may touch the other is always worth another search."""
        regions = [Region.of_hand(hand) for hand in pair if hand]
        if not (
            regions and len(regions) == len(self._searched) and all(map(_alike, regions, self._searched))
        ):
            return False
        if all(pair) or body is None:
            return all(pair)
        gap = np.linalg.norm(body.points[LEFT_WRIST, :2] - body.points[LEFT_WRIST + 1, :2]) / body.scale
        return bool(gap > HAND_REGION_SIDE) and _wrist_stayed(self._last_body, body, pair.index(None))

    def _least_presence(self, hand: Hand, body: Body | None) -> float:
        if body is None or within_reach(hand, body):
            return LEAST_PRESENCE
        # In a photo of hands alone, the pose model invents a body.
        return SETTLED_FIT if self._still else np.inf

    def _best_pair(self, found: Sequence[Hand], body: Body | None) -> Hands:
        usable = [hand for hand in found if hand.presence > self._least_presence(hand, body)]
        choices = [[(None, 0.0), *((hand, _fit(hand, body, side)) for hand in usable)] for side in (0, 1)]
        ranked = sorted(product(*choices), key=lambda pair: -pair[0][1] - pair[1][1])
        return next(
            (left, right)
            for (left, _), (right, _) in ranked
            if not (left and right and _same_hand(left, right))
        )


def _fit(hand: Hand, body: Body | None, side: int) -> float:
    """From 0 to 1: how sure a hand this is, and how like the hand of that side."""
    off = 0.0 if body is None else distance_to_wrist(hand, body, LEFT_WRIST + side) / body.scale
    nearness = 1 / (1 + 2 * max(off - USUAL_WRIST_ERROR, 0) + 0.3 * off)
    return hand.presence * (1 - 0.4 * abs(hand.rightness - side)) * nearness


def _unsettled(pair: Hands, body: Body | None) -> set[int]:
    return {side for side, hand in enumerate(pair) if hand is None or _fit(hand, body, side) < SETTLED_FIT}


def _same_hand(first: Hand, second: Hand) -> bool:
    palm = max(float(palm_length_of(first.points)), float(palm_length_of(second.points)))
    limit = SAME_HANDEDNESS_GAP if abs(first.rightness - second.rightness) < 0.3 else SAME_HAND_GAP
    return mean_gap(first.points, second.points) < limit * palm


def _alike(first: Region, second: Region, slack: float = 1.0) -> bool:
    """Within the shift, the change of size and the turn (25°) that the model takes in its stride."""
    return bool(
        np.linalg.norm(first.centre - second.centre) < 0.12 * slack * second.side
        and abs(np.log(first.side / second.side)) < 0.3 * slack
        and first.up @ second.up > 1 - 0.1 * slack
    )


def _wrist_stayed(before: Body | None, body: Body | None, side: int) -> bool:
    if before is None or body is None:
        return True
    step = body.points[LEFT_WRIST + side, :2] - before.points[LEFT_WRIST + side, :2]
    return bool(np.linalg.norm(step) < FOLLOWED_STEP * body.scale)


def _regions_at_wrists(image: Image, body: Body) -> dict[int, Region]:
    """By side, for the hands that are in the picture."""
    regions = {side: _region_at_wrist(body, side) for side in (0, 1)}
    size = image.shape[1::-1]
    return {side: each for side, each in regions.items() if ((each.centre > 0) & (each.centre < size)).all()}


def _region_at_wrist(body: Body, side: int) -> Region:
    wrist, pinky, index = (body.points[joint + side, :2] for joint in (LEFT_WRIST, LEFT_PINKY, LEFT_INDEX))
    along = (pinky + index) / 2 - wrist
    return Region.along(wrist + 1.1 * along, HAND_REGION_SIDE * body.scale, along)


def _area_around(body: Body, size: Points) -> Region:
    reach, margin = SEARCH_REACH * body.scale, 0.65 * body.scale
    wrists = body.points[LEFT_WRIST : LEFT_WRIST + 2, :2]
    low = np.minimum(body.centre - (reach, 0.9 * reach), wrists.min(axis=0) - margin).clip(0, size)
    high = np.maximum(body.centre + reach, wrists.max(axis=0) + margin).clip(0, size)
    return Region.along((low + high) / 2, (high - low).max(), _UP)


def _without(image: Image, hand: Hand) -> Image:
    painted, points = image.copy(), hand.points[:, :2].astype(np.int32)
    width = max(2, int(0.3 * palm_length_of(hand.points)))
    cv2.polylines(painted, [points[bones] for bones in _BONES], False, (128, 128, 128), width)
    return painted
