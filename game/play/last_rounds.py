"""The end of a match as one camera saw it. Nothing here writes it anywhere."""

from bisect import bisect_right

from game.camera.footage import unpacked
from game.camera.rig import CameraRig
from game.play.live_match import LiveMatch
from vision.tracks import Image

MOST_ROUNDS = 3
LONGEST_GAP_S = 0.5


class LastRounds:
    def __init__(self, live: LiveMatch, rig: CameraRig) -> None:
        self.seats = rig.seats
        self.first = len(live.match.rounds)
        """The index of the first round that is still in memory."""
        self._frames = live.footage[rig].between(-float("inf"), float("inf"))
        self._bpm = live.setup.bpm
        self._bars: dict[int, tuple[float, float]] = {}
        self._shown: tuple[int, Image] | None = None
        while len(self._bars) < MOST_ROUNDS and (bar := live.bars_played.get(self.first - 1)):
            start = rig.capture_time(bar.start)
            if not self._frames or self._frames[0][0] > start + LONGEST_GAP_S:
                break
            self.first -= 1
            self._bars[self.first] = start, bar.beat_length

    @classmethod
    def of(cls, live: LiveMatch) -> "LastRounds | None":
        found = (cls(live, rig) for rig in live.footage)
        return next((each for each in found if each._bars), None)

    @property
    def seconds(self) -> float:
        return self._frames[-1][0] - self._bars[self.first][0]

    def picture(self, round_index: int, seconds: float) -> Image:
        """Returns the picture so long after that round's first clap, at the match's first tempo."""
        start, beat_length = self._bars[round_index]
        time = start + seconds * self._bpm / 60 * beat_length
        number = max(0, bisect_right(self._frames, time, key=lambda frame: frame[0]) - 1)
        if self._shown is None or self._shown[0] != number:
            self._shown = number, unpacked(self._frames[number][1])
        return self._shown[1]
