"""Which frames are tracked besides the key frames. No reading depends on them, so they give way first."""

from collections.abc import Collection
from math import inf

from vision.capture.frames import Frame
from vision.pipeline.key_frames import MovePlan
from vision.tracking.messages import TrackRequest

# Seconds between frames, if the machine can afford them.
IDLE_INTERVAL = 1 / 5
CLAP_INTERVAL = 1 / 10
FREE_INTERVAL = 1 / 15
ARMS_INTERVAL = 1 / 30
SURVEY_INTERVAL = 3.0
JITTER = 0.01
LONGEST_COST = 0.35
"""A frame that took longer was held up, which must not keep the next away for seconds."""

POSES_A_CLAP = 6
BAR, CLAPS_UNTIL = (-2.5, 1.5), -0.6
"""In beats from the move."""
# The most of the time that tracking them may take. The rest is for drawing.
SHARE_IN_PLAY, SHARE_IN_PRACTICE = 0.5, 0.8


class WatchSchedule:
    def __init__(self) -> None:
        self.free_running = False
        """Body and hands are tracked as often as the machine affords."""
        self.arms_only = False
        """All the time goes to the pose, as timing claps needs. No move is read."""
        self.pointing = False
        """Someone points at the screen, so the time between moves goes to the pose."""
        self.landings = False
        """The pose is followed through each move too, so that its arrival can be timed."""
        self.cost = 0.0
        """Seconds that the last watched frame took."""
        self._last_frame = self._last_survey = -inf

    def request(self, frame: Frame, moves: Collection[MovePlan], now: float) -> TrackRequest | None:
        """For the newest frame, while no key frame waits."""
        interval, hands = self._wanted(frame.time, moves)
        share = SHARE_IN_PRACTICE if self.free_running or self.arms_only else SHARE_IN_PLAY
        if frame.time - self._last_frame < max(interval, self.cost / share) - JITTER:
            return None
        if any(move.keys and now + self.cost > move.keys[0] for move in moves):
            return None
        self._last_frame = frame.time
        survey = hands and not self.free_running and frame.time - self._last_survey > SURVEY_INTERVAL
        if survey:
            self._last_survey = frame.time
        return TrackRequest(frame, hands=hands, survey=survey)

    def _wanted(self, time: float, moves: Collection[MovePlan]) -> tuple[float, bool]:
        """The interval, and whether with hands."""
        beats = (((time - move.beat_time) / move.beat_length, move.beat_length) for move in moves)
        beat, beat_length = next((each for each in beats if BAR[0] <= each[0] < BAR[1]), (None, 0.0))
        if self.arms_only:
            return ARMS_INTERVAL, False
        if self.free_running:  # Hands in flight are slow to find, and their arrival is timed by the pose.
            return FREE_INTERVAL, beat is None or not CLAPS_UNTIL <= beat < 0.5
        if beat is None:
            return (FREE_INTERVAL, False) if self.pointing else (IDLE_INTERVAL, True)
        if self.landings and beat < 0.75:
            return FREE_INTERVAL, False
        if beat < CLAPS_UNTIL:
            return min(CLAP_INTERVAL, beat_length / POSES_A_CLAP), False
        return IDLE_INTERVAL if beat > 0.75 else inf, False
