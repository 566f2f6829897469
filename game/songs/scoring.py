"""What each bar of a song earns, and the score and the rank that the bars add up to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median

from game.learn.flaws import Flaw
from game.play.combo import Grade, grade_of
from vision.recognition.reading import Reading
from vision.window import MoveWindow

FULL_SCORE = 10_000
RANKS = {"S": 9500, "A": 8000, "B": 6500, "C": 4500, "D": 0}
"""The least score of each."""

# A bar is worth 100: the gesture, when it landed, and two claps.
_GESTURE_POINTS = 70
_LANDING_POINTS = {Grade.PERFECT: 20, Grade.GOOD: 14}
_CLAP_POINTS = {Grade.PERFECT: 5, Grade.GOOD: 4}
_FEWEST_TIMED = 6


@dataclass(frozen=True, slots=True, eq=False)
class Judgement:
    """One bar of one player. Times are in seconds after the beat, and None for what was not seen."""

    asked: str
    reading: Reading
    landed: float | None = None
    claps: tuple[float | None, ...] = ()
    window: MoveWindow | None = None
    """None by keys."""
    flaw: Flaw | None = None

    @property
    def hit(self) -> bool:
        return self.reading.gesture == self.asked

    @property
    def grade(self) -> Grade | None:
        """None for a miss. A landing that the camera could not time was still inside the move window."""
        if not self.hit:
            return None
        return Grade.GOOD if self.landed is None else grade_of(self.landed)

    @property
    def points(self) -> int:
        if self.grade is None:
            return 0
        claps = sum(_CLAP_POINTS.get(grade_of(late), 0) for late in self.claps if late is not None)
        return _GESTURE_POINTS + _LANDING_POINTS.get(self.grade, 0) + claps


@dataclass(slots=True)
class Tally:
    """One player's song so far. A gesture that was never reached is a miss."""

    of: int
    """The gestures in the chart. Rests are not judged."""
    judgements: list[Judgement] = field(default_factory=list)

    @property
    def hits(self) -> int:
        return sum(each.hit for each in self.judgements)

    @property
    def score(self) -> int:
        return sum(each.points for each in self.judgements) * FULL_SCORE // (100 * self.of)

    @property
    def rank(self) -> str:
        return rank_of(self.score)

    @property
    def complete(self) -> bool:
        return len(self.judgements) == self.of

    @property
    def combo(self) -> int:
        """The hits since the last miss."""
        return self._runs()[-1] if self.judgements and self.judgements[-1].hit else 0

    @property
    def best_combo(self) -> int:
        return max(self._runs(), default=0)

    @property
    def grades(self) -> Counter[Grade | None]:
        return Counter(each.grade for each in self.judgements)

    @property
    def claps_on_time(self) -> int:
        return sum(
            late is not None and grade_of(late) in _CLAP_POINTS
            for each in self.judgements
            for late in each.claps
        )

    @property
    def usual_lateness(self) -> float | None:
        """Of the claps. None if too few were seen."""
        seen = [late for each in self.judgements for late in each.claps if late is not None]
        return median(seen) if len(seen) >= _FEWEST_TIMED else None

    def to_practise(self, most: int) -> list[str]:
        """Returns the gestures that were missed, from the one that was missed in most of its tries."""
        asked = Counter(each.asked for each in self.judgements)
        missed = Counter(each.asked for each in self.judgements if not each.hit)
        return sorted(missed, key=lambda name: (-missed[name] / asked[name], -missed[name]))[:most]

    def _runs(self) -> list[int]:
        return [len(list(run)) for hit, run in groupby(each.hit for each in self.judgements) if hit]


def rank_of(score: int) -> str:
    return next(rank for rank, least in RANKS.items() if score >= least)


def together(tallies: Iterable[Tally]) -> Tally:
    """Returns the tally of a pair, for their joint score and rank."""
    tallies = list(tallies)
    return Tally(sum(each.of for each in tallies), [bar for each in tallies for bar in each.judgements])
