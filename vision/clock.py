import time


class Clock:
    """The time on which frames are stamped and deadlines are kept. Tests pass one that they set."""

    def now(self) -> float:
        return time.perf_counter()

    def sleep(self, seconds: float) -> None:
        time.sleep(max(seconds, 0.0))


SYSTEM_CLOCK = Clock()
