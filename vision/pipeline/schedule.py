"""Decides which frames are tracked, and how fully. Time is an argument, and nothing here is thread-safe."""

from collections import deque
from dataclasses import dataclass
from math import inf

from vision.capture.frames import Frame
from vision.tracking.messages import TrackRequest
from vision.window import key_times, window_span

# Seconds between the frames that are tracked outside the key moments, if the machine can afford them.
IDLE_INTERVAL = 1 / 6
FREE_INTERVAL = CLAP_INTERVAL = 1 / 15
ARMS_INTERVAL = 1 / 30
SURVEY_INTERVAL = 3.0
JITTER = 0.01

CLAPS_FROM = 2.5
"""Beats before the move."""
LATEST_RESULT = 0.4
"""After the window's end, in tracked frames. Key frames are dropped to keep this, down to the fewest."""
FEWEST_KEY_FRAMES = 4
HELD_KEY_FRAMES = 3
"""The last ones, which are never dropped: they show the finished gesture, and are cheap once it holds."""
HANDS_SHARE = 0.65
"""Of a frame's cost."""
FRAME_AT_FULL_RATE = 1 / 30
FRESH_POSE_S = 0.125
"""One key frame ago."""
STALE_AFTER = 3.0


class KeyFramePlan:
    """A move beat, and those of its key moments that have no frame yet."""

    def __init__(self, beat_time: float, beat_length: float) -> None:
        self.beat_time = beat_time
        self.claps_from = beat_time - CLAPS_FROM * beat_length
        self.opens, self.closes = (beat_time + edge for edge in window_span(beat_length))
        self.keys = [beat_time + key for key in key_times(beat_length)]
        self.first_key = self.keys[0]
        self.frames_tracked = 0

    def claims(self, time: float, interval: float) -> bool:
        """Whether this frame is the window's nearest to a key moment, if the next comes after `interval`."""
        reach = inf if time + interval > self.closes else time + interval / 2
        waiting = len(self.keys)
        self.keys = [key for key in self.keys if key > reach]
        return len(self.keys) < waiting and self.opens <= time <= self.closes


@dataclass(frozen=True, slots=True)
class KeyFrame:
    frame: Frame
    move: KeyFramePlan


class FrameScheduler:
    """Key frames wait their turn. Any other frame is tracked only while it is the newest."""

    def __init__(self) -> None:
        self.free_running = self.arms_only = self.pointing = False
        self.cost = 0.05
        """Seconds that a frame has lately taken with body and hands."""
        self._moves: dict[float, KeyFramePlan] = {}
        self._key_frames: deque[KeyFrame] = deque()
        self._newest: Frame | None = None
        self._last_frame = self._last_body = self._last_survey = -inf

    def expect(self, beat_time: float, beat_length: float) -> None:
        if not self.arms_only:
            self._moves.setdefault(beat_time, KeyFramePlan(beat_time, beat_length))

    def cancel(self) -> None:
        self._moves.clear()
        self._key_frames.clear()

    def offer(self, frame: Frame, interval: float) -> None:
        self._newest = frame
        self._moves = {time: move for time, move in self._moves.items() if frame.time - time < STALE_AFTER}
        for move in self._moves.values():
            if move.claims(frame.time, interval):
                self._key_frames.append(KeyFrame(frame, move))
        while self._key_frames and frame.time - self._key_frames[0].frame.time > STALE_AFTER:
            self._key_frames.popleft()

    def awaits_frames(self, beat_time: float) -> bool:
        return beat_time in self._moves and bool(self._moves[beat_time].keys)

    def has_backlog(self, until: float) -> bool:
        return bool(self._key_frames) and self._key_frames[0].frame.time <= until

    def take(self, now: float) -> TrackRequest | None:
        request = self._key_request(now) if self._key_frames else self._extra_request(now)
        if request is not None:
            self._last_frame = request.frame.time
            if request.body:
                self._last_body = request.frame.time
        return request

    def record(self, request: TrackRequest, seconds: float) -> None:
        if request.body and request.hands and not request.survey:
            self.cost += 0.25 * (min(seconds, 3 * self.cost) - self.cost)

    def _key_request(self, now: float) -> TrackRequest:
        while self._must_drop_earliest(now):
            self._key_frames.popleft()
        key = self._key_frames.popleft()
        key.move.frames_tracked += 1
        # The result waits for the last key frame, and the shoulders have hardly moved since the one before.
        last = not (key.move.keys or self._key_frames)
        # After a dropped frame the arms have gone elsewhere, and the hands would be sought at stale wrists.
        fresh = key.frame.time - self._last_body < (2 if last else 1) * FRESH_POSE_S
        spared = self._spares_poses and fresh and (last or key.move.frames_tracked % 2 == 0)
        return TrackRequest(key.frame, body=not spared)

    @property
    def _spares_poses(self) -> bool:
        """Whether every second key frame keeps the last pose, which reads as well on studio performers."""
        return self.cost > FRAME_AT_FULL_RATE

    @property
    def _key_cost(self) -> float:
        return self.cost * ((1 + HANDS_SHARE) / 2 if self._spares_poses else 1)

    def _must_drop_earliest(self, now: float) -> bool:
        move = self._key_frames[0].move
        queued = sum(key.move is move for key in self._key_frames)
        to_do = queued + len(move.keys)
        late = now + to_do * self._key_cost > move.closes + LATEST_RESULT * self.cost
        return (
            late
            and queued > 1
            and to_do > HELD_KEY_FRAMES
            and move.frames_tracked + to_do > FEWEST_KEY_FRAMES
        )

    def _extra_request(self, now: float) -> TrackRequest | None:
        frame = self._newest
        if frame is None or frame.time <= self._last_frame:
            return None
        if self.arms_only:
            return TrackRequest(frame, hands=False) if self._body_is_due(frame, ARMS_INTERVAL) else None
        moves = [move for move in self._moves.values() if move.claps_from <= frame.time <= move.closes]
        if not moves:
            return self._between_moves(frame)
        if frame.time >= moves[0].opens:
            return self._in_window(frame, moves[0], now)
        if self._body_is_due(frame, max(CLAP_INTERVAL, self.cost)):
            return TrackRequest(frame, hands=self.free_running)
        return None

    def _in_window(self, frame: Frame, move: KeyFramePlan, now: float) -> TrackRequest | None:
        """Spare time goes to the claps' arms, and after the beat to the hands.

        Hands that clap or fly are lost in every frame, and searching for them takes three times as long.
        """
        if frame.time < move.beat_time:
            due = (
                self._body_is_due(frame, CLAP_INTERVAL)
                and now + (1 - HANDS_SHARE) * self.cost < move.first_key
            )
            return TrackRequest(frame, hands=self.free_running) if due else None
        in_time = now + HANDS_SHARE * self.cost + len(move.keys) * self._key_cost <= move.closes
        return TrackRequest(frame, body=False) if move.keys and in_time else None

    def _between_moves(self, frame: Frame) -> TrackRequest | None:
        if self.free_running:
            return (
                TrackRequest(frame) if self._body_is_due(frame, max(FREE_INTERVAL, 1.3 * self.cost)) else None
            )
        if self.pointing:
            return TrackRequest(frame, hands=False) if self._body_is_due(frame, FREE_INTERVAL) else None
        if not self._body_is_due(frame, max(IDLE_INTERVAL, 2.5 * self.cost)):
            return None
        survey = not self._moves and frame.time - self._last_survey > SURVEY_INTERVAL
        if survey:
            self._last_survey = frame.time
        return TrackRequest(frame, survey=survey)

    def _body_is_due(self, frame: Frame, interval: float) -> bool:
        return frame.time - self._last_body >= interval - JITTER
