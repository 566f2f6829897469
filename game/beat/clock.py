"""The game's one clock. It alone applies the sound's delay and each camera's."""

import time

from game.storage.settings import Settings
from vision.clock import Clock


class GameClock(Clock):
    def __init__(self) -> None:
        self.sound_delay_s = 0.0
        self.settings = Settings()
        """For the cameras' delays."""
        self.video_delays_s: dict[str, float] = {}
        """By file name: how far behind the beat its players were when they calibrated from a video."""
        self.compensating = True
        """False while the delays themselves are measured."""

    def play_time(self, heard_at: float) -> float:
        """Returns when to play a sound so that it is heard at this moment."""
        return heard_at - self.compensating * self.sound_delay_s

    def capture_time(self, moment: float, camera: str) -> float:
        """Returns the stamp of the frame in which this camera shows that moment."""
        delay_s = self.video_delays_s.get(camera, self.settings.camera_delay(camera))
        return moment + self.compensating * delay_s

    def wall_lead_s(self) -> float:
        """Returns the wall clock's lead over `now`, which grows while a Mac or Linux laptop sleeps."""
        return time.time() - self.now()
