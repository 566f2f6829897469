"""From a camera to move windows, for the players at that camera.

Nothing here blocks or raises: ask on every drawn frame. Times are `Clock` seconds at which frames
were captured. Player 0 is on the left of the unmirrored image.
"""

import logging
from collections import deque
from itertools import takewhile
from statistics import median
from threading import Condition
from typing import Self

from models.tracking import TrackingModels
from vision.capture.capture_thread import CaptureThread
from vision.capture.frames import Frame, Source, turned
from vision.capture.video import VideoPlayer
from vision.clock import SYSTEM_CLOCK, Clock
from vision.errors import VisionError
from vision.pipeline.framing import FramingAdvice, framing_advice
from vision.pipeline.key_frames import MovePlan
from vision.pipeline.presence import PresenceMonitor
from vision.pipeline.schedule import LONGEST_COST, WatchSchedule
from vision.tracking.messages import TrackerConfig, TrackRequest, TrackResult
from vision.tracking.supervisor import TrackerSupervisor
from vision.tracks import Track
from vision.window import MoveWindow, key_times

# In seconds.
HISTORY = 12.0
UNCLAIMED_S = 60.0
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
        self.watch = WatchSchedule()
        self._moves: dict[float, MovePlan] = {}
        self._newest: Frame | None = None
        self._delays = deque([0.0] * 3, maxlen=3)
        self._presence = PresenceMonitor(players)
        self._history: deque[tuple[Track, ...]] = deque()
        self._taken_at = self._offered_at = 0.0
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
        timings = self.players, self.frame_rate or 0, self._capture.brightness, 1000 * self.watch.cost
        logging.getLogger(__name__).info(
            "%d players, %.1f frames a second, brightness %d, %d ms a watched frame", *timings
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
        self.cancel_expected()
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
    def lateness(self) -> float:
        """Seconds by which the tracks of recent moves followed their windows. One hiccup does not count."""
        with self._changed:
            return median(self._delays)

    def expect(self, beat_time: float, beat_length: float) -> None:
        """Announces a move beat, before its first clap. Saying it again changes nothing."""
        with self._changed:
            if beat_time not in self._moves and not self.watch.arms_only:
                self._moves[beat_time] = MovePlan(beat_time, beat_length, first=not self._moves)

    def cancel_expected(self) -> None:
        with self._changed:
            self._moves.clear()

    def window(
        self, player: int, beat_time: float, beat_length: float, *, second_look: bool = False
    ) -> MoveWindow | None:
        """None until the window has closed and its frames are tracked, however long that takes.

        With `second_look` it waits for the frames of the hold too. A move that was not expected is empty,
        and so is one from before the last but one that was asked for.
        """
        with self._changed:
            move = self._moves.get(beat_time) or MovePlan(beat_time, beat_length, first=False)
            for earlier in list(takewhile(lambda time: time < beat_time, self._moves))[:-1]:
                del self._moves[earlier]
            if second_look:
                move.look_again()
                self._changed.notify()
            now = self._clock.now()
            stalled = self.ended or now - max(self._offered_at, move.closes) > FRAME_TIMEOUT_S
            owed = beat_time in self._moves and (move.holds if second_look else move.keys) and not stalled
            return None if now < move.closes or owed or move.waiting else move.window(player, second_look)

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

    def _offer(self, frame: Frame) -> None:
        self._upright = Frame(turned(frame.image, self._quarter_turns), frame.time)
        with self._changed:
            interval = frame.time - (self._newest or frame).time
            self._newest, self._offered_at = frame, self._clock.now()
            for move in list(self._moves.values()):
                while move.wants(frame.time, interval):
                    move.take(frame, interval)
                if frame.time - move.beat_time > UNCLAIMED_S:
                    del self._moves[move.beat_time]
            self._changed.notify()

    def _next_request(self, wait_s: float) -> TrackRequest | None:
        with self._changed:
            self._taken_at = self._clock.now()
            if move := next((move for move in self._moves.values() if move.waiting), None):
                return move.waiting[0]
            frame = self._newest
            request = self.watch.request(frame, self._moves.values(), self._taken_at) if frame else None
            if request is None:
                self._changed.wait(wait_s)
            return request

    def _finish(self, request: TrackRequest, answer: TrackResult | None) -> None:
        with self._changed:
            answer = answer if answer and len(answer.tracks) == self.players else None
            if move := next((move for move in self._moves.values() if request in move.waiting), None):
                move.note(answer.tracks if answer else None)
                if not (request.second_look or move.keys or move.waiting):
                    self._delays.append(self._clock.now() - move.closes)
            elif request.move is None:
                self.watch.cost = min(self._clock.now() - self._taken_at, LONGEST_COST)
            if answer and not (self._history and request.frame.time <= self._history[-1][0].time):
                self._see(request.frame, answer)

    def _see(self, frame: Frame, answer: TrackResult) -> None:
        self._quarter_turns = answer.quarter_turns
        self._presence.see(turned(frame.image, answer.quarter_turns), answer.tracks)
        self._history.append(answer.tracks)
        while frame.time - self._history[0][0].time > HISTORY:
            self._history.popleft()
