"""From a camera to move windows, for the players at that camera.

Nothing here blocks or raises: ask on every drawn frame. Times are `Clock` seconds at which frames
were captured. Player 0 is on the left of the unmirrored image.
"""

import logging
from collections import deque
from threading import Condition
from typing import Self

from models.tracking import TrackingModels
from vision.capture.capture_thread import CaptureThread
from vision.capture.frames import Frame, Source, turned
from vision.capture.video import VideoPlayer
from vision.clock import SYSTEM_CLOCK, Clock
from vision.errors import VisionError
from vision.pipeline.framing import FramingAdvice, framing_advice
from vision.pipeline.presence import PresenceMonitor
from vision.pipeline.schedule import STALE_AFTER, FrameScheduler
from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult
from vision.tracking.supervisor import TrackerSupervisor
from vision.tracks import Track
from vision.window import MoveWindow, key_times, window_span

# In seconds.
HISTORY = 12.0
RECENT = 1.0
FRAME_TIMEOUT_S = 1.0
"""How long a window stays open for frames that a stalled camera owes it."""
PRACTICE_BEAT = 0.6


class LivePipeline:
    def __init__(
        self, source: Source, models: TrackingModels | None, players: int = 1, clock: Clock = SYSTEM_CLOCK
    ) -> None:
        """With no `models` there is only the picture."""
        self._clock = clock
        self.players = players
        self._source = source
        self._changed = Condition()
        self._schedule = FrameScheduler()
        self._presence = PresenceMonitor(players)
        self._history: deque[tuple[Track, ...]] = deque()
        self._in_hand: TrackRequest | None = None
        self._taken_at = 0.0
        self._quarter_turns = 0
        self._upright: Frame | None = None
        self._capture = CaptureThread(source, self._offer, clock)
        self._models = models
        self._trackers = self._start_trackers()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        timings = self.players, self.frame_rate or 0, self._capture.brightness, 1000 * self._schedule.cost
        logging.getLogger(__name__).info(
            "%d players, %.1f frames a second, brightness %d, %d ms a frame", *timings
        )
        if self._trackers:
            self._trackers.close()
        self._capture.close()

    def track_players(self, players: int) -> None:
        """Starts the trackers afresh for another number of players. The camera stays open."""
        if self._trackers:
            self._trackers.close()
        with self._changed:
            self.players, self._presence = players, PresenceMonitor(players)
            self._history.clear()
        self._trackers = self._start_trackers()

    @property
    def ready(self) -> bool:
        """Whether a first frame has been tracked."""
        return bool(self._history)

    def start(self) -> float:
        """Sets a video going. Returns the time of its first frame, or the present for a camera."""
        return self._source.start()

    @property
    def ended(self) -> bool:
        """Whether a video has run out. Its last window may still be on its way."""
        return self._capture.ended

    @property
    def damage(self) -> VisionError | None:
        """Why a video ran out before its end, if it did."""
        return self._source.damage if isinstance(self._source, VideoPlayer) else None

    @property
    def fault(self) -> VisionError | None:
        """It clears by itself when the camera or the tracker is back."""
        return self._capture.fault or (self._trackers.fault if self._trackers else None)

    @property
    def frame(self) -> Frame | None:
        """The newest, turned so that the players stand upright."""
        return self._upright

    @property
    def frame_rate(self) -> float | None:
        """As measured. None until a few frames have come."""
        return self._capture.frame_rate

    @property
    def brightness(self) -> float:
        return self._capture.brightness

    @property
    def free_running(self) -> bool:
        """Whether body and hands are tracked as often as the machine affords, with no beat to wait for."""
        return self._schedule.free_running

    @free_running.setter
    def free_running(self, free_running: bool) -> None:
        self._schedule.free_running = free_running

    @property
    def arms_only(self) -> bool:
        """Whether all the time goes to the pose, as timing claps needs. `expect` then does nothing."""
        return self._schedule.arms_only

    @arms_only.setter
    def arms_only(self, arms_only: bool) -> None:
        self._schedule.arms_only = arms_only

    def follow_pointer(self, pointing: bool) -> None:
        """While someone points at the screen, the time between moves goes to the pose."""
        self._schedule.pointing = pointing

    def expect(self, beat_time: float, beat_length: float) -> None:
        """Announces a move beat, before its first clap. Saying it again changes nothing."""
        with self._changed:
            self._schedule.expect(beat_time, beat_length)

    def cancel_expected(self) -> None:
        with self._changed:
            self._schedule.cancel()

    def window(self, player: int, beat_time: float, beat_length: float) -> MoveWindow | None:
        """None until the window has closed and its frames are tracked, which is at once for all players."""
        opens, closes = (beat_time + edge for edge in window_span(beat_length))
        overdue = self._clock.now() - closes
        with self._changed:
            uncaptured = self._schedule.awaits_frames(beat_time) and not self.ended
            in_hand = self._in_hand is not None and self._in_hand.frame.time <= closes
            untracked = in_hand or self._schedule.has_backlog(closes)
        if overdue < 0 or (uncaptured and overdue < FRAME_TIMEOUT_S) or (untracked and overdue < STALE_AFTER):
            return None
        return MoveWindow.around(self.tracks(player, opens), beat_time, beat_length)

    def recent_window(self, player: int) -> MoveWindow | None:
        """The latest tracks, as if a window had just closed on them. None if there are none."""
        tracks = self.tracks(player, self._clock.now() - 2 * RECENT)
        if not tracks:
            return None
        return MoveWindow.around(tracks, tracks[-1].time - key_times(PRACTICE_BEAT)[-1], PRACTICE_BEAT)

    def newest(self, player: int) -> Track | None:
        with self._changed:
            return self._history[-1][player] if self._history else None

    def tracks(self, player: int, since: float) -> list[Track]:
        with self._changed:
            return [everyone[player] for everyone in self._history if everyone[player].time >= since]

    def present(self, player: int) -> bool:
        return self._presence.present(player)

    @property
    def swapped(self) -> bool:
        return self._presence.swapped

    def remember_seating(self) -> None:
        """From now on, `swapped` is judged against the players as they stand."""
        with self._changed:
            self._presence.remember()

    def advice(self) -> list[FramingAdvice]:
        """The worst comes first, and none means that all is well."""
        newest = self.newest(0)
        if newest is None:
            return [FramingAdvice("vision.advice.starting", blocking=True)]
        recent = [self.tracks(player, newest.time - RECENT) for player in range(self.players)]
        return framing_advice(recent, self._capture.brightness, self.frame_rate)

    def _start_trackers(self) -> TrackerSupervisor | None:
        if self._models is None:
            return None
        return TrackerSupervisor(TrackerConfig(self._models, self.players), self._next_request, self._finish)

    def _offer(self, frame: Frame, interval: float) -> None:
        self._upright = Frame(turned(frame.image, self._quarter_turns), frame.time)
        with self._changed:
            self._schedule.offer(frame, interval)
            self._changed.notify()

    def _next_request(self, wait_s: float) -> TrackRequest | None:
        with self._changed:
            self._taken_at = self._clock.now()
            self._in_hand = self._schedule.take(self._taken_at)
            if self._in_hand is None:
                self._changed.wait(wait_s)
            return self._in_hand

    def _finish(self, request: TrackRequest, answer: TrackResult | None) -> None:
        with self._changed:
            self._in_hand = None
            if answer is None or len(answer.tracks) != self.players:
                return
            self._schedule.record(request, self._clock.now() - self._taken_at)
            self._quarter_turns = answer.quarter_turns
            self._presence.see(turned(request.frame.image, answer.quarter_turns), answer.tracks)
            self._history.append(answer.tracks)
            while request.frame.time - self._history[0][0].time > HISTORY:
                self._history.popleft()
