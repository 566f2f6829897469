"""Picks the frames that a move is read from, by their times alone, for live play and files alike."""

from collections import deque
from dataclasses import replace

from vision.capture.frames import Frame
from vision.tracking.messages import TrackRequest
from vision.tracks import Track
from vision.window import MoveWindow, hold_times, key_times, window_span

MEETING_BEATS = (-1.5, -1.0)
"""Hands apart, then a clap: before the first move, they tell the player from a figure that stands still."""
LONGEST_INTERVAL = 0.15
"""Seconds. A longer gap between two frames is a stall, and says nothing of the next."""
GRACE = 0.04
"""Seconds by which the last key frame may miss the window, as a camera's frames come unevenly."""
_TIE = 1e-4
"""A frame that lies exactly on a limit falls the same way wherever the clock stood."""


class MovePlan:
    """A move beat: the moments that have no frame yet, the frames that wait, and the tracks."""

    def __init__(self, beat_time: float, beat_length: float, *, first: bool) -> None:
        self.beat_time, self.beat_length = beat_time, beat_length
        self.closes = beat_time + window_span(beat_length)[1]
        meeting = [beats * beat_length for beats in MEETING_BEATS] if first else []
        self.keys = [beat_time + time for time in (*meeting, *key_times(beat_length))]
        self.holds = [beat_time + time for time in hold_times(beat_length)]
        self.waiting: deque[TrackRequest] = deque()
        """To be tracked in this order, however long it takes."""
        self.held: deque[TrackRequest] = deque()
        """Frames of the hold, which are tracked only if a second look is asked for."""
        self._afresh = first
        self._tracks: list[tuple[Track, ...]] = []
        self._later: list[tuple[Track, ...]] = []
        self._windows: dict[tuple[int, int, int], MoveWindow] = {}

    def wants(self, time: float, interval: float) -> bool:
        """Whether this frame is the nearest to the next moment. `interval` has passed since the last one."""
        waiting = self.keys or self.holds
        return bool(waiting) and waiting[0] <= self._reach(time, interval)

    def take(self, frame: Frame, interval: float) -> None:
        """For a frame that it `wants`."""
        reach = self._reach(frame.time, interval)
        if not self.keys:
            if frame.time <= self.holds[-1] + LONGEST_INTERVAL:
                self.held.append(TrackRequest(frame, move=self.beat_time, second_look=True))
            self.holds = [time for time in self.holds if time > reach]
            return
        self.keys = [time for time in self.keys if time > reach]
        if frame.time <= self.closes + GRACE:
            number = len(key_times(self.beat_length)) - len(self.keys)
            afresh, self._afresh = self._afresh, False
            self.waiting.append(
                TrackRequest(frame, hands=number > 0, glance=number == 1, move=self.beat_time, afresh=afresh)
            )

    def look_again(self) -> None:
        """From now on, the frames of the hold wait their turn too."""
        if self.held is not self.waiting:
            self.waiting += self.held
            self.held = self.waiting

    def note(self, tracks: tuple[Track, ...] | None) -> None:
        """Of the first frame that waits. None if the tracker died on it."""
        request = self.waiting.popleft()
        if tracks and request.hands:
            time = request.frame.time if request.second_look else min(request.frame.time, self.closes)
            timed = tuple(replace(track, time=round(time - self.beat_time, 6)) for track in tracks)
            (self._later if request.second_look else self._tracks).append(timed)

    def window(self, player: int, second_look: bool = False) -> MoveWindow:
        """The same object for the same tracks, so that asking again costs the recogniser nothing."""
        parts = self._tracks, self._later if second_look else []
        tracks, later = (tuple(everyone[player] for everyone in part) for part in parts)
        window = MoveWindow(tracks, self.beat_length, later)
        return self._windows.setdefault((player, len(tracks), len(later)), window)

    def _reach(self, time: float, interval: float) -> float:
        interval = min(interval, LONGEST_INTERVAL)
        last_in_window = bool(self.keys) and time + interval > self.closes + _TIE
        return max(time + interval / 2 + _TIE, self.closes if last_in_window else time)
