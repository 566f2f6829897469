"""What the camera really saw of a move, whatever the network made of it. Lengths are in shoulder widths."""

from dataclasses import dataclass, replace

import numpy as np

from vision.gestures import NO_GESTURE, ONE_HANDED, THROWS
from vision.recognition.arrays import Array, Frames
from vision.recognition.reading import Doubt
from vision.tracks import LEFT_SHOULDER, LEFT_WRIST, LONGEST_PALM, palm_length_of, shoulder_scale

UNFINISHED = 0.3
"""Low, because a second look mends a move that is called late, and none that is read wrongly."""
UNFINISHED_THROW = 0.7
"""The other hand may still be sinking when the thrown one has arrived."""
FAINT = 0.5
"""A hand that the tracker believes in less, such as a gloved one, is no evidence on its own."""
FIRM = 0.65
NARROWEST_SHOULDERS_PX = 50
"""Below this, a finger is two pixels wide."""
HANGING = 0.95
"""A wrist this far below the shoulders is at rest."""
AT_THE_EDGE = 0.12
CHEST_IN_VIEW = 0.75
"""With this much picture below the shoulders, any gesture would show."""
PARTNER_IN_VIEW = 0.42
"""With this much picture below one hand, the other hand of a gesture would show too."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """What is missing before each kind of reading could be believed. None if nothing is."""

    two_hands: Doubt | None = None
    one_hand: Doubt | None = None
    throw: Doubt | None = None
    no_gesture: Doubt | None = None
    dim: bool = False
    """The tracker was not firm about some hand, so a pass must be very likely."""

    @classmethod
    def lacking(cls, doubt: Doubt | None) -> "Evidence":
        return cls(doubt, doubt, doubt, doubt)

    def weakness(self, gesture: str) -> Doubt | None:
        if gesture == NO_GESTURE:
            return self.no_gesture
        if gesture in THROWS:
            return self.throw
        return self.one_hand if gesture in ONE_HANDED else self.two_hands


def evidence_in(frames: Frames, unfinished: float) -> Evidence:
    """A pass needs both arms accounted for: each shows its hand, or is seen to hang at rest."""
    held = Frames(*(field[frames.phase >= 0] for field in frames))
    held = held._replace(has_hand=held.has_hand & ((held.presence * held.has_hand).max() > FAINT))
    seen = held.has_hand[len(held.phase) - 1 - held.has_hand.sum(axis=1)[::-1].argmax()]
    body = np.median(held.body[held.has_body], axis=0) if held.has_body.any() else None
    palm_px = np.median(palm_length_of(held.hand[held.has_hand])) if seen.any() else 0.0
    if body is None or palm_px > LONGEST_PALM * shoulder_scale(body):
        found = Evidence(None if seen.all() else "too_near", None, None, "too_near")
    else:
        # A hand that comes and goes may show a gesture, but cannot show that there was none.
        steady = _with_a_body(held, body, np.asarray(held.has_hand.all(axis=0)))
        dim = bool((held.presence[held.has_hand] < FIRM).any())
        found = replace(_with_a_body(held, body, seen), no_gesture=steady.no_gesture, dim=dim)
    if unfinished > UNFINISHED and found.no_gesture != "out_of_view":
        return Evidence("late", "late", "late" if unfinished > UNFINISHED_THROW else found.throw, "late")
    if body is not None and found.no_gesture != "too_near" and shoulder_scale(body) < NARROWEST_SHOULDERS_PX:
        return Evidence("too_far", "too_far", "too_far", found.no_gesture and "too_far")
    return found


def _with_a_body(held: Frames, body: Array, seen: Array) -> Evidence:
    if seen.all():
        return Evidence()
    scale, (width, height) = shoulder_scale(body), held.size[-1]
    shoulders = body[LEFT_SHOULDER : LEFT_SHOULDER + 2, 1].mean()
    x, y = body[LEFT_WRIST : LEFT_WRIST + 2, :2][~seen].T
    below = y > height - AT_THE_EDGE * scale
    lowered = below | (y > shoulders + HANGING * scale)
    would_show = height - shoulders > CHEST_IN_VIEW * scale
    if seen.any():
        palm = held.hand[held.has_hand][:, :, 1].mean()
        would_show |= height - palm > PARTNER_IN_VIEW * scale
    outside = below | (np.minimum(x, width - x) < 0)
    at_rest = lowered.all() and would_show
    missing: Doubt
    if seen.any():
        missing = "half_in_view" if outside.all() else "one_hand"
        return Evidence(missing, None if at_rest else missing, None, None if at_rest else missing)
    missing = "out_of_view" if outside.all() else "no_hands"
    return Evidence(missing, missing, missing, None if at_rest else missing)
