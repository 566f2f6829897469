"""A raised hand as a pointer, read from the arms alone.

Lengths are in shoulder widths, from the point between the shoulders: outwards on the hand's side, and down.
"""

from math import dist, exp

from game.camera.signals import BESIDE_THE_HEAD, STALE_SECONDS
from vision.tracks import LEFT_WRIST, RIGHT_WRIST, Body, Track

Spot = tuple[float, float]

WAKE_SECONDS = 0.5
WAKE_ABOVE = -0.15
"""A wrist this high and clear of the head wakes the pointer. No gesture holds one hand there for long."""
STILL = 0.14
"""A hand that waves or passes through moves further than this."""
INNER, WIDTH, TOP, BOTTOM = 0.3, 1.1, -0.6, 0.35
"""The patch of air that stands for the screen. It lies around the raised hand, clear of the face."""
NARROWEST = 0.55
"""Where the picture's edge cuts the patch, it shrinks, down to this width or height."""
MARGIN = 0.18
"""Of the screen. A hand that overshoots by less still points at its edge."""
GONE_SECONDS = 0.6
HANDS_APART = 0.45
"""A clap, and nearly every gesture, has the other hand nearer than this, or as high."""
SEEN = 0.5
SLOW_SMOOTHING_S, QUICK_AFTER = 0.3, 0.08
"""Jitter is smoothed over so long. A step of `QUICK_AFTER` screens is followed twice as fast."""


class Pointer:
    """Follows one player. It sleeps until one hand is held still beside the head, and when that drops."""

    def __init__(self) -> None:
        self.spot: Spot | None = None
        """In fractions of the screen, as in a mirror. None unless the hand is pointing."""
        self.awake = False
        self._wrist: int | None = None
        self._raised_at: Spot = (0.0, 0.0)
        self._since = self._pointed = self._seen = -float("inf")

    def update(self, track: Track | None, now: float) -> None:
        if track is None or track.body is None or now - track.time > STALE_SECONDS:
            self.spot = None
            self._wrist = self._wrist if self.awake else None
        elif track.time > self._seen and track.body_sought:
            elapsed_s, self._seen = track.time - self._seen, track.time
            if not self.awake:
                self._wake(track.body, now)
            if self.awake:
                self._follow(track, now, elapsed_s)
        if self.awake and self.spot is None and now - self._pointed > GONE_SECONDS:
            self.sleep()

    def sleep(self) -> None:
        self.spot, self.awake, self._wrist = None, False, None

    def _wake(self, body: Body, now: float) -> None:
        wrist = next((each for each in (RIGHT_WRIST, LEFT_WRIST) if _hails(body, each)), None)
        if wrist is None:
            self._wrist = None
        elif wrist != self._wrist or dist(_place(body, wrist), self._raised_at) > STILL:
            self._wrist, self._raised_at, self._since = wrist, _place(body, wrist), now
        elif now - self._since >= WAKE_SECONDS:
            self.awake, self._pointed = True, now

    def _follow(self, track: Track, now: float, elapsed_s: float) -> None:
        assert track.body and self._wrist is not None
        aim = _aim(track, self._wrist, self._raised_at[0]) if _alone(track.body, self._wrist) else None
        if aim and self.spot:
            share = 1 - exp(-elapsed_s * (1 + dist(aim, self.spot) / QUICK_AFTER) / SLOW_SMOOTHING_S)
            (x, y), (to_x, to_y) = self.spot, aim
            aim = x + share * (to_x - x), y + share * (to_y - y)
        self.spot = aim
        if aim:
            self._pointed = now


def _outward(wrist: int) -> int:
    """Returns the sign of "outward": the right hand is on the left of the unmirrored image."""
    return -1 if wrist == RIGHT_WRIST else 1


def _place(body: Body, wrist: int) -> Spot:
    across, down = ((body.points[wrist, :2] - body.centre) / body.scale).tolist()
    return across * _outward(wrist), down


def _alone(body: Body, wrist: int) -> bool:
    """Returns whether this hand is in the picture, and the other one is out of the way."""
    other = LEFT_WRIST + RIGHT_WRIST - wrist
    apart = dist(body.points[wrist, :2], body.points[other, :2]) / body.scale
    resting = body.visibility[other] < SEEN or (apart > HANDS_APART and _place(body, other)[1] > BOTTOM)
    return bool(body.visibility[wrist] >= SEEN and resting)


def _hails(body: Body, wrist: int) -> bool:
    out, down = _place(body, wrist)
    return down < WAKE_ABOVE and out > BESIDE_THE_HEAD and _alone(body, wrist)


def _aim(track: Track, wrist: int, raised_out: float) -> Spot | None:
    body, size = track.body, track.size
    assert body
    (x, y), (out, down) = body.centre.tolist(), _place(body, wrist)
    room_beside = (x if wrist == RIGHT_WRIST else size[0] - x) / body.scale - 0.1
    room_below = (size[1] - y) / body.scale - 0.1
    outer = max(INNER + NARROWEST, min(max(INNER + WIDTH, raised_out + WIDTH / 2), room_beside))
    inner = max(INNER, outer - WIDTH)
    bottom = max(TOP + NARROWEST, min(BOTTOM, room_below))
    outwards, downwards = (out - inner) / (outer - inner), (down - TOP) / (bottom - TOP)
    if not (outwards > -MARGIN and downwards < 1 + MARGIN):
        return None
    across = outwards if wrist == RIGHT_WRIST else 1 - outwards
    return min(1.0, max(0.0, across)), min(1.0, max(0.0, downwards))
