"""Advice on light, distance and position, from the last second of tracks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from vision.tracking.light import DARKEST
from vision.tracks import LEFT_WRIST, NOSE, RIGHT_WRIST, Body, Track

SLOWEST_RATE = 12

# Of the picture's height.
WIDEST_SHOULDERS, NARROWEST_SHOULDERS = 0.72, 0.14
# In shoulder widths.
ROOM_BELOW_SHOULDERS = 0.55
ROOM_ABOVE_NOSE = 0.15
ROOM_BESIDE = 0.65
CLOSEST_NEIGHBOUR = 1.25


@dataclass(frozen=True, slots=True)
class FramingAdvice:
    key: str
    """Names its wording."""
    player: int | None = None
    blocking: bool = False
    """Gestures cannot be read until it is followed. Other advice only makes readings better."""


def framing_advice(
    recent: Sequence[Sequence[Track]], brightness: float, frame_rate: float | None
) -> list[FramingAdvice]:
    """`recent` has each player's latest tracks. The worst comes first, and no advice means all is well."""
    advice = [FramingAdvice("vision.advice.dark")] if brightness < DARKEST else []
    bodies = [_typical_body(tracks) for tracks in recent]
    for player, (tracks, body) in enumerate(zip(recent, bodies, strict=True)):
        if body is None:
            # On the mirrored screen, the player on the image's left sees themselves on the right.
            where = "" if len(recent) == 1 else ("_right", "_left")[player]
            advice.append(FramingAdvice(f"vision.advice.nobody{where}", player, blocking=True))
        elif fault := next(_faults(body, tracks), None):
            advice.append(FramingAdvice(f"vision.advice.{fault}", player))
    if _crowded([body for body in bodies if body]):
        advice.append(FramingAdvice("vision.advice.crowded"))
    if frame_rate is not None and frame_rate < SLOWEST_RATE:
        advice.append(FramingAdvice("vision.advice.slow"))
    return sorted(advice, key=lambda item: not item.blocking)


def _typical_body(tracks: Sequence[Track]) -> Body | None:
    """The median, so that advice does not flicker."""
    bodies = [track.body for track in tracks if track.body]
    if 2 * len(bodies) <= len(tracks):
        return None
    return Body(np.median([body.points for body in bodies], axis=0), bodies[-1].visibility)


def _faults(body: Body, tracks: Sequence[Track]) -> Iterator[str]:
    width, height = tracks[-1].size
    (x, y), scale = body.centre, body.scale
    head_cut = body.points[NOSE, 1] < ROOM_ABOVE_NOSE * scale
    chest_cut = height - y < ROOM_BELOW_SHOULDERS * scale
    if scale > WIDEST_SHOULDERS * min(width, height) or (head_cut and chest_cut):
        yield "near"
    if scale < NARROWEST_SHOULDERS * min(width, height):
        yield "far"
    if min(x, width - x) < ROOM_BESIDE * scale:
        yield "edge"
    if head_cut:
        yield "tilt_up"
    if chest_cut:
        yield "tilt_down"
    wrists_below = body.points[[LEFT_WRIST, RIGHT_WRIST], 1].min() > height
    if wrists_below and not any(track.left or track.right for track in tracks):
        yield "hands"


def _crowded(bodies: Sequence[Body]) -> bool:
    if len(bodies) < 2:
        return False
    left, right = bodies
    return bool(abs(right.centre[0] - left.centre[0]) < CLOSEST_NEIGHBOUR * (left.scale + right.scale) / 2)
